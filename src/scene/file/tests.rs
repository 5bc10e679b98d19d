use glam::DVec3;
use proptest::prelude::*;

use super::*;
use crate::{
    checks::testing::{seeded, wild_scenes},
    notation::VectorEntry,
    questions::Question,
    scene::{Input, Kind, PlaneForm, PointInput, Pose, Selection, Show, Style, UpAxis},
    solution::Answers,
};

const FORMAT_2: &str = include_str!("../../../tests/fixtures/format-2.toml");
const FORMAT_1: &str = include_str!("../../../tests/fixtures/format-1.toml");

fn saved(edit: impl FnOnce(&mut Scene), source: &str) -> String {
    let mut file = SceneFile::parse(source).unwrap();
    edit(&mut file.scene);
    SceneFile::text(&file.scene, &file.view, source).unwrap()
}

const LESSON: &str = include_str!("../../../tests/fixtures/format-2-lesson.toml");

#[test]
fn the_lesson_fixture_opens_whole_and_keeps_its_comment_through_edits() {
    use crate::scene::{Control, Layer, Need, Viewpoint};
    let SceneFile { scene, view, .. } = SceneFile::parse(LESSON).unwrap();
    let [first, second, third] = &*scene.pages else { panic!("{:?}", scene.pages) };
    assert!(
        *first.scene == scene.bare()
            && !first.view.answers
            && first.working == Some(Question::Distance)
    );
    assert!(
        second.scene.count(Kind::Line) == 1
            && second.view.up == Some(UpAxis::Z)
            && second.look == Viewpoint::EdgeOn
    );
    assert!(
        second.show.unwrap().has(Layer::Meet)
            && second.needs == [Need::Meeting]
            && second.controls == [Control::Runner]
    );
    assert!(third.scene == second.scene && third.problem == Some(10_002));
    assert_eq!(SceneFile::text(&scene, &view, LESSON).unwrap(), LESSON);
    for order in [&[1, 0, 2][..], &[2, 1], &[0, 1, 2, 0], &[]] {
        let edited = Scene {
            pages: order.iter().map(|index| scene.pages[*index].clone()).collect(),
            ..scene.clone()
        };
        for source in [LESSON, ""] {
            let text = SceneFile::text(&edited, &view, source).unwrap();
            assert_eq!(SceneFile::parse(&text).unwrap().scene, edited, "{text}");
            assert_eq!(text.contains("# Ask the class first."), !source.is_empty(), "{text}");
        }
    }
}

#[test]
fn a_bad_page_is_refused_by_its_place() {
    for (from, to, cause) in [
        ("look = \"edge_on\"", "look = \"up\"", "page[2].look: `up` is not one of"),
        ("E: z = 0", "z*z = 0", "page[2]: plane.equation: not linear"),
        ("10002", "24000", "page[3].problem: expected a whole number from 1 to 23999"),
        ("format = 2", "format = 1", "is not in format 1"),
    ] {
        let error = SceneFile::parse(&LESSON.replace(from, to)).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn the_lines_fixture_opens_whole() {
    let source = include_str!("../../../tests/fixtures/format-2-lines.toml");
    let SceneFile { scene, view, .. } = SceneFile::parse(source).unwrap();
    let listed: Vec<_> = scene
        .givens()
        .map(|object| format!("{}: {}", object.name, object.input.summary()))
        .collect();
    assert_eq!(
        listed,
        [
            "g: x = (1|0|2) + t(1|1|0)",
            "h: r = (0, 1/3, 0) + t(0, 0, 2)",
            "k: through (1, 0, 2) and (2, 1, 2)",
            "A: (1, 2, 3)"
        ]
    );
    assert!(scene.lines().nth(2).unwrap().hidden && view.coordinates && view.pair == Some([3, 1]));
    assert_eq!(SceneFile::text(&scene, &view, source).unwrap(), source);
    assert_eq!(
        SceneFile::parse(&SceneFile::text(&scene, &view, "").unwrap()).unwrap().scene,
        scene
    );
}

#[test]
fn the_ball_fixture_opens_whole() {
    let source = include_str!("../../../tests/fixtures/format-2-ball.toml");
    let SceneFile { scene, view, .. } = SceneFile::parse(source).unwrap();
    let (wall, ball) = (&scene.planes().next().unwrap().wall, &scene.ray().unwrap().input.ball);
    let numbers = wall.restitution.iter().chain(&wall.friction).chain(ball.entries());
    assert_eq!(
        numbers.map(|entry| entry.text()).collect::<Vec<_>>(),
        ["0.5", "1/3", "0", "-0.1", "0", "0.25", "0.2"]
    );
    assert!(wall.one_sided && wall.bounded && ball.steps() == 120);
    assert_eq!(view.bug, Some(crate::scene::Bug::SkipZero));
    assert_eq!(SceneFile::text(&scene, &view, source).unwrap(), source);
}

#[test]
fn the_format_1_fixture_opens_whole() {
    let SceneFile { scene, view, .. } = SceneFile::parse(FORMAT_1).unwrap();
    let expected = crate::checks::testing::subject(
        "point = '0 2 0'; normal = '1 2 2'",
        "point = '1/3, 5, 0'; reach = '1.5'",
        "origin = [1, 6, 0]; vector = '1 -4 0'; restitution = '0.8'; friction = '0.1'",
    );
    assert_eq!(
        scene,
        Scene {
            title: "A tilted wall".into(),
            notes: "Drag Q through the wall and watch the sign.".into(),
            ..expected.scene()
        }
    );
    let pose = Pose {
        target: Some(DVec3::new(0.0, 2.5, -1.0)),
        azimuth: Some(35.0),
        elevation: Some(15.5),
        roll: Some(-10.0),
        distance: Some(24.0),
    };
    assert_eq!(
        view,
        View {
            pose,
            orthographic: true,
            up: Some(UpAxis::Z),
            selected: [0, 0],
            panels: false,
            show: Show::Distance,
            answers: false,
            ..View::default()
        }
    );
}

#[test]
fn files_saved_in_other_ordinary_ways_give_the_same_scene() {
    let expected = SceneFile::parse(FORMAT_1).unwrap().scene;
    let utf16 = |unit: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{FORMAT_1}").encode_utf16().flat_map(unit).collect::<Vec<_>>()
    };
    let variants = [
        format!("\u{feff}{FORMAT_1}").into_bytes(),
        FORMAT_1.replace('\n', "\r\n").into_bytes(),
        FORMAT_1.replace('\n', "\r").into_bytes(),
        FORMAT_1.replace("[plane]", "[Plane]").replace("normal =", "NORMAL =").into_bytes(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
    ];
    for bytes in variants {
        assert_eq!(SceneFile::read(&bytes[..]).unwrap().scene, expected);
    }
}

#[test]
fn bare_numbers_keep_digits_that_f64_and_i64_would_lose() {
    let scene = crate::checks::testing::subject(
        "equation = 'y=0'",
        "point = [0.10000000000000000001, 100000000000000000000001, 1_000.5]",
        "",
    );
    assert_eq!(
        scene.query.unwrap().point.text(),
        "(0.10000000000000000001, 100000000000000000000001, 1000.5)"
    );
}

#[test]
fn bad_files_are_refused_by_name() {
    let plane = "[plane]\nequation = 'y=0'\n";
    let denominators = "[plane]\nvertices = [['1/7^60', 0, 0], [0, '1/3^110', 0], [0, 0, 1]]";
    let cases = [
        (String::new(), "[plane] table is missing"),
        ("format =\u{a0}1".into(), "no-break"),
        (
            "[plane]\nnormall = [0, 1, 0]".into(),
            "unknown key `plane.normall`; the nearest known one is `plane.normal`",
        ),
        (format!("{plane}[qeury]"), "nearest known one is `query`"),
        (format!("format = 4\nnew_key = 1\n{plane}"), "format 4 is newer"),
        ("format = 1".into(), "[plane] table is missing"),
        (format!("format = 1\n{plane}name = 'a'"), "`plane.name` is not in format 1"),
        (format!("{plane}name = '{}'", "n".repeat(25)), "plane.name: a name is limited to 24"),
        (format!("{plane}name = \"a\\nb\""), "line break"),
        ("[[plane]]\nequation = 'y=0'\n".repeat(65), "limited to 64, and this has 65"),
        ("[[query]]\npoint = '1 2 3'\n".repeat(33), "limited to 32"),
        ("[[query]]\npoint = '1 2 3'\n[[query]]\npoint = '1 2'".into(), "query[2].point"),
        (format!("{plane}[view]\nplane = 2"), "of which there are 1"),
        ("format = 2\nquery.point = 'negate(1, 2, 3)'".into(), "may change the vector"),
        (format!("{plane}point = [0, 0, 0]"), "exactly one form"),
        ("[plane]\npoint = [0, 0, 0]".into(), "plane.normal is missing"),
        (format!("{plane}EQUATION = 'x=0'"), "given twice"),
        (format!("{plane}[query]\npoint = [1]"), "query.point: a vector has 3 components"),
        (
            format!("{plane}[query]\npoint = [1, nan, 3]"),
            "y component: `nan` is not a finite number",
        ),
        (format!("{plane}[query]\npoint = [1, 1e999999, 3]"), "100 digits"),
        (format!("{plane}[query]\npoint = [1/3, 2, 3]"), "line 4"),
        (format!("{plane}[query]\npoint = [1, 2, 3]\nreach = -1"), "reach cannot be negative"),
        (
            format!("{plane}[ray]\norigin = [0, 0, 0]\nvector = [0, 0, 0]\nfriction = 2"),
            "friction must be from 0 to 1",
        ),
        (format!("{plane}[view]\nshow = 'all'"), "not one of distance, reflection, both"),
        (format!("[plane]\nvertices = [{}]", "[0, 0, 0],".repeat(65)), "3 to 64 vertices"),
        (denominators.into(), "common denominator"),
        ("#".repeat(MAX_BYTES + 1), "1 MiB"),
        (format!("a = {}", "[".repeat(100_000)), "not valid TOML"),
    ];
    for (text, expected) in cases {
        let message = SceneFile::read(text.as_bytes()).unwrap_err().to_string();
        assert!(message.contains(expected), "`{message}` should say `{expected}`");
    }
    assert!(
        SceneFile::read(&b"\ntitle = '\xe9'"[..])
            .unwrap_err()
            .to_string()
            .contains("not valid UTF-8")
    );
}

fn move_point(scene: &mut Scene, to: &str) {
    let (id, old) = scene.points().next().map(|point| (point.id, point.input.clone())).unwrap();
    scene
        .set(id, Input::Point(PointInput { point: VectorEntry::parse(to).unwrap(), ..old }))
        .unwrap();
}

fn rename_point(scene: &mut Scene, name: &str) {
    let id = scene.points().next().unwrap().id;
    scene.rename(id, name.parse().unwrap()).unwrap();
}

#[test]
fn saving_changes_only_what_was_edited() {
    assert_eq!(saved(|_| {}, FORMAT_1), FORMAT_1);
    let raise_q = |scene: &mut Scene| move_point(scene, "(1/3, sqrt(2)/2, 0)");
    for source in [
        FORMAT_1.to_owned(),
        format!("\u{feff}{}", FORMAT_1.replace('\n', "\r\n").replace("[query]", "[QUERY]")),
    ] {
        assert_eq!(
            saved(raise_q, &source),
            source.replace(r#"["1/3", 5, 0]"#, r#"["1/3", "sqrt(2)/2", 0]"#)
        );
    }
}

#[test]
fn comments_outlive_the_keys_that_they_stood_by() {
    let rebuild = |scene: &mut Scene| {
        let (id, plane) = scene
            .planes()
            .next()
            .map(|plane| (plane.id, plane.input.converted(PlaneForm::Equation).unwrap()))
            .unwrap();
        scene.set(id, Input::Plane(plane)).unwrap();
        scene.objects.retain(|object| object.kind() != Some(Kind::Point));
    };
    let text = saved(rebuild, FORMAT_1);
    assert!(
        text.contains(r#"equation = "x + 2y + 2z = 4""#) && !text.contains("[query]"),
        "{text}"
    );
    for comment in ["# Every key", "# point and normal", "# length 3", "# a third, exactly"] {
        assert!(text.contains(comment), "{comment} is missing from\n{text}");
    }
}

#[test]
fn inline_and_dotted_tables_keep_their_shape_and_gain_a_format() {
    let source = "plane = { equation = 'y = 0' } # floor\nquery.point = [1, 2, 3]\n";
    let text = saved(|scene| move_point(scene, "(1, 9, 3)"), source);
    assert_eq!(text, format!("format = 1\n{}", source.replace('2', "9")));
}

#[test]
fn the_format_2_fixture_opens_whole_and_saves_unchanged() {
    let SceneFile { scene, view, .. } = SceneFile::parse(FORMAT_2).unwrap();
    let listed: Vec<_> = scene
        .givens()
        .map(|object| format!("{} {} {}", object.name, object.hidden, object.input.summary()))
        .collect();
    let expected = [
        "floor false y = 0",
        "E₁ false x = -2",
        "Π₃ true through (0, 0, 0), (0, 2, 0), (2, 2, 0)",
        "A false (1, 2, 3)",
        "Q₂ false (0, 1, 0)",
        "ball false from (1, 6, 0) along (1, -4, 0)",
    ];
    assert_eq!((listed, view.selected), (expected.map(String::from).into(), [1, 1]));
    assert_eq!(saved(|_| {}, FORMAT_2), FORMAT_2);
    assert!(SceneFile::parse("format = 2").unwrap().scene.is_empty());
}

#[test]
fn comments_and_names_stay_with_their_objects_as_others_come_and_go() {
    let rearrange = |scene: &mut Scene| {
        let floor = scene.planes().next().unwrap().input.clone();
        scene.objects.remove(0);
        scene
            .add(
                "roof".parse().ok(),
                crate::scene::Input::Plane(floor.converted(PlaneForm::PointNormal).unwrap()),
            )
            .unwrap();
        move_point(scene, "(7, 8, 9)");
    };
    let text = saved(rearrange, FORMAT_2);
    for part in [
        "# to the left\n[[plane]]\nequation = \"E₁: x = -2\" # named",
        "# out of sight\n[[plane]]\nvertices",
        "# underfoot",
        "name = \"A\"",
        "name = \"Π₃\"",
    ] {
        assert!(text.contains(part), "{part} is missing from\n{text}");
    }
    assert!(text.find("roof") < text.find("[[query]]"), "{text}");
}

#[test]
fn a_scene_is_saved_in_the_oldest_format_that_holds_it() {
    let text = saved(|scene| rename_point(scene, "A"), FORMAT_1);
    assert!(text.contains("format = 2") && text.contains("# a third, exactly"), "{text}");
    assert_eq!(saved(|scene| rename_point(scene, "Q"), &text), FORMAT_1);
    let text = saved(|_| {}, "format = 2\n# mine\n[[plane]]\nequation = 'y = 0'\nhidden = false\n");
    assert_eq!(text, "format = 1\n# mine\n[plane]\nequation = \"y = 0\"\n");
}

#[test]
fn a_spelling_that_an_older_copy_would_misread_is_not_saved_as_format_1() {
    let text = saved(
        |_| {},
        "[plane] # mine\nequation = 'y = 0'\n[query]\npoint = 'normalize(0, 3, 4)'\n",
    );
    assert!(
        text.starts_with("format = 1\n[plane] # mine") && text.contains("point = [0, 0.6, 0.8]"),
        "{text}"
    );
}

#[test]
fn a_format_1_file_with_unclear_text_opens_as_it_did_with_a_warning() {
    let file =
        SceneFile::parse("format = 1\nplane.equation = 'y = 4 (2)'\nquery.point = 'foo(1, 2, 3)'")
            .unwrap();
    assert_eq!(
        file.scene.givens().map(|object| object.input.summary()).collect::<Vec<_>>(),
        ["y = 8", "(1, 2, 3)"]
    );
    assert!(file.remarks[0].contains("`y = 4 (2)` is read as y = 8") && file.remarks.len() == 2);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_scene_saves_into_a_commented_file_and_reloads_equal(mut scene in wild_scenes(), title in any::<String>()) {
        scene.title = title.into();
        let inline = "plane = [{equation = 'x=0'}, {equation = 'y=0'}] # a comment\nquery.point = 'A(1, 2, 3)'\n";
        for source in [FORMAT_1, FORMAT_2, inline] {
            let text = SceneFile::text(&scene, &View::default(), source).unwrap();
            let comments = source.lines().filter_map(|line| line.find("# ").map(|at| &line[at..]));
            prop_assert!(comments.into_iter().all(|comment| text.contains(comment)), "{}", text);
            prop_assert_eq!(&SceneFile::parse(&text).unwrap().scene, &scene);
        }
    }

    #[test]
    fn a_damaged_file_gives_a_scene_or_an_error(damage in proptest::collection::vec((0..FORMAT_1.len().min(FORMAT_2.len()), any::<u8>()), 1..4)) {
        let mut bytes = [FORMAT_1, FORMAT_2][damage[0].0 % 2].as_bytes().to_vec();
        damage.into_iter().for_each(|(at, byte)| bytes[at] = byte);
        crate::checks::invariants::scene_file(&bytes);
    }

    #[test]
    fn a_damaged_lesson_gives_a_key_or_an_error(at in any::<proptest::sample::Index>(), byte in b' '..b'~') {
        let mut bytes = *include_bytes!("../../../tests/fixtures/format-2-lesson.toml");
        *at.get_mut(&mut bytes) = byte;
        crate::checks::invariants::lesson(&bytes);
    }
}

#[test]
fn latex_in_double_quotes_is_read_as_it_was_meant_with_advice() {
    let page = |keys: &str| SceneFile::parse(&format!("[[page]]\n{keys}"));
    let file = page(
        r#"text = "a\tand\nu $a \times b \neq \frac12$"
        formula = "\beta \\cdot 2""#,
    )
    .unwrap();
    assert_eq!(&*file.scene.pages[0].text, "a\tand\nu $a \\times b \\neq \\frac12$");
    assert_eq!(&*file.scene.pages[0].formula, r"\beta \cdot 2");
    assert!(file.remarks[0].contains("single quotes"));
    assert!(page(r#"text = "$\vec{n}$""#).unwrap_err().to_string().contains("single quotes"));
}

#[test]
fn what_a_release_opened_still_opens_though_it_is_now_refused_when_typed() {
    let text = "format = 2\n[line]\nequation = 'ray from (0,0,1) along (0,0,2)'\n[query]\npoint = '(1; 60°; 30°)'";
    assert_eq!(SceneFile::parse(text).unwrap().remarks.len(), 2);
}

#[test]
fn vertices_may_stand_one_to_a_line() {
    let [lines, list] =
        ["'''\n0 0 0\n1 0 0\n0 1 0\n'''", "[[0, 0, 0], [1, 0, 0], [0, 1, 0]]"].map(|vertices| {
            SceneFile::parse(&format!("[plane]\nvertices = {vertices}")).unwrap().scene
        });
    assert_eq!(lines, list);
}

/// The second release's window was given these lines, and wrote each of the three as it went.
#[test]
fn a_scene_a_lesson_and_a_link_that_the_second_release_wrote_open_whole() {
    let typed = |point: &str| {
        let lines = format!(
            "E: 2x - y + 2z = 4\nplane wall through (0,0,0) (0,0,3) (3,0,3) (3,0,0)\n\
            g: r = (1, 0, 2) + t(1, 1, 0)\n{point}\nfrom (1, 3, 1) along (0.2, -1, 0)\n\
            radius = 0.25\ngravity = (0, -0.1, 0)\nsteps = 12"
        );
        text_of(&crate::scene::typed::read(&lines, &Scene::default()).scene)
    };
    fn text_of(scene: &Scene) -> String {
        SceneFile::text(&scene.bare(), &View::default(), "").unwrap()
    }
    let (first, moved) = (typed("A(1/3 | 5 | sqrt(2))"), typed("A(2, 3, 2)"));
    let scene =
        SceneFile::parse(include_str!("../../../tests/fixtures/written-2-scene.toml")).unwrap();
    let lesson =
        SceneFile::parse(include_str!("../../../tests/fixtures/written-2-lesson.toml")).unwrap();
    let linked =
        crate::scene::link::read(include_str!("../../../tests/fixtures/written-2-link.txt"))
            .unwrap();
    assert_eq!(text_of(&scene.scene), first);
    assert!(scene.view.coordinates && scene.view.pose.azimuth == Some(5.0));
    assert_eq!(text_of(&lesson.scene), moved);
    assert_eq!(text_of(&linked.scene), typed("A(2, 3, 2)\nB(4, 0, 1)"));
    for file in [&lesson, &linked] {
        let pages = file.scene.pages.iter();
        let pages: Vec<_> =
            pages.map(|page| (&*page.text, text_of(&page.scene), page.view.answers)).collect();
        let words = "A is {distance} from {E}, since $|n| = 3$.";
        assert_eq!(pages, [(words, first.clone(), true), ("And now?", moved.clone(), false)]);
    }
    for file in [scene, lesson] {
        assert_eq!(SceneFile::text(&file.scene, &file.view, &file.source).unwrap(), *file.source);
    }
}

#[test]
fn the_format_3_fixture_opens_whole_and_comes_back_from_a_link() {
    const SOURCE: &str = include_str!("../../../tests/fixtures/format-3.toml");
    let SceneFile { scene, view, .. } = SceneFile::parse(SOURCE).unwrap();
    let names: Vec<_> = scene.objects.iter().map(|object| object.name.as_str()).collect();
    assert_eq!(names, ["A", "B", "C", "E", "S", "F", "SF", "P", "upright"]);
    assert!(
        scene.style == Style::Games && scene.objects[5].hides_answer() && scene.objects[6].hidden
    );
    assert_eq!([7, 8].map(|place| scene.objects[place].answer()), ["(2.5, 0.5, 0.75)", "true"]);
    assert_eq!(Selection::saved(&scene, &view).shown, Some(scene.objects[5].id));
    let page = &scene.pages[0];
    let words =
        page.words(&page.scene, &Answers::of(&page.scene, Selection::default()), true).unwrap();
    assert!(crate::style::markup::plain(&words.pieces).contains("(3, 1, 1/2)"));
    assert_eq!(SceneFile::text(&scene, &view, SOURCE).unwrap(), SOURCE);
    let linked =
        crate::scene::link::read(&crate::scene::link::write("", &scene, &view).unwrap()).unwrap();
    assert_eq!((linked.scene, linked.view.shown), (scene, view.shown));
}

#[test]
fn a_scene_is_saved_in_format_3_only_while_it_needs_it() {
    let format = |scene: &Scene| {
        SceneFile::text(scene, &View::default(), "").unwrap().lines().next().unwrap().to_owned()
    };
    let mut scene = crate::checks::testing::entered("A(1, 0, 0) ; B(0, 1, 0) ; M = midpoint(A, B)");
    assert_eq!(format(&scene), "format = 3");
    scene.set_free(scene.objects[2].id).unwrap();
    assert_eq!(format(&scene), "format = 2");
    assert_eq!(format(&Scene { style: Style::Games, ..scene }), "format = 3");
}

#[test]
fn a_level_and_its_log_are_saved_by_name_and_open_again_from_wherever_they_move() {
    use crate::scene::{Attachment, Kind, typed};
    let [first, second] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    std::fs::write(first.path().join("level.obj"), "v 0 0 0\nv 9 0 0\nv 0 0 9\nf 1 2 3").unwrap();
    let lines = "from (1, 1, 1) along (0, -2, 0)\ndt = 1/60\nbat = box((5, 5, 5), (6, 6, 6))\nbat.velocity = (0, 0.5)\nbat.friction = 1/4";
    let mut scene = typed::read(lines, &Scene::default()).scene;
    scene.attach(Attachment::open(Kind::Mesh, &first.path().join("level.obj"))).unwrap();
    scene
        .attach(Attachment::held(Kind::Trace, "pos=(1, 1, 1) \"\"\" \\n\npos=(1, 2, 1)\n"))
        .unwrap();
    let text =
        SceneFile::text(&scene.named_from(first.path()), &View::default(), "# mine\nformat = 2")
            .unwrap();
    assert!(
        ["# mine", "format = 3", "file = \"level.obj\"", "velocity = [0, 0.5, 0]"]
            .iter()
            .all(|part| text.contains(part)),
        "{text}"
    );
    assert!(SceneFile::parse_in(&text, first.path()).unwrap().scene == scene);

    let moved = SceneFile::parse_in(&text, second.path()).unwrap();
    assert_eq!(moved.remarks, ["The mesh level.obj cannot be used: the file is missing."]);
    assert_eq!(
        SceneFile::text(&moved.scene.named_from(second.path()), &moved.view, &text).unwrap(),
        text
    );
}

#[test]
fn an_empty_page_keeps_its_own_style_after_an_empty_scene() {
    let empty = |style| Scene { style, ..Scene::default() };
    for style in [Style::School, Style::Games] {
        let page = crate::scene::Page { scene: empty(style).into(), ..Default::default() };
        let lesson = Scene { pages: [page].into(), ..empty(Style::Games) };
        let text = SceneFile::text(&lesson, &View::default(), "").unwrap();
        assert_eq!(SceneFile::parse(&text).unwrap().scene, lesson, "{text}");
    }
}
