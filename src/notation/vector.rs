//! A typed or pasted vector.
//!
//! ```text
//! vector = list | [ callee ] "(" vector ")" | vector ".normalized()" | sum
//! sum    = an expression in i, j, k and bracketed vectors, such as 1/3(1, 2, 2)
//! ```

use super::{
    Entry, Fault, NotationError, Reading, VectorEntry, ambiguity, brackets,
    clean::clean,
    entry::{check_agreement, split_restatement},
    equation::spell_coefficients,
    excerpt,
    expression::{Reader, is_function},
    label, list,
    literal::literal,
};
use crate::math::Vector;

type Read = Result<VectorEntry, NotationError>;

const SPHERICAL: &str =
    "an angle belongs to spherical or polar coordinates, on which programs differ: give x, y and z";

impl VectorEntry {
    pub(crate) fn parse(text: &str) -> Read {
        Self::read(text).map(|reading| reading.value)
    }

    pub(crate) fn read(text: &str) -> Result<Reading<Self>, NotationError> {
        Self::read_labelled(text).map(|(_, reading)| reading)
    }

    /// Also gives the label, whole.
    pub(super) fn read_labelled(text: &str) -> Result<(String, Reading<Self>), NotationError> {
        let (label, reading) =
            Self::read_as_cartesian(text).map_err(|error| error.for_typed(text))?;
        match reading.value.has_angle() {
            true => Err(NotationError::within(Fault::Ambiguous(SPHERICAL), text)),
            false => Ok((label, reading)),
        }
    }

    /// For a file, which must open even if it has an angle for a component.
    pub(crate) fn read_stored(text: &str) -> Result<Reading<Self>, NotationError> {
        let (_, mut reading) =
            Self::read_as_cartesian(text).map_err(|error| error.for_typed(text))?;
        let remark = || format!("`{}` is read as x, y and z, but {SPHERICAL}.", excerpt(text));
        reading.remarks.extend(reading.value.has_angle().then(remark));
        Ok(reading)
    }

    fn has_angle(&self) -> bool {
        let is_angle = |entry: &Entry| {
            let text = entry.text().trim_end_matches(')').to_lowercase();
            ["°", "º", "deg", "degrees"].iter().any(|unit| text.ends_with(unit))
                && !["sin", "cos", "tan"].iter().any(|function| text.contains(function))
        };
        self.0.iter().any(is_angle)
    }

    fn read_as_cartesian(text: &str) -> Result<(String, Reading<Self>), NotationError> {
        let text = clean(text)?;
        let (label, body) = label::split(label::without_numbering(&text));
        let mut reader = VectorReader { label: label.into(), remarks: Vec::new() };
        let (body, restated) = split_restatement(body);
        let value = reader.labelled(body)?;
        if let Some(restated) = restated {
            check_agreement(&value.0, &VectorReader::default().vector(restated)?.0, &text)?;
        }
        let VectorReader { label, mut remarks } = reader;
        remarks.extend(ambiguity::remarks(body));
        if Self::may_be_one_number(body) {
            remarks.push(format!("{} is read as three numbers.", excerpt(body)));
        }
        Ok((label.clone(), Reading { value, name: label::name(&label), remarks }))
    }

    /// Whether a text could also be one number with thousands separators.
    pub(crate) fn may_be_one_number(text: &str) -> bool {
        ambiguity::may_be_one_number(text)
    }
}

#[derive(Default)]
struct VectorReader {
    label: String,
    remarks: Vec<String>,
}

/// Takes off a final semicolon, full stop or transpose sign.
fn trimmed(text: &str) -> &str {
    let text = text.trim_end_matches(|c: char| c.is_whitespace() || ";,".contains(c)).trim_start();
    let stems = [".", "ᵀ", "^T", "^{T}", "'"].iter().filter_map(|ending| text.strip_suffix(ending));
    let closed = stems.into_iter().find(|stem| stem.ends_with(brackets::is_closer));
    let in_units = || text.strip_suffix('.').filter(|stem| stem.ends_with(['i', 'j', 'k']));
    closed.or_else(in_units).map_or(text, trimmed)
}

fn is_normalising(word: &str) -> bool {
    let verb = word.rsplit(['.', ':']).next().unwrap_or_default().to_lowercase();
    ["normalize", "normalise", "normalized", "normalised", "unit", "getsafenormal"]
        .contains(&verb.as_str())
}

/// Splits off the identifier that ends a text, such as `glm::vec3` or `Vector3::<f32>::new`.
fn split_callee(text: &str) -> (&str, &str) {
    let stem = text.trim_end_matches(|c: char| c.is_alphanumeric() || "_:.<>!".contains(c));
    let callee = text[stem.len()..].trim_start_matches(|c: char| !c.is_alphabetic() && c != '_');
    let stem = &text[..text.len() - callee.len()];
    (stem.strip_suffix("new ").unwrap_or(stem), callee)
}

impl VectorReader {
    /// A vector that may have its name straight before its bracket, as in `A(1|2|3)`.
    fn labelled(&mut self, text: &str) -> Read {
        let text = trimmed(text);
        if let Some((before, inside)) =
            brackets::last_group(text).filter(|(before, _)| !before.is_empty())
        {
            let (stem, callee) = split_callee(before);
            let words = if label::constructor(callee).is_some() { stem.trim_end() } else { before };
            if before == "V" && (inside == "0" || list::axis_labels(inside) > 0) {
                return self.compact(inside);
            }
            if label::may_precede_bracket(words) {
                self.label = format!("{}: {words}", self.label);
                return self.vector(&text[words.len()..]);
            }
        }
        // An OBJ file or a C program prints `v 1.0 2.0 3.0`.
        let gaps = list::at_gaps(text);
        if let [words @ .., x, y, z] = &gaps[..]
            && label::may_precede_bracket(&words.join(" "))
            && [x, y, z].iter().all(|number| number.trim_end_matches(',').parse::<f64>().is_ok())
        {
            self.label = format!("{}: {}", self.label, words.join(" "));
            return self.vector(&[*x, *y, *z].join(" "));
        }
        self.vector(text)
    }

    fn vector(&mut self, text: &str) -> Read {
        let text = trimmed(text);
        let method = text.strip_suffix("()").unwrap_or(text).rsplit_once('.');
        if let Some((receiver, _)) =
            method.filter(|(receiver, verb)| is_normalising(verb) && is_one_call(receiver))
        {
            return normalised(&self.vector(receiver)?, text);
        }
        if let Some((before, inside)) = brackets::last_group(text) {
            let (stem, callee) = split_callee(before);
            match (stem.trim(), label::constructor(callee)) {
                ("", _) if callee.is_empty() && is_pair(inside) => return self.flat(inside),
                ("", _) if callee.is_empty() => return self.vector(inside),
                ("", _) if is_normalising(callee) => {
                    return normalised(&self.vector(inside)?, text);
                }
                ("", Some(2)) => return self.flat(inside),
                ("", Some(_)) => return self.vector(without_type(inside)),
                _ => {}
            }
        }
        // MATLAB prints a common factor on a line of its own.
        let factor = text
            .split_once('\n')
            .and_then(|(line, rest)| Some((line.trim().strip_suffix('*')?, rest)));
        if let Some((factor, rest)) =
            factor.filter(|(factor, _)| winnow::Parser::parse(&mut literal, factor.trim()).is_ok())
        {
            return self.vector(&format!("{factor}*({rest})"));
        }
        match self.sum(text)? {
            Some(sum) => Ok(sum),
            None => entries(&list::components(text, &mut self.remarks)?, text),
        }
    }

    /// `Vector2(1, 2)`, which lies in z = 0.
    fn flat(&mut self, inside: &str) -> Read {
        let mut parts = list::components(inside, &mut self.remarks)?;
        if parts.len() != 2 {
            return Err(NotationError::within(
                Fault::Expected("two components in a 2D vector"),
                inside,
            ));
        }
        parts.push(if list::axis_label(&parts[0]).is_some() { "z = 0" } else { "0" }.into());
        self.remarks.push("A 2D vector is read with z = 0.".into());
        entries(&parts, inside)
    }

    /// Unreal's `V(X=1.00, Z=3.00)`, which leaves its zeros out.
    fn compact(&mut self, inside: &str) -> Read {
        let mut parts =
            if inside == "0" { Vec::new() } else { list::components(inside, &mut self.remarks)? };
        let given: Vec<_> =
            parts.iter().filter_map(|part| Some(list::axis_label(part)?.0)).collect();
        parts.extend(
            (0..3)
                .filter(|axis| !given.contains(axis))
                .map(|axis| format!("{}=0", ["X", "Y", "Z"][axis])),
        );
        entries(&parts, inside)
    }

    /// Reads arithmetic on vectors, once each bracketed one is rewritten with i, j and k. `None` if
    /// the text speaks of neither.
    fn sum(&mut self, text: &str) -> Result<Option<VectorEntry>, NotationError> {
        let (mut rewritten, mut copied) = (String::new(), 0);
        for group in brackets::groups(text) {
            let (stem, callee) = split_callee(text[copied..group.start].trim_end());
            let is_call = label::constructor(callee).is_some() || is_normalising(callee);
            if text[..copied + stem.len()]
                .strip_suffix('.')
                .is_some_and(|receiver| receiver.ends_with(brackets::is_closer))
            {
                return Err(NotationError::within(Fault::UnknownCall(excerpt(callee)), text));
            }
            if is_function(callee)
                || !is_call && !holds_list(brackets::inside(&text[group.clone()]))
            {
                continue;
            }
            if !is_call
                && !callee.is_empty()
                && !"ijk".contains(callee)
                && callee.parse::<Entry>().is_err()
            {
                return Err(NotationError::within(Fault::UnknownCall(excerpt(callee)), text));
            }
            let start = if is_call { copied + stem.len() } else { group.start };
            if (start, group.end) == (0, text.len()) {
                break;
            }
            if copied == 0 {
                ambiguity::check_factor(&text[..start], text)?;
                let factor = &text[..start];
                if !self.label.is_empty() && factor.parse::<f64>().is_ok() {
                    self.remarks.push(format!("The vector is multiplied by {}.", excerpt(factor)));
                }
            }
            let [x, y, z] = self.vector(&text[start..group.end])?.0;
            rewritten += &format!("{}(({x})i+({y})j+({z})k)", &text[copied..start]);
            copied = group.end;
        }
        rewritten += &text[copied..];
        let rewritten = ambiguity::decimal_points(&rewritten, true)?;

        let mut reader = Reader::new(&rewritten, 0..rewritten.len(), &['i', 'j', 'k']);
        let sum = reader.whole();
        let has_unit_vector = |(_, bytes): &(usize, std::ops::Range<usize>)| {
            !rewritten[bytes.end..].starts_with(char::is_alphabetic)
        };
        if copied == 0 && !reader.mentions.first().is_some_and(has_unit_vector) {
            return Ok(None);
        }
        // Places in the rewritten text would mean nothing to the user.
        let whole = |fault| NotationError::within(fault, text);
        let reword = |error: NotationError| if copied == 0 { error } else { whole(error.fault) };
        ambiguity::decimal_points(text, copied > 0 || ambiguity::has_sure_decimal_comma(text))?;
        ambiguity::check(&rewritten).map_err(reword)?;
        let sum = sum.map_err(reword)?;
        if !sum.constant.measured.is_exact_zero() {
            return Err(whole(Fault::Expected("a vector, or i, j or k, on every term")));
        }
        spell_coefficients(&sum, &rewritten, 0, if copied == 0 { &reader.mentions } else { &[] })
            .map(Some)
    }
}

/// Whether a method that follows this applies to all of it.
fn is_one_call(text: &str) -> bool {
    brackets::last_group(text).is_some_and(|(before, _)| split_callee(before).0.trim().is_empty())
}

/// Whether the inside of a bracket is two numbers, as a flat game writes a vector.
fn is_pair(inside: &str) -> bool {
    let is_number = |part: &String| {
        Entry::from_plain(list::axis_label(part).map_or(part.as_str(), |(_, rest)| rest).trim())
            .is_ok()
    };
    // With a decimal comma, as in `(1,5, 2)`, it may as well be three that were typed in haste.
    let is_plain =
        |part: &String| is_number(part) && inside.contains(part.trim()) && !part.contains(',');
    inside.matches([',', ';', '|']).count() == 1
        && !inside.trim_end().ends_with([',', ';', '|'])
        && list::components(inside, &mut Vec::new())
            .is_ok_and(|parts| parts.len() == 2 && parts.iter().all(is_plain))
}

/// Whether the inside of a bracket is a vector, rather than a number.
fn holds_list(inside: &str) -> bool {
    let is_list = list::components(inside, &mut Vec::new()).map_or(true, |parts| parts.len() > 2);
    is_list
        || brackets::groups(inside)
            .into_iter()
            .any(|group| holds_list(brackets::inside(&inside[group])))
}

/// Drops NumPy's `dtype=float32`.
fn without_type(inside: &str) -> &str {
    let typed = inside.rsplit_once(',').filter(|(_, last)| {
        let kind = last.trim().strip_prefix("dtype=");
        kind.is_some_and(|kind| kind.chars().all(|c| c.is_ascii_alphanumeric() || c == '.'))
    });
    typed.map_or(inside, |(list, _)| list)
}

fn entries(parts: &[String], list: &str) -> Read {
    let whole = |fault| NotationError::within(fault, list);
    let Ok(parts) = <&[String; 3]>::try_from(parts) else {
        // An unclosed bracket hides the separators, and is the real cause.
        let count = parts.iter().filter(|part| !part.is_empty()).count();
        let count = Fault::ComponentCount(if count == 3 { parts.len() } else { count });
        // A lone word or sum was hardly meant as a list.
        let unknown = Some(parts)
            .filter(|parts| parts.len() == 1)
            .and_then(|parts| parts[0].parse::<Entry>().err());
        let unknown =
            unknown.map(|error| error.fault).filter(|fault| matches!(fault, Fault::UnknownName(_)));
        return Err(whole(
            brackets::unclosed(list).map(Fault::Unclosed).or(unknown).unwrap_or(count),
        ));
    };
    let labels = parts.each_ref().map(|part| list::axis_label(part));
    Vector::try_from_fn(|axis| {
        let labelled = labels.iter().flatten().find(|(found, _)| *found == axis);
        let text = match labelled {
            Some((_, text)) => text,
            None if labels.iter().all(Option::is_none) => parts[axis].as_str(),
            None => return Err(whole(Fault::Expected("the labels x, y and z once each"))),
        };
        Entry::from_plain(text.trim()).map_err(|error| error.in_component(axis))
    })
}

fn normalised(vector: &VectorEntry, text: &str) -> Read {
    if vector.value().is_zero() {
        return Err(NotationError::within(
            Fault::Undefined("a zero vector cannot be normalised"),
            text,
        ));
    }
    let square = Entry::spell(vector.measured().length_squared())?;
    Vector::try_from_fn(|axis| {
        let part = &vector[axis];
        let is_plain = part.decimal_precision().is_some();
        let above = if is_plain { part.to_string() } else { format!("({part})") };
        let quotient = Entry::from_plain(&format!("{above}/sqrt({square})"))?;
        if quotient.measured().is_rounded() {
            Ok(quotient)
        } else {
            Entry::spell(quotient.value().clone())
        }
    })
}
