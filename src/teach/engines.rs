//! A plane's constants in the conventions of five engines.
//!
//! `docs/math.md` names the source file that each convention was checked against.

use crate::{math::Scalar, solution::Solution};

pub struct Convention {
    pub engine: &'static str,
    /// The equation that the engine's plane stands for, with a unit normal.
    pub equation: &'static str,
    pub code: String,
}

pub fn conventions(solution: &Solution) -> [Convention; 5] {
    let plane = &solution.plane;
    let normal = plane.unit_normal().map(|component| component.to_f64()).0;
    let d = plane.constant().clone().over_root(plane.normal().length_squared()).to_f64();
    // Each is printed at the precision that its engine keeps.
    let single = |value: f64| format!("{:?}", value as f32 + 0.0);
    let double = |value: f64| format!("{:?}", value + 0.0);
    let sharp = |value: f64| single(value) + "f";
    let list = |vector: [f64; 3], print: &dyn Fn(f64) -> String| vector.map(print).join(", ");
    [
        (
            "Bevy",
            "n·(x − origin) = 0",
            format!(
                "let origin = Vec3::new({});\nlet plane = InfinitePlane3d::new(Vec3::new({}));",
                list(plane.point().to_f64(), &single),
                list(normal, &single)
            ),
        ),
        (
            "three.js",
            "n·x + constant = 0",
            format!(
                "new THREE.Plane(new THREE.Vector3({}), {})",
                list(normal, &double),
                double(-d)
            ),
        ),
        (
            "Unity",
            "n·x + distance = 0",
            format!("new Plane(new Vector3({}), {})", list(normal, &sharp), sharp(-d)),
        ),
        ("Godot", "n·x = d", format!("Plane(Vector3({}), {})", list(normal, &single), single(d))),
        ("Unreal", "n·x = W", format!("FPlane({}, {})", list(normal, &double), double(d))),
    ]
    .map(|(engine, equation, code)| Convention { engine, equation, code })
}
