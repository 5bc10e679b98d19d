//! PDFs, read back by Poppler.

use std::process::Command;

use super::*;

const LESSON: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/format-2-lesson.toml");

/// What each of these tools says of the PDF, without its spaces.
fn printed<const N: usize>(arguments: &[&str], tools: [&str; N]) -> [String; N] {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("out.pdf");
    let run = run(&[arguments, &["-o", path.to_str().unwrap()]].concat());
    assert_eq!(run.status, 0, "{}", run.err);
    tools.map(|tool| {
        let mut words = tool.split(' ');
        let output = Command::new(words.next().unwrap())
            .args(words)
            .arg(&path)
            .args(tool.starts_with("pdftotext").then_some("-"))
            .output()
            .unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
        String::from_utf8_lossy(&output.stdout).split_whitespace().collect()
    })
}

#[test]
fn a_sheet_has_real_text_and_no_answers_and_its_key_has_only_what_was_asked() {
    let sheet = ["worksheet", "--problems", "1-4,10002,10005"];
    let [text, info, images] = printed(&sheet, ["pdftotext -raw", "pdfinfo", "pdfimages -list"]);
    assert!(
        text.contains("1.Findthesigneddistance")
            && text.contains("6.Findthedistancebetween")
            && !text.contains("Answer"),
        "{text}"
    );
    assert!(
        info.contains("Pages:2") && info.contains("(A4)") && images.ends_with('-'),
        "{info} {images}"
    );
    let [key, info] = printed(
        &[&sheet[..], &["--key", "--paper", "letter"]].concat(),
        ["pdftotext -raw", "pdfinfo"],
    );
    assert!(
        key.matches("Answer:").count() == 6 && !key.contains("sin") && info.contains("(letter)"),
        "{key}"
    );
}

#[test]
fn own_pages_become_questions_with_blanks_for_their_answers() {
    let [sheet] = printed(&["worksheet", LESSON], ["pdftotext -raw"]);
    assert!(
        sheet.contains("Week3")
            && sheet.contains("HowfarisAfromE?Itis,")
            && sheet.contains("2.Findthepointwhere"),
        "{sheet}"
    );
    let [key] = printed(&["worksheet", LESSON, "--key", "--pages", "1-3"], ["pdftotext -raw"]);
    assert!(key.contains("Itis3,") && key.contains("Answer:3") && key.contains("(1,0,0)"), "{key}");
}

#[test]
fn a_title_stays_text() {
    let [text] = printed(
        &["worksheet", "--topics", "mirror", "--title", r"\input{x} 100% $a$ Łódź"],
        ["pdftotext -raw"],
    );
    assert!(text.contains(r"\input{x}100%$a$Łódź"), "{text}");
}

#[test]
fn a_figure_is_a_pdf_with_its_formula_if_asked() {
    let figure = ["export", "--example", "line-meets-plane"];
    assert!(!printed(&figure, ["pdftotext -raw"])[0].contains("=(0,1,2)"));
    assert!(
        printed(&[&figure[..], &["--formula"]].concat(), ["pdftotext -raw"])[0]
            .contains("=(0,1,2)")
    );
}

#[test]
fn what_cannot_be_printed_is_refused_by_name() {
    for (flags, status, cause) in [
        (["--problems", "0", "a.pdf"], 1, "`0` is not a number from 1 to 23999"),
        (["--problems", "1-19999", "a.pdf"], 1, "limited to 100 questions"),
        (["--problems", "1", "a.svg"], 1, "must end in .pdf"),
        (["--topics", "cones", "a.pdf"], 2, "there is no topic `cones`"),
    ] {
        let run = run(&["worksheet", flags[0], flags[1], "-o", flags[2]]);
        assert!(run.status == status && run.err.contains(cause), "{}", run.err);
    }
}

#[test]
fn accents_keep_their_typeface_hebrew_its_order_and_a_lacking_letter_is_named() {
    let sheet = ["worksheet", "--problems", "1", "--no-figures", "--title"];
    let [fonts] = printed(&[&sheet[..], &["Géométrie, Łódź"]].concat(), ["pdffonts"]);
    assert!(fonts.contains("LMRoman10-Bold") && !fonts.contains("DejaVu"), "{fonts}");
    // Poppler reads by position, and puts what it finds back into the order of reading.
    let [text] = printed(&[&sheet[..], &["דף עבודה"]].concat(), ["pdftotext"]);
    assert!(text.contains("דףעבודה"), "{text}");

    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("out.pdf");
    // Unicode has not given this number to any letter.
    let run = run(&[&sheet[..], &["a\u{378}b", "-o", path.to_str().unwrap()]].concat());
    assert!(run.status == 0 && run.err.contains("drawn as a box: \u{378}"), "{}", run.err);
}

fn of_file(text: &str, flags: &[&str]) -> String {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("own.toml");
    std::fs::write(&path, text).unwrap();
    let [text] =
        printed(&[&["worksheet", path.to_str().unwrap()], flags].concat(), ["pdftotext -raw"]);
    text
}

#[test]
fn a_figures_lines_are_parts_and_the_key_is_as_precise_as_was_asked() {
    let figure = "enter = ['A(0,0,0)', 'B(1,0,0)', 'C(1,1,1)', '|AC|', 'angle BAC']";
    let sheet = of_file(figure, &["--decimals", "2"]);
    assert!(sheet.contains("to2decimalplaces") && sheet.contains("(b)FindtheangleBAC"), "{sheet}");
    // √3 is 1.732, and the angle whose cosine is 1/√3 is 54.74°.
    let key = of_file(figure, &["--decimals", "2", "--key"]);
    assert!(key.contains("≈1.73(b)") && key.contains("≈54.7∘"), "{key}");
}

#[test]
fn a_page_that_asks_nothing_is_no_question_unless_it_is_picked() {
    let lesson = "plane.equation = 'z = 0'\n[[page]]\ntext = 'Welcome.'\n[[page]]\ntext = 'Why?'";
    let sheet = of_file(lesson, &[]);
    assert!(sheet.contains("1.Why?") && !sheet.contains("Welcome"), "{sheet}");
    let sheet = of_file(lesson, &["--pages", "1"]);
    assert!(sheet.contains("1.Welcome") && !sheet.contains("Why"), "{sheet}");
}

#[test]
fn a_page_that_asks_for_its_one_new_line_states_what_that_needs_and_has_an_answer() {
    let lesson = "format = 3
[[page]]
text = 'Here is a plane.'
enter = ['A(3,0,0)', 'B(0,3,0)', 'C(0,0,3)', 'P(3,4,5)', 'E = plane ABC']
[[page]]
text = 'Where is the foot?'
enter = ['A(3,0,0)', 'B(0,3,0)', 'C(0,0,3)', 'P(3,4,5)', 'E = plane ABC', 'F = foot(P, E)']
view.answers = false";
    let sheet = of_file(lesson, &[]);
    assert!(sheet.contains("E=planeABC") && !sheet.contains('F'), "{sheet}");
    // P is 9 past x + y + z = 3, so the foot is P - 3(1, 1, 1).
    let key = of_file(lesson, &["--key"]);
    assert!(key.contains("Answer:(0,1,2)"), "{key}");
}
