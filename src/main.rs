//! The planelab program.

fn main() -> std::process::ExitCode {
    planelab::run()
}
