use glam::DVec3;
use proptest::prelude::*;

use super::*;
use crate::{
    notation::{Entry, VectorEntry},
    scene::{PlaneForm, Pose, Show, UpAxis},
    testing::{seeded, wild_scenes},
};

const FORMAT_1: &str = include_str!("../../../tests/fixtures/format-1.toml");

fn saved(edit: impl FnOnce(&mut Scene), source: &str) -> String {
    let mut file = SceneFile::parse(source).unwrap();
    edit(&mut file.scene);
    SceneFile::text(&file.scene, &file.view, source).unwrap()
}

#[test]
fn the_format_1_fixture_opens_whole() {
    let SceneFile { scene, view, .. } = SceneFile::parse(FORMAT_1).unwrap();
    let expected = crate::testing::scene(
        "point = '0 2 0'; normal = '1 2 2'",
        "point = '1/3, 5, 0'; reach = '1.5'",
        "origin = [1, 6, 0]; vector = '1 -4 0'; restitution = '0.8'; friction = '0.1'",
    );
    assert_eq!(
        scene,
        Scene {
            title: "A tilted wall".into(),
            notes: "Drag Q through the wall and watch the sign.".into(),
            ..expected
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
            up: UpAxis::Z,
            panels: false,
            show: Show::Distance,
            answers: false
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
    let scene = crate::testing::scene(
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
        (format!("format = 2\nnew_key = 1\n{plane}"), "format 2 is newer"),
        (format!("{plane}point = [0, 0, 0]"), "exactly one form"),
        ("[plane]\npoint = [0, 0, 0]".into(), "plane.normal is missing"),
        (format!("{plane}EQUATION = 'x=0'"), "given twice"),
        (format!("{plane}[query]\npoint = [1, 2]"), "query.point: a vector has 3 components"),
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
            .contains("line 2 is not valid UTF-8")
    );
}

#[test]
fn saving_changes_only_what_was_edited() {
    assert_eq!(saved(|_| {}, FORMAT_1), FORMAT_1);
    let raise_q = |scene: &mut Scene| {
        scene.query.as_mut().unwrap().point.0[1] = "sqrt(2)/2".parse::<Entry>().unwrap()
    };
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
        (scene.plane, scene.query) = (scene.plane.converted(PlaneForm::Equation).unwrap(), None)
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
    let text =
        saved(|scene| scene.query.as_mut().unwrap().point = VectorEntry::whole([1, 9, 3]), source);
    assert_eq!(text, format!("format = 1\n{}", source.replace('2', "9")));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_scene_saves_into_a_commented_file_and_reloads_equal(mut scene in wild_scenes(), title in any::<String>()) {
        scene.title = title.into();
        let text = SceneFile::text(&scene, &View::default(), FORMAT_1).unwrap();
        prop_assert!(text.contains("# Every key"));
        prop_assert_eq!(SceneFile::parse(&text).unwrap().scene, scene);
    }

    #[test]
    fn a_damaged_file_gives_a_scene_or_an_error(damage in proptest::collection::vec((0..FORMAT_1.len(), any::<u8>()), 1..4)) {
        let mut bytes = FORMAT_1.as_bytes().to_vec();
        damage.into_iter().for_each(|(at, byte)| bytes[at] = byte);
        crate::invariants::scene_file(&bytes);
    }
}
