//! The flags, and their help.

use std::{path::PathBuf, sync::LazyLock};

use clap::{Args, Parser, Subcommand, ValueEnum, builder::PossibleValue, value_parser};

use super::{
    check,
    source::Source,
    worksheet::{self, WorksheetArguments},
};
use crate::{
    course::{lessons::LESSON_COUNT, paper::Paper},
    figure::{export::SIDES, svg::Background},
    game::{
        bugs,
        cases::{self, Topic},
        code::Language,
    },
    scene::{Aid, Bug, Convention},
};

const EXAMPLES: &str = "\
Examples:
  planelab                                   open the lab
  planelab wall.toml                         open a scene
  planelab solve --plane \"2x - y + 2z = 4\" --point \"(1/3, 5, 0)\"
  planelab solve --plane y=0 --origin 0,1,0 --vector 2,-2,0 --steps
  planelab solve --line \"x = 1 + t, y = 3 + t, z = 5 + 4t\" --plane \"r.(i + j - 2k) = 19\" --steps
  planelab solve --example far-from-origin --float f32 --json
  planelab check --problem 12 --answer \"closest_point=(1, 2, 3)\"
  planelab check room.toml --trace game.log
  planelab export --example grazing -o grazing.svg";

const CASES: &str = "\
For each line, print one with its `id` and any fields of `solve --json`, such as
  {\"id\": \"ray-1-7\", \"hit_point\": [1, 0, 2], \"reflected\": [1, 1, 0]}
with null for no hit. For a ball, give its last `position` and `velocity`. For a sweep, give `k`,
the centre's `point` and the `normal`, each null for a miss. Then:
  planelab cases | your-program | planelab check --cases -";

/// Points, lines and planes in 3D: distances, intersections, mirror images and bounces, exactly.
#[derive(Parser)]
#[command(name = "planelab", version, after_help = EXAMPLES, args_conflicts_with_subcommands = true)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub source: Source,
    /// Print the licences of planelab, its fonts and its crates
    #[arg(long, alias = "licenses", exclusive = true)]
    pub licences: bool,
}

#[derive(Subcommand)]
pub enum Command {
    /// Print a scene's answers, exactly
    #[command(after_help = EXAMPLES)]
    Solve(SolveArguments),
    /// Judge your own answers or your game's log, and name the mistake behind a wrong one
    #[command(after_help = EXAMPLES)]
    Check(CheckArguments),
    /// Print scenes to test your own function with, one JSON object to a line
    #[command(after_help = CASES)]
    Cases(CasesArguments),
    /// Draw a scene as SVG, PNG or PDF, with no display or GPU
    #[command(after_help = EXAMPLES)]
    Export(ExportArguments),
    /// Make a PDF of questions to print, or its key
    #[command(after_help = worksheet::help())]
    Worksheet(WorksheetArguments),
    /// Print a link that holds a whole scene or lesson after its #
    Link {
        #[command(flatten)]
        source: Box<Source>,
        /// What comes before the # [default: the site that was set in the window]
        #[arg(long, value_name = "ADDRESS")]
        site: Option<String>,
    },
    /// List the built-in scenes, or print one as TOML
    Examples {
        /// The scene to print
        name: Option<String>,
    },
}

#[derive(Args)]
pub struct SolveArguments {
    #[command(flatten)]
    pub source: Source,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
    /// Add the exact working, as text
    #[arg(long)]
    pub steps: bool,
    /// Print the exact working as a LaTeX document
    #[arg(long)]
    pub latex: bool,
    /// Set the vectors of that document as columns
    #[arg(long, requires = "latex")]
    pub columns: bool,
    /// Add each line and plane in all its usual forms, with its intercepts
    #[arg(long, conflicts_with_all = ["json", "latex", "code"])]
    pub forms: bool,
    /// Round the inputs and every operation to this type
    #[arg(long, value_name = "TYPE", ignore_case = true)]
    pub float: Option<Float>,
    /// Print guarded functions for this scene, and a program that calls them
    #[arg(long, value_name = "LANGUAGE", conflicts_with_all = ["json", "steps", "latex", "float"])]
    pub code: Option<Language>,
}

#[derive(Args)]
pub struct CheckArguments {
    #[command(flatten)]
    pub source: Source,
    /// A field of `solve --json` and your value, such as "distance=13/3"; may be repeated. The exit
    /// status is 0 if all are right, and 3 if one is not
    #[arg(long, value_name = "FIELD=VALUE", value_parser = check::answer)]
    pub answer: Vec<check::Answer>,
    /// Judge a program's answers to `planelab cases`, from a file or - for standard input
    #[arg(long, value_name = "FILE", conflicts_with_all = ["answer", "Source"])]
    pub cases: Option<PathBuf>,
    /// Where the simplest failing case is saved [default: a new file, failing.toml]
    #[arg(long, value_name = "FILE", requires = "cases")]
    pub save: Option<PathBuf>,
    /// How far an answer to a case may be off, as a share of its size plus 1 [default: 1e-4]
    #[arg(long, value_name = "SHARE", requires = "cases", value_parser = tolerance)]
    pub tolerance: Option<f64>,
    /// Print the verdict on a trace as one JSON object
    #[arg(long, conflicts_with_all = ["answer", "cases"])]
    pub json: bool,
}

#[derive(Args)]
pub struct CasesArguments {
    /// What the scenes hold
    #[arg(long, default_value = "ray")]
    pub topic: Topic,
    /// How many to print
    #[arg(long, default_value = "200", value_parser = value_parser!(u32).range(1..=cases::MOST as i64))]
    pub count: u32,
    /// Another seed gives other scenes
    #[arg(long, default_value = "1")]
    pub seed: u32,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Float {
    F32,
    F64,
}

#[derive(Args)]
pub struct ExportArguments {
    #[command(flatten)]
    pub source: Source,
    /// The file to write; its name ends in .svg, .png or .pdf
    #[arg(short, long, value_name = "FILE")]
    pub output: PathBuf,
    /// The size in pixels
    #[arg(long, value_name = "WIDTHxHEIGHT", default_value = "1600x1200", value_parser = size)]
    pub size: [u32; 2],
    /// What lies behind the figure
    #[arg(long, default_value = "white")]
    pub background: Background,
    /// How the axes are drawn, unless the file's view needs the other axis up [default: textbook in
    /// school style, and bevy in games style]
    #[arg(long, ignore_case = true)]
    pub convention: Option<Convention>,
    /// Leave these out of the picture, such as grid,normals
    #[arg(long, value_name = "PARTS", value_delimiter = ',', ignore_case = true)]
    pub hide: Vec<Aid>,
    /// Leave the answers out, for a worksheet
    #[arg(long)]
    pub no_answers: bool,
    /// Draw the answers even if the file hides them
    #[arg(long, conflicts_with = "no_answers")]
    pub answers: bool,
    /// Label points with their coordinates
    #[arg(long)]
    pub coordinates: bool,
    /// Draw the selected pair's mirror image
    #[arg(long)]
    pub mirror: bool,
    /// Draw the plane that holds the selected pair
    #[arg(long)]
    pub span: bool,
    /// Write the main formula under the figure
    #[arg(long, conflicts_with = "no_answers")]
    pub formula: bool,
    /// Draw a lesson's construction, on its own scene unless one is given
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=LESSON_COUNT as i64))]
    pub lesson: Option<u8>,
    /// The step of that lesson, or a page of the scene's own [default: the lesson's last]
    #[arg(long, value_parser = value_parser!(u8).range(1..))]
    pub step: Option<u8>,
    /// Draw the inputs even if they define no plane
    #[arg(long)]
    pub allow_no_plane: bool,
}

/// Gives a type from elsewhere its words on the command line.
macro_rules! choices {
    ($type:ty: $($variant:ident $name:literal $help:literal),*) => {
        impl ValueEnum for $type {
            fn value_variants<'a>() -> &'a [Self] {
                &[$(Self::$variant),*]
            }

            fn to_possible_value(&self) -> Option<PossibleValue> {
                Some(match self {
                    $(Self::$variant => PossibleValue::new($name).help($help)),*
                })
            }
        }
    };
}

impl ValueEnum for Bug {
    fn value_variants<'a>() -> &'a [Self] {
        static ALL: LazyLock<Vec<Bug>> = LazyLock::new(|| Bug::all().collect());
        &ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.name()).help(bugs::description(*self).title))
    }
}

choices!(Topic:
    Ray "ray" "A plane, a point and a ray",
    Ball "ball" "A ball among one-sided planes, for a few steps",
    Sweep "sweep" "One step of a ball against a triangle, its edges and its corners"
);
choices!(Paper: A4 "a4" "210 × 297 mm", Letter "letter" "8.5 × 11 in");
choices!(Language: Rust "rust" "Rust, with glam", Cpp "cpp" "Plain C++17");
choices!(Background:
    White "white" "For paper",
    Dark "dark" "For dark slides",
    Transparent "transparent" "With the colours made for white"
);
choices!(Aid:
    Axes "axes" "With their numbers",
    Grid "grid" "With the drop lines",
    Normals "normals" "The arrow of each plane"
);
choices!(Convention:
    Textbook "textbook" "z up",
    Bevy "bevy" "y up, as in Godot and three.js too",
    Unity "unity" "y up, left-handed",
    Unreal "unreal" "z up, left-handed"
);

fn tolerance(text: &str) -> Result<f64, &'static str> {
    text.trim()
        .parse()
        .ok()
        .filter(|share| (0.0..=1.0).contains(share))
        .ok_or("expected a number from 0 to 1, such as 1e-6")
}

fn size(text: &str) -> Result<[u32; 2], String> {
    let side = |text: &str| text.trim().parse().ok().filter(|side| SIDES.contains(side));
    let sides = text
        .split_once(['x', 'X', '×'])
        .and_then(|(width, height)| Some([side(width)?, side(height)?]));
    sides.ok_or_else(|| {
        format!(
            "expected a size such as 1600x1200, each side from {} to {}",
            SIDES.start(),
            SIDES.end()
        )
    })
}
