//! `planelab check`. The judge's own cases stand beside it.

use super::*;

const BOOK: [&str; 5] = ["check", "--plane", "4x + 5y - 2z = 18", "--point", "(1, -2, 4)"];

fn check(answers: &[&str]) -> Run {
    let flags = answers.iter().flat_map(|answer| ["--answer", answer]);
    run(&BOOK.into_iter().chain(flags).collect::<Vec<_>>())
}

#[test]
fn the_exit_status_tells_right_from_wrong_from_unreadable() {
    for (answers, status, said) in [
        (&["distance=32/sqrt(45)"][..], 0, "distance: Right.\n"),
        (&["query.signed_distance = s ≈ -4.77", "side=back"], 0, "side: Right.\n"),
        (&["distance=32/45"], 3, "divided by n·n"),
        (&["distance=4.77", "side=front"], 3, "side: Not right."),
        (&["distance=five"], 1, "--answer distance: unknown name `five`"),
        (&["side=left"], 1, "not one of: front, back, on"),
        (&["k=1"], 1, "it has no ray"),
        (&["speed=1"], 2, "The fields are: result, angle_degrees"),
        (&["4.77"], 2, "expected FIELD=VALUE"),
        (&[], 2, "--answer"),
    ] {
        let run = check(answers);
        let text = if [0, 3].contains(&status) { run.out } else { run.err };
        assert!(run.status == status && text.contains(said), "{answers:?}: {} {text}", run.status);
    }
}

#[test]
fn every_field_of_the_json_can_be_checked() {
    for scene in [["--example", "textbook"], ["--example", "outside-polygon"], ["--problem", "4"]] {
        let answers = solve(&scene);
        let objects = ["plane", "query", "ray"].map(|part| answers[part].as_object());
        for (field, value) in objects.into_iter().flatten().flatten() {
            if field != "exact" && !value.is_null() {
                let run =
                    run(&["check", scene[0], scene[1], "--answer", &format!("{field}={value}")]);
                assert_eq!(run.status, 0, "{scene:?} {field}: {}{}", run.out, run.err);
            }
        }
    }
}

/// A ray cast as a game might have it, with whichever of three bugs are planted.
fn cast(case: &Value, [epsilon, unit_normal, behind]: [bool; 3], size: f32) -> Value {
    let vector =
        |value: &Value| glam::Vec3::from_array(serde_json::from_value(value.clone()).unwrap());
    let [p, n] = ["point", "normal"].map(|key| vector(&case["plane"][key]));
    let [origin, v] = ["origin", "vector"].map(|key| vector(&case["ray"][key]));
    let is_parallel = v.dot(n).abs() <= if epsilon { size } else { 0.0 };
    let k = (p - origin).dot(n) / v.dot(n);
    let hit = (!is_parallel && (behind || k >= 0.0)).then(|| (origin + k * v).to_array());
    let reflected = v - 2.0 * v.dot(n) / if unit_normal { 1.0 } else { n.dot(n) } * n;
    serde_json::json!({"id": case["id"], "hit_point": hit, "reflected": reflected.to_array()})
}

/// A ball that is swept once a step, or until the step is spent.
fn roll(case: &Value, most_bounces: usize) -> Value {
    if case["ray"]["gravity"][1] != 0.0 || case["ray"]["friction"] != 0.0 {
        return serde_json::json!({"id": case["id"], "skip": true});
    }
    let vector =
        |value: &Value| glam::DVec3::from_array(serde_json::from_value(value.clone()).unwrap());
    let [mut p, mut v] = ["origin", "vector"].map(|key| vector(&case["ray"][key]));
    let [r, e] = ["radius", "restitution"].map(|key| case["ray"][key].as_f64().unwrap());
    for _ in 0..case["ray"]["steps"].as_u64().unwrap() {
        let mut left = 1.0;
        for _ in 0..most_bounces {
            let hits = case["planes"].as_array().unwrap().iter().filter_map(|plane| {
                let n = vector(&plane["normal"]).normalize();
                let height = (p - vector(&plane["point"])).dot(n);
                let k = ((height - r) / -v.dot(n)).max(0.0);
                (height >= 0.0 && v.dot(n) < 0.0 && k <= left).then_some((k, n))
            });
            let Some((k, n)) = hits.min_by(|a, b| a.0.total_cmp(&b.0)) else { break };
            (p, v, left) = (p + k * v, v - (1.0 + e) * v.dot(n) * n, left - k);
        }
        p += left * v;
    }
    serde_json::json!({"id": case["id"], "position": p.to_array()})
}

fn cases(flags: &[&str]) -> Vec<Value> {
    run(&[&["cases"], flags].concat())
        .out
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

/// The run, and the scene that it saved.
fn check_cases(answers: impl Iterator<Item = Value>) -> (Run, String) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("case.toml");
    let lines: String = answers.map(|answer| format!("{answer}\n")).collect();
    let run = run_with(&lines, &["check", "--cases", "-", "--save", path.to_str().unwrap()]);
    (run, std::fs::read_to_string(path).unwrap_or_default())
}

#[test]
fn three_planted_bugs_are_each_named_and_a_right_function_passes() {
    let cases = cases(&["--seed", "5"]);
    let check = |bugs| check_cases(cases.iter().map(|case| cast(case, bugs, 1e-4)));
    let (right, saved) = check([false; 3]);
    assert_eq!(
        (right.status, right.out.as_str(), saved.as_str()),
        (0, "All 200 cases are right.\n", "")
    );

    let names = ["Too large an epsilon", "Reflecting with a non-unit n", "Taking k < 0 for a hit"];
    for bugs in [[true, false, false], [false, true, false], [false, false, true], [true; 3]] {
        let (run, _) = check(bugs);
        assert_eq!(
            (run.status, names.map(|name| run.out.contains(name))),
            (3, bugs),
            "{}",
            run.out
        );
        assert_eq!(
            run.out.matches("  wrong: ").count(),
            bugs.iter().filter(|bug| **bug).count(),
            "{}",
            run.out
        );
        assert!(!run.out.contains("No known mistake"), "{}", run.out);
    }
    let saved = solve_with(&check([true, false, false]).1, &["-"]);
    assert!(saved["ray"]["status"] == "hit" && has_note(&saved, "nearly_parallel"));
}

#[test]
fn a_ball_that_leaves_at_a_corner_is_saved_with_its_bug() {
    let cases = cases(&["--topic", "ball"]);
    assert_eq!(check_cases(cases.iter().map(|case| roll(case, 9))).0.status, 0);
    let (run, saved) = check_cases(cases.iter().map(|case| roll(case, 1)));
    assert!(run.status == 3 && run.out.contains("\nOne wall a step: "), "{}", run.out);
    assert!(saved.contains("bug = \"one-wall-a-step\""), "{saved}");
}

#[test]
fn a_line_that_is_no_answer_is_refused_by_number_and_nan_is_a_wrong_answer() {
    for (input, cause) in [
        ("", "there are no answers"),
        ("\nhello", "line 2: `hello` is not a JSON object"),
        ("{\"k\": 1}", "line 1: it needs the `id`"),
        ("{\"id\": \"ray-1-1\", \"hit\": null}", "line 1: it has no answer"),
        (
            "{\"id\": \"ray-1-1\", \"reflected\": [1, 2]}",
            "reflected must be a list of three numbers",
        ),
    ] {
        let run = run_with(input, &["check", "--cases", "-"]);
        assert!(run.status == 1 && run.err.contains(cause), "{}", run.err);
    }
    let folder = tempfile::tempdir().unwrap();
    let save = folder.path().join("case.toml");
    let run = run_with(
        "{\"id\": \"ray-1-2\", \"hit_point\": [NaN, -inf, 0]}",
        &["check", "--cases", "-", "--save", save.to_str().unwrap()],
    );
    assert!(run.status == 3 && run.out.contains("No test for a parallel ray"), "{}", run.out);
}

#[test]
fn a_paths_end_is_judged_and_its_bug_is_named() {
    let flags = [
        "check",
        "--normal",
        "0,2,0",
        "--through",
        "0,0,0",
        "--origin",
        "0,2,0",
        "--vector",
        "0,-4,0",
        "--radius",
        "1",
    ];
    let check = |answer| run(&[&flags[..], &["--answer", answer]].concat());
    assert_eq!([check("position=(0, 4, 0)").status, check("velocity=(0, 4, 0)").status], [0, 0]);
    let wrong = check("end_point=(0, 2, 0)");
    assert!(wrong.status == 3 && wrong.out.contains("Sweeping only the centre"), "{}", wrong.out);
}

#[test]
fn an_epsilon_of_any_size_is_named_and_no_cause_that_right_answers_rule_out() {
    for size in [1e-3, 1e-5] {
        let (run, _) =
            check_cases(cases(&[]).iter().map(|case| cast(case, [true, false, false], size)));
        assert!(
            run.out.contains("Too large an epsilon") && run.out.matches("  wrong: ").count() == 1,
            "{}",
            run.out
        );
    }
}

#[test]
fn a_program_that_stops_early_does_not_pass() {
    let (run, _) = check_cases(cases(&[]).iter().take(3).map(|case| cast(case, [false; 3], 0.0)));
    assert!(
        run.status == 3 && run.out.contains("197 more have no answer, and the first is ray-1-4"),
        "{}",
        run.out
    );
}

#[test]
fn an_angle_may_be_in_latex_or_an_inverse_function() {
    let ray = ["check", "--plane", "y=0", "--origin", "0,1,0", "--vector", "2,-1,2", "--answer"];
    let planes = ["check", "--plane", "z=0", "--plane", "y=z", "--answer"];
    for (scene, answer) in [
        (&ray[..], "incidence_degrees=arccos(1/3)"),
        (&ray, r"incidence_degrees=\cos^{-1}(\frac{1}{3})"),
        (&planes, r"angle_degrees=45^\circ"),
        (&planes, r"angle_degrees=\arcsin\left(\frac{\sqrt{2}}{2}\right)"),
    ] {
        assert_eq!(run(&[scene, &[answer]].concat()).status, 0, "{answer}");
    }
}

#[test]
fn a_key_is_judged_in_any_spelling_and_an_unknown_one_is_named() {
    let wrong =
        serde_json::json!({"id": "ray-1-1", "hitPoint": {"x": 99, "y": 99, "z": 99}, "bounce": 1});
    let (run, _) = check_cases([wrong].into_iter());
    assert!(run.status == 3 && run.out.contains("hit_point is (99, 99, 99)"), "{}", run.out);
    assert!(run.out.contains("were not judged: bounce."), "{}", run.out);
}

#[test]
fn a_wrong_sign_of_d_is_not_blamed_on_an_epsilon() {
    let answers = cases(&[]).into_iter().map(|mut case| {
        let point = case["plane"]["point"].as_array_mut().unwrap();
        point.iter_mut().for_each(|part| *part = (-part.as_f64().unwrap()).into());
        cast(&case, [false; 3], 0.0)
    });
    let (run, _) = check_cases(answers);
    assert!(run.out.contains("The wrong sign of d") && !run.out.contains("epsilon"), "{}", run.out);
}

#[test]
fn answers_may_be_in_utf_16_as_powershell_writes_them() {
    let (folder, lines) = (tempfile::tempdir().unwrap(), cases(&["--count", "5"]));
    let text: String =
        lines.iter().map(|case| format!("{}\r\n", cast(case, [false; 3], 0.0))).collect();
    let bytes: Vec<_> =
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let path = folder.path().join("answers.jsonl");
    std::fs::write(&path, bytes).unwrap();
    assert_eq!(run(&["check", "--cases", path.to_str().unwrap()]).out, "All 5 cases are right.\n");
}
