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
    notation::{MAX_CHARACTERS, NotationError},
    solution::{Quantity, describe::sentence},
    style::palette::Role,
    teach::judge::{Judgement, judge},
};

pub fn plugin(app: &mut App) {
    app.insert_resource(Check::of(Quantity::Distance))
        .add_systems(Solve, rejudge.in_set(Solving::Judge))
        .add_systems(Present, stage.in_set(Presenting::Ghosts))
        .add_observer(|_: On<SceneReplaced>, mut check: ResMut<Check>| {
            *check = Check::of(check.quantity)
        });
}

#[derive(Resource)]
pub struct Check {
    quantity: Quantity,
    text: String,
    /// Whether the text has been handed in. Typing takes it back.
    is_submitted: bool,
    judgement: Option<Result<Judgement, NotationError>>,
}

impl Check {
    pub fn of(quantity: Quantity) -> Self {
        Self { quantity, text: String::new(), is_submitted: false, judgement: None }
    }

    /// Takes the answer out of the picture.
    pub fn withdraw(&mut self) {
        (self.is_submitted, self.judgement) = (false, None);
    }

    fn judge(&mut self, answers: &Answers) {
        let solved = answers.solved().ok().filter(|_| self.is_submitted);
        self.judgement =
            solved.map(|(subject, solution)| judge(self.quantity, &self.text, subject, solution));
    }
}

fn rejudge(answers: Res<Answers>, mut check: ResMut<Check>) {
    check.judge(&answers);
}

/// A wrong answer is drawn beside the right one, whose numbers stay hidden if they were.
fn stage(check: Res<Check>, viewer: Res<Viewer>, mut stage: ResMut<Stage>) {
    let (Some(Ok(judgement)), staging) = (&check.judgement, &mut stage.now) else { return };
    if judgement.is_wrong() {
        staging.add_ghost(check.quantity, judgement.given.numbers(), "yours");
    } else if !judgement.is_right() {
        return;
    }
    staging.conceal_values = !viewer.answers;
    match Layer::of(check.quantity) {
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
        for quantity in
            Quantity::OF_QUERY.into_iter().chain(Quantity::OF_RAY).chain([Quantity::Normal])
        {
            let response =
                ui.selectable_label(check.quantity == quantity, quantity.symbol(&answers.letters));
            if widgets::named(response, &format!("Check the {}", quantity.name()))
                .on_hover_text(quantity.name())
                .clicked()
            {
                *check = Check::of(quantity);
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
    let example = match check.quantity {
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
            &format!("{}=", check.quantity.tex(&answers.letters)),
            check.quantity.role(),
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
            widgets::callout(ui, Role::Ray, &judgement.message())
        }
        Some(Ok(judgement)) if judgement.is_wrong() => {
            widgets::callout(ui, Role::Wrong, &judgement.message())
        }
        Some(Ok(judgement)) => widgets::callout(ui, Role::Muted, &judgement.message()),
        Some(Err(error)) => show_error(ui, sentence(&error.to_string())),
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
