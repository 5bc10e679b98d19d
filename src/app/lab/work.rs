//! The open document, and its undo history.

use std::{mem::replace, path::PathBuf};

use crate::scene::{Scene, View, file::SceneFile, history::History};

#[derive(Clone)]
pub struct Document {
    /// The scene as it was last opened or saved.
    pub file: SceneFile,
    pub path: Option<PathBuf>,
    /// Whether it came from an autosave, and so is unsaved even when unedited.
    pub recovered: bool,
}

impl Document {
    pub fn new(file: SceneFile, path: Option<PathBuf>) -> Self {
        Self {
            file,
            path: path.map(|path| std::path::absolute(&path).unwrap_or(path)),
            recovered: false,
        }
    }

    pub fn differs_from(&self, scene: &Scene) -> bool {
        self.recovered || self.file.scene != *scene
    }

    /// The file's name, or failing that the scene's title.
    pub fn name(&self, scene: &Scene) -> String {
        let file_name =
            self.path.as_ref().and_then(|path| path.file_name()).map(|name| name.to_string_lossy());
        let name = file_name.as_deref().unwrap_or(if scene.title.trim().is_empty() {
            "Untitled"
        } else {
            &scene.title
        });
        name.chars().filter(|c| !c.is_control()).take(80).collect()
    }
}

struct Snapshot {
    scene: Scene,
    /// For a step that opened something: the document and the view to go back to.
    context: Option<Box<(Document, View)>>,
}

pub struct Work {
    pub document: Document,
    history: History<Snapshot>,
    /// The scene as the last finished edit left it.
    settled: Scene,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Travel {
    Undo,
    Redo,
}

impl Work {
    pub fn new(document: Document) -> Self {
        Self { settled: document.file.scene.clone(), document, history: History::default() }
    }

    /// Ends the edit under way, if there is one, as one undo step.
    pub fn settle(&mut self, scene: &Scene) {
        if *scene != self.settled {
            self.history.record(Snapshot {
                scene: replace(&mut self.settled, scene.clone()),
                context: None,
            });
        }
    }

    /// Opens another document as one undo step.
    pub fn open(&mut self, document: Document, scene: &mut Scene, view: View) {
        self.settle(scene);
        *scene = document.file.scene.clone();
        let context = Some((replace(&mut self.document, document), view).into());
        self.history.record(Snapshot { scene: replace(&mut self.settled, scene.clone()), context });
    }

    pub fn can_travel(&self, travel: Travel, scene: &Scene) -> bool {
        match travel {
            Travel::Undo => self.history.can_undo() || *scene != self.settled,
            Travel::Redo => self.history.can_redo() && *scene == self.settled,
        }
    }

    /// Gives the view to return to, if the step crossed into another document.
    pub fn travel(&mut self, travel: Travel, scene: &mut Scene, view: View) -> Option<View> {
        self.settle(scene);
        let mut restored = None;
        let swap = |snapshot: Snapshot| {
            let context = snapshot.context.map(|context| {
                restored = Some(context.1);
                (replace(&mut self.document, context.0), view).into()
            });
            Snapshot { scene: replace(&mut self.settled, snapshot.scene), context }
        };
        match travel {
            Travel::Undo => self.history.undo(swap),
            Travel::Redo => self.history.redo(swap),
        }
        *scene = self.settled.clone();
        restored
    }
}
