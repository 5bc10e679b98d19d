//! At a wall, a ball is pushed along the normal, but for friction, and gains no speed.

use glam::{DMat3, DVec3};

use super::{
    Cause, Fault, flight,
    run::{Near, Run, Step, short, triple},
};

/// Among more normals than this, as on rough ground, any push will do.
const MOST_NORMALS: usize = 12;

/// For a step that is not free flight.
pub(super) fn judge(run: &Run, step: &Step, near: &[Near]) -> Option<Fault> {
    if let Some(fault) = flight::slip(run, step) {
        return Some(fault);
    }
    if near.is_empty() {
        return Some(flight::fault(run, step));
    }
    // A loop may bounce as seen from the ground, or from a wall that moves.
    let mut frames: Vec<_> = near.iter().map(|own| own.velocity).chain([DVec3::ZERO]).collect();
    frames.dedup();
    let judge = if step.is_logged { by_velocities } else { by_positions };
    let faults: Option<Vec<_>> =
        frames.into_iter().map(|frame| judge(run, step, near, frame)).collect();
    let fault = faults.and_then(|all| all.into_iter().next()).or_else(|| jump(run, step, near))?;
    let is_touching = near.iter().any(|own| own.gaps[1] <= run.skin + step.blur[0]);
    Some(if is_touching { fault } else { flight::fault(run, step) })
}

/// A step at a wall may be short, and is longer than its velocities only by a push out of that wall.
fn jump(run: &Run, step: &Step, near: &[Near]) -> Option<Fault> {
    let push = |own: &Near| 2.0 * ((-own.gaps[0]).max(0.0) + own.velocity.length() * step.dt);
    let most = step.travel()
        + step.blur[0]
        + step.blur[1] * step.dt
        + 2.0 * run.skin
        + near.iter().map(push).sum::<f64>();
    let way = step.to.distance(step.from);
    let what = || {
        format!(
            "the ball jumps by {} at {}, where its velocity takes it {}",
            short(way),
            run.name(near[0].wall),
            short(step.travel())
        )
    };
    (way > most).then(|| Fault::new(step.index, Cause::Jump, what()).at(&near[0]))
}

fn by_velocities(run: &Run, step: &Step, near: &[Near], frame: DVec3) -> Option<Fault> {
    let [before, after] = step.velocities.map(|own| own - frame);
    // At an edge the normal turns quickly, so each method has a slightly different one.
    let share = if near.iter().any(|own| own.is_rim) { 0.05 } else { 1e-3 };
    let slack = step.blur[1] + share * (step.change() - step.fall).length();
    let ways: Vec<_> = near.iter().map(|own| own.normal).chain(before.try_normalize()).collect();
    let is_astray = near.len() <= MOST_NORMALS && !is_reached(after, step.fall, &ways, slack);
    let is_turned_in = |own: &&Near| {
        let [was, is] = [before, after].map(|velocity| velocity.dot(own.normal));
        is_astray
            && own.gaps[1] <= run.skin
            && was > -slack
            && is < (was + step.fall.dot(own.normal)).min(0.0) - slack
    };
    if let Some(wall) = near.iter().find(is_turned_in) {
        return Some(turned_in(run, step, wall));
    }
    // Some loops leave a wall by a push in the velocity.
    let push = near.iter().map(|own| -own.gaps[0]).fold(0.0, f64::max) / step.dt;
    let gain = Parts::of(near).and_then(|parts| {
        let gains = |part: &usize| {
            let [before, after, fall] =
                [before, after, step.fall].map(|own| parts.size(*part, own));
            after > before + fall + slack + push
        };
        let count = parts.0.len() + usize::from(!is_astray);
        (0..count).find(gains).map(|part| gained(run, step, &parts, part, near, [before, after]))
    });
    gain.or_else(|| is_astray.then(|| off_normal(run, step, &near[0])))
}

/// A step with a bounce in it is part before and part after, so only its neighbours tell the velocities.
fn by_positions(run: &Run, step: &Step, near: &[Near], frame: DVec3) -> Option<Fault> {
    let ([before, after], slack) = (step.velocities.map(|own| own - frame), step.blur[1]);
    let parts = Parts::of(near)?;
    let is_turned_in = |own: &&&Near| {
        let is_opposed = near.iter().any(|other| other.normal.dot(own.normal) < -0.1);
        own.gaps[0] < -step.blur[0]
            && !is_opposed
            && before.dot(own.normal) > slack
            && after.dot(own.normal) < -slack - step.fall.dot(own.normal).abs()
    };
    if let Some(wall) = parts.0.iter().find(is_turned_in) {
        return Some(turned_in(run, step, wall));
    }
    let [earlier, next] = [run.pace(step.index - 2)? - frame, run.pace(step.index + 1)? - frame];
    let [was, is] = [before, after].map(|own| parts.rest(own));
    let sway = slack + 2.0 * parts.rest(step.fall).length();
    if !parts.0.is_empty() && was.length() > sway && is.dot(was.normalize()) < -sway {
        return Some(off_normal(run, step, &near[0]));
    }
    // A skin or a push out lasts for one step, and speed lasts longer.
    let gains = |part: &usize| {
        let [earlier, before, is, next, fall] =
            [earlier, before, after, next, step.fall].map(|own| parts.size(*part, own));
        let is_leaving = parts.0.get(*part).is_some_and(|own| after.dot(own.normal) > 0.0);
        let (incoming, falls) = (
            earlier.max(before),
            if is_leaving && earlier.max(before) <= 2.0 * fall { 1.0 } else { 3.0 },
        );
        is.min(next + fall) > incoming + slack + falls * fall
    };
    let part = (0..=parts.0.len()).find(gains)?;
    let incoming =
        if parts.size(part, earlier) > parts.size(part, before) { earlier } else { before };
    Some(gained(run, step, &parts, part, near, [incoming, after]))
}

fn turned_in(run: &Run, step: &Step, wall: &Near) -> Fault {
    let what = format!(
        "the ball is already moving out of {}, and is turned back into it",
        run.name(wall.wall)
    );
    Fault::new(step.index, Cause::TurnedIntoWall, what).at(wall)
}

fn off_normal(run: &Run, step: &Step, wall: &Near) -> Fault {
    let push = (step.change() - step.fall).normalize_or_zero();
    let [before, after] = step.velocities;
    if (before + step.fall).normalize_or_zero().dot(after.normalize_or_zero()) < -0.99 {
        let what = format!("the ball goes straight back from {}", run.name(wall.wall));
        return Fault::new(step.index, Cause::Reverses, what).at(wall);
    }
    let (cause, hint) = match run.touches_a_seam(step) {
        true => (Cause::Hop, ", as if it had struck an edge where the surface is flat"),
        false if wall.is_rim && push.abs().max_element() > 0.9999 => (Cause::FlipsAxis, ""),
        false => (Cause::OffNormal, ""),
    };
    let place = if wall.is_rim {
        format!("an edge of {}", run.level.owner(wall.wall).1)
    } else {
        run.name(wall.wall)
    };
    let what = format!(
        "the ball is pushed along {} at {place}, whose normal is {}{hint}",
        triple(push),
        triple(wall.normal)
    );
    Fault::new(step.index, cause, what).at(wall)
}

fn gained(
    run: &Run,
    step: &Step,
    parts: &Parts,
    part: usize,
    near: &[Near],
    ends: [DVec3; 2],
) -> Fault {
    let wall = parts.0.get(part).copied().unwrap_or(&near[0]);
    let (name, [before, after]) = (run.name(wall.wall), ends.map(|own| parts.size(part, own)));
    let was_rolling = before <= 2.0 * parts.size(part, step.fall) + step.blur[1];
    let [was, is, fall] = [ends[0], ends[1], step.fall].map(|own| parts.rest(own).length());
    // An edge turns speed along the wall into speed away from it.
    let is_traded = is < 0.999 * was - 3.0 * fall - step.blur[1]
        && ends[1].length() <= ends[0].length() + step.fall.length();
    let way = match parts.0.len() {
        0 => "",
        normals if part < normals => " along its normal",
        _ => " along its surface",
    };
    let (cause, what) = match part < parts.0.len() {
        true if was_rolling || is_traded => (
            Cause::Hop,
            format!(
                "the ball hops off {name} at a speed of {}, as if it had struck an edge where the surface is flat",
                short(after)
            ),
        ),
        _ => (
            Cause::GainsSpeed,
            format!(
                "the ball meets {name} at a speed of {}{way}, and leaves it at {}",
                short(before),
                short(after)
            ),
        ),
    };
    Fault::new(step.index, cause, what).at(wall)
}

/// Normals that are square to each other. The speed along each, and across them all, cannot grow.
/// Slanted walls trade speed between them, so there only the whole speed counts.
struct Parts<'a>(Vec<&'a Near>);

impl<'a> Parts<'a> {
    /// `None` between walls that move differently, which may strike the ball in turn.
    fn of(near: &'a [Near]) -> Option<Self> {
        let pairs = || {
            near.iter().enumerate().flat_map(|(place, a)| near[..place].iter().map(move |b| (a, b)))
        };
        let is_slanted =
            |(a, b): (&Near, &Near)| (1e-3..1.0 - 1e-6).contains(&a.normal.dot(b.normal).abs());
        let is_closing = |(a, b): (&Near, &Near)| {
            a.velocity != b.velocity && a.normal.dot(b.normal).abs() > 1e-3
        };
        let mut parts = Vec::<&Near>::new();
        for own in near.iter().filter(|_| near.len() <= MOST_NORMALS && !pairs().any(is_slanted)) {
            if parts.iter().all(|other| other.normal.dot(own.normal).abs() < 0.5) {
                parts.push(own);
            }
        }
        let moves = near.iter().any(|own| own.velocity != DVec3::ZERO);
        (!moves || !pairs().any(is_closing)).then_some(Self(parts))
    }

    fn rest(&self, vector: DVec3) -> DVec3 {
        self.0.iter().fold(vector, |rest, own| rest.reject_from_normalized(own.normal))
    }

    fn size(&self, part: usize, vector: DVec3) -> f64 {
        self.0
            .get(part)
            .map_or_else(|| self.rest(vector).length(), |own| vector.dot(own.normal).abs())
    }
}

/// Whether a velocity is some of these unit vectors, and up to all of a step's fall, added up.
fn is_reached(velocity: DVec3, fall: DVec3, ways: &[DVec3], slack: f64) -> bool {
    let miss = |share: f64| distance_from_cone(velocity - fall * share, ways, slack);
    if miss(1.0) <= slack || miss(0.0) <= slack {
        return true;
    }
    // The distance from a convex set has one dip along a line.
    let (mut low, mut high) = (0.0, 1.0);
    while (high - low) * fall.length() > slack && high - low > 1e-6 {
        let [a, b] = [(2.0 * low + high) / 3.0, (low + 2.0 * high) / 3.0];
        if miss(a) < miss(b) { high = b } else { low = a }
    }
    miss(low) <= 2.0 * slack && fall != DVec3::ZERO
}

/// The nearest point of a cone lies on one of its edges, between two, or inside three. The search
/// stops at one that is near `enough`.
fn distance_from_cone(point: DVec3, edges: &[DVec3], enough: f64) -> f64 {
    let mut least = point.length();
    for (i, &a) in edges.iter().enumerate() {
        least = least.min(point.distance(a * point.dot(a).max(0.0)));
        for (j, &b) in edges[..i].iter().enumerate() {
            let Some(normal) = a.cross(b).try_normalize() else { continue };
            if a.cross(point).dot(normal) >= 0.0 && point.cross(b).dot(normal) >= 0.0 {
                least = least.min(point.dot(normal).abs());
            }
            let holds = |c: &DVec3| {
                let matrix = DMat3::from_cols(a, b, *c);
                matrix.determinant().abs() > 1e-12
                    && (matrix.inverse() * point).min_element() >= 0.0
            };
            if least <= enough || edges[..j].iter().any(holds) {
                return least.min(enough);
            }
        }
    }
    least
}
