//! The command line.

mod arguments;
mod cases;
mod check;
mod json;
mod pairs;
mod parts;
mod path;
mod report;
mod source;

use std::{
    cell::LazyCell,
    io::{self, Write},
    process::ExitCode,
};

use clap::Parser;

use crate::{
    atomic,
    figure::{
        Framing, Layer, Layers, Staging,
        export::{self, Export},
    },
    scene::{Convention, Selection, file::SceneFile, gallery},
    solution::Answers,
    teach::{bugs::Trial, code, derivation, lessons::LESSONS},
};
use arguments::{Arguments, Command, ExportArguments, Float, SolveArguments};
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
        Some(Command::Export(arguments)) => export(arguments).map(|()| String::new()),
        Some(Command::Examples { name }) => examples(name.as_deref()),
        None => open_window(&arguments.source).map(|()| String::new()),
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

#[cfg(feature = "window")]
fn open_window(source: &Source) -> Result<(), String> {
    crate::app::run(source.load_or(gallery::starting_scene)?, source.path())
}

#[cfg(not(feature = "window"))]
fn open_window(_: &Source) -> Result<(), String> {
    Err("this build has no window: use `planelab solve`, or build with the default features".into())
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
        let answers = Answers::of(&scene.all_shown(), Selection::default());
        return code::program(language, &answers).map_err(Into::into);
    }
    let trial = file
        .view
        .bug
        .map(|bug| Trial::of(bug, scene, &Answers::of(scene, Selection::saved(scene, &file.view))));
    let parts = LazyCell::new(|| parts::parts(scene, &planes));
    let steps =
        LazyCell::new(|| [parts::derivations(scene, &parts), pairs::derivations(scene)].concat());
    let text = arguments.steps.then(|| derivation::as_text(&steps));
    let latex = arguments.latex.then(|| derivation::as_latex(&scene.title, &steps));
    if arguments.json {
        let first = first.map(|(solution, subject)| match arguments.float {
            None => json::exact(&subject, &solution),
            Some(Float::F32) => json::float::<f32>(&subject, &solution, "f32"),
            Some(Float::F64) => json::float::<f64>(&subject, &solution, "f64"),
        });
        let mut object = first.unwrap_or_default();
        let path =
            match arguments.float {
                None => path::flight(scene).map(|flight| (path::exact(&flight), flight.notes())),
                Some(Float::F32) => path::flight::<f32>(scene)
                    .map(|flight| (path::numbers(&flight), flight.notes())),
                Some(Float::F64) => path::flight::<f64>(scene)
                    .map(|flight| (path::numbers(&flight), flight.notes())),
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
        None => report::exact(&file, &parts),
        Some(Float::F32) => report::float::<f32>(&file, &parts, "f32"),
        Some(Float::F64) => report::float::<f64>(&file, &parts, "f64"),
    };
    let answer = if arguments.forms { answer + &pairs::forms(scene) } else { answer };
    let answer = answer + &trial.as_ref().map_or_else(String::new, path::bug_report);
    Ok(answer + &text.map_or_else(String::new, |text| format!("\n{text}")))
}

fn export(arguments: &ExportArguments) -> Result<(), String> {
    let lesson = arguments.lesson.map(|number| &LESSONS[usize::from(number) - 1]);
    let SceneFile { scene, view, remarks, .. } = match lesson {
        Some(lesson) => arguments.source.load_or(|| {
            lesson.file_at(arguments.step.map_or(lesson.steps.len(), usize::from) - 1)
        })?,
        None => arguments.source.load()?,
    };
    let step = lesson.map(|lesson| {
        let number = arguments.step.map_or(lesson.steps.len(), usize::from);
        lesson
            .steps
            .get(number - 1)
            .ok_or_else(|| format!("--step: this lesson has {} steps", lesson.steps.len()))
    });
    let step = step.transpose()?;
    let layers = step.map_or(Layers::standard(view.show), |step| step.layers());
    let layers = layers.with(Layer::Mirror, arguments.mirror || layers.has(Layer::Mirror));
    let layers = layers.with(Layer::Span, arguments.span || layers.has(Layer::Span));
    let layers = layers.with(Layer::Coordinates, arguments.coordinates || view.coordinates);
    let mut staging = Staging { runner: 1.5, ball: 0.8, ..Staging::of(layers) };

    let answers = Answers::of(&scene, Selection::saved(&scene, &view));
    if let Some(bug) = step.map_or(view.bug, |step| step.bug) {
        Trial::of(bug, &scene, &answers).stage(&mut staging);
    }
    staging.contact = step.and_then(|step| step.contact(&answers));
    let framing = Framing {
        scene: &scene,
        answers: &answers,
        staging: &staging,
        page: export::page(arguments.size),
    };
    // A lesson speaks of the right hand.
    let convention = lesson
        .map_or(arguments.convention, |_| Convention::right_handed(arguments.convention.up()));
    let camera = framing.as_saved(&view, convention);
    let camera = step.map_or(camera, |step| framing.look(camera, step.camera));
    // Hidden after framing, so that a worksheet and its answers line up.
    if arguments.no_answers || !(view.answers || arguments.answers) {
        staging.hide_answers();
    }
    if !arguments.allow_no_plane
        && let Err(error) = parts::planes(&scene)
    {
        return Err(format!("{error} (--allow-no-plane draws the inputs anyway)"));
    }
    warn(&remarks);
    let figure = Export {
        scene: &scene,
        answers: &answers,
        staging: &staging,
        camera,
        pixels: arguments.size,
        background: arguments.background,
    };
    let path = &arguments.output;
    let written = figure
        .bytes_for(path)
        .and_then(|bytes| atomic::write(path, &bytes).map_err(|error| error.to_string()));
    written.map_err(|cause| format!("cannot export to {}: {cause}", path.display()))
}

fn examples(name: Option<&str>) -> Result<String, String> {
    match name {
        Some(name) => gallery::find(name).map(|example| example.source.to_owned()),
        None => Ok(gallery::all()
            .map(|example| format!("{:<24}{}\n", example.name, example.title()))
            .collect()),
    }
}
