//! The file chooser, which is drawn in the window.

use std::path::{Path, PathBuf};

use bevy_egui::egui;
use egui_file_dialog::{DialogState, FileDialog};

use super::{Outbox, Reply};
use crate::app::host::{Purpose, naming::file_name};

pub struct Chooser {
    purpose: Purpose,
    dialog: Box<FileDialog>,
}

fn title(purpose: Purpose) -> &'static str {
    match purpose {
        Purpose::Open => "Open a scene, a log or a mesh",
        Purpose::Save => "Save the scene",
        Purpose::Worksheet => "Save the PDF",
        Purpose::Export(_) => "Export the figure",
    }
}

impl Chooser {
    pub fn new(purpose: Purpose, name: &str, beside: Option<&Path>) -> Self {
        let folder = beside
            .and_then(Path::parent)
            .map(PathBuf::from)
            .or_else(|| std::env::current_dir().ok());
        let name = file_name(name, purpose.ending());
        Self::at(purpose, &folder.unwrap_or_default().join(name))
    }

    fn at(purpose: Purpose, suggestion: &Path) -> Self {
        let mut dialog = FileDialog::new()
            .title(title(purpose))
            .initial_directory(suggestion.parent().unwrap_or(suggestion).into())
            .default_file_name(&suggestion.file_name().unwrap_or_default().to_string_lossy())
            .default_size([640.0, 380.0])
            .anchor(egui::Align2::CENTER_CENTER, [0.0, 0.0]);
        // Its search box is black on black in the light theme.
        dialog.config_mut().show_search = false;
        if purpose == Purpose::Open {
            dialog.pick_file()
        } else {
            dialog.save_file()
        }
        Self { purpose, dialog: dialog.into() }
    }

    /// Gives itself back while it stays open.
    pub fn show(mut self, ctx: &egui::Context, outbox: &Outbox) -> Option<Self> {
        self.dialog.update(ctx);
        let Some(picked) = self.dialog.take_picked() else {
            return (*self.dialog.state() == DialogState::Open).then_some(self);
        };
        let home = directories::BaseDirs::new().map(|folders| folders.home_dir().to_owned());
        let path = completed(&picked, self.purpose, home.as_deref());
        // It has asked only about replacing the name as typed, so it must ask about the whole one.
        if path != picked && path.exists() {
            let mut again = Self::at(self.purpose, &path);
            again.dialog.config_mut().title =
                Some("That file exists. Save again to replace it, or change the name".into());
            return Some(again);
        }
        outbox.send(Reply::Chosen(self.purpose, path));
        None
    }
}

/// A typed name with `~` as the home folder, and with its ending.
fn completed(picked: &Path, purpose: Purpose, home: Option<&Path>) -> PathBuf {
    if purpose == Purpose::Open {
        return picked.into();
    }
    let tilde = picked.ancestors().skip(1).find(|folder| folder.ends_with("~") && !folder.exists());
    let from_home = tilde.and_then(|tilde| Some(home?.join(picked.strip_prefix(tilde).ok()?)));
    let path = from_home.unwrap_or_else(|| picked.into());
    let endings: &[&str] = match purpose {
        Purpose::Export(_) => &["svg", "png", "pdf"],
        _ => &[purpose.ending()],
    };
    let has_ending = |path: &Path| {
        path.extension()
            .is_some_and(|ending| endings.iter().any(|known| ending.eq_ignore_ascii_case(known)))
    };
    match has_ending(&path) {
        // Only the suggestion's stem is selected, so a name typed whole comes with a second ending.
        true if has_ending(&path.with_extension("")) && !path.exists() => path.with_extension(""),
        true => path,
        false => path.with_added_extension(purpose.ending()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_typed_name_gains_its_ending_and_its_home() {
        for (typed, purpose, expected) in [
            ("/scenes/week1", Purpose::Save, "/scenes/week1.toml"),
            ("/scenes/week1.TOML", Purpose::Save, "/scenes/week1.TOML"),
            ("/scenes/mine.toml.toml", Purpose::Save, "/scenes/mine.toml"),
            ("/scenes/mine.png.svg", Purpose::Export("svg"), "/scenes/mine.png"),
            ("/scenes/Fig 1.2", Purpose::Export("svg"), "/scenes/Fig 1.2.svg"),
            ("/scenes/figure.png", Purpose::Export("svg"), "/scenes/figure.png"),
            ("/scenes/~/class/wall", Purpose::Save, "/home/class/wall.toml"),
        ] {
            assert_eq!(
                completed(typed.as_ref(), purpose, Some("/home".as_ref())),
                Path::new(expected)
            );
        }
    }
}
