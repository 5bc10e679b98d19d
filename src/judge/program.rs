//! Judges a program's answers to the seeded cases, and finds the fewest mistakes that explain them.

use glam::DVec3;
use serde_json::{Map, Value};

use super::{
    given::{Given, may_miss},
    spread::padded,
    sweep,
};
use crate::{
    game::cases::{Case, Topic},
    notation::AXES,
    questions::{self, About, Asked, Claim, Form, Mistake, Question, Target},
    scene::{Bug, Letters, Scene, floats::position},
    solution::Solution,
};

/// A case's numbers are small and exact, so f32 does far better than this.
pub const TOLERANCE: f64 = 1e-4;

/// A mistake, apart from where it leads in one scene.
#[derive(Clone, Debug, PartialEq)]
pub struct Cause {
    pub name: String,
    pub why: String,
    pub code: [&'static str; 2],
    pub bug: Option<Bug>,
}

impl From<Mistake> for Cause {
    fn from(Mistake { name, why, code, bug, .. }: Mistake) -> Self {
        let [name, why] = [name, why].map(|words| Letters::default().fill(words));
        Self { name, why, code, bug }
    }
}

const UNGUARDED: Mistake = Mistake {
    name: "No test for a parallel ray",
    why: "With v·n = 0 there is no single hit, and k is a division by zero.",
    code: ["k = dot(p - v0, n) / dot(v, n)", "if dot(v, n) == 0 { no hit }"],
    ..Mistake::PLAIN
};

/// Whatever its size.
const EPSILON: Mistake = Mistake {
    name: "Too large an epsilon",
    why: "A grazing ray has a small v·n and still hits. The guard calls it parallel.",
    code: ["if abs(dot(v, n)) < 1e-4", "if abs(dot(v, n)) <= 4 * EPS * length(v) * length(n)"],
    ..Mistake::PLAIN
};

pub struct Failure {
    pub case: Case,
    pub scene: Scene,
    pub field: String,
    pub given: Claim,
    pub truth: Claim,
    pub causes: Vec<Cause>,
}

impl Failure {
    /// Less for a scene that is quicker to work by hand.
    pub fn complexity(&self) -> usize {
        let digits = |text: String| text.chars().filter(|c| matches!(c, '1'..='9' | '-')).count();
        let steps = self.scene.ray().map_or(0, |ray| ray.input.ball.steps());
        steps + self.scene.givens().map(|object| digits(object.input.summary())).sum::<usize>()
    }
}

/// What is made of a program's line for one case.
pub struct Marks {
    /// The fields of its right answers.
    pub rights: Vec<String>,
    pub failures: Vec<Failure>,
    /// Its keys that are neither an answer nor the case's own.
    pub unknown: Vec<String>,
}

/// The keys of a case, and those of `solve` that hold no answer.
const OTHER_KEYS: &str = "id case skip plane planes triangle query ray path point normal origin vector radius \
    restitution friction rest_speed gravity steps exact notes objects pairs positions contacts status";

/// The field that a key means, however a language would spell it: `hit_point` for `hitPoint`.
fn field_of(key: &str) -> Option<&'static str> {
    let letters = |name: &str| name.replace(['_', '-', ' '], "").to_lowercase();
    let fields = Question::ALL
        .iter()
        .flat_map(|question| question.rules().fields)
        .filter(|field| !field.starts_with("pairs."))
        .filter_map(|field| Some(field.split_once('.')?.1));
    let last = key.rsplit('.').next().unwrap_or(key);
    fields.chain(OTHER_KEYS.split_whitespace()).find(|field| letters(field) == letters(last))
}

/// A field may stand alone, or in its object as in `solve`.
pub fn mark(case: Case, line: &Map<String, Value>, tolerance: f64) -> Result<Marks, String> {
    let is_vector =
        |object: &&Map<String, Value>| object.contains_key("x") || object.contains_key("X");
    let own =
        line.iter().filter(|(_, value)| value.as_object().is_none_or(|object| is_vector(&object)));
    let inner =
        line.values().filter_map(Value::as_object).filter(|object| !is_vector(object)).flatten();
    let (mut fields, mut unknown) = (Vec::new(), Vec::new());
    for (key, value) in own.chain(inner) {
        match field_of(key) {
            Some(field) => fields.push((field, value)),
            None => unknown.push(key.clone()),
        }
    }
    let scene = case.scene();
    let (verdicts, known) = match case.topic {
        Topic::Ray => {
            (of_ray(&scene, &fields, tolerance)?, "hit_point, reflected or signed_distance")
        }
        Topic::Ball => (of_ball(&scene, &fields, tolerance)?, "position or velocity"),
        Topic::Sweep => (of_sweep(&scene, &fields, tolerance)?, "k, point or normal"),
    };
    if verdicts.is_empty() {
        return Err(format!("it has no answer, such as {known}"));
    }
    let failure = |(field, given, truth, causes)| Failure {
        case,
        scene: scene.clone(),
        field,
        given,
        truth,
        causes,
    };
    let failures: Vec<_> = verdicts.into_iter().flatten().map(failure).collect();
    let is_right = |field: &&str| failures.iter().all(|failure| failure.field != *field);
    let rights =
        fields.iter().map(|(field, _)| *field).filter(is_right).map(String::from).collect();
    Ok(Marks { rights, failures, unknown })
}

/// For each answer, `None` if it is right.
type Verdicts = Result<Vec<Option<(String, Claim, Claim, Vec<Cause>)>>, String>;

fn numbers(field: &str, value: &Value, count: usize) -> Result<Claim, String> {
    // JSON has no NaN, so programs write null for it.
    let number = |value: &Value| value.as_f64().or(value.is_null().then_some(f64::NAN));
    let numbers = match value {
        Value::Array(parts) => parts.iter().map(number).collect(),
        Value::Object(parts) => {
            let part = |axis: &str| number(parts.get(axis).or(parts.get(&axis.to_uppercase()))?);
            AXES.into_iter().map(part).collect()
        }
        Value::Null => Some(vec![f64::NAN; count]),
        other => number(other).map(|number| vec![number]),
    };
    let shape = if count == 1 { "a number" } else { "a list of three numbers" };
    numbers
        .filter(|numbers| numbers.len() == count)
        .map(Claim::Numbers)
        .ok_or(format!("{field} must be {shape}"))
}

fn question_of(field: &str, is_path: bool) -> Option<Question> {
    match (field, is_path) {
        ("end_point", true) => Some(Question::FirstEnd),
        _ => Question::of_field(field).find(|question| {
            (question.rules().about == About::Path) == is_path
                && question.rules().fields.iter().any(|field| !field.starts_with("pairs."))
        }),
    }
}

fn ask(question: Question, scene: &Scene) -> Option<Asked> {
    let mut target = Target::of_first(question, scene);
    if let Target::About(Question::Distance, ids) = &mut target {
        ids.truncate(2);
    }
    target.asked(scene).ok()
}

fn is_near_on_path(asked: &Asked, given: &Claim, result: &Claim, tolerance: f64) -> bool {
    let [given, result] = [given, result].map(|claim| padded(claim.numbers().unwrap_or_default()));
    (given - result).abs().cmple(DVec3::splat(tolerance + questions::noise(asked))).all()
}

fn of_ball(scene: &Scene, fields: &[(&str, &Value)], tolerance: f64) -> Verdicts {
    let path = ask(Question::Position, scene).ok_or("the case has no ball")?;
    let all = fields.iter().filter_map(|(field, value)| {
        Some((*field, path.as_question(question_of(field, true)?)?, value))
    });
    let verdict = |(field, asked, value): (&str, Asked, &&Value)| {
        let given = numbers(field, value, 3)?;
        Ok((!is_near_on_path(&asked, &given, &asked.truth(), tolerance)).then(|| {
            let gives = |mistake: &Mistake| {
                mistake
                    .claim
                    .as_ref()
                    .is_some_and(|end| is_near_on_path(&asked, &given, end, tolerance))
            };
            let causes = asked.mistakes().into_iter().filter(gives).map(Cause::from).collect();
            (field.into(), given, asked.truth(), causes)
        }))
    };
    let mut verdicts: Vec<_> = all.map(verdict).collect::<Result<_, String>>()?;
    // A wrong velocity goes with a wrong position, which says more.
    if verdicts.iter().flatten().any(|(field, ..)| field == "position") {
        verdicts.retain(|verdict| verdict.as_ref().is_none_or(|(field, ..)| field == "position"));
    }
    Ok(verdicts)
}

fn of_sweep(scene: &Scene, fields: &[(&str, &Value)], tolerance: f64) -> Verdicts {
    let (truth, mistakes) = sweep::outcomes(scene).ok_or("the case has no ball")?;
    let mut verdicts = Vec::new();
    for (field, value, truth) in
        fields.iter().filter_map(|(field, value)| Some((*field, value, truth.claim(field)?)))
    {
        let given = match (field, value) {
            (_, Value::Null) => Claim::Nothing,
            ("k", _) => numbers(field, value, 1)?,
            ("point", _) => numbers(field, value, 3)?,
            _ => padded(numbers(field, value, 3)?.numbers().unwrap_or_default())
                .normalize_or_zero()
                .into(),
        };
        let gives = |claim: &Claim| is_near(&given, claim, tolerance);
        let fitting =
            mistakes.iter().filter(|(_, wrong)| wrong.claim(field).as_ref().is_some_and(gives));
        let causes = fitting.map(|(cause, _)| cause.clone()).collect();
        verdicts.push((!gives(&truth)).then(|| (field.into(), given.clone(), truth, causes)));
    }
    Ok(verdicts)
}

fn of_ray(scene: &Scene, fields: &[(&str, &Value)], tolerance: f64) -> Verdicts {
    let hit = ask(Question::HitPoint, scene).ok_or("the case has no plane")?;
    let solution = hit.solution().ok_or("the case's plane does not exist")?;
    let says_behind = fields.contains(&("status", &"behind".into()));
    let mut verdicts = Vec::new();
    for (field, value) in fields {
        let asked = question_of(field, false).and_then(|question| ask(question, scene));
        let Some(asked) = asked.filter(|asked| may_miss(asked) || asked.value.reason().is_none())
        else {
            continue;
        };
        let (truth, may_miss) = (asked.truth(), may_miss(&asked));
        let given = match (value, asked.question.rules().form) {
            (Value::Null, _) if may_miss => Claim::Nothing,
            (_, Form::Words(_)) => {
                Given::read(&asked, &value.to_string())
                    .map_err(|cause| format!("{field}: {cause}"))?
                    .claim
            }
            (_, Form::Number | Form::Angle) => numbers(field, value, 1)?,
            _ => asked.adapted(numbers(field, value, 3)?),
        };
        // A ray that points away has no hit, though its line's k and crossing are right too.
        let is_right = is_near(&given, &truth, tolerance)
            || may_miss && given == Claim::Nothing && hit.truth() == Claim::Nothing
            || may_miss && says_behind && is_near(&given, &Claim::of(&asked.value), tolerance);
        verdicts.push((!is_right).then(|| {
            let causes = match as_hit_point(asked.question, &given, solution) {
                Some(claim) => causes(&hit, &claim, solution, tolerance),
                None => causes(&asked, &given, solution, tolerance),
            };
            (field.to_string(), given, truth, causes)
        }));
    }
    Ok(verdicts)
}

/// The hit that a k or a status amounts to, since that is what the mistakes are listed under.
fn as_hit_point(question: Question, given: &Claim, solution: &Solution) -> Option<Claim> {
    let ray = &solution.ray.as_ref()?.ray;
    let at = |k: f64| {
        Claim::Numbers((position(&ray.origin) + position(&ray.vector) * k).to_array().into())
    };
    match (question, given) {
        (Question::Steps, Claim::Numbers(k)) => Some(at(k[0])),
        (Question::Status, Claim::Word("hit")) => {
            Some(at(solution.crossing().map_or(f64::MAX, |crossing| crossing.k.to_f64())))
        }
        (Question::Steps | Question::Status, _) => Some(Claim::Nothing),
        _ => None,
    }
}

fn is_near(given: &Claim, result: &Claim, tolerance: f64) -> bool {
    match given.numbers().zip(result.numbers()) {
        Some((given, result)) => {
            padded(given).distance(padded(result)) <= tolerance * (1.0 + padded(result).length())
        }
        None => given == result,
    }
}

fn causes(asked: &Asked, given: &Claim, solution: &Solution, tolerance: f64) -> Vec<Cause> {
    let is_parallel = solution.crossing().is_none() && asked.question == Question::HitPoint;
    // What dividing by nothing gives is all rounding, so only its kind can be matched.
    let false_hit = given.numbers().map(|at| padded(at).abs()).filter(|_| is_parallel);
    if false_hit.is_some_and(|at| !at.cmplt(DVec3::splat(1e30)).all()) {
        return vec![UNGUARDED.into()];
    }
    let cause =
        false_hit.filter(|at| at.length() > 1e4).map(|_| "Normalising n before the parallel test");
    let is_grazing = solution
        .ray
        .as_ref()
        .and_then(|ray| ray.incidence_degrees)
        .is_some_and(|degrees| degrees > 89.0);
    let epsilon = (is_grazing && *given == Claim::Nothing).then_some(EPSILON);
    let gives = |mistake: &Mistake| {
        mistake.claim.clone().is_some_and(|claim| is_near(given, &asked.adapted(claim), tolerance))
    };
    let known = asked
        .mistakes()
        .into_iter()
        .filter(|mistake| !mistake.name.is_empty() && !mistake.name.starts_with(EPSILON.name));
    known
        .filter(|mistake| cause == Some(mistake.name) || gives(mistake))
        .chain(epsilon)
        .map(Cause::from)
        .collect()
}

/// Whether a program with this fault would have got this field of this case wrong.
fn would_spoil(cause: &Cause, case: Case, field: &str, tolerance: f64) -> Option<bool> {
    let scene = case.scene();
    if case.topic == Topic::Sweep {
        let (truth, mistakes) = sweep::outcomes(&scene)?;
        let (_, wrong) = mistakes.into_iter().find(|(own, _)| own == cause)?;
        return Some(!is_near(&wrong.claim(field)?, &truth.claim(field)?, tolerance));
    }
    if let Some(bug) = cause.bug {
        let asked = ask((field == "position").then_some(Question::Position)?, &scene)?;
        return Some(
            questions::end_with(bug, &asked)
                .is_some_and(|end| !is_near_on_path(&asked, &end, &asked.truth(), tolerance)),
        );
    }
    let asked = match question_of(field, false)? {
        Question::Steps | Question::Status => ask(Question::HitPoint, &scene),
        other => ask(other, &scene),
    }?;
    let mistake = asked.mistakes().into_iter().find(|mistake| mistake.code == cause.code)?;
    Some(!is_near(&asked.adapted(mistake.claim?), &asked.truth(), tolerance))
}

/// Takes away each cause that the right answers contradict, or that fits only by chance.
fn rule_out(failures: &mut [Failure], rights: &[(Case, String)], tolerance: f64) {
    /// Enough right answers to meet every kind of case many times.
    const MOST_HEARD: usize = 2000;
    let unexplained = failures.iter().filter(|failure| failure.causes.is_empty()).count();
    let heard = rights.len().min(MOST_HEARD);
    // An epsilon loses only grazing hits, so a program that loses others too has another fault.
    let loses_any_hit = failures
        .iter()
        .filter(|failure| failure.causes.is_empty() && failure.given == Claim::Nothing)
        .count()
        > 2;
    for (cause, count) in tally(failures) {
        let against = rights[..heard]
            .iter()
            .filter(|(case, field)| would_spoil(&cause, *case, field, tolerance) == Some(true))
            .count();
        // One fault can hide another now and then, so a few against it prove nothing.
        if 3 * against * rights.len() > count * heard
            || count <= 2 && unexplained >= 5 * count
            || cause.name == EPSILON.name && loses_any_hit
        {
            failures.iter_mut().for_each(|failure| failure.causes.retain(|other| *other != cause));
        }
    }
}

fn tally(failures: &[Failure]) -> Vec<(Cause, usize)> {
    let mut tally: Vec<(Cause, usize)> = Vec::new();
    for cause in failures.iter().flat_map(|failure| &failure.causes) {
        match tally.iter_mut().find(|(known, _)| known == cause) {
            Some((_, count)) => *count += 1,
            None => tally.push((cause.clone(), 1)),
        }
    }
    tally
}

/// The failures under the fewest causes, the commonest first, and last those that have none.
pub fn grouped(
    mut failures: Vec<Failure>,
    rights: &[(Case, String)],
    tolerance: f64,
) -> Vec<(Option<Cause>, Vec<Failure>)> {
    rule_out(&mut failures, rights, tolerance);
    let mut groups = Vec::new();
    while !failures.is_empty() {
        let cause = tally(&failures)
            .into_iter()
            .rev()
            .max_by_key(|(_, count)| *count)
            .map(|(cause, _)| cause);
        let mut explained: Vec<_>;
        (explained, failures) = failures
            .into_iter()
            .partition(|failure| cause.as_ref().is_none_or(|cause| failure.causes.contains(cause)));
        explained.sort_by_cached_key(Failure::complexity);
        groups.push((cause, explained));
    }
    groups
}
