//! "Check my answer": a field whose text is judged, diagnosed and drawn.

use bevy::prelude::*;
use bevy_egui::egui::{Key, TextEdit, Ui};

use super::{
    answers::Answers,
    frame::{Present, Presenting, SceneReplaced, Solve, Solving, panel},
    stage::Stage,
    view::{Aim, Viewer},
    widgets::{self, field::show_error, formula},
};
use crate::{
    figure::Layer,
    math::Side,
    notation::MAX_CHARACTERS,
    scene::Subject,
    solution::{Quantity, describe::sentence},
    style::palette::Role,
    teach::judge::{Judgement, Question, judge},
};

pub fn plugin(app: &mut App) {
    app.insert_resource(Check::of(Question::Distance))
        .add_systems(Solve, rejudge.in_set(Solving::Judge))
        .add_systems(Present, stage.in_set(Presenting::Ghosts))
        .add_observer(|_: On<SceneReplaced>, mut check: ResMut<Check>| {
            *check = Check::of(check.question)
        });
}

#[derive(Resource)]
pub struct Check {
    question: Question,
    text: String,
    /// Whether the text has been handed in. Typing takes it back.
    is_submitted: bool,
    judgement: Option<Result<Judgement, String>>,
    /// The scene that was judged, since judging it again on every frame would be slow.
    judged: Option<Subject>,
}

impl Check {
    pub fn of(question: Question) -> Self {
        Self { question, text: String::new(), is_submitted: false, judgement: None, judged: None }
    }

    /// Takes the answer out of the picture.
    pub fn withdraw(&mut self) {
        (self.is_submitted, self.judgement, self.judged) = (false, None, None);
    }

    fn judge(&mut self, answers: &Answers) {
        let solved = answers.solved().ok().filter(|_| self.is_submitted);
        let subject = solved.map(|(subject, _)| subject);
        if self.judged.as_ref() != subject {
            self.judged = subject.cloned();
            self.judgement = solved
                .map(|(subject, solution)| judge(self.question, &self.text, subject, solution));
        }
    }
}

fn rejudge(answers: Res<Answers>, mut check: ResMut<Check>) {
    check.judge(&answers);
}

/// A wrong answer is drawn beside the right one, whose numbers stay hidden if they were.
fn stage(check: Res<Check>, answers: Res<Answers>, viewer: Res<Viewer>, mut stage: ResMut<Stage>) {
    let (Some(Ok(judgement)), staging) = (&check.judgement, &mut stage.now) else { return };
    let quantity = check.question.quantity();
    if judgement.is_wrong() {
        // A distance with no sign is drawn on the point's own side.
        let query = answers.solution().and_then(|solution| solution.query.as_ref());
        let is_flipped = check.question == Question::Distance
            && query.is_some_and(|query| query.side == Side::Back);
        let flipped = judgement.given.numbers().filter(|_| is_flipped).map(|given| [-given[0]]);
        let numbers = flipped.as_ref().map(|given| &given[..]).or(judgement.given.numbers());
        staging.add_ghost(quantity, numbers, "yours");
    } else if !judgement.is_right() {
        return;
    }
    staging.conceal_values = !viewer.answers;
    match Layer::of(quantity) {
        [Layer::Normal, _] => staging.conceal_normal = false,
        [answer, question] => {
            staging.layers = staging.layers.with(answer, staging.layers.has(question))
        }
    }
}

/// The field, with a choice of what it is an answer to.
pub fn any_quantity(ui: &mut Ui, world: &mut World) {
    panel(world, ui, choose);
    panel(world, ui, answer);
}

fn choose(InMut(ui): InMut<Ui>, answers: Res<Answers>, mut check: ResMut<Check>) {
    widgets::aside(ui, "Type or paste a result from homework or from a game.");
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        let values =
            Quantity::OF_QUERY.into_iter().chain(Quantity::OF_RAY).chain([Quantity::Normal]);
        for question in [Question::Distance].into_iter().chain(values.map(Question::Value)) {
            let response =
                ui.selectable_label(check.question == question, question.symbol(&answers.letters));
            if widgets::named(response, &format!("Check the {}", question.name()))
                .on_hover_text(question.name())
                .clicked()
            {
                *check = Check::of(question);
            }
        }
    });
}

pub fn answer(
    InMut(ui): InMut<Ui>,
    answers: Res<Answers>,
    mut check: ResMut<Check>,
    mut viewer: ResMut<Viewer>,
) {
    let (check, mut is_new) = (&mut *check, false);
    let example = match check.question.quantity() {
        Quantity::Distance | Quantity::NormalsAway | Quantity::Steps | Quantity::Constant => {
            "such as sqrt(6)/6 or 0.408"
        }
        Quantity::Angle => "in degrees, such as 35.3",
        Quantity::HitPoint => "such as (1, 2/3, 0), or no hit",
        _ => "such as (1, 2/3, 0)",
    };
    ui.horizontal(|ui| {
        let unit = ui.spacing().interact_size.y;
        formula::symbol(
            ui,
            &format!("{}=", check.question.tex(&answers.letters)),
            check.question.quantity().role(),
            1.7 * unit,
        );
        let edit =
            TextEdit::singleline(&mut check.text).hint_text(example).char_limit(MAX_CHARACTERS + 1);
        let edit = edit.desired_width((ui.available_width() - 3.2 * unit).max(20.0));
        let field = widgets::named(ui.add(edit), "Your answer");
        if field.changed() {
            check.withdraw();
        }
        let entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        is_new = ui.add(widgets::primary_button(ui, "Check")).clicked() || entered;
    });
    if is_new {
        check.is_submitted = true;
        check.judge(&answers);
    }
    let verdict = ui.scope(|ui| match &check.judgement {
        Some(Ok(judgement)) if judgement.is_right() => {
            widgets::callout(ui, Role::Ray, &judgement.message)
        }
        Some(Ok(judgement)) if judgement.is_wrong() => {
            widgets::callout(ui, Role::Wrong, &judgement.message)
        }
        Some(Ok(judgement)) => widgets::callout(ui, Role::Muted, &judgement.message),
        Some(Err(error)) => show_error(ui, sentence(error)),
        None => {}
    });
    if is_new {
        ui.scroll_to_rect(verdict.response.rect.expand(8.0), None);
        // A wrong answer often lies outside the picture of the question.
        if check.judgement.iter().flatten().any(Judgement::is_wrong) {
            viewer.aim(Aim::FrameAll);
        }
    }
}
