//! Where a command's scene comes from: a file, an example or a problem, with flags over it or alone.

use std::{io, path::PathBuf};

use clap::{Args, CommandFactory, error::ErrorKind, value_parser};

use crate::{
    notation::{Equation, Name, NotationError, Reading, VectorEntry},
    scene::{
        Input, Kind, Object, PlaneInput, PointInput, RayInput, Refusal, Scene, file::SceneFile,
        gallery,
    },
    teach::practice::{LAST_PROBLEM, Problem},
};

#[derive(Args)]
pub struct Source {
    /// A scene file, or - for standard input
    #[arg(value_name = "SCENE", conflicts_with = "example")]
    file: Option<PathBuf>,
    /// A built-in scene; `planelab examples` lists them
    #[arg(long, value_name = "NAME")]
    example: Option<String>,
    /// A numbered practice problem
    #[arg(
        long,
        value_name = "N",
        conflicts_with_all = ["file", "example"],
        value_parser = value_parser!(u32).range(1..=i64::from(LAST_PROBLEM))
    )]
    problem: Option<u32>,
    /// A plane, such as "2x - y + 2z = 4" or "floor: y = 0"; may be repeated
    #[arg(long, value_name = "EQUATION", allow_hyphen_values = true)]
    plane: Vec<String>,
    /// A point, such as "(1/3, 5, 0)" or "A(1|2|3)"; may be repeated
    #[arg(long, value_name = "Q", allow_hyphen_values = true)]
    point: Vec<String>,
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
        let has_objects = !self.point.is_empty() || self.origin.is_some() || self.vector.is_some();
        self.load_or(|| match has_objects {
            true => SceneFile::default(),
            false => usage_error(
                "give a scene: a file, - for standard input, --example NAME, --problem N, or --plane EQUATION",
            ),
        })
    }

    /// `fallback` gives the scene when nothing else names a plane.
    pub fn load_or(&self, fallback: impl FnOnce() -> SceneFile) -> Result<SceneFile, String> {
        let mut remarks = Vec::new();
        let planes = read("plane", &self.plane, Equation::read, &mut remarks)?;
        let mut file = match (&self.file, &self.example, self.problem) {
            (Some(_), ..) => match self.path() {
                Some(path) => SceneFile::open(&path).map_err(|error| error.to_string())?,
                None => SceneFile::read(io::stdin().lock())
                    .map_err(|error| format!("standard input: {error}"))?,
            },
            (_, Some(name), _) => gallery::find(name)?.file(),
            (.., Some(number)) => Problem::new(number).file(),
            _ if planes.is_empty() => fallback(),
            _ => SceneFile::default(),
        };
        let mut vectors = |flag, texts| read(flag, texts, VectorEntry::read, &mut remarks);
        let points = vectors("point", &self.point)?;
        let origin = vectors("origin", self.origin.as_slice())?.pop().map(|reading| reading.value);
        let vector = vectors("vector", self.vector.as_slice())?.pop().map(|reading| reading.value);

        let scene = &file.scene;
        let ray = match (scene.ray.as_ref().map(|ray| ray.input.clone()), origin, vector) {
            (_, None, None) => None,
            (Some(ray), origin, vector) => Some(RayInput {
                origin: origin.unwrap_or(ray.origin),
                vector: vector.unwrap_or(ray.vector),
                ..ray
            }),
            (None, Some(origin), Some(vector)) => Some(RayInput::new(origin, vector)),
            (None, ..) => usage_error("a ray needs both --origin and --vector"),
        };
        let planes = planes
            .into_iter()
            .map(|plane| (plane.name, Input::Plane(PlaneInput::Equation(plane.value))));
        let points = points.into_iter().enumerate().map(|(index, point)| {
            let reach = scene.points.get(index).and_then(|old| old.input.reach.clone());
            (point.name, Input::Point(PointInput { point: point.value, reach }))
        });
        let given: Vec<_> =
            planes.chain(points).chain(ray.map(|ray| (None, Input::Ray(ray)))).collect();
        file.scene = overridden(scene, given).map_err(|refusal| refusal.to_string())?;
        file.remarks.extend(remarks);
        Ok(file)
    }
}

fn read<T>(
    flag: &str,
    texts: &[String],
    read: fn(&str) -> Result<Reading<T>, NotationError>,
    remarks: &mut Vec<String>,
) -> Result<Vec<Reading<T>>, String> {
    let one = |(index, text): (usize, &String)| {
        let which =
            if texts.len() > 1 { format!(" (number {})", index + 1) } else { String::new() };
        read(text).map_err(|error| format!("--{flag}{which}: {error}"))
    };
    let readings: Vec<_> = texts.iter().enumerate().map(one).collect::<Result<_, _>>()?;
    remarks.extend(readings.iter().flat_map(|reading| reading.remarks.clone()));
    Ok(readings)
}

/// The given objects replace the scene's own of their kind, from the first onward.
fn overridden(scene: &Scene, given: Vec<(Option<Name>, Input)>) -> Result<Scene, Refusal> {
    if scene.is_empty() {
        return Ok(Scene {
            title: scene.title.clone(),
            notes: scene.notes.clone(),
            ..Scene::of(given)?
        });
    }
    let mut changed = scene.clone();
    for kind in Kind::ALL {
        let mut old = scene.objects().filter(|object| object.input.kind() == kind);
        for (name, input) in given.iter().filter(|(_, input)| input.kind() == kind).cloned() {
            match old.next() {
                Some(old) => changed.put(Object {
                    id: old.id,
                    name: name.unwrap_or(old.name),
                    hidden: false,
                    input,
                })?,
                None => drop(changed.add(name, input)?),
            }
        }
    }
    Ok(changed)
}
