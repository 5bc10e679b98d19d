//! Points, lines and planes in pairs: cases worked by hand, and what must hold for any two.

use planelab::math::{Flat, Line, Plane, Rational, Relation, Vector};
use proptest::{prelude::*, test_runner::RngSeed};

fn point(at: [i64; 3]) -> Flat<Rational> {
    Flat::Point(Vector::exact(at))
}

fn line(at: [i64; 3], along: [i64; 3]) -> Flat<Rational> {
    Flat::Line(Line::from_point_direction(Vector::exact(at), Vector::exact(along)).unwrap())
}

fn plane(normal: [i64; 3], d: i64) -> Flat<Rational> {
    Flat::Plane(Plane::from_coefficients(Vector::exact(normal), d.into()).unwrap())
}

fn is_same(a: &Flat<Rational>, b: &Flat<Rational>) -> bool {
    a.pair(b).relation == Relation::Same
}

#[test]
fn every_relation_has_its_distance_and_its_angle() {
    let (x_axis, floor) = (line([1, 0, 0], [2, 0, 0]), plane([0, 0, 3], 0));
    #[rustfmt::skip]
    let cases = [
        (point([1, 2, 3]), point([1, 2, 3]), "same", "0", None),
        (point([1, 2, 3]), point([2, 4, 5]), "apart", "3", None),
        (point([7, 0, 0]), x_axis.clone(), "on", "0", None),
        (point([7, 1, 1]), x_axis.clone(), "apart", "sqrt(2)", None),
        (point([7, 1, -4]), floor.clone(), "apart", "4", None),
        (line([9, 0, 0], [-1, 0, 0]), x_axis.clone(), "same", "0", Some(0.0)),
        (line([9, 3, 4], [-1, 0, 0]), x_axis.clone(), "parallel", "5", Some(0.0)),
        (line([3, 1, 0], [-1, 1, 0]), x_axis.clone(), "crossing", "0", Some(45.0)),
        (line([3, 1, 2], [0, 1, 0]), x_axis.clone(), "skew", "2", Some(90.0)),
        (x_axis, floor.clone(), "on", "0", Some(0.0)),
        (line([0, 0, 2], [1, 1, 0]), floor.clone(), "parallel", "2", Some(0.0)),
        (line([0, 0, 2], [0, 0, 1]), floor.clone(), "crossing", "0", Some(90.0)),
        (line([0, 0, 2], [1, 1, 0]), plane([1, 0, 1], 0), "crossing", "0", Some(30.0)),
        (plane([0, 0, -1], 0), floor.clone(), "same", "0", Some(0.0)),
        (plane([0, 0, -2], 6), floor.clone(), "parallel", "3", Some(0.0)),
        (plane([0, 1, -1], 6), floor, "crossing", "0", Some(45.0)),
    ];
    for (a, b, relation, distance, angle) in cases {
        let pair = a.pair(&b);
        let found = (pair.relation.name(), pair.distance.to_string(), pair.angle_degrees);
        assert_eq!(found, (relation, distance.into(), angle), "{a:?} {b:?}");
    }
}

#[test]
fn planes_share_a_point_a_line_a_plane_or_nothing() {
    let common = |planes: [([i64; 3], i64); 3]| {
        Flat::common(
            &planes.map(|(n, d)| Plane::from_coefficients(Vector::exact(n), d.into()).unwrap()),
        )
    };
    let (x, y) = (([1, 0, 0], 1), ([0, 1, 0], 2));
    assert_eq!(common([x, y, ([1, 1, 1], 6)]), Some(point([1, 2, 3])));
    assert!(is_same(&common([x, y, ([1, 1, 0], 3)]).unwrap(), &line([1, 2, 9], [0, 0, 1])));
    assert!(is_same(&common([x, ([2, 0, 0], 2), x]).unwrap(), &plane([1, 0, 0], 1)));
    assert_eq!([common([x, y, ([1, 1, 0], 4)]), common([x, ([1, 0, 0], 2), y])], [None, None]);
}

/// Its kind, a point, and a direction or a normal. Small numbers make edge cases common.
type Parts = (u8, [i64; 3], [i64; 3]);

fn parts() -> impl Strategy<Value = Parts> {
    let triple = || proptest::array::uniform3(-1..=2_i64);
    (0..3_u8, triple(), triple().prop_filter("not zero", |along| *along != [0; 3]))
}

fn flat((kind, at, along): Parts, scale: &Rational) -> Flat<Rational> {
    let (at, along) = (Vector::exact(at), Vector::exact(along).scaled(scale));
    match kind {
        0 => Flat::Point(at),
        1 => Flat::Line(Line::from_point_direction(at, along).unwrap()),
        _ => Flat::Plane(Plane::from_point_normal(at, along).unwrap()),
    }
}

fn lies_in(inner: &Flat<Rational>, outer: &Flat<Rational>) -> bool {
    matches!(inner.pair(outer).relation, Relation::On | Relation::Same)
}

fn is_square_to(way: &Vector<Rational>, flat: &Flat<Rational>) -> bool {
    match flat {
        Flat::Point(_) => true,
        Flat::Line(line) => way.dot(line.direction()) == 0.into(),
        Flat::Plane(plane) => way.cross(plane.normal()).is_zero(),
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 4000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn neither_the_order_nor_the_length_of_a_direction_matters(a in parts(), b in parts(), top in -9..0_i64, bottom in 1..9_i64) {
        let (one, scale) = (Rational::from(1), Rational::new(top, bottom));
        let (first, second) = (flat(a, &one).pair(&flat(b, &one)), flat(b, &scale).pair(&flat(a, &-scale.clone())));
        prop_assert_eq!((first.relation, &first.distance, first.angle_degrees), (second.relation, &second.distance, second.angle_degrees));
        prop_assert_eq!(first.closest_points, second.closest_points.map(|[b, a]| [a, b]));
        let spans = [first.span, second.span].map(|span| span.map(Flat::Plane));
        for [x, y] in [[first.meet, second.meet], [first.mirror, second.mirror], spans] {
            prop_assert!(x.as_ref().zip(y.as_ref()).map_or(x == y, |(x, y)| is_same(x, y)));
        }
    }

    #[test]
    fn each_result_lies_where_it_should(a in parts(), b in parts()) {
        let [a, b] = [a.min(b), a.max(b)].map(|parts| flat(parts, &1.into()));
        let pair = a.pair(&b);
        if let Some([from, to]) = &pair.closest_points {
            let way = to - from;
            prop_assert!(lies_in(&Flat::Point(from.clone()), &a) && lies_in(&Flat::Point(to.clone()), &b));
            prop_assert!(is_square_to(&way, &a) && is_square_to(&way, &b));
            prop_assert_eq!(way.length_squared(), pair.distance.squared());
        }
        prop_assert_eq!(pair.meet.is_some(), pair.relation == Relation::Crossing);
        prop_assert!(pair.meet.iter().all(|meet| lies_in(meet, &a) && lies_in(meet, &b)));
        prop_assert!(pair.span.map(Flat::Plane).iter().all(|span| lies_in(&a, span) && lies_in(&b, span)));
        if let Some(image) = &pair.mirror {
            let back = image.pair(&b);
            prop_assert_eq!((back.mirror, back.distance), (Some(a), pair.distance));
        }
    }
}
