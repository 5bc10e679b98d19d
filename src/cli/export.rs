//! `planelab export`.

use super::{arguments::ExportArguments, parts, warn};
use crate::{
    atomic,
    course::lessons::LESSONS,
    figure::{
        Framing, Layer, Layers, Staging,
        export::{self, Export},
    },
    game::bugs::Trial,
    scene::{Convention, Page, Selection, View, file::SceneFile},
    solution::Answers,
};

/// The page with this number, or else the last that is not a problem.
fn page(pages: &[Page], number: Option<u8>) -> Result<Page, String> {
    let found = match number {
        Some(number) => pages.get(usize::from(number) - 1),
        None => pages.iter().rfind(|page| page.problem.is_none()),
    };
    found.cloned().ok_or_else(|| format!("--step: this lesson has {} steps", pages.len()))
}

fn load(arguments: &ExportArguments) -> Result<(SceneFile, Option<Page>), String> {
    if let Some(number) = arguments.lesson {
        let page = page(&LESSONS[usize::from(number) - 1].pages, arguments.step)?;
        let mut file = arguments.source.load_or(|| page.file())?;
        file.view = View { bug: page.view.bug, ..file.view };
        return Ok((file, Some(page)));
    }
    let file = arguments.source.load()?;
    let Some(number) = arguments.step else { return Ok((file, None)) };
    if file.scene.pages.is_empty() {
        super::source::usage_error("--step needs --lesson, or a file with pages");
    }
    page(&file.scene.pages, Some(number)).map(|page| (page.file(), Some(page)))
}

pub fn export(arguments: &ExportArguments) -> Result<(), String> {
    let (SceneFile { scene, view, remarks, .. }, page) = load(arguments)?;
    let wanted = [
        (Layer::Mirror, arguments.mirror),
        (Layer::Span, arguments.span),
        (Layer::Coordinates, arguments.coordinates || view.coordinates),
    ];
    let usual = page.as_ref().map_or(Layers::standard(view.show), Page::layers);
    let layers = wanted.into_iter().fold(usual, |layers, (layer, is_wanted)| {
        layers.with(layer, is_wanted || layers.has(layer))
    });
    let aids = view.aids.without(arguments.hide.iter().copied());
    let mut staging = Staging { runner: 1.5, ball: 0.8, aids, ..Staging::of(layers) };

    let answers = Answers::of(&scene, Selection::saved(&scene, &view));
    if let Some(bug) = view.bug {
        Trial::of(bug, &scene, &answers).stage(&mut staging);
    }
    staging.contact = page.as_ref().and_then(|page| page.contact(&answers));
    if arguments.formula {
        let formula = page
            .as_ref()
            .map_or_else(|| answers.main_formula(view.show), |page| page.main_formula(&answers));
        staging.formula = Some(formula.ok_or("--formula: this figure has none")?);
    }
    let framing = Framing {
        scene: &scene,
        answers: &answers,
        staging: &staging,
        page: export::page(arguments.size),
    };
    let wanted = arguments.convention.unwrap_or(scene.style.convention(Convention::default()));
    // A lesson speaks of the right hand.
    let convention = page.as_ref().map_or(wanted, |_| Convention::right_handed(wanted.up()));
    let camera = framing.as_saved(&view, convention);
    let camera = page
        .as_ref()
        .filter(|page| page.view.pose.azimuth.is_none())
        .map_or(camera, |page| framing.look(camera, page.look));
    // Hidden after framing, so that a worksheet and its answers line up.
    if arguments.no_answers || !(view.answers || arguments.answers) {
        staging.hide_answers();
        staging.is_held_back = page.is_some_and(|page| page.holds_picture);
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
        .file(path)
        .inspect(|file| warn(file.caution.as_slice()))
        .and_then(|file| atomic::write(path, &file.bytes).map_err(|error| error.to_string()));
    written.map_err(|cause| format!("cannot export to {}: {cause}", path.display()))
}
