//! A private X display with an empty home folder, and a program driven on it as a person would.
//!
//! The window benchmark uses this too.

use std::{
    fs::{self, File},
    io::{BufRead, BufReader},
    os::unix::fs::FileExt,
    path::Path,
    process::{Child, Command, Stdio},
    thread::sleep,
    time::{Duration, Instant},
};

pub const SIZE: [usize; 2] = [1280, 720];
/// Generous, because a test waits only as long as it has to.
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Desktop {
    pub home: tempfile::TempDir,
    pub program: Option<Child>,
    server: Child,
    display: String,
    screen: File,
    first_pixel: u64,
}

impl Desktop {
    pub fn new() -> Self {
        let home = tempfile::tempdir().unwrap();
        let mut server = Command::new("Xvfb")
            .args(
                format!(
                    "-displayfd 1 -screen 0 {}x{}x24 -noreset -nocursor -nolisten tcp -fbdir",
                    SIZE[0], SIZE[1]
                )
                .split(' '),
            )
            .arg(home.path())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .expect("Xvfb is missing; scripts/test installs what the tests need");
        let mut number = String::new();
        BufReader::new(server.stdout.take().unwrap()).read_line(&mut number).unwrap();
        // The screen is an XWD file: a header, a palette of 12-byte entries, then the pixels.
        let screen = File::open(home.path().join("Xvfb_screen0")).unwrap();
        let field = |index: u64| {
            let mut bytes = [0; 4];
            screen.read_exact_at(&mut bytes, 4 * index).unwrap();
            u64::from(u32::from_be_bytes(bytes))
        };
        Self {
            first_pixel: field(0) + 12 * field(19),
            display: format!(":{}", number.trim()),
            home,
            program: None,
            server,
            screen,
        }
    }

    /// A command that sees only this display and this home folder.
    pub fn command(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new(program.as_ref());
        for (name, _) in std::env::vars().filter(|(name, _)| {
            ["XDG_", "WAYLAND_", "GTK_", "DBUS_"].iter().any(|start| name.starts_with(start))
        }) {
            command.env_remove(name);
        }
        command
            .env("DISPLAY", &self.display)
            .env("HOME", self.home.path())
            .env("XDG_RUNTIME_DIR", self.home.path())
            .current_dir(&self.home);
        command
    }

    /// Starts a program, and gives the time until its picture was whole.
    pub fn launch(&mut self, command: &mut Command) -> Duration {
        let started = Instant::now();
        self.program = Some(
            command.stderr(File::create(self.home.path().join("log")).unwrap()).spawn().unwrap(),
        );
        self.wait_for("a window", |desktop| !desktop.window().is_empty());
        self.xdo(&format!("windowmove {0} 0 0 windowfocus {0}", self.window()));
        self.wait_for("a picture", |desktop| {
            desktop.middle().into_iter().collect::<std::collections::HashSet<_>>().len() > 12
        });
        let drawn = Instant::now();
        self.last_change(&self.middle(), Duration::from_millis(1500)).unwrap_or(drawn) - started
    }

    pub fn kill(&mut self) {
        if let Some(mut program) = self.program.take() {
            let _ = program.kill().and_then(|()| program.wait());
        }
    }

    pub fn wait_for(&mut self, what: &str, mut condition: impl FnMut(&Self) -> bool) {
        let began = Instant::now();
        while !condition(self) {
            let has_ended =
                self.program.as_mut().is_some_and(|program| program.try_wait().unwrap().is_some());
            let log = fs::read_to_string(self.home.path().join("log")).unwrap_or_default();
            assert!(!has_ended && began.elapsed() < PATIENCE, "never saw {what}\n{log}");
            sleep(Duration::from_millis(10));
        }
    }

    /// The program's resident memory.
    pub fn memory_mib(&self) -> f64 {
        let status =
            fs::read_to_string(format!("/proc/{}/status", self.program.as_ref().unwrap().id()))
                .unwrap();
        let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:")).unwrap();
        line.trim_end_matches("kB").trim().parse::<f64>().unwrap() / 1024.0
    }

    pub fn xdo(&self, words: &str) -> String {
        let output = self
            .command("xdotool")
            .args(words.split(' '))
            .output()
            .expect("xdotool is missing; scripts/test installs it");
        String::from_utf8_lossy(&output.stdout).trim().to_owned()
    }

    pub fn window(&self) -> String {
        self.xdo("search --onlyvisible --name .").lines().next().unwrap_or_default().to_owned()
    }

    /// The red, green and blue of `count` pixels from a place rightwards.
    pub fn pixels(&self, [x, y]: [usize; 2], count: usize) -> Vec<[u8; 3]> {
        let mut bytes = vec![0; 4 * count];
        self.screen
            .read_exact_at(&mut bytes, self.first_pixel + 4 * (y * SIZE[0] + x) as u64)
            .unwrap();
        bytes.chunks(4).map(|pixel| [pixel[2], pixel[1], pixel[0]]).collect()
    }

    /// Every fourth row of the 600 × 320 pixels round the screen's centre.
    pub fn middle(&self) -> Vec<[u8; 3]> {
        (SIZE[1] / 2 - 160..SIZE[1] / 2 + 160)
            .step_by(4)
            .flat_map(|y| self.pixels([SIZE[0] / 2 - 340, y], 600))
            .collect()
    }

    /// Waits until the middle has been still for a while, and gives when it last changed.
    pub fn last_change(&self, before: &[[u8; 3]], quiet: Duration) -> Option<Instant> {
        let (began, mut seen, mut changed) = (Instant::now(), before.to_vec(), None);
        while changed.unwrap_or(began).elapsed() < quiet && began.elapsed() < PATIENCE {
            let (now, picture) = (Instant::now(), self.middle());
            if picture != seen {
                (seen, changed) = (picture, Some(now));
            }
            sleep(Duration::from_millis(2));
        }
        changed
    }

    /// The middle of the first patch of a colour that is at least 6 pixels wide and high.
    pub fn find(&self, colour: [u8; 3]) -> Option<[usize; 2]> {
        self.find_square(colour, 6)
    }

    pub fn find_square(&self, colour: [u8; 3], side: usize) -> Option<[usize; 2]> {
        let screen = self.pixels([0, 0], SIZE[0] * SIZE[1]);
        let is_run = |at: usize| screen[at..at + side].iter().all(|pixel| *pixel == colour);
        let corner = (0..SIZE[0] * (SIZE[1] - 8))
            .find(|at| (0..side).all(|row| is_run(at + row * SIZE[0])))?;
        Some([corner % SIZE[0] + side / 2, corner / SIZE[0] + side / 2])
    }
}

impl Drop for Desktop {
    fn drop(&mut self) {
        self.kill();
        // Asked politely, Xvfb removes its socket and lock file.
        let _ = Command::new("sh")
            .args(["-c", &format!("kill {}", self.server.id())])
            .status()
            .and_then(|_| self.server.wait());
    }
}
