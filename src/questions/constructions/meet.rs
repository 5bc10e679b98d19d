//! What two or more objects share.

use crate::{
    math::{Flat, Relation},
    questions::{
        About, Asked, Claim, Mark, Mistake, Rules,
        bodies::{self, Against, round, section},
        constructions::parts,
        measures::relation,
        shared,
    },
    scene::{Layer, floats::position},
    style::palette::Role,
    value::Value,
    working::{Sheet, Stated},
};

pub const RULES: Rules = Rules {
    key: "meet",
    spellings: "meet intersect intersection section intersectpath",
    takes: "two or more points, lines, segments, planes or convex polygons, with one solid, or else with spheres and circles",
    minds_edges: true,
    fields: &["pairs.meet"],
    is_on_pages: true,
    about: About::Pair,
    name: "intersection",
    heading,
    letter: "S",
    role: Role::Hit,
    value,
    is_news: |asked| asked.pair().is_some_and(|pair| pair.meet.is_some()),
    work,
    mistakes,
    layers: &[Layer::Meet],
    marks,
    offers: &[
        ["LL LE", "Point of intersection", "meet({0}, {1})"],
        ["EE", "Line of intersection", "meet({0}, {1})"],
        ["SE", "Section by {1}", "meet({0}, {1})"],
        ["SL KL KE KK FL", "Where it meets {1}", "meet({0}, {1})"],
    ],
    ..Rules::PLAIN
};

fn heading(asked: &Asked) -> Option<String> {
    Some(match asked.values()[0] {
        Value::Plane(_) => "Line of intersection".into(),
        _ => format!("Point of intersection {}", asked.result_name()),
    })
}

pub fn value(asked: &Asked) -> Option<Value> {
    let (numbers, values): (Vec<_>, Vec<_>) =
        asked.values().into_iter().partition(|value| value.size().is_some());
    let is_shape =
        |value: &&Value| value.anchor().is_some() || value.is_body() || !value.corners().is_empty();
    (values.len() > 1
        && values.iter().all(is_shape)
        && numbers.len() <= usize::from(asked.has_body()))
    .then_some(())?;
    let common =
        values[1..].iter().try_fold(values[0].clone(), |common, next| shared::of(&common, next))?;
    let reason = || match (asked.pair().map(|pair| pair.relation), values[0]) {
        (None, _) if asked.operands.len() > 2 && numbers.is_empty() => {
            "No point lies on all of them."
        }
        (None, _) if !numbers.is_empty() => "They have no point in common.",
        (None, _) if bodies::relation(asked) == Some("inside") => {
            "One of {0} and {1} is inside the other, so they share no point."
        }
        (None, _) => "{0} misses {1}.",
        (Some(Relation::Parallel), _) => "{0} and {1} are parallel, so they never meet.",
        (Some(Relation::Skew), _) => "{0} and {1} are skew, so they never meet.",
        (_, Value::Point(_)) => "{0} is not on {1}.",
        _ => "{0} and {1} would meet only past the end of a segment.",
    };
    Some(match (asked.close_call(), &numbers[..]) {
        (Some(doubt), _) => doubt,
        _ if common.reason().is_some() => asked.nothing(reason()),
        (_, [place]) => parts::nth_corner(asked, &common, place)?,
        _ => common,
    })
}

pub fn work(sheet: &mut Sheet, asked: &Asked) -> Option<()> {
    if let Some(against) = Against::of(asked) {
        against.work_meet(sheet);
        return Some(());
    } else if asked.has_body() {
        return section::work(sheet, asked);
    }
    let Some(pair) = asked.pair() else { return super::common::work(sheet, asked) };
    if pair.meet.is_none() {
        relation::work(sheet, asked);
        if asked.value.reason().is_none() {
            sheet.conclude(format!("They share {}.", asked.printed().text()));
        }
        return Some(());
    }
    match (&sheet.state(asked)[..], &pair.meet) {
        ([Stated::Line(line), Stated::Plane(plane)], _) => {
            drop(sheet.pierce(line, plane, &asked.result()))
        }
        ([Stated::Line(first), Stated::Line(second)], _) => {
            drop(sheet.crossing(first, second, &asked.result()))
        }
        ([Stated::Plane(first), Stated::Plane(second)], Some(Flat::Line(line))) => {
            let line = sheet.common_line(first, second, line.point());
            sheet.state_line(&line.point, &line.along);
        }
        _ => return None,
    }
    Some(())
}

fn marks(asked: &Asked) -> Option<Vec<Mark>> {
    let of_section = || {
        (asked.has_body() && asked.value.point().is_none())
            .then(|| bodies::corner_marks(asked, &asked.value))
    };
    Against::of(asked).map(|against| against.marks()).or_else(of_section)
}

pub fn mistakes(asked: &Asked) -> Option<Vec<Mistake>> {
    if asked.has_body() {
        return section::mistakes(asked)
            .or_else(|| round::circle_mistakes(&asked.value, Against::of(asked)?.sphere));
    }
    if let (Claim::Line(point, along), Value::Plane(_)) =
        (Claim::of(&asked.value), asked.values()[0])
    {
        return Some(vec![Mistake::middle_sign(along, |wrong| Claim::Line(point, wrong))]);
    }
    let (pair, [first, second]) = (asked.pair()?, <[_; 2]>::try_from(asked.values()).ok()?);
    let [p, q, u, v] =
        [first.anchor()?, second.anchor()?, &first.direction()?, &second.axis()?].map(position);
    if pair.relation == Relation::Skew {
        // Any two of the three equations can be solved.
        let two_of_three = (0..3).filter(|axis| u.cross(v)[*axis] != 0.0).flat_map(|axis| {
            let [t, s] = [v, u].map(|other| (q - p).cross(other)[axis] / u.cross(v)[axis]);
            [p + t * u, q + s * v]
        });
        return Some(two_of_three.map(Mistake::not_parallel).collect());
    }
    let Flat::Point(meet) = pair.meet? else { return None };
    let [t, s] = [(p, u), (q, v)]
        .map(|(from, along)| (position(&meet) - from).dot(along) / along.length_squared());
    let mut all = vec![
        Mistake::parameter(t),
        Mistake::slip("The parameter has the wrong sign.", p - t * u),
        Mistake::slip("That point is on the whole line, but past the end of the segment.", meet),
    ];
    match second {
        Value::Plane(_) => {
            all.push(Mistake::slip("The constant d is left out.", p - p.dot(v) / u.dot(v) * u))
        }
        _ => all.extend([
            Mistake::parameter(s),
            Mistake::one_parameter(Claim::Nothing),
            Mistake::one_parameter(q + t * v),
            Mistake::one_parameter(p + s * u),
        ]),
    }
    Some(all)
}
