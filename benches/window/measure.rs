//! How each figure is taken, from outside the program.

use std::{
    fs,
    path::Path,
    thread::sleep,
    time::{Duration, Instant},
};

use crate::desktop::Desktop;

/// The row of pixels that crosses the fields that hold the first screen's point.
pub const Q_FIELDS: usize = 279;
const QUIET: Duration = Duration::from_millis(600);

pub fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

pub fn idle_percent(desktop: &Desktop) -> f64 {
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

/// A program with a button held down. It is stopped between its moves, so that it slows no other.
pub struct Drag(Desktop);

impl Drag {
    pub fn begin(desktop: Desktop, [x, y]: [usize; 2], button: u8) -> Self {
        desktop.xdo(&format!(
            "mousemove {x} {y} sleep 0.5 mousedown {button} sleep 0.5 mousemove_relative 20 0"
        ));
        desktop.last_change(&desktop.middle(), 2 * QUIET);
        let drag = Self(desktop);
        drag.signal("STOP");
        drag
    }

    fn signal(&self, name: &str) {
        let kill = format!("kill -{name} {}", self.0.program.as_ref().unwrap().id());
        assert!(self.0.command("sh").args(["-c", &kill]).status().unwrap().success());
    }

    /// The time from a pointer move until the picture has finished changing.
    fn move_ms(&self, round: usize) -> Option<f64> {
        let Self(desktop) = self;
        self.signal("CONT");
        sleep(QUIET);
        let (picture, moved) = (desktop.middle(), Instant::now());
        // No position comes twice, so no answer comes from a cache.
        desktop.xdo(&format!("mousemove_relative -- {} -1", [-30, 31][round % 2]));
        let settled = desktop.last_change(&picture, QUIET)?;
        self.signal("STOP");
        Some(1e3 * (settled - moved).as_secs_f64())
    }
}

/// The median of each. They move in turns, so that the machine's drift falls on all alike.
pub fn latencies_ms(drags: &[(&str, Drag)]) -> Vec<f64> {
    let round = |round| {
        let time = |(name, drag): &(_, Drag)| {
            drag.move_ms(round).unwrap_or_else(|| panic!("nothing moved in round {round}: {name}"))
        };
        drags.iter().map(time).collect()
    };
    let rounds: Vec<Vec<_>> = (0..21).map(round).collect();
    (0..drags.len()).map(|drag| median(rounds.iter().map(|round| round[drag]).collect())).collect()
}

/// The time from one picture to the next while Q is dragged without pause.
pub fn frame_ms(desktop: &Desktop, [x, y]: [usize; 2]) -> f64 {
    let moves: String = (0..800)
        .map(|step| format!(" mousemove {} {} sleep 0.004", x + step % 100, y - step / 8))
        .collect();
    let script = format!("mousemove {x} {y} sleep 0.3 mousedown 1{moves} key Escape mouseup 1");
    let mut mover = desktop.command("xdotool").args(script.split(' ')).spawn().unwrap();
    sleep(QUIET);
    let (began, mut seen, mut frames) = (Instant::now(), Vec::new(), 0);
    while began.elapsed() < Duration::from_secs(2) {
        let row = desktop.pixels([40, Q_FIELDS], 200);
        frames += u32::from(row != seen);
        seen = row;
        sleep(Duration::from_millis(2));
    }
    mover.wait().unwrap();
    desktop.last_change(&desktop.middle(), QUIET);
    2000.0 / f64::from(frames)
}

/// Launches with an empty shader cache, three times; the last stays open.
pub fn launch(program: &Path) -> (Desktop, f64) {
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
pub fn edit(desktop: &Desktop, count: usize) {
    for batch in 0..count / 50 {
        desktop.xdo(&format!(
            "key --delay 4 --repeat 50 {}",
            if batch % 2 == 0 { "Right" } else { "Left" }
        ));
        desktop.xdo("key shift+Up");
    }
    desktop.last_change(&desktop.middle(), 2 * QUIET);
}
