//! `planelab check`: the window's judge, for a shell.

use super::{arguments::CheckArguments, cases, pairs, parts, source::usage_error, trace};
use crate::{
    judge::{Verdict, judge, program},
    math::Real,
    notation::excerpt,
    questions::{About, Question, Target},
    scene::{Input, Kind, Object, ObjectOf, Scene, Style, file::SceneFile},
    solution::pair::Member,
};

const FIELD_FIRST: &str =
    "is a field's name, so that field is judged. For your line, use `result` or another name.";

/// One `--answer`.
#[derive(Clone)]
pub struct Answer {
    field: String,
    text: String,
}

fn fields() -> String {
    let mut fields: Vec<_> = Question::ALL
        .iter()
        .flat_map(|question| question.rules().fields)
        .filter_map(|field| field.rsplit('.').next())
        .collect();
    fields.sort_unstable();
    fields.dedup();
    fields.join(", ")
}

pub fn answer(argument: &str) -> Result<Answer, String> {
    let (field, text) = argument.split_once('=').ok_or_else(|| {
        format!(
            "expected FIELD=VALUE, where FIELD is a line's name, result, or one of: {}",
            fields()
        )
    })?;
    Ok(Answer { field: field.trim().into(), text: text.into() })
}

/// The verdicts, and whether every answer is right.
pub fn check(arguments: &CheckArguments) -> Result<(String, bool), String> {
    if let Some(answers) = &arguments.cases {
        return cases::check(
            answers,
            arguments.save.as_deref(),
            arguments.tolerance.unwrap_or(program::TOLERANCE),
        );
    }
    let SceneFile { mut scene, view, remarks, .. } = arguments.source.load()?;
    parts::planes(&scene)?;
    if arguments.answer.is_empty() {
        if scene.count(Kind::Trace) == 0 {
            usage_error(
                "give something to judge: --answer FIELD=VALUE, --trace FILE or --cases FILE",
            );
        }
        let judged = trace::check(&scene, arguments.json)?;
        super::warn(&remarks);
        return Ok(judged);
    }
    if arguments.source.has_trace() {
        usage_error("--answer and --trace are judged in separate runs");
    }
    super::warn(&remarks);
    // Numbers with two decimals or more, given with no style, are taken for a log's.
    let is_logged = |given: ObjectOf<Input>| {
        given
            .input
            .groups()
            .into_iter()
            .flatten()
            .any(|entry| entry.decimal_precision().is_some_and(|(_, place)| place < -1))
    };
    if arguments.source.has_no_style() && scene.givens().any(is_logged) {
        scene.style = Style::Games;
    }
    let (mut verdicts, mut are_right) = (String::new(), true);
    for Answer { field, text } in &arguments.answer {
        let judged = target(field, &scene).and_then(|target| {
            let is_line = scene.named(field).is_some_and(|line| line.follower().is_some());
            if is_line && !matches!(target, Target::Line(_)) {
                super::warn(&[format!("`{field}` {FIELD_FIRST}")]);
            }
            let hides_answer = |id| scene.object(id).is_some_and(Object::hides_answer);
            let is_hidden = !view.answers || matches!(target, Target::Line(id) if hides_answer(id));
            judge(&target, text, &scene, is_hidden)
        });
        let judgement = judged.map_err(|cause| format!("--answer {field}: {cause}"))?;
        verdicts += &format!("{field}: {}\n", judgement.message.replace('\n', "\n  "));
        if let Verdict::Diagnosed(mistakes) = &judgement.verdict {
            verdicts.extend(mistakes.iter().filter_map(|mistake| {
                Some(format!("  To see that run, add --bug {}\n", mistake.bug?.name()))
            }));
        }
        are_right &= judgement.is_right();
    }
    Ok((verdicts, are_right))
}

/// What a field is about. A released field's name comes before a line's.
fn target(field: &str, scene: &Scene) -> Result<Target, String> {
    let plain = field.replace('[', ".").replace(']', "");
    let (index, name) =
        match plain.strip_suffix(".point").unwrap_or(&plain).split('.').collect::<Vec<_>>()[..] {
            ["pairs", index, name] => (index.parse().ok(), format!("pairs.{name}")),
            ref parts => (Some(0), parts.join(".")),
        };
    let Some((question, index)) = Question::of_field(&name).next().zip(index) else {
        let object = scene
            .vocabulary()
            .exactly(field)
            .and_then(|name| scene.named(name.as_str()))
            .or(scene.objects.last().filter(|_| field == "result"));
        let unknown = || {
            usage_error(&format!(
                "no field or line is named `{}`. The fields are: result, {}",
                excerpt(field),
                fields()
            ))
        };
        return Ok(Target::of_object(object.unwrap_or_else(unknown)));
    };
    let (all, first) = (pairs::members::<Real>(scene), Target::of_first(question, scene));
    let about = |members: &[&Member]| {
        Target::About(question, members.iter().map(|member| member.id).collect())
    };
    let has_query = scene.planes().next().is_some() && scene.points().next().is_some();
    Ok(match (question, question.rules().about) {
        (Question::EndPoint, _) if scene.has_ball() || scene.count(Kind::Plane) != 1 => {
            Target::About(Question::FirstEnd, Vec::new())
        }
        (Question::Distance, _) if has_query && !name.starts_with("pairs") => {
            Target::About(question, first.ids()[..2].into())
        }
        (Question::Equation, _) => {
            let flat = scene
                .lines()
                .map(|line| line.id)
                .chain(scene.planes().map(|plane| plane.id))
                .next();
            Target::About(question, vec![flat.ok_or("it needs a line or a plane")?])
        }
        (_, About::Pair) => {
            about(&pairs::each(&all).nth(index).ok_or("the scene has no such pair")?)
        }
        (_, About::Planes) => about(
            &pairs::common(&all).ok_or("it needs three planes")?.members.iter().collect::<Vec<_>>(),
        ),
        _ => first,
    })
}
