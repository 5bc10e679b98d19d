//! Everything that a key, a menu or a button can ask for, with its words and its keys.

use std::{path::PathBuf, sync::Arc};

use bevy::{ecs::message::Messages, prelude::*};
use bevy_egui::egui::{self, Key, KeyboardShortcut, Modifiers};

use super::{
    frame::{EditEnded, Solve},
    host::{Host, Leftover},
    widgets::style,
};
use crate::{
    figure::Viewpoint,
    scene::{
        Aid, Attachment, Bug, Convention, Id, Kind, Style,
        edit::{Action, Alignment},
        file::SceneFile,
        gallery::Example,
    },
};

pub fn plugin(app: &mut App) {
    app.add_message::<Command>();
}

/// It is sent as a message, and [`dispatch`] hands it to the features' observers.
#[derive(Message, Event, Clone)]
pub enum Command {
    New,
    Open,
    /// The same chooser, under the name of what else it opens.
    OpenLogOrMesh,
    OpenPath(PathBuf),
    Attach(Attachment),
    OpenLink(String),
    CopyLink,
    ChooseSite,
    SaveWebPage,
    OpenExample(&'static Example),
    Recover(Box<Leftover>),
    Save,
    SaveAs,
    Export,
    Worksheet,
    Quit,
    Undo,
    Redo,
    /// For a browser, where a phone has no key for it.
    Paste,
    Reset,
    Apply(Action),
    Align(Alignment),
    /// Enters a line, as if it had been typed.
    Make(String),
    /// Puts the cursor in the entry line.
    Type,
    Add(Kind),
    AddBox,
    /// `None` is the object that was chosen last.
    Rename(Option<Id>),
    Duplicate(Option<Id>),
    ToggleHidden(Option<Id>),
    Remove(Option<Id>),
    /// Puts an object's line in the entry line.
    Redefine(Option<Id>),
    SetFree(Option<Id>),
    ToggleAnswerOf(Id),
    /// Puts the unknowns of a search at one of its cases.
    SetToCase(Id, usize),
    /// Works the pair again, in place of the line that is shown.
    CloseLine,
    UseStyle(Style),

    PickNext,
    PickPrevious,
    Nudge(Way),
    NudgeFinely(Way),
    LetGo,

    Orbit(Way),
    Pan(Way),
    ZoomIn,
    ZoomOut,
    FrameAll,
    Look(Viewpoint),
    NextView,
    PreviousView,
    ToggleOrthographic,
    /// Shows a flat game with y the other way up.
    TurnOver,
    UseConvention(Convention),
    /// For a school's scene that was saved with y up.
    TurnZUp,
    TogglePanels,
    ToggleAnswers,
    ToggleCoordinates,
    ToggleAid(Aid),
    TogglePresenting,
    StopPresenting,
    LargerInterface,
    SmallerInterface,
    UsualInterface,

    ShowLessons,
    /// By its place among all the built-in lessons.
    StartLesson(usize),
    /// By its place in the course of the user's style.
    StartOfCourse(usize),
    /// Plays the user's own pages, from this one.
    PlayPages(usize),
    /// Plays a lesson that came by a link.
    PlayLinked(Arc<SceneFile>),
    AddPage,
    TurnToPage(usize),
    /// Reveals one more line of working.
    NextLine,
    NextStep,
    PreviousStep,
    StartProblem(u32),
    Leave,
    PlayOrPause,
    ScrubBack,
    ScrubOn,
    /// Pauses the ball at this time, in steps.
    ScrubTo(f64),
    RunWith(Option<Bug>),

    Help,
    DismissNotice,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Left,
    Right,
    Up,
    Down,
    Away,
    Nearer,
}

const IN_BROWSER: bool = cfg!(target_family = "wasm");
const PLAIN: Modifiers = Modifiers::NONE;
const SHIFT: Modifiers = Modifiers::SHIFT;
const CTRL: Modifiers = Modifiers::COMMAND;
const CTRL_SHIFT: Modifiers = CTRL.plus(SHIFT);

impl Way {
    const ALL: [Self; 6] =
        [Self::Left, Self::Right, Self::Up, Self::Down, Self::Away, Self::Nearer];
    const ON_PAGE: [Self; 4] = [Self::Up, Self::Left, Self::Down, Self::Right];

    /// Its arrow key, and its letter for the camera.
    fn keys(self) -> [Key; 2] {
        match self {
            Self::Left => [Key::ArrowLeft, Key::A],
            Self::Right => [Key::ArrowRight, Key::D],
            Self::Up => [Key::ArrowUp, Key::W],
            Self::Down => [Key::ArrowDown, Key::S],
            Self::Away => [Key::PageUp; 2],
            Self::Nearer => [Key::PageDown; 2],
        }
    }

    /// Its parts to the right, upwards and towards the viewer.
    pub fn vector(self) -> glam::DVec3 {
        glam::DVec3::AXES[self as usize / 2]
            * if matches!(self, Self::Right | Self::Up | Self::Nearer) { 1.0 } else { -1.0 }
    }
}

impl Command {
    /// The commands that have keys, under the help's headings. Where several share a key, the first
    /// that is available gets it.
    pub fn keyed() -> [(&'static str, Vec<Self>); 5] {
        use self::Command::*;
        let handles = [PickNext, PickPrevious]
            .into_iter()
            .chain(Way::ALL.map(Nudge))
            .chain(Way::ALL.map(NudgeFinely));
        let camera = Way::ON_PAGE.map(Orbit).into_iter().chain(Way::ON_PAGE.map(Pan));
        let lessons = [ShowLessons].into_iter().chain((0..10).map(StartOfCourse));
        let teaching = [
            NextLine,
            NextStep,
            PreviousStep,
            PlayOrPause,
            ScrubBack,
            ScrubOn,
            ToggleAnswers,
            TogglePresenting,
            AddPage,
            StopPresenting,
            Leave,
        ];
        [
            (
                "Objects",
                [
                    Type,
                    Rename(None),
                    Redefine(None),
                    Duplicate(None),
                    Remove(None),
                    Apply(Action::Flip),
                ]
                .into_iter()
                .chain(handles)
                .chain([LetGo, DismissNotice])
                .collect(),
            ),
            (
                "View",
                camera
                    .chain([
                        ZoomIn,
                        ZoomOut,
                        FrameAll,
                        NextView,
                        PreviousView,
                        ToggleOrthographic,
                        ToggleCoordinates,
                        TogglePanels,
                    ])
                    .collect(),
            ),
            ("Teaching", lessons.chain(teaching).collect()),
            ("Files", vec![New, Open, Save, SaveAs, Export, Worksheet, Undo, Redo, Reset, Quit]),
            ("Interface", vec![LargerInterface, SmallerInterface, UsualInterface, Help]),
        ]
    }

    /// What a style's menus offer to add.
    pub fn additions(style: Style) -> impl Iterator<Item = Self> {
        let of_games = [Self::AddBox, Self::OpenLogOrMesh];
        Kind::ALL
            .map(Self::Add)
            .into_iter()
            .chain(of_games.into_iter().filter(move |_| style == Style::Games))
    }

    #[rustfmt::skip]
    fn label_and_keys(&self) -> (&'static str, Modifiers, Vec<Key>) {
        const DIGITS: [Key; 10] = [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5, Key::Num6, Key::Num7, Key::Num8, Key::Num9, Key::Num0];
        match self {
            Self::New => ("New", CTRL, vec![Key::N]),
            Self::Open => ("Open…", CTRL, vec![Key::O]),
            Self::OpenLogOrMesh | Self::Attach(_) | Self::Add(Kind::Mesh | Kind::Trace) => ("Add a game's log or a mesh…", PLAIN, vec![]),
            Self::OpenPath(_) => ("Open recent", PLAIN, vec![]),
            Self::OpenLink(_) => ("Open a link", PLAIN, vec![]),
            Self::CopyLink => ("Copy link", PLAIN, vec![]),
            Self::ChooseSite => ("Site for links…", PLAIN, vec![]),
            Self::SaveWebPage => ("Save as web page", PLAIN, vec![]),
            Self::OpenExample(example) => (example.title(), PLAIN, vec![]),
            Self::Recover(_) => ("Restore", PLAIN, vec![]),
            Self::Save => ("Save", CTRL, vec![Key::S]),
            Self::SaveAs => ("Save as…", CTRL_SHIFT, vec![Key::S]),
            Self::Export => ("Export figure…", CTRL, vec![Key::E]),
            Self::Worksheet => ("Worksheet…", CTRL, vec![Key::P]),
            Self::Quit => ("Quit", CTRL, vec![Key::Q]),
            Self::Undo => ("Undo", CTRL, vec![Key::Z]),
            Self::Redo => ("Redo", CTRL, vec![Key::Y]),
            Self::Paste => ("Paste", PLAIN, vec![]),
            Self::Reset => ("Reset the scene", CTRL, vec![Key::R]),
            Self::Apply(Action::Flip) => ("Flip the normal", PLAIN, vec![Key::N]),
            Self::Apply(_) | Self::Align(_) => ("Go to an edge case", PLAIN, vec![]),
            Self::Make(..) => ("Make", PLAIN, vec![]),
            Self::Type => ("Type a line", PLAIN, vec![Key::T]),
            Self::Add(Kind::Plane) => ("Add a plane", PLAIN, vec![]),
            Self::Add(Kind::Line) => ("Add a line", PLAIN, vec![]),
            Self::Add(Kind::Point) => ("Add a point", PLAIN, vec![]),
            Self::AddBox => ("Add a box…", PLAIN, vec![]),
            Self::Add(Kind::Ray) => ("Add a ray", PLAIN, vec![]),
            Self::Rename(_) => ("Rename", PLAIN, vec![Key::F2]),
            Self::Duplicate(_) => ("Duplicate", CTRL, vec![Key::D]),
            Self::ToggleHidden(_) => ("Hide or show", PLAIN, vec![]),
            Self::Remove(_) => ("Remove", PLAIN, vec![Key::Delete]),
            Self::Redefine(_) => ("Redefine", PLAIN, vec![Key::F3]),
            Self::SetFree(_) => ("Set free", PLAIN, vec![]),
            Self::ToggleAnswerOf(_) => ("Hide or show its answer", PLAIN, vec![]),
            Self::SetToCase(..) => ("Put the figure there", PLAIN, vec![]),
            Self::CloseLine => ("Close this line", PLAIN, vec![]),
            Self::UseStyle(style) => (style.label(), PLAIN, vec![]),
            Self::PickNext => ("Pick the next handle", PLAIN, vec![Key::H]),
            Self::PickPrevious => ("Pick the one before", SHIFT, vec![Key::H]),
            Self::Nudge(way) => ("Move or turn it", PLAIN, vec![way.keys()[0]]),
            Self::NudgeFinely(way) => ("Move it finely", SHIFT, vec![way.keys()[0]]),
            Self::LetGo | Self::DismissNotice => ("Let go, or dismiss", PLAIN, vec![Key::Escape]),
            Self::Orbit(way) => ("Orbit", PLAIN, vec![way.keys()[1]]),
            Self::Pan(way) => ("Pan", SHIFT, vec![way.keys()[1]]),
            Self::ZoomIn => ("Zoom in or out", PLAIN, vec![Key::Plus]),
            Self::ZoomOut => ("Zoom in or out", PLAIN, vec![Key::Minus]),
            Self::FrameAll => ("Frame all", PLAIN, vec![Key::F]),
            Self::Look(viewpoint) => (viewpoint.name(), PLAIN, vec![]),
            Self::NextView => ("Next standard view", PLAIN, vec![Key::V]),
            Self::PreviousView => ("The view before", SHIFT, vec![Key::V]),
            Self::ToggleOrthographic => ("Orthographic", PLAIN, vec![Key::O]),
            Self::TurnOver => ("Turn y over, in a flat game", PLAIN, vec![]),
            Self::UseConvention(convention) => (convention.label(), PLAIN, vec![]),
            Self::TurnZUp => ("Turn z up", PLAIN, vec![]),
            Self::TogglePanels => ("Hide the panels", PLAIN, vec![Key::P]),
            Self::ToggleAnswers => ("Hide answers", PLAIN, vec![Key::R]),
            Self::ToggleCoordinates => ("Coordinates", PLAIN, vec![Key::C]),
            Self::ToggleAid(Aid::Axes) => ("Axes", PLAIN, vec![]),
            Self::ToggleAid(Aid::Grid) => ("Grid", PLAIN, vec![]),
            Self::ToggleAid(Aid::Normals) => ("Normals", PLAIN, vec![]),
            Self::TogglePresenting if IN_BROWSER => ("Present", SHIFT, vec![Key::P]),
            Self::TogglePresenting => ("Present", PLAIN, vec![Key::F5, Key::F11]),
            Self::StopPresenting | Self::Leave => ("Leave", PLAIN, vec![Key::Escape]),
            Self::LargerInterface => ("Larger interface", CTRL, vec![Key::Plus]),
            Self::SmallerInterface => ("Smaller interface", CTRL, vec![Key::Minus]),
            Self::UsualInterface => ("Usual size", CTRL, vec![Key::Num0]),
            Self::ShowLessons => ("List the lessons", PLAIN, vec![Key::L]),
            Self::PlayPages(_) | Self::PlayLinked(_) => ("Play", PLAIN, vec![]),
            Self::TurnToPage(_) => ("Go to that page", PLAIN, vec![]),
            Self::AddPage => ("Add page", CTRL, vec![Key::M]),
            Self::StartOfCourse(index) => ("Start one", PLAIN, DIGITS.get(*index).into_iter().copied().collect()),
            Self::NextLine | Self::NextStep => ("Next line, or page", PLAIN, vec![Key::ArrowRight, Key::ArrowDown, Key::PageDown]),
            Self::PreviousStep => ("The page before", PLAIN, vec![Key::ArrowLeft, Key::ArrowUp, Key::PageUp]),
            Self::StartLesson(_) | Self::StartProblem(_) => ("Start", PLAIN, vec![]),
            Self::PlayOrPause => ("Play or pause", PLAIN, vec![Key::Space]),
            Self::ScrubBack => ("Step back or on", PLAIN, vec![Key::Comma]),
            Self::ScrubOn => ("Step back or on", PLAIN, vec![Key::Period]),
            Self::ScrubTo(_) => ("Go to that step", PLAIN, vec![]),
            Self::RunWith(_) => ("Run it with a bug", PLAIN, vec![]),
            Self::Help => ("Help", PLAIN, vec![Key::F1]),
        }
    }

    pub fn label(&self) -> &'static str {
        self.label_and_keys().0
    }

    pub fn shortcuts(&self) -> impl Iterator<Item = KeyboardShortcut> + use<> {
        let (_, modifiers, keys) = self.label_and_keys();
        // `assets/web/keys.js` leaves the others to the browser.
        let is_ours = move |key: &Key| {
            !(IN_BROWSER && modifiers.command)
                || [Key::S, Key::O, Key::E, Key::M, Key::Z, Key::Y].contains(key)
        };
        keys.into_iter().filter(is_ours).map(move |key| KeyboardShortcut::new(modifiers, key))
    }

    pub fn answers_to(&self, key: Key, held: Modifiers) -> bool {
        let (key, shift) = match key {
            Key::Z if held.command && held.shift => (Key::Y, false),
            Key::Equals => (Key::Plus, false),
            // On some keyboard or other, these need Shift.
            Key::Plus | Key::Minus | Key::Comma | Key::Period => (key, false),
            _ => (key, held.shift && !key.name().starts_with(|c: char| c.is_ascii_digit())),
        };
        let is_pressed = |KeyboardShortcut { modifiers, logical_key }| {
            (logical_key, modifiers.command, modifiers.shift) == (key, held.command, shift)
        };
        !held.alt && self.shortcuts().any(is_pressed)
    }

    /// Whether its key would spoil a spell of typing, which has its own undo.
    pub fn edits_scene(&self) -> bool {
        matches!(self, Self::Undo | Self::Redo | Self::Reset | Self::Duplicate(_))
    }

    /// A menu's item for it, with its key.
    pub fn item(&self, ui: &egui::Ui, label: &str) -> egui::Button<'static> {
        let key = self.shortcuts().next().map(|shortcut| ui.ctx().format_shortcut(&shortcut));
        let key = key.filter(|_| !style::is_for_fingers(ui.style()));
        egui::Button::new(label.to_owned())
            .shortcut_text(key.unwrap_or_default())
            .wrap_mode(egui::TextWrapMode::Extend)
    }
}

/// Carries out the waiting commands and the host's replies, one at a time, so that each finds the
/// answers up to date and is an undo step of its own. Gives whether there were any.
pub fn dispatch(world: &mut World) -> bool {
    let mut any = false;
    loop {
        let commands: Vec<_> = world.resource_mut::<Messages<Command>>().drain().collect();
        let replies = world.resource_mut::<Host>().replies();
        if commands.is_empty() && replies.is_empty() {
            return any;
        }
        any = true;
        for command in commands {
            end_edit(world);
            world.trigger(command);
            end_edit(world);
        }
        for reply in replies {
            world.trigger(reply);
            world.flush();
            world.run_schedule(Solve);
        }
    }
}

pub fn end_edit(world: &mut World) {
    world.flush();
    world.run_schedule(Solve);
    world.trigger(EditEnded);
}
