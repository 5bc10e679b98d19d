use super::*;
use crate::math::Relation;

pub fn typed(lines: &str) -> Bench {
    let mut bench = Bench::of("format = 2");
    lines.lines().for_each(|line| bench.enter(line));
    bench
}

/// The same with y up, so that the front view shows x and y.
pub fn typed_y_up(lines: &str) -> Bench {
    let mut bench = Bench::of("format = 2\nview.up = 'y'");
    lines.lines().for_each(|line| bench.enter(line));
    bench
}

fn relation(bench: &Bench) -> Relation {
    bench.get::<Answers>().paired().unwrap().pair.relation
}

const SKEW: &str = "g: r = (-2, 0, 0) + t(1, 0, 0)\nh: r = (0, 2, 1) + s(0, 0, 1)";

#[test]
fn two_typed_objects_are_worked_and_drawn_and_a_third_can_be_chosen() {
    let mut bench = typed(SKEW);
    assert!(bench.shows("g and h are skew") && bench.shows("Distance: 2") && bench.draws("D=2"));
    bench.enter("E: x + z = 4");
    assert!(
        bench.shows("Point of intersection S: (0, 2, 4)") && bench.shows("Angle to the plane: 45°")
    );
    assert!(bench.draws(r"\varphi=45") && !bench.draws("P") && !bench.draws("{}{}"));
    bench.click("Line g");
    assert!(bench.shows("Point of intersection S: (4, 0, 0)"));
    bench.hold(Modifiers::SHIFT);
    bench.click_at(bench.on_page([0.0, 2.0, -0.5]));
    bench.harness.run();
    assert!(bench.shows("g and h are skew"));
}

#[test]
fn buttons_reach_each_case_of_two_lines_exactly() {
    let mut bench = typed(SKEW);
    bench.click("Edge cases");
    for (button, expected) in [
        ("Make h meet g", Relation::Crossing),
        ("Make h ∥ g", Relation::Parallel),
        ("Put h on g", Relation::Same),
    ] {
        bench.click(button);
        assert_eq!(relation(&bench), expected);
        bench.undo();
        assert_eq!(relation(&bench), Relation::Skew);
    }
}

#[test]
fn a_dragged_line_snaps_to_meet_the_other() {
    let mut bench = typed_y_up(SKEW);
    bench.command(Command::Look(crate::figure::Viewpoint::Front));
    bench.click("Line h");
    // Seen end-on, its arrow's tip is in front of its point, so it is turned aside first.
    bench.enter("h: r = (0, 2, 1) + s(1, 0, 1)");
    bench.command(Command::Look(crate::figure::Viewpoint::Front));
    bench.press_at(bench.on_page([0.0, 2.0, 1.0]));
    bench.move_to(bench.on_page([0.0, 0.0, 1.0]) + Vec2::new(0.0, 3.0));
    bench.release();
    assert_eq!(relation(&bench), Relation::Crossing);
}

#[test]
fn a_wrong_image_is_diagnosed_and_drawn() {
    let mut bench = typed("E: x + 2y + 2z = 3\nA(2, 3, 2)");
    bench.click("Check my answer");
    bench.click("Check the mirror image");
    bench.fill("Your answer", "(1, 1, 0)");
    assert!(bench.shows("That is the foot") && bench.draws(r"\text{yours}"));
    bench.fill("Your answer", "(0, -1, -2)");
    assert!(bench.shows("Right.") && !bench.draws(r"\text{yours}"));
}

#[test]
fn a_plane_holds_still_while_a_point_is_dragged_and_after() {
    let mut bench = Bench::of(FLOOR);
    let corners = |bench: &Bench| bench.drawn().figure.patches[0].1.corners();
    let before = corners(&bench);
    bench.drag(Part::Point, 25.0, -30.0);
    bench.harness.run();
    assert!(bench.q() != "(-1, 4, 1/3)" && corners(&bench) == before);
}

#[test]
fn coordinates_are_written_on_request() {
    let mut bench = typed("E: x + y = 0\nA(1, 0, 2)");
    assert!(!bench.draws(r"R\,"));
    bench.key(Key::C);
    assert!(bench.drawn().figure.labels.iter().any(|label| label.tex.contains("(0.5, -0.5, 2)")));
}

#[test]
fn a_new_scene_keeps_the_answers_hidden() {
    let mut bench = Bench::of(FLOOR);
    bench.command(Command::ToggleAnswers);
    bench.command(Command::New);
    bench.enter("E: x = 1\nA(3, 0, 0)");
    assert!(bench.shows("The answers are hidden."));
}

#[test]
fn a_vertex_that_its_point_has_left_is_not_named_as_that_points_image() {
    let mut bench = Bench::of("format = 2");
    bench.enter("A(1, 0, 0)\nplane through (1, 0, 0) (0, 2, 0) (0, 0, 3)");
    bench.enter("A(2, 0, 0)");
    assert!(bench.subject().letters.vertex(0).as_str() == "A₁" && bench.shows("Mirror image A′"));
}

#[test]
fn a_polygon_in_decimals_has_its_simplest_equation_in_decimals() {
    let mut bench =
        Bench::of("[plane]\nvertices = [[0, -3.0512, 0], [0, -3.0512, 4], [6, -3.0512, 0]]");
    bench.click("Its normal and constant");
    assert!(bench.shows("24y = −73.2288, or y = −3.0512"));
}
