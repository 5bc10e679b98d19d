//! How a scene is looked at. Nothing here changes a number.

use glam::DVec3;
use serde::{Deserialize, Serialize};

use super::Bug;

/// The `[view]` table. What a file leaves out of the pose is chosen to frame the scene.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    pub pose: Pose,
    pub orthographic: bool,
    /// A saved camera is for one up axis. `None` leaves it to the user's convention.
    pub up: Option<UpAxis>,
    pub panels: bool,
    pub show: Show,
    pub answers: bool,
    /// The places of the selected plane and point in their lists.
    pub selected: [usize; 2],
    /// The places of the pair among all the objects, if it is not the usual one.
    pub pair: Option<[usize; 2]>,
    /// The number in the list of the follower that is worked, or 0 for the pair. `None` is the last one.
    pub shown: Option<usize>,
    /// Whether points are labelled with their coordinates.
    pub coordinates: bool,
    pub aids: Aids,
    /// The faulty program that is drawn beside the truth.
    pub bug: Option<Bug>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pose {
    pub target: Option<DVec3>,
    /// Degrees round the up axis.
    pub azimuth: Option<f64>,
    /// Degrees above the floor.
    pub elevation: Option<f64>,
    /// Degrees about the line of sight.
    pub roll: Option<f64>,
    pub distance: Option<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UpAxis {
    Y,
    Z,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Show {
    Distance,
    Reflection,
    Both,
}

impl Default for View {
    fn default() -> Self {
        Self {
            pose: Pose::default(),
            orthographic: false,
            up: None,
            panels: true,
            show: Show::Both,
            answers: true,
            selected: [0, 0],
            pair: None,
            shown: None,
            coordinates: false,
            aids: Aids::default(),
            bug: None,
        }
    }
}

impl View {
    /// Without what format 1 has no key for.
    pub fn in_format_1(self) -> Self {
        Self { bug: None, coordinates: false, pair: None, ..self }
    }
}

keyed! {
    /// What helps to read a picture, and may be left out of it.
    Aid {
        Axes "axes",
        /// With the drop lines, which end on it.
        Grid "grid",
        Normals "normals",
    }
}

/// Which aids are drawn. By default, all are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Aids {
    hidden: [bool; 3],
}

impl Aids {
    pub fn without(mut self, hidden: impl IntoIterator<Item = Aid>) -> Self {
        hidden.into_iter().for_each(|aid| self.hidden[aid as usize] = true);
        self
    }

    pub fn shows(self, aid: Aid) -> bool {
        !self.hidden[aid as usize]
    }

    pub fn toggle(&mut self, aid: Aid) {
        self.hidden[aid as usize] ^= true;
    }

    pub fn hidden(self) -> impl Iterator<Item = Aid> {
        Aid::KEYS.iter().map(|(_, aid)| *aid).filter(move |aid| !self.shows(*aid))
    }
}

impl UpAxis {
    pub const NAMES: [(&str, Self); 2] = [("y", Self::Y), ("z", Self::Z)];
}

/// How the axes are drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Convention {
    Textbook,
    #[default]
    Bevy,
    Unity,
    Unreal,
}

impl Convention {
    pub const ALL: [Self; 4] = [Self::Textbook, Self::Bevy, Self::Unity, Self::Unreal];

    pub fn label(self) -> &'static str {
        match self {
            Self::Textbook => "Textbook: z up",
            Self::Bevy => "Bevy, Godot, three.js: y up",
            Self::Unity => "Unity: y up, left-handed",
            Self::Unreal => "Unreal: z up, left-handed",
        }
    }

    /// The axes that point right, up and towards the viewer in the front view.
    pub fn axes(self) -> [DVec3; 3] {
        match self {
            Self::Textbook => [DVec3::X, DVec3::Z, DVec3::NEG_Y],
            Self::Bevy => [DVec3::X, DVec3::Y, DVec3::Z],
            Self::Unity => [DVec3::X, DVec3::Y, DVec3::NEG_Z],
            Self::Unreal => [DVec3::Y, DVec3::Z, DVec3::NEG_X],
        }
    }

    pub fn up(self) -> UpAxis {
        if self.axes()[1] == DVec3::Y { UpAxis::Y } else { UpAxis::Z }
    }

    pub fn is_left_handed(self) -> bool {
        matches!(self, Self::Unity | Self::Unreal)
    }

    pub fn right_handed(up: UpAxis) -> Self {
        if up == UpAxis::Y { Self::Bevy } else { Self::Textbook }
    }

    /// This one, unless a file's view needs the other axis up.
    pub fn unless(self, up: Option<UpAxis>) -> Self {
        up.filter(|up| *up != self.up()).map_or(self, Self::right_handed)
    }
}

impl Show {
    pub const NAMES: [(&str, Self); 3] =
        [("distance", Self::Distance), ("reflection", Self::Reflection), ("both", Self::Both)];

    pub fn distance(self) -> bool {
        self != Self::Reflection
    }

    pub fn reflection(self) -> bool {
        self != Self::Distance
    }
}

keyed! {
    /// A standard way to look at a scene.
    #[derive(Default)]
    Viewpoint {
        /// The oblique view in which the construction is clearest.
        #[default]
        Overview "overview",
        Top "top",
        Front "front",
        Side "side",
        FaceOn "face_on",
        /// The plane as a line, seen square to the plane of incidence: the textbook's flat picture.
        EdgeOn "edge_on",
        /// The same turned on the page, so that n is not taken for "up".
        Aslant "aslant",
    }
}

impl Viewpoint {
    pub const ALL: [Self; 6] =
        [Self::Overview, Self::Top, Self::Front, Self::Side, Self::FaceOn, Self::EdgeOn];

    pub fn name(self) -> &'static str {
        match self {
            Self::Overview => "Overview",
            Self::Top => "Top",
            Self::Front => "Front",
            Self::Side => "Side",
            Self::FaceOn => "Face-on to the plane",
            Self::EdgeOn | Self::Aslant => "Edge-on (2D picture)",
        }
    }

    /// Whether it is drawn without perspective.
    pub fn is_flat(self) -> bool {
        matches!(self, Self::Top | Self::Front | Self::Side | Self::EdgeOn | Self::Aslant)
    }
}
