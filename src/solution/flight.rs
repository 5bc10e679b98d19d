//! The ball's path among all of a scene's planes, hidden ones too.

use super::{
    SolvedPlane,
    describe::short,
    notes::{Note, note},
    number, vector,
};
use crate::{
    math::{Ball, Contact, Path, PathStatus, Rational, Scalar, Surface, Wall},
    notation::Name,
    scene::{Object, PlaneInput, RayInput, Scene},
};

#[derive(Clone, Debug)]
pub struct Flight<T = Rational> {
    pub path: Path<T>,
    /// The name of each wall that the path's contacts count.
    walls: Vec<Name>,
    /// Whether an irrational input enters it.
    has_rounded_input: bool,
}

impl<T: Scalar> Flight<T> {
    /// `solved` gives each plane that exists. `None` without a ray.
    pub fn of(
        scene: &Scene,
        solved: impl Fn(&Object<PlaneInput>) -> Option<SolvedPlane<T>>,
    ) -> Option<Self> {
        let RayInput { origin, vector: v, restitution, friction, flight } =
            &scene.ray.as_ref()?.input;
        let wall = |object: &Object<PlaneInput>| {
            let (SolvedPlane { plane, polygon, .. }, own) = (solved(object)?, &object.wall);
            let wall = polygon.filter(|_| own.bounded).map_or(Wall::plane(plane), Wall::polygon);
            let wall = wall.with_surface(Surface::new(
                number(own.restitution.as_ref().unwrap_or(restitution)),
                number(own.friction.as_ref().unwrap_or(friction)),
            ));
            Some((if own.one_sided { wall.one_sided() } else { wall }, object.name.clone()))
        };
        let (walls, names): (Vec<_>, _) = scene.planes.iter().filter_map(wall).unzip();
        let mut ball = Ball::new(vector(origin), vector(v));
        (ball.radius, ball.rest_speed) = (number(&flight.radius), number(&flight.rest_speed));
        ball.gravity = vector(&flight.gravity);

        let of_walls = scene.planes.iter().flat_map(|plane| {
            plane.input.entries().chain(&plane.wall.restitution).chain(&plane.wall.friction)
        });
        let of_ball =
            origin.0.iter().chain(&v.0).chain([restitution, friction]).chain(flight.entries());
        let has_rounded_input = of_walls.chain(of_ball).any(|entry| entry.measured().is_rounded());
        Some(Self { path: ball.path(&walls, flight.steps()), walls: names, has_rounded_input })
    }

    pub fn names(&self, contact: &Contact<T>) -> Vec<&str> {
        contact.walls.iter().map(|wall| self.walls[*wall].as_str()).collect()
    }

    /// Whether the path is exact to the end of this step.
    pub fn is_exact_at(&self, step: usize) -> bool {
        !self.has_rounded_input && self.path.rounded_from.is_none_or(|first| step < first)
    }

    pub fn steps(&self) -> usize {
        self.path.positions.len() - 1
    }

    pub fn notes(&self) -> Vec<Note> {
        let together =
            self.path.contacts.iter().find(|contact| contact.walls.len() > 1).map(|contact| {
                let (walls, step) = (self.names(contact).join(" and "), contact.step);
                let rule = "They push as one, in no order; other engines choose otherwise";
                note("hit_together", format!("In step {step}, {walls} are hit together. {rule}."))
            });
        let stopped = (self.path.status == PathStatus::TooManyContacts).then(|| {
            let advice = "A rest speed lets a ball settle, and shorter steps help a fast one";
            let step = self.steps();
            note(
                "too_many_contacts",
                format!("The path stops in step {step}, after 256 contacts in it. {advice}."),
            )
        });
        let rounded = self.path.rounded_from.map(|step| {
            let why = "it needs an irrational root, or more than 100 digits";
            note("path_rounded", format!("From step {step} on the path is rounded: {why}."))
        });
        [stopped, together, rounded].into_iter().flatten().collect()
    }

    pub fn sentence(&self) -> String {
        let plural = |count: usize, noun: &str| {
            format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
        };
        let contacts = match self.path.contacts.len() {
            0 => "touches nothing".into(),
            count => format!("has {}", plural(count, "contact")),
        };
        let rest = if self.path.velocity().is_zero() { ", and ends at rest" } else { "" };
        format!("In {} the ball {contacts}{rest}.", plural(self.steps(), "step"))
    }
}

impl Flight {
    /// For a ray that is worked against one plane: says so if it meets another before that.
    pub fn meets_first(&self, selected: &Name) -> Option<String> {
        let first = self.path.contacts.first()?;
        let names = self.names(first);
        (!names.contains(&selected.as_str())).then(|| {
            format!("The ray meets {} first, at k ≈ {}.", names.join(" and "), short(&first.k))
        })
    }

    /// The centre's corners as floats, each with its time in steps.
    pub fn timeline(&self) -> Vec<(f64, [f64; 3])> {
        let mut contacts = self.path.contacts.iter().peekable();
        let mut timeline = Vec::new();
        for (step, position) in self.path.positions.iter().enumerate() {
            while let Some(contact) = contacts.next_if(|contact| contact.step == step) {
                timeline.push((time_of(contact), contact.point.to_f64()));
            }
            timeline.push((step as f64, position.to_f64()));
        }
        timeline
    }
}

/// In steps from the start.
pub fn time_of(contact: &Contact<Rational>) -> f64 {
    (contact.step - 1) as f64 + contact.k.to_f64()
}
