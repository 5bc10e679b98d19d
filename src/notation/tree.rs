//! An expression as it was read, before it has a value.

use std::{ops::Range, sync::Arc};

use super::{Equation, Fault, LineEquation, Name, VectorEntry, constant::Constant};

#[derive(Clone, Debug)]
pub struct Tree {
    /// Its bytes in the text.
    pub span: Range<usize>,
    pub node: Node,
}

#[derive(Clone, Debug)]
pub enum Node {
    /// A number, and its spelling.
    Number(Constant, Arc<str>),
    /// x, y or z in an equation, or i, j or k in a vector.
    Variable(usize),
    Unary(Unary, Box<Tree>),
    /// Operations of one rank, from left to right. Each has its place in the text.
    Chain(Box<Tree>, Vec<(Operator, usize, Tree)>),
    /// An object of the scene.
    Name(Name),
    /// Points side by side, as in `AB`. What they make depends on where they stand.
    Run(Vec<Tree>),
    Literal(Arc<Literal>),
    /// A point whose coordinates are formulas.
    Coordinates(Vec<Tree>),
    /// How things lie, as in `relation(g, h) = skew?`.
    Word(&'static str),
    /// A question's key, and its operands.
    Call(&'static str, Vec<Tree>),
}

/// An object that is written out in numbers inside a formula.
#[derive(Debug)]
pub enum Literal {
    Point(VectorEntry),
    Line(LineEquation),
    Plane(Equation),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Plus,
    Minus,
    Times,
    Over,
    Power,
    /// Between numbers, this and the next are `Times`.
    Dot,
    Cross,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unary {
    Negate,
    Degrees,
    Approximate,
    Sqrt,
    Cbrt,
    Sin,
    Cos,
    Tan,
    Abs,
}

impl Unary {
    pub const FUNCTIONS: [(&str, Self); 6] = [
        ("sqrt", Self::Sqrt),
        ("cbrt", Self::Cbrt),
        ("sin", Self::Sin),
        ("cos", Self::Cos),
        ("tan", Self::Tan),
        ("abs", Self::Abs),
    ];

    pub(super) fn of(self, number: &Constant) -> Result<Constant, Fault> {
        match self {
            Self::Negate => Ok(number.negated()),
            Self::Degrees => number.degrees(),
            Self::Approximate => number.approximate(),
            Self::Sqrt => number.root(2),
            Self::Cbrt => number.root(3),
            Self::Sin => number.sin(),
            Self::Cos => number.cos(),
            Self::Tan => number.tan(),
            Self::Abs => number.abs(),
        }
    }
}

impl Tree {
    pub fn children(&self) -> Vec<&Self> {
        match &self.node {
            Node::Unary(_, inner) => vec![inner],
            Node::Chain(first, rest) => {
                [&**first].into_iter().chain(rest.iter().map(|(.., tree)| tree)).collect()
            }
            Node::Run(parts) | Node::Coordinates(parts) | Node::Call(_, parts) => {
                parts.iter().collect()
            }
            _ => Vec::new(),
        }
    }

    pub fn is_call(&self, key: &str) -> bool {
        matches!(self.node, Node::Call(own, _) if own == key)
    }

    pub fn has_call(&self, key: &str) -> bool {
        self.parts().iter().any(|part| part.is_call(key))
    }

    pub fn has_variables(&self) -> bool {
        self.parts().iter().any(|part| matches!(part.node, Node::Variable(_)))
    }

    /// It and all that is in it, in the order of the text.
    pub fn parts(&self) -> Vec<&Self> {
        [self].into_iter().chain(self.children().into_iter().flat_map(Self::parts)).collect()
    }

    /// A spelling that no name in the scene can give another meaning. `name` spells each name.
    pub(super) fn spelled(&self, name: &impl Fn(&Name) -> String) -> String {
        let list = |parts: &[Self]| {
            parts.iter().map(|part| part.spelled(name)).collect::<Vec<_>>().join(", ")
        };
        let operand = |tree: &Self| match tree.node {
            Node::Chain(..) | Node::Unary(Unary::Negate, _) => format!("({})", tree.spelled(name)),
            _ => tree.spelled(name),
        };
        match &self.node {
            Node::Number(_, text) => text.to_string(),
            Node::Variable(axis) => super::AXES[*axis].into(),
            Node::Unary(Unary::Negate, inner) => format!("-{}", operand(inner)),
            Node::Unary(Unary::Degrees, inner) => format!("{}°", operand(inner)),
            Node::Unary(function, inner) => {
                let word = Unary::FUNCTIONS.iter().find(|(_, own)| own == function);
                format!("{}({})", word.map_or("≈", |(word, _)| word), inner.spelled(name))
            }
            Node::Chain(first, rest) => {
                rest.iter().fold(operand(first), |text, (operator, _, tree)| {
                    text + [" + ", " - ", " * ", " / ", "^", " · ", " × "][*operator as usize]
                        + &operand(tree)
                })
            }
            Node::Name(own) => name(own),
            Node::Run(points) => format!("join({})", list(points)),
            Node::Literal(literal) => match &**literal {
                Literal::Point(point) => point.text(),
                Literal::Line(line) => format!("({})", line.text()),
                Literal::Plane(plane) => format!("({})", plane.text()),
            },
            Node::Coordinates(parts) => format!("({})", list(parts)),
            Node::Word(word) => (*word).into(),
            Node::Call("sphere_equation", sides) => {
                format!(
                    "({})",
                    sides.iter().map(|side| side.spelled(name)).collect::<Vec<_>>().join(" = ")
                )
            }
            Node::Call(key, operands) => format!("{key}({})", list(operands)),
        }
    }
}
