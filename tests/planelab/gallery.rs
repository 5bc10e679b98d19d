//! Each built-in scene does what its notes claim. The values are worked by hand.

use serde_json::json;

use super::*;

fn claims(name: &str) -> Value {
    match name {
        "first-look" => json!({"/query/side": "front", "/ray/status": "hit"}),
        // The normal has the length 3, and 8 + 5 + 0 - 4 = 9.
        "first-look-school" => json!({"/pairs/0/exact/distance": "3", "/ray/status": "hit"}),
        "textbook" => json!({"/query/exact/signed_distance": "-25/9", "/ray/exact/k": "5/9"}),
        "lossy-bounce" => {
            json!({"/ray/bounced": [4.0, 3.0, 0.0], "/ray/end_point": [2.6, 2.2, 0.0]})
        }
        "on-the-plane" => json!({"/query/side": "on", "/query/closest_point": [2.0, 2.0, -1.0]}),
        "behind-the-plane" => {
            json!({"/query/side": "back", "/query/exact/signed_distance": "-sqrt(5)"})
        }
        "non-unit-normal" => {
            json!({"/query/signed_distance": 3.0, "/plane/normal": [0.0, 2.0, 0.0]})
        }
        "tiny-normal" => {
            json!({"/query/exact/signed_distance": "6*sqrt(5)/5", "f32/query/signed_distance": null})
        }
        "zero-normal" => json!("normal is zero"),
        "collinear" => json!("collinear"),
        "nearly-collinear" => {
            json!({"/plane/normal": [0.0, 0.3, 0.0], "/notes/1/code": "nearly_collinear"})
        }
        "reversed-winding" => {
            json!({"/plane/unit_normal": [0.0, -1.0, 0.0], "/query/side": "back"})
        }
        "straight-first-corner" => json!({"/plane/normal": [0.0, 24.0, 0.0]}),
        "concave-first-corner" => json!({"/plane/normal": [0.0, 18.0, 0.0]}),
        "outside-polygon" => json!({"/ray/status": "hit", "/ray/inside_polygon": false}),
        "on-polygon-edge" => {
            json!({"/ray/hit_point": [2.0, 1.0, 0.0], "/ray/inside_polygon": true})
        }
        "parallel" => json!({"/ray/status": "parallel", "/ray/k": null}),
        "in-plane" => json!({"/ray/status": "in_plane"}),
        "pointing-away" => json!({"/ray/status": "behind", "/ray/k": -1.0}),
        "starts-on-plane" => {
            json!({"/ray/status": "hit", "/ray/k": 0.0, "/ray/end_point": [3.0, 4.0, 0.0]})
        }
        "ends-on-plane" => json!({"/ray/k": 1.0, "/ray/end_point": [2.0, 1.0, 0.0]}),
        "falls-short" => json!({"/ray/k": 3.0, "/ray/end_point": [-0.5, 3.0, 0.0]}),
        "head-on" => json!({"/ray/incidence_degrees": 0.0, "/ray/reflected": [0.0, 4.0, 0.0]}),
        "from-behind" => json!({"/ray/k": 0.75, "/ray/reflected": [4.0, -4.0, 0.0]}),
        "grazing" => json!({"/ray/exact/k": "100000/7", "/notes/0/code": "nearly_parallel"}),
        "zero-length" => json!({"/ray/status": "zero_vector", "/ray/incidence_degrees": null}),
        "tunnelling" => json!({"/ray/exact/k": "1/3", "/ray/end_point/0": -3.0}),
        "far-from-origin" => {
            json!({"/query/signed_distance": 0.1, "f32/query/side": "on", "f64/query/side": "front"})
        }
        "hits-again" => json!({"/ray/status": "hit", "/query": null}),
        "room" => {
            json!({"/path/status": "complete", "/path/position/1": 0.4, "/path/velocity/1": 0.0})
        }
        "pong-corner" => {
            json!({"/path/contacts/0/step": 3, "/path/contacts/1/step": 3, "/path/velocity": [-2.0, -1.8, 0.0]})
        }
        // 0.45 from both walls, whose unit normals are (4, 3, 0)/5 and (-4, 3, 0)/5.
        "crease" => json!({"/path/position": [0.0, 0.75, 3.5], "/path/velocity": [0.0, 0.0, 0.5]}),
        // It lands at k = 1/3 of step 4, and rises 0.54 a step from there.
        "stuck-ball" => json!({"/path/position": [5.0, 5.28, 0.0], "/bug/name": "flip-on-overlap"}),
        "sinking-ball" => json!({"/path/position": [3.6, 0.5, 0.0], "/bug/step": 10}),
        "grenade" => json!({"/path/contacts/0/planes": ["slope"], "/path/velocity/1": 0.0}),
        // n = (3, 4, 0)/5, so v′ = (0, -2, 0) + 3.2·n.
        "brick-edge" => json!({"/ray/inside_polygon": false, "/path/velocity": [1.92, 0.56, 0.0]}),
        "corner-reflector" => {
            json!({"/path/contacts/2/planes": ["left"], "/path/velocity": [1.0, 1.0, 1.5]})
        }
        "line-meets-plane" => json!({"/pairs/0/meet/point": [0.0, 1.0, 2.0]}),
        "mirror-image" => json!({"/pairs/0/mirror/point": [0.0, -1.0, -2.0]}),
        // t = 10/5, and the way from there is (-1, 2, 2).
        "point-and-line" => {
            json!({"/pairs/0/closest_points/1": [3.0, 1.0, 2.0], "/pairs/0/distance": 3.0})
        }
        "skew-lines" => json!({"/pairs/0/relation": "skew", "/pairs/0/exact/distance": "11/3"}),
        "two-planes" => json!({"/pairs/0/meet/direction": [3.0, 1.0, -5.0]}),
        // E is x + y + 4z = 4, since AB × AC = (8, 8, 32).
        "height-of-a-pyramid" => {
            json!({"/results/6/exact": "80/3", "/results/7/exact": "10*sqrt(2)/3"})
        }
        "sliding-point" => {
            json!({"/results/2/value": [2.0, 0.0, 1.0], "/results/4/exact": "sqrt(26)"})
        }
        // With edges of 2, the volume is 8/(6√2), and the faces' cosine is 1/3.
        "regular-tetrahedron" => json!({
            "/results/10/exact": "2*sqrt(2)/3", "/results/11/exact": "arccos(1/3)",
            "/results/12/value": true, "/results/13/exact": "sqrt(2)"
        }),
        // The directions' cross product is (6, 3, -3), and the way from g to h is (-2, 2, k - 1).
        "lines-that-meet" => json!({"/results/4/value": {"only": [-1.0]}}),
        // The normals' triple product is 2(k + 1)(k - 2), and G is F - E just at k = 2.
        "family-of-planes" => json!({"/results/4/value/at": [
            {"value": -1.0, "answer": "prism"}, {"value": 2.0, "answer": "sheaf"}
        ]}),
        // A is √8 from g, and its foot is (3, 1, 1).
        "points-at-a-distance" => {
            json!({"/results/3/exact": "P = (3, 1 - 2*sqrt(2), 1) or P = (3, 1 + 2*sqrt(2), 1)"})
        }
        "two-unknowns" => json!({"/results/4/value": {"only": [[-2.0, 2.0]]}}),
        "cube-section" => json!({"/results/11/exact": "9*sqrt(3)/2"}),
        "square-pyramid" => json!({"/results/8/exact": "80/3"}),
        "sphere-and-plane" => {
            json!({"/results/3/value/centre": [0.0, 0.0, 6.0], "/results/3/value/radius": 4.0})
        }
        "sphere-equation" => {
            json!({"/results/2/value": [[2.0, 0.0, 1.0], [2.0, 3.0, 4.0]], "/results/4/exact": "2x + 2y + z = 14"})
        }
        "two-spheres" => json!({"/results/4/value": "crossing", "/results/5/value/radius": 2.4}),
        // It touches after 3.5/0.8 steps, and rises for the other 3.625.
        "long-normal" => json!({"/path/position": [4.0, 3.4, 0.0]}),
        "climbing-ball" => json!({"/path/position/0": 6.0}),
        "game-log" => json!({"/path/position/2": 1.5}),
        // It meets the back wall after 7/6 s, and comes back at 1.05 for the other 11/6.
        "sixty-frames" => json!({"/path/position/2": 2.175}),
        "seam" => json!({"/path/position": [6.9, 0.39, 0.0]}),
        "pong-paddle" => json!({"/path/velocity": [540.0, 180.0, 0.0]}),
        "fast-bat" => json!({"/path/contacts/0/step": 2}),
        // At (188, 151), n = (-0.8, -0.6) and v·n = -258.
        "breakout-brick" => json!({"/path/velocity": [-292.8, -39.6, 0.0]}),
        "sheaf" | "prism" => json!({"/common/arrangement": name}),
        _ => panic!("{name} has no claim to check"),
    }
}

#[test]
fn every_example_does_what_it_says() {
    let names = example_names();
    assert!(names.len() >= 20);
    for name in &names {
        let text = run(&["examples", name]).out;
        assert!(
            text.contains("Guard: ")
                || !text.contains("[ray]") && !text.contains("format = 1")
                || ["first-look", "first-look-school", "textbook", "room"].contains(&name.as_str()),
            "{name}"
        );
        match claims(name) {
            Value::Object(claims) => {
                for (path, expected) in claims {
                    let (float, pointer) = path.split_at(path.find('/').unwrap());
                    let answer = if float.is_empty() {
                        solve_with(&text, &["-"])
                    } else {
                        solve(&["--example", name, "--float", float])
                    };
                    assert_eq!(
                        answer.pointer(pointer).unwrap_or(&Value::Null),
                        &expected,
                        "{name}: {path}"
                    );
                }
            }
            cause => {
                let run = run_with(&text, &["solve", "-"]);
                assert!(run.status == 1 && run.err.contains(cause.as_str().unwrap()), "{name}");
            }
        }
    }
}

#[test]
fn in_f32_the_hit_of_hits_again_lies_behind_its_plane() {
    let hit = &solve(&["--example", "hits-again", "--float", "f32"])["ray"]["hit_point"];
    let point = format!("{}, {}, {}", hit[0], hit[1], hit[2]);
    assert_eq!(solve(&["--example", "hits-again", "--point", &point])["query"]["side"], "back");
}
