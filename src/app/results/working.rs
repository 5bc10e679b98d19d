//! Working in a panel: its formulas, and the sentences between them.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{self, TextStyle, Ui};

use crate::{
    app::{
        answers::Answers,
        command::Command,
        settings::Settings,
        stage::Highlight,
        view::Viewer,
        widgets::{
            self,
            formula::{self, Lighting},
            readable,
        },
    },
    questions::Question,
    style::{
        markup::{self, Piece},
        palette::Role,
    },
    working::{Derivation, prose},
};

/// Shows working, with its terms lit together with the picture.
#[derive(SystemParam)]
pub struct Working<'w> {
    pub answers: Res<'w, Answers>,
    pub viewer: Res<'w, Viewer>,
    pub send: MessageWriter<'w, Command>,
    pub(super) highlight: ResMut<'w, Highlight>,
    pub(super) pace: ResMut<'w, super::Pace>,
    settings: Res<'w, Settings>,
}

impl Working<'_> {
    /// Whether there are answers that may be shown. Otherwise it says why not, in place.
    pub fn is_open(&mut self, ui: &mut Ui) -> bool {
        let pairing = &self.answers.pairing;

        let solved = match (self.answers.solved(), &pairing.obstacle) {
            _ if self.answers.bookwork().is_some() => Ok(()),
            (_, Some(obstacle)) if !self.answers.selection.is_point_and_plane() => {
                Err(obstacle.clone())
            }
            (_, None) if !pairing.members.is_empty() && self.answers.worked.is_none() => Ok(()),
            (solved, _) => solved.map(drop),
        };
        match solved {
            Ok(_) if self.viewer.answers => return true,
            Ok(_) => {
                ui.label("The answers are hidden.");
                if ui.button("Show answers").clicked() {
                    self.send.write(Command::ToggleAnswers);
                }
            }
            Err(obstacle) => widgets::callout(
                ui,
                if pairing.obstacle.is_some() { Role::Wrong } else { Role::Muted },
                &widgets::prose(&obstacle),
            ),
        }
        false
    }

    pub fn formula(&mut self, ui: &mut Ui, tex: String) {
        let Highlight { lit, term, .. } = &mut *self.highlight;
        formula::fixed(ui, tex, &mut Lighting { lit: *lit, hovered: term });
    }

    /// Text with formulas in it.
    pub fn words(&mut self, ui: &mut Ui, pieces: &[Piece]) {
        let response = sentence(ui, pieces, || markup::spoken(pieces));
        ui.ctx().accesskit_node_builder(response.id, |node| {
            node.set_live(egui::accesskit::Live::Polite)
        });
    }

    /// Whether vectors are to be columns, whichever way they were typed.
    pub fn has_columns(&self) -> bool {
        self.settings.columns && self.answers.letters.is_school
    }

    /// When the path's contact comes, and how the ball leaves it.
    pub fn of_contact(&self, index: usize) -> Vec<Derivation> {
        let ask = |question| self.answers.ask_at(question, Some(index))?.working();
        [Question::ContactTime, Question::ContactBounce].into_iter().filter_map(ask).collect()
    }

    /// Shows up to `links` links of a derivation, and gives how many it has.
    pub fn show(&mut self, ui: &mut Ui, derivation: &Derivation, mut links: usize) -> usize {
        let in_columns = self.has_columns().then(|| derivation.clone().with_columns(true));
        let derivation = in_columns.as_ref().unwrap_or(derivation);
        let Highlight { lit, term, .. } = &mut *self.highlight;
        let is_whole = links >= derivation.link_count();
        for line in &derivation.lines {
            if links > 0 {
                line.lead.iter().for_each(|lead| remark(ui, lead, true));
                formula::line(ui, line, links, &mut Lighting { lit: *lit, hovered: term });
            }
            links = links.saturating_sub(line.links.len());
        }
        // A method's last word is its answer.
        let is_one_formula = derivation.lines.iter().all(|line| line.lead.is_none());
        derivation
            .remark
            .iter()
            .filter(|_| is_whole)
            .for_each(|last| remark(ui, last, is_one_formula));
        derivation.link_count()
    }
}

fn remark(ui: &mut Ui, words: &str, is_quiet: bool) {
    ui.scope(|ui| {
        if is_quiet {
            ui.style_mut().override_text_style = Some(TextStyle::Small);
            ui.visuals_mut().override_text_color = Some(widgets::tint(ui, Role::Muted));
        }
        sentence(ui, &prose::pieces(&widgets::with_quotes(words)), || prose::spoken(words));
    });
}

fn sentence(ui: &mut Ui, pieces: &[Piece], spoken: impl FnOnce() -> String) -> egui::Response {
    if let [Piece::Text(text)] = pieces {
        return ui.label(readable(text));
    }
    let row = ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = egui::Vec2::ZERO;
        ui.spacing_mut().interact_size.y = 0.0;
        for (index, piece) in pieces.iter().enumerate() {
            let attached = match pieces.get(index + 1) {
                Some(Piece::Text(next)) => next.split(char::is_whitespace).next(),
                _ => None,
            };
            match piece {
                Piece::Text(text) => drop(ui.label(readable(text))),
                Piece::Math(tex) => formula::inline(ui, tex, attached.unwrap_or("")),
            }
        }
    });
    ui.ctx().accesskit_node_builder(row.response.id, |node| node.set_label(spoken()));
    row.response
}
