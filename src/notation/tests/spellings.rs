//! Text from books, logs and other programs: read as it is meant, or refused.

use super::*;

fn vector(text: &str) -> Reading<VectorEntry> {
    VectorEntry::read(text).unwrap_or_else(|error| panic!("{text}: {error}"))
}

fn equation(text: &str) -> Reading<Equation> {
    Equation::read(text).unwrap_or_else(|error| panic!("{text}: {error}"))
}

#[test]
fn what_engines_debuggers_and_books_print_is_read() {
    for text in [
        "LogTemp: Warning: Start X=1.000 Y=-2.500 Z=4.000",
        "[2026.01.05-10.00.00:123][ 45]LogTemp: X=1.0 Y=-2.5 Z=4.0",
        "2026-01-05T10:00:00.123Z  INFO game::ball: pos=Vec3(1.0, -2.5, 4.0)",
        "2026-01-05 10:00:00 ball at (1, -2.5, 4)",
        "[src/main.rs:9:5] ball.position = Vec3(\n    1.0,\n    -2.5,\n    4.0,\n)",
        r"[src\main.rs:9:5] v = [1.0, -2.5, 4.0]",
        "let v: Vec3 = Vec3::new(1.0, -2.5, 4.0);",
        "$12 = {x = 1, y = -2.5, z = 4}",
        "(glm::vec3) $0 = (x = 1, y = -2.5, z = 4)",
        "(3) [1, -2.5, 4]",
        "np.array([ 1. , -2.5,  4. ], dtype=np.float64)",
        "tensor([[1.0], [-2.5], [4.0]])",
        "Dir3(Vec3(1.0, -2.5, 4.0))",
        "FVector(1.f, -2.5f, 4.f)",
        "1.0e-01 *\n  10.0000  -25.0000  40.0000",
        r"$\vec{v} = \begin{bmatrix} 1 \\ -2{,}5 \\ \sqrt{16} \\ \end{bmatrix}$",
        r"\left\langle 1, -\frac52, 2^{2} \right\rangle",
        r"\hat{i} - \tfrac{5}{2}\hat{j} + 4\mathbf{k}",
        "\u{3008}1, −2.5, 4\u{3009}",
        "𝐢 − 2,5𝐣 + 4𝐤",
        "（１，－２．５，４）",
        "1 -2,5 4",
        "P(1 | -2,5 | 4).",
        "P(1/-2.5/4)",
        "(1, - 2.5,4)",
        "a) (1, -2.5, 4)",
        "12:00:01 pos 1 -2.5 4",
        "v 1.0 -2.5 4.0",
        "(1; -2{,}5; 4)",
        "[np.float64(1.0), np.float64(-2.5), np.int64(4)]",
        r"0.5 \begin{pmatrix} 2 \\ -5 \\ 2\cdot4 \end{pmatrix}",
        "(1, -0.025·10², 2 · 2)",
        "(10⁰, -25 × 10⁻¹, sqrt16)",
        "-(-1, 2.5, -4)",
        "1/2(2, -5, 8)",
        "(2, -5, 8)/2",
        "0.5f * Vec3(2, -5, 8)",
        "(1, 0, 1) + 2(0, -1.25, 1) + k",
        "R = (1, -5/2, 4) ≈ (1.0, -2.5, 4.0)",
    ] {
        assert_eq!(values(&vector(text).value), "1 -5/2 4", "{text}");
    }
    for (text, expected) in [
        ("normalize(vec3(0, -3, 4))", "0 -3/5 4/5"),
        ("glm::normalize(glm::vec3(0, -3, 4))", "0 -3/5 4/5"),
        ("new Vector3(2, 1, 2).normalized", "2/3 1/3 2/3"),
        ("10 * normalize(Vec2(3, 4))", "6 8 0"),
        ("V(Y=2.00)", "0 2 0"),
        ("V(0)", "0 0 0"),
        ("Vec2 { x: 1.0, y: 2.0 }", "1 2 0"),
        ("100,200,300", "100 200 300"),
        ("1,250; 2,5; 3", "5/4 5/2 3"),
    ] {
        assert_eq!(values(&vector(text).value), expected, "{text}");
    }
    assert_eq!(vector("normalize(1, 0, -1)").value.text(), "(sqrt(2)/2, 0, -sqrt(2)/2)");
}

#[test]
fn a_vector_with_two_readings_is_refused_with_advice() {
    for (text, advice) in [
        ("negate(1, 2, 3)", "may change the vector"),
        ("abs(1, -2, 3)", "has one"),
        ("half (2, 4, 6)", "may change the vector"),
        ("unit vector (3, 4, 0)", "unknown name `unit`"),
        ("Vec3::splat(1, 2, 3)", "may change the vector"),
        ("t(1, 2, 3)", "may change the vector"),
        ("norm(1, 2, 3)", "may change the vector"),
        ("2v = (2, 4, 6)", "unknown name"),
        ("-v = (1, 2, 3)", "unknown name"),
        ("-Vec3(3, 4, 0).normalize().abs()", "may change the vector"),
        ("2. (1, 2, 3)", "label or a factor"),
        ("(2) (1, 2, 3)", "label"),
        ("(1, 2, 3) (2)", "label"),
        ("(1, 2, 3) + 1", "on every term"),
        ("(1, 2, 3)·(4, 5, 6)", "not linear"),
        ("(1, 2, 3) ≈ (1, 2, 4.5)", "different values"),
        ("1,000,000", "thousands"),
        ("2 500 000", "thousands"),
        ("1,500, 2", "thousands"),
        ("1,500; 2; 3", "thousands"),
        ("(1, 2 -3, 4)", "put ; between"),
        ("1e3 * 1 -2.5 3", "one component or all"),
        ("0.(3), 0, 1", "repeating"),
        ("0.1(6), 0, 1", "repeating"),
        (r"(1\frac{1}{2}, 0, 1)", "mixed number"),
        ("1/2√3, 0, 1", "above or below"),
        ("1/2pi, 0, 1", "above or below"),
        ("sin(60/2°), 0, 1", "divides by an angle"),
        ("cos(90° - 30), 0, 1", "only part"),
        ("sin(30)°, 0, 1", "inside the bracket"),
        (r"\begin{vmatrix}1\\2\\3\end{vmatrix}", "vmatrix"),
        ("normalize(0, 0, 0)", "zero vector"),
        ("Vector2(1, 2, 3)", "two components"),
        ("X=1 Z=3", "has two"),
        ("Frame: 120 (1.00, 2.00, 3.00)", "label or a factor"),
        ("time=12.5 (1.0, 2.0, 3.0)", "label or a factor"),
        ("hit: 3 Vec3(1.0, 2.0, 3.0)", "label or a factor"),
        ("(2·5, 3, 0)", "raised dot"),
        ("(1.0D-03, 2, 3)", "exponent"),
        ("0.1D+01 0.2D+01 0.3D+01", "exponent"),
        ("(1,5 × 10−3; 2; 3)", "copied flat"),
    ] {
        let message =
            VectorEntry::parse(text).map(|vector| vector.text()).expect_err(text).to_string();
        assert!(message.contains(advice), "{text}: {message}");
    }
}

#[test]
fn a_plane_is_read_without_its_name_and_number() {
    for text in [
        "E: 2x - y + 2z = 4",
        "(P) : 2𝑥 − 𝑦 + 2𝑧 = 4,",
        "π ≡ 2x - y + 2z - 4 = 0",
        "2x - y + 2z = 4   (2)",
        "2x - y + 2z = 4   ⟨2⟩",
        "2x - y + 2z = 4 …(ii)",
        "2x - y + 2z = 4 ---- (1)",
        "3) 2x - y + 2z = 4",
        "E: 2x₁ − x₂ + 2x₃ = 4",
        "2x1 - x2 + 2x3 = 4",
        "$2x_{1} - x_2 + 2x_3 = 4$,",
        r"2x - y + 2z &= 4 \\",
        "2,0x - y + 2z = 2(2)",
        r"\Pi_1\colon 2x - y + \frac{4}{2}z = 4",
        "(normal:(2.00, -1.00, 2.00), distance:-4.00)",
        "Plane {normal: Vector3 {x: 2, y: -1, z: 2}, constant: -4}",
        "{Normal:<2, -1, 2> D:-4}",
        "[N: (2, -1, 2), D: 4]",
        "X=2.000 Y=-1.000 Z=2.000 W=4.000",
        "FPlane(2, -1, 2, 4)",
    ] {
        let plane = equation(text).value;
        assert_eq!(
            (values(plane.normal()), plane.constant().value()),
            ("2 -1 2".into(), &4.into()),
            "{text}"
        );
    }
}

#[test]
fn a_plane_with_two_readings_is_refused_with_advice() {
    for (text, advice) in [
        ("x + y = 4 (2)", "label"),
        ("x + y = z [3]", "label"),
        ("x + y = 4 - (1)", "equation's number"),
        ("(2) x + y = 1", "label"),
        ("(2) -x + y = 1", "label"),
        ("2. -x + y = 1", "number the line"),
        ("3× - 2y = 1", "letter x"),
        ("2·5x + y = 1", "raised dot"),
        ("x + y = 1.0D-03", "exponent"),
        ("x2 = 4", "an operator"),
        ("x₁ + y = 4", "an operator"),
        ("plane through (2,0,0) (0,-4,0) (0,0,2)", "(2,0,0)"),
        ("x + y = 2d", "`d` is not x, y or z"),
        ("E = x + y", "with a colon"),
        ("1,000x + y = 2", "thousands"),
        ("0, 1, 0, 60", "sign of a plane's constant"),
        ("x=1,5 -2,5 -3 -4", "sign of a plane's constant"),
        ("Plane(0, 1, 0, 60)", "sign of a plane's constant"),
        ("{x=0, y=1, z=0, w=60}", "sign of a plane's constant"),
        ("{normal: (0, 1, 0), d: 2}", "sign of a plane's constant"),
    ] {
        let message = text.parse::<Equation>().expect_err(text).to_string();
        assert!(message.contains(advice), "{text}: {message}");
    }
}

#[test]
fn a_name_typed_with_a_value_is_kept() {
    let name = |name: Option<Name>| name.map_or(String::new(), |name| name.to_string());
    for (text, expected) in [
        ("A(1|2|3)", "A"),
        ("P₁ (1, 2, 3)", "P₁"),
        ("point B' = (1, 2, 3)", "B'"),
        ("Vector3 spawn = new Vector3(1, 2, 3);", "spawn"),
        ("let eye: Vec3 = Vec3::new(1., 2., 3.);", "eye"),
        ("LogTemp: Warning: Start X=1 Y=2 Z=3", "Start"),
        ("$1 = {x = 1, y = 2, z = 3}", ""),
        ("Vec3(1, 2, 3)", ""),
        ("V(X=1)", ""),
    ] {
        assert_eq!(name(vector(text).name), expected, "{text}");
    }
    for (text, expected) in [("floor: y = 0", "floor"), ("Ebene E₁: y = 0", "E₁"), ("y = 0", "")]
    {
        assert_eq!(name(equation(text).name), expected, "{text}");
    }
}

#[test]
fn what_could_be_meant_another_way_says_how_it_was_read() {
    for (remarks, expected) in [
        (vector("sin(30), 0, 0").remarks, "write sin(30°)"),
        (vector("id=7(1, 2, 3)").remarks, "multiplied by 7"),
        (vector("1,5 2 3").remarks, "decimal points"),
        (vector("2 500 300").remarks, "three numbers"),
        (vector("Vector2(1, 2)").remarks, "z = 0"),
        (equation("1/2x = 1").remarks, "only 2 is below"),
        (equation("[N: (0, 1, 0), D: 2]").remarks, "Godot"),
        (equation("x = 1   (2)").remarks, "left out"),
    ] {
        assert!(remarks.concat().contains(expected), "{remarks:?}");
    }
    assert!(vector("(1, sin(30°), 1/2)").remarks.is_empty());
}

#[test]
fn a_number_may_have_its_name_its_unit_and_its_decimal() {
    for text in ["13/3 units", "s = 13/3", "d = 13/3 ≈ 4,33 LE", "13/sqrt9", r"\frac{13}{3}"] {
        assert_eq!(*Entry::read(text).unwrap().value.value(), Real::new(13, 3), "{text}");
    }
    assert!(Entry::read("13/3 = 4.5").is_err() && Entry::read("13 cm").is_err());
    assert_eq!("10⁴".parse::<Entry>().unwrap().text(), "10^4");
}

#[test]
fn the_first_release_s_guesses_can_still_be_made() {
    for (text, expected) in
        [("negate(1, 2, 3)", "1 2 3"), ("1,000, 2", "1 0 2"), ("0.(3), 1/2(4), 1", "0 2 1")]
    {
        assert_eq!(values(&released::vector(text).unwrap()), expected, "{text}");
    }
    assert_eq!(released::equation("x = 4 (2)").unwrap().text(), "x = 8");
}

#[test]
fn any_name_is_set_as_text() {
    use crate::style::typeset::{Shape, typeset};
    let tex = |name: &str| name.parse::<Name>().unwrap().tex();
    assert_eq!(
        ["E1", "Π₂", "A'", "wall2"].map(tex),
        ["{E_{1}}", r"{\Pi _{2}}", "{A'}", r"\text{wall2}"]
    );
    for name in ["пол", "Ü ł", "平面", r"\frac{$#}^~<|%&", "x\u{301}😀"] {
        let formula = typeset(&tex(name));
        let glyph = |(shape, _): &(Shape, _)| {
            if let Shape::Glyph { character, .. } = shape { Some(*character) } else { None }
        };
        let set: String =
            formula.shapes.iter().filter_map(glyph).filter(|c| !c.is_whitespace()).collect();
        assert_eq!(set, name.replace(' ', ""));
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn no_name_breaks_the_typesetter(name in "[ -~αΠ₁′é]{1,8}|\\PC{1,4}") {
        if let Ok(name) = name.parse::<Name>() {
            let tex = format!("{}_1-P", name.tex());
            prop_assert!(crate::style::typeset::typeset(&tex).width > 0.0);
        }
    }
}
