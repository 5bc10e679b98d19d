//! Guided lessons. Their words and their staging are data in `assets/lessons`.

use std::sync::LazyLock;

use serde::Deserialize;

use crate::{
    figure::{Layer, Layers, Viewpoint},
    math::{Rational, Scalar, Surd, corner_normal},
    notation::print,
    scene::{Bug, Letters, Subject, file::SceneFile},
    solution::{Answers, Quantity, Solution, describe},
    style::palette::Role,
    style::typeset::tinted,
};

const SOURCES: [&str; 10] = [
    include_str!("../../assets/lessons/1-plane.toml"),
    include_str!("../../assets/lessons/2-distance.toml"),
    include_str!("../../assets/lessons/3-non-unit-normal.toml"),
    include_str!("../../assets/lessons/4-reach.toml"),
    include_str!("../../assets/lessons/5-vertices.toml"),
    include_str!("../../assets/lessons/6-reflection.toml"),
    include_str!("../../assets/lessons/7-hit.toml"),
    include_str!("../../assets/lessons/8-bounce.toml"),
    include_str!("../../assets/lessons/9-swept-ball.toml"),
    include_str!("../../assets/lessons/10-corners.toml"),
];

pub static LESSONS: LazyLock<[Lesson; 10]> = LazyLock::new(|| {
    SOURCES.map(|source| toml_edit::de::from_str(source).expect("built-in lessons are tested"))
});

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    pub title: String,
    pub summary: String,
    scene: String,
    #[serde(rename = "step")]
    pub steps: Vec<Step>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Step {
    /// A name in braces, such as `{s}`, stands for that live value.
    text: String,
    /// Another scene, for this step and those after it.
    scene: Option<String>,
    show: Vec<Layer>,
    #[serde(default)]
    needs: Vec<Need>,
    /// A fixed formula in LaTeX, where `@query{Q}` gives a term its object's colour.
    formula: Option<String>,
    /// A live derivation.
    pub derive: Option<Quantity>,
    #[serde(default)]
    pub camera: Viewpoint,
    #[serde(default)]
    pub controls: Vec<Control>,
    /// A faulty program, drawn beside the truth with its line of code.
    pub bug: Option<Bug>,
    /// A contact of the path, counted from 1, drawn with its vectors.
    contact: Option<usize>,
    /// Which part of that contact's working is shown.
    pub work: Option<ContactPart>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ContactPart {
    When,
    How,
}

/// What a step's words take for granted, beyond there being a plane.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Need {
    Query,
    Reach,
    Vertices,
    Ray,
    Crossing,
    Bounce,
}

/// A widget that a step offers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Control {
    Reach,
    Flip,
    Runner,
    Ball,
    Surface,
}

impl Lesson {
    /// The text of the scene that a step is shown on.
    pub fn scene_at(&self, step: usize) -> &str {
        self.steps
            .iter()
            .take(step + 1)
            .rev()
            .find_map(|step| step.scene.as_deref())
            .unwrap_or(&self.scene)
    }

    pub fn file_at(&self, step: usize) -> SceneFile {
        SceneFile::parse(self.scene_at(step)).expect("built-in lessons are tested")
    }
}

impl Step {
    pub fn layers(&self) -> Layers {
        self.show.iter().copied().collect()
    }

    /// The place of its contact in the path, if the path has so many.
    pub fn contact(&self, answers: &Answers) -> Option<usize> {
        let count = answers.ball()?.path.contacts.len();
        self.contact?.checked_sub(1).filter(|index| *index < count)
    }

    pub fn formula(&self, letters: &Letters) -> Option<String> {
        let mark = |tex: String, role: &Role| {
            tex.replace(
                &format!("@{role:?}{{").to_lowercase(),
                tinted(*role, "").trim_end_matches('}'),
            )
        };
        Some(Role::ALL.iter().fold(letters.formula(self.formula.as_ref()?), mark))
    }

    /// The words for the scene as it is now, or why they no longer apply.
    pub fn words(&self, answers: &Answers) -> Result<String, String> {
        let (subject, solution) = answers.solved()?;
        if let Some(reason) = self.needs.iter().find_map(|need| need.unmet(subject, solution)) {
            return Err(reason);
        }
        if self.contact.is_some() && self.contact(answers).is_none() {
            return Err(
                "This step needs the ball to hit a wall. Drag the tip of v towards one.".into()
            );
        }
        let mut pieces = self.text.split(['{', '}']);
        let mut words = subject.letters.prose(pieces.next().unwrap_or_default());
        while let (Some(name), Some(after)) = (pieces.next(), pieces.next()) {
            words += &live_value(name, subject, solution)
                .ok_or_else(|| format!("This step needs {name}, which the scene lacks."))?;
            words += &subject.letters.prose(after);
        }
        Ok(words)
    }
}

impl Need {
    fn unmet(self, subject: &Subject, solution: &Solution) -> Option<String> {
        let reason = match (self, &solution.ray) {
            (Self::Query | Self::Reach, _) if subject.query.is_none() => {
                "This step is about the point Q. Add one on the left."
            }
            (Self::Reach, _) if subject.query.as_ref()?.reach.is_none() => {
                "This step needs a reach. Set one with the slider."
            }
            (Self::Vertices, _) if solution.polygon.is_none() => {
                "This step is about vertices. Switch the plane to Vertices on the left."
            }
            (Self::Ray | Self::Crossing | Self::Bounce, None) => {
                "This step is about the ray. Add one on the left."
            }
            (Self::Ray | Self::Crossing | Self::Bounce, Some(ray)) => {
                let holds = match self {
                    Self::Ray => !ray.ray.vector.is_zero(),
                    Self::Crossing => solution.crossing().is_some(),
                    _ => solution.crossing().is_some_and(|crossing| crossing.bounces()),
                };
                let status = || describe::ray(subject, solution).unwrap_or_default();
                return (!holds).then(|| format!("This step does not apply just now. {} Drag the tip of v through the plane.", status()));
            }
            _ => return None,
        };
        Some(reason.into())
    }
}

/// `= 3` or `≈ 2.449`, to follow a name.
fn stated(value: &Rational, rounded_inputs: bool) -> String {
    let (shown, exact) = print::significant_and_exact(value, 4);
    format!("{} {shown}", if exact && !rounded_inputs { "=" } else { "≈" })
}

fn live_value(name: &str, subject: &Subject, solution: &Solution) -> Option<String> {
    let (plane, query, ray) = (&solution.plane, solution.query.as_ref(), solution.ray.as_ref());
    let square = plane.normal().length_squared();
    let number = match name {
        "equation" => return Some(describe::equation(subject, solution)),
        "query" => return describe::query(subject, solution),
        "ray" => return describe::ray(subject, solution),
        "side" => {
            return Some(
                ["behind", "on", "in front of"][sign(&plane.evaluate(&query?.point))].into(),
            );
        }
        "verdict" if query?.within_reach? => {
            return Some("The sphere reaches the plane, so run the full test.".into());
        }
        "verdict" => {
            return Some(
                subject.letters.prose("The sphere falls short: Q cannot touch this step."),
            );
        }
        "corner" => {
            let corner =
                corner_normal(solution.polygon.as_ref()?.vertices().first_chunk()?.each_ref());
            let verdicts = [
                "concave, so AB × BC points against n",
                "straight, so AB × BC is zero",
                "convex, so AB × BC points along n",
            ];
            return Some(verdicts[sign(&corner.dot(plane.normal()))].into());
        }
        "d" => plane.constant().clone(),
        "D" => -plane.constant(),
        "length" => Surd::sqrt(square)?.approximation(),
        "offset" => plane.constant().clone().over_root(square).approximation(),
        "gap" => plane.evaluate(&query?.point),
        "s" => query?.signed_distance.approximation(),
        "|s|" => query?.signed_distance.abs().approximation(),
        "t" => query?.normals_away.clone(),
        "reach" => subject.query.as_ref()?.reach.as_ref()?.value().clone(),
        "k" => solution.crossing()?.k.clone(),
        "1-k" => Rational::from(1) - &solution.crossing()?.k,
        "r" => subject.ray.as_ref()?.flight.radius.value().clone(),
        "speed" => Surd::sqrt(ray?.ray.vector.length_squared())?.approximation(),
        _ => return None,
    };
    Some(stated(&number, subject.query_is_rounded() || subject.ray_is_rounded()))
}

/// 0, 1 or 2 for a negative number, zero or a positive number.
fn sign(value: &Rational) -> usize {
    (value.cmp(&0.into()) as i8 + 1) as usize
}
