//! The dialog that asks where a new box goes, and how large it is.

use bevy::prelude::*;
use bevy_egui::egui::{Grid, Ui};

use crate::{
    app::{
        command::Command,
        dialog::Dialog,
        objects::{Snapshot, Vantage},
        widgets::{self, field::show_error},
    },
    notation::{Name, VectorEntry},
    scene::{Scene, typed},
    solution::describe::sentence,
};

const FIELDS: [&str; 2] = ["Lowest corner", "Size"];

pub fn plugin(app: &mut App) {
    app.init_resource::<Draft>().add_observer(obey);
}

#[derive(Resource, Default)]
pub struct Draft([String; 2]);

fn obey(
    command: On<Command>,
    snapshot: Res<Snapshot>,
    vantage: Res<Vantage>,
    mut commands: Commands,
) {
    if let Command::AddBox = *command {
        let numbers = vantage.fresh_box(&snapshot.scene);
        let texts =
            numbers.map(|own| own.map(|vector| vector.text_for(snapshot.scene.is_flat_game())));
        commands.insert_resource(Draft(texts.unwrap_or_default()));
        commands.insert_resource(Dialog::Box);
    }
}

/// The line that makes it. A box with the ball inside is a room.
fn line(draft: &Draft, scene: &Scene) -> Result<String, String> {
    let read = |place: usize| {
        VectorEntry::parse(&draft.0[place])
            .or_else(|error| VectorEntry::parse(&format!("({})", draft.0[place])).or(Err(error)))
            .map_err(|error| format!("{}: {error}.", FIELDS[place]))
    };
    let (low, size) = (read(0)?, read(1)?.value());
    if size.0.iter().any(|part| part.is_negative()) || size.0[..2].iter().any(|part| part.is_zero())
    {
        return Err("Each side must be longer than 0.".into());
    }
    let high = low.shifted(&size).map_err(|error| sentence(&error.to_string()))?;
    let holds = |start: &VectorEntry| {
        (0..3).all(|axis| (low[axis].value()..=high[axis].value()).contains(&start[axis].value()))
    };
    let is_room = scene.ray().is_none_or(|ray| holds(&ray.input.origin));
    let name = scene.free_name(&Name::known(if is_room { "room" } else { "brick" }));
    let [low, high] = [&low, &high].map(|own| own.text_for(size[2].is_zero()));
    let line = format!("{name} = box({low}, {high})");
    let typed = typed::read(&line, scene);
    let lack = typed.objects.first().and_then(|(id, _)| typed.scene.object(*id)?.value().reason());
    lack.map(String::from)
        .or(typed.refused.first().map(|(_, cause)| sentence(cause)))
        .map_or(Ok(line), Err)
}

pub fn ask_for_box(
    InMut(ui): InMut<Ui>,
    snapshot: Res<Snapshot>,
    mut draft: ResMut<Draft>,
    mut send: MessageWriter<Command>,
) {
    ui.set_max_width(330.0);
    widgets::heading(ui, "Add a box");
    widgets::aside(ui, "A ball bounces inside it or off it, as a room or a brick.");
    let mut entered = false;
    Grid::new("box").num_columns(2).show(ui, |ui| {
        for (name, text) in FIELDS.into_iter().zip(&mut draft.0) {
            ui.label(name);
            let edit = widgets::one_line(ui, text).desired_width(190.0);
            entered |= widgets::entered(&widgets::text_field(ui, name, edit));
            ui.end_row();
        }
    });
    let line = line(&draft, &snapshot.scene);
    match &line {
        Ok(line) => drop(widgets::aside(ui, line)),
        Err(cause) => show_error(ui, cause),
    }
    ui.horizontal(|ui| {
        entered |= ui.add_enabled(line.is_ok(), widgets::primary_button(ui, "Add")).clicked();
        if let (Ok(line), true) = (line, entered) {
            send.write(Command::Make(line));
            ui.close();
        }
        if ui.button("Cancel").clicked() {
            ui.close();
        }
    });
}
