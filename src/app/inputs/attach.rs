//! A log or a mesh joins the scene, whether it is opened, dropped or pasted.

use bevy::prelude::*;

use crate::{
    app::{
        activity::{Activity, Tab},
        ball::Ball,
        command::{Command, end_edit},
        document::Own,
        host::Reply,
        notice::Notice,
        objects::{Snapshot, restore_with},
        view::{Aim, Viewer},
    },
    figure::Viewpoint,
    scene::{Kind, Style},
};

pub fn plugin(app: &mut App) {
    app.add_observer(obey).add_observer(hear);
}

fn hear(reply: On<Reply>, mut commands: Commands) {
    if let Reply::Attached(attachment) = &*reply {
        commands.queue(|world: &mut World| Activity::Exploring.enter(world));
        commands.write_message(Command::Attach(attachment.clone()));
    }
}

fn obey(
    command: On<Command>,
    (snapshot, own): (Res<Snapshot>, Own),
    (mut notice, mut ball): (ResMut<Notice>, ResMut<Ball>),
    mut commands: Commands,
) {
    let Command::Attach(attachment) = &*command else { return };
    let fresh = own.instead_of_sample().map(|scene| Snapshot { scene, ..default() });
    let mut grown = fresh.unwrap_or_else(|| snapshot.clone());
    grown.scene.style = Style::Games;
    let (id, is_new) = match grown.scene.attach(attachment.clone()) {
        Ok(placed) => placed,
        Err(refusal) => return notice.report(Err(refusal)),
    };
    let is_unsaved = attachment.path().is_some_and(|path| path.is_relative());
    let caveat = if is_unsaved { " It is too long to be saved inside the scene." } else { "" };
    let place = if is_new { "" } else { ", in place of the one before" };
    notice.tell(format!("Read {}{place}.{caveat}", attachment.summary()));
    restore_with(&mut commands, grown, [id]);
    commands.queue(end_edit);
    let aim = if is_new { Aim::Look(Viewpoint::Overview) } else { Aim::FrameAll };
    commands.queue(move |world: &mut World| world.resource_mut::<Viewer>().aim(aim));
    if attachment.kind == Kind::Trace {
        ball.rewind();
        commands.insert_resource(Tab::Answers);
    }
}
