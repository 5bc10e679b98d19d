//! How springy and how rough a log's bounces are, beside what the scene says.

use super::run::{Near, Run, Step};

/// A share that is this far from the scene's is remarked on.
const TOLERANCE: f64 = 0.05;

/// For each plain bounce off one face, what the log shows and what the scene has.
#[derive(Default)]
pub(super) struct Bounces {
    restitutions: Vec<[f64; 2]>,
    frictions: Vec<[f64; 2]>,
}

impl Bounces {
    pub fn see(&mut self, run: &Run, step: &Step, near: &[Near]) {
        let [wall] = near else { return };
        let [before, after] = step.velocities.map(|own| own - wall.velocity);
        let [was, is] = [before + step.fall, after].map(|own| own.dot(wall.normal));
        let least =
            20.0 * (step.fall.dot(wall.normal).abs() + step.blur[1]) + run.level.ball.rest_speed;
        if !step.is_logged || wall.is_rim || -was <= least || is < 0.9 * was {
            return;
        }
        let surface = &run.walls.get(wall.wall).surface;
        self.restitutions.push([is / -was, surface.restitution]);
        let [was, is] =
            [before + step.fall, after].map(|own| own.reject_from_normalized(wall.normal));
        if was.length() > 20.0 * ((was - before.reject_from(wall.normal)).length() + step.blur[1])
            && is.dot(was) >= 0.0
        {
            self.frictions.push([1.0 - is.length() / was.length(), surface.friction]);
        }
    }

    pub fn remarks(self) -> impl Iterator<Item = String> {
        let springiness = unlike(self.restitutions).map(|[seen, set]| match seen < -TOLERANCE {
            true => format!(
                "After a bounce the ball still heads into the wall, with about {:.2} of its speed. A bounce takes (1 + e)(v·n)n from v, and this is what comes of leaving out the 1.",
                -seen
            ),
            false => format!(
                "The log's bounces keep about {:.2} of their speed, and the scene's restitution is {set}.",
                seen.max(0.0)
            ),
        });
        let roughness = unlike(self.frictions).filter(|[seen, set]| seen > set).map(|[seen, set]| {
            format!(
                "The log's bounces lose about {seen:.2} of their speed along the wall, and the scene's friction is {set}. Multiplying the whole of v by the restitution does this too."
            )
        });
        springiness.into_iter().chain(roughness)
    }
}

/// The pair with the median difference, if that is worth a remark.
fn unlike(mut pairs: Vec<[f64; 2]>) -> Option<[f64; 2]> {
    pairs.sort_by(|a, b| (a[0] - a[1]).total_cmp(&(b[0] - b[1])));
    pairs.get(pairs.len() / 2).copied().filter(|[seen, set]| (seen - set).abs() > TOLERANCE)
}
