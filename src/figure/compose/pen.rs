//! The strokes that figures are made of: arrows, dots, labels, arcs and right angles.

use glam::DVec3;

use crate::{
    figure::{
        Figure, Handle, HandleSpot, Layer, Paint, Projector, Staging,
        marks::{Dot, DotKind, Fill, Label, Line, LineKind, Named},
    },
    math::{Real, Vector},
    notation::print,
    questions::Asked,
    scene::{Id, Letters, edit::Part, floats::direction},
    solution::{Answers, pair::Paired},
    style::{palette::Role, typeset::number_tex},
};

pub(super) const BOLD: f64 = 2.6;
pub(super) const MEDIUM: f64 = 1.8;
pub(super) const FINE: f64 = 1.1;

pub(super) struct Pen<'a> {
    pub figure: Figure,
    pub staging: &'a Staging,
    pub projector: &'a Projector,
    pub answers: &'a Answers,
    pub letters: &'a Letters,

    /// The selected plane's unit normal, or zero without one.
    pub normal: DVec3,
    /// The questions that the shown line asks. Its own comes last.
    pub shown: &'a [Asked],
    /// Whether labels leave their numbers out just now.
    pub conceals_values: bool,
    /// Whether there are solids or spheres, which the planes should stand back from.
    pub has_bodies: bool,
    /// The corners of the solids and the polygons, each with the middle of its own.
    pub corners: Vec<[DVec3; 2]>,
    /// How far the present layer has appeared.
    progress: f64,
}

/// `=3` or `\approx 2.45`, to follow a symbol in a label.
pub(super) fn stated(value: &Real, rounded_inputs: bool) -> String {
    let (shown, exact) = print::significant_and_exact(value, 3);
    format!("{}{}", if exact && !rounded_inputs { "=" } else { r"\approx " }, number_tex(&shown))
}

/// The length that an arrow is drawn at when its own will not do, as a share of the view's span.
const STAND_IN_LENGTH: f64 = 0.28;

/// An arrow's name, with a warning under it if the arrow is not drawn at its own length.
pub(super) fn scale_warning(name: &str, is_to_scale: bool) -> String {
    if is_to_scale { name.into() } else { format!(r"\underset{{\text{{not to scale}}}}{{{name}}}") }
}

pub(super) fn fitting_scale(length: f64, span: f64, longest: f64) -> f64 {
    if (0.025 * span..=longest * span).contains(&length) {
        1.0
    } else {
        STAND_IN_LENGTH * span / length.max(1e-150)
    }
}

impl<'a> Pen<'a> {
    pub fn new(answers: &'a Answers, staging: &'a Staging, projector: &'a Projector) -> Self {
        Self {
            figure: Figure::default(),
            answers,

            staging,
            projector,
            letters: &answers.letters,
            normal: answers
                .solution()
                .map_or(DVec3::ZERO, |solution| direction(solution.plane.normal())),
            shown: if answers.selection.shown.is_some_and(|id| staging.unrevealed.contains(&id)) {
                &[]
            } else {
                &answers.steps
            },
            conceals_values: staging.conceal_values,
            has_bodies: false,
            corners: Vec::new(),
            progress: 1.0,
        }
    }

    pub fn shows(&self, layer: Layer) -> bool {
        self.staging.layers.has(layer)
    }

    /// Draws a layer if it is shown. While it is appearing, its lines grow and the rest fades in.
    pub fn layer(&mut self, layer: Layer, draw: impl FnOnce(&mut Self)) {
        if self.shows(layer) {
            let (entering, progress) = self.staging.entering;
            let before = std::mem::replace(
                &mut self.progress,
                if entering.has(layer) { progress } else { 1.0 },
            );
            draw(self);
            self.progress = before;
        }
    }

    /// The world length of so many page units beside a point.
    pub fn pixels(&self, count: f64, at: DVec3) -> f64 {
        count * self.projector.page.scale * self.projector.pixel_at(at)
    }

    /// Whether two points are far enough apart on the page for a mark between them.
    pub fn apart(&self, a: DVec3, b: DVec3, count: f64) -> bool {
        a.distance(b) > self.pixels(count, a)
    }

    /// Whether the view is the flat textbook picture, with the plane as a line.
    pub fn is_edge_on(&self) -> bool {
        self.projector.camera.orthographic
            && self.normal != DVec3::ZERO
            && self.normal.dot(self.projector.back).abs() < 1e-6
    }

    fn is_lit(&self, paint: Paint) -> bool {
        self.staging.highlight == Some(paint.role)
    }

    pub fn path(
        &mut self,
        points: Vec<DVec3>,
        paint: impl Into<Paint>,
        width: f64,
        kind: LineKind,
    ) {
        let paint = paint.into();
        if self.is_lit(paint) && kind != LineKind::Backdrop && paint.opacity > 0.5 {
            let glow = Line {
                points: points.clone(),
                paint: paint.faded(0.22),
                width: width + 7.0,
                kind: LineKind::Backdrop,
            };
            self.figure.lines.push(glow);
        }
        self.figure.lines.push(Line {
            points,
            paint: paint.faded((2.0 * self.progress).min(1.0)),
            width,
            kind,
        });
    }

    pub fn line(
        &mut self,
        [from, to]: [DVec3; 2],
        paint: impl Into<Paint>,
        width: f64,
        kind: LineKind,
    ) {
        self.path(
            vec![from, if self.progress < 1.0 { from.lerp(to, self.progress) } else { to }],
            paint,
            width,
            kind,
        );
    }

    pub fn guide(&mut self, ends: [DVec3; 2], role: Role) {
        self.line(ends, role, FINE, LineKind::Dashed);
    }

    /// An arrow, named beside a point `share` of the way along it.
    pub fn arrow(
        &mut self,
        ends: [DVec3; 2],
        paint: impl Into<Paint>,
        width: f64,
        (tex, share): (&str, f64),
    ) {
        let paint = paint.into();
        self.line(ends, paint, width, LineKind::Arrow);
        self.figure.anchors.extend(ends);
        if !tex.is_empty() {
            // A long arrow is named near its start, where it is still in view.
            let reach = (ends[1] - ends[0]) * share;
            self.label(
                tex,
                "",
                ends[0] + reach.clamp_length_max(0.45 * self.projector.camera.span()),
                paint.role,
            );
        }
    }

    pub fn fill(&mut self, corners: Vec<DVec3>, role: Role, opacity: f64) {
        let emphasis = if self.is_lit(role.into()) { 1.35 } else { 1.0 };
        self.figure.fills.push(Fill {
            corners,
            patch: None,
            paint: Paint { role, opacity: opacity * emphasis * self.progress },
        });
    }

    pub fn dot(&mut self, at: DVec3, role: Role, kind: DotKind) {
        let kind = match kind {
            DotKind::Tip if self.staging.printed => return,
            DotKind::Handle | DotKind::Quiet if self.staging.printed => DotKind::Plain,
            other => other,
        };
        let paint = Paint { role, opacity: self.progress };
        if self.is_lit(paint) && self.staging.grip.is_none() && self.staging.picked.is_none() {
            self.figure.dots.push(Dot { at, paint, kind: DotKind::Halo });
        }
        self.figure.dots.push(Dot { at, paint, kind });
    }

    /// A name, followed by a value that may change from frame to frame.
    pub fn label(&mut self, name: &str, value: &str, at: DVec3, role: Role) -> &mut Label {
        let paint = Paint { role, opacity: self.progress };
        let value = if self.conceals_values
            && role != Role::Wrong
            && value.contains(|c: char| c.is_ascii_digit())
        {
            ""
        } else {
            value
        };
        self.figure.labels.push_mut(Label {
            key: name.into(),
            tex: format!("{name}{value}"),
            at,
            paint,
            away_from: None,
            signposted: false,
            is_optional: false,
            names: Named::Place,
        })
    }

    /// A named point that stays findable when it is out of view.
    pub fn point(&mut self, name: &str, at: DVec3, role: Role, kind: DotKind) -> &mut Label {
        let middle = self.middle_behind(at);
        // A book gives a corner its letter in black, and hardly a dot.
        let role = if middle.is_some() && role == Role::Muted { Role::Ink } else { role };
        let is_small = middle.is_some() && (kind == DotKind::Computed || self.staging.printed);
        self.dot(at, role, if is_small { DotKind::Corner } else { kind });
        self.figure.anchors.push(at);
        let label = self.label(name, "", at, role);
        label.names = if middle.is_some() { Named::Corner } else { Named::Place };
        (label.signposted, label.away_from) = (true, middle);
        label
    }

    /// The middle of the solid or the polygon that has a corner here.
    pub fn middle_behind(&self, at: DVec3) -> Option<DVec3> {
        self.corners.iter().find(|[corner, _]| *corner == at).map(|[_, middle]| *middle)
    }

    /// Adds a point's coordinates to the last label, if they are asked for.
    pub fn locate(&mut self, point: &Vector<Real>, is_rounded: bool, is_given: bool) {
        let is_shown = self.shows(Layer::Coordinates) && (is_given || !self.conceals_values);
        if let Some(label) = self.figure.labels.last_mut().filter(|_| is_shown) {
            let exact = print::triple(point, |part| {
                print::terminating(part, 3).unwrap_or_else(|| part.to_string())
            });
            label.tex += &match !is_rounded && exact.len() <= 26 {
                true => format!(r"\,{{\scriptstyle {exact}}}"),
                false => format!(
                    r"{{\scriptstyle\;\approx {}}}",
                    print::triple(point, |part| number_tex(&print::significant(part, 3)))
                ),
            };
        }
    }

    /// Whether the pair is drawn as a book would, rather than as a game's signed distance.
    pub fn is_bookwork(&self) -> bool {
        self.shows(Layer::Book) && self.answers.is_as_a_book()
    }

    /// The colour of the shown line or of one of its parents. `None` for anything else.
    pub fn lit_role(&self, id: Id) -> Option<Role> {
        self.answers.role_of(id).filter(|_| !self.shown.is_empty())
    }

    /// The colour of something that is being worked, or else the usual one.
    pub fn role_of(&self, id: Id, usual: Role) -> Role {
        self.answers.role_of(id).unwrap_or(usual)
    }

    /// The subscript that tells the pair's two of a kind apart.
    pub fn index_of(&self, id: Id) -> String {
        let index = |paired: &Paired| {
            Some(paired.indices()?[paired.members.iter().position(|member| member.id == id)?])
        };
        self.answers.paired().and_then(index).map_or_else(String::new, |index| format!("_{index}"))
    }

    /// The colour of a handle, which is its object's.
    pub fn role_of_handle(&self, handle: Handle) -> Role {
        if matches!(handle.role(), Role::Normal | Role::Closest) {
            handle.role()
        } else {
            self.role_of(handle.object, handle.role())
        }
    }

    /// Whether an arrow that is drawn at this share of its length needs no warning. In a book's
    /// figure only its direction counts.
    pub fn is_fair(&self, scale: f64) -> bool {
        scale == 1.0 || self.letters.is_school
    }

    /// The share of its length that an object's arrow is drawn at. It is 1 unless the arrow would be
    /// too short to see, or longer than this share of the view.
    pub fn arrow_scale(&mut self, id: Id, length: f64, longest: f64) -> f64 {
        let held = self.staging.held_scale.filter(|(held, _)| *held == id).map(|(_, scale)| scale);
        let scale = held.unwrap_or(fitting_scale(length, self.projector.camera.span(), longest));
        self.figure.scales.push((id, scale));
        scale
    }

    /// One of the formulas' letters, or what stands in for it in this scene.
    pub fn letter(&self, letter: &str) -> String {
        self.letters.get(letter).tex()
    }

    pub fn handle(&mut self, object: Id, part: Part, [base, at]: [DVec3; 2]) {
        if self.can_drag(object, part) {
            self.figure.handles.push(HandleSpot { handle: Handle { object, part }, at, base });
        }
    }

    pub fn can_drag(&self, object: Id, part: Part) -> bool {
        self.answers
            .scene
            .object(object)
            .is_none_or(|object| part.free_axes(object).contains(&true))
    }

    /// A named point that can be dragged, with its drop line.
    pub fn handle_point(&mut self, object: Id, part: Part, name: &str, at: DVec3) -> &mut Label {
        let role = self.role_of_handle(Handle { object, part });
        self.handle(object, part, [at; 2]);
        if !matches!(part, Part::Vertex(4..)) {
            super::floor::drop_line(self, at, role);
        }
        self.point(
            name,
            at,
            role,
            if self.can_drag(object, part) { DotKind::Handle } else { DotKind::Computed },
        )
    }

    /// A ring that can be dragged, at the second of these points.
    pub fn tip_handle(&mut self, object: Id, part: Part, ends: [DVec3; 2]) {
        self.handle(object, part, ends);
        if self.can_drag(object, part) {
            self.dot(ends[1], self.role_of_handle(Handle { object, part }), DotKind::Tip);
        }
    }

    /// An arrow's tip, and its shaft if that is long enough to turn it by.
    pub fn arrow_handles(&mut self, object: Id, [tip, shaft]: [Part; 2], [from, to]: [DVec3; 2]) {
        self.tip_handle(object, tip, [from, to]);
        if self.apart(from, to, 8.0) {
            self.handle(object, shaft, [from, from.lerp(to, HandleSpot::SHAFT_SHARE)]);
        }
    }

    /// The unit vector in the plane that lies most squarely across the line of sight.
    pub fn sideways(&self, at: DVec3) -> DVec3 {
        self.normal.cross(self.projector.towards_viewer(at)).normalize_or(self.projector.right)
    }

    /// An arc or a right angle is too small to be read in dashes, which all inside a body would be.
    pub fn sign_kind(&self) -> LineKind {
        if self.has_bodies { LineKind::Overlay } else { LineKind::Solid }
    }

    /// The square that marks a right angle between the ways to two points.
    pub fn right_angle(&mut self, corner: DVec3, towards: [DVec3; 2], role: Role) {
        if towards.iter().all(|point| self.apart(corner, *point, 14.0)) {
            let [a, b] = towards
                .map(|point| (point - corner).normalize_or_zero() * self.pixels(12.0, corner));
            self.path(
                vec![corner + a, corner + a + b, corner + b],
                role,
                FINE + 0.2,
                self.sign_kind(),
            );
        }
    }
}

/// Points on the arc from `centre + from` that turns `radians` towards `centre + quarter`.
pub(super) fn arc(
    centre: DVec3,
    [from, quarter]: [DVec3; 2],
    radians: f64,
    pieces: usize,
) -> Vec<DVec3> {
    let angles = (0..=pieces).map(|piece| radians * piece as f64 / pieces as f64);
    angles.map(|angle| centre + from * angle.cos() + quarter * angle.sin()).collect()
}
