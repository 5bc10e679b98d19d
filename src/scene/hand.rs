//! How the user writes vectors and equations, which the working then does too.

use super::{Input, LineInput, PlaneInput, Scene, Style};
use crate::notation::binding::has_units;

keyed! {
    /// How three coordinates are written.
    #[derive(Default)]
    Vectors {
        /// (1, 2, 3)
        #[default]
        Commas "commas",
        /// (1 | 2 | 3)
        Bars "bars",
        /// i + 2j + 3k
        Units "ijk",
        Columns "columns",
    }
}

impl Vectors {
    /// The way that a text writes them, if it has any.
    pub fn of(text: &str) -> Option<Self> {
        let has_triple =
            |mark| text.match_indices('(').any(|(at, _)| triple(&text[at..], mark).is_some());
        let ways = [
            (text.contains("matrix}"), Self::Columns),
            (has_triple('|'), Self::Bars),
            (has_units(text) && text.contains(['+', '-', '−']) && !text.contains(','), Self::Units),
            (has_triple(','), Self::Commas),
        ];
        ways.into_iter().find_map(|(is_used, way)| is_used.then_some(way))
    }
}

/// The three numbers in the brackets that a text starts with, and what follows those.
fn triple(text: &str, mark: char) -> Option<([&str; 3], &str)> {
    let (mut depth, mut cuts) = (0, vec![0]);
    for (at, c) in text.char_indices() {
        depth += i32::from(c == '(') - i32::from(c == ')');
        if depth == 0 || depth == 1 && c == mark {
            cuts.push(at);
        }
        if depth == 0 {
            let [start, first, second, end] = cuts[..] else { return None };
            let parts = [[start, first], [first, second], [second, end]]
                .map(|[from, to]| text[from + 1..to].trim());
            // Capitals are points, as in plane(A, B, C).
            let is_number = |part: &&str| !part.is_empty() && !part.contains(char::is_uppercase);
            let are_numbers =
                parts.iter().all(is_number) && text[..end].contains(|c: char| c.is_ascii_digit());
            return are_numbers.then(|| (parts, &text[end + 1..]));
        }
    }
    None
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hand {
    pub vectors: Vectors,
    /// The letter of a line's running point: r, x or X.
    pub running: &'static str,
    /// Whether the coordinates are x₁, x₂ and x₃.
    pub has_numbered_axes: bool,
    /// Whether a vector's length is |v|, as at school, and not ‖v‖.
    pub has_single_bars: bool,
}

impl Default for Hand {
    fn default() -> Self {
        Self {
            vectors: Vectors::Commas,
            running: "r",
            has_numbered_axes: false,
            has_single_bars: false,
        }
    }
}

impl Scene {
    /// Takes up the notation of a line that has just been typed.
    pub(super) fn write_as(&mut self, text: &str) {
        self.vectors = Vectors::of(text).unwrap_or(self.vectors);
        let mut after_x =
            text.match_indices('x').map(|(at, _)| text[at + 1..].trim_start_matches(['_', '{']));
        self.numbered_axes |= after_x.any(|rest| rest.starts_with(['1', '2', '3', '₁', '₂', '₃']))
            && text.contains('=');
    }
}

impl Hand {
    pub fn of(scene: &Scene) -> Self {
        if scene.style == Style::Games {
            return Self::default();
        }
        let equations = || {
            scene.objects.iter().filter_map(|object| match object.typed()? {
                Input::Line(LineInput::Equation(line)) => Some(line.text()),
                Input::Plane(PlaneInput::Equation(plane)) => Some(plane.text()),
                _ => None,
            })
        };
        let running = |text: &str| {
            let (left, right) = text.split_once('=').filter(|(_, right)| !right.contains('='))?;
            let left = left.replace(r"\vec", "").replace(['{', '}', ' ', '\u{20d7}'], "");
            ["r", "x", "X"]
                .into_iter()
                .find(|letter| left == *letter && Vectors::of(right).is_some())
        };
        let of_equations = || equations().find_map(Vectors::of).unwrap_or_default();
        Self {
            vectors: if scene.vectors == Vectors::Commas { of_equations() } else { scene.vectors },
            running: equations().find_map(running).unwrap_or("r"),
            has_numbered_axes: scene.numbered_axes,
            has_single_bars: true,
        }
    }

    pub fn axis(self, letter: &str) -> Option<&'static str> {
        let place = crate::notation::AXES.iter().position(|axis| *axis == letter)?;
        self.has_numbered_axes.then_some(["x₁", "x₂", "x₃"][place])
    }

    /// A value or a sentence of ours, in this hand. A line of text has no room for columns.
    pub fn respell(self, text: &str) -> String {
        let (mut done, mut rest) = (String::new(), text);
        while let Some(first) = rest.chars().next() {
            if let Some((parts, after)) = (first == '(').then(|| triple(rest, ',')).flatten() {
                if let Some(before) =
                    done.strip_suffix("r = ").filter(|own| !own.ends_with(char::is_alphabetic))
                {
                    done = format!("{before}{} = ", self.running);
                }
                done += &format!(
                    "({})",
                    parts.join(if self.vectors == Vectors::Bars { " | " } else { ", " })
                );
                rest = after;
                continue;
            }
            let letters =
                rest.find(|c: char| !c.is_alphabetic() && !"₁₂₃".contains(c)).unwrap_or(rest.len());
            let (word, after) = rest.split_at(letters.max(first.len_utf8()));
            done += self.axis(word).unwrap_or(word);
            rest = after;
        }
        done
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{checks::testing::entered, working::as_text};

    fn worked(lines: &str) -> String {
        let scene = entered(lines);
        as_text(&scene.working_of(scene.objects.last().unwrap()))
    }

    #[test]
    fn the_working_is_in_the_notation_that_was_typed() {
        let german = worked("g: x = (4|3|2) + λ(2|1|0) ; E: x1 + 2x2 + 2x3 = 6 ; S = meet(g, E)");
        assert!(german.contains("g is x = a + λu") && german.contains("(0 | 1 | 2)"), "{german}");
        assert!(german.contains("x₁, x₂ and x₃") && !german.contains("(0, 1, 2)"), "{german}");
        let english =
            worked("g: r = 4i + 3j + 2k + t(2i + j) ; E: x + 2y + 2z = 6 ; S = meet(g, E)");
        assert!(english.contains("= j + 2 * k"), "{english}");
        let plane = worked("A(1|0|0) ; B(0|1|0) ; C(0|0|1) ; F: x₃ = 0 ; E = plane ABC");
        assert!(plane.contains("E is x₁ + x₂ + x₃ = 1"), "{plane}");
    }

    #[test]
    fn only_three_numbers_in_brackets_are_a_vector() {
        let texts = ["plane(A, B, C)", "(2|AB|)", "(|u| + |v|)/2", "angle(g, h)", "k = 1", "(1, 2"];
        assert_eq!(texts.map(Vectors::of), [None; 6]);
        let hand = Hand { vectors: Vectors::Bars, running: "x", ..Hand::default() };
        assert_eq!(
            hand.respell("r = (1, sqrt(2), 3) + t(0, 1/2, 1), for plane(A, B, C) and r = 3"),
            "x = (1 | sqrt(2) | 3) + t(0 | 1/2 | 1), for plane(A, B, C) and r = 3"
        );
    }
}
