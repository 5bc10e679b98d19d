//! Working that a class is shown a line at a time.

use bevy::prelude::*;
use bevy_egui::egui::{Ui, style::ScrollAnimation};

use super::Working;
use crate::{
    app::{command::Command, widgets::formula},
    working::Derivation,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Pace>().add_observer(obey);
}

#[derive(Resource, Default)]
pub struct Pace {
    /// How many lines have been revealed. `None` shows them all at once.
    revealed: Option<usize>,
    /// How many there were when the panels were last drawn.
    pub lines: usize,
    /// The room that the widest of them needs. It only grows, so that a drag does not shake the panel.
    pub width: f32,
    /// Whether the newest line has yet to be scrolled into view.
    is_news: bool,
    /// It tells one piece of working from the next.
    pub serial: u32,
}

impl Pace {
    pub fn start(&mut self, is_paced: bool) {
        let serial = self.serial.wrapping_add(1);
        *self = Self { revealed: is_paced.then_some(1), serial, ..default() };
    }

    pub fn has_more(&self) -> bool {
        self.leaves_out(self.lines)
    }

    fn leaves_out(&self, lines: usize) -> bool {
        self.revealed.is_some_and(|revealed| revealed < lines)
    }
}

fn obey(command: On<Command>, mut pace: ResMut<Pace>) {
    if matches!(*command, Command::NextLine) {
        (pace.revealed, pace.is_news) = (pace.revealed.map(|revealed| revealed + 1), true);
    }
}

/// How many links each line reveals. A lone formula is set in several rows, so its links come one by one.
fn strides(derivations: &[Derivation]) -> Vec<usize> {
    let lines = derivations.iter().flat_map(|own| &own.lines);
    match &Vec::from_iter(lines.map(|line| line.links.len()))[..] {
        [links] => vec![1; *links],
        all => all.into(),
    }
}

impl Working<'_> {
    /// Whether the class has seen the last line of these.
    pub fn has_finished(&self, derivations: &[Derivation]) -> bool {
        !self.pace.leaves_out(strides(derivations).len())
    }

    /// Shows the lines that have been revealed, and keeps the newest in view.
    pub fn show_paced(&mut self, ui: &mut Ui, derivations: &[Derivation]) {
        let strides = strides(derivations);
        self.pace.lines = strides.len();
        let mut links: usize = strides.iter().take(self.pace.revealed.unwrap_or(usize::MAX)).sum();
        for derivation in derivations {
            if links > 0 || !self.pace.has_more() {
                links = links.saturating_sub(self.show(ui, derivation, links));
            }
            if self.viewer.presenting {
                let own = derivation.clone().with_columns(self.has_columns());
                let widths = own.lines.iter().map(|line| formula::least_width(ui, line));
                self.pace.width = widths.fold(self.pace.width, f32::max);
            }
        }
        // What is below the fold is only estimated, so this may take more than one frame.
        self.pace.is_news &=
            ui.cursor().top() > ui.clip_rect().bottom() + ui.spacing().item_spacing.y;
        if self.pace.is_news {
            ui.scroll_to_cursor_animation(None, ScrollAnimation::none());
            ui.ctx().request_repaint();
        }
    }
}
