//! The real window, under Xvfb with software Vulkan.

use std::{fs, path::PathBuf, process::Command, thread::sleep, time::Duration};

use super::{desktop::Desktop, *};

/// The light theme's colours for Q, the ray and the primary button.
const Q: [u8; 3] = [0xb7, 0x3d, 0x00];
const RAY: [u8; 3] = [0x00, 0x75, 0x54];
const BUTTON: [u8; 3] = [0x01, 0x67, 0xbe];

/// Q is at the view's centre, 3 above the floor y = 0.
const SCENE: &str = "# my floor\n[plane]\nequation = 'y = 0'\n[query]\npoint = [2, 3, '1/3']\n[view]\ntarget = [2, 3, '1/3']\nazimuth = 15\nelevation = 15\ndistance = 24\n";

fn open(scene: &str) -> (Desktop, PathBuf) {
    let mut desktop = Desktop::new();
    let path = desktop.home.path().join("floor.toml");
    fs::write(&path, scene).unwrap();
    desktop.launch(desktop.command(PROGRAM).arg(&path));
    (desktop, path)
}

fn is_near(found: Option<[usize; 2]>, [x, y]: [usize; 2]) -> bool {
    found.is_some_and(|at| at[0].abs_diff(x) <= 3 && at[1].abs_diff(y) <= 3)
}

/// Drags Q upwards, and waits for the picture to show it there.
fn lift_q(desktop: &mut Desktop, by: usize) -> [usize; 2] {
    let [x, y] = desktop.find(Q).expect("Q is drawn");
    desktop.xdo(&format!(
        "mousemove {x} {y} sleep 0.2 mousedown 1 mousemove {x} {} mousemove {x} {} mouseup 1",
        y - by / 2,
        y - by
    ));
    desktop.wait_for("Q under the pointer", |desktop| is_near(desktop.find(Q), [x, y - by]));
    [x, y - by]
}

fn wait_for_title(desktop: &mut Desktop, title: &str) {
    desktop.wait_for(title, |desktop| {
        desktop.xdo(&format!("getwindowname {}", desktop.window())) == title
    });
}

fn distance(path: &std::path::Path) -> f64 {
    solve(&[path.to_str().unwrap()])["query"]["signed_distance"].as_f64().unwrap()
}

/// Waits for an autosave whose distance is the latest, kills the window, and restores it in another.
fn kill_and_restore(desktop: &mut Desktop, is_latest: fn(f64) -> bool) {
    let autosaves = desktop.home.path().join(".local/share/planelab/autosave");
    let is_autosaved = |entry: fs::DirEntry| {
        let answer = run(&["solve", entry.path().to_str().unwrap(), "--json"]).out;
        serde_json::from_str::<Value>(&answer)
            .is_ok_and(|answer| answer["query"]["signed_distance"].as_f64().is_some_and(is_latest))
    };
    desktop.wait_for("an autosave", |_| {
        fs::read_dir(&autosaves)
            .into_iter()
            .flatten()
            .flatten()
            .filter(|entry| entry.path().extension().is_some_and(|ending| ending == "toml"))
            .any(is_autosaved)
    });
    desktop.kill();

    desktop.launch(&mut desktop.command(PROGRAM));
    let [x, y] = desktop.find(BUTTON).expect("the Restore button is drawn");
    desktop.xdo(&format!("mousemove {x} {y} sleep 0.2 click 1"));
}

#[test]
fn drag_save_undo_kill_and_recover() {
    let (mut desktop, path) = open(SCENE);
    let start = desktop.find(Q).unwrap();
    let answers = |desktop: &Desktop| {
        (70..130).flat_map(|y| desktop.pixels([920, y], 340)).collect::<Vec<_>>()
    };
    let before = answers(&desktop);

    // The view is 658 pixels for 12 units, seen from 15° above: 110 pixels are about 2 units.
    lift_q(&mut desktop, 110);
    desktop.wait_for("new numbers", |desktop| answers(desktop) != before);
    wait_for_title(&mut desktop, "*floor.toml - planelab");
    desktop.xdo("key ctrl+s");
    wait_for_title(&mut desktop, "floor.toml - planelab");
    let saved = fs::read_to_string(&path).unwrap();
    assert!(
        (4.9..5.2).contains(&distance(&path))
            && saved.contains("# my floor")
            && saved.contains("'1/3']"),
        "{saved}"
    );

    desktop.xdo("key ctrl+z");
    desktop.wait_for("Q back where it began", |desktop| is_near(desktop.find(Q), start));
    let unsaved = lift_q(&mut desktop, 220);
    kill_and_restore(&mut desktop, |distance| distance > 6.5);
    assert_eq!(fs::read_to_string(&path).unwrap(), saved);
    desktop.wait_for("the recovered Q", |desktop| is_near(desktop.find(Q), unsaved));
    desktop.xdo("key ctrl+s");
    wait_for_title(&mut desktop, "floor.toml - planelab");
    assert!(distance(&path) > 6.5);
}

#[test]
fn a_scene_of_many_objects_is_typed_dragged_undone_saved_and_recovered() {
    let (mut desktop, path) = open("format = 2\nview.up = 'y'\n");
    let names = |path: &std::path::Path| {
        let objects = solve(&[path.to_str().unwrap()])["objects"].as_array().cloned().unwrap();
        objects.iter().map(|object| object["name"].to_string()).collect::<String>()
    };
    for line in ["floor:y=0", "wall:x=-4", "A(2,3,0)"] {
        desktop.xdo(&format!("mousemove 640 700 key Escape sleep 0.3 key t sleep 0.3 type {line}"));
        desktop.xdo("sleep 0.3 key Return sleep 0.3");
    }
    desktop.xdo("key Escape sleep 1 key ctrl+s");
    wait_for_title(&mut desktop, "floor.toml - planelab");
    assert_eq!((names(&path), distance(&path)), (r#""floor""wall""A""#.into(), 3.0));

    let start = desktop.find(Q).expect("A is drawn");
    lift_q(&mut desktop, 90);
    wait_for_title(&mut desktop, "*floor.toml - planelab");
    desktop.xdo("key ctrl+s");
    wait_for_title(&mut desktop, "floor.toml - planelab");
    assert!(distance(&path) > 3.3);
    desktop.xdo("key ctrl+z");
    desktop.wait_for("A back where it began", |desktop| is_near(desktop.find(Q), start));

    kill_and_restore(&mut desktop, |distance| distance == 3.0);
    desktop.wait_for("the recovered A", |desktop| is_near(desktop.find(Q), start));
    desktop.xdo("key ctrl+s");
    wait_for_title(&mut desktop, "floor.toml - planelab");
    assert_eq!((names(&path), distance(&path)), (r#""floor""wall""A""#.into(), 3.0));

    // Nothing but the change itself may wake the window.
    fs::write(&path, SCENE.replace("[query]\npoint = [2, 3, '1/3']\n", "")).unwrap();
    desktop.wait_for("the reloaded scene, which has no point", |desktop| desktop.find(Q).is_none());
}

#[test]
fn the_window_paints_what_the_exporter_does_and_survives_a_size_of_one_pixel() {
    let scene = run(&["examples", "first-look"]).out
        + "target = [0, 3, 0]\ndistance = 28\npanels = false\n";
    let (mut desktop, path) = open(&scene);
    let figure = desktop.home.path().join("figure.png");
    assert_eq!(
        run(&[
            "export",
            path.to_str().unwrap(),
            "--size",
            "1280x720",
            "-o",
            figure.to_str().unwrap()
        ])
        .status,
        0
    );
    let exported = resvg::tiny_skia::Pixmap::load_png(figure).unwrap();
    let exported: Vec<_> =
        exported.pixels().iter().map(|pixel| [pixel.red(), pixel.green(), pixel.blue()]).collect();

    // Exports draw marks a little larger, so the two are compared by where each colour lies.
    let centre_of = |pixels: &[[u8; 3]], colour: [u8; 3]| {
        let places: Vec<_> = (0..pixels.len())
            .filter(|at| pixels[*at].iter().zip(colour).all(|(a, b)| a.abs_diff(b) <= 2))
            .collect();
        assert!(places.len() > 100, "{colour:?}");
        [|at| at % 1280, |at| at / 1280].map(|part: fn(usize) -> usize| {
            places.iter().copied().map(part).sum::<usize>() / places.len()
        })
    };
    let (shown, plane_on_white) = (desktop.pixels([0, 0], 1280 * 720), [217, 232, 245]);
    for colour in [RAY, plane_on_white] {
        let (a, b) = (centre_of(&shown, colour), centre_of(&exported, colour));
        assert!(
            a[0].abs_diff(b[0]) < 15 && a[1].abs_diff(b[1]) < 15,
            "{colour:?}: {a:?} and {b:?}"
        );
    }

    let (window, place) = (desktop.window(), desktop.find(Q).unwrap());
    desktop.xdo(&format!("windowsize {window} 640 720"));
    desktop.wait_for("the picture to fit a smaller window", |desktop| {
        desktop.find(Q).is_some_and(|[x, _]| x + 200 < place[0])
    });
    desktop.xdo(&format!("key p windowsize {window} 1 1"));
    desktop.wait_for("the window to shrink", |desktop| desktop.find(Q).is_none());
    desktop.xdo(&format!("sleep 0.5 key p windowsize {window} 1280 720"));
    desktop.wait_for("the picture to return", |desktop| is_near(desktop.find(Q), place));
}

/// A shader that the driver compiles again for each frame costs about 1 MiB a frame.
#[test]
fn drawing_frames_does_not_leak_memory() {
    let (mut desktop, _) = open(SCENE);
    let before = desktop.memory_mib();
    // Always the same way, since two opposite turns in one frame would look like none.
    for _ in 0..80 {
        let picture = desktop.middle();
        desktop.xdo("key d");
        desktop.wait_for("the view to turn", |desktop| desktop.middle() != picture);
    }
    assert!(desktop.memory_mib() < before + 25.0, "{before} MiB grew to {}", desktop.memory_mib());
}

fn without_vulkan(desktop: &Desktop) -> Command {
    let mut command = desktop.command(PROGRAM);
    command.envs(["VK_ICD_FILENAMES", "VK_DRIVER_FILES"].map(|name| (name, "no-driver.json")));
    command
}

#[test]
fn without_vulkan_it_draws_and_drags_with_opengl() {
    let mut desktop = Desktop::new();
    fs::write(desktop.home.path().join("floor.toml"), SCENE).unwrap();
    desktop.launch(without_vulkan(&desktop).arg("floor.toml"));
    lift_q(&mut desktop, 110);
    let program = desktop.program.as_ref().unwrap().id();
    let libraries = fs::read_to_string(format!("/proc/{program}/maps")).unwrap();
    assert!(libraries.contains("libEGL") && !libraries.contains("libvulkan_"));
}

#[test]
fn a_machine_that_lacks_something_gets_one_line_of_advice() {
    let desktop = Desktop::new();
    let broken_library = desktop.home.path().join("libraries");
    fs::create_dir(&broken_library).unwrap();
    for name in ["libxkbcommon-x11.so.0", "libxkbcommon-x11.so"] {
        fs::write(broken_library.join(name), "").unwrap();
    }
    let cases = [
        (desktop.command(PROGRAM).env_remove("DISPLAY").output(), "no display"),
        (
            without_vulkan(&desktop)
                .env("__EGL_VENDOR_LIBRARY_FILENAMES", "no-driver.json")
                .output(),
            "mesa-vulkan-drivers",
        ),
        (
            desktop.command(PROGRAM).env("LD_LIBRARY_PATH", &broken_library).output(),
            "libxkbcommon-x11-0",
        ),
    ];
    for (output, advice) in cases {
        let output = output.unwrap();
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(
            output.status.code() == Some(1)
                && message.contains(advice)
                && message.lines().count() == 1,
            "{message}"
        );
    }
}

#[test]
fn a_new_character_is_drawn_in_the_frame_that_first_has_it() {
    let (mut desktop, _) = open(SCENE);
    let field =
        |desktop: &Desktop| (44..60).flat_map(|y| desktop.pixels([16, y], 180)).collect::<Vec<_>>();
    let empty = field(&desktop);
    desktop.xdo("type ta");
    desktop.wait_for("the first letter", |desktop| field(desktop) != empty);
    desktop.last_change(&desktop.middle(), Duration::from_secs(1));
    for letter in "@WJ%&?KZ".chars() {
        let mut seen = vec![field(&desktop)];
        desktop.xdo(&format!("type {letter}"));
        let mut looks_since = 0;
        desktop.wait_for("the letter", |desktop| {
            // A picture that is seen twice is whole, and not half copied to the screen.
            let [first, second] =
                [(); 2].map(|()| (sleep(Duration::from_millis(2)), field(desktop)).1);
            if first == second && Some(&first) != seen.last() {
                seen.push(first);
            }
            looks_since += usize::from(seen.len() > 1);
            looks_since > 20
        });
        assert_eq!(seen.len(), 2, "{letter} came after its cursor");
    }
}
