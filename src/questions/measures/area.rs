//! The area of a polygon or a circle, and the surface of a solid or a sphere.

use std::f64::consts::PI;

use crate::{
    math::{Real, spanning_triple},
    notation::{Number, Operator},
    questions::{
        Asked, Form, Mark, Mistake, Rules,
        bodies::{self, round},
        constructions::{polygon, solids},
    },
    scene::{Layer, floats::position},
    solution::describe::listed,
    style::palette::Role,
    value::Value,
    working::{Expr, Function, Known, Sheet, both},
};

pub const RULES: Rules = Rules {
    key: "area",
    spellings: "area surface surface_area",
    takes: "three or more points in order round the edge, or a polygon, a circle, a solid or a sphere",
    minds_edges: true,
    name: "area",
    form: Form::Number,
    value,
    work: |sheet, asked| bodies::work_shrunken(sheet, asked).or_else(|| work(sheet, asked)),
    mistakes,
    layers: &[Layer::Marks],
    marks,
    offers: &[
        ["PPP", "Area of the triangle {0}{1}{2}", "area({0}, {1}, {2})"],
        ["F C", "Its area", "area({0})"],
        ["S K", "Its surface area", "area({0})"],
    ],
    ..Rules::PLAIN
};

/// What is measured. A corner that is given twice in a row counts once.
fn shape(asked: &Asked) -> Option<Value> {
    match asked.values()[..] {
        [only] => Some(only.clone()).filter(Value::is_body),
        _ => {
            let mut once = asked.clone();
            once.operands.dedup_by(|a, b| a.point().is_some() && a.point() == b.point());
            once.operands.pop_if(|last| last.point() == asked.operands[0].point());
            // Five or more points that are in no plane may be a solid, as they are side by side.
            let solid = (asked.operands.len() > 4)
                .then(|| asked.points().and_then(|_| solids::of_any(asked)))
                .flatten();
            solid.filter(Value::is_body).or_else(|| polygon::value(&once))
        }
    }
}

/// A sum of lengths or areas, which is rounded if they have too many roots between them.
pub fn total(terms: Vec<Real>) -> Value {
    let sum = terms
        .into_iter()
        .try_fold(Number::default(), |sum, term| sum.apply(Operator::Plus, &term.into()));
    sum.map_or_else(|fault| Value::nothing(format!("It has no value: {fault}.")), Value::Number)
}

pub fn of_polygon(polygon: &Value) -> Option<Real> {
    if let Value::Polygon(polygon) = polygon { Some(polygon.area()) } else { None }
}

fn of_faces(solid: &Value) -> Vec<Real> {
    solid.faces().iter().filter_map(|face| of_polygon(&solid.part(face)?)).collect()
}

fn value(asked: &Asked) -> Option<Value> {
    let points = asked
        .points()
        .filter(|points| points.len() > 2)
        .map(|points| points.into_iter().cloned().collect::<Vec<_>>());
    if bodies::shrunken(asked).is_some()
        || points.is_some_and(|points| spanning_triple(&points).is_none())
    {
        return Some(Real::default().into());
    }
    Some(match shape(asked)? {
        Value::Circle(circle) => Value::Number(Number::pi_times(circle.radius_squared().clone())),
        Value::Sphere(sphere) => {
            Value::Number(Number::pi_times(sphere.radius_squared() * Real::from(4)))
        }
        solid @ Value::Solid(_) => total(of_faces(&solid)),
        polygon @ Value::Polygon(_) => of_polygon(&polygon)?.into(),
        nothing => nothing,
    })
}

/// Works a polygon's area, and gives its normal.
pub fn work_polygon(sheet: &mut Sheet, corners: &[Known], symbol: Expr) -> Option<Known> {
    let joining = |sheet: &mut Sheet, place: usize| sheet.joining(&corners[0], &corners[place]);
    let (normal, is_halved) = match corners {
        [a, b, c, d] if (&b.value - &a.value - (&c.value - &d.value)).is_zero() => {
            sheet.say("It is a parallelogram, so its area is the length of the cross product of two sides.");
            let [u, v] = [1, 3].map(|place| joining(sheet, place));
            (sheet.cross(&sheet.across(), &u, &v), false)
        }
        [_, _, _] => {
            let [u, v] = [1, 2].map(|place| joining(sheet, place));
            (sheet.cross(&sheet.across(), &u, &v), true)
        }
        _ => {
            let arms: Vec<_> = (1..corners.len()).map(|place| joining(sheet, place)).collect();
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
            let sum = values.into_iter().reduce(|a, b| a + b)?;
            (sheet.vector(&sheet.across(), steps.into_iter().flatten().collect(), sum), true)
        }
    };
    if is_halved {
        sheet.say("A cross product is as long as the area of its parallelogram, and a triangle is half of that.");
    }
    let steps = both([&normal.term.norm(&normal.value)], |[length]| {
        if is_halved { length / Expr::whole(2) } else { length }
    });
    let area = normal.value.length() / Real::from(1 + i64::from(is_halved));
    sheet.line(symbol, steps, &area.into(), Role::Closest);
    Some(normal)
}

/// A triangle's base is its first side.
fn base_and_height(triangle: &Value) -> Option<[Real; 2]> {
    let [a, b, _] = triangle.corners() else { return None };
    let base = (b - a).length();
    let height =
        ((triangle.carrier()?.normal().length_squared()) / (b - a).length_squared()).square_root();
    Some([base, height])
}

fn work(sheet: &mut Sheet, asked: &Asked) -> Option<()> {
    let square = |radius: Expr| radius.apply(Function::Power(2));
    let symbol = asked.measure("Area");
    match shape(asked).filter(Value::is_body) {
        Some(Value::Circle(_)) => {
            round::work_measure(sheet, asked, "Area", |radius| Expr::pi() * square(radius))
        }
        Some(Value::Sphere(_)) => round::work_measure(sheet, asked, "Area", |radius| {
            Expr::whole(4) * Expr::pi() * square(radius)
        }),
        Some(solid @ Value::Solid(_)) => {
            let corners = bodies::state_corners(sheet, asked, &solid);
            let faces: Vec<_> =
                solid.faces().iter().map(|face| bodies::joined(&corners, face)).collect();
            sheet.say(format!(
                "Add the areas of the faces {}. Each comes from cross products of its edges.",
                listed(&faces)
            ));
            let sum = of_faces(&solid).iter().map(Expr::number).reduce(|a, b| a + b);
            sheet.work(symbol, Vec::from_iter(sum), &asked.value, Role::Closest);
            Some(())
        }
        Some(polygon) if asked.operands.len() == 1 => {
            let corners = bodies::state_corners(sheet, asked, &polygon);
            work_polygon(sheet, &corners, symbol)?;
            check_by_height(sheet, &polygon, &corners)
        }
        polygon => {
            let corners: Vec<_> =
                sheet.state(asked).iter().map(|corner| corner.axis().clone()).collect();
            (corners.len() > 2 && asked.value.reason().is_none()).then_some(())?;
            work_polygon(sheet, &corners, symbol)?;
            polygon.map_or(Some(()), |polygon| check_by_height(sheet, &polygon, &corners))
        }
    }
}

fn check_by_height(sheet: &mut Sheet, polygon: &Value, corners: &[Known]) -> Option<()> {
    if let Some(lengths) = base_and_height(polygon).filter(|_| corners.len() == 3) {
        let half_product = &lengths[0] * &lengths[1] / Real::from(2);
        let [base, height] =
            lengths.map(|length| Value::from(length).printed(sheet.notation()).short());
        let area = Value::from(half_product).printed(sheet.notation()).short();
        let (side, apex) = (bodies::joined(corners, &[0, 1]), corners[2].name());
        sheet.conclude(format!("Half of base times height is the same: {side} has the length {base}, and {apex} is at the height {height} over it. So the area is {area}."));
    }
    Some(())
}

fn mistakes(asked: &Asked) -> Option<Vec<Mistake>> {
    let area = *asked.value.floats().first()?;
    let shape = shape(asked)?;
    let Some(radius) = shape.round().map(|round| round.radius().to_f64()) else {
        let base = || of_faces(&shape).first().map(Real::to_f64);
        return Some(match base() {
            Some(base) => {
                vec![Mistake::slip("That leaves out the base, which is a face too.", area - base)]
            }
            None => vec![
                Mistake::slip(
                    "That is the length of the cross product, which is the parallelogram's area. Halve it.",
                    2.0 * area,
                ),
                Mistake::slip(
                    "The root is missing from the length of the cross product.",
                    2.0 * area * area,
                ),
            ],
        });
    };
    let other = match shape {
        Value::Circle(_) => {
            Mistake::slip("That is the circumference. The area is πr².", 2.0 * PI * radius)
        }
        _ => Mistake::slip(
            "That is the area of a circle. A sphere has four times as much.",
            area / 4.0,
        ),
    };
    Some(vec![
        other,
        Mistake::slip("That takes r² for r, and squares it again.", area * radius * radius),
        Mistake::slip("The factor π is missing.", area / PI),
    ])
}

fn marks(asked: &Asked) -> Option<Vec<Mark>> {
    let shape = shape(asked).filter(Value::is_body)?;
    let mut marks = Vec::from_iter(Mark::caption(&shape));
    match &shape {
        Value::Polygon(polygon) if asked.operands.len() > 1 => {
            marks.push(Mark::Face(polygon.vertices().iter().map(position).collect()))
        }
        Value::Polygon(_) => marks.extend(bodies::corner_marks(asked, &shape)),
        _ => marks.extend(round::marks(asked, &shape).into_iter().flatten()),
    }
    Some(marks)
}
