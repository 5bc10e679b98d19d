//! What the first release answered, which scripts may depend on.

use super::*;

/// Later releases may add fields and notes, and reword a note's message.
fn assert_holds(now: &Value, released: &Value, place: &str) {
    let Value::Object(fields) = released else { return assert_eq!(now, released, "{place}") };
    for (key, value) in fields {
        if key == "notes" {
            for code in value.as_array().unwrap() {
                assert!(has_note(now, code.as_str().unwrap()), "{place} lacks the note {code}");
            }
        } else {
            let place = format!("{place}.{key}");
            assert_holds(now.get(key).unwrap_or_else(|| panic!("{place} is gone")), value, &place);
        }
    }
}

#[test]
fn every_released_example_gives_the_json_that_it_did() {
    let lines = include_str!("../fixtures/examples-1.jsonl").lines();
    assert_eq!(lines.clone().count(), 28);
    for case in lines.map(|line| serde_json::from_str::<Value>(line).unwrap()) {
        let name = case["example"].as_str().unwrap();
        for (key, flags) in [("exact", &[][..]), ("f32", &["--float", "f32"])] {
            let run = run(&[&["solve", "--json", "--example", name], flags].concat());
            assert_eq!(run.status, case["status"], "{name}");
            if run.status == 0 {
                assert_holds(&serde_json::from_str(&run.out).unwrap(), &case[key], name);
            }
        }
    }
}
