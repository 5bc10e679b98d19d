//! TOML values as text, flags, numbers, vectors and equations.

use std::cell::RefCell;

use toml_edit::Value;

use crate::notation::{
    Entry, Equation, Fault, Name, NotationError, Reading, VectorEntry, binding, excerpt, released,
    statements,
};
use crate::{
    scene::{LineInput, typed},
    style::markup,
};

fn expected(what: &str, value: &Value) -> String {
    format!("expected {what}, found {}", value.type_name())
}

pub(super) fn text(value: &Value) -> Result<&str, String> {
    value.as_str().ok_or_else(|| expected("text in quotes", value))
}

pub(super) fn flag(value: &Value) -> Result<bool, String> {
    value.as_bool().ok_or_else(|| expected("true or false", value))
}

/// Whose rules the notation in a file is read by.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Rules {
    #[default]
    Today,
    /// Today's, and where those refuse, the first release's, with a warning.
    FallingBack,
    FirstRelease,
}

#[derive(Default)]
pub(super) struct Notation {
    pub rules: Rules,
    pub files: super::attached::Files,
    pub remarks: RefCell<Vec<String>>,
    /// The names that the table in hand says that its numbers use.
    pub uses: RefCell<Vec<Name>>,
}

type Read<T> = Result<T, NotationError>;

impl Notation {
    fn marked(&self, text: &str) -> String {
        let uses = self.uses.borrow();
        if uses.is_empty() {
            text.into()
        } else {
            binding::marked(text, &uses.iter().collect::<Vec<_>>())
        }
    }

    fn read<T>(
        &self,
        text: &str,
        today: fn(&str) -> Read<Reading<T>>,
        released: fn(&str) -> Read<T>,
        print: fn(&T) -> String,
    ) -> Result<(T, Option<Name>), String> {
        if self.rules == Rules::FirstRelease {
            return released(text).map(|value| (value, None)).map_err(|error| error.to_string());
        }
        let refusal = match today(&self.marked(text)) {
            Ok(reading) => {
                self.remarks.borrow_mut().extend(reading.remarks);
                return Ok((reading.value, reading.name));
            }
            Err(refusal) => refusal,
        };
        let guess = (self.rules == Rules::FallingBack).then(|| released(text).ok()).flatten();
        let guess = guess.ok_or_else(|| binding::unmarked(&refusal.to_string()).into_owned())?;
        let (text, read) = (excerpt(text), excerpt(&print(&guess)));
        self.remarks.borrow_mut().push(format!(
            "`{text}` is read as {read}, as format 1 always has, but it is unclear: {}.",
            refusal.fault
        ));
        Ok((guess, None))
    }

    /// Floats are read from their source text, since 0.1 means 1/10.
    pub fn number(&self, value: &Value) -> Result<Entry, String> {
        let written = match value {
            Value::String(text) => {
                let read = self.read(
                    text.value(),
                    Entry::read_unlabelled,
                    released::number,
                    Entry::to_string,
                );
                return read.map(|(entry, _)| entry);
            }
            Value::Integer(integer) => integer.value().to_string(),
            Value::Float(float) if float.value().is_finite() => {
                float.display_repr().replace('_', "")
            }
            Value::Float(float) => {
                return Err(format!("`{}` is not a finite number", excerpt(&float.display_repr())));
            }
            other => return Err(expected("a number", other)),
        };
        written.parse::<Entry>().map_err(|error| error.to_string())
    }

    pub fn vector(&self, value: &Value) -> Result<VectorEntry, String> {
        self.named_vector(value).map(|(vector, _)| vector)
    }

    pub fn named_vector(&self, value: &Value) -> Result<(VectorEntry, Option<Name>), String> {
        let array = match value {
            Value::String(text) => {
                return self.read(
                    text.value(),
                    VectorEntry::read_stored,
                    released::vector,
                    VectorEntry::text,
                );
            }
            Value::Array(array) => array,
            other => return Err(expected("a vector such as [1, 2, 3]", other)),
        };
        let components: Vec<_> = array.iter().collect();
        let is_flat = components.len() == 2 && self.rules != Rules::FirstRelease;
        if components.len() != 3 && !is_flat {
            return Err(Fault::ComponentCount(components.len()).to_string());
        }
        let component = |axis: usize| {
            components
                .get(axis)
                .map_or(Ok(Entry::whole(0)), |value| self.number(value))
                .map_err(|cause| format!("{} component: {cause}", crate::notation::AXES[axis]))
        };
        Ok((VectorEntry::try_from_fn(component)?, None))
    }

    /// Text that holds formulas, or is one. In double quotes, TOML reads `\times` as a tab and "imes".
    pub fn latex(&self, value: &Value, is_formula: bool) -> Result<String, String> {
        const ESCAPES: [(char, char); 6] = [
            ('\t', 't'),
            ('\n', 'n'),
            ('\r', 'r'),
            ('\u{8}', 'b'),
            ('\u{c}', 'f'),
            ('\u{1b}', 'e'),
        ];
        let (text, Value::String(string)) = (text(value)?, value) else { return Ok(String::new()) };
        let (written, formulas) = (string.display_repr(), markup::formulas(text));
        let mended = |(at, c): (usize, char)| {
            let (_, first) = ESCAPES.iter().find(|(control, _)| *control == c)?;
            let rest = text[at + 1..].split(|c: char| !c.is_ascii_alphabetic()).next()?;
            let is_in_formula = is_formula || formulas.iter().any(|formula| formula.contains(&at));
            let command = format!("\\{first}{rest}");
            let is_meant =
                markup::is_command(&command[1..]) && written.replace(r"\\", "").contains(&command);
            (is_in_formula && is_meant).then_some(())?;
            self.remarks.borrow_mut().push(format!(
                "`{command}` is read as LaTeX. Put text with formulas in single quotes, where a backslash is itself."
            ));
            Some(command[..2].to_owned())
        };
        Ok(text.char_indices().map(|letter| mended(letter).unwrap_or(letter.1.into())).collect())
    }

    /// Vertices as one text. The first release read only a list.
    pub fn points(&self, text: &str) -> Result<Vec<VectorEntry>, String> {
        if self.rules == Rules::FirstRelease {
            return Err("expected a list of vectors".into());
        }
        let list = statements::points(&self.marked(text)).map_err(|error| error.to_string())?;
        self.remarks
            .borrow_mut()
            .extend(list.iter().flat_map(|point| point.reading.remarks.clone()));
        Ok(list.into_iter().map(|point| point.reading.value).collect())
    }

    pub fn line(&self, value: &Value) -> Result<(LineInput, Option<Name>), String> {
        let reading = typed::stored_line(&self.marked(text(value)?))
            .map_err(|cause| binding::unmarked(&cause).into_owned())?;
        self.remarks.borrow_mut().extend(reading.remarks);
        Ok((reading.value, reading.name))
    }

    pub fn equation(&self, value: &Value) -> Result<(Equation, Option<Name>), String> {
        self.read(text(value)?, Equation::read, released::equation, |equation| {
            equation.text().into()
        })
    }
}
