//! The plane that halves the obtuse angle of two planes.

use super::bisector;
use crate::{questions::Rules, style::palette::Role};

pub const RULES: Rules = Rules {
    key: "other_bisector",
    spellings: "other_bisector",
    takes: "two planes",
    name: "plane",
    role: Role::Plane,
    value: |asked| bisector::of_planes(asked, false),
    work: |sheet, asked| bisector::work_planes(sheet, asked, false),
    offers: &[["EE", "Plane that bisects their other angle", "other_bisector({0}, {1})"]],
    ..Rules::PLAIN
};
