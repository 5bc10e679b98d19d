//! The built-in scenes: ordinary scene files, embedded from `assets/scenes`.

use super::{Bug, file::SceneFile};
use crate::notation::excerpt;

pub struct Example {
    pub name: &'static str,
    pub source: &'static str,
}

macro_rules! examples {
    ($($name:literal),*) => {
        &[$(Example { name: $name, source: include_str!(concat!("../../assets/scenes/", $name, ".toml")) }),*]
    };
}

pub static GROUPS: [(&str, &[Example]); 11] = [
    ("Start here", examples!["first-look", "textbook", "lossy-bounce"]),
    (
        "Lines and planes",
        examples![
            "line-meets-plane",
            "mirror-image",
            "point-and-line",
            "skew-lines",
            "two-planes",
            "sheaf",
            "prism"
        ],
    ),
    (
        "Figures that follow",
        examples!["height-of-a-pyramid", "sliding-point", "regular-tetrahedron"],
    ),
    (
        "Unknowns",
        examples!["lines-that-meet", "family-of-planes", "points-at-a-distance", "two-unknowns"],
    ),
    (
        "Solids and spheres",
        examples![
            "cube-section",
            "square-pyramid",
            "sphere-and-plane",
            "sphere-equation",
            "two-spheres"
        ],
    ),
    (
        "The point and the normal",
        examples![
            "on-the-plane",
            "behind-the-plane",
            "non-unit-normal",
            "tiny-normal",
            "zero-normal"
        ],
    ),
    (
        "Vertices",
        examples![
            "collinear",
            "nearly-collinear",
            "reversed-winding",
            "straight-first-corner",
            "concave-first-corner",
            "outside-polygon",
            "on-polygon-edge"
        ],
    ),
    (
        "The ray",
        examples![
            "parallel",
            "in-plane",
            "pointing-away",
            "starts-on-plane",
            "ends-on-plane",
            "falls-short",
            "head-on",
            "from-behind",
            "grazing",
            "zero-length"
        ],
    ),
    ("Games and floats", examples!["tunnelling", "far-from-origin", "hits-again"]),
    (
        "A ball and walls",
        examples![
            "room",
            "pong-corner",
            "stuck-ball",
            "sinking-ball",
            "crease",
            "grenade",
            "brick-edge",
            "corner-reflector",
            "long-normal",
            "climbing-ball"
        ],
    ),
    (
        "Your own game",
        examples!["game-log", "sixty-frames", "seam", "pong-paddle", "fast-bat", "breakout-brick"],
    ),
];

impl Example {
    /// Read without parsing the scene, since menus ask on every frame.
    pub fn title(&self) -> &'static str {
        self.source
            .lines()
            .find_map(|line| line.strip_prefix("title = "))
            .map_or(self.name, |title| title.trim_matches('"'))
    }

    pub fn file(&self) -> SceneFile {
        let mut file = SceneFile::parse(self.source).expect("built-in scenes are tested");
        // These are format 1 files, which have no key for it.
        file.view.bug = match self.name {
            "tunnelling" => Some(Bug::EndOnly),
            "hits-again" | "far-from-origin" | "tiny-normal" => Some(Bug::PlainF32),
            "straight-first-corner" | "concave-first-corner" => Some(Bug::FirstCorner),
            _ => file.view.bug,
        };
        file
    }
}

pub fn all() -> impl Iterator<Item = &'static Example> {
    GROUPS.iter().flat_map(|(_, examples)| *examples)
}

pub fn find(name: &str) -> Result<&'static Example, String> {
    all().find(|example| example.name.eq_ignore_ascii_case(name)).ok_or_else(|| {
        let name = excerpt(name);
        let nearest = all().map(|example| example.name).min_by_key(|known| strsim::damerau_levenshtein(known, &name));
        format!("there is no example `{name}`; the nearest is `{}`, and `planelab examples` lists them all", nearest.unwrap_or_default())
    })
}

/// The scene that the lab opens with.
pub fn starting_scene() -> SceneFile {
    GROUPS[0].1[0].file()
}
