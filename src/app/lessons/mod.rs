//! Lessons, built in or the user's own: the player, which works on a scratch scene.

mod choices;
mod editor;
mod panels;

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    activity::{Activity, Tab},
    answers::Answers,
    ball::Ball,
    command::Command,
    document::{Lend, Own},
    frame::{Clock, Present, Presenting, Respond, Responding},
    host::Place,
    objects::{PairIsHeld, Restore, Snapshot},
    practice,
    results::Pace,
    settings::Settings,
    stage::Stage,
    view::Viewer,
    widgets::ease,
};
use crate::{
    course::lessons::{LESSONS, course},
    scene::{Layer, Layers, Page, Scene, Selection, file::SceneFile},
};

pub use panels::{menu, page, show};

pub fn plugin(app: &mut App) {
    app.insert_resource(Player::of_built_in(0))
        .add_plugins(editor::plugin)
        .add_systems(
            Respond,
            fade_in.in_set(Responding::Animation).run_if(in_state(Activity::Lesson)),
        )
        .add_systems(
            Present,
            (stage.in_set(Presenting::Layers), stage_fading.in_set(Presenting::Feedback))
                .run_if(in_state(Activity::Lesson)),
        )
        .add_systems(Present, hold_pair.in_set(Presenting::Layers))
        .add_observer(obey)
        .add_observer(turn_to)
        .add_observer(show_page);
}

/// The lesson that is open, or was last. It has at least one page.
#[derive(Resource)]
pub struct Player {
    pub title: Arc<str>,
    pub pages: Arc<[Page]>,
    pub source: Source,
    pub index: usize,
    /// The page's layers, and those of the page before.
    layers: [Layers; 2],
    /// How far the new layers have appeared, from 0 to 1.
    progress: f64,
}

#[derive(Clone)]
pub enum Source {
    Own,
    /// By its number.
    BuiltIn(usize),
    /// Someone else's, which came by a link.
    Linked(Arc<SceneFile>),
}

impl Player {
    fn of(lesson: &Scene, source: Source) -> Self {
        let (title, pages) = (lesson.title.clone(), lesson.pages.clone());
        Self { title, pages, source, index: 0, layers: default(), progress: 1.0 }
    }

    fn of_built_in(index: usize) -> Self {
        Self::of(&LESSONS[index], Source::BuiltIn(index + 1))
    }

    /// `None` unless it is built in.
    pub fn number(&self) -> Option<usize> {
        if let Source::BuiltIn(number) = self.source { Some(number) } else { None }
    }

    pub fn page(&self) -> &Page {
        &self.pages[self.index]
    }
}

/// Opens a page. The scene stays as it has been dragged, unless the page has another or `is_start`.
#[derive(Event)]
struct TurnTo {
    index: usize,
    is_start: bool,
}

/// The page's scene is in the window, and its view can follow.
#[derive(Event)]
struct Turned {
    is_back: bool,
}

fn obey(
    command: On<Command>,
    own: Own,
    activity: Res<State<Activity>>,
    player: Res<Player>,
    (viewer, place): (Res<Viewer>, Res<Place>),
    mut tab: ResMut<Tab>,
    mut commands: Commands,
) {
    let mut start = |player: Player, index| {
        commands.queue(|world: &mut World| Activity::Lesson.enter(world));
        commands.insert_resource(player);
        commands.trigger(TurnTo { index, is_start: true });
    };
    let index = match *command {
        Command::StartLesson(index) => return start(Player::of_built_in(index), 0),
        Command::StartOfCourse(place) => {
            return start(Player::of_built_in(course(own.scene().style)[place] - 1), 0);
        }
        Command::PlayPages(index) if index < own.scene().pages.len() => {
            return start(Player::of(own.scene(), Source::Own), index);
        }
        Command::PlayLinked(ref file) => {
            return start(Player::of(&file.scene, Source::Linked(file.clone())), 0);
        }
        Command::ShowLessons => {
            return *tab = if *tab == Tab::Lessons && viewer.presenting {
                Tab::Answers
            } else {
                Tab::Lessons
            };
        }
        _ if *activity != Activity::Lesson => None,
        Command::StopPresenting if matches!(player.source, Source::Own) && !place.is_embedded => {
            commands.write_message(Command::Leave);
            return;
        }
        // A page that asks a question shows its answer before it turns.
        Command::NextStep
            if !viewer.answers
                && (!player.page().view.answers || player.page().problem.is_some()) =>
        {
            commands.write_message(Command::ToggleAnswers);
            return;
        }
        Command::TurnToPage(index) => Some(index),
        Command::NextStep => player.index.checked_add(1),
        Command::PreviousStep => player.index.checked_sub(1),
        _ => None,
    };
    // At either end it stays.
    if let Some(index) = index.filter(|index| *index < player.pages.len()) {
        commands.trigger(TurnTo { index, is_start: false });
    }
}

fn turn_to(
    wanted: On<TurnTo>,
    snapshot: Res<Snapshot>,
    mut player: ResMut<Player>,
    mut commands: Commands,
) {
    let before = player.page().clone();
    let is_back = std::mem::replace(&mut player.index, wanted.index) > wanted.index;
    let (page, file) = (player.page(), player.page().file());
    if wanted.is_start || page.scene != before.scene || page.problem != before.problem {
        commands.trigger(Lend(file));
        page.problem.into_iter().for_each(|number| practice::begin(number, &mut commands));
    } else if (page.view.selected, page.view.pair) != (before.view.selected, before.view.pair) {
        let scene = snapshot.scene.clone();
        commands
            .trigger(Restore(Snapshot { selection: Selection::saved(&scene, &page.view), scene }));
    }
    commands.trigger(Turned { is_back });
}

fn show_page(
    turned: On<Turned>,
    settings: Res<Settings>,
    mut pace: ResMut<Pace>,
    mut player: ResMut<Player>,
    mut ball: ResMut<Ball>,
    mut viewer: ResMut<Viewer>,
) {
    // A page that the class has seen already comes back whole.
    pace.start(!turned.is_back && (viewer.presenting || !player.page().view.answers));
    let layers = player.page().layers();
    (player.layers, player.progress) =
        ([layers, player.layers[0]], if settings.animation { 0.0 } else { 1.0 });
    ball.playing = settings.animation && layers.has(Layer::Ball);
    ball.time = if ball.playing { 0.0 } else { 1.0 };
    viewer.turn_to(player.page().file().view, player.page().look);
    viewer.coordinates = layers.has(Layer::Coordinates);
}

fn hold_pair(
    activity: Res<State<Activity>>,
    player: Res<Player>,
    answers: Res<Answers>,
    mut held: ResMut<PairIsHeld>,
) {
    held.0 = *activity == Activity::Lesson && player.page().is_about_selection(&answers);
}

fn fade_in(clock: Res<Clock>, settings: Res<Settings>, mut player: ResMut<Player>) {
    player.progress = (player.progress + settings.share_of_transition(clock.seconds)).min(1.0);
}

fn stage(
    player: Res<Player>,
    answers: Res<Answers>,
    viewer: Res<Viewer>,
    mut stage: ResMut<Stage>,
) {
    (stage.now.layers, stage.now.contact) = (
        player.layers[0].with(Layer::Coordinates, viewer.coordinates),
        player.page().contact(&answers),
    );
}

fn stage_fading(
    player: Res<Player>,
    (viewer, attempt): (Res<Viewer>, Res<practice::Attempt>),
    mut stage: ResMut<Stage>,
    mut clock: ResMut<Clock>,
) {
    if player.page().problem.is_some() {
        attempt.stage(viewer.answers, &mut stage.now);
    }
    stage.now.is_held_back |= player.page().holds_picture && !viewer.answers;
    stage.now.entering = (stage.now.layers.without(player.layers[1]), ease(player.progress));
    clock.is_running |= player.progress < 1.0;
}
