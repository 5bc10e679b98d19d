//! The `[[mesh]]` and `[trace]` tables, and the files that they may name.

use std::{cell::RefCell, path::PathBuf, rc::Rc};

use super::{
    FileError,
    table::Table,
    values::{Notation, text},
    write,
};
use crate::scene::{Attachment, Kind, Origin, Scene};

/// What becomes of a file's name.
#[derive(Clone, Default)]
pub(super) enum Files {
    /// It is left out, since the text may be a stranger's.
    #[default]
    Refused,
    /// It is read, starting from this folder, unless it has been already.
    Read(PathBuf, Rc<RefCell<Vec<Attachment>>>),
    /// It stands for one of these, and nothing is read.
    Known(Vec<Attachment>),
}

impl Files {
    pub fn of(scene: &Scene) -> Self {
        Self::Known(scene.all_attachments().cloned().collect())
    }

    fn get(&self, kind: Kind, name: &str) -> Option<Attachment> {
        let among = |known: &[Attachment], path: &PathBuf| {
            known.iter().find(|own| own.kind == kind && own.path() == Some(path)).cloned()
        };
        Some(match self {
            Self::Refused => return None,
            Self::Known(known) => {
                among(known, &name.into()).unwrap_or_else(|| Attachment::missing(kind, name.into()))
            }
            Self::Read(folder, known) => {
                let (path, mut known) = (folder.join(name), known.borrow_mut());
                let attachment =
                    among(&known, &path).unwrap_or_else(|| Attachment::open(kind, &path));
                known.push(attachment.clone());
                attachment
            }
        })
    }
}

/// `None` for a file that may not be named here.
pub(super) fn read(
    kind: Kind,
    table: &Table,
    notation: &Notation,
) -> Result<Option<Attachment>, FileError> {
    let attachment = match (table.get("file", text)?, table.get("text", text)?) {
        (Some(name), None) => notation.files.get(kind, name),
        (None, Some(text)) => Some(Attachment::held(kind, text)),
        _ => return Err(FileError::new(format!("{} takes either file or text", table.place()))),
    };
    let left_out =
        || Some(format!("A link never reads a file, so its {} is left out.", kind.noun()));
    notation
        .remarks
        .borrow_mut()
        .extend(attachment.as_ref().map_or_else(left_out, Attachment::lack));
    Ok(attachment)
}

pub(super) fn written(attachment: &Attachment) -> toml_edit::Table {
    write::table([match &attachment.origin {
        // Every system reads a forward slash.
        Origin::File(path) => {
            ("file", Some(path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/").into()))
        }
        Origin::Text(text) => ("text", Some((**text).into())),
    }])
}
