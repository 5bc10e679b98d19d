use std::{
    fs,
    path::Path,
    thread::sleep,
    time::{Duration, Instant},
};

use crate::{desktop::Desktop, scenes};

const PROGRAM: &str = env!("CARGO_BIN_EXE_planelab");
const Q_COLOUR: [u8; 3] = [0xb7, 0x3d, 0x00];
const QUIET: Duration = Duration::from_millis(600);

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

fn idle_percent(desktop: &Desktop) -> f64 {
    // User and system time, in hundredths of a second, are the 12th and 13th fields after the name.
    let hundredths = || {
        let stat =
            fs::read_to_string(format!("/proc/{}/stat", desktop.program.as_ref().unwrap().id()))
                .unwrap();
        stat.rsplit(") ")
            .next()
            .unwrap()
            .split(' ')
            .skip(11)
            .take(2)
            .map(|field| field.parse::<f64>().unwrap())
            .sum::<f64>()
    };
    sleep(Duration::from_millis(1500));
    let before = hundredths();
    sleep(Duration::from_secs(6));
    (hundredths() - before) / 6.0
}

/// The median time from a pointer move, with a button held, until the picture has finished changing.
fn latency_ms(desktop: &Desktop, [x, y]: [usize; 2], button: u8) -> f64 {
    desktop.xdo(&format!(
        "mousemove {x} {y} sleep 0.5 mousedown {button} sleep 0.5 mousemove_relative 20 0"
    ));
    desktop.last_change(&desktop.middle(), 2 * QUIET);
    let delays = (0..21).map(|step| {
        let (picture, moved) = (desktop.middle(), Instant::now());
        // No position comes twice, so no answer comes from a cache.
        desktop.xdo(&format!("mousemove_relative -- {} -1", if step % 2 == 0 { -30 } else { 30 }));
        1e3 * (desktop.last_change(&picture, QUIET).expect("the picture changes") - moved)
            .as_secs_f64()
    });
    let latency = median(delays.collect());
    desktop.xdo(&format!("key Escape mouseup {button} sleep 0.5"));
    latency
}

/// The time from one picture to the next while Q is dragged without pause.
fn frame_ms(desktop: &Desktop, [x, y]: [usize; 2]) -> f64 {
    let moves: String = (0..800)
        .map(|step| format!(" mousemove {} {} sleep 0.004", x + step % 100, y - step / 8))
        .collect();
    let script = format!("mousemove {x} {y} sleep 0.3 mousedown 1{moves} key Escape mouseup 1");
    let mut mover = desktop.command("xdotool").args(script.split(' ')).spawn().unwrap();
    sleep(QUIET);
    let (began, mut seen, mut frames) = (Instant::now(), Vec::new(), 0);
    while began.elapsed() < Duration::from_secs(2) {
        // This row crosses the fields that hold Q.
        let row = desktop.pixels([40, 296], 200);
        frames += u32::from(row != seen);
        seen = row;
        sleep(Duration::from_millis(2));
    }
    mover.wait().unwrap();
    desktop.last_change(&desktop.middle(), QUIET);
    2000.0 / f64::from(frames)
}

/// Launches with an empty shader cache, three times; the last stays open.
fn launch(program: &Path) -> (Desktop, f64) {
    let mut launches: Vec<_> = (0..3)
        .map(|round| {
            let mut desktop = Desktop::new();
            let time = desktop.launch(&mut desktop.command(program));
            if round < 2 {
                desktop.kill();
            }
            (desktop, 1e3 * time.as_secs_f64())
        })
        .collect();
    let time = median(launches.iter().map(|(_, time)| *time).collect());
    (launches.remove(2).0, time)
}

/// Each key press is one undo step, and no scene comes twice.
fn edit(desktop: &Desktop, count: usize) {
    for batch in 0..count / 50 {
        desktop.xdo(&format!(
            "key --delay 4 --repeat 50 {}",
            if batch % 2 == 0 { "Right" } else { "Left" }
        ));
        desktop.xdo("key shift+Up");
    }
    desktop.last_change(&desktop.middle(), 2 * QUIET);
}

pub fn report() {
    let (stock, stock_launch) =
        launch(&Path::new(PROGRAM).with_file_name("examples/stock_baseline"));
    let (stock_idle, stock_latency, stock_memory) =
        (idle_percent(&stock), latency_ms(&stock, [640, 360], 3), stock.memory_mib());
    drop(stock);
    let row = |name: &str, ours: f64, stock: f64| {
        println!("{name:<44}{ours:>8.1}{stock:>8.1}{:>8.2}", ours / stock)
    };
    println!("{:<44}{:>8}{:>8}{:>8}", "", "planelab", "stock", "ratio");

    let (ours, launch_ms) = launch(Path::new(PROGRAM));
    row("launch to whole picture, ms", launch_ms, stock_launch);
    row("idle CPU, %", idle_percent(&ours), stock_idle);
    row("pointer to picture, orbiting, ms", latency_ms(&ours, [640, 360], 3), stock_latency);
    row(
        "pointer to picture, dragging Q, ms",
        latency_ms(&ours, ours.find(Q_COLOUR).expect("Q is drawn"), 1),
        stock_latency,
    );
    println!(
        "{:<44}{:>8.1}",
        "one frame of a drag, ms",
        frame_ms(&ours, ours.find(Q_COLOUR).expect("Q is drawn"))
    );
    row("memory, MiB", ours.memory_mib(), stock_memory);
    ours.xdo("mousemove 70 296 sleep 0.3 click 1 sleep 0.3 key End 0");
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
    drop(ours);

    // Any edit works the whole path out again, and Q is easy to find.
    let mut room = Desktop::new();
    room.launch(room.command(PROGRAM).args(["--example", "room", "--point", "2,2,2"]));
    let q = room.find(Q_COLOUR).expect("Q is drawn");
    row("dragging among six walls, 200 steps, ms", latency_ms(&room, q, 1), stock_latency);
    drop(room);

    let mut limits = Desktop::new();
    fs::write(limits.home.path().join("largest.toml"), scenes::largest(64)).unwrap();
    limits.launch(limits.command(PROGRAM).arg("largest.toml"));
    row(
        "dragging Q in the largest scene, ms",
        latency_ms(&limits, limits.find(Q_COLOUR).expect("Q is drawn"), 1),
        stock_latency,
    );
}
