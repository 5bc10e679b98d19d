//! `planelab::math` in a game that uses glam: one step of a ball against a ramp, then exactly.
//!
//! Run it with `cargo run --no-default-features --example bounce`.

use std::error::Error;

use glam::Vec3;
use planelab::math::{Intersection, Plane, Rational, Ray, Surface, Vector};

fn main() -> Result<(), Box<dyn Error>> {
    let (position, velocity) = (Vec3::new(0.0, 2.0, 0.0), Vec3::new(3.0, -2.0, 0.0));

    let ramp = Plane::from_point_normal([0.0, 0.0, 0.0], [-1.0, 2.0, 0.0])?;
    let step = Ray::new(Vector::from_mint(position), Vector::from_mint(velocity));
    match ramp.intersect(&step) {
        Intersection::Hit(hit) if hit.bounces() => {
            let leaving = ramp.bounce(step.vector, &Surface::new(0.8, 0.1));
            let end: Vec3 = (hit.point + leaving * (1.0 - hit.k)).into_mint();
            println!("bounces at {} and ends at {end}", hit.point.into_mint::<Vec3>());
        }
        other => println!("no bounce this step: {}", other.status()),
    }

    let ramp = Plane::from_point_normal(Vector::exact([0, 0, 0]), Vector::exact([-1, 2, 0]))?;
    let ball = Vector::exact([0, 2, 0]) + Vector::exact([3, -2, 0]) * "0.1".parse::<Rational>()?;
    println!(
        "a tenth of the way, it was exactly {} from {:?}",
        ramp.signed_distance(&ball),
        ramp.closest_point(&ball).0
    );
    Ok(())
}
