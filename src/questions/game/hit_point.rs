//! Where a ray's line crosses a plane.

use glam::DVec3;

use super::terms::{Terms, on, ray, vector, with_opposite_d};
use crate::{
    game::precision,
    math::Real,
    questions::{About, Asked, Claim, Form, Mistake, Question, Rules},
    scene::{
        Layer, Subject,
        floats::{direction, position},
    },
    solution::Solution,
    style::palette::Role,
    value::Value,
    working::{Sheet, both},
};

pub const RULES: Rules = Rules {
    key: "hit_point",
    spellings: "hit_point",
    takes: "a ray and a plane",
    fields: &["ray.hit_point"],
    is_on_pages: true,
    about: About::Ray,
    name: "hit point",
    symbol: ["{I}", "I"],
    role: Role::Hit,
    form: Form::Point,
    value,
    work,
    mistakes,
    layers: &[Layer::Hit],
    ..Rules::PLAIN
};

fn value(asked: &Asked) -> Option<Value> {
    let crossing = ray(asked)?.intersection.crossing();
    Some(crossing.map_or(Value::nothing(super::steps::NO_CROSSING), |crossing| {
        Value::Point(crossing.point.clone())
    }))
}

fn work(sheet: &mut Sheet, asked: &Asked) -> Option<()> {
    let terms = Terms::new(sheet, asked)?;
    let (answer, [origin, v]) = terms.ray()?;
    let Some(crossing) = answer.intersection.crossing() else { return terms.without_k() };
    let k = terms.number(Question::Steps, &crossing.k);
    terms.answer(both([&origin, &k, &v], |[origin, k, v]| origin + k * v))
}

fn normalised_before_parallel_test(_: &Subject, solution: &Solution) -> Option<Claim> {
    let ray = &solution.ray.as_ref()?.ray;
    let [origin, v, point, n] =
        [&ray.origin, &ray.vector, solution.plane.point(), solution.plane.normal()]
            .map(|v| DVec3::from(v.to_f64()));
    let unit = n / n.length();
    let k = (point - origin).dot(unit) / v.dot(unit);
    Some(if k.is_finite() && k >= 0.0 {
        Claim::Numbers((origin + k * v).to_array().into())
    } else {
        Claim::Nothing
    })
}

/// The true hit, unless a test on k and v·n throws it away.
fn hit_unless(solution: &Solution, is_rejected: impl Fn(&Real, Real) -> bool) -> Option<Claim> {
    let answer = solution.ray.as_ref()?;
    let approach = answer.ray.vector.dot(solution.plane.normal());
    let hit = answer.intersection.hit().filter(|hit| !is_rejected(&hit.k, approach));
    hit.map_or(Some(Claim::Nothing), |hit| vector(hit.point.clone()))
}

pub fn mistakes(asked: &Asked) -> Option<Vec<Mistake>> {
    let k = ray(asked)?.intersection.crossing().map(|crossing| crossing.k.to_f64());
    Some(vec![
        Mistake {
            name: "Taking k < 0 for a hit",
            diagnosis: "That is where the line crosses, at a negative k.".into(),
            why: "That point is behind V₀, and the ray never gets there. Test k ≥ 0.",
            code: ["return v0 + k * v", "if k >= 0 { return v0 + k * v }"],
            claim: on(asked, |_, s| {
                Some(s.crossing().map_or(Claim::Nothing, |crossing| crossing.point.clone().into()))
            }),
            ..Mistake::PLAIN
        },
        Mistake {
            name: "w the wrong way round",
            diagnosis: "That is V₀ − k·v, from w = V₀ − {P}.".into(),
            why: "w leads from the ray's origin to the plane: w = {P} − V₀.",
            code: ["k = dot(v0 - p, n) / dot(v, n)", "k = dot(p - v0, n) / dot(v, n)"],
            claim: on(asked, |_, s| {
                vector(s.ray.as_ref()?.ray.at(&-&s.ray.as_ref()?.intersection.hit()?.k))
            }),
            ..Mistake::PLAIN
        },
        Mistake {
            name: "The wrong sign of d in k",
            diagnosis: "That is the hit on the plane n·X = −d.".into(),
            why: "With d = n·{P}, k is (d − n·V₀)/(v·n). The usual −(n·V₀ + D)/(v·n) needs D = −d.",
            code: ["k = -(dot(n, v0) + d) / dot(v, n)", "k = (d - dot(n, v0)) / dot(v, n)"],
            claim: on(asked, |_, s| {
                let crossing = with_opposite_d(s)?.intersect(&s.ray.as_ref()?.ray);
                crossing.hit().map_or(Some(Claim::Nothing), |hit| vector(hit.point.clone()))
            }),
            ..Mistake::PLAIN
        },
        Mistake {
            name: "k from v, and the point from unit v",
            diagnosis: "That is V₀ + k·v/‖v‖, with the k that belongs to v itself.".into(),
            why: "k counts lengths of the vector that it was found with. Use the same one in both places.",
            code: ["hit = v0 + k * normalize(v)", "hit = v0 + k * v"],
            claim: on(asked, |_, s| {
                let answer = s.ray.as_ref()?;
                let way = |k: &Real| direction(&answer.ray.vector) * k.to_f64();
                Some(answer.intersection.hit().map_or(Claim::Nothing, |hit| {
                    (position(&answer.ray.origin) + way(&hit.k)).into()
                }))
            }),
            ..Mistake::PLAIN
        },
        Mistake {
            name: "Normalising n before the parallel test",
            diagnosis: "That is a false hit, from rounding in the unit normal.".into(),
            why: "The rounded unit normal makes v·n about 1e-16 rather than 0, so a parallel ray hits far away.",
            code: ["if dot(v, normalize(n)) == 0", "if dot(v, n) == 0"],
            claim: on(asked, normalised_before_parallel_test),
            ..Mistake::PLAIN
        },
        Mistake {
            name: "Too large an epsilon (1e-4)",
            diagnosis: "That is a real hit thrown away by an epsilon.".into(),
            why: "A grazing ray has a small v·n and still hits. The guard calls it parallel.",
            code: [
                "if abs(dot(v, n)) < 1e-4",
                "if abs(dot(v, n))\n    <= 4 * EPS * length(v) * length(n)",
            ],
            claim: on(asked, |_, s| hit_unless(s, |_, _| precision::guard_rejects(s, 1e-4))),
            ..Mistake::PLAIN
        },
        Mistake {
            name: "Missing a hit from behind",
            diagnosis: "That is a hit on the back of the plane, thrown away.".into(),
            why: "v·n is positive for a ray that comes from behind. Only a one-sided wall ignores it.",
            code: ["if dot(v, n) >= 0 { no hit }", "if dot(v, n) == 0 { no hit }"],
            claim: on(asked, |_, s| hit_unless(s, |_, approach| !approach.is_negative())),
            ..Mistake::PLAIN
        },
        Mistake {
            name: "Skipping k = 0",
            diagnosis: "That is a ray that starts on the plane, thrown away.".into(),
            why: "V₀ is part of the ray, so a ray that starts on the plane hits it there.",
            code: ["if k > 0", "if k >= 0"],
            claim: on(asked, |_, s| hit_unless(s, |k, _| k.is_zero())),
            ..Mistake::PLAIN
        },
        Mistake {
            name: "Stopping at k = 1",
            diagnosis: "That is a hit beyond this step, thrown away.".into(),
            why: "A ray goes on past V₀ + v. Only one step's bounce needs k ≤ 1.",
            code: ["if k >= 0 && k <= 1", "if k >= 0"],
            claim: on(asked, |_, s| hit_unless(s, |k, _| *k > 1.into())),
            ..Mistake::PLAIN
        },
        Mistake { claim: k.map(Claim::from), ..Mistake::parameter(0.0) },
    ])
}
