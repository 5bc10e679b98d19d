//! A teacher's own material.

use super::*;

fn written() -> Bench {
    let mut bench = Bench::of("format = 2");
    bench.enter("E: x + 2y + 2z = 3\nA(2, 3, 2)");
    bench.click("Lessons");
    for text in ["A is {distance} away, as $n$ shows.", "Now it is {distance}."] {
        bench.click("Add page");
        bench.send(Event::Text(text.into()));
        bench.key(Key::Escape);
        bench.harness.run();
        bench.enter("A(3, 5, 4)");
    }
    bench
}

fn texts(bench: &Bench) -> Vec<String> {
    bench.scene().pages.iter().map(|page| page.text.chars().take(3).collect()).collect()
}

#[test]
fn pages_are_reordered_and_deleted_and_each_step_undoes() {
    let mut bench = written();
    assert_eq!(texts(&bench), ["A i", "Now"]);
    bench.click("Move up");
    assert_eq!(texts(&bench), ["Now", "A i"]);
    bench.click("Delete");
    assert_eq!(texts(&bench), ["A i"]);
    bench.undo();
    bench.undo();
    assert_eq!(texts(&bench), ["A i", "Now"]);
    bench.enter("A(9, 9, 9)");
    bench.click("Page 1");
    assert!(bench.q() == "(9, 9, 9)" && bench.shows("another scene than this page has"));
    bench.click("Show the page's scene");
    assert_eq!(bench.q(), "(2, 3, 2)");
    bench.click("Page 2");
    assert_eq!(bench.q(), "(3, 5, 4)");
}

#[test]
fn a_lesson_of_ones_own_is_presented_from_the_keyboard_with_its_scenes_and_cameras() {
    let mut bench = written();
    bench.key(Key::D);
    bench.click("Update its picture");
    bench.click("Ask first: hide the answers until you go on");
    let (own, azimuth) = (bench.scene(), bench.camera().azimuth);
    bench.key(Key::F5);
    bench.harness.run();
    assert!(bench.shows("A is 3 away, as n shows.") && bench.draws("D=3"));
    bench.key(Key::PageDown);
    bench.harness.run();
    assert!(
        bench.shows("Now it is ______.")
            && !bench.draws("D=6")
            && bench.camera().azimuth == azimuth
    );
    bench.key(Key::PageDown);
    bench.harness.run();
    assert!(bench.shows("Now it is 6.") && bench.draws("D=6"));
    bench.command(Command::Leave);
    assert_eq!(bench.scene(), own);
}

#[test]
fn a_presented_scene_shows_its_question_and_gives_its_answers_one_at_a_time() {
    let mut bench = Bench::example("mirror-image");
    bench.key(Key::F5);
    bench.harness.run();
    assert!(
        bench.shows("Go from A to the plane")
            && bench.shows("A:  (2,")
            && !bench.shows("Distance:")
            && !bench.draws("D=")
    );
    bench.key(Key::ArrowRight);
    bench.harness.run();
    assert!(bench.shows("Distance:  ?"), "the formula comes before its numbers");
    while bench.get::<crate::app::results::Pace>().has_more() {
        bench.key(Key::ArrowRight);
        bench.harness.run();
    }
    assert!(bench.shows("Distance:  3") && bench.draws("D=3") && !bench.draws("{A'}"));
    (0..2).for_each(|_| bench.command(Command::NextStep));
    bench.harness.run();
    assert!(bench.shows("Mirror image A′:") && bench.draws("{A'}"));
}

#[test]
fn a_new_topics_problem_is_hinted_and_judged() {
    let mut bench = Bench::of(FLOOR);
    bench.command(Command::StartProblem(10_003));
    bench.send(Event::Text("3".into()));
    assert_eq!(bench.harness.get_by_label("Your answer").value().unwrap(), "3");
    bench.click("Hint");
    assert!(
        bench.shows("Find the mirror image")
            && bench.shows("along the plane's normal")
            && !bench.draws("R")
    );
    let plane = &bench.solution().plane;
    let [n, a] = [plane.normal(), &bench.subject().query.unwrap().point.value()]
        .map(|vector| glam::DVec3::from(vector.to_f64()));
    let image = a - 2.0 * (n.dot(a) - plane.constant().to_f64()) / n.dot(n) * n;
    bench.fill("Your answer", &format!("{image:.3}"));
    assert!(bench.shows("Right."));
}

#[test]
fn a_worksheet_is_previewed_as_its_questions_are_chosen() {
    let mut bench = written();
    bench.command(Command::Worksheet);
    assert!(bench.shows("Page 1 of 1"));
    bench.fill("Problem numbers", "1-4");
    assert!(bench.shows("Page 1 of 2"));
    bench.fill("Problem numbers", "4-1");
    assert!(bench.shows("“4-1” is not a number"));
}

#[test]
fn a_question_mark_stays_on_the_line_of_its_formula() {
    let mut rows = std::collections::BTreeSet::new();
    // Each word pushes the formula less than a question mark's width further along.
    for words in 30..70 {
        let text = format!("{}$n+d$?", "i ".repeat(words / 2) + &"i".repeat(words % 2) + " ");
        let mut bench = Bench::of(&format!("format = 2\n[[page]]\ntext = 'Where is the {text}'"));
        bench.command(Command::PlayPages(0));
        bench.harness.run();
        let place = |label| bench.harness.query_all_by_label_contains(label).last().unwrap().rect();
        let (start, mark) = (place("Where is"), bench.harness.get_by_label("?").rect());
        assert!(mark.left() > start.left() + 10.0, "{words}: {mark:?}");
        rows.insert(mark.top() as i32);
    }
    assert!(rows.len() > 1, "the formula never reached the end of its line");
}

/// S is 34/7 from E, which is 6x + 3y + 2z = 6, and A is on it.
fn pyramid(text: &str) -> Bench {
    let mut bench = Bench::of("format = 2");
    bench.enter("E: plane through (1, 0, 0), (0, 2, 0), (0, 0, 3)\nA(2, -2, 0)\nS(3, 4, 5)");
    bench.click("Lessons");
    bench.click("Add page");
    bench.send(Event::Text(text.into()));
    bench.key(Key::Escape);
    bench.command(Command::PlayPages(0));
    bench.harness.run();
    bench
}

#[test]
fn a_page_stays_about_its_pair_while_another_point_is_dragged() {
    let mut bench = pyramid("The height is {distance}.");
    let a = |bench: &Bench| bench.scene().points().next().unwrap().input.point.text();
    bench.press_at(bench.on_page([2.0, -2.0, 0.0]));
    bench.move_by(40.0, 0.0);
    bench.release();
    assert!(a(&bench) != "(2, -2, 0)" && bench.shows("The height is 34/7"));
    bench.command(Command::Leave);
    bench.harness.run();
    bench.click_at(bench.on_page([2.0, -2.0, 0.0]));
    assert_eq!(bench.q(), "(2, -2, 0)");
}

#[test]
fn a_page_can_say_a_distance_of_nought_and_name_a_plane_through_points() {
    let mut bench = pyramid("It is {distance} from {E}, the plane {E}; its image is {mirror}.");
    bench.enter("S(2, -2, 0)");
    assert!(bench.shows("It is 0 from the plane through (1,") && bench.shows("its image is (2,"));
    assert!(!bench.shows("plane the plane"));
}

#[test]
fn a_page_that_lacks_a_value_says_why_unless_the_answers_are_hidden() {
    let mut bench = pyramid("They meet at {angle}.");
    assert!(bench.shows("S is 34/7") && bench.shows("This page asks for {angle}"));
    bench.command(Command::ToggleAnswers);
    assert!(!bench.shows("34/7") && bench.shows("This page asks for {angle}"));
}
