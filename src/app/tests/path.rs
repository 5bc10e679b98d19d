//! A ball among walls.

use super::*;

fn end(bench: &Bench) -> [f64; 3] {
    bench.get::<Answers>().ball().unwrap().path.position().to_f64()
}

#[test]
fn the_path_follows_a_drag_and_is_walked_contact_by_contact() {
    let mut bench = Bench::example("pong-corner");
    assert!(bench.shows("In 5 steps the ball has 2 contacts.") && bench.shows("Contact 2: side"));
    bench.click("Previous contact");
    bench.click("Previous contact");
    assert!(bench.shows("Contact 1: top") && bench.shows("in step 3, at k ≈ 0.6111111"));
    bench.click("Next step");
    assert!(bench.shows("After step 3"));

    bench.drag(Part::Origin, 30.0, 0.0);
    assert_ne!(end(&bench), [3.2, 1.4, 0.0]);
    bench.undo();
    assert_eq!(end(&bench), [3.2, 1.4, 0.0]);
}

#[test]
fn a_box_asks_for_its_size_holds_the_ball_and_moves_whole() {
    let mut bench = Bench::of("format = 2\nray = {origin = [1, 1, 1], vector = [5, 0, 0]}");
    bench.command(Command::AddBox);
    bench.submit("Size", "4, 0, 2");
    bench.submit("Lowest corner", "0, 0, 0");
    assert!(bench.shows("Each side must be longer than 0."));
    bench.submit("Size", "4, 3, 2");
    let room =
        |bench: &Bench| bench.scene().named("room").map(|own| own.value().corners().to_vec());
    let before = room(&bench).unwrap();
    assert_eq!(end(&bench), [2.0, 1.0, 1.0]);
    bench.drag(Part::Body, 12.0, 0.0);
    let ways: Vec<_> =
        room(&bench).unwrap().iter().zip(&before).map(|(now, then)| now - then).collect();
    assert!(!ways[0].is_zero() && ways.iter().all(|way| *way == ways[0]));
    bench.undo();
    bench.undo();
    assert!(room(&bench).is_none());
}

#[test]
fn the_ball_is_picked_up_where_it_is_and_starts_from_where_it_is_put_down() {
    let mut bench = Bench::example("breakout-brick");
    let (from, to) = (bench.on_page([66.0, 140.0, 0.0]), bench.on_page([96.0, 100.0, 0.0]));
    bench.press_at(from);
    bench.move_to(to);
    bench.release();
    let origin = bench.scene().ray().unwrap().input.origin.value().to_f64();
    // Its centre was at (66, 134.5).
    assert!(
        glam::DVec3::from(origin).distance([96.0, 94.5, 0.0].into()) < 1.0
            && bench.shows("At the start"),
        "{origin:?}"
    );
}

#[test]
fn numbers_per_second_are_offered_a_dt() {
    let mut bench = Bench::of(
        "plane.equation = 'y = -9'\nray = {origin = [0, 0, 0], vector = [6, 0, 0], gravity = [0, -36, 0]}",
    );
    bench.click("Use dt = 1/60");
    assert_eq!(end(&bench), [0.1, -0.01, 0.0]);
}

#[test]
fn a_walls_settings_are_edits() {
    let mut bench = Bench::of(
        "plane.equation = 'y = 0'\nray = {origin = [0, -1, 0], vector = [0, 1, 0], steps = 3}",
    );
    assert_eq!(end(&bench), [0.0, -2.0, 0.0]);
    bench.click("The plane as a wall");
    bench.click("Solid from the front only");
    assert_eq!(end(&bench), [0.0, 2.0, 0.0]);
    bench.undo();
    assert_eq!(end(&bench), [0.0, -2.0, 0.0]);
}

#[test]
fn a_contact_shows_its_working_and_is_seen_edge_on() {
    let mut bench = Bench::example("brick-edge");
    bench.click("View edge-on");
    assert!(bench.shows("n runs from the edge to the centre") && bench.shows("= (1.92, 0.56, 0)"));
    let camera = bench.camera();
    assert!(camera.orthographic && camera.basis()[2].z > 0.999 && bench.draws(r"\mathbf{v}'"));
    assert!(camera.target.distance([1.3, 0.4, 0.0].into()) < 1e-9);
}

#[test]
fn gravity_and_a_bounded_wall_are_dragged_and_a_click_selects_a_wall() {
    let mut bench = Bench::example("grenade");
    let before = end(&bench);
    bench.drag(Part::Gravity, 0.0, 25.0);
    let gravity = bench.scene().ray().unwrap().input.ball.gravity.value().to_f64();
    assert!(gravity[1] < -0.09 && end(&bench) != before, "{gravity:?}");

    bench.click_at(bench.on_page([-8.0, 0.0, 2.0]));
    bench.drag(Part::Wall, 0.0, 20.0);
    let heights: Vec<_> =
        bench.subject().plane.vertices().iter().map(|at| at.value().to_f64()[1]).collect();
    assert!(heights.iter().all(|height| *height == heights[0] && *height < 0.0), "{heights:?}");
    bench.click_at(bench.on_page([8.0, 4.5, 2.0]));
    assert_eq!(bench.subject().letters.plane(), "slope");
}

#[test]
fn an_example_opens_with_its_bug_and_the_bug_follows_the_scene() {
    let mut bench = Bench::example("first-look");
    assert!(!bench.shows("Run it with a bug"));
    bench.command(Command::OpenExample(gallery::find("tunnelling").unwrap()));
    assert!(
        bench.shows("parts from the truth in step 1")
            && bench.shows("hit = overlaps(wall, p + v, r)")
    );
    assert!(bench.draws(r"\text{bug}"));
    bench.enter("v = (1, 0, 0)");
    assert!(bench.shows("This scene hides the bug") && !bench.draws(r"\text{bug}"));
    // It has no key in format 1, and has one in format 2.
    let saved = |bench: &Bench| SceneFile::text(&bench.scene(), &bench.view(), "").unwrap();
    assert!(saved(&bench).starts_with("format = 1") && !saved(&bench).contains("bug ="));
    bench.command(Command::OpenExample(gallery::find("crease").unwrap()));
    assert_eq!(
        SceneFile::parse(&saved(&bench)).unwrap().view.bug,
        Some(crate::scene::Bug::SlideOnOneWall)
    );
}

const ROOM: &str =
    "floor: y = 0\nceiling: y = 4\nleft: x = -5\nright: x = 5\nback: z = -3\nfront: z = 3";

#[test]
fn a_typed_room_leads_to_the_path_and_answers_are_judged_against_it() {
    let mut bench = Bench::of("style = 'games'\nformat = 3");
    bench.enter(ROOM);
    bench.enter("ball pos=(0, 1, 0) vel=(9, -1, 5)");
    assert!(bench.shows("The ray meets right first") && !bench.shows("are parallel"));
    bench.click("Bounce it off every plane");
    assert!(bench.shows("In 5 steps the ball"));

    // The centre turns at x = 4.75, y = 0.25 and z = 2.75.
    bench.enter("radius = 0.25");
    bench.click("Check my answer");
    bench.click("Check the position after step 1");
    bench.fill("Your answer", "(0.5, 0.5, 0.5)");
    assert!(bench.shows("Right."));
    bench.fill("Your answer", "(0.5, 0, 5)");
    assert!(bench.shows("This bug ends there: One wall a step"));
}

#[test]
fn a_ball_that_passes_a_one_sided_wall_is_said_to() {
    let scene = |plane: &str, v: &str| {
        Bench::of(&format!(
            "plane = {{{plane}, one_sided = true}}\nray = {{origin = [0, -3, 0], vector = {v}, steps = 4}}"
        ))
    };
    let through = scene("equation = 'roof: y = 0'", "[1, 2, 0]");
    assert!(through.shows("In step 2 the ball passes through roof from behind"));
    assert!(!scene("equation = 'y = 0'", "[1, 0.5, 0]").shows("from behind"));
    let shelf = "vertices = [[-1, 0, -1], [0, 0, 1], [1, 0, -1]], bounded = true";
    assert!(scene(shelf, "[0, 2, 0]").shows("from behind"));
    assert!(!scene(shelf, "[3, 2, 0]").shows("from behind"));
}

#[test]
fn a_ball_that_clears_a_fence_on_a_whole_floor_gets_out_in_a_named_step() {
    let fence = [
        "[5, 0, -5], [5, 0, 5], [5, 2, 5], [5, 2, -5]",
        "[-5, 0, 5], [5, 0, 5], [5, 2, 5], [-5, 2, 5]",
    ]
    .into_iter()
    .flat_map(|near| {
        [near.to_owned(), near.replace("-5", "x").replace('5', "-5").replace('x', "5")]
    })
    .map(|corners| format!("[[plane]]\nvertices = [{corners}]\nbounded = true\n"))
    .collect::<String>();
    let thrown = |v: &str| {
        let ray = format!("[ray]\norigin = [0, 1, 0]\nvector = {v}\nsteps = 20");
        Bench::of(&format!("format = 2\n{fence}[[plane]]\nequation = 'y = 0'\n{ray}"))
    };
    assert!(!thrown("[1, 0, 0]").shows("gets out"));
    // Its height passes the fence's, 2, between 1.9 after step 3 and 2.2 after step 4.
    let mut bench = thrown("[1, 0.3, 0]");
    assert!(bench.shows("gets out past the walls") && bench.shows("In step 4 the ball leaves"));
    bench.click("See it in step 4");
    assert!(bench.shows("After step 4"));
}

#[test]
fn a_balls_edge_cases_are_about_its_path_and_undo_brings_the_camera_back() {
    let mut bench = Bench::example("room");
    let target = bench.camera().target;
    bench.click("Edge cases");
    bench.click("Precision lens");
    assert!(bench.shows("ends at") && !bench.shows("this hit") && !bench.shows("End v on"));
    bench.get_mut::<crate::app::edge_cases::precision::Precision>().shift = 1e6;
    bench.harness.run();
    bench.click("Keep the scene out there");
    assert!(bench.camera().target.distance(target + 1e6) < 1e-3);
    bench.undo();
    assert!(bench.camera().target.distance(target) < 0.1);
}
