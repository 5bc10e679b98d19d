//! The built-in scenes: ordinary scene files, embedded from `assets/scenes`.

use std::sync::LazyLock;

use super::{Bug, Scene, Style, file::SceneFile};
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

/// Examples that belong together, in one style's menu.
pub struct Group {
    pub title: &'static str,
    pub style: Style,
    pub examples: &'static [Example],
}

const fn school(title: &'static str, examples: &'static [Example]) -> Group {
    Group { title, style: Style::School, examples }
}

const fn games(title: &'static str, examples: &'static [Example]) -> Group {
    Group { title, style: Style::Games, examples }
}

static GROUPS: [Group; 12] = [
    school("Start here", examples!["first-look-school"]),
    school(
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
    school(
        "Figures that follow",
        examples!["height-of-a-pyramid", "sliding-point", "regular-tetrahedron"],
    ),
    school(
        "Unknowns",
        examples!["lines-that-meet", "family-of-planes", "points-at-a-distance", "two-unknowns"],
    ),
    school(
        "Solids and spheres",
        examples![
            "cube-section",
            "square-pyramid",
            "sphere-and-plane",
            "sphere-equation",
            "two-spheres"
        ],
    ),
    games("Start here", examples!["first-look", "textbook", "lossy-bounce"]),
    games(
        "The point and the normal",
        examples![
            "on-the-plane",
            "behind-the-plane",
            "non-unit-normal",
            "tiny-normal",
            "zero-normal"
        ],
    ),
    games(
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
    games(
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
    games("Games and floats", examples!["tunnelling", "far-from-origin", "hits-again"]),
    games(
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
    games(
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

    /// The style in whose menu it is.
    pub fn style(&self) -> Style {
        let has_it = |group: &&Group| group.examples.iter().any(|own| own.name == self.name);
        GROUPS.iter().find(has_it).map(|group| group.style).unwrap_or_default()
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
    GROUPS.iter().flat_map(|group| group.examples)
}

pub fn groups(style: Style) -> impl Iterator<Item = &'static Group> {
    GROUPS.iter().filter(move |group| group.style == style)
}

pub fn find(name: &str) -> Result<&'static Example, String> {
    all().find(|example| example.name.eq_ignore_ascii_case(name)).ok_or_else(|| {
        let name = excerpt(name);
        let nearest = all().map(|example| example.name).min_by_key(|known| strsim::damerau_levenshtein(known, &name));
        format!("there is no example `{name}`; the nearest is `{}`, and `planelab examples` lists them all", nearest.unwrap_or_default())
    })
}

static STARTING_SCENES: LazyLock<[SceneFile; 2]> = LazyLock::new(|| {
    ["first-look-school", "first-look"].map(|name| find(name).expect("it is built in").file())
});

/// The scene that the lab opens with.
pub fn starting_scene(style: Style) -> SceneFile {
    STARTING_SCENES[style as usize].clone()
}

/// Whether it is the scene that the lab opens with, wherever its objects have been dragged.
pub fn is_starting_scene(scene: &Scene) -> bool {
    let start = &STARTING_SCENES[scene.style as usize].scene;
    (&scene.title, &scene.notes) == (&start.title, &start.notes)
        && scene.names().eq(start.names())
        && scene.pages.is_empty()
        && !scene.has_ball()
}
