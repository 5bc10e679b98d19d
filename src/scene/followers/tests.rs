use proptest::prelude::*;

use crate::{
    checks::testing::{entered, entered_in, figure, figure_givens, refusal, seeded, values},
    scene::{Id, MAX_OBJECTS, Object, Scene, file::SceneFile},
};

const FIGURE: &str = "A(2, 0, 1) ; B(4, 2, 0) ; C(0, 3, 2) ; S(3, 3, 7) ; E = plane ABC ; F = foot(S, E) ; |SF| ; M = (A + B)/2";

fn id(scene: &Scene, name: &str) -> Id {
    scene.named(name).unwrap().id
}

fn lines(scene: &Scene) -> String {
    scene.followers().map(Object::line).collect::<Vec<_>>().join(" ; ")
}

fn exact(scene: &Scene, name: &str) -> String {
    scene.named(name).unwrap().value().exact_text(Default::default()).unwrap()
}

#[test]
fn a_name_that_exists_is_redefined_in_its_place_however_it_is_typed() {
    for line in ["S(3, 3, 2)", "S = (3, 3, 2)", "S(3|3|2)", "S = C + (3, 0, 0)"] {
        let scene = entered_in(&entered(FIGURE), line);
        // S is 3/5 of n = (1, 0, 2) from x + 2z = 4.
        assert_eq!(
            (scene.objects.len(), exact(&scene, "F").as_str()),
            (8, "(12/5, 3, 4/5)"),
            "{line}"
        );
    }
    let scene = entered_in(&entered(FIGURE), "S = M + (0, 0, 1)");
    assert_eq!(
        scene.objects.iter().map(|object| object.name.as_str()).collect::<String>(),
        "ABCMSEF|SF|"
    );
    assert_eq!(exact(&entered("k = 2 ; v = k(1, 2, 3)"), "v"), "(2, 4, 6)");
}

#[test]
fn a_circle_of_definitions_or_a_kind_that_spoils_a_follower_is_refused() {
    let scene = entered(FIGURE);
    assert!(refusal(&scene, "A = midpoint(F, S)").ends_with("A → F → E → A"));
    assert!(refusal(&scene, "M = M + AB").ends_with("M → M"));
    assert!(refusal(&scene, "S: x = 1").contains("spoil F"));
}

#[test]
fn what_stops_existing_comes_back() {
    let before = entered(FIGURE);
    let flat = entered_in(&before, "C(6, 4, -1)");
    let reasons: Vec<_> = flat.followers().map(|line| line.value().reason().is_some()).collect();
    assert_eq!(reasons, [true, true, true, false]);
    assert_eq!(values(&entered_in(&flat, "C(0, 3, 2)")), values(&before));
}

#[test]
fn renaming_is_followed_and_a_new_name_captures_nothing() {
    let mut scene = entered(FIGURE);
    scene.rename(id(&scene, "B"), "P₁".parse().unwrap()).unwrap();
    scene.rename(id(&scene, "E"), "the base".parse().unwrap()).unwrap();
    assert_eq!(
        lines(&scene),
        r#""the base" = plane AP₁C ; F = foot(S, "the base") ; |SF| ; M = (A + P₁)/2"#
    );
    assert_eq!(exact(&scene, "F"), "(2/5, 3, 9/5)");
    let scene = entered("A(1, 2, 2) ; d = |OA| ; O(1, 2, 0) ; e = |OA|");
    assert_eq!(["d", "e"].map(|name| exact(&scene, name)), ["3", "2"]);
}

#[test]
fn a_parent_takes_its_followers_with_it_unless_they_were_set_free() {
    let mut scene = entered(FIGURE);
    let mut freed = scene.clone();
    scene.remove(id(&scene, "C"));
    assert_eq!(lines(&scene), "M = (A + B)/2");
    freed.set_free(id(&freed, "E")).unwrap();
    freed.remove(id(&freed, "C"));
    assert_eq!(
        [freed.named("E").unwrap().line(), exact(&freed, "F")],
        ["E: x + 2z = 4", "(2/5, 3, 9/5)"]
    );
}

#[test]
fn a_sliding_point_keeps_its_place_on_its_host() {
    let scene = entered("A(0, 0, 0) ; B(4, 0, 0) ; s = segment(A, B) ; P = point_on(s, 1/4)");
    assert_eq!(
        [exact(&scene, "P"), exact(&entered_in(&scene, "B(0, 8, 4)"), "P")],
        ["(1, 0, 0)", "(0, 2, 1)"]
    );
}

#[test]
fn a_chain_stays_exact_past_the_limit_on_typed_digits() {
    let mut scene = entered("P0(1, 0, 0) ; E: 13x + 17y + 19z = 1 ; G: 23x - 29y + 31z = 2");
    for step in 1..=60 {
        scene = entered_in(
            &scene,
            &format!("P{step} = mirror(P{}, {})", step - 1, ["E", "G"][step % 2]),
        );
    }
    let far = scene.objects.last().unwrap();
    assert!(far.value().exact_text(far.shape.notation).unwrap().len() > 600);
    for step in (1..=60).rev() {
        scene = entered_in(
            &scene,
            &format!("P{} = mirror(P{}, {})", 121 - step, 120 - step, ["E", "G"][step % 2]),
        );
    }
    let back = scene.objects.last().unwrap();
    assert_eq!(back.value().exact_text(back.shape.notation).unwrap(), "(1, 0, 0)");
}

#[test]
fn a_figure_is_limited_to_500_lines() {
    let scene = entered(&format!("A(1, 0, 0){}", " ; |OA|".repeat(MAX_OBJECTS - 1)));
    assert!(refusal(&scene, "OA").contains("500 lines"));
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn editing_the_parents_gives_what_typing_the_figure_afresh_gives(before in figure_givens(), after in figure_givens()) {
        let (mut scene, mut givens) = (entered(&figure(&before)), before);
        for (place, line) in after.into_iter().enumerate() {
            scene = entered_in(&scene, &line);
            givens[place] = line;
            prop_assert_eq!(values(&scene), values(&entered(&figure(&givens))));
        }
    }

    #[test]
    fn a_figure_comes_back_from_a_file(givens in figure_givens(), hidden in 0..26_usize, kept_back in 5..26_usize) {
        let mut scene = entered(&figure(&givens));
        scene.objects[hidden].hidden = true;
        scene.toggle_answer(scene.objects[kept_back].id).unwrap();
        let text = SceneFile::text(&scene, &Default::default(), "").unwrap();
        let opened = SceneFile::parse(&text).unwrap().scene;
        prop_assert!(opened == scene, "{text}");
        prop_assert_eq!(values(&opened), values(&scene));
    }
}

#[test]
fn setting_a_host_free_moves_nothing_that_follows_it() {
    let mut scene = entered(
        "A(1, 0, 0) ; B(3, 4, 4) ; C(0, 0, 2) ; g = line AB ; E = plane ABC ; K = point_on(g, 0.25) ; L = point_on(E, (1, 2, 0)) ; Q = A + direction(g)",
    );
    let points = |scene: &Scene| scene.objects[5..].iter().map(Object::answer).collect::<Vec<_>>();
    let before = points(&scene);
    for place in [3, 4] {
        scene.set_free(scene.objects[place].id).unwrap();
        assert!(scene.objects[place].follower().is_none());
    }
    assert_eq!([&before[0], &before[2]], ["(1.5, 1, 1)", "(3, 4, 4)"]);
    assert_eq!(points(&scene), before);
}

#[test]
fn any_name_is_refused_or_comes_back_from_a_file() {
    let scene = entered(
        "from (0, 5, 0) along (1, -1, 0) ; A(1, 0, 0) ; B(0, 2, 0) ; p: y = 0 ; k = 1 ; P(k, 1, 2) ; \
         u = vector(1, 2, 0) ; M = midpoint(A, B) ; N = M + k u ; d = distance(M, p) ; d + 1 ; \
         b = box((0, 0, 0), (1, 1, 1)) ; volume(b) ; K = sphere(M, 2) ; meet(K, p) ; T = point on p ; \
         t: T on p? ; g = line(A, T) ; angle(g, u)",
    );
    let words =
        "normal velocity start triangle cube plane solve radius steps vector through pi".split(' ');
    let others = [
        "the ball's path",
        "v 0 0 0",
        "(",
        "{",
        "a*",
        "1e99",
        "(0, 0, 0)",
        "x + y = 1",
        "A(1|2|3)",
        "p.velocity = (0, 1, 0)",
        "c = cube side 3",
        "k = 0 from -2 to 2",
        "solve k: B on p",
        "Q on p?",
        "at foo (a.js:1:2)",
        "triangle:",
        "a; b",
        "a \" = b",
        "\"#\\",
    ];
    for name in words.chain(others) {
        for object in scene.objects.iter().filter(|object| object.own_name().is_some()) {
            let (mut renamed, case) = (scene.clone(), format!("{} as {name}", object.name));
            if renamed.rename(object.id, name.parse().unwrap()).is_err() {
                assert!(name.contains('=') && renamed == scene, "{case}");
                continue;
            }
            let text = SceneFile::text(&renamed, &Default::default(), "").unwrap();
            assert_eq!(SceneFile::parse(&text).map(|file| file.scene), Ok(renamed), "{case}");
        }
    }
}
