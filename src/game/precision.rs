//! The precision lens: one scene in exact arithmetic, f64 and f32.

use glam::DVec3;

use crate::{
    math::{Real, Scalar, Vector},
    questions::{Asked, Question, Target},
    scene::{Refusal, Scene, Subject, edit},
    solution::{
        Solution, SolvedPlane,
        notes::{Note, float_disagreements},
        trajectory::Trajectory,
    },
};

/// A scene solved three ways, after moving it away from the origin.
pub struct Lens {
    scene: Scene,
    pub offset: Vector<Real>,
    pub exact: Solution,
    pub double: Solution<f64>,
    pub single: Solution<f32>,
}

/// What one float type made of one result.
pub struct Reading {
    pub numbers: Vec<f64>,
    /// The distance from the true value, where both exist and are finite.
    pub error: Option<f64>,
}

impl Reading {
    pub fn of(numbers: Vec<f64>, truth: Option<&[Real]>) -> Self {
        let error = truth.and_then(|truth| {
            let miss = |(truth, got): (&Real, &f64)| Some((Real::from_f64(*got)? - truth).to_f64());
            truth
                .iter()
                .zip(&numbers)
                .try_fold(0.0, |total: f64, part| Some(total.hypot(miss(part)?)))
        });
        Self { numbers, error }
    }
}

impl Lens {
    /// Moves the scene by `shift` along each axis.
    pub fn new(subject: &Subject, shift: i64) -> Result<Self, Refusal> {
        let offset = Vector::real([shift; 3]);
        let scene = edit::shifted(&subject.scene(), &offset)?;
        let subject = scene
            .first_subject()
            .ok_or(Refusal::Impossible("there is no plane to compute with"))?;
        let exact = Solution::exact(&subject)
            .map_err(|_| Refusal::Impossible("there is no plane to compute with"))?;
        Ok(Self {
            double: Solution::rounded(&subject),
            single: Solution::rounded(&subject),
            exact,
            offset,
            scene,
        })
    }

    /// The true numbers, if the scene has such a result.
    pub fn truth(&self, question: Question) -> Option<Vec<Real>> {
        Some(
            Target::of_first(question, &self.scene)
                .asked(&self.scene)
                .ok()
                .filter(Asked::is_news)?
                .value
                .numbers(),
        )
    }

    pub fn reading<T: Scalar>(&self, float: &Solution<T>, question: Question) -> Option<Reading> {
        let truth = self.truth(question);
        Some(Reading::of(float.floats(question)?, truth.as_deref()))
    }

    pub fn disagreements(&self) -> Vec<Note> {
        [
            float_disagreements(&self.exact, &self.double, "f64"),
            float_disagreements(&self.exact, &self.single, "f32"),
        ]
        .concat()
    }

    /// Where f32 puts a point, brought back beside the scene as it is drawn.
    pub fn single_point(&self, question: Question) -> Option<Vec<f64>> {
        let numbers = self.single.floats(question)?;
        Some(
            numbers
                .into_iter()
                .zip(self.offset.to_f64())
                .map(|(coordinate, offset)| coordinate - offset)
                .collect(),
        )
    }
}

/// A ball's whole path three ways, after moving its scene away from the origin.
pub struct PathLens {
    pub exact: Trajectory,
    pub double: Trajectory<f64>,
    pub single: Trajectory<f32>,
}

impl PathLens {
    /// `None` without a ray, or if the moved scene would pass a limit.
    pub fn new(scene: &Scene, offset: &Vector<Real>) -> Option<Self> {
        fn fly<T: Scalar>(scene: &Scene) -> Option<Trajectory<T>> {
            Trajectory::of(scene, |plane| {
                plane.input.exact().is_ok().then(|| SolvedPlane::rounded(plane.input))
            })
        }
        let moved = edit::shifted(scene, offset).ok()?;
        Some(Self { exact: fly(&moved)?, double: fly(&moved)?, single: fly(&moved)? })
    }
}

/// |v·n| / ‖n‖: what a guard with a unit normal compares with its epsilon.
pub fn approach(solution: &Solution) -> Option<f64> {
    let n = solution.plane.normal();
    Some(solution.ray.as_ref()?.ray.vector.dot(n).over_root(n.length_squared()).abs().to_f64())
}

/// Whether `if |v·n̂| < epsilon { no hit }` throws this ray away.
pub fn guard_rejects(solution: &Solution, epsilon: f64) -> bool {
    approach(solution).is_some_and(|approach| approach < epsilon)
}

/// k as the ray turns about V₀, from straight at the plane (0°) to straight away from it (180°).
pub struct Sweep {
    /// k at 0°.
    head_on: f64,
    /// The present ray's angle.
    pub degrees: f64,
    speed: f64,
}

impl Sweep {
    /// `None` without a ray that has a direction.
    pub fn new(solution: &Solution) -> Option<Self> {
        let answer = solution.ray.as_ref()?;
        let incidence = answer.incidence_degrees?;
        let speed = DVec3::from(answer.ray.vector.to_f64()).length();
        let head_on = solution.plane.signed_distance(&answer.ray.origin).abs().to_f64() / speed;
        let degrees =
            if answer.intersection.hit().is_some() { incidence } else { 180.0 - incidence };
        head_on.is_finite().then_some(Self { head_on, degrees, speed })
    }

    pub fn k(&self, degrees: f64) -> f64 {
        self.head_on / degrees.to_radians().cos()
    }

    /// How many degrees either side of parallel a guard throws away.
    pub fn guarded_degrees(&self, epsilon: f64) -> f64 {
        (epsilon / self.speed).min(1.0).asin().to_degrees()
    }
}
