//! `planelab check`: the window's judge, for a shell.

use super::{arguments::CheckArguments, parts};
use crate::teach::judge::{Question, Verdict, judge};

/// One `--answer`.
#[derive(Clone)]
pub struct Answer {
    field: String,
    question: Question,
    text: String,
}

pub fn answer(argument: &str) -> Result<Answer, String> {
    let fields = Question::FIELDS.map(|(_, field, _)| field).join(", ");
    let (field, text) = argument
        .split_once('=')
        .ok_or_else(|| format!("expected FIELD=VALUE, where FIELD is one of: {fields}"))?;
    let field = field.trim();
    let question = Question::of_field(field)
        .ok_or_else(|| format!("no field is named `{field}`. The fields are: {fields}"))?;
    Ok(Answer { field: field.into(), question, text: text.into() })
}

/// The verdicts, and whether every answer is right.
pub fn check(arguments: &CheckArguments) -> Result<(String, bool), String> {
    let file = arguments.source.load()?;
    let planes = parts::planes(&file.scene)?;
    let subject = file.scene.first_subject().ok_or("check needs a plane")?;
    let solution = planes[0].solve(&subject);
    super::warn(&file.remarks);
    let (mut verdicts, mut are_right) = (String::new(), true);
    for Answer { field, question, text } in &arguments.answer {
        let failed = |cause: &str| format!("--answer {field}: {cause}");
        if field.ends_with("end_point") && (file.scene.has_ball() || planes.len() > 1) {
            return Err(failed("it can be judged only for a plain ray and one plane"));
        }
        let judgement =
            judge(*question, text, &subject, &solution).map_err(|cause| failed(&cause))?;
        if let Verdict::NothingToCheck(lack) = judgement.verdict {
            return Err(failed(&format!("the scene has no {}: {lack}", question.name())));
        }
        verdicts += &format!("{field}: {}\n", judgement.message.replace('\n', "\n  "));
        are_right &= judgement.is_right();
    }
    Ok((verdicts, are_right))
}
