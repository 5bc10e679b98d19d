use std::{fs, path::Path};

use super::*;
use crate::{
    app::{
        document::{Leftovers, Quitting},
        host::Desktop,
        settings::ThemeChoice,
    },
    scene::Convention,
};

fn open(folder: &Path, path: Option<&Path>) -> Bench {
    let file = path.map_or(SceneFile::parse(FLOOR), SceneFile::open).unwrap();
    Bench::with(file, path.map(Path::to_owned), Desktop::at(Some([folder; 2]), || {}))
}

/// A window on `floor.toml`, in a folder of its own.
fn on_a_file() -> (Bench, tempfile::TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("floor.toml");
    fs::write(&path, FLOOR).unwrap();
    (open(folder.path(), Some(&path)), folder, path)
}

/// Draws frames until the watcher's thread has been heard.
fn wait_for(bench: &mut Bench, condition: impl Fn(&Bench) -> bool) {
    for _ in 0..3000 {
        bench.harness.step();
        if condition(bench) {
            bench.harness.run();
            return;
        }
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    panic!("it never happened");
}

fn shelved_points(bench: &Bench) -> Vec<String> {
    bench
        .get::<Leftovers>()
        .iter()
        .map(|leftover| leftover.work.file.scene.points().next().unwrap().input.point.text())
        .collect()
}

/// Ends a window without the goodbye that quitting says to its autosave.
fn kill(bench: Bench) {
    drop(bench);
}

#[test]
fn saving_writes_the_users_own_scene_and_camera_even_during_a_lesson() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("floor.toml");
    fs::write(&path, format!("# mine{FLOOR}")).unwrap();
    let mut bench = open(folder.path(), Some(&path));
    bench.fill("Q y", "7");
    bench.key(Key::D);
    assert_eq!(bench.title(), "*floor.toml - planelab");
    bench.command(Command::StartLesson(4));
    bench.chord(Modifiers::COMMAND, Key::S);
    assert_eq!(bench.title(), "floor.toml - planelab");
    let expected = format!("format = 1\n# mine{FLOOR}")
        .replace("[-1, 4,", "[-1, 7,")
        .replace("azimuth = 20", "azimuth = 25");
    assert_eq!(fs::read_to_string(&path).unwrap(), expected);
    assert_eq!(open(folder.path(), None).get::<Settings>().recent, [path]);
}

#[test]
fn a_failed_save_or_a_bad_file_says_why_and_loses_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let (path, bad) = (folder.path().join("floor.toml"), folder.path().join("bad.toml"));
    fs::write(&path, FLOOR).unwrap();
    fs::write(&bad, "[plane]\nnormall = 1").unwrap();
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();

    let mut bench = open(folder.path(), Some(&path));
    bench.fill("Q y", "7");
    bench.chord(Modifiers::COMMAND, Key::S);
    assert!(bench.shows("read-only") && fs::read_to_string(&path).unwrap() == FLOOR);
    bench.harness.state_mut().trigger(Reply::Chosen(
        crate::app::host::Purpose::Save,
        folder.path().join("missing/floor.toml"),
    ));
    bench.harness.run();
    assert!(bench.shows("missing/floor.toml"));
    bench.command(Command::OpenPath(bad));
    assert!(bench.shows("unknown key “plane.normall”"));
    assert_eq!(
        (bench.q(), bench.title()),
        ("(-1, 7, 1/3)".into(), "*floor.toml - planelab".into())
    );
}

#[test]
fn a_dropped_file_opens() {
    #[derive(Debug)]
    struct Dropped(std::path::PathBuf);
    impl bevy_egui::egui::DroppedFile for Dropped {
        fn path(&self) -> &Path {
            &self.0
        }
        fn bytes(&self) -> Result<Vec<u8>, String> {
            fs::read(&self.0).map_err(|error| error.to_string())
        }
    }
    let mut bench = Bench::with(SceneFile::parse(FLOOR).unwrap(), None, Desktop::at(None, || {}));
    bench
        .harness
        .input_mut()
        .dropped_files
        .push(std::sync::Arc::new(Dropped("assets/scenes/textbook.toml".into())));
    bench.harness.run();
    assert_eq!(
        (bench.q(), bench.title()),
        ("(1/3, 5, 0)".into(), "textbook.toml - planelab".into())
    );
}

#[test]
fn two_windows_keep_separate_autosaves_and_only_killed_ones_are_offered() {
    let folder = tempfile::tempdir().unwrap();
    let (mut first, mut second) = (open(folder.path(), None), open(folder.path(), None));
    first.fill("Q y", "7");
    second.fill("Q y", "8");
    kill(first);

    let mut third = open(folder.path(), None);
    assert_eq!(third.get::<Leftovers>().len(), 1);
    third.click("Restore");
    assert_eq!((third.q(), third.title()), ("(-1, 7, 1/3)".into(), "*Untitled - planelab".into()));
    third.chord(Modifiers::COMMAND, Key::Q);
    third.harness.run();
    third.click("Quit without saving");
    assert!(*third.get::<Quitting>() == Quitting::Now);
    drop(third);
    kill(second);

    let mut fourth = open(folder.path(), None);
    fourth.click("Restore");
    assert!(fourth.q() == "(-1, 8, 1/3)" && !fourth.shows("Unsaved work was found"));
}

#[test]
fn unsaved_work_is_shelved_when_something_else_is_opened() {
    let folder = tempfile::tempdir().unwrap();
    let mut bench = open(folder.path(), None);
    bench.fill("Q y", "7");
    bench.chord(Modifiers::COMMAND, Key::N);
    bench.chord(Modifiers::COMMAND, Key::Q);
    assert!(*bench.get::<Quitting>() == Quitting::Now);
    drop(bench);
    let later = open(folder.path(), None);
    assert!(shelved_points(&later) == ["(-1, 7, 1/3)"] && !later.shows("Unsaved work was found"));
}

#[test]
fn stored_files_of_format_1_open_and_damaged_ones_are_passed_over() {
    let folder = tempfile::tempdir().unwrap();
    let (settings, autosave) =
        (folder.path().join("settings.toml"), folder.path().join("autosave/live-1.toml"));
    fs::create_dir(autosave.parent().unwrap()).unwrap();
    fs::write(&settings, include_str!("../../../tests/fixtures/settings-1.toml")).unwrap();
    fs::write(&autosave, include_str!("../../../tests/fixtures/autosave-1.toml")).unwrap();
    let host = || Host(Box::new(Desktop::at(Some([folder.path(); 2]), || {})));
    let (stored, bench) = (Settings::stored_by(&host()), open(folder.path(), None));
    assert_eq!(
        (stored.theme, stored.zoom, stored.animation, stored.magnet, stored.convention),
        (ThemeChoice::Dark, 1.5, false, false, Convention::Bevy)
    );
    assert_eq!(bench.get::<Leftovers>()[0].work.origin.as_ref(), stored.recent.first());
    assert_eq!(shelved_points(&bench), ["(1, 7, 3)"]);

    for damage in [&b"\xff\xfe\x00"[..], b"zoom = nan", b"theme = 3", b""] {
        fs::write(&settings, damage).unwrap();
        fs::write(&autosave, damage).unwrap();
        assert!(
            Settings::stored_by(&host()) == Settings::default()
                && shelved_points(&open(folder.path(), None)).is_empty()
        );
    }
}

#[test]
fn an_autosave_that_the_second_release_wrote_is_restored_whole() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("autosave")).unwrap();
    let stored = include_str!("../../../tests/fixtures/autosave-2.toml");
    fs::write(folder.path().join("autosave/live-2.toml"), stored).unwrap();
    let mut bench = open(folder.path(), None);
    bench.click("Restore");
    let linked =
        crate::scene::link::read(include_str!("../../../tests/fixtures/written-2-link.txt"));
    assert_eq!(
        (bench.scene(), bench.title()),
        (linked.unwrap().scene, "*written.toml - planelab".into())
    );
}

#[test]
fn settings_changed_in_two_windows_are_both_remembered() {
    let folder = tempfile::tempdir().unwrap();
    let (mut first, mut second) = (open(folder.path(), None), open(folder.path(), None));
    first.chord(Modifiers::COMMAND, Key::Plus);
    second.get_mut::<Settings>().theme = ThemeChoice::Dark;
    second.harness.run();
    first.harness.run();
    assert_eq!(first.harness.ctx.zoom_factor(), 1.1);
    let stored = open(folder.path(), None).get::<Settings>().clone();
    assert_eq!((stored.zoom, stored.theme), (1.1, ThemeChoice::Dark));
}

#[test]
fn the_convention_is_remembered_everywhere_and_changes_no_number() {
    let (mut bench, folder, path) = on_a_file();
    let before = bench.scene();
    bench.command(Command::UseConvention(Convention::Unreal));
    assert_eq!((bench.camera().convention, bench.scene()), (Convention::Unreal, before));
    for (command, expected) in [
        (Command::New, Convention::Unreal),
        (Command::StartLesson(4), Convention::Textbook),
        (Command::StartProblem(1), Convention::Bevy),
        (Command::OpenExample(gallery::find("first-look").unwrap()), Convention::Unreal),
        // This file's camera was saved with y up.
        (Command::OpenPath(path), Convention::Bevy),
    ] {
        bench.command(command);
        assert_eq!(bench.camera().convention, expected);
    }
    assert_eq!(open(folder.path(), None).get::<Settings>().convention, Convention::Unreal);
}

#[test]
fn a_file_edited_outside_reloads_as_an_undo_step_and_a_broken_one_waits() {
    let (mut bench, _folder, path) = on_a_file();
    bench.key(Key::D);
    let camera = bench.camera();
    fs::write(&path, "[plane").unwrap();
    wait_for(&mut bench, |bench| bench.shows("cannot be read"));
    crate::atomic::write(&path, FLOOR.replace("[-1, 4,", "[-1, 3,").as_bytes()).unwrap();
    wait_for(&mut bench, |bench| bench.q() == "(-1, 3, 1/3)");
    assert_eq!((bench.title(), bench.camera()), ("floor.toml - planelab".into(), camera));
    bench.undo();
    assert_eq!(
        (bench.q(), bench.title()),
        ("(-1, 4, 1/3)".into(), "*floor.toml - planelab".into())
    );
}

#[test]
fn a_conflict_asks_and_loses_neither_version() {
    let theirs = FLOOR.replace("[-1, 4,", "[-1, 3,");
    for (choice, kept, shelved) in [
        ("Load the file", "(-1, 3, 1/3)", "(-1, 7, 1/3)"),
        ("Save mine over it", "(-1, 7, 1/3)", "(-1, 3, 1/3)"),
    ] {
        let (mut bench, _folder, path) = on_a_file();
        bench.fill("Q y", "7");
        fs::write(&path, &theirs).unwrap();
        wait_for(&mut bench, |bench| bench.shows("was changed outside"));
        bench.click("Decide later");
        bench.chord(Modifiers::COMMAND, Key::S);
        bench.harness.run();
        assert_eq!(fs::read_to_string(&path).unwrap(), theirs);
        bench.click(choice);
        let on_disk = SceneFile::open(&path).unwrap().scene;
        assert_eq!(
            (bench.q(), bench.scene(), shelved_points(&bench)),
            (kept.into(), on_disk, vec![shelved.into()])
        );
    }
}

#[test]
fn a_save_keeps_comments_added_outside_and_never_replaces_what_it_cannot_read() {
    let (mut bench, _folder, path) = on_a_file();
    bench.fill("Q y", "7");
    fs::write(&path, format!("# new{FLOOR}")).unwrap();
    bench.chord(Modifiers::COMMAND, Key::S);
    let saved = fs::read_to_string(&path).unwrap();
    assert!(saved.contains("# new") && saved.contains("[-1, 7,"), "{saved}");

    fs::write(&path, "half = ").unwrap();
    bench.chord(Modifiers::COMMAND, Key::S);
    bench.harness.run();
    assert!(bench.shows("will not be replaced") && !bench.shows("Save mine over it"));
    assert_eq!(fs::read_to_string(&path).unwrap(), "half = ");
}

#[test]
fn recovered_work_does_not_overwrite_a_file_that_has_changed_since() {
    let (mut bench, folder, path) = on_a_file();
    bench.fill("Q y", "7");
    kill(bench);
    fs::write(&path, FLOOR.replace("[-1, 4,", "[-1, 3,")).unwrap();
    let mut later = open(folder.path(), None);
    later.click("Restore");
    later.chord(Modifiers::COMMAND, Key::S);
    later.harness.run();
    assert!(
        later.shows("was changed outside")
            && fs::read_to_string(&path).unwrap().contains("[-1, 3,")
    );
}

#[test]
fn an_autosave_that_fails_names_its_true_cause() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("autosave"), "a file in the folder's place").unwrap();
    let mut bench = open(folder.path(), None);
    bench.drag(Part::Point, 20.0, 0.0);
    wait_for(&mut bench, |bench| bench.shows("autosave cannot be made"));
}

#[test]
fn a_pasted_lesson_is_left_for_ones_own_scene_and_a_cut_link_changes_nothing() {
    let (link, mut bench) = (include_str!("../../../tests/fixtures/link-1.txt"), Bench::of(FLOOR));
    let before = bench.scene();
    let paste = |bench: &mut Bench, text: &str| {
        bench.send(Event::Paste(text.into()));
        bench.harness.run();
    };
    paste(&mut bench, &link[..link.len() - 9]);
    assert!(bench.shows("cut short") && bench.scene() == before);
    for link in [link, "https://example.org/lab/?problem=12"] {
        paste(&mut bench, link);
        bench.click("Leave");
        assert_eq!(bench.scene(), before);
    }
    paste(&mut bench, link);
    bench.click("Edit this lesson");
    assert_eq!(bench.scene().pages.len(), 3);
    bench.undo();
    assert_eq!(bench.scene(), before);
}

#[test]
fn reset_keeps_a_copy_and_says_so_only_if_it_has() {
    let (mut bench, folder, _) = on_a_file();
    bench.command(Command::Reset);
    assert!(shelved_points(&bench).is_empty() && !bench.shows("is kept"));
    bench.fill("Q y", "7");
    bench.command(Command::Reset);
    assert_eq!(
        (bench.q(), shelved_points(&bench)),
        ("(-1, 4, 1/3)".into(), vec!["(-1, 7, 1/3)".into()])
    );
    assert!(bench.shows("Your unsaved scene is kept"));

    let blocked = folder.path().join("floor.toml");
    let mut bench = open(&blocked, None);
    bench.fill("Q y", "7");
    wait_for(&mut bench, |bench| bench.shows("Autosave is not working"));
    bench.command(Command::Reset);
    assert!(bench.shows("No copy of your unsaved scene") && !bench.shows("is kept"));
    bench.undo();
    assert_eq!(bench.q(), "(-1, 7, 1/3)");
}

#[test]
fn a_file_that_is_deleted_or_emptied_is_unsaved_work() {
    let spoilers: [fn(&Path) -> std::io::Result<()>; 2] =
        [|path| fs::remove_file(path), |path| fs::write(path, "")];
    for spoil in spoilers {
        let (mut bench, _folder, path) = on_a_file();
        spoil(&path).unwrap();
        wait_for(&mut bench, |bench| bench.shows("deleted, moved or emptied"));
        assert_eq!(shelved_points(&bench), ["(-1, 4, 1/3)"]);
        bench.command(Command::Quit);
        assert!(*bench.get::<Quitting>() == Quitting::No);
        bench.click("Save and quit");
        assert_eq!(SceneFile::open(&path).unwrap().scene, bench.scene());
    }
}

#[test]
fn a_page_that_would_make_the_file_too_large_is_not_added() {
    let mut bench = Bench::of(&format!("notes = '{}'{FLOOR}", "n".repeat((1 << 20) - 2500)));
    (0..10).for_each(|_| bench.command(Command::AddPage));
    assert!(bench.shows("limit of 1 MiB") && (1..10).contains(&bench.scene().pages.len()));
    assert!(SceneFile::text(&bench.scene(), &bench.view(), "").is_ok());
}

#[test]
fn looking_at_a_page_or_at_another_form_changes_nothing() {
    let mut bench = Bench::of(include_str!("../../../tests/fixtures/format-2-lesson.toml"));
    bench.click("Page 1");
    assert!(!bench.scene().is_empty() && !bench.title().starts_with('*'));

    let mut bench = Bench::of("[plane]\nequation = '2x - y + 2z = 4'");
    ["Points", "P and n", "Equation"].into_iter().for_each(|form| bench.click(form));
    assert!(
        bench.text_in("plane equation") == "2x - y + 2z = 4" && !bench.title().starts_with('*')
    );
}
