//! What is measured, and against what.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Stdio,
    time::Instant,
};

use crate::{desktop::Desktop, measure::*, scenes};

const PROGRAM: &str = env!("CARGO_BIN_EXE_planelab");
const Q: [u8; 3] = [0xb7, 0x3d, 0x00];
const RAY: [u8; 3] = [0x00, 0x75, 0x54];
const CENTRE: [usize; 2] = [640, 360];

fn row(name: &str, ours: f64, yardstick: f64) {
    println!("{name:<48}{ours:>9.1}{yardstick:>9.1}{:>7.2}", ours / yardstick);
}

fn example(name: &str) -> PathBuf {
    Path::new(PROGRAM).with_file_name("examples").join(name)
}

/// A drag of the first handle of a colour.
fn grab(desktop: Desktop, colour: [u8; 3]) -> Drag {
    let handle = desktop.find(colour).expect("the handle is drawn");
    Drag::begin(desktop, handle, 1)
}

/// A drag of the only slider, whose knob is the only thing in Q's colour.
fn slide(desktop: Desktop) -> Drag {
    let knob = desktop.find_square(Q, 4).expect("the knob is drawn");
    Drag::begin(desktop, knob, 1)
}

fn open(scene: &str) -> Desktop {
    let mut desktop = Desktop::new();
    fs::write(desktop.home.path().join("scene.toml"), scene).unwrap();
    if scene.contains(".obj") {
        scenes::write_attachments(desktop.home.path());
    }
    desktop.launch(desktop.command(PROGRAM).arg("scene.toml"));
    desktop
}

pub fn print() {
    drags();
    against_stock();
}

fn drags() {
    let first_look = include_str!("../../assets/scenes/first-look.toml");
    let school = include_str!("../../assets/scenes/first-look-school.toml");
    let room = include_str!("../../assets/scenes/room.toml");
    let family = include_str!("../../assets/scenes/family-of-planes.toml");
    let mut drags = vec![
        ("the stock demo", Drag::begin(stock_demo(), CENTRE, 3)),
        ("an empty window", Drag::begin(empty_window(), CENTRE, 1)),
        ("Q, in the default scene of Games", grab(open(first_look), Q)),
        ("A, in that of School", grab(open(school), Q)),
        ("orbiting the default scene", Drag::begin(open(first_look), CENTRE, 3)),
        ("a point that an exam's whole figure follows", grab(open(scenes::EXAM), Q)),
        ("a point that 50 lines follow", grab(open(&scenes::list(50)), Q)),
        ("a point that 500 lines follow", grab(open(&scenes::list(500)), Q)),
        ("a slider that turns two of three planes", slide(open(family))),
        ("the ball, in six walls for 200 steps", grab(open(room), RAY)),
        ("the ball, on 5,000 triangles for 600 steps", grab(open(&scenes::level(5000)), RAY)),
        ("the ball, on 50,000 triangles", grab(open(&scenes::level(50_000)), RAY)),
        ("Q, in the largest scene of one plane", grab(open(&scenes::largest(64)), Q)),
        ("Q, with every limit reached", grab(open(&scenes::crowded()), Q)),
        ("the ball, with every limit reached", grab(open(&scenes::crowded()), RAY)),
    ];
    drags.extend(browser().map(|browser| ("A, in the browser", grab(browser, Q))));
    let times = latencies_ms(&drags);
    println!("\n{:<48}{:>9}{:>9}{:>9}{:>9}", "pointer to picture", "ms", "/stock", "/empty", "/Q");
    for ((name, _), time) in drags.iter().zip(&times) {
        let ratios: String = times[..3].iter().map(|by| format!("{:>9.2}", time / by)).collect();
        println!("{name:<48}{time:>9.1}{ratios}");
    }
}

/// Launch, idle CPU and memory.
fn against_stock() {
    let (stock, stock_launch) = launch(&example("stock_baseline"));
    let (stock_idle, stock_memory) = (idle_percent(&stock), stock.memory_mib());
    drop(stock);

    println!("{:<48}{:>9}{:>9}{:>7}", "", "planelab", "stock", "ratio");
    let (ours, launch_ms) = launch(Path::new(PROGRAM));
    row("launch to whole picture, ms", launch_ms, stock_launch);
    row("idle CPU, %", idle_percent(&ours), stock_idle);
    let frame = frame_ms(&ours, ours.find(Q).expect("Q is drawn"));
    println!("{:<48}{frame:>9.1}", "one frame of a drag, ms");
    row("memory, MiB", ours.memory_mib(), stock_memory);
    ours.xdo(&format!("mousemove 70 {Q_FIELDS} sleep 0.3 click 1 sleep 0.3 key End 0"));
    assert!(
        ours.xdo(&format!("sleep 0.5 getwindowname {}", ours.window())).starts_with('*'),
        "typing reached a field"
    );
    row("idle CPU with a text field focused, %", idle_percent(&ours), stock_idle);

    ours.xdo("key BackSpace Return sleep 0.3 key h");
    edit(&ours, 2000);
    row("memory with the undo history full, MiB", ours.memory_mib(), stock_memory);
    edit(&ours, 10_000);
    row("memory 10,000 edits later, MiB", ours.memory_mib(), stock_memory);
}

fn stock_demo() -> Desktop {
    let mut desktop = Desktop::new();
    desktop.launch(&mut desktop.command(example("stock_baseline")));
    desktop
}

fn empty_window() -> Desktop {
    let mut desktop = Desktop::new();
    desktop.program =
        Some(desktop.command(example("empty_window")).stderr(Stdio::null()).spawn().unwrap());
    desktop.wait_for("a window", |desktop| !desktop.window().is_empty());
    desktop.xdo(&format!("windowmove {0} 0 0 windowfocus {0} sleep 2", desktop.window()));
    desktop
}

/// The one-file page, in a Chromium that fills the screen and draws with the desktop's driver.
fn browser() -> Option<Desktop> {
    let page = Path::new(env!("CARGO_MANIFEST_DIR")).join("dist/planelab.html");
    if !page.exists() {
        println!("skipped: the browser, since `scripts/web build` has not been run");
        return None;
    }
    let mut desktop = Desktop::new();
    let mut chromium = desktop.command(std::env::var("CHROMIUM").unwrap_or("chromium".into()));
    chromium
        .args("--kiosk --window-position=0,0 --window-size=1280,720 --no-first-run".split(' '))
        .args("--test-type --ignore-gpu-blocklist --use-angle=gl --disable-quic".split(' '))
        .args("--disable-background-networking --disable-component-update".split(' '))
        .args(is_root().then_some("--no-sandbox"))
        .arg(&page);
    let started = Instant::now();
    desktop.program = Some(chromium.stderr(Stdio::null()).spawn().expect("Chromium"));
    desktop.wait_for("the first picture", |desktop| desktop.find(Q).is_some());
    let first_picture = 1e3 * started.elapsed().as_secs_f64();
    desktop.xdo("sleep 5");
    println!("{:<48}{first_picture:>9.1}", "starting Chromium to the first picture, ms");
    Some(desktop)
}

/// Chromium will not start as root with its sandbox.
fn is_root() -> bool {
    fs::metadata("/proc/self").is_ok_and(|own| std::os::unix::fs::MetadataExt::uid(&own) == 0)
}
