//! Sums and multiples of numbers, angles, points and vectors. Each operand is a leaf of the formula's tree.

mod terms;

use crate::{
    math::{Field, Real, Vector},
    notation::{Fault, Node, Number, Operator, Tree, Unary},
    questions::{Asked, Claim, Mistake, Operand, Rules},
    style::palette::Role,
    value::Value,
    working::{Expr, Function, Markup, Sheet, Term},
};
use terms::{Quantity, Weights};

pub const RULES: Rules = Rules {
    key: "arithmetic",
    takes: "numbers, points and vectors, added like to like and multiplied by numbers",
    is_sorted: false,
    name: "value",
    value,
    work,
    mistakes,
    ..Rules::PLAIN
};

/// The parts of a tree that are no arithmetic, in the order of the text. `|AB|` is a distance.
pub fn leaves(tree: &Tree) -> Vec<&Tree> {
    match &tree.node {
        Node::Unary(Unary::Abs, inner) if matches!(inner.node, Node::Run(_)) => vec![tree],
        Node::Unary(_, inner) => leaves(inner),
        Node::Chain(first, rest) => [&**first]
            .into_iter()
            .chain(rest.iter().map(|(.., tree)| tree))
            .flat_map(leaves)
            .collect(),
        Node::Coordinates(parts) => parts.iter().flat_map(leaves).collect(),
        Node::Number(..) => Vec::new(),
        _ => vec![tree],
    }
}

/// The value of a number. The answer is rounded if that is.
pub fn scalar(asked: &Asked, value: &Value) -> Option<Real> {
    let Value::Number(number) = value else { return None };
    asked.round_if(number.exact().is_none());
    Some(number.value().clone())
}

pub fn coordinates(asked: &Asked, values: &[&Value]) -> Option<Vector<Real>> {
    let [x, y, z] = values else { return None };
    let vector = Vector([scalar(asked, x)?, scalar(asked, y)?, scalar(asked, z)?]);
    let fits = Field::holds(&vector.0);
    asked.round_if(!fits);
    Some(if fits { vector } else { vector.map(Real::without_roots) })
}

fn value(asked: &Asked) -> Option<Value> {
    let total = evaluate(asked, asked.tree.as_ref()?, &mut asked.operands.iter())?;
    Some(
        total.map_or_else(
            |fault| Value::nothing(format!("It has no value: {fault}.")),
            Quantity::value,
        ),
    )
}

type Operands<'a> = std::slice::Iter<'a, Operand>;

/// `None` where kinds do not fit, and a fault where numbers do not.
fn evaluate(
    asked: &Asked,
    tree: &Tree,
    operands: &mut Operands,
) -> Option<Result<Quantity, Fault>> {
    Some(match &tree.node {
        Node::Number(number, _) => Ok(Quantity::Number(number.clone().into())),
        Node::Unary(function, inner) if !is_leaf(tree) => match evaluate(asked, inner, operands)? {
            Ok(inner) => inner.of(*function)?,
            fault => fault,
        },
        Node::Chain(first, rest) => {
            let mut total = evaluate(asked, first, operands)?;
            for (operator, _, next) in rest {
                total = match (total, evaluate(asked, next, operands)?) {
                    (Ok(total), Ok(next)) => total.apply(*operator, next, asked)?,
                    (Err(fault), _) | (_, Err(fault)) => Err(fault),
                };
            }
            total
        }
        Node::Coordinates(parts) => {
            let parts: Result<Vec<_>, _> =
                parts.iter().map(|part| evaluate(asked, part, operands)).collect::<Option<_>>()?;
            match parts.map(|parts| parts.into_iter().map(Quantity::value).collect::<Vec<_>>()) {
                Ok(values) => Ok(Quantity::Vector(
                    coordinates(asked, &values.iter().collect::<Vec<_>>())?,
                    Weights::point(false),
                )),
                Err(fault) => Err(fault),
            }
        }
        leaf => Ok(Quantity::new(operands.next()?, !matches!(leaf, Node::Literal(_)))?),
    })
}

pub fn is_leaf(tree: &Tree) -> bool {
    matches!(leaves(tree)[..], [only] if std::ptr::eq(only, tree))
}

/// The tree as a formula, with each leaf written so.
fn written(tree: &Tree, leaf: &mut dyn FnMut() -> Option<Expr>) -> Option<Expr> {
    Some(match &tree.node {
        Node::Number(number, text) => match Number::from(number.clone()).exact() {
            Some(value) => Expr::number(value),
            None => Expr::symbol(text, r"\pi", Role::Ink),
        },
        Node::Unary(function, inner) if !is_leaf(tree) => {
            written(inner, leaf)?.apply(match function {
                Unary::Negate => Function::Negate,
                Unary::Degrees => Function::Degrees,
                Unary::Sqrt => Function::Root,
                Unary::Abs => Function::Abs,
                Unary::Sin => Function::Sine,
                Unary::Cos => Function::Cosine,
                _ => return None,
            })
        }
        Node::Chain(first, rest) => {
            rest.iter().try_fold(written(first, leaf)?, |total, (operator, _, next)| {
                let next = written(next, leaf)?;
                Some(match operator {
                    Operator::Plus => total + next,
                    Operator::Minus => total - next,
                    Operator::Times => total * next,
                    Operator::Over => total / next,
                    Operator::Dot => total.dot(next),
                    Operator::Cross => total.cross(next),
                    Operator::Power => {
                        total.apply(Function::Power(next.print(Markup::Text).parse().ok()?))
                    }
                })
            })?
        }
        Node::Coordinates(parts) => Expr::triple(
            parts
                .iter()
                .map(|part| written(part, leaf))
                .collect::<Option<Vec<_>>>()?
                .try_into()
                .ok()?,
        ),
        _ => leaf()?,
    })
}

fn work(sheet: &mut Sheet, asked: &Asked) -> Option<()> {
    let terms = (0..asked.operands.len())
        .map(|index| Term::of(&asked.operands[index], asked.role_of(index)))
        .collect::<Option<Vec<_>>>()?;
    let (tree, role) =
        (asked.tree.as_ref().filter(|_| asked.value.reason().is_none())?, asked.question.role());
    let (mut symbols, mut numbers) = (
        terms.iter().map(|term| term.symbol.clone()),
        terms.iter().map(|term| term.numbers.clone()),
    );
    let steps = [written(tree, &mut || symbols.next()), written(tree, &mut || numbers.next())];
    let subject = match &asked.value {
        Value::Point(vector) | Value::Vector(vector) => {
            asked.result().is(vector.clone()).term.symbol
        }
        _ => asked.measure("x"),
    };
    sheet.line(subject, steps.into_iter().flatten().collect(), &asked.value, role);
    Some(())
}

/// The slips of a vector's length.
fn mistakes(asked: &Asked) -> Option<Vec<Mistake>> {
    let Node::Unary(Unary::Abs, _) = asked.tree.as_ref()?.node else { return None };
    Some(vec![Mistake::slip(
        "That is its square. Take the root.",
        Claim::of(&asked.value).map(|length| length * length),
    )])
}
