use super::*;
use crate::checks::testing::entered;

const NAMES: &str = "A(1, 0, 0) ; B(0, 2, 0) ; C(0, 0, 3) ; S(1, 1, 1) ; E: z = 0 ; π: x = 1 ; g: x = y = z ; h: x = 1, y = 0, z = t ; u = vector(1, 2, 2)";

fn read(line: &str) -> Result<(Option<Name>, Formula), String> {
    Formula::read_line(line, &entered(NAMES).vocabulary()).map_err(|error| error.to_string())
}

fn meaning(line: &str) -> String {
    read(line).unwrap_or_else(|error| panic!("{line}: {error}")).1.tree().spelled(&Name::in_formula)
}

#[test]
fn a_formula_is_read_as_books_other_programs_and_plain_words_spell_it() {
    for (fixed, others) in [
        ("meet(g, E)", "Intersect(g, E) | g ∩ E | intersection of g and E | MEET(g,E)"),
        ("mirror(S, E)", "Reflect(S, E) | mirror S in E"),
        ("foot(S, g)", "foot of the perpendicular from S to g"),
        ("perpendicular(A, E)", "PerpendicularLine(A, E) | line through A perpendicular to E"),
        ("bisector(A, B)", "PlaneBisector(A, B)"),
        ("line(A, g)", "line through A parallel to g"),
        ("line(AB)", "(AB) | line AB"),
        ("plane(ABC)", "(ABC) | plane ABC"),
        ("segment(AB)", "[AB] | segment AB"),
        ("angle(BAC)", "∠BAC | angle BAC"),
        ("distance(S, E)", "d(S, E) | distance from S to E | distance between S and E"),
        (
            "distance(S, E)",
            "Find the shortest distance from S to E | the perpendicular distance from S to E",
        ),
        ("line(A, B)", "find an equation of the line through A and B"),
        ("distance(S, π)", "distance(S, pi)"),
        ("midpoint(AB)", "midpoint of AB"),
        ("g ⊥ E?", "g perpendicular to E? | is g perpendicular to E? | g _|_ E?"),
        ("g ∥ h?", "g || h? | g // h? | g parallel to h?"),
        ("S on E?", "S ∈ E? | does S lie on E?"),
        ("angle(g, h)", "∠(g, h)"),
        ("area(ABC)", "area of triangle ABC | area of the triangle ABC"),
        ("u × AB", "u x AB | u ∧ AB | u ⊗ AB"),
        ("collinear(A, B, C)?", "A, B, C collinear? | are A, B and C collinear?"),
        ("line(A, u)", "l: r = A + t u | r = A + tu | l: X = A + λ·u | l: x = OA + r*u"),
        ("line(A, vector(1, 0, 2))", "l: r = A + t(1, 0, 2)"),
        ("line((1, 0, 2), AB)", "l: r = (1, 0, 2) + s AB"),
        ("plane(A, AB, AC)", "F: X = A + r AB + s AC | F: x = OA + λAB + μAC"),
        ("perpendicular_plane(A, u)", "F: (X - A)·u = 0 | u.(r - A) = 0"),
    ] {
        for other in others.split(" | ") {
            assert_eq!(meaning(other), meaning(fixed), "{other}");
        }
    }
}

#[test]
fn points_side_by_side_hide_a_word_that_they_spell() {
    let points = "ABCDFINPST".chars().map(|name| format!("{name}(1, 0, 0)")).collect::<Vec<_>>();
    let scene = entered(&points.join(" ; "));
    for (line, expected) in [
        ("|PI|", "abs(join(P, I))"),
        ("plane ABS", "plane(join(A, B, S))"),
        ("area(ABS)", "area(join(A, B, S))"),
        ("ABS(AB)", "abs(join(A, B))"),
        ("midpoint of AT", "midpoint(join(A, T))"),
        ("line OF", "line(join((0, 0, 0), F))"),
        ("IS", "join(I, S)"),
        ("angle AND", "angle(join(A, N, D))"),
        ("angle TAN", "angle(join(T, A, N))"),
        ("area DOT", "area(join(D, (0, 0, 0), T))"),
        ("angle between AB and IN", "angle(join(A, B), join(I, N))"),
    ] {
        let formula = Formula::read(line, &scene.vocabulary()).unwrap();
        assert_eq!(formula.tree().spelled(&Name::in_formula), expected);
    }
}

#[test]
fn a_line_is_named_by_either_sign_and_a_question_compares() {
    let name = |line| read(line).unwrap().0.map(|name| name.to_string());
    assert_eq!(name("r = A + t u"), None);
    for line in [
        "M(|AB|, 0, 0)",
        "M is the midpoint of AB",
        "M: r = A + t u",
        "M = midpoint(A, B)",
        "M: midpoint(A, B)",
        "M: A on E?",
    ] {
        assert_eq!(name(line).as_deref(), Some("M"), "{line}");
    }
    assert_eq!(name("A = B?"), None);
    assert_eq!(
        read("A + 2 AB - u").unwrap().1.parents().iter().map(Name::as_str).collect::<String>(),
        "ABu"
    );
}

#[test]
fn a_fault_is_named() {
    for (line, words) in [
        ("foot(S, Z)", "`Z`"),
        ("plane ABZ", "`Z`"),
        ("midpiont(A, B)", "`midpoint`"),
        ("|AB| = |AC|", "end the line with ?"),
        ("foot(S, E", "("),
    ] {
        let error = read(line).unwrap_err();
        assert!(error.contains(words), "{line}: {error}");
    }
    assert!(
        read(&format!("{}A{}", "mirror(B, ".repeat(33), ")".repeat(33)))
            .unwrap_err()
            .contains("32")
    );
}

#[test]
fn names_and_functions_are_completed() {
    let scene = entered("Apex = (0, 0, 1)");
    let vocabulary = scene.vocabulary();
    assert_eq!(vocabulary.completions("mi"), ["midpoint(", "mirror("]);
    assert_eq!(vocabulary.completions("ap"), ["Apex"]);
    assert_eq!(
        ["d = foot(mirror(A, B), ", "foot(A, B)"].map(|text| vocabulary.open_call(text)),
        [Some("foot"), None]
    );
}

proptest::proptest! {
    #![proptest_config(crate::checks::testing::seeded(1500))]

    #[test]
    fn any_string_of_its_words_is_read_or_refused(words in proptest::collection::vec(proptest::sample::select(WORDS.split(' ').collect::<Vec<_>>()), 1..8)) {
        crate::checks::invariants::notation(&words.concat().replace('_', " "));
    }
}

const WORDS: &str = "A B C E g u O AB ABC ( ( ) ) , , _ _ + - * / | = ? 2 0 1/2 ° ^ × · ∩ ⊥ [ ] ' \" M= A= foot( meet( plane( line( angle( distance( \
    mirror( area( vector( point_on_ midpoint_of_ _and_ _on_ sqrt( cos( (1,2,3) x-axis";
