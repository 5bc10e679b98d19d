//! The wrong answers that students really give about points, lines and planes.

use glam::DVec3;

use super::flats::{Answer, Asked};
use crate::{
    math::{Flat, Relation},
    scene::{Input, PlaneInput, floats::position},
    solution::pair::{Aspect, Member, pair_of},
};

const MIDDLE_SIGN: &str =
    "The middle component of your cross product has the wrong sign. It is a₃b₁ − a₁b₃.";
const NOT_PARALLEL: &str = "In space, lines that are not parallel need not meet. Check your parameters in the third equation.";
const ONE_PARAMETER: &str = "Each line needs its own parameter. With one letter for both, you ask that they reach the point at the same time.";
const PARAMETER: &str = "That is the parameter. Put it back into the line to get the point.";

fn middle_flipped(vector: DVec3) -> DVec3 {
    (vector * DVec3::new(1.0, -1.0, 1.0)).normalize_or_zero()
}

/// Each slip in words, and what it gives.
pub fn of(asked: Asked, members: &[Member], truth: &Answer) -> Vec<(String, Answer)> {
    let mut slips = match (asked, members) {
        (Asked::OfPair(aspect), [first, second]) => of_pair(aspect, first, second),
        _ => Vec::new(),
    };
    match *truth {
        Answer::Plane(normal, constant) => {
            let through = match (asked, members) {
                (Asked::Equation(index), _) => match &members[index].input {
                    Input::Plane(PlaneInput::Vertices(vertices)) => {
                        vertices.iter().map(|vertex| position(&vertex.value())).collect()
                    }
                    Input::Plane(PlaneInput::Equation(equation)) => equation
                        .spanning()
                        .iter()
                        .map(|[point, ..]| position(&point.value()))
                        .collect(),
                    _ => Vec::new(),
                },
                _ => members.iter().map(|member| position(member.anchor())).collect(),
            };
            let wrong = middle_flipped(normal);
            slips.extend(
                through
                    .into_iter()
                    .take(4)
                    .map(|point| (MIDDLE_SIGN, Answer::Plane(wrong, wrong.dot(point)))),
            );
            slips.push((
                "The constant d is left out, so your plane passes through the origin.",
                Answer::Plane(normal, 0.0),
            ));
            slips.push((
                "The constant has the wrong sign. It changes sign when it crosses the equals sign.",
                Answer::Plane(normal, -constant),
            ));
        }
        Answer::Line(point, along)
            if members.iter().all(|member| matches!(member.flat, Flat::Plane(_))) =>
        {
            slips.push((MIDDLE_SIGN, Answer::Line(point, middle_flipped(along))));
        }
        _ => {}
    }
    slips.dedup();
    slips.into_iter().map(|(cause, wrong)| (cause.into(), wrong)).collect()
}

fn of_pair(aspect: Aspect, first: &Member, second: &Member) -> Vec<(&'static str, Answer)> {
    use Answer::{Number, Word};
    let (pair, [p, q]) =
        (pair_of(first, second), [first, second].map(|member| position(member.anchor())));
    let [u, v] = [first, second].map(|member| member.axis().map_or(DVec3::ZERO, position));
    let point = |at: DVec3| Answer::Points(vec![at]);
    let foot = pair.closest_points.as_ref().map_or(q, |[_, foot]| position(foot));
    let is_line_and_plane = matches!((&first.flat, &second.flat), (Flat::Line(_), Flat::Plane(_)));
    match (aspect, &first.flat, &second.flat, pair.relation) {
        (Aspect::Angle, ..) => {
            let degrees = pair.angle_degrees.unwrap_or_default();
            let complement = match is_line_and_plane {
                true => {
                    "That is the angle to the normal, from a cosine. The angle to the plane comes from a sine."
                }
                false => {
                    "That is 90° less the angle. Only between a line and a plane is it a sine."
                }
            };
            const OBTUSE: &str = "That is the obtuse one of the two angles. Take the absolute value of the scalar product.";
            let mut slips = vec![
                (complement, Number(90.0 - degrees)),
                (OBTUSE, Number(180.0 - degrees)),
                ("That is in radians.", Number(degrees.to_radians())),
            ];
            slips.extend(is_line_and_plane.then_some((
                "That is the obtuse angle to the normal. Use a sine, and the absolute value.",
                Number(90.0 + degrees),
            )));
            slips
        }
        (Aspect::Relation, Flat::Line(_), Flat::Line(_), Relation::Skew) => {
            vec![(NOT_PARALLEL, Word("crossing"))]
        }
        (Aspect::Relation, Flat::Line(_), Flat::Line(_), Relation::Crossing) => {
            vec![(ONE_PARAMETER, Word("skew"))]
        }
        (Aspect::Relation, .., Relation::Same | Relation::On) => vec![(
            "They do run alike. Now test whether a point of one is on the other.",
            Word("parallel"),
        )],
        (Aspect::Relation, .., Relation::Crossing)
            if is_line_and_plane && u.cross(v) == DVec3::ZERO =>
        {
            vec![(
                "The line is parallel to the normal, which makes it perpendicular to the plane.",
                Word("parallel"),
            )]
        }
        (Aspect::Distance, Flat::Plane(a), Flat::Plane(b), Relation::Parallel) => {
            const UNEQUAL: &str = "The constants were subtracted while the normals differ. Scale one equation until they are equal.";
            let gap = (a.constant() - b.constant()).to_f64().abs();
            let unscaled = pair.distance.to_f64() * u.length();
            vec![
                (UNEQUAL, Number(gap / u.length())),
                (UNEQUAL, Number(gap / v.length())),
                ("It is not yet divided by the normal's length.", Number(unscaled)),
            ]
        }
        (Aspect::Distance, Flat::Line(_), Flat::Line(_), Relation::Skew) => vec![
            (NOT_PARALLEL, Number(0.0)),
            (MIDDLE_SIGN, Number((q - p).dot(middle_flipped(u.cross(v))).abs())),
            (
                "It is not yet divided by the length of the cross product.",
                Number((q - p).dot(u.cross(v)).abs()),
            ),
            (
                "That is the distance between the two given points, which need not be the closest.",
                Number(p.distance(q)),
            ),
        ],
        (Aspect::Distance, _, Flat::Line(_), _) => vec![
            (
                "That is the distance to the line's given point, which need not be the closest.",
                Number(p.distance(q)),
            ),
            (
                "That is the part along the line. The distance is the part across it.",
                Number((p - q).dot(v.normalize_or_zero()).abs()),
            ),
            ("It is not yet divided by the direction's length.", Number((p - q).cross(v).length())),
        ],
        (Aspect::Distance, Flat::Line(_), Flat::Plane(_), _) => vec![
            ("The constant d is left out.", Number(p.dot(v).abs() / v.length())),
            (
                "It is not yet divided by the normal's length.",
                Number(pair.distance.to_f64() * v.length()),
            ),
        ],
        (Aspect::Distance, ..) => {
            vec![("That is its square. Take the root.", Number(pair.distance.squared().to_f64()))]
        }
        (Aspect::Mirror, Flat::Point(_), ..) => vec![
            (
                "That is the foot of the perpendicular. The image is as far again beyond it.",
                point(foot),
            ),
            ("That goes the wrong way, away from the mirror.", point(p + 2.0 * (p - foot))),
        ],
        (Aspect::ClosestPoints, Flat::Point(_), other, _) => {
            let from = if matches!(other, Flat::Line(_)) { q } else { p };
            vec![
                ("That is the mirror image. The foot is halfway to it.", point(2.0 * foot - p)),
                (PARAMETER, Number((foot - from).dot(v) / v.length_squared())),
                ("The parameter has the wrong sign.", point(2.0 * from - foot)),
            ]
        }
        (Aspect::Meet, Flat::Line(_), Flat::Line(_), Relation::Skew) => {
            // Any two of the three equations can be solved.
            let two_of_three = (0..3).filter(|axis| u.cross(v)[*axis] != 0.0).flat_map(|axis| {
                let [t, s] = [v, u].map(|other| (q - p).cross(other)[axis] / u.cross(v)[axis]);
                [p + t * u, q + s * v]
            });
            two_of_three.map(|at| (NOT_PARALLEL, point(at))).collect()
        }
        (Aspect::Meet, Flat::Line(_), other, Relation::Crossing) => {
            let Some(Flat::Point(meet)) = &pair.meet else { return Vec::new() };
            let [t, s] = [(p, u), (q, v)]
                .map(|(from, along)| (position(meet) - from).dot(along) / along.length_squared());
            let mut slips = vec![
                (PARAMETER, Number(t)),
                ("The parameter has the wrong sign.", point(p - t * u)),
            ];
            match other {
                Flat::Line(_) => slips.extend([
                    (PARAMETER, Number(s)),
                    (ONE_PARAMETER, Word("none")),
                    (ONE_PARAMETER, point(q + t * v)),
                    (ONE_PARAMETER, point(p + s * u)),
                ]),
                _ => {
                    slips.push(("The constant d is left out.", point(p - p.dot(v) / u.dot(v) * u)))
                }
            }
            slips
        }
        _ => Vec::new(),
    }
}
