use glam::DVec3;
use proptest::prelude::*;

use super::{Judgement, Verdict, judge};
use crate::{
    checks::testing::{
        asked, entered, example, figure, figure_givens, judged, seeded, subject, wild_subjects,
    },
    questions::{Claim, Form, Question, Target},
    scene::{Letters, Subject},
    solution::Solution,
    value::Value,
};

fn question(field: &str) -> Question {
    Question::of_field(field).next().unwrap()
}

fn verdict(field: &str, text: &str, subject: &Subject) -> String {
    match judged(question(field), text, subject).map(|judgement| judgement.verdict) {
        Ok(Verdict::Right) => "right".into(),
        Ok(Verdict::RightWithinRounding(_)) => "right within rounding".into(),
        Ok(Verdict::CannotTell) => "cannot tell".into(),
        Ok(Verdict::TooFewDigits) => "too few digits".into(),
        Ok(Verdict::HalfAnAnswer) => "half an answer".into(),
        Ok(Verdict::OtherConvention(_)) => "other sign".into(),
        Ok(Verdict::Diagnosed(mistakes)) => mistakes
            .iter()
            .map(|mistake| Letters::default().fill(mistake.name))
            .collect::<Vec<_>>()
            .join("; "),
        Ok(Verdict::Wrong) => "wrong".into(),
        Err(lack) => lack,
    }
}

fn message(field: &str, text: &str, subject: &Subject) -> String {
    judged(question(field), text, subject).unwrap().message
}

/// The verdict on an answer to a figure's last line.
fn of_line(lines: &str, text: &str, is_hidden: bool) -> Judgement {
    let scene = entered(lines);
    judge(&Target::of_object(scene.objects.last().unwrap()), text, &scene, is_hidden).unwrap()
}

const PYRAMID: &str = "A(2, 0, 1) ; B(4, 2, 0) ; C(0, 3, 2) ; S(3, 3, 7) ; E = plane(A, B, C)";
const CORNER: &str = "A(0, 0, 0) ; B(3, 0, 0) ; C(-4, 4, 0) ; S(0, 3, 4)";
const SKEW: &str = "g: r = (0, 0, 0) + t(1, 0, 1) ; h: r = (0, 3, 0) + t(3, 1, 0)";

#[test]
fn any_line_is_checked_in_any_equivalent_form() {
    for (lines, last, answers) in [
        (PYRAMID, "plane(A, B, C)", &["x + 2z = 4", "5x + 10z - 20 = 0", "-x/2 - z = -2"][..]),
        (PYRAMID, "foot(S, E)", &["(2/5, 3, 9/5)", "F(0.4|3|1.8)"]),
        (PYRAMID, "distance(S, E)", &["13/sqrt(5)", "13√5/5", "5.81"]),
        (PYRAMID, "normal(E)", &["(1, 0, 2)", "(-5, 0, -10)"]),
        (PYRAMID, "line(A, B)", &["r = (4, 2, 0) + t(-4, -4, 2)"]),
        (PYRAMID, "S on E?", &["no", "false"]),
        (CORNER, "angle BAC", &["135", "135°", r"135^\circ"]),
        (SKEW, "relation(g, h)", &["skew"]),
    ] {
        for answer in answers {
            let judgement = of_line(&format!("{lines} ; {last}"), answer, false);
            assert!(judgement.is_right(), "{last} = {answer}: {}", judgement.message);
        }
    }
}

#[test]
fn a_students_mistake_is_named() {
    for (lines, last, answer, words) in [
        // With n = (1, 0, 2), the gap is 13 and n·n is 5.
        (PYRAMID, "distance(S, E)", "13/5", "Take the square root"),
        (PYRAMID, "distance(S, E)", "13", "not yet divided"),
        (PYRAMID, "foot(S, E)", "(-11/5, 3, -17/5)", "mirror image"),
        // u × v = (−1, 3, 1), whose length is √11, and w·n = 9.
        (SKEW, "distance(g, h)", "-9/sqrt(11)", "negative"),
        (SKEW, "distance(g, h)", "9/11", "Take the square root"),
        (CORNER, "angle BAC", "45", "acute"),
        // AB × AC = (0, 0, 12), the height is 4, and AS is 5 long.
        (CORNER, "area ABC", "12", "Halve it"),
        (CORNER, "volume(A, B, C, S)", "48", "a sixth"),
        (CORNER, "volume(A, B, C, S)", "16", "Not quite"),
        (CORNER, "volume(A, B, C, S)", "10", "slant edge"),
        (CORNER, "cross(AB, AC)", "(0, 0, -12)", "other order"),
    ] {
        let judgement = of_line(&format!("{lines} ; {last}"), answer, false);
        assert!(
            !judgement.is_right()
                && judgement.message.contains(words)
                && judgement.verdict != Verdict::Wrong,
            "{last} = {answer}: {}",
            judgement.message
        );
    }
}

#[test]
fn rounding_excuses_little_and_a_schools_decimals_are_exact() {
    let floor = subject("equation = 'y = 0'", "point = '(0.0, 1.0, 0.0)'", "");
    assert_eq!(verdict("distance", "1.01", &floor), "right within rounding");
    assert_eq!(verdict("distance", "1.04", &floor), "cannot tell");
    assert!(!verdict("distance", "-0.5", &floor).starts_with("right"));
    assert!(!verdict("normal", "(0.001, 0.001, 0.001)", &floor).starts_with("right"));
    // 1.2 − 0.8 + 5.2 − 2.4 is 3.2, and ‖n‖ is 3.
    let school = "K(1.2, 0.4, 2.6) ; E: x - 2y + 2z = 2.4 ; distance(K, E)";
    assert!(
        of_line(school, "16/15", false).is_right() && of_line(school, "1.07", false).is_right()
    );
    assert!(!of_line(school, "1", false).is_right() && !of_line(school, "1.08", false).is_right());
}

#[test]
fn digits_are_counted_as_a_marker_would_and_a_hidden_answer_is_not_given_away() {
    let length = |end: &str, answer, is_hidden| {
        of_line(&format!("A(0, 0, 0) ; B({end}, 0, 0) ; |AB|"), answer, is_hidden)
    };
    assert!(length("1234", "1230", false).is_right() && length("2.0712", "2.07", false).is_right());
    assert!(length("7", "3.8", false).message.contains("off by 3.2"));
    assert!(!length("7", "3.8", true).message.contains("3.2"));
    assert_eq!(
        of_line(&format!("{SKEW} ; relation(g, h)"), "not parallel", false).verdict,
        Verdict::HalfAnAnswer
    );
}

fn assert_verdicts(subject: &Subject, cases: &[(&str, &str, &str)]) {
    for (field, text, expected) in cases {
        assert_eq!(verdict(field, text, subject), *expected, "{field} = {text}");
    }
}

#[test]
fn any_equivalent_form_or_honest_rounding_is_right() {
    let subject = subject("equation = 'x - 2y + z = 0'", "point = [1, 0, 0]", "");
    let right = "sqrt(6)/6; 1/sqrt(6); √(1/6); 1/sqrt6; 0.408; 0.41; 0,41; 4.08e-1; s = 0.40824829; \
        0.40824834; s ≈ 0.408; 1/√6 ≈ 0.408 units; 0.408 units^3; 0.408 units²; 0.408 square units";
    for text in right.split("; ") {
        assert_eq!(verdict("signed_distance", text, &subject), "right", "{text}");
    }
    for text in ["0.409", "0.4080", "0.40826", "49/120", "0.42"] {
        assert_eq!(verdict("signed_distance", text, &subject), "wrong", "{text}");
    }
    assert_verdicts(
        &subject,
        &[
            ("distance", "0.4", "too few digits"),
            ("closest_point", "(5/6, 1/3, -1/6)", "right"),
            ("query.closest_point", "0.833 0.333 -0.167", "right"),
            ("closest_point", "Vec3(0.8333333, 0.33333334, -0.16666667)", "right"),
            ("normal", "(3, -6, 3)", "right"),
            ("normal", "(0.408, -0.816, 0.408)", "right"),
            ("normal", "(1, -2, 1.01)", "wrong"),
            ("normal", "(-2, 4, -2)", "other sign"),
            ("unit_normal", "(1, -2, 1)", "wrong"),
            ("unit_normal", "1/sqrt(6) (1, -2, 1)", "right"),
            ("d", "0", "right"),
            ("side", "in front", "right"),
            ("side", "on", "wrong"),
            ("within_reach", "true", "the scene has no test of reach. Its point has no reach."),
            ("reflected", "1, 2, 3", "the scene has no reflected vector: it has no ray"),
        ],
    );
}

#[test]
fn a_books_distance_is_right_and_its_sign_is_no_red_cross() {
    let subject = subject("equation = '4x + 5y - 2z = 18'", "point = [1, -2, 4]", "");
    assert_verdicts(
        &subject,
        &[
            ("distance", "32/√45", "right"),
            ("distance", "d(Q, E) = |-32|/√45 ≈ 4.77 cm", "right"),
            ("distance", "|s| = 4.77", "right"),
            ("d", "-18", "other sign"),
            ("distance", "-32/√45", "other sign"),
            ("distance", "32", "Not dividing by ‖n‖"),
            ("signed_distance", "-32/√45", "right"),
            ("signed_distance", "32/√45", "other sign"),
        ],
    );
}

#[test]
fn an_answer_from_a_log_is_judged_by_the_digits_of_its_inputs() {
    let logged = |normal: &str| {
        let plane = format!("point = [0, 0, 0]; normal = {normal}");
        subject(&plane, "", "origin = [0, 0, 9]; vector = '(812.440, 153.200, -640.770)'")
    };
    let (rounded, answer) = (logged("[0.309, -0.206, 0.928]"), "(1044.526, -1.524, 55.487)");
    assert_verdicts(
        &rounded,
        &[
            ("reflected", answer, "right within rounding"),
            ("bounced", answer, "right within rounding"),
            ("reflected", "(-1044.526, 1.524, -55.487)", "Mirroring about the normal's line"),
            // No rounding of n changes the speed.
            ("reflected", "(1044.826, -1.524, 55.487)", "wrong"),
        ],
    );
    assert_eq!(verdict("reflected", answer, &logged("[309, -206, 928]")), "wrong");
    let unity = verdict("end_point", "(3.78, -3.67, 0.89)", &example("textbook"));
    assert_eq!(unity, "Ending the step at I + vᵣ");
}

#[test]
fn one_decimal_is_a_rounding_only_where_a_log_could_have_printed_it() {
    let above = |point| subject("equation = 'y = 0'", &format!("point = '{point}'"), "");
    assert_eq!(verdict("distance", "2.53", &above("(1.0, 2.5, 0.0)")), "right within rounding");
    assert_eq!(verdict("distance", "2.53", &above("(1, 2.5, 0)")), "wrong");
    assert_eq!(verdict("distance", "2.53", &above("(0.5, 2.5, 1.5)")), "wrong");
    assert_eq!(verdict("distance", "2.503", &above("(1.25, 2.5, 0)")), "right within rounding");
    assert_eq!(verdict("distance", "2.503", &above("(1, 5/2, 0)")), "wrong");
}

#[test]
fn a_verdict_says_how_far_off_the_answer_is() {
    let floor = subject(
        "equation = 'y = 0'",
        "point = [0, 3, 0]",
        "origin = [0, 1, 0]; vector = [4, -3, 0]",
    );
    // From (4, 3, 0) to (0, 6, 0) is 5, at acos(3/5) = 53.1°.
    let said = message("reflected", "(0, 6, 0)", &floor);
    assert!(said.contains("off by 5: 53.1° in angle, and 1 too long."), "{said}");
    assert!(message("distance", "3.25", &floor).contains("off by 0.25."));
    assert_eq!(message("distance", "3", &floor), "Right.");
    assert_verdicts(
        &floor,
        &[
            ("incidence_degrees", "θ = 53.1°", "right"),
            ("incidence_degrees", "36.87 degrees", "The angle to the plane"),
            ("incidence_degrees", "53", "too few digits"),
            ("k", "1/3", "right"),
            ("k", "null", "wrong"),
            ("status", "\"hit\"", "right"),
        ],
    );
}

#[test]
fn where_rounding_hides_the_case_either_case_is_right() {
    let within = "right within rounding";
    let floor = |origin: &str, vector: &str| {
        let ray = format!("origin = '{origin}'; vector = '{vector}'");
        subject("equation = 'y = 0'", &format!("point = '{origin}'; reach = 1"), &ray)
    };
    assert_verdicts(
        &floor("(0, 0.00, 0)", "(1, -1, 0)"),
        &[
            ("side", "back", within),
            ("status", "behind", within),
            ("status", "parallel", "wrong"),
            ("hit_point", "no hit", within),
            ("end_point", "(1, 0.996, 0)", "cannot tell"),
            ("end_point", "(1, -1.004, 0)", within),
            ("within_reach", "false", "wrong"),
        ],
    );
    // v's y may be -0.004, which lands at k = 250, but not -0.01.
    assert_verdicts(
        &floor("(0, 1.00, 0)", "(1, 0.00, 0)"),
        &[
            ("status", "hit", within),
            ("k", "250", within),
            ("hit_point", "(250, 0, 0)", within),
            ("hit_point", "(100, 0, 0)", "wrong"),
            ("hit_point", "(250, 0, 7)", "wrong"),
            ("within_reach", "false", within),
            ("side", "on", "wrong"),
        ],
    );
    let triangle = |x: &str| {
        let ray = format!("origin = '({x}, 1, 1)'; vector = [0, 0, -1]");
        subject("vertices = [[0, 0, 0], [4, 0, 0], [0, 4, 0]]", "", &ray)
    };
    assert_eq!(verdict("inside_polygon", "no", &triangle("3.00")), within);
    assert_eq!(verdict("inside_polygon", "no", &triangle("2.98")), "wrong");
    assert_eq!(verdict("inside_polygon", "no", &triangle("3")), "wrong");
}

/// A scene before it was logged. Its answers are worked here with glam, apart from the judge.
#[derive(Debug)]
struct Unrounded {
    form: u8,
    places: usize,
    vectors: [DVec3; 6],
}

impl Unrounded {
    fn logged(&self, vector: DVec3) -> String {
        format!("({:.3$}, {:.3$}, {:.3$})", vector.x, vector.y, vector.z, self.places)
    }

    fn normal(&self) -> DVec3 {
        let [p, b, c, ..] = self.vectors;
        if self.form == 2 { (b - p).cross(c - b) } else { b }
    }

    fn subject(&self) -> Subject {
        let [p, b, c, q, origin, v] = self.vectors.map(|vector| self.logged(vector));
        let (n, places) = (self.normal(), self.places);
        let plane = match self.form {
            0 => format!("point = '{p}'; normal = '{b}'"),
            1 => format!(
                "equation = '{:.places$}x {:+.places$}y {:+.places$}z {:+.places$} = 0'",
                n.x,
                n.y,
                n.z,
                -n.dot(self.vectors[0])
            ),
            _ => format!("vertices = ['{p}', '{b}', '{c}']"),
        };
        subject(&plane, &format!("point = '{q}'"), &format!("origin = '{origin}'; vector = '{v}'"))
    }

    /// Each field's right answer, then the wrong ones with the names of their mistakes.
    fn answers(&self) -> Vec<(&'static str, &'static str, DVec3)> {
        let ([p, _, _, q, origin, v], n) = (self.vectors, self.normal());
        let (d, number) = (n.dot(p), |x| DVec3::X * x);
        let (gap, unit) = (n.dot(q) - d, n.normalize());
        let (s, t, k) = (gap / n.length(), gap / n.dot(n), (d - n.dot(origin)) / n.dot(v));
        let (hit, mirrored) = (origin + k * v, v.reflect(unit));
        let theta = v.normalize().dot(unit).abs().acos().to_degrees();
        let bounces = (0.0..=1.0).contains(&k);
        let mut answers = vec![
            ("normal", "", n),
            ("unit_normal", "", unit),
            ("d", "", number(d)),
            ("distance", "", number(s.abs())),
            ("signed_distance", "", number(s)),
            ("signed_distance", "Dividing by n·n", number(t)),
            ("signed_distance", "Not dividing", number(gap)),
            ("signed_distance", "The wrong sign of d", number((gap + 2.0 * d) / n.length())),
            ("signed_distance", "P in place of Q", DVec3::ZERO),
            ("signed_distance", "Normalising n but not d", number(unit.dot(q) - d)),
            ("closest_point", "", q - t * n),
            ("closest_point", "The unit formula", q - gap * n),
            ("closest_point", "Stepping by s", q - s * n),
            ("closest_point", "Stepping by the plane constant", q - d * n),
            ("closest_point", "Stepping away", q + t * n),
            ("k", "", number(k)),
            ("hit_point", if k < 0.0 { "Taking k < 0" } else { "" }, hit),
            ("reflected", "", mirrored),
            ("reflected", "Subtracting V₀", mirrored - origin),
            ("reflected", "Reflecting with a non-unit", v - 2.0 * v.dot(n) * n),
            ("reflected", "Mirroring", -mirrored),
            ("reflected", "Subtracting the projection once", v.reject_from(n)),
            ("end_point", "", if bounces { hit + (1.0 - k) * mirrored } else { origin + v }),
            ("incidence_degrees", "", number(theta)),
            ("incidence_degrees", "The angle to the plane", number(90.0 - theta)),
        ];
        answers.extend((s > 0.0).then_some(("signed_distance", "Swapping front", number(-s))));
        answers.extend((self.form == 2).then_some(("normal", "Reversed winding", -n)));
        // Near k = 0 and k = 1, the logged scene may be in another case, with other mistakes.
        let is_clear = (0.15..0.85).contains(&k);
        answers.extend(is_clear.then_some(("hit_point", "w the wrong way", origin - k * v)));
        answers.extend(is_clear.then_some(("end_point", "Ending the step", hit + mirrored)));
        answers
    }
}

fn unrounded() -> impl Strategy<Value = Unrounded> {
    let vector = || [-6.0..6.0, -6.0..6.0, -6.0..6.0].prop_map(DVec3::from);
    (0..3_u8, 2..=3_usize, [(); 6].map(|()| vector()), any::<bool>())
        .prop_map(|(form, places, mut vectors, is_unit)| {
            if is_unit {
                vectors[1] = vectors[1].normalize();
            }
            Unrounded { form, places, vectors }
        })
        .no_shrink()
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn answers_from_before_the_rounding_pass_and_mistakes_are_named(scene in unrounded()) {
        let (subject, answers) = (scene.subject(), scene.answers());
        let [.., v] = scene.vectors;
        let is_grazing = v.normalize().dot(scene.normal().normalize()).abs() < 0.2;
        for (field, mistake, value) in &answers {
            let text = match matches!(question(field).rules().form, Form::Point | Form::Vector | Form::Direction) {
                true => scene.logged(*value),
                false => format!("{:.*}", scene.places, value.x),
            };
            let verdict = verdict(field, &text, &subject);
            let right = answers.iter().find(|(other, name, _)| other == field && name.is_empty());
            // A mistake this close to the truth may pass: a unit normal hides several.
            let is_near = right.is_some_and(|(.., right)| {
                right.distance(*value) < 0.3 + 0.1 * right.length()
            });
            let is_opposite = right.is_some_and(|(.., right)| (right + value).length() < 0.3);
            let may_pass = mistake.is_empty() || is_near || is_grazing && *field == "hit_point";
            let is_named = !mistake.is_empty() && verdict.contains(mistake);
            prop_assert!(
                is_named || may_pass && (verdict.starts_with("right") || verdict == "cannot tell") || is_opposite && verdict == "other sign",
                "{field} = {text} ({mistake}): {verdict}"
            );
        }
    }

    #[test]
    fn an_answer_further_off_than_the_rounding_allows_fails(scene in unrounded()) {
        let scene = Unrounded { form: 0, places: 3, ..scene };
        prop_assume!(scene.normal().length() > 0.9);
        // n turns by at most 0.001 radians, and these lie within 21 units of P.
        for (field, mistake, value) in scene.answers() {
            if mistake.is_empty() && ["closest_point", "reflected"].contains(&field) {
                let verdict = verdict(field, &scene.logged(value + 0.04), &scene.subject());
                prop_assert!(!verdict.starts_with("right"), "{field}");
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn the_solutions_own_answer_is_right_and_no_scene_panics(subject in wild_subjects()) {
        for question in Question::ALL.iter().copied().filter(|question| question.rules().about.is_of_subject() && !question.rules().fields.is_empty()) {
            for text in ["1", "(1, 2.5, 0)", "true", "on", "hit", "no hit"] {
                let _ = judged(question, text, &subject);
            }
            let own = Solution::exact(&subject).ok().map(|_| asked(question, &subject));
            let exact = own.filter(|own| own.truth() != Claim::Nothing).and_then(|own| own.value.exact_text(Default::default()));
            if let Some(Ok(judgement)) = exact.map(|text| judged(question, &text, &subject)) {
                prop_assert!(judgement.is_right(), "{question:?}: {}", judgement.message);
            }
        }
    }

    #[test]
    fn every_lines_own_answer_is_right(givens in figure_givens()) {
        let scene = entered(&figure(&givens));
        for line in scene.followers().filter(|line| !matches!(line.value(), Value::Segment(_))) {
            let text = line.value().exact_text(Default::default()).unwrap_or_else(|| line.value().floats()[0].to_string());
            let judgement = judge(&Target::Line(line.id), &text, &scene, false);
            prop_assert!(judgement.as_ref().is_ok_and(Judgement::is_right), "{} = {text}: {:?}", line.name, judgement.map(|judgement| judgement.message));
        }
    }
}

const TWO_ROOTS: &str = "k = 0 ; A(k, 0, 1) ; solve k: |OA| = 2";
const FAMILY: &str =
    "k = 0 ; E: x - y + 2z = 4 ; F: kx + y = 2 ; G: x + ky - 2z = -2 ; cases k: relation(E, F, G)";
const PLACES: &str = "A(0, 3, 0) ; P = point on x-axis ; solve P: |AP| = 5";
const PAIRS: &str = "a = 0 ; b = 0 ; solve a, b: a + b = 3 and a b = 2";

#[test]
fn solutions_are_checked_as_a_set() {
    for (lines, answers) in [
        (
            TWO_ROOTS,
            &["±√3", "k = √3 or k = -√3", "k₁ = -1.732, k₂ = 1.732", "L = {sqrt(3); -sqrt(3)}"][..],
        ),
        ("k = 0 ; solve k: k^2 = -1", &["none", "no solution", "∅", "{}"]),
        ("k = 0 ; solve k: k^2 > 0", &["k ≠ 0", "all but 0", "k ∈ ℝ \\ {0}", "k < 0 or k > 0"]),
        (
            "k = 0 ; solve k: k^2 ≤ 4",
            &[
                "-2 ≤ k ≤ 2",
                "2 >= k >= -2",
                "[-2, 2]",
                "k ∈ [-2; 2]",
                "|k| <= 2",
                "k ≤ 2 and k ≥ -2",
            ],
        ),
        ("k = 0 ; solve k: k^2 > 2", &["|k| > √2", "(-inf, -sqrt(2)) U (sqrt(2), inf)"]),
        ("k = 0 ; solve k: k^2 + k = 2", &["1,-2"]),
        ("k = 0 ; solve k: k > 1", &["k > 1", "1 < k", "(1, ∞)", "]1; +∞["]),
        (PLACES, &["(4, 0, 0), (-4, 0, 0)", "P1(-4|0|0) and P2(4|0|0)", "(±4, 0, 0)"]),
        (PAIRS, &["(1, 2), (2, 1)", "a = 2, b = 1 or b = 2, a = 1"]),
        (
            FAMILY,
            &[
                "k = -1: prism; k = 2: a sheaf; otherwise: one point",
                "k = -1: prism, k = 2: line, otherwise: unique",
                "k = 2: sheaf; k = -1: prism",
            ],
        ),
    ] {
        for answer in answers {
            let judgement = of_line(lines, answer, false);
            assert!(judgement.is_right(), "{answer}: {}", judgement.message);
        }
    }
}

#[test]
fn a_missing_or_a_false_root_is_named() {
    for (lines, answer, said) in [
        (TWO_ROOTS, "√3", "A solution is missing: k = -sqrt(3). A square root"),
        (TWO_ROOTS, "±√3, 0", "0 is no solution"),
        (TWO_ROOTS, "none", "2 solutions are missing"),
        (
            "k = 0 ; solve k: sqrt(k^2 + 3) = 2k",
            "±1",
            "-1 solves the equation and not the condition",
        ),
        ("k = 0 ; solve k: k^2 ≤ 4", "-2 < k < 2", "It holds for k = -2"),
        (PLACES, "(4, 0, 0)", "missing: P = (-4, 0, 0)"),
        (PAIRS, "(1, 2)", "missing: a = 2, b = 1"),
        (FAMILY, "k = -1: sheaf; k = 2: sheaf; else: point", "For k = -1 it is: "),
        (FAMILY, "k = -1: no solution; k = 2: infinitely many", "Now say how"),
        (FAMILY, "-1, 2", "Now say what happens at each"),
    ] {
        let judgement = of_line(lines, answer, false);
        assert!(
            !judgement.is_right() && judgement.message.contains(said),
            "{answer}: {}",
            judgement.message
        );
    }
    let scene = entered("k = 0 ; solve k: k^2 > 1");
    for (answer, cause) in [("k < -1 and k > 1", "write or"), ("k ≠ 1 or k ≠ -1", "write and")]
    {
        let refusal = judge(&Target::of_object(&scene.objects[1]), answer, &scene, false).err();
        assert!(refusal.unwrap().contains(cause), "{answer}");
    }
    assert!(!of_line(TWO_ROOTS, "√3", true).message.contains("-sqrt(3)"));
}
