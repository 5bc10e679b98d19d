//! The pair's answers, each unfolding into its working, and the choice of the pair.

use bevy::prelude::*;
use bevy_egui::egui::{ComboBox, Ui};

use super::{Working, row};
use crate::{
    app::{
        answers::Answers,
        frame::{Present, Presenting},
        objects::{Select, Snapshot},
        stage::Stage,
        view::{Aim, Viewer},
        widgets::{self, readable},
    },
    figure::Layer,
    questions::Question,
    scene::Kind,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Unfolded>().add_systems(Present, stage.in_set(Presenting::Layers));
}

/// What is open in the panel in this frame, and so is drawn too.
#[derive(Resource, Default)]
pub struct Unfolded {
    layers: Vec<Layer>,
}

fn stage(mut unfolded: ResMut<Unfolded>, viewer: Res<Viewer>, mut stage: ResMut<Stage>) {
    let layers = &mut stage.now.layers;
    *layers = unfolded.layers.iter().fold(*layers, |layers, layer| layers.with(*layer, true));
    // With the panels away, the picture stays as they left it.
    if viewer.panels && !viewer.presenting {
        *unfolded = default();
    }
}

/// Two lists, wherever there is more than one pair to choose.
pub fn choose(
    InMut(ui): InMut<Ui>,
    snapshot: Res<Snapshot>,
    answers: Res<Answers>,
    mut commands: Commands,
) {
    let Snapshot { scene, selection } = &*snapshot;
    let count =
        [Kind::Plane, Kind::Line, Kind::Point].map(|kind| scene.count(kind)).iter().sum::<usize>();
    let ([Some(older), Some(newer)], true) = (selection.pair, count > 2 && !answers.has_ball)
    else {
        return;
    };
    let is_reversed = answers.pairing.members.first().is_some_and(|first| first.id == newer);
    let pair = if is_reversed { [newer, older] } else { [older, newer] };
    let choices = || scene.names().take(count);
    ui.horizontal(|ui| {
        let width = (ui.available_width() - 46.0) / 2.0;
        for (index, spoken) in ["First of the pair", "Second of the pair"].into_iter().enumerate() {
            let (own, other) = (pair[index], pair[1 - index]);
            let name = choices().find(|(id, _)| *id == own).map_or("", |(_, name)| name.as_str());
            let list = ComboBox::from_id_salt(spoken)
                .selected_text(name)
                .width(width.min(130.0))
                .truncate()
                .show_ui(ui, |ui| {
                    for (object, name) in choices().filter(|(id, _)| *id != other) {
                        if ui.selectable_label(object == own, name.as_str()).clicked() {
                            [other, object].into_iter().for_each(|object| {
                                commands.trigger(Select { object, beside: true })
                            });
                        }
                    }
                });
            widgets::named(list.response, spoken);
            if index == 0 {
                ui.label("and");
            }
        }
    });
}

pub fn show(
    InMut(ui): InMut<Ui>,
    mut working: Working,
    answers: Res<Answers>,
    mut unfolded: ResMut<Unfolded>,
    mut commands: Commands,
) {
    let Some(paired) = answers.paired() else { return };
    let (common, is_bookwork) = (answers.pairing.common.as_ref(), answers.bookwork().is_some());
    if let Some((common, asked)) = common.zip(answers.ask(Question::Common)) {
        ui.label(widgets::strong(common.sentence()));
        row::show(ui, &mut working, &asked, false);
        ui.separator();
    }
    if is_bookwork {
        ui.label(widgets::strong(readable(&paired.sentence())));
    }
    let questions = Question::OF_PAIR
        .into_iter()
        .filter(|question| is_bookwork || *question == Question::Mirror);
    for asked in questions.filter_map(|question| answers.news(question)) {
        let question = asked.question;
        let starts_open =
            matches!(question, Question::Distance | Question::Meet) && common.is_none();
        let (is_open, is_clicked) = row::show(ui, &mut working, &asked, starts_open);
        let layer = match question {
            Question::Angle => Layer::SideAngle,
            Question::Mirror | Question::Span => question.rules().layers[0],
            _ => continue,
        };
        unfolded.layers.extend(is_open.then_some(layer));
        if is_open && is_clicked && question != Question::Angle {
            commands.queue(|world: &mut World| world.resource_mut::<Viewer>().aim(Aim::FrameAll));
        }
    }
}
