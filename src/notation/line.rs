//! A line's equation: in vector, parametric or symmetric form, or as two planes.

use std::sync::Arc;

use super::{
    Entry, Fault, Measured, Name, NotationError, Reading, VectorEntry, ambiguity, binding,
    brackets,
    clean::clean,
    label,
    parametric::{self, Family, Token},
    system::System,
};
use crate::math::{Flat, Plane, Real, Vector, lowest_terms_factor};

/// P + t·d, together with the text it was typed as.
#[derive(Clone, Debug, PartialEq)]
pub struct LineEquation {
    pub point: VectorEntry,
    pub direction: VectorEntry,
    /// The user's own letter for t, if the text has one.
    pub parameter: Option<Arc<str>>,
    /// The normals and the constants of two planes, if it is given as their meeting.
    planes: Option<Arc<[(VectorEntry, Entry); 2]>>,
    text: Arc<str>,
}

/// a·X + b·t + c, which is one side of an equation.
#[derive(Clone, Default)]
struct Side {
    axes: Vector<Measured>,
    parameter: Measured,
    constant: Measured,
}

impl Side {
    fn less(&self, other: &Self, times: &Measured) -> Self {
        Self {
            axes: &self.axes - other.axes.scaled(times),
            parameter: self.parameter.clone() - other.parameter.clone() * times.clone(),
            constant: self.constant.clone() - other.constant.clone() * times.clone(),
        }
    }

    /// Its axis, if it has just one.
    fn axis(&self) -> Option<usize> {
        let mut axes = (0..3).filter(|axis| !self.axes[*axis].is_exact_zero());
        axes.next().filter(|_| axes.next().is_none() && self.parameter.is_exact_zero())
    }
}

const WANTED: Fault =
    Fault::Expected("a line, such as r = (1, 0, 2) + t(1, 1, 0) or (x - 1)/2 = y = z/3");

const NO_LINE: Fault =
    Fault::Undefined("these two planes are parallel or the same, so they give no line");

impl LineEquation {
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The two planes, if it is given as their meeting.
    pub fn planes(&self) -> Option<[Plane<Real>; 2]> {
        let [first, second] = self.planes.as_deref()?.each_ref().map(|(normal, constant)| {
            Plane::from_coefficients(normal.value(), constant.value().clone()).ok()
        });
        Some([first?, second?])
    }

    pub fn is_of_planes(&self) -> bool {
        self.planes.is_some()
    }

    /// Every number in it. Its text does not follow them.
    pub fn all_entries_mut(&mut self) -> Vec<&mut Entry> {
        let planes = self.planes.iter_mut().flat_map(|planes| Arc::make_mut(planes).iter_mut());
        let of_planes = planes.flat_map(|(normal, constant)| normal.0.iter_mut().chain([constant]));
        self.point.0.iter_mut().chain(&mut self.direction.0).chain(of_planes).collect()
    }

    /// Writes its text afresh from its numbers. Two planes are solved first, since which point of
    /// their line can be given hangs on those numbers.
    pub fn restate(&mut self) -> Result<(), Fault> {
        if let Some(planes) = &self.planes {
            let meet = self
                .planes()
                .and_then(|[first, second]| Flat::Plane(first).pair(&Flat::Plane(second)).meet);
            let Some(Flat::Line(line)) = meet else { return Err(NO_LINE) };
            let entries =
                || planes.iter().flat_map(|(normal, constant)| normal.0.iter().chain([constant]));
            let (is_rounded, has_decimals) = (
                entries().any(|own| own.measured().is_rounded()),
                entries().any(Entry::has_decimals),
            );
            [self.point, self.direction] = [line.point(), line.direction()]
                .map(|vector| vector.map(|part| Entry::computed(part, is_rounded, has_decimals)));
        }
        self.text = format!("r = {} + t{}", self.point.text(), self.direction.text()).into();
        Ok(())
    }

    /// Changes a name in its text alone.
    pub fn rename(&mut self, names: [&Name; 2]) {
        self.text = binding::renamed(&self.text, names).into();
    }

    pub fn read(text: &str) -> Result<Reading<Self>, NotationError> {
        let reading = Self::read_once(text).map_err(|error| error.for_typed(text))?;
        // A file keeps the tidied text, which must open again.
        if reading.value.text() != text {
            Self::read_once(reading.value.text()).map_err(|error| error.for_typed(text))?;
        }
        Ok(reading)
    }

    fn read_once(text: &str) -> Result<Reading<Self>, NotationError> {
        let system = System::of(&clean(text)?);
        let whole = |fault| NotationError::within(fault, &system.text);
        let axis = super::equation::coordinate_axes(&system.text, "axis achse axe eje")
            .filter(|axes| axes.len() == 1);
        let mut planes = None;
        let (point, direction, parameter) = match (axis, system.family().transpose()?) {
            (Some(axes), _) => (
                VectorEntry::whole([0; 3]),
                VectorEntry::whole([0, 1, 2].map(|axis| (axis == axes[0]).into())),
                None,
            ),
            (_, Some(Family { point, mut vectors })) => match (vectors.pop(), vectors.is_empty()) {
                (Some((name, direction)), true) => (point, direction, Some(name.into())),
                (Some(_), false) => {
                    return Err(whole(Fault::Expected("one parameter: with two, this is a plane")));
                }
                (None, _) => {
                    return Err(whole(Fault::Expected(
                        "a parameter such as t: with none, this is a point",
                    )));
                }
            },
            (_, None) => {
                let (point, direction, parameter);
                ([point, direction], parameter, planes) =
                    solved(&system.equations()).map_err(whole)?;
                (
                    VectorEntry::spell(&point)?,
                    VectorEntry::spell(&direction)?,
                    parameter.map(Into::into),
                )
            }
        };
        let (name, mut remarks) = (label::name(&system.label), ambiguity::remarks(&system.text));
        remarks.extend(unbracketed_ratio(&system.text));
        remarks.extend(repeated_axis(&system.equations()));
        Ok(Reading {
            value: Self { point, direction, parameter, planes, text: system.text.into() },
            name,
            remarks,
        })
    }
}

/// Copied from a page, a symmetric form loses its fraction bars.
fn unbracketed_ratio(text: &str) -> Option<String> {
    let is_bare = |side: &str| {
        let sum = side
            .strip_prefix(['x', 'y', 'z'])
            .and_then(|rest| rest.trim_start().strip_prefix(['-', '−', '+']));
        sum.is_some_and(|rest| rest.contains('/') && !rest.contains('('))
    };
    let side = text.split(['=', ',', ';']).map(str::trim).find(|side| is_bare(side))?;
    let (above, below) = side.split_once('/')?;
    Some(format!(
        "In {side}, only the last number is divided. If all of it is meant, type ({above})/{below}."
    ))
}

/// A symmetric form with x twice and no z is a line, and more likely a slip.
fn repeated_axis(equations: &[String]) -> Option<String> {
    let letters: Vec<_> =
        equations.concat().to_lowercase().matches(['x', 'y', 'z']).map(String::from).collect();
    let count = |axis: &&str| letters.iter().filter(|letter| letter == axis).count();
    let is_chain = equations.iter().any(|equation| equation.matches('=').count() == 2);
    let twice =
        super::AXES.into_iter().find(|axis| is_chain && letters.len() == 3 && count(axis) == 2)?;
    let never = super::AXES.into_iter().find(|axis| count(axis) == 0)?;
    Some(format!(
        "It has {twice} twice and no {never}, so the line runs along the {never}-axis. Should one {twice} be {never}?"
    ))
}

fn side(text: &str, names: &mut Vec<String>) -> Result<Side, Fault> {
    ambiguity::check_equation(text).map_err(|error| error.fault)?;
    let tokens = parametric::tokens(text, false)?;
    let mut own = Vec::new();
    parametric::parameters(&tokens, &mut own);
    parametric::parameters(&tokens, names);
    let has_vector = tokens.iter().any(|token| matches!(token, Token::Vector(_)));
    if has_vector || names.len() > 1 || !own.is_empty() && parametric::has_axes(&tokens) {
        return Err(WANTED);
    }
    let (coefficients, constant) =
        parametric::linear(&parametric::projected(&tokens, 0, names))?.parts();
    Ok(match own.is_empty() {
        true => Side { axes: coefficients, constant, ..Side::default() },
        false => Side { parameter: coefficients[0].clone(), constant, ..Side::default() },
    })
}

type Solved = ([Vector<Measured>; 2], Option<String>, Option<Arc<[(VectorEntry, Entry); 2]>>);

/// A point and a direction for chains of equal sides.
fn solved(equations: &[String]) -> Result<Solved, Fault> {
    let (one, mut names, mut chains) = (Measured::from(Real::from(1)), Vec::new(), Vec::new());
    for equation in equations {
        let mut chain = Vec::new();
        for text in brackets::split(equation, |_, c| c == '=') {
            // Books write (y − 2)/0 for a line that keeps y at 2.
            let over_zero = text
                .rsplit_once('/')
                .filter(|(_, below)| below.trim() == "0")
                .map(|(above, _)| above);
            let over_zero = over_zero.or(brackets::last_group(text)
                .filter(|(before, _)| before.is_empty())
                .and_then(|(_, inside)| inside.strip_suffix("/0")));
            match over_zero.filter(|above| {
                brackets::split(above.trim(), |at, c| at > 0 && super::literal::is_sign(c)).len()
                    == 1
            }) {
                Some(above) => chains.push(vec![side(above, &mut names)?, Side::default()]),
                None => chain.push(side(text, &mut names)?),
            }
        }
        chains.push(chain);
    }
    let mut rows: Vec<_> = chains
        .iter()
        .flat_map(|chain| chain.windows(2))
        .map(|pair| pair[0].less(&pair[1], &one))
        .collect();
    if let Some(index) = rows.iter().position(|row| !row.parameter.is_exact_zero()) {
        let pivot = rows.remove(index);
        let without =
            |row: &Side| Ok(row.less(&pivot, &row.parameter.clone().divided_by(&pivot.parameter)?));
        rows = rows.iter().map(without).collect::<Result<_, Fault>>()?;
    }
    match &rows[..] {
        [a, b] => match symmetric(&chains).filter(|vectors| !divides_by_a_name(vectors)) {
            Some(vectors) => Ok((vectors, names.pop(), None)),
            None => {
                let is_bound = equations.iter().any(|equation| binding::is_bound(equation));
                let entry = |number: &Measured| match is_bound {
                    true => Entry::spell(number.clone()).map_err(|error| error.fault),
                    false => Ok(Entry::computed(&number.value, number.is_rounded(), false)),
                };
                let plane = |side: &Side| {
                    let normal = VectorEntry::try_from_fn(|axis| entry(&side.axes[axis]))?;
                    Ok::<_, Fault>((normal, entry(&-side.constant.clone())?))
                };
                // With names in them, they are solved once those have values.
                let vectors = if is_bound { Default::default() } else { two_planes(a, b)? };
                Ok((vectors, names.pop(), Some([plane(a)?, plane(b)?].into())))
            }
        },
        [] => Err(WANTED),
        [_] => Err(Fault::Expected("two equations: one alone is a plane")),
        _ => Err(Fault::Expected("two equations: three in x, y and z give a point")),
    }
}

/// The book's own point and direction, for (x − a)/l = (y − b)/m with or without a fixed z.
fn symmetric(chains: &[Vec<Side>]) -> Option<[Vector<Measured>; 2]> {
    let (one, mut found) = (Measured::from(Real::from(1)), [None, None, None]);
    for chain in chains {
        let is_number =
            |side: &Side| side.axes.0.iter().chain([&side.parameter]).all(Measured::is_exact_zero);
        let fixed = chain.iter().find(|side| is_number(side));
        for side in chain.iter().filter(|side| side.axes.0.iter().any(|part| !part.is_exact_zero()))
        {
            let axis = side.axis()?;
            let level = fixed.map_or(Measured::default(), |fixed| fixed.constant.clone());
            let at = (level - side.constant.clone()).divided_by(&side.axes[axis]).ok()?;
            let along = if fixed.is_some() {
                Measured::default()
            } else {
                one.clone().divided_by(&side.axes[axis]).ok()?
            };
            found[axis].replace([at, along]).is_none().then_some(())?;
        }
    }
    let running = chains.iter().filter(|chain| {
        !chain
            .iter()
            .any(|side| side.axes.0.iter().chain([&side.parameter]).all(Measured::is_exact_zero))
    });
    let is_plain_parameter = |side: &Side| {
        side.parameter.is_exact_zero() || side.parameter == one && side.constant.is_exact_zero()
    };
    let [x, y, z] = found;
    let found = Vector([x?, y?, z?]);
    (running.count() == 1 && chains.iter().flatten().all(is_plain_parameter))
        .then(|| [0, 1].map(|part| found.map(|both| both[part].clone())))
}

/// d = n₁ × n₂, and the simplest point that has a zero coordinate.
fn two_planes(a: &Side, b: &Side) -> Result<[Vector<Measured>; 2], Fault> {
    let along = a.axes.cross(&b.axes);
    let point_at = |axis: usize| {
        let unit =
            Vector([0, 1, 2].map(|index| Measured::from(Real::from(i64::from(index == axis)))));
        let sum = unit.cross(&b.axes).scaled(&a.constant) + a.axes.cross(&unit).scaled(&b.constant);
        let [x, y, z] = sum.0.map(|part| part.divided_by(&along[axis]).ok());
        Some(Vector([x?, y?, z?]))
    };
    let length = |point: &Vector<Measured>| {
        point
            .0
            .iter()
            .map(|part| {
                Entry::spell(part.clone()).map_or(999, |entry| entry.value().to_string().len())
            })
            .sum::<usize>()
    };
    let point = (0..3).rev().filter_map(point_at).min_by_key(length);
    let point = point.ok_or(NO_LINE)?;
    let is_exact = !along.0.iter().any(Measured::is_rounded);
    let factor = if is_exact {
        lowest_terms_factor(along.0.iter().map(|part| &part.value))
    } else {
        1.into()
    };
    Ok([point, along.scaled(&factor.into())])
}

/// In kx = y = z, the direction 1/k would have no value where the line still exists.
fn divides_by_a_name(vectors: &[Vector<Measured>; 2]) -> bool {
    vectors.iter().flat_map(|vector| &vector.0).any(|part| part.value.divisor().is_some())
}
