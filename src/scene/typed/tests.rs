use super::*;
use crate::checks::testing::{entered, refusal};
use crate::scene::ObjectOf;

fn listed(scene: &Scene) -> String {
    let line = |object: ObjectOf<Input>| format!("{}: {}", object.name, object.input.summary());
    scene.givens().map(line).collect::<Vec<_>>().join("\n")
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
    let ball = &typed.scene.ray().unwrap().input.ball;
    assert_eq!(
        (ball.gravity.text().as_str(), ball.radius.text(), typed.scene.count(Kind::Point)),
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
    assert_eq!((typed.scene.count(Kind::Point), typed.refused.len()), (32, 2));
    assert_eq!(typed.refused[0], ("(32, 0, 0)".into(), "a scene is limited to 32 points".into()));
}

#[test]
fn a_logged_ball_may_bring_its_settings_on_the_same_line() {
    let line = "ball pos=(0, 1, 0) vel=(9, -1, 5) radius=0.25, Gravity: (0, -1, 0)";
    let typed = read(line, &Scene::default());
    assert_eq!(typed.refused, []);
    let RayInput { vector, ball, .. } = typed.scene.ray().unwrap().input;
    assert_eq!((vector.text(), ball.gravity.text()), ("(9, -1, 5)".into(), "(0, -1, 0)".into()));
    assert_eq!(ball.radius.text(), "0.25");
    // Whose friction that is would be a guess.
    assert!(read("y = 0 friction=0.5", &Scene::default()).objects.is_empty());
}

#[test]
fn bare_names_of_points_are_refused_with_words_that_work() {
    let scene = entered("A(3, 0, 1), B(0, 3, 1), C(1, 0, 3)");
    for (text, words) in [("E: A, B, C", "plane(A, B, C)"), ("g: A, B", "line(A, B)")] {
        assert!(refusal(&scene, text).ends_with(&format!("type `{words}`")), "{text}");
        assert_eq!(read(words, &scene).objects.len(), 1);
    }
    assert!(refusal(&scene, "A B C").contains("plane ABC"));
    for text in ["E = (ABC)", "plane E: A, B and C"] {
        let typed = read(text, &scene);
        let made = typed.scene.followers().next().map(|plane| plane.answer());
        assert!(made.is_none_or(|made| made == "x + y + z = 4"), "{text}");
        assert_eq!(typed.objects.len() + typed.refused.len(), 1, "{text}");
    }
}

#[test]
fn other_programs_constructors_and_logs_make_what_they_mean() {
    let (floor, line) =
        ("through (0, 4, 0) with normal (0, 1, 0)", "ℓ: r = (1, 2, 3) + t(1, 0, 0)");
    let (floor, spanned) = (&format!("Π: {floor}"), "Π: r = (1, 2, 3) + s(1, 0, 0) + t(0, 1, 0)");
    let (triangle, point) = ("Π: through (1, 0, 0), (0, 1, 0), (0, 0, 1)", "Q: (1, 2, 3)");
    for (text, expected) in [
        ("Plane((1,2,3), Vector((1,0,0)), Vector((0,1,0)))", spanned),
        ("Plane.from_vectors([1, 2, 3], [1, 0, 0], [0, 1, 0])", spanned),
        ("plane through A(1,2,3) with u = (1,0,0) and v = (0,1,0)", spanned),
        ("plane through (1,2,3) with vectors (1,0,0) and (0,1,0)", spanned),
        ("plane through (1,2,3) spanned by (1,0,0) and (0,1,0)", spanned),
        ("plane through (1,2,3) and (2,2,3) with direction (0,1,0)", spanned),
        ("Plane(Vector3(1,0,0), Vector3(0,1,0), Vector3(0,0,1))", triangle),
        ("triangle\n1 0 0\n0 1 0\n0 0 1", triangle),
        ("plane through:\nv 1 0 0\nv 0 1 0\nv 0 0 1", triangle),
        ("Plane(Point3D(0, 4, 0), (0, 1, 0))", floor),
        ("Plane(Point3D(0, 4, 0), normal_vector=(0, 1, 0))", floor),
        ("Plane(point=Point([0, 4, 0]), normal=Vector([0, 1, 0]))", floor),
        ("PerpendicularPlane((0, 4, 0), Vector((0, 1, 0)))", floor),
        ("new Plane(Vector3.up, new Vector3(0, 4, 0))", floor),
        ("Plane floor = new Plane(Vector3.up, -4f);", "floor: 0x + 1y + 0z = 4"),
        (r#"{ "position": (0, 4, 0), "normal": (0, 1, 0), "shape": 0, "rid": RID(7) }"#, floor),
        ("HitData { position: Some(Vec3(0, 4, 0)), normal: Some(Vec3(0, 1, 0)), depth: 2 }", floor),
        (r#"{"isPlane":true,"normal":{"x":0,"y":1,"z":0},"constant":-4}"#, "Π: 0x + 1y + 0z = 4"),
        ("plane 2x - y + 2z = 4", "Π: 2x - y + 2z = 4"),
        ("E: the plane 2x - y + 2z = 4", "E: 2x - y + 2z = 4"),
        ("line through (1,2,3) with vector (1,0,0)", line),
        ("Line((1,2,3), Vector((1,0,0)))", line),
        ("Line3D(Point3D(1, 2, 3), direction_ratio=[1, 0, 0])", line),
        ("Line(point=Point([1, 2, 3]), direction=Vector([1, 0, 0]))", line),
        (r"\bar{r} = (1, 2, 3) + t(1, 0, 0)", line),
        ("g = Line3D(Point3D(6, 5, 0), Point3D(6, -6, 0))", "g: through (6, 5, 0) and (6, -6, 0)"),
        ("new Ray(new Vector3(0, 1, 0), Vector3.down)", "ray: from (0, 1, 0) along (0, -1, 0)"),
        ("ray from (0, 1, 0) through (1, 0, 0)", "ray: from (0, 1, 0) along (1, -1, 0)"),
        ("LogBlueprintUserMessages: [BP_Ball_C_0] X=1 Y=2 Z=3", point),
        ("(1, 2, 3)\nUnityEngine.Debug:Log (object)\nBall:Update () (at Assets/Ball.cs:12)", point),
        ("12:34:56.789  -1, 2, 3  -  Server - Script:5", "Q: (-1, 2, 3)"),
        ("var p := Vector3(1_000.5, 2, 3)", "p: (1000.5, 2, 3)"),
        ("A_{1} = (1, 2, 3)", "A_1: (1, 2, 3)"),
        ("2 * Vector3.forward", "Q: (0, 0, 2)"),
        ("Vector3.FORWARD", "Q: (0, 0, -1)"),
        ("FVector::ForwardVector", "Q: (1, 0, 0)"),
    ] {
        let typed = read(text, &Scene::default());
        assert_eq!(
            (listed(&typed.scene).as_str(), &typed.refused[..]),
            (expected, &[][..]),
            "{text}"
        );
    }
    let typed = read("A(1, 0, 0), B(0, 1, 0), C(0, 0, 1)\nE = Plane(A, B, C)", &Scene::default());
    assert_eq!(typed.scene.named("E").unwrap().answer(), "x + y + z = 1");
}

#[test]
fn a_ball_takes_its_numbers_from_anywhere_in_a_logs_line() {
    for (text, refused) in [
        ("radius=0.25 pos=(0,1,0) vel=(1,-1,0)", 0),
        ("pos=(0,1,0) vel=(1,-1,0) radius=0.25 dt=0.016", 0),
        ("pos=(0,1,0) vel=(1,-1,0) radius=0.25 mass=2", 1),
        ("pos=(0,1,0) vel=(1,-1,0) rest speed=0.1, radius=0.25", 0),
        ("from (0,1,0) along (1,-1,0)\nfloat radius = 0.25f;", 0),
    ] {
        let typed = read(text, &Scene::default());
        let radius = typed.scene.ray().expect(text).input.ball.radius.value().to_f64();
        assert_eq!((radius, typed.refused.len()), (0.25, refused), "{text}: {:?}", typed.refused);
    }
}

#[test]
fn the_code_that_is_copied_for_each_engine_reads_back_as_its_plane() {
    let subject = crate::checks::testing::subject("point = [0, 5, 0]; normal = [0, -2, 0]", "", "");
    for engine in crate::game::engines::conventions(&crate::checks::testing::solved(&subject)) {
        let plane = plane(&engine.code).unwrap().value.exact().unwrap();
        let heights = [0, 5].map(|y| plane.evaluate(crate::math::Vector::real([7, y, 9])));
        assert_eq!(heights, [5.into(), 0.into()], "{}", engine.code);
    }
}

#[test]
fn a_full_stop_after_unit_vectors_leaves_them_a_point() {
    for (text, point) in [("A = i.", [1, 0, 0]), ("A = i + 2j.", [1, 2, 0]), ("k.", [0, 0, 1])] {
        let scene = read(text, &Scene::default()).scene;
        let [only] = &scene.objects[..] else { panic!("{text}") };
        assert!(only.follower().is_none(), "{text}");
        assert_eq!(only.value().point(), Some(&crate::math::Vector::real(point)), "{text}");
    }
}

#[test]
fn only_games_speaks_of_the_ball_when_a_name_has_one_number() {
    for (style, speaks) in [(Style::Games, true), (Style::School, false)] {
        let typed = read("mass = 2", &Scene { style, ..Scene::default() });
        assert_eq!(typed.refused[0].1.contains("the ball's numbers"), speaks, "{style:?}");
    }
}

#[test]
fn what_cannot_be_held_is_refused_for_its_true_reason() {
    let scene = read("A(1, 0, 0), B(0, 1, 0)", &Scene::default()).scene;
    for (text, reason) in [
        ("ray (0,0,1) (0,0,2)", "a ray is not a whole line"),
        ("P = (1; 60°; 30°)", "spherical"),
        ("Line([1, 2, 3], [1, 0, 0])", "a point or a direction"),
        ("plane through (1,2,3) with direction (1,0,0)", "a plane takes three points"),
        ("Plane(A, B, Z)", "nothing is named `Z`"),
        ("M = (C+D)/2", "`C`"),
        ("new Plane(new Vector3(0, 2, 0), -4)", "give a unit normal"),
        ("facet normal 0 0 1\nvertex 0 0 0", "an STL file is not read"),
        ("bounciness = 0.6", "one number is no point"),
        ("size = 1", "A slider with a long name needs its ends"),
        ("k11 = 1", "A slider with a long name needs its ends"),
        ("yaw = 30", "A slider with a long name needs its ends"),
        ("max speed = 3", "A slider with a long name needs its ends"),
        ("xyz = 1", "two variables are multiplied"),
        ("xxyy = 1", "two variables are multiplied"),
        ("x + y < 3", "not an inequality"),
        ("x + (2 3)y = 1", "an operator"),
        (r"0.\bar{3}x = 1", "repeating decimal"),
    ] {
        let typed = read(text, &scene);
        assert!(
            typed.scene == scene && typed.refused[0].1.contains(reason),
            "{text}: {:?}",
            typed.refused
        );
    }
    assert!(line("ray from (0,0,1) along (0,0,2)").unwrap_err().contains("not a whole line"));
    assert!(
        stored_line("segment from (0,0,1) to (0,0,2)").unwrap().remarks[0].contains("whole line")
    );
    assert!(line("(x-1)/2 = (y-2)/3 = (x-3)/4").unwrap().remarks[0].contains("x twice and no z"));
}

#[test]
fn a_refusal_quotes_only_what_was_typed() {
    for text in [
        "L = (1, 2, 3) + t(1, 1)",
        "g: x = 1 + t\ny = 2 + q\nz = t",
        r"\frac{1}{0}x + y = 2",
        "x₁ + x₂² = 3",
        "r·(1, 2, 3) = q",
        "(1, 2, 3) + 2(1, 0, q)",
        "10⁴⁰⁰ 1 1",
        "Plane(Point3D(0, 0, 0), (1, 0, 1/0))",
        "line through (1, 2, 3) parallel to (1, 2, ?)",
    ] {
        let (_, cause) = &read(text, &Scene::default()).refused.pop().expect(text);
        let place = cause
            .split(" is not declared")
            .next()
            .unwrap()
            .rsplit('`')
            .nth(1)
            .unwrap()
            .trim_end_matches('…');
        assert!(text.replace('\n', " ").contains(place), "{text}: {cause}");
    }
}

#[test]
fn a_name_does_not_take_over_two_points_side_by_side() {
    let scene =
        crate::checks::testing::entered("A(0, 0, 0) ; B(4, 0, 0) ; C(4, 4, 0) ; D(0, 1, 0)");
    assert!(read("AB = CD", &scene).refused[0].1.contains("end the line with ?"));
    for first in ["AB = B - A", "AB: x = t, y = 0, z = 0"] {
        let typed = read(&format!("{first}\nplane ABC"), &scene);
        assert_eq!(typed.refused, []);
        assert_eq!(typed.scene.objects[5].answer(), "z = 0");
    }
}

#[test]
fn points_that_were_just_typed_are_not_taken_for_axes_units_or_exponents() {
    for (lines, expected) in [
        ("I(1, 2, 3) ; J(0, 0, 1) ; K = 2I - J", "(2, 4, 5)"),
        ("X(1, 2, 3) ; Y(0, 0, 1) ; Z = 2X - Y", "(2, 4, 5)"),
        ("E(1, 2, 3) ; F(0, 0, 1) ; G = 3E-2F", "(3, 6, 7)"),
        ("A(1, 2, 3) ; B(1, 0, 3) ; distance(A, B) = 2?", "true"),
        ("A(1, 2, 3) ; A″ = mirror(A, O) ; A'' + OA", "(0, 0, 0)"),
        ("line((1, 1, 1), vector(1, 0, 0))", "r = (1, 1, 1) + t(1, 0, 0)"),
    ] {
        let typed = read(&lines.replace(" ; ", "\n"), &Scene::default());
        assert_eq!(typed.refused, []);
        assert_eq!(typed.scene.objects.last().unwrap().answer(), expected, "{lines}");
    }
}

#[test]
fn a_direction_is_never_taken_for_a_second_point() {
    let scene = crate::checks::testing::entered(
        "A(1, 2, 3) ; a = i + 2j + 3k ; b = 2i - j + 2k ; c = vector(1, 2, 3) ; w = (0, 1, 0)",
    );
    let (line, plane) = ("r = (1, 2, 3) + t(2, -1, 2)", "2x - y + 2z = 6");
    for (text, expected) in [
        ("l: r = a + t b", line),
        ("l: r = c + t(2b - b)", line),
        ("l: r = A + t(2i - j + 2k)", line),
        ("line through A with direction (2, -1, 2)", line),
        ("line parallel to b through A", line),
        ("plane through A perpendicular to (2, -1, 2)", plane),
        ("E: (r - a)·b = 0", plane),
        ("E: X = A + r b + s w", "x - z = -2"),
        ("plane through A parallel to b and w", "x - z = -2"),
    ] {
        let typed = read(text, &scene);
        assert_eq!(typed.refused, []);
        assert_eq!(typed.scene.objects[5].answer(), expected, "{text}");
    }
}

#[test]
fn a_paste_is_a_mesh_or_a_trace_only_if_it_plainly_is_one() {
    let lines = |line: &str| {
        (1..=4).map(|at| line.replace('#', &at.to_string()) + "\n").collect::<String>()
    };
    for (text, kind) in [
        ("v 0 0 0\nv 4 0 0\nv 0 4 0\nf 1 3 2".into(), Kind::Mesh),
        (lines("pos=(#, 1) vel=(1, 0)"), Kind::Trace),
        (lines("triangle (0,0,#) (1,0,#) (0,1,#)"), Kind::Plane),
        (lines("(1, 2, #)"), Kind::Point),
        (lines("P# = (1, #)"), Kind::Point),
    ] {
        let typed = read(&text, &Scene::default());
        assert!(
            typed.refused.is_empty() && typed.scene.objects.last().unwrap().kind() == Some(kind),
            "{text}"
        );
    }
}

#[test]
fn a_mistyped_walls_velocity_is_not_taken_for_the_balls() {
    let scene = read("paddle: x = 0\nfrom (3, 0) along (-1, 0)", &Scene::default()).scene;
    let typed = read("padle.velocity = (9, 0)", &scene);
    assert!(typed.scene == scene && typed.refused[0].1.contains("no wall is named `padle`"));
    assert_eq!(
        read("rb.velocity = (9, 0)", &scene).scene.ray().unwrap().input.vector.text(),
        "(9, 0, 0)"
    );
}

#[test]
fn what_stands_before_an_equals_sign_names_a_plane_or_a_line_through_points() {
    for (line, name) in [
        ("tile = triangle((0, 0, 0), (1, 0, 0), (0, 0, 1))", "tile"),
        ("a = polygon (0, 0, 0) (1, 0, 0) (0, 0, 1)", "a"),
        ("E = plane through (0, 0, 0) (1, 0, 0) (0, 0, 1)", "E"),
        ("h = line through (0, 0, 0) and (1, 0, 0)", "h"),
    ] {
        let typed = read(line, &Scene::default());
        assert_eq!(typed.scene.object(typed.objects[0].0).unwrap().name.as_str(), name);
    }
}

#[test]
fn a_name_that_is_too_long_is_never_dropped_in_silence() {
    let (name, cause) = ("Abcdefghijklmnopqrstuvwxy", "a name is limited to 24 characters");
    let scene = read("A(1, 0, 0)\nB(0, 2, 0)", &Scene::default()).scene;
    for value in [" = (1, 2, 3)", ": x + y = 1", ": x = y = z"] {
        let typed = read(&format!("{name}{value}"), &scene);
        assert_eq!(typed.objects.len(), 1, "{value}");
        assert!(typed.remarks.iter().any(|remark| remark.contains(cause)), "{value}");
        assert!(read(&format!("{}{value}", &name[..24]), &scene).remarks.is_empty(), "{value}");
    }
    for value in [" = midpoint(A, B)", " = distance(A, B)"] {
        let typed = read(&format!("{name}{value}"), &scene);
        assert_eq!(Vec::from_iter(typed.refused.iter().map(|own| &own.1)), [cause], "{value}");
    }
}
