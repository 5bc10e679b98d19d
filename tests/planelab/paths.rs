//! A ball and walls, from files and flags.

use serde_json::json;

use super::*;

const DROP: [&str; 6] = ["--plane", "floor: y = 0", "--origin", "0,3,0", "--vector", "1,0,0"];

#[test]
fn flags_make_the_ray_a_ball_in_any_number_type() {
    // It falls by 1, then by 2 until k = 1/2, and leaves with half its speed.
    let ball =
        ["--radius", "1", "--gravity", "0,-1,0", "--step-count", "2", "--restitution", "1/2"];
    for float in [&[][..], &["--float", "f32"]] {
        let answer = solve(&[&DROP[..], &ball, float].concat());
        let path = &answer["path"];
        assert_eq!(path["positions"], json!([[0.0, 3.0, 0.0], [1.0, 2.0, 0.0], [2.0, 1.5, 0.0]]));
        assert_eq!(answer["ray"]["end_point"], path["positions"][1]);
        assert_eq!(
            (&path["contacts"][0]["planes"], path["exact"].is_null()),
            (&json!(["floor"]), !float.is_empty())
        );
    }
    let report = run(&[&["solve"], &DROP[..], &ball].concat()).out;
    assert!(
        report.contains("In 2 steps the ball has 1 contact.") && report.contains("(2, 1.5, 0)")
    );
}

#[test]
fn a_walls_own_surface_comes_before_the_rays_and_a_hidden_wall_still_stands() {
    let scene = "[[plane]]\nequation = 'y = 9'\n[[plane]]\nequation = 'y = 0'\nhidden = true\nfriction = 1\n\
        [ray]\norigin = [0, 1, 0]\nvector = [2, -2, 0]\nrestitution = 0.5";
    assert_eq!(solve_with(scene, &["-"])["ray"]["end_point"], json!([1.0, 0.5, 0.0]));
}

#[test]
fn notes_say_what_is_unusual_about_a_path() {
    let slot = ["--plane", "x=0", "--plane", "x=1", "--plane", "y=0", "--origin", "0.5,0.5,0"];
    for (more, code, is_exact) in [
        (&["--vector", "-1,-1,0"][..], "hit_together", true),
        (&["--vector", "999,0,0"], "too_many_contacts", true),
        (&["--plane", "x+z=3", "--radius", "0.1", "--vector", "0,0,5"], "path_rounded", false),
    ] {
        let answer = solve(&[&slot[..], more].concat());
        assert!(
            has_note(&answer, code) && answer["path"]["exact"].is_object() == is_exact,
            "{code}"
        );
    }
}

#[test]
fn reach_is_measured_to_a_bounded_planes_polygon() {
    let within = |bounded| {
        let plane =
            format!("plane = {{vertices = [[0,0,0], [4,0,0], [0,4,0]], bounded = {bounded}}}");
        let scene = plane + "\nquery = {point = [1, -2, 0], reach = 1}";
        solve_with(&scene, &["-"])["query"]["within_reach"].clone()
    };
    assert_eq!((within(false), within(true)), (json!(true), json!(false)));
}

#[test]
fn bad_settings_are_refused_by_name() {
    for (plane, ray, cause) in [
        ("bounded = true", "", "needs a plane that is given by its vertices"),
        ("restitution = 2", "", "restitution must be from 0 to 1"),
        ("", "radius = -1", "radius cannot be negative"),
        ("", "rest_speed = -1", "rest_speed cannot be negative"),
        ("", "steps = 0", "from 1 to 1000"),
        ("", "steps = 2.5", "whole number"),
        ("", "steps = 1e30", "from 1 to 1000"),
    ] {
        let scene = format!(
            "[plane]\nequation = 'y = 0'\n{plane}\n[ray]\norigin = [0, 1, 0]\nvector = [0, 0, 1]\n{ray}"
        );
        let run = run_with(&scene, &["solve", "-"]);
        assert!(run.status == 1 && run.err.contains(cause), "{plane}{ray}: {}", run.err);
    }
}
