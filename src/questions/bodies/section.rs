//! The working where a plane or a line meets a solid or a polygon.

use super::{joined, name_at, names, state_corners};
use crate::{
    math::{Real, Vector},
    notation::{Name, forms},
    questions::{Asked, Claim, Mistake, shared},
    scene::floats::position,
    solution::describe::listed,
    style::palette::Role,
    value::Value,
    working::{Expr, Face, Known, Letter, Sheet, Stated, Term, both},
};

/// Puts each corner into a plane's equation, and gives what is left over there.
fn heights(sheet: &mut Sheet, plane: &Face, corners: &[Known]) -> Vec<Real> {
    let heights: Vec<_> = corners
        .iter()
        .map(|corner| plane.normal.value.dot(&corner.value) - &plane.constant)
        .collect();
    let at = |(corner, height): (&Known, &Real)| {
        format!(
            "{} at {}",
            Value::from(height.clone()).printed(sheet.notation()).short(),
            corner.name()
        )
    };
    let list = listed(&corners.iter().zip(&heights).map(at).collect::<Vec<_>>());
    sheet.say(format!(
        "Put each corner into its equation, and take away the constant. That leaves {list}."
    ));
    heights
}

fn of_plane(sheet: &mut Sheet, asked: &Asked, plane: &Face) -> Option<()> {
    let [Value::Plane(cutter), body @ Value::Solid(solid)] = asked.values()[..] else {
        return None;
    };
    let corners = state_corners(sheet, asked, body);
    let (heights, cuts) = (heights(sheet, plane, &corners), solid.cuts(cutter));
    let Some(section) = Value::of_corners(cuts.iter().map(|(_, point)| point.clone()).collect())
    else {
        sheet.conclude("The signs are all alike, so every corner is on one side.");
        return Some(());
    };
    let names = names(asked, &section);
    if cuts.iter().any(|([a, b], _)| a != b) {
        sheet.say(
            "An edge is cut where its ends have opposite signs, and in the ratio of their sizes.",
        );
    }
    for (([a, b], point), name) in cuts.into_iter().zip(&names).filter(|(([a, b], _), _)| a != b) {
        let [a, b] = [a.min(b), a.max(b)];
        let share = Expr::number(&(&heights[a] / (&heights[a] - &heights[b]))).with_fractions();
        let share = Term { symbol: share.clone(), numbers: share };
        let mut steps = both([&corners[a].term, &share, &corners[b].term], |[a, share, b]| {
            a.clone() + share * (b - a)
        });
        steps.truncate(1);
        sheet.vector(&Letter::point(name, Role::Reflected), steps, point);
    }
    let letters: String = names.iter().map(ToString::to_string).collect();
    let is_face = heights.iter().filter(|height| height.is_zero()).count() == names.len()
        && [-1, 1].iter().any(|side| heights.iter().all(|height| height.sign() as i8 != *side));
    sheet.conclude(match section {
        Value::Point(_) => {
            format!("Only {letters} is on the plane, so it just touches at that corner.")
        }
        Value::Segment(_) => format!("The plane just touches along the edge {letters}."),
        _ if is_face => format!("The plane holds the face {letters}."),
        _ => format!(
            "Join the points that share a face. The section is the {} {letters}.",
            section.shape_name()
        ),
    });
    Some(())
}

/// Each end of the chord is where the line meets the plane of a face.
fn of_line(sheet: &mut Sheet, asked: &Asked, stated: &Stated) -> Option<()> {
    let ([other, body], Stated::Line(line)) = (<[_; 2]>::try_from(asked.values()).ok()?, stated)
    else {
        return None;
    };
    let faces = Some(body.faces())
        .filter(|faces| !faces.is_empty())
        .unwrap_or(vec![(0..body.corners().len()).collect()]);
    let (corners, common) = (state_corners(sheet, asked, body), shared::of(other, body)?);
    // A line that misses a polygon still meets its plane, which is where the working starts.
    let beside = body
        .carrier()
        .filter(|_| common.reason().is_some())
        .and_then(|plane| shared::of(other, &Value::Plane(plane)));
    let ends = beside.filter(|beside| beside.point().is_some()).unwrap_or(common);
    for (end, name) in ends.corners().iter().zip(names(asked, &ends)) {
        let face_at = |face: &Vec<usize>| {
            let plane = body.part(face)?.carrier()?;
            let normal = forms::tidy_plane(&plane).normal().clone();
            let is_crossed =
                plane.evaluate(end).is_zero() && !normal.dot(&line.along.value).is_zero();
            let (name, constant) = (Name::known(&joined(&corners, face)), normal.dot(end));
            is_crossed.then(|| Face { name, normal: sheet.across().is(normal), constant })
        };
        let name = asked.name.clone().filter(|_| asked.value.point().is_some()).unwrap_or(name);
        if let Some(face) = faces.iter().find_map(face_at) {
            sheet.pierce(line, &face, &Letter::point(&name, Role::Reflected));
        }
    }
    Some(())
}

fn work_steps(sheet: &mut Sheet, asked: &Asked) -> Option<()> {
    match &sheet.state(asked)[..] {
        [Stated::Plane(plane)] => of_plane(sheet, asked, plane),
        [line] => of_line(sheet, asked, line),
        _ => None,
    }
}

pub fn work(sheet: &mut Sheet, asked: &Asked) -> Option<()> {
    let is_worked = asked.operands.len() == 2 && work_steps(sheet, asked).is_some();
    if (!is_worked || sheet.remark.is_none()) && asked.value.reason().is_none() {
        let value = asked.printed().text();
        sheet.conclude(format!("Within the edges, they share {value}."));
    }
    Some(())
}

pub fn work_relation(sheet: &mut Sheet, asked: &Asked) -> Option<()> {
    work_steps(sheet, asked);
    sheet.conclude(asked.say(match super::relation(asked)? {
        "apart" | "parallel" => "So {0} and {1} share no point.",
        "touching" => "So {0} touches {1}, and does not enter it.",
        "inside" => "{0} is behind every face of {1}, so it is inside.",
        "crossing" => "So {0} passes through {1}.",
        _ => "{0} is in the plane of {1}, and within its edges.",
    }));
    Some(())
}

pub fn mistakes(asked: &Asked) -> Option<Vec<Mistake>> {
    let corners = Some(asked.value.corners()).filter(|corners| corners.len() > 1)?;
    let without = |left_out: &Vector<Real>| {
        let others = corners.iter().filter(|corner| *corner != left_out);
        let diagnosis = match (&asked.value, name_at(asked, left_out)) {
            (Value::Points(_), _) => {
                "That is one of two points. The quadratic has two roots, and each gives a point."
            }
            (Value::Segment(_), _) => "That is only one of its two ends.",
            (_, Some(_)) => {
                "One corner is missing. A point that the plane passes through is a corner too."
            }
            _ => "One corner is missing. Check every edge whose ends are on opposite sides.",
        };
        Mistake::slip(
            diagnosis,
            Claim::Numbers(others.flat_map(|corner| position(corner).to_array()).collect()),
        )
    };
    Some(corners.iter().map(without).collect())
}
