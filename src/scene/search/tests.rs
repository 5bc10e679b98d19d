use proptest::prelude::*;

use super::{General, Scale};
use crate::{
    checks::testing::{entered, entered_in, refusal, seeded},
    math::Real,
    scene::{Object, Scene},
    value::{Extent, Setting, Solved, Value},
};

const FAMILY: &str = "k = 0 ; E: x - y + 2z = 4 ; F: kx + y = 2 ; G: x + ky - 2z = -2";

fn last(scene: &Scene) -> &Object {
    scene.objects.last().unwrap()
}

fn solved(scene: &Scene) -> &Solved {
    match last(scene).value() {
        Value::Solved(solved) => solved,
        other => panic!("{}: {other:?}", last(scene).line()),
    }
}

fn answer(lines: &str) -> String {
    solved(&entered(lines)).text(Setting::briefly_stated)
}

fn reason(lines: &str) -> String {
    last(&entered(lines)).value().reason().unwrap_or_else(|| panic!("{lines}")).into()
}

fn scale(scene: &Scene) -> Scale {
    Scale::of(scene, scene.named("k").unwrap().id)
}

fn marks(lines: &str) -> Vec<String> {
    let marks = scale(&entered(lines)).marks;
    marks.iter().map(|mark| format!("{}: {}", mark.text(), mark.labels[0])).collect()
}

#[test]
fn a_statement_is_solved_as_a_set() {
    const POINT: &str = "k = 0 ; E: 2x - y + 2z = 4 ; A(k, 0, 1)";
    // A is |2k − 2|/3 from E, and √(k² + 1) from the origin.
    for (statement, expected) in [
        ("A on E", "k = 1"),
        ("distance(A, E) = 2", "k = -2 or k = 4"),
        ("|OA| = 2", "k = -sqrt(3) or k = sqrt(3)"),
        ("|OA| = 1/2", "no solution"),
        ("|OA| = 2k", "k = sqrt(3)/3"),
        ("A on xz-plane", "every k"),
        ("|k| = k", "k ≥ 0"),
        ("distance(A, E) < 2", "-2 < k < 4"),
        ("|OA| >= 2", "k ≤ -sqrt(3) or k ≥ sqrt(3)"),
        ("k ≠ 2", "every k but 2"),
        ("A not on E", "every k but 1"),
        ("k = 5 or A on E and k > 0", "k = 1 or k = 5"),
        ("(OA) skew y-axis", "no solution"),
        ("k^3 > k + 1", "k > 1.3247 (rounded)"),
        ("A = (2, 0, 1)", "k = 2"),
        ("angle(OA, i) = pi/3", "k = sqrt(3)/3"),
        ("angle(OA, i) > 45°", "k < 1"),
        ("OA ⊥ i + j + 2k", "k = -2"),
        ("k^3 = k + 1", "k ≈ 1.3247"),
        ("k^3 = 2k", "k = -sqrt(2) or k = 0 or k = sqrt(2)"),
    ] {
        assert_eq!(answer(&format!("{POINT} ; solve k: {statement}")), expected, "{statement}");
    }
}

#[test]
fn a_less_than_sign_is_no_bracket_that_the_next_line_would_close() {
    let scene = entered("k = 1 ; A(k, 0, 0) ; k < distance(A, O) ; k <= 1 ; B(1, 2, 3)");
    assert_eq!([2, 3].map(|place| scene.objects[place].answer()), ["false", "true"]);
}

#[test]
fn a_root_at_which_something_does_not_exist_is_dropped() {
    // The normals' scalar product is k² + 2k, and at k = 0 there is no F.
    let scene = entered("k = 1 ; E: kx + 2y + z = 1 ; F: kx + ky = 1 ; solve k: E ⊥ F");
    assert_eq!(solved(&scene).text(Setting::briefly_stated), "k = -2");
    assert_eq!(solved(&scene).dropped[0].nature.word, "nothing");
}

#[test]
fn a_sliding_point_is_found_at_each_place_and_stays_on_its_segment() {
    const PLACES: &str = "A(0, 3, 0) ; B(-9, 0, 0) ; C(1, 0, 0)";
    let on = |host| answer(&format!("{PLACES} ; P = point on {host} ; solve P: |AP| = 5"));
    assert_eq!(on("(BC)"), "P = (-4, 0, 0) or P = (4, 0, 0)");
    assert_eq!(on("[BC]"), "P = (-4, 0, 0)");
}

#[test]
fn several_unknowns_are_eliminated_one_at_a_time() {
    let line = "k = 1 ; l = 0 ; g: r = (1, 0, l) + t(1, 1, k) ; E: x + y + z = 3";
    assert_eq!(answer(&format!("{line} ; solve k, l: g in E")), "k = -2, l = 2");
    assert!(reason(&format!("{line} ; solve k, l: g ∥ E")).contains("endless solutions"));
    assert_eq!(
        answer("a = 0 ; b = 0 ; c = 0 ; solve a, b, c: a + b = 3 and b + c = 5 and a c = 3"),
        "a = -3, b = 6, c = -1 or a = 1, b = 2, c = 3"
    );
}

#[test]
fn cases_gives_the_answer_at_each_special_value_and_between() {
    // The normals' triple product is 2(k + 1)(k − 2), and G is F − E just at k = 2.
    let scene = entered(&format!("{FAMILY} ; cases k: relation(E, F, G)"));
    let solved = solved(&scene);
    let at: Vec<_> = solved.at.iter().map(|at| (at.settings[0].short(), at.nature.word)).collect();
    assert_eq!(at, [("-1".into(), "prism"), ("2".into(), "sheaf")]);
    assert!(solved.between.iter().map(|nature| nature.word).eq(["point"; 3]));
}

#[test]
fn what_cannot_be_solved_is_said_by_name() {
    for (lines, cause) in [
        ("k = 1 ; solve k: k^30 = 2", "limit of 24"),
        ("k = 1 ; solve k: sin(k) = 1/2", "k is in"),
        ("k = 1 ; A(k, pi, 0) ; solve k: |OA| = 4", "A is rounded"),
        ("k = 1 ; l = 1 ; solve k, l: k^3 + l^3 + k l = 5 and k^3 - l^3 + l = 1", "eliminated"),
    ] {
        assert!(reason(lines).contains(cause), "{lines}: {}", reason(lines));
    }
    let scene = entered(&format!("{FAMILY} ; A(1, 2, 3)"));
    for (line, cause) in [
        ("solve A: A on F", "A is no unknown"),
        ("solve k, k: A on F", "named twice"),
        ("solve m: A on F", "`m"),
        ("slove k: A on F", "`slove` is unknown"),
        ("solve k: 1 < k < 2", "with and"),
    ] {
        assert!(refusal(&scene, line).contains(cause), "{line}: {}", refusal(&scene, line));
    }
}

#[test]
fn a_slider_is_marked_where_the_figure_changes_its_nature() {
    assert_eq!(marks(FAMILY), ["-1: prism", "2: sheaf"]);
    assert_eq!(scale(&entered(FAMILY)).bands, ["one point"; 3]);
    assert!(marks(&format!("{FAMILY} ; H: z = 9")).contains(&"2: sheaf (E, F, G)".into()));
    let lines = "k = 0 ; g: r = (0, 0, 0) + t(1, 0, 0) ; h: r = (0, 1, 1) + s(1, k^2 - 2, 0)";
    assert_eq!(marks(lines), ["-sqrt(2): g ∥ h", "sqrt(2): g ∥ h"]);
    assert_eq!(marks("k = 1 ; A(1, k, 0) ; B(2, 6, 0) ; area(O, A, B)").len(), 1);
}

#[test]
fn the_marks_do_not_hang_on_where_the_slider_is() {
    let at = |k| marks(&format!("{FAMILY} ; S = meet(E, F, G) ; H = plane(S, E) ; k = {k}"));
    assert!(at(-1) == at(0) && at(2) == at(0));
}

/// Roots beside a square root of k make Euclid's numbers grow fastest.
#[test]
fn a_search_that_is_too_large_gives_up() {
    let givens = "k = 1 ; g: r = (k^2, 1 - k, 1) + t(abs(k), √5 + k, 2k) ; \
        E: r·(1/k, sqrt(k), √2) = k ; F: r·(k, 123456789/1001, √3) = √3";
    assert!(reason(&format!("{givens} ; solve k: meet(g, F) on bisector(F, E)")).contains("limit"));
    let givens = "k = 1 ; A(√3, -1, abs(k)) ; B(2, 123456789/1001, 1 - k) ; C(1, 2, sqrt(k)) ; \
        E: r·(k^5, 1 - k, 1/3) = abs(k) ; P = point on [AB]";
    let search = "solve k, P: |AB| + |BC| < 2k and [AB] ∥ E";
    assert!(reason(&format!("{givens} ; {search}")).contains("cannot be solved"));
    let givens = "k = 1 ; g: r = (1, k^2, k) + t(sqrt(k), √3, k^5) ; F: r·(-1, √5 + k, -2) = 1/3";
    assert!(scale(&entered(&format!("{givens} ; E: r·(1/k, 1, -2) = 2"))).gap.is_some());
}

#[test]
fn a_search_that_gave_up_is_not_run_again_for_another_sliders_marks() {
    let scene = entered("k = 1 ; l = 1 ; A(k, 0, 0) ; s = solve l: l^30 = k");
    let before = entered("k = 1 ; l = 1 ; A(k, 0, 0)");
    assert_eq!(scale(&scene).work, scale(&before).work);
    assert!(refusal(&scene, "cases k: s").contains("s is a search itself"));
}

#[test]
fn a_short_answer_is_given_in_terms_of_the_slider() {
    let in_terms = |lines: &str| {
        let scene = entered(lines);
        let general = General::of(&scene, last(&scene));
        general.text(&scene, last(&scene)).map(|(_, text)| text.to_owned())
    };
    assert_eq!(
        in_terms(&format!("{FAMILY} ; meet(E, F, G)")).unwrap(),
        "(2/(k + 1), 2/(k + 1), 2)"
    );
    let point = "k = 1 ; A(k, 2, 3) ; E: 2x - y + 2z = 1 ; distance(A, E)";
    assert_eq!(in_terms(point).unwrap(), "abs(2k + 3)/3");
    // The nearest point of a segment has three formulas, and no one of them may be shown.
    assert_eq!(in_terms("k = 1 ; A(k, 1, 0) ; B(4, 0, 0) ; distance(A, [OB])"), None);
}

#[test]
fn a_search_stands_while_only_its_unknown_moves() {
    let scene = entered(&format!("{FAMILY} ; cases k: relation(E, F, G)"));
    let is_kept = |line| {
        let searches =
            [&scene, &entered_in(&scene, line)].map(|own| last(own).shape.searched.clone());
        std::sync::Arc::ptr_eq(searches[0].as_ref().unwrap(), searches[1].as_ref().unwrap())
    };
    assert!(is_kept("k = 3") && !is_kept("E: x = 1"));
}

/// Two points, two lines and three planes in small numbers, some of which use k.
fn families() -> impl Strategy<Value = String> {
    let number = prop_oneof![
        24 => (-2..=2).prop_map(|n: i32| n.to_string()),
        4 => Just("k".to_owned()),
        1 => Just("1 - k".to_owned()),
        1 => Just("2k + 1".to_owned()),
    ];
    proptest::collection::vec(number, 30).prop_map(|n| {
        let triple = |from: usize| format!("({})", n[from..from + 3].join(", "));
        let plane = |at: usize| format!("({})x + ({})y + z = {}", n[at], n[at + 1], n[at + 2]);
        format!(
            "k = 1/7 ; A{} ; B{} ; g: r = {} + t(1, {}, {}) ; h: r = {} + s({}, {}, 1) ; E: {} ; F: {} ; G: {}",
            triple(0), triple(3), triple(6), n[9], n[10], triple(11), n[14], n[15], plane(16), plane(19), plane(22)
        )
    })
}

/// Small fractions are where special values mostly lie.
fn samples() -> impl Iterator<Item = Real> {
    (-36..=36).map(|twelfths| Real::new(twelfths, 12)).chain([-1000, 1000].map(Real::from))
}

fn at(scene: &Scene, k: &Real) -> Scene {
    entered_in(scene, &format!("k = {k}"))
}

/// How many of some rising values lie below k, and whether it is one of them.
fn place<'a>(values: impl Iterator<Item = &'a Real> + Clone, k: &Real) -> (usize, bool) {
    (values.clone().filter(|own| *own < k).count(), values.into_iter().any(|own| own == k))
}

const STATEMENTS: [&str; 11] = [
    "g meets h",
    "g ∥ E",
    "E ⊥ F",
    "distance(A, E) = 1",
    "distance(A, g) = |OB|",
    "distance(g, h) = 1",
    "angle(g, E) = 30°",
    "area(O, A, B) = 2",
    "distance(A, F) ≤ |AB|",
    "meet(g, E) on F",
    "relation(E, F, G) = prism",
];

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn every_solution_satisfies_its_statement_exactly_and_none_is_missed(
        givens in families(),
        statement in proptest::sample::select(&STATEMENTS[..]),
    ) {
        let plain = entered(&format!("{givens} ; {statement}?"));
        let searched = entered_in(&plain, &format!("solve k: {statement}"));
        let solved = solved(&searched);
        let holds = |line: &Object| matches!(line.value(), Value::Truth(true)) && !line.shape.notation.is_rounded;
        for (place, case) in solved.at.iter().enumerate().filter(|(_, own)| own.settings[0].is_exact) {
            let mut set = searched.clone();
            set.set_to_case(last(&searched).id, place).unwrap();
            prop_assert_eq!(holds(set.object(last(&plain).id).unwrap()), case.nature.holds());
            prop_assert!(case.nature.holds() || solved.extent != Extent::Only);
        }
        for k in samples() {
            let (place, is_special) = place(solved.at.iter().map(|case| &case.settings[0].number), &k);
            let said = if is_special { &solved.at[place].nature } else { &solved.between[place] };
            prop_assert_eq!(holds(last(&at(&plain, &k))), said.holds(), "k = {}", k);
        }
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn dense_sampling_finds_no_change_of_case_between_two_marks(givens in families()) {
        let figure = entered(&format!("{givens} ; plane(O, A, B) ; meet(g, F)"));
        let Scale { marks, gap, .. } = scale(&figure);
        prop_assert_eq!(gap, None);
        let questions = "relation(g, h) ; relation(g, E) ; relation(h, G) ; relation(E, F, G) ; A on E? ; g ⊥ h?";
        let asked = entered_in(&figure, questions);
        let mut cases = vec![None; marks.len() + 1];
        for k in samples() {
            let (place, is_mark) = place(marks.iter().map(|mark| &mark.value), &k);
            let case: Vec<_> = at(&asked, &k).objects[1..].iter().map(|own| own.value().nature()).collect();
            prop_assert!(is_mark || *cases[place].get_or_insert(case.clone()) == case, "k = {}", k);
        }
    }
}
