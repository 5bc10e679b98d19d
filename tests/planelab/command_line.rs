use std::process::{Command, Stdio};

use serde_json::json;

use super::*;

const SLOPE: [&str; 8] =
    ["--plane", "x-2y+z=0", "--point", "1,1,0", "--origin", "0,-1,0", "--vector", "0,2,0"];

#[test]
fn json_holds_the_nearest_floats_and_the_exact_forms() {
    let mut answer = solve(&SLOPE);
    assert!(has_note(&answer, "non_unit_normal"));
    answer["notes"].take();
    assert_eq!(answer["results"].take()[1]["value"], json!([1.0, 1.0, 0.0]));
    assert_eq!(answer["pairs"].take()[0]["exact"]["mirror"]["point"], json!(["4/3", "1/3", "1/3"]));
    // 1/√6 = 0.40824829046386301637, and acos(2/√6) = 35.264389682754654315°.
    let (root, reflected) = (0.408_248_290_463_863, [4.0 / 3.0, -2.0 / 3.0, 4.0 / 3.0]);
    let end = [2.0 / 3.0, -1.0 / 3.0, 2.0 / 3.0];
    let expected = json!({
        "plane": {"normal": [1.0, -2.0, 1.0], "unit_normal": [root, -2.0 * root, root], "d": 0.0},
        "query": {
            "signed_distance": -root, "distance": root, "side": "back", "closest_point": [7.0 / 6.0, 2.0 / 3.0, 1.0 / 6.0], "within_reach": null,
            "exact": {"signed_distance": "-sqrt(6)/6", "closest_point": ["7/6", "2/3", "1/6"]},
        },
        "ray": {
            "status": "hit", "k": 0.5, "hit_point": [0.0, 0.0, 0.0], "reflected": reflected, "bounced": reflected,
            "end_point": end, "incidence_degrees": 35.264_389_682_754_654, "inside_polygon": null,
            "exact": {"k": "1/2", "hit_point": ["0", "0", "0"], "reflected": ["4/3", "-2/3", "4/3"]},
        },
        "path": {
            "status": "complete", "positions": [[0.0, -1.0, 0.0], end], "position": end, "velocity": reflected,
            "contacts": [{"step": 1, "k": 0.5, "planes": ["Π"], "point": [0.0, 0.0, 0.0], "velocity": reflected}],
            "exact": {"position": ["2/3", "-1/3", "2/3"], "velocity": ["4/3", "-2/3", "4/3"]},
        },
        "objects": [{"name": "Π", "kind": "plane"}, {"name": "Q", "kind": "point"}, {"name": "ray", "kind": "ray"}],
        "notes": null, "pairs": null, "results": null,
    });
    assert_eq!(answer, expected);
}

#[test]
fn the_readable_answer_gives_both_forms_and_steps_add_the_working() {
    let out = run(&[&["solve", "--steps"], &SLOPE[..]].concat()).out;
    for line in [
        "s = -sqrt(6)/6 ≈ -0.40825",
        "R = (7/6, 2/3, 1/6)",
        "k = 1/2",
        "hits the plane at 35.3° to the normal",
        "k = (d - n·V₀)/(v·n)",
    ] {
        assert!(out.contains(line), "{line} is missing from\n{out}");
    }
}

#[test]
fn an_angle_is_called_exact_only_when_it_is() {
    for (vector, expected) in
        [("1,-1,0", "θ = 45°"), ("1,-1-1e-30,0", "θ ≈ 45°"), ("1,-1e-30,0", "θ ≈ 90°")]
    {
        let out =
            run(&["solve", "--steps", "--plane", "y=0", "--origin", "0,1,0", "--vector", vector])
                .out;
        assert_eq!(out.matches(expected).count(), 2, "{out}");
    }
}

#[test]
fn flags_override_a_file_and_take_minus_signs() {
    let answer =
        solve(&["tests/fixtures/format-1.toml", "--plane", "-y = -1", "--point", "-1,-0.5,-3"]);
    assert_eq!(
        (&answer["query"]["signed_distance"], &answer["query"]["within_reach"]),
        (&json!(1.5), &json!(true))
    );
    // v = (1, −4, 0) with e = 0.8 and μ = 0.1, from the file.
    assert_eq!(answer["ray"]["bounced"], json!([0.9, 3.2, 0.0]));
    assert!(
        solve(&["--plane", "y=0"])
            .as_object()
            .unwrap()
            .keys()
            .eq(["plane", "pairs", "objects", "notes", "results"])
    );
}

fn names(answer: &Value) -> Vec<&str> {
    answer["objects"]
        .as_array()
        .unwrap()
        .iter()
        .map(|object| object["name"].as_str().unwrap())
        .collect()
}

#[test]
fn repeated_flags_replace_a_file_s_objects_from_the_first_onward() {
    let points = ["--point", "0,5,0", "--point", "B(0,6,0)", "--point", "0,7,0"];
    let answer =
        solve(&[&["tests/fixtures/format-2.toml", "--plane", "y = 1"], &points[..]].concat());
    assert_eq!(names(&answer), ["floor", "E₁", "Π₃", "A", "B", "Q", "ball"]);
    assert_eq!(answer["query"]["signed_distance"], 4.0);
}

#[test]
fn every_point_is_worked_against_every_plane_under_its_own_name() {
    let out = run(&["solve", "--steps", "tests/fixtures/format-2.toml"]).out;
    for line in [
        "Plane E₁: x = -2",
        "A is 2 units in front of floor.",
        "Q₂ is 2 units in front of E₁.",
        "Signed distance (A and E₁)\n  s = (n·A - d)",
    ] {
        assert!(out.contains(line), "{line} is missing from\n{out}");
    }
}

#[test]
fn a_scene_needs_no_plane_but_each_that_it_has_must_exist() {
    let answer = solve(&["--point", "A(1, 2, 3)"]);
    assert!(names(&answer) == ["A"] && answer.get("plane").is_none());
    let run = run(&["solve", "--plane", "y = 0", "--plane", "wall: 0x = 1"]);
    assert!(run.status == 1 && run.err.contains("wall: the normal is zero"), "{}", run.err);
}

#[test]
fn what_is_too_close_to_call_says_so_in_its_headline() {
    let triangle = "[plane]\nvertices = [[0,0,0], [2,0,0], [1,'2 sin(20°)',0]]\n[ray]\norigin = ['1/2', 'cos(70°)', 1]\nvector = [0, 0, -2]";
    for (input, arguments, expected, absent) in [
        (
            "",
            &["--plane", "cbrt(2)x + y = 0", "--origin", "0,1,0", "--vector", "cbrt(4), -2, 0"][..],
            "whether v is parallel to the plane.\n  ",
            "points away",
        ),
        (
            "",
            &["--plane", "x = 2", "--point", "cbrt(2)^3, 0, 0"],
            "whether Q is on the plane.\n  ",
            "not on it",
        ),
        (triangle, &["-"], "whether I is inside the polygon.\n  ", "outside"),
    ] {
        let out = run_with(input, &[&["solve"], arguments].concat()).out;
        assert!(out.contains(expected) && !out.contains(absent), "{out}");
    }
}

#[test]
fn notes_claim_only_what_is_so() {
    let out = run(&["solve", "--plane", "0.309x - 0.206y + 0.9285z = 0", "--point", "0,0,0"]).out;
    assert!(out.contains("(its length is 1.000015).") && !out.contains("differs"), "{out}");
    assert!(has_note(&solve(&["--example", "hits-again", "--float", "f32"]), "float_hit_behind"));
    assert!(has_note(&solve(&["--plane", "y = sin(30)"]), "read_as"));
}

#[test]
fn a_rounded_input_has_no_exact_form_and_doubt_is_noted() {
    let answer = solve(&[
        "--plane",
        "x + y = cbrt(2)",
        "--point",
        "cbrt(2)/2, 1/cbrt(4), 0",
        "--origin",
        "9,0,0",
        "--vector",
        "-1,0,0",
    ]);
    assert!(
        answer["query"]["exact"].is_null()
            && answer["ray"]["exact"].is_null()
            && has_note(&answer, "too_close_to_call")
    );
    let clear = solve(&[
        "--plane",
        "y = 0",
        "--point",
        "cbrt(2), 0, 0",
        "--origin",
        "0,1,0",
        "--vector",
        "cos(90°), -sin(30°), 0",
    ]);
    assert!(
        !has_note(&clear, "too_close_to_call")
            && clear["query"]["side"] == "on"
            && clear["ray"]["exact"]["k"] == "2"
    );
}

#[test]
fn what_lies_beyond_f64_is_null_but_still_exact() {
    let scene = "[plane]\npoint = [1e99, 0, 0]\nnormal = [1e99, 1e-99, 0]\n[ray]\norigin = [0, 0, 0]\nvector = [0, 1e-99, 0]";
    let answer = solve_with(scene, &["-"]);
    assert!(answer["ray"]["k"].is_null() && answer["ray"]["status"] == "hit");
    assert_eq!(answer["ray"]["exact"]["k"], format!("1{}", "0".repeat(396)));
}

#[test]
fn float_runs_round_every_operation() {
    let answer = solve(&[
        "--plane",
        "0.1x + 0.2y + 0.3z = 0.7",
        "--point",
        "1.1, 2.2, 3.3",
        "--float",
        "f32",
    ]);
    let (gap, square) =
        (0.1_f32 * 1.1 + 0.2 * 2.2 + 0.3 * 3.3 - 0.7, 0.1_f32 * 0.1 + 0.2 * 0.2 + 0.3 * 0.3);
    assert_eq!(answer["query"]["signed_distance"], f64::from(gap / square.sqrt()));
    assert_eq!(answer["query"]["closest_point"][1], f64::from(2.2 - gap / square * 0.2));
    assert!(answer["query"]["exact"].is_null());
    let underflow = solve(&["--example", "tiny-normal", "--float", "f32"]);
    assert!(underflow["query"]["signed_distance"].is_null() && has_note(&underflow, "not_finite"));
}

#[test]
fn exit_status_tells_bad_input_from_wrong_usage() {
    let cases: [(&[&str], i32, &str); 11] = [
        (&["solve", "--plane", "x*y = 1"], 1, "--plane: not linear"),
        (&["solve", "--plane", "0x = 1"], 1, "normal is zero"),
        (
            &["solve", "--plane", "y=0", "--point", "1,5,2,3"],
            1,
            "--point: a vector has 3 components",
        ),
        (&["solve", "no-such-file.toml"], 1, "no-such-file.toml"),
        (&["solve", "src"], 1, "src"),
        (&["solve", "--example", "paralel"], 1, "nearest is `parallel`"),
        (&["no-such-file.toml"], 1, "planelab: "),
        (&["solve"], 2, "give a scene"),
        (&["solve", "--plane", "y=0", "--origin", "1,1,1"], 2, "--vector"),
        (&["solve", "--plane", "y=0", "--float", "f16"], 2, "f32"),
        (&["export", "--plane", "y=0"], 2, "--output"),
    ];
    for (arguments, status, cause) in cases {
        let run = run(arguments);
        assert!(
            run.status == status && run.err.contains(cause) && run.out.is_empty(),
            "{arguments:?}: {} {}",
            run.status,
            run.err
        );
    }
}

#[test]
fn help_has_examples_and_a_closed_pipe_ends_quietly() {
    assert!(run(&["solve", "--help"]).out.contains("planelab solve --plane"));
    assert_eq!(run(&["--version"]).out, format!("planelab {}\n", env!("CARGO_PKG_VERSION")));

    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = Command::new(PROGRAM)
        .args(["solve", "--example", "textbook"])
        .stdout(writer)
        .stderr(Stdio::piped())
        .output()
        .unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
fn a_link_is_its_scene() {
    let link = run(&["link", "--example", "room", "--site", "https://example.org/lab"]).out;
    assert!(link.starts_with("https://example.org/lab#1."));
    for scene in [link.trim(), link[link.find('#').unwrap()..].trim()] {
        assert_eq!(solve(&[scene]), solve(&["--example", "room"]));
    }
}

#[cfg(all(feature = "window", target_os = "linux"))]
#[test]
fn a_link_starts_with_the_site_that_was_set_in_the_window() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("planelab")).unwrap();
    let settings = "format = 1\nsite = 'https://example.org/mine/'";
    std::fs::write(folder.path().join("planelab/settings.toml"), settings).unwrap();
    for (flags, start) in [(&[][..], "https://example.org/mine/#1."), (&["--site", ""], "#1.")] {
        let mut command = Command::new(PROGRAM);
        command.args(["link", "--example", "room"]).args(flags);
        let output = command.env("XDG_CONFIG_HOME", folder.path()).output().unwrap();
        assert!(output.stdout.starts_with(start.as_bytes()), "{output:?}");
    }
}

#[test]
fn the_program_carries_the_licences_of_its_fonts_and_crates() {
    let text = run(&["--licences"]).out;
    for part in ["UBUNTU FONT LICENCE", "The font NotoEmoji", "\n  winit 0.", "\n  tiny-skia 0."] {
        assert!(text.contains(part), "{part}");
    }
    assert_eq!(run(&["--licenses"]).out, text);
}
