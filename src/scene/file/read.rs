//! A TOML document to a scene.

use std::cmp::Ordering;

use glam::DVec3;
use toml_edit::{DocumentMut, Value};

use super::{
    FORMAT, FileError, SceneFile,
    attached::{self, Files},
    lines, pages,
    table::Table,
    values::{Notation, Rules, flag, text},
};
use crate::{
    math::Real,
    notation::{Entry, Name, NameError, excerpt},
    scene::{
        Aid, BallInput, Bug, Input, Kind, LineInput, MAX_VERTICES, Object, PlaneInput, PointInput,
        Pose, RayInput, Refusal, Scene, Show, Style, UpAxis, Vectors, View, WallInput,
    },
};

pub(super) const PROJECTIONS: [(&str, bool); 2] = [("perspective", false), ("orthographic", true)];
/// The table that holds each kind of object.
pub(super) const TABLES: [(&str, Kind); 6] = [
    ("plane", Kind::Plane),
    ("line", Kind::Line),
    ("query", Kind::Point),
    ("ray", Kind::Ray),
    ("mesh", Kind::Mesh),
    ("trace", Kind::Trace),
];

/// An object's numbers, and the name that was typed with them.
type Read = Result<(Input, Option<Name>), FileError>;

pub(super) fn scene(
    document: &DocumentMut,
    as_first_release: bool,
    files: &Files,
) -> Result<SceneFile, FileError> {
    let root = Table::root(document.as_table());
    // A newer format may have keys that we do not know, so it is named first.
    let format = root.get("format", format)?;
    root.check_keys()?;
    if let Some((format, (part, needed))) =
        format.and_then(|format| Some((format, root.beyond_format(format)?)))
    {
        return Err(FileError::new(format!(
            "`{part}` is not in format {format}: write format = {needed}"
        )));
    }
    let rules = match (format, root.beyond_format(1)) {
        _ if as_first_release => Rules::FirstRelease,
        (None | Some(1), None) => Rules::FallingBack,
        _ => Rules::Today,
    };
    let notation = &Notation { rules, files: files.clone(), ..Notation::default() };

    let bare = objects(&root, notation, &Scene::default())?;
    let pages = pages::read(&root, notation, &bare)?;
    if bare.is_empty() && pages.is_empty() && format.is_none_or(|format| format < 2) {
        return Err(FileError::new(
            "the [plane] table is missing, and there is no other object; an empty scene needs format = 2",
        ));
    }
    let [title, notes] = [root.get("title", text)?, root.get("notes", text)?]
        .map(|text| text.unwrap_or_default().into());
    let (view, scene) =
        (view_of(&root, notation, &bare)?, Scene { title, notes, pages: pages.into(), ..bare });
    Ok(SceneFile { remarks: notation.remarks.take(), ..SceneFile::of(scene, view) })
}

/// The objects of the file itself, or of one of its pages. Without tables, its lines go on from `before`.
pub(super) fn objects(
    root: &Table,
    notation: &Notation,
    before: &Scene,
) -> Result<Scene, FileError> {
    let (mut objects, mut traits) = (Vec::new(), Vec::new());
    for (key, kind) in TABLES {
        for table in &root.tables(key, kind.limit())? {
            notation.uses.replace(table.get("uses", names)?.unwrap_or_default());
            let (input, typed_name) = match kind {
                Kind::Plane => plane(table, notation),
                Kind::Line => line(table, notation),
                Kind::Point => point(table, notation),
                Kind::Ray => ray(table, notation),
                Kind::Mesh | Kind::Trace => match attached::read(kind, table, notation)? {
                    Some(attachment) => Ok((Input::Attached(attachment), None)),
                    None => continue,
                },
            }?;
            notation.uses.take();
            let wall =
                if kind != Kind::Ray { wall(table, notation)? } else { WallInput::default() };
            if wall.bounded && !matches!(input, Input::Plane(PlaneInput::Vertices(_))) {
                return Err(table.error("bounded", "needs a plane that is given by its vertices"));
            }
            input
                .validate()
                .and(wall.validate())
                .map_err(|refusal| FileError::new(format!("{}: {refusal}", table.place())))?;
            let name = table.get("name", |value| {
                text(value)?.parse::<Name>().map_err(|error| error.to_string())
            })?;
            let place = table.get("place", |value| {
                let place = value.as_integer().and_then(|place| usize::try_from(place).ok());
                place.filter(|place| *place > 0).ok_or("expected a line's number, from 1".into())
            })?;
            traits.push((table.get("hidden", flag)?.unwrap_or_default(), wall, place));
            objects.push((name.or(typed_name), input));
        }
    }
    let (mut scene, mut places) = (Scene::of(objects).map_err(FileError::new)?, Vec::new());
    // A given that another one uses may have moved up.
    let mut as_written = scene.objects.clone();
    as_written.sort_by_key(|object| object.id);
    for (object, (hidden, wall, place)) in as_written.into_iter().zip(traits) {
        places.extend(place.map(|place| (place, object.id)));
        scene.put(Object { hidden, wall, ..object }).map_err(FileError::new)?;
    }
    let is_kept = scene.is_empty() && *before != Scene::default();
    let mut scene = lines::enter(root, notation, if is_kept { before.clone() } else { scene })?;
    for given in scene.typed() {
        if let Some(name) =
            given.input.parents().iter().find(|name| scene.named(name.as_str()).is_none())
        {
            return Err(FileError::new(format!(
                "{} uses `{name}`, and no line in `enter` has that name",
                given.name
            )));
        }
    }
    if !places.is_empty() {
        // The places count the lines as they were written, before any given drew its slider up.
        scene.objects.sort_by_key(|object| object.id);
        lines::arrange(&mut scene, places);
    }
    let usual = if is_kept { before.style } else { Style::implied(&scene) };
    let numbered_axes = root.get("numbered_axes", flag)?.unwrap_or(scene.numbered_axes);
    let vectors = root.choice("vectors", Vectors::KEYS)?.unwrap_or(scene.vectors);
    Ok(Scene {
        style: root.choice("style", Style::KEYS)?.unwrap_or(usual),
        vectors,
        numbered_axes,
        ..scene
    })
}

fn names(value: &Value) -> Result<Vec<Name>, String> {
    let list = value.as_array().map_or(vec![value], |list| list.iter().collect());
    list.into_iter()
        .map(|name| text(name)?.parse().map_err(|error: NameError| error.to_string()))
        .collect()
}

pub(super) fn view_of(root: &Table, notation: &Notation, scene: &Scene) -> Result<View, FileError> {
    root.tables("view", 1)?
        .first()
        .map_or(Ok(View::default()), |table| view(table, notation, scene))
}

fn format(value: &Value) -> Result<i64, String> {
    let version = Notation::default().number(value)?;
    let known = (1..=FORMAT).find(|known| *version.value() == (*known).into());
    known.ok_or_else(|| match (version.value().cmp(&FORMAT.into()), excerpt(version.text())) {
        (Ordering::Greater, version) => {
            format!("format {version} is newer than format {FORMAT}, which this planelab reads; update planelab")
        }
        (_, version) => format!("there is no format {version}"),
    })
}

fn plane(table: &Table, notation: &Notation) -> Read {
    let vector = |key| table.get(key, |value| notation.vector(value));
    let equation = table.get("equation", |value| notation.equation(value))?;
    let vertices = table.get("vertices", |value| {
        if let Some(text) = value.as_str() {
            return notation.points(text);
        }
        let array = value.as_array().ok_or("expected a list of vectors")?;
        if !(3..=MAX_VERTICES).contains(&array.len()) {
            return Err(Refusal::VertexCount(array.len()).to_string());
        }
        let read = |(index, vertex)| {
            notation.vector(vertex).map_err(|cause| format!("vertex {}: {cause}", index + 1_usize))
        };
        array.iter().enumerate().map(read).collect()
    })?;
    let (plane, name) = match (vector("point")?, vector("normal")?, equation, vertices) {
        (None, None, Some((equation, name)), None) => (PlaneInput::Equation(equation), name),
        (None, None, None, Some(vertices)) => (PlaneInput::Vertices(vertices), None),
        (point, normal, None, None) if point.is_some() || normal.is_some() => {
            let (point, normal) =
                (table.require("point", point)?, table.require("normal", normal)?);
            (PlaneInput::PointNormal { point, normal }, None)
        }
        _ => {
            let place = table.place();
            return Err(FileError::new(format!(
                "{place} takes exactly one form: point and normal, or equation, or vertices"
            )));
        }
    };
    Ok((Input::Plane(plane), name))
}

fn line(table: &Table, notation: &Notation) -> Read {
    let vector = |key| table.get(key, |value| notation.vector(value));
    let equation = table.get("equation", |value| notation.line(value))?;
    let through = table.get("through", |value| {
        match value.as_array().map(|array| array.iter().collect::<Vec<_>>()).as_deref() {
            Some([a, b]) => Ok([notation.vector(a)?, notation.vector(b)?]),
            _ => Err("expected a list of two points".into()),
        }
    })?;
    let (line, name) = match (vector("point")?, vector("direction")?, equation, through) {
        (None, None, Some(named), None) => named,
        (None, None, None, Some(points)) => (LineInput::Through(points), None),
        (point, direction, None, None) if point.is_some() || direction.is_some() => {
            let (point, direction) =
                (table.require("point", point)?, table.require("direction", direction)?);
            (LineInput::PointDirection { point, direction }, None)
        }
        _ => {
            let place = table.place();
            return Err(FileError::new(format!(
                "{place} takes exactly one form: point and direction, or equation, or through"
            )));
        }
    };
    Ok((Input::Line(line), name))
}

fn wall(table: &Table, notation: &Notation) -> Result<WallInput, FileError> {
    Ok(WallInput {
        one_sided: table.get("one_sided", flag)?.unwrap_or_default(),
        bounded: table.get("bounded", flag)?.unwrap_or_default(),
        restitution: table.get("restitution", |value| notation.number(value))?,
        friction: table.get("friction", |value| notation.number(value))?,
        velocity: table.get("velocity", |value| notation.vector(value))?,
    })
}

fn point(table: &Table, notation: &Notation) -> Read {
    let (point, name) =
        table.require("point", table.get("point", |value| notation.named_vector(value))?)?;
    Ok((
        Input::Point(PointInput {
            point,
            reach: table.get("reach", |value| notation.number(value))?,
        }),
        name,
    ))
}

fn ray(table: &Table, notation: &Notation) -> Read {
    let vector = |key| table.require(key, table.get(key, |value| notation.vector(value))?);
    let number = |key, default| {
        Ok(table.get(key, |value| notation.number(value))?.unwrap_or(Entry::whole(default)))
    };
    let ray = RayInput {
        origin: vector("origin")?,
        vector: vector("vector")?,
        restitution: number("restitution", 1)?,
        friction: number("friction", 0)?,
        ball: Box::new(BallInput {
            radius: number("radius", 0)?,
            gravity: table
                .get("gravity", |value| notation.vector(value))?
                .unwrap_or(BallInput::default().gravity),
            steps: number("steps", 1)?,
            rest_speed: number("rest_speed", 0)?,
            dt: table.get("dt", |value| notation.number(value))?,
        }),
    };
    Ok((Input::Ray(ray), None))
}

fn view(table: &Table, notation: &Notation, scene: &Scene) -> Result<View, FileError> {
    let float = |key| table.get(key, |value| Ok(notation.number(value)?.value().to_f64()));
    let pose = Pose {
        target: table
            .get("target", |value| Ok(DVec3::from(notation.vector(value)?.value().to_f64())))?,
        azimuth: float("azimuth")?,
        elevation: float("elevation")?,
        roll: float("roll")?,
        distance: float("distance")?,
    };
    if pose.distance.is_some_and(|distance| distance <= 0.0) {
        return Err(table.error("distance", "must be greater than 0"));
    }
    let place = |key, count: usize| {
        let place = table.get(key, |value| {
            let number = notation.number(value)?;
            let place = (0..count).find(|place| *number.value() == Real::from(*place as i64 + 1));
            place.ok_or_else(|| {
                format!("expected the number of a [[{key}]], of which there are {count}")
            })
        });
        place.map(Option::unwrap_or_default)
    };
    let named = |value: &Value| {
        let name = text(value)?;
        let mut places = scene.names().enumerate().filter(|(_, (id, own))| {
            own.as_str() == name && scene.ray().is_none_or(|ray| ray.id != *id)
        });
        places
            .next()
            .map(|(place, _)| place)
            .ok_or(format!("no point, line or plane is named `{}`", excerpt(name)))
    };
    let pair = table.get("pair", |value| {
        match value.as_array().map(|array| array.iter().collect::<Vec<_>>()).as_deref() {
            Some([a, b]) => Ok([named(a)?, named(b)?]),
            _ => Err("expected the names of two objects".into()),
        }
    })?;
    let default = View::default();
    Ok(View {
        pose,
        orthographic: table.choice("projection", &PROJECTIONS)?.unwrap_or(default.orthographic),
        up: table.choice("up", &UpAxis::NAMES)?.or(pose.distance.map(|_| UpAxis::Y)),
        panels: table.get("panels", flag)?.unwrap_or(default.panels),
        show: table.choice("show", &Show::NAMES)?.unwrap_or(default.show),
        answers: table.get("answers", flag)?.unwrap_or(default.answers),
        selected: [
            place("plane", scene.count(Kind::Plane))?,
            place("query", scene.count(Kind::Point))?,
        ],
        pair,
        shown: table.get("shown", |value| {
            let number = value.as_integer().and_then(|number| usize::try_from(number).ok());
            number
                .filter(|number| *number <= scene.objects.len())
                .ok_or("expected the number of a line of the list, or 0".into())
        })?,
        coordinates: table.get("coordinates", flag)?.unwrap_or(default.coordinates),
        aids: default.aids.without(table.choices("hide", Aid::KEYS)?.unwrap_or_default()),
        bug: table.choice("bug", &Bug::NAMES)?,
    })
}
