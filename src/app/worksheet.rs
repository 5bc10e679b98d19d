//! Choosing a worksheet's questions, with a preview of its pages.

use bevy::prelude::*;
use bevy_egui::egui::{self, Button, ColorImage, TextureHandle, Ui};

use super::{
    command::Command,
    document::Own,
    export::Made,
    host::{Host, Purpose, Reply, Request},
    notice::Notice,
    widgets::{self, field::show_error},
};
use crate::{
    course::{
        paper::{Item, Paper, Worksheet, problem_numbers},
        practice::TOPICS,
    },
    figure::{
        Picture,
        svg::{Background, raster, svg},
    },
    scene::{Convention, UpAxis},
    solution::describe::sentence,
    style::palette::Role,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Order>().add_observer(open).add_observer(write);
}

/// What has been asked for.
#[derive(Clone, PartialEq)]
struct Choices {
    sheet: Worksheet,
    problems: String,
    has_own: bool,
}

#[derive(Resource)]
pub struct Order {
    choices: Choices,
    /// The choices that were last laid out, and their pages.
    laid_out: Option<(Choices, Result<Vec<Picture>, String>)>,
    page: usize,
    /// That page, and the height in pixels that it was drawn at.
    image: Option<(usize, u32, TextureHandle)>,
}

impl Default for Order {
    fn default() -> Self {
        let sheet = Worksheet {
            title: String::new(),
            paper: Paper::A4,
            convention: Convention::Textbook,
            has_figures: true,
            is_key: false,
        };
        Self {
            choices: Choices { sheet, problems: String::new(), has_own: false },
            laid_out: None,
            page: 0,
            image: None,
        }
    }
}

impl Choices {
    fn items(&self, own: &Own) -> Result<Vec<Item>, String> {
        let mut items =
            if self.has_own { Item::of_own(own.scene(), own.view())? } else { Vec::new() };
        items.extend(problem_numbers(&self.problems)?.into_iter().map(Item::of_problem));
        Ok(items)
    }
}

fn open(command: On<Command>, own: Own, mut order: ResMut<Order>) {
    if matches!(*command, Command::Worksheet) {
        // The user's pages may have changed since it was last open.
        order.laid_out = None;
        if order.choices.problems.is_empty() && !own.scene().pages.is_empty() {
            (order.choices.has_own, order.choices.sheet.title) =
                (true, own.scene().title.to_string());
            order.choices.sheet.convention =
                Convention::right_handed(own.scene().pages[0].view.up.unwrap_or(UpAxis::Z));
        }
    }
}

fn write(reply: On<Reply>, own: Own, order: Res<Order>, mut commands: Commands) {
    if let Reply::Chosen(Purpose::Worksheet, path) = &*reply {
        let file = order.choices.items(&own).and_then(|items| order.choices.sheet.pdf(&items));
        commands.trigger(Made(path.clone(), file));
    }
}

pub fn show(
    InMut(ui): InMut<Ui>,
    own: Own,
    mut order: ResMut<Order>,
    mut host: ResMut<Host>,
    notice: Res<Notice>,
) {
    let order = &mut *order;
    widgets::side_by_side(ui, 800.0, |ui| {
        ui.vertical(|ui| {
            ui.set_width((ui.ctx().content_rect().width() - 60.0).min(330.0));
            choose(ui, &mut order.choices, !own.scene().pages.is_empty(), &mut host);
            if order.laid_out.as_ref().is_none_or(|(choices, _)| *choices != order.choices) {
                let pages = order.choices.items(&own).and_then(|items| {
                    if items.is_empty() {
                        Ok(Vec::new())
                    } else {
                        order.choices.sheet.pages(&items)
                    }
                });
                (order.laid_out, order.image) = (Some((order.choices.clone(), pages)), None);
            }
            let pages = order.laid_out.as_ref().map(|(_, pages)| pages);
            pages
                .and_then(|pages| pages.as_ref().err())
                .into_iter()
                .for_each(|cause| show_error(ui, sentence(cause)));
            ui.add_space(6.0);
            let is_ready =
                pages.is_some_and(|pages| pages.as_ref().is_ok_and(|pages| !pages.is_empty()));
            ui.horizontal(|ui| {
                for (label, is_key) in [("Save the sheet…", false), ("Save the key…", true)] {
                    if ui.add_enabled(is_ready, widgets::primary_button(ui, label)).clicked() {
                        order.choices.sheet.is_key = is_key;
                        host.request(Request::Choose(
                            Purpose::Worksheet,
                            order.choices.sheet.heading() + if is_key { "" } else { " sheet" },
                            own.document.path.clone(),
                        ));
                    }
                }
                if ui.button("Close").clicked() {
                    ui.close();
                }
            });
            notice.text.iter().for_each(|text| {
                widgets::callout(
                    ui,
                    if notice.is_warning() { Role::Wrong } else { Role::Muted },
                    text,
                )
            });
        });
        ui.add_space(8.0);
        ui.vertical(|ui| preview(ui, order));
    });
}

fn choose(
    ui: &mut Ui,
    Choices { sheet, problems, has_own }: &mut Choices,
    has_pages: bool,
    host: &mut Host,
) {
    widgets::heading(ui, "Worksheet");
    let title = widgets::one_line(ui, &mut sheet.title).hint_text("Title").char_limit(120);
    widgets::text_field(ui, "The worksheet's title", title.desired_width(f32::INFINITY));
    ui.checkbox(
        has_own,
        if has_pages { "My own pages" } else { "My own scene, with its notes as the question" },
    );
    let numbers = widgets::one_line(ui, problems)
        .hint_text("Problem numbers, such as 1-6, 12")
        .char_limit(1000);
    widgets::text_field(ui, "Problem numbers", numbers.desired_width(f32::INFINITY));
    widgets::aside(ui, "Or click a topic to add one of its problems.");
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = egui::vec2(4.0, 4.0);
        for topic in &TOPICS {
            if ui.add(Button::new(egui::RichText::new(topic.title).small())).clicked() {
                let (taken, start) =
                    (problem_numbers(problems).unwrap_or_default(), host.random() % 199);
                let fresh = (start..)
                    .map(|place| topic.problem(place))
                    .find(|number| !taken.contains(number))
                    .unwrap_or_default();
                *problems +=
                    &format!("{}{fresh}", if problems.trim().is_empty() { "" } else { ", " });
            }
        }
    });
    ui.add_space(4.0);
    ui.horizontal(|ui| {
        ui.radio_value(&mut sheet.paper, Paper::A4, "A4");
        ui.radio_value(&mut sheet.paper, Paper::Letter, "Letter");
    });
    ui.horizontal(|ui| {
        ui.checkbox(&mut sheet.has_figures, "Figures, with");
        ui.radio_value(&mut sheet.convention, Convention::Textbook, "z up");
        ui.radio_value(&mut sheet.convention, Convention::Bevy, "y up");
    });
}

fn preview(ui: &mut Ui, order: &mut Order) {
    let pages =
        order.laid_out.as_ref().and_then(|(_, pages)| pages.as_deref().ok()).unwrap_or_default();
    order.page = order.page.min(pages.len().saturating_sub(1));
    ui.horizontal(|ui| {
        for (label, is_key) in [("Sheet", false), ("Key", true)] {
            ui.selectable_value(&mut order.choices.sheet.is_key, is_key, label);
        }
        for (sign, name, page) in [
            ("‹", "Previous page", order.page.checked_sub(1)),
            ("›", "Next page", Some(order.page + 1)),
        ] {
            let page = page.filter(|page| *page < pages.len());
            if widgets::named(ui.add_enabled(page.is_some(), Button::new(sign)), name).clicked() {
                order.page = page.unwrap_or_default();
            }
        }
        if !pages.is_empty() {
            ui.label(format!("Page {} of {}", order.page + 1, pages.len()));
        }
    });
    let (paper, height) = (
        order.choices.sheet.paper.size(),
        (ui.ctx().content_rect().height() - 130.0)
            .min(1.25 * (ui.ctx().content_rect().width() - 60.0))
            .clamp(200.0, 900.0),
    );
    let size = egui::vec2(height * (paper.x / paper.y) as f32, height).round();
    let (rect, _) = ui.allocate_exact_size(size, egui::Sense::hover());
    let most = ui.input(|input| input.max_texture_side) as f32;
    let pixels =
        [size.x, size.y].map(|side| (side * ui.pixels_per_point().min(most / height)) as u32);
    order.image.take_if(|(page, tall, _)| (*page, *tall) != (order.page, pixels[1]));
    let unseen = pages.get(order.page).filter(|_| order.image.is_none());
    if let Some(pixmap) =
        unseen.and_then(|page| raster(&svg(page, paper, pixels, Background::White, "")).ok())
    {
        let image =
            ColorImage::from_rgba_premultiplied(pixels.map(|side| side as usize), pixmap.data());
        order.image =
            Some((order.page, pixels[1], ui.ctx().load_texture("worksheet", image, default())));
        // The renderer takes the texture up a frame later.
        ui.ctx().request_repaint();
    }
    match &order.image {
        Some((.., texture)) => egui::Image::new(texture).paint_at(ui, rect),
        None => drop(ui.put(rect, egui::Label::new("Choose some questions."))),
    }
    ui.painter().rect_stroke(
        rect,
        0,
        (1.0, widgets::tint(ui, Role::Muted)),
        egui::StrokeKind::Outside,
    );
}
