//! A scene to TOML, in the standard layout and with defaults left out.

use toml_edit::{Array, ArrayOfTables, DocumentMut, Item, Table, Value};

use super::{attached, lines, pages, read};
use crate::{
    notation::{Entry, Name, VectorEntry, binding},
    scene::{
        Aid, Aids, Input, Kind, Layer, LineInput, ObjectOf, PlaneInput, Scene, Show, Style, UpAxis,
        Vectors, View, WallInput,
    },
};

/// The oldest format that can hold a scene, so that older copies of planelab open it.
pub(super) fn format(scene: &Scene, view: &View) -> i64 {
    let is_plain = |given: ObjectOf<Input>| {
        let is_newer = matches!(given.input, Input::Plane(PlaneInput::Equation(equation)) if !equation.is_cartesian());
        !given.hidden && given.name == given.input.kind().letter() && !is_newer
    };
    let mut scenes = [scene].into_iter().chain(scene.pages.iter().map(|page| &*page.scene));
    let counts = [Kind::Plane, Kind::Line, Kind::Point].map(|kind| scene.count(kind));
    let has_newest_page = scene
        .pages
        .iter()
        .any(|page| page.holds_picture || page.show.is_some_and(|shown| shown.has(Layer::Marks)));
    let is_newest = |scene: &Scene| {
        scene.has_followers()
            || scene.style != Style::implied(scene)
            || scene.vectors != Vectors::default()
            || scene.numbered_axes
            || scene.attachments().next().is_some()
            || scene.typed_ray().is_some_and(|ray| ray.input.ball.dt.is_some())
            || scene.objects.iter().any(|object| object.wall.velocity.is_some())
    };
    let mut views = [view].into_iter().chain(scene.pages.iter().map(|page| &page.view));
    if has_newest_page || views.any(|view| view.aids != Aids::default()) || scenes.any(is_newest) {
        3
    } else if matches!(counts, [1, 0, 0 | 1])
        && scene.typed().all(is_plain)
        && !scene.has_ball()
        && scene.pages.is_empty()
    {
        1
    } else {
        2
    }
}

pub(super) fn document(scene: &Scene, view: &View) -> DocumentMut {
    let text = |text: &str| (!text.is_empty()).then(|| Value::from(text));
    let mut document = DocumentMut::from(table([
        ("format", Some(format(scene, view).into())),
        ("title", text(&scene.title)),
        ("notes", text(&scene.notes)),
    ]));
    add_objects(&mut document, scene);
    add_view(&mut document, view, scene);
    if !scene.pages.is_empty() {
        document.insert("page", Item::ArrayOfTables(pages::written(scene)));
    }
    document
}

pub(super) fn add_objects(parent: &mut Table, scene: &Scene) {
    if scene.has_followers() || scene.style != Style::implied(scene) {
        parent.insert("style", scene.style.key().into());
    }
    if scene.vectors != Vectors::default() {
        parent.insert("vectors", scene.vectors.key().into());
    }
    parent.extend(scene.numbered_axes.then_some(("numbered_axes", Value::from(true))));
    parent.extend(lines::written(scene).map(|lines| ("enter", lines)));
    for (key, kind) in read::TABLES {
        let mut tables = objects(scene, kind);
        match tables.len() {
            0 => None,
            1 => parent.insert(key, tables.remove(0).into()),
            _ => parent.insert(key, Item::ArrayOfTables(tables)),
        };
    }
}

pub(super) fn add_view(parent: &mut Table, view: &View, scene: &Scene) {
    if let Some(view) = Some(view_table(view, scene)).filter(|table| !table.is_empty()) {
        parent.insert("view", view.into());
    }
}

fn objects(scene: &Scene, kind: Kind) -> ArrayOfTables {
    let is_alone = scene.typed().filter(|given| given.input.kind() == kind).count() == 1;
    let written = |object: ObjectOf<Input>| {
        // Reading gives a lone object its kind's letter, unless another has that name.
        let namesakes = scene.names().filter(|(_, name)| **name == object.name).count();
        let is_implied = is_alone && object.name == kind.letter() && namesakes == 1;
        let mut written = table([("name", (!is_implied).then(|| object.name.as_str().into()))]);
        let (mut numbers, uses) = (numbers(object.input), object.input.parents());
        if !uses.is_empty() {
            numbers
                .iter_mut()
                .filter_map(|(_, item)| item.as_value_mut())
                .for_each(|value| unmark(value, &uses));
            numbers.insert("uses", Value::from_iter(uses.iter().map(Name::as_str)).into());
        }
        written.extend(numbers);
        let has_vertices = matches!(object.input, Input::Plane(PlaneInput::Vertices(_)));
        written.extend(wall(&WallInput {
            bounded: object.wall.bounded && has_vertices,
            ..object.wall.clone()
        }));
        written.extend(table([
            ("hidden", object.hidden.then(|| true.into())),
            ("place", lines::place(scene, &object).map(Value::from)),
        ]));
        written
    };
    scene.typed().filter(|object| object.input.kind() == kind).map(written).collect()
}

pub(super) fn wall(wall: &WallInput) -> Table {
    table([
        ("one_sided", wall.one_sided.then(|| true.into())),
        ("bounded", wall.bounded.then(|| true.into())),
        ("restitution", wall.restitution.as_ref().map(|entry| number(entry.text()))),
        ("friction", wall.friction.as_ref().map(|entry| number(entry.text()))),
        ("velocity", wall.velocity.as_ref().map(vector)),
    ])
}

fn unmark(value: &mut Value, names: &[Name]) {
    match value {
        Value::Array(parts) => parts.iter_mut().for_each(|part| unmark(part, names)),
        Value::String(text) => {
            let decor = text.decor().clone();
            *value = binding::stored(text.value(), names).into();
            *value.decor_mut() = decor;
        }
        _ => {}
    }
}

fn numbers(input: &Input) -> Table {
    let unless =
        |entry: &Entry, default: &str| (entry.text() != default).then(|| number(entry.text()));
    match input {
        Input::Plane(input) => plane(input),
        Input::Line(LineInput::Equation(equation)) => {
            table([("equation", Some(equation.text().into()))])
        }
        Input::Line(LineInput::PointDirection { point, direction }) => {
            table([("point", Some(vector(point))), ("direction", Some(vector(direction)))])
        }
        Input::Line(LineInput::Through(points)) => {
            table([("through", Some(points.iter().map(vector).collect()))])
        }
        Input::Point(input) => table([
            ("point", Some(vector(&input.point))),
            ("reach", input.reach.as_ref().map(|reach| number(reach.text()))),
        ]),
        Input::Ray(ray) => table([
            ("origin", Some(vector(&ray.origin))),
            ("vector", Some(vector(&ray.vector))),
            ("restitution", unless(&ray.restitution, "1")),
            ("friction", unless(&ray.friction, "0")),
            ("radius", unless(&ray.ball.radius, "0")),
            (
                "gravity",
                (ray.ball.gravity.text() != "(0, 0, 0)").then(|| vector(&ray.ball.gravity)),
            ),
            ("steps", unless(&ray.ball.steps, "1")),
            ("rest_speed", unless(&ray.ball.rest_speed, "0")),
            ("dt", ray.ball.dt.as_ref().map(|dt| number(dt.text()))),
        ]),
        Input::Attached(attachment) => attached::written(attachment),
    }
}

pub(super) fn table<const N: usize>(values: [(&str, Option<Value>); N]) -> Table {
    values.into_iter().filter_map(|(key, value)| Some((key, value?))).collect()
}

fn plane(plane: &PlaneInput) -> Table {
    match plane {
        PlaneInput::PointNormal { point, normal } => {
            table([("point", Some(vector(point))), ("normal", Some(vector(normal)))])
        }
        PlaneInput::Equation(equation) => table([("equation", Some(equation.text().into()))]),
        PlaneInput::Vertices(vertices) => {
            let mut array: Array = vertices.iter().map(vector).collect();
            if vertices.len() > 4 {
                array.iter_mut().for_each(|vertex| vertex.decor_mut().set_prefix("\n    "));
                array.set_trailing_comma(true);
                array.set_trailing("\n");
            }
            table([("vertices", Some(array.into()))])
        }
    }
}

fn view_table(view: &View, scene: &Scene) -> Table {
    fn name<T: PartialEq>(names: &[(&str, T)], value: T, default: T) -> Option<Value> {
        names
            .iter()
            .find(|(_, named)| *named == value && value != default)
            .map(|(name, _)| (*name).into())
    }
    let float = |value: f64| number(format!("{:?}", value + 0.0).trim_end_matches(".0"));
    let place = |index: usize| (index > 0).then(|| Value::from(index as i64 + 1));
    let (pose, default) = (view.pose, View::default());
    table([
        ("target", pose.target.map(|target| target.to_array().into_iter().map(float).collect())),
        ("azimuth", pose.azimuth.map(float)),
        ("elevation", pose.elevation.map(float)),
        ("roll", pose.roll.map(float)),
        ("distance", pose.distance.map(float)),
        ("projection", name(&read::PROJECTIONS, view.orthographic, default.orthographic)),
        (
            "up",
            name(
                &UpAxis::NAMES.map(|(name, up)| (name, Some(up))),
                view.up,
                pose.distance.map(|_| UpAxis::Y),
            ),
        ),
        ("panels", (!view.panels).then(|| false.into())),
        ("show", name(&Show::NAMES, view.show, default.show)),
        ("answers", (!view.answers).then(|| false.into())),
        ("plane", place(view.selected[0])),
        ("query", place(view.selected[1])),
        (
            "pair",
            view.pair.map(|places| {
                places
                    .into_iter()
                    .filter_map(|place| Some(scene.names().nth(place)?.1.as_str()))
                    .collect()
            }),
        ),
        ("shown", view.shown.map(|number| (number as i64).into())),
        ("coordinates", view.coordinates.then(|| true.into())),
        ("hide", (view.aids != default.aids).then(|| view.aids.hidden().map(Aid::key).collect())),
        ("bug", view.bug.map(|bug| bug.name().into())),
    ])
}

/// A bare number where TOML would give the same text back, and a string otherwise.
fn number(text: &str) -> Value {
    match text.parse::<Value>() {
        Ok(Value::Integer(integer)) if integer.value().to_string() == text => {
            Value::Integer(integer)
        }
        Ok(Value::Float(float)) => Value::Float(float),
        _ => text.into(),
    }
}

fn vector(vector: &VectorEntry) -> Value {
    vector.0.iter().map(|entry| number(entry.text())).collect()
}
