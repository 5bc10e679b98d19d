//! Where a command's scene comes from: a file, an example, flags, or flags over either.

use std::{io, path::PathBuf};

use clap::{Args, CommandFactory, error::ErrorKind};

use crate::{
    notation::{Equation, VectorEntry},
    scene::{PlaneInput, QueryInput, RayInput, Scene, View, file::SceneFile, gallery},
};

#[derive(Args)]
pub struct Source {
    /// A scene file, or - for standard input
    #[arg(value_name = "SCENE", conflicts_with = "example")]
    file: Option<PathBuf>,
    /// A built-in scene; `planelab examples` lists them
    #[arg(long, value_name = "NAME")]
    example: Option<String>,
    /// The plane, such as "2x - y + 2z = 4"
    #[arg(long, value_name = "EQUATION", allow_hyphen_values = true)]
    plane: Option<String>,
    /// The query point, such as "(1/3, 5, 0)"
    #[arg(long, value_name = "Q", allow_hyphen_values = true)]
    point: Option<String>,
    /// The ray's origin
    #[arg(long, value_name = "V0", allow_hyphen_values = true)]
    origin: Option<String>,
    /// The ray's vector: one step of motion
    #[arg(long, value_name = "V", allow_hyphen_values = true)]
    vector: Option<String>,
}

fn usage_error(message: &str) -> ! {
    super::Arguments::command().error(ErrorKind::MissingRequiredArgument, message).exit()
}

impl Source {
    /// The file that the scene belongs to, if it is one.
    pub fn path(&self) -> Option<PathBuf> {
        self.file.clone().filter(|path| path.as_os_str() != "-")
    }

    pub fn load(&self) -> Result<SceneFile, String> {
        self.load_or(|| {
            usage_error(
                "give a scene: a file, - for standard input, --example NAME, or --plane EQUATION",
            )
        })
    }

    /// `fallback` gives the scene when nothing else names a plane.
    pub fn load_or(&self, fallback: impl FnOnce() -> SceneFile) -> Result<SceneFile, String> {
        let plane = self
            .plane
            .as_deref()
            .map(str::parse::<Equation>)
            .transpose()
            .map_err(|error| format!("--plane: {error}"))?;
        let plane = plane.map(PlaneInput::Equation);
        let mut file = match (&self.file, &self.example, &plane) {
            (Some(_), ..) => match self.path() {
                Some(path) => SceneFile::open(&path).map_err(|error| error.to_string())?,
                None => SceneFile::read(io::stdin().lock())
                    .map_err(|error| format!("standard input: {error}"))?,
            },
            (_, Some(name), _) => gallery::find(name)?.file(),
            (.., Some(plane)) => SceneFile {
                scene: Scene::of_plane(plane.clone()),
                view: View::default(),
                source: "".into(),
            },
            _ => fallback(),
        };

        let vector = |flag: &str, text: &Option<String>| {
            text.as_deref()
                .map(VectorEntry::parse)
                .transpose()
                .map_err(|error| format!("--{flag}: {error}"))
        };
        let scene = &mut file.scene;
        if let Some(plane) = plane {
            scene.plane = plane;
        }
        if let Some(point) = vector("point", &self.point)? {
            scene.query =
                Some(QueryInput { point, reach: scene.query.take().and_then(|query| query.reach) });
        }
        scene.ray = match (
            scene.ray.take(),
            vector("origin", &self.origin)?,
            vector("vector", &self.vector)?,
        ) {
            (Some(ray), origin, vector) => Some(RayInput {
                origin: origin.unwrap_or(ray.origin),
                vector: vector.unwrap_or(ray.vector),
                ..ray
            }),
            (None, Some(origin), Some(vector)) => Some(RayInput::new(origin, vector)),
            (None, None, None) => None,
            (None, ..) => usage_error("a ray needs both --origin and --vector"),
        };
        Ok(file)
    }
}
