//! What moving a part does to its object, whether the mouse or the keyboard moves it.

use glam::{DQuat, DVec3};

use super::{
    Part,
    magnet::{Magnet, Pull},
    turn::turned,
};
use crate::{
    math::{Flat, Plane, Real, Vector, corner_normal, spanning_triple},
    notation::VectorEntry,
    scene::{
        Input, LineInput, PlaneInput, Refusal, edit,
        floats::{direction, position},
    },
};

#[derive(Clone, Copy, Debug)]
pub enum Move {
    /// By an offset, in the coordinates that are free.
    By(DVec3, [bool; 3]),
    /// A signed length along the part's own line.
    Along(f64),
    /// Round an axis, by so many radians, give or take the second number.
    Round(usize, f64, f64),
}

/// A move of a part from where it is in some object.
pub struct Motion<'a> {
    pub part: Part,
    pub way: Move,
    /// Moved coordinates land on multiples of ten to this power.
    pub exponent: i32,
    /// Whether even an unmoved free coordinate goes to the nearest multiple.
    pub snap: bool,
    /// The object whose edge cases pull the part in, and from how far.
    pub magnet: Option<(&'a Flat<Real>, f64)>,
    /// The drawn length of n, or of a line's direction, as a share of its true length.
    pub normal_scale: f64,
}

impl Move {
    /// The same along only some axes.
    pub(super) fn within(self, free: [bool; 3]) -> Self {
        match self {
            Self::By(delta, axes) => {
                Self::By(delta, [0, 1, 2].map(|axis| axes[axis] && free[axis]))
            }
            other => other,
        }
    }
}

type Cue = Option<&'static str>;

impl Motion<'_> {
    pub(super) fn land(&self, start: &Real, delta: f64, exponent: i32) -> Real {
        let step = Real::power_of_ten(exponent);
        let delta = Real::from_f64(delta).unwrap_or_default();
        if !self.snap && delta.abs() * Real::from(2) < step {
            start.clone()
        } else {
            (start + delta).round_to(&step)
        }
    }

    /// Where a point lands when the handle is `scale` times as far out as the point is.
    fn land_point(&self, start: &VectorEntry, scale: f64) -> Vector<Real> {
        let Move::By(delta, axes) = self.way else { return start.value() };
        let exponent = self.exponent - scale.log10().round() as i32;
        Vector([0, 1, 2].map(|axis| {
            let start = start[axis].value();
            if axes[axis] { self.land(start, delta[axis] / scale, exponent) } else { start.clone() }
        }))
    }

    /// Gives the name of the edge case that the part was pulled into, if it was.
    pub fn apply(&self, input: &mut Input) -> Result<Cue, Refusal> {
        let gone = Refusal::Impossible("that is no longer in the scene");
        match (self.part, self.way, input) {
            (Part::Point, _, Input::Point(input)) => {
                return self.pull(&mut input.point, |magnet, at| magnet.point(at));
            }
            (Part::Origin, _, Input::Ray(ray)) => {
                return self.pull(&mut ray.origin, |magnet, at| magnet.point(at));
            }
            (Part::Tip, _, Input::Ray(ray)) if ray.ball.dt.is_some() => {
                ray.vector = self.moved(&ray.vector, ray.ball.arrow_scales()[0])?
            }
            (Part::Tip, _, Input::Ray(ray)) => {
                let origin = ray.origin.value();
                return self.pull(&mut ray.vector, |magnet, vector| magnet.vector(&origin, vector));
            }
            (Part::Shaft, _, Input::Ray(ray)) => ray.vector = self.moved(&ray.vector, 1.0)?,
            (Part::Gravity, _, Input::Ray(ray)) => {
                ray.ball.gravity = self.moved(&ray.ball.gravity, ray.ball.arrow_scales()[1])?
            }
            (Part::Reach, Move::Along(length), Input::Point(input)) => {
                let reach = input.reach.as_mut().ok_or(gone)?;
                *reach = reach
                    .moved_to(&self.land(reach.value(), length, self.exponent).max(0.into()))?;
            }
            (Part::Through(index), _, Input::Line(LineInput::Through(points))) => {
                let other = points[1 - index].value();
                return self.pull(&mut points[index], |magnet, at| {
                    magnet
                        .direction(&other, &(at - &other))
                        .map(|(along, cue)| (along + &other, cue))
                });
            }
            (Part::LinePoint | Part::DirectionTip | Part::DirectionShaft, _, Input::Line(line)) => {
                return self.move_line(line);
            }
            (Part::PlanePoint | Part::NormalTip | Part::NormalShaft, _, Input::Plane(plane)) => {
                return self.move_point_or_normal(plane);
            }
            (Part::Vertex(index), _, Input::Plane(plane)) if index < plane.vertices().len() => {
                self.move_vertex(plane, index)?
            }
            (Part::Surface | Part::Wall, Move::Along(distance), Input::Plane(plane)) => {
                let normal = plane.exact().map_err(|_| gone)?.normal().clone();
                let length = position(&normal).length().max(1e-150);
                let multiple = self.land(
                    &0.into(),
                    distance / length,
                    self.exponent - length.log10().round() as i32,
                );
                *plane = edit::shifted_plane(plane, &normal.scaled(&multiple))?;
            }
            _ => return Err(gone),
        }
        Ok(None)
    }

    fn pull(
        &self,
        entry: &mut VectorEntry,
        pull: impl Fn(&Magnet, &Vector<Real>) -> Pull,
    ) -> Result<Cue, Refusal> {
        let landed = self.land_point(entry, 1.0);
        let pulled = match (self.magnet, self.way) {
            (Some((other, reach)), Move::By(_, axes)) => {
                pull(&Magnet { other, axes, reach }, &landed)
            }
            _ => None,
        };
        // A case that would break a limit lets go, rather than blocking the drag.
        let pulled =
            pulled.and_then(|(point, cue)| Some((entry.moved_to(&point).ok()?, Some(cue))));
        let cue;
        (*entry, cue) =
            pulled.map_or_else(|| entry.moved_to(&landed).map(|moved| (moved, None)), Ok)?;
        Ok(cue)
    }

    pub(super) fn moved(&self, entry: &VectorEntry, scale: f64) -> Result<VectorEntry, Refusal> {
        let Move::Round(axis, radians, tolerance) = self.way else {
            return Ok(entry.moved_to(&self.land_point(entry, scale))?);
        };
        let start = direction(&entry.value());
        let mut wanted = DQuat::from_axis_angle(DVec3::AXES[axis], radians) * start;
        wanted[axis] = start[axis];
        Ok(turned(entry, wanted, tolerance)?)
    }

    fn move_line(&self, line: &mut LineInput) -> Result<Cue, Refusal> {
        let [mut point, mut direction] = line.point_and_direction()?;
        let (at, along) = (point.value(), direction.value());
        let cue = match self.part {
            Part::LinePoint => self.pull(&mut point, |magnet, at| magnet.line_point(at, &along))?,
            _ => self.pull_arrow(&mut direction, |magnet, along| magnet.direction(&at, along))?,
        };
        *line = line.moved_to([point, direction])?;
        Ok(cue)
    }

    /// Moves an arrow that may be drawn at another length than its own.
    fn pull_arrow(
        &self,
        entry: &mut VectorEntry,
        pull: impl Fn(&Magnet, &Vector<Real>) -> Pull,
    ) -> Result<Cue, Refusal> {
        let Move::By(delta, axes) = self.way else {
            *entry = self.moved(entry, 1.0)?;
            return Ok(None);
        };
        let scale = self.normal_scale;
        let at_own_length = Motion {
            way: Move::By(delta / scale, axes),
            exponent: self.exponent - scale.log10().round() as i32,
            magnet: self.magnet.map(|(other, reach)| (other, reach / scale)),
            ..*self
        };
        at_own_length.pull(entry, pull)
    }

    fn move_point_or_normal(&self, plane: &mut PlaneInput) -> Result<Cue, Refusal> {
        let before = plane.point_and_normal()?;
        let (mut point, mut normal) = before.clone();
        let cue = match self.part {
            Part::PlanePoint => self.pull(&mut point, |magnet, at| match magnet.other {
                Flat::Plane(other) if other.normal().cross(&before.1.value()).is_zero() => {
                    magnet.point(at).map(|(at, _)| (at, "the same"))
                }
                _ => None,
            })?,
            _ => self.pull_arrow(&mut normal, |magnet, normal| magnet.normal(normal))?,
        };
        // An equation keeps its form until something really moves.
        if (&point, &normal) != (&before.0, &before.1) {
            *plane = PlaneInput::PointNormal { point, normal };
        }
        Ok(cue)
    }

    /// The first three vertices that are not collinear carry the rest, which keep their affine
    /// coordinates. Any other vertex moves alone, within the plane.
    fn move_vertex(&self, plane: &mut PlaneInput, index: usize) -> Result<(), Refusal> {
        let mut entries = plane.vertices().to_vec();
        let old: Vec<_> = entries.iter().map(VectorEntry::value).collect();
        let landed = self.land_point(&entries[index], 1.0);
        if landed == old[index] {
            return Ok(());
        }
        match spanning_triple(&old) {
            None => entries[index] = entries[index].moved_to(&landed)?,
            Some(triple) => {
                let normal = corner_normal(triple.map(|i| &old[i]));
                let axis = normal.dominant_axis();
                if triple.contains(&index) {
                    entries[index] = entries[index].moved_to(&landed)?;
                    let new = triple.map(|i| entries[i].value());
                    for follower in (0..old.len()).filter(|i| !triple.contains(i)) {
                        let weight = |i: usize| {
                            &corner_normal([
                                &old[follower],
                                &old[triple[(i + 1) % 3]],
                                &old[triple[(i + 2) % 3]],
                            ])[axis]
                                / &normal[axis]
                        };
                        let carried = (0..3)
                            .fold(Vector::default(), |sum, i| &sum + &new[i].scaled(&weight(i)));
                        entries[follower] = follow(plane, &entries[follower], &carried)?;
                    }
                } else {
                    let solved =
                        edit::solve_along(&Plane::through(old[0].clone(), normal), &landed, axis);
                    entries[index] = follow(plane, &entries[index], &solved)?;
                }
            }
        }
        *plane = PlaneInput::Vertices(entries);
        Ok(())
    }
}

fn follow(
    plane: &PlaneInput,
    vertex: &VectorEntry,
    to: &Vector<Real>,
) -> Result<VectorEntry, Refusal> {
    if plane.is_rounded() && vertex.value() != *to {
        plane.spell_derived(to)
    } else {
        Ok(vertex.moved_to(to)?)
    }
}

/// The unit normal of the plane that a vertex is confined to, if it is confined.
pub fn confinement(input: &Input, part: Part) -> Option<DVec3> {
    let (Input::Plane(plane), Part::Vertex(index)) = (input, part) else { return None };
    let vertices: Vec<_> = plane.vertices().iter().map(VectorEntry::value).collect();
    let triple = spanning_triple(&vertices).filter(|triple| !triple.contains(&index))?;
    Some(direction(&corner_normal(triple.map(|i| &vertices[i]))))
}
