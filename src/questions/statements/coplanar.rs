//! Whether points, lines or vectors lie in one plane.

use super::collinear::{size, ways, written_ways};
use crate::{
    questions::{Asked, Form, Rules},
    style::palette::Role,
    value::Value,
    working::Sheet,
};

pub const RULES: Rules = Rules {
    key: "coplanar",
    spellings: "coplanar arecoplanar",
    takes: "two or more points, lines or vectors",
    name: "answer",
    role: Role::Ink,
    form: Form::Words(&["true", "false"]),
    value,
    work,
    ..Rules::PLAIN
};

fn value(asked: &Asked) -> Option<Value> {
    let ways = ways(asked)?;
    let normal = ways
        .iter()
        .map(|way| ways[0].cross(way))
        .find(|normal| !normal.is_zero())
        .unwrap_or_default();
    Some(asked.truth_of_zero(
        &ways.iter().map(|way| way.dot(&normal)).collect::<Vec<_>>(),
        size(&ways).powi(3),
    ))
}

fn work(sheet: &mut Sheet, asked: &Asked) -> Option<()> {
    let ways = written_ways(sheet, asked);
    if let Some(second) = ways.iter().position(|way| !ways[0].value.cross(&way.value).is_zero()) {
        let normal = sheet.cross(&sheet.across(), &ways[0], &ways[second]);
        for way in &ways[second + 1..] {
            sheet.say(format!(
                "{} lies in their plane only if it is perpendicular to {}.",
                way.name(),
                normal.name()
            ));
            sheet.dot(&normal, way);
        }
    }
    sheet.conclude_truth(&asked.value);
    Some(())
}
