use proptest::prelude::*;

use super::*;
use crate::{
    checks::testing::{chapter_scenes, scene, seeded},
    scene::{Scene, Selection},
    solution::Answers,
    working::{
        as_text,
        tests::{check_numbers, check_typesets},
    },
};

fn member(scene: &Scene, name: &str) -> Member {
    Member::of(scene.named(name).unwrap()).unwrap()
}

fn typed(lines: &str) -> Scene {
    crate::scene::typed::read(lines, &Scene::default()).scene
}

#[test]
fn a_line_meets_a_plane_by_substitution() {
    let answers = Answers::of(
        &typed("g: x = 1 + 2t, y = -2t, z = 2 + t\nE: 3x + 4y + 6z = 7"),
        Selection::default(),
    );
    let expected = "Point of intersection S
  g is r = a + tu, and E has the normal n. Put the line's x, y and z into the equation of E.
  3 * (1 + 2 * t) + 4 * (-2 * t) + 6 * (2 + t) = 7
  4 * t + 15 = 7
  t = -2
  S = a + t * u
    = (1, 0, 2) + (-2) * (2, -2, 1)
    = (-3, 4, 0)
";
    assert_eq!(
        as_text(&[derive_pair(answers.paired().unwrap(), Aspect::Meet, &answers.letters)]),
        expected
    );
}

#[test]
fn each_recipe_makes_what_it_says() {
    let scene = typed(
        "A(1, 0, 0)\nB(0, 2, 0)\nC(0, 0, 3)\ng: r = (0, 0, 1) + t(1, 1, 0)\nh: r = (0, 0, 0) + t(1, 0, 0)\nk: r = (0, 0, 1) + t(0, 0, 2)\n\
        E: z = 0\nF: 3x + 4z = 5\nG: -2z = 8",
    );
    #[rustfmt::skip]
    let cases = [
        ("A B", "Line through", "r = (1, 0, 0) + t(-1, 2, 0)"),
        ("A B", "Midpoint", "(0.5, 1, 0)"),
        ("A B", "Plane that bisects", "2x - 4y = -3"),
        ("A B C", "Plane through", "6x + 3y + 2z = 6"),
        ("C E", "Line through", "r = (0, 0, 3) + t(0, 0, 1)"),
        ("C E", "Plane through", "z = 3"),
        ("C E", "Foot", "(0, 0, 0)"),
        ("C E", "Mirror", "(0, 0, -3)"),
        ("B g", "Line through B, parallel", "r = (0, 2, 0) + t(1, 1, 0)"),
        ("B g", "Line through B, perp", "r = (0, 2, 0) + t(1, -1, 1)"),
        ("B g", "Plane through", "x + y = 2"),
        ("B g", "Plane that holds", "x - y - 2z = -2"),
        ("B g", "Mirror", "(2, 0, 2)"),
        ("g h", "Plane that holds g", "z = 1"),
        ("g h", "Plane that holds h", "z = 0"),
        ("g h", "Common", "r = (0, 0, 1) + t(0, 0, -1)"),
        ("g h B", "Line through", "r = (0, 2, 0) + t(0, 0, -1)"),
        ("g k", "Point", "(0, 0, 1)"),
        ("g k", "Plane that holds", "x - y = 0"),
        ("g E", "Plane that holds", "x - y = 0"),
        ("g E", "Projection", "r = (0, 0, 0) + t(1, 1, 0)"),
        ("g E", "Mirror", "r = (0, 0, -1) + t(1, 1, 0)"),
        ("h F", "Point", "(5/3, 0, 0)"),
        ("E F", "Line", "r = (5/3, 0, 0) + t(0, 1, 0)"),
        // z = ∓(3x + 4z − 5)/5.
        ("E F", "Plane that bisects their acute", "3x + 9z = 5"),
        ("E F", "Plane that bisects their other", "3x - z = 5"),
        ("E F B", "Plane through", "y = 2"),
        ("E G", "Plane midway", "z = -2"),
    ];
    for (names, label, expected) in cases {
        let members: Vec<_> = names.split(' ').map(|name| member(&scene, name)).collect();
        let paired = Paired::of([members[0].clone(), members[1].clone()]);
        let recipe = Recipe::all(&paired, members.get(2), &Letters::default())
            .into_iter()
            .find(|recipe| recipe.label.starts_with(label));
        assert_eq!(recipe.unwrap().make().unwrap().0.summary(), expected, "{names}: {label}");
    }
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
        let common = answers.pairing.common.unwrap();
        assert!(common.sentence().contains(words), "{third}");
        assert!(check_numbers(&derive_common(&common, &answers.letters)) > 5);
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn every_line_of_every_pairs_working_holds(scene in chapter_scenes()) {
        let members: Vec<_> = scene.givens().filter_map(|object| Member::of(&object)).collect();
        let (letters, third) = (Letters::default(), members.iter().find(|member| member.axis().is_none()));
        for (index, first) in members.iter().enumerate() {
            for second in &members[..index] {
                let paired = Paired::of([first.clone(), second.clone()]);
                for aspect in paired.aspects() {
                    let derivation = derive_pair(&paired, aspect, &letters);
                    prop_assert!(check_numbers(&derivation) > 0, "{}", as_text(&[derivation]));
                    check_typesets(&derivation);
                    if aspect == Aspect::Distance {
                        let last = derivation.lines.last().and_then(|line| line.links.last()).unwrap();
                        let shown: crate::notation::Entry = last.expr.print(crate::working::Markup::Text).parse().unwrap();
                        prop_assert!((shown.value().to_f64() / paired.pair.distance.to_f64() - 1.0).abs() < 1e-4);
                    }
                }
                for recipe in [None, third].into_iter().flat_map(|third| Recipe::all(&paired, third, &letters)) {
                    let (label, (input, derivation)) = (recipe.label.clone(), recipe.make().unwrap());
                    check_numbers(&derivation);
                    let made = Member::new(first.id, &first.name, &crate::scene::Shape::given(input, false)).unwrap();let known = match label.split(' ').next().unwrap() {
                        "Mirror" => paired.pair.mirror.clone(),
                        "Foot" => paired.pair.closest_points.clone().map(|[_, foot]| Flat::Point(foot)),
                        _ => paired.pair.meet.clone().filter(|_| label.ends_with("intersection")),
                    };
                    prop_assert!(known.is_none_or(|known| known.pair(&made.flat).relation == Relation::Same), "{}", label);
                }
            }
        }
    }
}

#[test]
fn three_vertices_are_worked_in_the_colour_that_they_are_drawn_in() {
    let through = |points: &str| {
        let answers = Answers::of(&typed(&format!("plane through {points}")), Selection::default());
        derive_plane_through(answers.solved().unwrap().0)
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
