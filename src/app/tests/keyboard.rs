//! Typing is never a command.

use super::*;
use crate::app::{activity::Activity, widgets::Owner};

const WORDS: &str = "What you say on this page";

fn shows_answers(bench: &Bench) -> bool {
    bench.get::<Viewer>().answers
}

fn empty_space(bench: &Bench) -> Pos2 {
    let page = bench.get::<Viewer>().page;
    (page.corner + 30.0).as_vec2().to_array().into()
}

#[test]
fn a_second_try_goes_into_the_field_whatever_comes_between() {
    let between: [fn(&mut Bench); 7] = [
        |_| {},
        |bench| bench.click("Check"),
        |bench| bench.click("Hint"),
        |bench| bench.click_at(empty_space(bench)),
        |bench| {
            bench.click("View");
            bench.key(Key::Escape);
        },
        |bench| {
            bench.key(Key::F1);
            bench.harness.run();
            bench.click("Close");
        },
        |bench| {
            for size in [[1280.0, 100.0], [700.0, 900.0]] {
                bench.harness.set_size(size.into());
                bench.harness.run();
            }
        },
    ];
    for (place, interruption) in between.into_iter().enumerate() {
        let mut bench = Bench::of(FLOOR);
        bench.command(Command::StartProblem(1));
        bench.type_keys("7");
        bench.key(Key::Enter);
        interruption(&mut bench);
        bench.harness.run();
        bench.type_keys("sqrt(2)");
        assert!(
            bench.text_in("Your answer").ends_with("sqrt(2)") && !shows_answers(&bench),
            "{place}"
        );
        bench.key(Key::Escape);
        bench.type_keys("r");
        assert!(shows_answers(&bench), "{place}");
    }
}

#[test]
fn a_chip_gives_its_field_the_keyboard() {
    let mut bench = Bench::of(FLOOR);
    bench.key(Key::R);
    bench.harness.run();
    bench.click("Check my answer");
    bench.click("Check the normal");
    bench.type_keys("r n");
    assert_eq!((bench.text_in("Your answer"), shows_answers(&bench)), ("r n".into(), false));
}

#[test]
fn a_click_that_opens_a_field_gives_it_the_keyboard() {
    let mut bench = Bench::of(FLOOR);
    bench.act_on("Q", "Rename");
    bench.type_keys("far");
    bench.key(Key::Enter);
    assert!(bench.scene().has_name(&"far".parse().unwrap()));
    bench.click("School");
    bench.click("Lessons");
    for words in ["one", "two"] {
        bench.click(Command::AddPage.label());
        bench.type_keys(words);
    }
    bench.click("Page 1");
    bench.type_keys(" more");
    let texts: Vec<_> = bench.scene().pages.iter().map(|page| page.text.to_string()).collect();
    assert_eq!(texts, ["one more", "two"]);
}

#[test]
fn a_number_field_keeps_the_keyboard_through_enter_and_each_value_is_an_undo_step() {
    let mut bench = Bench::of(FLOOR);
    bench.submit("Q y", "7");
    bench.type_keys("sqrt(4)");
    bench.key(Key::Enter);
    assert_eq!(bench.q(), "(-1, sqrt(4), 1/3)");
    bench.undo();
    assert_eq!(bench.q(), "(-1, 7, 1/3)");
    bench.key(Key::Escape);
    assert_eq!((bench.q(), bench.get::<Focus>().owner), ("(-1, 7, 1/3)".into(), Owner::Picture));
}

#[test]
fn a_live_value_goes_in_at_the_cursor_and_the_typing_goes_on() {
    let mut bench = Bench::of(FLOOR);
    let plane = bench.scene().objects;
    bench.command(Command::AddPage);
    bench.type_keys("It is .");
    bench.key(Key::ArrowLeft);
    bench.click("Insert a live value");
    bench.harness.get_by_label("Distance").click();
    bench.harness.run();
    bench.type_keys(" units 2");
    assert_eq!(&*bench.scene().pages[0].text, "It is {distance} units 2.");
    assert!(
        bench.scene().objects == plane
            && **bench.get::<bevy::prelude::State<Activity>>() == Activity::Exploring
    );
}

#[test]
fn undo_in_a_page_never_brings_another_pages_words() {
    let mut bench = Bench::of(FLOOR);
    for words in ["one", "two"] {
        bench.command(Command::AddPage);
        bench.type_keys(words);
    }
    bench.click("Page 1");
    bench.click("Move down");
    bench.click(WORDS);
    bench.type_keys(" more");
    assert_eq!(bench.text_in(WORDS), "one more");
    for _ in 0..8 {
        bench.undo();
        let pages = bench.scene().pages;
        assert!(&*pages[0].text == "two" && pages[1].text.starts_with("one"), "{pages:?}");
    }
    assert_eq!(bench.text_in(WORDS), "one");
}

#[test]
fn letters_do_nothing_once_their_field_has_gone_or_they_are_plainly_typing() {
    let mut bench = Bench::of(FLOOR);
    let before = bench.scene();
    bench.type_keys("units r");
    assert!(
        bench.scene() == before
            && shows_answers(&bench)
            && bench.shows("No field has the keyboard")
    );
    bench.key(Key::Escape);

    ["Lessons", "Practice problems", "Problem number", "Answers"]
        .iter()
        .for_each(|own| bench.click(own));
    bench.type_keys("n2");
    assert!(bench.scene() == before);
    bench.click_at(empty_space(&bench));
    bench.type_keys("n");
    assert!(bench.scene() != before);
}

#[test]
fn a_word_that_starts_with_shortcuts_leaves_all_as_it_was() {
    let starts = ["plane ABC", "n = (1,2,2)", "floor: y=0", "from (0,3,0)", "wall: x = 4"];
    for words in starts.into_iter().chain(["ray ", "root 6"]) {
        let mut bench = Bench::of(FLOOR);
        let state = |bench: &Bench| {
            let viewer = bench.get::<Viewer>();
            let tab = *bench.get::<crate::app::activity::Tab>();
            (bench.scene(), viewer.answers, viewer.panels, viewer.camera.orthographic, tab)
        };
        let before = state(&bench);
        bench.type_keys(words);
        assert!(state(&bench) == before && bench.shows("No field has the keyboard"), "{words}");
    }
}

#[test]
fn rename_always_finds_a_field() {
    let mut bench = Bench::of(FLOOR);
    bench.enter("D(3, 2, 2)");
    for name in ["far", "near"] {
        bench.key(Key::F2);
        bench.harness.run();
        bench.type_keys(name);
        bench.key(Key::Enter);
        assert!(bench.scene().has_name(&name.parse().unwrap()), "{name}");
        bench.command(Command::Remove(None));
    }
}

#[test]
fn what_is_typed_in_the_frame_that_opens_the_entry_line_is_kept() {
    let mut bench = Bench::of(FLOOR);
    for (key, text) in [(Key::T, "t"), (Key::R, "r"), (Key::N, "n")] {
        let key = Event::Key {
            key,
            physical_key: None,
            pressed: true,
            repeat: false,
            modifiers: Modifiers::NONE,
        };
        bench.harness.input_mut().events.extend([key, Event::Text(text.into())]);
    }
    bench.harness.run();
    assert_eq!((bench.text_in("Entry line"), shows_answers(&bench)), ("rn".into(), true));
}

#[test]
fn new_clears_text_that_was_refused_and_a_message_shows_no_backticks() {
    let mut bench = Bench::of(FLOOR);
    bench.enter("x + q = 1");
    assert!(bench.shows("“q” is not declared"));
    bench.command(Command::New);
    assert_eq!(bench.text_in("Entry line"), "");
}
