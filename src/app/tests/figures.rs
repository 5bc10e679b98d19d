//! Figures whose lines follow one another.

use proptest::prelude::*;

use super::{
    pairs::{typed, typed_y_up},
    *,
};
use crate::{
    checks::testing::{entered, figure, figure_givens, seeded, values},
    figure::Viewpoint,
    scene::{Object, Style, floats::position},
    value::Value,
};

const PYRAMID: &str =
    "A(2, 0, 1)\nB(4, 2, 0)\nC(0, 3, 2)\nS(3, 3, 7)\nE = plane ABC\nF = foot(S, E)";

impl Bench {
    pub(super) fn value(&self, name: &str) -> Value {
        self.scene().named(name).unwrap().value().clone()
    }

    pub(super) fn point(&self, name: &str) -> Pos2 {
        self.on_page(position(self.value(name).point().unwrap()))
    }

    pub(super) fn lines(&self) -> String {
        self.scene().objects.iter().map(Object::line).collect::<Vec<_>>().join(" ; ")
    }

    /// Whether every value is the one that typing the list again would give.
    fn is_as_typed_afresh(&self) -> bool {
        values(&self.scene()) == values(&entered(&self.lines()))
    }
}

#[test]
fn the_newest_line_is_worked_and_a_mended_point_is_followed() {
    let mut bench = typed(&PYRAMID.replace("S(3, 3, 7)", "S(3, 3, 2)"));
    assert!(bench.shows("F = foot(S, E): (12/5,") && bench.shows("The perpendicular is the line"));
    bench.click("Point S");
    bench.fill("S z", "7");
    assert!(bench.shows("F = foot(S, E): (2/5,") && bench.shows("The perpendicular is the line"));
    bench.click("E = plane ABC: x + 2z = 4");
    assert!(bench.shows("n_y") && !bench.shows("The perpendicular is the line"));
}

#[test]
fn a_follower_moves_in_the_frame_of_the_drag_and_cannot_be_dragged_itself() {
    let mut bench = typed(PYRAMID);
    let before = bench.scene();
    bench.press_at(bench.point("B"));
    bench.move_by(30.0, -45.0);
    let drawn = bench.drawn().figure.followers[0].1;
    assert!(
        bench.scene() != before
            && bench.is_as_typed_afresh()
            && !bench.scene().objects[5].shape.notation.is_rounded
    );
    assert_eq!(drawn, position(bench.value("F").point().unwrap()));
    bench.release();
    bench.undo();
    assert_eq!(values(&bench.scene()), values(&before));
    bench.enter("M = midpoint(A, S)\n|AB|");
    let before = bench.scene();
    bench.move_to(bench.point("M"));
    bench.harness.run();
    assert!(bench.shows("M follows A and S"));
    bench.click_at(bench.point("M"));
    bench.harness.run();
    assert!(
        bench.scene() == before && bench.get::<Answers>().shown().unwrap().name.as_str() == "M"
    );
}

#[test]
fn make_enters_the_line_that_it_stands_for() {
    let mut bench = typed("A(1, 0, 0)\nB(0, 2, 0)\nC(0, 0, 3)");
    bench.click("Make");
    bench.click("Plane through A, B and C");
    assert!(bench.shows("= plane(A, B, C): 6x + 3y + 2z = 6") && bench.shows("n_y"));
    bench.enter("C(0, 0, 1)");
    assert!(bench.shows("= plane(A, B, C): 2x + y + 2z = 2") && !bench.shows("6x + 3y"));
    bench.undo();
    bench.undo();
    assert!(bench.scene().planes().next().is_none() && !bench.shows("n_y"));
}

#[test]
fn the_entry_line_completes_and_previews() {
    let mut bench = typed(PYRAMID);
    bench.command(Command::Type);
    bench.type_keys("M = mid");
    bench.key(Key::Tab);
    bench.type_keys("A,");
    assert!(bench.text_in("Entry line") == "M = midpoint(A," && bench.shows("midpoint takes"));
    bench.type_keys("B)");
    assert!(bench.shows("(3,\u{a0}1,\u{a0}1/2)") && bench.scene().named("M").is_none());
}

#[test]
fn renaming_removing_and_freeing_are_each_one_undo_step() {
    let mut bench = typed(PYRAMID);
    let before = bench.lines();
    bench.act_on("S", "Rename");
    bench.submit("New name", "T");
    assert!(bench.lines().ends_with("F = foot(T, E)"));
    bench.undo();
    bench.act_on("C", "Remove, with E and F");
    assert!(bench.scene().objects.len() == 3 && bench.shows("so is what followed it: E and F"));
    bench.undo();
    bench.act_on("E", "Set free");
    assert!(bench.lines().contains("E: x + 2z = 4 ; F = foot(S, E)"));
    bench.undo();
    assert_eq!(bench.lines(), before);
}

#[test]
fn a_line_with_no_name_is_redefined_in_its_place() {
    let mut bench = typed(&format!("{PYRAMID}\n|SF|\n|AB|"));
    bench.act_on("|SF|", "Redefine");
    assert_eq!(bench.text_in("Entry line"), "|SF|");
    bench.type_keys("/2");
    bench.key(Key::Enter);
    bench.harness.run();
    assert!(bench.lines().ends_with("F = foot(S, E) ; |SF|/2 ; |AB|"), "{}", bench.lines());
}

#[test]
fn a_hidden_answer_is_nowhere_and_can_be_checked() {
    let mut bench = typed(&format!("{PYRAMID}\nh = distance(S, E)"));
    assert!(bench.shows("5.8138") && bench.draws("h="));
    bench.act_on("h", "Hide its answer");
    assert!(!bench.shows("5.81") && !bench.shows("√5") && !bench.draws("h="));
    bench.fill("Your answer", "13/5");
    assert!(bench.shows("Take the square root") && !bench.shows("off by") && !bench.draws("h="));
    bench.fill("Your answer", "13/sqrt5");
    assert!(bench.shows("Right."));
    bench.enter("|AB|");
    assert!(!bench.shows("Right."));
}

#[test]
fn the_point_that_is_asked_for_is_drawn_once_an_answer_is_handed_in() {
    let mut bench = typed("E: x + y + z = 3\nP(3, 4, 5)\nF = foot(P, E)");
    bench.command(Command::ToggleAnswers);
    assert!(bench.draws("P") && !bench.draws("F"));
    bench.fill("Your answer", "(0, 1, 2)");
    assert!(bench.shows("Right.") && bench.draws("F"));
}

#[test]
fn what_is_hidden_stays_so_when_its_line_is_redefined_or_read() {
    let mut bench = typed(&format!("{PYRAMID}\n|AB|"));
    bench.act_on("|AB|", "Hide its answer");
    assert!(!bench.shows("Close this line"));
    bench.act_on("|AB|", "Redefine");
    bench.type_keys("*41");
    assert!(!bench.shows("123"));
    bench.key(Key::Enter);
    bench.harness.run();
    assert!(bench.shows("|AB|*41: ?"));
    bench.click("Hide F");
    bench.click("F = foot(S, E): (2/5, 3, 9/5) = (0.4, 3, 1.8)");
    assert!(bench.shows("The perpendicular is the line") && bench.shows("Close this line"));
    assert!(bench.scene().named("F").unwrap().hidden);
}

#[test]
fn an_edge_case_is_offered_only_where_moving_a_given_reaches_it() {
    let mut bench = typed("A(1, 0, 0)\nB(3, 4, 4)\nS(0, 0, 9)\nE = bisector(A, B)\nfoot(S, E)");
    bench.click("Edge cases");
    assert!(bench.shows("Put S on") && !bench.shows("Flip n"));
    bench.enter("h = distance(A, E)");
    assert!(!bench.shows("Put A on") && bench.shows("units from"));
    bench.act_on("h", "Hide its answer");
    assert!(!bench.shows("units from"));
}

#[test]
fn a_drag_snaps_to_collinear_and_what_needs_the_plane_comes_back() {
    let mut bench =
        typed_y_up("A(-2, 0, 0)\nB(1, 1, 0)\nC(3, 4, 0)\nE = plane ABC\nd = distance(O, E)");
    bench.command(Command::Look(Viewpoint::Front));
    bench.press_at(bench.point("C"));
    bench.move_to(bench.on_page([3.0, 5.0 / 3.0, 0.0]) + Vec2::new(1.0, 3.0));
    assert!(bench.shows("collinear, so no single plane") && bench.shows("It needs E"));
    bench.move_by(0.0, -60.0);
    bench.release();
    assert!(bench.shows("d = distance(O, E): 0") && !bench.shows("It needs E"));
}

#[test]
fn a_drag_snaps_to_where_a_built_line_turns_parallel() {
    let mut bench = typed_y_up(
        "g: r = (0, 0, 0) + t(3, 1, 0)\nA(-2, 2, 0)\nB(2, 5, 0)\nM = midpoint(A, B)\nh = line(A, M)\nhow = relation(g, h)",
    );
    bench.command(Command::Look(Viewpoint::Front));
    bench.press_at(bench.point("B"));
    bench.move_to(bench.on_page([2.0, 2.0 + 4.0 / 3.0, 0.0]) + Vec2::new(0.0, 3.0));
    bench.release();
    assert!(matches!(bench.value("how"), Value::Word("parallel")));
}

#[test]
fn a_point_slides_on_its_host_and_stops_at_a_segments_end() {
    let mut bench = typed("A(-2, 0, 0)\nB(2, 2, 0)\ns = segment(A, B)\nP = point on s");
    bench.command(Command::Look(Viewpoint::Front));
    bench.press_at(bench.point("P"));
    bench.move_to(bench.on_page([1.0, 1.5, 0.0]) + Vec2::new(0.0, 8.0));
    let [x, y, z] = bench.value("P").point().unwrap().to_f64();
    assert!((x - 1.0).abs() < 0.2 && (y - (x + 2.0) / 2.0).abs() < 1e-12 && z == 0.0);
    bench.move_to(bench.on_page([3.0, 2.5, 0.0]));
    bench.release();
    assert_eq!(bench.value("P").point(), bench.value("B").point());
}

#[test]
fn a_class_sees_the_lines_one_at_a_time() {
    let mut bench = typed(PYRAMID);
    bench.command(Command::TogglePresenting);
    assert!(bench.draws("S") && !bench.draws("E") && !bench.draws("F"));
    bench.command(Command::NextStep);
    assert!(bench.draws("E") && !bench.draws("F") && bench.shows("AB =") && !bench.shows("n_y"));
    (0..4).for_each(|_| bench.command(Command::NextLine));
    assert!(bench.shows("n_y"));
    bench.command(Command::NextStep);
    assert!(bench.draws("F") && bench.shows(":  ?"));
    (0..3).for_each(|_| bench.command(Command::NextLine));
    assert!(bench.shows("(2/5,"));
}

#[test]
fn the_style_and_not_a_points_name_picks_the_method() {
    let mut bench = typed("P(0, 1, 0), n = (0, 2, 0)\nQ(1, -2, 0)");
    assert!(bench.shows("Distance: 3"));
    bench.command(Command::UseStyle(Style::Games));
    bench.act_on("Q", "Rename");
    bench.submit("New name", "A");
    assert!(bench.shows("Signed distance: -3") && !bench.shows("Distance: 3"));
}

proptest! {
    #![proptest_config(seeded(4))]

    #[test]
    fn editing_a_parent_gives_what_typing_the_figure_afresh_gives(before in figure_givens(), after in figure_givens(), by in [-60.0..60.0_f32, -60.0..60.0]) {
        let mut bench = typed("");
        bench.enter(&figure(&before).replace(" ; ", "\n"));
        let mut givens = before;
        for (place, line) in after.into_iter().enumerate() {
            match line.split_once('(').filter(|(name, _)| name.len() == 1) {
                Some((name, numbers)) => {
                    bench.click(&format!("Point {name}"));
                    bench.fill(&format!("{name} x"), &format!("({numbers}"));
                }
                None => bench.enter(&line),
            }
            givens[place] = line;
            prop_assert_eq!(values(&bench.scene()), values(&entered(&figure(&givens))));
        }
        bench.press_at(bench.point("S"));
        bench.move_by(by[0], by[1]);
        prop_assert!(bench.is_as_typed_afresh());
    }
}

#[test]
fn the_camera_stays_still_while_a_figure_is_built_and_mended() {
    let mut bench = typed("A(2, 0, 1)\nS(3, 3, 7)\nB(4, 2, 0)\nC(0, 3, 2)");
    let before = bench.camera();
    for line in ["M = midpoint(A, B)", "g = line(M, S)", "|AB|", "C(0, 3, 1)"] {
        bench.enter(line);
        assert_eq!(bench.camera(), before, "{line}");
    }
    // Once it has been turned by hand, not even a plane that is edge-on turns it.
    bench.command(Command::Look(Viewpoint::Front));
    let direction = bench.camera().basis();
    bench.enter("E: x = 2");
    assert_eq!(bench.camera().basis(), direction);
}
