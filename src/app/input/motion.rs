//! What moving a handle does to the scene, whether the mouse or the keyboard moves it.

use glam::DVec3;

use super::magnet::{Magnet, Pull};
use crate::{
    figure::{Handle, direction, position},
    math::{Plane, Rational, Vector, corner_normal, spanning_triple},
    notation::VectorEntry,
    scene::{PlaneInput, Refusal, Scene, edit},
};

/// A move of a handle from where it is in some scene.
pub struct Motion {
    pub handle: Handle,
    /// For the surface and the reach, only the signed length in x counts.
    pub delta: DVec3,
    /// The axes that the handle is free to move along.
    pub axes: [bool; 3],
    /// Moved coordinates land on multiples of ten to this power.
    pub exponent: i32,
    /// Whether even an unmoved free coordinate goes to the nearest multiple.
    pub snap: bool,
    /// The distance within which an edge case pulls the handle in, if it does at all.
    pub magnet: Option<f64>,
    /// The drawn length of n, as a share of its true length.
    pub normal_scale: f64,
}

type Cue = Option<&'static str>;

impl Motion {
    fn land(&self, start: &Rational, delta: f64, exponent: i32) -> Rational {
        let step = Rational::power_of_ten(exponent);
        let delta = Rational::from_f64(delta).unwrap_or_default();
        if !self.snap && delta.abs() * Rational::from(2) < step {
            start.clone()
        } else {
            (start + delta).round_to(&step)
        }
    }

    /// Where a point lands when the handle is `scale` times as far out as the point is.
    fn land_point(&self, start: &VectorEntry, scale: f64) -> Vector<Rational> {
        let exponent = self.exponent - scale.log10().round() as i32;
        Vector([0, 1, 2].map(|axis| {
            let start = start[axis].value();
            if self.axes[axis] {
                self.land(start, self.delta[axis] / scale, exponent)
            } else {
                start.clone()
            }
        }))
    }

    /// Gives the name of the edge case that the handle was pulled into, if it was.
    pub fn apply(&self, scene: &mut Scene) -> Result<Cue, Refusal> {
        let gone = Refusal::Impossible("that is no longer in the scene");
        let magnet = self.magnet.and_then(|reach| {
            Some(Magnet { plane: scene.plane.exact().ok()?, axes: self.axes, reach })
        });
        let pull = |entry: &mut VectorEntry, pull: &dyn Fn(&Magnet, &Vector<Rational>) -> Pull| {
            let landed = self.land_point(entry, 1.0);
            // A case that would break a limit lets go, rather than blocking the drag.
            let pulled = magnet.as_ref().and_then(|magnet| pull(magnet, &landed));
            let pulled =
                pulled.and_then(|(point, cue)| Some((entry.moved_to(&point).ok()?, Some(cue))));
            let cue;
            (*entry, cue) =
                pulled.map_or_else(|| entry.moved_to(&landed).map(|moved| (moved, None)), Ok)?;
            Ok(cue)
        };
        match self.handle {
            Handle::Query => {
                return pull(&mut scene.query.as_mut().ok_or(gone)?.point, &Magnet::point);
            }
            Handle::Origin => {
                return pull(&mut scene.ray.as_mut().ok_or(gone)?.origin, &Magnet::point);
            }
            Handle::Tip => {
                let ray = scene.ray.as_mut().ok_or(gone)?;
                let origin = ray.origin.value();
                return pull(&mut ray.vector, &|magnet, vector| magnet.vector(&origin, vector));
            }
            Handle::Reach => {
                let reach =
                    scene.query.as_mut().and_then(|query| query.reach.as_mut()).ok_or(gone)?;
                *reach = reach.moved_to(
                    &self.land(reach.value(), self.delta.x, self.exponent).max(0.into()),
                )?;
            }
            Handle::PlanePoint | Handle::NormalTip => {
                self.move_point_or_normal(&mut scene.plane)?
            }
            Handle::Vertex(index) if index < scene.plane.vertices().len() => {
                self.move_vertex(&mut scene.plane, index)?
            }
            Handle::Vertex(_) => return Err(gone),
            Handle::Surface => {
                let normal = scene.plane.exact().map_err(|_| gone)?.normal().clone();
                let length = position(&normal).length().max(1e-150);
                let multiple = self.land(
                    &0.into(),
                    self.delta.x / length,
                    self.exponent - length.log10().round() as i32,
                );
                scene.plane = edit::shifted_plane(&scene.plane, &normal.scaled(&multiple))?;
            }
        }
        Ok(None)
    }

    fn move_point_or_normal(&self, plane: &mut PlaneInput) -> Result<(), Refusal> {
        let (mut point, mut normal) = plane.point_and_normal()?;
        let (entry, scale) = if self.handle == Handle::PlanePoint {
            (&mut point, 1.0)
        } else {
            (&mut normal, self.normal_scale)
        };
        let landed = self.land_point(entry, scale);
        // An equation keeps its form until something really moves.
        if landed != entry.value() {
            *entry = entry.moved_to(&landed)?;
            *plane = PlaneInput::PointNormal { point, normal };
        }
        Ok(())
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
    to: &Vector<Rational>,
) -> Result<VectorEntry, Refusal> {
    if plane.is_rounded() && vertex.value() != *to {
        plane.spell_derived(to)
    } else {
        Ok(vertex.moved_to(to)?)
    }
}

/// The unit normal of the plane that a vertex is confined to, if it is confined.
pub fn confinement(scene: &Scene, handle: Handle) -> Option<DVec3> {
    let Handle::Vertex(index) = handle else { return None };
    let vertices: Vec<_> = scene.plane.vertices().iter().map(VectorEntry::value).collect();
    let triple = spanning_triple(&vertices).filter(|triple| !triple.contains(&index))?;
    Some(direction(&corner_normal(triple.map(|i| &vertices[i]))))
}
