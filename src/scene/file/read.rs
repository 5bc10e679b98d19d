//! TOML to a scene.

use glam::DVec3;
use toml_edit::{DocumentMut, TomlError, Value};

use super::{
    FORMAT, FileError,
    table::{Table, flag, number, text, vector},
};
use crate::{
    notation::{Entry, Equation, excerpt},
    scene::{
        MAX_VERTICES, PlaneInput, Pose, QueryInput, RayInput, Refusal, Scene, Show, UpAxis, View,
    },
};

pub(super) const PROJECTIONS: [(&str, bool); 2] = [("perspective", false), ("orthographic", true)];

/// Bounds the bytes that are parsed again for the sake of oversized numbers.
const REPARSE_BUDGET: usize = 8 << 20;

pub(super) fn document(source: &str) -> Result<DocumentMut, FileError> {
    let mut text = source.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    let mut budget = REPARSE_BUDGET;
    loop {
        let error = match text.parse::<DocumentMut>() {
            Ok(document) => return Ok(document),
            Err(error) => error,
        };
        // TOML's numbers stop at 64 bits and ours do not, so a longer one is read as if quoted.
        budget = budget.saturating_sub(text.len());
        match error
            .span()
            .filter(|span| budget > 0 && is_oversized_number(&error, text.get(span.clone())))
        {
            Some(span) => {
                text = format!(
                    "{}\"{}\"{}",
                    &text[..span.start],
                    text[span.clone()].replace('_', ""),
                    &text[span.end..]
                )
            }
            None => return Err(syntax_error(&text, &error)),
        }
    }
}

fn is_oversized_number(error: &TomlError, token: Option<&str>) -> bool {
    let is_numeric = |token: &str| {
        !token.is_empty() && token.chars().all(|c| c.is_ascii_digit() || "+-._eE".contains(c))
    };
    error.message().contains("overflow") && token.is_some_and(is_numeric)
}

fn syntax_error(text: &str, error: &TomlError) -> FileError {
    let (before, after) =
        text.split_at(text.floor_char_boundary(error.span().map_or(0, |span| span.start)));
    let line_start = before.rsplit('\n').next().unwrap_or_default();
    let line = format!("{line_start}{}", after.lines().next().unwrap_or_default());
    let hint = if line.contains(['“', '”', '‘', '’']) {
        "; use straight quotes"
    } else if line.chars().any(|c| c.is_whitespace() && !c.is_ascii()) {
        "; this line has a no-break or other unusual space"
    } else if line.contains('=') && !line.contains('"') {
        "; text such as 1/3 or (1, 2, 3) goes in quotes"
    } else {
        ""
    };
    let cause: String = error.message().replace('\n', "; ").chars().take(120).collect();
    FileError::new(format!(
        "not valid TOML at line {}, column {} (`{}`): {cause}{hint}",
        before.matches('\n').count() + 1,
        line_start.chars().count() + 1,
        excerpt(&line),
    ))
}

pub(super) fn scene(document: &DocumentMut) -> Result<(Scene, View), FileError> {
    let root = Table::root(document.as_table());
    // A newer format may have keys that we do not know, so it is named first.
    root.get("format", format)?;
    root.check_keys()?;
    let plane_table =
        root.table("plane")?.ok_or_else(|| FileError::new("the [plane] table is missing"))?;
    let scene = Scene {
        title: root.get("title", text)?.unwrap_or_default().into(),
        notes: root.get("notes", text)?.unwrap_or_default().into(),
        plane: plane(&plane_table)?,
        query: root.table("query")?.as_ref().map(query).transpose()?,
        ray: root.table("ray")?.as_ref().map(ray).transpose()?,
    };
    scene.validate().map_err(FileError::new)?;
    Ok((scene, root.table("view")?.as_ref().map(view).transpose()?.unwrap_or_default()))
}

fn format(value: &Value) -> Result<(), String> {
    let version = number(value)?;
    match version.value().cmp(&FORMAT.into()) {
        std::cmp::Ordering::Equal => Ok(()),
        std::cmp::Ordering::Less => Err(format!("there is no format {}", excerpt(version.text()))),
        std::cmp::Ordering::Greater => Err(format!(
            "format {} is newer than format {FORMAT}, which this planelab reads; update planelab",
            excerpt(version.text())
        )),
    }
}

fn plane(table: &Table) -> Result<PlaneInput, FileError> {
    let equation = table.get("equation", |value| {
        text(value)?.parse::<Equation>().map_err(|error| error.to_string())
    })?;
    let vertices = table.get("vertices", |value| {
        let array = value.as_array().ok_or("expected a list of vectors")?;
        if !(3..=MAX_VERTICES).contains(&array.len()) {
            return Err(Refusal::VertexCount(array.len())
                .to_string()
                .replace("plane.vertices: ", ""));
        }
        let read = |(index, vertex)| {
            vector(vertex).map_err(|cause| format!("vertex {}: {cause}", index + 1_usize))
        };
        array.iter().enumerate().map(read).collect()
    })?;
    match (table.get("point", vector)?, table.get("normal", vector)?, equation, vertices) {
        (None, None, Some(equation), None) => Ok(PlaneInput::Equation(equation)),
        (None, None, None, Some(vertices)) => Ok(PlaneInput::Vertices(vertices)),
        (point, normal, None, None) if point.is_some() || normal.is_some() => {
            Ok(PlaneInput::PointNormal {
                point: table.require("point", point)?,
                normal: table.require("normal", normal)?,
            })
        }
        _ => Err(FileError::new(
            "[plane] takes exactly one form: point and normal, or equation, or vertices",
        )),
    }
}

fn query(table: &Table) -> Result<QueryInput, FileError> {
    Ok(QueryInput {
        point: table.require("point", table.get("point", vector)?)?,
        reach: table.get("reach", number)?,
    })
}

fn ray(table: &Table) -> Result<RayInput, FileError> {
    Ok(RayInput {
        origin: table.require("origin", table.get("origin", vector)?)?,
        vector: table.require("vector", table.get("vector", vector)?)?,
        restitution: table.get("restitution", number)?.unwrap_or_else(|| Entry::whole(1)),
        friction: table.get("friction", number)?.unwrap_or_else(|| Entry::whole(0)),
    })
}

fn view(table: &Table) -> Result<View, FileError> {
    let float = |key| table.get(key, |value| Ok(number(value)?.value().to_f64()));
    let pose = Pose {
        target: table.get("target", |value| Ok(DVec3::from(vector(value)?.value().to_f64())))?,
        azimuth: float("azimuth")?,
        elevation: float("elevation")?,
        roll: float("roll")?,
        distance: float("distance")?,
    };
    if pose.distance.is_some_and(|distance| distance <= 0.0) {
        return Err(table.error("distance", "must be greater than 0"));
    }
    let default = View::default();
    Ok(View {
        pose,
        orthographic: table.choice("projection", &PROJECTIONS)?.unwrap_or(default.orthographic),
        up: table.choice("up", &UpAxis::NAMES)?.unwrap_or(default.up),
        panels: table.get("panels", flag)?.unwrap_or(default.panels),
        show: table.choice("show", &Show::NAMES)?.unwrap_or(default.show),
        answers: table.get("answers", flag)?.unwrap_or(default.answers),
    })
}
