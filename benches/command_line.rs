//! `planelab solve` and `check` from start to exit: time, and peak memory as GNU time reports it.

mod scenes;

use std::{fs, process::Command, time::Instant};

fn main() {
    let folder = tempfile::tempdir().expect("a temporary folder");
    let cases = [
        ("default scene", include_str!("../assets/scenes/first-look.toml").to_owned(), 0),
        ("6 walls, 100 steps", scenes::cage(6, 100), 0),
        ("6 walls, 1,000 steps", scenes::cage(6, 1000), 0),
        ("60 walls, 100 steps", scenes::cage(60, 100), 0),
        ("largest scene of one plane", scenes::largest(64), 0),
        ("every limit reached", scenes::crowded(), 0),
        ("refusal of 65 planes", scenes::cage(65, 1), 1),
        ("refusal of 1,001 steps", scenes::cage(6, 1001), 1),
        ("refusal of 9^9^9", "[plane]\nequation = 'x = 9^9^9'".to_owned(), 1),
        (
            "refusal of 1 MiB of vertices",
            format!("[plane]\nvertices = [{}]", "[1,2,3],".repeat(131_000)),
            1,
        ),
    ];
    for (name, text) in [
        ("short.log", scenes::log(10_000)),
        ("long.log", scenes::log(100_000)),
        ("floor.obj", scenes::tiles(50)),
    ] {
        fs::write(folder.path().join(name), text).expect("a writable folder");
    }
    let of_games = [
        (
            "check",
            "a log of 10,000 frames",
            scenes::game("trace.file = 'short.log'\nplane.equation = 'y = 0'"),
        ),
        (
            "check",
            "a log of 100,000 frames",
            scenes::game("trace.file = 'long.log'\nplane.equation = 'y = 0'"),
        ),
        (
            "check",
            "the same on 5,000 triangles",
            scenes::game("trace.file = 'long.log'\nmesh.file = 'floor.obj'"),
        ),
        ("solve", "600 steps on 5,000 triangles", scenes::game("mesh.file = 'floor.obj'")),
    ];
    let cases = cases.into_iter().map(|(name, text, status)| ("solve", name, text, status));
    for (verb, name, text, status) in
        cases.chain(of_games.map(|(verb, name, text)| (verb, name, text, 0)))
    {
        let path = folder.path().join("scene.toml");
        fs::write(&path, text).expect("a writable folder");
        let began = Instant::now();
        let mut runs: Vec<(f64, f64)> = (0..9)
            .take_while(|_| began.elapsed().as_secs() < 10)
            .map(|_| {
                let started = Instant::now();
                let mut command = Command::new("time");
                let output = command
                    .args(["-f", "%M", env!("CARGO_BIN_EXE_planelab"), verb, "--json"])
                    .arg(&path)
                    .output()
                    .expect("GNU time");
                let (elapsed, report) =
                    (started.elapsed(), String::from_utf8_lossy(&output.stderr));
                assert_eq!(output.status.code(), Some(status), "{name}: {report}");
                (
                    1e3 * elapsed.as_secs_f64(),
                    report.lines().last().and_then(|kib| kib.parse().ok()).expect("a size"),
                )
            })
            .collect();
        runs.sort_by(|a, b| a.0.total_cmp(&b.0));
        let (ms, kib) = runs[runs.len() / 2];
        println!("{name:<32}{ms:>9.1} ms{:>7.1} MiB", kib / 1024.0);
    }
}
