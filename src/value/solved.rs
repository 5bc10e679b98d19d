//! What `solve` and `cases` come to: the special values of an unknown, and the answer at and between them.

use super::{Notation, Value};
use crate::{
    math::{Real, Vector, unknown::Polynomial},
    notation::Name,
};

/// The sort of an answer, which stays the same along a stretch while its numbers change.
#[derive(Clone, Debug, PartialEq)]
pub struct Nature {
    /// As the JSON names it.
    pub word: &'static str,
    /// As a reader would say it, or why there is no answer.
    pub phrase: String,
}

impl Nature {
    pub fn holds(&self) -> bool {
        self.word == "true"
    }
}

/// One unknown at one special value.
#[derive(Clone, Debug)]
pub struct Setting {
    /// The slider's value, or the sliding point's place.
    pub number: Real,
    /// That number, or the point there.
    pub value: Value,
    pub is_exact: bool,
    /// What it is a root of.
    pub equation: Polynomial,
}

#[derive(Clone, Debug)]
pub struct Case {
    /// One for each unknown.
    pub settings: Vec<Setting>,
    pub nature: Nature,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extent {
    /// The statement holds at the special values alone.
    Only,
    AllBut,
    /// It holds on some stretches.
    Stretches,
    /// Each case has an answer of its own.
    Cases,
}

#[derive(Clone, Debug)]
pub struct Solved {
    pub unknowns: Vec<Name>,
    pub extent: Extent,
    /// The places of the unknowns, in the order in which their values are found.
    pub order: Vec<usize>,
    /// Rising.
    pub at: Vec<Case>,
    /// From −∞ to +∞, with one more than `at`. Several unknowns have none.
    pub between: Vec<Nature>,
    /// The other roots of the same equations, which were tried and changed nothing.
    pub dropped: Vec<Case>,
    /// Where there is no special value: the last equation that was tried.
    pub last_equation: Option<Polynomial>,
    /// Whether some unknown is a point.
    pub has_point: bool,
}

fn briefly_stated(value: &Value, notation: Notation) -> String {
    let printed = value.printed(notation);
    printed.exact.as_ref().map_or_else(|| printed.text(), |exact| format!("= {exact}"))
}

impl Setting {
    fn notation(&self) -> Notation {
        Notation { is_rounded: !self.is_exact, has_decimals: false }
    }

    /// Exact if it is so and is short, and otherwise a decimal with its sign.
    pub fn short(&self) -> String {
        self.value.printed(self.notation()).short()
    }

    /// The same after a name: `= 1/3`, or `≈ 1.3247`.
    pub fn briefly_stated(&self) -> String {
        briefly_stated(&self.value, self.notation())
    }

    /// Its number alone, after a letter: `= 1/3`, or `≈ 1.3247`.
    pub fn number_stated(&self) -> String {
        briefly_stated(&self.number.clone().into(), self.notation())
    }

    pub fn is_root_of(&self, equation: &Polynomial) -> bool {
        self.equation.tidied().has_form_of(equation)
            || self.is_exact && equation.at(&self.number).is_zero()
    }

    /// `= 1/3 ≈ 0.33333`, or `≈ 1.3247`.
    pub fn stated(&self) -> String {
        self.value.printed(self.notation()).stated()
    }
}

impl Solved {
    pub fn is_exact(&self) -> bool {
        self.at.iter().flat_map(|case| &case.settings).all(|setting| setting.is_exact)
    }

    /// `k = -13, l = 5`, with each value stated so.
    pub fn equalities(&self, case: &Case, stated: impl Fn(&Setting) -> String) -> String {
        let each = self.unknowns.iter().zip(&case.settings);
        each.map(|(name, setting)| format!("{name} {}", stated(setting)))
            .collect::<Vec<_>>()
            .join(", ")
    }

    /// `k < 1`, or `1 < k ≤ 2`. Each end says whether it is included.
    fn stretch(&self, [from, to]: [Option<(&Case, bool)>; 2]) -> String {
        let name = &self.unknowns[0];
        let end = |(case, is_in): (&Case, bool)| (case.settings[0].short().replace('≈', ""), is_in);
        let is_rounded =
            [from, to].iter().flatten().any(|(case, _)| case.settings[0].short().contains('≈'));
        let with = |is_in: bool| if is_in { " (included)" } else { "" };
        let sign = |is_in: bool| if is_in { '≤' } else { '<' };
        let text = match (from.map(end), to.map(end), self.has_point) {
            (None, None, _) => format!("every {name}"),
            (Some((from, a)), Some((to, b)), true) => {
                format!("{name} between {from}{} and {to}{}", with(a), with(b))
            }
            (Some((from, is_in)), None, true) => format!("{name} beyond {from}{}", with(is_in)),
            (None, Some((to, is_in)), true) => format!("{name} before {to}{}", with(is_in)),
            (Some((from, a)), Some((to, b)), _) => {
                format!("{from} {} {name} {} {to}", sign(a), sign(b))
            }
            (Some((from, is_in)), None, _) => {
                format!("{name} {} {from}", if is_in { '≥' } else { '>' })
            }
            (None, Some((to, is_in)), _) => format!("{name} {} {to}", sign(is_in)),
        };
        if is_rounded { text + " (rounded)" } else { text }
    }

    fn ends(&self, stretch: usize) -> [Option<&Case>; 2] {
        [stretch.checked_sub(1).map(|place| &self.at[place]), self.at.get(stretch)]
    }

    /// The stretches with their answers, or `every other k` if those are all one.
    pub fn stretches(&self) -> Vec<(String, &Nature)> {
        match &self.between[..] {
            [first, rest @ ..]
                if !rest.is_empty() && rest.iter().all(|own| own.word == first.word) =>
            {
                vec![(format!("every other {}", self.unknowns[0]), first)]
            }
            all => all
                .iter()
                .enumerate()
                .map(|(place, nature)| (self.open_stretch(place), nature))
                .collect(),
        }
    }

    /// The stretch before the special value at this place, without its ends.
    pub fn open_stretch(&self, place: usize) -> String {
        self.stretch(self.ends(place).map(|end| Some((end?, false))))
    }

    /// The whole answer on one line, with each value stated so.
    pub fn text(&self, stated: impl Fn(&Setting) -> String + Copy) -> String {
        let equalities = |case: &Case| self.equalities(case, stated);
        match self.extent {
            Extent::Only if self.at.is_empty() => "no solution".into(),
            Extent::Only => self.at.iter().map(equalities).collect::<Vec<_>>().join(" or "),
            Extent::AllBut if self.at.is_empty() => self.stretch([None; 2]),
            Extent::AllBut => {
                let left_out: Vec<_> =
                    self.at.iter().map(|case| case.settings[0].short()).collect();
                format!("{} but {}", self.stretch([None; 2]), left_out.join(" and "))
            }
            Extent::Stretches => {
                let mut parts = Vec::new();
                for (place, nature) in self.between.iter().enumerate() {
                    let ends = self.ends(place);
                    parts.extend(nature.holds().then(|| {
                        self.stretch(ends.map(|end| end.map(|case| (case, case.nature.holds()))))
                    }));
                    let is_alone = |case: &&Case| {
                        case.nature.holds() && !nature.holds() && !self.between[place + 1].holds()
                    };
                    parts.extend(ends[1].filter(is_alone).map(equalities));
                }
                parts.join(" or ")
            }
            Extent::Cases => {
                let at = self.at.iter().map(|case| (equalities(case), &case.nature));
                let rows = at
                    .chain(self.stretches())
                    .map(|(values, nature)| format!("{values}: {}", nature.phrase));
                rows.collect::<Vec<_>>().join("; ")
            }
        }
    }

    /// The same with every value exact, however long. `None` if one is not.
    pub fn exact_text(&self) -> Option<String> {
        let exact = |own: &Setting| {
            format!("= {}", own.value.exact_text(own.notation()).unwrap_or_default())
        };
        self.is_exact().then(|| self.text(exact))
    }
}

impl Value {
    /// Each point that a search has found, with the name of its unknown.
    pub fn places(&self) -> impl Iterator<Item = (&Name, &Vector<Real>)> {
        let solved = if let Self::Solved(solved) = self { Some(solved) } else { None };
        let named = solved.into_iter().flat_map(|solved| {
            solved.at.iter().flat_map(|case| solved.unknowns.iter().zip(&case.settings))
        });
        named.filter_map(|(name, setting)| Some((name, setting.value.point()?)))
    }

    /// Of a measure it is the sign, of a polygon its name, and of another object its kind.
    pub fn nature(&self) -> &'static str {
        match self {
            Self::Word(word) => word,
            Self::Truth(true) => "true",
            Self::Truth(false) => "false",
            Self::Number(number) => {
                ["negative", "zero", "positive"][(number.value().sign() as i8 + 1) as usize]
            }
            Self::Angle(angle) => match &angle.cosine {
                Some(cosine) if cosine.is_zero() => "right",
                Some(cosine) if cosine.squared() == 1.into() => {
                    if cosine.is_negative() {
                        "straight"
                    } else {
                        "zero"
                    }
                }
                Some(cosine) if cosine.is_negative() => "obtuse",
                Some(_) => "acute",
                None => Self::Number(angle.degrees()).nature(),
            },
            Self::Vector(vector) if vector.is_zero() => "zero",
            Self::Polygon(_) => self.shape_name(),
            other => other.kind(),
        }
    }
}
