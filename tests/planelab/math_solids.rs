//! Solids and spheres in the library: cases worked by hand, and seeded properties.

use planelab::math::{
    Flat, Line, Plane, Rational, Real, Solid, SolidError, Sphere, SphereError, SphereRelation,
    Vector,
};
use proptest::{array::uniform3, prelude::*, test_runner::RngSeed};

type Point = Vector<Rational>;

fn cube() -> Solid<Rational> {
    Solid::cuboid(Vector::exact([0, 0, 0]), Vector::exact([2, 2, 2])).unwrap()
}

fn plane(normal: [i64; 3], constant: i64) -> Plane<Rational> {
    Plane::from_coefficients(Vector::exact(normal), constant.into()).unwrap()
}

#[test]
fn a_plane_slides_through_a_cube() {
    let count = |normal, constant| cube().section(&plane(normal, constant)).len();
    assert_eq!(
        [-1, 0, 1, 2, 3, 4, 5, 6, 7].map(|d| count([1, 1, 1], d)),
        [0, 1, 3, 3, 6, 3, 3, 1, 0]
    );
    assert_eq!([0, 1, 2, 4].map(|d| count([1, 1, 0], d)), [2, 4, 4, 2]);
    assert_eq!(count([1, 2, 3], 5), 5);
    assert_eq!(cube().section(&plane([0, 0, 1], 2)), cube().vertices()[4..]);
}

#[test]
fn points_that_make_no_solid_say_why() {
    let pyramid = |base: &[[i64; 3]], apex| {
        Solid::pyramid(base.iter().copied().map(Vector::exact), Vector::exact(apex))
    };
    let [a, b, c, d] = [[0, 0, 0], [4, 0, 0], [4, 4, 0], [0, 4, 0]];
    assert_eq!(pyramid(&[a, b], [1, 1, 1]), Err(SolidError::TooFewVertices));
    assert_eq!(pyramid(&[a, b, c, d], [9, 1, 0]), Err(SolidError::Flat));
    assert_eq!(pyramid(&[a, b, [8, 0, 0]], [1, 1, 1]), Err(SolidError::Flat));
    assert_eq!(
        pyramid(&[a, b, [4, 4, 1], d], [1, 1, 5]),
        Err(SolidError::Bent { face: vec![0, 3, 2, 1] })
    );
    let star = [[0, 5, 0], [3, -4, 0], [-5, 2, 0], [5, 2, 0], [-3, -4, 0]];
    for base in [&[a, c, b, d][..], &[a, b, [1, 1, 0], d], &[a, b, [2, 2, 0], d], &star] {
        assert_eq!(pyramid(base, [1, 1, 5]), Err(SolidError::NotConvex), "{base:?}");
    }
    assert_eq!(pyramid(&[a, b, c, d], [1, 7, -3]).unwrap().volume(), 16.into());
}

#[test]
fn a_line_enters_and_leaves_a_cube() {
    let chord = |point, along| {
        cube()
            .chord(&Line::from_point_direction(Vector::exact(point), Vector::exact(along)).unwrap())
    };
    assert_eq!(chord([5, 5, 5], [-1, -1, -1]), Some([[2, 2, 2], [0, 0, 0]].map(Vector::exact)));
    assert_eq!(chord([1, -1, 1], [1, -1, 0]), Some([[0, 0, 1]; 2].map(Vector::exact)));
    assert_eq!(chord([0, 3, 1], [1, 0, 0]), None);
    assert!(
        cube().contains(Vector::exact([2, 1, 0])) && !cube().contains(Vector::exact([3, 1, 1]))
    );
}

#[test]
fn floats_run_the_same_formulas() {
    let prism =
        Solid::prism([[0.0, 0.0, 0.1], [3.0, 0.0, 0.1], [0.0, 4.0, 0.1]], [0.3, 0.7, 2.0]).unwrap();
    assert!((prism.volume() - 12.0_f64).abs() < 1e-12);
    let sphere = Sphere::new([0.0, 0.0, 3.0], 5.0).unwrap();
    assert_eq!(
        sphere.section(&Plane::from_coefficients([0.0, 0.0, 2.0], 0.0).unwrap()).unwrap().radius(),
        4.0
    );
}

#[test]
fn two_spheres_lie_in_five_ways() {
    use SphereRelation::*;
    let sphere = |x, radius: i64| Sphere::new(Vector::exact([x, 0, 0]), radius.into()).unwrap();
    let relation = |x| sphere(0, 5).relation_to_sphere(&sphere(x, 2));
    assert_eq!(
        [0, 2, 3, 4, 7, 8].map(relation),
        [Inside, Inside, Touching, Crossing, Touching, Apart]
    );
    assert_eq!(sphere(1, 2).relation_to_sphere(&sphere(1, 2)), Same);
    assert_eq!(sphere(0, 5).meet(&sphere(7, 2)).unwrap().centre(), &Vector::exact([5, 0, 0]));
    assert_eq!(Sphere::new(Vector::exact([0; 3]), (-1).into()), Err(SphereError::NoRadius));
    let square = [[0, 0, 0], [1, 0, 0], [1, 1, 0], [0, 1, 0]].map(Vector::exact);
    assert_eq!(Sphere::through(square), Err(SphereError::Coplanar));
}

/// Small whole numbers, so that a plane often passes through a corner or along an edge.
fn point() -> impl Strategy<Value = Point> {
    uniform3(-3..=3_i64).prop_map(Vector::exact)
}

fn any_plane() -> impl Strategy<Value = Plane<Rational>> {
    (point(), point()).prop_filter_map("no normal", |(point, normal)| {
        Plane::from_point_normal(point, normal).ok()
    })
}

fn solid_on(base: &[Point], way: &Point, has_apex: bool) -> Option<Solid<Rational>> {
    if has_apex { Solid::pyramid(base, &base[0] + way) } else { Solid::prism(base, way) }.ok()
}

/// Points on a parabola, which are convex.
fn base() -> impl Strategy<Value = Vec<Point>> {
    (point(), point(), 3..=6_i64).prop_map(|(u, v, sides)| {
        (-2..sides - 2).map(|t| u.scaled(&t.into()) + v.scaled(&Rational::new(t * t, 2))).collect()
    })
}

fn solid() -> impl Strategy<Value = Solid<Rational>> {
    (base(), point(), any::<bool>())
        .prop_filter_map("flat", |(base, way, has_apex)| solid_on(&base, &way, has_apex))
}

fn sphere() -> impl Strategy<Value = Sphere<Rational>> {
    (point(), 1..=30_i64)
        .prop_map(|(centre, square)| Sphere::from_radius_squared(centre, square.into()).unwrap())
}

fn is_between(point: &Point, [a, b]: [&Point; 2]) -> bool {
    (point - a).cross(&(point - b)).is_zero() && (point - a).dot(&(point - b)) <= 0.into()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_sections_corners_lie_on_the_plane_and_on_edges_and_go_round(solid in solid(), plane in any_plane()) {
        let (corners, vertices) = (solid.section(&plane), solid.vertices());
        let height = |point: &Point| (point - plane.point()).dot(plane.normal());
        for (place, corner) in corners.iter().enumerate() {
            prop_assert_eq!(height(corner), 0.into());
            prop_assert!(solid.edges().iter().any(|ends| is_between(corner, ends.map(|end| &vertices[end]))));
            let next = &corners[(place + 1) % corners.len()];
            for other in corners.iter().filter(|other| ![corner, next].contains(other)) {
                prop_assert!((next - corner).cross(&(other - corner)).dot(plane.normal()) > 0.into());
            }
        }
        let is_missed = [1, -1].iter().any(|sign| vertices.iter().all(|at| height(at) * Rational::from(*sign) > 0.into()));
        prop_assert_eq!(corners.is_empty(), is_missed);
    }

    /// Two mirrors make a turn, or a shift.
    #[test]
    fn volume_does_not_change_under_a_rigid_motion(base in base(), way in point(), has_apex: bool, mirrors in [any_plane(), any_plane()]) {
        let moved = |point: &Point| mirrors.iter().fold(point.clone(), |at, mirror| mirror.closest_point(&at) * Rational::from(2) - at);
        let image: Vec<_> = base.iter().map(moved).collect();
        let volumes = [solid_on(&base, &way, has_apex), solid_on(&image, &(moved(&(&base[0] + &way)) - &image[0]), has_apex)];
        let [before, after] = volumes.map(|solid| solid.map(|solid| solid.volume()));
        prop_assert!(before.as_ref().is_none_or(|volume| *volume > 0.into()));
        prop_assert_eq!(before, after);
    }

    #[test]
    fn faces_turn_outwards_and_fit_eulers_formula(solid in solid()) {
        let (vertices, faces) = (solid.vertices(), solid.faces());
        prop_assert_eq!(vertices.len() + faces.len(), solid.edges().len() + 2);
        for face in faces {
            let [a, b, c] = [0, 1, 2].map(|place| &vertices[face[place]]);
            prop_assert!(vertices.iter().all(|vertex| (b - a).cross(&(c - a)).dot(&(vertex - a)) <= 0.into()));
        }
    }

    /// Every point of the circle is as far from a centre on its axis as Pythagoras says.
    #[test]
    fn a_circle_lies_on_both_its_parents(first in sphere(), second in sphere(), plane in any_plane()) {
        let is_on = |circle: &planelab::math::Circle<Rational>, sphere: &Sphere<Rational>| {
            let axis = circle.centre() - sphere.centre();
            axis.cross(circle.plane().normal()).is_zero() && axis.length_squared() + circle.radius_squared() == *sphere.radius_squared()
        };
        let meets = |relation| matches!(relation, SphereRelation::Touching | SphereRelation::Crossing);
        prop_assert_eq!(first.meet(&second).is_some(), meets(first.relation_to_sphere(&second)));
        prop_assert!(first.meet(&second).is_none_or(|circle| is_on(&circle, &first) && is_on(&circle, &second)));
        prop_assert_eq!(first.section(&plane).is_some(), meets(first.relation(&Flat::Plane(plane.clone()))));
        if let Some(circle) = first.section(&plane) {
            prop_assert!(is_on(&circle, &first) && circle.plane().normal().cross(plane.normal()).is_zero());
            prop_assert_eq!(&plane.closest_point(circle.centre()), circle.centre());
        }
    }

    #[test]
    fn a_sphere_through_four_points_has_them_all(points in [point(), point(), point(), point()]) {
        if let Ok(sphere) = Sphere::through(points.clone()) {
            prop_assert!(points.iter().all(|point| (point - sphere.centre()).length_squared() == *sphere.radius_squared()));
            prop_assert!(sphere.tangent(&points[0]).is_some() && sphere.tangent(sphere.centre()).is_none());
        }
    }

    #[test]
    fn a_chord_ends_exactly_on_the_sphere(point in uniform3(-2..=2_i64), along in uniform3(1..=4_i64)) {
        let line = Line::from_point_direction(Vector::real(point), Vector::real(along)).unwrap();
        for end in Sphere::new(Vector::real([0; 3]), Real::from(4)).unwrap().chord(&line).unwrap() {
            prop_assert_eq!(end.length_squared(), 16.into());
            prop_assert_eq!(line.closest_point(&end), end);
        }
    }
}
