//! What stands round a value without changing it: names, log prefixes, types and numbering.

use super::{
    Name, brackets,
    expression::{is_function, is_operator},
    list,
    literal::MINUS_SIGNS,
};

/// What a label says that a vector is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Position,
    Start,
    End,
    Direction,
    Normal,
}

const PURPOSES: [(Purpose, &str); 5] = [
    (
        Purpose::Position,
        "point position pos location loc translation through at centre center hit contact target",
    ),
    (Purpose::Start, "origin start from v0 v₀ v_0"),
    (Purpose::End, "end to"),
    (
        Purpose::Direction,
        "v direction directions dir velocity vel linvel vector vectors along delta motion step",
    ),
    (Purpose::Normal, "n normal norm nrm"),
];

/// Words of logs and declarations, which name nothing.
const FILLERS: &str = "the a is at and with new let mut const var auto final static constexpr \
    info debug trace warn warning error log logtemp display point line plane ray triangle polygon punkt gerade ebene droite plan punto recta plano";

/// Words that would change a value, if they are meant.
const VERBS: &str = "minus negative negate negated opposite reverse inverse half twice double unit \
    normalized normalised perpendicular orthogonal parallel";

pub(super) fn lists(words: &str, word: &str) -> bool {
    words.split_whitespace().any(|known| known.eq_ignore_ascii_case(word))
}

/// The words of a label, with `hitPoint` and `hit.point` taken apart.
fn words(label: &str) -> Vec<String> {
    let mut spaced = String::new();
    for c in label.chars() {
        if c.is_uppercase() && spaced.ends_with(char::is_lowercase) {
            spaced.push(' ');
        }
        spaced.push(c);
    }
    let whole = spaced.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    whole.map(str::to_owned).collect()
}

/// Capital N and V name points in books, so only the small letters have a purpose.
pub fn purpose(label: &str) -> Option<Purpose> {
    let of = |word: &str| {
        let found = PURPOSES.iter().find(|(_, words)| lists(words, word));
        found.filter(|_| !["N", "V"].contains(&word)).map(|(purpose, _)| *purpose)
    };
    let last = label.split_whitespace().next_back().and_then(of);
    let named = || {
        words(label)
            .iter()
            .rev()
            .filter_map(|word| of(word))
            .min_by_key(|found| *found == Purpose::Position)
    };
    last.filter(|found| *found != Purpose::Position).or_else(named)
}

pub fn mentions(label: &str, known: &str) -> bool {
    words(label).iter().any(|word| lists(known, word))
}

/// How many components a constructor such as `THREE.Vector3` or `Vec2::new` takes.
pub(super) fn constructor(word: &str) -> Option<usize> {
    let lower = word.to_lowercase();
    let path: Vec<_> =
        lower.split([':', '.', '<', '>', '!']).filter(|part| !part.is_empty()).collect();
    let is_plumbing =
        |part: &&&str| lists("new from from_array f32 f64 i32 float double int", part);
    let kind = path.iter().rev().find(|part| !is_plumbing(part))?.trim_start_matches('_');
    let stem = kind.trim_end_matches(|c: char| c.is_ascii_alphabetic());
    let (stem, size) = match (stem.strip_suffix('3'), stem.strip_suffix('2')) {
        (Some(stem), _) => (stem, 3),
        (_, Some(stem)) => (stem, 2),
        _ => (kind, 3),
    };
    let is_sized = stem != kind;
    let ending_fits = !is_sized
        || lists(
            "- a d f i int df f32 f64",
            Some(&kind[stem.len() + 1..]).filter(|end| !end.is_empty()).unwrap_or("-"),
        );
    let is_known =
        lists("vec vector dvec ivec uvec fvector btvector pxvec cvector qvector scnvector", stem)
            || is_sized
                && lists(
                    "float double int half point dir xmfloat simd simd_float make_float",
                    stem,
                )
            || !is_sized && lists("array asarray tensor matrix list tuple", stem);
    (is_known && ending_fits).then_some(size)
}

/// `A`, `P₁`, `Q'`, `AB` or `v`, but not the letters that books multiply by.
fn is_letter_name(word: &str) -> bool {
    let stem = word.trim_end_matches(|c: char| c.is_numeric() || "'′_ᵣ".contains(c));
    match stem.chars().collect::<Vec<_>>()[..] {
        [letter] => letter.is_alphabetic() && !"eiktsλμπ".contains(letter),
        [a, b] => a.is_ascii_uppercase() && b.is_ascii_uppercase() && stem != "PI",
        _ => false,
    }
}

/// Whether words may stand straight before a bracket as its label, with no `=` or `:`.
pub(super) fn may_precede_bracket(label: &str) -> bool {
    let last = label.split_whitespace().next_back().unwrap_or_default();
    let is_known =
        |word: &str| lists(FILLERS, word) || PURPOSES.iter().any(|(_, words)| lists(words, word));
    // As a call, norm(…) and step(…) are functions.
    let is_noun = words(last).last().is_some_and(|word| is_known(word))
        && !lists("norm step log trace", last);
    is_words(label) && !mentions(label, VERBS) && (is_letter_name(last) || is_noun)
}

/// Whether this is only words and identifiers, with no arithmetic that a value could depend on.
fn is_words(text: &str) -> bool {
    let text = text.trim().replace("->", ".");
    text.starts_with(|c: char| c.is_alphabetic() || "$\"'_#".contains(c))
        && text.chars().all(|c| {
            c.is_alphanumeric() || c.is_whitespace() || "_.$#'′\"[]<>&:\u{302}".contains(c)
        })
        && !text.split_whitespace().any(|word| is_function(word) || word == "pi")
}

/// The name in a label: its last run of words that say something.
pub fn name(label: &str) -> Option<Name> {
    let says_something = |word: &&str| {
        (is_letter_name(word) || !lists(FILLERS, word))
            && constructor(word).is_none()
            && !word.starts_with('$')
    };
    label.replace("::", ".").rsplit([':', '=', '≈']).find_map(|run| {
        let words: Vec<_> = run.split_whitespace().filter(says_something).collect();
        let whole = words.join(" ").replace('"', "");
        let last = whole.rsplit([' ', '.', '>']).next().unwrap_or_default();
        whole.parse().or_else(|_| last.parse()).ok()
    })
}

/// A word before a line's value that would be its name, if it were not too long.
pub fn overlong_name(line: &str) -> Option<&str> {
    let label = line.split(['=', ':', '(']).next()?;
    let mut words = label.split(|c: char| !c.is_alphanumeric() && c != '_');
    words.find(|word| word.starts_with(char::is_alphabetic) && word.parse::<Name>().is_err())
}

/// Takes off what a log or a debugger puts first: tags in brackets, and the date and time.
pub(super) fn without_log_prefix(mut text: &str) -> &str {
    let mut follows_tag = false;
    loop {
        let (token, after) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        let is_stamp =
            |token: &str| token.chars().all(|c| c.is_ascii_digit() || "-:./TZ+".contains(c));
        let is_time = |token: &str| is_stamp(token) && token.matches(':').count() >= 2;
        let is_date = is_stamp(token)
            && token.len() == 10
            && after.split_whitespace().next().is_some_and(is_time);
        let tag = brackets::first_group(text).filter(|(tag, rest)| {
            let is_count = tag.trim().chars().all(|c| c.is_ascii_digit());
            let is_name = is_words(tag) && tag.parse::<super::Entry>().is_err() && tag.len() > 2;
            let is_place = tag.contains(':') && !tag.contains(',') && list::axis_labels(tag) == 0;
            match text.chars().next() {
                Some('[') => is_name || is_place || is_count && follows_tag,
                // A browser's console puts an array's length first.
                Some('(') => is_name || *tag == "3" && rest.starts_with(" ["),
                _ => false,
            }
        });
        // Unreal's category may stand before a tag.
        let is_category = token.starts_with("Log")
            && token.ends_with(':')
            && after.starts_with('[')
            && without_log_prefix(after) != after;
        let is_prefix = is_time(token) || is_date || is_category;
        let rest = tag.map(|(_, rest)| rest).or(is_prefix.then_some(after));
        // After a time, a minus sign can only be the first number's.
        let starts_value = |rest: &&str| {
            rest.starts_with(|c| !is_operator(c))
                || is_time(token) && list::is_gap(&format!("0 {rest}"), 1, ' ')
        };
        match rest.map(str::trim_start).filter(starts_value) {
            Some(rest) => (text, follows_tag) = (rest, true),
            None => return text,
        }
    }
}

/// Splits `let speed: Vec3 = …` or `LogTemp: Start X=…` into its label and its value.
pub(super) fn split(text: &str) -> (&str, &str) {
    let text = without_log_prefix(text.trim());
    let mut end = 0;
    for (at, sign) in brackets::top_level(text).filter(|(_, c)| ":=≈".contains(*c)) {
        let (before, after) = (&text[end..at], &text[at + sign.len_utf8()..]);
        if sign == ':' && (before.ends_with(':') || after.starts_with(':')) {
            continue;
        }
        if !is_words(before) {
            break;
        }
        // The last word may label the first component, and not the whole.
        let last =
            text[..at].trim_end().trim_end_matches(|c: char| !c.is_whitespace() && c != ':').len();
        if list::axis_label(&text[last..]).is_some() && list::axis_labels(&text[last..]) > 1 {
            end = last.max(end);
            break;
        }
        end = at + sign.len_utf8();
    }
    (text[..end].trim(), text[end..].trim())
}

/// Splits `E: …`, `(P): …` or `π ≡ …` into the plane's label and its equation.
pub(super) fn split_plane(text: &str) -> (&str, &str) {
    let text = without_log_prefix(text.trim());
    let signs: Vec<_> = brackets::top_level(text).filter(|(_, c)| ":≡".contains(*c)).collect();
    let labelled = signs.into_iter().rev().find_map(|(at, sign)| {
        let label = text[..at].trim();
        let label = brackets::last_group(label)
            .filter(|(before, _)| before.is_empty())
            .map_or(label, |(_, inside)| inside);
        let rest = text[at + sign.len_utf8()..].trim();
        (is_words(label) || label == "pi").then_some((label, rest))
    });
    let (label, equation) = labelled.unwrap_or(("", text));
    (label, without_noun(equation))
}

/// Takes off the `plane` of `plane 2x - y = 4`, and likewise `the line`.
fn without_noun(text: &str) -> &str {
    let mut rest = text;
    while let Some((word, after)) =
        rest.split_once(' ').filter(|(word, _)| lists("the plane line", word))
    {
        rest = after.trim_start();
        if !lists("the", word) && rest.contains('=') && !rest.starts_with('=') {
            return rest;
        }
    }
    text
}

/// Takes off `2)`, `a)` or `(a)` at the start, and `…… (2)` or a far-off `(2)` at the end.
pub(super) fn without_numbering(text: &str) -> &str {
    let is_letter =
        |label: &str| label.len() == 1 && label.chars().all(|c| ('a'..='h').contains(&c));
    let is_number = |label: &str| {
        label.starts_with(|c: char| c.is_ascii_digit())
            && label.chars().all(|c| c.is_ascii_digit() || c == '.')
    };
    let start = text
        .split_once(") ")
        .filter(|(label, _)| is_number(label) || is_letter(label.trim_start_matches('(')))
        // In French books, `(d) :` is a line's name.
        .filter(|(_, rest)| !rest.trim_start().starts_with(':'));
    let text = start.map_or(text, |(_, rest)| rest.trim_start());
    let numbered = brackets::last_group(text)
        .filter(|(_, label)| is_number(label) || lists("i ii iii iv v *", label));
    let Some(group) = numbered.and_then(|_| brackets::groups(text).pop()) else { return text };
    let before = &text[..group.start];
    let stem = before.trim_end_matches(|c: char| {
        c.is_whitespace() || ".…".contains(c) || MINUS_SIGNS.contains(&c)
    });
    let leader = &before[stem.len()..];
    let is_far = leader.contains(['…', '\t'])
        || leader.trim().chars().count() > 2
        || leader.trim().is_empty() && leader.chars().count() > 1;
    if is_far && !stem.ends_with(|c| is_operator(c) || c == '=') { stem } else { text }
}

/// Takes off `d(Q, E) =` or `|PQ| =`, which is how books name a length.
pub(super) fn without_measure(text: &str) -> &str {
    let Some((name, rest)) = text.split_once(['=', '≈']) else { return text };
    let name = name.trim();
    let called = brackets::last_group(name).filter(|(word, _)| lists("d dist distance", word));
    let inside = called
        .map(|(_, inside)| inside)
        .or(name.strip_prefix('|').and_then(|name| name.strip_suffix('|')));
    let is_name = |part: &str| is_words(part) && part.trim() != "π";
    if inside.is_some_and(|inside| inside.split([',', ';']).all(is_name)) { rest } else { text }
}

/// Takes off the word `units`, which books put after a length, an area or a volume.
pub(super) fn without_unit(text: &str) -> &str {
    fn without<'a>(text: &'a str, words: &str) -> Option<&'a str> {
        let stem = text.trim_end_matches(|c: char| c.is_ascii_alphabetic() || c == '.');
        let word = text[stem.len()..].trim_end_matches('.');
        (lists(words, word) && stem.ends_with(' ')).then(|| stem.trim_end())
    }
    let powerless = ["^2", "^3", "²", "³"].iter().find_map(|power| text.strip_suffix(power));
    let stem = without(powerless.unwrap_or(text), "units unit LE FE VE u u.l");
    stem.map_or(text, |stem| without(stem, "square sq cubic").unwrap_or(stem))
}
