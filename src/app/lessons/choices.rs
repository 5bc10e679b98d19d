//! What a page's writer picks from lists: its live values, its working and what is drawn.

use bevy_egui::egui::{self, ComboBox, TextEdit, Ui};

use crate::{
    app::widgets,
    questions::{About, Question},
    scene::{Kind, Layer, MAX_TEXT, Object, Page},
    solution::Answers,
};

/// The name of the field that a live value goes into.
pub(super) const WORDS: &str = "What you say on this page";

/// The layers that a writer can switch, in a writer's words.
const SWITCHES: [(&str, &[Layer]); 12] = [
    ("Grid and axes", &[Layer::Floor]),
    ("Planes", &[Layer::Plane]),
    ("Normal", &[Layer::Normal]),
    ("Lines", &[Layer::Line]),
    ("Points", &[Layer::Query]),
    ("Distance", &[Layer::Gap, Layer::Perpendicular]),
    ("Intersection", &[Layer::Meet, Layer::Hit]),
    ("Angles", &[Layer::PairAngle, Layer::SideAngle, Layer::Angles]),
    ("Mirror image", &[Layer::Mirror]),
    ("Plane of both", &[Layer::Span]),
    ("Ray", &[Layer::Ray]),
    ("Reflection", &[Layer::Reflected, Layer::End]),
];

/// A page that shows a line is about its figure's lines, and not about a pair that nobody chose.
fn questions(answers: &Answers) -> impl Iterator<Item = (&'static str, Question)> {
    Question::of_pages().into_iter().filter(|_| answers.shown().is_none())
}

pub(super) fn insert_value(ui: &mut Ui, page: &mut Page, answers: &Answers) {
    ui.menu_button("Insert a live value", |ui| {
        let object = |object: &Object| {
            let (name, sign) =
                (&object.name, if object.value().axis().is_some() { ": " } else { " = " });
            let sign = if object.kind() == Some(Kind::Point) { "" } else { sign };
            let lead = object.own_name().map(|name| format!("{name}{sign}")).unwrap_or_default();
            (crate::app::inputs::title(object), format!("{lead}{{{name}}}"))
        };
        let objects = page
            .scene
            .objects
            .iter()
            .filter(|object| object.kind().is_none_or(Kind::is_flat))
            .map(object);
        let asks = questions(answers).filter_map(|(key, question)| {
            let asked = answers.news(question).filter(|asked| {
                asked.value.reason().is_none() && question.rules().about != About::Path
            })?;
            Some((asked.heading(), format!("{{{key}}}")))
        });
        let values: Vec<_> = objects.chain(asks).collect();
        egui::ScrollArea::vertical().max_height(360.0).show(ui, |ui| {
            for (label, key) in values {
                if ui.button(label).clicked() {
                    insert_at_cursor(ui.ctx(), page, &key);
                }
            }
        });
    });
}

/// In place of the selection. The typing goes on after it.
fn insert_at_cursor(ctx: &egui::Context, page: &mut Page, key: &str) {
    let (field, letters) = (egui::Id::new(WORDS), page.text.chars().collect::<Vec<_>>());
    let has_focus = ctx.memory(|memory| memory.has_focus(field));
    let cursor = TextEdit::load_state(ctx, field).and_then(|state| state.cursor.char_range());
    let [start, end] = cursor.filter(|_| has_focus).map_or([letters.len(); 2], |cursor| {
        cursor.sorted_cursors().map(|end| usize::from(end.index).min(letters.len()))
    });
    let (before, after) =
        (String::from_iter(&letters[..start]), String::from_iter(&letters[end..]));
    let gap = if before.ends_with(|c: char| c.is_alphanumeric() || ".,:;}=".contains(c)) {
        " "
    } else {
        ""
    };
    let before = format!("{before}{gap}{key}");
    if before.chars().count() + letters.len() - end <= MAX_TEXT {
        widgets::select(ctx, field, [before.chars().count(); 2]);
        page.text = (before + &after).into();
    }
    ctx.memory_mut(|memory| memory.request_focus(field));
}

pub(super) fn choose_working(ui: &mut Ui, page: &mut Page, answers: &Answers) {
    let own = answers.shown().map_or("none".into(), Object::line);
    let shown = page.working.map_or(own.clone(), |ask| {
        answers.ask(ask).map_or(ask.key().into(), |asked| asked.heading())
    });
    let list = ComboBox::from_id_salt("working")
        .selected_text(format!("Working: {shown}"))
        .width(ui.available_width())
        .truncate()
        .height(360.0);
    let list = list.show_ui(ui, |ui| {
        ui.selectable_value(&mut page.working, None, own);
        for (ask, heading) in
            questions(answers).filter_map(|(_, ask)| Some((ask, answers.news(ask)?.heading())))
        {
            if ui.selectable_value(&mut page.working, Some(ask), heading).clicked() {
                page.show = page.show.map(|shown| ask.drawn_on(shown));
            }
        }
    });
    widgets::named(list.response, "The page's working");
}

pub(super) fn switches(ui: &mut Ui, page: &mut Page) {
    let shown = page.layers().with(Layer::Coordinates, false);
    for (name, layers) in SWITCHES {
        if page.scene.ray().is_none() && matches!(layers[0], Layer::Ray | Layer::Reflected) {
            continue;
        }
        let mut is_on = shown.has(layers[0]);
        if ui.checkbox(&mut is_on, name).changed() {
            let shown =
                shown.with(Layer::Marks, shown.has(Layer::Marks) && page.scene.has_followers());
            page.show = Some(layers.iter().fold(shown, |shown, layer| shown.with(*layer, is_on)));
        }
    }
}
