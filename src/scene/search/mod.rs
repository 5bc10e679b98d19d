//! `solve` and `cases`: a question, asked for every value of its unknowns.

mod family;
mod general;
mod scale;
mod solutions;

use std::sync::{Arc, OnceLock};

pub use family::Family;
pub use general::General;
pub use scale::{Scale, ScaleMark};

use super::{Scope, Shape, evaluate::Evaluation};
use crate::{
    math::{
        MOST_ROOTS, Real,
        unknown::{MOST_DEGREE, Obstacle, Search},
    },
    notation::{Formula, Name, Node, Tree, print},
    questions::{Asked, Question},
    solution::describe::{listed, sentence},
    value::{Case, Nature, Notation, Value},
    working::Derivation,
};

pub const MOST_UNKNOWNS: usize = 3;

/// The work that one search may take. Using all of it usually takes under half a second.
const BUDGET: u64 = 5_000_000;

/// A search, with what it found. It stands while only its own unknowns move.
#[derive(Debug)]
pub struct Searched {
    pub family: Family,
    formula: Formula,
    pub value: Value,
    /// Made when it is first shown.
    pub working: OnceLock<Derivation>,
}

/// What stopped a search.
enum Stop {
    Obstacle(Obstacle),
    /// In words of its own.
    Said(String),
}

impl From<Obstacle> for Stop {
    fn from(obstacle: Obstacle) -> Self {
        Self::Obstacle(obstacle)
    }
}

/// Why a search for these unknowns gave up, to follow "since".
fn cause(obstacle: Obstacle, unknowns: &str) -> String {
    match obstacle {
        Obstacle::Degree => {
            format!("it leads to a power of {unknowns} past the limit of {MOST_DEGREE}")
        }
        Obstacle::Work => {
            "it passes the limit on work: its numbers are too long, or it has too many cases".into()
        }
        Obstacle::Roots => format!("it needs more than {MOST_ROOTS} independent square roots"),
        Obstacle::Elimination => format!("{unknowns} cannot be eliminated one at a time"),
        Obstacle::Beyond(place) => format!("{unknowns} is in {place}"),
    }
}

impl Searched {
    /// The error says what is wrong with the line itself. `old` is kept if nothing else has moved.
    pub(super) fn of(
        formula: &Formula,
        scope: &Scope,
        old: Option<&Shape>,
        is_trial: bool,
    ) -> Result<Arc<Self>, String> {
        let (unknowns, statement) = parts(formula.tree())
            .ok_or("a search must be a line by itself, as in solve k: P on E")?;
        let name =
            |tree: &Tree| if let Node::Name(name) = &tree.node { Some(name.clone()) } else { None };
        let unknowns: Vec<_> = unknowns
            .iter()
            .map(name)
            .collect::<Option<_>>()
            .ok_or("the unknown is a name, as in solve k: P on E")?;
        let most = if formula.tree().is_call("cases") { 1 } else { MOST_UNKNOWNS };
        if let Some(twice) =
            unknowns.iter().enumerate().find(|(place, own)| unknowns[..*place].contains(own))
        {
            return Err(format!("{} is named twice", twice.1));
        } else if !(1..=most).contains(&unknowns.len()) {
            return Err(format!("solve takes up to {MOST_UNKNOWNS} unknowns, and cases takes one"));
        } else if statement.has_call("solve") || statement.has_call("cases") {
            return Err("one search cannot hold another".into());
        }
        let family = Family::of(scope, &unknowns, formula.parents())?;
        let kept = old.and_then(|old| old.searched.as_ref());
        if let Some(kept) = kept.filter(|kept| kept.family == family && kept.formula == *formula) {
            return Ok(kept.clone());
        }
        let mut searched = Self {
            family,
            formula: formula.clone(),
            value: Value::nothing("It has not been sought."),
            working: OnceLock::new(),
        };
        if is_trial {
            return Ok(searched.into());
        }
        searched.value = searched.solved().map_or_else(
            |stop| match stop {
                Stop::Said(words) => Value::nothing(words),
                Stop::Obstacle(obstacle) => Value::nothing(format!(
                    "This cannot be solved here, since {}.",
                    cause(obstacle, &listed(&unknowns))
                )),
            },
            |solved| Value::Solved(solved.into()),
        );
        Ok(searched.into())
    }

    pub fn statement(&self) -> &Tree {
        parts(self.formula.tree()).map_or(self.formula.tree(), |(_, statement)| statement)
    }

    /// Whether it compares two measures, and so has an equation of its own.
    pub fn compares(&self) -> bool {
        let keys = ["equals", "differs", "is_less", "is_at_most", "is_greater", "is_at_least"];
        keys.iter().any(|key| self.statement().has_call(key))
            && !self.statement().has_call("relation")
    }

    /// The statement as it was typed.
    pub fn text(&self) -> &str {
        &self.formula.text()[self.statement().span.clone()]
    }

    fn search(&self) -> Arc<Search> {
        Search::new(BUDGET, self.family.minds_choices() || self.statement().has_call("point_on"))
    }

    /// A part of the formula in one figure of the family. One that is given the wrong kinds there has no value.
    fn shape_of(&self, part: &Tree, scope: &Scope) -> Arc<Shape> {
        Evaluation::new(&self.formula, scope).operand(part).map_or_else(
            |misuse| Shape::of(Value::nothing(sentence(&misuse)), Notation::default()).into(),
            |result| result.shape,
        )
    }

    /// `E is x + y = 1`, for the first few givens that are bound to the unknowns.
    pub fn moved_at(&self, case: &Case) -> Vec<String> {
        let values: Vec<_> = case.settings.iter().map(|setting| setting.number.clone()).collect();
        let is_exact = case.settings.iter().all(|own| own.is_exact);
        let scope = is_exact.then(|| self.family.at(&values, &self.search()).ok()).flatten();
        let stated = |(name, _): (&Name, _)| {
            let (_, shape) = scope.as_ref()?.get(name.as_str())?;
            let text = match &shape.value {
                // With the normal that the working uses, and not in lowest terms.
                Value::Plane(plane) => {
                    format!(
                        "{} = {}",
                        print::linear_sum(&plane.normal().map(Real::to_string)),
                        plane.constant()
                    )
                }
                Value::Nothing(_) => return None,
                other => other.printed(shape.notation).exact?,
            };
            Some(format!("{name} is {text}"))
        };
        self.family
            .definitions()
            .filter(|(_, own)| own.formula().is_none())
            .take(3)
            .filter_map(stated)
            .collect()
    }

    /// What each unknown is called in an equation. A point has the parameter of its line.
    pub fn letters(&self, taken: impl Fn(&Name) -> bool) -> Vec<Name> {
        let mut free =
            ["t", "s", "λ", "μ", "ν", "τ"].map(Name::known).into_iter().filter(|own| !taken(own));
        let letter = |unknown: &Name| match self.family.is_sliding(unknown) {
            true => free.next().unwrap_or_else(|| Name::known(&format!("t_{unknown}"))),
            false => unknown.clone(),
        };
        self.family.unknowns.iter().map(letter).collect()
    }

    /// The questions that lead up to the statement, and its own, in these letters but for the
    /// unknowns that are `fixed`. `None` if no one formula serves for all their values.
    pub fn steps(
        &self,
        letters: &[Name],
        fixed: &[(usize, &Real)],
        asked: &Asked,
    ) -> Option<Vec<Asked>> {
        /// So many of the lines above the statement are worked again.
        const MOST_LINES: usize = 4;
        let search = self.search();
        let mut values: Vec<_> =
            letters.iter().map(|letter| search.letter(letter.as_str())).collect();
        fixed.iter().for_each(|(place, value)| values[*place] = (*value).clone());
        let scope = self.family.at(&values, &search).ok()?;
        let taken =
            letters.iter().cloned().fold(asked.letters.clone(), |taken, letter| taken.with(letter));
        let mut steps = Vec::new();
        let lines: Vec<_> = self
            .family
            .definitions()
            .filter_map(|(name, own)| Some((name, own.formula()?)))
            .collect();
        for (name, formula) in &lines[lines.len().saturating_sub(MOST_LINES)..] {
            if self.family.is_sliding(name) {
                let place = self.family.unknowns.iter().position(|own| own == *name)?;
                steps.push(
                    Evaluation::new(formula, &scope)
                        .sliding(&values[place], Some(name))?
                        .with_letters(taken.clone()),
                );
            } else {
                steps.extend(Evaluation::new(formula, &scope).traced(
                    formula.tree(),
                    Some(name),
                    taken.clone(),
                )?);
            }
        }
        steps.extend(Evaluation::new(&self.formula, &scope).traced(
            self.statement(),
            None,
            taken,
        )?);
        let is_new = |(place, step): &(usize, &Asked)| {
            steps[..*place].iter().all(|own| own.text != step.text || own.text.is_none())
        };
        let steps = steps.iter().enumerate().filter(is_new).map(|(_, step)| step.clone()).collect();
        (search.check().is_ok() && !search.has_branched()).then_some(steps)
    }
}

/// A search's unknowns, and its statement.
fn parts(tree: &Tree) -> Option<(&[Tree], &Tree)> {
    let Node::Call("solve" | "cases", parts) = &tree.node else { return None };
    parts.split_last().map(|(statement, unknowns)| (unknowns, statement))
}

/// The sort of a value, with the value itself where it has just one.
fn nature(value: &Value, notation: Notation) -> Nature {
    let word = value.nature();
    let numbers = value.numbers();
    let notation = Notation {
        is_rounded: notation.is_rounded || !numbers.iter().all(Real::is_constructible),
        has_decimals: false,
    };
    let phrase = match value {
        Value::Nothing(reason) => format!("nothing ({})", reason.trim_end_matches('.')),
        Value::Word(word) => Question::in_words(word).into(),
        Value::Truth(_) | Value::Polygon(_) => word.into(),
        Value::Number(_) | Value::Angle(_) if numbers.iter().any(Real::varies) => word.into(),
        _ if numbers.iter().any(Real::varies) => value.noun().into(),
        Value::Number(_) | Value::Angle(_) => value.printed(notation).text(),
        _ => format!("{}, {}", value.noun(), value.printed(notation).text()),
    };
    Nature { word, phrase }
}

#[cfg(test)]
mod tests;
