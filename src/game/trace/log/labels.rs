//! What a column's heading, or the words before a number, say that it is.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Quantity {
    Position,
    Velocity,
    Frame,
    Dt,
    /// A time, a normal or a rotation, say.
    Other,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Label {
    pub quantity: Option<Quantity>,
    pub axis: Option<usize>,
    /// Whether one word says both, as `vx` does.
    pub is_joined: bool,
    pub is_of_ball: bool,
    /// Whether it has a word that means nothing here.
    pub has_other_words: bool,
}

const NAMES: [(Quantity, &str); 5] = [
    (
        Quantity::Position,
        "p pos position positions loc location translation centre center origin xyz",
    ),
    (Quantity::Velocity, "v d vel velocity velocities linvel speed spd"),
    (
        Quantity::Frame,
        "f i # no nr idx index frame frames frameno framecount step tick iter iteration",
    ),
    (Quantity::Dt, "dt delta deltatime"),
    (
        Quantity::Other,
        "t time ms n a g w r normal hit contact acc accel acceleration force gravity rot rotation quat scale size radius",
    ),
];
/// These make the position or the velocity that follows them another one.
const QUALIFIERS: &str = "prev previous old last target angular ang hit contact";
/// Types and units.
const FILLERS: &str = "vec vector dvec fvector float double array np xyz m s u cm px unit units per linear world global";

fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|own| own == word)
}

fn quantity(word: &str) -> Option<Quantity> {
    NAMES.iter().find(|(_, list)| is_among(word, list)).map(|(quantity, _)| *quantity)
}

/// In small letters, and split where `ballPos` and `ball_pos` are.
pub(super) fn words(text: &str) -> Vec<String> {
    let (mut spaced, mut was_small) = (String::new(), false);
    for letter in text.chars() {
        spaced.extend((was_small && letter.is_uppercase() || letter == '#').then_some(' '));
        spaced.extend(letter.to_lowercase());
        spaced.extend((letter == '#').then_some(' '));
        was_small = letter.is_lowercase();
    }
    let pieces = spaced.split(|c: char| !c.is_alphanumeric() && c != '#');
    let stems = pieces.filter_map(|piece| piece.split(|c: char| c.is_ascii_digit()).next());
    stems.filter(|stem| !stem.is_empty()).map(Into::into).collect()
}

/// `vx`, `posy` or `zvel`.
fn joined(word: &str) -> Option<(Quantity, usize)> {
    ["x", "y", "z"].into_iter().enumerate().find_map(|(axis, letter)| {
        let own = quantity(word.strip_suffix(letter).or(word.strip_prefix(letter))?)?;
        (quantity(word).is_none() && own != Quantity::Frame).then_some((own, axis))
    })
}

impl Label {
    /// The last words count most, since they stand next to the number.
    pub fn of(text: &str) -> Self {
        let (mut label, mut words) = (Self::default(), words(text));
        label.is_of_ball = words.iter().any(|word| word.starts_with("ball"));
        let is_last =
            |words: &[String], list| words.last().is_some_and(|word| is_among(word, list));
        // px is a position's x, unless another word says what the number is and so makes it the unit.
        let is_named = words.iter().any(|word| {
            is_among(word, "x y z")
                || (joined(word).is_some() || quantity(word).is_some()) && !is_among(word, FILLERS)
        });
        while is_last(&words, FILLERS) && (is_named || !is_last(&words, "px xyz")) {
            words.pop();
        }
        while let Some(word) = words.pop() {
            match (
                ["x", "y", "z"].iter().position(|axis| *axis == word),
                joined(&word),
                quantity(&word),
            ) {
                (Some(axis), ..) if label.axis.is_none() => label.axis = Some(axis),
                _ if label.quantity.is_some() && is_among(&word, QUALIFIERS) => {
                    label.quantity = Some(Quantity::Other)
                }
                (_, _, Some(Quantity::Dt))
                    if word == "delta" && label.quantity == Some(Quantity::Other) =>
                {
                    label.quantity = Some(Quantity::Dt)
                }
                (_, Some((own, axis)), _)
                    if label == Self { is_of_ball: label.is_of_ball, ..Self::default() } =>
                {
                    (label.quantity, label.axis, label.is_joined) = (Some(own), Some(axis), true)
                }
                (.., Some(own)) if label.quantity.is_none() => label.quantity = Some(own),
                _ if is_among(&word, FILLERS) || is_among(&word, "count number num") => {}
                _ => {
                    label.has_other_words = true;
                    break;
                }
            }
        }
        label
    }
}
