//! Autosave, and getting back what was never saved.

use bevy::prelude::*;

use super::{Document, Own, Quitting, Standing, name_of, open};
use crate::{
    app::{
        command::Command,
        frame::{Input, Present, Presenting},
        host::{Host, Leftover, Place, Reply, Request},
        notice::Notice,
    },
    scene::Scene,
    solution::describe::counted,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Leftovers>()
        .add_systems(Present, autosave.in_set(Presenting::Keep))
        .add_observer(hear)
        .add_observer(resume)
        .add_observer(recover);
}

/// Unsaved work from earlier, newest first.
#[derive(Resource, Default, Deref)]
pub struct Leftovers(Vec<Leftover>);

impl Leftover {
    fn document(&self) -> Document {
        let work = self.work.clone();
        Document {
            file: work.file,
            path: work.origin,
            on_disk: work.on_disk,
            standing: Standing::Recovered,
        }
    }

    /// Its name and its age, such as `wall.toml, 5 min ago`.
    pub fn label(&self, host: &Host) -> String {
        let (origin, scene) = (self.work.origin.as_ref(), &self.work.file.scene);
        let mut name = name_of(origin, scene);
        if origin.is_none() && scene.title.trim().is_empty() && !scene.is_empty() {
            let objects: Vec<_> = scene.names().take(4).map(|(_, name)| name.as_str()).collect();
            name += &format!(" ({})", objects.join(", "));
        }
        if !scene.pages.is_empty() {
            name += &format!(" with {}", counted(scene.pages.len(), "page"));
        }
        match host.now().duration_since(self.written).unwrap_or_default().as_secs() / 60 {
            0 => format!("{name}, just now"),
            minutes @ ..120 => format!("{name}, {minutes} min ago"),
            minutes @ ..2880 => format!("{name}, {} hours ago", minutes / 60),
            minutes => format!("{name}, {} days ago", minutes / 1440),
        }
    }
}

/// A drag is written when it ends, as it then becomes an undo step.
fn autosave(
    own: Own,
    (input, quitting): (Res<Input>, Res<Quitting>),
    mut host: ResMut<Host>,
    (mut last_sent, mut is_pending): (Local<Option<Scene>>, Local<bool>),
) {
    *is_pending |= own.snapshot.is_changed() || own.document.is_changed();
    if !(*is_pending && !input.pointer_down || quitting.is_changed()) {
        return;
    }
    *is_pending = false;
    let unsaved = (own.is_at_risk() && *quitting == Quitting::No).then(|| own.scene());
    if unsaved != last_sent.as_ref() {
        *last_sent = unsaved.cloned();
        host.request(Request::Autosave(unsaved.map(|_| own.work())));
    }
}

fn hear(reply: On<Reply>, mut leftovers: ResMut<Leftovers>, mut notice: ResMut<Notice>) {
    match &*reply {
        Reply::Leftovers(found) => leftovers.0.clone_from(found),
        Reply::AutosaveFailed(cause) => {
            notice.warn(format!("Autosave is not working: {cause}. Save your work yourself."))
        }
        _ => {}
    }
}

/// A reloaded tab finds its scene in its address, and the rest of that work in its old autosave.
fn resume(
    reply: On<Reply>,
    own: Own,
    place: Res<Place>,
    mut host: ResMut<Host>,
    mut has_looked: Local<bool>,
    mut commands: Commands,
) {
    let Reply::Leftovers(found) = &*reply else { return };
    if std::mem::replace(&mut *has_looked, true) || !place.is_browser {
        return;
    }
    let is_ours =
        |leftover: &&Leftover| leftover.interrupted && leftover.work.file.scene == *own.scene();
    if let Some(leftover) = found.iter().find(is_ours) {
        host.request(Request::Forget(leftover.key.clone()));
        commands.insert_resource(leftover.document());
    }
}

fn recover(command: On<Command>, mut host: ResMut<Host>, mut commands: Commands) {
    let Command::Recover(leftover) = &*command else { return };
    host.request(Request::StopOffering(leftover.key.clone()));
    commands.queue(open(leftover.document()));
}
