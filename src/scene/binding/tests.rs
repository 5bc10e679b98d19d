use crate::{
    checks::testing::{entered, entered_in, refusal, values},
    scene::{Object, Scene, View, file::SceneFile, link, typed},
};

fn last(scene: &Scene) -> &Object {
    scene.objects.last().unwrap()
}

fn reopened(scene: &Scene) -> Scene {
    SceneFile::parse(&SceneFile::text(scene, &View::default(), "").unwrap()).unwrap().scene
}

/// Each given with a slider in it, and the same with 3 typed in the slider's place.
const SPELLINGS: [(&str, &str, &str); 16] = [
    ("k", "A(k, 1/k, k^2)", "A(3, 1/3, 9)"),
    ("a", "A(1|2a|a - 1)", "A(1|6|2)"),
    ("k", "E: kx + (k - 1)y + z = k²", "E: 3x + 2y + z = 9"),
    ("a", "E: ax1 + 2x2 - ax3 = 4a", "E: 3x + 2y - 3z = 12"),
    ("k", "z = k", "z = 3"),
    ("t", "E: x + ty = 3", "E: x + 3y = 3"),
    ("k", "E: r·(2, k, 1) = k", "E: 2x + 3y + z = 3"),
    ("k", "E: r = (1, 0, k) + s(1, k, 0) + t(0, 1, 1)", "E: 3x - y + z = 6"),
    ("k", "P(0, 1, k), n = (1, 2, k)", "x + 2y + 3z = 11"),
    ("k", "g: x = (2|k|4) + λ(1|0|k)", "g: x = (2|3|4) + λ(1|0|3)"),
    ("k", "g: x = 1 + kt, y = t, z = k", "g: x = 1 + 3t, y = t, z = 3"),
    ("k", "g: (x - k)/2 = y/k = z", "g: (x - 3)/2 = y/3 = z"),
    ("k", "g: x + ky = 1; y - z = k", "g: x + 3y = 1; y - z = 3"),
    ("a", "g: r = i + aj + t(2i - j + ak)", "g: r = (1, 3, 0) + t(2, -1, 3)"),
    ("s", "g: r = (s, 0, 0) + t(1, 1, s)", "g: r = (3, 0, 0) + t(1, 1, 3)"),
    ("α", "A(sqrt(α), |1 - α|, 0)", "A(√3, 2, 0)"),
];

#[test]
fn any_number_of_any_given_may_use_a_slider_and_is_saved_so() {
    let exact = |scene: &Scene| last(scene).value().exact_text(Default::default()).unwrap();
    for (letter, bound, plain) in SPELLINGS {
        let scene = entered(&format!("{letter} = 2 ; {bound}"));
        assert_eq!(reopened(&scene), scene, "{bound}");
        let moved = entered_in(&reopened(&scene), &format!("{letter} = 3"));
        assert_eq!(exact(&moved), exact(&entered(plain)), "{bound}");
    }
}

#[test]
fn a_slider_keeps_its_place_in_the_list_when_a_file_is_opened_again() {
    let scene = entered("A(1, 0, 0) ; u = vector(1, 2, 2) ; m = 2 ; k = 1 ; P(k, 2, 1) ; z = m");
    let names: Vec<_> = reopened(&scene).objects.iter().map(|own| own.name.to_string()).collect();
    assert_eq!(names, ["A", "u", "m", "k", "P", "Π"]);
}

#[test]
fn calculations_in_a_row_do_not_reopen_as_a_column_vector() {
    let mut scene = Scene::default();
    for (count, line) in (1..).zip(["sqrt(2)", "cos(20°)", "sqrt(3)", "sqrt(5)"]) {
        scene = entered_in(&scene, line);
        assert_eq!((reopened(&scene), scene.objects.len()), (scene.clone(), count));
    }
}

#[test]
fn a_unit_vector_and_a_lines_own_letter_are_no_sliders() {
    for line in [
        "g: r = i + 2j + 3k + t(2i - j + k)",
        "g: x = 1 + t, y = t, z = 2",
        "E: r·(2i - j + 2k) = 4",
        "E: r = (1, 0, 0) + s(0, 1, 0) + t(0, 0, 1)",
    ] {
        let scene = entered(&format!("k = 5 ; t = 7 ; s = 9 ; {line}"));
        assert!(last(&scene).parents().is_empty(), "{line}");
        assert_eq!(values(&scene)[3..], values(&entered(line)), "{line}");
    }
    let scene = entered("k = 5 ; A(0, 0, 0) ; B = A + (k + 1)i + 2k");
    assert_eq!(last(&scene).answer(), "(6, 0, 2)");
}

#[test]
fn the_ball_takes_sliders_too() {
    let scene = entered("k = 1/4 ; from (0, 8k, 0) along (1, -1, 0) ; restitution = k");
    let moved = entered_in(&reopened(&scene), "k = 1/2");
    let ray = moved.ray().unwrap().input;
    assert_eq!([ray.origin[1].value().to_f64(), ray.restitution.value().to_f64()], [4.0, 0.5]);
    assert!(last(&entered_in(&scene, "k = 2")).value().reason().unwrap().contains("estitution"));
}

#[test]
fn a_letter_that_is_not_declared_is_never_guessed_at() {
    for (line, letters) in [
        ("P(k, 1, 2)", "k"),
        ("E: ax + by + z = 1", "ab"),
        ("g: x = (2|k|4) + λ(1|0|2)", "k"),
        ("g: x = 1 + t, y = m, z = 2", "m"),
        ("g: x = 1 + kt, y = 3, z = 2", "k"),
        ("u = vector(1, k, 2)", "k"),
    ] {
        let typed = typed::read(line, &Scene::default());
        assert_eq!(typed.undeclared.iter().map(|own| own.as_str()).collect::<String>(), letters);
        assert!(typed.scene.is_empty() && typed.refused[0].1.contains(" = 1` first"), "{line}");
    }
    assert_eq!(entered("E: r = (1, 0, 0) + k(0, 1, 0) + t(0, 0, 1)").planes().count(), 1);
}

#[test]
fn a_given_that_does_not_exist_at_some_value_comes_back() {
    let scene = entered("k = 0 ; A(1/k, 0, 0) ; E: kx + ky = 1 ; distance(A, E)");
    assert!(scene.objects[1..].iter().all(|object| object.value().reason().is_some()));
    // A is (1/2, 0, 0), which is on 2x + 2y = 1.
    assert_eq!(last(&entered_in(&reopened(&scene), "k = 2")).answer(), "0");
}

#[test]
fn a_binding_follows_a_new_name_and_ends_when_it_is_set_free_or_removed() {
    let mut scene = entered("k = 2 ; E: kx + y = k ; A(1, k, 0)");
    let [k, e, _] = [0, 1, 2].map(|place| scene.objects[place].id);
    assert!(refusal(&scene, "k = distance(A, E)").contains("→ k"));
    assert!(scene.rename(k, "x".parse().unwrap()).is_err());
    for name in ["x₀", "X", "x1", "speed", "radius", "my value", "e", "t", "alpha", "i", "on"] {
        scene.rename(k, name.parse().unwrap()).unwrap();
        assert_eq!(reopened(&scene), scene, "{name}");
    }
    scene.rename(k, "m".parse().unwrap()).unwrap();
    assert_eq!(scene.objects[1].line(), "E: mx + y = m");
    scene.set_free(e).unwrap();
    scene.remove(k);
    assert_eq!(scene.objects.iter().map(Object::line).collect::<Vec<_>>(), ["E: 2x + y = 2"]);
}

#[test]
fn a_slider_keeps_its_ends_when_it_is_given_a_new_value() {
    let scene = entered("k = 1 from -2 to 9 ; k = 1/3");
    assert_eq!(last(&scene).line(), "k = 1/3 from -2 to 9");
    assert!(refusal(&scene, "k = 1 from 5 to 0").contains("first end must be the lower"));
    assert!(refusal(&scene, "k = 1,5").contains("takes a point"));
}

#[test]
fn the_fixture_with_sliders_opens_whole_and_comes_back_from_a_link() {
    const SOURCE: &str = include_str!("../../../tests/fixtures/format-3-sliders.toml");
    let SceneFile { scene, view, .. } = SceneFile::parse(SOURCE).unwrap();
    // A is (√2, 1, 2), so E's left side there is 2 + 1, and its normal is √3 long.
    assert_eq!(
        scene.named("d").unwrap().value().exact_text(Default::default()).unwrap(),
        "sqrt(3)"
    );
    assert_eq!(SceneFile::text(&scene, &view, SOURCE).unwrap(), SOURCE);
    assert_eq!(link::read(&link::write("", &scene, &view).unwrap()).unwrap().scene, scene);
    let fault = SceneFile::parse(&SOURCE.replace("\"k = sqrt(2) from -3 to 3\",", "")).unwrap_err();
    assert!(fault.to_string().contains('k'), "{fault}");
}

/// A point's table, whose x is the name that it uses.
fn using(name: &str, used: &str) -> String {
    format!("[[query]]\nname = '{name}'\nuses = '{used}'\npoint = ['{used}', 0, 0]\n")
}

#[test]
fn a_file_whose_givens_use_each_other_in_a_circle_is_refused() {
    for (tables, circle) in [
        (using("a", "a"), "a → a"),
        (using("a", "b") + &using("b", "a"), "b → a → b"),
        (using("a", "b") + "place = 2\n" + &using("b", "a"), "b → a → b"),
        (using("a", "b") + &using("b", "c") + &using("c", "a"), "c → b → c"),
    ] {
        for lines in ["", "enter = ['m = 1', 'solve m: |a| = m']\n"] {
            let error = SceneFile::parse(&format!("format = 3\n{lines}{tables}")).unwrap_err();
            assert!(error.to_string().ends_with(&format!("definitions: {circle}")), "{error}");
        }
    }
}

#[test]
fn a_given_that_moves_up_in_a_file_keeps_its_own_settings() {
    let tables = using("a", "b") + "hidden = true\n" + &using("b", "k");
    let scene = SceneFile::parse(&format!("format = 3\nenter = 'k = 1'\n{tables}")).unwrap().scene;
    assert_eq!(["a", "b"].map(|name| scene.named(name).unwrap().hidden), [true, false]);
}
