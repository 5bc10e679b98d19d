//! The entry line: typed or pasted text, as objects in a scene.

mod advice;
mod bound;
mod call;
mod corners;
mod formula;
mod listed;
mod single;
mod vectors;

use super::{
    Attachment, Definition, Id, Input, Kind, LineInput, Object, PlaneInput, PointInput, RayInput,
    Refusal, Scene, Style, setting,
};
use crate::math::MOST_ROOTS;
use crate::notation::{
    self, Formula, Name, NameError, NotationError, VectorEntry, binding,
    call::Call,
    label,
    statements::{self, Labelled, Statement},
};
pub use corners::{fresh_cube, fresh_sphere};
pub(super) use formula::needs_quotes;
pub use single::{line, plane, stored_line};
use vectors::{Waiting, pair};

pub const MAX_LINES: usize = super::MAX_OBJECTS;

/// What some text makes of a scene.
#[derive(Clone, Debug)]
pub struct Typed {
    pub scene: Scene,
    /// Each object that the text speaks of, and whether it is new.
    pub objects: Vec<(Id, bool)>,
    pub remarks: Vec<String>,
    /// Each line that cannot be used, and why.
    pub refused: Vec<(String, String)>,
    /// The letters that would make those lines readable if they were sliders.
    pub undeclared: Vec<Name>,
    rules: Rules,
}

#[derive(Clone, Copy, Debug, Default)]
struct Rules {
    /// Whether a point's label that comes again is a log's next frame.
    is_log: bool,
    /// A file must open, even if a drag has since given a function other kinds than it takes.
    is_stored: bool,
    /// Whether it is only read to find better advice, and so needs none itself.
    is_trial: bool,
}

/// A name that is in the scene already redefines that object. Any other makes one.
pub fn read(text: &str, scene: &Scene) -> Typed {
    read_by(text, scene, false)
}

/// The same for a file's lines.
pub fn read_stored(text: &str, scene: &Scene) -> Typed {
    read_by(text, scene, true)
}

fn read_by(text: &str, scene: &Scene, is_stored: bool) -> Typed {
    let typed = read_once(text, scene, Rules { is_log: false, is_stored, is_trial: false });
    let ids = || typed.objects.iter().map(|(id, _)| *id);
    let repeats = ids().enumerate().any(|(place, id)| ids().take(place).any(|before| before == id));
    let has_formulas = ids().any(|id| {
        typed
            .scene
            .object(id)
            .is_some_and(|object| object.follower().is_some() || object.is_bound())
    });
    let mut typed = if repeats && !has_formulas {
        read_once(text, scene, Rules { is_log: true, is_stored, is_trial: false })
    } else {
        typed
    };
    if !is_stored && !typed.objects.is_empty() && typed.scene.style == Style::School {
        typed.scene.write_as(text);
    }
    let mut seen = Vec::new();
    typed.objects.retain(|(id, _)| {
        !seen.contains(id) && {
            seen.push(*id);
            true
        }
    });
    typed
}

fn read_once(text: &str, scene: &Scene, rules: Rules) -> Typed {
    let mut typed = Typed {
        scene: scene.clone(),
        objects: Vec::new(),
        remarks: Vec::new(),
        refused: Vec::new(),
        undeclared: Vec::new(),
        rules,
    };
    if let Some(attachment) = (!rules.is_stored).then(|| Attachment::pasted(text)).flatten() {
        match typed.scene.attach(attachment) {
            Ok(placed) => typed.objects.push(placed),
            Err(refusal) => typed.refused.push((text.into(), refusal.to_string())),
        }
        return typed;
    }
    let mut lines = statements::lines(&binding::without_marks(text));
    if is_stl(&lines) {
        typed.refused.push((text.into(), STL.into()));
        return typed;
    }
    if lines.len() > MAX_LINES {
        let cause = format!("only {MAX_LINES} lines are read at a time");
        typed.refused.push((lines.split_off(MAX_LINES).join("\n"), cause));
    }
    let lines = with_vertices_gathered(lines);
    let mut vectors = Waiting::default();
    for (place, whole) in lines.iter().enumerate() {
        if let Some(wall) = setting::of_wall(whole, &typed.scene) {
            typed.set_wall(whole, wall);
            continue;
        }
        if let Some(cause) =
            setting::unknown_wall(whole, &typed.scene).filter(|_| vectors.0.is_empty())
        {
            typed.refused.push((whole.clone(), cause));
            continue;
        }
        // It may speak of points from the lines above it, or give the ray a slider.
        if vectors.are_named_in(whole)
            || Formula::is_search(whole)
            || setting::read(whole, &typed.scene).is_some()
                && formula::read(whole, &typed.scene).is_some()
        {
            typed.place_vectors(&mut vectors, &lines[place..]);
        }
        if let Some(solid) = corners::Lettered::read(whole) {
            typed.place_vectors(&mut vectors, &lines[place..]);
            if typed.place_solid(whole, &solid) {
                continue;
            }
        }
        if Formula::is_search(whole) {
            match Formula::read_line(whole, &typed.scene.vocabulary()) {
                Ok(search) => typed.place_formula(whole, search),
                Err(error) => typed.refused.push((whole.clone(), error.to_string())),
            }
            continue;
        }
        if let Some(cause) = formula::misspelled_search(whole, &typed.scene) {
            typed.refused.push((whole.clone(), cause));
            continue;
        }
        let marked = bound::marked(whole, &typed.scene);
        if let Some(formula) =
            marked.is_none().then(|| formula::read(whole, &typed.scene)).flatten()
        {
            typed.place_vectors(&mut vectors, &lines[place..]);
            typed.place_formula(whole, formula);
            continue;
        }
        setting::split_off(marked.as_ref().unwrap_or(whole))
            .iter()
            .for_each(|line| typed.read_numbers(line, &mut vectors));
    }
    typed.place_vectors(&mut vectors, &[]);
    for text in
        typed.refused.iter_mut().flat_map(|(line, cause)| [line, cause]).chain(&mut typed.remarks)
    {
        *text = binding::unmarked(text).into();
    }
    if !rules.is_trial {
        typed.advise();
    }
    let rounded = typed
        .objects
        .iter()
        .filter_map(|(id, _)| typed.scene.object(*id))
        .find(|own| own.shape.unrounded.is_some());
    typed.remarks.extend(rounded.map(|own| {
        format!(
            "A figure keeps up to {MOST_ROOTS} independent square roots exact, so {} is rounded.",
            own.name
        )
    }));
    if typed.scene.ray().is_some()
        && !typed.objects.is_empty()
        && label::mentions(text, "triangle polygon")
        && typed.scene.planes().any(|plane| !plane.is_bounded())
    {
        typed.remarks.push(UNBOUNDED.into());
    }
    let entered = || typed.objects.iter().filter_map(|(id, _)| typed.scene.object(*id));
    if scene.ray().is_some() && entered().any(|own| own.is_slider() && own.name.as_str() == "e") {
        typed.remarks.push("For the ball's own e, type restitution = … instead.".into());
    }
    if scene.ray().is_none() && typed.scene.ray().is_some() && !typed.scene.has_followers() {
        typed.scene.style = Style::Games;
    }
    typed.remarks.dedup();
    typed.refused.dedup_by(|a, b| a.0 == b.0);
    typed
}

type Made = (Option<Name>, Result<Input, Refusal>);

const LINE: &str = "line gerade droite recta";
const PLANE: &str = "plane triangle polygon through";

const STL: &str = "an STL file is not read: export the mesh as OBJ";
const UNBOUNDED: &str =
    "A ball meets the whole plane, until you tick “Ends at its polygon” for this wall.";
const SEGMENT: &str = "a segment has ends, and here only a whole line will do: type `line through … and …`, or enter `segment(A, B)`";
const HALF_LINE: &str = "a ray is not a whole line: type `ray from … along …`, or `line through … along …` for its line";

/// One line's planes and vectors, whether it is in words or is a program's constructor.
fn statement(line: &str, remarks: &mut Vec<String>) -> Result<Statement, String> {
    NotationError::check_limits(line).map_err(|error| error.to_string())?;
    let clean = notation::clean(line).unwrap_or_default();
    let plain = match Call::read(&clean).and_then(|call| call::worded(&call)).transpose()? {
        Some(worded) => (remarks.extend(worded.remarks), worded.text).1,
        None => worded_plainly(line),
    };
    statements::read(&plain).map_err(|error| error.for_typed(line).to_string())
}

/// Whether these are an STL file's lines, which would pass for points.
fn is_stl(lines: &[String]) -> bool {
    let has = |start| lines.iter().any(|line| line.starts_with(start) && !line.contains('='));
    has("facet normal ") && has("vertex ")
}

/// A heading such as `triangle`, with the points that stand under it one to a line.
fn with_vertices_gathered(lines: Vec<String>) -> Vec<String> {
    let (mut gathered, mut is_open) = (Vec::<String>::new(), false);
    for line in lines {
        let point = is_open.then(|| VectorEntry::read(&line).ok()).flatten();
        match (point, gathered.last_mut()) {
            (Some(point), Some(heading)) => *heading += &format!(" {}", point.value.text()),
            _ => {
                let last = line.trim_end_matches(':').split(' ').next_back().unwrap_or_default();
                is_open = !line.contains(['=', '(', '-'])
                    && label::mentions(&line, PLANE)
                    && (label::mentions(last, PLANE) || line.ends_with(':'));
                gathered.push(line);
            }
        }
    }
    gathered
}

/// Whether a list is headed by this very word, and not by a name that holds it.
fn is_called(list: &[Labelled], noun: &str) -> bool {
    list.len() > 1 && list[0].label.split([' ', ':']).any(|word| word.eq_ignore_ascii_case(noun))
}

/// The one object that a list's first words say that it is.
fn whole(list: &[Labelled]) -> Option<Made> {
    let label = &list.first()?.label;
    if is_called(list, "segment") {
        return Some((None, Err(Refusal::Impossible(SEGMENT))));
    }
    if let ([first, second], true) = (list, is_called(list, "ray")) {
        let end = Labelled { label: "to".into(), reading: second.reading.clone(), ..*second };
        let through = || pair(first, &end).filter(|_| second.label.contains("through"));
        return pair(first, second)
            .or_else(through)
            .or(Some((None, Err(Refusal::Impossible(HALF_LINE)))));
    }
    if let Some(line) = listed::line(list).filter(|_| label::mentions(label, LINE)) {
        return Some((name_before(label, LINE), Ok(Input::Line(line))));
    }
    let is_plane = list.len() > 2 && label::mentions(label, PLANE)
        || is_called(list, "plane") && label.contains("through") && !listed::has_normal(list);
    is_plane.then(|| (name_before(label, PLANE), listed::plane(list).map(Input::Plane)))
}

/// After a point, a book's "parallel to" gives a line's direction, and "perpendicular to" a plane's normal.
fn worded_plainly(text: &str) -> String {
    let swaps = match (label::mentions(text, LINE), label::mentions(text, "plane")) {
        (true, false) => {
            ["parallel to", "in the direction of", "in the direction"].map(|words| (words, "along"))
        }
        (false, true) => {
            ["perpendicular to", "normal to", "normal vector"].map(|words| (words, "normal"))
        }
        _ => return text.into(),
    };
    let text = text.replace("spanned by", "along");
    let text = swaps.iter().fold(text, |text, (words, plain)| text.replace(words, plain));
    // A last vector in i, j and k has no brackets to say where it starts.
    let tail = text
        .rsplit_once(swaps[0].1)
        .filter(|(_, tail)| !tail.contains(['(', '=']) && tail.contains(['i', 'j', 'k']));
    let vector = tail.and_then(|(head, tail)| Some((head, VectorEntry::read(tail).ok()?.value)));
    vector.map_or(text.clone(), |(head, vector)| format!("{head}{} {}", swaps[0].1, vector.text()))
}

/// The name in `plane wall through …`, in `wall: through …` or in `wall = plane through …`.
fn name_before(label: &str, kinds: &str) -> Option<Name> {
    let (before, _) = label.split_once("through").or(label.split_once(':'))?;
    let is_filler = |word: &str| {
        label::mentions(word, kinds) || label::mentions(word, "the a passing passes") && word != "A"
    };
    let mut words = before.split([' ', ':']).filter(|word| !word.is_empty() && !is_filler(word));
    let assigned = before.split_once('=').and_then(|(name, _)| name.split_whitespace().next_back());
    assigned
        .or_else(|| words.next_back())
        .filter(|_| label::mentions(label, kinds) || label.contains("through"))?
        .parse()
        .ok()
}

impl Typed {
    /// A line that names no object: a setting of the ball, an equation or some vectors.
    fn read_numbers(&mut self, line: &str, vectors: &mut Waiting) {
        if setting::read(line, &self.scene).is_some() {
            self.place_vectors(vectors, &[]);
            return self.set_ray(line);
        }
        let (name, input) = match statement(line, &mut self.remarks) {
            Ok(Statement::Plane(_)) if let Some(letter) = bound::stray_letter(line) => {
                self.remarks
                    .push(format!("If {letter} is a plane's own parameter, call it s or t."));
                return self.refused.push((line.into(), bound::advice(&[letter])));
            }
            Ok(Statement::Plane(reading)) => {
                self.remarks.extend(reading.remarks);
                (reading.name, Ok(Input::Plane(PlaneInput::Equation(reading.value))))
            }
            Ok(Statement::Line(reading)) => {
                self.remarks.extend(reading.remarks);
                (reading.name, Ok(Input::Line(LineInput::Equation(reading.value))))
            }
            Ok(Statement::Vectors(list)) => {
                self.remarks.extend(list.iter().flat_map(|vector| vector.reading.remarks.clone()));
                let Some(made) = whole(&list) else {
                    return vectors.0.extend(list.into_iter().map(|vector| (line.into(), vector)));
                };
                made
            }
            Err(cause) => return self.refused.push((line.into(), cause)),
        };
        // The list keeps the order of the lines.
        self.place_vectors(vectors, &[]);
        self.place(line, name, input);
    }

    fn set_ray(&mut self, line: &str) {
        let Some(input) = setting::read(line, &self.scene) else { return };
        let ray = self.scene.typed_ray().map(|ray| ray.id);
        let changed = input
            .and_then(|input| ray.map(|id| self.scene.set(id, input).map(|()| id)).transpose());
        match changed {
            Ok(id) => {
                self.objects.extend(
                    id.filter(|id| self.objects.iter().all(|(placed, _)| placed != id))
                        .map(|id| (id, false)),
                );
                self.remarks.push(format!("The ball gets {}.", line.trim()));
            }
            Err(refusal) => self.refused.push((line.into(), refusal.to_string())),
        }
    }

    fn set_wall(&mut self, line: &str, wall: Result<Object, Refusal>) {
        match wall.and_then(|wall| self.scene.put(wall.clone()).map(|()| wall)) {
            Ok(wall) if self.objects.iter().any(|(placed, _)| *placed == wall.id) => {}
            Ok(wall) => self.objects.push((wall.id, false)),
            Err(refusal) => self.refused.push((line.into(), refusal.to_string())),
        }
    }

    fn place(&mut self, line: &str, name: Option<Name>, input: Result<Input, Refusal>) {
        // A log's long label is no reason to refuse its numbers.
        self.remarks.extend(label::overlong_name(line).filter(|_| name.is_none()).map(|word| {
            format!("`{}` is not used, since {}.", notation::excerpt(word), NameError::TooLong)
        }));
        match input.and_then(|input| self.put(name, input)) {
            Ok(placed) => self.objects.push(placed),
            Err(refusal) => self.refused.push((line.into(), refusal.to_string())),
        }
    }

    fn put(&mut self, name: Option<Name>, input: Input) -> Result<(Id, bool), Refusal> {
        let kind = input.kind();
        let is_from_this_text = |id| self.objects.iter().any(|(placed, _)| *placed == id);
        let namesake = match kind {
            Kind::Ray => self.scene.typed_ray().map(|ray| ray.object),
            _ => name.as_ref().and_then(|name| self.scene.named(name.as_str())),
        };
        let Some(old) = namesake.cloned() else {
            return self.scene.add(name, input).map(|id| (id, true));
        };
        let is_a_label = kind == Kind::Ray
            || kind == Kind::Point
                && old.name.as_str().chars().filter(|c| c.is_alphabetic()).count() > 2;
        if self.rules.is_log && is_a_label && is_from_this_text(old.id) {
            // A log repeats its labels, frame after frame.
            return self
                .scene
                .add(Some(self.scene.free_name(&old.name)), input)
                .map(|id| (id, true));
        }
        let input = match (old.typed().cloned(), input) {
            (Some(Input::Point(old)), Input::Point(new)) => {
                Input::Point(PointInput { reach: old.reach, ..new })
            }
            (Some(Input::Ray(old)), Input::Ray(new)) => {
                Input::Ray(RayInput { origin: new.origin, vector: new.vector, ..old })
            }
            (_, new) => new,
        };
        self.redefine(|scene| {
            scene
                .put(Object { hidden: false, definition: Definition::Given(input), ..old.clone() })
                .map(|()| (old.id, false))
        })
    }
}

#[cfg(test)]
mod tests;
