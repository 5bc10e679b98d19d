//! Helpers for this crate's unit tests.

use proptest::{prelude::*, test_runner::RngSeed};

use crate::{
    judge::{Judgement, judge},
    notation::Entry,
    questions::{Asked, Question, Target},
    scene::{
        Definition, Input, LineInput, Object, Scene, Style, Subject, file::SceneFile, gallery,
        typed,
    },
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

/// A subject from the insides of its tables, with `;` between keys. An empty table is left out.
pub fn subject(plane: &str, query: &str, ray: &str) -> Subject {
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
    .first_subject()
    .unwrap()
}

pub fn scene(text: &str) -> Scene {
    SceneFile::parse(text).unwrap().scene
}

/// The scene that these lines make, all of which must be usable.
pub fn entered(lines: &str) -> Scene {
    entered_in(&Scene::default(), lines)
}

/// The scene after these lines too.
pub fn entered_in(scene: &Scene, lines: &str) -> Scene {
    let typed = typed::read(&lines.replace(" ; ", "\n"), scene);
    assert_eq!(typed.refused, [], "{lines}");
    typed.scene
}

/// Why a line is refused.
pub fn refusal(scene: &Scene, line: &str) -> String {
    let typed = typed::read(line, scene);
    assert!(typed.scene == *scene, "{line}");
    typed.refused.into_iter().next().unwrap_or_else(|| panic!("{line} is not refused")).1
}

/// A question about a subject.
pub fn asked(question: Question, subject: &Subject) -> Asked {
    let scene = subject.scene();
    Target::of_first(question, &scene).asked(&scene).unwrap()
}

/// The verdict on an answer about a subject in a game.
pub fn judged(question: Question, text: &str, subject: &Subject) -> Result<Judgement, String> {
    let scene = Scene { style: Style::Games, ..subject.scene() };
    let ids = Target::of_first(question, &scene)
        .ids()
        .iter()
        .copied()
        .take(if question == Question::Distance { 2 } else { 3 })
        .collect();
    judge(&Target::About(question, ids), text, &scene, false)
}

/// A figure in which every kind of construction follows three points and a plane, as these lines give them.
pub fn figure(givens: &[String]) -> String {
    let followers = "E = plane(A, B, C) ; F = foot(S, E) ; M = (A + B)/2 ; g = line(M, S) ; h = meet(E, W) ; \
        u = cross(AB, AC) ; s = segment(C, F) ; T = mirror(S, h) ; K = point on g ; distance(g, h) ; angle(B, A, T) ; \
        G = perpendicular_plane(K, u) ; relation(E, G, W) ; volume(A, B, C, K) ; perpendicular(g, h) ; g ⊥ E? ; \
        area(A, B, T) ; bisector(F, T) ; dihedral(A, B, C, S) ; collinear(A, B, C)? ; distance(T, s)";
    format!("{} ; {followers}", givens.join(" ; "))
}

/// The givens of [`figure`], in numbers so small that they often meet an edge case.
pub fn figure_givens() -> impl Strategy<Value = Vec<String>> {
    let small = prop_oneof![8 => (-1..=2).prop_map(|n: i32| n.to_string()), 1 => Just("1/2".to_owned()), 1 => Just("-1.25".to_owned())];
    proptest::collection::vec(small, 15).prop_map(|n| {
        let points = ["A", "B", "C", "S"]
            .iter()
            .zip(n.chunks(3))
            .map(|(name, n)| format!("{name}({})", n.join(", ")));
        points.chain([format!("W: x + ({})y + ({})z = {}", n[12], n[13], n[14])]).collect()
    })
}

/// Each line, and its exact value or its reason.
pub fn values(scene: &Scene) -> Vec<String> {
    let value = |object: &Object| {
        object.value().reason().map_or_else(
            || object.value().exact_text(Default::default()).unwrap_or_else(|| object.answer()),
            String::from,
        )
    };
    scene.objects.iter().map(|object| format!("{}: {}", object.name, value(object))).collect()
}

pub fn solved(subject: &Subject) -> Solution {
    Solution::exact(subject).unwrap()
}

pub fn example(name: &str) -> Subject {
    gallery::find(name).unwrap().file().scene.first_subject().unwrap()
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

fn subjects_of<S: Strategy<Value = String>>(
    number: impl Fn() -> S,
) -> impl Strategy<Value = Subject> {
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
            subject(&plane, &format!("point = {}; reach = 2", v[0]), &ray)
        },
    )
}

/// Subjects of everyday numbers in all three forms, degenerate ones among them.
pub fn ordinary_subjects() -> impl Strategy<Value = Subject> {
    subjects_of(number)
}

/// Subjects that mix in huge, tiny, long and irrational numbers.
pub fn wild_subjects() -> impl Strategy<Value = Subject> {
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
    subjects_of(move || {
        prop_oneof![number(), proptest::sample::select(wild.to_vec()).prop_map(String::from)]
    })
}

/// Up to four planes, lines and points, with any names, some of them hidden, and perhaps a ray or a ball.
pub fn wild_scenes() -> impl Strategy<Value = Scene> {
    let names =
        ["A", "P", "Π", "Q", "E₁", "floor", "a \"b\" #c", "пол"].map(|name| name.parse().ok());
    let traits =
        (any::<[bool; 3]>(), proptest::sample::select([&names[..], &[None, None, None]].concat()));
    proptest::collection::vec((wild_subjects(), traits), 0..=4).prop_map(|parts| {
        let mut scene = Scene::default();
        for (subject, (keeps, name)) in parts {
            if let Some(ray) = subject.ray.as_ref().filter(|_| keeps[0] == keeps[2]) {
                let (point, direction) = (ray.origin.clone(), ray.vector.clone());
                let line = if keeps[0] {
                    LineInput::Through([point, direction])
                } else {
                    LineInput::PointDirection { point, direction }
                };
                scene.add(name.clone(), Input::Line(line)).unwrap();
            }
            for (object, keep) in subject.scene().givens().zip(keeps) {
                if let Some(id) =
                    keep.then(|| scene.add(name.clone(), object.input.clone()).ok()).flatten()
                {
                    let hidden = keeps[0] && keeps[2] && !keeps[1];
                    let mut object = Object { hidden, ..scene.object(id).unwrap().clone() };
                    let Definition::Given(input) = &mut object.definition else { continue };
                    let q = &subject.query.as_ref().unwrap().point;
                    match input {
                        _ if keeps[1] => {}
                        Input::Plane(plane) => {
                            (object.wall.one_sided, object.wall.bounded) =
                                (keeps[2], !plane.vertices().is_empty());
                            object.wall.friction =
                                subject.ray.as_ref().map(|ray| ray.friction.clone());
                        }
                        Input::Ray(ray) => {
                            (ray.ball.radius, ray.ball.gravity) = (ray.friction.clone(), q.clone());
                            ray.ball.steps = Entry::whole(7);
                        }
                        Input::Point(_) | Input::Line(_) | Input::Attached(_) => {}
                    }
                    scene.put(object).unwrap();
                }
            }
        }
        scene
    })
}

/// Two points, two lines and two planes, in numbers so small that they often meet an edge case.
pub fn chapter_scenes() -> impl Strategy<Value = Scene> {
    let small =
        || prop_oneof![9 => (-1..=2).prop_map(|n: i32| n.to_string()), 1 => Just("1/2".to_owned())];
    proptest::collection::vec(vector(small()), 11).prop_map(|v| {
        scene(&format!(
            "query = [{{point = {}}}, {{point = {}}}]\n\
            line = [{{point = {}, direction = {}}}, {{through = [{}, {}]}}]\n\
            plane = [{{point = {}, normal = {}}}, {{vertices = [{}, {}, {}]}}]",
            v[0], v[1], v[2], v[3], v[4], v[5], v[6], v[7], v[8], v[9], v[10]
        ))
    })
}
