//! Wrong answers, drawn beside the right ones.

use glam::DVec3;

use super::{
    bodies, line, pair,
    pen::{MEDIUM, Pen, stated},
    ray::reflection_base,
};
use crate::{
    figure::marks::{DotKind, LineKind},
    math::Real,
    questions::{Claim, Question},
    scene::floats::{direction, position},
    solution::Solution,
    style::palette::Role,
};

pub(super) fn draw(pen: &mut Pen, solution: &Solution) {
    for ghost in &pen.staging.ghosts {
        let name = format!(
            r"{}_{{\text{{{}}}}}",
            ghost.question.tex(pen.letters).replace("_r", ""),
            ghost.caption
        );
        match (ghost.question, &ghost.numbers[..], &solution.query, &solution.ray) {
            (Question::SignedDistance, &[distance], Some(query), _) if !distance.is_finite() => {
                let (foot, span) = (position(&query.closest_point), pen.projector.camera.span());
                let start = foot - pen.sideways(foot) * pen.pixels(16.0, foot);
                let (value, length) = match distance {
                    f64::INFINITY => (r"=\infty", span),
                    f64::NEG_INFINITY => (r"=-\infty", -span),
                    _ => (r"=\text{NaN}", 0.0),
                };
                pen.line(
                    [start, start + pen.normal * length],
                    Role::Wrong,
                    MEDIUM,
                    LineKind::Dashed,
                );
                let at = start + pen.normal * 0.35 * length;
                pen.label(&name, value, at, Role::Wrong).away_from = Some(at + (foot - start));
            }
            (_, numbers, ..) if !numbers.iter().all(|number| number.abs() < 1e120) => {}
            (Question::SignedDistance, &[distance], Some(query), _) => {
                // A ruler of that length beside the true one shows where it ends instead of at Q.
                let foot = position(&query.closest_point);
                let start = foot - pen.sideways(foot) * pen.pixels(16.0, foot);
                let end = start + pen.normal * distance;
                pen.line([start, end], Role::Wrong, MEDIUM, LineKind::Dashed);
                pen.dot(end, Role::Wrong, DotKind::Ghost);
                let value = stated(&Real::from_f64(distance).unwrap_or_default(), false);
                let at = start + (end - start).clamp_length_max(0.4 * pen.projector.camera.span());
                pen.label(&name, &value, at, Role::Wrong).away_from = Some(at + (foot - start));
            }
            (Question::Reflected | Question::Bounced, &[x, y, z], _, Some(ray)) => {
                ghost_arrow(pen, reflection_base(ray), DVec3::new(x, y, z), &name)
            }
            (Question::Normal, &[x, y, z], ..) => {
                let vector =
                    DVec3::new(x, y, z).normalize_or_zero() * 0.22 * pen.projector.camera.span();
                // The first corner is at the second vertex.
                let base = solution
                    .polygon
                    .as_ref()
                    .map_or(solution.plane.point(), |polygon| &polygon.vertices()[1]);
                let name = if vector == DVec3::ZERO { name + r"=\mathbf{0}" } else { name };
                ghost_arrow(pen, position(base), vector, &name);
            }
            (question, &[x, y, z], ..) => {
                let at = DVec3::new(x, y, z);
                let truth = solution.floats(question).map(|floats| DVec3::from_slice(&floats));
                if let Some(truth) = truth.filter(|truth| truth.abs().max_element() < 1e120) {
                    pen.guide([truth, at], Role::Wrong);
                }
                pen.point(&name, at, Role::Wrong, DotKind::Ghost).away_from =
                    truth.filter(|truth| truth.is_finite());
            }
            _ => {}
        }
    }
}

pub(super) fn guess(pen: &mut Pen) {
    const NAME: &str = r"\text{yours}";
    match &pen.staging.guess {
        Some(Claim::Numbers(numbers)) => {
            for (index, at) in numbers
                .as_chunks()
                .0
                .iter()
                .copied()
                .map(DVec3::from_array)
                .enumerate()
                .filter(|(_, at)| at.abs().max_element() < 1e120)
            {
                pen.point(
                    &format!("{NAME}{}", "{}".repeat(index)),
                    at,
                    Role::Wrong,
                    DotKind::Ghost,
                );
            }
        }
        Some(Claim::Line(point, along)) => {
            let ends = line::stretch(pen, *point, *along);
            pen.line(ends, Role::Wrong, MEDIUM, LineKind::Dashed);
            line::name(pen, NAME, ends, Role::Wrong);
        }
        Some(Claim::Round(centre, radius))
            if centre.abs().max_element().max(radius.abs()) < 1e120 =>
        {
            pen.point(NAME, *centre, Role::Wrong, DotKind::Ghost);
            match pen.answers.cut() {
                Some(plane) => {
                    let circle = bodies::circle(*centre, direction(plane.normal()), *radius);
                    pen.path(circle, Role::Wrong, MEDIUM, LineKind::Dashed)
                }
                None => drop(bodies::outline(pen, (*centre, radius.abs()), Role::Wrong, MEDIUM)),
            }
        }
        Some(Claim::Plane(normal, constant)) => {
            let target = pen.projector.camera.target;
            let foot = target - *normal * (normal.dot(target) - constant);
            let corner = pair::glass(pen, &[foot], *normal, Role::Wrong);
            pen.label(NAME, "", corner, Role::Wrong);
        }
        _ => {}
    }
}
fn ghost_arrow(pen: &mut Pen, base: DVec3, vector: DVec3, name: &str) {
    pen.arrow([base, base + vector], Role::Wrong, MEDIUM, (name, 0.8));
    pen.dot(base + vector, Role::Wrong, DotKind::Ghost);
}
