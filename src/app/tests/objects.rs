use super::*;
use crate::{app::objects::Id, figure::Viewpoint, scene::Kind};

fn names(bench: &Bench) -> String {
    bench.scene().names().map(|(_, name)| name.as_str()).collect::<Vec<_>>().join(" ")
}

fn corner() -> Bench {
    let mut bench = Bench::of("format = 2\nview.up = 'y'");
    bench.enter("floor: y = 0\nwall: x = -2\nA(1, 2, 0)\nB(3, 5, 1)");
    bench
}

#[test]
fn new_gives_an_empty_scene_whose_entry_line_shows_its_reading_before_enter() {
    let mut bench = Bench::of(FLOOR);
    bench.chord(Modifiers::COMMAND, Key::N);
    bench.harness.run();
    bench.send(Event::Text("negate(100, 2, 3)".into()));
    assert!(bench.shows("may change the vector"));
    bench.chord(Modifiers::COMMAND, Key::A);
    bench.send(Event::Text("F(100 | 2,5 | 3)".into()));
    assert!(bench.shows("Point F = (100, 2.5, 3)") && bench.scene().is_empty());
    bench.key(Key::Enter);
    bench.harness.run();
    assert!(
        bench.draws("F") && bench.drawn().projector.visible([100.0, 2.5, 3.0].into()).is_some()
    );
}

#[test]
fn a_pasted_block_is_one_undo_step_and_its_bad_lines_stay_in_the_entry_line() {
    let mut bench = Bench::of(FLOOR);
    bench.send(Event::Paste("A(1, 2, 3)\nnegate(1, 2, 3)\nE: x = 1".into()));
    bench.harness.run();
    bench.key(Key::Enter);
    bench.harness.run();
    assert_eq!(names(&bench), "Π E Q A ray");
    assert_eq!(bench.harness.get_by_label("Entry line").value().unwrap(), "negate(1, 2, 3)");
    bench.command(Command::Undo);
    assert_eq!(names(&bench), "Π Q ray");
}

#[test]
fn what_is_selected_in_the_list_or_the_picture_is_worked_under_its_own_name() {
    let mut bench = corner();
    assert!(bench.shows("B is 5 units from wall, on the same side as the origin."));
    bench.click("Games");
    assert!(
        bench.shows("B is 5 units in front of wall.")
            && bench.shows("s = (n·B - d)")
            && bench.shows("A  3.000")
    );
    bench.click("Plane floor");
    bench.click_at(bench.on_page([1.0, 2.0, 0.0]));
    assert!(bench.shows("A is 2 units in front of floor."));

    // From x > 0, the upper part of the wall is in plain sight.
    bench.command(Command::Look(Viewpoint::Side));
    let wall = bench.drawn().figure.patches[1].1;
    bench.click_at(
        bench.on_page(
            wall.centre
                .lerp(wall.corners().into_iter().max_by(|a, b| a.y.total_cmp(&b.y)).unwrap(), 0.8),
        ),
    );
    assert!(bench.shows("A is 3 units in front of wall."));
}

#[test]
fn dragging_a_quiet_point_selects_it_and_touches_no_other_entity() {
    let mut bench = corner();
    let ticks = |bench: &mut Bench| {
        let world = bench.harness.state_mut();
        let mut planes = world.query::<(
            bevy::prelude::Entity,
            &Id,
            bevy::prelude::Ref<crate::app::objects::Definition>,
        )>();
        planes
            .iter(world)
            .filter(|(.., definition)| {
                matches!(
                    ***definition,
                    crate::scene::Definition::Given(crate::scene::Input::Plane(_))
                )
            })
            .map(|(entity, _, plane)| (entity, bevy::prelude::DetectChanges::last_changed(&plane)))
            .collect::<Vec<_>>()
    };
    let (before, scene) = (ticks(&mut bench), bench.scene());
    bench.press_at(bench.on_page([1.0, 2.0, 0.0]));
    bench.move_by(0.0, -40.0);
    bench.release();
    assert!(
        bench.shows("A is")
            && bench.scene().named("A") != scene.named("A")
            && bench.scene().points().nth(1).unwrap().input == scene.points().nth(1).unwrap().input
    );
    bench.undo();
    assert_eq!((bench.scene(), ticks(&mut bench)), (scene, before));
}

#[test]
fn objects_are_renamed_duplicated_hidden_and_removed_and_each_step_undoes() {
    let mut bench = corner();
    let mut scenes = vec![bench.scene()];
    let mut step = |bench: &Bench, expected: &str| {
        assert_eq!(names(bench), expected);
        scenes.push(bench.scene());
    };
    bench.act_on("B", "Rename");
    bench.submit("New name", "A");
    assert!(bench.shows("Another object has that name"));
    bench.fill("New name", "Ω₁");
    step(&bench, "floor wall A Ω₁");
    assert!(bench.draws(r"{\Omega _{1}}") && bench.shows("Ω₁ is 5 units"));

    bench.chord(Modifiers::COMMAND, Key::D);
    step(&bench, "floor wall A Ω₁ Ω₂");
    bench.click("Hide wall");
    step(&bench, "floor wall A Ω₁ Ω₂");
    assert!(!bench.draws(r"\text{wall}") && bench.shows("Ω₂ is 5 units from floor"));
    bench.key(Key::Delete);
    step(&bench, "floor wall A Ω₁");
    bench.command(Command::Add(Kind::Plane));
    step(&bench, "floor wall Π A Ω₁");

    for expected in scenes.iter().rev().skip(1) {
        bench.undo();
        assert_eq!(bench.scene(), *expected);
    }
}

#[test]
fn a_plane_that_does_not_exist_voids_only_its_own_answers() {
    let mut bench = corner();
    bench.enter("bad: 0x = 1");
    assert!(bench.shows("bad does not exist") && bench.draws(r"\text{floor}"));
    bench.click("Plane floor");
    assert!(bench.shows("B is 5 units from floor"));
}

#[test]
fn orbiting_away_from_a_flat_view_brings_the_perspective_back() {
    let mut bench = Bench::of(FLOOR);
    bench.command(Command::Look(Viewpoint::Top));
    assert!(bench.camera().orthographic);
    bench.key(Key::S);
    assert!(!bench.camera().orthographic);
    bench.key(Key::O);
    bench.command(Command::Look(Viewpoint::Front));
    bench.key(Key::D);
    assert!(bench.camera().orthographic);
}

#[test]
fn undo_straight_after_enter_takes_the_object_back() {
    let mut bench = Bench::of(FLOOR);
    bench.send(Event::Paste("hit Wall_01 point=(2, 0, 0) normal=(1, 0, 0)".into()));
    bench.harness.run();
    bench.key(Key::Enter);
    bench.harness.run();
    assert_eq!(names(&bench), "Π Wall_01 Q ray");
    bench.chord(Modifiers::COMMAND, Key::Z);
    assert_eq!(names(&bench), "Π Q ray");
    assert_eq!(bench.harness.get_by_label("Entry line").value().unwrap(), "");
}

#[test]
fn choosing_another_object_lets_go_of_the_picked_handle() {
    let mut bench = corner();
    bench.click_at(bench.on_page([1.0, 2.0, 0.0]));
    bench.click("Plane floor");
    let before = bench.scene();
    bench.key(Key::ArrowUp);
    assert!(bench.scene() == before);
}

#[test]
fn a_long_list_looks_the_same_when_its_far_rows_are_left_out() {
    let line = |at: usize| match at % 5 {
        0 => format!("'P{at}({at}, 1, 2)',"),
        1 => format!("'P{at} = midpoint(P0, P{})',", at - 1),
        2 => format!("'k{at} = 1 from 0 to 2',"),
        _ => format!("'d{at} = distance(P0, P{})',", at / 5 * 5),
    };
    let scene = format!("format = 3\nenter = [{}]", String::from_iter((0..150).map(line)));
    // The words in sight after a scroll, with their places, and how many controls were laid out.
    let seen = |has_screen_reader: bool| {
        let mut bench = Bench::of(&scene);
        let ctx = bench.harness.ctx.clone();
        if !has_screen_reader {
            ctx.disable_accesskit();
        }
        let mut frame = |events| {
            let screen_rect = Some(egui::Rect::from_min_size(Pos2::ZERO, Vec2::new(1280.0, 720.0)));
            let input = egui::RawInput { screen_rect, events, ..Default::default() };
            let mut output =
                ctx.run_ui(input, |ui| crate::app::run_frame(bench.harness.state_mut(), ui));
            output.textures_delta.clear();
            output.shapes
        };
        frame(vec![Event::PointerMoved(Pos2::new(100.0, 400.0))]);
        frame(Vec::new());
        frame(vec![Event::MouseWheel {
            unit: egui::MouseWheelUnit::Point,
            delta: Vec2::new(0.0, -2000.0),
            modifiers: Modifiers::NONE,
            phase: egui::TouchPhase::Move,
        }]);
        let shapes = (0..60).map(|_| frame(Vec::new())).last().unwrap();
        let words = shapes.into_iter().filter_map(|clipped| match clipped.shape {
            egui::Shape::Text(text)
                if clipped.clip_rect.contains(text.pos) && text.pos.x < 200.0 =>
            {
                Some((text.galley.text().to_owned(), text.pos))
            }
            _ => None,
        });
        let controls = ctx.viewport(|viewport| {
            viewport.prev_pass.widgets.layers().map(|(_, own)| own.len()).sum::<usize>()
        });
        (Vec::from_iter(words), controls)
    };
    let ((whole, all), (shortened, near)) = (seen(true), seen(false));
    assert_eq!(shortened, whole);
    assert!(whole.len() > 20 && !whole.iter().any(|(text, _)| text.contains("P6 ")), "{whole:?}");
    assert!(near < all / 2, "{near} of {all}");
}

#[test]
fn the_entry_line_and_the_row_that_it_changes_are_both_in_sight_in_a_long_list() {
    let mut bench = corner();
    bench.harness.set_size(Vec2::new(1280.0, 720.0));
    bench.enter(&String::from_iter((1..80).map(|at| format!("P{at} = A + {at} AB\n"))));
    bench.harness.run();
    let places = |bench: &Bench| {
        ["Entry line", "Actions for P79"].map(|name| bench.harness.get_by_label(name).rect().top())
    };
    let before = places(&bench);
    assert!(before.iter().all(|top| (30.0..690.0).contains(top)), "{before:?}");
    bench.key(Key::Escape);
    bench.key(Key::F3);
    bench.send(Event::Text(" + AB".into()));
    bench.key(Key::Enter);
    bench.harness.run();
    assert_eq!(bench.scene().named("P79").unwrap().line(), "P79 = A + 79 AB + AB");
    assert_eq!(places(&bench), before);
}

#[test]
fn undo_takes_away_the_news_of_a_removal() {
    let mut bench = corner();
    bench.command(Command::Remove(None));
    assert!(bench.shows("Undo brings it back"));
    bench.undo();
    assert!(!bench.shows("Undo brings it back"));
}
