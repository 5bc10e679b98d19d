//! planelab from the outside: the library, the command line and the real window.
//!
//! It is one test program because each further one would link Bevy again.

mod check;
mod command_line;
#[cfg(all(feature = "window", target_os = "linux"))]
mod desktop;
mod export;
mod figures;
mod gallery;
mod levels;
mod library;
#[cfg(unix)]
mod manual;
mod math_cases;
mod math_pairs;
mod math_paths;
#[cfg(feature = "bench-peers")]
mod math_peers;
mod math_properties;
mod math_sealed;
mod math_solids;
mod pairs;
mod paths;
mod programs;
mod released;
mod traces;
#[cfg(all(feature = "window", target_os = "linux"))]
mod window;
mod worksheet;
#[cfg(unix)]
mod writing;

use std::{
    io::Write,
    process::{Command, Stdio},
};

use serde_json::Value;

const PROGRAM: &str = env!("CARGO_BIN_EXE_planelab");

struct Run {
    status: i32,
    out: String,
    err: String,
}

/// Runs the program with no display, and with `input` on its standard input.
fn run_with(input: &str, arguments: &[&str]) -> Run {
    let mut command = Command::new(PROGRAM);
    command.args(arguments).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run {
        status: output.status.code().unwrap(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

fn run(arguments: &[&str]) -> Run {
    run_with("", arguments)
}

fn solve_with(input: &str, arguments: &[&str]) -> Value {
    let run = run_with(input, &[&["solve", "--json"], arguments].concat());
    assert_eq!(run.status, 0, "{}", run.err);
    serde_json::from_str(&run.out).unwrap()
}

fn solve(arguments: &[&str]) -> Value {
    solve_with("", arguments)
}

fn example_names() -> Vec<String> {
    run(&["examples"]).out.lines().map(|line| line.split(' ').next().unwrap().to_owned()).collect()
}

fn has_note(answer: &Value, code: &str) -> bool {
    answer["notes"].as_array().unwrap().iter().any(|note| note["code"] == code)
}

#[cfg(not(all(feature = "window", target_os = "linux")))]
#[test]
#[ignore = "the real-window tests need Linux and the `window` feature"]
fn real_window() {
    panic!("not available in this build");
}

#[cfg(not(feature = "bench-peers"))]
#[test]
#[ignore = "the comparison with parry3d-f64 needs the `bench-peers` feature, as in .ci/run"]
fn math_peers() {
    panic!("not available in this build");
}
