//! The polygon queries against parry3d-f64, which shares no code with them.

use parry3d_f64::{
    math::{Pose, Vector as Point},
    query::{self, PointQuery, ShapeCastOptions},
    shape::{Ball, Triangle},
};
use planelab::math::{Polygon, Ray, Wall};
use proptest::{prelude::*, test_runner::RngSeed};

fn point(size: f64) -> impl Strategy<Value = [f64; 3]> {
    proptest::array::uniform3(-size..size)
}

fn both([a, b, c]: [[f64; 3]; 3]) -> (Polygon<f64>, Triangle) {
    (Polygon::new([a, b, c]).unwrap(), Triangle::new(a.into(), b.into(), c.into()))
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 5000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn the_closest_point_of_a_triangle_is_parrys(corners in proptest::array::uniform3(point(3.0)), q in point(4.0)) {
        let (ours, theirs) = both(corners);
        let expected = theirs.project_local_point(q.into(), true).point;
        prop_assert!(expected.distance(ours.closest_point(q).0.into()) < 1e-9);
    }

    #[test]
    fn a_swept_ball_touches_a_triangle_when_parrys_does(
        corners in proptest::array::uniform3(point(3.0)),
        from in point(5.0),
        through in point(1.5),
        radius in 0.05..1.0,
    ) {
        let ((ours, theirs), start) = (both(corners), Point::from(from));
        let v = 2.0 * (Point::from(through) - start);
        let gap = |k: f64| theirs.distance_to_local_point(start + k * v, true) - radius;
        let options = ShapeCastOptions::with_max_time_of_impact(1.0);
        let cast = query::cast_shapes(&Pose::from_translation(start), v, &Ball::new(radius), &Pose::IDENTITY, Point::ZERO, &theirs, options);
        let touch = Wall::polygon(ours).sweep(&Ray::new(from, v.to_array()), radius);
        // Parry stops at an overlap whichever way the ball moves, and its cast is iterative.
        if gap(0.0) > 0.0 {
            match (touch, cast.unwrap()) {
                (Some(touch), Some(hit)) => prop_assert!(gap(touch.k).abs() < 1e-9 && (touch.k - hit.time_of_impact).abs() < 1e-3),
                (touch, hit) => prop_assert!(touch.is_none() && hit.is_none(), "{:?} {:?}", touch, hit),
            }
        }
    }
}
