use super::*;
use crate::{
    checks::testing::{scene, seeded, wild_scenes},
    scene::{Selection, gallery},
};

fn trial(bug: Bug, scene: &Scene) -> Trial {
    Trial::of(bug, scene, &Answers::of(scene, Selection::default()))
}

/// A ball over the floor y = 0, whose n is 2 long, and beside the wall x = 0.
fn corner(ray: &str) -> Scene {
    scene(&format!("plane = [{{equation = '2y = 0'}}, {{equation = 'x = 0'}}]\nray = {{{ray}}}"))
}

#[test]
fn each_loop_goes_where_its_fault_leads() {
    #[rustfmt::skip]
    let cases = [
        (Bug::EndOnly, "origin = [9, 5, 0], vector = [0, -4, 0], radius = 0.5, steps = 2", 2, [9.0, -3.0, 0.0]),
        // It sinks to 0.2, and each flip halves v: 0.2 + 0.5 - 0.25 + 0.125.
        (Bug::FlipOnOverlap, "origin = [9, 1.2, 0], vector = [0, -1, 0], radius = 1, restitution = 0.5, steps = 4", 1, [9.0, 0.575, 0.0]),
        (Bug::OneWallAStep, "origin = [2, 1, 0], vector = [-4, -4, 0]", 1, [-2.0, 3.0, 0.0]),
        (Bug::SkipZero, "origin = [9, 1, 0], vector = [0, 0, 0], gravity = [0, -1, 0], restitution = 0, steps = 3", 2, [9.0, -3.0, 0.0]),
        // The floor is the deeper, so the ball is left in the wall.
        (Bug::SlideOnOneWall, "origin = [1, 1, 0], vector = [-0.25, -0.5, 1], radius = 1, restitution = 0", 1, [0.75, 1.0, 1.0]),
        (Bug::NoRestSpeed, "origin = [9, 1, 0], vector = [0, -2, 0], rest_speed = 2", 1, [9.0, 1.0, 0.0]),
        (Bug::GravityLast, "origin = [9, 9, 0], vector = [0, 0, 0], gravity = [0, -1, 0], steps = 3", 1, [9.0, 6.0, 0.0]),
        (Bug::DropTheRest, "origin = [9, 1, 0], vector = [4, -4, 0]", 1, [10.0, 0.0, 0.0]),
        (Bug::ScaleAllOfV, "origin = [9, 2, 0], vector = [4, -4, 0], restitution = 0.5", 1, [12.0, 1.0, 0.0]),
        (Bug::NoRestitution, "origin = [9, 2, 0], vector = [4, -4, 0], restitution = 0.5", 1, [13.0, 2.0, 0.0]),
        (Bug::NoRadius, "origin = [9, 2, 0], vector = [0, -4, 0], radius = 1", 1, [9.0, 2.0, 0.0]),
        (Bug::UnscaledRadius, "origin = [9, 3, 0], vector = [0, -4, 0], radius = 1", 1, [9.0, 5.0, 0.0]),
    ];
    for (bug, ray, step, end) in cases {
        let stray = trial(bug, &corner(ray)).stray.unwrap_or_else(|| panic!("{bug:?} is hidden"));
        let last = positions(&stray).last().unwrap();
        assert!(
            stray.step == step && last.distance(end.into()) < 1e-9,
            "{bug:?}: {} {last}",
            stray.step
        );
    }
}

#[test]
fn a_loop_is_right_wherever_its_fault_plays_no_part() {
    let gentle = scene(
        "plane = [{equation = 'y = 0'}, {equation = '-x = -4'}]\n\
        ray = {origin = [0, 2.1, 0], vector = [0.35, -0.2, 0], gravity = [0, -0.01, 0], radius = 0.5, friction = 0.1, steps = 20}",
    );
    assert_eq!(Answers::of(&gentle, Selection::default()).ball().unwrap().path.contacts.len(), 2);
    let failing: Vec<_> = Bug::all().filter(|bug| trial(*bug, &gentle).failure.is_some()).collect();
    assert_eq!(
        failing,
        [
            Bug::FlipOnOverlap,
            Bug::NoRadius,
            Bug::GravityLast,
            Bug::DropTheRest,
            Bug::PushThenReflect
        ]
    );
}

#[test]
fn each_bug_fails_on_its_example_and_each_example_opens_with_a_bug_that_fails() {
    let named =
        Bug::all().map(|bug| (bug, gallery::find(description(bug).example).unwrap().file()));
    let opened: Vec<_> = gallery::all()
        .filter_map(|example| Some((example.file().view.bug?, example.file())))
        .collect();
    assert_eq!(opened.len(), 18);
    for (bug, file) in named.chain(opened) {
        assert!(trial(bug, &file.scene).failure.is_some(), "{bug:?} on {}", file.scene.title);
    }
}

#[test]
fn in_a_crease_the_ball_jitters_from_side_to_side() {
    let stray =
        trial(Bug::SlideOnOneWall, &gallery::find("crease").unwrap().file().scene).stray.unwrap();
    let sideways: Vec<_> = positions(&stray).map(|at| at.x).collect();
    let mut late = sideways[sideways.len() - 8..].windows(2);
    assert!(late.all(|pair| pair[0] * pair[1] < -1e-3), "{sideways:?}");
}

proptest::proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn any_scene_gives_a_path_that_can_be_drawn(scene in wild_scenes()) {
        let answers = Answers::of(&scene, Selection::default());
        for stray in Bug::all().filter_map(|bug| Trial::of(bug, &scene, &answers).stray) {
            assert!(stray.step > 0 && stray.timeline.iter().all(|(time, at)| time.is_finite() && at.is_finite()));
        }
    }
}

#[test]
fn each_right_line_mends_the_step_that_its_faulty_one_spoils() {
    let named =
        Bug::all().map(|bug| (bug, gallery::find(description(bug).example).unwrap().file()));
    let opened =
        gallery::all().filter_map(|example| Some((example.file().view.bug?, example.file())));
    let mut mended = Vec::new();
    for (bug, file) in named.chain(opened) {
        let Some(truth) = Trajectory::exact(&file.scene) else { continue };
        let Some(wrong) = Trial::stray(bug, &file.scene, &truth) else { continue };
        let right = Stray { timeline: trail(bug, true, &file.scene).unwrap(), ..wrong.clone() };
        let [wrong_gap, right_gap] = [&wrong, &right].map(|own| {
            own.after(wrong.step).map_or(f64::INFINITY, |at| {
                at.distance(position(&truth.path.positions[wrong.step]))
            })
        });
        let slack = if bug == Bug::PlainF32 { 1e-5 } else { 1e-9 };
        assert!(
            right_gap < slack && wrong_gap > 100.0 * slack,
            "{bug:?} on {}: {wrong_gap} and {right_gap}",
            file.scene.title
        );
        mended.push(bug);
    }
    // That one has no loop: its right line is how every polygon gets its normal.
    assert!(Bug::all().all(|bug| mended.contains(&bug) || bug == Bug::FirstCorner));
}
