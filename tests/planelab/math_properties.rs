use num_rational::BigRational;
use planelab::math::{Plane, Polygon, Rational, Ray, Side, Surface, Vector};
use proptest::{prelude::*, test_runner::RngSeed};

fn rational() -> impl Strategy<Value = Rational> {
    (-500..=500_i64, 1..=40_i64).prop_map(|(top, bottom)| Rational::new(top, bottom))
}

fn vector() -> impl Strategy<Value = Vector<Rational>> {
    proptest::array::uniform3(rational()).prop_map(Vector)
}

fn plane() -> impl Strategy<Value = Plane<Rational>> {
    (vector(), vector()).prop_filter_map("a zero normal", |(point, normal)| {
        Plane::from_point_normal(point, normal).ok()
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 400, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn r_lies_on_the_plane_and_no_plane_point_is_nearer(plane in plane(), q in vector(), way in vector()) {
        let r = plane.closest_point(&q);
        let other = plane.point() + &plane.normal().cross(&way);
        prop_assert_eq!((&r - plane.point()).dot(plane.normal()), 0.into());
        prop_assert!((&q - &r).length_squared() <= (&q - &other).length_squared());
        prop_assert_eq!((&q - &r).length_squared(), plane.signed_distance(&q).squared());
    }

    #[test]
    fn scaling_n_changes_neither_s_nor_r(plane in plane(), q in vector(), top in 1..1000_i64, bottom in 1..1000_i64) {
        let scaled = Plane::from_point_normal(plane.point(), plane.normal().scaled(&Rational::new(top, bottom))).unwrap();
        prop_assert_eq!(scaled.signed_distance(&q).to_string(), plane.signed_distance(&q).to_string());
        prop_assert_eq!(scaled.closest_point(&q), plane.closest_point(&q));
    }

    #[test]
    fn long_numbers_do_not_change_what_a_polygon_contains(
        corners in proptest::collection::vec([-3..=3_i64, -3..=3], 3..7),
        [x, y] in [-3..=3_i64, -3..=3],
    ) {
        let long = (0..130).fold(Rational::from(1), |long, _| long * Rational::new(11, 7));
        let tilted = |[x, y]: [i64; 2], scale: &Rational| Vector::exact([x, y, x - 2 * y]).scaled(scale);
        let [short, long] = [1.into(), long].map(|scale| {
            let polygon = Polygon::new(corners.iter().map(|corner| tilted(*corner, &scale)));
            polygon.map(|polygon| polygon.contains(tilted([x, y], &scale)))
        });
        prop_assert_eq!(short, long);
    }

    /// On a grid, many edges and corners are equally near, and a nudge of 10⁻³⁰ is far too small for floats to see.
    #[test]
    fn a_polygons_nearest_point_is_that_of_its_nearest_edge(
        corners in proptest::collection::vec([-3..=3_i64, -3..=3], 4..8),
        [x, y, z] in [-5..=5_i64, -5..=5, -5..=5],
        nudge in [-1..=1_i64, -1..=1, -1..=1],
    ) {
        let tiny = Rational::new(1, 10_i64.pow(15)) * Rational::new(1, 10_i64.pow(15));
        let point = Vector::exact([x, y, z]) + Vector::exact(nudge).scaled(&tiny);
        let corners: Vec<_> = corners.iter().map(|&[x, y]| Vector::exact([x, y, x])).collect();
        let polygon = Polygon::new(&corners).ok().filter(|polygon| !polygon.contains(&point));
        prop_assume!(polygon.is_some());
        let on_edge = |(a, b): (&Vector<Rational>, &Vector<Rational>)| {
            let share = (&point - a).dot(&(b - a)) / (b - a).length_squared().max(tiny.clone());
            a + (b - a).scaled(&share.clamp(0.into(), 1.into()))
        };
        let edges = corners.iter().zip(corners.iter().cycle().skip(1));
        let nearest = edges.map(on_edge).min_by_key(|on| (&point - on).length_squared());
        prop_assert_eq!(polygon.map(|polygon| polygon.closest_point(&point)), nearest);
    }

    #[test]
    fn reflection_undoes_itself_and_keeps_length_and_angle(plane in plane(), v in vector()) {
        let reflected = plane.reflect(&v);
        prop_assert_eq!(reflected.length_squared(), v.length_squared());
        prop_assert_eq!(reflected.dot(plane.normal()), -v.dot(plane.normal()));
        prop_assert_eq!(plane.incidence_degrees(&reflected), plane.incidence_degrees(&v));
        prop_assert_eq!(&plane.bounce(&v, &Surface::perfect()), &reflected);
        prop_assert_eq!(plane.reflect(reflected), v);
    }

    #[test]
    fn the_hit_is_on_the_plane_and_a_step_never_ends_across_it(plane in plane(), origin in vector(), v in vector()) {
        let ray = Ray::new(origin, v);
        if let Some(crossing) = plane.intersect(&ray).crossing() {
            prop_assert_eq!(plane.side(&crossing.point), Side::On);
        }
        prop_assert!(plane.evaluate(&ray.origin) * plane.evaluate(plane.end_point(&ray, &Surface::perfect())) >= 0.into());
    }

    #[test]
    fn f64_agrees_with_exact_on_well_conditioned_input(plane in plane(), q in vector(), v in vector()) {
        prop_assume!(plane.incidence_degrees(&v).is_some_and(|degrees| (5.0..80.0).contains(&degrees)));
        let float = Plane::from_point_normal(plane.point().to_f64(), plane.normal().to_f64()).unwrap();
        let near = |a: f64, b: f64| (a - b).abs() <= 1e-9 * (1.0 + b.abs());
        let alike = |a: Vector<f64>, b: Vector<Rational>| a.0.into_iter().zip(b.to_f64()).all(|(a, b)| near(a, b));
        prop_assert!(near(float.signed_distance(q.to_f64()), plane.signed_distance(&q).to_f64()));
        prop_assert!(near(float.incidence_degrees(v.to_f64()).unwrap(), plane.incidence_degrees(&v).unwrap()));
        prop_assert!(alike(float.closest_point(q.to_f64()), plane.closest_point(&q)));
        prop_assert!(alike(float.reflect(v.to_f64()), plane.reflect(&v)));
        let (rough, exact) = (float.intersect(&Ray::new(q.to_f64(), v.to_f64())), plane.intersect(&Ray::new(q, v)));
        prop_assert!(alike(rough.crossing().unwrap().point, exact.crossing().unwrap().point.clone()));
    }

    /// Long chains reach the big-number paths, and `num-rational` is the independent answer.
    #[test]
    fn arithmetic_agrees_with_num_rational(steps in proptest::collection::vec((0..4, prop_oneof![any::<i64>(), -3..3_i64, Just(i64::MIN)], 1..i64::MAX), 1..14)) {
        let (mut ours, mut theirs) = (Rational::from(1), BigRational::from_integer(1.into()));
        for (operation, top, bottom) in steps {
            let (a, b) = (Rational::new(top, bottom), BigRational::new(top.into(), bottom.into()));
            prop_assert_eq!(ours.cmp(&a), theirs.cmp(&b));
            (ours, theirs) = match operation {
                0 => (ours + a, theirs + b),
                1 => (-ours - a, -theirs - b),
                2 if top != 0 => (ours / a, theirs / b),
                _ if ours == 0.into() => (a, b),
                _ => (&ours * &ours * a / ours, theirs * b),
            };
            prop_assert_eq!(ours.to_string(), theirs.to_string());
        }
    }
}
