//! One sweep of a ball against a triangle, as it truly is and as faulty programs have it.

use glam::DVec3;

use super::program::Cause;
use crate::{
    math::{Ray, Real, Wall},
    questions::Claim,
    scene::{
        Scene,
        floats::{direction, position},
    },
    solution::level::Level,
};

/// k, the centre and the unit normal. `None` is a miss.
#[derive(Clone, Copy)]
pub(super) struct Sweep(Option<(f64, DVec3, DVec3)>);

impl Sweep {
    /// `None` for a field that is no answer of a sweep.
    pub fn claim(self, field: &str) -> Option<Claim> {
        let (k, point, normal) = self.0.unwrap_or_default();
        let claim = match field {
            "k" => k.into(),
            "point" => point.into(),
            "normal" => normal.into(),
            _ => return None,
        };
        Some(if self.0.is_some() { claim } else { Claim::Nothing })
    }
}

/// The truth, and what each known mistake gives.
pub(super) fn outcomes(scene: &Scene) -> Option<(Sweep, Vec<(Cause, Sweep)>)> {
    let Level::<Real> { ball, barriers, .. } = Level::rounded(scene)?;
    let (barrier, ray) =
        (barriers.first()?, Ray::new(ball.position.clone(), ball.velocity.clone()));
    let sweep = |wall: &Wall<Real>, ray: &Ray<Real>, radius: &Real| wall.sweep(ray, radius.clone());
    let plain = |touch: Option<crate::math::Touch<Real>>| {
        Sweep(touch.map(|own| (own.k.to_f64(), position(&own.point), direction(&own.normal))))
    };
    let (triangle, whole) = (barrier.wall(), Wall::plane(barrier.plane.clone()));
    let truth = sweep(&triangle, &ray, &ball.radius);
    let is_at_a_corner = truth.as_ref().is_some_and(|own| {
        barrier
            .polygon
            .iter()
            .any(|face| face.vertices().contains(&barrier.closest_point(&own.point)))
    });
    let face = direction(barrier.plane.normal());
    let longer = plain(sweep(
        &triangle,
        &Ray::new(ray.origin.clone(), ray.vector.scaled(&8.into())),
        &ball.radius,
    ));
    let backwards =
        plain(sweep(&triangle, &Ray::new(ray.origin.clone(), -&ray.vector), &ball.radius));
    let cause =
        |name: &str, why: &str, code| Cause { name: name.into(), why: why.into(), code, bug: None };
    let mistakes = vec![
        (
            cause(
                "Sweeping only the face",
                "A ball whose centre passes beside the triangle can still clip its edge or its corner.",
                ["if !inside(point) { no hit }", "if !inside(point) { try the edges and corners }"],
            ),
            plain(truth.clone().filter(|own| barrier.faces(&own.point))),
        ),
        (
            cause(
                "Leaving the corners out",
                "Past the end of an edge, the ball touches the corner: a sphere of radius r round it.",
                ["for edge in edges { … }", "for edge in edges { … }; for corner in corners { … }"],
            ),
            plain(truth.clone().filter(|_| !is_at_a_corner)),
        ),
        (
            cause(
                "Sweeping only the centre",
                "The ball touches when its centre is still r away.",
                ["k = s / -dot(v, n)", "k = (s - r) / -dot(v, n)"],
            ),
            plain(sweep(&triangle, &ray, &Real::default())),
        ),
        (
            cause(
                "Taking the triangle for its whole plane",
                "The point that touches the plane must lie in the triangle.",
                ["return hit", "if inside(point - r * n) { return hit }"],
            ),
            plain(sweep(&whole, &ray, &ball.radius)),
        ),
        (
            cause(
                "The face's normal at an edge",
                "At an edge or a corner, the normal runs from the touched point to the centre.",
                ["normal = n", "normal = normalize(point - closest)"],
            ),
            Sweep(
                plain(truth.clone())
                    .0
                    .map(|(k, point, normal)| (k, point, face * face.dot(normal).signum())),
            ),
        ),
        (
            cause(
                "Missing a hit from behind",
                "These triangles are solid from both sides.",
                ["if dot(v, n) >= 0 { no hit }", "if s < 0 { n = -n; s = -s }"],
            ),
            plain(sweep(&triangle.clone().one_sided(), &ray, &ball.radius)),
        ),
        (
            cause(
                "Taking k > 1 for a hit",
                "A step ends at k = 1.",
                ["if k >= 0", "if k >= 0 && k <= 1"],
            ),
            Sweep(longer.0.map(|(k, point, normal)| (8.0 * k, point, normal))),
        ),
        (
            cause(
                "Skipping k = 0",
                "A ball that touches already, and is moving in, hits at once.",
                ["if k > 0", "if k >= 0"],
            ),
            plain(truth.clone().filter(|own| !own.k.is_zero())),
        ),
        (
            cause(
                "Hitting while moving away",
                "A ball that touches and is leaving has no hit, or it would stick.",
                ["if s <= r { hit }", "if s <= r && dot(v, n) < 0 { hit }"],
            ),
            Sweep(backwards.0.filter(|own| own.0 == 0.0).or(plain(truth.clone()).0)),
        ),
    ];
    Some((plain(truth), mistakes))
}
