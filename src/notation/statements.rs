//! A block of typed or pasted text, as the planes and labelled vectors in each of its lines.

use super::{
    Equation, Fault, LineEquation, NotationError, Reading, VectorEntry, brackets,
    clean::plain_letters, code, label, list,
};

/// A vector, and all the words that stood before it.
pub struct Labelled {
    pub label: String,
    pub reading: Reading<VectorEntry>,
    /// Whether the plain word "vector" came just before it, which is otherwise read as its type.
    pub is_called_vector: bool,
}

pub enum Statement {
    Plane(Box<Reading<Equation>>),
    Line(Box<Reading<LineEquation>>),
    /// One or more.
    Vectors(Vec<Labelled>),
}

/// The block's lines. A line goes on while a bracket is open, or while a column of numbers does.
pub fn lines(block: &str) -> Vec<String> {
    let is_number =
        |line: &str| line.trim_end_matches([',', ';', '*', ' ']).parse::<super::Entry>().is_ok();
    let mut lines: Vec<String> = Vec::new();
    let mut column = 0;
    for line in
        block.lines().map(str::trim).filter(|line| !line.is_empty() && !code::is_stack_line(line))
    {
        column = if is_number(line) { column % 3 + 1 } else { 0 };
        let is_open = |last: &&mut String| {
            let has_room = last.len() < 4 * super::MAX_CHARACTERS;
            // A parametric form is printed with a line for each axis.
            let goes_on = list::axis_label(line).is_some_and(|(axis, side)| {
                let previous = last.rsplit(['\n', ':', '{']).next().and_then(list::axis_label);
                let has_parameter =
                    block.contains(['t', 's', 'λ', 'μ', 'k']) && !side.contains(['x', 'y', 'z']);
                has_parameter
                    && previous
                        .is_some_and(|(before, side)| before + 1 == axis && !side.contains('='))
            });
            let is_braced = last.contains('{')
                && last.matches('=').count() >= 3
                && last.lines().all(|line| {
                    list::axis_label(line.rsplit([':', '{']).next().unwrap_or(line)).is_some()
                });
            has_room
                && (brackets::is_left_open(last) && !is_braced
                    || goes_on
                    || last.ends_with('*')
                    || column > 1)
        };
        match lines.last_mut().filter(is_open) {
            Some(last) => *last += &format!("\n{line}"),
            None => lines.push(line.into()),
        }
    }
    lines
}

/// Points on one line, or on a line each.
pub fn points(text: &str) -> Result<Vec<Labelled>, NotationError> {
    let of_line = |line: &String| match read(line)? {
        Statement::Vectors(list) => Ok(list),
        _ => Err(NotationError::within(
            Fault::Expected("points, such as (0,0,0) (0,0,1) (1,0,0)"),
            line,
        )),
    };
    let lists = lines(text).iter().map(of_line).collect::<Result<Vec<_>, _>>()?;
    Ok(lists.into_iter().flatten().collect())
}

pub fn read(line: &str) -> Result<Statement, NotationError> {
    read_any(line).map_err(|error| error.for_typed(line))
}

fn read_any(line: &str) -> Result<Statement, NotationError> {
    NotationError::check_limits(line)?;
    let as_plane = match Equation::read(line) {
        Ok(reading) if reading.value.has_variables() => {
            return Ok(Statement::Plane(reading.into()));
        }
        other => other.err(),
    };
    let as_vector = match labelled(line) {
        Ok(vector) => return Ok(Statement::Vectors(vec![vector])),
        Err(error) => error,
    };
    let as_line = match LineEquation::read(line) {
        Ok(reading) => return Ok(Statement::Line(reading.into())),
        Err(error) => error,
    };
    let letters = code::plain_code(&plain_letters(line));
    let pieces = pieces(&letters);
    let as_list = (pieces.len() > 1)
        .then(|| pieces.iter().map(|piece| labelled(piece)).collect::<Result<_, _>>());
    if let Some(Ok(list)) = as_list {
        return Ok(Statement::Vectors(list));
    }
    let is_parameter = |word: &str| ["t", "s", "λ", "μ"].contains(&word);
    let (_, value) = label::split(&letters);
    if value.split(|c: char| !c.is_alphabetic()).any(is_parameter)
        || letters.matches('=').count() == 2 && letters.contains('/')
    {
        return Err(as_line);
    }
    if let Some(Err(error)) = as_list {
        return Err(as_plane.filter(|_| letters.contains(['·', '⋅', '∘'])).unwrap_or(error));
    }
    let words = letters.split_whitespace().filter(|word| word.chars().all(char::is_alphabetic));
    if matches!(as_vector.fault, Fault::ComponentCount(_) | Fault::UnknownName(_))
        && words.count() > 2
        && !letters.contains('=')
    {
        return Err(NotationError::within(
            Fault::Expected("a point, a line, a plane or a ray"),
            line,
        ));
    }
    // The likelier reading's fault is the one that helps.
    let has_variable = letters
        .split(|c: char| !c.is_alphabetic())
        .any(|word| !word.is_empty() && word.chars().all(|c| "xyzXYZ".contains(c)));
    let is_equation = letters.contains('=') && has_variable && list::axis_labels(value) < 2;
    let is_engine_plane = |error: &NotationError| matches!(error.fault, Fault::Ambiguous(why) if why.starts_with("engines"));
    Err(as_plane.filter(|error| is_equation || is_engine_plane(error)).unwrap_or(as_vector))
}

fn labelled(text: &str) -> Result<Labelled, NotationError> {
    let words = text.split(['(', '[', '<', '⟨']).next().unwrap_or_default();
    let is_called_vector = label::mentions(words, "vector") && !label::mentions(words, "position");
    VectorEntry::read_labelled(text).map(|(label, reading)| Labelled {
        label,
        reading,
        is_called_vector,
    })
}

/// Cuts `Origin: (0, 1, 0), Dir: (1, 0, 0)` after each vector.
fn pieces(line: &str) -> Vec<String> {
    let line = label::without_log_prefix(line.trim());
    let holds_vector = |text: &str| VectorEntry::read_stored(text).is_ok();
    // A struct or a bracket may enclose them all, as in `Ray3d { origin: …, direction: … }`.
    if let Some((before, inside)) =
        brackets::last_group(line).filter(|(before, _)| brackets::groups(before).is_empty())
        && brackets::groups(inside).len() > 1
        && (before.is_empty()
            || label::mentions(&before.replace("3d", ""), "ray plane triangle polygon"))
    {
        return pieces(&format!("{} {inside}", before.replace("3d", "")));
    }
    let after_groups = brackets::groups(line)
        .into_iter()
        .filter(|group| holds_vector(&line[group.clone()]))
        .map(|group| group.end);
    let after_z = brackets::top_level(line).filter_map(|(at, _)| {
        let is_word_start = line[..at].ends_with(|c: char| c.is_whitespace() || c == ',');
        let (_, value) =
            list::axis_label(&line[at..]).filter(|(axis, _)| *axis == 2 && is_word_start)?;
        Some(
            line.len()
                - value
                    .trim_start()
                    .trim_start_matches(|c: char| !c.is_whitespace() && c != ',')
                    .len(),
        )
    });
    let mut ends: Vec<_> = after_groups.chain(after_z).chain([line.len()]).collect();
    ends.sort_unstable();
    let mut start = 0;
    ends.into_iter()
        .map(|end| &line[std::mem::replace(&mut start, end)..end])
        .map(|piece| piece.trim_start_matches(|c: char| c.is_whitespace() || ",;|.".contains(c)))
        .filter(|piece| !piece.is_empty())
        .map(str::to_owned)
        .collect()
}
