//! How a scene is looked at. Nothing here changes a number.

use glam::DVec3;

/// The `[view]` table. What a file leaves out of the pose is chosen to frame the scene.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    pub pose: Pose,
    pub orthographic: bool,
    pub up: UpAxis,
    pub panels: bool,
    pub show: Show,
    pub answers: bool,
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
            up: UpAxis::Y,
            panels: true,
            show: Show::Both,
            answers: true,
        }
    }
}

impl UpAxis {
    pub const NAMES: [(&str, Self); 2] = [("y", Self::Y), ("z", Self::Z)];

    /// The axes that point right, up and towards the viewer in the front view.
    pub fn axes(self) -> [DVec3; 3] {
        match self {
            Self::Y => [DVec3::X, DVec3::Y, DVec3::Z],
            Self::Z => [DVec3::X, DVec3::Z, DVec3::NEG_Y],
        }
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
