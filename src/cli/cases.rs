//! `planelab cases`, and `planelab check --cases` for a program's answers to them.

use std::{
    collections::HashSet,
    fs::File,
    io::{self, BufRead, BufReader, Read},
    path::{Path, PathBuf},
};

use serde_json::{Value, json};

use super::{
    arguments::CasesArguments,
    json::{number, vector},
};
use crate::{
    atomic,
    math::Rational,
    notation::excerpt,
    scene::{Scene, View, file::SceneFile},
    solution::{SolvedPlane, court::Court},
    teach::{
        cases::{self, Case, Topic},
        judge::program::{self, Cause, Failure},
    },
};

const LONGEST_LINE: u64 = 1 << 16;

pub fn print(arguments: &CasesArguments) -> String {
    let &CasesArguments { topic, seed, count } = arguments;
    (1..=count)
        .filter_map(|number| line(Case { topic, seed, number }))
        .map(|line| format!("{line}\n"))
        .collect()
}

fn line(case: Case) -> Option<Value> {
    let scene = case.scene();
    let Court::<Rational> { ball, barriers, steps } =
        Court::of(&scene, |plane| Some(SolvedPlane::rounded(&plane.input)))?;
    let planes = barriers.iter().map(
        |wall| json!({"point": vector(wall.plane.point()), "normal": vector(wall.plane.normal())}),
    );
    let mut line = json!({"id": case.to_string(), "case": &*scene.title});
    let mut ray = json!({"origin": vector(&ball.position), "vector": vector(&ball.velocity)});
    if case.topic == Topic::Ray {
        line["plane"] = planes.last()?;
        line["query"] = json!({"point": vector(&scene.points[0].input.point.value())});
    } else {
        line["planes"] = planes.collect();
        for (key, value) in [
            ("radius", &ball.radius),
            ("restitution", &barriers[0].surface.restitution),
            ("rest_speed", &ball.rest_speed),
        ] {
            ray[key] = number(value.to_f64());
        }
        (ray["gravity"], ray["steps"]) = (vector(&ball.gravity), steps.into());
    }
    line["ray"] = ray;
    Some(line)
}

/// The report, and whether every answer is right.
pub fn check(answers: &Path, save: Option<&Path>) -> Result<(String, bool), String> {
    let (count, failures) = match answers.as_os_str() == "-" {
        true => judge(io::stdin().lock()).map_err(|cause| format!("standard input: {cause}")),
        false => File::open(answers)
            .map_err(|error| error.to_string())
            .and_then(|file| judge(BufReader::new(file)))
            .map_err(|cause| format!("{}: {cause}", answers.display())),
    }?;
    let wrong =
        failures.iter().map(|failure| failure.case.to_string()).collect::<HashSet<_>>().len();
    let groups = program::grouped(failures);
    let Some((cause, simplest)) = groups
        .iter()
        .map(|(cause, failures)| (cause, &failures[0]))
        .min_by_key(|(cause, failure)| (cause.is_none(), failure.complexity()))
    else {
        return Ok((format!("All {count} cases are right.\n"), true));
    };
    let paragraphs: String =
        groups.iter().map(|(cause, failures)| paragraph(cause.as_ref(), failures)).collect();
    let saved = match keep(cause.as_ref(), simplest, save) {
        Ok(path) => format!(
            "The simplest, {}, is saved. To see it: planelab {}",
            simplest.case,
            path.display()
        ),
        Err(cause) => format!("The simplest, {}, could not be saved: {cause}", simplest.case),
    };
    Ok((format!("{wrong} of {count} cases are wrong.\n{paragraphs}\n{saved}\n"), false))
}

fn judge(mut input: impl BufRead) -> Result<(usize, Vec<Failure>), String> {
    let (mut count, mut failures) = (0, Vec::new());
    for number in 1.. {
        let mut line = String::new();
        let failed = |cause: &dyn std::fmt::Display| format!("line {number}: {cause}");
        match input
            .by_ref()
            .take(LONGEST_LINE)
            .read_line(&mut line)
            .map_err(|error| failed(&error))?
        {
            0 => break,
            length if length as u64 == LONGEST_LINE => {
                return Err(failed(&"it is longer than the limit of 64 KiB"));
            }
            _ if number > 2 * cases::MOST => {
                return Err(format!("only {} cases are read at a time", cases::MOST));
            }
            _ if line.trim().is_empty() => continue,
            _ => {}
        }
        let Ok(Value::Object(answer)) = serde_json::from_str(&as_json(&line)) else {
            return Err(failed(&format!("`{}` is not a JSON object", excerpt(line.trim()))));
        };
        let case = answer.get("id").and_then(Value::as_str).and_then(|id| id.parse().ok());
        let case =
            case.ok_or_else(|| failed(&"it needs the `id` of its case, such as \"ray-1-7\""))?;
        failures.extend(program::failures(case, &answer).map_err(|cause| failed(&cause))?);
        count += 1;
    }
    if count == 0 { Err("there are no answers in it".into()) } else { Ok((count, failures)) }
}

/// A faulty program prints NaN or inf, which are answers to be judged and not bad JSON.
fn as_json(line: &str) -> String {
    let is_special = |word: &str| {
        ["nan", "inf", "infinity"]
            .contains(&word.trim().trim_start_matches('-').to_lowercase().as_str())
    };
    let pieces = line.trim_start_matches('\u{feff}').split_inclusive(['[', ']', ',', ':', '}']);
    let mended = pieces.map(|piece| match piece.split_at_checked(piece.len() - 1) {
        Some((word, end)) if is_special(word) => format!("1e308{end}"),
        _ => piece.into(),
    });
    mended.collect()
}

fn finding(failure: &Failure) -> String {
    let is_finite =
        failure.given.numbers().unwrap_or_default().iter().all(|number| number.abs() < 1e308);
    let given = if is_finite { failure.given.text() } else { "not a finite number".into() };
    format!("{} is {given}, and should be {}", failure.field, failure.truth.text())
}

fn paragraph(cause: Option<&Cause>, failures: &[Failure]) -> String {
    let (first, count) = (&failures[0], failures.len());
    let answers = format!("{count} answer{}", if count == 1 { "" } else { "s" });
    let example = format!("  In {} ({}), {}.\n", first.case, first.scene.title, finding(first));
    let Some(Cause { name, why, code, .. }) = cause else {
        return format!("\nNo known mistake gives {answers}.\n{example}");
    };
    let [wrong, right] = code.map(|line| line.split_whitespace().collect::<Vec<_>>().join(" "));
    format!("\n{name}: {answers}.\n  {why}\n  wrong: {wrong}\n  right: {right}\n{example}")
}

/// Unless it is told where, it never writes over a file.
fn keep(
    cause: Option<&Cause>,
    failure: &Failure,
    wanted: Option<&Path>,
) -> Result<PathBuf, String> {
    let diagnosis =
        cause.map_or(String::new(), |cause| format!("\n\n{}. {}", cause.name, cause.why));
    let scene = Scene {
        title: format!("Case {}: {}", failure.case, failure.scene.title).into(),
        notes: format!("Your {}.{diagnosis}", finding(failure)).into(),
        ..failure.scene.clone()
    };
    let view = View { bug: cause.and_then(|cause| cause.bug), ..View::default() };
    let text = SceneFile::text(&scene, &view, "").map_err(|error| error.to_string())?;
    let names = (1..).map(|number| {
        PathBuf::from(if number == 1 {
            "failing.toml".into()
        } else {
            format!("failing-{number}.toml")
        })
    });
    let is_ours = |path: &PathBuf| {
        path.symlink_metadata().is_err()
            || SceneFile::open(path).is_ok_and(|file| *file.source == text)
    };
    let path =
        wanted.map(Path::to_owned).or_else(|| names.into_iter().find(is_ours)).unwrap_or_default();
    atomic::write(&path, text.as_bytes())
        .map_err(|error| format!("{}: {error}", path.display()))?;
    Ok(path)
}
