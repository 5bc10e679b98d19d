use proptest::prelude::*;

use super::*;
use crate::{
    checks::testing::{
        chapter_scenes, entered, entered_in, figure, figure_givens, refusal, scene, seeded,
    },
    math::Relation,
    scene::{Scene, Selection},
    solution::Answers,
    value::Value,
    working::{
        Expr, Markup, as_text,
        tests::{check_numbers, check_typesets},
    },
};

const GIVENS: &str = "A(1, 0, 0) ; B(0, 2, 0) ; C(0, 0, 3) ; g: r = (0, 0, 1) + t(1, 1, 0) ; h: r = (0, 0, 0) + t(1, 0, 0) ; \
    k: r = (0, 0, 1) + t(0, 0, 2) ; E: z = 0 ; F: 3x + 4z = 5 ; G: -2z = 8 ; u = vector(1, 2, 2)";

fn last(scene: &Scene) -> &Value {
    scene.objects.last().unwrap().value()
}

fn working(question: Question, scene: &Scene) -> Option<crate::working::Derivation> {
    Answers::of(scene, Selection::default()).ask(question)?.working()
}

#[test]
fn a_line_meets_a_plane_by_substitution() {
    let scene = entered("g: x = 1 + 2t, y = -2t, z = 2 + t ; E: 3x + 4y + 6z = 7");
    let expected = "Point of intersection S
  g is r = a + tu, and E has the normal n. Put the line's x, y and z into the equation of E.
  3 * (1 + 2 * t) + 4 * (-2 * t) + 6 * (2 + t) = 7
  4 * t + 15 = 7
  t = -2
  S = a + t * u
    = (1, 0, 2) + (-2) * (2, -2, 1)
    = (-3, 4, 0)
";
    assert_eq!(as_text(&[working(Question::Meet, &scene).unwrap()]), expected);
}

#[test]
fn each_construction_makes_what_it_says() {
    let givens = entered(GIVENS);
    for (line, expected) in [
        ("line(A, B)", "r = (1, 0, 0) + t(-1, 2, 0)"),
        ("line(A, u)", "r = (2, 2, 2) + t(1, 2, 2)"),
        ("line(B, g)", "r = (0, 2, 0) + t(1, 1, 0)"),
        ("midpoint(A, B)", "(1/2, 1, 0)"),
        ("(A + B + C)/3", "(1/3, 2/3, 1)"),
        ("centroid(A, B, C)", "(1/3, 2/3, 1)"),
        ("A + 3/4 AB", "(1/4, 3/2, 0)"),
        ("bisector(A, B)", "2x - 4y = -3"),
        ("plane(A, B, C)", "6x + 3y + 2z = 6"),
        ("plane(A, AB, AC)", "6x + 3y + 2z = 6"),
        ("plane(C, E)", "z = 3"),
        ("plane(B, g)", "x - y - 2z = -2"),
        ("plane(g, h)", "z = 1"),
        ("plane(h, g)", "z = 0"),
        ("plane(g, k)", "x - y = 0"),
        ("plane(h, u)", "y - z = 0"),
        ("perpendicular(C, E)", "r = (0, 0, 3) + t(0, 0, 1)"),
        ("perpendicular(B, g)", "r = (0, 2, 0) + t(1, -1, 1)"),
        ("perpendicular(g, h)", "r = (0, 0, 1) + t(0, 0, -1)"),
        ("perpendicular_plane(B, g)", "x + y = 2"),
        ("perpendicular_plane(B, u)", "x + 2y + 2z = 4"),
        ("perpendicular_plane(g, E)", "x - y = 0"),
        ("foot(C, E)", "(0, 0, 0)"),
        ("foot(B, g)", "(1, 1, 1)"),
        ("ClosestPoint(g, B)", "(1, 1, 1)"),
        ("foot(g, E)", "r = (0, 0, 0) + t(1, 1, 0)"),
        ("mirror(C, E)", "(0, 0, -3)"),
        ("mirror(B, g)", "(2, 0, 2)"),
        ("mirror(B, A)", "(2, -2, 0)"),
        ("mirror(g, E)", "r = (0, 0, -1) + t(1, 1, 0)"),
        ("mirror(F, E)", "3x - 4z = 5"),
        ("meet(g, k)", "(0, 0, 1)"),
        ("meet(h, F)", "(5/3, 0, 0)"),
        ("meet(E, F)", "r = (5/3, 0, 0) + t(0, 1, 0)"),
        ("meet(E, F, plane(g, k))", "(5/3, 5/3, 0)"),
        ("meet(segment(O, C), F)", "(0, 0, 5/4)"),
        ("meet(y-axis, plane ABC)", "(0, 2, 0)"),
        // z = ∓(3x + 4z − 5)/5.
        ("bisector(E, F)", "3x + 9z = 5"),
        ("other_bisector(E, F)", "3x - z = 5"),
        ("bisector(E, G)", "z = -2"),
    ] {
        let [made, expected] = [entered_in(&givens, line), entered(expected)]
            .map(|scene| last(&scene).flat().unwrap_or_else(|| panic!("{line}")));
        assert_eq!(made.pair(&expected).relation, Relation::Same, "{line}");
    }
}

#[test]
fn each_measure_and_statement_has_its_exact_value() {
    let givens = entered(GIVENS);
    for (line, expected) in [
        ("AB", "(-1, 2, 0)"),
        ("B - A", "(-1, 2, 0)"),
        ("AB × AC", "(6, 3, 2)"),
        ("2u - AC", "(3, 4, 1)"),
        ("direction(g)", "(1, 1, 0)"),
        ("normal(F)", "(3, 0, 4)"),
        ("dot(u, AB)", "3"),
        ("|AB|", "sqrt(5)"),
        ("|u|", "3"),
        ("distance(O, plane ABC)", "6/7"),
        ("distance(g, h)", "1"),
        // The foot of (3, 0, 4) on the x-axis is past the segment's end.
        ("distance((4, 0, 4), segment(O, A))", "5"),
        ("2 distance(C, G) + 1", "15"),
        ("area(A, B, C)", "7/2"),
        ("volume(O, A, B, C)", "1"),
        ("angle(g, h)", "45°"),
        ("angle(E, F)", "arccos(4/5)"),
        ("cos(angle(E, F))", "4/5"),
        ("angle(direction(g), vector(-1, 0, 0))", "135°"),
        ("angle(A, O, B)", "90°"),
        ("dihedral(O, A, B, C)", "arccos(2/7)"),
        ("relation(g, h)", "skew"),
        ("relation(E, F, G)", "two_parallel"),
        ("A on E?", "true"),
        ("C on segment(O, (0, 0, 2))?", "false"),
        ("k ⊥ E?", "true"),
        ("g ∥ E?", "true"),
        ("u ∥ AB?", "false"),
        ("g meets h?", "false"),
        ("collinear(O, C, meet(g, k))?", "true"),
        ("coplanar(O, A, B, C)?", "false"),
        ("|OC| = |u| and relation(g, h) = skew?", "true"),
    ] {
        let scene = entered_in(&givens, line);
        assert_eq!(
            last(&scene).exact_text(Default::default()).as_deref(),
            Some(expected),
            "{line}"
        );
    }
}

#[test]
fn what_does_not_exist_says_why() {
    let givens = entered(GIVENS);
    for (line, words) in [
        ("meet(E, G)", "parallel"),
        ("meet(g, h)", "skew"),
        ("plane(A, B, midpoint(A, B))", "collinear"),
        ("line(A, A)", "same point"),
        ("meet(segment(O, A), F)", "segment"),
        ("N = meet(E, G) ; distance(A, N)", "It needs N"),
        ("1/distance(A, E)", "zero"),
    ] {
        let scene = entered_in(&givens, line);
        assert!(
            last(&scene).reason().is_some_and(|reason| reason.contains(words)),
            "{line}: {:?}",
            last(&scene)
        );
    }
    assert!(refusal(&givens, "foot(E, F)").contains("E is a plane"));
}

#[test]
fn every_offer_of_make_is_a_line_that_can_be_typed() {
    let scene = entered(GIVENS);
    let (flats, mut labels) =
        (scene.givens().map(|given| given.id).collect::<Vec<_>>(), Vec::new());
    for pair in flats.iter().flat_map(|first| {
        flats
            .iter()
            .filter(move |second| *second < first)
            .map(move |second| [Some(*first), Some(*second)])
    }) {
        let answers = Answers::of(&scene, Selection { pair, ..Selection::default() });
        for offer in offers(&scene, answers.paired().unwrap()) {
            assert!(last(&entered_in(&scene, &offer.line)).reason().is_none(), "{}", offer.line);
            labels.push(format!("{}: {}", offer.label, offer.line));
        }
    }
    for expected in
        ["Midpoint of A and B: M = midpoint(A, B)", "Distance between g and h: distance(g, h)"]
    {
        assert!(labels.iter().any(|label| label == expected), "{expected}");
    }
}

#[test]
fn a_line_is_worked_in_the_users_letters_and_does_not_derive_its_parents_again() {
    let scene = entered(
        "P(2, 0, 1) ; Q(4, 2, 0) ; R(0, 3, 2) ; D(3, 3, 7) ; W = plane(R, P, Q) ; foot(D, W) ; distance(D, W)",
    );
    let [plane, foot, distance] =
        [4, 5, 6].map(|place| as_text(&scene.working_of(&scene.objects[place])));
    assert!(plane.contains("RP × RQ") && plane.contains("W is x + 2z = 4"), "{plane}");
    assert!(foot.contains("W is x + 2z = 4") && !foot.contains('×'), "{foot}");
    assert!(distance.contains("13/sqrt(5)") && distance.contains("δ = "), "{distance}");
    assert_eq!(as_text(&scene.whole_working()).matches("RP × RQ").count(), 1);
}

#[test]
fn a_solution_works_each_vector_and_each_foot_once() {
    let scene = entered(
        "A(2, 0, 1) ; B(4, 2, 0) ; C(0, 3, 2) ; S(3, 3, 7) ; E = plane ABC ; F = foot(S, E) ; area ABC ; volume ABCS ; T = mirror(S, E) ; d(S, (BCS)) ; d(A, (BCS))",
    );
    let whole = as_text(&scene.whole_working());
    for step in ["(4, 2, 0) - (2, 0, 1)", "(2, 2, -1) × (-2, 3, 1)", "λ = -13/5", "n = BC × BS"]
    {
        assert_eq!(whole.matches(step).count(), 1, "{step} in {whole}");
    }
    for words in ["As found for E,", "F is the foot of S on E.", "T = 2 * F - S"] {
        assert!(whole.contains(words), "{words} in {whole}");
    }
}

#[test]
fn a_sliding_points_place_is_not_worked_as_a_sum() {
    let scene = entered("g: x = y = z ; T = point_on(g, -1.5)");
    let headings = scene.working_of(&scene.objects[1]).into_iter().map(|step| step.heading);
    assert_eq!(headings.collect::<Vec<_>>(), ["T = point_on(g, -1.5)"]);
}

#[test]
fn a_segments_ends_count_in_how_it_lies() {
    let givens = entered("A(0, 0, 0) ; B(4, 0, 0) ; C(4, 4, 0) ; P(6, 0, 0) ; Q(7, 0, 0)");
    for (other, word) in
        [("(CP)", "apart"), ("P", "apart"), ("[PQ]", "apart"), ("(CB)", "crossing"), ("B", "on")]
    {
        let scene = entered_in(&givens, &format!("relation([AB], {other})"));
        assert_eq!(scene.objects[5].answer(), word, "{other}");
    }
}

#[test]
fn the_workings_letters_give_way_to_the_users() {
    let scene = entered("u = vector(0, 0, 1) ; g: x = y = z ; E: x + 2y = 7 ; mirror(g, E)");
    let text = as_text(&scene.whole_working());
    assert!(text.contains("u′′ = u′ - 2") && text.contains("\nmirror(g, E)\n"), "{text}");
}

#[test]
fn a_plane_from_decimals_is_used_as_the_list_prints_it() {
    // AB × AC = (0, -0.48, 3), which is (0, 4, -25) times -0.12.
    let scene = entered("A(0, 1, 0) ; B(3, 1, 0) ; C(5.5, 2, 0.16) ; E = plane ABC ; foot(O, E)");
    let text = as_text(&scene.working_of(&scene.objects[4]));
    assert!(text.contains("E is 4y - 25z = 4") && text.contains("(0, 4, -25)"), "{text}");
}

#[test]
fn three_planes_are_named_by_their_arrangement() {
    for (third, words) in [
        ("x + y + z = 6", "meet in one point"),
        ("x + y = 3", "sheaf"),
        ("x + y = 4", "prism"),
        ("2x = 5", "two are parallel"),
        ("2x = 2", "two are the same plane, and the third crosses"),
    ] {
        let scene = scene(&format!(
            "plane = [{{equation = 'x = 1'}}, {{equation = 'y = 2'}}, {{equation = '{third}'}}]"
        ));
        let answers = Answers::of(&scene, Selection::default());
        assert!(answers.pairing.common.unwrap().sentence().contains(words), "{third}");
        assert!(check_numbers(&working(Question::Common, &scene).unwrap()) > 5);
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn every_line_of_every_pairs_working_holds(scene in chapter_scenes()) {
        let ids: Vec<_> = scene.givens().filter(|given| given.value().reason().is_none()).map(|given| given.id).collect();
        for (index, first) in ids.iter().enumerate() {
            for second in &ids[..index] {
                let answers = Answers::of(&scene, Selection { pair: [Some(*first), Some(*second)], ..Selection::default() });
                for asked in Question::OF_PAIR.into_iter().filter_map(|question| answers.news(question)) {
                    let derivation = asked.working().unwrap();
                    prop_assert!(check_numbers(&derivation) > 0, "{}", as_text(&[derivation]));
                    check_typesets(&derivation);
                    if asked.question == Question::Distance {
                        let last = derivation.lines.last().and_then(|line| line.links.last()).unwrap();
                        let shown: crate::notation::Entry = last.expr.print(Markup::Text).parse().unwrap();
                        prop_assert!((shown.value().to_f64() / answers.paired().unwrap().pair.distance.to_f64() - 1.0).abs() < 1e-4);
                    }
                }
                for offer in offers(&scene, answers.paired().unwrap()) {
                    let grown = entered_in(&scene, &offer.line);
                    grown.working_of(grown.objects.last().unwrap()).iter().for_each(|derivation| { check_numbers(derivation); });
                }
            }
        }
    }

    #[test]
    fn every_line_of_a_figures_working_holds(givens in figure_givens()) {
        let whole = entered(&figure(&givens)).whole_working();
        whole.iter().for_each(check_typesets);
        prop_assert!(whole.iter().map(check_numbers).sum::<usize>() > 5);
    }
}

#[test]
fn three_vertices_are_worked_in_the_colour_that_they_are_drawn_in() {
    let through = |points: &str| {
        working(Question::PlaneThrough, &entered(&format!("plane through {points}")))
    };
    let derivation = through("(3, 0, 1), (0, 3, 1), (1, 0, 3)").unwrap();
    let working = format!("{:?}", derivation.lines);
    for name in ["A", "B", "C"] {
        assert!(
            working.contains(&format!("{:?}", Expr::symbol(name, name, Role::Plane))),
            "{name}"
        );
    }
    assert!(as_text(&[derivation]).contains("x + y + z = 4"));
    assert!(through("(0, 0, 0), (1, 0, 0), (2, 0, 0), (0, 1, 0)").is_none());
}

#[test]
fn the_working_of_how_things_lie_ends_in_its_conclusion() {
    let plane = "E: x + 2y + 2z = 6";
    for (lines, conclusion) in [
        (
            "g: r = (4, 2, 2) + t(-2, 1, 0) ; relation(g, E)",
            "12 = 6 is false, so g is parallel to E.",
        ),
        (
            "g: r = (2, 1, 1) + t(-2, 1, 0) ; relation(g, E)",
            "6 = 6 is true for every t, so g lies in E.",
        ),
        ("g: r = (2, 1, 0) + t(0, 0, 1) ; relation(g, E)", "so g crosses E at one point."),
        ("A(1, 1, 1) ; relation(A, E)", "5 = 6 is false, so A is not on E."),
        ("F: 2x + 4y + 4z = 2 ; relation(E, F)", "6 = 1 is false, so E is parallel to F."),
        (
            "g: r = (0, 0, 0) + t(1, 0, 0) ; h: r = (0, 1, 0) + s(2, 0, 0) ; relation(g, h)",
            "So g is parallel to h.",
        ),
        // The sine is 2/3.
        ("g: r = (2, 1, 0) + t(0, 0, 1) ; angle(g, E)", "φ ≈ 41.81°"),
    ] {
        let scene = entered(&format!("{plane} ; {lines}"));
        let text = as_text(&scene.working_of(scene.objects.last().unwrap()));
        assert!(text.trim_end().ends_with(conclusion), "{text}");
    }
}

#[test]
fn a_vector_in_a_sentence_is_set_as_one_and_any_vector_can_be_a_column() {
    let scene = entered("g: r = (1/2, 0, 0) + t(1, 0, 0) ; A(0, 1, sqrt(2)/2) ; distance(A, g)");
    let working = scene.working_of(&scene.objects[2]);
    let latex = crate::working::as_latex("", &[working[0].clone().with_columns(true)]);
    assert!(latex.contains(r"perpendicular to $\mathbf{u}$."), "{latex}");
    assert!(latex.contains(r"\begin{pmatrix}1/2\\0\\0\end{pmatrix}"), "{latex}");
    assert!(as_text(&working).contains("perpendicular to u."));
}
