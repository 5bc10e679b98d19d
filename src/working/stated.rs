//! A question's operands in a book's letters, with a sentence on what the letters stand for.

use super::{Known, Letter, Sheet};
use crate::{
    math::{Flat, Plane, Real, Vector},
    notation::{Name, print},
    questions::{Asked, Operand, Question},
    scene::Input,
    style::palette::Role,
    value::Value,
};

/// A line as r = a + t·u.
#[derive(Clone)]
pub struct Track {
    pub name: Name,
    pub point: Known,
    pub along: Known,
    pub parameter: String,
}

/// A plane as r·n = d.
#[derive(Clone)]
pub struct Face {
    pub name: Name,
    pub normal: Known,
    pub constant: Real,
}

#[derive(Clone)]
pub enum Stated {
    Point(Known),
    Vector(Known),
    /// A segment is stated as its line.
    Line(Track),
    Plane(Face),
}

impl Stated {
    /// Its vector: a point's position, a line's direction or a plane's normal.
    pub fn axis(&self) -> &Known {
        match self {
            Self::Point(vector)
            | Self::Vector(vector)
            | Self::Line(Track { along: vector, .. })
            | Self::Plane(Face { normal: vector, .. }) => vector,
        }
    }

    pub fn anchor(&self) -> Option<&Known> {
        if let Self::Point(point) | Self::Line(Track { point, .. }) = self {
            Some(point)
        } else {
            None
        }
    }
}

impl Sheet {
    /// Gives each operand its letters, and says what they stand for. A measure has none, and is left out.
    pub fn state(&mut self, asked: &Asked) -> Vec<Stated> {
        let (stated, legends): (Vec<_>, Vec<_>) = self.lettered(asked).into_iter().unzip();
        let legends: Vec<_> = legends.into_iter().flatten().collect();
        if !legends.is_empty() {
            self.say(legends.join(", and ") + ".");
        }
        stated
    }

    /// Two points, or the ends of one segment.
    pub fn state_ends(&mut self, asked: &Asked) -> Option<[Known; 2]> {
        let point = |name: &Name, role, at: &Vector<Real>| Letter::point(name, role).is(at.clone());
        match (&asked.operands[..], &asked.values()[..]) {
            ([a, b], [Value::Point(from), Value::Point(to)]) => {
                Some([point(&a.name, asked.role_of(0), from), point(&b.name, asked.role_of(1), to)])
            }
            ([segment], [Value::Segment(ends)]) => Some([0, 1].map(|end| {
                let name = segment.shape.parent_where(|parent| parent.point() == Some(&ends[end]));
                point(
                    &name.unwrap_or_else(|| self.letters.get(["a", "b"][end])),
                    Role::Query,
                    &ends[end],
                )
            })),
            _ => None,
        }
    }

    /// The operands, if they are all planes. Nothing is said of them.
    pub fn faces(&self, asked: &Asked) -> Option<Vec<Face>> {
        self.lettered(asked)
            .into_iter()
            .map(|(own, _)| if let Stated::Plane(face) = own { Some(face) } else { None })
            .collect()
    }

    fn lettered(&self, asked: &Asked) -> Vec<(Stated, Option<String>)> {
        let class = |operand: &Operand| operand.flat().map(|flat| std::mem::discriminant(&flat));
        // The figure numbers a pair's normals in the same way.
        let of_pair = asked
            .paired()
            .filter(|paired| paired.members[0].name == asked.operands[0].name)
            .and_then(|paired| paired.indices());
        let (mut all, mut parameters) = (Vec::new(), Vec::<String>::new());
        // A line's own t then gives way to a slider of that name.
        let has_unknowns =
            asked.operands.iter().any(|operand| operand.numbers().iter().any(Real::varies));
        for (place, operand) in asked.operands.iter().enumerate() {
            let is_alike = |other: &&Operand| class(other) == class(operand);
            let number = of_pair
                .map_or(asked.operands[..=place].iter().filter(is_alike).count(), |numbers| {
                    numbers[place]
                });
            let is_alone = asked.operands.iter().filter(is_alike).count() == 1;
            let letter = |letter: &str, role| {
                self.bold(
                    &if is_alone {
                        letter.into()
                    } else {
                        Name::known(letter).numbered(number).to_string()
                    },
                    role,
                )
            };
            let (name, role, shape) = (operand.name.clone(), asked.role_of(place), &operand.shape);
            all.push(match (operand.flat(), shape.worked_axis()) {
                (Some(Flat::Point(point)), _) => (Stated::Point(Letter::point(&name, role).is(point)), None),
                (None, Some(vector)) => (Stated::Vector(Letter::vector(&name, role).is(vector)), None),
                (Some(Flat::Line(line)), Some(along)) => {
                    let own = if let Some(Input::Line(line)) = &shape.input { line.parameter() } else { None };
                    let spare = if matches!(parameters.first().map(String::as_str), Some("λ" | "μ")) { ["μ", "λ", "t", "s"] } else { ["t", "s", "λ", "μ"] };
                    let is_free = |letter: &&str| !parameters.iter().any(|taken| taken == letter) && (own == Some(*letter) && !has_unknowns || !self.letters.is_taken(&Name::known(letter)));
                    let parameter = own.into_iter().chain(spare).find(is_free).unwrap_or("ν").to_owned();
                    parameters.push(parameter.clone());
                    // What the line was made from keeps its own name.
                    let point = shape.parent_where(|parent| parent.point() == Some(line.point())).map_or_else(|| letter("a", role), |name| Letter::point(&name, role));
                    let is_along = |parent: &Value| matches!(parent, Value::Vector(vector) if *vector == along);
                    let vector = shape.parent_where(is_along).map_or_else(|| letter("u", role), |name| Letter::vector(&name, role));
                    let (point, along) = (point.is(line.point().clone()), vector.is(along));
                    let equation = self.line_in_words(&point, &parameter, &along);
                    let legend = match shape.is_as_typed() {
                        true => format!("{name} is {equation}"),
                        false => format!("{name} is {equation}, with {vector} {}", Value::Vector(along.value.clone()).printed(self.notation()).stated()),
                    };
                    (Stated::Line(Track { name, point, along, parameter }), Some(legend))
                }
                (Some(Flat::Plane(plane)), Some(normal)) => {
                    // Which bisector is which hangs on the signs that the planes were made with.
                    let is_signed = matches!(asked.question, Question::Bisector | Question::OtherBisector);
                    let normal = if is_signed && normal.dot(plane.normal()).is_negative() { -normal } else { normal };
                    let (letter, constant) = (letter("n", if is_alone { Role::Normal } else { role }), normal.dot(plane.point()));
                    let equation = || Value::Plane(Plane::through(plane.point().clone(), normal.clone())).text_with(|number| print::significant(number, 7));
                    let legend = match shape.is_cut_down() {
                        true if constant.is_whole() && normal.0.iter().all(|part| part.is_whole() && part.bits() < 20) => format!("{name} is {}, with the normal {letter}", equation()),
                        true => format!("{name} has the normal {letter}, in its lowest terms"),
                        false if shape.is_given => format!("{name} has the normal {letter}"),
                        false => format!("{name} has the normal {letter} {}", Value::Vector(normal.clone()).printed(self.notation()).stated()),
                    };
                    (Stated::Plane(Face { name, normal: letter.is(normal), constant }), Some(legend))
                }
                _ => continue,
            });
        }
        all
    }
}
