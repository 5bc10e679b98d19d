//! The questions whose answer is true or false.

pub mod and;
pub mod collinear;
pub mod comparisons;
pub mod coplanar;
pub mod equals;
pub mod is_on;
pub mod is_parallel;
pub mod is_perpendicular;
pub mod is_skew;
pub mod meets;
pub mod not;
pub mod or;
pub mod places;
