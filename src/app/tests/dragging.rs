use bevy_egui::egui::{MouseWheelUnit, TouchPhase, vec2};

use super::*;
use crate::{
    app::document::History,
    figure::{Control, Lock},
    math::{Real, Side},
    scene::PlaneForm,
    style::palette::Role,
};

fn wheel() -> Event {
    Event::MouseWheel {
        unit: MouseWheelUnit::Line,
        delta: vec2(0.0, 2.0),
        modifiers: Modifiers::NONE,
        phase: TouchPhase::Move,
    }
}

fn is_multiple(value: &Real, step: Real) -> bool {
    value.round_to(&step) == *value
}

#[test]
fn a_grabbed_point_keeps_its_offset_and_the_answer_follows_in_the_same_frame() {
    let mut bench = Bench::of(FLOOR);
    let (before, start, camera) = (bench.scene(), bench.place_of(Part::Point), bench.camera());
    bench.press_at(start + vec2(6.0, -5.0));
    assert_eq!(bench.scene(), before);

    bench.move_by(40.0, -70.0);
    assert!(bench.place_of(Part::Point).distance(start + vec2(40.0, -70.0)) < 1.0);
    let q = bench.subject().query.unwrap().point;
    assert!(
        q[1].value().to_f64() > 4.5
            && (0..2).all(|axis| is_multiple(q[axis].value(), Real::new(1, 100)))
    );
    assert_eq!(q[2].text(), "1/3");
    assert!(bench.shows(&format!(
        "Signed distance: {}",
        crate::notation::print::plain(&(q[1].value() - Real::from(1)))
    )));
    assert_eq!(bench.camera(), camera);
}

#[test]
fn a_drag_survives_panels_and_the_window_edge_and_is_one_undo_step() {
    let mut bench = Bench::of(FLOOR);
    let before = bench.scene();
    bench.grab(Part::Point);
    for at in [[300.0, 500.0], [100.0, 400.0], [-40.0, 400.0]] {
        bench.move_to(at.into());
    }
    bench.send(Event::PointerGone);
    bench.move_to([500.0, 300.0].into());
    bench.release();
    assert!(bench.place_of(Part::Point).distance([500.0, 300.0].into()) < 1.0);
    let after = bench.scene();
    bench.undo();
    assert_eq!(bench.scene(), before);
    bench.chord(Modifiers::COMMAND, Key::Y);
    assert_eq!(bench.scene(), after);
}

#[test]
fn escape_cancels_a_drag_and_losing_focus_ends_it() {
    let mut bench = Bench::of(FLOOR);
    let before = bench.scene();
    bench.grab(Part::Origin);
    bench.move_by(30.0, -30.0);
    bench.key(Key::Escape);
    bench.move_by(30.0, -30.0);
    bench.release();
    assert!(bench.scene() == before && !bench.get::<History>().can_undo(bench.get()));

    bench.grab(Part::Origin);
    bench.move_by(30.0, -30.0);
    let moved = bench.scene();
    bench.send(Event::WindowFocused(false));
    bench.move_by(30.0, -30.0);
    assert!(moved != before && bench.scene() == moved);
    assert_eq!(moved.ray().unwrap().input.vector, before.ray().unwrap().input.vector);
}

#[test]
fn a_drag_ends_if_its_object_is_replaced_meanwhile() {
    let mut bench = Bench::of(FLOOR);
    bench.grab(Part::Origin);
    bench.move_by(30.0, -30.0);
    let scene = crate::checks::testing::entered("A(1, 0, 0) ; B(0, 2, 0) ; C(0, 0, 3)");
    assert!(scene.object(bench.scene().ray().unwrap().id).is_some());
    let replacement = Snapshot { scene: scene.clone(), ..Snapshot::default() };
    bench.harness.state_mut().trigger(crate::app::objects::Restore(replacement));
    bench.move_by(30.0, -30.0);
    bench.key(Key::Escape);
    bench.release();
    assert_eq!(bench.scene(), scene);
}

#[test]
fn keys_lock_snap_and_refine_and_undo_is_ignored_meanwhile() {
    let mut bench = Bench::of(FLOOR);
    bench.drag(Part::Origin, 20.0, 0.0);
    let origin = bench.subject().ray.unwrap().origin;
    bench.grab(Part::Point);
    bench.move_by(50.0, -62.0);
    bench.hold(Modifiers::COMMAND);
    assert_eq!(bench.q(), "(0, 5, 1/3)");
    bench.chord(Modifiers::COMMAND, Key::Y);
    assert_eq!(bench.q(), "(-1, 5, 1/3)");
    bench.chord(Modifiers::COMMAND, Key::Z);
    assert_eq!(bench.subject().ray.unwrap().origin, origin);
    bench.key(Key::Escape);
    bench.release();

    bench.hold(Modifiers::SHIFT);
    let start = bench.place_of(Part::Point);
    bench.drag(Part::Point, 100.0, 0.0);
    assert!(bench.place_of(Part::Point).distance(start + vec2(10.0, 0.0)) < 0.2);
}

#[test]
fn a_click_brings_out_arrows_and_squares_that_stay_and_move_one_or_two_coordinates() {
    let mut bench = Bench::of(FLOOR);
    let (before, q) = (bench.scene(), glam::DVec3::new(-1.0, 4.0, 1.0 / 3.0));
    bench.drag(Part::Point, 1.0, 1.0);
    assert_eq!(
        (bench.scene(), bench.picked(), bench.lit()),
        (before, Some(Part::Point), Some(Role::Query))
    );
    for (lock, moves) in [
        (Lock::Axis(0), [true, false, false]),
        (Lock::Plane(0), [false, true, true]),
        (Lock::Plane(1), [true, false, true]),
    ] {
        bench.move_to([300.0, 100.0].into());
        let control = Control::around(q, &bench.drawn().projector)
            .find(|control| control.lock == lock)
            .unwrap();
        bench.press_at(
            bench.on_page(control.points.iter().sum::<glam::DVec3>() / control.points.len() as f64),
        );
        bench.move_by(30.0, -20.0);
        assert!(bench.shows(&format!(
            "Moving Q {} {}",
            if moves[2] { "in" } else { "along" },
            lock.letters()
        )));
        bench.release();
        let moved = bench.subject().query.unwrap().point.value().to_f64();
        assert_eq!([0, 1, 2].map(|axis| moved[axis] != q[axis]), moves);
        bench.undo();
    }
    bench.click_at([300.0, 100.0].into());
    assert_eq!(bench.picked(), None);

    let front = Bench::of(
        &FLOOR.replace("azimuth = 20", "azimuth = 0").replace("elevation = 20", "elevation = 0"),
    );
    let locks: Vec<_> =
        Control::around(q, &front.drawn().projector).map(|control| control.lock).collect();
    assert_eq!(locks, [Lock::Plane(2), Lock::Axis(0), Lock::Axis(1)]);
}

#[test]
fn a_free_drag_shows_the_plane_that_it_moves_in() {
    let mut bench = Bench::of(FLOOR);
    bench.grab(Part::Point);
    assert!(!bench.draws(r"\scriptstyle xy"));
    bench.move_by(20.0, -20.0);
    assert!(bench.draws(r"\scriptstyle xy"));
}

#[test]
fn a_shaft_turns_its_arrow_and_keeps_its_length_exactly() {
    let mut bench = Bench::of(FLOOR);
    bench.drag(Part::NormalShaft, 45.0, 10.0);
    let normal = bench.solution().plane.normal().clone();
    assert!(
        normal.length_squared() == 4.into() && normal[0].to_f64() > 0.5 && normal[2].is_zero(),
        "{normal:?}"
    );

    bench.undo();
    bench.press_at(bench.on_page([2.0, 2.5, 0.0]));
    bench.move_to(bench.on_page([3.0, 4.0, 0.0]));
    let v = bench.subject().ray.unwrap().vector.value();
    // 3² + 4.5² = 29.25, and it now points along x.
    assert!(
        v.length_squared() == Real::new(117, 4) && v[1].to_f64().abs() < 0.1 && v[0].to_f64() > 5.0,
        "{v:?}"
    );
}

#[test]
fn one_pixel_never_throws_a_point_far() {
    for (azimuth, elevation) in [(0, 0), (45, 35), (89, 1), (180, -89), (44, 0)] {
        let mut bench = Bench::of(
            &FLOOR
                .replace("azimuth = 20", &format!("azimuth = {azimuth}"))
                .replace("elevation = 20", &format!("elevation = {elevation}")),
        );
        bench.grab(Part::Point);
        bench.move_by(5.0, 5.0);
        bench.move_by(-4.0, -4.0);
        let moved = glam::DVec3::from(bench.subject().query.unwrap().point.value().to_f64());
        assert!(
            moved.distance([-1.0, 4.0, 1.0 / 3.0].into()) < 0.06,
            "{azimuth}, {elevation}: {moved}"
        );
    }
}

#[test]
fn the_surface_slides_along_n_and_keeps_it_but_orbits_when_face_on() {
    for (form, label) in [
        (PlaneForm::PointNormal, "P and n"),
        (PlaneForm::Equation, "Equation"),
        (PlaneForm::Vertices, "Vertices"),
    ] {
        let mut bench = Bench::of(&FLOOR.replace("[0, 2, 0]\n[query]", "['1/3', 2, 0]\n[query]"));
        bench.click(label);
        let before = bench.solution().plane.clone();
        bench.press_at(bench.place_of(Part::Surface) + vec2(0.0, 25.0));
        bench.move_by(0.0, -50.0);
        assert_eq!(
            (bench.solution().plane.normal(), bench.solution().plane.side(before.point())),
            (before.normal(), Side::Back)
        );
        assert_eq!(bench.subject().plane.form(), form);
    }
    let mut bench = Bench::of(&FLOOR.replace("elevation = 20", "elevation = 90"));
    let before = bench.scene();
    bench.press_at(bench.on_page([0.0, 1.0, 1.5]));
    bench.move_by(0.0, -50.0);
    assert!(bench.scene() == before && bench.camera().elevation < 80.0);
}

#[test]
fn dragging_n_in_equation_form_switches_to_point_and_normal() {
    let mut bench = Bench::of(FLOOR);
    bench.click("Equation");
    bench.drag(Part::NormalTip, 0.0, 0.0);
    assert_eq!(bench.subject().plane.form(), PlaneForm::Equation);
    bench.drag(Part::NormalTip, 40.0, -20.0);
    let plane = bench.solution().plane.clone();
    assert!(
        bench.subject().plane.form() == PlaneForm::PointNormal
            && *plane.point() == crate::math::Vector::real([0, 1, 0])
    );
    assert!(plane.normal()[0].to_f64() > 0.3 && plane.normal()[1].to_f64() > 2.0);
}

#[test]
fn further_vertices_stay_in_the_plane_and_digits_do_not_pile_up() {
    let pentagon = "vertices = [[-3, 1, 2], [2, 1, 2], [3, 1, -1], [0, 1, -3], [-3.5, 1, -1]]";
    let mut bench =
        Bench::of(&format!("[plane]\n{pentagon}\n[view]\nazimuth = 10\nelevation = 30"));
    for round in 0..24 {
        bench.drag(
            Part::Vertex(round % 3),
            [7.0, -11.0, 5.0, -1.0][round % 4],
            [-9.0, 4.0, 6.0][round / 8],
        );
        assert!(bench.solution().polygon.as_ref().unwrap().is_flat());
    }
    let before = bench.subject();
    assert!(
        before.plane.vertices().iter().all(|vertex| vertex.text().len() < 40),
        "{:?}",
        before.plane
    );
    bench.drag(Part::Vertex(3), 30.0, 10.0);
    let after = bench.subject();
    assert!(bench.solution().polygon.as_ref().unwrap().is_flat());
    assert_eq!(
        (0..5)
            .filter(|i| before.plane.vertices()[*i] != after.plane.vertices()[*i])
            .collect::<Vec<_>>(),
        [3]
    );
}

#[test]
fn dragging_on_recovers_from_a_plane_that_does_not_exist() {
    for (name, handle, cause) in [
        ("zero-normal", Part::NormalTip, "normal is zero"),
        ("collinear", Part::Vertex(1), "collinear"),
    ] {
        let mut bench = Bench::example(name);
        assert!(bench.get::<Answers>().solution().is_none() && bench.shows(cause));
        bench.drag(handle, 0.0, -80.0);
        assert!(bench.shows("signed distance"), "{name}");
    }
}

#[test]
fn the_magnet_lands_exactly_shows_a_cue_and_can_be_turned_off() {
    let tilted = FLOOR.replace("[0, 2, 0]\n[query]", "[0.3, 2.1, 0]\n[query]");
    let mut bench = Bench::of(&tilted);
    let cases = [
        (Part::Tip, [3.8, 3.6, 0.0], "parallel"),
        (Part::Tip, [0.7, 1.9, 0.0], "head-on"),
        (Part::Point, [-1.6, 0.8, 1.0 / 3.0], "on the plane"),
    ];
    for (handle, target, cue) in cases {
        bench.grab(handle);
        bench.move_to(bench.on_page(target) + vec2(1.0, 2.0));
        assert!(bench.draws(&format!(r"\textbf{{{cue}}}")), "{cue}");
        let (query, ray) =
            (bench.solution().query.clone().unwrap(), bench.solution().ray.clone().unwrap());
        let reached = [
            (ray.intersection.status() == "parallel", "parallel"),
            (ray.incidence_degrees == Some(0.0), "head-on"),
            (query.side == Side::On, "on the plane"),
        ];
        assert!(reached.contains(&(true, cue)), "{cue}");
        bench.release();
        bench.undo();
    }
    bench.click("Edge cases");
    bench.click("Snap to these cases while dragging");
    bench.grab(Part::Tip);
    bench.move_to(bench.on_page([3.8, 3.6, 0.0]) + vec2(1.0, 2.0));
    assert!(
        bench.solution().ray.as_ref().unwrap().intersection.status() == "hit"
            && bench.shows("from parallel")
    );
}

#[test]
fn the_camera_orbits_pans_and_zooms_but_not_from_over_a_panel() {
    let mut bench = Bench::of(FLOOR);
    let (scene, start) = (bench.scene(), bench.camera());
    let mut swipe = |button, modifiers| {
        let before = bench.camera();
        bench.hold(modifiers);
        bench.move_to([500.0, 120.0].into());
        bench.button(button, true);
        bench.move_by(40.0, 0.0);
        bench.button(button, false);
        (bench.camera().azimuth != before.azimuth, bench.camera().target != before.target)
    };
    assert_eq!(
        [
            swipe(PointerButton::Primary, Modifiers::NONE),
            swipe(PointerButton::Secondary, Modifiers::NONE)
        ],
        [(true, false); 2]
    );
    assert_eq!(
        [
            swipe(PointerButton::Secondary, Modifiers::SHIFT),
            swipe(PointerButton::Middle, Modifiers::NONE)
        ],
        [(false, true); 2]
    );

    bench.move_to([1100.0, 400.0].into());
    bench.send(wheel());
    assert_eq!(bench.camera().distance, start.distance);
    bench.move_to([500.0, 400.0].into());
    bench.send(wheel());
    assert!(bench.camera().distance < start.distance && bench.scene() == scene);
}

#[test]
fn every_handle_and_the_camera_move_by_keyboard() {
    let mut bench = Bench::of(&FLOOR.replace("[ray]", "reach = 1\n[ray]"));
    bench.key(Key::H);
    for key in [Key::ArrowRight, Key::ArrowUp] {
        bench.key(key);
    }
    bench.chord(Modifiers::SHIFT, Key::ArrowDown);
    assert_eq!(bench.q(), "(-0.75, 4.24, 1/3)");
    assert!(bench.shows("Selected: Q. Q is 3.24 units in front of the plane."));
    let mut visited = vec![Part::Point];
    while visited.len() < 9 {
        let before = bench.scene();
        bench.key(Key::H);
        bench.key(Key::PageUp);
        visited.extend(bench.picked().filter(|handle| !visited.contains(handle)));
        assert_ne!(bench.scene(), before, "{visited:?}");
    }
    let before = bench.camera();
    for (modifiers, key) in [
        (Modifiers::NONE, Key::D),
        (Modifiers::SHIFT, Key::W),
        (Modifiers::NONE, Key::Plus),
        (Modifiers::NONE, Key::O),
    ] {
        bench.chord(modifiers, key);
    }
    let after = bench.camera();
    assert!(
        after.azimuth == 25.0
            && after.target.y > before.target.y
            && after.distance < before.distance
            && after.orthographic
    );
}
