//! What is on the screen as a link, and a link as what is on the screen.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::Ui;

use super::{
    activity::{Activity, Tab},
    command::{Command, dispatch},
    dialog::Dialog,
    document::{self, Document, Own},
    frame::{Clock, Input, Present, Presenting},
    host::{Host, Place, Reply, Request},
    lessons::{Player, Source},
    notice::Notice,
    practice::Attempt,
    settings::Settings,
    widgets::{self, field::show_error},
};
use crate::{
    course::{
        lessons::LESSONS,
        practice::{Exercise, read_link},
    },
    scene::{
        Scene, View,
        file::SceneFile,
        link::{self, Opening},
    },
    solution::describe::sentence,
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
        match (self.activity.get(), &self.player.source) {
            (Activity::Exploring, _) if self.own.scene().pages.is_empty() => own(Opening::Usual),
            (Activity::Exploring, _) => own(Opening::Editing),
            (Activity::Lesson, Source::Own) => own(Opening::Page(self.player.index)),
            (Activity::Lesson, Source::BuiltIn(number)) => Content {
                scene: LESSONS[number - 1].clone(),
                view: View::default(),
                opening: Opening::Page(self.player.index),
            },
            (Activity::Lesson, Source::Linked(file)) => Content {
                scene: file.scene.clone(),
                view: file.view,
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

/// The address follows each finished change, and not the frames of a drag or a transition.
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
        Ok(_) if last.is_none() && notice.is_warning() => {}
        Ok(link) => host
            .request(Request::ShowAddress { link, is_own: *shown.activity == Activity::Exploring }),
        Err(cause) => notice.warn(format!("The address no longer holds this scene: {cause}.")),
    }
    *last = Some(content);
}

/// The command that plays the problem or the lesson in a link, which leaves the user's own scene
/// alone. `None` for a scene to work on.
fn visit(opening: Opening, file: &SceneFile, own: &Scene) -> Option<Command> {
    match opening {
        Opening::Problem(number) => (Exercise::numbered(number).file().scene == file.scene)
            .then_some(Command::StartProblem(number)),
        Opening::Editing => None,
        _ if file.scene.pages.is_empty() => None,
        _ => Some(match LESSONS.iter().position(|lesson| *lesson == file.scene) {
            Some(index) => Command::StartLesson(index),
            None if file.scene == *own => Command::PlayPages(0),
            None => Command::PlayLinked(file.clone().into()),
        }),
    }
}

/// Goes to the page or the problem that a link names. Gives whether it names one.
pub fn arrive(world: &mut World, link: &str, file: &SceneFile) -> bool {
    let (opening, own) =
        (Opening::of(link), world.run_system_cached(|own: Own| own.scene().clone()));
    let Some(command) = visit(opening, file, &own.unwrap_or_default()) else { return false };
    world.write_message(command);
    if let Opening::Page(index) = opening {
        world.write_message(Command::TurnToPage(index));
    }
    true
}

/// Has `install` fill the app with the user's own scene, and goes where a page's link leads. `home`
/// is the link to the scene that this tab had before.
#[cfg(any(test, target_family = "wasm"))]
pub fn install_on(
    app: &mut App,
    (link, home): (&str, Option<&str>),
    style: crate::scene::Style,
    install: impl FnOnce(&mut App, SceneFile),
) {
    let has_scene = link.split_once('#').is_some_and(|(_, data)| !data.is_empty());
    let read =
        (has_scene || matches!(Opening::of(link), Opening::Problem(_))).then(|| read_link(link));
    let (file, home) = (
        read.as_ref().and_then(|read| read.as_ref().ok()),
        home.and_then(|home| link::read(home).ok()),
    );
    let own = file.and_then(|file| match visit(Opening::of(link), file, &Scene::default()) {
        None => Some(file.clone()),
        // With nothing else in the tab, a lesson is there to be edited once it is left.
        Some(Command::PlayLinked(_)) => home.or(Some(file.clone())),
        Some(_) => home,
    });
    install(app, own.unwrap_or_else(|| crate::scene::gallery::starting_scene(style)));
    match read {
        Some(Ok(file)) => drop(arrive(app.world_mut(), link, &file)),
        Some(Err(cause)) => app.world_mut().resource_mut::<Notice>().warn(sentence(&cause)),
        None => {}
    }
}

fn follow(link: String) -> impl FnOnce(&mut World) {
    move |world| match read_link(&link) {
        Ok(file) if arrive(world, &link, &file) => {
            let is_unsaved = world.run_system_cached(|own: Own| own.is_unsaved());
            dispatch(world);
            if is_unsaved.unwrap_or_default() {
                world
                    .resource_mut::<Notice>()
                    .add("Your own scene is waiting: Leave brings it back.");
            }
        }
        Ok(file) => {
            let is_question = !file.view.answers && file.scene.pages.is_empty();
            document::open(Document::new(file, None))(world);
            if is_question {
                world.insert_resource(Tab::Answers);
            }
        }
        Err(cause) => world.resource_mut::<Notice>().warn(sentence(&cause)),
    }
}

fn hear(reply: On<Reply>, mut notice: ResMut<Notice>, mut commands: Commands) {
    match &*reply {
        Reply::Followed(link) => commands.queue(follow(link.clone())),
        Reply::CopyingFailed => notice.warn("Nothing was copied: the browser did not allow it."),
        Reply::PastingFailed => notice.warn("Nothing was pasted: the browser did not allow it."),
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
    let left_out =
        || shown.own.scene().remark_on_files().filter(|_| *shown.activity == Activity::Exploring);
    let done = match (&*command, site) {
        (Command::OpenLink(text), _) => return commands.queue(follow(text.clone())),
        (Command::Paste, _) => return host.request(Request::Paste),
        (Command::CopyLink, Some(site)) => shown.link_to_share(site).map(|link| {
            input.ctx.copy_text(link);
            notice.tell(match site.is_empty() {
                true => "The link is copied. Everything is in it: paste it into any planelab.",
                false => "The link is copied. Everything is in it, and nothing is uploaded.",
            });
            left_out()
                .iter()
                .for_each(|remark| notice.warn(format!("The link is copied. {remark}")));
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
            left_out().iter().for_each(|remark| notice.warn(remark));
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
