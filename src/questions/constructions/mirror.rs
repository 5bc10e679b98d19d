//! The image of an object in a point, a line or a plane.

use crate::{
    math::{Circle, Flat, Line, Plane, Real, Relation, Sphere, Vector},
    notation::Name,
    questions::{About, Asked, Mark, Mistake, Rules, bodies},
    scene::{Layer, floats::position},
    style::palette::Role,
    value::Value,
    working::{Letter, Sheet, Stated},
};

pub const RULES: Rules = Rules {
    key: "mirror",
    spellings: "mirror reflect reflection",
    takes: "an object, and then a point, a line or a plane to mirror it in",
    is_sorted: false,
    fields: &["pairs.mirror"],
    is_on_pages: true,
    about: About::Pair,
    name: "mirror image",
    heading: |asked| Some(format!("Mirror image {}", asked.result_name())),
    letter: "′",
    role: Role::Reflected,
    value,
    is_news: |asked| {
        asked.pair().is_some_and(|pair| pair.mirror.is_some() && pair.relation != Relation::On)
    },
    work,
    mistakes,
    layers: &[Layer::Mirror, Layer::Gap, Layer::Meet],
    marks,
    offers: &[["PP PL PE LE", "Mirror image of {0} in {1}", "mirror({0}, {1})"]],
    ..Rules::PLAIN
};

fn value(asked: &Asked) -> Option<Value> {
    let [original, mirror] = asked.values()[..] else { return None };
    let mirror = mirror.flat()?;
    let point = |point: &Vector<Real>| {
        let foot = match &mirror {
            Flat::Point(centre) => centre.clone(),
            Flat::Line(line) => line.closest_point(point),
            Flat::Plane(plane) => plane.closest_point(point),
        };
        &foot + &foot - point
    };
    let vector = |vector: &Vector<Real>| point(vector) - point(&Vector::default());
    let sphere =
        |own: &Sphere<Real>| Sphere::around(point(own.centre()), own.radius_squared().clone());
    Some(match original {
        Value::Point(original) => Value::Point(point(original)),
        Value::Vector(original) => Value::Vector(vector(original)),
        Value::Segment(ends) => Value::Segment(ends.each_ref().map(point)),
        Value::Polygon(polygon) => {
            Value::of_corners(polygon.vertices().iter().map(point).collect())?
        }
        Value::Solid(solid) => Value::Solid(solid.mapped(point)),
        Value::Sphere(own) => Value::Sphere(sphere(own)),
        Value::Circle(circle) => {
            Value::Circle(Circle::of(sphere(circle.sphere()), vector(circle.plane().normal())))
        }
        Value::Line(line) => {
            Value::Line(Line::along(point(line.point()), vector(line.direction())))
        }
        Value::Plane(plane) => {
            Value::Plane(Plane::through(point(plane.point()), vector(plane.normal())))
        }
        _ => return None,
    })
}

fn work(sheet: &mut Sheet, asked: &Asked) -> Option<()> {
    let foot = Letter::point(&asked.letters.get("R"), Role::Closest);
    if asked.has_body() {
        let mirror = sheet.state(asked).pop()?;
        sheet.say(if asked.value.round().is_some() {
            "A mirror keeps the radius, so only the centre moves."
        } else {
            "Mirror each corner in the same way as the first."
        });
        let first = match bodies::round::state(sheet, asked, &asked.operands[0], "") {
            Some((centre, _)) => centre,
            None => bodies::state_corners(sheet, asked, &asked.operands[0]).remove(0),
        };
        let image = asked.letters.image_of(&Name::known(&first.name()));
        sheet.mirrored(&first, &mirror, [&foot, &Letter::point(&image, Role::Reflected)]);
        return Some(());
    }
    let [original, mirror] = &sheet.state(asked)[..] else { return None };
    let (anchor, letter) = match original {
        Stated::Point(point) => {
            sheet.mirrored(point, mirror, [&foot, &asked.result()]);
            return Some(());
        }
        Stated::Vector(_) => (None, asked.result()),
        Stated::Line(line) => (Some(line.point.clone()), sheet.bold("u′", Role::Reflected)),
        Stated::Plane(_) => (
            Some(sheet.vector(
                &sheet.bold("a", Role::Plane),
                Vec::new(),
                asked.operands[0].anchor()?.clone(),
            )),
            sheet.bold("n′", Role::Reflected),
        ),
    };
    let image = anchor.map(|anchor| {
        sheet.say("First mirror one point.");
        sheet.mirrored(&anchor, mirror, [&foot, &sheet.bold("a′", Role::Reflected)])
    });
    let turned = sheet.mirrored_vector(&letter, original.axis(), mirror);
    match (original, image) {
        (Stated::Line(_), Some(image)) => sheet.state_line(&image, &turned),
        (_, Some(image)) => sheet.state_plane(&image, &turned),
        _ => {}
    }
    Some(())
}

fn mistakes(asked: &Asked) -> Option<Vec<Mistake>> {
    let [point, image] = [asked.operands[0].point()?, asked.value.point()?].map(position);
    Some(vec![
        Mistake::slip(
            "That is the foot of the perpendicular. The image is as far again beyond it.",
            point.midpoint(image),
        ),
        Mistake::slip("That goes the wrong way, away from the mirror.", 2.0 * point - image),
    ])
}

fn marks(asked: &Asked) -> Option<Vec<Mark>> {
    let (point, image) = (asked.operands[0].anchor()?, asked.value.anchor()?);
    let upright = Mark::upright(&((point + image) / Real::from(2)), point, &asked.operands[1]);
    Some([Mark::guide([point, image])].into_iter().chain(upright).collect())
}
