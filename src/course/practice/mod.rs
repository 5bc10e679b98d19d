//! Numbered problems with friendly answers. A number gives the same problem on every machine.

mod exams;
pub(super) mod one_plane;
mod pairs;
mod solids;
mod unknowns;

use super::tasks;
use crate::{
    questions::Question,
    scene::{
        LAST_PROBLEM, Layer, Layers, Object, Scene, Style, View,
        file::SceneFile,
        link::{self, Opening},
    },
    solution::Answers,
};

/// Every problem of a topic has a number that is so many strides from its first.
pub struct Topic {
    /// As `--topics` names it.
    pub key: &'static str,
    pub title: &'static str,
    first: u32,
    pub ask: Question,
    /// They go from the idea to the method, and the working comes after them.
    pub hints: &'static [&'static str],
}

#[rustfmt::skip]
pub static TOPICS: [Topic; 31] = [
    Topic { key: "three-points", title: "The plane through three points", first: 10_001, ask: Question::PlaneThrough, hints: &[
        "You need a normal: a vector at right angles to two directions in the plane.",
        "Take B − A and C − A, and find their cross product. Then put in one point to get the constant.",
    ] },
    Topic { key: "line-plane", title: "A line meets a plane", first: 10_002, ask: Question::Meet, hints: &[
        "Write the line's x, y and z in terms of t.",
        "Put them into the plane's equation and solve for t. That is not yet the point: put t back into the line.",
    ] },
    Topic { key: "line-and-plane", title: "How a line and a plane lie", first: 23_000, ask: Question::Relation, hints: &[
        "Put the line's x, y and z into the plane's equation.",
        "If one t fits, they cross. If t drops out, what is left is either always true or never.",
    ] },
    Topic { key: "mirror", title: "Mirror image in a plane", first: 10_003, ask: Question::Mirror, hints: &[
        "The image lies on the line through A along the plane's normal.",
        "Find where that line meets the plane. The image is twice as far along it.",
    ] },
    Topic { key: "two-planes", title: "The line of two planes", first: 10_004, ask: Question::Meet, hints: &[
        "The line lies in both planes, so it is at right angles to both normals.",
        "Their cross product is its direction. For a point, set one coordinate to 0 and solve for the other two.",
    ] },
    Topic { key: "skew-lines", title: "Distance between skew lines", first: 10_005, ask: Question::Distance, hints: &[
        "The shortest way is at right angles to both lines, so it runs along the cross product of their directions.",
        "Take any vector from one line to the other, and find its part along that cross product.",
    ] },
    Topic { key: "point-line", title: "Distance from a point to a line", first: 10_006, ask: Question::Distance, hints: &[
        "The shortest way meets the line at right angles.",
        "Write the vector from A to the line's point at t. Its scalar product with the direction must be 0.",
    ] },
    Topic { key: "line-plane-angle", title: "Angle of a line and a plane", first: 10_007, ask: Question::Angle, hints: &[
        "Compare the line's direction with the plane's normal.",
        "The cosine formula gives the angle to the normal. For the angle to the plane, the same fraction is a sine.",
    ] },
    Topic { key: "plane-angle", title: "Angle of two planes", first: 10_008, ask: Question::Angle, hints: &[
        "Two planes make the same angle as their normals.",
        "Use the scalar product, and take its absolute value to get the acute angle.",
    ] },
    Topic { key: "two-lines", title: "How two lines lie", first: 10_009, ask: Question::Relation, hints: &[
        "First compare the directions. Is one a multiple of the other?",
        "If so, test whether a point of one line is on the other. If not, look for a common point, with a parameter for each line.",
    ] },
    Topic { key: "point-plane", title: "Distance from a point to a plane", first: 10_000, ask: Question::Distance, hints: &[
        "The coefficients of x, y and z are the plane's normal.",
        "Put the point into the left side and take away the constant. Then divide by the normal's length.",
    ] },
    Topic { key: "lines-meet", title: "For which k do two lines meet?", first: 20_000, ask: Question::Solve, hints: &[
        "Lines that are not parallel meet just when they lie in one plane.",
        "Take the cross product of their directions. A vector from one line to the other must be at right angles to it.",
    ] },
    Topic { key: "parallel-for-k", title: "For which k is a line parallel?", first: 20_001, ask: Question::Solve, hints: &[
        "A line runs along a plane when its direction is at right angles to the normal.",
        "Write that scalar product in terms of k, and set it to 0.",
    ] },
    Topic { key: "distance-for-k", title: "A point at a given distance", first: 20_002, ask: Question::Solve, hints: &[
        "Write the distance from the plane in terms of k. It has an absolute value.",
        "What is inside the bars may have either sign, so there are two equations: one for each side of the plane.",
    ] },
    Topic { key: "points-on-line", title: "Points of a line at a given distance", first: 20_003, ask: Question::Solve, hints: &[
        "Write any point of the line in terms of t, and then the vector from A to it.",
        "Square its length, and solve the quadratic. Put each t back into the line.",
    ] },
    Topic { key: "three-planes", title: "Three planes with an unknown", first: 20_004, ask: Question::Cases, hints: &[
        "They meet in one point unless the triple product of their normals is 0.",
        "At that k, find a point that is on two of them. If it is on the third too, they form a sheaf.",
    ] },
    Topic { key: "sphere-equation", title: "A sphere's centre and radius", first: 21_000, ask: Question::SphereEquation, hints: &[
        "Gather the terms in x, those in y and those in z, and make each group a square.",
        "x² + ax is (x + a/2)² less (a/2)². When all three are done, the right side is r².",
    ] },
    Topic { key: "sphere-plane", title: "A plane cuts a sphere", first: 21_001, ask: Question::Radius, hints: &[
        "First find the distance from the sphere's centre to the plane.",
        "That distance and the circle's radius are two sides of a right triangle. The longest side is the sphere's radius.",
    ] },
    Topic { key: "tangent-plane", title: "The plane that touches a sphere", first: 21_002, ask: Question::Tangent, hints: &[
        "The plane is at right angles to the radius that ends at P.",
        "So the vector from the centre to P is its normal. Put P in to get the constant.",
    ] },
    Topic { key: "pyramid-volume", title: "The volume of a pyramid", first: 21_003, ask: Question::Volume, hints: &[
        "A pyramid is a third of base times height, and the height is at right angles to the base.",
        "The cross product of two edges of the base gives its area, and is its normal too. Find the part of AS along it.",
    ] },
    Topic { key: "cube-section", title: "The area of a cube's section", first: 21_004, ask: Question::Area, hints: &[
        "Put each corner of the cube into the plane's equation. An edge is cut where its ends are on opposite sides.",
        "List the cuts in order round the section. Then cut it into triangles, and add their cross products.",
    ] },
    exam("exam-pyramid", "Whole question: a pyramid", 22_000),
    exam("exam-line-plane", "Whole question: a line and its image", 22_001),
    exam("exam-lines", "Whole question: two lines", 22_002),
    exam("exam-sphere", "Whole question: a sphere", 22_003),
    exam("exam-planes", "Whole question: two planes", 22_004),
    Topic { key: "signed-distance", title: "Signed distance", first: 1, ask: Question::SignedDistance, hints: &[
        "Only the part of the way to Q that runs along n counts. Remember that n is not a unit vector.",
    ] },
    Topic { key: "closest-point", title: "Closest point", first: 2, ask: Question::ClosestPoint, hints: &[
        "R lies on the line through Q along n. Find how many copies of n lead from the plane to Q.",
    ] },
    Topic { key: "normal", title: "Normal", first: 3, ask: Question::Normal, hints: &[
        "A cross product is at right angles to both its vectors. Their order decides which way it points.",
    ] },
    Topic { key: "hit-point", title: "Hit point", first: 4, ask: Question::HitPoint, hints: &[
        "Every point of the ray is V₀ + k·v. Find the k that puts it on the plane.",
    ] },
    Topic { key: "reflection", title: "Reflected vector", first: 5, ask: Question::Reflected, hints: &[
        "Split v into a part along n and a part along the plane. Only the first turns round.",
    ] },
];

/// Its parts are its lines, each of which asks for its own value.
const fn exam(key: &'static str, title: &'static str, first: u32) -> Topic {
    Topic { key, title, first, ask: Question::Equation, hints: &[] }
}

impl Topic {
    pub fn of(number: u32) -> &'static Self {
        TOPICS.iter().find(|topic| topic.place_of(number).is_some()).unwrap_or(&TOPICS[0])
    }

    pub fn style(&self) -> Style {
        if self.first > one_plane::LAST_PROBLEM { Style::School } else { Style::Games }
    }

    fn stride_and_last(&self) -> (u32, u32) {
        match self.first {
            ..=one_plane::LAST_PROBLEM => (5, one_plane::LAST_PROBLEM),
            exams::FIRST_OF_LINE_AND_PLANE.. => (1, LAST_PROBLEM),
            exams::FIRST_PROBLEM.. => (5, exams::FIRST_OF_LINE_AND_PLANE - 1),
            solids::FIRST_PROBLEM.. => (5, exams::FIRST_PROBLEM - 1),
            unknowns::FIRST_PROBLEM.. => (5, solids::FIRST_PROBLEM - 1),
            _ => (10, unknowns::FIRST_PROBLEM - 1),
        }
    }

    /// The number of its problem at this place, going round after the last.
    pub fn problem(&self, place: u32) -> u32 {
        let (stride, last) = self.stride_and_last();
        self.first + stride * (place % ((last - self.first) / stride + 1))
    }

    fn place_of(&self, number: u32) -> Option<u32> {
        let (stride, last) = self.stride_and_last();
        number
            .checked_sub(self.first)
            .filter(|offset| number <= last && offset % stride == 0)
            .map(|offset| offset / stride)
    }
}

/// The scene in a link. A problem's number is enough, with nothing after a `#`.
pub fn read_link(text: &str) -> Result<SceneFile, String> {
    match (Opening::of(text.trim()), text.trim().trim_end_matches('#').contains('#')) {
        (Opening::Problem(number), false) => Ok(Exercise::numbered(number).file()),
        _ => link::read(text),
    }
}

#[derive(Clone)]
pub struct Exercise {
    pub number: u32,
    pub topic: &'static Topic,
    pub ask: Question,
    pub scene: Scene,
}

impl Exercise {
    pub fn numbered(number: u32) -> Self {
        let number = number.clamp(1, LAST_PROBLEM);
        let topic = Topic::of(number);
        let scene = if number >= exams::FIRST_PROBLEM {
            exams::scene(number)
        } else if number >= solids::FIRST_PROBLEM {
            solids::scene(number)
        } else if topic.ask.is_search() {
            unknowns::scene(number)
        } else if topic.style() == Style::School {
            pairs::scene(number)
        } else {
            one_plane::subject(number).scene()
        };
        Self { number, topic, ask: topic.ask, scene }
    }

    /// The next of its topic.
    pub fn another(&self) -> u32 {
        self.topic.problem(self.topic.place_of(self.number).unwrap_or_default() + 1)
    }

    /// The lines that it asks for one after another. Most problems have none, and ask one question.
    pub fn parts(&self) -> Vec<&Object> {
        self.scene.constructions().filter(|_| self.ask == Question::Equation).collect()
    }

    /// Whether a picture would answer it, or this part of it.
    pub fn is_given_away(&self, part: usize) -> bool {
        self.ask == Question::Relation
            || self.parts().get(part).is_some_and(|line| line.definition.is_call("relation"))
    }

    /// These layers, with those that draw its answer.
    pub fn drawn_on(&self, layers: Layers) -> Layers {
        let layers = self.ask.drawn_on(layers);
        layers.with(Layer::Marks, layers.has(Layer::Marks) || !self.parts().is_empty())
    }

    /// In words, with the numbers that its scene has now.
    pub fn question(&self, scene: &Scene, answers: &Answers) -> String {
        match Some(self.ask).filter(|_| self.topic.style() == Style::Games).zip(answers.subject()) {
            Some((question, subject)) => one_plane::question(question, subject),
            None if self.number >= exams::FIRST_PROBLEM => pairs::question(self.ask, scene),
            None if self.number >= solids::FIRST_PROBLEM => solids::question(self.number),
            None if self.ask.is_search() => unknowns::question(self.number, scene),
            None => pairs::question(self.ask, scene),
        }
    }

    /// Its scene, with the question as the notes and the answers hidden.
    pub fn file(&self) -> SceneFile {
        let mut notes = self.question(&self.scene, &Answers::of(&self.scene, Default::default()));
        for (place, part) in self.parts().into_iter().enumerate() {
            notes += &format!("\n{} {}", tasks::label(place), tasks::task(&self.scene, part));
        }
        let notes = notes.into();
        let shown = self.parts().first().and_then(|first| {
            Some(self.scene.objects.iter().position(|own| own.id == first.id)? + 1)
        });
        let scene =
            Scene { title: format!("Problem {}", self.number).into(), notes, ..self.scene.clone() };
        let (orthographic, up) = (scene.has_solids(), Some(self.topic.style().up()));
        SceneFile::of(scene, View { answers: false, orthographic, up, shown, ..View::default() })
    }
}
