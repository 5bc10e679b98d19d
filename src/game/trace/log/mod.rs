//! A game's log as frames: a position in each, and perhaps a velocity.

mod columns;
mod labels;
mod lines;
mod numbers;
mod table;

use glam::DVec3;

use crate::{
    notation::{excerpt, print},
    scene::{Kind, MAX_OBJECTS},
    solution::describe::counted,
};
use columns::Columns;
use numbers::{Printed, Rounding};

const MAX_FRAMES: usize = 1_000_000;
const TOO_LONG: &str = "it has more than the limit of a million frames";
/// So many unread lines are kept to be shown.
const MOST_KEPT: usize = 100;
const NO_FRAMES: &str = "it has no frames. Print a line for each, such as `frame 1 pos=(0, 1, 0) vel=(2, 0, 0)`, or a table headed `frame,x,y,z,vx,vy,vz`";

#[derive(Debug)]
pub struct Log {
    /// At least two.
    pub frames: Vec<Frame>,
    /// Of positions, of velocities and of dt.
    pub(super) rounding: [Rounding; 3],
    pub is_flat: bool,
    pub unread: Unread,
    /// How it was read, where that could have been meant another way.
    pub remarks: Vec<String>,
    is_numbered: bool,
    /// Whether words say which numbers are the position.
    is_labelled: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Frame {
    /// As the log numbers it, or else counted from 0.
    pub number: i64,
    /// Counted from 1.
    pub line: usize,
    pub position: DVec3,
    pub velocity: Option<DVec3>,
    /// The seconds that it took, in a log whose steps vary.
    pub dt: Option<f64>,
    /// Whether it comes one step after the frame before.
    pub follows: bool,
}

/// The lines that are no frames.
#[derive(Debug, Default)]
pub struct Unread {
    pub count: usize,
    /// The first of them, each with its number.
    pub first: Vec<(usize, String)>,
}

#[derive(Default)]
struct Builder {
    frames: Vec<Frame>,
    /// Whether the last frame has had its number, its position and its velocity.
    has: [bool; 3],
    rounding: [Rounding; 3],
    unread: Unread,
    remarks: Vec<String>,
    /// Whether a line that may have been a frame was passed over since the last one.
    has_hole: bool,
    is_numbered: bool,
    /// Whether no word says that the frame is one, and the same for the position.
    is_unlabelled: [bool; 2],
}

impl Builder {
    /// Adds a line's numbers to the last frame, unless that has one of them already.
    fn take(&mut self, place: usize, columns: &Columns, number: impl Fn(usize) -> Option<Printed>) {
        let gives =
            [columns.frame.is_some(), !columns.position.is_empty(), !columns.velocity.is_empty()];
        if self.frames.is_empty() || gives.iter().zip(self.has).any(|(gives, has)| *gives && has) {
            self.close();
            let (number, follows) = (self.frames.len() as i64, !std::mem::take(&mut self.has_hole));
            self.frames.push(Frame {
                number,
                line: place + 1,
                position: DVec3::ZERO,
                velocity: None,
                dt: None,
                follows,
            });
        }
        let mut read = |places: &[usize], quantity: usize| {
            let mut vector = DVec3::ZERO;
            for (axis, own) in places.iter().filter_map(|at| number(*at)).enumerate() {
                self.rounding[quantity].admit(own);
                vector[axis] = own.value;
            }
            (!places.is_empty()).then_some(vector)
        };
        let (position, velocity, dt) = (
            read(&columns.position, 0),
            read(&columns.velocity, 1),
            read(columns.dt.as_slice(), 2),
        );
        let Some(frame) = self.frames.last_mut() else { return };
        frame.number = columns.frame.and_then(&number).map_or(frame.number, |own| own.value as i64);
        frame.position = position.unwrap_or(frame.position);
        (frame.velocity, frame.dt) =
            (velocity.or(frame.velocity), dt.map(|own| own.x).or(frame.dt));
        self.has = [0, 1, 2].map(|part| self.has[part] || gives[part]);
        self.is_numbered |= gives[0];
    }

    /// Drops a frame that never got its position.
    fn close(&mut self) {
        let has_position = std::mem::take(&mut self.has)[1];
        if let Some(frame) = self.frames.pop_if(|_| !has_position) {
            self.pass_over(frame.line - 1, "(a frame with no position)", true);
        }
    }

    fn pass_over(&mut self, place: usize, line: &str, is_like_a_frame: bool) {
        self.unread.count += 1;
        self.has_hole |= is_like_a_frame;
        if self.unread.first.len() < MOST_KEPT {
            let plain = line.trim().chars().map(|c| if c.is_control() { ' ' } else { c });
            self.unread.first.push((place + 1, plain.take(120).collect()));
        }
    }

    fn finish(mut self) -> Result<Log, String> {
        self.close();
        let Self { mut frames, rounding, unread, mut remarks, is_numbered, is_unlabelled, .. } =
            self;
        match frames.len() {
            0 => return Err(NO_FRAMES.into()),
            1 => return Err("it has only one frame, and each is judged from the one before".into()),
            count if count > MAX_FRAMES => {
                return Err(TOO_LONG.into());
            }
            _ => {}
        }
        let is_next = |pair: &[Frame]| pair[0].number.checked_add(1) == Some(pair[1].number);
        let counts_steps =
            2 * frames.windows(2).filter(|pair| is_next(pair)).count() + 1 >= frames.len();
        if is_numbered && !counts_steps && !is_unlabelled[0] {
            remarks.push("The frames' numbers do not go up by 1, so each line is taken as one step after the last.".into());
        }
        let is_numbered = is_numbered && (counts_steps || !is_unlabelled[0]);
        for place in 0..frames.len() {
            match is_numbered {
                true if counts_steps && place > 0 => {
                    frames[place].follows = is_next(&frames[place - 1..=place])
                }
                true => {}
                false => frames[place].number = place as i64,
            }
        }
        frames[0].follows = false;
        let gaps = frames[1..].iter().filter(|own| !own.follows);
        if 2 * gaps.clone().count() > frames.len() {
            let first = unread.first.last().map_or(String::new(), |(line, text)| {
                format!(", such as line {line}, `{}`", excerpt(text))
            });
            return Err(format!(
                "most of its frames have a gap before them, from lines that are missing or cannot be read{first}"
            ));
        }
        remarks.extend(gaps.clone().next().map(|first| {
            format!(
                "The log has {}, first before frame {}. No step is judged across a gap.",
                counted(gaps.count(), "gap"),
                first.number
            )
        }));
        if is_unlabelled[1] {
            let rest =
                if frames[0].velocity.is_some() { ", and the next as the velocity" } else { "" };
            remarks.push(format!(
                "Nothing labels the numbers, so the first vector is read as the position{rest}."
            ));
        }
        if keep_varying_dt(&mut frames) {
            remarks.push("The log's dt varies, so each frame is judged with its own.".into());
        }
        let is_flat = frames.iter().all(|own| own.position.z == 0.0 || own.position.is_nan());
        Ok(Log {
            frames,
            rounding,
            is_flat,
            unread,
            remarks,
            is_numbered,
            is_labelled: !is_unlabelled[1],
        })
    }
}

/// Leaves each frame the dt of the step that made it, if those vary. A game may print a dt after
/// its step or before it, and the right reading is the one that makes the ball's pace steadier.
fn keep_varying_dt(frames: &mut [Frame]) -> bool {
    let printed: Vec<_> =
        frames.iter().map(|own| own.dt.filter(|dt| *dt > 0.0 && *dt < 1.0)).collect();
    let unsteadiness = |dts: &&[Option<f64>]| {
        let paces = frames
            .windows(2)
            .zip(*dts)
            .map(|(pair, dt)| (pair[1].position - pair[0].position) / dt.unwrap_or(1.0));
        let paces: Vec<_> = paces.take(500).collect();
        paces
            .windows(2)
            .map(|pair| pair[0].distance(pair[1]))
            .filter(|change| change.is_finite())
            .sum::<f64>()
    };
    let readings = [&printed[1..], &printed[..printed.len() - 1]].into_iter();
    let varying = readings.filter(|dts| !dts.contains(&None) && dts.iter().any(|dt| *dt != dts[0]));
    let dts = varying.min_by(|a, b| unsteadiness(a).total_cmp(&unsteadiness(b)));
    for (place, frame) in frames.iter_mut().enumerate() {
        frame.dt = dts.and_then(|dts| dts[place.saturating_sub(1)]);
    }
    dts.is_some()
}

impl Log {
    pub fn read(text: &str) -> Result<Self, String> {
        let plain = text.contains('\u{1b}').then(|| without_colours(text));
        let text = plain.as_deref().unwrap_or(text);
        if text.lines().nth(8 * MAX_FRAMES).is_some() {
            return Err(TOO_LONG.into());
        }
        match table::read(text).transpose()? {
            None => lines::read(text)?.finish(),
            Some(table) if !table.frames.is_empty() => table.finish(),
            // Words that only look like headings may stand above lines that say what they are.
            Some(_) => {
                let log =
                    lines::read(text).and_then(Builder::finish).ok().filter(|log| log.is_labelled);
                log.ok_or("no row under its headings has a number for each coordinate".into())
            }
        }
    }

    pub fn has_velocities(&self) -> bool {
        self.frames[0].velocity.is_some()
    }

    /// Whether pasted text means this, and not a few points.
    pub fn is_plainly_a_run(&self) -> bool {
        let least = match (self.is_labelled, self.is_numbered) {
            (true, is_numbered) if is_numbered || self.has_velocities() => 3,
            (false, false) => MAX_OBJECTS,
            _ => Kind::Point.limit() + 1,
        };
        self.frames.len() >= least
    }

    /// The first position and velocity. Without velocities, it is the first step.
    pub fn start(&self) -> [DVec3; 2] {
        let [first, second] = [self.frames[0], self.frames[1]];
        [first.position, first.velocity.unwrap_or(second.position - first.position)]
    }
}

impl Frame {
    /// Its position and its velocity, with the digits that the log gave them.
    pub fn vectors(&self) -> [Option<String>; 2] {
        let digits = |part: &f64| {
            if part.is_finite() { print::significant_float(*part, 9) } else { part.to_string() }
        };
        [Some(self.position), self.velocity]
            .map(|own| Some(print::triple(&own?.to_array().into(), digits)))
    }
}

impl Unread {
    pub fn sentence(&self) -> Option<String> {
        let rest =
            if self.count == 1 { "is not read as a frame" } else { "are not read as frames" };
        (self.count > 0).then(|| format!("{} {rest}", counted(self.count, "line")))
    }
}

/// Without a terminal's colour codes, which Bevy and others print.
fn without_colours(text: &str) -> String {
    let mut pieces = text.split('\u{1b}');
    let first = pieces.next().into_iter();
    let is_code = |c: char| c == '[' || c == ';' || c.is_ascii_digit();
    first
        .chain(
            pieces
                .map(|piece| piece.trim_start_matches(is_code).strip_prefix('m').unwrap_or(piece)),
        )
        .collect()
}
