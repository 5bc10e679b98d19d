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
        ("result=13/5", 3, "Take the square root"),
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

#[test]
fn a_search_and_a_sliders_marks_are_in_the_json() {
    let lines = "k = 0\nA(k, 0, 1)\nE: 2x - y + 2z = 4\n|OA|\nsolve k: distance(A, E) = 2\n\
        solve k: k ≠ 1\nsolve k: k > 1\n";
    let answer = solve_with(lines, &["--enter", "-"]);
    let results = &answer["results"];
    assert_eq!(results[3]["in_terms"], "sqrt(k^2 + 1)");
    // A is |2k − 2|/3 from E.
    let marks =
        results[0]["marks"]["at"].as_array().unwrap().iter().map(|mark| mark["value"].as_f64());
    assert!(marks.flatten().eq([-2.0, 1.0, 4.0]));
    assert_eq!(results[4]["value"], json!({"only": [-2.0, 4.0]}));
    assert_eq!(results[5]["value"], json!({"all_but": [1.0]}));
    assert_eq!(
        results[6]["value"],
        json!({"at": [{"value": 1.0, "answer": false}], "between": [false, true]})
    );
}

#[test]
fn a_search_is_worked_from_its_condition_to_each_case() {
    for (lines, steps) in [
        (
            "A(k, 2, 3)\nE: 2x - y + 2z = 1\nsolve k: distance(A, E) = 3",
            &["|n·A - d|/|n|", "|2 * k + 3|/3 = 3", "(k + 6) * (k - 3) = 0", "So k = -6 or k = 3"]
                [..],
        ),
        ("A(k, 2, 3)\nsolve k: |OA| < 4", &["sqrt(k^2 + 13) = 4", "k^2 - 3 = 0", "does not hold"]),
        (
            "E: x - y + 2z = 4\nF: kx + y = 2\nG: x + ky - 2z = -2\ncases k: relation(E, F, G)",
            &[
                "(k + 1) * (k - 2) = 0",
                "At k = -1",
                "F is -x + y = 2",
                "= -2 is false",
                "prism",
                "sheaf",
            ],
        ),
        (
            "t = 2\ng: r = (1, 0, 2) + t(1, 1, -1)\nA(2, t, 0)\nsolve t: distance(A, g) = 3",
            &["r = a + su", "s = (t + 3)/3"],
        ),
        (
            "l = 0\ng: r = (1, 0, l) + t(1, 1, k)\nE: x + y + z = 3\nsolve k, l: g in E",
            &["k + 2 = 0", "With that put in", "l + 1 = 3", "l - 2 = 0"],
        ),
    ] {
        let out = run_with(&format!("k = 1\n{lines}"), &["solve", "--steps", "--enter", "-"]).out;
        let rest = steps.iter().try_fold(&out[..], |rest, step| Some(rest.split_once(step)?.1));
        assert!(rest.is_some(), "{out}");
    }
}

#[test]
fn the_shell_says_how_to_declare_a_letter() {
    for flag in ["--enter", "--plane"] {
        let run = run(&["solve", flag, "E: kx + y = 1"]);
        assert!(run.status == 1 && run.err.contains("k = 1"), "{}", run.err);
    }
}
