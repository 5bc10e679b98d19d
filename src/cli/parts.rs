//! A scene cut into the parts that `solve` prints: each plane, then each point and the ray against it.

use crate::{
    questions::{About, Asked, Operand, Question},
    scene::{Input, Kind, Object, Scene, Selection, Subject},
    solution::{Solution, SolvedPlane, notes::Note},
    working::Derivation,
};

pub struct Part {
    pub about: About,
    pub subject: Subject,
    pub solution: Solution,
    operands: Vec<Operand>,
}

/// Fails, and names it, if any given line or plane does not exist, or a mesh cannot be read.
pub fn planes(scene: &Scene) -> Result<Vec<SolvedPlane>, String> {
    let is_plain =
        |object: &Object| scene.count(Kind::Plane) == 1 && object.name == Kind::Plane.letter();
    for given in scene.givens() {
        let cause = match (given.input, &given.shape.plane) {
            (Input::Line(line), _) => line.exact().err().map(|error| error.to_string()),
            (Input::Attached(mesh), _) if mesh.kind == Kind::Mesh => mesh.lack(),
            (_, plane) => plane.as_ref().and_then(|plane| Some(plane.as_ref().err()?.to_string())),
        };
        if let Some(cause) = cause {
            return Err(if is_plain(&given) { cause } else { format!("{}: {cause}", given.name) });
        }
    }
    Ok(scene.planes().filter_map(|plane| plane.shape.solved_plane().cloned()).collect())
}

pub fn parts(scene: &Scene, planes: &[SolvedPlane]) -> Vec<Part> {
    let mut parts = Vec::new();
    for (object, plane) in scene.planes().zip(planes) {
        let points = scene.points().map(|point| (About::Point, Some(point.id)));
        // A ball is not one ray against each plane: its path stands in their place.
        let ray = scene.ray().into_iter().filter(|_| !scene.has_ball()).map(|_| (About::Ray, None));
        for (about, point) in [(About::Plane, None)].into_iter().chain(points).chain(ray) {
            let point = point.or(scene.points().next().map(|first| first.id));
            let Some(subject) = scene.subject_of(Selection {
                plane: Some(object.id),
                point,
                ..Selection::default()
            }) else {
                continue;
            };
            let ids = [Some(object.id), point, scene.ray().map(|ray| ray.id)];
            let operands =
                ids.into_iter().filter_map(|id| scene.object(id?)).map(Operand::from).collect();
            parts.push(Part { about, operands, solution: plane.solve(&subject), subject });
        }
    }
    parts
}

impl Part {
    pub fn ask(&self, question: Question) -> Option<Asked> {
        Asked::new(question, self.operands.clone())
            .with_letters(self.subject.letters.clone())
            .answered()
            .ok()
    }

    pub fn questions(&self) -> impl Iterator<Item = Question> {
        let all: &[Question] = match self.about {
            About::Plane => &Question::OF_PLANE,
            About::Point => &Question::OF_QUERY,
            _ => &Question::OF_RAY,
        };
        all.iter().copied().filter(|question| self.solution.lists(*question))
    }
}

/// The working for every part. Where there are several planes or points, headings say which.
pub fn derivations(scene: &Scene, parts: &[Part]) -> Vec<Derivation> {
    let is_crowded = scene.count(Kind::Plane) > 1 || scene.count(Kind::Point) > 1;
    let mut all = Vec::new();
    for part in parts {
        let letters = &part.subject.letters;
        let objects = match part.about {
            About::Plane => letters.plane().to_owned(),
            About::Point => format!("{} and {}", letters.get("Q"), letters.plane()),
            _ => format!("the ray and {}", letters.plane()),
        };
        for mut derivation in part.questions().filter_map(|question| part.ask(question)?.working())
        {
            if is_crowded {
                derivation.heading = format!("{} ({objects})", derivation.heading);
            }
            all.push(derivation);
        }
    }
    all
}

/// How the scene's text was read, as notes.
pub fn readings(remarks: &[String]) -> impl Iterator<Item = Note> {
    remarks.iter().map(|remark| crate::solution::notes::note("read_as", remark))
}
