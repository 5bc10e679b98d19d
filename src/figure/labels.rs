//! Finds each label a place that is clear of lines, dots and other labels, and keeps it there.

use std::{cell::LazyCell, collections::HashMap, f64::consts::TAU};

use glam::DVec2;

use super::{
    Picture, Projector, Stroke,
    marks::{Label, Named},
    picture::Text,
};
use crate::{style::palette::Role, style::typeset::typeset};

const EM: f64 = 19.0;
const DIRECTIONS: usize = 16;
/// The distances from its point at which a label is tried.
const GAPS: [f64; 4] = [6.0, 13.0, 24.0, 44.0];
/// The same for a measure, which may lie right on the middle of its region.
const MEASURE_GAPS: [f64; 10] = [0.0, 6.0, 13.0, 30.0, 50.0, 70.0, 95.0, 120.0, 145.0, 170.0];
/// From this distance on, a line leads from a point to its name. Past it, one leads to any label.
const LEADER_GAP: f64 = 24.0;
/// The cost of a place for each unit of the weight of the lines that cross it, and for each dot that it covers.
const CROSSING: f64 = 34.0;
const COVERING: f64 = 160.0;
/// The weight of crossing lines past which more make a place no worse.
const BURIED: f64 = 4.0;
/// How much worse than the best a label's present place must be before it moves.
const RELUCTANCE: f64 = 22.0;

/// The place that each label had in the last picture.
#[derive(Clone, Debug, Default)]
pub struct LabelMemory(HashMap<String, usize>);

#[derive(Default)]
pub(super) struct Obstacles {
    /// Each segment, and how much it matters.
    pub lines: Vec<([DVec2; 2], f64)>,
    pub discs: Vec<(DVec2, f64)>,
}

#[derive(Clone, Copy)]
struct Frame {
    centre: DVec2,
    half: DVec2,
}

impl Frame {
    fn around(points: impl Iterator<Item = DVec2>) -> Self {
        let empty = (DVec2::INFINITY, DVec2::NEG_INFINITY);
        let (low, high) = points.fold(empty, |(low, high), at| (low.min(at), high.max(at)));
        Self { centre: low.midpoint(high), half: (high - low) / 2.0 }
    }

    fn overlaps(&self, other: &Self) -> bool {
        (self.centre - other.centre).abs().cmplt(self.half + other.half).all()
    }

    fn is_crossed_by(&self, [a, b]: [DVec2; 2]) -> bool {
        let across = (b - a).perp();
        self.overlaps(&Self { centre: a.midpoint(b), half: (b - a).abs() / 2.0 })
            && (self.centre - a).dot(across).abs() <= self.half.dot(across.abs())
    }

    /// How far along a segment that crosses it that segment enters and leaves, from 0 to 1.
    fn chord(&self, [a, b]: [DVec2; 2]) -> [f64; 2] {
        let [low, high] = [-self.half, self.half].map(|side| (self.centre + side - a) / (b - a));
        let (enters, leaves) = (low.min(high), low.max(high));
        [enters.x.max(enters.y).max(0.0), leaves.x.min(leaves.y).min(1.0)]
    }

    fn distance_to(&self, point: DVec2) -> f64 {
        ((point - self.centre).abs() - self.half).max(DVec2::ZERO).length()
    }
}

pub(super) fn place(
    mut labels: Vec<&Label>,
    projector: &Projector,
    obstacles: Obstacles,
    memory: &mut LabelMemory,
    picture: &mut Picture,
) {
    let (page, scale) = (projector.page, projector.page.scale);
    let previous = std::mem::take(&mut memory.0);
    let mut taken: Vec<Frame> = Vec::new();
    // Named points choose first, and the axes last.
    labels.sort_by_key(|label| {
        (!label.signposted, label.is_optional, label.paint.role == Role::Muted)
    });

    let named = labels.iter().filter(|label| label.signposted);
    let named: Vec<_> = named.filter_map(|label| projector.visible(label.at)).collect();
    // Segments that follow each other lie together, so one box can rule out a run of them.
    let bounds = |lines: &[([DVec2; 2], f64)]| Frame::around(lines.iter().flat_map(|line| line.0));
    let runs: Vec<_> = obstacles.lines.chunks(8).map(|lines| (bounds(lines), lines)).collect();
    let ways: [_; DIRECTIONS] =
        std::array::from_fn(|way| DVec2::from_angle(TAU * way as f64 / DIRECTIONS as f64));

    for label in labels {
        let (anchor, tex, preferred) = match projector.visible(label.at) {
            Some(anchor) => (
                anchor,
                label.tex.clone(),
                label.away_from.map(|other| anchor - projector.project(other)),
            ),
            None if label.signposted => signpost(label, projector, picture),
            None => continue,
        };
        let mut text =
            Text { corner: anchor, em: EM * scale, formula: typeset(&tex), paint: label.paint };
        let half = text.size() / 2.0 + 1.5 * scale;
        let preferred = preferred.and_then(DVec2::try_normalize).unwrap_or(DVec2::new(0.3, -0.3));
        let is_measure = label.names == Named::Measure;
        let gaps = if is_measure { &MEASURE_GAPS[..] } else { &GAPS };
        let reach = 2.0 * half.length() + (gaps[gaps.len() - 1] + 20.0) * scale;
        let nearby = Frame { centre: anchor, half: DVec2::splat(reach) };
        let runs =
            LazyCell::new(|| Vec::from_iter(runs.iter().filter(|run| run.0.overlaps(&nearby))));
        let is_near = |(centre, radius): &&(DVec2, f64)| nearby.distance_to(*centre) < *radius;
        let discs = LazyCell::new(|| Vec::from_iter(obstacles.discs.iter().filter(is_near)));
        let neighbours: Vec<_> = taken.iter().filter(|other| other.overlaps(&nearby)).collect();
        let present = previous.get(&label.key);

        // `None` for a place that is taken, or that cannot cost less than `best`.
        let candidate = |slot: usize, best: f64| {
            let (gap, way) = (gaps[slot / DIRECTIONS], ways[slot % DIRECTIONS]);
            let is_present = present == Some(&slot);
            let straying = match label.names {
                Named::Place => 1.3 * gap - 8.0 * way.dot(preferred),
                Named::Corner => 1.3 * gap - 24.0 * way.dot(preferred),
                Named::Measure => 0.17 * gap,
            } - if is_present { RELUCTANCE } else { 0.0 };
            let edge = (way * 1.6).clamp(DVec2::NEG_ONE, DVec2::ONE) * half * gap.min(1.0);
            let frame = Frame { centre: anchor + way * gap * scale + edge, half };
            if straying >= best
                || !page.contains(frame.centre - half)
                || !page.contains(frame.centre + half)
                || neighbours.iter().any(|other| other.overlaps(&frame))
            {
                return None;
            }
            // A label puts up with a graze where it stands, but moves only to a place with room to spare.
            let needed =
                Frame { half: half + if is_present { -1.2 } else { 1.0 } * scale, ..frame };
            let covered = discs
                .iter()
                .filter(|(centre, radius)| needed.distance_to(*centre) < *radius)
                .count();
            let covering = COVERING * covered as f64;
            // Counting lines is the slow part, so it stops once the place has lost.
            let most = Some((best - straying - covering) / CROSSING).filter(|most| *most > 0.0)?;
            let crossings = runs
                .iter()
                .filter(|(bounds, _)| bounds.overlaps(&needed))
                .flat_map(|(_, lines)| *lines)
                .filter(|(ends, _)| needed.is_crossed_by(*ends))
                .try_fold(0.0, |sum, (_, weight)| {
                    Some(sum + weight).filter(|sum| *sum < most.min(BURIED))
                })
                .unwrap_or(BURIED);
            let clutter = CROSSING * crossings + covering;
            if label.is_optional && (clutter > 0.0 || way.dot(preferred) < 0.7) {
                return None;
            }
            // A name that lies nearer to another point than to its own is taken for that one's.
            let misleads = label.signposted
                && named.iter().any(|other| {
                    frame.distance_to(*other) + 3.0 * scale < frame.distance_to(anchor)
                });
            let cost = clutter + straying + if misleads { 70.0 } else { 0.0 };
            (cost < best).then_some((cost, slot, frame))
        };
        let slots = 0..DIRECTIONS * if label.is_optional { 1 } else { gaps.len() };
        // Its present place usually wins, and then rules out most of the others at little cost.
        let first = present.copied().filter(|slot| slots.contains(slot));
        let best = first.into_iter().chain(slots).fold(None, |best, slot| {
            candidate(slot, best.map_or(f64::INFINITY, |(cost, _, _)| cost)).or(best)
        });
        // A label with no free place is left out, rather than written over another.
        if let Some((_, slot, frame)) = best {
            text.corner = frame.centre - text.size() / 2.0;
            let (gap, is_point) = (gaps[slot / DIRECTIONS], label.signposted || is_measure);
            if gap > LEADER_GAP || gap == LEADER_GAP && is_point {
                let end = anchor.clamp(frame.centre - half, frame.centre + half);
                let inset = if label.signposted { 9.0 * scale } else { 0.0 };
                let ends = [anchor.move_towards(end, inset), end];
                picture.strokes.push(Stroke { ends, width: scale, paint: label.paint.faded(0.7) });
            }
            memory.0.insert(label.key.clone(), slot);
            taken.push(frame);
            picture.texts.push(text);
        }
    }
    picture.strokes = clear_behind(taken, &picture.strokes);
}

/// Breaks every line that passes behind a label, as a map does.
fn clear_behind(mut frames: Vec<Frame>, strokes: &[Stroke]) -> Vec<Stroke> {
    // Most strokes are short, and so are tried against only the few labels at their height.
    frames.sort_by(|a, b| a.centre.y.total_cmp(&b.centre.y));
    let tallest = frames.iter().map(|frame| frame.half.y).fold(0.0, f64::max);
    let (mut kept, mut hidden) = (Vec::with_capacity(strokes.len()), Vec::new());
    for &stroke @ Stroke { ends: [from, to], .. } in strokes {
        let [first, last] = [from.y.min(to.y) - tallest, from.y.max(to.y) + tallest]
            .map(|y| frames.partition_point(|frame| frame.centre.y < y));
        let crossed = frames[first..last].iter().filter(|frame| frame.is_crossed_by(stroke.ends));
        hidden.extend(crossed.map(|frame| frame.chord(stroke.ends)));
        hidden.sort_by(|a: &[f64; 2], b| a[0].total_cmp(&b[0]));
        let mut reached = 0.0;
        for [enters, leaves] in hidden.drain(..).chain([[1.0; 2]]) {
            let ends = [reached, enters].map(|share| from.lerp(to, share));
            kept.extend((reached < enters).then_some(Stroke { ends, ..stroke }));
            reached = leaves;
        }
    }
    kept
}

/// Draws a marker at the page's edge that points to something out of view. Gives the marker's
/// place, its text, and the way that the text should lie.
fn signpost(
    label: &Label,
    projector: &Projector,
    picture: &mut Picture,
) -> (DVec2, String, Option<DVec2>) {
    let (page, offset) = (projector.page, label.at - projector.camera.target);
    let unit = (offset / offset.abs().max_element()).normalize_or_zero();
    let way =
        DVec2::new(unit.dot(projector.right), -unit.dot(projector.up)).normalize_or(DVec2::NEG_Y);
    let room = (page.size / 2.0 - 10.0 * page.scale).max(DVec2::ZERO);
    let tip = page.centre() + way * (room / way.abs().max(DVec2::splat(1e-9))).min_element();
    let (base, wing) = (tip - way * 15.0 * page.scale, way.perp() * 8.0 * page.scale);
    picture.heads.push((vec![tip, base + wing, base - wing], label.paint));
    (base, format!(r"{}\scriptstyle\;\text{{(out of view)}}", label.tex), Some(-way))
}
