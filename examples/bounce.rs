//! `planelab::math` without Bevy: one step of a ball against a ramp, in f32 and then exactly.
//!
//! Run it with `cargo run --no-default-features --example bounce`.

use planelab::math::{Intersection, Plane, PlaneError, Ray, Surface, Vector};

fn main() -> Result<(), PlaneError> {
    let ramp = Plane::from_point_normal([0.0_f32, 0.0, 0.0], [-1.0, 2.0, 0.0])?;
    let step = Ray::new([0.0, 2.0, 0.0], [3.0, -2.0, 0.0]);
    match ramp.intersect(&step) {
        Intersection::Hit(hit) if hit.bounces() => {
            let end = ramp.end_point(&step, &Surface::new(0.8, 0.1));
            println!("bounces at {:?} and ends at {:?}", hit.point.0, end.0);
        }
        other => println!("no bounce this step: {}", other.status()),
    }

    let ramp = Plane::from_point_normal(Vector::exact([0, 0, 0]), Vector::exact([-1, 2, 0]))?;
    let ball = Vector::exact([0, 2, 0]);
    println!(
        "it started exactly {} from {:?}",
        ramp.signed_distance(&ball),
        ramp.closest_point(&ball).0
    );
    Ok(())
}
