//! The scene's lines, with the point and the arrow that each is dragged by.

use glam::DVec3;

use super::pen::{BOLD, FINE, MEDIUM, Pen, scale_warning};
use crate::{
    figure::{
        Layer, Paint,
        marks::{DotKind, LineKind},
    },
    math::Relation,
    scene::{
        LineForm, LineInput, ObjectOf, Scene,
        edit::Part,
        floats::{direction, position},
    },
    style::palette::Role,
};

/// How far a line may run each way from the middle of the view, in spans.
const REACH: f64 = 12.0;
/// The longest that a direction is drawn at its own length.
const LONGEST: f64 = 0.4;

pub(super) fn draw(pen: &mut Pen, scene: &Scene) {
    pen.layer(Layer::Line, |pen| {
        for object in scene.lines().filter(|line| !line.hidden) {
            let is_featured = pen.answers.selection.features(object.id, scene);
            let is_paired = is_featured || pen.lit_role(object.id).is_some();
            let quiet =
                if pen.staging.hovered == Some(object.id) { Role::Ink } else { Role::Muted };
            let role = if is_paired { pen.role_of(object.id, Role::Ray) } else { quiet };
            if let Ok(line) = object.input.exact() {
                let ends = stretch(pen, position(line.point()), direction(line.direction()));
                if pen.staging.hovered == Some(object.id) && pen.staging.grip.is_none() {
                    pen.line(ends, Paint::from(role).faded(0.2), 9.0, LineKind::Backdrop);
                }
                for piece in pieces(pen, object, ends) {
                    pen.line(
                        piece,
                        role,
                        if is_paired { MEDIUM } else { MEDIUM - 0.4 },
                        LineKind::Solid,
                    );
                }
                name(pen, &object.name.tex(), ends, role);
                if is_paired {
                    shadow(pen, [position(line.point()), direction(line.direction())], role);
                }
                pen.figure.tracks.push((object.id, ends));
            }
            if is_featured && object.follower().is_none() {
                handles(pen, object, role);
            }
        }
    });
}

/// The part of an endless line that is drawn: all that is in view, so that it has no end to be seen.
pub(super) fn stretch(pen: &Pen, point: DVec3, along: DVec3) -> [DVec3; 2] {
    let camera = &pen.projector.camera;
    let middle = point + along * along.dot(camera.target - point);
    let far = [-1.0, 1.0].map(|way| middle + along * way * REACH * camera.span());
    pen.projector.part_in_view(far).unwrap_or(far)
}

/// A line that is parallel to a plane casts a shadow on it, so that it does not seem to lie there.
pub(super) fn shadow(pen: &mut Pen, [point, along]: [DVec3; 2], role: Role) {
    let is_worked = |id| pen.answers.role_of(id).is_some() || pen.answers.selection.has(id);
    let patches = pen.figure.patches.iter().filter(|(id, _)| is_worked(*id));
    let parallel = patches.filter(|(_, patch)| patch.normal.dot(along).abs() < 1e-12);
    for patch in parallel.map(|(_, patch)| *patch).collect::<Vec<_>>() {
        let height = patch.normal * patch.normal.dot(point - patch.centre);
        let chord = patch.chord(point - height, along).filter(|[from, to]| from < to);
        let Some(ends) = chord.filter(|_| pen.apart(point, point - height, 3.0)) else { continue };
        let ends = ends.map(|distance| point - height + along * distance);
        pen.line(ends, Paint::from(role).faded(0.7), FINE + 0.2, LineKind::Dashed);
        for foot in [0.12, 0.88].map(|share| ends[0].lerp(ends[1], share)) {
            pen.line([foot, foot + height], Paint::from(role).faded(0.7), FINE, LineKind::Dashed);
        }
    }
}

/// Writes a name near the furthest place along a line that is well in view.
pub(super) fn name(pen: &mut Pen, tex: &str, [from, to]: [DVec3; 2], role: Role) {
    let page = pen.projector.page;
    let is_clear = |at: &DVec3| {
        pen.projector
            .visible(*at)
            .is_some_and(|at| ((at - page.centre()) / page.size).abs().max_element() < 0.44)
    };
    let at = |step: f64| to.lerp(from, 0.02 + step / 24.0);
    let Some(step) = (0..24).find(|step| is_clear(&at(f64::from(*step)))) else { return };
    // Halving finds the very edge of the clear part, so that the name glides as the view turns.
    let halved = |(outside, inside): (f64, f64), _| match outside.midpoint(inside) {
        middle if is_clear(&at(middle)) => (outside, middle),
        middle => (middle, inside),
    };
    let (_, edge) = (0..8).fold((f64::from(step.max(1) - 1), f64::from(step)), halved);
    pen.label(tex, "", at(edge), role);
}

/// Where two skew lines cross on the page, the further one is broken, as in a book.
fn pieces(pen: &Pen, object: ObjectOf<LineInput>, [from, to]: [DVec3; 2]) -> Vec<[DVec3; 2]> {
    let passing = || {
        let paired =
            pen.answers.paired().filter(|paired| paired.pair.relation == Relation::Skew)?;
        let other =
            &paired.members[1 - paired.members.iter().position(|member| member.id == object.id)?];
        let (point, way) = (position(other.anchor()), direction(other.axis()?));
        // The other line and the eye lie in one plane, and this line passes it there.
        let normal = way.cross(pen.projector.towards_viewer(point)).try_normalize()?;
        let along = (to - from).try_normalize()?;
        let (slope, back) =
            (along.dot(normal), pen.projector.towards_viewer(point).reject_from_normalized(way));
        let distance = normal.dot(point - from) / slope;
        let at = from + along * distance;
        let gap = pen.pixels(6.0, at) / slope.abs().max(0.15);
        let is_behind =
            back.dot(at - point) < 0.0 && (gap..from.distance(to) - gap).contains(&distance);
        is_behind.then(|| vec![[from, at - along * gap], [at + along * gap, to]])
    };
    passing().unwrap_or(vec![[from, to]])
}

fn handles(pen: &mut Pen, object: ObjectOf<LineInput>, role: Role) {
    let (id, vectors) = (object.id, object.input.vectors());
    let [point, second] = vectors.map(|vector| position(&vector.value()));
    if object.input.form() == LineForm::Through {
        for (index, at) in [point, second].into_iter().enumerate() {
            // A point of the scene that stands here has a ring already.
            if pen.figure.dots.iter().all(|dot| dot.at != at) {
                pen.handle(id, Part::Through(index), [at; 2]);
                pen.dot(at, role, DotKind::Quiet);
                pen.figure.anchors.push(at);
            }
        }
        return;
    }
    let (index, length) = (pen.index_of(id), second.length());
    let scale = if length > 0.0 {
        pen.arrow_scale(id, length, if pen.shows(Layer::Runner) { 1.0 } else { LONGEST })
    } else {
        1.0
    };
    let (tip, name) = (point + second * scale, format!(r"\mathbf{{u}}{index}"));
    pen.arrow([point, tip], role, BOLD, ("", 0.0));
    pen.label(
        &scale_warning(&name, pen.is_fair(scale)),
        if length > 0.0 { "" } else { r"=\mathbf{0}" },
        tip,
        role,
    );
    pen.arrow_handles(id, [Part::DirectionTip, Part::DirectionShaft], [point, tip]);
    if pen.figure.dots.iter().any(|dot| dot.at == point && dot.kind != DotKind::Tip) {
        return;
    }
    pen.handle_point(id, Part::LinePoint, &format!(r"\mathbf{{a}}{index}"), point);
    pen.locate(&vectors[0].value(), vectors[0].is_rounded(), true);
}
