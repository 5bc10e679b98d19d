//! Choosing a problem, and working on it.

use bevy_egui::egui::{Align, Button, Key, Layout, RichText, TextEdit, TextStyle, Ui};

use super::{Desk, check};
use crate::{
    app::{
        lab::{Activity, Wish},
        widgets,
    },
    teach::practice::{LAST_PROBLEM, TOPICS, hint_path, question},
};

pub fn menu(ui: &mut Ui, desk: &mut Desk) {
    widgets::aside(
        ui,
        "Problems with friendly numbers. A wrong answer is diagnosed, and drawn beside the right one.",
    );
    for (index, topic) in TOPICS.into_iter().enumerate() {
        let name = topic.heading();
        let button = Button::new(widgets::strong(&name))
            .right_text("›")
            .min_size([ui.available_width(), 26.0].into());
        if widgets::named(ui.add(button), &name).clicked() {
            let topics = TOPICS.len() as u32;
            let round =
                rand::TryRng::try_next_u32(&mut rand::rngs::SysRng).unwrap_or_default() % 199;
            desk.lab.start_problem(desk.scene, round * topics + index as u32 + 1);
        }
    }
    ui.separator();
    widgets::aside(
        ui,
        "A problem's number gives the same problem on every computer, so a class can share one.",
    );
    ui.horizontal(|ui| {
        ui.label("Problem");
        let edit = TextEdit::singleline(&mut desk.lab.tools.problem_number)
            .char_limit(6)
            .desired_width(60.0);
        let field = widgets::named(ui.add(edit), "Problem number");
        let entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        match desk
            .lab
            .tools
            .problem_number
            .trim()
            .parse()
            .ok()
            .filter(|number| (1..=LAST_PROBLEM).contains(number))
        {
            Some(number) if ui.button("Start").clicked() || entered => {
                desk.lab.start_problem(desk.scene, number)
            }
            Some(_) => {}
            None => widgets::field::show_errors(
                ui,
                [format!("Give a number from 1 to {LAST_PROBLEM}.")],
            ),
        }
    });
}

pub fn problem(ui: &mut Ui, desk: &mut Desk) {
    let Activity::Practice(attempt) = &desk.lab.activity else { return };
    let (number, asks, hints) = (attempt.number, attempt.asks, attempt.hints);
    ui.horizontal(|ui| {
        widgets::heading(ui, &format!("Problem {number}"));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if ui.button("Leave").clicked() {
                desk.lab.leave_activity(desk.scene);
            }
            if ui.button("Another").clicked() {
                let next = number + TOPICS.len() as u32;
                desk.lab.start_problem(
                    desk.scene,
                    if next > LAST_PROBLEM { next % TOPICS.len() as u32 + 5 } else { next },
                );
            }
        });
    });
    let size = 1.1 * TextStyle::Body.resolve(ui.style()).size;
    ui.label(RichText::new(widgets::prose(&question(asks, desk.scene))).size(size));
    ui.add_space(4.0);
    let was_submitted = desk.lab.tools.check.submitted;
    check::answer(ui, desk);
    if desk.lab.tools.check.submitted && !was_submitted {
        // A wrong answer often lies outside the picture of the question.
        desk.lab.viewer.wish(Wish::FrameAll);
    }

    let buttons = ui.horizontal(|ui| {
        let hint = ui.add_enabled(!desk.lab.viewer.answers, Button::new("Hint"));
        ui.checkbox(&mut desk.lab.viewer.answers, "Show the answer");
        hint
    });
    let mut left = if desk.lab.viewer.answers { usize::MAX } else { hints };
    for quantity in hint_path(asks) {
        if left > 0 {
            left = left.saturating_sub(desk.derivation(ui, *quantity, left));
        }
    }
    if let (true, Activity::Practice(attempt)) = (buttons.inner.clicked(), &mut desk.lab.activity) {
        attempt.hints += 1;
    }
}
