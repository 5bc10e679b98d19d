//! The angle of two lines or planes, of two vectors, or at a vertex.

use glam::DVec3;

use crate::{
    math::{Real, Relation, Vector},
    questions::{About, Asked, Form, Mark, Mistake, Rules},
    scene::{Layer, floats::position},
    style::palette::Role,
    value::{Angle, Value},
    working::{Markup, Sheet, Stated},
};

pub const RULES: Rules = Rules {
    key: "angle",
    spellings: "angle",
    takes: "two vectors, lines or planes, or three points",
    fields: &["pairs.angle_degrees"],
    is_on_pages: true,
    about: About::Pair,
    name: "angle",
    heading: |asked| is_to_a_plane(asked).then(|| "Angle to the plane".into()),
    role: Role::Angle,
    form: Form::Angle,
    value,
    is_news: |asked| {
        asked
            .pair()
            .is_some_and(|pair| matches!(pair.relation, Relation::Crossing | Relation::Skew))
    },
    work,
    mistakes,
    layers: &[Layer::PairAngle, Layer::Meet, Layer::SideAngle],
    marks,
    offers: &[
        ["LL LE EE", "Angle between {0} and {1}", "angle({0}, {1})"],
        ["PPP", "Angle {0}{1}{2}, at {1}", "angle({0}, {1}, {2})"],
    ],
    ..Rules::PLAIN
};

fn is_to_a_plane(asked: &Asked) -> bool {
    asked.operands.iter().filter(|operand| matches!(***operand, Value::Plane(_))).count() == 1
}

/// Whether it runs to 180°, since each of its arms has a way.
fn is_directed(asked: &Asked) -> bool {
    asked.operands.iter().all(|operand| operand.vector().is_some())
}

fn arms(asked: &Asked) -> Option<[Vector<Real>; 2]> {
    match asked.values()[..] {
        [Value::Point(a), Value::Point(vertex), Value::Point(b)] => Some([a - vertex, b - vertex]),
        [first, second] => Some([first.axis()?, second.axis()?]),
        _ => None,
    }
}

fn value(asked: &Asked) -> Option<Value> {
    let [a, b] = arms(asked)?;
    if a.is_zero() || b.is_zero() {
        return Some(asked.nothing("One of its arms has no length, and so no direction."));
    }
    let angle = Angle::between(&a, &b);
    Some(Value::Angle(match is_directed(asked) {
        true => angle,
        false if is_to_a_plane(asked) => angle.acute().complement()?,
        false => angle.acute(),
    }))
}

fn work(sheet: &mut Sheet, asked: &Asked) -> Option<()> {
    let [a, b] = match &sheet.state(asked)[..] {
        [Stated::Point(a), Stated::Point(vertex), Stated::Point(b)] => {
            sheet.say(format!("Both vectors leave the vertex {}.", vertex.name()));
            [a, b].map(|end| sheet.joining(vertex, end))
        }
        [first, second] => [first, second].map(|arm| arm.axis().clone()),
        _ => return None,
    };
    let symbol = asked.measure(if is_to_a_plane(asked) { "φ" } else { "θ" });
    let name = symbol.print(Markup::Text);
    if is_to_a_plane(asked) {
        sheet.say(format!("{name} is measured from the plane and not from its normal, so the formula gives a sine."));
    } else if !is_directed(asked) {
        sheet.say("The absolute value picks the acute one of the two angles that they make.");
    }
    sheet.angle(symbol, [&a, &b], &asked.value, !is_directed(asked))
}

pub fn mistakes(asked: &Asked) -> Option<Vec<Mistake>> {
    let degrees = *asked.value.floats().first()?;
    let [complement, supplement] = [90.0 - degrees, 180.0 - degrees];
    let mut all = vec![Mistake::slip("That is in radians.", degrees.to_radians())];
    if is_to_a_plane(asked) {
        all.extend([
            Mistake::slip("That is the angle to the normal, from a cosine. The angle to the plane comes from a sine.", complement),
            Mistake::slip("That is the obtuse angle to the normal. Use a sine, and the absolute value.", 90.0 + degrees),
            Mistake::slip("An angle to a plane is never negative. Take the absolute value of the scalar product.", -degrees),
        ]);
    } else {
        all.push(Mistake::slip(
            "That is 90° less the angle. Only between a line and a plane is it a sine.",
            complement,
        ));
    }
    match (is_directed(asked), asked.points()) {
        (false, _) => all.push(Mistake::slip("That is the obtuse one of the two angles. Take the absolute value of the scalar product.", supplement)),
        (_, points) => {
            if degrees > 90.0 {
                all.push(Mistake::slip("That is the acute angle, but this one is obtuse. Keep the sign of the scalar product.", supplement));
            }
            let turned = if points.is_some() { "One of your vectors points at the vertex. Both must leave it." } else { "One of your vectors points the other way." };
            all.push(Mistake::slip(turned, supplement));
        }
    }
    Some(all)
}

fn marks(asked: &Asked) -> Option<Vec<Mark>> {
    if let Some(paired) = asked.paired().filter(|_| !is_directed(asked)) {
        return Some(vec![Mark::PairAngle(paired.into())]);
    }
    let vertex = asked.operands[1]
        .point()
        .or(asked.operands[0].shape.tail.as_ref())
        .map_or(DVec3::ZERO, position);
    let arms = arms(asked).filter(|_| is_directed(asked))?.each_ref().map(position);
    Some(
        arms.map(|arm| Mark::Guide([vertex, vertex + arm]))
            .into_iter()
            .chain([Mark::Angle(vertex, arms)])
            .collect(),
    )
}
