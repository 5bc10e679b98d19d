//! Every pair of a scene's points, lines and planes, in `solve`'s JSON, report and working.

use serde_json::{Map, Value, json};

use super::json::{number, vector};
use crate::{
    math::{Flat, Pair, Real, Scalar, Vector},
    notation::forms,
    questions::{Asked, Operand, Question},
    scene::{Kind, Letters, Scene, Selection},
    solution::{
        notes::note,
        pair::{Member, Paired, pair_of},
        plane_system::PlaneSystem,
    },
    working::Derivation,
};

/// The points, then the lines, then the planes, for a scene in which they all exist.
pub fn members<T: Scalar>(scene: &Scene) -> Vec<Member<T>> {
    let mut members: Vec<_> =
        scene.givens().filter_map(|object| Member::rounded(&object)).collect();
    members.sort_by_key(Member::rank);
    members
}

pub fn each<T>(members: &[Member<T>]) -> impl Iterator<Item = [&Member<T>; 2]> {
    members
        .iter()
        .enumerate()
        .flat_map(|(index, first)| members[index + 1..].iter().map(move |second| [first, second]))
}

pub fn common<T: Scalar>(members: &[Member<T>]) -> Option<PlaneSystem<T>> {
    PlaneSystem::of(members.iter().filter(|member| member.kind() == Kind::Plane).cloned().collect())
}

fn flat<T: Scalar>(flat: &Flat<T>, print: &dyn Fn(&T) -> Value) -> Value {
    let vector = |vector: &Vector<T>| vector.0.iter().map(print).collect::<Value>();
    match flat {
        Flat::Point(point) => json!({"point": vector(point), "direction": null}),
        Flat::Line(line) => {
            json!({"point": vector(line.point()), "direction": vector(line.direction())})
        }
        Flat::Plane(plane) => {
            json!({"normal": vector(plane.normal()), "d": print(plane.constant())})
        }
    }
}

fn results<T: Scalar>(pair: &Pair<T>, distance: Value, print: &dyn Fn(&T) -> Value) -> Value {
    let point = |point: &Vector<T>| point.0.iter().map(print).collect::<Value>();
    json!({
        "distance": distance,
        "closest_points": pair.closest_points.as_ref().map(|points| points.each_ref().map(point)),
        "meet": pair.meet.as_ref().map(|meet| flat(meet, print)),
        "mirror": pair.mirror.as_ref().map(|mirror| flat(mirror, print)),
        "span": pair.span.clone().map(|span| flat(&Flat::Plane(span), print)),
    })
}

fn numbers<T: Scalar>([first, second]: [&Member<T>; 2], pair: &Pair<T>) -> Value {
    let mut object = json!({"of": [first.name.as_str(), second.name.as_str()], "relation": pair.relation.name()});
    let results =
        results(pair, number(T::length_to_f64(&pair.distance)), &|value| number(value.to_f64()));
    results.as_object().into_iter().flatten().for_each(|(key, value)| object[key] = value.clone());
    (object["angle_degrees"], object["exact"]) =
        (pair.angle_degrees.map(number).into(), Value::Null);
    object
}

fn shared<T: Scalar>(common: &PlaneSystem<T>) -> Value {
    let (point, direction) = match &common.shared {
        Some(Flat::Point(point)) => (Some(point), None),
        Some(Flat::Line(line)) => (Some(line.point()), Some(line.direction())),
        Some(Flat::Plane(plane)) => (Some(plane.point()), None),
        None => (None, None),
    };
    json!({
        "kind": common.kind(),
        "point": point.map(vector),
        "direction": direction.map(vector),
        "arrangement": common.arrangement().map(|arrangement| arrangement.names().0),
        "exact": null,
    })
}

pub fn add_floats<T: Scalar>(object: &mut Map<String, Value>, scene: &Scene) {
    let members = members::<T>(scene);
    object.insert(
        "pairs".into(),
        each(&members).map(|[a, b]| numbers([a, b], &pair_of(a, b))).collect(),
    );
    object.extend(common(&members).map(|common| ("common".into(), shared(&common))));
}

pub fn add_exact(object: &mut Map<String, Value>, scene: &Scene) {
    let (members, text, mut doubts) =
        (members(scene), |value: &Real| value.to_string().into(), Vec::new());
    let pairs = each(&members).map(|[a, b]| {
        let pair: Pair<Real> = pair_of(a, b);
        let mut object = numbers([a, b], &pair);
        if !a.is_rounded() && !b.is_rounded() {
            object["exact"] = results(&pair, pair.distance.to_string().into(), &text);
        } else if [a.kind(), b.kind()] != [Kind::Point, Kind::Plane] {
            let paired = Paired { members: [a.clone(), b.clone()], pair };
            doubts.extend(
                paired
                    .is_too_close_to_call()
                    .then(|| json!(note("too_close_to_call", paired.sentence()))),
            );
        }
        object
    });
    object.insert("pairs".into(), pairs.collect());
    if let Some(common) = common(&members) {
        let mut value = shared(&common);
        value["exact"] = common
            .shared
            .as_ref()
            .filter(|_| !common.is_rounded())
            .map(|shared| flat(shared, &text))
            .into();
        object.insert("common".into(), value);
    }
    object
        .entry("notes")
        .or_insert(json!([]))
        .as_array_mut()
        .into_iter()
        .for_each(|notes| notes.append(&mut doubts));
}

/// The pairs that the report gives. A point and a plane are in it already, and so are a ball's walls.
fn reported(scene: &Scene) -> (Vec<Paired>, Option<PlaneSystem>, Letters) {
    let members = members(scene);
    let is_news = |[a, b]: &[&Member; 2]| {
        a.kind() != Kind::Plane && b.kind() != Kind::Plane
            || a.kind() == Kind::Line
            || scene.ray().is_none()
    };
    let paired =
        each(&members).filter(is_news).map(|pair| Paired::of(pair.map(Member::clone))).collect();
    (
        paired,
        common(&members).filter(|_| scene.ray().is_none()),
        Letters::of(scene, Selection::default()),
    )
}

/// A pair's questions that are worth a row. A point's distance and foot are in the report already.
fn questions(paired: &Paired, scene: &Scene, letters: &Letters) -> Vec<Asked> {
    let is_told =
        paired.kinds() == [Kind::Point, Kind::Plane] && paired.members[1].polygon.is_none();
    let wanted =
        Question::OF_PAIR.into_iter().filter(|question| !is_told || *question == Question::Mirror);
    wanted
        .filter_map(|question| ask(question, &paired.members, scene, letters))
        .filter(Asked::is_news)
        .collect()
}

fn ask(question: Question, members: &[Member], scene: &Scene, letters: &Letters) -> Option<Asked> {
    let operands =
        members.iter().filter_map(|member| scene.object(member.id)).map(Operand::from).collect();
    Asked::new(question, operands).with_letters(letters.clone()).answered().ok()
}

pub fn report(scene: &Scene) -> String {
    let (pairs, common, letters) = reported(scene);
    let mut text = String::new();
    for paired in &pairs {
        let rows: String = questions(paired, scene, &letters)
            .iter()
            .map(|asked| format!("  {:<29} {}\n", asked.heading(), asked.printed().text()))
            .collect();
        if !rows.is_empty() || paired.kinds() != [Kind::Point, Kind::Plane] {
            text += &format!("\n{}\n{rows}", paired.sentence());
        }
    }
    if let Some(common) = common {
        text += &format!("\n{}\n", common.sentence());
        let shared = ask(Question::Common, &common.members, scene, &letters)
            .filter(|shared| shared.value.reason().is_none());
        text.extend(shared.map(|shared| format!("  {}\n", shared.printed().text())));
    }
    text
}

/// A line that is given by two planes is first put in the form that the rest uses.
pub fn derivations(scene: &Scene) -> Vec<Derivation> {
    let (pairs, common, letters) = reported(scene);
    let mut all: Vec<_> = scene.lines().flat_map(|line| scene.working_of(&line)).collect();
    for paired in &pairs {
        let [a, b] = paired.names();
        let workings =
            questions(paired, scene, &letters).into_iter().filter_map(|asked| asked.working());
        all.extend(workings.map(|working| Derivation {
            heading: format!("{} ({a} and {b})", working.heading),
            ..working
        }));
    }
    all.extend(
        common
            .and_then(|common| ask(Question::Common, &common.members, scene, &letters)?.working()),
    );
    all
}

/// Each line and plane in all its forms.
pub fn forms(scene: &Scene) -> String {
    let block = |member: Member| {
        let rows = forms::of(&member.flat).into_iter().chain(forms::intercepts(&member.flat));
        let rows: String = rows.map(|(name, text)| format!("  {name:<17} {text}\n")).collect();
        let rows = if member.is_rounded() {
            "  It has a rounded input, and so no exact forms.\n".into()
        } else {
            rows
        };
        (member.kind() != Kind::Point)
            .then(|| format!("\n{} {}\n{rows}", member.kind().heading(), member.name))
    };
    let mut all: Vec<_> = scene.objects.iter().filter_map(Member::of).collect();
    all.sort_by_key(Member::rank);
    all.into_iter().filter_map(block).collect()
}
