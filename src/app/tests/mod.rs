//! The real systems and panels, driven through egui with no window.

mod dragging;
mod files;
mod panels;
mod random_input;
mod teaching;

use bevy::prelude::World;
use bevy_egui::egui::{Event, Key, Modifiers, PointerButton, Pos2, Vec2};
use egui_kittest::{Harness, kittest::Queryable};

use super::{
    entities,
    frame::{self, Drawn, Solved},
    lab::Lab,
    storage::Storage,
};
use crate::{
    figure::Handle,
    scene::{Scene, file::SceneFile, gallery},
    solution::Solution,
};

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
        Self::with(SceneFile::parse(text).unwrap(), None, Storage::default())
    }

    fn example(name: &str) -> Self {
        Self::of(gallery::find(name).unwrap().source)
    }

    fn with(file: SceneFile, path: Option<std::path::PathBuf>, storage: Storage) -> Self {
        let (mut world, scene) = (World::new(), file.scene.clone());
        let mut lab = Lab::new(file, path, storage);
        lab.settings.animation = false;
        frame::install(&mut world, lab, scene);
        let mut harness = Harness::builder()
            .with_size([1280.0, 1400.0])
            .with_max_steps(30)
            .build_ui_state(|ui, world| frame::run(world, ui), world);
        harness.run();
        Self { harness, pointer: Pos2::ZERO }
    }

    fn scene(&mut self) -> Scene {
        self.harness.state_mut().run_system_cached(entities::read_scene).unwrap()
    }

    fn solution(&self) -> &Solution {
        self.harness.state().resource::<Solved>().0.as_ref().unwrap()
    }

    fn lab(&self) -> &Lab {
        self.harness.state().resource()
    }

    fn drawn(&self) -> &Drawn {
        self.harness.state().resource()
    }

    /// Calls a method of the lab as a panel would.
    fn act(&mut self, action: impl FnOnce(&mut Lab, &mut Scene)) {
        let mut scene = self.scene();
        action(&mut self.harness.state_mut().resource_mut(), &mut scene);
        self.harness.state_mut().run_system_cached_with(entities::write_scene, scene).unwrap();
        self.harness.run();
    }

    fn q(&mut self) -> String {
        self.scene().query.unwrap().point.text()
    }

    fn on_page(&self, point: impl Into<glam::DVec3>) -> Pos2 {
        self.lab().viewer.projector().project(point.into()).as_vec2().to_array().into()
    }

    fn place_of(&self, handle: Handle) -> Pos2 {
        self.on_page(
            self.drawn().figure.handles.iter().find(|spot| spot.handle == handle).unwrap().at,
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

    fn grab(&mut self, handle: Handle) {
        self.press_at(self.place_of(handle));
    }

    fn release(&mut self) {
        self.button(PointerButton::Primary, false);
    }

    fn drag(&mut self, handle: Handle, x: f32, y: f32) {
        self.grab(handle);
        self.move_by(x, y);
        self.release();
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

    fn undo(&mut self) {
        self.chord(Modifiers::COMMAND, Key::Z);
    }

    fn click(&mut self, label: &str) {
        self.harness.get_by_label(label).click();
        self.harness.run();
    }

    /// Replaces a field's text, and presses Enter.
    fn fill(&mut self, field: &str, text: &str) {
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
