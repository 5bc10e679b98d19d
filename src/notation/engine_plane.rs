//! Planes as engines print them. Their constants differ in sign, so only a known form is read.

use super::{Entry, Fault, NotationError, VectorEntry, brackets, list};

/// Whose equation it is, and whether its constant stands on the left.
type Convention = (&'static str, bool);

pub const UNITY: Convention = ("Unity's n·x + distance = 0", true);
pub const THREE: Convention = ("three.js's n·x + constant = 0", true);
pub const GODOT: Convention = ("Godot's n·x = D", false);
pub const UNREAL: Convention = ("Unreal's n·x = W", false);

/// The keys that each engine prints.
const FORMS: [(&str, &str, Convention); 4] = [
    ("normal", "distance", UNITY),
    ("normal", "constant", THREE),
    ("Normal", "D", (".NET's n·x + D = 0", true)),
    ("N", "D", GODOT),
];

const NO_CONVENTION: Fault = Fault::Ambiguous(
    "engines differ on the sign of a plane's constant: type its equation, in the form ax + by + cz = d",
);

/// The equation and a remark on its convention, or `None` if the text is no list of numbers.
pub(super) fn equation(text: &str) -> Option<Result<(String, String), NotationError>> {
    let call = brackets::last_group(text).filter(|(callee, _)| !callee.contains('='));
    let (callee, inside) = call.unwrap_or(("", text));
    let refusal = || NotationError::within(NO_CONVENTION, text);

    let fields = brackets::split(inside, |_, c| c == ':');
    if let [first, middle, constant] = fields[..] {
        let (normal, second) = middle.rsplit_once([' ', ','])?;
        let keys = [first, second].map(|key| key.trim_matches('"'));
        let form = FORMS
            .iter()
            .find(|form| [form.0, form.1] == keys)
            .filter(|_| ["", "Plane", "_Plane"].contains(&callee));
        let Some(&(.., convention)) = form else { return Some(Err(refusal())) };
        return Some(
            VectorEntry::parse(normal).and_then(|normal| spell(&normal, constant, convention)),
        );
    }
    let parts = list::components(inside, &mut Vec::new()).ok()?;
    let [x, y, z, w] = &parts[..] else { return None };
    let constant = match callee {
        "FPlane" => Some(w.strip_prefix("W=").unwrap_or(w)),
        "" => w.strip_prefix("W=").filter(|_| x.starts_with("X=")),
        _ => None,
    };
    match (VectorEntry::parse(&format!("{x}; {y}; {z}")).ok()?, constant) {
        (normal, Some(constant)) => Some(spell(&normal, constant, UNREAL)),
        (_, None) => Some(Err(refusal())),
    }
}

/// The numbers keep their digits, which say how precise they are.
pub fn spell(
    normal: &VectorEntry,
    constant: &str,
    (convention, is_on_left): Convention,
) -> Result<(String, String), NotationError> {
    let constant: Entry = constant.parse()?;
    let constant = if is_on_left { constant.negated()? } else { constant };
    // In an equation, the f of 4f would be a variable.
    let bare = |entry: &Entry| {
        let digits = entry.text().trim_end_matches(['f', 'F', 'd', 'D']);
        digits.parse::<f64>().is_ok().then(|| digits.to_owned())
    };
    let [x, y, z] = normal.map(|entry| bare(entry).unwrap_or(format!("({entry})"))).0;
    let constant = bare(&constant).unwrap_or(constant.to_string());
    let equation = format!("{x}x + {y}y + {z}z = {constant}").replace("+ -", "- ");
    Ok((equation, format!("This is read as {convention}.")))
}
