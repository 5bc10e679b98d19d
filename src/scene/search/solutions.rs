//! Sweeps a search's unknowns, and tries every candidate in the figure itself.

use std::{cell::RefCell, sync::Arc};

use super::{BUDGET, Searched, Stop, family::work_of, listed, nature};
use crate::{
    math::{
        Real,
        unknown::{Obstacle, Polynomial, Search, Special, sweep},
    },
    notation::{Name, Node, Tree},
    questions::TOO_CLOSE,
    scene::Scope,
    value::{Case, Extent, Nature, Setting, Solved, Value},
};

/// One search under way.
struct Trial<'a> {
    searched: &'a Searched,
    search: Arc<Search>,
    /// What the unknowns are called in their equations.
    letters: Vec<Name>,
    /// Whether the statement compares a measure with a rounded number, so that every root is rounded.
    is_rounded: RefCell<bool>,
    /// Why it was given up, where an obstacle does not say.
    refusal: RefCell<Option<String>>,
}

/// The solutions for the unknowns from some rank inward, each with its value and its equation.
type Tuples = Vec<Vec<(Real, Polynomial)>>;

impl Searched {
    pub(super) fn solved(&self) -> Result<Solved, Stop> {
        let count = self.family.unknowns.len();
        let trial = Trial {
            searched: self,
            search: self.search(),
            letters: self.letters(|letter| self.family.unknowns.contains(letter)),
            is_rounded: false.into(),
            refusal: None.into(),
        };
        let solved = if count == 1 {
            trial.of_one()
        } else {
            trial.of_several(&(0..count).collect::<Vec<_>>())
        };
        // The other order may leave only quadratics to solve.
        let solved = match solved {
            Err(Obstacle::Elimination) => {
                let again = Trial {
                    search: self.search(),
                    letters: trial.letters.clone(),
                    is_rounded: false.into(),
                    refusal: None.into(),
                    ..trial
                };
                let solved = again.of_several(&(0..count).rev().collect::<Vec<_>>());
                trial.refusal.swap(&again.refusal);
                solved
            }
            other => other,
        };
        solved.map_err(|obstacle| trial.refusal.take().map_or(obstacle.into(), Stop::Said))
    }
}

impl Trial<'_> {
    fn refuse<T>(&self, words: String) -> Result<T, Obstacle> {
        self.refusal.replace(Some(words));
        Err(Obstacle::Work)
    }

    /// The statement's answer with the unknowns at these values.
    fn answer(&self, values: &[Real]) -> Result<Nature, Obstacle> {
        let (searched, family) = (self.searched, &self.searched.family);
        let scope = family.at(values, &self.search)?;
        let shape = searched.shape_of(searched.statement(), &scope);
        self.search.spend(
            family
                .names()
                .filter_map(|name| scope.get(name.as_str()))
                .map(|(_, own)| work_of(own))
                .sum(),
        );
        self.search.check()?;
        let is_first = values.iter().all(Real::varies);
        if let Some(name) = family.rounded(&scope) {
            let words = format!("This cannot be solved exactly, since {name} is rounded.");
            return if is_first { self.refuse(words) } else { Err(Obstacle::Roots) };
        }
        let is_too_close = shape.value.reason() == Some(TOO_CLOSE);
        if shape.notation.is_rounded && !*self.is_rounded.borrow() {
            match (is_first, self.compares_with_a_constant(&scope)) {
                (true, true) => self.is_rounded.replace(true),
                (true, _) => {
                    return self.refuse(
                        "This cannot be solved exactly, since a number in it is rounded.".into(),
                    );
                }
                _ => return Err(Obstacle::Roots),
            };
        }
        let value = if is_too_close { &Value::Truth(true) } else { &shape.value };
        if searched.formula.tree().is_call("solve")
            && !matches!(value, Value::Truth(_) | Value::Nothing(_))
        {
            return self.refuse(format!("It is {}, and solve takes a statement.", value.noun()));
        }
        Ok(nature(value, shape.notation))
    }

    /// In `angle(u, v) = 20°`, rounding moves each root a little, and neither makes nor hides one.
    fn compares_with_a_constant(&self, scope: &Scope) -> bool {
        let Node::Call("equals", sides) = &self.searched.statement().node else { return false };
        let is_constant =
            |side: &Tree| side.parts().iter().all(|part| !matches!(part.node, Node::Name(_)));
        let is_measure = |side: &Tree| {
            let shape = self.searched.shape_of(side, scope);
            shape.value.size().is_some() && !shape.notation.is_rounded
        };
        sides.iter().any(is_constant)
            && sides.iter().any(|side| !is_constant(side) && is_measure(side))
    }

    fn has_point(&self) -> bool {
        let family = &self.searched.family;
        family.unknowns.iter().any(|unknown| family.is_sliding(unknown))
    }

    /// The place of the equation to show for each special value. A statement's last test decides it.
    /// How things lie takes many tests, and a book shows the simplest that give all the values.
    fn equations_for<A>(&self, specials: &[&Special<A>], equations: &[Polynomial]) -> Vec<usize> {
        let tree = self.searched.formula.tree();
        if !tree.is_call("cases") && !tree.has_call("relation") {
            return specials.iter().map(|special| special.equation).collect();
        }
        let is_root = |special: &Special<A>, place: usize| {
            special.equation == place
                || !equations[place].varies()
                    && !special.value.varies()
                    && equations[place].at(&special.value).is_zero()
        };
        let merit = |place: &usize| {
            let roots = specials.iter().filter(|special| is_root(special, *place)).count();
            (roots, std::cmp::Reverse(equations[*place].degree()))
        };
        let mut best: Vec<_> =
            (0..equations.len()).filter(|place| equations[*place].degree() > 0).collect();
        best.sort_by_cached_key(merit);
        let of = |special: &&Special<A>| {
            best.iter().copied().rfind(|place| is_root(special, *place)).unwrap_or(special.equation)
        };
        specials.iter().map(of).collect()
    }

    fn case(&self, roots: Vec<(Real, Polynomial)>, nature: Nature) -> Result<Case, Obstacle> {
        let family = &self.searched.family;
        let near = |number: &Real| {
            if number.is_constructible() { number.clone() } else { number.without_roots() }
        };
        let values: Vec<_> = roots.iter().map(|(number, _)| near(number)).collect();
        let scope = self.has_point().then(|| family.at(&values, &self.search)).transpose()?;
        let setting = |(((number, equation), near), name): (((Real, Polynomial), Real), &Name)| {
            let shape = scope.as_ref().and_then(|scope| scope.get(name.as_str()));
            let point = shape.and_then(|(_, shape)| shape.value.point()).cloned();
            // A test for a zero vector is made on its squared length, and a book would not square.
            let root = (!self.searched.compares())
                .then(|| equation.square_root(&Search::new(BUDGET, false)));
            let equation = root.flatten().unwrap_or(equation);
            Setting {
                is_exact: number.is_constructible() && !*self.is_rounded.borrow(),
                value: point.map_or(near.clone().into(), Value::Point),
                number: near,
                equation,
            }
        };
        Ok(Case {
            settings: roots
                .into_iter()
                .zip(values.clone())
                .zip(&family.unknowns)
                .map(setting)
                .collect(),
            nature,
        })
    }

    fn of_one(&self) -> Result<Solved, Obstacle> {
        let mut answer = |value: &Real| self.answer(std::slice::from_ref(value));
        let all = sweep(&self.search, self.letters[0].as_str(), 0, &mut answer)?.in_order();
        let is_solve = self.searched.formula.tree().is_call("solve");
        let cases =
            all.merged(|a, b| if is_solve { a.holds() == b.holds() } else { a.word == b.word });
        let extent = match (is_solve, cases.between.iter().filter(|own| own.holds()).count()) {
            (false, _) => Extent::Cases,
            (_, 0) => Extent::Only,
            (_, count) if count == cases.between.len() => Extent::AllBut,
            _ => Extent::Stretches,
        };
        // With no special value, the working shows why the last test gave none.
        let is_identity = extent == Extent::AllBut && self.searched.statement().is_call("equals");
        let last = (cases.at.is_empty() && !is_identity)
            .then(|| all.equations.iter().rposition(|own| own.degree() > 0))
            .flatten();
        let shown = self.equations_for(&cases.at.iter().collect::<Vec<_>>(), &all.equations);
        let used: Vec<_> = shown.iter().copied().chain(last).collect();
        let dropped = all.at.iter().filter_map(|special| {
            let is_kept = cases.at.iter().any(|kept| kept.value.to_f64() == special.value.to_f64());
            let is_root = |place: &&usize| {
                !is_kept
                    && (special.equation == **place
                        || all.equations[**place].at(&special.value).is_zero())
            };
            Some((special, *used.iter().find(is_root)?))
        });
        let case = |(special, place): (&Special<Nature>, usize)| {
            self.case(
                vec![(special.value.clone(), all.equations[place].clone())],
                special.answer.clone(),
            )
        };
        Ok(Solved {
            unknowns: self.searched.family.unknowns.clone(),
            extent,
            order: vec![0],
            at: cases.at.iter().zip(shown).map(case).collect::<Result<_, _>>()?,
            dropped: dropped.map(case).collect::<Result<_, _>>()?,
            between: cases.between,
            has_point: self.has_point(),
            last_equation: last.map(|place| all.equations[place].clone()),
        })
    }

    /// `order` has the places of the unknowns, from the outermost.
    fn of_several(&self, order: &[usize]) -> Result<Solved, Obstacle> {
        let mut at = Vec::new();
        for tuple in self.tuples(order, &[])? {
            let nature = nature(&Value::Truth(true), Default::default());
            at.push(self.case(in_place(order, tuple), nature)?);
        }
        at.sort_by(|a, b| {
            let each = a
                .settings
                .iter()
                .zip(&b.settings)
                .map(|(a, b)| a.number.to_f64().total_cmp(&b.number.to_f64()));
            each.fold(std::cmp::Ordering::Equal, std::cmp::Ordering::then)
        });
        let unknowns = self.searched.family.unknowns.clone();
        Ok(Solved {
            unknowns,
            extent: Extent::Only,
            order: order.into(),
            at,
            between: Vec::new(),
            dropped: Vec::new(),
            last_equation: None,
            has_point: self.has_point(),
        })
    }

    /// Refuses at once where a whole stretch has solutions, since those cannot be listed.
    fn tuples(&self, order: &[usize], outer: &[Real]) -> Result<Tuples, Obstacle> {
        let rank = outer.len();
        let Some(place) = order.get(rank) else {
            let holds = self.answer(&in_place(order, outer.into()))?.holds();
            return match holds && outer.iter().any(Real::varies) {
                true => self.refuse(self.endless(order, outer)),
                false => Ok(if holds { vec![Vec::new()] } else { Vec::new() }),
            };
        };
        let mut inner =
            |value: &Real| self.tuples(order, &[outer, std::slice::from_ref(value)].concat());
        let swept = sweep(&self.search, self.letters[*place].as_str(), rank, &mut inner)?;
        let found: Vec<_> = swept.special().filter(|special| !special.answer.is_empty()).collect();
        let with = |(special, place): (&&Special<Tuples>, usize)| {
            let own = (special.value.clone(), swept.equations()[place].clone());
            special
                .answer
                .iter()
                .map(|rest| [vec![own.clone()], rest.clone()].concat())
                .collect::<Tuples>()
        };
        Ok(found.iter().zip(self.equations_for(&found, swept.equations())).flat_map(with).collect())
    }

    fn endless(&self, order: &[usize], values: &[Real]) -> String {
        let named = order.iter().map(|place| &self.letters[*place]).zip(values);
        let (free, tied): (Vec<_>, Vec<_>) =
            named.partition(|(letter, value)| value.to_string() == letter.as_str());
        let stated =
            |(letter, value): (&Name, &Real)| match value.is_constructible() || value.varies() {
                true => format!("{letter} = {value}"),
                false => format!("{letter} ≈ {:.5}", value.to_f64()),
            };
        let free = listed(&free.into_iter().map(|(letter, _)| letter.clone()).collect::<Vec<_>>());
        match tied.into_iter().map(stated).collect::<Vec<_>>().join(", ") {
            tied if tied.is_empty() => {
                format!("It has endless solutions: it holds for a whole range of {free}.")
            }
            tied => format!(
                "It has endless solutions, such as {tied} for a whole range of {free}. Add a condition, or solve for fewer unknowns."
            ),
        }
    }
}

/// Values from the outermost unknown inward, put in the order in which the unknowns were named.
fn in_place<T>(order: &[usize], values: Vec<T>) -> Vec<T> {
    let mut placed: Vec<_> = order.iter().zip(values).collect();
    placed.sort_by_key(|(place, _)| **place);
    placed.into_iter().map(|(_, value)| value).collect()
}
