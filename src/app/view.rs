//! The camera, and the rest of the `[view]` table.

use bevy::prelude::*;
use glam::DVec2;

use super::{
    activity::Activity,
    answers::Answers,
    command::Command,
    frame::{Clock, Present, Presenting, Respond, Responding},
    objects::{Snapshot, Vantage},
    settings::Settings,
    stage::{Drawn, Stage},
    widgets::{cycle, ease},
};
use crate::{
    figure::{Camera, Framing, Layer, Layers, Page, Projector, Staging, Viewpoint},
    scene::{Aids, Bug, Convention, Show, Style, UpAxis, View},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Viewer>()
        .add_observer(obey)
        .add_systems(Respond, fly.in_set(Responding::Animation))
        .add_systems(Present, stage_standard_layers.in_set(Presenting::Begin))
        .add_systems(Present, conceal_answers.in_set(Presenting::Conceal))
        .add_systems(Present, (aim, project).chain().in_set(Presenting::Aim));
}

#[derive(Resource, Clone)]
pub struct Viewer {
    pub camera: Camera,
    pub page: Page,
    pub panels: bool,
    pub show: Show,
    pub answers: bool,
    pub coordinates: bool,
    pub aids: Aids,
    pub bug: Option<Bug>,
    pub presenting: bool,
    /// The standard view that was last asked for.
    pub viewpoint: Viewpoint,
    /// The up axis that the open file's camera needs, whatever the user's convention.
    pub fixed_up: Option<UpAxis>,
    /// Whether a standard view took the perspective away, so that orbiting brings it back.
    is_flattened: bool,
    /// Whether someone has chosen the camera's direction, by hand or in a file.
    is_placed: bool,
    aim: Option<Aim>,
    transition: Option<Transition>,
}

/// A camera move that waits for the scene to be solved and the panels to be laid out.
#[derive(Clone, Copy)]
pub enum Aim {
    AsSaved(View),
    /// The same, flown to.
    Page(View),
    Look(Viewpoint),
    /// The contact that is drawn, edge-on.
    Contact,
    FrameAll,
    /// The same after the picture has lost room, from where the camera is going.
    Refit,
    /// Frames all, unless all can be seen already. It never turns.
    Reveal,
    /// The same for new objects. A camera that nobody has placed turns if it would mislead, or if
    /// the figure is only just beginning.
    Welcome {
        is_beginning: bool,
    },
}

#[derive(Clone)]
struct Transition {
    from: Camera,
    to: Camera,
    progress: f64,
}

impl Default for Viewer {
    fn default() -> Self {
        let View { panels, show, answers, .. } = View::default();
        Self {
            camera: Camera::default(),
            page: Page::new(DVec2::ZERO, DVec2::new(640.0, 640.0), 1.0),
            panels,
            show,
            answers,
            coordinates: false,
            aids: default(),
            bug: None,
            presenting: false,
            viewpoint: Viewpoint::Overview,
            fixed_up: None,
            is_flattened: false,
            is_placed: false,
            aim: None,
            transition: None,
        }
    }
}

impl Viewer {
    pub fn set_view(&mut self, view: View) {
        let View { panels, show, answers, coordinates, aids, up, bug, .. } = view;
        let Self { camera, page, presenting, .. } = *self;
        *self = Self {
            camera,
            page,
            panels,
            show,
            answers,
            coordinates,
            aids,
            bug,
            presenting,
            fixed_up: up,
            aim: Some(Aim::AsSaved(view)),
            ..default()
        };
    }

    /// Takes a lesson's page's view, and flies to its camera.
    pub fn turn_to(&mut self, view: View, look: Viewpoint) {
        self.set_view(View { panels: self.panels, ..view });
        self.aim(if view.pose.azimuth.is_some() { Aim::Page(view) } else { Aim::Look(look) });
        self.is_flattened = true;
    }

    /// The view as it would be saved.
    pub fn view(&self, snapshot: &Snapshot) -> View {
        let camera = self.transition.as_ref().map_or(self.camera, |transition| transition.to);
        let (pose, orthographic, up) = match self.aim {
            Some(Aim::AsSaved(view) | Aim::Page(view)) => (view.pose, view.orthographic, view.up),
            _ => (camera.pose(), camera.orthographic, Some(camera.convention.up())),
        };
        let selected = snapshot.selection.places(&snapshot.scene);
        View {
            pose,
            orthographic,
            up,
            panels: self.panels,
            show: self.show,
            answers: self.answers,
            selected,
            shown: snapshot.selection.shown_number(&snapshot.scene),
            pair: snapshot.selection.pair_places(&snapshot.scene),
            coordinates: self.coordinates,
            aids: self.aids,
            bug: self.bug,
        }
    }

    pub fn projector(&self) -> Projector {
        Projector::new(self.camera, self.page)
    }

    /// The camera, for moving by hand; any transition stops where it is.
    pub fn steer(&mut self) -> &mut Camera {
        self.transition = None;
        &mut self.camera
    }

    pub fn orbit(&mut self, degrees: DVec2) {
        if degrees != DVec2::ZERO {
            self.camera.orthographic &= !std::mem::take(&mut self.is_flattened);
            self.is_placed = true;
            self.steer().orbit(degrees);
        }
    }

    pub fn aim(&mut self, aim: Aim) {
        if let Aim::Look(viewpoint) = aim {
            self.viewpoint = viewpoint;
        }
        // Whatever else is waiting brings everything into view too.
        if !matches!(aim, Aim::Refit | Aim::Reveal | Aim::Welcome { .. }) || self.aim.is_none() {
            self.aim = Some(aim);
        }
    }

    fn fly(&mut self, share: f64) {
        if let Some(transition) = &mut self.transition {
            transition.progress = (transition.progress + share).min(1.0);
            self.camera = transition.from.towards(&transition.to, ease(transition.progress));
        }
        self.transition.take_if(|transition| transition.progress >= 1.0);
    }
}

fn obey(command: On<Command>, mut viewer: ResMut<Viewer>) {
    let viewpoints = Viewpoint::ALL;
    match *command {
        Command::Orbit(way) => viewer.orbit(way.vector().truncate() * DVec2::new(-5.0, 5.0)),
        Command::Pan(way) => viewer.steer().pan(way.vector().truncate() * 0.05),
        Command::ZoomIn => viewer.steer().zoom(1.15),
        Command::ZoomOut => viewer.steer().zoom(1.0 / 1.15),
        Command::FrameAll => viewer.aim(Aim::FrameAll),
        Command::Look(viewpoint) => viewer.aim(Aim::Look(viewpoint)),
        Command::NextView | Command::PreviousView => {
            let next = cycle(
                &viewpoints,
                Some(viewer.viewpoint),
                matches!(*command, Command::PreviousView),
            );
            viewer.aim(Aim::Look(next.unwrap_or_default()));
        }
        Command::ToggleOrthographic => {
            viewer.is_flattened = false;
            viewer.steer().orthographic ^= true;
        }
        Command::TurnOver => {
            let camera = viewer.steer();
            camera.face_z_0(camera.basis()[1].y > -0.5);
        }
        Command::UseConvention(_) | Command::TurnZUp => {
            viewer.fixed_up = None;
            viewer.aim(Aim::Look(Viewpoint::Overview));
        }
        Command::TogglePanels => viewer.panels ^= true,
        Command::ToggleCoordinates => viewer.coordinates ^= true,
        Command::ToggleAid(aid) => viewer.aids.toggle(aid),
        Command::ToggleAnswers => viewer.answers ^= true,
        Command::TogglePresenting | Command::StopPresenting => {
            viewer.presenting = !viewer.presenting && matches!(*command, Command::TogglePresenting);
            // The view changes shape, so it is framed again once the panels have moved.
            viewer.aim(Aim::FrameAll);
        }
        _ => {}
    }
}

fn fly(clock: Res<Clock>, settings: Res<Settings>, mut viewer: ResMut<Viewer>) {
    viewer.fly(settings.share_of_transition(clock.seconds));
}

fn stage_standard_layers(
    viewer: Res<Viewer>,
    activity: Res<State<Activity>>,
    mut stage: ResMut<Stage>,
) {
    let layers = Layers::standard(viewer.show).with(Layer::Coordinates, viewer.coordinates);
    stage.now =
        Staging { printed: !activity.allows_edits(), aids: viewer.aids, ..Staging::of(layers) };
}

fn conceal_answers(viewer: Res<Viewer>, mut stage: ResMut<Stage>) {
    if !viewer.answers {
        stage.now.hide_answers();
    }
}

fn aim(
    snapshot: Res<Snapshot>,
    answers: Res<Answers>,
    stage: Res<Stage>,
    settings: Res<Settings>,
    activity: Res<State<Activity>>,
    mut viewer: ResMut<Viewer>,
    mut style: Local<Style>,
) {
    // Another style has other axes, unless it came with a view of its own.
    if std::mem::replace(&mut *style, snapshot.scene.style) != *style
        && !matches!(viewer.aim, Some(Aim::AsSaved(_) | Aim::Page(_)))
        && *activity == Activity::Exploring
    {
        viewer.fixed_up = None;
        viewer.aim(Aim::Look(Viewpoint::Overview));
    }
    let Some(aim) = viewer.aim.take() else { return };
    let usual = style.convention(settings.convention);
    // Lessons and problems speak of the right hand, and of counter-clockwise.
    let preferred = match activity.get() {
        Activity::Exploring => usual,
        _ => Convention::right_handed(usual.up()),
    };
    let from = viewer.camera;
    let camera = Camera { convention: preferred.unless(viewer.fixed_up), ..from };
    let framing = Framing {
        scene: &snapshot.scene,
        answers: &answers,
        staging: &stage.now,
        page: viewer.page,
    };
    let to = match aim {
        Aim::AsSaved(view) | Aim::Page(view) => {
            viewer.is_placed = view.pose.azimuth.is_some();
            viewer.is_flattened &= !framing.is_parallel();
            framing.as_saved(&view, preferred)
        }
        Aim::Look(viewpoint) => {
            viewer.is_placed = viewpoint != Viewpoint::Overview;
            let orthographic = camera.orthographic && !viewer.is_flattened;
            viewer.is_flattened = viewpoint.is_flat() && !orthographic && !framing.is_parallel();
            framing.look(Camera { orthographic, ..camera }, viewpoint)
        }
        Aim::Contact => {
            viewer.is_flattened |= !camera.orthographic;
            framing.contact(camera)
        }
        Aim::FrameAll => framing.fitted(camera),
        Aim::Refit => framing.fitted(viewer.transition.as_ref().map_or(camera, |flight| flight.to)),
        Aim::Welcome { is_beginning }
            if !viewer.is_placed && (is_beginning || framing.misleads(camera)) =>
        {
            framing.look(camera, Viewpoint::Overview)
        }
        Aim::Reveal | Aim::Welcome { .. } => framing.revealing(camera),
    };
    // A transition to somewhere far away would show nothing but empty space.
    let is_near = to.target.distance(from.target) < 10.0 * to.distance.max(from.distance);
    let flies = settings.animation && is_near && to != from && to.convention == from.convention;
    viewer.transition = Some(Transition { from, to, progress: 0.0 });
    viewer.fly(if flies && !matches!(aim, Aim::AsSaved(_)) { 0.0 } else { 1.0 });
}

fn project(
    viewer: Res<Viewer>,
    mut clock: ResMut<Clock>,
    mut drawn: ResMut<Drawn>,
    mut vantage: ResMut<Vantage>,
) {
    clock.is_running |= viewer.transition.is_some();
    (drawn.projector, vantage.0) = (viewer.projector(), viewer.camera);
}
