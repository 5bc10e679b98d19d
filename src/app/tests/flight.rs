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
    assert!(bench.shows("Contact 1: top") && bench.shows("in step 3, at k = 11/18"));
    bench.click("Next step");
    assert!(bench.shows("After step 3"));

    bench.drag(Part::Origin, 30.0, 0.0);
    assert_ne!(end(&bench), [3.4, 1.4, 0.0]);
    bench.undo();
    assert_eq!(end(&bench), [3.4, 1.4, 0.0]);
}

#[test]
fn a_box_is_one_undo_step_that_holds_the_ball_and_is_saved_whole() {
    let mut bench =
        Bench::of("format = 2\nray = {origin = [0, 0, 0], vector = [3, 2, 1], steps = 500}");
    bench.command(Command::AddBox);
    let scene = bench.scene();
    let corners = scene.planes.iter().flat_map(|plane| plane.input.vertices());
    let reach = corners.flat_map(|corner| corner.value().to_f64()).fold(0.0, f64::max);
    assert!(scene.planes.len() == 6 && end(&bench).iter().all(|part| part.abs() <= reach));
    let saved = SceneFile::text(&scene, &View::default(), "").unwrap();
    assert!(SceneFile::parse(&saved).unwrap().scene == scene);
    bench.undo();
    assert!(bench.scene().planes.is_empty());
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
