//! A plane's constants in the conventions of five engines.
//!
//! `docs/reference/math.md` names the source file that each convention was checked against.

use crate::{math::Scalar, notation::print, solution::Solution};

pub struct Convention {
    pub engine: &'static str,
    /// The equation that the engine's plane stands for, with a unit normal.
    pub equation: &'static str,
    /// The number that the engine stores beside the normal.
    pub constant: String,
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
    let short = |value: f64| print::significant_float(value, 5);
    [
        Convention {
            engine: "Bevy",
            equation: "n·(x − origin) = 0",
            constant: format!(
                "origin = {}",
                print::triple(plane.point(), |part| print::significant(part, 5))
            ),
            code: format!(
                "let origin = Vec3::new({});\nlet plane = InfinitePlane3d::new(Vec3::new({}));",
                list(plane.point().to_f64(), &single),
                list(normal, &single)
            ),
        },
        Convention {
            engine: "three.js",
            equation: "n·x + constant = 0",
            constant: format!("constant = {}", short(-d)),
            code: format!(
                "new THREE.Plane(new THREE.Vector3({}), {})",
                list(normal, &double),
                double(-d)
            ),
        },
        Convention {
            engine: "Unity",
            equation: "n·x + distance = 0",
            constant: format!("distance = {}", short(-d)),
            code: format!("new Plane(new Vector3({}), {})", list(normal, &sharp), sharp(-d)),
        },
        Convention {
            engine: "Godot",
            equation: "n·x = d",
            constant: format!("d = {}", short(d)),
            code: format!("Plane(Vector3({}), {})", list(normal, &single), single(d)),
        },
        Convention {
            engine: "Unreal",
            equation: "n·x = W",
            constant: format!("W = {}", short(d)),
            code: format!("FPlane({}, {})", list(normal, &double), double(d)),
        },
    ]
}
