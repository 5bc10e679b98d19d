//! Helpers for this crate's unit tests.

use proptest::{prelude::*, test_runner::RngSeed};

use crate::{
    scene::{Scene, file::SceneFile, gallery},
    solution::Solution,
};

/// The same cases on every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// A scene from the insides of its tables, with `;` between keys. An empty table is left out.
pub fn scene(plane: &str, query: &str, ray: &str) -> Scene {
    let tables = [("plane", plane), ("query", query), ("ray", ray)]
        .into_iter()
        .filter(|(_, keys)| !keys.is_empty());
    SceneFile::parse(
        &tables
            .map(|(name, keys)| format!("[{name}]\n{}\n", keys.replace(';', "\n")))
            .collect::<String>(),
    )
    .unwrap()
    .scene
}

pub fn solved(scene: &Scene) -> Solution {
    Solution::exact(scene).unwrap()
}

pub fn example(name: &str) -> Scene {
    gallery::find(name).unwrap().file().scene
}

fn number() -> impl Strategy<Value = String> {
    prop_oneof![
        6 => (-4..=4).prop_map(|n: i32| n.to_string()),
        4 => (-600..=600).prop_map(|n: i32| format!("{:.2}", f64::from(n) / 100.0)),
        2 => (-20..=20, 1..=9).prop_map(|(n, d): (i32, i32)| format!("{n}/{d}")),
    ]
}

fn vector(number: impl Strategy<Value = String>) -> impl Strategy<Value = String> {
    proptest::collection::vec(number, 3).prop_map(|numbers| format!("{numbers:?}"))
}

fn scenes_of<S: Strategy<Value = String>>(number: impl Fn() -> S) -> impl Strategy<Value = Scene> {
    let plane = (
        0..3,
        proptest::collection::vec(number(), 4),
        proptest::collection::vec(vector(number()), 3),
    )
        .prop_map(|(form, c, v)| match form {
            0 => format!("point = {}; normal = {}", v[0], v[1]),
            1 => format!("equation = '({})x + ({})y + ({})z = {}'", c[0], c[1], c[2], c[3]),
            _ => format!("vertices = [{}]", v.join(", ")),
        });
    (plane, proptest::collection::vec(vector(number()), 3), 0..=4, 0..=2).prop_map(
        |(plane, v, e, mu): (_, _, i32, i32)| {
            let ray = format!(
                "origin = {}; vector = {}; restitution = '{e}/4'; friction = '{mu}/5'",
                v[1], v[2]
            );
            scene(&plane, &format!("point = {}; reach = 2", v[0]), &ray)
        },
    )
}

/// Scenes of everyday numbers in all three forms, degenerate ones among them.
pub fn ordinary_scenes() -> impl Strategy<Value = Scene> {
    scenes_of(number)
}

/// Scenes that mix in huge, tiny, long and irrational numbers.
pub fn wild_scenes() -> impl Strategy<Value = Scene> {
    let wild = [
        "0",
        "1e99",
        "-1e99",
        "1e-60",
        "-1e-60",
        "1e9",
        "sqrt(2)",
        "cos(20°)",
        "1e-7",
        "123456789123456789/987654321987654323",
    ];
    scenes_of(move || {
        prop_oneof![number(), proptest::sample::select(wild.to_vec()).prop_map(String::from)]
    })
}
