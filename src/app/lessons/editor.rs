//! Writing a lesson. Its pages are part of the user's scene, so they are undone and saved with it.

use std::sync::Arc;

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{self, Button, TextEdit, Ui};

use super::choices::{WORDS, choose_working, insert_value, switches};
use crate::{
    app::{
        activity::{Activity, Tab},
        command::Command,
        frame::{Present, Presenting, SceneReplaced},
        host::Host,
        notice::Notice,
        objects::{Caption, Restore, Snapshot},
        results::Working,
        stage::Stage,
        view::Viewer,
        widgets::{self, field::show_error},
    },
    course::practice::TOPICS,
    scene::{Layer, Layers, MAX_PAGES, MAX_TEXT, Page, Scene, Selection, View},
    solution::{Answers, describe::sentence},
    style::palette::Role,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Editor>()
        .add_systems(
            Present,
            preview.in_set(Presenting::Layers).run_if(in_state(Activity::Exploring)),
        )
        .add_observer(add_page)
        .add_observer(offer_pages)
        .add_observer(leave_pages);
}

#[derive(Resource, Default)]
pub struct Editor {
    open: Option<usize>,
    wants_focus: bool,
    /// The open page's scene and selection, and their answers.
    solved: Option<(Arc<Scene>, Selection, Answers)>,
}

/// A file with pages opens on them.
fn offer_pages(_: On<SceneReplaced>, mut commands: Commands) {
    commands.queue(|world: &mut World| {
        world.resource_mut::<Editor>().open = None;
        if !world.resource::<Caption>().pages.is_empty() && *world.resource::<Tab>() == Tab::Answers
        {
            world.insert_resource(Tab::Lessons);
        }
    });
}

/// A new scene has none, and what is typed into it needs its working.
fn leave_pages(command: On<Command>, mut tab: ResMut<Tab>) {
    if matches!(*command, Command::New) && *tab == Tab::Lessons {
        *tab = Tab::Answers;
    }
}

/// While the window has the open page's scene, it is drawn as that page will be.
fn preview(editor: Res<Editor>, tab: Res<Tab>, snapshot: Res<Snapshot>, mut stage: ResMut<Stage>) {
    let page = editor
        .open
        .filter(|_| *tab == Tab::Lessons)
        .and_then(|index| snapshot.scene.pages.get(index));
    if let Some(page) =
        page.filter(|page| page.problem.is_none() && *page.scene == snapshot.scene.bare())
    {
        stage.now.layers =
            page.layers().with(Layer::Coordinates, stage.now.layers.has(Layer::Coordinates));
    }
}

/// The window's scene and view, as a page keeps them.
fn as_shown(snapshot: &Snapshot, viewer: &Viewer) -> (Arc<Scene>, View) {
    (snapshot.scene.bare().into(), View { panels: true, ..viewer.view(snapshot) })
}

fn add_page(
    command: On<Command>,
    snapshot: Res<Snapshot>,
    (viewer, stage): (Res<Viewer>, Res<Stage>),
    mut caption: ResMut<Caption>,
    mut editor: ResMut<Editor>,
    mut tab: ResMut<Tab>,
) {
    if matches!(*command, Command::AddPage) && caption.pages.len() < MAX_PAGES {
        let ((scene, view), layers) =
            (as_shown(&snapshot, &viewer), stage.settled.layers.with(Layer::Coordinates, false));
        let show = (view.answers && layers != Layers::standard(view.show)).then_some(layers);
        let mut pages = caption.pages.to_vec();
        let place = editor.open.map_or(pages.len(), |open| (open + 1).min(pages.len()));
        pages.insert(place, Page { scene, view, show, ..default() });
        (caption.pages, editor.open, editor.wants_focus, *tab) =
            (pages.into(), Some(place), true, Tab::Lessons);
    }
}

#[derive(SystemParam)]
pub struct Desk<'w, 's> {
    editor: ResMut<'w, Editor>,
    snapshot: Res<'w, Snapshot>,
    working: Working<'w>,
    notice: ResMut<'w, Notice>,
    commands: Commands<'w, 's>,
}

pub fn show(
    InMut(ui): InMut<Ui>,
    mut desk: Desk,
    mut caption: ResMut<Caption>,
    mut host: ResMut<Host>,
) {
    let mut pages = caption.pages.to_vec();
    widgets::heading(ui, "Your own lesson");
    if pages.is_empty() {
        widgets::aside(
            ui,
            "Set up the picture, then add a page. It keeps the scene, the camera and what is shown.",
        );
    } else if let Some(title) = desk.field(ui, "The lesson's title", &caption.title, 1) {
        caption.title = title;
    }
    for index in 0..pages.len() {
        // A page may have been deleted on the way.
        if index < pages.len() {
            ui.push_id(index, |ui| desk.row(ui, &mut pages, index));
        }
    }
    ui.horizontal(|ui| {
        let has_room = pages.len() < MAX_PAGES;
        if ui.add_enabled(has_room, Button::new(Command::AddPage.label())).clicked() {
            desk.working.send.write(Command::AddPage);
        }
        let Some(last) = pages.last().cloned() else { return };
        ui.add_enabled_ui(has_room, |ui| {
            widgets::long_menu(ui, "Add a problem", |ui| {
                for topic in TOPICS.iter().filter(|topic| topic.style() == caption.style) {
                    if ui.button(topic.title).clicked() {
                        let view = View { up: last.view.up, ..default() };
                        pages.push(Page {
                            text: "Your turn.".into(),
                            problem: Some(topic.problem(host.random() % 199)),
                            scene: last.scene.clone(),
                            view,
                            ..default()
                        });
                    }
                }
            })
        });
        if ui.add(widgets::primary_button(ui, "Play")).on_hover_text("F5 presents it").clicked() {
            desk.working.send.write(Command::PlayPages(0));
        }
    });
    if *pages != *caption.pages {
        caption.pages = pages.into();
    }
}

impl Desk<'_, '_> {
    fn row(&mut self, ui: &mut Ui, pages: &mut Vec<Page>, index: usize) {
        let (page, is_open) = (&pages[index], self.editor.open == Some(index));
        let start: String = page.text.lines().next().unwrap_or_default().chars().take(80).collect();
        let summary = page.problem.map_or(start, |number| format!("Problem {number}"));
        let button = Button::selectable(is_open, format!("{}   {summary}", index + 1))
            .right_text("")
            .truncate();
        if widgets::named(
            ui.add(button.min_size([ui.available_width(), 22.0].into())),
            &format!("Page {}", index + 1),
        )
        .clicked()
        {
            self.editor.open = (!is_open).then_some(index);
            // Whoever was typing elsewhere means to go on here.
            self.editor.wants_focus = !is_open && ui.ctx().text_edit_focused();
            // A scene that no page holds is not given up unasked.
            let bare = self.snapshot.scene.bare();
            if !is_open
                && page.problem.is_none()
                && (bare.is_empty() || pages.iter().any(|page| *page.scene == bare))
            {
                self.put_in_window(page);
            }
        }
        if !is_open {
            return;
        }
        egui::Frame::new()
            .inner_margin(egui::Margin { left: 10, right: 2, top: 0, bottom: 6 })
            .show(ui, |ui| {
                self.page(ui, &mut pages[index]);
                ui.horizontal_wrapped(|ui| self.arrange(ui, pages, index));
            });
    }

    fn put_in_window(&mut self, page: &Page) {
        let Scene { title, notes, pages, .. } = self.snapshot.scene.clone();
        let (scene, view, look) = (
            Scene { title, notes, pages, ..(*page.scene).clone() },
            View { answers: true, ..page.view },
            page.look,
        );
        self.commands
            .trigger(Restore(Snapshot { selection: Selection::saved(&scene, &view), scene }));
        self.commands
            .queue(move |world: &mut World| world.resource_mut::<Viewer>().turn_to(view, look));
    }

    /// Gives the text if it has been changed.
    fn field(&mut self, ui: &mut Ui, name: &str, text: &str, rows: usize) -> Option<Arc<str>> {
        let mut draft = text.to_owned();
        let edit = if rows == 1 {
            widgets::one_line(ui, &mut draft)
        } else {
            TextEdit::multiline(&mut draft).desired_rows(rows)
        };
        let field =
            widgets::text_field(ui, name, edit.hint_text(name).desired_width(f32::INFINITY));
        if rows > 1 && std::mem::take(&mut self.editor.wants_focus) {
            field.request_focus();
        }
        if field.changed() && draft.chars().nth(MAX_TEXT).is_some() {
            self.notice.warn(format!("Not changed: this takes up to {MAX_TEXT} characters."));
            return None;
        }
        field.changed().then(|| draft.into())
    }

    fn page(&mut self, ui: &mut Ui, page: &mut Page) {
        page.text = self.field(ui, WORDS, &page.text, 3).unwrap_or(page.text.clone());
        if page.problem.is_some() {
            return;
        }
        page.formula =
            self.field(ui, "A formula, in LaTeX", &page.formula, 1).unwrap_or(page.formula.clone());
        let selection = Selection::saved(&page.scene, &page.view);
        let known = self
            .editor
            .solved
            .take()
            .filter(|(scene, known, _)| Arc::ptr_eq(scene, &page.scene) && *known == selection);
        let (scene, _, answers) = known.unwrap_or_else(|| {
            (page.scene.clone(), selection, Answers::of(&page.scene, selection))
        });
        let is_of_pair = answers.shown().is_none() || page.is_about_selection(&answers);
        answers.paired().into_iter().filter(|_| is_of_pair).for_each(|paired| {
            drop(widgets::aside(
                ui,
                format!(
                    "Its live values and its working are about {} and {}.",
                    paired.names()[0],
                    paired.names()[1]
                ),
            ))
        });
        ui.horizontal(|ui| {
            insert_value(ui, page, &answers);
            choose_working(ui, page, &answers);
        });
        self.proof(ui, page, &answers);
        self.editor.solved = Some((scene, selection, answers));

        self.compare(ui, page);
        let mut is_question = !page.view.answers;
        ui.checkbox(&mut is_question, "Ask first: hide the answers until you go on");
        page.view.answers = !is_question;
        if is_question {
            ui.checkbox(&mut page.holds_picture, "Hold back the picture too");
        }
        widgets::section(ui, "What is drawn", |ui| {
            ui.horizontal_wrapped(|ui| switches(ui, page)).inner
        });
    }

    /// Says whether the window shows this page's picture, and offers to make it so either way.
    fn compare(&mut self, ui: &mut Ui, page: &mut Page) {
        let (scene, view) = as_shown(&self.snapshot, &self.working.viewer);
        let differs = scene != page.scene
            || (view.selected, view.pair) != (page.view.selected, page.view.pair);
        if differs {
            widgets::callout(
                ui,
                Role::Muted,
                "The window shows another scene than this page has. Add page makes a new page of it, and Update puts it on this one.",
            );
        }
        ui.horizontal_wrapped(|ui| {
            if ui
                .button("Update its picture")
                .on_hover_text("Give this page the scene and the camera as they are now")
                .clicked()
            {
                page.follow_names(&scene);
                (page.scene, page.view) = (scene, View { answers: page.view.answers, ..view });
                self.notice.tell("The page has this scene and camera now.");
            }
            if differs
                && ui
                    .button("Show the page's scene")
                    .on_hover_text("It takes the place of the one in the window")
                    .clicked()
            {
                self.put_in_window(page);
                self.notice.tell("The window shows this page's scene. Undo brings yours back.");
            }
        });
    }

    /// The page as it will read, wherever that differs from what is typed.
    fn proof(&mut self, ui: &mut Ui, page: &Page, answers: &Answers) {
        let mut faults = Vec::new();
        match page.words(&page.scene, answers, true) {
            Ok(words) if page.text.contains(['{', '$']) => {
                self.working.words(ui, &words.pieces);
                faults = words.faults;
            }
            Ok(_) => drop(widgets::aside(
                ui,
                r"Formulas go between dollar signs, as in $\vec{n} \cdot \vec{u} = 0$.",
            )),
            Err(reason) => show_error(ui, reason),
        }
        match page.formula(answers) {
            Some(Ok(tex)) => self.working.formula(ui, tex),
            other => faults.extend(other.and_then(Result::err)),
        }
        faults.iter().take(3).for_each(|fault| show_error(ui, sentence(fault)));
    }

    fn arrange(&mut self, ui: &mut Ui, pages: &mut Vec<Page>, index: usize) {
        for (label, other) in [
            ("Move up", index.checked_sub(1)),
            ("Move down", Some(index + 1).filter(|next| *next < pages.len())),
        ] {
            if let (true, Some(other)) =
                (ui.add_enabled(other.is_some(), widgets::small_button(ui, label)).clicked(), other)
            {
                pages.swap(index, other);
                self.editor.open = Some(other);
            }
        }
        if ui.add(widgets::small_button(ui, "Play here")).clicked() {
            self.working.send.write(Command::PlayPages(index));
        }
        if ui.add(widgets::small_button(ui, "Delete")).clicked() {
            pages.remove(index);
            self.editor.open = None;
            self.notice.tell(format!("Page {} is deleted. Undo brings it back.", index + 1));
        }
    }
}
