//! Rewrites what comes from programs and their logs in the plain notation. No value changes.

/// The vectors that engines have names for, under each type's name. Engines differ on forward.
#[rustfmt::skip]
const CONSTANTS: [(&str, [i8; 3]); 8] = [
    ("Vector3.zero Vector3.Zero Vector3.ZERO Vec3::ZERO FVector::ZeroVector", [0, 0, 0]),
    ("Vector3.one Vector3.One Vector3.ONE Vec3::ONE FVector::OneVector", [1, 1, 1]),
    ("Vector3.right Vector3.Right Vector3.RIGHT Vector3.xAxis Vector3.UnitX Vec3::X Dir3::X FVector::ForwardVector", [1, 0, 0]),
    ("Vector3.left Vector3.Left Vector3.LEFT Vec3::NEG_X Dir3::NEG_X FVector::BackwardVector", [-1, 0, 0]),
    ("Vector3.up Vector3.Up Vector3.UP Vector3.yAxis Vector3.UnitY Vec3::Y Dir3::Y FVector::RightVector", [0, 1, 0]),
    ("Vector3.down Vector3.Down Vector3.DOWN Vec3::NEG_Y Dir3::NEG_Y FVector::LeftVector", [0, -1, 0]),
    ("Vector3.forward Vector3.Back Vector3.BACK Vector3.zAxis Vector3.UnitZ Vec3::Z Dir3::Z FVector::UpVector", [0, 0, 1]),
    ("Vector3.back Vector3.Forward Vector3.FORWARD Vec3::NEG_Z Dir3::NEG_Z FVector::DownVector", [0, 0, -1]),
];

/// The marks that three.js puts on its objects.
const MARKS: [&str; 2] = ["isPlane", "isVector3"];

pub(super) fn plain_code(text: &str) -> String {
    let lines = text.lines().filter(|line| !is_stack_line(line)).map(without_source);
    let text = lines.collect::<Vec<_>>().join("\n").replace(":=", "=");
    let text = without_numpy_types(&without_marks(&text));
    let is_in_word = |c: char| c.is_alphanumeric() || "_.:".contains(c);
    let piece = |piece: &str| {
        let word = piece.trim_end_matches(|c| !is_in_word(c));
        plain_word(word) + &piece[word.len()..]
    };
    text.split_inclusive(|c| !is_in_word(c)).map(piece).collect()
}

/// `Vector3.up` as a constructor, and `1_000.0` without its underscore.
fn plain_word(word: &str) -> String {
    let constant =
        CONSTANTS.iter().filter(|_| word.contains(['V', 'D'])).find_map(|(names, at)| {
            Some((names.split(' ').find(|name| *name == word)?.split(['.', ':']).next()?, at))
        });
    if let Some((kind, [x, y, z])) = constant {
        return format!("{kind}({x}, {y}, {z})");
    }
    let is_digit = |c: char| c.is_ascii_digit();
    let is_separator = |(at, c): &(usize, char)| {
        *c == '_'
            && word.starts_with(is_digit)
            && word[..*at].ends_with(is_digit)
            && word[at + 1..].starts_with(is_digit)
    };
    word.char_indices().filter(|letter| !is_separator(letter)).map(|(_, c)| c).collect()
}

/// Unity prints the calls that led to a message under it.
pub(super) fn is_stack_line(line: &str) -> bool {
    let Some((method, rest)) = line.trim().split_once('(') else { return false };
    let is_method = method.contains(':') && !method.trim_end().contains([' ', '=']);
    is_method && (method.starts_with("UnityEngine.") || rest == ")" || rest.contains(" (at "))
}

/// Roblox ends a line with where it came from, as in `  -  Server - Script:5`.
fn without_source(line: &str) -> &str {
    let is_place = |after: &str| {
        let place = after.split_whitespace().next().unwrap_or_default();
        ["Server", "Client", "Edit", "Studio", "Standalone"].contains(&place)
    };
    let mut dashes = line.match_indices(" - ").map(|(at, _)| at);
    dashes.find(|at| is_place(&line[at + 3..])).map_or(line, |at| line[..at].trim_end())
}

fn without_marks(text: &str) -> String {
    MARKS.iter().fold(text.to_owned(), |text, mark| {
        let piece = |(index, piece): (usize, &str)| {
            let value = piece.trim_start_matches(['"', ':', ' ']).strip_prefix("true");
            match value.filter(|_| index > 0) {
                Some(rest) => rest.trim_start_matches([',', ' ']).to_owned(),
                None => format!("{}{piece}", if index > 0 { mark } else { "" }),
            }
        };
        text.replace(&format!("\"{mark}"), mark).split(mark).enumerate().map(piece).collect()
    })
}

/// `np.float64(1.5)` as `1.5`.
fn without_numpy_types(text: &str) -> String {
    let (mut plain, mut rest) = (String::new(), text);
    while let Some((before, after)) = rest.split_once("np.") {
        let types = ["float64(", "float32(", "int64(", "int32("];
        let number = types.iter().find_map(|name| after.strip_prefix(name)?.split_once(')'));
        let kept;
        (kept, rest) =
            number.filter(|(number, _)| number.parse::<f64>().is_ok()).unwrap_or(("np.", after));
        plain += &format!("{before}{kept}");
    }
    plain + rest
}
