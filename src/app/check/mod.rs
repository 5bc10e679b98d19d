//! "Check my answer": a field whose text is judged, diagnosed and drawn.

mod drawing;
mod wording;

use crate::scene::{self, Object};
use bevy::prelude::*;
use bevy_egui::egui::{self, Id, Ui};

use super::{
    answers::Answers,
    frame::{Present, Presenting, SceneReplaced, Solve, Solving, panel},
    objects::Snapshot,
    stage::Stage,
    view::{Aim, Viewer},
    widgets::{self, field::show_error, formula},
};
use crate::{
    judge::{Judgement, judge},
    notation::MAX_CHARACTERS,
    questions::{Question, Target},
    solution::describe::sentence,
    style::palette::Role,
};

pub fn plugin(app: &mut App) {
    app.insert_resource(Check::about(Question::Distance, None))
        .add_systems(Solve, rejudge.in_set(Solving::Judge))
        .add_systems(Present, stage.in_set(Presenting::Ghosts))
        .add_observer(|_: On<SceneReplaced>, mut check: ResMut<Check>| {
            *check = Check::about(check.question, None)
        });
}

pub const HEADING: &str = "Check my answer";
const FIELD: &str = "Your answer";

pub fn field_id() -> Id {
    Id::new(FIELD)
}

#[derive(Resource)]
pub struct Check {
    question: Question,
    /// The object whose own value is asked for. With none, the question is about the selection.
    object: Option<scene::Id>,
    text: String,
    /// Whether the text has been handed in. Typing takes it back.
    is_submitted: bool,
    verdict: Option<Result<Judgement, String>>,
    wants_focus: bool,
}

impl Check {
    /// For a problem's question, or for the line of one of its parts.
    pub fn of(question: Question, line: Option<scene::Id>) -> Self {
        Self { wants_focus: true, ..Self::about(question, line) }
    }

    fn about(question: Question, object: Option<scene::Id>) -> Self {
        Self {
            question,
            object,
            text: String::new(),
            is_submitted: false,
            verdict: None,
            wants_focus: false,
        }
    }

    fn at(target: &Target) -> Self {
        match target {
            Target::About(question, _) if *question != Question::Equation => {
                Self::about(*question, None)
            }
            _ => Self::about(Question::Equation, target.ids().first().copied()),
        }
    }

    fn target(&self, answers: &Answers) -> Option<Target> {
        match self.object {
            Some(id) => answers.scene.object(id).map(Target::of_object),
            None => answers.target(self.question),
        }
    }

    pub fn is_right(&self) -> bool {
        self.verdict.iter().flatten().any(Judgement::is_right)
    }

    /// Takes the answer out of the picture.
    fn withdraw(&mut self) {
        (self.is_submitted, self.verdict) = (false, None);
    }

    fn judge(&mut self, answers: &Answers, viewer: &Viewer) {
        let is_hidden = !viewer.answers || answers.shown().is_some_and(Object::hides_answer);
        let target = self.target(answers).filter(|_| self.is_submitted);
        self.verdict = target.map(|target| judge(&target, &self.text, &answers.scene, is_hidden));
    }
}

/// The colour of right, of wrong, or of neither.
fn role(judgement: &Judgement) -> Role {
    match (judgement.is_right(), judgement.is_wrong()) {
        (true, _) => Role::Ray,
        (_, true) => Role::Wrong,
        _ => Role::Muted,
    }
}

/// Judging is slow, so it is done again only when the scene changes.
fn rejudge(
    snapshot: Res<Snapshot>,
    answers: Res<Answers>,
    viewer: Res<Viewer>,
    mut check: ResMut<Check>,
) {
    if snapshot.is_changed() {
        check.judge(&answers, &viewer);
    }
}

/// A wrong answer is drawn beside the right one, whose numbers stay hidden if they were.
fn stage(check: Res<Check>, answers: Res<Answers>, viewer: Res<Viewer>, mut stage: ResMut<Stage>) {
    if let Some(Ok(judgement)) = &check.verdict
        && role(judgement) != Role::Muted
        && let Some(Ok(asked)) = check.target(&answers).map(|target| target.asked(&answers.scene))
    {
        stage.now.conceal_values = !viewer.answers;
        drawing::stage(&asked, judgement, &answers, &mut stage.now);
    }
}

/// The field under a heading, which starts open only while the answers are hidden.
pub fn section(ui: &mut Ui, world: &mut World) {
    if world.resource::<Answers>().scene.is_empty() {
        return;
    }
    let header = egui::CollapsingHeader::new(widgets::strong(HEADING))
        .default_open(!world.resource::<Viewer>().answers);
    if header.show_unindented(ui, |ui| any_question(ui, world)).body_returned.is_none() {
        world.resource_mut::<Check>().withdraw();
    }
}

/// The field, with a choice of what it is an answer to.
pub fn any_question(ui: &mut Ui, world: &mut World) {
    panel(world, ui, choose);
    panel(world, ui, answer);
}

fn choose(
    InMut(ui): InMut<Ui>,
    answers: Res<Answers>,
    mut check: ResMut<Check>,
    mut known: Local<Vec<Target>>,
) {
    let targets =
        answers.shown().map_or_else(|| answers.checkable(), |shown| vec![Target::Line(shown.id)]);
    let chosen = check.target(&answers).filter(|chosen| targets.contains(chosen));
    let are_new = std::mem::replace(&mut *known, targets.clone()) != targets;
    if let Some(first) =
        targets.first().filter(|_| chosen.is_none() || are_new && check.text.is_empty())
    {
        *check = Check::at(first);
    }
    if answers.shown().is_some() {
        return;
    }
    widgets::aside(ui, "Choose what you have worked out, and type or paste your result.");
    let chosen = check.target(&answers);
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        for target in &targets {
            let [chip, name] = wording::names(target, &answers);
            let response = ui.selectable_label(chosen.as_ref() == Some(target), chip);
            if widgets::named(response, &format!("Check the {name}")).on_hover_text(name).clicked()
            {
                *check = Check { wants_focus: true, ..Check::at(target) };
            }
        }
    });
}

pub fn answer(
    InMut(ui): InMut<Ui>,
    answers: Res<Answers>,
    mut check: ResMut<Check>,
    mut viewer: ResMut<Viewer>,
    mut commands: Commands,
) {
    let (check, mut is_new) = (&mut *check, false);
    let asked = check.target(&answers).and_then(|target| target.asked(&answers.scene).ok());
    let example = asked.as_ref().map_or("", wording::example);
    ui.horizontal(|ui| {
        let unit = ui.spacing().interact_size.y;
        let symbol = check.question.tex(&answers.letters);
        if !symbol.is_empty() {
            formula::symbol(ui, &format!("{symbol}="), check.question.role(), 1.7 * unit);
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
        check.judge(&answers, &viewer);
    }
    let verdict = ui.scope(|ui| match &check.verdict {
        Some(Ok(judgement)) => widgets::callout(ui, role(judgement), &judgement.message),
        Some(Err(error)) => show_error(ui, sentence(error)),
        None => {}
    });
    if is_new {
        ui.scroll_to_rect(verdict.response.rect.expand(8.0), None);
        // A wrong answer often lies outside the picture of the question.
        if check.verdict.iter().flatten().any(Judgement::is_wrong) {
            viewer.aim(Aim::FrameAll);
        }
    }
}
