use proptest::prelude::*;

use crate::{
    checks::testing::{asked, example, judged, ordinary_subjects, seeded, solved, subject},
    course::{
        lessons::LESSONS,
        practice::{Exercise, one_plane::LAST_PROBLEM},
    },
    figure::{
        Camera, Framing, Staging,
        export::{Export, page},
    },
    game::precision::{Lens, Sweep, guard_rejects},
    judge::{Verdict, agree},
    notation::print,
    questions::{Asked, Claim, Mistake, Question, Target},
    scene::{Letters, Scene, Selection, Subject},
    solution::{Answers, Solution},
    style::{markup, typeset::typeset},
};

fn answers(scene: &Scene) -> Answers {
    Answers::of(scene, Selection::default())
}

/// The mistakes that a program can make, each with its question.
fn mistakes(subject: &Subject) -> Vec<(Asked, Mistake)> {
    let scene = subject.scene();
    let questions = Question::of_subject()
        .filter_map(|question| Target::of_first(question, &scene).asked(&scene).ok());
    let all = questions.flat_map(|asked| {
        asked.mistakes().into_iter().map(move |mistake| (asked.clone(), mistake))
    });
    all.filter(|(_, mistake)| !mistake.name.is_empty()).collect()
}

fn mistake(name: &str, subject: &Subject) -> (Asked, Mistake) {
    mistakes(subject)
        .into_iter()
        .find(|(_, mistake)| Letters::default().fill(mistake.name).starts_with(name))
        .unwrap_or_else(|| panic!("{name}"))
}

fn verdict(question: Question, text: &str, subject: &Subject) -> String {
    match judged(question, text, subject).unwrap().verdict {
        Verdict::Right => "right".into(),
        Verdict::Diagnosed(mistakes) => mistakes
            .iter()
            .map(|mistake| Letters::default().fill(mistake.name))
            .collect::<Vec<_>>()
            .join("; "),
        _ => "neither right nor diagnosed".into(),
    }
}

#[test]
fn each_mistake_gives_its_known_wrong_answer_and_is_diagnosed() {
    let point = |normal: &str| {
        subject(&format!("point = [0, 2, 0]; normal = {normal}"), "point = [0, 5, 0]", "")
    };
    let floor = |origin: &str, vector: &str| {
        subject("equation = 'y = 0'", "", &format!("origin = {origin}; vector = {vector}"))
    };
    let (long, unit, falling) =
        (point("[0, 2, 0]"), point("[0, 1, 0]"), floor("[1, 2, 0]", "[1, -1, 0]"));
    let cases = [
        ("Dividing by n·n", long.clone(), "1.5", "3"),
        ("Not dividing", long.clone(), "6", "3"),
        ("The wrong sign of d", unit.clone(), "7", "3"),
        ("Leaving out d", unit.clone(), "5", "3"),
        ("The mirror image", unit.clone(), "(0, -1, 0)", "(0, 2, 0)"),
        (
            "The middle sign",
            subject("vertices = [[3, 3, 0], [3, 0, 3], [0, 3, 3]]", "", ""),
            "(-9, 9, -9)",
            "(-9, -9, -9)",
        ),
        ("Giving −v", falling.clone(), "(-1, 1, 0)", "(1, 1, 0)"),
        ("The obtuse", falling.clone(), "135", "45"),
        ("P in place of Q", unit.clone(), "0", "3"),
        (
            "Normalising n but not d",
            subject("equation = '3z = 3'", "point = [0, 0, 3]", ""),
            "0",
            "2",
        ),
        ("Swapping front", unit.clone(), "-3", "3"),
        (
            "f32 far",
            subject("equation = 'z = 4595434.76'", "point = [0, 0, 4595434.86]", ""),
            "0",
            "0.1",
        ),
        ("The unit formula", long.clone(), "(0, -7, 0)", "(0, 2, 0)"),
        ("Stepping by s", long.clone(), "(0, -1, 0)", "(0, 2, 0)"),
        ("Stepping by the plane constant", unit.clone(), "(0, 3, 0)", "(0, 2, 0)"),
        ("Stepping away", unit, "(0, 8, 0)", "(0, 2, 0)"),
        (
            "Reversed winding",
            subject("vertices = [[3, 3, 0], [3, 0, 3], [0, 3, 3]]", "", ""),
            "(9, 9, 9)",
            "(-9, -9, -9)",
        ),
        (
            "Trusting the first corner",
            subject("vertices = [[0, 0, 0], [1, 0, 0], [2, 0, 0], [0, 1, 0]]", "", ""),
            "(0, 0, 0)",
            "(0, 0, 2)",
        ),
        ("Taking k < 0", floor("[1, 2, 0]", "[1, 1, 0]"), "(-1, 0, 0)", "no hit"),
        ("w the wrong way", falling.clone(), "(-1, 4, 0)", "(3, 0, 0)"),
        // On y = −1 in place of y = 1.
        (
            "The wrong sign of d in k",
            subject("equation = 'y = 1'", "", "origin = [0, 3, 0]; vector = [1, -1, 0]"),
            "(4, -1, 0)",
            "(2, 1, 0)",
        ),
        (
            "The wrong sign of d in R",
            subject("equation = 'y = 1'", "point = [2, 5, 3]", ""),
            "(2, -1, 3)",
            "(2, 1, 3)",
        ),
        ("Too large an epsilon", floor("[0, 1, 0]", "[1, -0.00007, 0]"), "no hit", "(14286, 0, 0)"),
        ("Missing a hit", floor("[0, -1, 0]", "[1, 2, 0]"), "no hit", "(0.5, 0, 0)"),
        ("Skipping k = 0", floor("[1, 0, 0]", "[1, -2, 0]"), "no hit", "(1, 0, 0)"),
        ("Stopping at k = 1", falling.clone(), "no hit", "(3, 0, 0)"),
        ("Subtracting V₀", falling.clone(), "(0, -1, 0)", "(1, 1, 0)"),
        (
            "Reflecting with a non-unit",
            subject("equation = 'x + y = 0'", "", "origin = [9, 0, 0]; vector = [-5, 2, 0]"),
            "(1, 8, 0)",
            "(-2, 5, 0)",
        ),
        ("Adding the projection", falling.clone(), "(1, -3, 0)", "(1, 1, 0)"),
        ("k from v", floor("[0, 8, 0]", "[3, -4, 0]"), "(1.2, 6.4, 0)", "(6, 0, 0)"),
        ("Mirroring", falling.clone(), "(-1, -1, 0)", "(1, 1, 0)"),
        ("Subtracting the projection once", falling, "(1, 0, 0)", "(1, 1, 0)"),
        ("Ending the step", floor("[0, 1, 0]", "[2, -2, 0]"), "(3, 2, 0)", "(2, 1, 0)"),
        ("The angle to the plane", floor("[0, 1, 0]", "[0, -2, 0]"), "90", "0"),
        ("Radians", floor("[0, 1, 0]", "[1, -1, 0]"), "0.7854", "45"),
    ];
    for (name, subject, wrong, right) in &cases {
        let (asked, mistake) = mistake(name, subject);
        let truth = if asked.question == Question::Normal {
            Claim::of(&asked.value)
        } else {
            asked.truth()
        };
        assert_eq!([mistake.claim.unwrap().text(), truth.text()], [*wrong, *right], "{name}");
        let said = verdict(asked.question, wrong, subject);
        assert!(said.contains(name), "{name}: {said}");
        assert_eq!(verdict(asked.question, right, subject), "right", "{name}");
    }
    // The two whose wrong answers are made of rounding error are in the next test.
    let whole = subject(
        "vertices = [[3, 3, 0], [3, 0, 3], [0, 3, 3]]",
        "point = [0, 0, 0]",
        "origin = [0, 0, 0]; vector = [1, 1, 1]",
    );
    let names: std::collections::BTreeSet<_> =
        mistakes(&whole).into_iter().map(|(_, mistake)| mistake.name).collect();
    assert_eq!(cases.len() + 2, names.len(), "{names:?}");
}

#[test]
fn rounding_invents_a_far_hit_and_a_second_bounce() {
    let wrong = |name, subject: &Subject| {
        let (asked, mistake) = mistake(name, subject);
        let claim = mistake.claim.unwrap();
        assert_eq!(verdict(asked.question, &claim.text(), subject), mistake.name);
        let Claim::Numbers(numbers) = claim else { panic!("{name} gave no point") };
        [numbers[0], numbers[1], numbers[2]]
    };
    assert!(wrong("Normalising n before", &example("parallel"))[0].abs() > 1e14);
    // Bouncing twice undoes the bounce, so the step ends at V₀ + v, behind the plane.
    let subject = example("hits-again");
    let straight = subject.ray.as_ref().unwrap().exact().at(&1.into()).to_f64();
    assert!(glam::DVec3::from(wrong("The bounce hits", &subject)).distance(straight.into()) < 1e-4);
}

#[test]
fn a_unit_normal_hides_the_division_bugs() {
    let subject = subject("point = [0, 2, 0]; normal = [0, 1, 0]", "point = [0, 5, 0]", "");
    let is_hidden = |name| {
        let (asked, mistake) = mistake(name, &subject);
        agree(&asked, &mistake.claim.unwrap(), &asked.truth())
    };
    assert!(is_hidden("Dividing by n·n") && !is_hidden("The wrong sign of d"));
}

fn problem(number: u32) -> (Subject, Question) {
    let exercise = Exercise::numbered(number);
    (exercise.scene.first_subject().unwrap(), exercise.ask)
}

#[test]
fn problems_are_friendly_and_have_an_answer() {
    for number in 1..=LAST_PROBLEM {
        let (subject, asks) = problem(number);
        let value = asked(asks, &subject).value;
        assert!(
            value.floats().iter().all(|number| number.abs() <= 30.0)
                && value
                    .floats()
                    .iter()
                    .any(|number| *number != 0.0 || asks != Question::SignedDistance)
        );
        assert!(
            asks == Question::SignedDistance
                || value.floats().iter().all(|number| number.fract() == 0.0),
            "problem {number}: {value:?}"
        );
        assert_eq!(
            verdict(asks, &value.exact_text(Default::default()).unwrap(), &subject),
            "right"
        );
    }
}

/// Teachers write these numbers on worksheets, so they are fixed for good.
#[test]
fn a_problem_number_always_gives_the_same_problem() {
    let questions: Vec<_> = [1, 2, 3, 4, 5, 9999]
        .iter()
        .map(|number| Exercise::numbered(*number).file().scene.notes.to_string())
        .collect();
    assert_eq!(questions.join("\n") + "\n", include_str!("../../tests/fixtures/problems.txt"));
}

/// The numbers in every problem and what it asks, as one FNV-1a hash for each thousand.
#[test]
fn problems_1_to_9999_are_the_released_ones() {
    let givens = |number| {
        let (subject, asks) = problem(number);
        let solution = solved(&subject);
        let vertices = solution.polygon.as_ref().map(|polygon| polygon.vertices());
        let query = solution.query.as_ref().map(|query| &query.point);
        let ray = solution.ray.as_ref().map(|answer| [&answer.ray.origin, &answer.ray.vector]);
        let (form, point, normal) =
            (subject.plane.form(), solution.plane.point(), solution.plane.normal());
        let asks = format!("{asks:?}").replace("Signed", "");
        format!("{asks} {form:?} {point:?} {normal:?} {vertices:?} {query:?} {ray:?}")
    };
    let hashes = (0..10).map(|thousand| {
        let numbers = (1000 * thousand).max(1)..1000 * (thousand + 1);
        hash_line(&numbers.map(givens).collect::<String>())
    });
    assert_eq!(hashes.collect::<String>(), include_str!("../../tests/fixtures/problem-hashes.txt"));
}

/// The same for the second release, from what each asks and its objects as a file has them.
#[test]
fn problems_10000_to_19999_are_the_released_ones() {
    let givens = |number| {
        let Exercise { ask, scene, .. } = Exercise::numbered(number);
        let file = crate::scene::file::SceneFile::text(&scene.bare(), &Default::default(), "");
        format!("{}\n{}", ask.key(), file.unwrap())
    };
    let of_thousand = |thousand: u32| (1000 * thousand..1000 * (thousand + 1)).map(givens);
    let hashes = (10..20).map(|thousand| hash_line(&of_thousand(thousand).collect::<String>()));
    assert_eq!(
        hashes.collect::<String>(),
        include_str!("../../tests/fixtures/problem-hashes-2.txt")
    );
}

fn hash_line(text: &str) -> String {
    let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    format!("{:016x}\n", text.bytes().fold(0xcbf2_9ce4_8422_2325, step))
}

#[test]
fn every_lesson_step_applies_to_its_own_scene_and_draws_on_degenerate_ones() {
    let degenerate = [
        "zero-normal",
        "collinear",
        "on-the-plane",
        "parallel",
        "in-plane",
        "zero-length",
        "head-on",
        "grazing",
        "concave-first-corner",
    ]
    .map(|name| example(name).scene());
    for lesson in LESSONS.iter() {
        for step in lesson.pages.iter() {
            let own = step.file().scene;
            let words = step.words(&own, &answers(&own), true).unwrap();
            let (words, faults) = (markup::plain(&words.pieces), words.faults);
            assert!(faults.is_empty() && words.len() < 300, "{words}");
            assert!(
                step.formula(&answers(&own))
                    .into_iter()
                    .all(|tex| typeset(&tex.unwrap()).width > 0.0)
            );
            assert!(
                step.working.is_none() || !step.derivations(&answers(&own)).is_empty(),
                "{words}"
            );
            for scene in degenerate.iter().chain([&own]) {
                let (answers, staging) = (answers(scene), Staging::of(step.layers()));
                let words = step
                    .words(scene, &answers, true)
                    .map_or_else(|reason| reason, |words| markup::plain(&words.pieces));
                assert!(words.ends_with(['.', '?']), "{words}");
                let camera =
                    Framing { scene, answers: &answers, staging: &staging, page: page([800, 600]) }
                        .look(Camera::default(), step.look);
                let background = crate::figure::svg::Background::White;
                let svg = Export {
                    scene,
                    answers: &answers,
                    staging: &staging,
                    camera,
                    pixels: [800, 600],
                    background,
                }
                .svg();
                assert!(
                    svg.contains("<path") && !svg.contains("NaN") && !svg.contains("inf"),
                    "{}",
                    lesson.title
                );
            }
        }
    }
}

#[test]
fn each_lesson_is_in_the_course_of_its_own_style() {
    let mut numbers = Vec::new();
    for (_, style) in crate::scene::Style::KEYS {
        for number in super::lessons::course(*style) {
            let pages = LESSONS[number - 1].pages.iter();
            assert!(pages.map(|page| page.scene.style).all(|own| own == *style), "{number}");
            numbers.push(number);
        }
    }
    numbers.sort_unstable();
    assert!(numbers.into_iter().eq(1..=LESSONS.len()));
    assert!(LESSONS[10..18].iter().all(|lesson| lesson.pages.last().unwrap().problem.is_some()));
    let steps = LESSONS[..8]
        .iter()
        .map(|lesson| lesson.pages.iter().filter(|page| page.problem.is_none()).count());
    assert!(steps.zip([6, 6, 4, 4, 5, 6, 5, 4]).all(|(now, released)| now >= released));
}

/// The hash was taken from this code, only so that a problem can never change unnoticed.
#[test]
fn problems_from_10000_have_whole_answers_and_never_change() {
    let mut hash = 0xcbf2_9ce4_8422_2325_u64;
    for number in 10_000..20_000 {
        let exercise = Exercise::numbered(number);
        let givens: String = exercise.scene.givens().map(|object| object.input.summary()).collect();
        hash = givens
            .bytes()
            .fold(hash, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3));
        if number < 10_600 {
            let answer = answers(&exercise.scene)
                .news(exercise.ask)
                .unwrap_or_else(|| panic!("{number}: {givens}"))
                .printed()
                .text();
            assert!(!answer.contains('/') || exercise.ask == Question::Angle, "{number}: {answer}");
        }
    }
    assert_eq!(format!("{hash:016x}"), "16b5e109cd6eaf4b");
}

/// This hash too was taken from the code, for the same reason.
#[test]
fn problems_with_an_unknown_have_whole_answers_and_never_change() {
    let mut all = String::new();
    for number in 20_000..21_000 {
        let Exercise { scene, .. } = Exercise::numbered(number);
        let lines = scene.objects.iter().map(|object| object.line() + "\n").collect::<String>();
        let crate::value::Value::Solved(solved) = scene.objects.last().unwrap().value() else {
            panic!("{number}: {lines}")
        };
        let mut numbers = solved.at.iter().flat_map(|case| case.settings[0].value.numbers());
        assert!(numbers.all(|own| matches!(own.small_parts(), Some((_, 1)))), "{number}: {lines}");
        assert_eq!(solved.at.len(), [1, 1, 2, 2, 1][number as usize % 5], "{number}: {lines}");
        assert!(!solved.at.iter().any(|case| scene.is_at_case(solved, case)), "{number}: {lines}");
        all += &lines;
    }
    assert_eq!(hash_line(&all), "7d4c54caa1c3fb01\n");
}

/// And so was this one.
#[test]
fn problems_on_solids_and_spheres_have_friendly_answers_and_never_change() {
    let mut all = String::new();
    for number in 21_000..22_000 {
        let exercise = Exercise::numbered(number);
        let answers = answers(&exercise.scene);
        let (asked, words) =
            (answers.ask(exercise.ask).unwrap(), exercise.question(&exercise.scene, &answers));
        let is_friendly = match number % 5 {
            4 => {
                asked.value.floats()[0] > 1.0
                    && asked.printed().exact.is_some_and(|exact| exact.len() < 14)
            }
            _ => asked.value.numbers().iter().all(|own| (own + own).is_whole()),
        };
        assert!(is_friendly && asked.value.reason().is_none(), "{number}: {words}");
        all += &words;
    }
    assert_eq!(hash_line(&all), "f8e262e217e240bb\n");
}

/// And this one.
#[test]
fn whole_questions_have_four_parts_with_short_answers_and_never_change() {
    let mut all = String::new();
    for exercise in (22_000..23_000).map(Exercise::numbered) {
        assert_eq!(exercise.parts().len(), 4, "{}", exercise.number);
        for part in exercise.parts() {
            let is_angle = matches!(part.value(), crate::value::Value::Angle(_));
            let is_whole =
                part.value().point().is_none_or(|own| own.0.iter().all(|x| x.is_whole()));
            let is_short = is_angle || part.value().printed(Default::default()).exact.is_some();
            assert!(part.value().reason().is_none() && is_whole && is_short, "{}", exercise.number);
        }
        all += &exercise.scene.objects.iter().map(|own| own.line() + "\n").collect::<String>();
    }
    assert_eq!(hash_line(&all), "7e03d2326a4cb8ef\n");
}

/// And this one.
#[test]
fn a_line_and_a_plane_come_in_all_three_cases_and_never_change() {
    let (mut all, mut counts) = (String::new(), [0; 3]);
    for exercise in (23_000..24_000).map(Exercise::numbered) {
        let (scene, target) =
            (&exercise.scene, answers(&exercise.scene).target(exercise.ask).unwrap());
        let (line, plane) = (scene.named("g").unwrap().value(), scene.named("E").unwrap().value());
        let gap = line.anchor().unwrap() - plane.anchor().unwrap();
        let is_level = |way: &crate::math::Vector<_>| way.dot(&plane.axis().unwrap()) == 0.into();
        let case = usize::from(is_level(&line.axis().unwrap())) * (1 + usize::from(is_level(&gap)));
        counts[case] += 1;
        for (place, word) in ["it crosses", "parallel", "g lies in E"].into_iter().enumerate() {
            let judgement = crate::judge::judge(&target, word, scene, true).unwrap();
            assert_eq!(judgement.is_right(), place == case, "{}: {word}", exercise.number);
        }
        all += &exercise.file().scene.notes;
    }
    assert!(counts.iter().all(|count| *count > 280), "{counts:?}");
    assert_eq!(hash_line(&all), "676dd75ade9df716\n");
}

#[test]
fn a_figures_lines_are_worded_as_tasks() {
    let scene = crate::checks::testing::entered(
        "A(2|0|1) ; B(4|2|0) ; C(0|3|2) ; S(3|3|7) ; u = vector(1, 0, 0) ; E = plane ABC ; \
        F = foot(S, E) ; volume ABCS ; S on E? ; M = (A + B)/2",
    );
    let lines = super::tasks::asked_lines(&scene);
    assert_eq!(
        Vec::from_iter(lines.iter().map(|line| super::tasks::task(&scene, line))),
        [
            "Find an equation of the plane E through A, B and C.",
            "Find the foot F of the perpendicular from S to E.",
            "Find the volume of the pyramid ABCS.",
            "Does S lie on E?",
            "Work out M = (A + B)/2.",
        ]
    );
}

#[test]
fn a_step_says_why_it_no_longer_applies() {
    let parallel = example("parallel");
    let reason = LESSONS[7].pages[0]
        .words(&parallel.scene(), &answers(&parallel.scene()), true)
        .err()
        .unwrap();
    assert!(reason.contains("does not apply") && reason.contains("parallel"), "{reason}");
}

#[test]
fn the_lens_shows_f32_drifting_as_the_scene_moves_out() {
    let subject = subject("equation = 'y = 0'", "point = [1, 3, 0]", "");
    let error = |shift| {
        let lens = Lens::new(&subject, shift).unwrap();
        assert_eq!(lens.reading(&lens.double, Question::SignedDistance).unwrap().error, Some(0.0));
        (
            lens.reading(&lens.single, Question::SignedDistance).unwrap().error,
            lens.disagreements().len(),
        )
    };
    // Near 1e9, f32 values are 64 apart, so Q rounds onto the plane.
    assert_eq!([error(0), error(1_000_000_000)], [(Some(0.0), 0), (Some(3.0), 1)]);
}

#[test]
fn the_plot_passes_through_the_ray_and_the_guard_has_a_threshold() {
    for (name, k) in [("falls-short", 3.0), ("pointing-away", -1.0)] {
        let sweep = Sweep::new(&solved(&example(name))).unwrap();
        assert!((sweep.k(sweep.degrees) - k).abs() < 1e-12, "{name}");
    }
    let grazing = solved(&example("grazing"));
    assert!(guard_rejects(&grazing, 1e-4) && !guard_rejects(&grazing, 1e-5));
}

#[test]
fn engines_differ_in_the_sign_of_the_constant() {
    let codes = crate::game::engines::conventions(&solved(&subject("equation = '2y = 6'", "", "")))
        .map(|convention| convention.code);
    let expected = [
        "let origin = Vec3::new(0.0, 3.0, 0.0);\nlet plane = InfinitePlane3d::new(Vec3::new(0.0, 1.0, 0.0));",
        "new THREE.Plane(new THREE.Vector3(0.0, 1.0, 0.0), -3.0)",
        "new Plane(new Vector3(0.0f, 1.0f, 0.0f), -3.0f)",
        "Plane(Vector3(0.0, 1.0, 0.0), 3.0)",
        "FPlane(0.0, 1.0, 0.0, 3.0)",
    ];
    assert_eq!(codes, expected);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_right_answer_is_never_diagnosed(subject in ordinary_subjects(), digits in 3..9_usize) {
        if Solution::exact(&subject).is_err() {
            return Ok(());
        }
        for question in [Question::SignedDistance, Question::ClosestPoint, Question::HitPoint, Question::Reflected, Question::EndPoint] {
            let own = asked(question, &subject);
            if own.truth() == Claim::Nothing {
                prop_assert_eq!(verdict(question, "no hit", &subject), "right");
                continue;
            }
            let value = own.value;
            let rounded = value.text_with(|number| format!("{:.*e}", digits - 1, number.to_f64()));
            let single = value.text_with(|number| print::significant_float(number.to_f32().into(), 9));
            for text in [value.exact_text(Default::default()).unwrap(), rounded, single] {
                prop_assert_eq!(verdict(question, &text, &subject), "right", "{}", text);
            }
        }
    }
}

#[test]
fn a_live_value_is_filled_in_inside_a_formula_and_a_commands_argument_is_not() {
    use crate::{scene::Page, solution::Answers, style::markup::plain};
    let scene =
        crate::checks::testing::scene("[plane]\nequation = 'y = 1'\n[query]\npoint = 'A(0, 4, 0)'");
    let page = Page {
        text: r"$\vec{d} = {distance} \cdot \frac{{distance}}{t}$".into(),
        ..Page::default()
    };
    let shown = |answers| {
        plain(
            &page.words(&scene, &Answers::of(&scene, Default::default()), answers).unwrap().pieces,
        )
    };
    assert_eq!(shown(true), r"\vec{d} = \text{3} \cdot \frac{\text{3}}{t}");
    assert!(!shown(false).contains('3'));
}

#[test]
fn a_live_value_follows_its_objects_new_name() {
    let old = crate::checks::testing::entered("A(1, 0, 0) ; B(0, 2, 0) ; |AB|");
    let mut new = old.clone();
    new.rename(old.objects[1].id, "T".parse().unwrap()).unwrap();
    let mut page = crate::scene::Page {
        scene: old.into(),
        text: "{B} is {|AB|} from {A}.".into(),
        ..Default::default()
    };
    page.follow_names(&new);
    assert_eq!(&*page.text, "{T} is {|AT|} from {A}.");
}
