use std::sync::{Arc, Mutex};

use bevy::prelude::State;
use bevy_egui::egui::OutputCommand;

use super::*;
use crate::{
    app::{activity::Activity, document::Document, host::Place, lessons::Player, links, settings},
    course::lessons::LESSONS,
    scene::link,
};

const LESSON: &str = include_str!("../../../tests/fixtures/link-1.txt");

/// A browser's tab, which remembers every address that it was given.
#[derive(Clone, Default)]
struct Tab {
    addresses: Arc<Mutex<Vec<String>>>,
    home: Arc<Mutex<Option<String>>>,
    is_embedded: bool,
}

impl Machine for Tab {
    fn request(&mut self, request: Request) {
        if let Request::ShowAddress { link, is_own } = request {
            if is_own {
                *self.home.lock().unwrap() = Some(link.clone());
            }
            self.addresses.lock().unwrap().push(link);
        }
    }
    fn replies(&mut self) -> Vec<Reply> {
        Vec::new()
    }
    fn place(&self) -> Place {
        Place { is_browser: true, is_embedded: self.is_embedded, ..Place::default() }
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

impl Tab {
    fn open(&self, link: &str) -> Bench {
        let (mut app, host) = (App::new(), Host(Box::new(self.clone())));
        let home = self.home.lock().unwrap().clone();
        links::install_on(
            &mut app,
            (link, home.as_deref()),
            crate::scene::Style::Games,
            |app, file| crate::app::install(app, host, file, None),
        );
        Bench::running(app)
    }

    fn addresses(&self) -> Vec<String> {
        self.addresses.lock().unwrap().clone()
    }

    fn address(&self) -> String {
        self.addresses().pop().unwrap()
    }
}

fn floor_link() -> String {
    let SceneFile { scene, view, .. } = SceneFile::parse(FLOOR).unwrap();
    link::write("", &scene, &view).unwrap()
}

fn activity(bench: &Bench) -> Activity {
    **bench.get::<State<Activity>>()
}

#[test]
fn a_drag_changes_the_address_once_and_reopens_as_it_was_left() {
    let tab = Tab::default();
    let mut bench = tab.open(&floor_link());
    let (before, count) = (bench.scene(), tab.addresses().len());
    bench.grab(Part::Point);
    (0..20).for_each(|_| bench.move_by(3.0, -4.0));
    bench.release();
    bench.harness.run();
    assert_eq!(tab.addresses().len(), count + 1);
    let reloaded = Tab::default().open(&tab.address());
    assert!(reloaded.scene() == bench.scene() && reloaded.scene() != before);
    assert_eq!(reloaded.camera(), bench.camera());
}

#[test]
fn every_lesson_and_a_problem_reopen_where_they_were() {
    let tab = Tab::default();
    let mut bench = tab.open("");
    for (index, lesson) in LESSONS.iter().enumerate() {
        bench.command(Command::StartLesson(index));
        bench.command(Command::TurnToPage(2));
        assert!(tab.address().starts_with("?page=3#1."));
        assert!(link::read(&tab.address()).unwrap().scene == *lesson, "{}", lesson.title);
    }
    let reloaded = Tab::default().open(&tab.address());
    assert!(
        reloaded.shows("Page 3 of 5") && reloaded.get::<Document>().file.scene.pages.is_empty()
    );

    bench.command(Command::StartProblem(12));
    let reloaded = Tab::default().open(&tab.address());
    assert!(reloaded.shows("Problem 12") && !reloaded.get::<Viewer>().answers);
}

#[test]
fn a_linked_lesson_plays_and_its_author_keeps_editing() {
    let tab = Tab::default();
    let mut bench = tab.open(LESSON);
    assert_eq!((activity(&bench), bench.get::<Player>().index), (Activity::Lesson, 0));
    bench.click("Leave");
    assert!(tab.address().starts_with("?edit#1."));
    assert_eq!(activity(&Tab::default().open(&tab.address())), Activity::Exploring);
    let past_the_end = format!("?utm=x&page=99{}", &LESSON[LESSON.find('#').unwrap()..]);
    assert_eq!(Tab::default().open(&past_the_end).get::<Player>().index, 0);
}

#[test]
fn a_damaged_link_says_so_and_stays_in_the_address() {
    let (tab, link) = (Tab::default(), floor_link());
    assert!(tab.open(&link[..link.len() - 9]).shows("cut short or damaged"));
    assert_eq!(tab.addresses(), [""; 0]);
}

#[test]
fn embedded_it_has_no_menus_and_a_lesson_cannot_be_left() {
    let tab = Tab { is_embedded: true, ..Tab::default() };
    let bench = tab.open(&floor_link());
    assert!(!bench.shows("Examples") && !bench.shows("Entry line") && bench.draws("Q"));
    let mut bench = tab.open(LESSON);
    [Key::Escape, Key::L].into_iter().for_each(|key| bench.key(key));
    assert!(bench.shows("Page 1 of") && !bench.shows("Leave") && !bench.shows("Examples"));
}

#[test]
fn the_site_is_asked_for_once_and_then_starts_every_link() {
    let mut bench = Bench::of(FLOOR);
    bench.command(Command::CopyLink);
    bench.fill("Site address", "example.org");
    assert!(bench.shows("must start with https://"));
    bench.fill("Site address", " https://example.org/lab/ ");
    let stored = toml_edit::ser::to_string(bench.get::<Settings>()).ok();
    assert_eq!(settings::Settings::read(stored).site.unwrap(), "https://example.org/lab/");

    bench.harness.state_mut().write_message(Command::CopyLink);
    bench.harness.step();
    let [OutputCommand::CopyText(link)] = &bench.harness.output().platform_output.commands[..]
    else {
        panic!("nothing was copied");
    };
    assert!(link.starts_with("https://example.org/lab/#1."));
    assert!(link::read(link).unwrap().scene == bench.scene());
}

#[test]
fn leave_comes_back_to_ones_own_scene_after_any_link_and_a_reload() {
    for link in [LESSON, "?problem=12"] {
        let tab = Tab::default();
        let mut bench = tab.open("");
        bench.enter("V: x + y + z = 55");
        let own = bench.scene();
        bench.command(Command::OpenLink(link.into()));
        assert!(activity(&bench) != Activity::Exploring && bench.shows("Leave brings it back"));
        let mut reloaded = tab.open(&tab.address());
        reloaded.click("Leave");
        assert_eq!(reloaded.scene(), own);
    }
}

#[test]
fn the_next_button_skips_a_problem_without_solving_it() {
    let pages = "[[page]]\ntext = 'Try.'\nproblem = 11\n[[page]]\ntext = 'The end.'";
    let mut bench = Bench::of(&format!("format = 2\n{FLOOR}{pages}"));
    bench.command(Command::PlayPages(0));
    bench.click("Next");
    assert_eq!(bench.get::<Player>().index, 1);
}

#[test]
fn a_link_to_a_question_opens_where_it_is_answered() {
    let mut bench = Tab::default().open(LESSON);
    assert!(!bench.shows("Check my answer"));
    let SceneFile { scene, view, .. } =
        SceneFile::parse(&format!("{FLOOR}answers = false")).unwrap();
    bench.command(Command::OpenLink(link::write("", &scene, &view).unwrap()));
    assert!(bench.shows("Check my answer"));
}
