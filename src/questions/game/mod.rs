//! A game's questions: a point or a ray against one plane, and a ball among walls.

pub mod bounced;
pub mod closest_point;
pub mod constant;
pub mod contact_bounce;
pub mod contact_time;
pub mod corner_normal;
pub mod end_point;
pub mod first_end;
pub mod hit_point;
pub mod incidence;
pub mod inside_polygon;
pub mod normal;
pub mod normals_away;
mod path;
pub mod position;
pub mod reflected;
pub mod side;
pub mod signed_distance;
pub mod status;
pub mod steps;
mod terms;
pub mod unit_normal;
pub mod velocity;
pub mod within_reach;

pub use path::{end_with, noise};
