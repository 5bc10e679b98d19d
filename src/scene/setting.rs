//! A ball's and a wall's own numbers, as the entry line takes them: `radius = 0.25` and `bat.velocity = (0, 3)`.

use super::{Input, Kind, Object, RayInput, Refusal, Scene, Style};
use crate::{
    notation::{Entry, Fault, MAX_CHARACTERS, VectorEntry, excerpt, label, statements},
    value::Value,
};

const KEYS: [&str; 7] =
    ["gravity", "radius", "dt", "steps", "rest speed", "restitution", "friction"];

/// `radius=0.25 pos=(0, 1, 0) vel=(1, 0, 0)` as the ray's line, and then a line for each setting.
pub(super) fn split_off(line: &str) -> Vec<String> {
    let is_ray = label::mentions(line, "v vel velocity along dir direction from");
    if line.len() > 4 * MAX_CHARACTERS || !is_ray {
        return vec![line.into()];
    }
    let is_setting = |part: &str| key_and_value(part).is_some_and(|(key, _)| KEYS.contains(&&*key));
    let is_outside = |before: &str| {
        before.matches(['(', '[', '{']).count() == before.matches([')', ']', '}']).count()
    };
    let (mut parts, mut start) = (Vec::new(), 0);
    for at in line.match_indices([' ', ',', ';']).map(|(at, _)| at + 1) {
        let (part, rest) = (&line[start..at], &line[at..]);
        let key = rest.split_once(['=', ':']).map_or("", |(key, _)| key.trim_end());
        let is_key = key.starts_with(char::is_alphabetic)
            && key.chars().all(|c| c.is_alphabetic() || c == '_');
        // The x, y and z of gravity's value start nothing.
        let ends_setting = is_key && key.len() > 1 && is_setting(part);
        if (KEYS.contains(&&*key.to_lowercase().replace('_', " ")) || ends_setting)
            && part.contains(|c: char| c.is_ascii_digit())
            && !part.ends_with("rest ")
            && is_outside(part)
        {
            parts.push(part.trim_end_matches([' ', ',', ';']).to_owned());
            start = at;
        }
    }
    parts.push(line[start..].into());
    parts.sort_by_key(|part| is_setting(part));
    parts
}

/// The key is in small letters, and without what declares it in a program.
fn key_and_value(text: &str) -> Option<(String, &str)> {
    let (key, value) = text.split_once(['=', ':'])?;
    let is_name = |word: &&str| !["float", "double", "int", "let", "var", "const"].contains(word);
    let words: Vec<_> =
        key.split([' ', '_']).filter(|word| !word.is_empty()).filter(is_name).collect();
    Some((words.join(" ").to_lowercase(), value.trim_end_matches([' ', ';'])))
}

/// What is wrong with `bounciness = 0.6`.
pub(super) fn advice(text: &str, scene: &Scene) -> Option<String> {
    let (key, value) = key_and_value(text)?;
    let is_unknown = key.chars().all(|c| c.is_alphanumeric() || c == ' ')
        && !key.starts_with(char::is_numeric)
        && !KEYS.contains(&&*key);
    // `xyz = 1` is read as an equation, whose own fault says more.
    let is_short_point =
        statements::read(text).is_err_and(|error| matches!(error.fault, Fault::ComponentCount(_)));
    (is_unknown && is_short_point && Entry::read_unlabelled(value).is_ok()).then_some(())?;
    if key.chars().count() < 3 && value.contains(',') {
        return Some("a slider's decimal takes a point, as in k = 1.5".into());
    }
    let mut advice = String::from("a name with one number is no point");
    if scene.style == Style::Games {
        advice += &format!(", and the ball's numbers are only {}", KEYS.join(", "));
    }
    Some(advice + ". A slider with a long name needs its ends, as in `size = 1 from 0 to 5`")
}

/// The ray with one of its settings changed. `None` if the text names none.
pub(super) fn read(text: &str, scene: &Scene) -> Option<Result<Input, Refusal>> {
    let (key, value) = key_and_value(text)?;
    let number: Option<fn(&mut RayInput) -> &mut Entry> = match key.as_str() {
        "gravity" => None,
        "radius" => Some(|ray| &mut ray.ball.radius),
        "dt" => Some(|ray| ray.ball.dt.get_or_insert(Entry::whole(1))),
        "steps" => Some(|ray| &mut ray.ball.steps),
        "rest speed" => Some(|ray| &mut ray.ball.rest_speed),
        "restitution" => Some(|ray| &mut ray.restitution),
        "friction" => Some(|ray| &mut ray.friction),
        _ => return None,
    };
    let changed = || {
        let no_ray = Refusal::Impossible(
            "that belongs to the ray, which comes first: from (0, 1, 0) along (1, -1, 0)",
        );
        let mut ray = scene.typed_ray().ok_or(no_ray)?.input.clone();
        match number {
            Some(place) => *place(&mut ray) = Entry::read_unlabelled(value)?.value,
            None => ray.ball.gravity = VectorEntry::read(value)?.value,
        }
        Ok(Input::Ray(ray))
    };
    Some(changed())
}

/// The wall with one of its settings changed. `None` if the text names no object's setting.
pub(super) fn of_wall(text: &str, scene: &Scene) -> Option<Result<Object, Refusal>> {
    let (whole, value) = text.split_once(['=', ':'])?;
    let (name, key) = whole.rsplit_once('.').or(whole.split_once(" of ").map(|(a, b)| (b, a)))?;
    let (mut object, key) = (scene.named(name.trim())?.clone(), key.trim().to_lowercase());
    let value = value.trim_end_matches([' ', ';']);
    let share = || Entry::read_unlabelled(value).map(|reading| Some(reading.value));
    let outcome = match key.as_str() {
        "velocity" => VectorEntry::read(value).map(|reading| {
            object.wall.velocity = Some(reading.value).filter(|own| !own.value().is_zero())
        }),
        "restitution" => share().map(|share| object.wall.restitution = share),
        "friction" => share().map(|share| object.wall.friction = share),
        _ => return None,
    };
    let is_wall = matches!(object.kind(), Some(Kind::Plane | Kind::Mesh))
        || matches!(object.value(), Value::Solid(_) | Value::Polygon(_) | Value::Segment(_));
    is_wall.then(|| outcome.map(|()| object).map_err(Into::into))
}

/// What is wrong with `padle.velocity = (9, 0)`, which would otherwise pass for the ball's own.
pub(super) fn unknown_wall(text: &str, scene: &Scene) -> Option<String> {
    let (name, key) = text.split_once(['=', ':'])?.0.trim().rsplit_once('.')?;
    let is_the_ball = label::mentions(name, "ball ray rb rigidbody body self this player");
    let is_a_walls = ["velocity", "restitution", "friction"].contains(&key) && !name.contains(' ');
    (is_a_walls && !is_the_ball && scene.typed_ray().is_some()).then(|| {
        format!("no wall is named `{}`. For the ball's own velocity, type `v = …`", excerpt(name))
    })
}
