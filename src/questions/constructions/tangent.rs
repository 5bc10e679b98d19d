//! The plane that touches a sphere at a point.

use glam::DVec3;

use crate::{
    math::Plane,
    questions::{
        Asked, Claim, Mark, Mistake, Rules,
        bodies::{Against, round},
    },
    scene::{Layer, floats::position},
    style::palette::Role,
    value::Value,
    working::Sheet,
};

pub const RULES: Rules = Rules {
    key: "tangent",
    spellings: "tangent tangent_plane",
    takes: "a point, and a sphere that it is on",
    name: "tangent plane",
    role: Role::Plane,
    value,
    work,
    mistakes,
    layers: &[Layer::Marks],
    marks,
    offers: &[["KP", "Plane that touches it at {1}", "tangent({1}, {0})"]],
    ..Rules::PLAIN
};

fn value(asked: &Asked) -> Option<Value> {
    let [Value::Point(point), Value::Sphere(sphere)] = asked.values()[..] else { return None };
    // A point that is on it but for rounding was meant to be.
    let is_meant = asked.close_call().is_some() && point != sphere.centre();
    let meant = is_meant.then(|| Plane::through(point.clone(), point - sphere.centre()));
    Some(sphere.tangent(point).or(meant).map_or_else(
        || asked.nothing("{0} is not on {1}, so no plane touches there."),
        Value::Plane,
    ))
}

fn work(sheet: &mut Sheet, asked: &Asked) -> Option<()> {
    if asked.value.reason().is_some() {
        return Against::of(asked)?.compare(sheet).map(drop);
    }
    let (centre, _) = round::state(sheet, asked, &asked.operands[1], "")?;
    let point = sheet.state(asked).pop()?;
    sheet.say(asked.say(
        "The plane is at right angles to the radius that ends at {0}, so that is its normal.",
    ));
    let normal = sheet.joining(&centre, point.axis());
    sheet.state_plane(point.axis(), &normal);
    Some(())
}

fn mistakes(asked: &Asked) -> Option<Vec<Mistake>> {
    let [point, centre] =
        [asked.operands[0].point()?, asked.operands[1].round()?.centre()].map(position);
    let through = |point, normal: DVec3| {
        Claim::Plane(normal.normalize_or_zero(), normal.normalize_or_zero().dot(point))
    };
    let mut all = vec![
        Mistake::slip(
            "That plane passes through the centre. The constant comes from the point where it touches.",
            through(centre, point - centre),
        ),
        Mistake::slip(
            "That takes the point's position for the normal. The normal runs from the centre to the point.",
            through(point, point),
        ),
        Mistake::slip(round::SIGNS, through(point, point + centre)),
    ];
    all.extend(Mistake::of_plane(&asked.value, []));
    Some(all)
}

fn marks(asked: &Asked) -> Option<Vec<Mark>> {
    let sphere = asked.operands[1].round()?;
    let mut marks =
        Mark::height(sphere.centre(), &asked.value, round::radius_name(asked, &asked.operands[1]))?;
    marks.push(Mark::Named(position(sphere.centre()), round::centre_name(asked, sphere, "M")));
    Some(marks)
}
