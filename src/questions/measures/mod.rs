//! The questions whose answer is a number, an angle or a relation.

pub mod angle;
pub mod area;
pub mod closest_points;
pub mod dihedral;
pub mod distance;
pub mod dot;
pub mod perimeter;
pub mod radius;
pub mod relation;
pub mod volume;
