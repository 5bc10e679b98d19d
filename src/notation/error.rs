//! What can be wrong with typed text, and where.

use std::fmt;

use super::{MAX_CHARACTERS, MAX_DEPTH, MAX_DIGITS, brackets};

/// The cause of a refusal.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Fault {
    #[error("nothing is typed")]
    Empty,
    #[error("longer than the limit of {MAX_CHARACTERS} characters")]
    TooLong,
    #[error("brackets are nested more than the limit of {MAX_DEPTH} deep")]
    TooDeep,
    #[error("a numerator or denominator would pass the limit of {MAX_DIGITS} digits")]
    TooManyDigits,
    #[error("expected {0}")]
    Expected(&'static str),
    #[error("the bracket is not closed with `{0}`")]
    Unclosed(char),
    #[error("unknown name `{0}`: type a number such as -2.5, 1/3, sqrt(2), pi or cos(20°)")]
    UnknownName(String),
    #[error(
        "`{0}` is not x, y or z: type a number in its place, or name the plane with a colon, as in E: x + y = 1"
    )]
    UnknownVariable(String),
    #[error(
        "`{0}` may change the vector: work it out first, or if it is a name, write {0} = (1, 2, 3)"
    )]
    UnknownCall(String),
    #[error(
        "`{0}` is not a parameter: type a number in its place, and use t, s, λ or μ for a parameter"
    )]
    UnknownParameter(String),
    #[error("`{0}` is not a word that planelab reads here")]
    UnknownWord(String),
    #[error("the LaTeX command \\{0} is not one that planelab reads")]
    Latex(String),
    #[error("the two sides give different values: keep only the one that you mean")]
    Disagreement,
    #[error("nothing is named `{0}`{1}")]
    UnknownObject(String, String),
    #[error("no function is named `{0}`{1}")]
    UnknownFunction(String, String),
    #[error("several objects are named `{0}`: rename one of them")]
    RepeatedName(String),
    #[error("division by zero")]
    DivisionByZero,
    #[error("{0}")]
    Undefined(&'static str),
    #[error("not linear: {0}")]
    NotLinear(&'static str),
    #[error("{0}")]
    Ambiguous(&'static str),
    #[error("a vector has 3 components, and this has {}{}", in_words(*.0), if *.0 == 2 { "; a flat one takes brackets, as in (4, 2)" } else { "" })]
    ComponentCount(usize),
}

fn in_words(count: usize) -> String {
    let word = ["none", "one", "two", "three", "four", "five", "six"].get(count);
    word.map_or_else(|| count.to_string(), |word| format!("{word} ({count})"))
}

/// A [`Fault`] and its place in the text.
#[derive(Clone, Debug, PartialEq)]
pub struct NotationError {
    pub fault: Fault,
    place: String,
    /// The text that the place is in.
    text: String,
}

impl NotationError {
    /// A fault at a byte offset of `text`.
    pub(super) fn at(fault: Fault, text: &str, offset: usize) -> Self {
        let (before, after) = text.split_at_checked(offset).unwrap_or((text, ""));
        let place = if text.trim().is_empty() {
            String::new()
        } else if after.trim().is_empty() {
            let tail: Vec<char> = text.trim().chars().rev().take(EXCERPT_LENGTH).collect();
            format!(", at the end of `{}`", excerpt(&tail.iter().rev().collect::<String>()))
        } else {
            format!(", at character {} (`{}`)", before.chars().count() + 1, excerpt(after))
        };
        Self { fault, place, text: text.into() }
    }

    /// A fault of the text as a whole.
    pub(super) fn within(fault: Fault, text: &str) -> Self {
        let place = if text.trim().is_empty() {
            String::new()
        } else {
            format!(", in `{}`", excerpt(text))
        };
        Self { fault, place, text: text.into() }
    }

    /// The reader rewrites its text on the way, and a message must speak only of what was typed.
    pub fn for_typed(self, typed: &str) -> Self {
        let fault = match self.fault {
            Fault::Unclosed(closer) if !brackets::lacks(typed, closer) => {
                match typed.contains(['<', '>']) && closer == '>' {
                    true => Fault::Expected("an equation with `=`, not an inequality"),
                    false => Fault::Expected("an operator such as + or *"),
                }
            }
            fault => fault,
        };
        match typed.contains(self.text.trim()) {
            true => Self { fault, ..self },
            false => Self::within(fault, typed),
        }
    }

    /// Says which component of a vector the fault is in.
    pub(super) fn in_component(self, axis: usize) -> Self {
        Self { place: format!("{} (the {} component)", self.place, super::AXES[axis]), ..self }
    }

    /// Refuses text that is blank, too long or too deeply bracketed.
    pub fn check_limits(text: &str) -> Result<(), Self> {
        let mut depth = 0_usize;
        let too_deep = |c: char| {
            if !c.is_ascii_alphanumeric() {
                depth = (depth + usize::from("([{<⟨〈".contains(c)))
                    .saturating_sub(")]}>⟩〉".contains(c).into());
            }
            depth > MAX_DEPTH
        };
        match text.chars().nth(MAX_CHARACTERS) {
            Some(_) => Err(Self::within(Fault::TooLong, text)),
            None if text.trim().is_empty() => Err(Self::within(Fault::Empty, text)),
            None => {
                text.find(too_deep).map_or(Ok(()), |at| Err(Self::at(Fault::TooDeep, text, at)))
            }
        }
    }
}

impl fmt::Display for NotationError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.fault, self.place)
    }
}

impl std::error::Error for NotationError {}

const EXCERPT_LENGTH: usize = 24;

/// The start of some text, short and harmless enough to quote in a message.
pub fn excerpt(text: &str) -> String {
    let mut characters = text.trim().chars().map(|c| if c.is_control() { ' ' } else { c });
    let mut start: String = characters.by_ref().take(EXCERPT_LENGTH).collect();
    if characters.next().is_some() {
        start.push('…');
    }
    start
}
