//! Choosing a worksheet's questions, with a preview of its pages.

use bevy::prelude::*;
use bevy_egui::egui::{self, Button, ColorImage, TextureHandle, Ui};

use super::{
    command::Command,
    document::Own,
    export::Made,
    host::{Host, Purpose, Reply, Request},
    notice::Notice,
    settings::Settings,
    widgets::{self, field::show_error},
};
use crate::{
    course::{
        paper::{Item, Paper, Worksheet, asking, pages_of, problem_numbers},
        practice::{TOPICS, Topic},
    },
    figure::{
        Picture,
        svg::{Background, raster, svg},
    },
    scene::{Convention, Page, Style, UpAxis},
    solution::describe::{counted, sentence},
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
    /// The places of the user's own pages that are ticked.
    own: Vec<usize>,
}

#[derive(Resource)]
pub struct Order {
    choices: Choices,
    /// The user's own pages, as they were when it was opened.
    pages: Vec<Page>,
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
            has_columns: false,
            decimals: None,
            is_key: false,
        };
        Self {
            choices: Choices { sheet, problems: String::new(), own: Vec::new() },
            pages: Vec::new(),
            laid_out: None,
            page: 0,
            image: None,
        }
    }
}

impl Choices {
    fn items(&self, pages: &[Page]) -> Result<Vec<Item>, String> {
        let mut items = Item::of_pages(pages, &self.own)?;
        items.extend(problem_numbers(&self.problems)?.into_iter().map(Item::of_problem));
        Ok(items)
    }
}

fn open(command: On<Command>, own: Own, settings: Res<Settings>, mut order: ResMut<Order>) {
    let Command::Worksheet = *command else { return };
    let (order, scene) = (&mut *order, own.scene());
    let is_own = own.instead_of_sample().is_none() && !(scene.is_empty() && scene.pages.is_empty());
    let pages = if is_own { pages_of(scene, own.view()) } else { Vec::new() };
    // The ticks and the title stay for as long as the pages ask the same.
    let is_same = |(old, new): (&Page, &Page)| (&old.text, &old.scene) == (&new.text, &new.scene);
    if pages.len() != order.pages.len() || !order.pages.iter().zip(&pages).all(is_same) {
        let up = scene.pages.first().and_then(|first| first.view.up);
        order.choices.sheet.convention = Convention::right_handed(up.unwrap_or(UpAxis::Z));
        (order.choices.own, order.choices.sheet.title) = (asking(&pages), scene.title.to_string());
    }
    order.choices.sheet.has_columns = settings.columns;
    (order.pages, order.laid_out) = (pages, None);
}

fn write(reply: On<Reply>, order: Res<Order>, mut commands: Commands) {
    if let Reply::Chosen(Purpose::Worksheet, path) = &*reply {
        let file =
            order.choices.items(&order.pages).and_then(|items| order.choices.sheet.pdf(&items));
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
            choose(ui, &mut order.choices, &order.pages, &mut host);
            if order.laid_out.as_ref().is_none_or(|(choices, _)| *choices != order.choices) {
                let pages = order.choices.items(&order.pages).and_then(|items| {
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

fn choose(ui: &mut Ui, choices: &mut Choices, pages: &[Page], host: &mut Host) {
    let Choices { sheet, problems, own } = choices;
    widgets::heading(ui, "Worksheet");
    let title = widgets::one_line(ui, &mut sheet.title).hint_text("Title").char_limit(120);
    widgets::text_field(ui, "The worksheet's title", title.desired_width(f32::INFINITY));
    let room = (ui.ctx().content_rect().height() - 380.0).max(90.0);
    egui::ScrollArea::vertical().id_salt("questions").max_height(room).show(ui, |ui| {
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
        list_pages(ui, pages, own);
        list_problems(ui, problems);
    });
    widgets::long_menu(ui, "Add a problem", |ui| {
        for topic in TOPICS.iter().filter(|topic| topic.style() == Style::School) {
            if ui.button(topic.title).clicked() {
                let taken = problem_numbers(problems).unwrap_or_default();
                let mut numbers = (host.random() % 199..).map(|place| topic.problem(place));
                let fresh = numbers.find(|number| !taken.contains(number)).unwrap_or_default();
                let comma = if problems.trim().is_empty() { "" } else { ", " };
                *problems += &format!("{comma}{fresh}");
            }
        }
    });
    let numbers = widgets::one_line(ui, problems)
        .hint_text("Or their numbers, such as 10001-10006")
        .char_limit(1000);
    widgets::text_field(ui, "Problem numbers", numbers.desired_width(f32::INFINITY));
    ui.separator();
    let precision = |decimals: Option<u32>| match decimals {
        None => "Exact answers".into(),
        Some(places) => format!("Answers to {}", counted(places as usize, "decimal place")),
    };
    let list = egui::ComboBox::from_id_salt("precision").selected_text(precision(sheet.decimals));
    let list = list.show_ui(ui, |ui| {
        for decimals in [None, Some(1), Some(2), Some(3), Some(4)] {
            ui.selectable_value(&mut sheet.decimals, decimals, precision(decimals));
        }
    });
    widgets::named(list.response, "The answers' precision");
    ui.horizontal(|ui| {
        ui.radio_value(&mut sheet.paper, Paper::A4, "A4");
        ui.radio_value(&mut sheet.paper, Paper::Letter, "Letter");
        ui.checkbox(&mut sheet.has_figures, "Figures");
    });
}

fn list_pages(ui: &mut Ui, pages: &[Page], ticked: &mut Vec<usize>) {
    for (place, page) in pages.iter().enumerate() {
        let start: String = page.text.lines().next().unwrap_or_default().chars().take(80).collect();
        let words = match (pages.len(), page.problem) {
            (_, Some(number)) => format!("Page {}: problem {number}", place + 1),
            (1, _) if start.is_empty() => "My own figure".into(),
            (1, _) => start,
            _ => format!("Page {}: {start}", place + 1),
        };
        if ui.checkbox(&mut ticked.contains(&place), words).clicked() {
            match ticked.binary_search(&place) {
                Ok(found) => drop(ticked.remove(found)),
                Err(gap) => ticked.insert(gap, place),
            }
        }
    }
}

/// Unticking one takes it out of the list.
fn list_problems(ui: &mut Ui, problems: &mut String) {
    let numbers = problem_numbers(problems).unwrap_or_default();
    for (place, number) in numbers.iter().enumerate() {
        if ui.checkbox(&mut true, format!("{} ({number})", Topic::of(*number).title)).clicked() {
            let rest = [&numbers[..place], &numbers[place + 1..]].concat();
            *problems = Vec::from_iter(rest.iter().map(u32::to_string)).join(", ");
        }
    }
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
