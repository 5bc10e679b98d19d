//! What a game programmer needs: faulty loops, a judge of logs, seeded cases, code, engines and floats.

pub mod bugs;
pub mod cases;
pub mod code;
pub mod engines;
pub mod precision;
pub mod trace;
