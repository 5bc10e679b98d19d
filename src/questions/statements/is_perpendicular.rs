//! Whether two vectors, lines or planes are at right angles. Lines need not meet.

use super::is_parallel::{value, work};
use crate::{
    questions::{Form, Rules},
    style::palette::Role,
};

pub const RULES: Rules = Rules {
    key: "is_perpendicular",
    spellings: "is_perpendicular areperpendicular orthogonal",
    takes: "two vectors, lines or planes",
    name: "answer",
    role: Role::Ink,
    form: Form::Words(&["true", "false"]),
    value: |asked| value(asked, false),
    work: |sheet, asked| work(sheet, asked, false),
    ..Rules::PLAIN
};
