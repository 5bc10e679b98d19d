//! One question about some objects, with its answer.

use std::{
    ops::Deref,
    sync::{Arc, OnceLock},
};

use super::{About, Claim, Form, Mark, Mistake, Question};
use crate::{
    math::{Field, Flat, Pair, Real, Vector},
    notation::{Name, Number, Tree},
    scene::{Id, Input, Kind, Letters, Object, Scene, Shape, Subject},
    solution::{
        Solution, describe,
        pair::{self, Member, Paired},
        trajectory::Trajectory,
    },
    style::palette::Role,
    value::{Notation, Printed, Value},
    working::{Derivation, Expr, Found, Letter, Sheet},
};

pub const TOO_CLOSE: &str =
    "Too close to call: the rounding of an irrational number hides the answer.";

/// An object of the scene, or something that a formula made on the way.
#[derive(Clone, Debug)]
pub struct Operand {
    pub id: Id,
    pub name: Name,
    pub shape: Arc<Shape>,
}

impl Deref for Operand {
    type Target = Value;

    fn deref(&self) -> &Value {
        &self.shape.value
    }
}

impl From<&Object> for Operand {
    fn from(object: &Object) -> Self {
        Self { id: object.id, name: object.name.clone(), shape: object.shape.clone() }
    }
}

#[derive(Clone, Debug)]
pub struct Asked {
    pub question: Question,
    pub operands: Vec<Operand>,
    pub value: Value,
    pub notation: Notation,
    /// What the answer is called, if a formula asked. The selection's questions have no names.
    pub name: Option<Name>,
    /// The part of a formula that asked.
    pub text: Option<Arc<str>>,
    /// The sum that arithmetic works out.
    pub tree: Option<Tree>,
    pub letters: Letters,
    /// For a question about the ball: its scene, its path, and the place of one contact in it.
    pub path: Option<(Arc<Scene>, Arc<Trajectory>, usize)>,
    /// Set if working out the value rounded it.
    rounded_here: OnceLock<()>,
    subject: OnceLock<Option<(Subject, Solution)>>,
}

impl Asked {
    /// It has no value until it is [`answered`](Self::answered).
    pub fn new(question: Question, mut operands: Vec<Operand>) -> Self {
        if question.rules().is_sorted {
            operands.sort_by_key(|operand| operand.rank());
        }
        if !Field::holds(operands.iter().flat_map(|operand| &operand.shape.roots)) {
            operands.iter_mut().for_each(|operand| operand.shape = operand.shape.without_roots());
        }
        let notation = operands.iter().map(|operand| operand.shape.notation).collect();
        Self {
            question,
            operands,
            value: Value::Truth(false),
            notation,
            name: None,
            text: None,
            tree: None,
            letters: Letters::default(),
            path: None,
            rounded_here: OnceLock::new(),
            subject: OnceLock::new(),
        }
    }

    /// The error says what the question takes, if the operands are of other kinds.
    pub fn answered(mut self) -> Result<Self, String> {
        let (rules, missing) = (
            self.question.rules(),
            self.operands.iter().find(|operand| operand.reason().is_some()),
        );
        self.value = match missing {
            Some(missing) if missing.id == Id::NONE => missing.shape.value.clone(),
            Some(missing) => {
                Value::nothing(format!("It needs {}, which does not exist just now.", missing.name))
            }
            None => (rules.value)(&self).ok_or_else(|| self.misuse())?,
        };
        if rules.about.is_of_subject()
            && let Some((subject, _)) = self.subject()
        {
            self.notation = Notation {
                is_rounded: subject.is_rounded(rules.about),
                has_decimals: subject.has_decimals(),
            };
        }
        self.notation.is_rounded |= self.rounded_here.get().is_some()
            || matches!(self.value, Value::Number(Number::Rounded(_)));
        Ok(self)
    }

    /// Notes that the value, which is being worked out, has been rounded.
    pub(super) fn round_if(&self, is_rounded: bool) {
        if is_rounded {
            self.rounded_here.get_or_init(|| ());
        }
    }

    /// Whether its operands are of kinds that it takes. One that does not exist may be of any.
    pub fn takes_its_operands(&self) -> bool {
        let may_change = |operand: &Operand| {
            matches!(**operand, Value::Vector(_)) || operand.carrier().is_some()
        };
        !self.operands.iter().any(may_change)
            || self.operands.iter().any(|operand| operand.reason().is_some())
            || (self.question.rules().value)(self).is_some()
    }

    /// Whether its answer is of another kind than it would be after almost any drag.
    pub fn is_unusual(&self) -> bool {
        let is_as = |operand: &Operand| operand.kind() == self.value.kind();
        match self.question {
            // Two points or a section may shrink to a point, and a section to a segment.
            Question::Meet if self.has_body() => {
                let size = |value: &Value| match value {
                    Value::Point(_) | Value::Points(_) => 0,
                    Value::Line(_) | Value::Segment(_) | Value::Circle(_) => 1,
                    Value::Solid(_) => 3,
                    _ => 2,
                };
                let shapes = || self.values().into_iter().filter(|value| value.size().is_none());
                let usual = shapes().fold(3, |left, value| left + size(value) - 3);
                size(&self.value) != usual
                    || self.value.point().is_some() && shapes().any(|value| value.round().is_some())
            }
            Question::Meet => {
                self.operands.iter().any(is_as)
                    || self.operands.len() > 2 && self.value.point().is_none()
            }
            Question::Foot => self.value.point().is_some() && !self.operands.iter().any(is_as),
            _ => false,
        }
    }

    /// Where a vector that it makes is best drawn from: where its first operand is.
    pub fn tail(&self) -> Option<Vector<Real>> {
        let is_place = |operand: &&Operand| {
            operand.point().is_none()
                || self.question == Question::Vector && self.operands.len() == 2
        };
        self.operands
            .iter()
            .filter(is_place)
            .find_map(|operand| operand.shape.tail.as_ref().or(operand.anchor()))
            .cloned()
    }

    fn misuse(&self) -> String {
        let alike = |run: &[Operand]| match run {
            [only] => format!("{} is {}", only.name, only.noun()),
            [first, second] => {
                format!("{} is {}, and so is {}", first.name, first.noun(), second.name)
            }
            _ => format!("there are {} {}s", run.len(), run[0].kind().trim_end_matches('s')),
        };
        let runs = self.operands.chunk_by(|a, b| a.kind() == b.kind());
        let kinds: Vec<_> = runs.take(4).map(alike).collect();
        let rules = self.question.rules();
        let takes = format!("{} takes {}", rules.key, rules.takes);
        let is_meant_as_vector = |operand: &&Operand| {
            operand.shape.is_given
                && operand.point().is_some()
                && operand.name.as_str().starts_with(char::is_lowercase)
        };
        let advice = self
            .operands
            .iter()
            .find(is_meant_as_vector)
            .map(|point| format!(". For a vector, type {} = vector(…)", point.name))
            .unwrap_or_default();
        if kinds.is_empty() {
            takes
        } else {
            format!("{takes}, but here {}{advice}", kinds.join(", and "))
        }
    }

    pub fn values(&self) -> Vec<&Value> {
        self.operands.iter().map(|operand| &**operand).collect()
    }

    pub fn has_body(&self) -> bool {
        self.operands.iter().any(|operand| operand.is_body())
    }

    /// The operands, if they are all points.
    pub fn points(&self) -> Option<Vec<&Vector<Real>>> {
        self.operands.iter().map(|operand| operand.point()).collect()
    }

    /// The same question with another's rules.
    pub fn as_question(&self, question: Question) -> Option<Self> {
        Self { question, ..self.clone() }.answered().ok()
    }

    /// Two points, lines or planes, with a segment as its whole line.
    pub fn flats(&self) -> Option<[Flat<Real>; 2]> {
        let [first, second] = &self.operands[..] else { return None };
        Some([first.flat()?, second.flat()?])
    }

    pub fn pair(&self) -> Option<Pair<Real>> {
        self.flats().map(|[first, second]| first.pair(&second))
    }

    pub fn members(&self) -> Option<Vec<Member>> {
        let member = |operand: &Operand| match &**operand {
            Value::Segment(_) => Member::new(
                operand.id,
                &operand.name,
                &Shape::of(operand.flat()?.into(), operand.shape.notation),
            ),
            _ => Member::new(operand.id, &operand.name, &operand.shape),
        };
        self.operands.iter().map(member).collect()
    }

    pub fn paired(&self) -> Option<Paired> {
        Some(Paired::of(self.members()?.try_into().ok()?))
    }

    /// A game's view of the operands: a plane, with a point and a ray if there are any.
    pub fn subject(&self) -> Option<&(Subject, Solution)> {
        let solve = || {
            let operand = self.operands.iter().find(|operand| operand.shape.plane.is_some())?;
            let Some(Input::Plane(plane)) = &operand.shape.input else { return None };
            let is_bounded = operand.shape.polygon().is_some();
            let mut subject = Subject {
                is_bounded,
                letters: self.letters.clone(),
                ..Subject::of_plane(plane.clone())
            };
            for other in &self.operands {
                match &other.shape.input {
                    Some(Input::Point(point)) => subject.query = Some(point.clone()),
                    Some(Input::Ray(ray)) => subject.ray = Some(ray.clone()),
                    _ if Arc::ptr_eq(&other.shape, &operand.shape) => {}
                    _ => return None,
                }
            }
            let solution = operand.shape.solved_plane()?.solve(&subject);
            Some((subject, solution))
        };
        self.subject.get_or_init(solve).as_ref()
    }

    pub fn solution(&self) -> Option<&Solution> {
        self.subject().map(|(_, solution)| solution)
    }

    /// Takes the letters of its scene.
    pub fn with_letters(self, letters: Letters) -> Self {
        Self { letters, subject: OnceLock::new(), ..self }
    }

    /// Takes the solution for its operands, where that is known already.
    pub(super) fn with_solution(self, (subject, solution): (&Subject, &Solution)) -> Self {
        let subject = Subject { letters: self.letters.clone(), ..subject.clone() };
        Self { subject: Some((subject, solution.clone())).into(), ..self }
    }

    /// One of the program's sentences, with the operands' names for `{0}` to `{3}`, and the scene's letters.
    pub fn say(&self, sentence: &str) -> String {
        self.letters.fill_with(sentence, |hole| {
            Some(self.operands.get(hole.parse::<usize>().ok()?)?.name.to_string())
        })
    }

    /// The value, for this reason, where there is none.
    pub fn nothing(&self, sentence: &str) -> Value {
        Value::nothing(self.say(sentence))
    }

    /// Whether these numbers, of about this size, are all zero.
    pub fn truth_of_zero(&self, numbers: &[Real], size: f64) -> Value {
        let is_near = numbers.iter().all(|number| number.to_f64().abs() <= 1e-13 * size);
        match self.notation.is_rounded && is_near {
            true => Value::nothing(TOO_CLOSE),
            false => Value::Truth(Real::are_zero(numbers)),
        }
    }

    /// In place of a formula's answer that hangs on how a rounded pair lies. The selection's panel says so itself.
    pub fn close_call(&self) -> Option<Value> {
        let is_too_close_to_call = self.text.is_some()
            && self.notation.is_rounded
            && if self.has_body() {
                super::bodies::is_close_call(self)
            } else {
                self.paired()?.is_too_close_to_call()
            };
        is_too_close_to_call.then(|| Value::nothing(TOO_CLOSE))
    }

    /// What a point that it makes is called.
    pub fn result_name(&self) -> Name {
        let usual = || match self.question.rules().letter {
            "′" => self
                .operands
                .first()
                .map_or(Name::known("′"), |original| self.letters.image_of(&original.name)),
            letter => self.letters.get(letter),
        };
        self.name.clone().unwrap_or_else(usual)
    }

    pub fn result(&self) -> Letter {
        match self.value {
            Value::Vector(_) => Letter::vector(
                &self.name.clone().unwrap_or_else(|| self.letters.get("w")),
                self.question.role(),
            ),
            _ => Letter::point(&self.result_name(), self.question.role()),
        }
    }

    /// A measure's symbol: its name, or else this letter.
    pub fn measure(&self, letter: &str) -> Expr {
        let name = self.name.clone().unwrap_or_else(|| self.letters.get(letter));
        Expr::symbol(name.as_str(), &name.tex(), self.question.role())
    }

    /// The colour of an operand. The second of two of a kind has another, and so has a third plane.
    pub fn role_of(&self, index: usize) -> Role {
        let kind = |operand: &Operand| operand.shape.input.as_ref().map_or(Kind::Line, Input::kind);
        if self.operands[index].is_body() {
            return body_role(&self.operands[index]);
        }
        let own = kind(&self.operands[index]);
        let is_alike =
            |other: &usize| kind(&self.operands[*other]) == own && !self.operands[*other].is_body();
        let alike: Vec<_> = (0..self.operands.len()).filter(is_alike).collect();
        match (own, &alike[..]) {
            (Kind::Plane, [_, _, third]) if *third == index => Role::Reflected,
            (_, [_, second]) | (Kind::Plane, [_, second, _]) => pair::role(own, *second == index),
            _ => pair::role(own, false),
        }
    }

    /// The colour of its answer. A plane that is made from a plane has another than that.
    pub fn result_role(&self) -> Role {
        match self.question.role() {
            _ if self.value.is_body() => body_role(&self.value),
            // It is the same section, where it has shrunk to a point.
            _ if self.question == Question::Meet && self.has_body() => Role::Reflected,
            Role::Plane
                if self.operands.iter().any(|operand| matches!(**operand, Value::Plane(_))) =>
            {
                Role::Closest
            }
            Role::Plane | Role::Ink if !matches!(self.value, Value::Plane(_)) => Role::Closest,
            role => role,
        }
    }

    pub fn heading(&self) -> String {
        let rules = self.question.rules();
        (rules.heading)(self).unwrap_or_else(|| describe::capitalised(rules.name))
    }

    pub fn is_news(&self) -> bool {
        (self.question.rules().is_news)(self)
    }

    pub fn printed(&self) -> Printed {
        // The equation is what was typed, so its answer is what the equation says.
        if let (Question::SphereEquation, Some(sphere)) = (self.question, self.value.round()) {
            let [centre, radius] = [Value::Point(sphere.centre().clone()), sphere.radius().into()]
                .map(|part| part.printed(self.notation).short());
            return Printed::words(&format!("centre {centre}, radius {radius}"));
        }
        let phrase = (self.question == Question::Relation)
            .then(|| super::measures::relation::phrase(self))
            .flatten();
        phrase.map_or_else(|| self.value.printed(self.notation), Printed::words)
    }

    /// Its answer for reading, in the user's own hand.
    pub fn answer(&self) -> String {
        self.letters.hand.respell(&self.printed().text())
    }

    /// `None` where there is nothing to work.
    pub fn working(&self) -> Option<Derivation> {
        self.working_after(&mut Found::default())
    }

    /// The same, where what is found already is not worked again. It adds what it finds.
    pub fn working_after(&self, found: &mut Found) -> Option<Derivation> {
        let (rules, mut sheet) =
            (self.question.rules(), Sheet::new(self.notation, self.letters.clone()));
        // Beside |s|, a game keeps its double bars.
        sheet.letters.hand.has_single_bars &= self.question != Question::SignedDistance;
        (sheet.result, sheet.found) = (self.name.clone(), std::mem::take(found));
        let is_possible = self.operands.iter().all(|operand| operand.reason().is_none());
        let is_worked = is_possible && (rules.work)(&mut sheet, self).is_some();
        *found = std::mem::take(&mut sheet.found);
        let Some(text) = &self.text else {
            let finish = if matches!(rules.about, About::Pair | About::Planes)
                || self.question == Question::PlaneThrough
            {
                Sheet::finish_exactly
            } else {
                Sheet::finish
            };
            return is_worked.then(|| finish(sheet, &self.heading()));
        };
        self.value.reason().into_iter().for_each(|reason| sheet.conclude(reason));
        // The plane that `(ABC)` makes needs no word on its name.
        let named = self.name.as_ref().filter(|name| {
            !text.trim_end_matches([')', ']']).ends_with(name.as_str())
                || name.as_str().chars().count() == 1 && text.len() > name.as_str().len()
        });
        let heading = named.map_or(text.to_string(), |name| format!("{name} = {text}"));
        Some(sheet.finish_exactly(&heading))
            .filter(|working| !working.lines.is_empty() || working.remark.is_some())
    }

    pub fn mistakes(&self) -> Vec<Mistake> {
        let is_possible = self.operands.iter().all(|operand| operand.reason().is_none());
        is_possible.then(|| (self.question.rules().mistakes)(self)).flatten().unwrap_or_default()
    }

    pub fn marks(&self) -> Vec<Mark> {
        self.value
            .reason()
            .is_none()
            .then(|| (self.question.rules().marks)(self))
            .flatten()
            .unwrap_or_default()
    }

    /// The right answer, as a claim can be compared with it. Where a ray's line crosses behind it is no hit.
    pub fn truth(&self) -> Claim {
        let misses = || {
            self.solution()
                .and_then(|solution| solution.ray.as_ref())
                .is_some_and(|ray| ray.intersection.hit().is_none())
        };
        if self.question == Question::HitPoint && misses() {
            Claim::Nothing
        } else {
            self.adapted(Claim::of(&self.value))
        }
    }

    /// A direction's length says nothing.
    pub fn adapted(&self, claim: Claim) -> Claim {
        if self.question.rules().form == Form::Direction { claim.normalised() } else { claim }
    }
}

/// A book draws a solid or a sphere in black, and colours what is cut from it.
fn body_role(body: &Value) -> Role {
    if body.carrier().is_some() { Role::Reflected } else { Role::Ink }
}
