//! `planelab solve` and `check` from start to exit: time, and peak memory as GNU time reports it.

mod scenes;

use std::{fs, path::Path, process::Command, time::Instant};

fn main() {
    let folder = tempfile::tempdir().expect("a temporary folder");
    scenes::write_attachments(folder.path());
    let run = |verb, status, name: &str, scene: &str| {
        let path = folder.path().join("scene.toml");
        fs::write(&path, scene).expect("a writable folder");
        let [ms, mib] = median(verb, &path, status);
        println!("{name:<44}{ms:>9.1} ms{mib:>7.1} MiB");
        [ms, mib]
    };
    let solve = |name: &str, scene: &str| run("solve", 0, name, scene);
    let check = |name: &str, keys: &str| run("check", 0, name, &scenes::game(keys));
    let tenfold = |small: [f64; 2], large: [f64; 2]| {
        println!("{:<44}{:>9.1} × {:>8.1} ×", "", large[0] / small[0], large[1] / small[1]);
    };

    solve("default scene", include_str!("../assets/scenes/first-look.toml"));
    solve("an exam's figure", scenes::EXAM);
    tenfold(solve("50 lines", &scenes::list(50)), solve("500 lines", &scenes::list(500)));
    let cage = solve("6 walls, 100 steps", &scenes::cage(6, 100));
    tenfold(cage, solve("6 walls, 1,000 steps", &scenes::cage(6, 1000)));
    tenfold(cage, solve("60 walls, 100 steps", &scenes::cage(60, 100)));
    tenfold(
        solve("600 steps on 5,000 triangles", &scenes::level(5000)),
        solve("600 steps on 50,000 triangles", &scenes::level(50_000)),
    );
    tenfold(
        check("a log of 10,000 frames", "trace.file = 'short.log'\nplane.equation = 'y = 0'"),
        check("a log of 100,000 frames", "trace.file = 'long.log'\nplane.equation = 'y = 0'"),
    );
    check("the same on 5,000 triangles", "trace.file = 'long.log'\nmesh.file = 'floor.obj'");
    solve("largest scene of one plane", &scenes::largest(64));
    solve("every limit reached", &scenes::crowded());

    fs::write(folder.path().join("endless.log"), scenes::log(1_000_001)).expect("room for a log");
    let too_fine = scenes::tiles([200, 126], scenes::hills);
    fs::write(folder.path().join("fine.obj"), too_fine).expect("room for a mesh");
    for (name, scene) in [
        ("65 planes", scenes::cage(65, 1)),
        ("1,001 steps", scenes::cage(6, 1001)),
        ("9^9^9", "[plane]\nequation = 'x = 9^9^9'".to_owned()),
        ("1 MiB of vertices", format!("[plane]\nvertices = [{}]", "[1,2,3],".repeat(131_000))),
        ("501 lines", scenes::list(501)),
        ("50,400 triangles", scenes::game("mesh.file = 'fine.obj'")),
    ] {
        run("solve", 1, &format!("refusal of {name}"), &scene);
    }
    run("check", 1, "refusal of 1,000,001 frames", &scenes::game("trace.file = 'endless.log'"));
}

/// The milliseconds and the MiB of the middle one of nine runs, or of as many as start within 10 s.
fn median(verb: &str, scene: &Path, status: i32) -> [f64; 2] {
    let run = |_| {
        let started = Instant::now();
        let output = Command::new("time")
            .args(["-f", "%M", env!("CARGO_BIN_EXE_planelab"), verb, "--json"])
            .arg(scene)
            .output()
            .expect("GNU time");
        let (elapsed, report) = (started.elapsed(), String::from_utf8_lossy(&output.stderr));
        assert_eq!(output.status.code(), Some(status), "{report}");
        assert!(status == 0 || report.contains("limit") || report.contains(" to "), "{report}");
        let kib: f64 = report.lines().last().and_then(|kib| kib.parse().ok()).expect("a size");
        [1e3 * elapsed.as_secs_f64(), kib / 1024.0]
    };
    let began = Instant::now();
    let mut runs: Vec<_> = (0..9).take_while(|_| began.elapsed().as_secs() < 10).map(run).collect();
    runs.sort_by(|a, b| a[0].total_cmp(&b[0]));
    runs[runs.len() / 2]
}
