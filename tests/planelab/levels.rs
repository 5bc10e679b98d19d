//! Meshes, bodies as walls, walls that move, and flat games.

use std::fs;

use serde_json::json;

use super::*;

/// The floor y = 0 as 5,000 triangles, of which every other one is wound the other way.
fn tiled_floor() -> String {
    let corners = (0..51 * 51).map(|at| {
        format!(
            "v {:.1} 0 {:.1}\n",
            f64::from(at % 51) * 0.4 - 10.0,
            f64::from(at / 51) * 0.4 - 10.0
        )
    });
    let squares = (0..50 * 50).map(|square| square / 50 * 51 + square % 50 + 1);
    corners
        .chain(
            squares.map(|at| {
                format!("f {at} {} {}\nf {at} {} {}\n", at + 1, at + 52, at + 51, at + 52)
            }),
        )
        .collect()
}

#[test]
fn a_ball_on_five_thousand_flat_triangles_goes_exactly_where_it_does_on_one_plane() {
    for origin in ["-8,2,-7", "-8,0.24,-7", "-8,0.25,-8"] {
        let ball = [
            "--origin",
            origin,
            "--vector",
            "3,0,3",
            "--radius",
            "0.25",
            "--gravity",
            "0,-10,0",
            "--dt",
            "1/50",
            "--restitution",
            "1/2",
            "--rest-speed",
            "1",
            "--step-count",
            "200",
        ];
        let plane = solve(&[&["--plane", "y = 0"], &ball[..]].concat());
        let mesh = solve_with(&tiled_floor(), &[&["--mesh", "-"], &ball[..]].concat());
        assert!(
            plane["path"]["exact"].is_object()
                && has_note(&mesh, "starts_inside") == origin.contains("0.24")
        );
        for field in ["positions", "exact"] {
            assert_eq!(mesh["path"][field], plane["path"][field], "{origin}");
        }
    }
}

#[test]
fn a_mesh_reads_as_modelling_programs_write_it_or_says_what_is_wrong() {
    let ball = ["solve", "--json", "--mesh", "-", "--origin", "3,1,3", "--vector", "0,-2,0"];
    // An L, whose notch a fan of triangles from its first corner would cover.
    let shape = "\u{feff}mtllib ../no.mtl\r\no L\r\nv 4 0 2\r\nv 2 0 2\r\nv 2 0 5\r\nv 0 0 5\r\nv 0 0 0\r\nv 4 0 0\r\nvn 0 1 0\r\nusemtl a\r\nf -6//1 -5//1 -4//1 -3//1 -2//1 -1//1\r\n";
    let end = |origin| {
        solve_with(shape, &["--mesh", "-", "--origin", origin, "--vector", "0,-2,0"])["path"]["position"][1].clone()
    };
    assert_eq!([end("2.5,1,2.5"), end("1,1,4")], [-1.0, 1.0]);
    for (text, cause) in [
        ("v 0 0 0\nv 1,5 0 0\nv 0 0 1\nf 1 2 3".into(), "line 2"),
        ("v 0 0 0\nf 1 2 3".into(), "names a vertex"),
        ("v 0 0 0\nv 1 0 0\nv 2 0 0\nf 1 2 3".into(), "no faces"),
        ("v 0 0 0\nv 1 0 0\nv 0 0 nan\nf 1 2 3".into(), "no number"),
        (format!("v 0 0 0\nv 1 0 0\nv 0 0 1\n{}", "f 1 2 3\n".repeat(50_001)), "limit of 50,000"),
    ] {
        let run = run_with(&text, &ball);
        assert!(run.status == 1 && run.err.contains(cause), "{cause}: {}", run.err);
    }
}

#[test]
fn a_scene_finds_its_mesh_beside_it_and_a_link_never_does() {
    let folder = tempfile::tempdir().unwrap();
    let [scene, mesh] = ["level.toml", "secret.obj"].map(|name| folder.path().join(name));
    let text =
        "format = 3\nmesh.file = 'secret.obj'\nray = {origin = [1, 1, 1], vector = [0, -2, 0]}";
    fs::write(&scene, text).unwrap();
    let scene = scene.to_str().unwrap();
    let missing = run(&["solve", scene]);
    assert!(
        missing.status == 1
            && missing.err.contains("secret.obj cannot be used: the file is missing")
    );

    fs::write(&mesh, "v 0 0 0\nv 9 0 0\nv 0 0 9\nf 1 2 3").unwrap();
    assert_eq!(solve(&[scene])["path"]["position"], json!([1.0, 1.0, 1.0]));
    let link = run(&["link", scene]);
    assert!(link.err.contains("leaves out secret.obj"));
    assert_eq!(solve(&[link.out.trim()])["objects"], json!([{"name": "ray", "kind": "ray"}]));

    // A link that someone has packed by hand.
    let named = text.replace("secret.obj", &mesh.to_string_lossy());
    let packed = miniz_oxide::deflate::compress_to_vec_zlib(named.as_bytes(), 6);
    let forged = format!(
        "#1.{}",
        base64::Engine::encode(&base64::engine::general_purpose::URL_SAFE_NO_PAD, packed)
    );
    assert_eq!(solve(&[&forged])["path"]["position"], json!([1.0, -1.0, 1.0]));
}

#[test]
fn bodies_and_a_flat_games_segments_are_walls_and_may_move() {
    for (lines, end, status) in [
        (
            "room = box((0, 0, 0), (4, 4, 4))\nfrom (1, 1, 1) along (5, 0, 0)",
            [2.0, 1.0, 1.0],
            "complete",
        ),
        ("segment((4, 0), (4, 2))\nfrom (1, 1) along (5, 0)", [2.0, 1.0, 0.0], "complete"),
        ("segment((4, 2), (4, 3))\nfrom (1, 1) along (5, 0)", [6.0, 1.0, 0.0], "complete"),
        (
            "bat = box((-1, 0), (0, 2))\nfrom (2, 1) along (-1, 0)\nbat.velocity = (3, 0)",
            [5.0, 1.0, 0.0],
            "complete",
        ),
        (
            "bat: x = 0\npos=(2, 1) vel=(-10, 0)\ndt = 1/10\nbat.velocity = (30, 0)",
            [5.0, 1.0, 0.0],
            "complete",
        ),
        (
            "a: x = 0\nb: x = 3\nfrom (2, 0) along (0, 0)\nradius = 1\na.velocity = (2, 0)",
            [2.0, 0.0, 0.0],
            "crushed",
        ),
    ] {
        let path = &solve(&["--enter", lines])["path"];
        assert_eq!((&path["position"], &path["status"]), (&json!(end), &json!(status)), "{lines}");
    }
}

#[test]
fn solve_leads_with_the_path_and_works_an_edges_quadratic() {
    let report = run(&["solve", "--example", "brick-edge", "--steps"]).out;
    assert!(
        report.lines().nth(2).unwrap().starts_with("In 3 steps the ball has 1 contact"),
        "{report}"
    );
    // Across the edge, p = (0.3, 1.4) and q = (0, -2), with r = 0.5.
    for line in ["= 4\n", "= -2.8\n", "= 1.8\n", "= 0.5\n"] {
        assert!(
            report.replace('−', "-").split("When it touches").nth(1).unwrap().contains(line),
            "{line}{report}"
        );
    }
}

#[test]
fn rolling_is_one_stretch_and_numbers_per_second_get_a_hint() {
    let ball = [
        "--plane",
        "y = 0",
        "--origin",
        "0,1,0",
        "--vector",
        "1,0,0",
        "--radius",
        "1",
        "--restitution",
        "0",
        "--gravity",
        "0,-9.81,0",
        "--step-count",
        "148",
    ];
    let report = run(&[&["solve"], &ball[..]].concat()).out;
    assert!(
        report.contains("In 148 steps the ball rolls or rests the whole time")
            && report.contains("give dt = 1/60"),
        "{report}"
    );
    assert!(!has_note(&solve(&[&ball[..], &["--dt", "1/60"]].concat()), "looks_per_second"));
}

#[test]
fn the_fixture_of_a_game_opens_whole() {
    let scene = include_str!("../fixtures/format-3-game.toml");
    // The bat sees -40, and gives back half of that, for the half of the step that is left.
    let answer = solve_with(scene, &["-"]);
    assert_eq!(
        (&answer["path"]["position"][0], &answer["objects"].as_array().unwrap().len()),
        (&json!(4.0), &4)
    );
    assert_eq!(run_with(scene, &["check", "-"]).status, 0);
}
