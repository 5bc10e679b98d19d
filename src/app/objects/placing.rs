//! Where a new object goes: in view, on round numbers, and clear of the others.

use bevy::prelude::Resource;
use glam::{DVec2, DVec3};

use crate::{
    figure::Camera,
    math::{Real, bounds},
    notation::VectorEntry,
    scene::{
        Input, Kind, LineInput, PlaneInput, PointInput, RayInput, Refusal, Scene,
        edit::{self, Motion, Move, Part},
        floats::{direction, exactly, position},
    },
};

/// The camera, as of the last picture.
#[derive(Resource, Default)]
pub struct Vantage(pub Camera);

impl Vantage {
    /// The power of ten that new coordinates are multiples of.
    fn exponent(&self) -> i32 {
        (self.0.span() / 5.0).log10().floor() as i32
    }

    fn rounded(&self, point: DVec3) -> Result<VectorEntry, Refusal> {
        let step = Real::power_of_ten(self.exponent());
        Ok(VectorEntry::spell(&exactly(point).map(|coordinate| coordinate.round_to(&step)))?)
    }

    /// The point these shares of the view to the right of and above its centre.
    fn in_view(&self, share: DVec2) -> Result<VectorEntry, Refusal> {
        let [right, up, _] = self.0.basis();
        self.rounded(self.0.target + (right * share.x + up * share.y) * self.0.span())
    }

    pub fn fresh(&self, kind: Kind, scene: &Scene) -> Result<Input, Refusal> {
        // Turning by the golden angle never comes back to the same place.
        let round = DVec2::from_angle(2.2 - 2.4 * scene.count(kind) as f64);
        Ok(match kind {
            Kind::Point => Input::Point(PointInput::at(self.in_view(round * 0.32)?)),
            Kind::Line => {
                let [point, tip] = [round * 0.2, round * 0.2 + round.rotate(DVec2::new(0.1, 0.24))]
                    .map(|share| self.in_view(share));
                let (point, tip) = (point?, tip?);
                let direction = VectorEntry::spell(&(tip.value() - point.value()))?;
                Input::Line(LineInput::PointDirection { point, direction })
            }
            Kind::Ray => {
                let (origin, tip) =
                    (self.in_view(DVec2::new(0.0, 0.3))?, self.in_view(DVec2::new(0.3, -0.1))?);
                let vector = VectorEntry::spell(&(tip.value() - origin.value()))?;
                Input::Ray(RayInput::new(origin, vector))
            }
            Kind::Mesh | Kind::Trace => return Err(Refusal::Impossible("that comes from a file")),
            Kind::Plane => Input::Plane(PlaneInput::PointNormal {
                point: self.in_view(round * -0.14)?,
                normal: self.rounded(self.new_normal(scene) * 0.2 * self.0.span())?,
            }),
        })
    }

    /// The lowest corner and the size of a box round the ball's start, or else the middle of the view.
    pub fn fresh_box(&self, scene: &Scene) -> Result<[VectorEntry; 2], Refusal> {
        // A first box round a log is as far out as its ball ever gets.
        let has_walls = scene.planes().next().is_some() || scene.obstacles().next().is_some();
        if let Some((log, ray)) = scene.log().zip(scene.ray()).filter(|_| !has_walls) {
            let places = log.frames.iter().map(|own| own.position).filter(|own| own.is_finite());
            let ([low, high], radius) = (bounds(places), ray.input.ball.radius.value().to_f64());
            let margin = radius * if log.is_flat { DVec3::ONE - DVec3::Z } else { DVec3::ONE };
            let finer = Self(Camera { distance: 0.1 * self.0.distance, ..self.0 });
            let [low, high] = [finer.rounded(low - margin)?, finer.rounded(high + margin)?];
            return Ok([low.clone(), VectorEntry::spell(&(high.value() - low.value()))?]);
        }
        let start = scene.ray().map(|ray| position(&ray.input.origin.value()));
        let [right, up, front] = self.0.convention.axes().map(|axis| axis.abs() * self.0.span());
        let half = (0.3 * right + 0.22 * (up + front))
            * if scene.is_flat_game() { DVec3::ONE - DVec3::Z } else { DVec3::ONE };
        Ok([self.rounded(start.unwrap_or(self.0.target) - half)?, self.rounded(2.0 * half)?])
    }

    /// The simplest direction that shows its face, and is least like the planes that there are.
    fn new_normal(&self, scene: &Scene) -> DVec3 {
        let ([right, up, front], back) = (self.0.convention.axes(), self.0.basis()[2]);
        let taken: Vec<_> = scene
            .planes()
            .filter_map(|plane| Some(direction(plane.input.exact().ok()?.normal())))
            .collect();
        let likeness =
            |way: DVec3| taken.iter().map(|other| other.dot(way).abs()).fold(0.6, f64::max);
        let ways = [
            up,
            front,
            right,
            right + front,
            up + right,
            up + front,
            right - front,
            up - right,
            up - front,
        ];
        let seen = ways.map(DVec3::normalize).into_iter().filter(|way| way.dot(back).abs() > 0.2);
        let way = seen.min_by(|a, b| likeness(*a).total_cmp(&likeness(*b))).unwrap_or(up);
        way * way.dot(back).signum()
    }

    /// A copy of an object, moved far enough to be told from it.
    pub fn beside(&self, mut input: Input) -> Result<Input, Refusal> {
        let distance = 0.15 * self.0.span();
        if input.kind() != Kind::Plane {
            let along = DVec3::AXES[self.0.basis()[0].abs().max_position()];
            edit::shift(&mut input, &self.rounded(along * distance * 1.4)?.value())?;
        } else {
            let (part, way, exponent) = (Part::Surface, Move::Along(distance), self.exponent() - 1);
            // A plane that does not exist has no normal to slide along, and is copied as it is.
            let _ = Motion { part, way, exponent, snap: false, magnet: None, normal_scale: 1.0 }
                .apply(&mut input);
        }
        Ok(input)
    }
}
