//! Two of a scene's points, lines and planes, set against each other.

use super::{SolvedPlane, vector};
use crate::{
    math::{Flat, Line, Pair, Polygon, Real, Relation, Scalar, Vector},
    notation::Name,
    scene::{
        Id, Input, Kind, LineInput, Object, Shape,
        floats::{direction, position},
    },
    style::palette::Role,
    value::{Angle, Notation},
};

/// A point, a line or a plane that exists.
#[derive(Clone, Debug)]
pub struct Member<T = Real> {
    pub id: Id,
    pub name: Name,
    pub input: Input,
    pub notation: Notation,
    pub is_given: bool,
    pub flat: Flat<T>,
    /// Where a plane ends, if it does.
    pub polygon: Option<Polygon<T>>,
}

#[derive(Clone, Debug)]
pub struct Paired<T: Scalar = Real> {
    /// Points before lines before planes, and otherwise in the scene's order.
    pub members: [Member<T>; 2],
    pub pair: Pair<T>,
}

impl Member {
    /// `None` unless it is a point, a line or a plane that exists.
    pub fn new(id: Id, name: &Name, shape: &Shape) -> Option<Self> {
        let flat = shape
            .solved_plane()
            .map(|solved| Flat::Plane(solved.plane.clone()))
            .or(shape.value.flat())?;
        Some(Self {
            id,
            name: name.clone(),
            input: shape.input.clone()?,
            notation: shape.notation,
            is_given: shape.is_given,
            flat,
            polygon: shape.polygon().cloned(),
        })
    }

    pub fn of(object: &Object) -> Option<Self> {
        Self::new(object.id, &object.name, &object.shape)
    }

    /// The vector that gives a line or a plane its direction.
    pub fn axis(&self) -> Option<&Vector<Real>> {
        match &self.flat {
            Flat::Point(_) => None,
            Flat::Line(line) => Some(line.direction()),
            Flat::Plane(plane) => Some(plane.normal()),
        }
    }

    /// A point of it.
    pub fn anchor(&self) -> &Vector<Real> {
        match &self.flat {
            Flat::Point(point) => point,
            Flat::Line(line) => line.point(),
            Flat::Plane(plane) => plane.point(),
        }
    }
}

impl<T: Scalar> Member<T> {
    /// An object that is known to exist, with its inputs rounded to `T`. `None` for the ray.
    pub fn rounded(object: &Object) -> Option<Self> {
        let input = object.input()?;
        let (flat, polygon) = match input {
            Input::Point(point) => (Flat::Point(vector(&point.point)), None),
            Input::Line(line) => {
                let [point, second]: [Vector<T>; 2] = line.vectors().map(vector);
                let along =
                    if matches!(line, LineInput::Through(_)) { second - &point } else { second };
                (Flat::Line(Line::along(point, along)), None)
            }
            Input::Plane(input) => {
                let SolvedPlane { plane, polygon, .. } = SolvedPlane::rounded(input);
                (Flat::Plane(plane), polygon.filter(|_| object.wall.bounded))
            }
            Input::Ray(_) | Input::Attached(_) => return None,
        };
        Some(Self {
            id: object.id,
            name: object.name.clone(),
            input: input.clone(),
            notation: object.shape.notation,
            is_given: object.shape.is_given,
            flat,
            polygon,
        })
    }

    pub fn kind(&self) -> Kind {
        self.input.kind()
    }

    /// Its place in a pair.
    pub fn rank(&self) -> (std::cmp::Reverse<u8>, Id) {
        (std::cmp::Reverse(self.kind() as u8), self.id)
    }

    /// Whether an irrational input was rounded for it.
    pub fn is_rounded(&self) -> bool {
        self.notation.is_rounded
    }
}

/// The colour of an object that is being worked. The second of a kind has another.
pub fn role(kind: Kind, is_second: bool) -> Role {
    match (kind, is_second) {
        (Kind::Point, false) => Role::Query,
        (Kind::Plane, false) => Role::Plane,
        (Kind::Plane, true) | (_, false) => Role::Ray,
        (_, true) => Role::Reflected,
    }
}

pub fn usual_role(kind: Kind) -> Role {
    role(kind, false)
}

/// A point and a bounded plane go by the polygon. Every other pair takes the whole plane.
pub fn pair_of<T: Scalar>(first: &Member<T>, second: &Member<T>) -> Pair<T> {
    let mut pair = first.flat.pair(&second.flat);
    if let (Flat::Point(point), Some(polygon)) = (&first.flat, &second.polygon) {
        let nearest = first.flat.pair(&Flat::Point(polygon.closest_point(point)));
        (pair.distance, pair.closest_points) = (nearest.distance, nearest.closest_points);
    }
    pair
}

impl<T: Scalar> Paired<T> {
    pub fn of(mut members: [Member<T>; 2]) -> Self {
        members.sort_by_key(Member::rank);
        Self { pair: pair_of(&members[0], &members[1]), members }
    }

    pub fn kinds(&self) -> [Kind; 2] {
        self.members.each_ref().map(Member::kind)
    }

    pub fn is_rounded(&self) -> bool {
        self.members.iter().any(Member::is_rounded)
    }

    /// The numbers that tell two of a kind's vectors apart. Crossing planes lend those of their names.
    pub fn indices(&self) -> Option<[usize; 2]> {
        let digit = |member: &Member<T>| {
            ["1₁", "2₂", "3₃"]
                .iter()
                .position(|digits| member.name.as_str().ends_with(|c| digits.contains(c)))
        };
        let [first, second] = self.members.each_ref().map(|member| digit(member).unwrap_or(0) + 1);
        let are_own = self.kinds()[0] == Kind::Plane
            && self.pair.relation == Relation::Crossing
            && first != second;
        (self.kinds()[0] == self.kinds()[1]).then_some(if are_own {
            [first, second]
        } else {
            [1, 2]
        })
    }

    /// The colour of one of its members. The second of a kind has another.
    pub fn role(&self, id: Id) -> Option<Role> {
        let index = self.members.iter().position(|member| member.id == id)?;
        let [first, second] = self.kinds();
        Some(role([first, second][index], index == 1 && first == second))
    }
}

impl Paired {
    pub fn names(&self) -> [&Name; 2] {
        self.members.each_ref().map(|member| &member.name)
    }

    pub fn notation(&self) -> Notation {
        self.members.iter().map(|member| member.notation).collect()
    }

    pub fn is_square(&self) -> bool {
        self.pair.angle_degrees == Some(90.0) && self.is_angle_whole()
    }

    /// The ends of a shortest way from the first to the second, unless they touch. Of things that
    /// are parallel, it is the one from a given point.
    pub fn shortest_way(&self) -> Option<[Vector<Real>; 2]> {
        let [first, second] = &self.members;
        let from_anchor = || match first.flat {
            Flat::Line(_) if second.kind() == Kind::Line => {
                first.flat.pair(&Flat::Point(second.anchor().clone())).closest_points
            }
            _ => Flat::Point(first.anchor().clone()).pair(&second.flat).closest_points,
        };
        self.pair
            .closest_points
            .clone()
            .or_else(from_anchor)
            .filter(|_| !self.pair.distance.squared().is_zero())
    }

    /// Whether the angle is exactly a whole number of degrees.
    pub fn is_angle_whole(&self) -> bool {
        let [Some(a), Some(b)] = self.members.each_ref().map(Member::axis) else { return false };
        let is_near =
            self.pair.angle_degrees.is_some_and(|degrees| (degrees - degrees.round()).abs() < 1e-9);
        is_near
            && !self.is_rounded()
            && Angle::between(a, b).exact_degrees().is_some_and(Real::is_whole)
    }

    /// Whether rounded inputs leave it so near another case that the relation cannot be told.
    pub fn is_too_close_to_call(&self) -> bool {
        if !self.is_rounded() {
            return false;
        }
        let size = self
            .members
            .iter()
            .map(|member| position(member.anchor()).length())
            .fold(0.0, f64::max);
        let is_turned = match self.members.each_ref().map(|member| member.axis().map(direction)) {
            [Some(a), Some(b)] if self.kinds() == [Kind::Line, Kind::Plane] => {
                a.dot(b).abs() < 1e-14
            }
            [Some(a), Some(b)] => a.cross(b).length() < 1e-14,
            _ => false,
        };
        let may_touch = self.kinds() == [Kind::Line; 2] || self.pair.relation != Relation::Crossing;
        is_turned || may_touch && self.pair.distance.to_f64() <= 1e-14 * size
    }
}
