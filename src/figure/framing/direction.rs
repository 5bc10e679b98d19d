//! The direction of an automatic view. It is from above the floor, and its axes point the usual ways.

use glam::DVec3;

use super::{Framing, MOST_WEIGHED};
use crate::{
    figure::{
        Camera,
        legibility::{Illusions, Legibility, OfBodies},
    },
    math::Intersection,
    scene::{
        Convention, Kind,
        floats::{direction, position},
    },
    value::Value,
};

/// How much worse an illusion is than a view that is only awkward.
const ILLUSION: f64 = 14.0;

/// Every view in which the two level axes both come towards the viewer, one on each side.
fn candidates(camera: Camera) -> impl Iterator<Item = Camera> {
    let first = usual_azimuth(camera.convention) - 13.0;
    (0..=21).flat_map(move |turn| {
        [10.0, 14.0, 18.0, 22.0, 27.0, 33.0, 40.0, 48.0, 56.0].map(|elevation| Camera {
            azimuth: first + 3.0 * f64::from(turn),
            elevation,
            ..camera
        })
    })
}

/// Books have x coming out of the page, and y to the right.
fn usual_azimuth(convention: Convention) -> f64 {
    if convention == Convention::Textbook { 115.0 } else { 25.0 }
}

impl Framing<'_> {
    pub(super) fn clearest(&self, camera: Camera) -> Camera {
        if self.scene.is_flat_game() {
            return self.facing_z_0(camera);
        }
        let (bodies, illusions) = (self.bodies(), self.illusions());
        let awkwardness: Box<dyn Fn(&Camera) -> f64> =
            match bodies.iter().any(Value::has_inside) && !self.answers.has_ball {
                true => Box::new(self.awkwardness_of_bodies(&bodies)),
                false => Box::new(self.awkwardness_of_flats()),
            };
        let weighed = candidates(camera).map(|candidate| {
            // Nobody draws a figure from high above, unless nothing else will do.
            let steepness = ((candidate.elevation - 30.0).max(0.0) / 18.0).powi(2);
            let lies = ILLUSION * illusions.cost(&candidate, 1.0);
            (awkwardness(&candidate) + steepness + lies, candidate)
        });
        weighed.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(camera, |(_, clearest)| clearest)
    }

    /// Whether this direction tells a plain lie that another would not.
    pub fn misleads(&self, camera: Camera) -> bool {
        let cost = |camera: &Camera| self.illusions().cost(camera, 0.55);
        cost(&camera) > 0.0 && cost(&camera) > 2.0 * cost(&self.clearest(camera))
    }

    fn lines(&self) -> Vec<(DVec3, DVec3)> {
        let shown = self.scene.lines().filter(|line| !line.hidden);
        let exact = shown.filter_map(|line| line.input.exact().ok()).take(MOST_WEIGHED);
        exact.map(|line| (position(line.point()), direction(line.direction()))).collect()
    }

    fn illusions(&self) -> Illusions {
        if self.answers.has_ball {
            return Illusions::default();
        }
        let planes: Vec<_> = self.planes().take(MOST_WEIGHED).collect();
        let answer = self.answers.solution().and_then(|solution| solution.ray.as_ref());
        let parallel = answer.filter(|own| matches!(own.intersection, Intersection::Parallel));
        let ray = parallel.map(|own| (position(&own.ray.origin), direction(&own.ray.vector)));
        Illusions::of(&planes, &[self.lines(), Vec::from_iter(ray)].concat(), self.answers.paired())
    }

    fn awkwardness_of_bodies(&self, bodies: &[Value]) -> impl Fn(&Camera) -> f64 + use<> {
        let planes = self.planes().take(MOST_WEIGHED).map(|(_, normal)| normal).collect();
        let lines = self.lines().into_iter().map(|(_, along)| along).collect();
        let legibility = OfBodies::new(bodies, planes, lines);
        move |camera| {
            legibility.cost(camera)
                + (camera.azimuth - usual_azimuth(camera.convention)).abs() / 70.0
                + (camera.elevation - 18.0).abs() / 25.0
        }
    }

    /// The plane should be seen at a slant, the construction nearly face-on, and no axis end-on.
    fn awkwardness_of_flats(&self) -> impl Fn(&Camera) -> f64 {
        let answers = self.answers;
        let paired = answers.paired().filter(|_| !answers.has_ball);
        let common = answers.pairing.common.as_deref();
        let legibility = paired.map(|paired| Legibility::of(paired, common)).unwrap_or_default();
        let (normal, section, is_bookwork) =
            (self.normal(), self.section(), answers.is_as_a_book());
        let has_polygon = answers.solution().is_some_and(|solution| solution.polygon.is_some());
        let slant = if has_polygon { 0.6 } else { 0.42 };
        // A book's plane has no front, but the other's point is best seen above it.
        let has_front = !(self.staging.conceal_sought && has_polygon || is_bookwork);
        let other = paired.map(|paired| &paired.members[0]);
        let other = other.filter(|other| is_bookwork && other.kind() != Kind::Plane);
        let above = (self.planes().next().zip(other))
            .map(|((point, normal), other)| normal.dot(position(other.anchor()) - point));

        let others: Vec<_> = self.planes().skip(1).take(MOST_WEIGHED).collect();
        let query = answers.solution().and_then(|solution| solution.query.as_ref());
        let worked =
            query.map(|query| position(&query.point).midpoint(position(&query.closest_point)));
        // Another plane should show its face, cross this one in plain sight, and not hide the working.
        let of_other = move |back: DVec3, (point, other): (DVec3, DVec3)| {
            let line = normal.and_then(|normal| normal.cross(other).try_normalize());
            let hides =
                worked.is_some_and(|worked| other.dot(worked - point) * other.dot(back) < 0.0);
            4.0 * (0.3 - back.dot(other).abs()).max(0.0)
                + line.map_or(0.0, |line| 1.5 * (0.6 - back.dot(line).abs()).max(0.0))
                + if hides { 0.5 } else { 0.0 }
        };
        move |camera| {
            let back = camera.basis()[2];
            let facing = normal.map_or(slant, |normal| back.dot(normal));
            let facing = if has_front { facing } else { facing.abs() };
            let hides =
                normal.zip(above).is_some_and(|(normal, side)| side * back.dot(normal) < 0.0);
            let off_axis = (2.0 * camera.azimuth.to_radians()).sin().abs().min(0.6);
            let turn = (camera.azimuth - usual_azimuth(camera.convention)).abs();
            (if answers.has_ball { 0.5 } else { 2.5 }) * (facing - slant).abs()
                - section.map_or(0.0, |section| back.dot(section).abs())
                + others.iter().map(|other| of_other(back, *other)).sum::<f64>()
                + legibility.cost(camera)
                + if hides { 0.8 } else { 0.0 }
                - 0.9 * off_axis
                + turn / if is_bookwork { 110.0 } else { 300.0 }
                + (camera.elevation - 22.0).abs() / 60.0
        }
    }
}
