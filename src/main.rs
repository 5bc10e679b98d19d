//! The planelab program.

use std::process::ExitCode;

fn main() -> ExitCode {
    // A browser has no arguments: its page starts the lab.
    if cfg!(target_family = "wasm") { ExitCode::SUCCESS } else { planelab::run() }
}
