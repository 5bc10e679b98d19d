//! What two or more objects share.

use crate::{
    math::{Flat, Relation},
    questions::{About, Asked, Claim, Mistake, Rules, measures::relation, segments},
    scene::{Layer, floats::position},
    style::palette::Role,
    value::Value,
    working::{Sheet, Stated},
};

pub const RULES: Rules = Rules {
    key: "meet",
    spellings: "meet intersect intersection",
    takes: "two or more points, lines, segments or planes",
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
    offers: &[
        ["LL LE", "Point of intersection", "meet({0}, {1})"],
        ["EE", "Line of intersection", "meet({0}, {1})"],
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
    let values = Some(asked.values())
        .filter(|values| values.len() > 1 && values.iter().all(|value| value.anchor().is_some()))?;
    let shared =
        values[1..].iter().try_fold(values[0].clone(), |shared, next| shared_by(&shared, next));
    let reason = || match (asked.pair().map(|pair| pair.relation), values[0]) {
        (None, _) => "No point lies on all of them.",
        (Some(Relation::Parallel), _) => "{0} and {1} are parallel, so they never meet.",
        (Some(Relation::Skew), _) => "{0} and {1} are skew, so they never meet.",
        (_, Value::Point(_)) => "{0} is not on {1}.",
        _ => "{0} and {1} would meet only past the end of a segment.",
    };
    Some(asked.close_call().or(shared).unwrap_or_else(|| asked.nothing(reason())))
}

fn shared_by(first: &Value, second: &Value) -> Option<Value> {
    let pair = first.flat()?.pair(&second.flat()?);
    let size = |value: &&Value| {
        ["point", "segment", "line", "plane"].iter().position(|kind| *kind == value.kind())
    };
    let shared = match (pair.relation, first, second) {
        (Relation::Same, Value::Segment(a), Value::Segment(b)) => {
            let mut ends: Vec<_> = a
                .iter()
                .chain(b)
                .filter(|end| segments::holds(first, end) && segments::holds(second, end))
                .collect();
            ends.sort_by_key(|end| end.dot(&(&a[1] - &a[0])));
            let [from, to] = [*ends.first()?, *ends.last()?].map(Clone::clone);
            if from == to { Value::Point(from) } else { Value::Segment([from, to]) }
        }
        (Relation::Same | Relation::On, ..) => std::cmp::min_by_key(first, second, size).clone(),
        _ => pair.meet?.into(),
    };
    shared
        .point()
        .is_none_or(|point| segments::holds(first, point) && segments::holds(second, point))
        .then_some(shared)
}

pub fn work(sheet: &mut Sheet, asked: &Asked) -> Option<()> {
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

pub fn mistakes(asked: &Asked) -> Option<Vec<Mistake>> {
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
