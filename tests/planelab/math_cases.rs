//! Worked by hand. Each case of the first kind is one that a common wrong formula gets wrong.

use planelab::math::{
    Intersection, Plane, PlaneError, Polygon, Rational, Ray, Side, Surd, Surface, Vector,
};

fn exact(components: [i64; 3]) -> Vector<Rational> {
    Vector::exact(components)
}

fn plane(normal: [i64; 3], d: i64) -> Plane<Rational> {
    Plane::from_coefficients(exact(normal), d.into()).unwrap()
}

fn ray(origin: [i64; 3], vector: [i64; 3]) -> Ray<Rational> {
    Ray::new(exact(origin), exact(vector))
}

fn polygon(vertices: &[[i64; 3]]) -> Result<Polygon<Rational>, PlaneError> {
    Polygon::new(vertices.iter().copied().map(exact))
}

#[test]
fn distance_and_closest_point_do_not_depend_on_the_normals_length() {
    for length in [1, 2] {
        let plane = Plane::from_point_normal(exact([0, 2, 0]), exact([0, length, 0])).unwrap();
        assert_eq!(plane.signed_distance(exact([0, 5, 0])).to_string(), "3");
        assert_eq!(plane.normals_away(exact([0, 5, 0])), Rational::new(3, length));
        assert_eq!(plane.closest_point(exact([0, 5, 0])), exact([0, 2, 0]));
    }
    assert_eq!(plane([0, 0, 3], 3).signed_distance(exact([0, 0, 3])).to_string(), "2");
}

#[test]
fn reflection_is_a_direction_and_subtracts_the_projection_twice() {
    assert_eq!(plane([0, 1, 0], 0).reflect(exact([1, -1, 0])), exact([1, 1, 0]));
    assert_eq!(plane([0, 1, 0], 9).reflect(exact([1, -1, 0])), exact([1, 1, 0]));
    assert_eq!(plane([1, 1, 0], 0).reflect(exact([-5, 2, 0])), exact([-2, 5, 0]));
}

#[test]
fn the_step_ends_after_what_is_left_of_it() {
    let end =
        |origin, vector| plane([0, 1, 0], 0).end_point(&ray(origin, vector), &Surface::perfect());
    assert_eq!(end([0, 1, 0], [2, -2, 0]), exact([2, 1, 0]));
    assert_eq!(end([0, 2, 0], [2, -2, 0]), exact([2, 0, 0]));
    assert_eq!(end([0, 3, 0], [2, -2, 0]), exact([2, 1, 0]));
    assert_eq!(end([0, 0, 0], [2, -2, 0]), exact([2, -2, 0]));
    let rough = Surface::new(Rational::new(1, 2), Rational::new(1, 4));
    assert_eq!(
        plane([0, 1, 0], 0).end_point(&ray([0, 2, 0], [8, -4, 0]), &rough),
        exact([7, 1, 0])
    );
}

#[test]
fn a_ray_has_one_of_five_statuses() {
    let floor = plane([0, 1, 0], 0);
    let cases = [
        ([1, 2, 0], [1, -1, 0], "hit"),
        ([1, -2, 0], [1, 1, 0], "hit"),
        ([1, 0, 0], [1, 1, 0], "hit"),
        ([1, 2, 0], [1, 1, 0], "behind"),
        ([1, 2, 0], [1, 0, 0], "parallel"),
        ([1, 0, 0], [1, 0, 0], "in_plane"),
        ([1, 0, 0], [0, 0, 0], "zero_vector"),
    ];
    for (origin, vector, status) in cases {
        assert_eq!(floor.intersect(&ray(origin, vector)).status(), status);
    }
    assert_eq!(floor.intersect(&ray([1, 2, 0], [1, 1, 0])).crossing().unwrap().k, (-2).into());
}

#[test]
fn parallel_is_decided_without_normalising_and_without_an_epsilon() {
    assert_eq!(
        plane([3, -2, -1], 4).intersect(&ray([1, 2, 3], [3, 5, -1])),
        Intersection::Parallel
    );
    let in_f64 = Plane::from_coefficients([3.0, -2.0, -1.0], 4.0).unwrap();
    assert_eq!(
        in_f64.intersect(&Ray::new([1.0, 2.0, 3.0], [3.0, 5.0, -1.0])),
        Intersection::Parallel
    );
    let grazing = Ray::new(exact([0, 1, 0]), [1.into(), Rational::new(-7, 100_000), 0.into()]);
    assert_eq!(plane([0, 1, 0], 0).intersect(&grazing).hit().unwrap().k, Rational::new(100_000, 7));
}

#[test]
fn f32_loses_a_distance_far_from_the_origin_and_exact_does_not() {
    let (height, q) = (
        Rational::new(459_543_476, 100),
        Vector([0.into(), 0.into(), Rational::new(459_543_486, 100)]),
    );
    let single = Plane::from_coefficients([0.0, 0.0, 1.0], height.to_f32()).unwrap();
    assert_eq!(single.signed_distance(q.map(Rational::to_f32)), 0.0);
    assert_eq!(
        Plane::from_coefficients(exact([0, 0, 1]), height).unwrap().signed_distance(q).to_string(),
        "1/10"
    );
}

#[test]
fn an_exact_bounce_leaves_at_k_zero_and_does_not_hit_again() {
    let plane = plane([1, 3, 1], 2);
    let hit = plane.intersect(&ray([1, 4, 1], [2, -5, 1])).hit().unwrap().point.clone();
    let leaving = Ray::new(hit, plane.reflect(exact([2, -5, 1])));
    assert_eq!(plane.intersect(&leaving).hit().unwrap().k, 0.into());
    assert_eq!(plane.side(plane.end_point(&leaving, &Surface::perfect())), Side::Front);
}

#[test]
fn winding_sets_the_normal_and_the_first_corner_does_no_harm() {
    let normal = |vertices: &[[i64; 3]]| polygon(vertices).unwrap().plane().normal().clone();
    assert_eq!(normal(&[[3, 3, 0], [3, 0, 3], [0, 3, 3]]), exact([-9, -9, -9]));
    assert_eq!(normal(&[[3, 3, 0], [0, 3, 3], [3, 0, 3]]), exact([9, 9, 9]));
    assert_eq!(normal(&[[0, 0, 0], [1, 0, 0], [2, 0, 0], [0, 1, 0]]), exact([0, 0, 2]));
    assert_eq!(normal(&[[0, 0, 0], [2, 1, 0], [4, 0, 0], [2, 4, 0]]), exact([0, 0, 12]));
}

#[test]
fn vertices_that_give_no_plane_say_why() {
    assert_eq!(polygon(&[[0, 0, 0], [1, 0, 0]]), Err(PlaneError::TooFewVertices));
    assert_eq!(polygon(&[[1, 0, 0], [1, 0, 0], [0, 1, 0]]), Err(PlaneError::Collinear));
    assert_eq!(polygon(&[[0, 0, 0], [1, 1, 0], [1, 0, 0], [0, 1, 0]]), Err(PlaneError::EdgesCross));
    // This saddle has n along z and width 1000, and B and D lie `lift` from the plane through A.
    let saddle = |lift| polygon(&[[500, 0, 0], [0, 300, lift], [-500, 0, 0], [0, -300, lift]]);
    assert!(saddle(0).unwrap().is_flat() && !saddle(1).unwrap().is_flat());
    assert_eq!(saddle(2), Err(PlaneError::NonPlanar { vertex: 1 }));
}

#[test]
fn inside_is_even_odd_and_edges_count() {
    let dart = polygon(&[[0, 0, 0], [4, 2, 4], [8, 0, 8], [4, 8, 4]]).unwrap();
    for (x, y, inside) in [
        (4, 4, true),
        (4, 1, false),
        (2, 1, true),
        (4, 2, true),
        (4, 8, true),
        (0, 2, false),
        (3, 2, true),
        (9, 0, false),
        (4, 0, false),
    ] {
        assert_eq!(dart.contains(exact([x, y, x])), inside, "{x}, {y}");
    }
    let star = polygon(&[[0, 10, 0], [-6, -8, 0], [10, 3, 0], [-10, 3, 0], [6, -8, 0]]).unwrap();
    assert!(star.contains(exact([0, 8, 0])) && !star.contains(exact([0, 0, 0])));
}

#[test]
fn reach_is_compared_exactly() {
    // s = √2 = 1.41421356237309504880…, and both reaches round to the same f64.
    let within = |digits| {
        plane([1, 1, 0], 0)
            .within_reach(exact([1, 1, 0]), Rational::new(digits, 1_000_000_000_000_000_000))
    };
    assert_eq!(
        [within(1_414_213_562_373_095_048), within(1_414_213_562_373_095_049)],
        [false, true]
    );
}

#[test]
fn roots_are_simplified() {
    let cases = [
        (0, 1, "0"),
        (49, 4, "7/2"),
        (8, 1, "2*sqrt(2)"),
        (1, 6, "sqrt(6)/6"),
        (45, 28, "3*sqrt(35)/14"),
        (3 * 99_991 * 99_991, 1, "99991*sqrt(3)"),
    ];
    for (top, bottom, expected) in cases {
        assert_eq!(Surd::sqrt(Rational::new(top, bottom)).unwrap().to_string(), expected);
    }
    assert!(Surd::sqrt((-1).into()).is_none());
}

#[test]
fn angles_are_right_to_the_last_digit_even_near_the_ends() {
    let angle = |vector| plane([0, 1, 0], 0).incidence_degrees(exact(vector));
    assert_eq!(
        [angle([0, -3, 0]), angle([1, -1, 0]), angle([1, 0, 0]), angle([0, 0, 0])],
        [Some(0.0), Some(45.0), Some(90.0), None]
    );
    // atan(3/4) = 36.869897645844021297°, and atan(1e-12) = 5.7295779513082320877e-11°.
    assert_eq!(
        [angle([3, 4, 0]), angle([1, 1_000_000_000_000, 0])],
        [Some(36.869_897_645_844_02), Some(5.729_577_951_308_232e-11)]
    );
    assert_eq!(plane([1, 1, 0], 0).incidence_degrees(exact([1, 0, 1])), Some(60.0));
}

#[test]
fn conversion_to_f32_rounds_once() {
    // Just above the midpoint of 1 and the next f32; by way of f64 it would tie, and round down.
    let value = Rational::new((1 << 62) + (1 << 38) + 1, 1 << 62);
    assert_eq!((value.to_f32(), value.to_f64() as f32), (1.0 + f32::EPSILON, 1.0));
}
