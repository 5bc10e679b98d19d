//! How two objects lie, or how three planes are arranged.

use crate::{
    math::{Flat, Real, Relation},
    questions::{
        About, Asked, Claim, Mark, Mistake, Question, Rules,
        bodies::{self, Against},
        segments,
    },
    scene::floats::position,
    solution::plane_system::PlaneSystem,
    style::palette::Role,
    value::Value,
    working::{Sheet, Stated},
};

pub const RULES: Rules = Rules {
    key: "relation",
    spellings: "relation",
    takes: "two points, lines, planes, polygons or spheres, one of those and a solid, or three planes",
    minds_edges: true,
    fields: &["pairs.relation"],
    is_on_pages: true,
    about: About::Pair,
    name: "relation",
    heading: |_| Some("How they lie".into()),
    role: Role::Ink,
    value,
    is_news,
    work,
    mistakes,
    marks,
    offers: &[["PL PE LL LE EE KP KL KE KK", "How {0} and {1} lie", "relation({0}, {1})"]],
    ..Rules::PLAIN
};

fn common(asked: &Asked) -> Option<PlaneSystem> {
    PlaneSystem::of(asked.members()?).filter(|common| common.planes().len() == common.members.len())
}

fn value(asked: &Asked) -> Option<Value> {
    if asked.has_body() {
        let word = bodies::relation(asked)?;
        return Some(asked.close_call().unwrap_or(Value::Word(word)));
    }
    let word = asked
        .pair()
        .map(|pair| if falls_short(asked) { Relation::Apart } else { pair.relation }.name())
        .or_else(|| Some(common(asked)?.arrangement()?.names().0))?;
    Some(asked.close_call().unwrap_or(Value::Word(word)))
}

/// Whether only a segment's whole line would touch the other.
fn falls_short(asked: &Asked) -> bool {
    let touches = |relation| matches!(relation, Relation::On | Relation::Same | Relation::Crossing);
    segments::is_cut_short(asked) == Some(true)
        && asked.pair().is_some_and(|pair| touches(pair.relation))
}

fn is_news(asked: &Asked) -> bool {
    let is_apart = segments::of(asked).is_some_and(|[near, far]| near != far);
    asked.points().is_none() && (asked.operands[0].point().is_none() || !is_apart)
}

/// Its answer as a reader would say it.
pub fn phrase(asked: &Asked) -> Option<&'static str> {
    let Value::Word(word) = asked.value else { return None };
    Some(match (word, asked.values()[0]) {
        ("crossing", _) if asked.paired().is_some_and(|paired| paired.is_square()) => {
            "crossing at right angles"
        }
        ("on" | "touching", Value::Point(_)) => "on it",
        ("on", _) => "in the plane",
        _ => in_words(word),
    })
}

pub fn in_words(word: &'static str) -> &'static str {
    match word {
        "same" => "the same",
        "point" => "one common point",
        "two_parallel" => "two parallel, and one across them",
        "two_same_crossed" => "two the same, and one across them",
        "two_same_parallel" => "two the same, and one parallel to them",
        _ => word,
    }
}

pub fn work(sheet: &mut Sheet, asked: &Asked) -> Option<()> {
    if asked.has_body() {
        return bodies::work_relation(sheet, asked);
    }
    work_whole(sheet, asked)?;
    if falls_short(asked) {
        sheet.conclude("But that is past the end of a segment.");
    }
    Some(())
}

/// With each segment as its whole line.
fn work_whole(sheet: &mut Sheet, asked: &Asked) -> Option<()> {
    let Some(relation) = asked.pair().map(|pair| pair.relation) else {
        // Its name is that of a word, and not of the point that is found on the way.
        let mut unnamed = asked.clone();
        (unnamed.name, sheet.result) = (None, None);
        crate::questions::constructions::common::work(sheet, &unnamed);
        sheet.conclude(common(asked)?.sentence());
        return Some(());
    };
    let touches = matches!(relation, Relation::On | Relation::Same);
    let has_unknowns = asked.operands.iter().any(|own| own.numbers().iter().any(Real::varies));
    match &sheet.state(asked)[..] {
        [Stated::Point(a), Stated::Point(b)] => drop(sheet.joining(a, b)),
        [Stated::Point(point), Stated::Line(line)] => sheet.test_on_line(point, line, touches),
        [Stated::Point(point), Stated::Plane(plane)] => sheet.test_on_plane(point, plane),
        [Stated::Line(first), Stated::Line(second)] => {
            let normal = sheet.cross(&sheet.across(), &first.along, &second.along);
            if normal.value.is_zero() {
                sheet.say("That is zero, so their directions are parallel.");
                sheet.test_on_line(&second.point, first, touches);
                sheet.conclude(asked.say(match touches {
                    true => "So {0} and {1} are the same line.",
                    false => "So {0} is parallel to {1}.",
                }));
                return Some(());
            }
            sheet.say(format!("That is not zero, so they are not parallel. They meet only if {}, from one to the other, is perpendicular to {}.", sheet.way(), normal.name()));
            let gap = sheet.difference(&sheet.way(), &second.point, &first.point);
            let is_zero = sheet.dot(&gap, &normal).is_zero();
            sheet.conclude(asked.say(match is_zero {
                true => "That is zero, so {0} and {1} cross at one point.",
                false => "That is not zero, so {0} and {1} are skew.",
            }));
        }
        [Stated::Line(line), Stated::Plane(plane)] if !has_unknowns => {
            sheet.test_line_on_plane(line, plane)
        }
        [Stated::Line(line), Stated::Plane(plane)] => match sheet
            .dot(&line.along, &plane.normal)
            .is_zero()
        {
            false => sheet.conclude(
                "That is not zero, so the line is not parallel to the plane, and crosses it once.",
            ),
            true => {
                sheet.say(
                    "So the line runs along the plane. It lies in it if one of its points does.",
                );
                sheet.test_on_plane(&line.point, plane);
            }
        },
        [Stated::Plane(first), Stated::Plane(second)] if relation == Relation::Crossing => {
            sheet.cross(&sheet.bold("u", Role::Hit), &first.normal, &second.normal);
            sheet.conclude(asked.say(
                "That is not zero, so the normals are not parallel, and {0} and {1} cross in a line.",
            ));
        }
        [Stated::Plane(first), Stated::Plane(second)] => {
            let constant = sheet.matched(first, second);
            let claim = sheet.claim([&first.constant, &constant]);
            let (a, b) = (&first.name, &second.name);
            sheet.conclude(match touches {
                true => format!("{claim} is true, so {a} and {b} are the same plane."),
                false => format!("{claim} is false, so {a} is parallel to {b}."),
            });
        }
        _ => return None,
    }
    Some(())
}

fn mistakes(asked: &Asked) -> Option<Vec<Mistake>> {
    if let Some(against) = Against::of(asked) {
        return against.relation_mistakes();
    }
    let parallel = |diagnosis| Mistake::slip(diagnosis, Claim::Word("parallel"));
    Some(vec![match (asked.pair()?.relation, asked.flats()?) {
        (Relation::Skew, _) => Mistake::not_parallel(Claim::Word("crossing")),
        (Relation::Crossing, [Flat::Line(_), Flat::Line(_)]) => {
            Mistake::one_parameter(Claim::Word("skew"))
        }
        (Relation::Same | Relation::On, _) => parallel(
            "Their directions are parallel. Now test whether a point of one is on the other.",
        ),
        (Relation::Crossing, [Flat::Line(line), Flat::Plane(plane)])
            if line.direction().cross(plane.normal()).is_zero() =>
        {
            parallel(
                "The line is parallel to the normal, which makes it perpendicular to the plane.",
            )
        }
        _ => return None,
    }])
}

/// Where they meet, or else the gap between two that do not.
pub fn marks(asked: &Asked) -> Option<Vec<Mark>> {
    if let Some(against) = Against::of(asked) {
        return Some(against.marks());
    }
    let meet = asked.as_question(Question::Meet)?.value;
    match (meet.point(), segments::of(asked)) {
        (Some(point), _) => Some(vec![Mark::Spot(position(point))]),
        (_, Some([near, far])) if near != far => Some(vec![Mark::guide([&near, &far])]),
        _ => None,
    }
}
