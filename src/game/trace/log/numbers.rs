//! The numbers in a line of a log, and how far their printed digits may be from the truth.

use glam::DVec3;

#[derive(Clone, Copy, Debug)]
pub(super) struct Printed {
    pub value: f64,
    /// The decimal place of its last digit.
    places: i32,
    /// Its significant digits.
    digits: i32,
}

/// The most digits that any number of one quantity has. Programs leave trailing zeros out, so one
/// number alone says nothing.
#[derive(Clone, Copy, Debug, Default)]
pub struct Rounding {
    places: i32,
    digits: i32,
}

impl Rounding {
    pub(super) fn admit(&mut self, number: Printed) {
        self.places = self.places.max(number.places);
        self.digits = self.digits.max(number.digits);
    }

    /// How far the game's own vector may be from this one. Most games calculate in f32.
    pub fn of(self, vector: DVec3) -> f64 {
        let size = vector.abs().max_element();
        let place =
            (-self.places).max(size.clamp(1e-300, 1e300).log10().floor() as i32 + 1 - self.digits);
        3_f64.sqrt() * (0.5 * 10_f64.powi(place) + 4.0 * f64::from(f32::EPSILON) * size)
    }
}

impl Printed {
    /// The number that a text starts with, and its length in bytes.
    pub fn at_start(text: &str, mark: u8) -> Option<(Self, usize)> {
        let unsigned = text.strip_prefix(['-', '−', '+']).unwrap_or(text);
        let sign = if text.starts_with(['-', '−']) { -1.0 } else { 1.0 };
        let (number, length) = Self::unsigned(unsigned, mark).or_else(|| Self::word(unsigned))?;
        Some((Self { value: sign * number.value, ..number }, text.len() - unsigned.len() + length))
    }

    fn unsigned(text: &str, mark: u8) -> Option<(Self, usize)> {
        let bytes = text.as_bytes();
        let run =
            |from: usize| bytes.iter().skip(from).take_while(|own| own.is_ascii_digit()).count();
        let whole = run(0);
        let places = if bytes.get(whole) == Some(&mark) { run(whole + 1) } else { 0 };
        if whole == 0 && (places == 0 || mark == b',') {
            return None;
        }
        // NumPy prints 2. for 2.0.
        let has_mark = places > 0 || mark == b'.' && bytes.get(whole) == Some(&mark);
        let mantissa = whole + usize::from(has_mark) + places;
        let signed =
            mantissa + 1 + usize::from(matches!(bytes.get(mantissa + 1), Some(b'-' | b'+')));
        let has_exponent = matches!(bytes.get(mantissa), Some(b'e' | b'E')) && run(signed) > 0;
        let end = if has_exponent { signed + run(signed) } else { mantissa };
        let exponent = if has_exponent { text[mantissa + 1..end].parse::<i16>().ok()? } else { 0 };
        let value = match mark {
            b'.' => text[..end].parse().ok()?,
            _ => text[..end].replace(',', ".").parse().ok()?,
        };
        let digits = bytes[..mantissa].iter().filter(|own| own.is_ascii_digit());
        let digits = digits.skip_while(|digit| **digit == b'0').count().min(17) as i32;
        Some((Self { value, places: places.min(300) as i32 - i32::from(exponent), digits }, end))
    }

    /// `NaN` or an infinity.
    fn word(text: &str) -> Option<(Self, usize)> {
        text.starts_with(['n', 'N', 'i', 'I', '∞']).then_some(())?;
        let word =
            &text[..text.find(|c: char| !c.is_alphabetic() && c != '∞').unwrap_or(text.len())];
        let value = if word == "∞" { f64::INFINITY } else { word.parse().ok()? };
        let tail = if text[word.len()..].starts_with("(ind)") { "(ind)".len() } else { 0 };
        Some((Self { value, places: 0, digits: 0 }, word.len() + tail))
    }
}

/// Each number in a line, with the text between it and the number before.
pub(super) fn scan<'a>(line: &'a str, mark: u8, found: &mut Vec<(&'a str, Printed)>) {
    found.clear();
    let (mut gap, mut at, mut is_in_word) = (0, 0, false);
    while let Some(letter) = line[at..].chars().next() {
        // The 3 of Vec3 is no number, and the 12 of frame12 is.
        let may_start = !is_in_word || line[gap..at].ends_with("rame");
        match may_start.then(|| Printed::at_start(&line[at..], mark)).flatten() {
            Some((number, length)) => {
                found.push((&line[gap..at], number));
                (gap, at, is_in_word) = (at + length, at + length, true);
            }
            None => {
                (at, is_in_word) =
                    (at + letter.len_utf8(), letter.is_alphanumeric() || letter == '_')
            }
        }
    }
}
