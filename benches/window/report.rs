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

fn heading(ours: &str, yardstick: &str) {
    println!("\n{:<48}{ours:>9}{yardstick:>9}{:>7}", "", "ratio");
}

fn row(name: &str, ours: f64, yardstick: f64) {
    println!("{name:<48}{ours:>9.1}{yardstick:>9.1}{:>7.2}", ours / yardstick);
}

fn example(name: &str) -> PathBuf {
    Path::new(PROGRAM).with_file_name("examples").join(name)
}

/// The latency of dragging the first handle of a colour.
fn drag_ms(desktop: &Desktop, colour: [u8; 3]) -> f64 {
    latency_ms(desktop, desktop.find(colour).expect("the handle is drawn"), 1)
}

pub fn print() {
    let default = against_stock();
    heading("planelab", "empty");
    row("pointer to picture, dragging Q, ms", default, empty_window_ms());

    heading("scene", "default");
    let room = include_str!("../../assets/scenes/room.toml");
    for (name, scene, colour) in [
        ("the ball, in six walls for 200 steps, ms", room.into(), RAY),
        ("Q, in the largest scene of one plane, ms", scenes::largest(64), Q),
        ("Q, with every limit reached, ms", scenes::crowded(), Q),
        ("the ball, with every limit reached, ms", scenes::crowded(), RAY),
    ] {
        let mut desktop = Desktop::new();
        fs::write(desktop.home.path().join("scene.toml"), scene).unwrap();
        desktop.launch(desktop.command(PROGRAM).arg("scene.toml"));
        row(name, drag_ms(&desktop, colour), default);
    }
    in_browser(default);
}

/// Gives the latency of a drag in the default scene.
fn against_stock() -> f64 {
    let (stock, stock_launch) = launch(&example("stock_baseline"));
    let (stock_idle, stock_latency, stock_memory) =
        (idle_percent(&stock), latency_ms(&stock, CENTRE, 3), stock.memory_mib());
    drop(stock);

    heading("planelab", "stock");
    let (ours, launch_ms) = launch(Path::new(PROGRAM));
    row("launch to whole picture, ms", launch_ms, stock_launch);
    row("idle CPU, %", idle_percent(&ours), stock_idle);
    row("pointer to picture, orbiting, ms", latency_ms(&ours, CENTRE, 3), stock_latency);
    let drag = drag_ms(&ours, Q);
    row("pointer to picture, dragging Q, ms", drag, stock_latency);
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
    drag
}

fn empty_window_ms() -> f64 {
    let mut desktop = Desktop::new();
    desktop.program =
        Some(desktop.command(example("empty_window")).stderr(Stdio::null()).spawn().unwrap());
    desktop.wait_for("a window", |desktop| !desktop.window().is_empty());
    desktop.xdo(&format!("windowmove {0} 0 0 windowfocus {0} sleep 2", desktop.window()));
    latency_ms(&desktop, CENTRE, 1)
}

/// The one-file page, in a Chromium that fills the screen and draws with the desktop's driver.
fn in_browser(default: f64) {
    let page = Path::new(env!("CARGO_MANIFEST_DIR")).join("dist/planelab.html");
    if !page.exists() {
        return println!("\nskipped: the browser, since `scripts/web build` has not been run");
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
    heading("browser", "desktop");
    row("pointer to picture, dragging Q, ms", drag_ms(&desktop, Q), default);
    println!("{:<48}{first_picture:>9.1}", "starting Chromium to the first picture, ms");
}

/// Chromium will not start as root with its sandbox.
fn is_root() -> bool {
    fs::metadata("/proc/self").is_ok_and(|own| std::os::unix::fs::MetadataExt::uid(&own) == 0)
}
