//! Projects a figure onto the page: clipping, hidden lines, dashes, arrowheads and dots.

use glam::{DVec2, DVec3};

use super::{
    Figure, LabelMemory, Paint, Picture, Projector, Stroke,
    labels::{self, Obstacles},
    marks::{Dot, DotKind, Fill, Label, Line, LineKind},
    occlusion::{Cover, Shadows},
    picture::Disc,
    projector::HalfSpace,
};
use crate::style::palette::Role;

/// The radius of the ring round a handle.
const RING: f64 = 9.5;

struct Flattener<'a> {
    projector: &'a Projector,
    frustum: [HalfSpace; 6],
    shadows: Shadows,
    scale: f64,
    dots: &'a [Dot],
    picture: Picture,
    obstacles: Obstacles,
}

/// A stretch of a line on the page, and what hides it.
type Piece = ([DVec2; 2], Cover);

pub fn flatten(figure: &Figure, projector: &Projector, memory: &mut LabelMemory) -> Picture {
    let mut flattener = Flattener {
        projector,
        frustum: projector.frustum(),
        shadows: Shadows::of(figure, projector),
        scale: projector.page.scale,
        dots: &figure.dots,
        picture: Picture::default(),
        obstacles: Obstacles::default(),
    };
    figure.fills.iter().for_each(|fill| flattener.fill(fill));
    figure.lines.iter().for_each(|line| flattener.line(line));
    flattener.dots();
    let Flattener { mut picture, obstacles, shadows, .. } = flattener;
    // An axis's numbers would pass for a body's own letters.
    let is_clear = |label: &&Label| {
        let reach = (projector.right + projector.up) * 3.0 * projector.pixel_at(label.at);
        !label.is_optional || !shadows.is_at_a_body(label.at - projector.camera.target, reach)
    };
    labels::place(
        figure.labels.iter().filter(is_clear).collect(),
        projector,
        obstacles,
        memory,
        &mut picture,
    );
    picture
}

impl Flattener<'_> {
    fn fill(&mut self, fill: &Fill) {
        let relative = fill.corners.iter().map(|corner| *corner - self.projector.camera.target);
        let in_view = self
            .frustum
            .iter()
            .fold(relative.collect(), |corners, half| half.clip_polygon(corners));
        if in_view.len() >= 3 {
            let pieces = match fill.patch {
                Some(own) => self.shadows.seen(in_view, own),
                None => vec![in_view],
            };
            let on_page =
                |piece: Vec<DVec3>| piece.into_iter().map(|corner| self.on_page(corner)).collect();
            let outlines: Vec<_> = pieces.into_iter().map(on_page).collect();
            self.picture.fills.extend((!outlines.is_empty()).then_some((outlines, fill.paint)));
        }
    }

    /// Projects a clipped point. The clamp only matters when clipping ran out of digits.
    fn on_page(&self, relative: DVec3) -> DVec2 {
        let page = self.projector.page;
        self.projector.project_relative(relative).max(page.corner).min(page.corner + page.size)
    }

    fn pieces(&self, line: &Line) -> Vec<Piece> {
        let mut pieces = Vec::new();
        for pair in line.points.windows(2) {
            let ends = [pair[0], pair[1]].map(|end| end - self.projector.camera.target);
            let Some([a, b]) = HalfSpace::clip(&self.frustum, ends) else { continue };
            let stretches = match line.kind {
                LineKind::Control | LineKind::Overlay => vec![([a, b], Cover::Nothing)],
                kind => self.shadows.stretches([a, b], kind != LineKind::Edge),
            };
            let drawn = stretches.into_iter().filter(|(_, cover)| {
                !matches!(
                    (line.kind, cover),
                    (LineKind::Seen, Cover::Plane | Cover::Body)
                        | (LineKind::Backdrop, Cover::Body)
                )
            });
            pieces.extend(drawn.map(|(ends, cover)| (ends.map(|end| self.on_page(end)), cover)));
        }
        pieces
    }

    fn line(&mut self, line: &Line) {
        let (mut pieces, width) = (self.pieces(line), line.width * self.scale);
        if !matches!(line.kind, LineKind::Backdrop | LineKind::Overlay) {
            // A label would rather cross a faint drop line than stray far from what it names.
            let weight = if line.paint.opacity > 0.5 { line.width.clamp(1.5, 2.0) } else { 0.8 };
            self.obstacles.lines.extend(pieces.iter().map(|(ends, _)| (*ends, weight)));
        }
        if matches!(line.kind, LineKind::Arrow | LineKind::Axis | LineKind::Control) {
            self.arrowhead(line, &mut pieces);
        }
        let mut travelled = 0.0;
        for (ends, cover) in pieces {
            let hidden = cover != Cover::Nothing;
            let stroke = |share: f64| Stroke { ends, width, paint: line.paint.faded(share) };
            match (line.kind, hidden) {
                (LineKind::Backdrop, true) => self.picture.strokes.push(stroke(0.5)),
                (LineKind::Axis, _) if cover == Cover::Body => {
                    self.picture.strokes.push(stroke(0.3))
                }
                (LineKind::Edge, true) => self.dashes(
                    Stroke { width: 0.75 * width, ..stroke(0.8) },
                    [5.0, 4.0],
                    travelled,
                ),
                (LineKind::Dashed, _) => {
                    self.dashes(stroke(if hidden { 0.6 } else { 0.99 }), [6.0, 4.0], travelled)
                }
                (_, true) => self.dashes(
                    Stroke { width: width.min(2.0 * self.scale), ..stroke(0.75) },
                    [4.0, 3.5],
                    travelled,
                ),
                (_, false) => self.picture.strokes.push(stroke(1.0)),
            }
            travelled += ends[0].distance(ends[1]);
        }
    }

    /// Cuts a stroke into dashes, continuing a pattern that began `travelled` ago.
    fn dashes(&mut self, stroke: Stroke, pattern: [f64; 2], travelled: f64) {
        let [from, to] = stroke.ends;
        let (dash, period, length) =
            (pattern[0] * self.scale, (pattern[0] + pattern[1]) * self.scale, from.distance(to));
        let mut start = -(travelled % period);
        while start < length {
            if start + dash > 0.0 && length > 0.0 {
                let ends = [start.max(0.0), (start + dash).min(length)]
                    .map(|along| from.lerp(to, along / length));
                self.picture.strokes.push(Stroke { ends, ..stroke });
            }
            start += period;
        }
    }

    /// Draws the head if the tip is in view, and shortens the shaft to meet it.
    fn arrowhead(&mut self, line: &Line, pieces: &mut Vec<Piece>) {
        let tip = line.points[line.points.len() - 1];
        let (Some(&([start, _], _)), Some(&(_, cover)), Some(point)) =
            (pieces.first(), pieces.last(), self.projector.visible(tip))
        else {
            return;
        };
        let Some(forward) = (point - start).try_normalize() else { return };
        // A head stops short of a dot that sits on its tip, so that both can be seen.
        let covering =
            self.dots.iter().filter(|dot| dot.at.distance(tip) < self.projector.pixel_at(tip));
        let inset = covering.map(|dot| match dot.kind {
            DotKind::Handle => RING,
            DotKind::Computed | DotKind::Plain => 4.0,
            _ => 0.0,
        });
        let room = point.distance(start);
        let inset = (inset.fold(0.0, f64::max) * self.scale).min(0.4 * room);
        let length = ((4.0 + 4.4 * line.width) * self.scale).min(0.8 * (room - inset));
        let (point, base) = (point - forward * inset, point - forward * (inset + length));
        let wing = forward.perp() * 0.36 * length;
        self.picture.heads.push((
            vec![point, base + wing, base - wing],
            line.paint.faded(if cover == Cover::Nothing { 1.0 } else { 0.75 }),
        ));
        self.obstacles.discs.push((point.midpoint(base), 0.5 * length));

        let beyond = |end: DVec2| (end - base).dot(forward) > 0.0;
        pieces.retain(|([from, _], _)| !beyond(*from));
        pieces.iter_mut().filter(|([_, to], _)| beyond(*to)).for_each(|([_, to], _)| *to = base);
    }

    /// Grey results lie under every other dot, so that a crowd of them hides nothing that matters.
    fn dots(&mut self) {
        let is_grey = |dot: &&Dot| dot.kind == DotKind::Computed && dot.paint.role == Role::Muted;
        let is_given =
            |dot: &&Dot| matches!(dot.kind, DotKind::Handle | DotKind::Quiet | DotKind::Plain);
        let (grey, mut rest): (Vec<_>, Vec<_>) = self.dots.iter().partition(is_grey);
        let placed = |dot: &Dot| Some((self.projector.visible(dot.at)?, dot.paint));
        // Diamonds are painted after discs, so one that would cover a given is left out.
        let givens: Vec<_> = self.dots.iter().filter(is_given).filter_map(placed).collect();
        let is_clear = |(centre, _): &(DVec2, _)| {
            givens.iter().all(|(given, _)| given.distance(*centre) > RING * self.scale)
        };
        self.diamonds(&Vec::from_iter(grey.into_iter().filter_map(placed).filter(is_clear)));
        rest.sort_by_key(|dot| dot.kind != DotKind::Halo);
        rest.into_iter().for_each(|dot| self.dot(dot));
    }

    /// All the rims come first, or each would rub out its neighbours.
    fn diamonds(&mut self, all: &[(DVec2, Paint)]) {
        let diamond = |centre: DVec2, size: f64| {
            let corners = [DVec2::X, DVec2::Y, DVec2::NEG_X, DVec2::NEG_Y];
            Vec::from(corners.map(|corner| centre + corner * size * self.scale))
        };
        let rims = all.iter().map(|&(centre, paint)| (diamond(centre, 7.5), paper(paint)));
        let faces = all.iter().map(|&(centre, paint)| (diamond(centre, 5.8), paint));
        self.picture.heads.extend(rims.chain(faces));
        self.obstacles.discs.extend(all.iter().map(|(centre, _)| (*centre, 6.0 * self.scale)));
    }

    fn dot(&mut self, dot: &Dot) {
        let Some(centre) = self.projector.visible(dot.at) else { return };
        let (scale, paint) = (self.scale, dot.paint);
        let mut disc = |radius: f64, ring: Option<f64>, paint: Paint| {
            self.picture.discs.push(Disc {
                centre,
                radius: radius * scale,
                ring: ring.map(|width| width * scale),
                paint,
            });
            radius
        };
        let radius = match dot.kind {
            DotKind::Halo => disc(15.0, None, paint.faded(0.22)) * 0.0,
            DotKind::Handle => {
                disc(RING, None, paper(paint).faded(0.75));
                disc(5.5, None, paint);
                disc(RING, Some(1.3), paint.faded(0.7))
            }
            DotKind::Quiet => {
                disc(RING - 2.0, None, paper(paint).faded(0.75));
                disc(4.0, None, paint);
                disc(RING - 2.0, Some(1.0), paint.faded(0.6))
            }
            DotKind::Tip => {
                disc(RING - 1.0, None, paint.faded(0.14));
                disc(RING - 1.0, Some(1.3), paint.faded(0.7))
            }
            DotKind::Plain => disc(5.0, None, paint),
            DotKind::Corner => disc(3.0, None, paint),
            DotKind::Ball => {
                disc(9.0, None, paper(paint));
                disc(8.0, None, paint)
            }
            DotKind::Computed => return self.diamonds(&[(centre, paint)]),
            DotKind::Ghost => {
                for arm in [DVec2::ONE, DVec2::new(1.0, -1.0)].map(|arm| arm * 5.5 * scale) {
                    self.picture.strokes.push(Stroke {
                        ends: [centre - arm, centre + arm],
                        width: 2.4 * scale,
                        paint,
                    });
                }
                7.0
            }
        };
        self.obstacles.discs.push((centre, radius * scale));
    }
}

/// The page's own colour, which sets a dot off from what lies under it.
fn paper(paint: Paint) -> Paint {
    Paint { role: Role::Background, ..paint }
}
