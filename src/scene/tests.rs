use proptest::prelude::*;

use super::{edit::Action, history::History, *};
use crate::{
    checks::testing::{ordinary_subjects, scene, seeded, solved, subject},
    math::{Real, Side, Vector},
};

#[test]
fn history_keeps_the_last_thousand_steps() {
    let (mut history, mut present) = (History::default(), 0);
    while present < 1200 {
        history.record(present);
        present += 1;
    }
    while history.can_undo() {
        history.undo(|previous| std::mem::replace(&mut present, previous));
    }
    assert_eq!(present, 200);
    history.redo(|next| std::mem::replace(&mut present, next));
    history.record(present);
    assert_eq!((present, history.can_redo()), (201, false));
}

#[test]
fn an_edit_past_a_limit_is_refused() {
    let scene =
        subject("point = [1, 0, 0]; normal = [0, 1, 0]", "point = [9e99, 0, 0]", "").scene();
    let far = Vector([Real::power_of_ten(99), 0.into(), 0.into()]);
    assert!(edit::shifted(&scene, &far).unwrap_err().to_string().contains("100 digits"));
}

fn names(scene: &Scene) -> String {
    scene.names().map(|(_, name)| name.as_str()).collect::<Vec<_>>().join(" ")
}

#[test]
fn objects_without_names_get_letters_that_are_free() {
    let mut several = scene(
        "plane = [{equation = 'x=0'}, {equation = 'y=0'}, {equation = 'Π₁: z=0'}]\nquery.point = [0, 0, 0]",
    );
    assert_eq!(names(&several), "Π₂ Π₃ Π₁ Q");
    for object in several.clone().givens().skip(2) {
        several.add(None, object.input.clone()).unwrap();
    }
    assert_eq!(names(&several), "Π₂ Π₃ Π₁ Π₄ Q Q₂");
}

#[test]
fn a_hidden_or_missing_object_gives_way_to_the_first_that_is_shown() {
    let scene = scene(
        "plane = [{equation = 'x=0', hidden = true}, {equation = 'y=0'}, {equation = 'z=0'}]",
    );
    let chosen = |plane: usize| {
        Selection::saved(&scene, &View { selected: [plane, 0], ..View::default() }).places(&scene)
            [0]
    };
    assert_eq!([0, 1, 2, 7].map(chosen), [1, 1, 2, 1]);
}

fn after(action: Action, subject: &Subject) -> Result<Subject, Refusal> {
    let mut scene = subject.scene();
    let given = scene.givens().find(|given| given.input.kind() == action.kind()).unwrap();
    let (id, mut input) = (given.id, given.input.clone());
    action.apply(&mut input, subject.plane.exact().ok().as_ref())?;
    scene.set(id, input).map(|()| scene.first_subject().unwrap())
}

#[test]
fn ending_v_on_the_plane_scales_it() {
    let with = |vector| {
        after(
            Action::TipOnPlane,
            &subject("equation = 'y = 0'", "", &format!("origin = [0, 2, 0]; vector = {vector}")),
        )
    };
    assert_eq!(with("[1, -3, 6]").unwrap().ray.unwrap().vector.text(), "(2/3, -2, 4)");
    assert!(with("[1, 0, 0]").unwrap_err().to_string().contains("whatever its length"));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn switching_form_does_not_move_or_flip_the_plane(subject in ordinary_subjects()) {
        prop_assume!(subject.plane.exact().is_ok());
        for form in [PlaneForm::PointNormal, PlaneForm::Equation, PlaneForm::Vertices] {
            let switched = subject.plane.converted(form).unwrap().exact().unwrap();
            let original = solved(&subject);
            prop_assert_eq!(switched.unit_normal(), original.plane.unit_normal());
            prop_assert_eq!(switched.side(original.plane.point()), Side::On);
        }
    }

    #[test]
    fn actions_land_exactly(subject in ordinary_subjects()) {
        prop_assume!(subject.plane.exact().is_ok());
        let after = |action| solved(&after(action, &subject).unwrap());
        let (before, ray) = (solved(&subject), |action| after(action).ray.unwrap());
        prop_assert_eq!(after(Action::PointOnPlane).query.unwrap().side, Side::On);
        prop_assert_eq!(before.plane.side(ray(Action::OriginOnPlane).ray.origin), Side::On);
        if before.crossing().is_some_and(|crossing| !crossing.k.is_zero()) {
            prop_assert_eq!(before.plane.side(ray(Action::TipOnPlane).ray.at(&1.into())), Side::On);
        }
        let starts_on_plane = before.plane.side(&before.ray.as_ref().unwrap().ray.origin) == Side::On;
        prop_assert_eq!(ray(Action::Parallel).intersection.status(), if starts_on_plane { "in_plane" } else { "parallel" });
        prop_assert_eq!((ray(Action::HeadOn).incidence_degrees, ray(Action::HeadOn).intersection.status()), (Some(0.0), "hit"));
        prop_assert_eq!(after(Action::Flip).plane.normal().clone(), -before.plane.normal());
        prop_assert_eq!(after(Action::Flip).query.unwrap().closest_point, before.query.unwrap().closest_point);
    }
}
