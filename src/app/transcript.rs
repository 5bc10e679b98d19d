//! The lab as real text, for a screen reader in a browser, where the canvas is only a picture.

use bevy::{ecs::system::SystemParam, prelude::*};
use serde::Serialize;

use super::{
    activity::Activity,
    answers::Answers,
    frame::{Clock, Input, Present, Presenting},
    host::{Host, Place, Request},
    inputs,
    lessons::Player,
    objects::Snapshot,
    practice::Attempt,
    view::Viewer,
};
use crate::{
    scene::{Object, Show},
    solution::describe,
    style::{markup, prose::readable},
    working::as_text,
};

pub fn plugin(app: &mut App) {
    let is_browser = |place: Res<Place>| place.is_browser;
    app.add_systems(Present, tell.in_set(Presenting::Draw).run_if(is_browser));
}

/// `assets/web/transcript.js` is the other side.
#[derive(Serialize)]
struct Transcript {
    /// What is said whenever it changes.
    sentence: String,
    /// Each heading, and the lines under it.
    sections: Vec<(&'static str, Vec<String>)>,
}

#[derive(SystemParam)]
struct Shown<'w> {
    answers: Res<'w, Answers>,
    viewer: Res<'w, Viewer>,
    activity: Res<'w, State<Activity>>,
    player: Res<'w, Player>,
    attempt: Res<'w, Attempt>,
}

impl Shown<'_> {
    /// What the text hangs on, besides the scene.
    fn state(&self) -> (Activity, usize, bool, Show) {
        (*self.activity.get(), self.player.index, self.viewer.answers, self.viewer.show)
    }

    fn words(&self) -> Vec<String> {
        let (scene, page) = (&self.answers.scene, self.player.page());
        let words = match self.activity.get() {
            Activity::Exploring => format!("{}\n{}", scene.title, scene.notes),
            Activity::Lesson if page.problem.is_none() => {
                let words = page.words(scene, &self.answers, self.viewer.answers);
                words.map_or_else(|reason| reason, |words| markup::spoken(&words.pieces))
            }
            _ => self.attempt.exercise.file().scene.notes.to_string(),
        };
        words.lines().map(String::from).collect()
    }

    fn row(&self, object: &Object) -> String {
        let is_hidden = self.answers.scene.keeps_back(object, self.viewer.answers);
        match object.follower() {
            None => format!("{}: {}", inputs::title(object), object.summary()),
            Some(_) if object.is_slider() => object.line(),
            Some(_) if is_hidden => format!("{}: the answer is hidden", object.line()),
            Some(_) => format!("{}: {}", object.line(), object.answer()),
        }
    }

    fn results(&self) -> Vec<String> {
        let answers = &self.answers;
        if !self.viewer.answers || answers.shown().is_some_and(Object::hides_answer) {
            return Vec::new();
        }
        let worked = answers.shown().map_or_else(
            || {
                let questions = answers.usual_questions(self.viewer.show).into_iter();
                let asked = questions.filter_map(|question| answers.ask(question));
                let block = |asked: crate::questions::Asked| {
                    let working = as_text(&Vec::from_iter(asked.working()));
                    let steps = working.split_once('\n').unwrap_or_default().1;
                    format!("{}: {}\n{steps}", asked.heading(), asked.answer())
                };
                asked.map(block).collect()
            },
            |line| as_text(&answers.scene.answered_working_of(line)),
        );
        worked.lines().map(String::from).collect()
    }

    fn transcript(&self) -> Transcript {
        let (scene, answers) = (&self.answers.scene, &self.answers);
        let list = scene.listed().into_iter().map(|object| self.row(object)).collect();
        let tidy = |lines: Vec<String>| {
            let lines = lines.iter().map(|line| line.trim()).filter(|line| !line.is_empty());
            lines.map(readable).collect()
        };
        Transcript {
            sentence: match self.viewer.answers {
                true => readable(&describe::scene(answers, self.viewer.show)),
                false => "The answers are hidden.".into(),
            },
            sections: [("About", self.words()), ("Objects", list), ("Answers", self.results())]
                .map(|(heading, lines)| (heading, tidy(lines)))
                .into(),
        }
    }
}

/// It follows each finished change, and not the frames of a drag.
fn tell(
    shown: Shown,
    (snapshot, input, clock): (Res<Snapshot>, Res<Input>, Res<Clock>),
    mut host: ResMut<Host>,
    mut told: Local<Option<(Activity, usize, bool, Show)>>,
) {
    told.take_if(|_| snapshot.is_changed());
    if *told != Some(shown.state()) && !input.pointer_down && !clock.is_running {
        let json = serde_json::to_string(&shown.transcript()).unwrap_or_default();
        host.request(Request::ShowTranscript(json));
        *told = Some(shown.state());
    }
}
