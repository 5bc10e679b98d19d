//! The volume of a solid or a sphere, or of what some points span.

use std::f64::consts::PI;

use super::area;
use crate::{
    math::{Real, Solid},
    notation::Number,
    questions::{
        Asked, Form, Mark, Mistake, Rules,
        bodies::{self, round},
        constructions::solids,
    },
    scene::{Layer, floats::position},
    solution::describe::listed,
    style::palette::Role,
    value::Value,
    working::{Expr, Function, Known, Sheet, Term, both},
};

pub const RULES: Rules = Rules {
    key: "volume",
    spellings: "volume",
    takes: "a solid or a sphere, or the corners of a tetrahedron, a pyramid or a prism",
    name: "volume",
    form: Form::Number,
    value,
    work,
    mistakes,
    layers: &[Layer::Marks],
    marks,
    offers: &[["S K", "Its volume", "volume({0})"]],
    ..Rules::PLAIN
};

/// What is measured.
fn shape(asked: &Asked) -> Option<Value> {
    match asked.values()[..] {
        [only @ (Value::Solid(_) | Value::Sphere(_))] => Some(only.clone()),
        _ => asked.points().and_then(|_| solids::of_any(asked)),
    }
}

fn value(asked: &Asked) -> Option<Value> {
    // Four points in one plane make no solid, and their volume is 0.
    if let Some(&[a, b, c, d]) = asked.points().as_deref() {
        return Some(((b - a).cross(&(c - a)).dot(&(d - a)).abs() / Real::from(6)).into());
    }
    Some(match shape(asked)? {
        Value::Solid(solid) => solid.signed_volume().abs().into(),
        Value::Sphere(sphere) => Value::Number(Number::pi_times(
            sphere.radius_squared() * sphere.radius() * Real::new(4, 3),
        )),
        nothing => nothing,
    })
}

/// The base's plane and area, and the height over it. `None` if the top is not parallel to it.
fn base_and_height(solid: &Solid<Real>) -> Option<(Value, [Real; 2])> {
    let base = Value::of_corners(solid.base().into())
        .filter(|_| solid.apex().is_some() || solid.way().is_some())?;
    let (plane, top) = (base.carrier()?, &solid.vertices()[solid.base().len()]);
    let height = plane.signed_distance(top).abs();
    Some((Value::Plane(plane), [area::of_polygon(&base)?, height]))
}

fn work(sheet: &mut Sheet, asked: &Asked) -> Option<()> {
    let shape = shape(asked)?;
    let corners = match (&shape, asked.operands.len()) {
        (Value::Sphere(_), _) => {
            return round::work_measure(sheet, asked, "V", |radius| {
                Expr::number(&Real::new(4, 3)) * Expr::pi() * radius.apply(Function::Power(3))
            });
        }
        (_, 4) => sheet.state(asked).iter().map(|corner| corner.axis().clone()).collect(),
        _ => bodies::state_corners(sheet, asked, &shape),
    };
    let solid = if let Value::Solid(solid) = &shape { Some(solid) } else { None };
    if let [a, b, c, d] = &corners[..] {
        by_triple_product(sheet, asked, [a, b, c, d]);
        if let Some((_, sizes)) = solid.and_then(base_and_height) {
            let [area, height] =
                sizes.map(|size| Value::from(size).printed(sheet.notation()).short());
            let (base, apex) = (bodies::joined(&corners, &[0, 1, 2]), d.name());
            sheet.conclude(format!("A third of base times height is the same: {base} has the area {area}, and {apex} is at the height {height} over it. So the volume is {}.", asked.printed().short()));
        }
        return Some(());
    }
    let (solid, symbol) = (solid?, asked.measure("V"));
    let (base, top) = corners.split_at(solid.base().len());
    let steps = if let Some(edges) = solids::box_edges(solid) {
        sheet.say("Its edges are at right angles, so multiply the three that meet at a corner.");
        let ways = [1, 3, 4].map(|place| sheet.joining(&corners[0], &corners[place]));
        let [a, b, c] = [0, 1, 2].map(|place| Term {
            symbol: ways[place].term.symbol.clone().apply(Function::Norm),
            numbers: Expr::number(&edges[place].length()).tinted(Role::Ray),
        });
        both([&a, &b, &c], |[a, b, c]| a * b * c)
    } else if let Some((_, [area, height])) = base_and_height(solid) {
        let [area, height] = [("Base", area), ("h", height)]
            .map(|(letter, size)| round::term(&asked.letters.get(letter), &size));
        sheet.say(format!("The base is {}.", bodies::joined(base, &Vec::from_iter(0..base.len()))));
        let normal = area::work_polygon(sheet, base, area.symbol.clone())?;
        sheet.say(format!("The height is the part of a rising edge along {}.", normal.name()));
        let edge = sheet.joining(&base[0], &top[0]);
        let formulas =
            [normal.term.symbol.clone().dot(edge.term.symbol.clone()), normal.products(&edge)];
        sheet.over_length(height.symbol.clone(), formulas, normal.value.dot(&edge.value), &normal);
        let is_pyramid = top.len() == 1;
        sheet.say(if is_pyramid {
            "A pyramid is a third of base times height."
        } else {
            "A prism is base times height."
        });
        both([&area, &height], |[area, height]| {
            if is_pyramid {
                Expr::number(&Real::new(1, 3)).dot(area).dot(height)
            } else {
                area.dot(height)
            }
        })
    } else {
        let faces: Vec<_> = shape.faces().into_iter().filter(|face| !face.contains(&0)).collect();
        let names =
            listed(&faces.iter().map(|face| bodies::joined(&corners, face)).collect::<Vec<_>>());
        sheet.say(format!("Its top is no copy of its base. Cut it into pyramids with the apex {} and the bases {names}, and add their volumes.", corners[0].name()));
        let volume = |face: &Vec<usize>| {
            Some(Expr::number(
                &(shape.part(face)?.carrier()?.evaluate(&corners[0].value).abs() / Real::from(6)),
            ))
        };
        Vec::from_iter(faces.iter().filter_map(volume).reduce(|a, b| a + b))
    };
    sheet.line(symbol, steps, &asked.value, Role::Closest);
    Some(())
}

fn by_triple_product(sheet: &mut Sheet, asked: &Asked, [a, b, c, d]: [&Known; 4]) {
    let [u, v, w] = [b, c, d].map(|corner| sheet.joining(a, corner));
    let normal = sheet.cross(&sheet.across(), &u, &v);
    let product = Term {
        numbers: Expr::number(&sheet.dot(&normal, &w)),
        symbol: normal.term.symbol.dot(w.term.symbol),
    };
    sheet.say("Its size is the volume of the slanted box on these three edges. The tetrahedron is a sixth of it.");
    let steps = both([&product], |[product]| product.apply(Function::Abs) / Expr::whole(6));
    sheet.line(asked.measure("V"), steps, &asked.value, Role::Closest);
}

fn mistakes(asked: &Asked) -> Option<Vec<Mistake>> {
    let volume = *asked.value.floats().first()?;
    let solid = match shape(asked)? {
        Value::Solid(solid) => solid,
        round => {
            let radius = round.round()?.radius().to_f64();
            return Some(vec![
                Mistake::slip("The factor 4/3 is missing.", 0.75 * volume),
                Mistake::slip(
                    "That is the surface, 4πr². The volume is 4/3·πr³.",
                    3.0 * volume / radius,
                ),
                Mistake::slip("That has r², where the volume has r³.", volume / radius),
                Mistake::slip("That takes r² for r.", volume * radius.powi(3)),
                Mistake::slip("The factor π is missing.", volume / PI),
            ]);
        }
    };
    let mut all = vec![Mistake::convention(
        "That is the right size, but a volume is never negative.",
        -volume,
    )];
    if solid.vertices().len() == 4 {
        all.extend([
            Mistake::slip("That is the triple product, which is the volume of the box. The tetrahedron is a sixth of it.", 6.0 * volume),
            Mistake::slip("That is a third of the triple product. The base is only a triangle, so it is a sixth.", 2.0 * volume),
        ]);
    }
    all.push(match solid.apex() {
        Some(_) => Mistake::slip(
            "That is base times height, which is a prism. A pyramid is a third of it.",
            3.0 * volume,
        ),
        None => Mistake::slip(
            "That is a third of base times height, which is a pyramid. A prism is all of it.",
            volume / 3.0,
        ),
    });
    match (solid.base().len(), solid.apex()) {
        (3, None) => all.push(Mistake::slip("The base is a triangle, so its area is half the length of the cross product.", 2.0 * volume)),
        (4, Some(_)) => all.push(Mistake::slip("A sixth of the triple product is for a base that is a triangle, and this has four corners.", volume / 2.0)),
        _ => {}
    }
    if let Some((_, [_, height])) = base_and_height(&solid) {
        let (top, feet) = (
            position(&solid.vertices()[solid.base().len()]),
            if solid.apex().is_some() { solid.base() } else { &solid.base()[..1] },
        );
        all.extend(feet.iter().map(|foot| {
            let diagnosis =
                "That takes a slant edge for the height. The height is perpendicular to the base.";
            Mistake::slip(diagnosis, volume / height.to_f64() * position(foot).distance(top))
        }));
    }
    Some(all)
}

fn marks(asked: &Asked) -> Option<Vec<Mark>> {
    let shape = shape(asked).filter(Value::is_body)?;
    let mut marks = Vec::from_iter(Mark::caption(&shape));
    marks.extend(round::marks(asked, &shape).into_iter().flatten());
    let Value::Solid(solid) = &shape else { return Some(marks) };
    marks.extend((asked.operands.len() > 1).then(|| Mark::Body(shape.clone().into())));
    if let Some((plane, _)) = base_and_height(solid).filter(|_| solids::box_edges(solid).is_none())
    {
        marks.push(Mark::Face(solid.base().iter().map(position).collect()));
        marks.extend(Mark::height(
            &solid.vertices()[solid.base().len()],
            &plane,
            asked.letters.get("h"),
        )?);
    }
    Some(marks)
}
