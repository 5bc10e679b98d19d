//! Whether points lie on one line.

use crate::{
    math::{Real, Vector},
    questions::{Asked, Form, Rules},
    scene::floats::position,
    style::palette::Role,
    value::Value,
    working::{Known, Sheet, Stated},
};

pub const RULES: Rules = Rules {
    key: "collinear",
    spellings: "collinear arecollinear",
    takes: "three or more points, or vectors",
    name: "answer",
    role: Role::Ink,
    form: Form::Words(&["true", "false"]),
    value,
    work,
    ..Rules::PLAIN
};

/// The vectors that must all lie alike: the ways from the first point to the rest, and each direction.
pub fn ways(asked: &Asked) -> Option<Vec<Vector<Real>>> {
    let from = asked.operands.iter().find_map(|operand| operand.anchor());
    let mut ways = Vec::new();
    for value in asked.values() {
        (value.point().is_some() || value.direction().is_some()).then_some(())?;
        ways.extend(
            value
                .anchor()
                .zip(from)
                .map(|(to, from)| to - from)
                .into_iter()
                .chain(value.direction()),
        );
    }
    ways.retain(|way| !way.is_zero());
    Some(ways).filter(|_| asked.operands.len() > 1)
}

pub fn size(ways: &[Vector<Real>]) -> f64 {
    ways.iter().map(|way| position(way).length()).fold(0.0, f64::max)
}

fn value(asked: &Asked) -> Option<Value> {
    let ways = ways(asked)?;
    let products: Vec<_> = ways.iter().flat_map(|way| ways[0].cross(way).0).collect();
    Some(asked.truth_of_zero(&products, size(&ways).powi(2)))
}

/// The same ways, written out. Those of no length are left out.
pub fn written_ways(sheet: &mut Sheet, asked: &Asked) -> Vec<Known> {
    let stated = sheet.state(asked);
    let mut anchors = stated.iter().filter_map(Stated::anchor);
    let from = anchors.next();
    let mut ways: Vec<_> =
        anchors.zip(from.into_iter().cycle()).map(|(to, from)| sheet.joining(from, to)).collect();
    ways.extend(
        stated.iter().filter(|own| !matches!(own, Stated::Point(_))).map(|own| own.axis().clone()),
    );
    ways.retain(|way| !way.value.is_zero());
    ways
}

fn work(sheet: &mut Sheet, asked: &Asked) -> Option<()> {
    let ways = written_ways(sheet, asked);
    for way in ways.iter().skip(1) {
        sheet.say(format!(
            "{} is a multiple of {} only if their cross product is zero.",
            way.name(),
            ways[0].name()
        ));
        if !sheet.cross(&sheet.bold("c", Role::Ink), &ways[0], way).value.is_zero() {
            break;
        }
    }
    sheet.conclude_truth(&asked.value);
    Some(())
}
