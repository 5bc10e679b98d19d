//! How far a result can move while each decimal input stays within half its last digit.

use glam::DVec3;

use super::{
    given::Given,
    spread::{Spread, vectors},
};
use crate::{
    math::Real,
    notation::Entry,
    questions::{About, Asked, Claim, Target},
    scene::{Definition, Id, Input, Object, Scene, Style},
};

/// Beyond this many rounded numbers, the rest are taken as exact.
const MOST_LOOSE: usize = 200;

pub type Formula<'a> = &'a dyn Fn(&Asked) -> Option<Claim>;

pub struct Rounding<'a> {
    target: &'a Target,
    pub asked: &'a Asked,
    /// The objects behind the answer.
    scene: Scene,
    /// Each number that may be off: its object, its place there, and by how much.
    loose: Vec<(Id, usize, Real)>,
    /// The question with each of those lowered, and raised.
    nudged: Vec<[Option<Asked>; 2]>,
}

/// Whole numbers and fractions carry no rounding. One decimal, as in (1.5, 2, 3), is a book's exact
/// number or has lost a trailing zero, unless the whole vector is printed so, as a log would, and is not all halves.
fn slacks(group: Vec<&Entry>, are_decimals_exact: bool) -> Vec<Real> {
    let place = |entry: &Entry| {
        entry.decimal_precision().map(|(_, place)| place).filter(|_| !are_decimals_exact)
    };
    let is_logged = group.len() > 1
        && group.iter().all(|entry| place(entry) == Some(-1))
        && !group.iter().all(|entry| entry.text().ends_with('5'));
    let slack = |entry: &Entry| match place(entry) {
        Some(-1) if !is_logged => Real::new(1, 200),
        Some(place @ -200..0) => Real::power_of_ten(place as i32) * Real::new(1, 2),
        _ => Real::from_f64(entry.measured().error).unwrap_or_default(),
    };
    group.into_iter().map(slack).collect()
}

/// The numbers that place an object, and then its reach or its surface.
fn groups(input: &Input) -> Vec<Vec<&Entry>> {
    let others = match input {
        Input::Point(point) => point.reach.iter().collect(),
        Input::Ray(ray) => vec![&ray.restitution, &ray.friction],
        _ => Vec::new(),
    };
    input.groups().into_iter().chain(others.into_iter().map(|entry| vec![entry])).collect()
}

fn nudge(input: &mut Input, place: usize, by: Real) {
    let entry = match (place.checked_sub(input.entries_mut().len()), input) {
        (Some(_), Input::Point(point)) => point.reach.as_mut(),
        (Some(0), Input::Ray(ray)) => Some(&mut ray.restitution),
        (Some(_), Input::Ray(ray)) => Some(&mut ray.friction),
        (_, input) => input.entries_mut().into_iter().nth(place),
    };
    if let Some(entry) = entry {
        entry.nudge(by);
    }
}

impl<'a> Rounding<'a> {
    /// In school style a decimal is exact. A ray is always a game's, and a path takes its inputs as they are.
    pub fn of(target: &'a Target, scene: &Scene, asked: &'a Asked) -> Self {
        let scene = Scene {
            objects: scene
                .with_ancestors(if asked.path.is_some() { &[] } else { target.ids() })
                .into_iter()
                .cloned()
                .collect(),
            style: scene.style,
            ..Scene::default()
        };
        let is_of_ray = matches!(asked.question.rules().about, About::Ray | About::Bounce);
        let mut loose = Vec::new();
        for given in scene.givens().filter(|given| !given.is_bound()) {
            let is_exact = scene.style == Style::School && !is_of_ray
                || !given.shape.notation.has_decimals && given.value().axis().is_some();
            let slacks = groups(given.input)
                .into_iter()
                .flat_map(|group| slacks(group, is_exact))
                .enumerate();
            loose.extend(
                slacks
                    .filter(|(_, slack)| !slack.is_zero())
                    .map(|(place, slack)| (given.id, place, slack)),
            );
        }
        loose.truncate(MOST_LOOSE);
        let mut rounding = Self { target, asked, scene, loose, nudged: Vec::new() };
        let alone = |index| [-1, 1].map(|sign| rounding.moved(|at| sign * i64::from(at == index)));
        rounding.nudged = (0..rounding.loose.len()).map(alone).collect();
        rounding
    }

    pub fn is_exact(&self) -> bool {
        self.loose.is_empty()
    }

    /// The question with each loose number moved by its slack, times -1, 0 or 1.
    fn moved(&self, sign: impl Fn(usize) -> i64) -> Option<Asked> {
        let mut scene = self.scene.clone();
        for Object { id, definition, shape, .. } in &mut scene.objects {
            let own = self
                .loose
                .iter()
                .enumerate()
                .filter(|(index, (owner, ..))| owner == id && sign(*index) != 0);
            if let (Definition::Given(input), true) = (definition, own.clone().next().is_some()) {
                own.for_each(|(index, (_, place, slack))| {
                    nudge(input, *place, slack * Real::from(sign(index)))
                });
                *shape = shape.nudged(input.clone()).into();
            }
        }
        scene.evaluate_from(0);
        self.target.asked(&scene).ok()
    }

    /// `None` where the formula gives nothing of the kind of `aim`, towards which it is probed hardest.
    pub fn spread(&self, formula: Formula, aim: &Claim) -> Option<Spread> {
        let value = |asked: &Asked| {
            vectors(&formula(asked)?, aim).filter(|parts| parts.iter().all(|part| part.is_finite()))
        };
        let (centres, aims) = (value(self.asked)?, vectors(aim, aim)?);
        let nudged: Vec<_> = self
            .nudged
            .iter()
            .map(|both| both.each_ref().map(|asked| value(asked.as_ref()?)))
            .collect();
        let part = |(index, centre): (usize, &DVec3)| {
            let change =
                |moved: &Option<Vec<DVec3>>| moved.as_ref().map(|parts| parts[index] - centre);
            let (mut slopes, mut bend) = (Vec::new(), 0.0);
            for [lower, higher] in &nudged {
                let up = change(higher).or(change(lower).map(|down| -down)).unwrap_or_default();
                let down = change(lower).unwrap_or(-up);
                slopes.push((up - down) / 2.0);
                bend += (up + down).length() / 2.0;
            }
            let probes =
                DVec3::AXES.into_iter().chain([aims[index] - centre]).flat_map(|way| [way, -way]);
            let strayed = |way: DVec3| {
                let sign = |at: usize| if slopes[at].dot(way) < 0.0 { -1 } else { 1 };
                let foretold: DVec3 =
                    (0..slopes.len()).map(|at| slopes[at] * sign(at) as f64).sum();
                change(&self.moved(sign).and_then(|asked| value(&asked)))
                    .map_or(0.0, |moved| moved.distance(foretold))
            };
            let worst = probes.filter(|_| !self.is_exact()).map(strayed).fold(0.0, f64::max);
            slopes.retain(|slope| *slope != DVec3::ZERO);
            (slopes, bend + 1.5 * worst)
        };
        Some(Spread {
            centre: formula(self.asked)?,
            parts: centres.iter().enumerate().map(part).collect(),
        })
    }

    pub fn fits(&self, formula: Formula, given: &Given) -> bool {
        self.spread(formula, &given.claim).is_some_and(|spread| spread.holds(given, self.asked))
    }

    /// Whether rounding hides the sign of a number.
    pub fn may_be_zero(&self, number: impl Fn(&Asked) -> Option<f64>) -> bool {
        let zero = Given::exactly(0.0.into());
        let spread = self.spread(&|asked| number(asked).map(Claim::from), &zero.claim);
        spread.is_some_and(|spread| spread.reach() > 0.0 && spread.holds(&zero, self.asked))
    }
}
