//! The formulas beside parry3d-f64 and bevy_math.
//!
//! A plane's queries start from the same raw arrays. The peers need unit normals, so normalising is
//! part of their work, as it is for their users. Triangles and meshes are built beforehand, as a level's are.

mod scenes;

use std::{hint::black_box, time::Instant};

use bevy_math::{Dir3, Ray3d, Vec3, primitives::InfinitePlane3d};
use parry3d_f64::{
    math::{Pose, Vector as ParryVector},
    query::{self as parry, PointQuery, ShapeCastOptions},
    shape::{Ball, TriMesh, Triangle},
};
use planelab::{
    internals::SweptMesh,
    math::{self, Plane, Polygon, Ray, Scalar, Wall},
};

/// P, n, a point above the plane, and a vector.
type Inputs<T> = [[T; 3]; 4];
type Answer<T> = Option<[T; 3]>;

const RADIUS: f64 = 0.3;

fn around(centre: [f64; 3], seed: usize) -> [f64; 3] {
    let wobble = |seed: usize| ((seed as f64 * 12.9898).sin() * 43_758.545).fract();
    [0, 1, 2].map(|axis| centre[axis] + wobble(3 * seed + axis))
}

/// One triangle in each library's types, and a ball that falls on its face, on its rim or past it.
struct Fall {
    polygon: Polygon<f64>,
    wall: Wall<f64>,
    triangle: Triangle,
    ray: Ray<f64>,
}

fn falls() -> Vec<Fall> {
    let fall = |i: usize| {
        let corners = [[-1.5, 0.0, -1.0], [0.0, 0.0, 1.5], [1.5, 0.0, -1.0]];
        let [a, b, c] = [0, 1, 2].map(|corner| around(corners[corner], 6 * i + corner));
        let polygon = Polygon::new([a, b, c]).expect("corners that are far apart");
        Fall {
            wall: Wall::polygon(polygon.clone()),
            polygon,
            triangle: Triangle::new(a.into(), b.into(), c.into()),
            ray: Ray::new(around([0.0, 3.0, 0.0], 6 * i + 3), around([0.0, -5.0, 0.0], 6 * i + 4)),
        }
    };
    (0..1024).map(fall).collect()
}

fn inputs() -> Vec<Inputs<f64>> {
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
    Some((half_space.project_local_point(q - p, false).point + p).into())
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

fn our_nearest(fall: &Fall) -> Answer<f64> {
    Some(fall.polygon.closest_point(fall.ray.origin).0)
}

fn parry_nearest(fall: &Fall) -> Answer<f64> {
    Some(fall.triangle.project_local_point(fall.ray.origin.0.into(), true).point.into())
}

fn our_sweep(fall: &Fall) -> Answer<f64> {
    Some(fall.wall.sweep(&fall.ray, RADIUS)?.point.0)
}

/// Parry's own routine for this pair of shapes, with no dispatch.
fn parry_sweep(fall: &Fall) -> Answer<f64> {
    let [origin, v] = [fall.ray.origin.0, fall.ray.vector.0].map(ParryVector::from);
    let hit = parry::details::cast_shapes_support_map_support_map(
        &Pose::from_translation(origin),
        v,
        &fall.triangle,
        &Ball::new(RADIUS),
        ShapeCastOptions::with_max_time_of_impact(1.0),
    )?;
    Some((origin + hit.time_of_impact * v).into())
}

/// A ball that starts above hills of so many cells, and moves by up to a few of them.
fn compare_on_hills(name: &str, cells: [usize; 2]) {
    let (corners, faces) = scenes::ground(cells, scenes::hills);
    let ours = SweptMesh::new(faces.iter().map(|face| face.map(|at| corners[at])).collect());
    let theirs = TriMesh::new(
        corners.iter().map(|at| at.to_array().into()).collect(),
        faces.iter().map(|face| face.map(|at| at as u32)).collect(),
    )
    .expect("a mesh with triangles");
    let throw = |i: usize| {
        let [x, _, z] = around([0.0; 3], 2 * i).map(|share| 8.0 * share);
        let vector = around([0.0, -1.6, 0.0], 2 * i + 1).map(|part| part / 2.0);
        Ray::new([x, scenes::hills(x, z) + RADIUS + 0.4, z], vector)
    };
    let our_sweep = |ray: &Ray<f64>| {
        let mut ball = math::Ball::new(ray.origin, ray.vector);
        ball.radius = RADIUS;
        Some(ray.at(&ours.sweep(ball)?).0)
    };
    let parry_sweep = |ray: &Ray<f64>| {
        let hit = parry::details::cast_shapes_composite_shape_shape(
            &parry::DefaultQueryDispatcher,
            &Pose::from_translation(ray.origin.0.into()),
            ray.vector.0.into(),
            &theirs,
            &Ball::new(RADIUS),
            ShapeCastOptions::with_max_time_of_impact(1.0),
        )?;
        Some(ray.at(&hit.time_of_impact).0)
    };
    compare(name, &Vec::from_iter((0..1024).map(throw)), our_sweep, parry_sweep);
}

fn nanoseconds<I, T>(inputs: &[I], query: impl Fn(&I) -> Answer<T>) -> f64 {
    let started = Instant::now();
    for _ in 0..10 {
        inputs.iter().for_each(|input| drop(black_box(query(black_box(input)))));
    }
    1e9 * started.elapsed().as_secs_f64() / (10 * inputs.len()) as f64
}

/// Checks that the two agree, then times them in turns so that drift falls on both alike.
fn compare<I, T: Scalar + Copy>(
    name: &str,
    inputs: &[I],
    ours: impl Fn(&I) -> Answer<T>,
    theirs: impl Fn(&I) -> Answer<T>,
) {
    let mut answered = 0;
    for input in inputs {
        let (a, b) = (ours(input), theirs(input));
        let agree = |(a, b): ([T; 3], [T; 3])| (0..3).all(|i| (a[i] - b[i]).to_f64().abs() < 1e-3);
        assert!(a.zip(b).map_or(a == b, agree), "{name}: {a:?} and {b:?}");
        answered += usize::from(a.is_some());
    }
    assert!(answered > inputs.len() / 2, "{name}: only {answered} inputs have an answer");
    let began = Instant::now();
    let rounds = (0..1001).take_while(|_| began.elapsed().as_secs() < 10);
    let mut rounds: Vec<_> =
        rounds.map(|_| (nanoseconds(inputs, &ours), nanoseconds(inputs, &theirs))).collect();
    rounds.sort_by(|a, b| (a.0 / a.1).total_cmp(&(b.0 / b.1)));
    let (ours, theirs) = rounds[rounds.len() / 2];
    println!("{name:<46}{ours:>9.1} ns{theirs:>9.1} ns   ratio {:.2}", ours / theirs);
}

fn main() {
    let double = inputs();
    let single: Vec<Inputs<f32>> =
        double.iter().map(|inputs| inputs.map(|vector| vector.map(|part| part as f32))).collect();
    compare("closest point, f64, against parry3d-f64", &double, our_closest, parry_closest);
    compare("ray hit, f64, against parry3d-f64", &double, our_hit, parry_hit);
    compare("closest point of a triangle, f64, against it", &falls(), our_nearest, parry_nearest);
    compare("ball swept at a triangle, f64, against it", &falls(), our_sweep, parry_sweep);
    compare_on_hills("ball swept through 5,000 triangles, against it", [50, 50]);
    compare_on_hills("the same with 50,000", [200, 125]);
    compare("closest point, f32, against bevy_math", &single, our_closest, bevy_closest);
    compare("ray hit, f32, against bevy_math", &single, our_hit, bevy_hit);
}
