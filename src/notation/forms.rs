//! A line or a plane in each of the forms that books use. Every one reads back as the same object.

use super::{AXES, print};
use crate::math::{Flat, Line, Plane, Real, Vector, in_lowest_terms, lowest_terms_factor};

/// Its name, and its text.
pub type Form = (&'static str, String);

pub fn triple(vector: &Vector<Real>) -> String {
    print::triple(vector, Real::to_string)
}

/// The same plane in the lowest whole numbers, with its first coefficient positive.
pub fn tidy_plane(plane: &Plane<Real>) -> Plane<Real> {
    let (normal, constant) = (plane.normal(), plane.constant());
    let factor = lowest_terms_factor(normal.0.iter().chain([constant]));
    let is_reversed = normal.0.iter().find(|part| !part.is_zero()).is_some_and(Real::is_negative);
    let factor = if is_reversed { -factor } else { factor };
    Plane::with_constant(normal.scaled(&factor), constant * factor)
}

/// The same line, with its direction in the lowest whole numbers.
pub fn tidy_line(line: &Line<Real>) -> Line<Real> {
    Line::along(line.point().clone(), in_lowest_terms(line.direction()))
}

/// A point of a line that can be rounded. From one that is far along it, a rounded direction would
/// miss the part of the line that matters.
pub fn steady_point(line: &Line<Real>) -> Vector<Real> {
    let nearest = line.closest_point(Vector::default());
    let is_far = line.point().length_squared()
        > (nearest.length_squared() + Real::from(1)) * Real::from(400);
    if is_far { nearest } else { line.point().clone() }
}

/// `6x + 10y + 7z = 50`, `r = (1, 0, 2) + t(1, 1, 0)` or `(1, 2, 3)`, with numbers printed so.
pub fn usual_with(flat: &Flat<Real>, number: impl Fn(&Real) -> String + Copy) -> String {
    match flat {
        Flat::Point(point) => print::triple(point, number),
        Flat::Line(line) => format!(
            "r = {} + t{}",
            print::triple(line.point(), number),
            print::triple(line.direction(), number)
        ),
        Flat::Plane(plane) => format!(
            "{} = {}",
            print::linear_sum(&plane.normal().map(number)),
            number(plane.constant())
        ),
    }
}

pub fn tidy(flat: &Flat<Real>) -> Flat<Real> {
    match flat {
        Flat::Point(_) => flat.clone(),
        Flat::Line(line) => Flat::Line(tidy_line(line)),
        Flat::Plane(plane) => Flat::Plane(tidy_plane(plane)),
    }
}

/// Exact, and in the lowest whole numbers.
pub fn usual(flat: &Flat<Real>) -> String {
    usual_with(&tidy(flat), Real::to_string)
}

/// Exact, with the normal in the lowest whole numbers, and the constant a decimal if it can be.
pub fn with_whole_normal(plane: &Plane<Real>) -> String {
    let normal = in_lowest_terms(tidy_plane(plane).normal());
    usual_with(&Flat::Plane(Plane::through(plane.point().clone(), normal)), print::plain)
}

/// ` + 3`, ` - 1/2`, or nothing.
fn added(number: &Real) -> String {
    match print::signed(&number.to_string()) {
        _ if number.is_zero() => String::new(),
        (true, size) => format!(" - {size}"),
        (false, size) => format!(" + {size}"),
    }
}

/// A point of the plane with as small and whole numbers as a short search finds.
pub fn simple_point(plane: &Plane<Real>) -> Vector<Real> {
    let offsets = [0, 1, -1, 2, -2, 3, -3];
    let tries = offsets.into_iter().flat_map(|a| offsets.map(|b| [a, b]));
    let tries = tries.take(if plane.normal().0.iter().all(|part| part.small_parts().is_some()) {
        49
    } else {
        1
    });
    let points = tries.flat_map(|[a, b]| {
        (0..3).filter(|axis| !plane.normal()[*axis].is_zero()).map(move |axis| {
            let mut point = Vector::<Real>::default();
            (point.0[(axis + 1) % 3], point.0[(axis + 2) % 3]) = (a.into(), b.into());
            point.0[axis] = -plane.evaluate(&point) / &plane.normal()[axis];
            point
        })
    });
    let cost = |point: &Vector<Real>| {
        triple(point).chars().map(|c| if c == '/' { 4 } else { 1 }).sum::<usize>()
    };
    points.min_by_key(cost).unwrap_or_else(|| plane.point().clone())
}

pub fn of(flat: &Flat<Real>) -> Vec<Form> {
    match tidy(flat) {
        Flat::Point(_) => Vec::new(),
        Flat::Line(line) => of_line(&line),
        Flat::Plane(plane) => of_plane(&plane),
    }
}

fn of_plane(plane: &Plane<Real>) -> Vec<Form> {
    let (normal, constant, point) = (plane.normal(), plane.constant(), simple_point(plane));
    let sum = print::linear_sum(&normal.map(Real::to_string));
    let main = (0..3).find(|axis| !normal[*axis].is_zero()).unwrap_or_default();
    let [u, v] = [1, 2].map(|step| {
        let (axis, mut along) = ((main + step) % 3, Vector::<Real>::default());
        (along.0[axis], along.0[main]) = (normal[main].clone(), -&normal[axis]);
        triple(&in_lowest_terms(&along))
    });
    // The distance of the origin is never negative in Hesse's form.
    let sign = Real::from(if constant.is_negative() { -1 } else { 1 });
    let above =
        print::linear_sum(&normal.scaled(&sign).map(Real::to_string)) + &added(&-constant.abs());
    let length = print::factor(&normal.length().to_string());
    let mut forms = vec![
        ("Cartesian", format!("{sum} = {constant}")),
        ("General", format!("{sum}{} = 0", added(&-constant))),
        ("Scalar product", format!("r·{} = {constant}", triple(normal))),
        (
            "Point and normal",
            format!("(r - {})·{} = 0", triple(&point), triple(&in_lowest_terms(normal))),
        ),
        ("Parametric", format!("r = {} + s{u} + t{v}", triple(&point))),
        ("Hesse normal", format!("({above})/{length} = 0")),
    ];
    let term = |axis: usize| {
        format!("{}/{}", AXES[axis], print::factor(&(constant / &normal[axis]).to_string()))
    };
    let terms = (0..3).filter(|axis| !normal[*axis].is_zero() && !constant.is_zero()).map(term);
    forms.extend(
        terms.reduce(|a, b| format!("{a} + {b}")).map(|terms| ("Intercept", terms + " = 1")),
    );
    forms
}

fn of_line(line: &Line<Real>) -> Vec<Form> {
    let (point, along) = (line.point(), line.direction());
    let parametric = (0..3).map(|axis| {
        let (is_negative, size) = print::signed(&along[axis].to_string());
        let term = format!("{}t", if size == "1" { String::new() } else { print::factor(&size) });
        let side = match (point[axis].is_zero(), is_negative) {
            _ if along[axis].is_zero() => point[axis].to_string(),
            (true, is_negative) => format!("{}{term}", if is_negative { "-" } else { "" }),
            (false, is_negative) => {
                format!("{} {} {term}", point[axis], if is_negative { '-' } else { '+' })
            }
        };
        format!("{} = {side}", AXES[axis])
    });
    let (running, fixed): (Vec<_>, Vec<_>) = (0..3).partition(|axis| !along[*axis].is_zero());
    let ratio = |axis: &usize| {
        let above = format!("{}{}", AXES[*axis], added(&-&point[*axis]));
        let bracketed = if point[*axis].is_zero() { above.clone() } else { format!("({above})") };
        match &along[*axis] {
            below if *below == 1.into() => above,
            below => format!("{bracketed}/{}", print::factor(&below.to_string())),
        }
    };
    let chain =
        (running.len() > 1).then(|| running.iter().map(ratio).collect::<Vec<_>>().join(" = "));
    let symmetric: Vec<_> = chain
        .into_iter()
        .chain(fixed.iter().map(|axis| format!("{} = {}", AXES[*axis], point[*axis])))
        .collect();
    let planes = (0..3).filter(|axis| *axis != running[0]).rev().map(|axis| {
        let unit = Vector([0, 1, 2].map(|index| Real::from(i64::from(index == axis))));
        usual(&Flat::Plane(Plane::through(point.clone(), along.cross(&unit))))
    });
    vec![
        ("Vector", format!("r = {} + t{}", triple(point), triple(along))),
        ("Parametric", parametric.collect::<Vec<_>>().join(", ")),
        ("Symmetric", symmetric.join(", ")),
        ("Two planes", planes.collect::<Vec<_>>().join(", ")),
        ("Two points", format!("line through {} and {}", triple(point), triple(&(point + along)))),
    ]
}

/// Where a plane meets each axis, or a line each coordinate plane.
pub fn intercepts(flat: &Flat<Real>) -> Vec<Form> {
    const PLANES: [&str; 3] = ["yz-plane", "xz-plane", "xy-plane"];
    let meeting = |axis: usize| {
        let (origin, unit) = (
            Vector::default(),
            Vector([0, 1, 2].map(|index| Real::from(i64::from(index == axis)))),
        );
        let (name, other) = match flat {
            Flat::Point(_) => return None,
            Flat::Line(_) => (PLANES[axis], Flat::Plane(Plane::through(origin, unit))),
            Flat::Plane(_) => {
                (["x-axis", "y-axis", "z-axis"][axis], Flat::Line(Line::along(origin, unit)))
            }
        };
        let pair = flat.pair(&other);
        let otherwise =
            if pair.distance.is_zero() { "all along it" } else { "never: it is parallel" };
        Some((name, pair.meet.map_or(otherwise.into(), |meet| usual(&meet))))
    };
    (0..3).filter_map(meeting).collect()
}
