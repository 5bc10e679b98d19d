//! The user's scene as a link, and a link as the user's scene.

use bevy::prelude::*;

use super::{Document, Own, files::open};
use crate::{
    app::{command::Command, frame::Input, notice::Notice},
    scene::link,
    solution::describe::sentence,
};

pub fn plugin(app: &mut App) {
    app.add_observer(obey);
}

fn obey(
    command: On<Command>,
    own: Own,
    input: Res<Input>,
    mut notice: ResMut<Notice>,
    mut commands: Commands,
) {
    let done = match &*command {
        Command::OpenLink(text) => {
            link::read(text).map(|file| commands.queue(open(Document::new(file, None))))
        }
        Command::CopyLink => link::write("", own.scene(), &own.view()).map(|link| {
            input.ctx.copy_text(link);
            notice
                .tell("The link is copied. It holds the whole scene: paste it into any planelab.");
        }),
        _ => Ok(()),
    };
    if let Err(cause) = done {
        notice.warn(sentence(&cause));
    }
}
