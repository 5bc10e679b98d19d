//! The real systems and panels, driven through egui with no window.

mod dragging;
mod figures;
mod files;
mod keyboard;
mod layering;
mod lessons;
mod links;
mod objects;
mod pairs;
mod panels;
mod path;
mod presenting;
mod random_input;
mod sliders;
mod solids;
mod styles;
mod teaching;
mod touch;
mod traces;

use std::{path::PathBuf, time::SystemTime};

use bevy::prelude::{App, Mut, Resource, World};
use bevy_egui::egui::{self, Event, Key, Modifiers, PointerButton, Pos2, Vec2};
use egui_kittest::{Harness, kittest::Queryable};

use super::{
    answers::Answers,
    command::Command,
    document::Own,
    host::{Host, Machine, Reply, Request},
    objects::Snapshot,
    pointer::Pointer,
    settings::Settings,
    stage::{Drawn, Highlight},
    view::Viewer,
    widgets::Focus,
};
use crate::{
    figure::{Camera, Handle},
    scene::{Scene, Subject, View, edit::Part, file::SceneFile, gallery},
    solution::Solution,
};

/// A host with no disk, so that random input can reach no file.
struct Nowhere;

impl Machine for Nowhere {
    fn request(&mut self, _: Request) {}
    fn replies(&mut self) -> Vec<Reply> {
        Vec::new()
    }
    fn settings(&self) -> Option<String> {
        None
    }
    fn now(&self) -> SystemTime {
        SystemTime::UNIX_EPOCH
    }
    fn random(&mut self) -> u32 {
        7
    }
}

/// A floor at y = 1, seen from the front and a little above, with Q and a falling ray.
const FLOOR: &str = "
[plane]
point = [-3, 1, 0]
normal = [0, 2, 0]
[query]
point = [-1, 4, '1/3']
[ray]
origin = [1, 4, 0]
vector = [3, -4.5, 0]
[view]
target = [0, 2, 0]
azimuth = 20
elevation = 20
distance = 22
";

struct Bench {
    harness: Harness<'static, World>,
    pointer: Pos2,
}

impl Bench {
    fn of(text: &str) -> Self {
        Self::with(SceneFile::parse(text).unwrap(), None, Nowhere)
    }

    fn example(name: &str) -> Self {
        Self::of(gallery::find(name).unwrap().source)
    }

    fn with(file: SceneFile, path: Option<PathBuf>, machine: impl Machine + 'static) -> Self {
        let mut app = App::new();
        super::install(&mut app, Host(Box::new(machine)), file, path);
        Self::running(app)
    }

    fn running(mut app: App) -> Self {
        let mut world = std::mem::take(app.world_mut());
        world.resource_mut::<Settings>().animation = false;
        let frame = |ui: &mut egui::Ui, world: &mut World| {
            super::run_frame(world, ui);
            world.clear_trackers();
        };
        let mut harness = Harness::builder()
            .with_size([1280.0, 1400.0])
            .with_max_steps(30)
            .build_ui_state(frame, world);
        harness.run();
        Self { harness, pointer: Pos2::ZERO }
    }

    fn get<R: Resource>(&self) -> &R {
        self.harness.state().resource()
    }

    fn get_mut<R: Resource<Mutability = bevy::ecs::component::Mutable>>(&mut self) -> Mut<'_, R> {
        self.harness.state_mut().resource_mut()
    }

    fn scene(&self) -> Scene {
        self.get::<Snapshot>().scene.clone()
    }

    fn subject(&self) -> Subject {
        self.get::<Answers>().subject().unwrap().clone()
    }

    fn solution(&self) -> &Solution {
        self.get::<Answers>().solution().unwrap()
    }

    fn camera(&self) -> Camera {
        self.get::<Viewer>().camera
    }

    fn view(&self) -> View {
        self.get::<Viewer>().view(self.get())
    }

    fn lit(&self) -> Option<crate::style::palette::Role> {
        self.get::<Highlight>().lit
    }

    fn picked(&self) -> Option<Part> {
        self.get::<Pointer>().picked.map(|handle| handle.part)
    }

    fn title(&mut self) -> String {
        self.harness.state_mut().run_system_cached(|own: Own| own.title()).unwrap()
    }

    fn drawn(&self) -> &Drawn {
        self.get()
    }

    /// Sends a command as a menu would.
    fn command(&mut self, command: Command) {
        self.harness.state_mut().write_message(command);
        self.harness.run();
    }

    /// The selected point's coordinates.
    fn q(&self) -> String {
        self.subject().query.unwrap().point.text()
    }

    fn on_page(&self, point: impl Into<glam::DVec3>) -> Pos2 {
        self.drawn().projector.project(point.into()).as_vec2().to_array().into()
    }

    /// Where this part of the selected objects is.
    fn place_of(&self, part: Part) -> Pos2 {
        let Snapshot { scene, selection } = self.get();
        let is_wanted = |handle: Handle| {
            handle.part == part
                && (selection.has(handle.object)
                    || part == Part::Body
                    || scene.ray().is_some_and(|ray| ray.id == handle.object))
        };
        self.on_page(
            self.drawn().figure.handles.iter().find(|spot| is_wanted(spot.handle)).unwrap().at,
        )
    }

    /// Delivers one event, in exactly one frame.
    fn send(&mut self, event: Event) {
        self.harness.input_mut().events.push(event);
        self.harness.step();
    }

    fn move_to(&mut self, at: Pos2) {
        self.pointer = at;
        self.send(Event::PointerMoved(at));
    }

    fn move_by(&mut self, x: f32, y: f32) {
        self.move_to(self.pointer + Vec2::new(x, y));
    }

    fn button(&mut self, button: PointerButton, pressed: bool) {
        let modifiers = self.harness.ctx.input(|input| input.modifiers);
        self.send(Event::PointerButton { pos: self.pointer, button, pressed, modifiers });
    }

    fn press_at(&mut self, at: Pos2) {
        self.move_to(at);
        self.button(PointerButton::Primary, true);
    }

    fn grab(&mut self, part: Part) {
        self.press_at(self.place_of(part));
    }

    fn release(&mut self) {
        self.button(PointerButton::Primary, false);
    }

    fn drag(&mut self, part: Part, x: f32, y: f32) {
        self.grab(part);
        self.move_by(x, y);
        self.release();
    }

    fn click_at(&mut self, at: Pos2) {
        self.press_at(at);
        self.release();
    }

    /// Types a line of objects, and presses Enter.
    fn enter(&mut self, text: &str) {
        self.harness.get_by_label("Entry line").focus();
        self.harness.run();
        self.send(Event::Paste(text.into()));
        self.key(Key::Enter);
        self.key(Key::Escape);
        self.harness.run();
    }

    /// Chooses from the menu of an object's row.
    fn act_on(&mut self, name: &str, action: &str) {
        self.click(&format!("Actions for {name}"));
        self.click(action);
    }

    fn hold(&mut self, modifiers: Modifiers) {
        self.send(Event::ModifiersChanged(modifiers));
    }

    fn chord(&mut self, modifiers: Modifiers, key: Key) {
        for pressed in [true, false] {
            self.send(Event::Key { key, physical_key: None, pressed, repeat: false, modifiers });
        }
    }

    fn key(&mut self, key: Key) {
        self.chord(Modifiers::NONE, key);
    }

    /// Presses each character's key, as a keyboard does, wherever that may go.
    fn type_keys(&mut self, text: &str) {
        for letter in text.chars().map(String::from) {
            let key = Key::from_name(&letter).map(|key| Event::Key {
                key,
                physical_key: None,
                pressed: true,
                repeat: false,
                modifiers: Modifiers::NONE,
            });
            self.harness.input_mut().events.extend(key);
            self.send(Event::Text(letter));
        }
        self.harness.run();
    }

    fn text_in(&self, field: &str) -> String {
        self.harness.get_by_label(field).value().unwrap_or_default()
    }

    fn undo(&mut self) {
        self.chord(Modifiers::COMMAND, Key::Z);
    }

    fn click(&mut self, label: &str) {
        self.harness.get_by_label(label).click();
        self.harness.run();
    }

    /// Replaces a field's text, presses Enter, and leaves the field.
    fn fill(&mut self, field: &str, text: &str) {
        self.submit(field, text);
        if self.get::<Focus>().has_field() && !crate::app::dialog::is_open(self.harness.state()) {
            self.key(Key::Escape);
            self.harness.run();
        }
    }

    fn submit(&mut self, field: &str, text: &str) {
        self.harness
            .get_by_role_and_label(bevy_egui::egui::accesskit::Role::TextInput, field)
            .focus();
        self.harness.run();
        self.chord(Modifiers::COMMAND, Key::A);
        self.send(Event::Text(text.into()));
        self.key(Key::Enter);
        self.harness.run();
    }

    fn shows(&self, text: &str) -> bool {
        self.harness.query_all_by_label_contains(text).next().is_some()
    }

    fn draws(&self, label: &str) -> bool {
        self.drawn().figure.labels.iter().any(|drawn| drawn.tex.starts_with(label))
    }
}
