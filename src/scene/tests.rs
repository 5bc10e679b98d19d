use proptest::prelude::*;

use super::{edit::Action, history::History, *};
use crate::{
    math::{Side, Vector},
    testing::{ordinary_scenes, seeded, solved},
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
fn an_edit_past_a_limit_is_refused_whole() {
    let mut scene =
        crate::testing::scene("point = [1, 0, 0]; normal = [0, 1, 0]", "point = [9e99, 0, 0]", "");
    let before = scene.clone();
    let far = Vector([Rational::power_of_ten(99), 0.into(), 0.into()]);
    assert!(
        scene
            .try_edit(|scene| edit::shift(scene, &far))
            .unwrap_err()
            .to_string()
            .contains("100 digits")
    );
    assert_eq!(scene, before);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn switching_form_does_not_move_or_flip_the_plane(scene in ordinary_scenes()) {
        prop_assume!(scene.plane.exact().is_ok());
        for form in [PlaneForm::PointNormal, PlaneForm::Equation, PlaneForm::Vertices] {
            let switched = solved(&Scene { plane: scene.plane.converted(form).unwrap(), ..scene.clone() });
            let original = solved(&scene);
            prop_assert_eq!(switched.plane.unit_normal(), original.plane.unit_normal());
            prop_assert_eq!(switched.plane.side(original.plane.point()), Side::On);
        }
    }

    #[test]
    fn actions_land_exactly(scene in ordinary_scenes()) {
        prop_assume!(scene.plane.exact().is_ok());
        let after = |action: Action| {
            let mut scene = scene.clone();
            scene.try_edit(|scene| action.apply(scene)).unwrap();
            solved(&scene)
        };
        let (before, ray) = (solved(&scene), |action| after(action).ray.unwrap());
        prop_assert_eq!(after(Action::QueryOnPlane).query.unwrap().side, Side::On);
        prop_assert_eq!(before.plane.side(ray(Action::OriginOnPlane).ray.origin), Side::On);
        prop_assert_eq!(before.plane.side(ray(Action::TipOnPlane).ray.at(&1.into())), Side::On);
        let starts_on_plane = before.plane.side(&before.ray.as_ref().unwrap().ray.origin) == Side::On;
        prop_assert_eq!(ray(Action::Parallel).intersection.status(), if starts_on_plane { "in_plane" } else { "parallel" });
        prop_assert_eq!((ray(Action::HeadOn).incidence_degrees, ray(Action::HeadOn).intersection.status()), (Some(0.0), "hit"));
        prop_assert_eq!(after(Action::Flip).plane.normal().clone(), -before.plane.normal());
        prop_assert_eq!(after(Action::Flip).query.unwrap().closest_point, before.query.unwrap().closest_point);
    }
}
