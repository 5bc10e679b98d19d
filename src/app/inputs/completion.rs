//! Finishes the name or the function that is being typed.

use bevy_egui::egui::Ui;

use crate::{app::widgets, questions::Question, scene::Scene};

const MOST_OFFERED: usize = 5;

#[derive(Default)]
pub struct Completions {
    /// The length of the text before its last word.
    kept: usize,
    words: Vec<String>,
}

impl Completions {
    pub fn of(text: &str, scene: &Scene) -> Self {
        let kept = text.trim_end_matches(|c: char| c.is_alphabetic() || c == '_').len();
        let mut words = if text[kept..].chars().count() < 2 {
            Vec::new()
        } else {
            scene.vocabulary().completions(&text[kept..])
        };
        words.truncate(MOST_OFFERED);
        Self { kept, words }
    }

    /// The text with the first of them, which Tab takes.
    pub fn first(&self, text: &str) -> Option<String> {
        Some(format!("{}{}", &text[..self.kept], self.words.first()?))
    }

    pub fn is_empty(&self) -> bool {
        self.words.is_empty()
    }

    /// Gives the text with the one that is clicked.
    pub fn show(&self, ui: &mut Ui, text: &str) -> Option<String> {
        let mut chosen = None;
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 3.0;
            for word in &self.words {
                let button = ui.add(widgets::small_button(ui, word.trim_end_matches('(')));
                if widgets::named(button, &format!("Complete {word}")).clicked() {
                    chosen = Some(format!("{}{word}", &text[..self.kept]));
                }
            }
            if !widgets::style::is_for_fingers(ui.style()) {
                widgets::aside(ui, "Tab");
            }
        });
        chosen
    }
}

/// What the function takes, if the text ends inside its brackets.
pub fn hint(text: &str, scene: &Scene) -> Option<String> {
    let rules = Question::of_key(scene.vocabulary().open_call(text)?)?.rules();
    Some(format!("{} takes {}.", rules.key, rules.takes))
}
