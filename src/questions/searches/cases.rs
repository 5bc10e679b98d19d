//! A question's answer at each special value of an unknown, and on each stretch between them.

use super::solve;
use crate::questions::Rules;

pub const RULES: Rules = Rules {
    key: "cases",
    spellings: "cases",
    takes: "an unknown and a question, as in cases k: relation(E, F, G)",
    name: "cases",
    ..solve::RULES
};
