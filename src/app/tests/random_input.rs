//! Any input in any order. `PLANELAB_EVENTS` and `PLANELAB_SEED` make the run longer or different.

use std::collections::BTreeMap;

use bevy_egui::egui::{MouseWheelUnit, TouchPhase, vec2};
use egui_kittest::kittest::NodeT;
use proptest::{
    prelude::RngExt,
    test_runner::{RngAlgorithm, TestRng},
};

use super::*;
use crate::{
    app::{
        activity::{Activity, Tab},
        dialog::Dialog,
        document::{Document, History},
        host::Place,
    },
    scene::{Attachment, Kind, edit::Action, history::DEPTH},
};

const TEXTS: &[&str] = &[
    include_str!("../../../tests/fixtures/link-1.txt"),
    "https://example.org/",
    "0",
    "1",
    "-",
    "3",
    "/",
    ".",
    "1e99",
    "1e-99",
    "sqrt(2)",
    "(0, 0, 0)",
    "1 2 3",
    "x+y=1",
    "1/3",
    "cos(20°)",
    "1e9",
    "A(1|2|3)",
    "E: x - y = 2",
    "from 0,1,0 along (1,-1,0)",
    "平",
    "g: r = (0, 1, 0) + t(1, 0, 1)",
    "x = y = z",
    "line AQ",
    "radius = 0.5",
    "{distance}",
    "$\\frac{1}{2}$",
    "1-3",
    "\"#\\",
    "gravity = (0, -0.1, 0)",
    "steps = 40",
    "dt = 1/60",
    "b = box((0, 0), (2, 1))\nb.velocity = (1, 0)",
    "room = box((-4, 0, -4), (4, 6, 4))",
    "Π.velocity = (0, 0.1, 0)",
    "v 0 0 0\nv 9 0 0\nv 0 1 9\nf 1 2 3",
    "pos=(0, 2, 0) vel=(1, -1, 0)\npos=(1, 1, 0) vel=(1, -1, 0)\npos=(2, 3, 0) vel=(nan, 1, 0)",
    "plane ABC",
    "F = foot(Q, Π)",
    "M = (Q + O)/2",
    "K = point on Π",
    "u = vector(1, 2, 0)",
    "[OQ]",
    "angle(OQ, Π)",
    "Q on Π?",
    "mi",
    "k",
    "k = 1",
    "k = 0 from -2 to 2\nB(k, 1/k, 2)",
    "G: kx + y = k",
    "solve k: B on Π",
    "cases k: relation(G, Π)",
    "c = cube side 3",
    "s = meet(cube ABCDEFGH, Π)",
    "area(s)",
    "K = sphere(Q, 2)\nmeet(K, Π)",
    "L: x² + y² + z² - 2y = 8\nT = point on L",
    "t = pyramid((0, 0, 0), (4, 0, 0), (0, 0, 4), Q)\nvolume(t)",
    "w = 30° from 0° to 90°",
    "m = 2\nsolve k, m: (k, m, k + m) on Π",
    "frame,x,y,z\n1,0,2,0\n2,1,1,0\n3,2,0,0\n4,3,-1,0\n5,4,-2,0",
];
/// Every run starts with these, so that even a short one meets each kind of panel.
const TOUR: [&str; 6] =
    ["game-log", "family-of-planes", "cube-section", "two-unknowns", "sphere-and-plane", "room"];
/// What every run must have had on show.
const PLACES: [&str; 10] = [
    "a ball", "a log", "a mesh", "a pair", "a search", "a slider", "a solid", "a sphere", "Games",
    "School",
];
const KEYS: &str = "A C D E F H L M N O P R S T V W X Y Z 0 1 2 3 4 5 6 7 8 9 Plus Minus Space Comma Period Enter Escape Escape Tab Tab Backspace Left Right Up Down PageUp PageDown F1 F2 F3 F5 Delete";
const SIZES: [[f32; 2]; 11] = [
    [390.0, 844.0],
    [844.0, 390.0],
    [820.0, 1180.0],
    [1280.0, 720.0],
    [1280.0, 720.0],
    [1024.0, 640.0],
    [1920.0, 1080.0],
    [1280.0, 900.0],
    [400.0, 300.0],
    [1.0, 1.0],
    [170.0, 900.0],
];

fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |text| text.parse().unwrap())
}

fn dice(seed: u64) -> TestRng {
    TestRng::from_seed(RngAlgorithm::ChaCha, &[seed.to_le_bytes(); 4].concat())
}

fn pick<T: Clone>(dice: &mut TestRng, items: &[T]) -> Option<T> {
    items.get(dice.random_range(0..items.len().max(1))).cloned()
}

/// How often each control has been pressed, by the words that its label starts with.
type Presses = BTreeMap<String, u64>;

/// The place of a control that has seldom been pressed. One that is out of sight is scrolled to instead.
fn neglected(dice: &mut TestRng, bench: &Bench, presses: &mut Presses) -> Option<Pos2> {
    let controls: Vec<_> = (bench.harness)
        .query_all_by(|node| {
            node.data().supports_action(egui::accesskit::Action::Focus) && !node.is_disabled()
        })
        .collect();
    let named = |control: egui_kittest::Node<'_>| {
        let label = control.accesskit_node().label().unwrap_or_default();
        let is_word = |word: &&str| word.len() > 1 && word.chars().all(char::is_alphabetic);
        let words: Vec<_> = label.split(' ').take_while(is_word).take(3).collect();
        (words.join(" "), control.rect().center())
    };
    let tried = (0..4).filter_map(|_| pick(dice, &controls));
    let control = tried.min_by_key(|control| presses.get(&named(*control).0).copied())?;
    let (name, at) = named(control);
    if !bench.harness.ctx.content_rect().contains(at) {
        control.scroll_to_me();
        return None;
    }
    *presses.entry(name).or_default() += 1;
    Some(at)
}

fn random_events(dice: &mut TestRng, bench: &mut Bench, presses: &mut Presses) -> Vec<Event> {
    let modifiers = pick(
        dice,
        &[Modifiers::NONE, Modifiers::NONE, Modifiers::NONE, Modifiers::SHIFT, Modifiers::COMMAND],
    )
    .unwrap();
    let button = |pos, button, pressed| Event::PointerButton { pos, button, pressed, modifiers };
    let press = |at: Pos2| {
        vec![
            button(at, PointerButton::Primary, false),
            Event::PointerMoved(at),
            button(at, PointerButton::Primary, true),
        ]
    };
    let at = bench.pointer;
    match dice.random_range(0..100) {
        0..4 => {
            let phases = [
                TouchPhase::Start,
                TouchPhase::Move,
                TouchPhase::Move,
                TouchPhase::End,
                TouchPhase::Cancel,
            ];
            let near = at + vec2(dice.random_range(-90.0..90.0), dice.random_range(-90.0..90.0));
            touch::touch(dice.random_range(0..3), pick(dice, &phases).unwrap(), near)
        }
        4..26 => vec![Event::PointerMoved(
            at + vec2(dice.random_range(-90.0..90.0), dice.random_range(-90.0..90.0)),
        )],
        // A slider's track, a plot or a sheet's grip is then dragged by the moves that follow.
        26..30 => pick(dice, &bench.harness.ctx.interactive_rects_last_pass())
            .map(|rect| rect.lerp_inside(vec2(dice.random(), 0.5)))
            .filter(|at| at.is_finite())
            .map_or(Vec::new(), press),
        30..36 => pick(dice, &bench.drawn().figure.handles)
            .map(|spot| bench.on_page(spot.at))
            .filter(|at| at.to_vec2().length() < 1e5)
            .map_or(Vec::new(), press),
        36..60 => {
            let Some(at) = neglected(dice, bench, presses) else { return Vec::new() };
            let click = |which| [true, false].map(|pressed| button(at, which, pressed));
            let clicks = match dice.random_range(0..12) {
                0 => click(PointerButton::Secondary).into(),
                1 => [PointerButton::Primary; 2].map(click).concat(),
                _ => click(PointerButton::Primary).into(),
            };
            [&press(at)[..2], &clicks].concat()
        }
        60..68 => vec![button(
            at,
            pick(dice, &[PointerButton::Primary, PointerButton::Secondary, PointerButton::Middle])
                .unwrap(),
            dice.random_bool(0.3),
        )],
        68..72 => vec![Event::MouseWheel {
            unit: MouseWheelUnit::Line,
            delta: vec2(0.0, dice.random_range(-12.0..12.0)),
            modifiers,
            phase: TouchPhase::Move,
        }],
        72..87 => {
            let key =
                Key::from_name(pick(dice, &KEYS.split(' ').collect::<Vec<_>>()).unwrap()).unwrap();
            [true, false]
                .map(|pressed| Event::Key {
                    key,
                    physical_key: None,
                    pressed,
                    repeat: false,
                    modifiers,
                })
                .into()
        }
        87..93 => vec![Event::Text(pick(dice, TEXTS).unwrap().into())],
        // Typing seldom ends in a whole line and Enter, so lines are also sent as Make sends them.
        93..95 => {
            let line = Command::Make(pick(dice, TEXTS).unwrap().into());
            bench.harness.state_mut().write_message(line);
            Vec::new()
        }
        95 => vec![Event::Paste(
            (0..3).filter_map(|_| pick(dice, TEXTS)).collect::<Vec<_>>().join("\n"),
        )],
        96..98 => vec![Event::ModifiersChanged(modifiers)],
        98 => vec![
            pick(
                dice,
                &[Event::PointerGone, Event::WindowFocused(false), Event::WindowFocused(true)],
            )
            .unwrap(),
        ],
        _ => {
            bench.harness.set_size(pick(dice, &SIZES).unwrap().into());
            Vec::new()
        }
    }
}

/// The parts of the lab that are on show, so that a run can say where it has been.
fn whereabouts(bench: &Bench) -> impl Iterator<Item = String> {
    let (answers, place) = (bench.get::<Answers>(), bench.get::<Place>());
    let has = |kind| answers.scene.objects.iter().any(|own| own.value().kind() == kind);
    let states = [
        ("a log", answers.verdict.is_some()),
        ("a mesh", answers.scene.count(Kind::Mesh) > 0),
        ("a search", answers.scene.objects.iter().any(|own| own.shape.searched.is_some())),
        ("a solid", answers.scene.has_solids()),
        ("a sphere", has("sphere")),
        ("a ball", answers.has_ball),
        ("a bug", bench.view().bug.is_some()),
        ("a slider", answers.scene.sliders().next().is_some()),
        ("a pair", answers.bookwork().is_some()),
        ("own pages", !bench.get::<Snapshot>().scene.pages.is_empty()),
        ("presenting", bench.get::<Viewer>().presenting),
        ("a browser", place.is_browser),
        ("embedded", place.is_embedded),
    ];
    let activity = bench.get::<bevy::prelude::State<Activity>>().get();
    states.into_iter().filter(|(_, holds)| *holds).map(|(name, _)| name.into()).chain([
        format!("{activity:?}"),
        format!("{:?}", answers.scene.style),
        format!("tab {:?}", bench.get::<Tab>()),
        format!("dialog {:?}", bench.get::<Dialog>()),
    ])
}

#[test]
fn random_input_never_panics_and_leaves_finite_geometry_and_a_scene_that_saves() {
    let (mut dice, mut bench) = (dice(setting("PLANELAB_SEED", 1)), Bench::of(FLOOR));
    bench.harness.set_size(vec2(1280.0, 720.0));
    let (mut delivered, mut frames, mut edits, mut last) = (0, 0_u64, 0, bench.scene());
    let (mut visits, mut presses) = (BTreeMap::<_, u64>::new(), Presses::new());
    while delivered < setting("PLANELAB_EVENTS", 6000) {
        let events = random_events(&mut dice, &mut bench, &mut presses);
        if let Some(Event::PointerMoved(at)) =
            events.iter().rfind(|event| matches!(event, Event::PointerMoved(_)))
        {
            bench.pointer = *at;
        }
        (delivered, frames) = (delivered + events.len() as u64, frames + 1);
        bench.harness.input_mut().events.extend(events);
        bench.harness.step();

        if frames.is_multiple_of(150) {
            let mut viewer = bench.get_mut::<Viewer>();
            (viewer.presenting, viewer.panels) = (false, true);
            (bench.get_mut::<Settings>().zoom, *bench.get_mut()) = (1.0, Dialog::None);
            *bench.get_mut() = Place {
                is_browser: dice.random_bool(0.3),
                is_embedded: dice.random_bool(0.05),
                is_touched: dice.random_bool(0.3),
                is_apple: false,
                site: None,
            };
            let any = pick(&mut dice, &gallery::all().collect::<Vec<_>>()).unwrap();
            let toured = TOUR.get(frames as usize / 300).map(|name| gallery::find(name).unwrap());
            let mesh = "v -9 0 -9\nv 9 0 -9\nv 0 1 9\nv 0 -3 20\nf 1 3 2\nf 2 3 4";
            bench.harness.state_mut().write_message_batch(match frames % 900 {
                150 | 450 | 750 => {
                    vec![Command::Leave, Command::OpenExample(toured.unwrap_or(any))]
                }
                0 => vec![Command::Attach(Attachment::held(Kind::Mesh, mesh))],
                _ => Vec::new(),
            });
        }

        let scene = bench.scene();
        assert!(
            bench.drawn().picture.points().all(|point| point.is_finite()),
            "after {delivered} events: {scene:?}"
        );
        for place in whereabouts(&bench) {
            *visits.entry(place).or_default() += 1;
        }
        if scene != last || frames.is_multiple_of(50) {
            let (view, source) = (bench.view(), &bench.get::<Document>().file.source);
            let text = SceneFile::text(&scene, &view, source).unwrap();
            let reloaded = SceneFile::parse(&text)
                .unwrap_or_else(|error| panic!("after {delivered} events: {error}\n{text}"));
            assert_eq!(
                (&reloaded.scene, reloaded.view.in_format_1()),
                (&scene, view.in_format_1()),
                "after {delivered} events:\n{}",
                SceneFile::text(&scene, &view, "").unwrap()
            );
            edits += u64::from(scene != last);
        }
        last = scene;
    }
    println!("{delivered} events in {frames} frames, with {edits} edits. Frames: {visits:#?}");
    println!("{} controls were pressed: {presses:?}", presses.len());
    assert_eq!(
        Vec::from_iter(PLACES.iter().filter(|place| !visits.contains_key(**place))),
        [&""; 0]
    );
    assert!(edits > frames / 50, "only {edits} edits in {frames} frames");

    // Whatever history that left, walking to its start and back again is exact.
    bench.harness.step();
    let travel = |bench: &mut Bench, command| {
        bench.harness.state_mut().write_message(command);
        crate::app::command::dispatch(bench.harness.state_mut());
    };
    let mut trail = Vec::new();
    while bench.get::<History>().can_undo(bench.get()) {
        trail.push(bench.scene());
        travel(&mut bench, Command::Undo);
    }
    for expected in trail.iter().rev() {
        travel(&mut bench, Command::Redo);
        assert_eq!(bench.scene(), *expected);
    }
}

#[test]
fn undo_is_exact_through_the_last_thousand_steps() {
    let (mut dice, mut bench) = (dice(2), Bench::of(FLOOR));
    bench.key(Key::P);
    let mut scenes = vec![bench.scene()];
    while scenes.len() <= DEPTH + 20 {
        match dice.random_range(0..10) {
            0 => bench.command(Command::Reset),
            1 | 2 => bench.command(Command::Apply(pick(&mut dice, &Action::ALL).unwrap())),
            _ => {
                let handle =
                    pick(&mut dice, &[Part::Point, Part::Origin, Part::Tip, Part::NormalTip])
                        .unwrap();
                bench.drag(handle, dice.random_range(-20.0..20.0), dice.random_range(-20.0..20.0));
            }
        }
        let scene = bench.scene();
        scenes.extend((scenes.last() != Some(&scene)).then_some(scene));
    }
    for expected in scenes.iter().rev().skip(1).take(DEPTH) {
        bench.undo();
        assert_eq!(bench.scene(), *expected);
    }
}
