use proptest::prelude::*;

mod flats;
mod spellings;

use super::*;
use crate::{checks::testing::seeded, math::Real};

pub(super) fn values(vector: &VectorEntry) -> String {
    vector.value().map(Real::to_string).0.join(" ")
}

#[test]
fn numbers_mean_exactly_what_is_written() {
    let cases = [
        ("-2", "-2"),
        ("+2", "2"),
        (".5", "1/2"),
        ("2.", "2"),
        ("0.1", "1/10"),
        ("1e-3", "1/1000"),
        ("1E+2", "100"),
        ("1.5f", "3/2"),
        ("1.5_f32", "3/2"),
        ("1/3", "1/3"),
        ("−2", "-2"),
        ("2^3", "8"),
        ("2**3", "8"),
        ("2^-2", "1/4"),
        ("2^3^2", "512"),
        ("-2^2", "-4"),
        ("(-2)^2", "4"),
        ("3²", "9"),
        ("(1+2)/4", "3/4"),
        ("2(3+1)", "8"),
        ("6÷4", "3/2"),
        ("2×3 · 4", "24"),
        ("1 - -1", "2"),
        ("½", "1/2"),
        ("sqrt(4)", "2"),
        ("SQRT(9/16)", "3/4"),
        ("√0.25", "1/2"),
        ("8^(2/3)", "4"),
        ("(-8)^(1/3)", "-2"),
        ("cos(90°)", "0"),
        ("sin(30°)", "1/2"),
        ("cos(120 deg)", "-1/2"),
        ("cos(60deg)", "1/2"),
        ("sin(-150°)", "-1/2"),
        ("tan(135°)", "-1"),
        ("cos(pi/3)", "1/2"),
        ("sin(π)", "0"),
        ("cos(0)", "1"),
        ("sin(0)", "0"),
        ("cos(90° - 30°)", "1/2"),
        ("pi/pi", "1"),
        ("0*sqrt(2)", "0"),
        ("0e999999", "0"),
        ("1^(9^99)", "1"),
        ("abs(-3)", "3"),
    ];
    for (text, expected) in cases {
        let entry: Entry = text.parse().unwrap_or_else(|error| panic!("{text}: {error}"));
        assert_eq!(
            (entry.value().to_string().as_str(), entry.measured().is_rounded(), entry.text()),
            (expected, false, text)
        );
    }
}

#[test]
fn square_roots_and_the_sines_that_they_write_are_exact() {
    for (text, same) in [
        ("sqrt(2)/2", "sin(45°)"),
        ("4 cos(15°)", "√6 + √2"),
        ("tan(75°)", "2 + √3"),
        ("√(3 + 2√2) - √2", "1"),
        ("8^(3/2)", "16√2"),
        ("(√2 + √3 + √5 + √7 + √11 + √13) * 0", "0"),
    ] {
        let [entry, same] = [text, same].map(|text| text.parse::<Entry>().unwrap());
        assert!(!entry.measured().is_rounded() && entry.value() == same.value(), "{text}");
    }
    let seven: Entry = "√2 + √3 + √5 + √7 + √11 + √13 + √17".parse().unwrap();
    assert!(
        seven.measured().is_rounded() && (seven.value().to_f64() - 19.073_365_349_9).abs() < 1e-9
    );
}

#[test]
fn other_irrational_numbers_are_rounded_to_f64_and_say_so() {
    use std::f64::consts::PI;
    let cases = [
        ("pi", PI),
        ("180°", PI),
        ("cos(20°)", 0.939_692_620_785_908_4),
        ("sin(30)", -0.988_031_624_092_861_8),
    ];
    for (text, expected) in cases {
        let entry: Entry = text.parse().unwrap();
        assert!(entry.measured().is_rounded(), "{text}");
        assert_eq!(*entry.value(), Real::from_f64(expected).unwrap(), "{text}");
    }
}

#[test]
fn vectors_in_every_spelling() {
    let one_two_three = [
        "1,2,3",
        "1 2 3",
        "(1, 2, 3)",
        "[1,2,3]",
        "<1, 2, 3>",
        "⟨1,2,3⟩",
        "{1, 2, 3}",
        "1;2;3",
        "(1|2|3)",
        "(1.0d, 2.0d, 3.0d)",
        "2sin 30°, 2, 3",
        "1\t2\t3",
        "1\n2\n3",
        "1,\t2,\t3",
        "i + 2j + 3k",
        "3k + 2*j + i",
        "î + 2ĵ + 3k̂",
        "Vec3(1.0, 2.0, 3.0)",
        "Vec3::new(1., 2., 3.)",
        "new Vector3(1f, 2f, 3f);",
        "new THREE.Vector3( 1, 2, 3 )",
        "X=1.0 Y=2.0 Z=3.0",
        "(X=1.000,Y=2.000,Z=3.000)",
        "Vec3 { x: 1.0, y: 2.0, z: 3.0 }",
        r#"{"z": 3, "x": 1, "y": 2}"#,
        "x = 1, y = 2, z = 3",
        "Q = (1, 2, 3)",
        "V₀(1, 2, 3)",
        "array([1., 2., 3.])",
        "[1 2 3]^T",
        "Vector3::<f32>::new(1.0, 2.0, 3.0)",
        "1\u{a0}2\u{a0}3",
        "(1) (2) (3)",
        "2 - 1 4 / 2 sqrt(9)",
        "1 2 sqrt (9)",
        "[1, 2, 3,]",
        "sqrt(1) sqrt(4) sqrt(9)",
        "glm::vec3(1.0f,2.0f,3.0f)",
        "Vector3f{1, 2, 3}",
    ];
    let others = [
        ("1 -2 3", "1 -2 3"),
        ("1,5; 2; 3", "3/2 2 3"),
        ("1,5\t-2,25\t3", "3/2 -9/4 3"),
        ("2i - j + 3k", "2 -1 3"),
        ("-k", "0 0 -1"),
        ("(1/3, 5, 0)", "1/3 5 0"),
        ("2(i + j)", "2 2 0"),
    ];
    for (text, expected) in one_two_three.map(|text| (text, "1 2 3")).into_iter().chain(others) {
        assert_eq!(
            VectorEntry::parse(text).map(|vector| values(&vector)),
            Ok(expected.into()),
            "{text}"
        );
    }
}

#[test]
fn a_vector_keeps_each_component_as_typed() {
    assert_eq!(
        VectorEntry::parse("(1/3, sqrt(2)/2, 0.50)").unwrap().text(),
        "(1/3, sqrt(2)/2, 0.50)"
    );
    assert_eq!(
        VectorEntry::parse("cos(20°)i - sin(20°)j").unwrap().text(),
        "(cos(20°), -sin(20°), 0)"
    );
}

#[test]
fn equations_put_their_variables_on_the_left() {
    let cases = [
        ("2x - y + 2z = 4", "2 -1 2", "4"),
        ("2X−Y+2Z−4=0", "2 -1 2", "4"),
        ("z = 2x + 1", "-2 0 1", "1"),
        ("y=0", "0 1 0", "0"),
        ("x/2 + y/3 + z = 1", "1/2 1/3 1", "1"),
        ("3(x-1) + (y-2) + 5(z-2) = 0", "3 1 5", "15"),
        ("2*x + 1e-3*y = 0", "2 1/1000 0", "0"),
        ("1/2x = 1", "1/2 0 0", "1"),
        ("x + x + 2 y == 3 - x", "3 2 0", "3"),
        ("0x = 5", "0 0 0", "5"),
        ("2·x − [y + z]·3 = 0", "2 -3 -3", "0"),
    ];
    for (text, normal, constant) in cases {
        let equation: Equation = text.parse().unwrap_or_else(|error| panic!("{text}: {error}"));
        assert_eq!(
            (values(equation.normal()).as_str(), equation.constant().value().to_string().as_str()),
            (normal, constant),
            "{text}"
        );
    }
}

#[test]
fn refusals_name_the_cause_and_the_place() {
    let number = |text: &str| text.parse::<Entry>().unwrap_err().to_string();
    let vector = |text: &str| VectorEntry::parse(text).unwrap_err().to_string();
    let equation = |text: &str| text.parse::<Equation>().unwrap_err().to_string();
    let cases = [
        (number(""), "nothing is typed"),
        (number("1/0"), "division by zero, at character 2"),
        (number("1,500"), "thousands"),
        (number("2 3"), "expected an operator"),
        (number("(1+2"), "not closed"),
        (number("1+"), "expected a number, at the end"),
        (number("foo"), "unknown name `foo`"),
        (number("nan"), "unknown name"),
        (number("sqrt(-1)"), "negative"),
        (number("tan(90°)"), "undefined"),
        (number("0^0"), "0^0"),
        (number("cos pi/3"), "bracket"),
        (number("1/(sqrt(2)-sqrt(2))"), "division by zero"),
        (number("9^9^9"), "100 digits"),
        (number("1e999999"), "100 digits"),
        (number("1e-99999999999999"), "100 digits"),
        (number("1e100"), "100 digits"),
        (number("pi^999"), "100 digits"),
        (number(&"1".repeat(1001)), "1000 characters"),
        (number(&format!("{}1{}", "(".repeat(33), ")".repeat(33))), "32 deep"),
        (vector(&format!("{}1,2,3{}", "(".repeat(33), ")".repeat(33))), "32 deep"),
        (vector("1,5,2,3"), "has four"),
        (vector("1 - 2 3"), "has two"),
        (vector("1,,3"), "expected a number (the y component)"),
        (vector("(1, 2, 3"), "not closed"),
        (vector("x=1 x=2 z=3"), "once each"),
        (vector("2i + 3"), "on every term"),
        (vector("1, 2, w"), "(`w`) (the z component)"),
        (equation("x*y = 1"), "not linear"),
        (equation("x^2 = 1"), "not linear"),
        (equation("1/x = 1"), "not linear"),
        (equation("sin(x) = 0"), "not linear"),
        (equation("x + y"), "with `=`"),
        (equation("x = y = z"), "only one"),
        (equation("x + w = 1"), "`w`"),
    ];
    for (message, expected) in cases {
        assert!(
            message.contains(expected) && message.len() < 200,
            "`{message}` should say `{expected}`"
        );
    }
    assert!(
        "1e99".parse::<Entry>().is_ok()
            && format!("{}1{}", "(".repeat(32), ")".repeat(32)).parse::<Entry>().is_ok()
    );
}

#[test]
fn rounding_for_display_never_hides_a_sign_or_a_size() {
    let cases = [
        ("2/3", "0.667"),
        ("0", "0.000"),
        ("-0.0004", "-0.000400"),
        ("-1e-9", "-1.000e-9"),
        ("9.9996", "10.000"),
        ("9.9999e20", "1.000e21"),
    ];
    for (text, expected) in cases {
        assert_eq!(print::rounded(text.parse::<Entry>().unwrap().value(), 3), expected);
    }
    assert_eq!(print::significant(&Real::new(100_000, 7), 3), "14286");
    assert_eq!(print::significant(&Real::new(-1, 3_000_000), 2), "-3.3e-7");
}

fn tokens() -> impl Strategy<Value = String> {
    let tokens = "0 1 9 .5 1e99 1e-99 x y z i j k ( ) [ ] < > ⟨ ⟩ , ; = + - − * / ^ ° √ ≈ sqrt( cos( tan( pi Vec3 Vec2 V( normalize( .normalized() \\frac{ \\\\ } { $ | . 000 sqrt ⁻³ [a:1] N: D: W= (2) X= : ² \t \u{a0} é";
    proptest::collection::vec(
        proptest::sample::select(tokens.split(' ').chain([" "]).collect::<Vec<_>>()),
        0..14,
    )
    .prop_map(|tokens| tokens.concat())
}

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn any_text_gives_a_short_error_or_a_value_that_reads_back(text in prop_oneof![4 => tokens(), 1 => any::<String>()]) {
        crate::checks::invariants::notation(&text);
    }

    #[test]
    fn printing_then_parsing_gives_the_value_back(parts in proptest::array::uniform4((any::<i64>(), prop_oneof![1..20_i64, 1..i64::MAX]))) {
        let [a, b, c, d] = parts.map(|(top, bottom)| Real::new(top >> (bottom % 64), bottom));
        let normal = VectorEntry::spell(&crate::math::Vector([a.clone(), b.clone(), c.clone()])).unwrap();
        prop_assert_eq!(VectorEntry::parse(&normal.text()).unwrap().value(), [a, b, c]);
        let equation: Equation = Equation::spell(&normal, &Entry::spell(d.clone()).unwrap()).unwrap().text().parse().unwrap();
        prop_assert_eq!((equation.normal().value(), equation.constant().value()), (normal.value(), &d));
    }
}
