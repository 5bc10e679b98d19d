//! The volume of a tetrahedron.

use crate::{
    math::Real,
    questions::{Asked, Form, Mark, Mistake, Rules},
    scene::floats::position,
    style::palette::Role,
    value::Value,
    working::{Expr, Function, Sheet, Term, both},
};

pub const RULES: Rules = Rules {
    key: "volume",
    spellings: "volume",
    takes: "the four corners of a tetrahedron",
    name: "volume",
    form: Form::Number,
    value,
    work,
    mistakes,
    marks,
    ..Rules::PLAIN
};

fn value(asked: &Asked) -> Option<Value> {
    let [a, b, c, d] = asked.points()?[..] else { return None };
    Some(((b - a).cross(&(c - a)).dot(&(d - a)).abs() / Real::from(6)).into())
}

fn work(sheet: &mut Sheet, asked: &Asked) -> Option<()> {
    let [a, b, c, d] = &sheet.state(asked)[..] else { return None };
    let [u, v, w] = [b, c, d].map(|corner| sheet.joining(a.axis(), corner.axis()));
    let normal = sheet.cross(&sheet.across(), &u, &v);
    let product = Term {
        numbers: Expr::number(&sheet.dot(&normal, &w)),
        symbol: normal.term.symbol.dot(w.term.symbol),
    };
    sheet.say("Its size is the volume of the slanted box on these three edges. The tetrahedron is a sixth of it.");
    sheet.line(
        asked.measure("V"),
        both([&product], |[product]| product.apply(Function::Abs) / Expr::whole(6)),
        &asked.value,
        Role::Closest,
    );
    Some(())
}

fn mistakes(asked: &Asked) -> Option<Vec<Mistake>> {
    let volume = *asked.value.floats().first()?;
    let [a, b, c, apex] = <[_; 4]>::try_from(asked.points()?).ok()?.map(position);
    let base = (b - a).cross(c - a).length() / 2.0;
    let slanted = [a, b, c].map(|corner| {
        Mistake::slip(
            "That takes a slant edge for the height. The height is perpendicular to the base.",
            base * corner.distance(apex) / 3.0,
        )
    });
    Some([
        Mistake::convention("That is the right size, but a volume is never negative.", -volume),
        Mistake::slip("That is the triple product, which is the volume of the box. The tetrahedron is a sixth of it.", 6.0 * volume),
        Mistake::slip("That is a third of the triple product. The base is only a triangle, so it is a sixth.", 2.0 * volume),
        Mistake::slip("That is base times height, which is a prism. A pyramid is a third of it.", 3.0 * volume),
    ].into_iter().chain(slanted).collect())
}

fn marks(asked: &Asked) -> Option<Vec<Mark>> {
    let [a, b, c, d] = <[_; 4]>::try_from(asked.points()?).ok()?.map(position);
    Some([[a, b, c], [a, b, d], [b, c, d], [c, a, d]].map(|face| Mark::Face(face.into())).into())
}
