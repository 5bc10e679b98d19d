//! An answer to `solve` or `cases`, which is a set: its order says nothing, and it may lack a member or have a false one.

use super::{Judgement, Verdict, given::Given, spread::Spread};
use crate::{
    notation::solution_set::{self, Piece, SolutionSet},
    questions::{Asked, Claim, Mistake},
    solution::describe::listed,
    value::{Case, Extent, Nature, Solved},
};

/// One value as it was typed, and the case that it stands for.
struct Member<'a> {
    text: String,
    given: Given,
    case: Option<&'a Case>,
    /// Whether it has too few digits to be sure of that.
    is_coarse: bool,
}

struct Marker<'a> {
    asked: &'a Asked,
    solved: &'a Solved,
    /// While it is, no value is named that was not typed.
    is_hidden: bool,
}

pub fn judge(
    asked: &Asked,
    solved: &Solved,
    text: &str,
    is_hidden: bool,
) -> Result<Judgement, String> {
    let unknowns: Vec<_> = solved.unknowns.iter().map(|name| name.as_str()).collect();
    let set = solution_set::read(text, &unknowns, solved.extent == Extent::Cases)?;
    let marker = Marker { asked, solved, is_hidden };
    let members = set.values().map(|value| marker.member(value)).collect::<Result<Vec<_>, _>>()?;
    let faults = match solved.extent {
        Extent::Cases => marker.of_cases(&set, &members),
        _ => marker.of_statement(&set, &members),
    };
    let points = members.iter().filter(|own| own.case.is_none() && solved.has_point);
    let given = Claim::Numbers(
        points.filter_map(|own| own.given.claim.numbers()).flatten().copied().collect(),
    );
    let is_whole =
        solved.extent != Extent::Cases || set.pieces.iter().all(|(_, answer)| answer.is_some());
    let is_only_a_count = faults.is_empty() && solved.extent == Extent::Cases && marker.natures().enumerate().any(|(place, nature)| {
        matches!(marker.piece_at(&set, &members, place), Some((_, Some(answer))) if !names(answer, nature))
    });
    let (verdict, message) = match faults {
        _ if !faults.is_empty() => {
            let message = format!("Not quite. {}", faults.join(" "));
            (Verdict::Diagnosed(faults.into_iter().map(|fault| Mistake { diagnosis: fault.into(), ..Mistake::PLAIN }).collect()), message)
        }
        _ if members.iter().any(|member| member.is_coarse) => {
            (Verdict::TooFewDigits, "Close. Give three significant digits, or the exact form.".into())
        }
        _ if !is_whole => (
            Verdict::HalfAnAnswer,
            "Those are the special values. Now say what happens at each, as in k = 1: sheaf; otherwise: point.".into(),
        ),
        _ if is_only_a_count => (Verdict::HalfAnAnswer, "That is the right number of solutions. Now say how the objects lie there.".into()),
        _ => (Verdict::Right, "Right.".into()),
    };
    Ok(Judgement { verdict, given, message })
}

impl<'a> Marker<'a> {
    fn numbers(case: &Case) -> Vec<f64> {
        case.settings.iter().flat_map(|setting| setting.value.floats()).collect()
    }

    fn is_at(&self, given: &Given, case: &Case) -> bool {
        Spread::none(&Claim::Numbers(Self::numbers(case))).holds(given, self.asked)
    }

    fn member(&self, value: &solution_set::Tuple) -> Result<Member<'a>, String> {
        let given = Given::of(&value.entries);
        let wanted = self.solved.at.first().map(|case| Self::numbers(case).len());
        match wanted.filter(|wanted| *wanted != value.entries.len()) {
            Some(_) if self.solved.has_point && value.entries.len() < 3 => {
                return Err(
                    "that may be a parameter: put it back into the line, and give the point".into(),
                );
            }
            Some(_) if self.solved.unknowns.len() > 1 => {
                return Err(format!("give a value for each of {}", listed(&self.solved.unknowns)));
            }
            Some(_) => return Err(format!("{} is one number", self.solved.unknowns[0])),
            None => {}
        }
        let coarse = Given {
            variants: given.coarse_variants.clone(),
            ..Given::exactly(given.claim.clone())
        };
        let find = |given: &Given| self.solved.at.iter().find(|case| self.is_at(given, case));
        // A whole number is meant as it stands.
        let is_decimal = value.entries.iter().any(|entry| entry.text().contains('.'));
        let (sure, near) = (find(&given), find(&coarse).filter(|_| is_decimal));
        Ok(Member {
            text: value.text.clone(),
            case: sure.or(near),
            is_coarse: sure.is_none() && near.is_some(),
            given,
        })
    }

    fn named(&self, case: &Case) -> String {
        self.solved.equalities(case, |own| own.briefly_stated())
    }

    /// The special values that were left out.
    fn missing(&self, members: &[Member], noun: &str) -> Option<String> {
        let is_given = |case: &&Case| {
            members.iter().any(|member| member.case.is_some_and(|own| std::ptr::eq(own, *case)))
        };
        let missing: Vec<_> = self.solved.at.iter().filter(|case| !is_given(case)).collect();
        let is_opposite = |case: &&Case| {
            let opposite = Claim::Numbers(Self::numbers(case)).map(|number| -number);
            members.iter().any(|member| {
                member.case.is_some() && Spread::none(&opposite).holds(&member.given, self.asked)
            })
        };
        let why = match self.solved.at.len() {
            _ if missing.iter().any(is_opposite) => {
                " A square root, or an absolute value, has two signs."
            }
            2 if self.solved.extent == Extent::Only && missing.len() == 1 && members.len() == 1 => {
                " A quadratic, or an equation with an absolute value, can have two."
            }
            _ => "",
        };
        let count = if missing.len() == 1 {
            format!("A {noun} is")
        } else {
            format!("{} {noun}s are", missing.len())
        };
        let names: Vec<_> = missing.iter().map(|case| self.named(case)).collect();
        let names = if self.is_hidden { String::new() } else { format!(": {}", names.join("; ")) };
        (!missing.is_empty()).then(|| format!("{count} missing{names}.{why}"))
    }

    fn false_root(&self, member: &Member) -> String {
        let text = &member.text;
        match self
            .solved
            .dropped
            .iter()
            .find(|case| self.is_at(&member.given, case))
            .map(|case| &case.nature)
        {
            Some(nature) if nature.word == "nothing" => {
                format!("{text} solves the equation, but there the figure has {}.", nature.phrase)
            }
            Some(_) if self.solved.extent == Extent::Only => {
                format!(
                    "{text} solves the equation and not the condition. Squaring brings in such roots, so try each one in the figure."
                )
            }
            _ if self.solved.extent == Extent::Only => format!("{text} is no solution."),
            _ => format!("Nothing changes at {text}."),
        }
    }

    fn of_statement(&self, set: &SolutionSet, members: &[Member]) -> Vec<String> {
        let is_list = set.pieces.iter().all(|(piece, _)| matches!(piece, Piece::At(_)));
        let shape = match (self.solved.extent, is_list && !set.is_inverted) {
            (Extent::Only, false) => {
                Some("It does not hold on any whole stretch. List single values, as in 1, 2.")
            }
            (Extent::AllBut | Extent::Stretches, true) => {
                Some("It holds on a whole stretch, and not only at single values.")
            }
            _ => None,
        };
        if let Some(shape) = shape {
            return vec![shape.into()];
        }
        let noun = if self.solved.extent == Extent::Only { "solution" } else { "special value" };
        let false_roots = members
            .iter()
            .filter(|member| member.case.is_none())
            .map(|member| self.false_root(member));
        let faults: Vec<_> = false_roots.chain(self.missing(members, noun)).collect();
        if !faults.is_empty() || self.solved.extent == Extent::Only {
            return faults;
        }
        let says = |place: usize| self.piece_at(set, members, place).is_some() != set.is_inverted;
        let wrong =
            self.natures().enumerate().find(|(place, nature)| says(*place) != nature.holds());
        let fault = |(place, nature): (usize, &Nature)| {
            match (self.is_hidden, place % 2) {
            (true, 0) => "The special values are right, and a stretch between them is not. Try one value from each.".into(),
            (true, _) => "The stretches are right. Look again at whether each end belongs to them.".into(),
            _ => format!("It {} for {}.", if nature.holds() { "holds" } else { "does not hold" }, self.place(place)),
        }
        };
        wrong.map(fault).into_iter().collect()
    }

    fn of_cases(&self, set: &SolutionSet, members: &[Member]) -> Vec<String> {
        let false_roots = members
            .iter()
            .filter(|member| member.case.is_none())
            .map(|member| self.false_root(member));
        let faults: Vec<_> = false_roots.chain(self.missing(members, "special value")).collect();
        if !faults.is_empty() || set.pieces.iter().all(|(_, answer)| answer.is_none()) {
            return faults;
        }
        let fault = |(place, nature): (usize, &Nature)| match self.piece_at(set, members, place) {
            Some((_, Some(answer)))
                if names(answer, nature) || counts_solutions(answer, nature) =>
            {
                None
            }
            Some((_, Some(answer))) if self.is_hidden => {
                Some(format!("For {} it is not `{answer}`.", self.place(place)))
            }
            Some((_, Some(_))) => {
                Some(format!("For {} it is: {}.", self.place(place), nature.phrase))
            }
            // Where all the stretches are alike, the special values are the whole question.
            None if place.is_multiple_of(2) && self.solved.stretches().len() == 1 => None,
            _ => Some(format!("Say what happens for {}.", self.place(place))),
        };
        self.natures().enumerate().filter_map(fault).take(2).collect()
    }

    /// A stretch, a special value, a stretch and so on, from the left.
    fn natures(&self) -> impl Iterator<Item = &'a Nature> {
        let solved = self.solved;
        (0..2 * solved.at.len() + 1).map(move |place| {
            if place % 2 == 0 { &solved.between[place / 2] } else { &solved.at[place / 2].nature }
        })
    }

    fn place(&self, place: usize) -> String {
        if place.is_multiple_of(2) {
            self.solved.open_stretch(place / 2)
        } else {
            self.named(&self.solved.at[place / 2])
        }
    }

    /// The piece of the answer that covers one of those places. Every member is a special value by now.
    fn piece_at<'b>(
        &self,
        set: &'b SolutionSet,
        members: &[Member],
        place: usize,
    ) -> Option<&'b (Piece, Option<String>)> {
        let of = |value: &solution_set::Tuple| {
            let case = members.iter().find(|member| member.text == value.text)?.case?;
            self.solved.at.iter().position(|own| std::ptr::eq(own, case)).map(|own| 2 * own + 1)
        };
        let covers = |(piece, _): &&(Piece, _)| match piece {
            Piece::At(value) => of(value) == Some(place),
            Piece::Between([from, to]) => {
                from.as_ref().is_none_or(|(value, is_in)| {
                    of(value).is_some_and(|end| end < place || *is_in && end == place)
                }) && to.as_ref().is_none_or(|(value, is_in)| {
                    of(value).is_some_and(|end| end > place || *is_in && end == place)
                })
            }
            Piece::Otherwise => false,
        };
        set.pieces
            .iter()
            .find(covers)
            .or_else(|| set.pieces.iter().find(|(piece, _)| matches!(piece, Piece::Otherwise)))
    }
}

/// Whether some words say rightly how many points three planes share, as one says it of equations.
fn counts_solutions(answer: &str, nature: &Nature) -> bool {
    let says = |words: &[&str]| words.iter().any(|word| answer.to_lowercase().contains(word));
    match nature.word {
        "prism" | "parallel" | "two_parallel" | "two_same_parallel" => {
            says(&["no solution", "none", "inconsistent", "no common"])
        }
        "sheaf" | "same" | "two_same_crossed" => says(&["infinite"]),
        _ => false,
    }
}

/// Whether some words name a case, as the JSON does, as the lab says it, or as a book would.
fn names(answer: &str, nature: &Nature) -> bool {
    const SYNONYMS: [(&str, &str); 10] = [
        ("point", "one point|unique|unique solution|one solution|meet in point"),
        ("prism", "triangular prism"),
        ("sheaf", "line|one line|common line|meet in line"),
        ("crossing", "cross|meet|intersect|intersecting"),
        ("same", "identical|coincident|all same|plane|one plane|same plane"),
        ("on", "in|in plane|contained"),
        ("two_same_crossed", "two same"),
        ("nothing", "none|no solution"),
        ("true", "yes"),
        ("false", "no"),
    ];
    let plain = |text: &str| {
        let text = text.to_lowercase().replace(['_', ',', '.'], " ");
        let words = text
            .split_whitespace()
            .filter(|word| !["a", "the", "they", "are", "is", "it", "form"].contains(word));
        words.collect::<Vec<_>>().join(" ")
    };
    let synonyms = SYNONYMS
        .iter()
        .filter(|(word, _)| *word == nature.word)
        .flat_map(|(_, others)| others.split('|'));
    synonyms.chain([nature.word, &nature.phrase]).any(|known| plain(known) == plain(answer))
}
