//! Points, lines, planes, rays, solids and spheres in three dimensions.
//!
//! Each formula is written once, generic over a [`Scalar`]. [`Rational`] gives the true answer,
//! with every case decided without an epsilon, and [`Real`] does the same where the inputs have
//! square roots. `f64` and `f32` give what a game would get from the same lines. Normals may have
//! any non-zero length, and plain arrays are accepted wherever a [`Vector`] is, as are `mint`'s
//! vectors and points.
//!
//! ```
//! use planelab::math::{Plane, Ray, Vector};
//!
//! let floor = Plane::from_point_normal([0.0, 0.0, 0.0], [0.0, 2.0, 0.0])?;
//! assert_eq!(floor.signed_distance([1.0, 3.0, 0.0]), 3.0);
//!
//! let ray = Ray::new([0.0, 1.0, 0.0], [2.0, -2.0, 0.0]);
//! assert_eq!(floor.intersect(&ray).hit().unwrap().point, [1.0, 0.0, 0.0]);
//!
//! // The same calls, exactly.
//! let slope = Plane::from_coefficients(Vector::exact([1, -2, 1]), 0.into())?;
//! assert_eq!(slope.signed_distance(Vector::exact([1, 1, 0])).to_string(), "-sqrt(6)/6");
//! # Ok::<(), planelab::math::PlaneError>(())
//! ```

mod angle;
mod closest_point;
mod facets;
mod gcd;
mod interop;
mod intersection;
mod line;
mod lowest_terms;
mod mesh;
mod operators;
mod pair;
mod parse;
mod path;
mod plane;
mod polygon;
mod rational;
mod real;
mod reflection;
mod scalar;
mod solid;
mod sphere;
mod surd;
pub(crate) mod unknown;
mod vector;

pub use closest_point::Side;
pub use intersection::{Crossing, Intersection, Ray};
pub use line::{Line, LineError};
pub use pair::{Flat, Pair, Relation};
pub use parse::ParseRationalError;
pub use path::{Ball, Contact, Path, PathStatus, Touch, Wall};
pub use plane::{Plane, PlaneError};
pub use polygon::Polygon;
pub use rational::Rational;
pub use real::Real;
pub use reflection::Surface;
pub use scalar::Scalar;
pub use solid::{Solid, SolidError};
pub use sphere::{Circle, Sphere, SphereError, SphereRelation};
pub use surd::Surd;
pub use vector::Vector;

pub(crate) use angle::exact_sine;
pub(crate) use lowest_terms::{in_lowest_terms, lowest_terms_factor};
pub(crate) use mesh::{Bounds, Mesh, bounds};
pub(crate) use pair::axis_to_zero;
pub(crate) use path::{MOST_CONTACTS, MeshWall, Walls, bounce_off, way_clear};
pub(crate) use polygon::{corner_normal, polygon_normal, spanning_triple};
pub(crate) use real::{Field, MOST_ROOTS, Written};
pub(crate) use solid::{chord, is_convex};
