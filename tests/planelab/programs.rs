//! What planelab writes for other tools must work in them: Rust, C++ and LaTeX.

use std::{fs, path::Path};

use super::*;

fn succeed(command: &mut Command) -> String {
    let output = command.output().unwrap_or_else(|error| {
        panic!("{command:?}: {error}; scripts/test installs what the tests need")
    });
    let text = String::from_utf8_lossy(&output.stdout).into_owned();
    assert!(
        output.status.success(),
        "{command:?}\n{text}{}",
        String::from_utf8_lossy(&output.stderr)
    );
    text
}

/// Scenes where a body's step differs from a ray's, or nearly does, and where the body ends.
const BODIES: [(&str, &str, &str); 4] = [
    (
        "resting",
        "plane.equation = 'y = 0'\nray = {origin = [0, 0, 0], vector = [1, -2, 0], restitution = 0}",
        "1 0 0",
    ),
    (
        "leaving",
        "plane.equation = 'y = 0'\nray = {origin = [0, 0, 0], vector = [1, 2, 0]}",
        "1 2 0",
    ),
    (
        "beside",
        "plane.vertices = [[0, 0, 0], [2, 0, 0], [0, 2, 0]]\nray = {origin = [2, 2, 1], vector = [0, 0, -4]}",
        "2 2 -3",
    ),
    (
        "on-an-edge",
        "plane.vertices = [[0, 0, 0], [2, 0, 0], [0, 2, 0]]\nray = {origin = [1, 1, 1], vector = [0, 0, -4]}",
        "1 1 3",
    ),
];

/// The rules of the path that no example needs.
const ROOMS: [(&str, &str); 4] = [
    (
        "keeps-its-side",
        "plane.equation = 'y = 0'\nray = {origin = [0, -1, 0], vector = [1, 0, 0], gravity = [0, 1, 0], restitution = 0, steps = 4}",
    ),
    (
        "up-through",
        "plane = {equation = '3y = 0', one_sided = true}\nray = {origin = [0, -2, 0], vector = [0, 5, 0], gravity = [0, -2, 0], steps = 6}",
    ),
    (
        "funnel",
        "plane = [{equation = 'x + y = 0'}, {equation = '-x + 2y + z = 0', friction = 0.25}, {equation = '-x + y - 3z = 0'}]\n\
        ray = {origin = [0, 6, 0], vector = [0.1, 0, 0], gravity = [0, -0.1, 0], restitution = 0.5, radius = 0.5, rest_speed = 0.22, steps = 80}",
    ),
    (
        "a-corner",
        "plane = {vertices = [[0, 0, 0], [0, 0, 2], [2, 0, 0]], bounded = true}\nray = {origin = [-0.3, -3, -0.2], vector = [0, 2, 0], radius = 1, steps = 3}",
    ),
];

fn compare_path(name: &str, printed: &str, path: &Value) {
    let expected: Vec<_> =
        path["positions"].as_array().unwrap()[1..].iter().chain([&path["velocity"]]).collect();
    assert_eq!(printed.lines().count(), expected.len(), "{name}");
    for (line, value) in printed.lines().zip(expected) {
        let mut pairs = line.split(' ').skip(1).zip(value.as_array().unwrap());
        let agrees = pairs.all(|(word, value)| {
            (word.parse::<f64>().unwrap() - value.as_f64().unwrap()).abs() < 1e-8
        });
        assert!(agrees, "{name}: {line}, not {value}");
    }
}

/// Beside a line, a program shows the plane alone.
const WITHOUT_POINT_OR_RAY: [&str; 7] = [
    "line-meets-plane",
    "sphere-equation",
    "two-planes",
    "sheaf",
    "prism",
    "family-of-planes",
    "two-unknowns",
];

/// Each example that has a plane and something to set against it, and each of `BODIES`, with its program.
fn programs(language: &str) -> Vec<(String, String)> {
    let written = example_names()
        .into_iter()
        .filter(|name| !WITHOUT_POINT_OR_RAY.contains(&name.as_str()))
        .map(|name| (run(&["solve", "--example", &name, "--code", language]), name));
    let bodies =
        BODIES.map(|(name, scene, _)| (name, scene)).into_iter().chain(ROOMS).map(
            |(name, scene)| (run_with(scene, &["solve", "-", "--code", language]), name.into()),
        );
    let programs: Vec<_> = written
        .chain(bodies)
        .filter(|(run, _)| run.status == 0)
        .map(|(run, name)| (name, run.out))
        .collect();
    // Zero-normal and collinear have no plane that exists, and eight figures are given no plane.
    assert_eq!(
        programs.len(),
        example_names().len() - 10 - WITHOUT_POINT_OR_RAY.len() + BODIES.len() + ROOMS.len()
    );
    programs
}

/// The program must print exactly the results that exist, and each must agree with ours.
fn compare(name: &str, printed: &str) {
    if let Some((.., end)) = BODIES.iter().find(|body| body.0 == name) {
        return assert_eq!(printed.lines().last().unwrap(), format!("body_position {end}"));
    }
    let room = ROOMS.iter().find(|room| room.0 == name);
    let ours =
        room.map_or_else(|| solve(&["--example", name]), |(_, scene)| solve_with(scene, &["-"]));
    if printed.starts_with("position") {
        return compare_path(name, printed, &ours["path"]);
    }
    let keys = [
        ("query", "signed_distance"),
        ("query", "closest_point"),
        ("ray", "reflected"),
        ("ray", "status"),
        ("ray", "k"),
        ("ray", "hit_point"),
        ("ray", "inside_polygon"),
        ("ray", "end_point"),
    ];
    let printed = printed.split("body_position").next().unwrap();
    let expected: Vec<_> = keys
        .into_iter()
        .map(|(part, key)| (key, &ours[part][key]))
        .filter(|(_, value)| !value.is_null())
        .collect();
    assert_eq!(printed.lines().count(), expected.len(), "{name}:\n{printed}");
    for (line, (key, value)) in printed.lines().zip(expected) {
        let words: Vec<_> = line.split(' ').collect();
        let values = value.as_array().cloned().unwrap_or(vec![value.clone()]);
        let agrees = |(word, value): (&&str, &Value)| match value.as_f64() {
            Some(number) => {
                (word.parse::<f64>().unwrap() - number).abs() <= 1e-8 * (1.0 + number.abs())
            }
            None => value.to_string().trim_matches('"') == *word,
        };
        assert!(
            words[0] == key
                && words.len() == 1 + values.len()
                && words[1..].iter().zip(&values).all(agrees),
            "{name}: {line}, not {value}"
        );
    }
}

#[test]
fn the_cpp_programs_compile_and_agree_with_us() {
    let folder = tempfile::tempdir().unwrap();
    for (name, program) in programs("cpp") {
        fs::write(folder.path().join("scene.cpp"), program).unwrap();
        succeed(
            Command::new("c++")
                .args(["-std=c++17", "-Wall", "-Werror", "scene.cpp", "-o", "scene"])
                .current_dir(&folder),
        );
        compare(&name, &succeed(&mut Command::new(folder.path().join("scene"))));
    }
}

#[test]
fn the_cpp_can_be_included_twice_and_in_two_files() {
    let folder = tempfile::tempdir().unwrap();
    for (name, example) in [("ball.h", "pong-paddle"), ("plane.h", "textbook")] {
        fs::write(
            folder.path().join(name),
            run(&["solve", "--example", example, "--code", "cpp"]).out,
        )
        .unwrap();
    }
    let includes = "#include \"ball.h\"\n#include \"plane.h\"\n".repeat(2);
    fs::write(folder.path().join("other.cpp"), &includes).unwrap();
    fs::write(
        folder.path().join("game.cpp"),
        includes + "int main() { show(\"v\", project({1, 2, 3}, {0, 1, 0})); }",
    )
    .unwrap();
    succeed(
        Command::new("c++")
            .args(["-std=c++17", "-Wall", "-Werror", "game.cpp", "other.cpp", "-o", "game"])
            .current_dir(&folder),
    );
    assert_eq!(succeed(&mut Command::new(folder.path().join("game"))), "v 0 2 0\n");
}

#[test]
fn the_rust_programs_compile_and_agree_with_us() {
    let folder = tempfile::tempdir().unwrap();
    let (programs, target) =
        (programs("rust"), Path::new(env!("CARGO_TARGET_TMPDIR")).join("programs"));
    let manifest = "[package]\nname = 'scenes'\nedition = '2024'\n[dependencies]\nglam = '0.32'\n[profile.dev]\ndebug = false\n[lints.rust]\nunused = 'deny'\n[workspace]";
    fs::write(folder.path().join("Cargo.toml"), manifest).unwrap();
    fs::create_dir_all(folder.path().join("src/bin")).unwrap();
    for (name, program) in &programs {
        fs::write(folder.path().join(format!("src/bin/{name}.rs")), program).unwrap();
    }
    // glam is one of our own dependencies, so it is already downloaded.
    succeed(
        Command::new(env!("CARGO"))
            .args(["build", "--offline", "--target-dir"])
            .arg(&target)
            .current_dir(&folder),
    );
    for (name, _) in &programs {
        compare(name, &succeed(&mut Command::new(target.join("debug").join(name))));
    }
}

#[test]
fn the_latex_compiles_whatever_the_title() {
    let folder = tempfile::tempdir().unwrap();
    let awkward = "title = '\\end{document} 100% #1 & é ß <ø> 平面 ~^_ “V₀” 45° – ok'\n[plane]\npoint = [1e-30, 0, 'sqrt(2)']\nnormal = [1, 2, 3]\n[query]\npoint = [1e40, 0, 0]";
    let examples = [
        "textbook",
        "lossy-bounce",
        "parallel",
        "falls-short",
        "zero-length",
        "concave-first-corner",
        "reversed-winding",
        "skew-lines",
        "line-meets-plane",
        "two-planes",
        "prism",
        "point-and-line",
    ];
    let named = "format = 2\ntitle = 'Łódź, α² ≤ √2, Плоскость'\n[[plane]]\nname = 'пол_1 %'\nequation = 'y = 0'\n\
        [[plane]]\nname = 'E₁'\nequation = '1234.5678x + 2345.6789y - 3456.789z = 4567.891'\n\
        [[query]]\nname = '$A&'\npoint = [1.23456, 2.34567, 3.45678]";
    for scene in examples
        .map(|name| run(&["examples", name]).out)
        .into_iter()
        .chain([awkward, named].map(String::from))
    {
        fs::write(
            folder.path().join("steps.tex"),
            run_with(&scene, &["solve", "-", "--latex"]).out,
        )
        .unwrap();
        let log = succeed(
            Command::new("pdflatex")
                .args(["-halt-on-error", "-interaction=nonstopmode", "-draftmode", "steps.tex"])
                .current_dir(&folder),
        );
        assert!(!log.contains("Warning: Command") && !log.contains("Overfull"), "{log}");
    }
}
