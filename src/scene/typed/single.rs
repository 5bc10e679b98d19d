//! One plane or one line by itself, as a flag, a field or a file gives it.

use super::{
    HALF_LINE, LINE, PLANE, SEGMENT, Typed, is_called, listed, name_before, read, statement,
};
use crate::{
    notation::{self, Equation, LineEquation, Reading, label, statements::Statement},
    scene::{Kind, LineInput, PlaneInput, Scene},
};

/// A plane by its equation, or in the entry line's words, for a flag.
pub fn plane(text: &str) -> Result<Reading<PlaneInput>, String> {
    let as_equation = Equation::read(text).map(|Reading { value, name, remarks }| Reading {
        value: PlaneInput::Equation(value),
        name,
        remarks,
    });
    as_equation.or_else(|error| {
        let Typed { scene, objects, remarks, refused, undeclared, .. } = read(text, &Scene::default());
        let is_worded = label::mentions(text, PLANE) && !text.contains('=');
        let cause = refused.first().filter(|_| is_worded).map(|(_, cause)| cause.clone());
        let plane = scene.planes().next().filter(|_| objects.len() == 1 && refused.is_empty());
        let slider = undeclared.first().map(|letter| {
            format!("`{letter}` is no number here: to use a slider, give --enter '{letter} = 1', and then the plane with --enter too")
        });
        let plane = plane.ok_or(slider.or(cause).unwrap_or(error.to_string()))?;
        Ok(Reading {
            value: plane.input.clone(),
            name: Some(plane.name.clone()).filter(|name| *name != Kind::Plane.letter()),
            remarks,
        })
    })
}

/// A line by any of its forms, for a flag or a field.
pub fn line(text: &str) -> Result<Reading<LineInput>, String> {
    let (reading, doubt) = line_or_part(text)?;
    doubt.map_or(Ok(reading), |cause| Err(cause.into()))
}

/// The same for a file, which must open even if it calls its line a segment or a ray.
pub fn stored_line(text: &str) -> Result<Reading<LineInput>, String> {
    let (mut reading, doubt) = line_or_part(text)?;
    let remark =
        |_| format!("`{}` is read as a whole line, with no ends.", notation::excerpt(text));
    reading.remarks.extend(doubt.map(remark));
    Ok(reading)
}

/// With why it is no line, if its words say that it is only part of one.
fn line_or_part(text: &str) -> Result<(Reading<LineInput>, Option<&'static str>), String> {
    let refusal = match LineEquation::read(text) {
        Ok(Reading { value, name, remarks }) => {
            return Ok((Reading { value: LineInput::Equation(value), name, remarks }, None));
        }
        Err(error) => error.to_string(),
    };
    let mut remarks = Vec::new();
    let list = match statement(text, &mut remarks) {
        Ok(Statement::Vectors(list)) => list,
        Err(cause) if !text.contains('=') && label::mentions(text, "line segment ray") => {
            return Err(cause);
        }
        _ => return Err(refusal),
    };
    remarks.extend(list.iter().flat_map(|vector| vector.reading.remarks.clone()));
    let doubt = [("segment", SEGMENT), ("ray", HALF_LINE)]
        .into_iter()
        .find(|(noun, _)| is_called(&list, noun));
    let (value, name) = (listed::line(&list).ok_or(refusal)?, name_before(&list[0].label, LINE));
    Ok((Reading { value, name, remarks }, doubt.map(|(_, cause)| cause)))
}
