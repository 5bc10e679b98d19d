//! Other programs' constructors and hit records, in the entry line's own words.

use super::{HALF_LINE, SEGMENT};
use crate::notation::{
    Entry, VectorEntry,
    call::Call,
    engine_plane::{self, GODOT, THREE, UNITY, UNREAL},
    label::{self, Purpose},
};

/// The same line in plain words, and how it was read.
pub struct Worded {
    pub text: String,
    pub remarks: Vec<String>,
}

/// What an argument says that it is, by its key or its type.
#[derive(Clone, Copy, PartialEq)]
enum Sort {
    Point,
    /// GeoGebra's or scikit-spatial's `Vector`.
    Vector,
    Direction,
    Normal,
    /// An engine's `Vector3`, which may be any of those.
    Engine,
    /// Numbers in round brackets.
    Tuple,
    /// Numbers in square ones.
    List,
}

/// `None` if it is not a plane, a line, a ray or a hit.
pub fn worded(call: &Call) -> Option<Result<Worded, String>> {
    if call.is_record {
        return hit(call).map(Ok);
    }
    let path: Vec<_> = call.callee.split(['.', ':']).collect();
    let kind = path.iter().rev().find_map(|word| {
        let word = word.to_lowercase();
        let word = word.trim_end_matches("3d").trim_start_matches("infinite");
        ["plane", "fplane", "perpendicularplane", "line", "ray", "segment"]
            .into_iter()
            .find(|kind| *kind == word)
    })?;
    let mut remarks = Vec::new();
    let mut vector = |(key, value): &(&str, &str)| argument(key, value, &mut remarks);
    let name = call.name.as_ref().map_or("", |name| name.as_str());
    if let ([normal, (_, constant)], "plane" | "fplane") = (&call.arguments[..], kind)
        && let Ok(constant) = constant.parse::<Entry>()
    {
        let (_, normal) = vector(normal).ok()?;
        return Some(with_constant(call, &normal, &constant, name));
    }
    // Plain numbers make `Plane(0, 1, 0, 4)`, which another reader knows.
    if call.arguments.iter().all(|(_, value)| value.parse::<Entry>().is_ok()) {
        return None;
    }
    let arguments = call.arguments.iter().map(vector).collect::<Result<Vec<_>, _>>().ok()?;
    let sorts: Vec<_> = arguments.iter().map(|(sort, _)| *sort).collect();
    let words = match words(call, kind, &sorts, arguments.first()?.1.value().is_zero()) {
        Ok((words, remark)) => (remarks.extend(remark.map(String::from)), words).1,
        Err(cause) => return Some(Err(cause.into())),
    };
    let parts =
        words.iter().zip(&arguments).map(|(word, (_, at))| format!(" {word} {}", at.text()));
    let noun = if kind.ends_with("plane") { "plane" } else { kind };
    let start = if words == ["normal"] { String::new() } else { format!("{noun} {name}") };
    Some(Ok(Worded { text: start + &parts.collect::<String>(), remarks }))
}

fn argument(
    key: &str,
    value: &str,
    remarks: &mut Vec<String>,
) -> Result<(Sort, VectorEntry), String> {
    let reading = VectorEntry::read(value).map_err(|error| error.to_string())?;
    let vector = reading.value;
    remarks.extend(reading.remarks);
    let kind =
        value.trim_start_matches(['-', ' ']).split(['(', '[', '{']).next().unwrap_or_default();
    let sort = match (label::purpose(key), kind.trim()) {
        _ if label::mentions(key, "normal n") => Sort::Normal,
        (Some(Purpose::Direction), _) => Sort::Direction,
        (Some(_), _) => Sort::Point,
        (_, "Vector" | "vector") => Sort::Vector,
        (_, "" | "array" | "np.array") if value.contains('[') => Sort::List,
        (_, "") => Sort::Tuple,
        (_, kind) if kind.contains("Point") || kind.chars().count() < 3 => Sort::Point,
        _ => Sort::Engine,
    };
    Ok((sort, vector))
}

type Words = (Vec<&'static str>, Option<&'static str>);

/// The word that goes before each argument, and a remark where programs differ.
fn words(
    call: &Call,
    kind: &str,
    sorts: &[Sort],
    starts_at_zero: bool,
) -> Result<Words, &'static str> {
    use Sort::*;
    let says = |word: &str| call.callee.contains(word);
    let sure = |words: &[&'static str]| Ok((words.into(), None));
    let is_vector = |sort: &Sort| *sort == Direction || *sort == Vector && sorts[0] != Vector;
    match (kind, sorts) {
        ("segment", _) => Err(SEGMENT),
        ("plane", [_]) if says("3d") => sure(&["normal"]),
        ("plane" | "fplane", [_, _, _, ..]) => {
            let word = |(index, sort)| match index {
                _ if is_vector(sort) || index > 0 && says("from_vectors") => "along",
                0 => "through",
                _ => "point",
            };
            let is_godot = !call.is_new && call.callee == "Plane" && sorts[0] == Engine;
            let remark = is_godot.then_some("Godot's normal for these points is the opposite one.");
            Ok((sorts.iter().enumerate().map(word).collect(), remark))
        }
        ("plane", [Normal, _]) => sure(&["through normal", "point"]),
        ("plane", [Engine, Engine]) => Ok((
            vec!["through normal", "point"],
            Some("This is read as Unity's and Godot's Plane(normal, point)."),
        )),
        ("plane", [_, Normal] | [Point | Tuple | List, Vector | Tuple | List])
        | ("fplane" | "perpendicularplane", [_, _]) => sure(&["through", "normal"]),
        ("line", [Direction, _]) => sure(&["along", "through"]),
        ("line", [_, second]) if is_vector(second) => sure(&["through", "along"]),
        ("line", [List, List]) if !says("from_points") && !starts_at_zero => Err(
            "the second may be a point or a direction: type `line through … and …`, or `line through … along …`",
        ),
        ("line", [_, _]) => sure(&["through", "and"]),
        ("ray", [_, second]) if is_vector(second) || *second == Engine => sure(&["from", "along"]),
        ("ray", [_, _]) => sure(&["from", "to"]),
        ("ray", _) => Err(HALF_LINE),
        ("line", _) => Err("a line takes two points, or a point and a direction"),
        _ => Err("a plane takes three points, a point and two directions, or a point and a normal"),
    }
}

fn with_constant(
    call: &Call,
    normal: &VectorEntry,
    constant: &Entry,
    name: &str,
) -> Result<Worded, String> {
    let convention = match call.callee {
        "FPlane" => UNREAL,
        "THREE.Plane" => THREE,
        _ if call.is_new => UNITY,
        _ => GODOT,
    };
    if convention == UNITY
        && (glam::DVec3::from(normal.value().to_f64()).length() - 1.0).abs() > 0.02
    {
        return Err("Unity shortens this normal and keeps the constant, but other engines do not: give a unit normal, or type the equation".into());
    }
    let (equation, remark) = engine_plane::spell(normal, constant.text(), convention)
        .map_err(|error| error.to_string())?;
    let caution =
        (convention == UNITY).then(|| "In Godot's C#, its constant has the other sign.".into());
    let text = if name.is_empty() { equation } else { format!("{name}: {equation}") };
    Ok(Worded { text, remarks: [remark].into_iter().chain(caution).collect() })
}

/// What a ray cast gives back: a position and a normal, among other things.
fn hit(call: &Call) -> Option<Worded> {
    let field = |keys: &[&str]| {
        let found = call.arguments.iter().find(|(key, _)| keys.contains(&&*key.to_lowercase()));
        VectorEntry::read(found?.1).ok().map(|reading| reading.value.text())
    };
    let (point, normal) = (field(&["position", "point", "pos"])?, field(&["normal"])?);
    let rest =
        (call.arguments.len() > 2).then(|| "Only its position and its normal are read.".into());
    Some(Worded {
        text: format!("plane through {point} normal {normal}"),
        remarks: rest.into_iter().collect(),
    })
}
