//! Figures of lines that follow one another, from the shell.

use serde_json::json;

use super::*;

const PYRAMID: &str =
    "A(2|0|1)\nB(4|2|0)\nC(0|3|2)\nS(3|3|7)\nE = plane(A, B, C)\nF = foot(S, E)\n";

fn with(lines: &str, arguments: &[&str]) -> Run {
    run_with(&format!("{PYRAMID}{lines}"), &[arguments, &["--enter", "-"]].concat())
}

#[test]
fn results_lists_every_line_in_order() {
    let more = ["angle(B, A, C)", "segment(S, F)", "SF ⊥ E?", "meet(E, plane(S, E))"]
        .map(|line| ["--enter", line]);
    let answer = solve_with(PYRAMID, &[&["--enter", "-"], more.as_flattened()].concat());
    let results = answer["results"].as_array().unwrap();
    let kinds: Vec<_> = results.iter().map(|result| result["kind"].as_str().unwrap()).collect();
    assert_eq!(kinds.join(" "), "point point point point plane point number segment truth nothing");
    assert_eq!(
        results[5],
        json!({"name": "F", "text": "F = foot(S, E)", "kind": "point", "value": [0.4, 3.0, 1.8], "exact": "(2/5, 3, 9/5)"})
    );
    // AB·AC = 1, and their lengths are 3 and √14.
    assert!(results[6]["name"].is_null() && results[6]["exact"] == "arccos(sqrt(14)/42)");
    assert!(
        results[9]["value"].is_null()
            && results[9]["reason"].as_str().unwrap().contains("parallel")
    );
}

#[test]
fn a_line_that_cannot_be_read_fails_and_is_named() {
    for (line, cause) in
        [("foot(S, Z)", "`Z`"), ("A = midpoint(S, F)", "A → F → E → A"), ("G: 0x = 1", "G")]
    {
        let run = with(line, &["solve"]);
        assert!(run.status == 1 && run.err.contains(cause), "{line}: {}", run.err);
    }
}

#[test]
fn the_steps_work_the_whole_question_in_order_and_once() {
    for flag in ["--steps", "--latex"] {
        let out = with("h = |SF|", &["solve", flag]).out;
        let working = &out[out.find("Given").unwrap()..];
        let places = ["E = plane(A, B, C)", "F = foot(S, E)", "h = "]
            .map(|heading| working.find(heading).unwrap());
        assert!(places.is_sorted() && working.matches("Two directions").count() == 1, "{out}");
    }
}

#[test]
fn check_judges_a_named_line_or_the_last() {
    for (answer, status, said) in [
        ("F=(2/5, 3, 9/5)", 0, "F: Right."),
        ("E=5x + 10z = 20", 0, "E: Right."),
        ("result=13/sqrt(5)", 0, "result: Right."),
        ("result=13/5", 3, "Take the root"),
    ] {
        let run = with("distance(S, E)", &["check", "--answer", answer]);
        assert!(run.status == status && run.out.contains(said), "{answer}: {}{}", run.out, run.err);
    }
}

#[test]
fn lines_are_entered_after_a_files_objects() {
    let answer = solve(&["tests/fixtures/format-3.toml", "--enter", "S(3, 3, 2)"]);
    assert_eq!(answer["results"][5]["exact"], "(12/5, 3, 4/5)");
}
