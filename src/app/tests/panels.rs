use bevy_egui::egui::{self, OutputCommand, accesskit::Role as Widget};
use egui_kittest::kittest::NodeT;

use super::*;
use crate::{
    app::{ball::Ball, dialog, edge_cases::precision::Precision, host::Desktop},
    style::palette::Role,
};

#[test]
fn typing_keeps_the_text_and_updates_the_answer() {
    let mut bench = Bench::of(FLOOR);
    bench.click("Equation");
    bench.fill("plane equation", "2x - y + 2z = 4");
    bench.fill("Q y", "(1/3, 5, 0)");
    assert_eq!(bench.q(), "(1/3, 5, 0)");
    assert_eq!(bench.harness.get_by_label("Q x").value().unwrap(), "1/3");
    // (2/3 − 5 − 4) / 3 = −25/9.
    assert!(
        bench.shows("Signed distance: -25/9 ≈ -2.7778")
            && bench.shows("2.7778 units behind the plane")
    );
    bench.undo();
    assert_eq!(bench.q(), "(-1, 4, 1/3)");
}

#[test]
fn invalid_text_says_why_and_leaves_the_scene_alone() {
    let mut bench = Bench::of(FLOOR);
    let before = bench.scene();
    for (text, cause) in [
        ("1/0", "division by zero"),
        ("1,500", "thousands"),
        ("1,000,000", "thousands"),
        ("2 500 300", "thousands"),
        ("1, 2, 3, 4", "has four"),
        ("9^9^9", "100 digits"),
    ] {
        bench.submit("Q x", text);
        assert!(bench.shows(cause) && bench.scene() == before, "{text}");
    }
    bench.drag(Part::Point, 30.0, 0.0);
    assert!(!bench.shows("100 digits"));
    bench.click("Bounce");
    bench.submit("Restitution e", "1.5");
    assert!(bench.shows("must be from 0 to 1"));
}

#[test]
fn escape_or_a_refusal_leaves_the_value_from_before_the_typing() {
    for (keystrokes, last) in
        [("12,5", Key::Escape), ("2 500 000", Key::Enter), ("7 8 9 1", Key::Tab)]
    {
        let mut bench = Bench::of(FLOOR);
        bench.harness.get_by_label("Q x").focus();
        bench.harness.run();
        bench.chord(Modifiers::COMMAND, Key::A);
        keystrokes.chars().for_each(|key| bench.send(Event::Text(key.into())));
        bench.key(last);
        bench.harness.run();
        assert_eq!(
            (bench.q(), bench.title()),
            ("(-1, 4, 1/3)".into(), "Untitled - planelab".into()),
            "{keystrokes}"
        );
    }
}

#[test]
fn a_point_typed_far_away_is_brought_into_view_and_shown_whole() {
    let mut bench = Bench::of(FLOOR);
    bench.fill("Q x", "(-31877.145, 20000.125, -15000.875)");
    assert!(bench.drawn().projector.visible([-31877.145, 20000.125, -15000.875].into()).is_some());
    let is_cut_short = |shape: &egui::epaint::ClippedShape| matches!(&shape.shape, egui::Shape::Text(text) if text.galley.text() == "…");
    assert!(
        bench.harness.get_by_label("Q x").rect().width() > 70.0
            && !bench.harness.output().shapes.iter().any(is_cut_short)
    );
}

#[test]
fn long_notes_fold_and_too_long_a_paste_is_refused_aloud() {
    let mut bench = Bench::of(&format!("notes = '{}'\n{FLOOR}", "word ".repeat(900)));
    bench.harness.set_size([1280.0, 720.0].into());
    bench.harness.run();
    assert!(
        bench.harness.get_by_label("v z").rect().bottom() < 690.0
            && bench.shows("Show all the notes")
    );
    bench.harness.set_size([1280.0, 900.0].into());
    bench.harness.run();
    bench.click("Title and notes");
    bench.harness.get_by_label("Notes").focus();
    bench.harness.run();
    bench.send(Event::Paste("x".repeat(20_000)));
    bench.harness.run();
    assert!(bench.shows("up to 20000 characters") && bench.scene().notes.len() == 4500);
}

#[test]
fn a_question_in_the_notes_stays_whole_while_its_answer_is_typed() {
    let mut bench = Bench::of(&format!("notes = '{}'\n{FLOOR}", "word ".repeat(50)));
    bench.harness.set_size([1280.0, 720.0].into());
    bench.harness.run();
    assert!(!bench.shows("Show all the notes"));
    bench.key(Key::T);
    bench.send(Event::Paste("A = (1, 2, 3)\nB = (4, 5, 6)\nC = (7, 8, 9)\nM = (A + B)/2".into()));
    bench.harness.run();
    assert!(bench.text_in("Entry line").contains("M = ") && !bench.shows("Show all the notes"));
}

#[test]
fn the_tools_start_afresh_in_the_next_scene() {
    let mut bench = Bench::of(FLOOR);
    for label in ["Edge cases", "Common mistakes", "Dividing by n·n"] {
        bench.click(label);
    }
    bench.get_mut::<Precision>().shift = 1e9;
    bench.get_mut::<Ball>().shown = true;
    assert!(bench.draws(r"s_{\text{wrong}}"));
    bench.command(Command::OpenExample(gallery::find("textbook").unwrap()));
    assert!(
        !bench.draws(r"s_{\text{wrong}}")
            && bench.get::<Precision>().shift == 0.0
            && !bench.get::<Ball>().shown
    );
}

#[test]
fn no_key_is_claimed_twice_unless_the_situation_decides() {
    let commands: Vec<_> =
        Command::keyed().into_iter().flat_map(|(_, commands)| commands).collect();
    for shortcut in commands.iter().flat_map(Command::shortcuts) {
        let (key, name) = (shortcut.logical_key, shortcut.logical_key.name());
        let claims =
            commands.iter().filter(|command| command.answers_to(key, shortcut.modifiers)).count();
        let is_shared =
            ["Escape", "Left", "Right", "Up", "Down", "PageUp", "PageDown"].contains(&name);
        assert!(claims == 1 || claims > 1 && is_shared, "{name}");
    }
}

/// The harness's AccessKit tree panics, as a screen reader's would, if the focus names no widget.
#[test]
fn the_focus_does_not_outlive_its_widget() {
    let mut bench = Bench::of(FLOOR);
    bench.harness.get_by_label("Q y").focus();
    bench.harness.run();
    bench.send(Event::Key {
        key: Key::Tab,
        physical_key: None,
        pressed: true,
        repeat: false,
        modifiers: Modifiers::SHIFT,
    });
    bench.command(Command::TogglePanels);
    assert_eq!(bench.harness.ctx.memory(|memory| memory.focused()), None);
}

#[test]
fn shortcuts_stay_out_of_text_fields() {
    let mut bench = Bench::of(FLOOR);
    bench.harness.get_by_label("Q x").focus();
    bench.harness.run();
    let (scene, view) = (bench.scene(), bench.view());
    for key in [Key::S, Key::R, Key::P, Key::N, Key::H, Key::Minus, Key::ArrowLeft] {
        bench.key(key);
    }
    assert_eq!((bench.scene(), bench.view(), bench.picked()), (scene, view, None));
}

#[test]
fn removing_adding_resetting_and_opening_an_example_all_undo_exactly() {
    let mut bench = Bench::of(FLOOR);
    let mut scenes = vec![bench.scene()];
    for clicks in [
        &["Actions for Q", "Remove"][..],
        &["Add an object", "Add a point"],
        &["Actions for ray", "Remove"],
        &["Vertices"],
        &["Add vertex"],
        &["Edit", "Reset the scene"],
        &["Edge cases", "Make v parallel"],
        &["Examples", "The ray ⏵", "Head-on"],
    ] {
        clicks.iter().for_each(|label| bench.click(label));
        assert_ne!(Some(&bench.scene()), scenes.last(), "{clicks:?}");
        scenes.push(bench.scene());
    }
    assert_eq!(bench.title(), "Head-on - planelab");
    for expected in scenes.iter().rev().skip(1) {
        bench.undo();
        assert_eq!(bench.scene(), *expected);
    }
    assert_eq!(bench.camera().distance, 22.0);
}

#[test]
fn any_value_can_be_copied() {
    let mut bench = Bench::of(FLOOR);
    bench.click("Hit point: (3, 1, 0)");
    bench.click("Copy hit point");
    let at = bench.harness.get_by_label("Copy the exact form").rect().center();
    bench.press_at(at);
    bench.release();
    assert_eq!(
        bench.harness.output().platform_output.commands,
        [OutputCommand::CopyText("(3, 1, 0)".into())]
    );
}

#[test]
fn the_view_shows_the_point_the_ray_or_both() {
    let mut bench = Bench::of(FLOOR);
    for (choice, expected) in [
        ("Only the point", [true, false]),
        ("Only the ray", [false, true]),
        ("The point and the ray", [true, true]),
    ] {
        ["View", "Show ⏵", choice].iter().for_each(|label| bench.click(label));
        assert_eq!([bench.shows("Closest point"), bench.shows("Hit point")], expected);
        assert_eq!([bench.draws("R"), bench.draws("I")], expected);
    }
}

#[test]
fn hovering_a_term_lights_its_object_and_the_reverse() {
    let mut bench = Bench::of(FLOOR);
    let line = bench.harness.get_by_label_contains("s = (n·Q - d)").rect();
    let mut found = Vec::new();
    for x in (0..100).step_by(3) {
        bench.move_to(line.left_top() + egui::vec2(x as f32, 8.0));
        found.extend(bench.lit().filter(|role| !found.contains(role)));
    }
    assert!(found.ends_with(&[Role::Normal, Role::Query, Role::Plane]), "{found:?}");
    bench.move_to(bench.on_page([3.0, 1.0, 0.0]));
    assert_eq!(bench.lit(), Some(Role::Hit));
}

#[test]
fn the_lab_draws_wrong_formulas_and_f32_as_ghosts_and_calls_bevy() {
    let mut bench = Bench::of(FLOOR);
    for label in ["Edge cases", "Common mistakes", "Dividing by n·n", "Taking k < 0 for a hit"] {
        bench.click(label);
    }
    assert!(
        bench.shows("1.5, where the truth is 3")
            && bench.shows("This scene hides the bug")
            && bench.draws(r"s_{\text{wrong 1}}=1.5")
    );
    bench.click("Common mistakes");
    bench.click("Precision lens");
    assert!(!bench.draws(r"R_{\text{f32}}"));
    bench.get_mut::<Precision>().shift = 1e9;
    bench.harness.run();
    assert!(bench.draws(r"R_{\text{f32}}") && bench.shows("f32 gets the side wrong"));

    // Bevy answers with a distance: 3 down to the floor, and nothing for a ray that starts on it.
    for (name, answer) in [
        ("head-on", "Some(3.0)"),
        ("starts-on-plane", "None, which"),
        ("zero-length", "Cannot be called"),
    ] {
        let mut bench = Bench::example(name);
        bench.click("Edge cases");
        bench.click("Take it to an engine");
        assert!(bench.shows(answer), "{name}");
    }
}

#[test]
fn the_export_dialog_writes_the_lesson_step_that_is_shown() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("floor.toml");
    let mut bench =
        Bench::with(SceneFile::parse(FLOOR).unwrap(), Some(path), Desktop::at(None, || {}));
    bench.command(Command::StartLesson(4));
    bench.chord(Modifiers::COMMAND, Key::E);
    bench.harness.run();
    bench.harness.get_by_label("Choose a file…").click();
    bench.harness.run_steps(4);
    bench.send(Event::Text("step".into()));
    bench.key(Key::Enter);
    // The step has four vertices, and no other point.
    let svg = std::fs::read_to_string(folder.path().join("step.svg")).unwrap();
    assert!(svg.matches("<circle").count() == 4 && bench.shows("Exported"));
}

/// Opens every part of the interface in turn.
fn tour(mut visit: impl FnMut(&Bench)) {
    let mut bench = Bench::of(&FLOOR.replace("[ray]", "reach = 1\n[ray]"));
    let stops = [
        "Add an object",
        "Actions for Q",
        "Reach",
        "Bounce",
        "Show a ball",
        "Title and notes",
        "Check my answer",
        "Vertices",
        "Edge cases",
        "Precision lens",
        "Precision lens",
        "Common mistakes",
        "Common mistakes",
        "Take it to an engine",
        "File",
        "Edit",
        "View",
        "Lessons",
        "Practice problems",
        "Hit point",
        "Leave",
        "School",
        "Practice",
        "Help",
    ];
    for label in stops {
        bench.click(label);
        visit(&bench);
        if egui::Popup::is_any_open(&bench.harness.ctx) || dialog::is_open(bench.harness.state()) {
            bench.key(Key::Escape);
        }
    }
    bench.enter("wall: x = 1\nA(1, 2, 3)\nx*y = 1");
    visit(&bench);
    bench.chord(Modifiers::COMMAND, Key::E);
    visit(&bench);
    bench.key(Key::Escape);
    for (index, lesson) in crate::course::lessons::LESSONS.iter().enumerate() {
        bench.command(Command::StartLesson(index));
        for _ in lesson.pages.iter() {
            visit(&bench);
            bench.key(Key::ArrowRight);
        }
    }
    for example in gallery::all() {
        bench.command(Command::OpenExample(example));
        bench.click("Answers");
        visit(&bench);
    }
}

#[test]
fn every_control_has_a_name_and_every_character_a_glyph() {
    let mut controls = 0;
    tour(|bench| {
        for node in bench.harness.root().children_recursive().map(|node| node.accesskit_node()) {
            let kinds = [
                Widget::Button,
                Widget::CheckBox,
                Widget::RadioButton,
                Widget::Slider,
                Widget::SpinButton,
                Widget::TextInput,
                Widget::MultilineTextInput,
            ];
            if kinds.contains(&node.role()) {
                controls += 1;
                assert!(
                    node.label().is_some_and(|name| name.contains(char::is_alphanumeric)),
                    "a {:?} has no name",
                    node.role()
                );
            }
        }
        for shape in &bench.harness.output().shapes {
            let egui::Shape::Text(text) = &shape.shape else { continue };
            let font = &text.galley.job.sections[0].format.font_id;
            for character in
                text.galley.text().chars().filter(|c| !c.is_ascii() && !c.is_whitespace())
            {
                let has_glyph = |fonts: &egui::FontDefinitions| {
                    let faces = fonts.families[&font.family].iter().map(|name| {
                        ttf_parser::Face::parse(&fonts.font_data[name].font, 0).unwrap()
                    });
                    faces.into_iter().any(|face| face.glyph_index(character).is_some())
                };
                assert!(
                    bench.harness.ctx.fonts(|fonts| has_glyph(fonts.definitions())),
                    "{character} in {}",
                    text.galley.text()
                );
            }
        }
    });
    assert!(controls > 1000);
}

#[test]
fn the_help_leads_to_the_licences() {
    let mut bench = Bench::of(FLOOR);
    bench.click("Help");
    bench.click("Licences");
    bench.click("The font Ubuntu-Light");
    assert!(bench.shows("Copyright 2011 Canonical"));
}

#[test]
fn the_page_keys_scroll_a_dialog() {
    let mut bench = Bench::of(FLOOR);
    bench.click("Help");
    bench.click("Licences");
    let mut top_after = |key| {
        bench.key(key);
        bench.harness.run();
        bench.harness.get_by_label("The font Ubuntu-Light").rect().top()
    };
    let [first, lower, back] = [Key::PageUp, Key::PageDown, Key::PageUp].map(&mut top_after);
    assert!(lower < first - 100.0 && back == first, "{first}, {lower}, {back}");
}
