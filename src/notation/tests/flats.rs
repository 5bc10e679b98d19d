//! Lines and planes as the books of several countries print them.

use proptest::prelude::*;

use crate::{
    checks::testing::{chapter_scenes, seeded},
    math::{Flat, Line, Plane, Real, Relation, Vector},
    notation::{Equation, forms},
    scene::{PlaneInput, Scene, typed},
    solution::pair::Member,
};

fn line(text: &str) -> Result<Flat<Real>, String> {
    Ok(Flat::Line(typed::line(text)?.value.exact().map_err(|error| error.to_string())?))
}

fn plane(text: &str) -> Result<Flat<Real>, String> {
    let equation = Equation::read(text).map_err(|error| error.to_string())?.value;
    Ok(Flat::Plane(PlaneInput::Equation(equation).exact().map_err(|error| error.to_string())?))
}

/// By a flag or a file, and by the entry line.
fn assert_reads(read: fn(&str) -> Result<Flat<Real>, String>, text: &str, expected: &Flat<Real>) {
    let flat = read(text).unwrap_or_else(|error| panic!("{text}: {error}"));
    assert_eq!(flat.pair(expected).relation, Relation::Same, "{text}");
    let typed = typed::read(text, &Scene::default());
    let members: Vec<_> = typed.scene.givens().map(|object| Member::of(&object).unwrap()).collect();
    assert!(
        members.len() == 1 && members[0].flat.pair(expected).relation == Relation::Same,
        "{text}: {typed:?}"
    );
}

#[test]
fn one_line_in_every_form() {
    let expected = Flat::Line(
        Line::from_point_direction(Vector::real([1, -2, 0]), Vector::real([2, 1, -3])).unwrap(),
    );
    for text in [
        "r = (1, -2, 0) + t(2, 1, -3)",
        "r(t) = <1, -2, 0> + t<2, 1, -3>",
        "r(t) = ⟨1 + 2t, −2 + t, −3t⟩",
        "g: x = (1|-2|0) + r·(2|1|-3)",
        "g: x⃗ = (1|−2|0) + λ ⋅ (2|1|−3), λ ∈ ℝ",
        "(x, y, z) = (1, -2, 0) + (2, 1, -3)t",
        "r = i - 2j + λ(2i + j - 3k)",
        "r⃗ = (î − 2ĵ) + μ(2î + ĵ − 3k̂)",
        "r = (1 + 2λ)i + (λ - 2)j - 3λk",
        r"\mathbf{r} = \begin{pmatrix} 1 \\ -2 \\ 0 \end{pmatrix} + \lambda \begin{pmatrix} 2 \\ 1 \\ -3 \end{pmatrix}",
        "x = 1 + 2t, y = -2 + t, z = -3t",
        "x = 2s + 1; y = s - 2; z = -3s",
        "x = 1 + 2k, y = -2 + k and z = -3k",
        "x₁ = 1 + 2t, x₂ = -2 + t, x₃ = -3t",
        "(d) : { x = 1 + 2t ; y = -2 + t ; z = -3t }, t ∈ ℝ",
        "x = 1 + 2t, y = -2 + t, z = -3t, -∞ < t < ∞",
        "(x - 1)/2 = y + 2 = z/(-3)",
        "(x - 1)/2 = (y + 2)/1 = z/-3",
        "(1 - x)/2 = -y - 2 = z/3",
        "(2x - 2)/4 = y + 2 = -z/3 = λ",
        r"\frac{x-1}{2} = \frac{y+2}{1} = \frac{z}{-3}",
        "r ≡ (x - 1)/2 = y + 2 = z/(-3)",
        "(r - (1, -2, 0)) × (2, 1, -3) = 0",
        "x - 2y = 5, 3y + z = -6",
        "x - 2y - 5 = 0 = 3y + z + 6",
        "line through A(1, -2, 0) and B(3, -1, -3)",
        "the line through (1, -2, 0) parallel to (2, 1, -3)",
    ] {
        assert_reads(line, text, &expected);
    }
    let level = Flat::Line(
        Line::from_point_direction(Vector::real([1, 4, 0]), Vector::real([2, 0, 1])).unwrap(),
    );
    for text in ["(x - 1)/2 = z, y = 4", "y = 4; (x - 1)/2 = z", "(x - 1)/2 = (y - 4)/0 = z/1"] {
        assert_reads(line, text, &level);
    }
}

#[test]
fn one_plane_in_every_form() {
    let expected =
        Flat::Plane(Plane::from_coefficients(Vector::real([2, -1, 2]), 4.into()).unwrap());
    for text in [
        "r·(2i − j + 2k) = 4",
        "r.(2, -1, 2) = 4",
        "r⃗ · (2î − ĵ + 2k̂) − 4 = 0",
        "(2, -1, 2)·r = 4",
        "(r - (2, 0, 0))·(2, -1, 2) = 0",
        "E: [x - (2|0|0)] ∘ (2|-1|2) = 0",
        "r·(2, -1, 2) = (2, 0, 0)·(2, -1, 2)",
        "E: x = (2|0|0) + r(1|2|0) + s(1|0|-1)",
        "r = 2i + λ(i + 2j) + μ(i - k)",
        "x = 2 + s + t, y = 2s, z = -t",
        "π ≡ 2x - y + 2z - 4 = 0",
        "(P) : 2x - y + 2z - 4 = 0",
        "x/2 + y/(-4) + z/2 = 1",
        "(2x - y + 2z - 4)/3 = 0",
    ] {
        assert_reads(plane, text, &expected);
    }
    for text in ["xy-plane", "the xy plane", "x₁x₂-Ebene"] {
        assert_reads(plane, text, &plane("z = 0").unwrap());
    }
}

#[test]
fn what_is_no_line_or_no_plane_is_refused() {
    for text in [
        "x = t², y = t, z = 0",
        "x = t, y = t",
        "x + y = 1, 2x + 2y = 3",
        "x + y + z = 1",
        "x = 1, y = 2, z = 3",
        "r = (1, 0, 0) + s(1, 0, 0) + t(0, 1, 0)",
        "r = (1, 0, 0) + t(0, 0, 0)",
    ] {
        assert!(line(text).is_err(), "{text}");
    }
    for text in [
        "r = (1, 0, 0) + t(0, 1, 0)",
        "r = (1, 0, 0) + s(1, 1, 0) + t(2, 2, 0)",
        "x = y = z",
        "r × (1, 0, 0) = 0",
    ] {
        assert!(plane(text).is_err(), "{text}");
    }
}

#[test]
fn any_blank_before_a_closing_comma_is_left_out_of_what_is_saved() {
    for blank in [" ", "\t", "\u{c}"] {
        let line =
            crate::notation::LineEquation::read(&format!("r = t(1, 0, 0){blank},")).unwrap().value;
        let plane = Equation::read(&format!("x = 1,{blank},")).unwrap().value;
        assert_eq!([line.text(), plane.text()], ["r = t(1, 0, 0)", "x = 1"]);
    }
}

#[test]
fn a_symmetric_form_without_its_brackets_says_how_it_was_read() {
    assert!(
        typed::line("x-1/2 = y-2/3 = z")
            .unwrap()
            .remarks
            .iter()
            .any(|remark| remark.contains("type (x-1)/2"))
    );
}

#[test]
fn a_plane_is_shown_in_its_lowest_whole_numbers_with_its_intercepts() {
    let flat = plane("-0.6x - y - 0.7z = -5").unwrap();
    assert_eq!(forms::usual(&flat), "6x + 10y + 7z = 50");
    let intercepts: Vec<_> = forms::intercepts(&flat).into_iter().map(|(_, text)| text).collect();
    assert_eq!(intercepts, ["(25/3, 0, 0)", "(0, 5, 0)", "(0, 0, 50/7)"]);
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn every_form_reads_back_as_the_same_object(scene in chapter_scenes()) {
        for member in scene.givens().filter_map(|object| Member::of(&object)) {
            let read = if matches!(member.flat, Flat::Line(_)) { line } else { plane };
            // Hesse's form has a root in it, which is rounded when it is read.
            for (_, text) in forms::of(&member.flat).into_iter().filter(|(_, text)| !text.contains("sqrt")) {
                assert_reads(read, &text, &member.flat);
            }
        }
    }
}
