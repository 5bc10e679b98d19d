use super::*;

fn listed(scene: &Scene) -> String {
    let line = |object: Object<Input>| format!("{}: {}", object.name, object.input.summary());
    scene.objects().map(line).collect::<Vec<_>>().join("\n")
}

#[test]
fn each_kind_of_line_makes_its_objects_with_the_names_typed() {
    let ray = "ray: from (0, 1, 0) along (1, -1, 0)";
    for (text, expected) in [
        ("(1, 2, 3)", "Q: (1, 2, 3)"),
        ("x=1 y=2 z=3", "Q: (1, 2, 3)"),
        ("1\n2\n3", "Q: (1, 2, 3)"),
        ("x = 1", "Π: x = 1"),
        ("floor: y = 0\nE₁: 2x - y = 4\nA(1|2|3)", "floor: y = 0\nE₁: 2x - y = 4\nA: (1, 2, 3)"),
        ("A(1, 0, 0), B(0, 1, 0) and N(0, 0, 1).", "A: (1, 0, 0)\nB: (0, 1, 0)\nN: (0, 0, 1)"),
        ("P(0, 1, 0), n = (0, 2, 0)", "Π: through (0, 1, 0) with normal (0, 2, 0)"),
        (
            "plane wall through (0, 1, 0) with normal (0, 2, 0)",
            "wall: through (0, 1, 0) with normal (0, 2, 0)",
        ),
        (
            "hit.normal = Vec3(0, 2, 0)\nhit.point = Vec3(0, 1, 0)",
            "Π: through (0, 1, 0) with normal (0, 2, 0)",
        ),
        (
            "plane through A(1,0,0), B(0,1,0), C(0,0,1)",
            "Π: through (1, 0, 0), (0, 1, 0), (0, 0, 1)",
        ),
        ("triangle T: (1,0,0) (0,1,0) (0,0,1)", "T: through (1, 0, 0), (0, 1, 0), (0, 0, 1)"),
        ("ray from (0, 1, 0) along (1, -1, 0)", ray),
        ("Origin: (0, 1, 0), Dir: (1, -1, 0)", ray),
        ("Ray3d { origin: Vec3(0, 1, 0), direction: Dir3(Vec3(1, -1, 0)) }", ray),
        ("LogTemp: Start X=0 Y=1 Z=0 End X=1 Y=0 Z=0", ray),
        ("[a.rs:1:2] pos = Vec3(\n 0,\n 1,\n 0,\n)\n[a.rs:2:2] vel = Vec3(1, -1, 0)", ray),
        ("g: x = (1|0|2) + t(1|1|0)", "g: x = (1|0|2) + t(1|1|0)"),
        ("x = 1 + t\ny = 2\nz = -t", "ℓ: x = 1 + t; y = 2; z = -t"),
        ("line h through A(1, 0, 0) and B(0, 1, 0)", "h: through (1, 0, 0) and (0, 1, 0)"),
        ("the line through (1, 0, 0) parallel to (0, 1, 2)", "ℓ: r = (1, 0, 0) + t(0, 1, 2)"),
        ("line through (1, 2, 3) parallel to 3i + 2j - 2k", "ℓ: r = (1, 2, 3) + t(3, 2, -2)"),
        (
            "plane through (1, 2, 3) with normal 2i + j - k",
            "Π: through (1, 2, 3) with normal (2, 1, -1)",
        ),
        ("A(1, 2, 3), u = (1, 1, 0)", "ℓ: r = (1, 2, 3) + t(1, 1, 0)"),
        ("l: r = (1, 2, 3) + mu(1, 1, 0)", "l: r = (1, 2, 3) + μ(1, 1, 0)"),
        ("pos = (1, 2, 3)\npos = (4, 5, 6)", "pos: (1, 2, 3)\npos₂: (4, 5, 6)"),
    ] {
        let typed = read(text, &Scene::default());
        assert_eq!(
            (listed(&typed.scene).as_str(), &typed.refused[..]),
            (expected, &[][..]),
            "{text}"
        );
    }
}

#[test]
fn a_known_name_moves_its_object_and_a_bad_line_is_handed_back() {
    let scene = read("A(1, 2, 3)\nfrom (0, 1, 0) along (1, -1, 0)", &Scene::default()).scene;
    let typed = read("x*y = 1\nv = (2, -2, 0)\nA = (4, 5, 6)\nn = (0, 1, 0)", &scene);
    assert_eq!(listed(&typed.scene), "A: (4, 5, 6)\nray: from (0, 1, 0) along (2, -2, 0)");
    assert!(typed.objects.iter().all(|(_, is_new)| !is_new));
    let [(first, not_linear), (second, no_point)] = &typed.refused[..] else { panic!("{typed:?}") };
    assert_eq!([first, second], ["x*y = 1", "n = (0, 1, 0)"]);
    assert!(not_linear.contains("not linear") && no_point.contains("needs a point"));
}

#[test]
fn the_balls_settings_go_to_the_ray_and_make_no_point() {
    let typed = read(
        "gravity = (0, -1, 0)\nfrom (0, 1, 0) along (1, 0, 0)\ngravity = (0, -0.1, 0)\nradius = 1/4\nsteps = 0",
        &Scene::default(),
    );
    let flight = &typed.scene.ray.as_ref().unwrap().input.flight;
    assert_eq!(
        (flight.gravity.text().as_str(), flight.radius.text(), typed.scene.points.len()),
        ("(0, -0.1, 0)", "1/4", 0)
    );
    assert!(
        typed.refused[0].1.contains("comes first") && typed.refused[1].1.contains("steps must be")
    );
}

#[test]
fn lines_past_a_limit_are_refused_by_name() {
    let typed =
        read(&(0..34).map(|x| format!("({x}, 0, 0)\n")).collect::<String>(), &Scene::default());
    assert_eq!((typed.scene.points.len(), typed.refused.len()), (32, 2));
    assert_eq!(typed.refused[0], ("(32, 0, 0)".into(), "a scene is limited to 32 points".into()));
}

#[test]
fn a_logged_ball_may_bring_its_settings_on_the_same_line() {
    let line = "ball pos=(0, 1, 0) vel=(9, -1, 5) radius=0.25, Gravity: (0, -1, 0)";
    let typed = read(line, &Scene::default());
    assert_eq!(typed.refused, []);
    let RayInput { vector, flight, .. } = typed.scene.ray.unwrap().input;
    assert_eq!((vector.text(), flight.gravity.text()), ("(9, -1, 5)".into(), "(0, -1, 0)".into()));
    assert_eq!(flight.radius.text(), "0.25");
    // Whose friction that is would be a guess.
    assert!(read("y = 0 friction=0.5", &Scene::default()).objects.is_empty());
}

#[test]
fn bare_names_of_points_are_refused_with_words_that_work() {
    let scene = read("A(3, 0, 1), B(0, 3, 1), C(1, 0, 3)", &Scene::default()).scene;
    let (plane, line) = ("plane through A, B, C", "line through A, B");
    for (text, words) in [
        ("E: A, B, C", plane),
        ("plane E: A, B and C", plane),
        ("E = (ABC)", plane),
        ("triangle ABC", plane),
        ("A B C", plane),
        ("g: A, B", line),
        ("AB", line),
    ] {
        let typed = read(text, &scene);
        assert_eq!(typed.scene, scene, "{text}");
        assert!(typed.refused[0].1.ends_with(&format!("type `{words}`")), "{text}: {typed:?}");
        assert_eq!(read(words, &scene).objects.len(), 1);
    }
}
