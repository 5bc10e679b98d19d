//! `planelab check`: the window's judge, for a shell.

use super::{arguments::CheckArguments, cases, pairs, parts};
use crate::{
    game::bugs::facts,
    judge::{
        PathQuestion, Question, Verdict,
        flats::{Asked, judge_flats},
        judge, judge_path,
    },
    scene::{Kind, Letters, Scene, Selection},
    solution::pair::{Aspect, Member},
};

/// One `--answer`.
#[derive(Clone)]
pub struct Answer {
    field: String,
    text: String,
}

pub fn answer(argument: &str) -> Result<Answer, String> {
    let fields = Question::FIELDS.map(|(_, field, _)| field).join(", ")
        + ", position, velocity, relation, closest_points, angle_degrees, meet, mirror, span, common, equation";
    let (field, text) = argument
        .split_once('=')
        .ok_or_else(|| format!("expected FIELD=VALUE, where FIELD is one of: {fields}"))?;
    let field = field.trim();
    if Question::of_field(field).is_none()
        && PathQuestion::of_field(field).is_none()
        && of_flats(field).is_none()
    {
        return Err(format!("no field is named `{field}`. The fields are: {fields}"));
    }
    Ok(Answer { field: field.into(), text: text.into() })
}

/// The question behind `mirror`, `meet.point` or `pairs[2].span`, and the pair's place in the list.
fn of_flats(field: &str) -> Option<(Asked, usize)> {
    let field = field.replace('[', ".").replace(']', "");
    let parts: Vec<_> = field.strip_suffix(".point").unwrap_or(&field).split('.').collect();
    let (index, name) = match parts[..] {
        ["common"] => return Some((Asked::Common, 0)),
        ["equation"] => return Some((Asked::Equation(0), 0)),
        [name] | ["pairs", name] => (0, name),
        ["pairs", index, name] => (index.parse().ok()?, name),
        _ => return None,
    };
    Aspect::FIELDS
        .into_iter()
        .find(|(known, _)| *known == name)
        .map(|(_, aspect)| (Asked::OfPair(aspect), index))
}

/// The verdicts, and whether every answer is right.
pub fn check(arguments: &CheckArguments) -> Result<(String, bool), String> {
    if let Some(answers) = &arguments.cases {
        return cases::check(answers, arguments.save.as_deref());
    }
    let file = arguments.source.load()?;
    parts::planes(&file.scene)?;
    super::warn(&file.remarks);
    let (mut verdicts, mut are_right) = (String::new(), true);
    for Answer { field, text } in &arguments.answer {
        let (message, is_right) = verdict(field, text, &file.scene)
            .map_err(|cause| format!("--answer {field}: {cause}"))?;
        verdicts += &format!("{field}: {}\n", message.replace('\n', "\n  "));
        are_right &= is_right;
    }
    Ok((verdicts, are_right))
}

fn verdict(field: &str, text: &str, scene: &Scene) -> Result<(String, bool), String> {
    let is_one_bounce = !scene.has_ball() && scene.count(Kind::Plane) == 1;
    let of_path = PathQuestion::of_field(field)
        .filter(|question| *question != PathQuestion::FirstEnd || !is_one_bounce);
    if let Some(question) = of_path {
        let name = |bug| format!("{} (--bug {})", facts(bug).title, bug.name());
        return judge_path(question, text, scene, name);
    }
    let has_query = scene.planes().next().is_some() && scene.points().next().is_some();
    if let Some((asked, index)) = of_flats(field).filter(|_| field != "distance" || !has_query) {
        let all = pairs::members(scene);
        let members = match asked {
            Asked::OfPair(_) => pairs::each(&all)
                .nth(index)
                .map(|pair| pair.map(Member::clone).into())
                .ok_or("the scene has no such pair")?,
            Asked::Common => pairs::common(&all).ok_or("it needs three planes")?.members,
            Asked::Equation(_) => vec![
                all.into_iter()
                    .find(|member| member.axis().is_some())
                    .ok_or("it needs a line or a plane")?,
            ],
        };
        let ruling = judge_flats(asked, text, &members, &Letters::of(scene, Selection::default()))?;
        return Ok((ruling.message, ruling.is_right));
    }
    let question = Question::of_field(field).ok_or("there is no such field")?;
    let subject = scene.first_subject().ok_or("it needs a plane")?;
    let judgement = judge(question, text, &subject, &parts::planes(scene)?[0].solve(&subject))?;
    match judgement.verdict {
        Verdict::NothingToCheck(lack) => {
            Err(format!("the scene has no {}: {lack}", question.name()))
        }
        _ => Ok((judgement.message.clone(), judgement.is_right())),
    }
}
