//! Closest point and ray hit beside parry3d-f64 and bevy_math, each from the same raw arrays.
//!
//! The peers need unit normals, so normalising is part of their work, as it is for their users.

use std::{hint::black_box, time::Instant};

use bevy_math::{Dir3, Ray3d, Vec3, primitives::InfinitePlane3d};
use parry3d_f64::{math::Vector as ParryVector, query as parry};
use planelab::math::{Plane, Ray, Scalar};

/// P, n, a point above the plane, and a vector.
type Inputs<T> = [[T; 3]; 4];
type Answer<T> = Option<[T; 3]>;

fn inputs() -> Vec<Inputs<f64>> {
    let wobble = |seed: usize| (seed as f64 * 12.9898).sin();
    let around = |centre: [f64; 3], seed: usize| {
        [0, 1, 2].map(|axis| centre[axis] + wobble(3 * seed + axis))
    };
    (0..1024)
        .map(|i| {
            [
                around([0.0; 3], 4 * i),
                around([0.0, 4.0, 0.0], 4 * i + 1),
                around([0.0, 9.0, 0.0], 4 * i + 2),
                around([0.0, -4.0, 0.0], 4 * i + 3),
            ]
        })
        .collect()
}

fn our_closest<T: Scalar + Copy>(&[p, n, q, _]: &Inputs<T>) -> Answer<T> {
    Some(Plane::from_point_normal(p, n).ok()?.closest_point(q).0)
}

fn our_hit<T: Scalar + Copy>(&[p, n, origin, v]: &Inputs<T>) -> Answer<T> {
    Some(Plane::from_point_normal(p, n).ok()?.intersect(&Ray::new(origin, v)).hit()?.point.0)
}

fn parry_closest(inputs: &Inputs<f64>) -> Answer<f64> {
    let [p, n, q, _] = inputs.map(ParryVector::from);
    let half_space = parry3d_f64::shape::HalfSpace::new(n.try_normalize()?);
    Some((parry::PointQuery::project_local_point(&half_space, q - p, false).point + p).into())
}

fn parry_hit(inputs: &Inputs<f64>) -> Answer<f64> {
    let [p, n, origin, v] = inputs.map(ParryVector::from);
    let ray = parry::Ray::new(origin, v);
    Some(ray.point_at(parry::details::ray_toi_with_halfspace(p, n, &ray)?).into())
}

fn bevy_closest(inputs: &Inputs<f32>) -> Answer<f32> {
    let [p, n, q, _] = inputs.map(Vec3::from);
    Some(InfinitePlane3d { normal: Dir3::new(n).ok()? }.project_point(p, q).into())
}

fn bevy_hit(inputs: &Inputs<f32>) -> Answer<f32> {
    let [p, n, origin, v] = inputs.map(Vec3::from);
    let ray = Ray3d::new(origin, Dir3::new(v).ok()?);
    Some(
        ray.get_point(ray.intersect_plane(p, InfinitePlane3d { normal: Dir3::new(n).ok()? })?)
            .into(),
    )
}

fn nanoseconds<T>(inputs: &[Inputs<T>], query: impl Fn(&Inputs<T>) -> Answer<T>) -> f64 {
    let started = Instant::now();
    for _ in 0..20 {
        inputs.iter().for_each(|input| drop(black_box(query(black_box(input)))));
    }
    1e9 * started.elapsed().as_secs_f64() / (20 * inputs.len()) as f64
}

/// Checks that the two agree, then times them in turns so that drift falls on both alike.
fn compare<T: Scalar + Copy>(
    name: &str,
    inputs: &[Inputs<T>],
    ours: impl Fn(&Inputs<T>) -> Answer<T>,
    theirs: impl Fn(&Inputs<T>) -> Answer<T>,
) {
    for input in inputs {
        let (a, b) = ours(input).zip(theirs(input)).expect("every input has an answer");
        assert!(
            (0..3).all(|axis| (a[axis] - b[axis]).to_f64().abs() < 1e-3),
            "{name}: {a:?} and {b:?}"
        );
    }
    let mut rounds: Vec<_> =
        (0..1001).map(|_| (nanoseconds(inputs, &ours), nanoseconds(inputs, &theirs))).collect();
    rounds.sort_by(|a, b| (a.0 / a.1).total_cmp(&(b.0 / b.1)));
    let (ours, theirs) = rounds[rounds.len() / 2];
    println!("{name:<40}{ours:>6.2} ns{theirs:>7.2} ns   ratio {:.2}", ours / theirs);
}

fn main() {
    let double = inputs();
    let single: Vec<Inputs<f32>> =
        double.iter().map(|inputs| inputs.map(|vector| vector.map(|part| part as f32))).collect();
    compare("closest point, f64, against parry3d-f64", &double, our_closest, parry_closest);
    compare("ray hit, f64, against parry3d-f64", &double, our_hit, parry_hit);
    compare("closest point, f32, against bevy_math", &single, our_closest, bevy_closest);
    compare("ray hit, f32, against bevy_math", &single, our_hit, bevy_hit);
}
