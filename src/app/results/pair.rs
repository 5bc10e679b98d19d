//! The pair's answers, each unfolding into its working, and the choice of the pair.

use bevy::prelude::*;
use bevy_egui::egui::{
    self, Align, ComboBox, Layout, Sense, TextStyle, Ui, WidgetInfo, WidgetType,
    collapsing_header::CollapsingState, vec2,
};

use super::{
    Working,
    row::{ARROW_WIDTH, COPY_WIDTH, copy_icon, paint_arrow},
};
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
    scene::Kind,
    solution::{findings::Finding, pair::Aspect},
    style::palette::Role,
    working::{self, Derivation, derive_common, derive_pair},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Unfolded>().add_systems(Present, stage.in_set(Presenting::Layers));
}

/// What is open in the panel in this frame, and so is drawn too.
#[derive(Resource, Default)]
pub struct Unfolded {
    aspects: Vec<Aspect>,
    pub is_signed: bool,
}

fn stage(mut unfolded: ResMut<Unfolded>, viewer: Res<Viewer>, mut stage: ResMut<Stage>) {
    let layers = &mut stage.now.layers;
    for aspect in &unfolded.aspects {
        *layers = layers.with(
            if *aspect == Aspect::Angle { Layer::SideAngle } else { Layer::of_aspect(*aspect) },
            true,
        );
    }
    *layers = layers.with(Layer::Book, layers.has(Layer::Book) && !unfolded.is_signed);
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
    let (letters, is_bookwork) = (&answers.letters, answers.bookwork().is_some());
    if let Some(common) = &answers.pairing.common {
        ui.label(widgets::strong(common.sentence()));
        let nothing = Finding { exact: Some("nothing".into()), decimal: None };
        let finding = common.shared.as_ref().map_or(nothing, |shared| {
            Finding::of_flat(shared, common.is_rounded(), paired.has_decimals())
        });
        let row = Row {
            id: "common".into(),
            heading: "What they all share",
            role: Role::Hit,
            finding,
            starts_open: false,
        };
        row.show(ui, &mut working, || derive_common(common, letters));
        ui.separator();
    }
    if is_bookwork {
        ui.label(widgets::strong(readable(&paired.sentence())));
    }
    for aspect in paired.aspects().filter(|aspect| is_bookwork || *aspect == Aspect::Mirror) {
        let Some(finding) = paired.finding(aspect) else { continue };
        let starts_open =
            matches!(aspect, Aspect::Distance | Aspect::Meet) && answers.pairing.common.is_none();
        let row = Row {
            id: egui::Id::new(aspect),
            heading: &paired.heading(aspect, letters),
            role: aspect.role(),
            finding,
            starts_open,
        };
        let (is_open, is_clicked) =
            row.show(ui, &mut working, || derive_pair(paired, aspect, letters));
        if is_open && matches!(aspect, Aspect::Mirror | Aspect::Span | Aspect::Angle) {
            unfolded.aspects.push(aspect);
            if is_clicked && aspect != Aspect::Angle {
                commands
                    .queue(|world: &mut World| world.resource_mut::<Viewer>().aim(Aim::FrameAll));
            }
        }
    }
}

struct Row<'a> {
    id: egui::Id,
    heading: &'a str,
    role: Role,
    finding: Finding,
    starts_open: bool,
}

impl Row<'_> {
    /// Gives whether it is open, and whether it was clicked just now.
    fn show(
        &self,
        ui: &mut Ui,
        working: &mut Working,
        derive: impl Fn() -> Derivation,
    ) -> (bool, bool) {
        let mut state = CollapsingState::load_with_default_open(
            ui.ctx(),
            self.id.with("pair"),
            self.starts_open,
        );
        let (width, text) =
            ((ui.available_width() - COPY_WIDTH).max(1.0), readable(&self.finding.text()));
        let wrapped = text.replace("\u{a0}≈\u{a0}", "  ≈\u{a0}");
        let value = ui.painter().layout(
            wrapped,
            egui::FontId::proportional(15.0),
            widgets::tint(ui, Role::Ink),
            width - ARROW_WIDTH,
        );
        ui.add_space(2.0);
        let header = ui.horizontal_top(|ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            let (rect, response) =
                ui.allocate_exact_size(vec2(width, 18.0 + value.size().y), Sense::click());
            let spoken = || format!("{}: {}", self.heading, self.finding.text());
            response.widget_info(|| {
                WidgetInfo::selected(WidgetType::CollapsingHeader, true, state.is_open(), spoken())
            });
            if response.clicked() {
                state.toggle(ui);
            }
            if response.hovered() || response.has_focus() {
                working.highlight.term = Some(self.role).filter(|role| role.is_object());
                ui.painter().rect_filled(
                    rect.expand2(vec2(3.0, 1.0)),
                    4,
                    widgets::tint(ui, self.role).gamma_multiply(0.07),
                );
            }
            let (corner, font) =
                (rect.left_top() + vec2(ARROW_WIDTH, 0.0), TextStyle::Small.resolve(ui.style()));
            paint_arrow(ui, rect.left_top() + vec2(0.0, 8.0), state.is_open());
            let colour = widgets::tint(
                ui,
                if self.role == Role::Ink || self.role == Role::Hit {
                    Role::Muted
                } else {
                    self.role
                },
            );
            ui.painter().text(corner, egui::Align2::LEFT_TOP, self.heading, font, colour);
            ui.painter().galley(corner + vec2(0.0, 16.0), value, egui::Color32::PLACEHOLDER);
            ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
                copy_icon(ui, self.heading, |ui| self.copies(ui, &derive))
            });
            response.clicked()
        });
        state.show_body_unindented(ui, |ui| {
            let margin = egui::Margin { left: ARROW_WIDTH as i8, right: 0, top: 0, bottom: 3 };
            egui::Frame::new()
                .inner_margin(margin)
                .show(ui, |ui| working.show(ui, &derive(), usize::MAX));
        });
        (state.is_open(), header.inner)
    }

    fn copies(&self, ui: &mut Ui, derive: impl Fn() -> Derivation) {
        for (label, text) in [
            ("Copy the exact form", &self.finding.exact),
            ("Copy the decimal", &self.finding.decimal),
        ] {
            text.iter().for_each(|text| widgets::copy_button(ui, label, || text.clone()));
        }
        widgets::copy_button(ui, "Copy the steps as text", || working::as_text(&[derive()]));
        widgets::copy_button(ui, "Copy the steps as LaTeX", || working::as_latex("", &[derive()]));
    }
}
