//! The angle between the faces ABC and BCD, at their edge BC.

use crate::{
    questions::{Asked, Form, Mark, Rules},
    scene::floats::position,
    style::palette::Role,
    value::{Angle, Value},
    working::Sheet,
};

pub const RULES: Rules = Rules {
    key: "dihedral",
    spellings: "dihedral",
    takes: "four points, with those of the edge in the middle",
    name: "angle",
    role: Role::Angle,
    form: Form::Angle,
    value,
    work,
    mistakes: super::angle::mistakes,
    marks,
    ..Rules::PLAIN
};

fn value(asked: &Asked) -> Option<Value> {
    let [a, b, c, d] = asked.points()?[..] else { return None };
    let [first, second] = [a, d].map(|corner| (c - b).cross(&(corner - b)));
    Some(match first.is_zero() || second.is_zero() {
        true => asked.nothing("{0} or {3} is on the line of {1} and {2}, so there is no face."),
        false => Value::Angle(Angle::between(&first, &second)),
    })
}

fn work(sheet: &mut Sheet, asked: &Asked) -> Option<()> {
    let [a, b, c, d] = &sheet.state(asked)[..] else { return None };
    let [edge, first, second] = [c, a, d].map(|end| sheet.joining(b.axis(), end.axis()));
    sheet.say("Cross the edge with each arm. That turns both arms the same way, so the normals make the same angle as the faces.");
    let [m, n] = [("m", first), ("n", second)]
        .map(|(letter, arm)| sheet.cross(&sheet.bold(letter, Role::Normal), &edge, &arm));
    sheet.angle(asked.measure("θ"), [&m, &n], &asked.value, false)
}

fn marks(asked: &Asked) -> Option<Vec<Mark>> {
    let [a, b, c, d] = <[_; 4]>::try_from(asked.points()?).ok()?.map(position);
    let arms = [a, d].map(|corner| (corner - b).reject_from(c - b));
    Some(vec![
        Mark::Face(vec![a, b, c]),
        Mark::Face(vec![b, c, d]),
        Mark::Guide([b.midpoint(c), b.midpoint(c) + arms[0] / 2.0]),
        Mark::Guide([b.midpoint(c), b.midpoint(c) + arms[1] / 2.0]),
        Mark::Angle(b.midpoint(c), arms),
    ])
}
