//! A plane's linear equation.

use std::{ops::Range, str::FromStr, sync::Arc};

use super::{
    Entry, Fault, Name, NotationError, Reading, VectorEntry, ambiguity, binding, brackets,
    clean::{clean, with_axis_letters},
    engine_plane,
    expression::Reader,
    label,
    linear::Linear,
    print,
    system::{self, System},
    vector_plane,
};
use crate::math::Vector;

/// n·X = d, together with the text it was typed as.
#[derive(Clone, Debug, PartialEq)]
pub struct Equation {
    normal: VectorEntry,
    constant: Entry,
    text: Arc<str>,
    form: Form,
}

#[derive(Clone, Debug, PartialEq)]
enum Form {
    /// In x, y and z, which every release can read.
    Cartesian,
    /// A scalar product, or a coordinate plane by its name.
    Other,
    /// A point, and the two vectors that the parameters multiply.
    Parametric(Arc<[VectorEntry; 3]>),
}

impl Equation {
    /// Spells `normal·X = constant`.
    pub fn spell(normal: &VectorEntry, constant: &Entry) -> Result<Self, NotationError> {
        let coefficient = |entry: &Entry| {
            if entry.measured().is_rounded() {
                format!("({entry})")
            } else {
                print::plain(entry.value())
            }
        };
        let sum = print::linear_sum(&normal.map(coefficient));
        // Some texts that are clear alone, such as 2f, are not in an equation.
        let respelled = |_| format!("{sum} = {}", coefficient(constant)).parse();
        format!("{sum} = {constant}").parse().or_else(respelled)
    }

    pub fn normal(&self) -> &VectorEntry {
        &self.normal
    }

    pub fn constant(&self) -> &Entry {
        &self.constant
    }

    /// For [`Entry::nudge`].
    pub fn entries_mut(&mut self) -> impl Iterator<Item = &mut Entry> {
        self.normal.0.iter_mut().chain([&mut self.constant])
    }

    /// Every number in it. Its text does not follow them.
    pub fn all_entries_mut(&mut self) -> Vec<&mut Entry> {
        let spanning = match &mut self.form {
            Form::Parametric(vectors) => &mut Arc::make_mut(vectors)[..],
            _ => &mut [],
        };
        let vectors = [&mut self.normal].into_iter().chain(spanning);
        vectors.flat_map(|vector| &mut vector.0).chain([&mut self.constant]).collect()
    }

    /// Writes its text afresh from its numbers.
    pub fn restate(&mut self) {
        let sum = print::linear_sum(&self.normal.map(Entry::to_string));
        self.text = format!("{sum} = {}", self.constant).into();
    }

    /// Changes a name in its text alone.
    pub fn rename(&mut self, names: [&Name; 2]) {
        self.text = binding::renamed(&self.text, names).into();
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn is_cartesian(&self) -> bool {
        self.form == Form::Cartesian
    }

    /// In parametric form, its point and its two vectors, whose cross product is the normal.
    pub fn spanning(&self) -> Option<&[VectorEntry; 3]> {
        if let Form::Parametric(vectors) = &self.form { Some(vectors) } else { None }
    }

    /// False for `2 = 2`, which is an equation and speaks of no plane.
    pub(super) fn has_variables(&self) -> bool {
        self.text.contains(['x', 'y', 'z', 'X', 'Y', 'Z']) || !self.is_cartesian()
    }

    /// An equation with its name and its number, or a plane as an engine prints it.
    pub fn read(text: &str) -> Result<Reading<Self>, NotationError> {
        let reading = Self::read_once(text).map_err(|error| error.for_typed(text))?;
        // A file keeps the tidied text, which must open again.
        if reading.value.text() != text {
            Self::read_once(reading.value.text()).map_err(|error| error.for_typed(text))?;
        }
        Ok(reading)
    }

    fn read_once(text: &str) -> Result<Reading<Self>, NotationError> {
        let text = clean(text)?;
        let as_printed = Self::read_cartesian(&text);
        let system = System::of(&text);
        match as_printed.is_err().then(|| Self::read_otherwise(&system)).flatten() {
            Some(value) => Ok(Reading {
                value: value?,
                name: label::name(&system.label),
                remarks: ambiguity::remarks(&system.text),
            }),
            None => as_printed,
        }
    }

    /// `None` if it is in none of the other forms.
    fn read_otherwise(system: &System) -> Option<Result<Self, NotationError>> {
        let text = &system.text;
        let keep = |plain: Result<Self, _>, form| {
            Some(plain.map(|plain| Self { text: text.as_str().into(), form, ..plain }))
        };
        if let Some(axes) = coordinate_axes(text, "plane ebene plan plano")
            .filter(|axes| axes.len() == 2 && axes[0] != axes[1])
        {
            return keep(
                Self::from_plain(&format!("{} = 0", super::AXES[3 - axes[0] - axes[1]]), true),
                Form::Other,
            );
        }
        // With a colon still in it, it is a record from a program.
        if let Some(vectors) = vector_plane::spanning(system).filter(|_| !text.contains(':')) {
            let [point, u, v] = match vectors {
                Ok(vectors) => vectors,
                Err(error) => return Some(Err(error)),
            };
            let normal = u.measured().cross(&v.measured());
            let plain = || {
                Self::spell(
                    &VectorEntry::spell(&normal)?,
                    &Entry::spell(normal.dot(&point.measured()))?,
                )
            };
            return keep(plain(), Form::Parametric([point, u, v].into()));
        }
        let lettered = with_axis_letters(text).unwrap_or(text.clone());
        let plain = (text.contains('=')
            && system::has_vector(text)
            && engine_plane::equation(text).is_none())
        .then(|| vector_plane::written_out(&lettered))?;
        let plain = plain.and_then(|plain| {
            let pointed =
                ambiguity::decimal_points(&plain, ambiguity::has_sure_decimal_comma(text))?;
            Self::from_plain(&pointed, true)
                .map_err(|error| NotationError::within(error.fault, text))
        });
        keep(plain, Form::Other)
    }

    fn read_cartesian(text: &str) -> Result<Reading<Self>, NotationError> {
        let unnumbered = label::without_numbering(text);
        let (label, body) = label::split_plane(unnumbered);
        let body = body.trim_end_matches(|c: char| c.is_whitespace() || ",;".contains(c));
        let mut remarks = Vec::new();
        let lettered = with_axis_letters(body);
        remarks.extend(lettered.as_ref().map(|_| "x₁, x₂ and x₃ are read as x, y and z.".into()));
        let body = lettered.as_deref().unwrap_or(body);
        if unnumbered != text {
            remarks.push("The equation's own number is left out.".into());
        }
        let plain = match engine_plane::equation(body).transpose()? {
            Some((equation, convention)) => {
                remarks.push(convention);
                equation
            }
            None if has_vectors(body) => {
                return Err(NotationError::within(
                    Fault::Expected("an equation in x, y and z"),
                    body,
                ));
            }
            None => ambiguity::decimal_points(body, ambiguity::has_sure_decimal_comma(body))?,
        };
        ambiguity::check_equation(&plain)?;
        remarks.extend(ambiguity::remarks(&plain));
        Ok(Reading { value: Self::from_plain(&plain, true)?, name: label::name(label), remarks })
    }

    /// Reads text that is clean already.
    pub(super) fn from_plain(text: &str, strict: bool) -> Result<Self, NotationError> {
        let whole = |fault| NotationError::within(fault, text);
        let text = text.trim();
        if text.contains(['<', '>', '≤', '≥', '≠']) {
            return Err(whole(Fault::Expected("an equation with `=`, not an inequality")));
        }
        let left_end =
            text.find('=').ok_or_else(|| whole(Fault::Expected("an equation with `=`")))?;
        let right_start = left_end + if text[left_end..].starts_with("==") { 2 } else { 1 };
        if let Some(extra) = text[right_start..].find('=') {
            return Err(NotationError::at(
                Fault::Expected("only one `=`"),
                text,
                right_start + extra,
            ));
        }

        let [mut left, mut right] = [0..left_end, right_start..text.len()]
            .map(|side| Reader::new(text, side, &['x', 'y', 'z']));
        (left.strict, right.strict) = (strict, strict);
        let (left_side, right_side) = (left.whole()?, right.whole()?);
        let difference =
            right_side.negated().and_then(|right| left_side.plus(&right)).map_err(whole)?;
        // In `… - 1.50 = 0` the constant keeps its digits, which say how precise it is.
        let last_term = left.mentions.last().map_or("", |(_, at)| text[at.end..left_end].trim());
        let written = match (text[right_start..].trim(), last_term.split_at_checked(1)) {
            ("0", Some(("-", size))) => size.trim().to_owned(),
            ("0", Some(("+", size))) => format!("-{}", size.trim()),
            (right, _) => right.to_owned(),
        };
        Ok(Self {
            normal: spell_coefficients(&difference, text, 0, &left.mentions)?,
            constant: Entry::spell_like(difference.constant.negated().measured, &written)?,
            text: text.into(),
            form: Form::Cartesian,
        })
    }
}

impl FromStr for Equation {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        Self::read(text).map(|reading| reading.value)
    }
}

/// The coefficients of a sum. Where the text before a variable spells its coefficient, as in
/// `cos(20°)i`, that spelling is kept.
pub(super) fn spell_coefficients(
    sum: &Linear,
    text: &str,
    start: usize,
    mentions: &[(usize, Range<usize>)],
) -> Result<VectorEntry, NotationError> {
    let coefficients = sum.coefficients.clone().unwrap_or_default();
    Vector::try_from_fn(|axis| {
        let hint = mentions.iter().position(|(found, _)| *found == axis).map_or("", |index| {
            let from = index.checked_sub(1).map_or(start, |previous| mentions[previous].1.end);
            text[from..mentions[index].1.start].trim_matches([' ', '+', '*'])
        });
        let hint = hint.strip_prefix('(').and_then(|inner| inner.strip_suffix(')')).unwrap_or(hint);
        Entry::spell_like(coefficients[axis].measured.clone(), &hint.replace("- ", "-"))
    })
}

/// Whether a bracket holds three components, or a sum of i, j and k.
fn has_vectors(text: &str) -> bool {
    brackets::groups(text).into_iter().map(|group| brackets::inside(&text[group])).any(|inside| {
        let has_variable = inside.contains(['x', 'y', 'z']);
        let is_list = brackets::split(inside, |_, c| c == ',').len() == 3
            && VectorEntry::parse(inside).is_ok();
        !has_variable && (is_list || inside.contains(['j', 'k', '|', ';'])) || has_vectors(inside)
    })
}

/// The axes in `xy-plane`, `the z axis`, `x₁x₃-Ebene` or `plan (xOy)`, given the words for its kind.
pub(super) fn coordinate_axes(text: &str, kinds: &str) -> Option<Vec<usize>> {
    let text = with_axis_letters(text).unwrap_or(text.into()).to_lowercase();
    let words = text
        .split(|c: char| c.is_whitespace() || "-−–‐()".contains(c))
        .filter(|word| !["", "the"].contains(word));
    let (named, letters): (Vec<_>, Vec<_>) =
        words.partition(|word| kinds.split(' ').any(|kind| kind == *word));
    let letters = letters.concat().replacen('o', "", 1);
    letters
        .chars()
        .map(|letter| "xyz".find(letter))
        .collect::<Option<_>>()
        .filter(|_| named.len() == 1)
}
