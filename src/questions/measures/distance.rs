//! The least distance between two objects, and the length of a vector or a segment.

use glam::DVec3;

use crate::{
    math::{Flat, Real, Relation, Vector, in_lowest_terms},
    questions::{About, Asked, Form, Mark, Mistake, Question, Rules, bodies::Against, segments},
    scene::{Layer, floats::position},
    style::palette::Role,
    value::Value,
    working::{Expr, Letter, Sheet, Stated, unknown},
};

pub const RULES: Rules = Rules {
    key: "distance",
    spellings: "distance dist d length norm magnitude",
    takes: "two points, lines, segments, planes, polygons or spheres, one of those and a solid, or one vector or segment",
    minds_edges: true,
    fields: &["query.distance", "pairs.distance"],
    is_on_pages: true,
    about: About::Pair,
    name: "distance",
    form: Form::Number,
    value,
    is_news: |asked| {
        asked.pair().is_some_and(|pair| !pair.distance.squared().is_zero())
            || segments::is_cut_short(asked) == Some(true)
    },
    work,
    mistakes,
    layers: &[Layer::Gap],
    marks,
    offers: &[[
        "PP PL PE LL LE EE KP KL KE KK",
        "Distance between {0} and {1}",
        "distance({0}, {1})",
    ]],
    ..Rules::PLAIN
};

/// The shortest way from the first operand to the second, or along the only one.
fn ends(asked: &Asked) -> Option<[Vector<Real>; 2]> {
    match asked.values()[..] {
        [Value::Segment(ends)] => Some(ends.clone()),
        [Value::Vector(vector)] => {
            let tail = asked.operands[0].shape.tail.clone().unwrap_or_default();
            Some([tail.clone(), tail + vector])
        }
        _ => Against::of(asked).map_or_else(|| segments::of(asked), |against| against.ends()),
    }
}

fn value(asked: &Asked) -> Option<Value> {
    if let Some(against) = Against::of(asked).filter(|_| asked.operands.len() == 2) {
        return Some(against.gap().into());
    }
    let [a, b] = ends(asked)?;
    Some((a - b).length().into())
}

fn work(sheet: &mut Sheet, asked: &Asked) -> Option<()> {
    if let Some(against) = Against::of(asked) {
        return against.work_gap(sheet);
    }
    let (foot, symbol) =
        (Letter::point(&asked.letters.get("R"), Role::Closest), asked.measure("D"));
    let pair = asked.pair();
    if pair.as_ref().is_some_and(|pair| pair.meet.is_some()) && !segments::is_cut_short(asked)? {
        super::relation::work(sheet, asked);
        sheet.conclude("What meets is no distance apart, so the distance is 0.");
        return Some(());
    }
    let stated = sheet.state(asked);
    if segments::is_cut_short(asked) == Some(true) || asked.has_body() {
        let ([near, far], names) = (ends(asked)?, super::closest_points::names(asked));
        sheet.say(match asked.has_body() {
            true => "Edges and corners count, so find the nearest point of each.",
            false => "The nearest points of the whole lines and planes are past an end or an edge, so measure to that.",
        });
        let [from, to] = [(0, near), (1, far)].map(|(index, at)| match stated.get(index) {
            Some(Stated::Point(point)) => point.clone(),
            _ => sheet.vector(&Letter::point(&names[index], Role::Closest), Vec::new(), at),
        });
        let gap = sheet.difference(&sheet.way(), &to, &from);
        sheet.length(&gap);
        return Some(());
    }
    match &stated[..] {
        [only] => sheet.length(only.axis()),
        [Stated::Point(from), Stated::Point(to)] => {
            let gap = sheet.joining(from, to);
            sheet.length(&gap);
        }
        [Stated::Point(point), Stated::Line(line)] => sheet.distance_to_line(point, line, &foot),
        [Stated::Point(point), Stated::Plane(plane)] => {
            sheet.distance_to_plane(symbol, point, plane)
        }
        [Stated::Line(first), Stated::Line(second)] if pair?.relation != Relation::Skew => {
            sheet.say(format!(
                "They are parallel, so every point of {} is as far from {} as {} is.",
                second.name,
                first.name,
                second.point.name()
            ));
            sheet.distance_to_line(&second.point, first, &foot);
        }
        [Stated::Line(first), Stated::Line(second)] => {
            let (across, way) = (sheet.across(), sheet.way());
            sheet.say(format!("{across} is perpendicular to both lines, and {way} joins them. The distance is the part of {way} along {across}."));
            let normal = sheet.cross(&across, &first.along, &second.along);
            let gap = sheet.difference(&way, &second.point, &first.point);
            let formula = gap.term.symbol.clone().dot(normal.term.symbol.clone());
            sheet.over_length(
                symbol,
                [formula, gap.products(&normal)],
                gap.value.dot(&normal.value),
                &normal,
            );
        }
        [Stated::Line(line), Stated::Plane(plane)] => {
            sheet.say(format!(
                "They are parallel, so every point of {} is as far from it as {} is.",
                line.name,
                line.point.name()
            ));
            sheet.distance_to_plane(symbol, &line.point, plane);
        }
        [Stated::Plane(first), Stated::Plane(second)] => {
            let constant = sheet.matched(first, second);
            let formulas = [
                unknown("d₁") - unknown("d₂"),
                Expr::number(&first.constant) - Expr::number(&constant),
            ];
            sheet.over_length(symbol, formulas, &first.constant - constant, &first.normal);
        }
        _ => return None,
    }
    Some(())
}

fn mistakes(asked: &Asked) -> Option<Vec<Mistake>> {
    let distance = *asked.value.floats().first()?;
    let mut all = vec![
        Mistake::convention("That is the right size, but a distance is never negative.", -distance),
        Mistake::slip("That is its square. Take the root.", distance * distance),
    ];
    all.extend(of_pair(asked, distance).into_iter().flatten());
    let to_centre = |against: Against| {
        Mistake::slip(
            "That is the distance from the centre. The surface is a radius away from that.",
            against.distance().to_f64(),
        )
    };
    all.extend(Against::of(asked).map(to_centre));
    Some(all)
}

fn of_pair(asked: &Asked, distance: f64) -> Option<Vec<Mistake>> {
    let (relation, [first, second]) =
        (asked.pair()?.relation, <&[_; 2]>::try_from(&asked.operands[..]).ok()?);
    let [p, q] = [first.anchor()?, second.anchor()?].map(position);
    let [u, v] = [first, second]
        .map(|operand| operand.shape.worked_axis().as_ref().map_or(DVec3::ZERO, position));
    // Each formula divides by the length of one vector.
    let of_length = |vector: DVec3| {
        [
            Mistake::slip(
                "It is not yet divided by the length of the normal, or of the direction.",
                distance * vector.length(),
            ),
            Mistake::slip(
                "That is divided by the square of the length. Take the square root of the denominator.",
                distance / vector.length(),
            ),
        ]
    };
    Some(match (first.flat()?, second.flat()?, relation) {
        (Flat::Point(_), Flat::Plane(_), _) if second.shape.polygon().is_none() => {
            let signed = asked
                .as_question(Question::SignedDistance)?
                .mistakes()
                .into_iter()
                .filter(|mistake| !mistake.is_convention);
            let mut all: Vec<_> =
                signed.map(|mistake| mistake.carried(|claim| claim.map(f64::abs))).collect();
            // The working may show a shorter normal than the plane's own.
            all.extend(
                of_length(v).into_iter().filter(|_| second.shape.worked_axis() != second.axis()),
            );
            all
        }
        (Flat::Plane(a), Flat::Plane(b), Relation::Parallel) => {
            const UNEQUAL: &str = "The constants were subtracted while the normals differ. Scale one equation until they are equal.";
            let gap = (a.constant() - b.constant()).to_f64().abs();
            [u, v]
                .into_iter()
                .flat_map(|normal| {
                    of_length(normal)
                        .into_iter()
                        .chain([Mistake::slip(UNEQUAL, gap / normal.length())])
                })
                .collect()
        }
        (.., Relation::Skew) => {
            let given = Mistake::slip(
                "That is the distance between the two given points, which need not be the closest.",
                p.distance(q),
            );
            let middle = Mistake::middle_sign(u.cross(v), |wrong| {
                (q - p).dot(wrong.normalize_or_zero()).abs().into()
            });
            let shortest =
                position(&in_lowest_terms(&first.direction()?.cross(&second.direction()?)));
            [Mistake::not_parallel(0.0), middle, given]
                .into_iter()
                .chain(of_length(u.cross(v)))
                .chain(of_length(shortest))
                .collect()
        }
        (_, Flat::Line(_), _) => [
            Mistake::slip(
                "That is the distance to the line's given point, which need not be the closest.",
                p.distance(q),
            ),
            Mistake::slip(
                "That is the part along the line. The distance is the part across it.",
                (p - q).dot(v.normalize_or_zero()).abs(),
            ),
        ]
        .into_iter()
        .chain(of_length(v))
        .collect(),
        (Flat::Line(_), Flat::Plane(_), _) => {
            [Mistake::slip("The constant d is left out.", p.dot(v).abs() / v.length())]
                .into_iter()
                .chain(of_length(v))
                .collect()
        }
        _ => return None,
    })
}

pub fn marks(asked: &Asked) -> Option<Vec<Mark>> {
    let [a, b] = &ends(asked)?;
    let uprights =
        [[a, b], [b, a]].into_iter().zip(&asked.operands).filter_map(|([foot, from], on)| {
            Mark::upright(foot, from, on.carrier().map(Value::Plane).as_ref().unwrap_or(on))
        });
    Some([Mark::Length([a, b].map(position))].into_iter().chain(uprights).collect())
}
