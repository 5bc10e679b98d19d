//! What moving a handle does to its object's definition, whether that is numbers or a place on a host.

use std::ops::Range;

use glam::DVec3;

use super::{Motion, Move, Part, shifted_plane, through::Puller, turn::turned};
use crate::{
    math::{Real, Vector, bounds, in_lowest_terms},
    notation::{Entry, Formula, Literal, Node, Tree, VectorEntry},
    questions::point_on,
    scene::{
        Definition, Follower, Input, LineInput, Object, PlaneInput, RayInput, Refusal, Scene,
        floats::{direction, exactly, middle, position},
    },
    value::Value,
};

/// A definition, and the name of the edge case that it was pulled into.
pub type Moved = (Definition, Option<&'static str>);

/// A sliding point's host, a vector's numbers, or the centre of a sphere whose radius is a number.
fn first_operand(object: &Object) -> Option<(&Tree, &Formula)> {
    let formula = &object.follower()?.formula;
    let is_numbers = |tree: &Tree| {
        tree.parts().iter().all(|part| !matches!(part.node, Node::Name(_) | Node::Call(..)))
    };
    let is_radius = |tree: &Tree| {
        tree.parts()
            .iter()
            .all(|part| matches!(part.node, Node::Number(..) | Node::Unary(..) | Node::Chain(..)))
    };
    match &formula.tree().node {
        Node::Call("point_on", operands) if operands[1..].iter().all(is_numbers) => {
            Some((&operands[0], formula))
        }
        Node::Call("sphere", operands) if matches!(&operands[..], [_, radius] if is_radius(radius)) => {
            Some((&operands[0], formula))
        }
        Node::Call("vector", operands)
            if matches!(operands[..], [Tree { node: Node::Literal(_), .. }]) =>
        {
            Some((&operands[0], formula))
        }
        _ => None,
    }
}

/// A body's corners as they were typed, with their places in its text, if all are plain numbers.
fn plain_corners(object: &Object) -> Option<Vec<(&VectorEntry, Range<usize>)>> {
    let Node::Call(_, operands) = &object.follower()?.formula.tree().node else { return None };
    let corners = operands.iter().map(|tree| match &tree.node {
        Node::Literal(literal) if let Literal::Point(point) = &**literal => {
            Some((point, tree.span.clone()))
        }
        _ => None,
    });
    corners.collect()
}

impl Scene {
    /// What a point slides on.
    pub fn host_of(&self, object: &Object) -> Option<Value> {
        first_operand(object).filter(|_| object.value().point().is_some())?;
        Some(self.asked_by(object.id).pop()?.operands.first()?.shape.value.clone())
    }
}

impl Part {
    /// The handle of a follower that has numbers of its own to drag.
    pub fn of_follower(object: &Object, scene: &Scene) -> Option<Self> {
        first_operand(object)?;
        Some(match (object.value(), scene.host_of(object)) {
            (Value::Vector(_), _) => Self::VectorTip,
            (Value::Sphere(_), _) => Self::Radius,
            (_, host) => host?.direction().map_or(Self::OnPlane, |_| Self::OnLine),
        })
    }

    /// Where a ball's wall is held to move it whole, if it can be. A room's middle is the ball's place.
    pub fn body_grip(object: &Object, scene: &Scene) -> Option<DVec3> {
        let ray = plain_corners(object)
            .and_then(|_| scene.ray())
            .filter(|_| scene.is_obstacle(object))?;
        let corners: Vec<_> = object.value().corners().iter().map(position).collect();
        let ([low, high], start) =
            (bounds(corners.iter().copied()), position(&ray.input.origin.value()));
        Some(if start.cmpge(low).all() && start.cmple(high).all() {
            corners[0].midpoint(corners[1])
        } else {
            middle(&corners)
        })
    }

    /// The axes along which it can be dragged. A coordinate that is bound to a slider is held.
    pub fn free_axes(self, object: &Object) -> [bool; 3] {
        let Some(mut input) = object.typed().filter(|input| input.is_bound()).cloned() else {
            return [true; 3];
        };
        let free = |vector: &VectorEntry| vector.map(|entry| !entry.is_bound()).0;
        let all = |vector: &VectorEntry| [!free(vector).contains(&false); 3];
        if let Some(coordinates) = self.coordinates(&mut input) {
            return free(coordinates);
        }
        match (self, &input) {
            (Self::Reach, Input::Point(point)) => [!point.reach.iter().any(Entry::is_bound); 3],
            (Self::Origin, Input::Ray(ray)) => free(&ray.origin),
            (Self::Tip, Input::Ray(ray)) => free(&ray.vector),
            (Self::Gravity, Input::Ray(ray)) => free(&ray.ball.gravity),
            (Self::Shaft, Input::Ray(RayInput { vector: whole, .. }))
            | (
                Self::DirectionShaft,
                Input::Line(LineInput::PointDirection { direction: whole, .. }),
            )
            | (Self::NormalShaft, Input::Plane(PlaneInput::PointNormal { normal: whole, .. }))
            | (Self::Surface, Input::Plane(PlaneInput::PointNormal { point: whole, .. })) => {
                all(whole)
            }
            (Self::Vertex(index), Input::Plane(PlaneInput::Vertices(vertices))) if index > 2 => {
                vertices.get(index).map_or([false; 3], all)
            }
            _ => [false; 3],
        }
    }

    /// The coordinates that it moves in a given, if it moves just three.
    fn coordinates(self, input: &mut Input) -> Option<&mut VectorEntry> {
        Some(match (self, input) {
            (Self::Point, Input::Point(point)) => &mut point.point,
            (Self::Through(index), Input::Line(LineInput::Through(points))) => &mut points[index],
            (Self::LinePoint, Input::Line(LineInput::PointDirection { point, .. }))
            | (Self::PlanePoint, Input::Plane(PlaneInput::PointNormal { point, .. })) => point,
            (Self::DirectionTip, Input::Line(LineInput::PointDirection { direction, .. })) => {
                direction
            }
            (Self::NormalTip, Input::Plane(PlaneInput::PointNormal { normal, .. })) => normal,
            (Self::Vertex(index), Input::Plane(PlaneInput::Vertices(vertices)))
                if vertices.len() == 3 =>
            {
                vertices.get_mut(index)?
            }
            _ => return None,
        })
    }
}

/// A plane that has slid along its normal, pulled on to an edge case. Its one coordinate counts normals.
fn slid(plane: &PlaneInput, puller: Puller) -> Option<Moved> {
    let normal = plane.exact().ok()?.normal().clone();
    let puller = Puller { reach: puller.reach / position(&normal).length().max(1e-150), ..puller };
    puller.pull(&Vector::default(), |to| {
        Some(Definition::Given(Input::Plane(shifted_plane(plane, &normal.scaled(&to[0])).ok()?)))
    })
}

impl Motion<'_> {
    /// Moves an object from how it was `before`. Within `reach`, the edge cases of what follows it pull it in.
    pub fn moved_object(
        &self,
        before: &Object,
        scene: &Scene,
        reach: Option<f64>,
    ) -> Result<Moved, Refusal> {
        let free = self.part.free_axes(before);
        let axes =
            if let Move::By(_, axes) = self.way.within(free) { axes } else { [true, false, false] };
        let is_arrow = matches!(self.part, Part::DirectionTip | Part::NormalTip | Part::VectorTip);
        let scale = if is_arrow { self.normal_scale } else { 1.0 };
        let puller = |reach: f64| Puller { scene, id: before.id, axes, reach: reach / scale };
        let Definition::Given(typed) = &before.definition else {
            return match self.part {
                Part::Body => self.moved_body(before, scene),
                _ => self.moved_follower(before, scene, reach.map(puller)),
            };
        };
        let held = Self { way: self.way.within(free), ..*self };
        // An edge case that would move a bound coordinate lets go.
        let (input, cue) =
            typed.edited(before.input(), |input| held.apply(input)).or_else(|_| {
                typed.edited(before.input(), |input| Self { magnet: None, ..held }.apply(input))
            })?;
        if let (Part::Surface, Input::Plane(plane), Some(reach)) = (self.part, &input, reach) {
            return Ok(slid(plane, puller(reach)).unwrap_or((Definition::Given(input), cue)));
        }
        let landed = self
            .part
            .coordinates(&mut input.clone())
            .filter(|_| cue.is_none() && matches!(self.way, Move::By(..)))
            .cloned();
        let pulled = landed.zip(reach).and_then(|(landed, reach)| {
            let now = before
                .input()
                .cloned()
                .and_then(|mut now| self.part.coordinates(&mut now).cloned())?;
            let start = Vector(
                [0, 1, 2].map(|axis| if free[axis] { &landed } else { &now }[axis].value().clone()),
            );
            puller(reach).pull(&start, |to| {
                let mut moved = input.clone();
                for (axis, entry) in self
                    .part
                    .coordinates(&mut moved)?
                    .0
                    .iter_mut()
                    .enumerate()
                    .filter(|(axis, _)| to[*axis] != start[*axis])
                {
                    *entry = Entry::spell(to[axis].clone()).ok().filter(|_| free[axis])?;
                }
                Some(Definition::Given(moved))
            })
        });
        Ok(pulled.unwrap_or((Definition::Given(input), cue)))
    }

    fn moved_body(&self, before: &Object, scene: &Scene) -> Result<Moved, Refusal> {
        let (corners, follower) =
            plain_corners(before).zip(before.follower()).ok_or(Refusal::GONE)?;
        let first = corners.first().ok_or(Refusal::GONE)?.0;
        let (by, mut text) =
            (self.moved(first, 1.0)?.value() - first.value(), follower.formula.text().to_owned());
        for (corner, span) in corners.into_iter().rev() {
            let (moved, was_flat) =
                (corner.shifted(&by)?, text[span.clone()].matches(',').count() == 1);
            text.replace_range(span, &moved.text_for(was_flat));
        }
        let formula = Formula::read(&text, &scene.vocabulary())?.into();
        Ok((Definition::Follower(Follower { formula, ..follower.clone() }), None))
    }

    fn moved_follower(
        &self,
        before: &Object,
        scene: &Scene,
        puller: Option<Puller>,
    ) -> Result<Moved, Refusal> {
        let ((operand, formula), follower) =
            first_operand(before).zip(before.follower()).ok_or(Refusal::GONE)?;
        let (vocabulary, host) = (scene.vocabulary(), scene.host_of(before));
        let (landed, scale) = match (&operand.node, &host, before.value()) {
            (_, _, Value::Sphere(sphere)) if let Move::Along(length) = self.way => {
                let radius = self
                    .land(&sphere.radius(), length, self.exponent)
                    .max(Real::power_of_ten(self.exponent));
                (VectorEntry::spell(&Vector([radius, 0.into(), 0.into()]))?, 1.0)
            }
            // A direction of whole length keeps the point free of new roots.
            (_, Some(Value::Sphere(sphere)), Value::Point(start))
                if let Move::By(delta, _) = self.way =>
            {
                let wanted = (position(&(start - sphere.centre())) + delta).normalize_or(DVec3::Z);
                let tolerance =
                    (10_f64.powi(self.exponent) / sphere.radius().to_f64()).clamp(0.002, 0.02);
                (
                    VectorEntry::spell(&in_lowest_terms(
                        &turned(&VectorEntry::whole([1, 0, 0]), wanted, tolerance)?.value(),
                    ))?,
                    1.0,
                )
            }
            (_, Some(host), Value::Point(start)) => {
                let by = match self.way {
                    Move::By(delta, _) => delta,
                    Move::Along(length) => {
                        direction(&host.direction().unwrap_or_default()) * length
                    }
                    Move::Round(..) => DVec3::ZERO,
                };
                let place = point_on::place(
                    host,
                    &(start + exactly(by)),
                    &Real::power_of_ten(self.exponent),
                );
                (
                    VectorEntry::spell(&place.ok_or(Refusal::GONE)?)?,
                    host.direction().map_or(1.0, |along| position(&along).length()),
                )
            }
            (Node::Literal(literal), ..) if let Literal::Point(tip) = &**literal => {
                (self.moved(tip, self.normal_scale)?, 1.0)
            }
            _ => return Err(Refusal::GONE),
        };
        let define = |to: &Vector<Real>| {
            let (numbers, on) = (landed.moved_to(to).ok()?, &formula.text()[operand.span.clone()]);
            let text = match host {
                None if self.part == Part::Radius => format!("sphere({on}, {})", numbers[0]),
                None => format!("vector{}", numbers.text()),
                Some(_) if self.part == Part::OnPlane => {
                    format!("point_on({on}, {})", numbers.text())
                }
                Some(_) => format!("point_on({on}, {})", numbers[0]),
            };
            Some(Definition::Follower(Follower {
                formula: Formula::read(&text, &vocabulary).ok()?.into(),
                ..follower.clone()
            }))
        };
        let axes = |own| if self.part == Part::OnPlane { [true; 3] } else { own };
        let pulled = puller
            .filter(|_| host.as_ref().is_none_or(|host| host.round().is_none()))
            .and_then(|puller| {
                Puller { reach: puller.reach / scale, axes: axes(puller.axes), ..puller }
                    .pull(&landed.value(), define)
            });
        pulled.or_else(|| Some((define(&landed.value())?, None))).ok_or(Refusal::GONE)
    }
}
