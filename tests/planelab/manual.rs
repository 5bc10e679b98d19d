//! The examples in the README and in `docs/` work as they are printed.

use std::{
    fs,
    path::{Path, PathBuf},
};

use super::*;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// Each page's path and text.
fn pages() -> Vec<(PathBuf, String)> {
    let folders =
        ["docs", "docs/reference"].map(|folder| fs::read_dir(Path::new(ROOT).join(folder)));
    let docs = folders.into_iter().flat_map(Result::unwrap);
    docs.map(|entry| entry.unwrap().path())
        .filter(|path| path.extension().is_some_and(|extension| extension == "md"))
        .chain([Path::new(ROOT).join("README.md")])
        .map(|path| (path.clone(), fs::read_to_string(path).unwrap()))
        .collect()
}

fn page(name: &str) -> String {
    fs::read_to_string(Path::new(ROOT).join("docs/reference").join(name)).unwrap()
}

/// The fenced blocks of one language, from every page.
fn blocks(language: &str) -> Vec<String> {
    let (pages, opening) = (pages(), format!("{language}\n"));
    let fenced = pages.iter().flat_map(|(_, text)| text.split("```").skip(1).step_by(2));
    let blocks: Vec<_> =
        fenced.filter_map(|block| block.strip_prefix(&opening)).map(String::from).collect();
    assert!(!blocks.is_empty(), "no page has a {language} block");
    blocks
}

/// What stands between backticks in a table's row.
fn quoted(row: &str) -> impl Iterator<Item = String> {
    row.split('`').skip(1).step_by(2).map(|text| text.replace("\\|", "|"))
}

fn row<'a>(page: &'a str, heading: &str) -> &'a str {
    page.lines().find(|line| line.starts_with(&format!("| {heading} |"))).expect(heading)
}

/// Runs a line as a shell would, in an empty folder, and gives its output.
fn typed(line: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let script = format!("planelab() {{ \"$0\" \"$@\"; }}; {line}");
    let output = Command::new("sh").args(["-c", &script, PROGRAM]).current_dir(&folder).output();
    let output = output.unwrap();
    // One example shows a wrong answer, which `check` reports with 3.
    let status = if output.stdout.starts_with(b"distance: Not quite") { 3 } else { 0 };
    let error = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(status), "{line}\n{error}");
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn a_console_block_shows_what_its_command_prints() {
    for block in blocks("console") {
        let (command, shown) = block.strip_prefix("$ ").unwrap().split_once('\n').unwrap();
        assert_eq!(typed(command), shown);
    }
}

#[test]
fn the_commands_run() {
    let blocks = blocks("sh").concat();
    let own = |line: &&str| line.starts_with("planelab ") && !line.contains("your-program");
    let commands: Vec<_> = blocks.lines().filter(own).map(typed).collect();
    assert!(commands.len() >= 4);

    let captions = ["math.md", "window.md"].map(page).concat();
    let captions = captions.lines().filter(|line| line.starts_with("| `planelab export"));
    let figures: Vec<_> = captions.flat_map(quoted).collect();
    assert_eq!(figures.len(), 4);
    for command in figures {
        assert!(typed(&format!("{command} -o figure.svg && cat figure.svg")).contains("<svg"));
    }
}

#[test]
fn what_the_walks_say_to_type_is_read() {
    for (name, last) in
        [("../../README.md", "(2, 0, 0)"), ("../student.md", "65/6"), ("../teacher.md", "")]
    {
        let text = page(name);
        let lines: String =
            text.split("```text\n").skip(1).filter_map(|rest| rest.split("```").next()).collect();
        let answer = solve_with(&lines, &["--enter", "-"]);
        let exact = &answer["results"].as_array().unwrap().last().unwrap()["exact"];
        assert!(exact.as_str().unwrap().contains(last), "{name}: {exact}");
    }
}

#[test]
fn the_scene_and_the_lesson_open() {
    let [scene, lesson] = <[String; 2]>::try_from(blocks("toml")).unwrap();
    assert_eq!(solve_with(&scene, &["-"])["objects"].as_array().unwrap().len(), 6);
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, scene + &lesson).unwrap();
    let command = format!("planelab worksheet '{}' -o sheet.pdf", file.path().display());
    assert!(typed(&format!("{command} && head -c 4 sheet.pdf")).ends_with("%PDF"));
}

#[test]
fn the_case_is_a_real_one_and_its_answer_is_right() {
    let block = blocks("json").concat();
    let (case, answer) = block.split_once('\n').unwrap();
    let cases = run(&["cases"]).out;
    assert_eq!(cases.lines().nth(1), Some(case));
    let skipped = cases.lines().filter(|line| *line != case).map(|line| {
        let id = &serde_json::from_str::<Value>(line).unwrap()["id"];
        format!("{{\"id\": {id}, \"skip\": true}}\n")
    });
    let run = run_with(&(skipped.collect::<String>() + answer), &["check", "--cases", "-"]);
    assert_eq!(run.status, 0, "{}{}", run.out, run.err);
}

#[test]
fn every_spelling_in_the_notation_table_is_read() {
    let page = page("scene-files.md");
    for (heading, flag) in [
        ("number", ""),
        ("vector", "--point"),
        ("from code or a log", "--point"),
        ("from LaTeX", "--point"),
        ("equation", "--plane"),
        ("a plane in vectors", "--plane"),
        ("a line", "--line"),
        ("an engine's plane", "--plane"),
        ("a constructor, in the entry line or a flag", "--plane"),
    ] {
        for text in quoted(row(&page, heading)) {
            let given = match flag {
                "" => format!("--point=({text}, 0, 0)"),
                _ if text.starts_with("Line(") => format!("--line={text}"),
                _ => format!("{flag}={text}"),
            };
            let run = run(&["solve", "--example", "textbook", &given]);
            assert_eq!(run.status, 0, "{text}: {}", run.err);
        }
    }
}

#[test]
fn every_formula_in_the_table_has_a_value() {
    const GIVENS: &str = "A(1, 0, 0), B(0, 2, 0), C(0, 0, 3), D(2, 2, 2), S(5, 1, 1)\ng: x = y = z\nh: x = 1 + t, y = 2, z = -t\n\
        E: x + 2y = 7\nG: y + z = 1\nu = vector(1, 2, 2)\nv = vector(0, 1, 0)\n";
    let page = page("figures.md");
    let rows = page
        .lines()
        .skip_while(|line| !line.starts_with("| to get"))
        .take_while(|line| line.starts_with('|'));
    let formulas: Vec<_> = rows.flat_map(quoted).collect();
    let answer = solve_with(&(GIVENS.to_owned() + &formulas.join("\n")), &["--enter", "-"]);
    let results = &answer["results"].as_array().unwrap()[11..];
    assert!(formulas.len() > 70 && results.len() == formulas.len());
    assert!(results.iter().all(|result| result["kind"] != "nothing"), "{results:#?}");
}

#[test]
fn every_formula_on_solids_and_spheres_has_a_value() {
    const GIVENS: &str = "c = cube ABCDEFGH side 4\nS(2, 2, 7)\nM(0, 0, 3)\nP(3, 0, 7)\ng: x = y = z\np: x + y + z = 6\n\
        K = sphere(M, 5)\nL = sphere(A, 4)\ns = meet(c, p)\nk = meet(K, p)\n";
    let page = page("solids.md");
    let rows = page.lines().filter(|line| line.starts_with("| ") && !line.starts_with("| to get"));
    let formulas: Vec<_> = rows.flat_map(quoted).collect();
    assert!(formulas.len() > 50);
    for formula in formulas {
        let answer = solve_with(&(GIVENS.to_owned() + &formula), &["--enter", "-"]);
        assert!(
            answer["results"].as_array().unwrap().last().unwrap()["kind"] != "nothing",
            "{formula}"
        );
    }
}

#[test]
fn the_question_that_the_architecture_prints_is_the_real_one() {
    let source = include_str!("../../src/questions/constructions/centroid.rs");
    assert!(page("../architecture.md").contains(source));
}

#[test]
fn every_example_that_a_table_names_exists() {
    let (page, names) = (page("math.md"), example_names());
    let (mut column, mut count) = (None, 0);
    for line in page.replace("\\|", "").lines() {
        let cells: Vec<_> = line.split('|').map(str::trim).collect();
        let heading = cells.iter().position(|cell| *cell == "example");
        column = heading.or(column).filter(|_| line.starts_with('|'));
        for name in column.into_iter().flat_map(|column| quoted(cells[column])) {
            assert!(names.contains(&name), "{name}");
            count += 1;
        }
    }
    assert!(count > 40);
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    let anchor = |heading: &str| {
        let kept = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        kept.replace(|letter: char| !letter.is_alphanumeric() && letter != '-', "")
    };
    for (path, text) in pages() {
        let links = text.split("](").skip(1).map(|rest| rest.split_once(')').unwrap().0);
        for link in links.filter(|link| !link.starts_with("https:")) {
            let (file, heading) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { path.clone() } else { path.with_file_name(file) };
            let has_heading = |text: String| {
                text.lines().any(|line| line.starts_with('#') && anchor(line) == heading)
            };
            assert!(
                target.exists()
                    && (heading.is_empty() || fs::read_to_string(target).is_ok_and(has_heading)),
                "{link} in {}",
                path.display()
            );
        }
    }
}
