//! Makes a new object from the pair, and shows how.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align, Layout, Ui};

use super::Working;
use crate::{
    app::{
        answers::Answers,
        command::Command,
        frame::SceneReplaced,
        notice::Notice,
        objects::{Active, Restore, Snapshot},
        view::{Aim, Viewer},
        widgets,
    },
    figure::Viewpoint,
    scene::{Id, Input, Kind, Scene},
    solution::pair::{Member, Paired},
    working::{self, Derivation, Recipe},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Made>()
        .add_observer(make)
        .add_observer(|_: On<SceneReplaced>, mut made: ResMut<Made>| made.0 = None);
}

/// The object that was made last, its numbers then, its working, and the pair that was left selected.
#[derive(Resource, Default)]
pub struct Made(Option<(Id, Input, Derivation, [Option<Id>; 2])>);

fn recipes(answers: &Answers, scene: &Scene, third: Option<Id>) -> Vec<Recipe> {
    let Some(paired) = answers.paired() else { return Vec::new() };
    match third.and_then(|id| Member::of(scene.object(id)?)) {
        // Three points are taken in the scene's order, whichever two are the pair.
        Some(third) if paired.kinds() == [Kind::Point; 2] => {
            let mut points = [paired.members[0].clone(), paired.members[1].clone(), third];
            points.sort_by_key(|point| point.id);
            let [a, b, c] = points;
            Recipe::all(&Paired::of([a, b]), Some(&c), &answers.letters)
        }
        third => Recipe::all(paired, third.as_ref(), &answers.letters),
    }
}

fn make(
    command: On<Command>,
    (snapshot, answers): (Res<Snapshot>, Res<Answers>),
    (mut made, mut notice, mut viewer): (ResMut<Made>, ResMut<Notice>, ResMut<Viewer>),
    mut commands: Commands,
) {
    let Command::Make(label, third) = &*command else { return };
    let Some(recipe) = recipes(&answers, &snapshot.scene, *third)
        .into_iter()
        .find(|recipe| recipe.label == *label)
    else {
        return;
    };
    let (name, mut grown) =
        (recipe.name.as_ref().map(|name| snapshot.scene.free_name(name)), snapshot.clone());
    notice.report(recipe.make().and_then(|(input, derivation)| {
        let id = grown.scene.add(name, input.clone())?;
        // The working speaks of the pair's letters and colours, so the pair stays, unless it is only points.
        let has_letters = answers.pairing.members.iter().any(|member| member.axis().is_some());
        viewer.aim(if has_letters || input.kind() == Kind::Point {
            Aim::Reveal
        } else {
            Aim::Look(Viewpoint::Overview)
        });
        if !has_letters {
            grown.selection = grown.selection.with(id, false, &grown.scene);
        }
        made.0 = Some((id, input, derivation, grown.selection.pair));
        commands.trigger(Restore(grown));
        commands.insert_resource(Active(Some(id)));
        Ok(())
    }));
}

pub fn menu(
    InMut(ui): InMut<Ui>,
    snapshot: Res<Snapshot>,
    answers: Res<Answers>,
    mut send: MessageWriter<Command>,
) {
    let Some(paired) = answers.paired() else { return };
    let ([a, b], scene) = (paired.names(), &snapshot.scene);
    let menu = ui.menu_button(format!("Make from {a} and {b}…"), |ui| {
        let thirds =
            scene.points().filter(|point| !point.hidden && !snapshot.selection.pairs(point.id));
        let mut is_empty = true;
        egui::ScrollArea::vertical().max_height(380.0).show(ui, |ui| {
            for third in [None].into_iter().chain(thirds.map(|point| Some(point.id))) {
                for recipe in recipes(&answers, scene, third) {
                    is_empty = false;
                    if ui.button(&recipe.label).clicked() {
                        send.write(Command::Make(recipe.label, third));
                    }
                }
            }
        });
        if is_empty {
            widgets::aside(ui, "These two are one, so they make nothing new.");
        }
    });
    widgets::named(menu.response, "Make");
}

/// It is shown, with its object lit, until that is changed or the pair is. Gives whether it is shown.
pub fn working(
    InMut(ui): InMut<Ui>,
    snapshot: Res<Snapshot>,
    mut made: ResMut<Made>,
    mut working: Working,
) -> bool {
    let Some((id, input, derivation, pair)) = &made.0 else { return false };
    let Some(object) = snapshot.scene.object(*id).filter(|object| {
        object.input() == Some(input)
            && pair.iter().flatten().all(|id| snapshot.selection.pairs(*id))
    }) else {
        return false;
    };
    working.highlight.row.get_or_insert(*id);
    let is_closed = ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
            let is_closed =
                widgets::named(ui.add(widgets::small_button(ui, "×")), "Close the working")
                    .clicked();
            super::row::copy_icon(ui, "the working", |ui| {
                let steps = std::slice::from_ref(derivation);
                widgets::copy_button(ui, "Copy the steps as text", || working::as_text(steps));
                widgets::copy_button(ui, "Copy the steps as LaTeX", || {
                    working::as_latex("", steps)
                });
            });
            ui.with_layout(Layout::top_down(Align::Min), |ui| {
                ui.label(widgets::strong(format!("{}: {}", object.name, derivation.heading)))
            });
            is_closed
        })
        .inner
    });
    working.show(ui, derivation, usize::MAX);
    ui.separator();
    made.0.take_if(|_| is_closed.inner);
    true
}
