//! The command line.

mod arguments;
mod cases;
mod check;
mod export;
mod json;
mod pairs;
mod parts;
mod path;
mod report;
mod results;
mod source;
mod trace;
mod window;
mod worksheet;

use std::{
    cell::LazyCell,
    io::{self, Write},
    process::ExitCode,
};

use clap::Parser;

use crate::{
    game::{bugs::Trial, code},
    scene::{Selection, gallery, link},
    solution::Answers,
    working,
};
use arguments::{Arguments, Command, Float, SolveArguments};
use source::Source;

const WRONG_ANSWER: u8 = 3;

/// Runs planelab as its arguments ask. The exit status is 0 for any answer, 1 for bad input or a
/// plane that does not exist, 2 for wrong usage, and 3 when `check` finds a wrong answer.
pub fn run() -> ExitCode {
    let arguments = Arguments::parse();
    let mut status = ExitCode::SUCCESS;
    let output = match &arguments.command {
        Some(Command::Check(arguments)) => check::check(arguments).map(|(verdicts, are_right)| {
            if !are_right {
                status = WRONG_ANSWER.into();
            }
            verdicts
        }),
        Some(Command::Cases(arguments)) => Ok(cases::print(arguments)),
        Some(Command::Solve(arguments)) => solve(arguments),
        Some(Command::Export(arguments)) => export::export(arguments).map(|()| String::new()),
        Some(Command::Worksheet(arguments)) => worksheet::write(arguments).map(|()| String::new()),
        Some(Command::Link { source, site }) => source.load().and_then(|file| {
            warn(&file.remarks);
            warn(file.scene.remark_on_files().as_slice());
            link::write(
                &site.clone().or_else(window::site).unwrap_or_default(),
                &file.scene,
                &file.view,
            )
            .map(|link| link + "\n")
        }),
        Some(Command::Examples { name }) => examples(name.as_deref()),
        None if arguments.licences => Ok(crate::NOTICES.into()),
        None => window::open(&arguments.source).map(|()| String::new()),
    };
    let printed = output.and_then(|text| {
        match io::stdout().write_all(text.as_bytes()).and_then(|()| io::stdout().flush()) {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
                Err(format!("cannot write the answer: {error}"))
            }
            _ => Ok(()),
        }
    });
    printed.map_or_else(
        |cause| {
            // If standard error is closed too, the exit status is all that can be said.
            let _ = writeln!(io::stderr(), "planelab: {cause}");
            ExitCode::FAILURE
        },
        |()| status,
    )
}

/// Says how the scene's text was read, where the output has no place for that.
fn warn(remarks: &[String]) {
    for remark in remarks {
        let _ = writeln!(io::stderr(), "planelab: note: {remark}");
    }
}

fn solve(arguments: &SolveArguments) -> Result<String, String> {
    let file = arguments.source.load()?;
    let (scene, planes) = (&file.scene, parts::planes(&file.scene)?);
    let first = scene.first_subject().map(|subject| (planes[0].solve(&subject), subject));
    if let Some(language) = arguments.code {
        warn(&file.remarks);
        let answers = Answers::of(&scene.all_shown().without_trace(), Selection::default());
        return code::program(language, &answers).map_err(Into::into);
    }
    let trial = file
        .view
        .bug
        .map(|bug| Trial::of(bug, scene, &Answers::of(scene, Selection::saved(scene, &file.view))));
    let parts = LazyCell::new(|| parts::parts(scene, &planes));
    let steps = LazyCell::new(|| match scene.has_followers() {
        true => [path::derivations(scene), scene.whole_working()].concat(),
        false => {
            [path::derivations(scene), parts::derivations(scene, &parts), pairs::derivations(scene)]
                .concat()
        }
    });
    let text = arguments.steps.then(|| working::as_text(&steps));
    let latex = arguments.latex.then(|| {
        let steps = steps.iter().map(|own| own.clone().with_columns(arguments.columns));
        working::as_latex(&scene.title, &Vec::from_iter(steps))
    });
    if arguments.json {
        let first = first.map(|(solution, subject)| match arguments.float {
            None => json::exact(&subject, &solution),
            Some(Float::F32) => json::float::<f32>(&subject, &solution, "f32"),
            Some(Float::F64) => json::float::<f64>(&subject, &solution, "f64"),
        });
        let mut object = first.unwrap_or_default();
        let path = match arguments.float {
            None => path::trajectory(scene)
                .map(|trajectory| (path::exact(&trajectory), trajectory.notes())),
            Some(Float::F32) => path::trajectory::<f32>(scene)
                .map(|trajectory| (path::numbers(&trajectory), trajectory.notes())),
            Some(Float::F64) => path::trajectory::<f64>(scene)
                .map(|trajectory| (path::numbers(&trajectory), trajectory.notes())),
        };
        if let Some((path, notes)) = path {
            json::add_path(&mut object, scene, path, notes);
        }
        match arguments.float {
            None => pairs::add_exact(&mut object, scene),
            Some(Float::F32) => pairs::add_floats::<f32>(&mut object, scene),
            Some(Float::F64) => pairs::add_floats::<f64>(&mut object, scene),
        }
        object.extend(trial.map(|trial| ("bug".into(), path::bug(&trial))));
        let mut object = json::whole(&file, object);
        object.insert("results".into(), results::json(scene));
        for (key, working) in [("steps", text), ("latex", latex)] {
            object.extend(working.map(|working| (key.into(), working.into())));
        }
        return Ok(format!("{:#}\n", serde_json::Value::Object(object)));
    }
    if let Some(latex) = latex {
        warn(&file.remarks);
        // Nothing else may stand outside the document, so the plain steps go in as comments.
        return Ok(latex
            + &text
                .iter()
                .flat_map(|text| text.lines())
                .map(|line| format!("% {line}\n"))
                .collect::<String>());
    }
    let answer = match arguments.float {
        _ if scene.has_followers() => report::of_list(&file),
        None => report::exact(&file, &parts),
        Some(Float::F32) => report::float::<f32>(&file, &parts, "f32"),
        Some(Float::F64) => report::float::<f64>(&file, &parts, "f64"),
    };
    let answer = if arguments.forms { answer + &pairs::forms(scene) } else { answer };
    let answer = answer + &trial.as_ref().map_or_else(String::new, path::bug_report);
    Ok(answer + &text.map_or_else(String::new, |text| format!("\n{text}")))
}

fn examples(name: Option<&str>) -> Result<String, String> {
    match name {
        Some(name) => gallery::find(name).map(|example| example.source.to_owned()),
        None => Ok(gallery::all()
            .map(|example| format!("{:<24}{}\n", example.name, example.title()))
            .collect()),
    }
}
