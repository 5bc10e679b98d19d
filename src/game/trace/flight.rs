//! A ball that touches nothing falls as gravity says, and moves by its velocity.

use glam::DVec3;

use super::{
    Cause, Fault,
    run::{Run, Step, short, triple},
};
use crate::notation::{AXES, print};

/// So many steps in the open, among so many frames, tell what a log looks like.
const SAMPLE: [usize; 2] = [24, 2000];

/// A log's own dt and gravity, as they would be typed.
#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    /// `None` if its numbers are for one step.
    pub dt: Option<String>,
    pub gravity: String,
}

/// A slip in the step itself, which shows at a wall as well as in the open.
pub(super) fn slip(run: &Run, step: &Step) -> Option<Fault> {
    let is_near = |a: DVec3, b: DVec3| a.distance(b) <= step.blur[1] + 1e-3 * b.length();
    let (due, is_whole) = (
        step.velocities[1] * step.dt,
        [step.from, step.to].iter().all(|at| at.fract() == DVec3::ZERO),
    );
    let is_whole = is_whole && due.fract() != DVec3::ZERO;
    let (cause, what) = match step.falls_rightly() {
        false
            if is_near(step.change(), run.gravity)
                && step.fall.length() < 0.5 * run.gravity.length() =>
        {
            (
                Cause::GravityWithoutDt,
                format!(
                    "v changes by {}, which is a whole second's gravity and not one step's",
                    triple(step.change())
                ),
            )
        }
        true if step.is_logged && !step.moves_for(step.dt) && step.moves_for(1.0) => {
            (Cause::VelocityWithoutDt, "the ball moves by the whole of v, and not by v·dt".into())
        }
        true if !step.moves_for(step.dt)
            && is_whole
            && (step.to - step.from - due).abs().max_element() < 1.0 =>
        {
            (
                Cause::WholePositions,
                format!(
                    "the ball moves by {}, which is v·dt = {} cut to whole numbers",
                    triple(step.to - step.from),
                    triple(due)
                ),
            )
        }
        _ => return None,
    };
    Some(Fault::new(step.index, cause, what))
}

/// What is wrong with a step that is not free, and has no wall to blame.
pub(super) fn fault(run: &Run, step: &Step) -> Fault {
    let (extra, [before, _]) = (step.change() - step.fall, step.velocities);
    let is_undone = run.step(step.index + 1).is_some_and(|next| {
        !step.is_logged && (next.change() - next.fall + extra).length() <= 2.0 * step.blur[1]
    });
    let (cause, what) = if step.falls_rightly() || is_undone {
        let (way, due) = (step.to.distance(step.from), (before + step.fall).length() * step.dt);
        (
            Cause::Jump,
            format!("the ball moves by {}, where its velocity takes it {}", short(way), short(due)),
        )
    } else if extra.length() <= 1.5 * step.fall.length() + 0.05 * before.length() {
        let (seen, due) = (triple(step.change()), triple(step.fall));
        (Cause::WrongFall, format!("v changes by {seen} in the open, where gravity gives {due}"))
    } else {
        let nearest = run.nearest_gap(step, 10.0 * (run.radius + step.travel()));
        let place = nearest.map_or("with no wall near".into(), |(gap, wall)| {
            format!("while it is still {} from {}", short(gap), run.name(wall))
        });
        (Cause::TurnsInMidAir, format!("the ball changes course {place}"))
    };
    Fault::new(step.index, cause, what)
}

/// The fault of a log whose first steps in the open are all wrong, and what it looks like instead.
pub(super) fn mismatch(run: &Run) -> Option<(Fault, Option<Settings>)> {
    let steps = || (1..run.frames().len()).take(SAMPLE[1]).filter_map(|index| run.step(index));
    // The scene's dt is in doubt, so only the log's own ways say how far a wall must be.
    let is_in_the_open = |step: &Step| {
        let before = run.pace(step.index - 1).unwrap_or_default().length() * step.dt;
        run.nearest_gap(step, run.skin + 1.5 * step.to.distance(step.from).max(before)).is_none()
    };
    let open: Vec<_> = steps().filter(is_in_the_open).take(SAMPLE[0]).collect();
    let wrong: Vec<_> = open.iter().filter(|step| !step.is_free()).collect();
    (wrong.len() >= 2 && 2 * wrong.len() > open.len() && !open[0].is_free()).then_some(())?;
    let first =
        steps().next().filter(|step| !step.is_free()).map_or(wrong[0].index, |step| step.index);
    let whole = |fault: Fault| Fault { frames: [first, run.frames().len() - 1], ..fault };
    if let Some(fault) = slip(run, wrong[0]) {
        return Some((whole(fault), None));
    }
    let (dt, gravity) = estimate(run, &wrong)?;
    let is_other_dt = (dt.0 - run.level.ball.dt).abs() > 1e-9 * dt.0;
    let up = |own: DVec3| {
        (own != DVec3::ZERO).then(|| own.abs().max_position()).map(|axis| (axis, own[axis] > 0.0))
    };
    let cause = match (up(gravity), up(run.gravity)) {
        (Some(own), Some(other)) if own != other => Cause::OtherUp,
        _ if is_other_dt => Cause::OtherDt,
        _ if gravity != run.gravity => Cause::OtherGravity,
        _ => return None,
    };
    let exactly =
        |own: DVec3| print::triple(&own.to_array().into(), |part: &f64| (part + 0.0).to_string());
    let settings = Settings { dt: Some(dt.1).filter(|_| dt.0 != 1.0), gravity: exactly(gravity) };
    let step =
        settings.dt.as_ref().map_or("numbers for one step".into(), |dt| format!("dt = {dt}"));
    let axis =
        up(gravity).filter(|_| cause == Cause::OtherUp).map_or(String::new(), |(axis, is_down)| {
            format!(", so {} is {}", AXES[axis], if is_down { "down" } else { "up" })
        });
    let own_step = match run.level.ball.dt {
        1.0 => "no dt".into(),
        dt => format!("dt = {}", spelled(dt, 1e-9 * dt).1),
    };
    let own_gravity = exactly(run.gravity);
    let [seen, set] = match (is_other_dt, gravity != run.gravity) {
        (true, true) => [
            format!("{step} and gravity {}", settings.gravity),
            format!("{own_step} and gravity {own_gravity}"),
        ],
        (true, false) => [step, own_step],
        _ => [format!("gravity {}", settings.gravity), own_gravity],
    };
    let what = format!("the log looks like {seen}{axis}. The scene has {set}");
    Some((whole(Fault::new(first, cause, what)), Some(settings)))
}

/// The shortest decimal that is this near.
pub(super) fn shortest(value: f64, doubt: f64) -> f64 {
    let rounded = (0..16).filter_map(|digits| format!("{value:.digits$e}").parse().ok());
    [0.0].into_iter().chain(rounded).find(|own: &f64| (own - value).abs() <= doubt).unwrap_or(value)
}

/// A dt as so many frames a second, if it is that near to one.
fn spelled(dt: f64, doubt: f64) -> (f64, String) {
    match dt.recip().round() {
        rate if rate > 1.0 && (rate.recip() - dt).abs() <= doubt => {
            (rate.recip(), format!("1/{rate}"))
        }
        _ => Some(shortest(dt, doubt.min(dt / 2.0)))
            .map(|dt| (dt, dt.to_string()))
            .unwrap_or_default(),
    }
}

/// dt and gravity, if one steady pull explains these steps.
fn estimate(run: &Run, steps: &[&Step]) -> Option<((f64, String), DVec3)> {
    let (count, own_dt) = (steps.len() as f64, run.level.ball.dt);
    let change = steps.iter().map(|step| step.change()).sum::<DVec3>() / count;
    let blur = steps.iter().map(|step| step.blur[1]).fold(0.0, f64::max);
    steps.iter().all(|step| step.change().distance(change) <= 2.0 * blur).then_some(())?;
    let (dt, doubt) = if steps[0].is_logged {
        // Across the pull, it does not matter when a loop adds it.
        let across = |step: &Step| {
            let (v, pull) = (step.velocities[1], change.normalize_or_zero());
            Some(v - pull * v.dot(pull)).filter(|own| own.length() > 0.1 * v.length()).unwrap_or(v)
        };
        let sum = |term: &dyn Fn(&Step) -> f64| steps.iter().map(|step| term(step)).sum::<f64>();
        let squares = sum(&|step| across(step).length_squared());
        let dt = sum(&|step| (step.to - step.from).dot(across(step))) / squares;
        (
            dt,
            sum(&|step| (step.blur[0] + step.blur[1] * dt) * across(step).length())
                / squares
                / count.sqrt(),
        )
    } else {
        // Positions tell only g·dt². It is dt that differs if a usual rate then fits the scene's g.
        let dt = (change.length() * own_dt / run.gravity.length()).sqrt();
        let doubt = dt * blur / change.length() / count.sqrt();
        let rates =
            [20.0, 24.0, 25.0, 30.0, 50.0, 60.0, 64.0, 72.0, 90.0, 100.0, 120.0, 144.0, 240.0_f64];
        let usual = rates
            .map(f64::recip)
            .into_iter()
            .find(|own| (own - dt).abs() <= doubt && doubt < 0.1 * dt);
        (usual.unwrap_or(own_dt), 1e-9)
    };
    (dt > 1e-9 && dt.is_finite()).then_some(())?;
    let dt = if (dt - own_dt).abs() <= doubt {
        spelled(own_dt, 1e-9 * own_dt)
    } else {
        spelled(dt, doubt)
    };
    let scale = if steps[0].is_logged { dt.0.recip() } else { own_dt / dt.0 / dt.0 };
    let (gravity, doubt) = (change * scale, blur * scale / count.sqrt());
    let is_same = gravity.distance(run.gravity) <= doubt;
    Some((dt, if is_same { run.gravity } else { gravity.map(|part| shortest(part, doubt / 4.0)) }))
}
