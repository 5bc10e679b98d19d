//! `planelab check`. The judge's own cases stand beside it.

use super::*;

const BOOK: [&str; 5] = ["check", "--plane", "4x + 5y - 2z = 18", "--point", "(1, -2, 4)"];

fn check(answers: &[&str]) -> Run {
    let flags = answers.iter().flat_map(|answer| ["--answer", answer]);
    run(&BOOK.into_iter().chain(flags).collect::<Vec<_>>())
}

#[test]
fn the_exit_status_tells_right_from_wrong_from_unreadable() {
    for (answers, status, said) in [
        (&["distance=32/sqrt(45)"][..], 0, "distance: Right.\n"),
        (&["query.signed_distance = s ≈ -4.77", "side=back"], 0, "side: Right.\n"),
        (&["distance=32/45"], 3, "divided by n·n"),
        (&["distance=4.77", "side=front"], 3, "side: Not right."),
        (&["distance=five"], 1, "--answer distance: unknown name `five`"),
        (&["side=left"], 1, "not one of: front, back, on"),
        (&["k=1"], 1, "it has no ray"),
        (&["speed=1"], 2, "The fields are: normal, unit_normal"),
        (&["4.77"], 2, "expected FIELD=VALUE"),
        (&[], 2, "--answer"),
    ] {
        let run = check(answers);
        let text = if [0, 3].contains(&status) { run.out } else { run.err };
        assert!(run.status == status && text.contains(said), "{answers:?}: {} {text}", run.status);
    }
}

#[test]
fn every_field_of_the_json_can_be_checked() {
    for scene in [["--example", "textbook"], ["--example", "outside-polygon"], ["--problem", "4"]] {
        let answers = solve(&scene);
        let objects = ["plane", "query", "ray"].map(|part| answers[part].as_object());
        for (field, value) in objects.into_iter().flatten().flatten() {
            if field != "exact" && !value.is_null() {
                let run =
                    run(&["check", scene[0], scene[1], "--answer", &format!("{field}={value}")]);
                assert_eq!(run.status, 0, "{scene:?} {field}: {}{}", run.out, run.err);
            }
        }
    }
}
