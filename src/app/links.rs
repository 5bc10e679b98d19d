//! What is on the screen as a link, and a link as what is on the screen.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::Ui;

use super::{
    activity::Activity,
    command::{Command, dispatch},
    dialog::Dialog,
    document::{self, Document, Own},
    frame::{Clock, Input, Present, Presenting},
    host::{Host, Place, Reply, Request},
    lessons::Player,
    notice::Notice,
    practice::Attempt,
    settings::Settings,
    widgets::{self, field::show_error},
};
use crate::{
    scene::{
        Scene, View,
        file::SceneFile,
        link::{self, Opening},
    },
    solution::describe::sentence,
    teach::{lessons::LESSONS, practice::Exercise},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<SiteDraft>()
        .add_systems(
            Present,
            show_address.in_set(Presenting::Draw).run_if(|place: Res<Place>| place.is_browser),
        )
        .add_observer(obey)
        .add_observer(hear);
}

/// What a link would hold.
#[derive(Clone, PartialEq)]
struct Content {
    scene: Scene,
    view: View,
    opening: Opening,
}

#[derive(SystemParam)]
struct Shown<'w> {
    own: Own<'w>,
    activity: Res<'w, State<Activity>>,
    player: Res<'w, Player>,
    attempt: Res<'w, Attempt>,
}

impl Shown<'_> {
    fn content(&self) -> Content {
        let own =
            |opening| Content { scene: self.own.scene().clone(), view: self.own.view(), opening };
        match (self.activity.get(), self.player.number) {
            (Activity::Exploring, _) if self.own.scene().pages.is_empty() => own(Opening::Usual),
            (Activity::Exploring, _) => own(Opening::Editing),
            (Activity::Lesson, None) => own(Opening::Page(self.player.index)),
            (Activity::Lesson, Some(number)) => Content {
                scene: LESSONS[number - 1].clone(),
                view: View::default(),
                opening: Opening::Page(self.player.index),
            },
            (Activity::Practice, _) => {
                let exercise = &self.attempt.exercise;
                let SceneFile { scene, view, .. } = exercise.file();
                Content { scene, view, opening: Opening::Problem(exercise.number) }
            }
        }
    }

    /// A link for someone else, who starts a lesson at its beginning.
    fn link_to_share(&self, site: &str) -> Result<String, String> {
        let Content { scene, view, opening } = self.content();
        let opening = if matches!(opening, Opening::Problem(_)) { opening } else { Opening::Usual };
        link::write_opening(site, &scene, &view, opening)
    }
}

/// The address follows each finished change, and not the frames of a drag or a flight.
fn show_address(
    shown: Shown,
    input: Res<Input>,
    clock: Res<Clock>,
    mut host: ResMut<Host>,
    mut notice: ResMut<Notice>,
    mut last: Local<Option<Content>>,
) {
    let content = shown.content();
    let is_settling = |last: &Content| {
        input.pointer_down
            || clock.is_running && (&last.scene, last.opening) == (&content.scene, content.opening)
    };
    if last.as_ref().is_some_and(|last| *last == content || is_settling(last)) {
        return;
    }
    match link::write_opening("", &content.scene, &content.view, content.opening) {
        // A link that was refused stays where it can be seen, until something is done.
        Ok(_) if last.is_none() && notice.is_warning => {}
        Ok(link) => host.request(Request::ShowAddress(link)),
        Err(cause) => notice.warn(format!("The address no longer holds this scene: {cause}.")),
    }
    *last = Some(content);
}

/// The command that opens a problem or a built-in lesson, if that is what a link holds. Those leave
/// the user's own scene alone.
fn built_in(opening: Opening, scene: &Scene) -> Option<Command> {
    match opening {
        Opening::Problem(number) => (Exercise::numbered(number).file().scene == *scene)
            .then_some(Command::StartProblem(number)),
        Opening::Editing => None,
        _ if scene.pages.is_empty() => None,
        _ => LESSONS.iter().position(|lesson| lesson == scene).map(Command::StartLesson),
    }
}

/// Goes to the page or the problem that a link names, once its scene is in the window.
pub fn arrive(world: &mut World, link: &str, file: &SceneFile) {
    let opening = Opening::of(link);
    if opening != Opening::Editing {
        world.write_message(built_in(opening, &file.scene).unwrap_or(Command::PlayPages(0)));
    }
    if let Opening::Page(index) = opening {
        world.write_message(Command::TurnToPage(index));
    }
}

/// Has `install` fill the app with the scene that a page's link holds, or else with the usual one.
#[cfg(any(test, target_family = "wasm"))]
pub fn install_on(app: &mut App, link: &str, install: impl FnOnce(&mut App, SceneFile)) {
    let read = link.split_once('#').filter(|(_, data)| !data.is_empty()).map(|_| link::read(link));
    let file = read.as_ref().and_then(|read| read.as_ref().ok());
    let own = file.filter(|file| built_in(Opening::of(link), &file.scene).is_none());
    install(app, own.cloned().unwrap_or_else(crate::scene::gallery::starting_scene));
    match read {
        Some(Ok(file)) => arrive(app.world_mut(), link, &file),
        Some(Err(cause)) => app.world_mut().resource_mut::<Notice>().warn(sentence(&cause)),
        None => {
            if let Opening::Problem(number) = Opening::of(link) {
                app.world_mut().write_message(Command::StartProblem(number));
            }
        }
    }
}

fn follow(link: String) -> impl FnOnce(&mut World) {
    move |world| match link::read(&link) {
        Ok(file) => {
            if built_in(Opening::of(&link), &file.scene).is_none() {
                document::open(Document::new(file.clone(), None))(world);
            }
            // Starting its lesson would clear the word of where the unsaved work went.
            let notice = std::mem::take(&mut *world.resource_mut::<Notice>());
            arrive(world, &link, &file);
            dispatch(world);
            if notice.text.is_some() && !notice.is_warning {
                world.insert_resource(notice);
            }
        }
        Err(cause) => world.resource_mut::<Notice>().warn(sentence(&cause)),
    }
}

fn hear(reply: On<Reply>, mut notice: ResMut<Notice>, mut commands: Commands) {
    match &*reply {
        Reply::Followed(link) => commands.queue(follow(link.clone())),
        Reply::CopyingFailed => notice.warn("Nothing was copied: the browser did not allow it."),
        _ => {}
    }
}

fn obey(
    command: On<Command>,
    shown: Shown,
    (input, place, settings): (Res<Input>, Res<Place>, Res<Settings>),
    mut host: ResMut<Host>,
    mut notice: ResMut<Notice>,
    mut commands: Commands,
) {
    let site = place.site.as_ref().or(settings.site.as_ref());
    let done = match (&*command, site) {
        (Command::OpenLink(text), _) => return commands.queue(follow(text.clone())),
        (Command::CopyLink, Some(site)) => shown.link_to_share(site).map(|link| {
            input.ctx.copy_text(link);
            notice.tell(match site.is_empty() {
                true => "The link is copied. Everything is in it: paste it into any planelab.",
                false => "The link is copied. Everything is in it, and nothing is uploaded.",
            });
        }),
        (Command::CopyLink | Command::ChooseSite, _) => {
            commands.insert_resource(SiteDraft(settings.site.clone().unwrap_or_default()));
            return commands.insert_resource(Dialog::Site);
        }
        (Command::SaveWebPage, _) => shown.link_to_share("").map(|link| {
            let name = match shown.activity.get() {
                Activity::Exploring => shown.own.name(),
                Activity::Lesson => shown.player.title.to_string(),
                Activity::Practice => format!("problem {}", shown.attempt.exercise.number),
            };
            host.request(Request::SaveWebPage(name, link))
        }),
        _ => Ok(()),
    };
    if let Err(cause) = done {
        notice.warn(sentence(&cause));
    }
}

#[derive(Resource, Default)]
pub struct SiteDraft(String);

pub fn ask_for_site(
    InMut(ui): InMut<Ui>,
    mut draft: ResMut<SiteDraft>,
    mut settings: ResMut<Settings>,
    mut send: MessageWriter<Command>,
) {
    ui.set_max_width(ui.available_width().min(400.0));
    widgets::heading(ui, "Where should links open?");
    ui.label("Give the address of a site that runs planelab, and a link will open in any browser. With none, it can still be pasted into planelab.");
    let edit = widgets::one_line(ui, &mut draft.0)
        .hint_text("https://example.org/planelab/")
        .char_limit(500);
    let field = widgets::text_field(ui, "Site address", edit.desired_width(f32::INFINITY));
    let entered = widgets::entered(&field);
    if ui.memory(|memory| memory.focused().is_none()) {
        field.request_focus();
    }
    let site = link::site(&draft.0);
    site.as_ref().err().into_iter().for_each(|cause| show_error(ui, sentence(cause)));
    ui.horizontal(|ui| {
        let go = ui
            .add_enabled(site.is_ok(), widgets::primary_button(ui, "Remember, and copy the link"));
        if let (true, Ok(site)) = (go.clicked() || entered, site) {
            settings.site = Some(site.into());
            send.write(Command::CopyLink);
            ui.close();
        }
        if ui.button("Cancel").clicked() {
            ui.close();
        }
    });
}
