//! A game's log, from the paste to its first wrong frame.

use super::*;
use crate::scene::gallery;

fn log() -> String {
    let source = gallery::find("game-log").unwrap().source;
    source.split("\"\"\"").nth(3).unwrap().into()
}

#[test]
fn a_pasted_log_leads_from_its_numbers_and_its_walls_to_its_first_wrong_frame() {
    let mut bench = Bench::of("format = 3");
    bench.send(Event::Paste(format!("starting up{}", log())));
    bench.harness.run_steps(3);
    assert!(bench.shows("9.81") && bench.shows("1 line is not read"));
    bench.click("Use the log's numbers");
    assert!(bench.shows("the scene has no walls yet"));
    bench.enter("radius = 0.25\nfloor: y = 0");
    assert!(bench.shows("Frame 91 is the first wrong one") && bench.draws(r"\text{frame 91}"));

    bench.click("View it edge-on");
    let camera = bench.camera();
    assert!(camera.orthographic && camera.basis()[2].y.abs() < 1e-9 && camera.span() < 2.0);
    bench.click("Next frame");
    assert!(bench.shows("Frame 92"));
}

#[test]
fn a_log_is_opened_by_name_read_again_and_found_beside_its_saved_scene() {
    let folder = tempfile::tempdir().unwrap();
    let [file, saved] = ["run.txt", "room.toml"].map(|name| folder.path().join(name));
    let desktop = crate::app::host::Desktop::at(None, || {});
    let mut bench = Bench::with(gallery::find("sixty-frames").unwrap().file(), None, desktop);
    std::fs::write(&file, log()).unwrap();
    bench.command(Command::OpenPath(file.clone()));
    assert!(bench.shows("Frame 91 is the first wrong one"));

    std::fs::write(&file, log().lines().take(60).collect::<Vec<_>>().join("\r\n")).unwrap();
    bench.click("Read the log again");
    assert!(bench.shows("No frame is wrong"));
    bench
        .harness
        .state_mut()
        .trigger(crate::app::host::Reply::Chosen(crate::app::host::Purpose::Save, saved.clone()));
    bench.harness.run_steps(3);
    assert!(std::fs::read_to_string(&saved).unwrap().contains("file = \"run.txt\""));

    bench.command(Command::OpenPath(saved.clone()));
    assert!(bench.shows("No frame is wrong") && !bench.title().starts_with('*'));
    std::fs::remove_file(file).unwrap();
    bench.command(Command::OpenPath(saved));
    assert!(bench.shows("The trace run.txt cannot be used: the file is missing"));
}
