use std::{fs, path::Path};

use super::*;
use crate::app::storage::ThemeChoice;

fn open(folder: &Path, path: Option<&Path>) -> Bench {
    let file = path.map_or(SceneFile::parse(FLOOR), SceneFile::open).unwrap();
    Bench::with(file, path.map(Path::to_owned), Storage::at(folder, folder))
}

/// Ends a window without the goodbye that quitting says to its autosave.
fn kill(bench: Bench) {
    drop(bench);
}

fn title(bench: &mut Bench) -> String {
    let scene = bench.scene();
    bench.lab().title(&scene)
}

#[test]
fn saving_writes_the_users_own_scene_and_camera_even_during_a_lesson() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("floor.toml");
    fs::write(&path, format!("# mine{FLOOR}")).unwrap();
    let mut bench = open(folder.path(), Some(&path));
    bench.fill("Q y", "7");
    bench.key(Key::D);
    assert_eq!(title(&mut bench), "*floor.toml - planelab");
    bench.act(|lab, scene| lab.start_lesson(scene, 4));
    bench.chord(Modifiers::COMMAND, Key::S);
    assert_eq!(title(&mut bench), "floor.toml - planelab");
    let expected = format!("format = 1\n# mine{FLOOR}")
        .replace("[-1, 4,", "[-1, 7,")
        .replace("azimuth = 20", "azimuth = 25");
    assert_eq!(fs::read_to_string(&path).unwrap(), expected);
    assert_eq!(open(folder.path(), None).lab().settings.recent, [path]);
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
    bench.act(|lab, scene| lab.save_as(scene, &folder.path().join("missing/floor.toml")));
    assert!(bench.shows("Cannot save"));
    bench.act(|lab, scene| lab.open_path(scene, &bad));
    assert!(bench.shows("unknown key `plane.normall`"));
    assert_eq!(
        (bench.q(), title(&mut bench)),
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
    let mut bench = Bench::of(FLOOR);
    bench
        .harness
        .input_mut()
        .dropped_files
        .push(std::sync::Arc::new(Dropped("assets/scenes/textbook.toml".into())));
    bench.harness.run();
    assert_eq!(
        (bench.q(), title(&mut bench)),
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
    assert_eq!(third.lab().storage.leftovers.len(), 1);
    third.click("Restore");
    assert_eq!(
        (third.q(), title(&mut third)),
        ("(-1, 7, 1/3)".into(), "*Untitled - planelab".into())
    );
    third.chord(Modifiers::COMMAND, Key::Q);
    third.harness.run();
    third.click("Quit without saving");
    assert!(third.lab().quitting);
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
    assert!(bench.lab().quitting);
    drop(bench);
    let later = open(folder.path(), None);
    let [shelved] = &later.lab().storage.leftovers[..] else {
        panic!("one scene should be shelved")
    };
    assert!(
        !shelved.interrupted
            && shelved.file.scene.query.as_ref().unwrap().point.text() == "(-1, 7, 1/3)"
    );
}

#[test]
fn stored_files_of_format_1_open_and_damaged_ones_are_passed_over() {
    let folder = tempfile::tempdir().unwrap();
    let (settings, autosave) =
        (folder.path().join("settings.toml"), folder.path().join("autosave/live-1.toml"));
    fs::create_dir(autosave.parent().unwrap()).unwrap();
    fs::write(&settings, include_str!("../../../tests/fixtures/settings-1.toml")).unwrap();
    fs::write(&autosave, include_str!("../../../tests/fixtures/autosave-1.toml")).unwrap();
    let storage = Storage::at(folder.path(), folder.path());
    let (stored, leftover) = (storage.settings(), &storage.leftovers[0]);
    assert_eq!(
        (stored.theme, stored.zoom, stored.animation, stored.magnet),
        (ThemeChoice::Dark, 1.5, false, false)
    );
    assert_eq!(
        (&stored.recent[0], leftover.file.scene.query.as_ref().unwrap().point.text()),
        (leftover.origin.as_ref().unwrap(), "(1, 7, 3)".into())
    );

    for damage in [&b"\xff\xfe\x00"[..], b"zoom = nan", b"theme = 3", b""] {
        fs::write(&settings, damage).unwrap();
        fs::write(&autosave, damage).unwrap();
        let storage = Storage::at(folder.path(), folder.path());
        assert!(storage.settings() == Default::default() && storage.leftovers.is_empty());
    }
}

#[test]
fn settings_changed_in_two_windows_are_both_remembered() {
    let folder = tempfile::tempdir().unwrap();
    let (mut first, mut second) = (open(folder.path(), None), open(folder.path(), None));
    first.chord(Modifiers::COMMAND, Key::Plus);
    second.act(|lab, _| lab.settings.theme = ThemeChoice::Dark);
    first.harness.run();
    assert_eq!(first.harness.ctx.zoom_factor(), 1.1);
    let stored = Storage::at(folder.path(), folder.path()).settings();
    assert_eq!((stored.zoom, stored.theme), (1.1, ThemeChoice::Dark));
}
