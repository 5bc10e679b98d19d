//! What each release answered, which scripts may depend on.
//!
//! The fixtures that end in 1 and 2 were written by the programs of the first and second releases.
//! The two transcripts hold today's words.

use super::*;

/// Later releases may add fields and notes, and reword a message.
fn assert_holds(now: &Value, released: &Value, place: &str) {
    match released {
        Value::Object(fields) => fields.iter().for_each(|(key, value)| match key.as_str() {
            "notes" => value.as_array().unwrap().iter().for_each(|code| {
                assert!(has_note(now, code.as_str().unwrap()), "{place} lacks the note {code}");
            }),
            "message" => assert!(now[key].is_string(), "{place} lacks its message"),
            _ => {
                let place = format!("{place}.{key}");
                assert_holds(
                    now.get(key).unwrap_or_else(|| panic!("{place} is gone")),
                    value,
                    &place,
                );
            }
        }),
        Value::Array(items) => {
            assert_eq!(now.as_array().map(Vec::len), Some(items.len()), "{place}");
            for (index, item) in items.iter().enumerate() {
                assert_holds(&now[index], item, &format!("{place}[{index}]"));
            }
        }
        // How far rounding is kept from a wall is no promise.
        Value::Number(number) if place.contains("(f32).path") && number.is_f64() => {
            assert!(
                (now.as_f64().unwrap() - number.as_f64().unwrap()).abs() < 1e-3,
                "{place}: {now}"
            )
        }
        _ => assert_eq!(now, released, "{place}"),
    }
}

#[test]
fn every_released_example_gives_the_json_that_it_did() {
    let first = include_str!("../fixtures/examples-1.jsonl").lines();
    let second = include_str!("../fixtures/examples-2.jsonl").lines();
    assert_eq!([first.clone().count(), second.clone().count()], [28, 43]);
    for case in first.chain(second).map(|line| serde_json::from_str::<Value>(line).unwrap()) {
        let name = case["example"].as_str().unwrap();
        for (key, flags) in [("exact", &[][..]), ("f32", &["--float", "f32"])] {
            let solve = |scene| run_with(scene, &[&["solve", "--json", "-"], flags].concat());
            // Two balls are now thrown so that their bugs can be seen. Their old scenes must still solve as they did.
            let run = match name {
                "grenade" => solve(include_str!("../fixtures/format-2-grenade.toml")),
                "crease" => solve(include_str!("../fixtures/format-2-crease.toml")),
                _ => run(&[&["solve", "--json", "--example", name], flags].concat()),
            };
            assert_eq!(run.status, case["status"], "{name}");
            if run.status == 0 {
                assert_holds(
                    &serde_json::from_str(&run.out).unwrap(),
                    &case[key],
                    &format!("{name} ({key})"),
                );
            }
        }
    }
}

/// Each run is `$ `, its arguments with tabs between them, its output, and its status in brackets.
/// Unlike the JSON these words are no promise, but they should change only on purpose.
fn assert_replays(transcript: &str, runs: usize) {
    let recorded: Vec<_> = transcript.trim_start_matches("$ ").split("\n$ ").collect();
    assert_eq!(recorded.len(), runs);
    for (arguments, output) in recorded.iter().filter_map(|run| run.split_once('\n')) {
        let run = run(&arguments.split('\t').collect::<Vec<_>>());
        let now = format!("{}[{}]", run.out, run.status);
        let differs = now.lines().zip(output.lines()).find(|(now, then)| now != then);
        assert!(now == output.trim_end(), "{arguments}\n{differs:#?}");
    }
}

#[test]
fn the_examples_are_worked_as_they_were() {
    assert_replays(include_str!("../fixtures/steps.txt"), 41);
}

#[test]
fn right_negated_and_doubled_answers_get_the_verdicts_that_they_did() {
    assert_replays(include_str!("../fixtures/verdicts.txt"), 123);
}
