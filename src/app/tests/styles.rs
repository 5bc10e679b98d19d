//! Each user sees only their own lab.

use egui::accesskit::Role;
use egui_kittest::kittest::NodeT;

use super::*;
use crate::{
    course::lessons::course,
    scene::{Aid, Convention, Style},
};

/// The names of all that can be pressed or typed in, on the screen or below its fold.
fn controls(bench: &Bench) -> Vec<String> {
    let is_control = |role| {
        use Role::*;
        matches!(role, Button | CheckBox | ComboBox | Link | RadioButton | Slider)
            || matches!(role, TextInput | MultilineTextInput)
    };
    let nodes = bench.harness.query_all_by(move |node| is_control(node.role()));
    nodes.map(|node| node.accesskit_node().label().unwrap_or_default()).collect()
}

fn opening(style: Style) -> Bench {
    Bench::with(gallery::starting_scene(style), None, Nowhere)
}

/// All the words on the screen, in each of these tabs and in each menu.
fn all_words(bench: &mut Bench, tabs: &[&str]) -> String {
    let mut words = String::new();
    for place in tabs.iter().chain(&["File", "Edit", "View", "Examples", "Add an object"]) {
        bench.click(place);
        words += &on_screen(bench);
        if !tabs.contains(place) {
            bench.key(Key::Escape);
            bench.harness.run();
        }
    }
    words
}

fn on_screen(bench: &Bench) -> String {
    let nodes = bench.harness.query_all_by(|_| true);
    let said = nodes.flat_map(|node| [node.accesskit_node().label(), node.value()]).flatten();
    let drawn = bench.drawn().figure.labels.iter().map(|label| label.tex.clone());
    said.chain(drawn).map(|text| text.to_lowercase() + "\n").collect()
}

fn assert_lacks(words: &str, unwanted: &str, place: &str) {
    for word in unwanted.split('|') {
        let line = words.lines().find(|line| line.contains(word));
        assert!(line.is_none(), "{place} has `{word}` in {line:?}");
    }
}

const OF_ENGINES: &str = "reach|f64|f32|game|engine|bounce|restitution|friction|wall|mesh|winding|\
    unity|bevy|signed|not to scale|unit vector|this step|gravity|ball";

#[test]
fn a_class_meets_none_of_the_engines_words() {
    let mut bench = opening(Style::School);
    let tabs = ["Lessons", "Practice", "Edge cases", "Answers"];
    // The switch itself has to name the other style.
    let but_the_switch = |words: String| words.replace("\ngames\n", "\n");
    assert_lacks(&but_the_switch(all_words(&mut bench, &tabs)), OF_ENGINES, "the first screen");
    for example in gallery::groups(Style::School).flat_map(|group| group.examples) {
        bench.command(Command::OpenExample(example));
        assert_eq!(bench.camera().convention, Convention::Textbook, "{}", example.name);
        assert_lacks(&but_the_switch(on_screen(&bench)), OF_ENGINES, example.name);
    }
    for number in course(Style::School) {
        bench.command(Command::StartLesson(number - 1));
        for page in 0..crate::course::lessons::LESSONS[number - 1].pages.len() {
            bench.command(Command::TurnToPage(page));
            let place = format!("lesson {number}, page {}", page + 1);
            assert_eq!(bench.camera().convention, Convention::Textbook, "{place}");
            assert_lacks(&but_the_switch(on_screen(&bench)), OF_ENGINES, &place);
        }
    }
}

#[test]
fn a_programmer_meets_no_worksheets() {
    let words = all_words(&mut opening(Style::Games), &["Lessons", "Edge cases", "Answers"]);
    assert_lacks(&words, "worksheet|add page|your own lesson|homework|cube", "the first screen");
}

#[test]
fn the_first_screens_stay_small() {
    let counts = [Style::School, Style::Games].map(|style| controls(&opening(style)).len());
    assert!(counts[0] <= 46 && counts[1] <= 57, "{counts:?}");
}

#[test]
fn the_switch_swaps_the_sample_is_remembered_and_keeps_a_scene_of_the_users_own() {
    let mut bench = opening(Style::School);
    bench.click("Games");
    assert_eq!(bench.scene(), gallery::starting_scene(Style::Games).scene);
    assert_eq!(bench.get::<Settings>().style, Style::Games);
    bench.enter("floor: y = 0");
    bench.click("School");
    assert_eq!((bench.scene().style, bench.scene().objects.len()), (Style::School, 1));
    assert_eq!(bench.camera().convention, Convention::Textbook);
    bench.undo();
    assert_eq!((bench.scene().style, bench.camera().convention), (Style::Games, Convention::Bevy));
    bench.command(Command::New);
    assert_eq!(bench.scene().style, Style::Games);
}

#[test]
fn a_books_problem_takes_the_samples_place_and_one_undo_brings_that_back() {
    let mut bench = opening(Style::School);
    bench.drag(Part::Point, 20.0, 0.0);
    let dragged = bench.scene();
    bench.enter("E: 2x - y + 2z = 4");
    assert!(bench.scene().objects.len() == 1 && bench.scene().title.is_empty());
    bench.undo();
    assert_eq!(bench.scene(), dragged);
    bench.enter("E: 2x - y + 2z = 4\nA(4, -1, 2)");
    // (8 + 1 + 4 - 4)/3.
    assert!(bench.shows("Distance: 3") && bench.scene().objects.len() == 2);
}

#[test]
fn the_sample_stays_if_it_is_built_on_typed_into_or_asked_for() {
    let count_after = |job: fn(&mut Bench)| {
        let mut bench = opening(Style::School);
        job(&mut bench);
        bench.scene().objects.len()
    };
    assert_eq!(count_after(|bench| bench.enter("F = foot(A, E)")), 4);
    let typed_into = |bench: &mut Bench| {
        bench.fill("A x", "7");
        bench.enter("B(1, 1, 1)");
    };
    assert_eq!(count_after(typed_into), 4);
    let asked_for = |bench: &mut Bench| {
        bench.key(Key::T);
        bench.type_keys("B(1, 1, 1)");
        bench.click("Add it to this one instead");
    };
    assert_eq!(count_after(asked_for), 4);
}

#[test]
fn axes_grid_and_normals_can_be_hidden_and_a_file_keeps_that() {
    let mut bench = opening(Style::School);
    assert!(bench.draws("z") && bench.draws(r"\mathbf{n}"));
    for (_, aid) in Aid::KEYS {
        bench.command(Command::ToggleAid(*aid));
    }
    let is_grey = |line: &_| matches!(line, &crate::figure::Stroke { paint, .. } if paint.role == crate::style::palette::Role::Muted);
    assert!(!bench.draws("z") && !bench.draws(r"\mathbf{n}"));
    assert!(!bench.drawn().picture.strokes.iter().any(is_grey));

    let floor = SceneFile::parse(FLOOR).unwrap();
    let text = SceneFile::text(&floor.scene, &bench.view(), FLOOR).unwrap();
    assert!(text.contains("format = 3") && text.contains(r#"hide = ["axes", "grid", "normals"]"#));
    assert_eq!(SceneFile::parse(&text).unwrap().view.aids, bench.view().aids);
}
