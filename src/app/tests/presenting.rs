//! What a class sees on a projector.

use egui_kittest::kittest::NodeT;

use super::*;
use crate::{
    app::{lessons::Player, results::Pace},
    course::{lessons::LESSONS, practice::TOPICS},
    scene::Page,
};

const QUESTION: &str = "format = 3
[[page]]
text = 'How does g lie to E?'
working = 'relation'
hold_picture = true
view.answers = false
plane.equation = 'E: x + 2y + 2z = 6'
line.equation = 'g: r = (4, 2, 2) + t(-2, 1, 0)'
[[page]]
text = 'The end.'
";

#[test]
fn a_question_holds_back_its_picture_and_then_gives_its_working_a_line_at_a_time() {
    let mut bench = Bench::of(QUESTION);
    let saved = SceneFile::text(&bench.scene(), &View::default(), "").unwrap();
    assert!(SceneFile::parse(&saved).unwrap().scene.pages[0].holds_picture);
    bench.command(Command::PlayPages(0));
    assert!(!bench.draws("g") && bench.shows("The picture comes with the answer"));
    assert!(
        ["E: x + 2y + 2z = 6", "g: r = (4, 2, 2) + t(−2, 1, 0)"]
            .iter()
            .all(|given| bench.shows(&given.replace(' ', "\u{a0}")))
    );
    bench.click("Reveal");
    assert!(bench.draws("g") && bench.shows("Put the line's") && !bench.shows("12 = 6"));
    bench.click("Next line");
    assert!(bench.shows("is false, so g is parallel to E."));
    bench.click("Next");
    assert!(bench.shows("The end."));
}

/// Goes through the open page, and checks each line as it comes.
fn assert_reads_well(bench: &mut Bench, size: Vec2, place: &str) {
    if !bench.get::<Viewer>().answers {
        bench.command(Command::NextStep);
    }
    let mut is_new = false;
    loop {
        let is_text = |node: &egui_kittest::kittest::AccessKitNode| {
            node.role() == egui::accesskit::Role::Label
        };
        let is_on_slide = |node: &egui_kittest::Node| {
            node.rect().left() > 0.37 * size.x
                && node.value().is_some_and(|text| !text.contains("Esc ends"))
        };
        let texts: Vec<_> = bench.harness.query_all_by(is_text).filter(is_on_slide).collect();
        for text in &texts {
            assert!(text.rect().right() <= size.x, "{place}: {:?}", text.accesskit_node().value());
        }
        let lowest = texts.iter().map(|text| text.rect().bottom()).fold(0.0, f32::max);
        assert!(!is_new || lowest < size.y - 25.0, "{place}: its newest line ends at {lowest}");
        if !bench.get::<Pace>().has_more() {
            break;
        }
        bench.command(Command::NextLine);
        is_new = true;
    }
    assert!(bench.get::<Pace>().width < 0.62 * size.x, "{place} is shrunk");
}

#[test]
fn no_line_of_a_lesson_or_a_problem_is_cut_off_or_shrunk() {
    let size = Vec2::new(1024.0, 768.0);
    let problem = |topic: &crate::course::practice::Topic| Page {
        problem: Some(topic.problem(0)),
        ..Page::default()
    };
    let problems = Scene { pages: TOPICS.iter().map(problem).collect(), ..Scene::default() };
    for lesson in LESSONS.iter().chain([&problems]) {
        let mut bench = Bench::with(SceneFile::of(lesson.clone(), View::default()), None, Nowhere);
        bench.harness.set_size(size);
        bench.command(Command::TogglePresenting);
        for page in 0..lesson.pages.len() {
            assert_eq!(bench.get::<Player>().index, page);
            assert_reads_well(&mut bench, size, &format!("{}, page {}", lesson.title, page + 1));
            bench.command(Command::NextStep);
        }
    }
}
