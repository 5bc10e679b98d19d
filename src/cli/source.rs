//! Where a command's scene comes from: a file, an example or a problem, with flags over it or alone.

use std::{
    io,
    path::{Path, PathBuf},
};

use clap::{Args, CommandFactory, error::ErrorKind, value_parser};

use crate::{
    course::practice::{Exercise, read_link},
    notation::{Entry, Name, Reading, VectorEntry, excerpt, statements},
    scene::{
        Attachment, Bug, Definition, Input, Kind, LAST_PROBLEM, Object, PlaneInput, PointInput,
        RayInput, Refusal, Scene, Style,
        file::{self, SceneFile},
        gallery, link, typed,
    },
};

#[derive(Args)]
pub struct Source {
    /// A scene file, a link, or - for standard input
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
    /// A line of the figure, such as "A(1, 2, 3)" or "F = foot(A, E)"; may be repeated, and - reads lines from standard input
    #[arg(long, value_name = "LINE", allow_hyphen_values = true)]
    enter: Vec<String>,
    /// How the scene is worked and judged: school or games
    #[arg(long, value_name = "STYLE", value_parser = style)]
    style: Option<Style>,

    /// A plane, such as "2x - y + 2z = 4" or "floor: y = 0"; may be repeated
    #[arg(long, value_name = "EQUATION", allow_hyphen_values = true)]
    plane: Vec<String>,
    /// A plane's normal, in place of its equation; may be repeated
    #[arg(long, value_name = "N", allow_hyphen_values = true)]
    normal: Vec<String>,
    /// A point of that plane, one for each --normal
    #[arg(long, value_name = "P", allow_hyphen_values = true, requires = "normal")]
    through: Vec<String>,
    /// A plane's vertices, such as "(0,0,0) (0,0,1) (1,0,0)"; may be repeated
    #[arg(long, value_name = "POINTS", allow_hyphen_values = true)]
    vertices: Vec<String>,
    /// Make every plane and mesh solid from the front only
    #[arg(long)]
    one_sided: bool,
    /// Make every plane that has vertices end at them
    #[arg(long)]
    bounded: bool,
    /// A line, such as "g: r = (1, 0, 2) + t(1, 1, 0)" or "(x - 1)/2 = y = z/3"; may be repeated
    #[arg(long, value_name = "EQUATION", allow_hyphen_values = true)]
    line: Vec<String>,
    /// A point, such as "(1/3, 5, 0)" or "A(1|2|3)"; may be repeated
    #[arg(long, value_name = "Q", allow_hyphen_values = true)]
    point: Vec<String>,
    /// How far each point can move in a step
    #[arg(long, value_name = "LENGTH", allow_hyphen_values = true)]
    reach: Option<String>,
    /// The ray's origin
    #[arg(long, value_name = "V0", allow_hyphen_values = true)]
    origin: Option<String>,
    /// The ray's vector: one step of motion
    #[arg(long, value_name = "V", allow_hyphen_values = true)]
    vector: Option<String>,
    /// The ball's radius
    #[arg(long, value_name = "R", allow_hyphen_values = true)]
    radius: Option<String>,
    /// What is added to v at the start of each step
    #[arg(long, value_name = "G", allow_hyphen_values = true)]
    gravity: Option<String>,
    /// The seconds in a step, such as 1/60. Velocities and gravity are then per second
    #[arg(long, value_name = "SECONDS", allow_hyphen_values = true)]
    dt: Option<String>,
    /// An OBJ file whose faces are walls; may be repeated
    #[arg(long, value_name = "FILE.obj")]
    mesh: Vec<PathBuf>,
    /// A game's log or table, with a position in each frame; - reads standard input
    #[arg(long, value_name = "FILE")]
    trace: Option<PathBuf>,
    /// How many steps the ball takes
    #[arg(long, value_name = "COUNT", allow_hyphen_values = true)]
    step_count: Option<String>,
    /// The share of the speed into a wall that a bounce keeps, from 0 to 1
    #[arg(long, value_name = "E", allow_hyphen_values = true)]
    restitution: Option<String>,
    /// The share of the speed along a wall that a bounce loses, from 0 to 1
    #[arg(long, value_name = "MU", allow_hyphen_values = true)]
    friction: Option<String>,
    /// A ball that meets a wall no faster than this does not bounce
    #[arg(long, value_name = "SPEED", allow_hyphen_values = true)]
    rest_speed: Option<String>,
    /// Run the scene by a faulty program too, and show where it goes wrong
    #[arg(long, value_name = "NAME")]
    bug: Option<Bug>,
}

fn style(word: &str) -> Result<Style, &'static str> {
    Style::KEYS
        .iter()
        .find(|(key, _)| *key == word)
        .map(|(_, style)| *style)
        .ok_or("expected school or games")
}

pub(super) fn usage_error(message: &str) -> ! {
    super::Arguments::command().error(ErrorKind::MissingRequiredArgument, message).exit()
}

impl Source {
    /// The file that the scene belongs to, if it is one.
    pub fn path(&self) -> Option<PathBuf> {
        self.file.clone().filter(|path| path.as_os_str() != "-" && self.link().is_none())
    }

    pub fn link(&self) -> Option<&str> {
        self.file.as_ref()?.to_str().filter(|text| link::is_link(text))
    }

    pub fn load(&self) -> Result<SceneFile, String> {
        let has_objects = !self.point.is_empty() || self.origin.is_some() || self.vector.is_some();
        self.load_or(|| match has_objects {
            true => SceneFile::default(),
            false => usage_error(
                "give a scene: a file, - for standard input, --example NAME, --problem N, --enter LINE, or --plane EQUATION",
            ),
        })
    }

    /// `fallback` gives the scene when nothing else names a plane.
    pub fn load_or(&self, fallback: impl FnOnce() -> SceneFile) -> Result<SceneFile, String> {
        let mut remarks = Vec::new();
        let planes = self.planes(&mut remarks)?;
        let mut file = match (&self.file, &self.example, self.problem) {
            (Some(_), ..) if self.link().is_some() => read_link(self.link().unwrap_or_default())?,
            (Some(_), ..) => match self.path() {
                Some(path) => SceneFile::open(&path).map_err(|error| error.to_string())?,
                None => SceneFile::read_in(io::stdin().lock(), Path::new(""))
                    .map_err(|error| format!("standard input: {error}"))?,
            },
            (_, Some(name), _) => gallery::find(name)?.file(),
            (.., Some(number)) => Exercise::numbered(number).file(),
            _ if planes.is_empty()
                && self.line.is_empty()
                && self.enter.is_empty()
                && self.mesh.is_empty()
                && self.trace.is_none() =>
            {
                fallback()
            }
            _ => SceneFile::default(),
        };
        let lines = read("line", &self.line, typed::line, &mut remarks)?;
        let lines = lines.into_iter().map(|line| (line.name, Input::Line(line.value)));
        let mut vectors = |flag, texts| read(flag, texts, VectorEntry::read, &mut remarks);
        let points = vectors("point", &self.point)?;
        let origin = vectors("origin", self.origin.as_slice())?.pop().map(|reading| reading.value);
        let vector = vectors("vector", self.vector.as_slice())?.pop().map(|reading| reading.value);

        let scene = &file.scene;
        let ray = match (scene.ray().map(|ray| ray.input.clone()), origin, vector) {
            (_, None, None) => None,
            (Some(ray), origin, vector) => Some(RayInput {
                origin: origin.unwrap_or(ray.origin),
                vector: vector.unwrap_or(ray.vector),
                ..ray
            }),
            (None, Some(origin), Some(vector)) => Some(RayInput::new(origin, vector)),
            (None, ..) => usage_error("a ray needs both --origin and --vector"),
        };
        let planes = planes.into_iter().map(|(name, plane)| (name, Input::Plane(plane)));
        let points = points.into_iter().enumerate().map(|(index, point)| {
            let reach = scene.points().nth(index).and_then(|old| old.input.reach.clone());
            (point.name, Input::Point(PointInput { point: point.value, reach }))
        });
        let given: Vec<_> = planes
            .chain(lines)
            .chain(points)
            .chain(ray.map(|ray| (None, Input::Ray(ray))))
            .collect();
        file.scene = overridden(scene, given).map_err(|refusal| refusal.to_string())?;
        self.enter_lines(&mut file.scene, &mut remarks)?;
        self.attach_files(&mut file)?;
        self.set_ball(&mut file.scene, &mut remarks)?;
        file.scene.style = self.style.unwrap_or(file.scene.style);
        self.set_walls_and_reach(&mut file.scene, &mut remarks)?;
        file.view.bug = self.bug.or(file.view.bug);
        file.remarks.extend(remarks);
        Ok(file)
    }

    #[cfg(all(feature = "window", not(target_family = "wasm")))]
    pub fn style(&self) -> Option<Style> {
        self.style
    }

    pub fn has_trace(&self) -> bool {
        self.trace.is_some()
    }

    /// Whether flags alone give the scene, and do not say which style it has.
    pub fn has_no_style(&self) -> bool {
        self.style.is_none()
            && self.file.is_none()
            && self.example.is_none()
            && self.problem.is_none()
            && self.enter.is_empty()
    }

    fn enter_lines(&self, scene: &mut Scene, remarks: &mut Vec<String>) -> Result<(), String> {
        if self.enter.is_empty() {
            return Ok(());
        }
        if self.enter.iter().any(|line| line == "-")
            && self.file.as_ref().is_some_and(|file| file.as_os_str() == "-")
        {
            usage_error("standard input cannot be both the scene and --enter");
        }
        let text = |line: &String| match line.as_str() {
            "-" => file::read_text(io::stdin().lock())
                .map_err(|error| format!("standard input: {error}")),
            _ => Ok(line.clone()),
        };
        let typed = typed::read(
            &self.enter.iter().map(text).collect::<Result<Vec<_>, _>>()?.join("\n"),
            scene,
        );
        if let Some((line, cause)) = typed.refused.first() {
            return Err(format!("--enter `{}`: {cause}", excerpt(line)));
        }
        if typed.scene.is_empty() {
            return Err("--enter: nothing is typed".into());
        }
        remarks.extend(typed.remarks);
        *scene = typed.scene;
        Ok(())
    }

    fn attach_files(&self, file: &mut SceneFile) -> Result<(), String> {
        let meshes = self.mesh.iter().map(|path| (Kind::Mesh, path));
        for (kind, path) in meshes.chain(self.trace.iter().map(|path| (Kind::Trace, path))) {
            let is_piped = path.as_os_str() == "-";
            if is_piped
                && (self.file.as_ref() == Some(path) || self.enter.iter().any(|line| line == "-"))
            {
                usage_error("standard input can give only one thing");
            }
            let attachment = match is_piped {
                true => Attachment::received(kind, "standard input", io::stdin().lock()),
                false => Attachment::open(kind, path),
            };
            let lacks: Vec<_> = file.scene.attachments().filter_map(Attachment::lack).collect();
            file.scene.attach(attachment).map_err(|refusal| refusal.to_string())?;
            let is_lacking = |remark: &String| {
                file.scene.attachments().any(|own| own.lack().as_ref() == Some(remark))
            };
            file.remarks.retain(|remark| !lacks.contains(remark) || is_lacking(remark));
        }
        Ok(())
    }

    /// Those given by equations, then by normals, then by vertices.
    fn planes(&self, remarks: &mut Vec<String>) -> Result<Vec<(Option<Name>, PlaneInput)>, String> {
        if self.normal.len() != self.through.len() {
            usage_error("each --normal needs one --through, which is a point of its plane");
        }
        let equations = read("plane", &self.plane, typed::plane, remarks)?;
        let mut planes: Vec<_> =
            equations.into_iter().map(|plane| (plane.name, plane.value)).collect();
        let points = read("through", &self.through, VectorEntry::read, remarks)?;
        for (point, normal) in
            points.into_iter().zip(read("normal", &self.normal, VectorEntry::read, remarks)?)
        {
            planes
                .push((None, PlaneInput::PointNormal { point: point.value, normal: normal.value }));
        }
        for text in &self.vertices {
            let list = statements::points(text).map_err(|error| format!("--vertices: {error}"))?;
            remarks.extend(list.iter().flat_map(|vertex| vertex.reading.remarks.clone()));
            planes.push((
                None,
                PlaneInput::Vertices(list.into_iter().map(|vertex| vertex.reading.value).collect()),
            ));
        }
        Ok(planes)
    }

    fn set_walls_and_reach(
        &self,
        scene: &mut Scene,
        remarks: &mut Vec<String>,
    ) -> Result<(), String> {
        let planes =
            scene.givens().filter(|given| matches!(given.kind(), Some(Kind::Plane | Kind::Mesh)));
        for mut plane in planes.map(|plane| plane.object.clone()).collect::<Vec<_>>() {
            plane.wall.one_sided |= self.one_sided;
            plane.wall.bounded |= self.bounded
                && matches!(plane.input(), Some(Input::Plane(PlaneInput::Vertices(_))));
            scene.put(plane).map_err(|refusal| refusal.to_string())?;
        }
        if self.bounded && !scene.planes().any(|plane| plane.is_bounded()) {
            usage_error("--bounded needs a plane that is given by its vertices");
        }
        let Some(reach) =
            read("reach", self.reach.as_slice(), Entry::read_unlabelled, remarks)?.pop()
        else {
            return Ok(());
        };
        if scene.points().next().is_none() {
            usage_error("--reach needs a point");
        }
        let reaching = scene.typed().filter_map(|given| {
            let Input::Point(point) = given.input else { return None };
            Some((given.id, PointInput { reach: Some(reach.value.clone()), ..point.clone() }))
        });
        let reaching: Vec<_> = reaching.collect();
        reaching
            .into_iter()
            .try_for_each(|(id, point)| scene.set(id, Input::Point(point)))
            .map_err(|refusal| refusal.to_string())
    }

    fn set_ball(&self, scene: &mut Scene, remarks: &mut Vec<String>) -> Result<(), String> {
        let gravity = read("gravity", self.gravity.as_slice(), VectorEntry::read, remarks)?.pop();
        let dt = read("dt", self.dt.as_slice(), Entry::read_unlabelled, remarks)?.pop();
        let numbers = [
            ("restitution", &self.restitution),
            ("friction", &self.friction),
            ("radius", &self.radius),
            ("step-count", &self.step_count),
            ("rest-speed", &self.rest_speed),
        ];
        let Some((id, mut ray)) = scene.typed_ray().map(|ray| (ray.id, ray.input.clone())) else {
            if gravity.is_some() || dt.is_some() || numbers.iter().any(|(_, text)| text.is_some()) {
                usage_error("a ball needs a ray: give --origin and --vector");
            }
            return Ok(());
        };
        let RayInput { restitution, friction, ball, .. } = &mut ray;
        let slots =
            [restitution, friction, &mut ball.radius, &mut ball.steps, &mut ball.rest_speed];
        for ((flag, text), slot) in numbers.into_iter().zip(slots) {
            if let Some(reading) =
                read(flag, text.as_slice(), Entry::read_unlabelled, remarks)?.pop()
            {
                *slot = reading.value;
            }
        }
        if let Some(reading) = gravity {
            ball.gravity = reading.value;
        }
        ball.dt = dt.map(|reading| reading.value).or(ball.dt.take());
        scene.set(id, Input::Ray(ray)).map_err(|refusal| refusal.to_string())
    }
}

fn read<T, E: std::fmt::Display>(
    flag: &str,
    texts: &[String],
    read: fn(&str) -> Result<Reading<T>, E>,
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
            pages: scene.pages.clone(),
            ..Scene::of(given)?
        });
    }
    let mut changed = scene.clone();
    for kind in Kind::ALL {
        let mut old = scene.typed().filter(|object| object.input.kind() == kind);
        for (name, input) in given.iter().filter(|(_, input)| input.kind() == kind).cloned() {
            match old.next() {
                Some(old) => {
                    name.iter().try_for_each(|name| changed.rename(old.id, name.clone()))?;
                    let old = changed.object(old.id).unwrap_or(&old);
                    changed.put(Object {
                        hidden: false,
                        definition: Definition::Given(input),
                        ..old.clone()
                    })?
                }
                None => drop(changed.add(name, input)?),
            }
        }
    }
    if scene.style == Style::implied(scene) {
        changed.style = Style::implied(&changed);
    }
    Ok(changed)
}
