//! The questions whose answer is a point, a vector, a line or a plane.

pub mod arithmetic;
pub mod bisector;
pub mod centroid;
pub mod common;
pub mod cross;
pub mod direction;
pub mod equation;
pub mod foot;
pub mod line;
pub mod meet;
pub mod midpoint;
pub mod mirror;
pub mod other_bisector;
pub mod parallel_plane;
pub mod parts;
pub mod perpendicular;
pub mod perpendicular_plane;
pub mod plane;
pub mod plane_through;
pub mod point_on;
pub mod polygon;
pub mod segment;
pub mod slider;
pub mod solids;
pub mod span;
pub mod vector;
