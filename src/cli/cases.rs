//! `planelab cases`, and `planelab check --cases` for a program's answers to them.

use std::{
    collections::{BTreeMap, BTreeSet, HashSet},
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
};

use serde_json::{Value, json};

use super::{
    arguments::CasesArguments,
    json::{number, vector},
};
use crate::{
    atomic,
    game::cases::{self, Case, Topic},
    judge::program::{self, Cause, Failure, Marks},
    math::Real,
    notation::excerpt,
    scene::{
        Scene, View,
        file::{SceneFile, decode},
    },
    solution::{SolvedPlane, describe::counted, level::Level},
};

const LONGEST_LINE: usize = 1 << 16;
const MOST_BYTES: usize = 256 << 20;

pub fn print(arguments: &CasesArguments) -> String {
    let &CasesArguments { topic, seed, count } = arguments;
    (1..=count)
        .filter_map(|number| line(Case { topic, seed, number }, count))
        .map(|line| format!("{line}\n"))
        .collect()
}

/// Its id ends in the count, so that a program which stops early is noticed.
fn line(case: Case, count: u32) -> Option<Value> {
    let scene = case.scene();
    let Level::<Real> { ball, barriers, steps, .. } =
        Level::of(&scene, |plane| Some(SolvedPlane::rounded(plane.input)))?;
    let mut planes = barriers.iter().map(
        |wall| json!({"point": vector(wall.plane.point()), "normal": vector(wall.plane.normal())}),
    );
    let mut line = json!({"id": format!("{case}-of-{count}"), "case": &*scene.title});
    let mut ray = json!({"origin": vector(&ball.position), "vector": vector(&ball.velocity)});
    if case.topic == Topic::Ray {
        line["plane"] = planes.next_back()?;
        line["query"] = scene
            .points()
            .next()
            .map(|query| json!({"point": vector(&query.input.point.value())}))
            .into();
    } else if case.topic == Topic::Sweep {
        line["triangle"] =
            barriers.first()?.polygon.as_ref()?.vertices().iter().map(vector).collect();
        ray["radius"] = number(ball.radius.to_f64());
    } else {
        line["planes"] = planes.collect();
        for (key, value) in [
            ("radius", &ball.radius),
            ("restitution", &barriers[0].surface.restitution),
            ("friction", &barriers[0].surface.friction),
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
pub fn check(
    answers: &Path,
    save: Option<&Path>,
    tolerance: f64,
) -> Result<(String, bool), String> {
    let Marked { count, skipped, missing, failures, rights, unknown } =
        match answers.as_os_str() == "-" {
            true => judge(io::stdin().lock(), tolerance)
                .map_err(|cause| format!("standard input: {cause}")),
            false => File::open(answers)
                .map_err(|error| error.to_string())
                .and_then(|file| judge(file, tolerance))
                .map_err(|cause| format!("{}: {cause}", answers.display())),
        }?;
    let wrong = count_cases(&failures);
    let groups = program::grouped(failures, &rights, tolerance);
    let skipped =
        if skipped > 0 { format!("{skipped} more were skipped.\n") } else { String::new() };
    let keys: Vec<_> = unknown.iter().take(8).map(|key| excerpt(key)).collect();
    let skipped = match keys.is_empty() {
        true => skipped,
        false => format!(
            "{skipped}These keys name no answer, and were not judged: {}.\n",
            keys.join(", ")
        ),
    };
    let unanswered = missing.first().map_or(String::new(), |first| {
        format!("{} more have no answer, and the first is {first}. Did the program stop? A line with \"skip\": true leaves a case out.\n", missing.len())
    });
    let Some((cause, simplest)) = groups
        .iter()
        .map(|(cause, failures)| (cause, &failures[0]))
        .min_by_key(|(cause, failure)| (cause.is_none(), failure.complexity()))
    else {
        let all = if missing.is_empty() { "All " } else { "" };
        return Ok((
            format!("{all}{count} cases are right.\n{skipped}{unanswered}"),
            missing.is_empty(),
        ));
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
    Ok((
        format!(
            "{wrong} of {count} cases are wrong.\n{skipped}{unanswered}{paragraphs}\n{saved}\n"
        ),
        false,
    ))
}

#[derive(Default)]
struct Marked {
    count: usize,
    skipped: usize,
    missing: Vec<Case>,
    failures: Vec<Failure>,
    /// Each right answer's case and field.
    rights: Vec<(Case, String)>,
    unknown: BTreeSet<String>,
}

/// A case, and how many there were in its run.
fn read_id(id: &str) -> Option<(Case, u32)> {
    let (case, count) = id.split_once("-of-").unwrap_or((id, "0"));
    Some((case.parse().ok()?, count.parse().ok().filter(|count| *count as usize <= cases::MOST)?))
}

fn judge(input: impl Read, tolerance: f64) -> Result<Marked, String> {
    let mut bytes = Vec::new();
    input.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(|error| error.to_string())?;
    if bytes.len() > MOST_BYTES {
        return Err("it is larger than the limit of 256 MiB".into());
    }
    let (mut marked, mut seen, mut run) = (Marked::default(), HashSet::new(), None);
    for (line, number) in decode(&bytes).map_err(|error| error.to_string())?.lines().zip(1..) {
        let failed = |cause: &dyn std::fmt::Display| format!("line {number}: {cause}");
        if line.len() > LONGEST_LINE {
            return Err(failed(&"it is longer than the limit of 64 KiB"));
        }
        if number > 2 * cases::MOST {
            return Err(format!("only {} cases are read at a time", cases::MOST));
        }
        if line.trim().is_empty() {
            continue;
        }
        let Ok(Value::Object(answer)) = serde_json::from_str(&as_json(line)) else {
            return Err(failed(&format!("`{}` is not a JSON object", excerpt(line.trim()))));
        };
        let id = answer.get("id").and_then(Value::as_str).and_then(read_id);
        let (case, count) =
            id.ok_or_else(|| failed(&"it needs the `id` of its case, such as \"ray-1-7-of-200\""))?;
        seen.insert(case.to_string());
        run.get_or_insert((case, count));
        if answer.get("skip") == Some(&Value::Bool(true)) {
            marked.skipped += 1;
            continue;
        }
        let Marks { rights, failures, unknown } =
            program::mark(case, &answer, tolerance).map_err(|cause| failed(&cause))?;
        marked.unknown.extend(unknown);
        marked.rights.extend(rights.into_iter().map(|field| (case, field)));
        marked.failures.extend(failures);
        marked.count += 1;
    }
    let (first, count) = run.filter(|_| marked.count > 0).ok_or("there are no answers in it")?;
    marked.missing = (1..=count)
        .map(|number| Case { number, ..first })
        .filter(|case| !seen.contains(&case.to_string()))
        .collect();
    Ok(marked)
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

fn count_cases(failures: &[Failure]) -> usize {
    failures.iter().map(|failure| failure.case.to_string()).collect::<HashSet<_>>().len()
}

fn paragraph(cause: Option<&Cause>, failures: &[Failure]) -> String {
    let (first, count) = (&failures[0], failures.len());
    let cases = count_cases(failures);
    let answers = counted(count, "answer")
        + &if cases < count { format!(" in {}", counted(cases, "case")) } else { String::new() };
    let example = format!("  In {} ({}), {}.\n", first.case, first.scene.title, finding(first));
    let Some(Cause { name, why, code, .. }) = cause else {
        let mut kinds = BTreeMap::new();
        failures.iter().for_each(|failure| *kinds.entry(&*failure.scene.title).or_insert(0) += 1);
        let kinds: Vec<_> =
            kinds.into_iter().map(|(kind, count)| format!("{kind} ({count})")).collect();
        return format!(
            "\nNo known mistake gives {answers}.\n  Their cases: {}.\n{example}",
            kinds.join(", ")
        );
    };
    format!("\n{name}: {answers}.\n  {why}\n{}\n{example}", super::path::wrong_and_right(*code))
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
