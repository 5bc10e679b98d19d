//! The objects that are being worked: one plane, with a point and the ray.

use std::sync::Arc;

use super::{Input, Kind, PlaneInput, PointInput, RayInput, Scene, Selection};
use crate::{
    math::{Real, Vector},
    notation::{Entry, Name},
    questions::{About, Question},
    value::Value,
};

#[derive(Clone, Debug, PartialEq)]
pub struct Subject {
    pub plane: PlaneInput,
    /// Whether the plane ends at its polygon.
    pub is_bounded: bool,
    pub query: Option<PointInput>,
    pub ray: Option<RayInput>,
    pub letters: Letters,
}

impl Scene {
    /// The selected objects, and the ray unless it is hidden. `None` without a plane.
    pub fn subject(&self, selection: Selection) -> Option<Subject> {
        let mut subject = self.subject_of(selection)?;
        subject.query.take_if(|_| !selection.is_point_and_plane());
        subject.ray.take_if(|_| self.ray().is_some_and(|ray| ray.hidden));
        Some(subject)
    }

    /// The first plane, the first point and the ray, hidden or not.
    pub fn first_subject(&self) -> Option<Subject> {
        let (plane, point) = (self.planes().next(), self.points().next());
        self.subject_of(Selection {
            plane: plane.map(|plane| plane.id),
            point: point.map(|point| point.id),
            ..Selection::default()
        })
    }

    /// These two objects and the ray, hidden or not.
    pub fn subject_of(&self, selection: Selection) -> Option<Subject> {
        let plane = self.planes().find(|plane| selection.has(plane.id))?;
        let point = self.points().find(|point| selection.has(point.id));
        Some(Subject {
            plane: plane.input.clone(),
            is_bounded: plane.is_bounded(),
            query: point.map(|point| point.input.clone()),
            ray: self.ray().map(|ray| ray.input.clone()),
            letters: Letters::of(self, selection),
        })
    }
}

impl Subject {
    pub fn of_plane(plane: PlaneInput) -> Self {
        Self { plane, is_bounded: false, query: None, ray: None, letters: Letters::default() }
    }

    /// A scene of just these objects, with the usual letters.
    pub fn scene(&self) -> Scene {
        let inputs = [
            Some(Input::Plane(self.plane.clone())),
            self.query.clone().map(Input::Point),
            self.ray.clone().map(Input::Ray),
        ];
        Scene::of(inputs.into_iter().flatten().map(|input| (None, input))).unwrap_or_default()
    }

    /// Whether a rounded input enters the answers about one part of it.
    pub fn is_rounded(&self, about: About) -> bool {
        match about {
            About::Point => self.query_is_rounded(),
            About::Ray => self.ray_is_rounded(),
            About::Bounce => self.bounce_is_rounded(),
            _ => self.plane.is_rounded(),
        }
    }

    /// Whether a rounded input enters the answers about the point.
    pub fn query_is_rounded(&self) -> bool {
        self.plane.is_rounded() || self.query.as_ref().is_some_and(|query| query.point.is_rounded())
    }

    /// Whether a rounded input enters k, I, vᵣ or θ.
    pub fn ray_is_rounded(&self) -> bool {
        let ray = self.ray.iter().flat_map(|ray| [&ray.origin, &ray.vector]);
        self.plane.is_rounded() || ray.into_iter().any(|vector| vector.is_rounded())
    }

    /// Whether a rounded input enters v′ or E.
    pub fn bounce_is_rounded(&self) -> bool {
        let surface = self.ray.iter().flat_map(|ray| [&ray.restitution, &ray.friction]);
        self.ray_is_rounded() || surface.into_iter().any(|entry| entry.measured().is_rounded())
    }

    /// Whether some input is written with a decimal point, so that results should be too.
    pub fn has_decimals(&self) -> bool {
        let of_others = self.groups().split_off(self.plane.groups().len());
        Input::Plane(self.plane.clone()).notation().has_decimals
            || of_others.into_iter().flatten().any(Entry::has_decimals)
    }

    /// Every number that was typed for the plane, the point and the ray.
    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.groups().into_iter().flatten()
    }

    /// Those numbers as they were written: vectors, an equation, and numbers that stand alone.
    pub fn groups(&self) -> Vec<Vec<&Entry>> {
        let mut groups = self.plane.groups();
        if let Some(query) = &self.query {
            groups.extend([query.point.0.iter().collect(), query.reach.iter().collect()]);
        }
        if let Some(ray) = &self.ray {
            groups.extend([&ray.origin, &ray.vector].map(|vector| vector.0.iter().collect()));
            groups.extend([vec![&ray.restitution], vec![&ray.friction]]);
        }
        groups
    }
}

/// What things are called in the working. The user's names come first, and the program's own
/// letters give way to them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Letters {
    /// `None` where "the plane" says enough.
    plane: Option<Name>,
    point: Option<Name>,
    taken: Vec<Name>,
    /// For each of the plane's vertices, the name of a point that stands on it.
    vertices: Vec<Option<Name>>,
    /// The scene's points, whose names a corner or a centre takes where it stands on one.
    points: Arc<[(Name, Vector<Real>)]>,
    /// Whether a ray is a beam of light, as in a book, and not one step of a game.
    pub is_school: bool,
    pub hand: super::Hand,
}

impl Letters {
    pub fn of(scene: &Scene, selection: Selection) -> Self {
        let name = |wanted: Option<_>| Some(scene.object(wanted?)?.name.clone());
        let vertices = scene
            .planes()
            .filter(|plane| selection.has(plane.id))
            .flat_map(|plane| plane.input.vertices());
        // A lone Q is only passing by.
        let is_lone_q = |name: &Name| name.as_str() == "Q" && scene.count(Kind::Point) == 1;
        let named: Vec<_> = scene.points().filter(|point| !is_lone_q(&point.name)).collect();
        let vertices = vertices.map(|vertex| {
            named.iter().find(|point| point.input.point == *vertex).map(|point| point.name.clone())
        });
        Self {
            vertices: vertices.collect(),
            points: scene
                .objects
                .iter()
                .filter(|object| !object.hides_answer())
                .filter_map(|object| {
                    Some((object.own_name()?.clone(), object.value().point()?.clone()))
                })
                .collect(),
            plane: name(selection.plane)
                .filter(|name| scene.count(Kind::Plane) > 1 || *name != Kind::Plane.letter()),
            point: name(selection.point),
            taken: scene.objects.iter().map(|object| object.name.clone()).collect(),
            is_school: scene.style == super::Style::School,
            hand: super::Hand::of(scene),
        }
    }

    pub fn is_taken(&self, name: &Name) -> bool {
        self.taken.contains(name)
    }

    /// The first point of the scene that is here.
    pub fn at(&self, point: &Vector<Real>) -> Option<Name> {
        let is_fixed = !point.0.iter().any(Real::varies);
        self.points.iter().find(|(_, own)| is_fixed && own == point).map(|(name, _)| name.clone())
    }

    /// The points that a text names, as `BDE` or `B, D and E` does.
    pub fn points_in(&self, text: &str) -> Option<Vec<&Vector<Real>>> {
        let (mut rest, mut found) =
            (&*text.replace(" and ", "").replace([' ', ','], ""), Vec::new());
        while !rest.is_empty() {
            let starts = self.points.iter().filter(|(name, _)| rest.starts_with(name.as_str()));
            let (name, point) = starts.max_by_key(|(name, _)| name.as_str().len())?;
            found.push(point);
            rest = &rest[name.as_str().len()..];
        }
        Some(found).filter(|found| !found.is_empty())
    }

    /// These letters but for those that are taken, and then the first with subscripts.
    pub fn free<'a>(&'a self, letters: &'a str) -> impl Iterator<Item = Name> + 'a {
        let first = Name::known(&letters[..1]);
        let numbered = (2..).map(move |number| first.numbered(number));
        letters.split(' ').map(Name::known).chain(numbered).filter(|name| !self.is_taken(name))
    }

    /// The plane, for the middle of a sentence.
    pub fn plane(&self) -> &str {
        self.plane.as_ref().map_or("the plane", Name::as_str)
    }

    pub fn plane_name(&self) -> Option<&Name> {
        self.plane.as_ref()
    }

    /// What stands for one of the formulas' points: Q, P, R, I, E or a vertex.
    pub fn get(&self, letter: &str) -> Name {
        if letter == "Q" {
            return self.point.clone().unwrap_or_else(|| Kind::Point.letter());
        }
        let stand_ins = (1..).map(|primes| format!("{letter}{}", "′".repeat(primes)));
        let spellings = [letter.to_owned()].into_iter().chain(
            [("P", "P₀"), ("D", "δ")]
                .into_iter()
                .filter(|(own, _)| *own == letter)
                .map(|(_, other)| other.into()),
        );
        let is_free = |text: &String| {
            let with_primes = |c| if c == '\'' { '′' } else { c };
            !self.taken.iter().any(|name| name.as_str().chars().map(with_primes).eq(text.chars()))
        };
        Name::known(&spellings.chain(stand_ins).find(is_free).unwrap_or_default())
    }

    /// A, B, C, D, then F, G, H, since E, I, P, Q and R name other things. Later ones are numbered.
    pub fn vertex(&self, index: usize) -> Name {
        if let Some(Some(name)) = self.vertices.get(index) {
            return name.clone();
        }
        let letter = "ABCDFGHJKLM".chars().nth(index);
        let name = Name::known(&letter.map_or_else(|| format!("A{}", index + 1), String::from));
        match self.is_taken(&name) && letter.is_some() {
            // A prime would make it the mirror image of the point that has its letter.
            true => self.get(name.numbered(1).as_str()),
            false => self.get(name.as_str()),
        }
    }

    /// The same, and it is then taken.
    pub fn take(&mut self, letter: &str) -> Name {
        let name = self.get(letter);
        self.taken.push(name.clone());
        name
    }

    /// `A′`.
    pub fn image_of(&self, original: &Name) -> Name {
        self.get(&format!("{}′", original.as_str().chars().take(20).collect::<String>()))
    }

    /// What two nearest points are called, where the first may be a point of the scene.
    pub fn nearest(&self, point: Option<&Name>) -> [Name; 2] {
        point.map_or_else(
            || ["R₁", "R₂"].map(|letter| self.get(letter)),
            |point| [point.clone(), self.get("R")],
        )
    }

    /// A free name that a book would give to what a question makes from something.
    pub fn for_result(&self, question: Question, value: &Value, from: &Name) -> Name {
        let letters = match (question.rules().letter, value) {
            ("′", _) if from.in_formula() == from.as_str() => return self.image_of(from),
            (letter, Value::Point(_)) => format!("{} F G H K L N T", letter.replace('′', "P")),
            (_, Value::Plane(_)) => "E F G H p q".into(),
            (_, Value::Vector(_)) => "u v w".into(),
            (_, Value::Sphere(_)) => "K".into(),
            (_, Value::Circle(_) | Value::Solid(_)) => "c".into(),
            (_, Value::Polygon(_) | Value::Points(_)) => "s".into(),
            _ => "g h l m".into(),
        };
        self.free(&letters).next().unwrap_or(from.clone())
    }

    /// The same with one more name taken.
    pub fn with(mut self, name: Name) -> Self {
        self.taken.push(name);
        self
    }

    /// One of the program's own sentences, with these letters for `{Q}`, `{P}`, `{R}`, `{I}` and `{E}`.
    pub fn fill(&self, sentence: &str) -> String {
        self.fill_with(sentence, |_| None)
    }

    /// The same, where `other` fills further holes. What goes into a hole is never read again.
    pub fn fill_with(&self, sentence: &str, other: impl Fn(&str) -> Option<String>) -> String {
        let mut pieces = sentence.split('{');
        let start = pieces.next().unwrap_or_default().to_owned();
        pieces.fold(start, |text, piece| {
            let value = |hole: &str| {
                other(hole).or_else(|| {
                    ["Q", "P", "R", "I", "E"].contains(&hole).then(|| self.get(hole).to_string())
                })
            };
            let filled = piece.split_once('}').and_then(|(hole, rest)| Some(value(hole)? + rest));
            text + &filled.unwrap_or_else(|| format!("{{{piece}"))
        })
    }

    /// A lesson's words, which have no holes, with these letters in place of Q, P, R, I and E.
    pub fn prose(&self, text: &str) -> String {
        self.substituted(text, Name::to_string)
    }

    /// The same for one of its formulas.
    pub fn formula(&self, tex: &str) -> String {
        self.substituted(tex, |name| format!("{{{}}}", name.tex()))
    }

    fn substituted(&self, text: &str, print: impl Fn(&Name) -> String) -> String {
        let pieces = text.split_inclusive(|c: char| !c.is_alphanumeric());
        let substitute = |piece: &str| {
            let word = piece.trim_end_matches(|c: char| !c.is_alphanumeric());
            let name = ["Q", "P", "R", "I", "E"].contains(&word).then(|| self.get(word));
            name.filter(|name| name.as_str() != word)
                .map_or(piece.to_owned(), |name| print(&name) + &piece[1..])
        };
        pieces.map(substitute).collect()
    }
}
