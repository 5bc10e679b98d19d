use bevy_egui::egui::{TouchDeviceId, TouchId, TouchPhase, vec2};

use super::*;
use crate::{
    app::{
        drawer::{Drawer, Shape},
        host::Place,
    },
    scene::Kind,
};

const PHONE: Vec2 = vec2(390.0, 844.0);

fn phone() -> Bench {
    let mut bench = Bench::of(FLOOR);
    bench.get_mut::<Place>().is_touched = true;
    bench.harness.set_size(PHONE);
    bench.harness.run();
    bench
}

/// What `bevy_egui` makes of a touch: the first finger is also the mouse.
pub fn touch(finger: u64, phase: TouchPhase, pos: Pos2) -> Vec<Event> {
    let button = |pressed| Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    };
    let mut events = vec![Event::Touch {
        device_id: TouchDeviceId(0),
        id: TouchId(finger),
        phase,
        pos,
        force: None,
    }];
    events.extend(match phase {
        _ if finger > 0 => vec![],
        TouchPhase::Start => vec![Event::PointerMoved(pos), button(true)],
        TouchPhase::Move => vec![Event::PointerMoved(pos)],
        TouchPhase::End => vec![button(false), Event::PointerGone],
        TouchPhase::Cancel => vec![Event::PointerGone],
    });
    events
}

impl Bench {
    fn touch(&mut self, finger: u64, phase: TouchPhase, at: Pos2) {
        self.harness.input_mut().events.extend(touch(finger, phase, at));
        self.harness.step();
    }
}

#[test]
fn a_finger_drags_from_further_off_than_a_mouse_does() {
    let mut bench = phone();
    let (before, beside) = (bench.q(), bench.place_of(Part::Point) - vec2(19.0, 0.0));
    bench.press_at(beside);
    bench.move_by(0.0, -40.0);
    assert_eq!(bench.q(), before);
    bench.key(Key::Escape);
    bench.release();

    bench.touch(0, TouchPhase::Start, beside);
    bench.touch(0, TouchPhase::Move, beside - vec2(0.0, 40.0));
    assert_ne!(bench.q(), before);
    bench.touch(0, TouchPhase::Cancel, beside);
    assert!(bench.q() == before && !bench.get::<Pointer>().is_busy());
}

#[test]
fn a_finger_that_scrolls_over_a_slider_leaves_it_alone() {
    let mut bench = phone();
    bench.click("Scene");
    bench.enter("restitution = 0.5");
    bench.harness.get_by_label("Bounce").scroll_to_me();
    bench.harness.run();
    bench.click("Bounce");
    for (way, moves_it) in [(vec2(1.0, 10.0), false), (vec2(10.0, 1.0), true)] {
        bench.harness.get_by_label("Restitution e slider").scroll_to_me();
        bench.harness.run();
        let (before, track) =
            (bench.scene(), bench.harness.get_by_label("Restitution e slider").rect());
        let at = |step: f32| track.left_center() + vec2(8.0, 0.0) + way * step;
        bench.touch(0, TouchPhase::Start, at(0.0));
        bench.touch(0, TouchPhase::Move, at(1.0));
        bench.touch(0, TouchPhase::Move, at(3.0));
        bench.touch(0, TouchPhase::End, at(3.0));
        bench.harness.run();
        assert_eq!(bench.scene() != before, moves_it, "{way}");
    }
}

#[test]
fn two_fingers_pan_and_pinch_and_move_no_object() {
    let mut bench = phone();
    let (scene, camera, first) = (bench.scene(), bench.camera(), bench.place_of(Part::Point));
    let (first, across) = (first + vec2(0.0, 12.0), vec2(50.0, 0.0));
    bench.touch(0, TouchPhase::Start, bench.place_of(Part::Point));
    bench.touch(0, TouchPhase::Move, first);
    bench.touch(1, TouchPhase::Start, first + across);
    bench.touch(0, TouchPhase::Move, first - across / 2.0);
    bench.touch(1, TouchPhase::Move, first + across * 1.5);
    assert!((bench.camera().distance * 2.0 / camera.distance - 1.0).abs() < 1e-6);

    let (target, down) = (bench.camera().target, vec2(0.0, 30.0));
    let before = bench.on_page(target);
    for step in 1..=10 {
        bench.touch(0, TouchPhase::Move, first - across / 2.0 + down * step as f32 / 10.0);
        bench.touch(1, TouchPhase::Move, first + across * 1.5 + down * step as f32 / 10.0);
    }
    assert!((bench.on_page(target) - before - down).length() < 0.5);
    bench.touch(1, TouchPhase::End, first);
    bench.touch(0, TouchPhase::End, first);
    assert!(bench.scene() == scene && bench.camera().azimuth == camera.azimuth);
}

#[test]
fn upright_the_panels_are_a_sheet_under_the_picture_with_room_for_fingers() {
    let mut bench = phone();
    let page = bench.get::<Viewer>().page;
    assert!(page.size.x > 370.0 && page.size.y > 390.0);
    assert!(bench.shows("signed distance") && !bench.shows("Entry line"));
    bench.click("Scene");
    for control in ["File", "Answers", "Entry line", "Actions for Q"] {
        assert!(bench.harness.get_by_label(control).rect().height() >= 35.0, "{control}");
    }
    bench.click("Resize the panel");
    assert!(bench.get::<Viewer>().page.size.y < 200.0);
    bench.click("Resize the panel");
    assert!(bench.get::<Viewer>().page.size.y > 680.0);
}

#[test]
fn a_keyboard_that_shortens_a_tablet_leaves_its_field_alone() {
    let mut bench = phone();
    bench.harness.set_size(vec2(820.0, 1180.0));
    bench.command(Command::Type);
    bench.harness.set_size(vec2(820.0, 700.0));
    bench.harness.run();
    bench.send(Event::Text("A(1, 2, 3)".into()));
    bench.key(Key::Enter);
    assert_eq!(
        (bench.scene().count(Kind::Point), bench.get::<Drawer>().shape),
        (2, Shape::Upright)
    );
}

#[test]
fn two_of_a_kind_are_paired_without_a_shift_key() {
    let mut bench = Bench::of(FLOOR);
    bench.enter("A(1, 2, 3)");
    bench.act_on("Q", "Pair with A");
    let Snapshot { scene, selection } = bench.get();
    assert!(scene.points().all(|point| selection.pairs(point.id)));
}

#[test]
fn a_press_on_the_scroll_bar_of_a_folded_sheet_leaves_it_working() {
    let mut bench = Bench::of(FLOOR);
    bench.harness.set_size(vec2(820.0, 1180.0));
    bench.harness.run();
    bench.click("Resize the panel");
    bench.click("Resize the panel");
    for (x, y) in (800..812_u16).step_by(3).flat_map(|x| (1160..1180_u16).map(move |y| (x, y))) {
        bench.click_at(Pos2::new(x.into(), y.into()));
    }
    bench.click("Resize the panel");
    let grip = bench.harness.get_by_label("Resize the panel").rect();
    assert!((500.0..800.0).contains(&grip.top()), "{grip:?}");
}

#[test]
fn a_question_that_waits_for_a_tap_is_not_revealed_by_a_letter() {
    let mut bench = phone();
    bench.command(Command::StartProblem(12));
    bench.type_keys("R");
    assert!(!bench.get::<Viewer>().answers && !bench.get::<Focus>().has_field());
    bench.key(Key::Escape);
    bench.type_keys("r");
    assert!(bench.get::<Viewer>().answers);
}

#[test]
fn the_entry_line_stays_above_the_keyboard_through_enter_and_a_turn_of_the_phone() {
    let mut bench = phone();
    bench.command(Command::Type);
    let (upright, sideways) = (vec2(390.0, 440.0), vec2(844.0, 170.0));
    for (size, line) in [(upright, "A(1, 2, 3)"), (sideways, "B(4, 5, 6)")] {
        bench.harness.set_size(size);
        bench.harness.run();
        let before = bench.harness.get_by_label("Entry line").rect();
        assert!(before.top() > 0.0 && before.bottom() < size.y, "{before:?}");
        bench.send(Event::Text(line.into()));
        bench.key(Key::Enter);
        bench.harness.run();
        assert_eq!(bench.harness.get_by_label("Entry line").rect().top(), before.top());
    }
}

#[test]
fn a_turn_of_the_phone_keeps_the_answers_field_in_view() {
    let mut bench = phone();
    bench.command(Command::StartProblem(11));
    bench.harness.get_by_label("Your answer").focus();
    for size in [vec2(390.0, 440.0), vec2(844.0, 120.0), vec2(390.0, 440.0)] {
        bench.harness.set_size(size);
        bench.harness.run();
        let field = bench.harness.get_by_label("Your answer").rect();
        assert!(field.top() > 0.0 && field.bottom() < size.y, "{field:?} in {size}");
    }
}

#[test]
fn a_tap_in_a_submenu_closes_the_menus() {
    let mut bench = phone();
    for label in ["Examples", "Start here", "A textbook exercise"] {
        let at = bench.harness.get_by_label_contains(label).rect().center();
        for phase in [TouchPhase::Start, TouchPhase::End] {
            bench.touch(0, phase, at);
        }
        bench.harness.run();
    }
    assert!(&*bench.scene().title == "A textbook exercise" && !bench.shows("Start here"));
}
