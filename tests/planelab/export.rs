use std::fs;

use resvg::tiny_skia::Pixmap;

use super::*;

fn export(input: &str, arguments: &[&str], ending: &str) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(format!("figure.{ending}"));
    let run = run_with(input, &[&["export", "-o", path.to_str().unwrap()], arguments].concat());
    assert_eq!((run.status, run.err.as_str()), (0, ""));
    fs::read(path).unwrap()
}

fn svg(input: &str, arguments: &[&str]) -> String {
    String::from_utf8(export(input, arguments, "svg")).unwrap()
}

#[test]
fn every_example_is_true_vector_svg_that_needs_no_font() {
    for name in example_names() {
        let text = svg("", &["--example", &name, "--allow-no-plane"]);
        let document = roxmltree::Document::parse(&text).unwrap();
        let elements: Vec<_> = document
            .descendants()
            .filter(|node| node.is_element())
            .map(|node| node.tag_name().name())
            .collect();
        assert!(
            elements.len() > 20
                && elements
                    .iter()
                    .all(|tag| ["svg", "title", "rect", "g", "path", "circle"].contains(tag)),
            "{name}"
        );
        let numbers = document
            .descendants()
            .filter_map(|node| node.attribute("d"))
            .flat_map(|data| data.split(['M', 'L', 'Q', 'C', 'Z', ' ']));
        assert!(
            numbers
                .filter(|number| !number.is_empty())
                .all(|number| (-30.0..830.0).contains(&number.parse::<f64>().unwrap())),
            "{name}"
        );
    }
}

#[test]
fn the_title_stays_text() {
    let text = svg("title = \"</title><script>&\\u0001\"\n[plane]\nequation = 'y=0'", &["-"]);
    let document = roxmltree::Document::parse(&text).unwrap();
    assert_eq!(
        document.descendants().find(|node| node.has_tag_name("title")).unwrap().text(),
        Some("</title><script>&\u{fffd}")
    );
}

#[test]
fn png_has_the_chosen_size_and_background() {
    for (background, corner) in [
        ("white", [255, 255, 255, 255]),
        ("dark", [0x14, 0x17, 0x1d, 255]),
        ("transparent", [0; 4]),
    ] {
        let image = Pixmap::decode_png(&export(
            "",
            &["--example", "first-look", "--size", "400x250", "--background", background],
            "PNG",
        ))
        .unwrap();
        assert_eq!((image.width(), image.height(), &image.data()[..4]), (400, 250, &corner[..]));
        assert!(image.data().chunks(4).filter(|pixel| *pixel != corner).count() > 5000);
    }
}

#[test]
fn the_target_is_drawn_at_the_centre() {
    let text = svg(
        "[plane]\nequation = 'y=0'\n[query]\npoint = [3, 2, 1]\n[view]\ntarget = [3, 2, 1]",
        &["-"],
    );
    assert!(
        text.contains(r#"viewBox="0 0 800.00 600.00""#)
            && text.contains(r#"<circle cx="400.00" cy="300.00""#)
    );
}

#[test]
fn a_worksheet_leaves_the_answers_out_and_a_lesson_step_can_be_drawn() {
    let marks = |arguments: &[&str]| svg("", arguments).matches("<path").count();
    assert!(
        marks(&["--example", "first-look", "--no-answers"]) + 10
            < marks(&["--example", "first-look"])
    );
    assert!(marks(&["--lesson", "6", "--step", "2"]) < marks(&["--lesson", "6", "--step", "4"]));
}

#[test]
fn a_failed_export_says_why_and_leaves_the_old_file_whole() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).to_str().unwrap().to_owned();
    fs::write(path("old.svg"), "old").unwrap();
    for (example, name, cause) in [
        ("zero-normal", "old.svg", "normal is zero"),
        ("textbook", "figure.gif", ".svg, .png or .pdf"),
        ("textbook", "missing/a.svg", "cannot export"),
    ] {
        let run = run(&["export", "--example", example, "-o", &path(name)]);
        assert!(run.status == 1 && run.err.contains(cause), "{}", run.err);
    }
    assert_eq!(
        (
            fs::read_to_string(path("old.svg")).unwrap().as_str(),
            fs::read_dir(folder.path()).unwrap().count()
        ),
        ("old", 1)
    );
}

/// A limit on file size fails the write just as a full disk does.
#[cfg(unix)]
#[test]
fn a_write_that_runs_out_of_room_leaves_the_old_file_whole() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("old.svg"), "old").unwrap();
    let script = "trap '' XFSZ; ulimit -f 1; exec \"$0\" export --example textbook -o old.svg";
    let output =
        Command::new("sh").args(["-c", script, PROGRAM]).current_dir(&folder).output().unwrap();
    assert!(
        output.status.code() == Some(1)
            && String::from_utf8_lossy(&output.stderr).contains("cannot export")
    );
    assert_eq!(
        (
            fs::read(folder.path().join("old.svg")).unwrap(),
            fs::read_dir(folder.path()).unwrap().count()
        ),
        (b"old".into(), 1)
    );
}
