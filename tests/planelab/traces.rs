//! `check --trace`, and the sweep cases.

use serde_json::json;

use super::*;

const SCENE: [&str; 9] =
    ["check", "--plane", "floor: y = 0", "--radius", "1", "--trace", "-", "--dt", "1/2"];

/// It falls by 1 a frame, sinks 0.9 deep, and is flipped on both of the frames that it overlaps.
const LOG: &str = "starting
frame 10 pos=(0.00, 2.10, 0.00) vel=(0.00, -2.00, 0.00)
frame 11 pos=(0.00, 1.10, 0.00) vel=(0.00, -2.00, 0.00)
frame 12 pos=(0.00, 0.10, 0.00) vel=(0.00, 1.00, 0.00)
frame 13 pos=(0.00, 0.60, 0.00) vel=(0.00, -0.50, 0.00)
";

#[test]
fn the_first_wrong_frame_is_named_as_the_log_numbers_it() {
    let run = run_with(LOG, &[&SCENE[..], &["--json"]].concat());
    let trace = &serde_json::from_str::<Value>(&run.out).unwrap()["trace"];
    let wrong = &trace["first_wrong"];
    assert_eq!(
        (run.status, &trace["frames"], &trace["unread"]["count"]),
        (3, &json!(4), &json!(1))
    );
    assert_eq!(
        [&wrong["frame"], &wrong["cause"], &wrong["wall"]],
        [&json!(13), &json!("turned_into_wall"), &json!("floor")]
    );
    let report = run_with(LOG, &SCENE).out;
    assert!(
        ["Frame 13 is the first", "wrong: if depth > 0 {", "line 1: starting"]
            .iter()
            .all(|part| report.contains(part)),
        "{report}"
    );
}

#[test]
fn a_sound_log_exits_0_and_an_unreadable_one_exits_1() {
    let sound = run_with(&LOG.replace("-0.50", "1.00"), &SCENE);
    assert!(sound.status == 0 && sound.out.starts_with("No frame is wrong"), "{}", sound.out);
    let empty = run_with("hello", &SCENE);
    assert!(empty.status == 1 && empty.err.contains("it has no frames"), "{}", empty.err);
    assert_eq!(run(&["check", "--example", "game-log"]).status, 3);
    assert_eq!(run(&["check", "--example", "room"]).status, 2);
}

/// k of each sweep case, from the least distance to the triangle along the step, found by bisection.
fn answers(is_face_only: bool, error: f64) -> String {
    let vector =
        |value: &Value| planelab::math::Vector([0, 1, 2].map(|axis| value[axis].as_f64().unwrap()));
    let answer = |line: &str| {
        let case: Value = serde_json::from_str(line).unwrap();
        let triangle =
            planelab::math::Polygon::new([0, 1, 2].map(|at| vector(&case["triangle"][at])))
                .unwrap();
        let at = |k: f64| vector(&case["ray"]["origin"]) + vector(&case["ray"]["vector"]) * k;
        let gap = |k: f64| {
            (at(k) - triangle.closest_point(at(k))).length_squared().sqrt()
                - case["ray"]["radius"].as_f64().unwrap()
        };
        let inside = (1..=256).map(|part| f64::from(part) / 256.0).find(|k| gap(*k) < -1e-9);
        let k = inside.map(|k| {
            (0..50).fold([0.0, k], |[low, high]: [f64; 2], _| match gap(low.midpoint(high)) < 0.0 {
                true => [low, low.midpoint(high)],
                false => [low.midpoint(high), high],
            })[0]
        });
        let k = k.filter(|k| !is_face_only || triangle.contains(at(*k)));
        format!(
            "{}\n",
            json!({"id": case["id"], "k": k.map(|k| k + error), "point": k.map(|k| at(k).0)})
        )
    };
    run(&["cases", "--topic", "sweep", "--count", "88"]).out.lines().map(answer).collect()
}

#[test]
fn sweep_cases_pass_a_right_program_and_name_a_wrong_ones_mistake() {
    let folder = tempfile::tempdir().unwrap();
    let saved = folder.path().join("failing.toml");
    let check = |answers: String, more: &[&str]| {
        run_with(
            &answers,
            &[&["check", "--cases", "-", "--save", saved.to_str().unwrap()], more].concat(),
        )
    };
    assert_eq!(
        check(answers(false, 0.0), &["--tolerance", "1e-9"]).out,
        "All 88 cases are right.\n"
    );
    assert_eq!(
        [&[][..], &["--tolerance", "1e-7"]].map(|more| check(answers(false, 1e-5), more).status),
        [0, 3]
    );
    let report = check(answers(true, 0.0), &[]).out;
    assert!(
        report.starts_with("24 of 88 cases are wrong")
            && report.contains("Sweeping only the face: 48 answers"),
        "{report}"
    );
}
