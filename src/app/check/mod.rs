//! "Check my answer": a field whose text is judged, diagnosed and drawn.

mod topic;

use bevy::prelude::*;
use bevy_egui::egui::{Id, Ui};

use super::{
    answers::Answers,
    frame::{Present, Presenting, SceneReplaced, Solve, Solving, panel},
    objects::Snapshot,
    stage::Stage,
    view::{Aim, Viewer},
    widgets::{self, field::show_error, formula},
};
use crate::{
    judge::{Question, flats::Asked},
    notation::MAX_CHARACTERS,
    scene::{Ask, Scene},
    solution::describe::sentence,
    style::palette::Role,
};
use topic::{Topic, Verdict};

pub fn plugin(app: &mut App) {
    app.insert_resource(Check::about(Topic::Value(Question::Distance)))
        .add_systems(Solve, rejudge.in_set(Solving::Judge))
        .add_systems(Present, stage.in_set(Presenting::Ghosts))
        .add_observer(|_: On<SceneReplaced>, mut check: ResMut<Check>| {
            *check = Check::about(check.topic)
        });
}

const FIELD: &str = "Your answer";

pub fn field_id() -> Id {
    Id::new(FIELD)
}

#[derive(Resource)]
pub struct Check {
    topic: Topic,
    text: String,
    /// Whether the text has been handed in. Typing takes it back.
    is_submitted: bool,
    verdict: Option<Result<Verdict, String>>,
    wants_focus: bool,
}

impl Check {
    /// For a problem's question.
    pub fn of(ask: Ask) -> Self {
        let of_flats = Topic::Flats(ask.aspect().map_or(Asked::Equation(0), Asked::OfPair));
        let topic =
            ask.quantity().map_or(of_flats, |quantity| Topic::Value(Question::Value(quantity)));
        Self { wants_focus: true, ..Self::about(topic) }
    }

    fn about(topic: Topic) -> Self {
        Self { topic, text: String::new(), is_submitted: false, verdict: None, wants_focus: false }
    }

    /// Takes the answer out of the picture.
    pub fn withdraw(&mut self) {
        (self.is_submitted, self.verdict) = (false, None);
    }

    fn judge(&mut self, scene: &Scene, answers: &Answers) {
        self.verdict =
            self.is_submitted.then(|| self.topic.judge(&self.text, scene, answers)).flatten();
    }
}

/// Judging is slow, so it is done again only when the scene changes.
fn rejudge(snapshot: Res<Snapshot>, answers: Res<Answers>, mut check: ResMut<Check>) {
    if snapshot.is_changed() {
        check.judge(&snapshot.scene, &answers);
    }
}

/// A wrong answer is drawn beside the right one, whose numbers stay hidden if they were.
fn stage(check: Res<Check>, answers: Res<Answers>, viewer: Res<Viewer>, mut stage: ResMut<Stage>) {
    if let Some(Ok(verdict)) = &check.verdict
        && verdict.role() != Role::Muted
    {
        stage.now.conceal_values = !viewer.answers;
        verdict.stage(&answers, &mut stage.now);
    }
}

/// The field, with a choice of what it is an answer to.
pub fn any_quantity(ui: &mut Ui, world: &mut World) {
    panel(world, ui, choose);
    panel(world, ui, answer);
}

fn choose(
    InMut(ui): InMut<Ui>,
    answers: Res<Answers>,
    mut check: ResMut<Check>,
    mut known: Local<Vec<Topic>>,
) {
    widgets::aside(ui, "Type or paste a result from homework or from a game.");
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        let topics = Topic::all(&answers);
        if let Some(first) = topics
            .first()
            .filter(|_| !topics.contains(&check.topic) || *known != topics && check.text.is_empty())
        {
            *check = Check::about(*first);
        }
        known.clone_from(&topics);
        for topic in topics {
            let (chip, name) = topic.words(&answers);
            let response = ui.selectable_label(check.topic == topic, chip);
            if widgets::named(response, &format!("Check the {name}")).on_hover_text(name).clicked()
            {
                *check = Check { wants_focus: true, ..Check::about(topic) };
            }
        }
    });
}

pub fn answer(
    InMut(ui): InMut<Ui>,
    snapshot: Res<Snapshot>,
    answers: Res<Answers>,
    mut check: ResMut<Check>,
    mut viewer: ResMut<Viewer>,
    mut commands: Commands,
) {
    let (check, mut is_new) = (&mut *check, false);
    let example = check.topic.example(&answers);
    ui.horizontal(|ui| {
        let unit = ui.spacing().interact_size.y;
        if let Topic::Value(question) = check.topic {
            formula::symbol(
                ui,
                &format!("{}=", question.tex(&answers.letters)),
                question.quantity().role(),
                1.7 * unit,
            );
        }
        let edit = widgets::one_line(ui, &mut check.text)
            .hint_text(example)
            .char_limit(MAX_CHARACTERS + 1);
        let edit = edit.desired_width((ui.available_width() - 3.2 * unit).max(20.0));
        let field = widgets::text_field(ui, FIELD, edit);
        // A presenter's keys turn the page, and a phone's keyboard would cover the question.
        if std::mem::take(&mut check.wants_focus) && !viewer.presenting {
            if widgets::style::is_for_fingers(ui.style()) {
                commands.trigger(widgets::ExpectTyping);
            } else {
                field.request_focus();
            }
        }
        if field.changed() {
            check.withdraw();
        }
        is_new = ui.add(widgets::primary_button(ui, "Check")).clicked() || widgets::entered(&field);
        // The next try takes its place, unless an arrow key says that this one is to be mended.
        if is_new {
            widgets::select(ui.ctx(), field.id, [0, check.text.chars().count()]);
        }
    });
    if is_new {
        check.is_submitted = true;
        check.judge(&snapshot.scene, &answers);
    }
    let verdict = ui.scope(|ui| match &check.verdict {
        Some(Ok(verdict)) => widgets::callout(ui, verdict.role(), verdict.message()),
        Some(Err(error)) => show_error(ui, sentence(error)),
        None => {}
    });
    if is_new {
        ui.scroll_to_rect(verdict.response.rect.expand(8.0), None);
        // A wrong answer often lies outside the picture of the question.
        if check.verdict.iter().flatten().any(|verdict| verdict.role() == Role::Wrong) {
            viewer.aim(Aim::FrameAll);
        }
    }
}
