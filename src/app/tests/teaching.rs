use super::*;
use crate::{
    app::{activity::Activity, ball::Ball, lessons::Player, results::Pace},
    course::lessons::LESSONS,
};

fn step(bench: &Bench) -> Option<usize> {
    (*bench.get::<bevy::prelude::State<Activity>>() == Activity::Lesson)
        .then(|| bench.get::<Player>().index)
}

#[test]
fn a_lesson_works_on_a_scratch_scene_and_leaving_restores_the_users_own() {
    let mut bench = Bench::of(FLOOR);
    let original = bench.scene();
    bench.drag(Part::Point, 30.0, -30.0);
    let (own, camera) = (bench.scene(), bench.camera());
    for label in ["Lessons", "Signed distance and the closest point", "Next", "Next", "Next"] {
        bench.click(label);
    }
    assert!(bench.shows("Q is in front of the plane"));
    bench.drag(Part::Point, 0.0, 600.0);
    assert!(bench.shows("Q is behind the plane"));
    bench.act_on("Q", "Remove");
    assert!(bench.shows("This step is about the point Q"));

    bench.click("Leave");
    assert_eq!((bench.scene(), bench.camera()), (own, camera));
    bench.undo();
    assert_eq!(bench.scene(), original);
}

#[test]
fn every_lesson_can_be_given_from_the_keyboard_in_presentation_mode() {
    let mut bench = Bench::of(FLOOR);
    bench.key(Key::F5);
    for (lesson, digit) in LESSONS.iter().zip(["1", "2", "3", "4", "5", "6", "7", "8"]) {
        bench.key(Key::from_name(digit).unwrap());
        for index in 0..lesson.pages.len() {
            assert!(bench.shows(&format!(
                "{}   {}/{}",
                lesson.title,
                index + 1,
                lesson.pages.len()
            )));
            while bench.get::<Pace>().has_more() {
                bench.key(Key::ArrowRight);
            }
            bench.key(if index % 2 == 0 { Key::PageDown } else { Key::ArrowRight });
        }
    }
    assert!(bench.get::<Viewer>().page.scale > 1.5);
    bench.key(Key::PageUp);
    bench.key(Key::Comma);
    assert_eq!((step(&bench), bench.get::<Ball>().time), (Some(2), 0.95));

    // A selected handle takes the arrows, and gives them back.
    let before = bench.scene();
    for key in [Key::H, Key::ArrowLeft] {
        bench.key(key);
    }
    assert!(step(&bench) == Some(2) && bench.scene() != before);
    for key in [Key::Escape, Key::ArrowLeft] {
        bench.key(key);
    }
    assert_eq!((step(&bench), bench.get::<Viewer>().presenting), (Some(1), true));

    // So does a slider that Tab has reached.
    bench.key(Key::PageDown);
    for _ in 0..10 {
        if !bench.harness.get_by_label("Restitution e slider").is_focused() {
            bench.key(Key::Tab);
        }
    }
    for _ in 0..3 {
        bench.key(Key::ArrowLeft);
    }
    assert_eq!((step(&bench), bench.subject().ray.unwrap().restitution.text()), (Some(2), "0.97"));
}

#[test]
fn practice_hides_the_answer_diagnoses_a_wrong_one_and_hints_line_by_line() {
    let mut bench = Bench::of(FLOOR);
    bench.click("Lessons");
    bench.click("Practice problems");
    bench.fill("Problem number", "5");
    assert!(
        bench.shows("Find the reflected vector")
            && !bench.draws(r"\mathbf{v}_r")
            && !bench.shows("vᵣ =")
    );

    let ray = bench.subject().ray.unwrap().exact();
    let (v, n) = (
        glam::DVec3::from(ray.vector.to_f64()),
        glam::DVec3::from(bench.solution().plane.normal().to_f64()).normalize(),
    );
    bench.fill("Your answer", &format!("{:.6}", v.reject_from(n)));
    assert!(
        bench.shows("That is a slide")
            && bench.draws(r"\mathbf{v}_{\text{yours}}")
            && bench.draws(r"\mathbf{v}_r")
    );
    bench.fill("Your answer", &format!("{:.6}", v.reflect(n)));
    assert!(bench.shows("Right.") && !bench.draws(r"\mathbf{v}_{\text{yours}}"));

    bench.click("Hint");
    assert!(bench.shows("Split v into") && !bench.shows("v·n ="));
    bench.click("Hint");
    assert!(bench.shows("v·n =") && !bench.shows("vᵣ ="));
    bench.click("Show the answer");
    assert!(bench.shows("vᵣ ="));
}

#[test]
fn hidden_answers_are_in_neither_panel_nor_picture_and_can_still_be_checked() {
    let mut bench = Bench::of(FLOOR);
    bench.key(Key::R);
    bench.harness.run();
    assert!(
        !bench.shows("Signed distance: 3")
            && !bench.shows("units in front")
            && !bench.draws("R")
            && !bench.draws("I")
    );
    bench.click("Check my answer");
    bench.fill("Your answer", "1.5");
    assert!(
        bench.shows("That is divided by n·n")
            && bench.draws(r"s_{\text{yours}}=1.5")
            && !bench.draws("s=3")
    );
    bench.click("Show answers");
    assert!(bench.shows("Signed distance: 3") && bench.draws("s=3"));
}

#[test]
fn checking_one_hidden_result_draws_that_one_and_no_other() {
    let results = [
        ("closest point", "R"),
        ("hit point", "I"),
        ("reflected vector", r"\mathbf{v}_r"),
        ("end of the step", "E"),
    ];
    let mut bench = Bench::of(FLOOR);
    bench.key(Key::R);
    bench.harness.run();
    bench.click("Check my answer");
    for (name, checked) in results {
        bench.click(&format!("Check the {name}"));
        bench.fill("Your answer", "(2, 3, 1)");
        let keys: Vec<_> =
            bench.drawn().figure.labels.iter().map(|label| label.key.as_str()).collect();
        let drawn: Vec<_> =
            results.iter().map(|(_, key)| *key).filter(|key| keys.contains(key)).collect();
        assert_eq!(drawn, [checked], "{name}");
    }
}

#[test]
fn a_problem_cannot_be_edited() {
    let mut bench = Bench::of(FLOOR);
    bench.command(Command::StartProblem(3));
    let before = bench.scene();
    bench.drag(Part::Vertex(0), 30.0, 30.0);
    for key in [Key::N, Key::H, Key::ArrowLeft, Key::Delete] {
        bench.key(key);
    }
    assert!(bench.scene() == before && !bench.shows("Equation") && !bench.shows("Entry line"));
}

#[test]
fn a_verdict_is_brought_into_view() {
    let mut bench = Bench::example("first-look");
    bench.click("Check my answer");
    bench.harness.set_size([1280.0, 720.0].into());
    bench.fill("Your answer", "100");
    let verdict = bench.harness.get_by_label_contains("Not right").rect();
    assert!(verdict.top() > 60.0 && verdict.bottom() < 690.0, "{verdict}");
}

#[test]
fn a_click_in_a_lesson_leaves_the_arrow_keys_to_its_pages() {
    let mut bench = Bench::of(FLOOR);
    bench.command(Command::StartLesson(1));
    bench.drag(Part::Point, 0.0, 0.0);
    let before = bench.scene();
    bench.key(Key::ArrowRight);
    assert_eq!((step(&bench), bench.scene(), bench.picked()), (Some(1), before, Some(Part::Point)));
}

#[test]
fn a_whole_question_is_answered_part_by_part() {
    let mut bench = Bench::of(FLOOR);
    bench.command(Command::StartProblem(22_000));
    assert!(bench.shows("(d) Find the volume") && bench.draws("S") && !bench.draws("E"));
    let [a, b, c, s] = ["A", "B", "C", "S"]
        .map(|name| crate::scene::floats::position(bench.value(name).point().unwrap()));
    bench.click("Show the answer");
    assert!(bench.shows("Answer:") && bench.draws("E") && !bench.draws("F"));
    bench.click("(d) Find the volume of the pyramid ABCS.");
    assert!(!bench.shows("Answer:") && bench.draws("F"));
    bench.fill("Your answer", &format!("{}/6", (b - a).cross(c - a).dot(s - a).abs()));
    assert!(bench.shows("Right."));
    bench.click("(c) Find the area of the triangle ABC.");
    assert!(bench.shows("✔ (d)") && !bench.shows("✔ (c)") && !bench.shows("Right."));
}

#[test]
fn a_picture_does_not_say_how_a_line_and_a_plane_lie() {
    let mut bench = Bench::of(FLOOR);
    bench.command(Command::StartProblem(23_000));
    assert!(!bench.draws("g") && bench.shows("The picture comes with the answer"));
    bench.click("Show the answer");
    assert!(bench.draws("g"));
}
