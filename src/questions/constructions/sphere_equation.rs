//! A sphere from its equation, multiplied out or not. Each operand is a part of it that has no x, y or z.

use std::collections::BTreeMap;

use super::arithmetic::scalar;
use crate::{
    math::{Real, Sphere, Vector},
    notation::{Node, Operator, Tree, Unary},
    questions::{Asked, Claim, Mistake, Operand, Rules, bodies::round},
    scene::{Layer, floats::position},
    style::palette::Role,
    value::Value,
    working::{Function, Letter, Sheet},
};

pub const RULES: Rules = Rules {
    key: "sphere_equation",
    takes: "only numbers beside x, y and z",
    is_sorted: false,
    name: "sphere",
    value,
    work,
    mistakes,
    layers: &[Layer::Marks],
    marks: |asked| round::marks(asked, &asked.value),
    ..Rules::PLAIN
};

/// Each coefficient, by the powers of x, y and z.
type Polynomial = BTreeMap<[u8; 3], Real>;

const NO_SPHERE: &str = "It is no sphere. A sphere's equation has x², y² and z² with one coefficient, and besides those only x, y, z and numbers.";

/// The largest parts that have no variable, in the order of the text.
pub fn constants(tree: &Tree) -> Vec<&Tree> {
    match tree.has_variables() {
        true => tree.children().into_iter().flat_map(constants).collect(),
        false => vec![tree],
    }
}

fn sum(mut total: Polynomial, other: Polynomial, sign: i64) -> Polynomial {
    for (powers, coefficient) in other {
        let own = total.entry(powers).or_default();
        *own = &*own + coefficient * Real::from(sign);
    }
    total
}

/// `None` past the second degree.
fn product(a: &Polynomial, b: &Polynomial) -> Option<Polynomial> {
    let mut terms = a.iter().flat_map(|a| b.iter().map(move |b| (a, b)));
    terms.try_fold(Polynomial::new(), |total, ((p, a), (q, b))| {
        let powers = Some([0, 1, 2].map(|axis| p[axis] + q[axis]))
            .filter(|powers| powers.iter().sum::<u8>() <= 2)?;
        Some(sum(total, [(powers, a * b)].into(), 1))
    })
}

/// `None` if it is no polynomial of the second degree.
fn multiplied_out(tree: &Tree, numbers: &mut impl Iterator<Item = Real>) -> Option<Polynomial> {
    let number = |polynomial: &Polynomial| {
        polynomial.get(&[0; 3]).filter(|_| polynomial.len() == 1).cloned()
    };
    Some(match &tree.node {
        _ if !tree.has_variables() => [([0; 3], numbers.next()?)].into(),
        Node::Variable(axis) => [([0, 1, 2].map(|own| u8::from(own == *axis)), 1.into())].into(),
        Node::Unary(Unary::Negate, inner) => {
            sum(Polynomial::new(), multiplied_out(inner, numbers)?, -1)
        }
        Node::Call("sphere_equation", sides) => sum(
            multiplied_out(sides.first()?, numbers)?,
            multiplied_out(sides.last()?, numbers)?,
            -1,
        ),
        Node::Chain(first, rest) => rest.iter().try_fold(
            multiplied_out(first, numbers)?,
            |total, (operator, _, next)| {
                let next = multiplied_out(next, numbers)?;
                match operator {
                    Operator::Plus => Some(sum(total, next, 1)),
                    Operator::Minus => Some(sum(total, next, -1)),
                    Operator::Power => {
                        product(&total, &total).filter(|_| number(&next) == Some(2.into()))
                    }
                    Operator::Over => product(
                        &total,
                        &[(
                            [0; 3],
                            Real::from(1) / number(&next).filter(|below| !below.is_zero())?,
                        )]
                        .into(),
                    ),
                    _ => product(&total, &next),
                }
            },
        )?,
        _ => return None,
    })
}

/// The coefficient of x², and the sphere that it would be, whatever the sign of its r².
fn completed(asked: &Asked) -> Option<(Real, Sphere<Real>)> {
    let numbers = &mut asked.operands.iter().filter_map(|operand| scalar(asked, operand));
    let polynomial = multiplied_out(asked.tree.as_ref()?, numbers)?;
    let of = |powers: [u8; 3]| polynomial.get(&powers).cloned().unwrap_or_default();
    let lead = of([2, 0, 0]);
    let others =
        [of([0, 2, 0]) - &lead, of([0, 0, 2]) - &lead, of([1, 1, 0]), of([1, 0, 1]), of([0, 1, 1])];
    (Real::are_zero(&others) && !lead.is_zero()).then_some(())?;
    let centre = Vector([[1, 0, 0], [0, 1, 0], [0, 0, 1]].map(of)) / (&lead * Real::from(-2));
    let square = centre.length_squared() - of([0; 3]) / &lead;
    Some((lead, Sphere::around(centre, square)))
}

fn value(asked: &Asked) -> Option<Value> {
    asked
        .operands
        .iter()
        .all(|operand: &Operand| matches!(**operand, Value::Number(_)))
        .then_some(())?;
    let Some((_, sphere)) = completed(asked) else { return Some(Value::nothing(NO_SPHERE)) };
    Some(match sphere.radius_squared() {
        square if square.may_be_positive() => Value::Sphere(sphere),
        square if square.is_zero() => Value::nothing(
            "Completing the squares gives r² = 0, so only its centre fits the equation.",
        ),
        _ => Value::nothing(
            "Completing the squares gives a negative r², so no point fits the equation.",
        ),
    })
}

/// Whether every variable is inside a square already.
fn is_completed(tree: &Tree) -> bool {
    match &tree.node {
        Node::Chain(_, rest) if matches!(rest[..], [(Operator::Power, ..)]) => true,
        Node::Variable(_) => false,
        _ => tree.children().into_iter().all(is_completed),
    }
}

fn work(sheet: &mut Sheet, asked: &Asked) -> Option<()> {
    let (lead, sphere) = completed(asked)?;
    if lead != 1.into() {
        sheet.say(format!("Divide by {}.", Value::from(lead).printed(sheet.notation()).short()));
    }
    match is_completed(asked.tree.as_ref()?) {
        true => sheet.state_sphere(&sphere),
        false => sheet.complete_squares(&sphere),
    }
    if asked.value.is_body() {
        sheet.say("The centre makes each square zero, and the right side is r².");
        sheet.vector(
            &Letter::point(&round::centre_name(asked, &sphere, "M"), Role::Query),
            Vec::new(),
            sphere.centre().clone(),
        );
        let square = round::term(&round::radius_name(asked, &asked.value), sphere.radius_squared());
        sheet.work(
            square.symbol,
            vec![square.numbers.apply(Function::Root)],
            &sphere.radius().into(),
            Role::Closest,
        );
    }
    Some(())
}

fn mistakes(asked: &Asked) -> Option<Vec<Mistake>> {
    let sphere = asked.value.round()?;
    let (centre, square) = (position(sphere.centre()), sphere.radius_squared().to_f64());
    let mut all = round::mistakes(&asked.value)?;
    all.extend([
        Mistake::slip(
            "The coefficients of x, y and z must be halved.",
            Claim::Round(2.0 * centre, square.sqrt()),
        ),
        Mistake::slip(
            "What completes each square must be added on the right side too.",
            Claim::Round(centre, (square - centre.length_squared()).abs().sqrt()),
        ),
    ]);
    Some(all)
}
