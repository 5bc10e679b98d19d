//! A ball may overlap a wall while it turns. It must not go on sinking, stay in it, or come out behind.

use std::collections::HashMap;

use glam::DVec3;

use super::{
    Cause, Fault,
    run::{Run, rough, short},
};
use crate::math::Wall;

/// Engines leave a ball this share of its radius in a wall, so that it rests quietly.
const SLOP: f64 = 0.05;
/// A centre that is behind a wall for so many frames has gone through.
const MOST_BEHIND: usize = 20;

/// The wall that a ball is deepest in.
#[derive(Clone, Copy)]
struct Overlap {
    wall: usize,
    /// Towards the side that the ball came from.
    normal: DVec3,
    depth: f64,
    /// Whether the centre has crossed it.
    is_behind: bool,
}

/// Frames in a row in which the ball is in one surface.
struct Stay {
    first: (usize, Overlap),
    last: (usize, Overlap),
    /// Its least depth and its greatest.
    depths: [f64; 2],
    /// The frame since which it has not been on its way out.
    since: usize,
    /// The first wrong frame once that is certain, and where the ball was then.
    wrong: Option<(usize, Overlap)>,
    /// The frame in which its centre last crossed the wall.
    crossed: usize,
    frames_behind: usize,
}

pub(super) struct Watch<'a> {
    run: &'a Run<'a>,
    stay: Option<Stay>,
    /// For each wall, 1 if the centre was last seen in front of it and −1 if behind.
    sides: HashMap<usize, f64>,
    /// How the ball starts, for as long as it has not come clear of every wall.
    start: Option<Overlap>,
}

impl<'a> Watch<'a> {
    pub fn new(run: &'a Run<'a>) -> Self {
        let mut watch = Self { run, stay: None, sides: HashMap::new(), start: None };
        watch.start =
            run.is_finite(0).then(|| watch.deepest(0, &run.walls_round(0), true)).flatten();
        watch
    }

    pub fn remark(&self) -> Option<String> {
        let Overlap { wall, depth, .. } = self.start?;
        Some(format!(
            "The log starts with the ball {} deep in {}.",
            short(depth),
            self.run.name(wall)
        ))
    }

    fn centre(&self, wall: &Wall<f64>, index: usize) -> DVec3 {
        self.run.seen_from(wall, self.run.frames()[index].position, index)
    }

    fn height(&self, wall: &Wall<f64>, normal: DVec3, index: usize) -> f64 {
        (self.centre(wall, index) - rough(wall.plane.point())).dot(normal)
    }

    fn deepest(&mut self, index: usize, walls: &[usize], may_cross: bool) -> Option<Overlap> {
        let overlaps = walls.iter().filter_map(|wall| self.overlap(*wall, index, may_cross));
        overlaps.max_by(|a, b| a.depth.total_cmp(&b.depth))
    }

    fn overlap(&mut self, place: usize, index: usize, may_cross: bool) -> Option<Overlap> {
        let (run, wall) = (self.run, self.run.walls.get(place));
        let (face, blur) = (rough(wall.plane.normal()).try_normalize()?, 2.0 * run.blur(index));
        let before = if run.follows(index) && may_cross { index - 1 } else { index };
        let [was, is] = [before, index].map(|at| self.height(wall, face, at));
        if was.min(is) > run.radius + blur || was.max(is) < -run.radius - blur {
            return None;
        }
        let side = match was.abs() > blur {
            true => *self.sides.entry(place).insert_entry(was.signum()).get(),
            false if wall.is_one_sided => 1.0,
            false => *self.sides.get(&place)?,
        };
        (side > 0.0 || !wall.is_one_sided).then_some(())?;
        let [from, to] = [before, index].map(|at| self.centre(wall, at));
        let crossing = from.lerp(to, (was / (was - is)).clamp(0.0, 1.0));
        let is_behind = side * is < -blur
            && Run::offset(wall, crossing).reject_from_normalized(face).length() <= 1e-3 * blur;
        let offset = Run::offset(wall, to);
        let (normal, depth) = match is_behind || offset.length() <= blur {
            true => (face * side, run.radius - side * is),
            false => (offset.normalize(), run.radius - offset.length()),
        };
        let is_solid = is_behind || !wall.is_one_sided || is >= -blur;
        (depth > blur && is_solid).then_some(Overlap { wall: place, normal, depth, is_behind })
    }

    /// Takes in a frame. Gives the fault of a stay that is now over.
    pub fn see(&mut self, index: usize, walls: &[usize]) -> Option<Fault> {
        let (run, blur) = (self.run, 2.0 * self.run.blur(index));
        let last = self.stay.as_ref().map(|stay| stay.last.1).filter(|_| run.follows(index));
        let behind = last.filter(|last| last.is_behind);
        let still_behind = behind.and_then(|last| {
            let height = self.height(run.walls.get(last.wall), last.normal, index);
            (height < -blur).then_some(Overlap { depth: run.radius - height, ..last })
        });
        let now = still_behind.or_else(|| self.deepest(index, walls, behind.is_none()));
        self.start = self.start.filter(|_| now.is_some());
        let is_same = last.zip(now).is_some_and(|(last, now)| last.normal.dot(now.normal) > 0.7);
        if let Some(stay) =
            self.stay.as_mut().filter(|_| behind.is_some() && still_behind.is_none())
        {
            stay.last.1.is_behind = false;
        }
        let ended = if is_same { None } else { self.end() };
        let Some(now) = now else { return ended };

        let wall_velocity = rough(&run.walls.get(now.wall).velocity);
        let speed = run.frames()[index].velocity.map(|own| (own - wall_velocity).dot(now.normal));
        let is_leaving = speed.is_some_and(|speed| speed > 0.0);
        let slop = self
            .start
            .map_or(0.0, |start| start.depth + blur)
            .max(SLOP * run.radius)
            .max(2.0 * blur);
        let stay = self.stay.get_or_insert(Stay {
            first: (index, now),
            last: (index, now),
            depths: [now.depth; 2],
            since: index,
            wrong: None,
            crossed: index,
            frames_behind: 0,
        });
        let (is_deeper, rise) = (now.depth > stay.depths[0] + blur, stay.last.1.depth - now.depth);
        if is_same && now.depth > slop && rise <= 0.0 && (is_deeper || !is_leaving) {
            stay.wrong = stay.wrong.or(Some((stay.since.min(index), now)));
        }
        if is_leaving && !is_deeper || is_same && rise >= 0.0 {
            stay.since = index + 1;
        }
        if now.is_behind && behind.is_none() {
            stay.crossed = index;
        }
        (stay.last, stay.depths) =
            ((index, now), [stay.depths[0].min(now.depth), stay.depths[1].max(now.depth)]);
        stay.frames_behind += usize::from(now.is_behind);
        // A loop that tests only the centre lets it by for one step.
        let is_gone = stay.frames_behind > 2 && now.depth > 2.0 * run.radius && rise < 0.0
            || stay.frames_behind > MOST_BEHIND;
        if is_gone && now.is_behind { ended.or_else(|| self.end()) } else { ended }
    }

    /// The fault of the stay that is under way.
    pub fn end(&mut self) -> Option<Fault> {
        let (run, stay) = (self.run, self.stay.take()?);
        let ((first, then), is_behind) = (stay.wrong?, stay.last.1.is_behind);
        let Overlap { wall, normal, .. } = if is_behind { stay.last.1 } else { then };
        let through = run.frames()[stay.crossed].number;
        let (name, depth) = (run.name(wall), stay.depths[1]);
        let closing = rough(&run.walls.get(wall).velocity).dot(normal);
        let speed = closing - run.pace(stay.first.0).unwrap_or_default().dot(normal);
        let was_resting = speed <= 2.5 * (run.gravity.dot(normal) * run.dt(first)).abs();
        let has_bounced = run.step(stay.first.0).is_some_and(|step| !step.falls_rightly());
        let (cause, what) = match is_behind {
            true if closing > 0.0 => (Cause::RunOver, format!("{name} moves on through the ball")),
            true if has_bounced && !was_resting && stay.since <= stay.first.0 => (
                Cause::SecondWall,
                format!("the ball bounces, and the rest of that step takes it through {name}"),
            ),
            true if has_bounced || was_resting => (
                Cause::Sinks,
                format!(
                    "the ball starts to sink into {name}, and is through it in frame {through}"
                ),
            ),
            true if stay.first.1.is_behind => (
                Cause::Tunnels,
                format!("the ball goes from one side of {name} to the other in a single step"),
            ),
            true => (Cause::WallIgnored, format!("the ball enters {name}, and goes on through it")),
            false if closing > 0.0 => (
                Cause::OutrunByWall,
                format!("{name} overtakes the ball, which is left {} deep in it", short(depth)),
            ),
            false
                if run.radius > 0.0
                    && depth > 0.5 * run.radius
                    && (depth - run.radius).abs() <= speed.abs() * run.dt(first) + run.skin =>
            {
                (
                    Cause::NoRadius,
                    format!(
                        "the ball enters {name}, and does not turn until its centre reaches it"
                    ),
                )
            }
            false => (
                Cause::LeftInWall,
                format!("the ball is left in {name}, up to {} deep", short(depth)),
            ),
        };
        let last = if is_behind { first } else { stay.last.0 };
        Some(Fault { frames: [first, last], cause, what, wall: Some((wall, normal)) })
    }
}
