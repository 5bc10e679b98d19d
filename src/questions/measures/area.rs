//! The area of a triangle, or of a flat polygon.

use crate::{
    math::{PlaneError, Polygon, Real, Vector},
    questions::{Asked, Form, Mark, Mistake, Rules},
    scene::floats::position,
    style::palette::Role,
    value::Value,
    working::{Expr, Sheet, both},
};

pub const RULES: Rules = Rules {
    key: "area",
    spellings: "area",
    takes: "three or more points, in order round the edge",
    name: "area",
    form: Form::Number,
    value,
    work,
    mistakes,
    marks: |asked| Some(vec![Mark::Face(asked.points()?.into_iter().map(position).collect())]),
    offers: &[["PPP", "Area of the triangle {0}{1}{2}", "area({0}, {1}, {2})"]],
    ..Rules::PLAIN
};

fn value(asked: &Asked) -> Option<Value> {
    let points = asked.points().filter(|points| points.len() > 2)?;
    Some(match Polygon::new(points) {
        Err(PlaneError::Collinear) => Real::from(0).into(),
        Ok(polygon) if edges_cross(&polygon) => {
            asked.nothing("Its edges cross. List the corners in order round the edge.")
        }
        Ok(polygon) if polygon.is_flat() || asked.notation.is_rounded => {
            (polygon.plane().normal().length() / Real::from(2)).into()
        }
        Err(PlaneError::EdgesCross) => {
            asked.nothing("Its edges cross. List the corners in order round the edge.")
        }
        _ => asked.nothing("Its corners do not lie in one plane."),
    })
}

fn edges_cross(polygon: &Polygon<Real>) -> bool {
    let (corners, normal) = (polygon.vertices(), polygon.plane().normal());
    let edges: Vec<_> = corners.iter().zip(corners.iter().cycle().skip(1)).collect();
    let parts = |(from, to): (&Vector<Real>, &Vector<Real>),
                 (a, b): (&Vector<Real>, &Vector<Real>)| {
        let side = |point| (to - from).cross(&(point - from)).dot(normal);
        (side(a) * side(b)).is_negative()
    };
    edges.iter().any(|one| edges.iter().any(|other| parts(*one, *other) && parts(*other, *one)))
}

fn work(sheet: &mut Sheet, asked: &Asked) -> Option<()> {
    let stated = Some(sheet.state(asked)).filter(|_| asked.value.reason().is_none())?;
    let arms: Vec<_> =
        stated[1..].iter().map(|corner| sheet.joining(stated[0].axis(), corner.axis())).collect();
    let normal = match &arms[..] {
        [a, b] => sheet.cross(&sheet.across(), a, b),
        _ => {
            sheet.say("Cut it into triangles from the first corner, and add their cross products.");
            let parts = arms.windows(2).map(|pair| {
                (
                    both([&pair[0].term, &pair[1].term], |[a, b]| a.cross(b)).remove(0),
                    pair[0].value.cross(&pair[1].value),
                )
            });
            let (formulas, values): (Vec<_>, Vec<_>) = parts.unzip();
            let steps = [formulas, values.iter().map(Expr::vector).collect()]
                .map(|terms| terms.into_iter().reduce(|a, b| a + b));
            sheet.vector(
                &sheet.across(),
                steps.into_iter().flatten().collect(),
                values.into_iter().reduce(|a, b| a + b)?,
            )
        }
    };
    sheet.say("A cross product is as long as the area of its parallelogram, and a triangle is half of that.");
    let steps = both([&normal.term.norm(&normal.value)], |[length]| length / Expr::whole(2));
    sheet.line(asked.measure("Area"), steps, &asked.value, Role::Closest);
    Some(())
}

fn mistakes(asked: &Asked) -> Option<Vec<Mistake>> {
    let area = *asked.value.floats().first()?;
    Some(vec![
        Mistake::slip(
            "That is the length of the cross product, which is the parallelogram's area. Halve it.",
            2.0 * area,
        ),
        Mistake::slip(
            "The root is missing from the length of the cross product.",
            2.0 * area * area,
        ),
    ])
}
