//! New, Open, Save, Reset, undo and quitting.

use std::path::Path;

use super::{Activity, Document, Lab, Travel, Wish};
use crate::{
    app::{panels::dialogs::Purpose, storage::Leftover},
    atomic,
    scene::{Scene, View, file::SceneFile, gallery},
};

impl Lab {
    /// Opens a document as one undo step. Unsaved work is shelved first, so nothing is asked.
    pub fn open_document(&mut self, scene: &mut Scene, document: Document) {
        self.leave_activity(scene);
        let (old_view, new_view) = (self.viewer.view(), document.file.view);
        let shelved = self
            .work
            .document
            .differs_from(scene)
            .then(|| self.storage.shelve(scene, old_view, &self.work.document));
        self.work.open(document, scene, old_view);
        self.viewer.set_view(new_view);
        self.forget_old_scene();
        match shelved {
            Some(Ok(())) => {
                self.tell("Your unsaved scene is kept: Undo, or File ▸ Recover, brings it back.")
            }
            Some(Err(cause)) => self.warn(format!(
                "Your unsaved scene could not be shelved ({cause}). Undo brings it back."
            )),
            None => {}
        }
    }

    pub fn new_scene(&mut self, scene: &mut Scene) {
        let start = gallery::starting_scene();
        let blank = Scene { title: "".into(), notes: "".into(), ..start.scene };
        self.open_document(
            scene,
            Document::new(SceneFile { scene: blank, view: start.view, source: "".into() }, None),
        );
    }

    pub fn open_path(&mut self, scene: &mut Scene, path: &Path) {
        match SceneFile::open(path) {
            Ok(file) => {
                self.open_document(scene, Document::new(file, Some(path.into())));
                self.settings.note_recent(path);
            }
            Err(error) => self.warn(format!("Cannot open {error}")),
        }
    }

    pub fn recover(&mut self, scene: &mut Scene, leftover: &Leftover) {
        let document = Document {
            recovered: true,
            ..Document::new(leftover.file.clone(), leftover.origin.clone())
        };
        self.storage.stop_offering(leftover);
        self.open_document(scene, document);
    }

    /// Saves the user's own scene, and asks for a name if it has none.
    pub fn save(&mut self, scene: &Scene) {
        match self.own(scene).1.path.clone() {
            Some(path) => self.save_as(scene, &path),
            None => self.ask_for_file(scene, Purpose::Save),
        }
    }

    pub fn save_as(&mut self, scene: &Scene, path: &Path) {
        let (scene, document, view) = self.own(scene);
        // Comments written in an editor since the file was opened are kept too.
        let on_disk =
            (document.path.as_deref() == Some(path)).then(|| SceneFile::open(path).ok()).flatten();
        let text =
            SceneFile::text(scene, &view, &on_disk.as_ref().unwrap_or(&document.file).source)
                .map_err(|error| error.to_string());
        match text.and_then(|text| {
            atomic::write(path, text.as_bytes()).map(|()| text).map_err(|error| error.to_string())
        }) {
            Ok(text) => {
                let file = SceneFile { scene: scene.clone(), view, source: text.into() };
                *self.own_document_mut() = Document::new(file, Some(path.into()));
                self.settings.note_recent(path);
                let whose = if self.parked.is_some() { "your own scene as " } else { "" };
                self.tell(format!("Saved {whose}{}", path.display()));
                self.quitting = self.dialogs.confirm_quit;
            }
            Err(cause) => self.warn(format!(
                "Cannot save {}: {cause}. The old file and this scene are unchanged.",
                path.display()
            )),
        }
    }

    pub fn ask_for_file(&mut self, scene: &Scene, purpose: Purpose) {
        let (own, document, _) = self.own(scene);
        let (name, path) = (document.name(own), document.path.clone());
        self.dialogs.choose_file(purpose, &name, path.as_deref());
    }

    /// Back to the scene and camera as they were opened or last saved.
    pub fn reset(&mut self, scene: &mut Scene) {
        let SceneFile { scene: original, view, .. } = self.work.document.file.clone();
        self.replace_scene(scene, original);
        match &self.activity {
            Activity::Lesson(place) => self.viewer.wish(Wish::Look(place.step().camera)),
            _ => self.viewer.set_view(View { panels: self.viewer.panels, ..view }),
        }
    }

    pub fn travel(&mut self, scene: &mut Scene, travel: Travel) {
        if self.pointer.is_dragging() {
            return;
        }
        if let Some(view) = self.work.travel(travel, scene, self.viewer.view()) {
            self.viewer.set_view(view);
            self.forget_old_scene();
        }
    }

    pub fn has_unsaved_work(&self, scene: &Scene) -> bool {
        let (scene, document, _) = self.own(scene);
        document.differs_from(scene)
    }

    pub fn autosave(&mut self, scene: &Scene) {
        let (scene, document, view) = self.own(scene);
        let unsaved = document.differs_from(scene).then(|| (scene.clone(), view, document.clone()));
        self.storage.autosave(unsaved.filter(|_| !self.quitting));
        if let Some(cause) = self.storage.take_failure() {
            self.warn(cause);
        }
    }

    pub fn request_quit(&mut self, scene: &Scene) {
        self.dialogs.confirm_quit = self.has_unsaved_work(scene);
        self.quitting = !self.dialogs.confirm_quit;
    }

    /// The window's title; a star marks unsaved changes.
    pub fn title(&self, scene: &Scene) -> String {
        let (own, document, _) = self.own(scene);
        format!(
            "{}{} - planelab",
            if document.differs_from(own) { "*" } else { "" },
            document.name(own)
        )
    }
}
