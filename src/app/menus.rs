//! The menu bar.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{self, Align, Button, Layout, Ui};

use super::{
    availability::Situation,
    command::Command,
    document::Leftovers,
    host::{Host, Place},
    settings::{Settings, ThemeChoice},
    view::Viewer,
    widgets::{self, long_menu},
};
use crate::{
    figure::Viewpoint,
    scene::{
        Aid, Convention, Show, Style,
        edit::{Action, Alignment},
        gallery,
    },
};

/// Buttons that send commands, and are greyed out when those make no sense.
#[derive(SystemParam)]
pub struct Items<'w> {
    situation: Situation<'w>,
    send: MessageWriter<'w, Command>,
}

impl Items<'_> {
    fn add(
        &mut self,
        ui: &mut Ui,
        command: Command,
        label: &str,
        widget: impl egui::Widget,
    ) -> egui::Response {
        let response =
            widgets::named(ui.add_enabled(self.situation.allows(&command), widget), label);
        if response.clicked() {
            self.send.write(command);
            // egui closes a submenu only under a pointer, and a lifted finger is none.
            if egui::containers::menu::is_in_menu(ui) {
                ui.close();
            }
        }
        response
    }

    /// Menu items with their keys.
    fn list(&mut self, ui: &mut Ui, commands: impl IntoIterator<Item = Command>) {
        for command in commands {
            let (label, item) = (command.label(), command.item(ui, command.label()));
            self.add(ui, command, label, item);
        }
    }

    pub fn button(&mut self, ui: &mut Ui, command: Command, label: &str) -> egui::Response {
        self.add(ui, command, label, Button::new(label))
    }

    fn tick(&mut self, ui: &mut Ui, command: Command, mut is_on: bool) {
        let label = command.label();
        self.add(ui, command, label, egui::Checkbox::new(&mut is_on, label));
    }

    /// The buttons that bring the pair into its edge cases.
    fn alignments(&self) -> Vec<(Command, String)> {
        let answers = &self.situation.answers;
        let Some([moved, fixed]) =
            answers.moved_and_fixed().filter(|_| !answers.selection.is_point_and_plane())
        else {
            return Vec::new();
        };
        let button = |alignment: &Alignment| {
            (Command::Align(*alignment), alignment.label(&moved.name, &fixed.name))
        };
        Alignment::between(moved.kind(), fixed.kind()).iter().map(button).collect()
    }

    /// Every way into an edge case that suits what is selected, in the words of the objects that it moves.
    pub fn edge_cases(&self) -> Vec<(Command, String)> {
        let answers = &self.situation.answers;
        let has_vertices =
            answers.subject().is_some_and(|subject| !subject.plane.vertices().is_empty());
        let actions = Action::ALL
            .map(|action| (Command::Apply(action), action.label(&answers.letters, has_vertices)));
        self.alignments()
            .into_iter()
            .chain(actions)
            .filter(|(command, _)| self.situation.allows(command))
            .collect()
    }

    /// That of the user's own scene, even while a lesson has the window.
    fn style(&self) -> Style {
        self.situation.style.0
    }

    fn styles(&mut self, ui: &mut Ui) {
        for (_, style) in Style::KEYS {
            let button = Button::selectable(self.style() == *style, style.label());
            self.add(ui, Command::UseStyle(*style), style.label(), button)
                .on_hover_text(style.purpose());
        }
    }

    fn examples(&mut self, ui: &mut Ui, examples: &'static [gallery::Example]) {
        for example in examples {
            self.add(
                ui,
                Command::OpenExample(example),
                example.title(),
                Button::new(example.title()).frame_when_inactive(false),
            );
        }
    }
}

pub fn show(
    InMut(ui): InMut<Ui>,
    mut items: Items,
    leftovers: Res<Leftovers>,
    host: Res<Host>,
    mut settings: ResMut<Settings>,
    mut viewer: ResMut<Viewer>,
) {
    egui::MenuBar::new().ui(ui, |ui| {
        ui.spacing_mut().button_padding.x = 7.0;
        ui.spacing_mut().item_spacing.x = 2.0;
        long_menu(ui, "File", |ui| file(ui, &mut items, &settings, &leftovers, &host));
        long_menu(ui, "Edit", |ui| edit(ui, &mut items));
        long_menu(ui, "View", |ui| view(ui, &mut items, &mut settings, &mut viewer));
        long_menu(ui, "Examples", |ui| {
            for group in gallery::groups(items.style()) {
                match group.examples {
                    [_] => items.examples(ui, group.examples),
                    _ => long_menu(ui, group.title, |ui| items.examples(ui, group.examples)),
                }
            }
        });
        if is_wide(ui) {
            items.button(ui, Command::Help, Command::Help.label());
            ui.separator();
            items.styles(ui);
        } else {
            let switch =
                ui.menu_button(widgets::strong(items.style().label()), |ui| items.styles(ui));
            widgets::named(switch.response, "School or games");
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if ui.available_width() > 260.0 {
                toolbar(ui, &mut items);
            } else if ui.available_width() > 84.0 {
                items.button(ui, Command::FrameAll, "Fit");
            }
            if items.situation.place.is_touched && ui.available_width() > 48.0 {
                items.button(ui, Command::Undo, Command::Undo.label());
            }
        });
    });
}

/// Whether the bar has room for Help, and for both styles side by side.
fn is_wide(ui: &Ui) -> bool {
    widgets::has_width(ui, 600.0)
}

/// From right to left.
fn toolbar(ui: &mut Ui, items: &mut Items) {
    for (command, hint) in [
        (Command::TogglePresenting, "Full screen, for a projector"),
        (Command::FrameAll, "Bring everything into view"),
    ] {
        if matches!(command, Command::TogglePresenting) && items.style() == Style::Games {
            continue;
        }
        let key = command.shortcuts().next().map(|shortcut| ui.ctx().format_shortcut(&shortcut));
        items
            .button(ui, command.clone(), command.label())
            .on_hover_text(key.map_or(hint.into(), |key| format!("{hint} ({key})")));
    }
}

fn file(ui: &mut Ui, items: &mut Items, settings: &Settings, leftovers: &Leftovers, host: &Host) {
    let is_school = items.style() == Style::School;
    items.list(ui, [Command::New, Command::Open]);
    items.list(ui, (!is_school).then_some(Command::OpenLogOrMesh));
    let Place { is_browser, site, .. } = items.situation.place.clone();
    // A page cannot open a file by its name.
    if !is_browser {
        ui.add_enabled_ui(!settings.recent.is_empty(), |ui| {
            ui.menu_button("Open recent", |ui| {
                for path in &settings.recent {
                    let name = path.file_name().unwrap_or_default().to_string_lossy();
                    items
                        .button(ui, Command::OpenPath(path.clone()), &name)
                        .on_hover_text(path.display().to_string());
                }
            });
        });
    }
    ui.add_enabled_ui(!leftovers.is_empty(), |ui| {
        ui.menu_button("Recover", |ui| {
            for leftover in leftovers.iter() {
                items.button(ui, Command::Recover(leftover.clone().into()), &leftover.label(host));
            }
        });
    });
    ui.separator();
    let other_way = if is_browser { Command::SaveWebPage } else { Command::SaveAs };
    items.list(ui, [Command::Save, other_way, Command::Export]);
    items.list(ui, is_school.then_some(Command::Worksheet));
    ui.separator();
    items.list(ui, [Command::CopyLink]);
    items.list(ui, (site.is_none() && settings.site.is_some()).then_some(Command::ChooseSite));
    if !is_browser {
        ui.separator();
        items.list(ui, [Command::Quit]);
    }
}

fn edit(ui: &mut Ui, items: &mut Items) {
    items.list(ui, [Command::Undo, Command::Redo]);
    items.list(ui, items.situation.place.is_browser.then_some(Command::Paste));
    items.list(ui, [Command::Reset]);
    ui.separator();
    items.list(ui, [Command::Type]);
    ui.menu_button("Add", |ui| items.list(ui, Command::additions(items.style())));
    items.list(
        ui,
        [
            Command::Rename(None),
            Command::Redefine(None),
            Command::SetFree(None),
            Command::Duplicate(None),
            Command::Remove(None),
        ],
    );
}

fn view(ui: &mut Ui, items: &mut Items, settings: &mut Settings, viewer: &mut Viewer) {
    items.list(ui, [Command::FrameAll]);
    ui.menu_button("Look from", |ui| {
        items.list(ui, Viewpoint::ALL.map(Command::Look));
        items.tick(ui, Command::ToggleOrthographic, viewer.camera.orthographic);
    });
    if items.style() == Style::Games {
        ui.menu_button("Axes", |ui| {
            for convention in Convention::ALL {
                let is_used = viewer.camera.convention == convention;
                let radio = egui::RadioButton::new(is_used, convention.label());
                items.add(ui, Command::UseConvention(convention), convention.label(), radio);
            }
            widgets::aside(ui, "This is remembered, and changes no number.");
            items.list(ui, [Command::TurnOver]);
        });
    } else if viewer.camera.convention != Convention::Textbook {
        items.list(ui, [Command::TurnZUp]);
    }
    ui.separator();
    ui.menu_button("Show", |ui| {
        for (_, aid) in Aid::KEYS {
            items.tick(ui, Command::ToggleAid(*aid), viewer.aids.shows(*aid));
        }
        items.tick(ui, Command::ToggleCoordinates, viewer.coordinates);
        if viewer.show != Show::Both || items.situation.answers.scene.ray().is_some() {
            ui.separator();
            for (show, name) in [
                (Show::Both, "The point and the ray"),
                (Show::Distance, "Only the point"),
                (Show::Reflection, "Only the ray"),
            ] {
                ui.radio_value(&mut viewer.show, show, name);
            }
        }
    });
    if items.style() == Style::School {
        ui.checkbox(&mut settings.columns, "Column vectors");
    }
    items.tick(ui, Command::ToggleAnswers, !viewer.answers);
    items.list(ui, [Command::TogglePanels, Command::TogglePresenting]);
    ui.separator();
    ui.menu_button("Interface", |ui| {
        for (choice, name) in [
            (ThemeChoice::System, "Follow the system"),
            (ThemeChoice::Light, "Light"),
            (ThemeChoice::Dark, "Dark"),
        ] {
            ui.radio_value(&mut settings.theme, choice, name);
        }
        ui.separator();
        items.list(ui, [Command::LargerInterface, Command::SmallerInterface]);
        ui.checkbox(&mut settings.animation, "Animation");
    });
    items.list(ui, (!is_wide(ui)).then_some(Command::Help));
}
