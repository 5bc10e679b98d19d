//! Whose scene is in the window: the user's own, a lesson's or a problem's.

use bevy::{prelude::*, state::app::StatesPlugin};

use super::command::{Command, end_edit};

pub fn plugin(app: &mut App) {
    app.add_plugins(StatesPlugin);
    app.init_state::<Activity>().init_resource::<Tab>().add_observer(obey);
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Activity {
    #[default]
    Exploring,
    Lesson,
    Practice,
}

/// What the right panel shows while exploring.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tab {
    #[default]
    Answers,
    Lessons,
    Practice,
    EdgeCases,
}

impl Activity {
    /// Enters this state now, and not on the next frame. A lesson or a problem may follow another.
    pub fn enter(self, world: &mut World) {
        if self != Self::Exploring || *world.resource::<State<Self>>() != self {
            end_edit(world);
            world.resource_mut::<NextState<Self>>().set(self);
            world.run_schedule(StateTransition);
            end_edit(world);
        }
    }

    /// A problem's numbers are its question, so they cannot be changed.
    pub fn allows_edits(self) -> bool {
        self != Self::Practice
    }
}

fn obey(command: On<Command>, mut commands: Commands) {
    if matches!(*command, Command::Leave | Command::ShowLessons) {
        commands.queue(|world: &mut World| Activity::Exploring.enter(world));
    }
}
