//! The radius of a sphere or a circle.

use crate::{
    math::Real,
    questions::{
        Asked, Claim, Form, Mark, Mistake, Rules,
        bodies::{self, round},
    },
    scene::{Layer, floats::position},
    style::palette::Role,
    value::Value,
    working::{Expr, Function, Sheet},
};

pub const RULES: Rules = Rules {
    key: "radius",
    spellings: "radius",
    takes: "a sphere or a circle",
    name: "radius",
    form: Form::Number,
    value,
    work: |sheet, asked| bodies::work_shrunken(sheet, asked).or_else(|| work(sheet, asked)),
    mistakes,
    layers: &[Layer::Marks],
    marks,
    offers: &[["K C", "Its radius", "radius({0})"]],
    ..Rules::PLAIN
};

fn value(asked: &Asked) -> Option<Value> {
    let [only] = asked.values()[..] else { return None };
    let of_point = || bodies::shrunken(asked)?.point().map(|_| Real::default());
    only.round().map(|round| round.radius()).or_else(of_point).map(Value::from)
}

fn work(sheet: &mut Sheet, asked: &Asked) -> Option<()> {
    let (square, letter) = (
        asked.operands[0].round()?.radius_squared(),
        round::radius_name(asked, &asked.operands[0]),
    );
    sheet.work(
        asked.measure(letter.as_str()),
        vec![Expr::number(square).apply(Function::Root)],
        &asked.value,
        Role::Closest,
    );
    Some(())
}

fn mistakes(asked: &Asked) -> Option<Vec<Mistake>> {
    let radius = *asked.value.floats().first()?;
    let (whole, diameter) =
        (&asked.operands[0], Mistake::slip("That is the diameter. Halve it.", 2.0 * radius));
    let sphere = whole
        .shape
        .parent_values()
        .find(|parent| parent.kind() == "sphere" && whole.carrier().is_some());
    let of_circle = sphere.and_then(|sphere| round::circle_mistakes(whole, sphere.round()?));
    let its_radius =
        |claim| if let Claim::Round(_, radius) = claim { radius.into() } else { claim };
    let others = match of_circle {
        Some(all) => all.into_iter().map(|mistake| mistake.carried(its_radius)).collect(),
        None => {
            vec![Mistake::slip("That is the square of the radius. Take the root.", radius * radius)]
        }
    };
    Some([others, vec![diameter]].concat())
}

fn marks(asked: &Asked) -> Option<Vec<Mark>> {
    let (whole, name) = (asked.values()[0], asked.name.clone());
    let (round, name) = (whole.round()?, name.unwrap_or_else(|| round::radius_name(asked, whole)));
    Some(vec![Mark::Spoke(position(round.centre()), whole.clone().into(), name, round.radius())])
}
