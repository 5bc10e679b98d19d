//! Sliders, their marks, and the searches that set them.

use bevy_egui::egui::{Rect, TouchPhase};

use super::{pairs::typed, *};

/// A is on E just where k² = 2.
const ROOTS: &str = "k = 0 from -4 to 4\nA(k^2, 1, 2)\nE: x + y = 3\nd = distance(A, E)";

impl Bench {
    fn k(&self) -> String {
        self.scene().named("k").unwrap().slider().unwrap().text
    }

    fn track(&self) -> Rect {
        self.harness.get_by_label_contains("k slider").rect()
    }

    /// Near this value, on a track from −4 to 4.
    fn on_track(&self, value: f32) -> Pos2 {
        let track = self.track().shrink(10.0);
        track.center() + Vec2::X * track.width() * value / 8.0
    }
}

#[test]
fn a_drag_snaps_exactly_to_a_mark_and_is_one_undo_step() {
    let mut bench = typed(ROOTS);
    bench.press_at(bench.on_track(0.0));
    bench.move_to(bench.on_track(3.0));
    assert_eq!(bench.k(), "3");
    bench.move_to(bench.on_track(1.43));
    assert!(bench.k() == "sqrt(2)" && bench.value("d").size().unwrap().is_zero());
    bench.release();
    bench.harness.run();
    assert!(bench.shows("k slider, A on E"));
    bench.undo();
    assert_eq!(bench.k(), "0");
}

#[test]
fn a_finger_drags_the_knob_and_leaves_the_camera_alone() {
    let mut bench = typed(ROOTS);
    let camera = bench.camera();
    for (phase, value) in [
        (TouchPhase::Start, 0.0),
        (TouchPhase::Move, -1.0),
        (TouchPhase::Move, -1.43),
        (TouchPhase::End, -1.43),
    ] {
        let events = touch::touch(0, phase, bench.on_track(value));
        bench.harness.input_mut().events.extend(events);
        bench.harness.step();
    }
    assert!(bench.k() == "-sqrt(2)" && bench.camera() == camera, "{}", bench.k());
}

#[test]
fn escape_ends_a_drag_where_it_began() {
    let mut bench = typed(ROOTS);
    bench.press_at(bench.on_track(-3.0));
    assert_eq!(bench.k(), "-3");
    bench.key(Key::Escape);
    bench.move_by(40.0, 0.0);
    bench.release();
    assert_eq!(bench.k(), "0");
}

#[test]
fn keys_step_over_no_mark_and_leap_between_them() {
    let mut bench = typed(&ROOTS.replace("k = 0", "k = 1.2"));
    bench.harness.get_by_label_contains("k slider").focus();
    bench.harness.run();
    let mut after = |key| {
        bench.key(key);
        bench.k()
    };
    let keys =
        [Key::ArrowRight, Key::ArrowRight, Key::ArrowRight, Key::PageDown, Key::PageDown, Key::End];
    assert_eq!(keys.map(&mut after), ["1.4", "sqrt(2)", "1.6", "sqrt(2)", "-sqrt(2)", "4"]);
}

#[test]
fn playing_rests_on_each_mark_and_is_one_undo_step() {
    let mut bench = typed(ROOTS);
    bench.key(Key::Space);
    let frames_on_the_mark = (0..200).filter(|_| {
        bench.harness.step();
        bench.k() == "sqrt(2)"
    });
    assert!(frames_on_the_mark.count() > 1);
    bench.key(Key::Space);
    bench.harness.run();
    bench.undo();
    assert_eq!(bench.k(), "0");
}

#[test]
fn a_value_or_an_end_may_be_typed_and_a_bad_one_changes_nothing() {
    let mut bench = typed(ROOTS);
    bench.fill("Value of k", "(1 + sqrt(5))/2");
    bench.fill("Highest value of k", "9");
    let typed = "k = (1 + sqrt(5))/2 from -4 to 9";
    assert!(bench.lines().starts_with(typed));
    bench.submit("Lowest value of k", "10");
    assert!(bench.shows("first end must be the lower") && bench.lines().starts_with(typed));
}

#[test]
fn a_bound_coordinate_is_not_dragged_away_from_its_slider() {
    let mut bench = typed(ROOTS);
    bench.press_at(bench.point("A"));
    bench.move_by(35.0, -50.0);
    bench.release();
    let line = bench.scene().named("A").unwrap().line();
    assert!(line.starts_with("A = (k^2, ") && !line.ends_with("1, 2)"), "{line}");
}

#[test]
fn a_click_on_a_solution_puts_the_figure_there() {
    let mut bench = typed(&format!("{ROOTS}\nsolve k: A on E"));
    bench.harness.get_by_label_contains("Set k = -sqrt(2)").click();
    bench.harness.run();
    assert_eq!(bench.k(), "-sqrt(2)");
    bench.enter("P = point on x-axis\nsolve P: |OP| = 3");
    assert_eq!(
        bench.drawn().figure.labels.iter().filter(|own| own.tex.starts_with("{P_")).count(),
        2
    );
    bench.harness.get_by_label_contains("Set P = (3, 0, 0)").click();
    bench.harness.run();
    assert_eq!(bench.value("P").floats(), [3.0, 0.0, 0.0]);
}

#[test]
fn an_undeclared_letter_is_offered_as_a_slider() {
    let mut bench = typed("A(1, 2, 3)");
    bench.command(Command::Type);
    bench.type_keys("E: kx + y = 1");
    bench.click("Make a slider for k");
    assert_eq!(bench.lines(), "A = (1, 2, 3) ; k = 1 ; E: kx + y = 1");
    bench.key(Key::Escape);
    bench.undo();
    assert_eq!(bench.lines(), "A = (1, 2, 3)");
}

#[test]
fn marks_give_away_no_answer_that_is_hidden() {
    let mut bench = typed(ROOTS);
    bench.key(Key::R);
    bench.press_at(bench.on_track(1.43));
    assert!(bench.k().starts_with("1.4"), "{}", bench.k());
}
