//! Works out shapes from definitions. The window's system and the shell both come here.

use std::sync::{Arc, Weak};

use super::{
    Definition, Id, Input, Kind, Letters, LineInput, PlaneInput, PointInput, Scene, Scope,
    Selection, Shape, followers::label,
};
use crate::{
    notation::{Formula, Literal, Name, Node, Operator, Tree, Unary},
    questions::{Asked, Operand, Question, arithmetic},
    solution::describe,
    value::{Notation, Value},
};

impl Definition {
    /// Whether formulas can use its object's name.
    pub fn is_named(&self) -> bool {
        !matches!(self, Self::Follower(follower) if !follower.is_named)
    }

    /// `old` is kept if nothing behind it has changed.
    pub(super) fn evaluate(&self, is_bounded: bool, scope: &Scope, old: &Arc<Shape>) -> Arc<Shape> {
        let formula = match self {
            Self::Given(input)
                if old.is_given
                    && old.input.as_ref() == Some(input)
                    && old.is_bounded == is_bounded =>
            {
                return old.clone();
            }
            Self::Given(input) => return Shape::given(input.clone(), is_bounded).into(),
            Self::Follower(follower) => &follower.formula,
        };
        let parent = |name: &Name| {
            scope.get(name.as_str()).map_or(Weak::new(), |(_, shape)| Arc::downgrade(shape))
        };
        let parents: Vec<_> = formula.parents().iter().map(parent).collect();
        if let Some((before, then)) = &old.source
            && Arc::ptr_eq(before, formula)
            && then.iter().zip(&parents).all(|(then, now)| then.ptr_eq(now))
        {
            return old.clone();
        }
        let shape = match Evaluation::new(formula, scope).whole(None) {
            Ok(result) => Arc::unwrap_or_clone(result.shape),
            Err(misuse) => {
                Shape::of(Value::nothing(describe::sentence(&misuse)), Notation::default())
            }
        };
        Shape { source: Some((formula.clone(), parents)), ..shape }.into()
    }
}

impl Scene {
    /// What a formula would come to. The error says what a function takes, if it is given other kinds.
    pub fn try_formula(&self, formula: &Formula) -> Result<Value, String> {
        Evaluation::new(formula, &self.scope_of(formula))
            .whole(None)
            .map(|result| result.shape.value.clone())
    }

    /// The questions that a follower asks, in the order that they are worked, and in the scene's
    /// letters. Its own comes last.
    pub fn asked_by(&self, id: Id) -> Vec<Asked> {
        let Some((object, follower)) =
            self.object(id).and_then(|object| Some((object, object.follower()?)))
        else {
            return Vec::new();
        };
        let scope = self.scope_of(&follower.formula);
        let first = |kind| {
            object
                .parents()
                .iter()
                .filter_map(|name| self.named(name.as_str()))
                .find(|parent| parent.kind() == Some(kind))
        };
        let [plane, point] =
            [Kind::Plane, Kind::Point].map(|kind| first(kind).map(|parent| parent.id));
        let letters = Letters::of(self, Selection { plane, point, ..Selection::default() });
        let mut evaluation = Evaluation {
            trace: Some((letters, Vec::new())),
            ..Evaluation::new(&follower.formula, &scope)
        };
        if evaluation.whole(object.own_name()).is_err() {
            return Vec::new();
        }
        evaluation.trace.map(|(_, steps)| steps).unwrap_or_default()
    }
}

/// One formula being worked out.
struct Evaluation<'a> {
    formula: &'a Formula,
    scope: &'a Scope<'a>,
    /// Where the working is wanted: the letters that are taken, and the questions so far.
    trace: Option<(Letters, Vec<Asked>)>,
}

type Outcome = Result<Operand, String>;

impl<'a> Evaluation<'a> {
    fn new(formula: &'a Formula, scope: &'a Scope<'a>) -> Self {
        Self { formula, scope, trace: None }
    }

    fn whole(&mut self, name: Option<&Name>) -> Outcome {
        let tree = self.formula.tree();
        let result = match tree.node {
            Node::Name(_) | Node::Literal(_) | Node::Word(_) => {
                let same = self.operand(tree)?;
                self.ask(Question::Equation, vec![same], tree)?
            }
            _ => self.operand(tree)?,
        };
        if let Some(last) = self.trace.as_mut().and_then(|(_, steps)| steps.last_mut()) {
            // With no name, a measure gets its usual letter, and a plane is just "the plane".
            last.name =
                name.cloned().or(last.name.take().filter(|_| last.value.vector().is_some()));
        }
        Ok(result)
    }

    fn operand(&mut self, tree: &Tree) -> Outcome {
        let text = self.formula.text();
        let made = |shape: Shape| {
            Ok(Operand { id: Id::NONE, name: label(tree, text), shape: shape.into() })
        };
        match &tree.node {
            Node::Name(name) => {
                let (id, shape) = self
                    .scope
                    .get(name.as_str())
                    .ok_or(format!("nothing above it is named {name}"))?;
                Ok(Operand { id: *id, name: name.clone(), shape: shape.clone() })
            }
            Node::Literal(literal) => made(Shape::given(
                match &**literal {
                    Literal::Point(point) => Input::Point(PointInput::at(point.clone())),
                    Literal::Line(line) => Input::Line(LineInput::Equation(line.clone())),
                    Literal::Plane(plane) => Input::Plane(PlaneInput::Equation(plane.clone())),
                },
                false,
            )),
            Node::Word(word) => made(Shape::of(Value::Word(word), Notation::default())),
            Node::Run(points) => self.of_run(
                if points.len() == 2 { Question::Vector } else { Question::Plane },
                points,
                tree,
            ),
            Node::Unary(Unary::Abs, inner) if let Node::Run(points) = &inner.node => {
                self.of_run(Question::Distance, points, tree)
            }
            Node::Call(key, operands) => self.call(
                Question::of_key(key).ok_or(format!("no function is named {key}"))?,
                operands,
                tree,
            ),
            _ => self.arithmetic(tree),
        }
    }

    fn operands(&mut self, trees: &[Tree]) -> Result<Vec<Operand>, String> {
        trees.iter().map(|tree| self.operand(tree)).collect()
    }

    fn of_run(&mut self, question: Question, points: &[Tree], tree: &Tree) -> Outcome {
        let points = self.operands(points)?;
        match points.iter().find(|point| point.point().is_none() && point.reason().is_none()) {
            Some(other) if !other.shape.is_unusual => Err(format!(
                "names side by side must be points, and {} is {}",
                other.name,
                other.noun()
            )),
            _ => self.ask(question, points, tree),
        }
    }

    /// `AB` is two points where it stands alone. Elsewhere it is a vector if one will do, and else a line.
    fn call(&mut self, question: Question, trees: &[Tree], tree: &Tree) -> Outcome {
        if let [Tree { node: Node::Run(points), .. }] = trees
            && !matches!(question, Question::Normal | Question::Direction | Question::PointOn)
        {
            return self.of_run(question, points, tree);
        }
        let mut operands = self.operands(trees)?;
        let takes_vectors = Asked::new(question, operands.clone()).takes_its_operands();
        for (operand, tree) in operands.iter_mut().zip(trees).filter(|_| !takes_vectors) {
            if let (Node::Run(points), Value::Vector(_)) = (&tree.node, &**operand) {
                self.trace.iter_mut().for_each(|(_, steps)| {
                    steps.retain(|step| step.name.as_ref() != Some(&operand.name))
                });
                *operand = self.of_run(Question::Line, points, tree)?;
            }
        }
        self.ask(question, operands, tree)
    }

    fn arithmetic(&mut self, tree: &Tree) -> Outcome {
        let leaf = |leaf: &Tree| match &leaf.node {
            // In 2(AB), the brackets only group.
            Node::Call("line", inner)
                if let [run @ Tree { node: Node::Run(_), .. }] = &inner[..] =>
            {
                self.operand(run)
            }
            _ => self.operand(leaf),
        };
        let operands =
            arithmetic::leaves(tree).into_iter().map(leaf).collect::<Result<Vec<_>, _>>()?;
        let are_vectors =
            matches!(&operands[..], [a, b] if a.vector().is_some() && b.vector().is_some());
        let question = match &tree.node {
            Node::Chain(first, rest) if are_vectors && arithmetic::is_leaf(first) => {
                match &rest[..] {
                    [(Operator::Cross, _, second)] if arithmetic::is_leaf(second) => {
                        Question::Cross
                    }
                    [(Operator::Dot | Operator::Times, _, second)]
                        if arithmetic::is_leaf(second) =>
                    {
                        Question::Dot
                    }
                    _ => Question::Arithmetic,
                }
            }
            _ => Question::Arithmetic,
        };
        self.ask(question, operands, tree)
    }

    fn ask(&mut self, question: Question, operands: Vec<Operand>, tree: &Tree) -> Outcome {
        let (text, is_unusual) = (
            &self.formula.text()[tree.span.clone()],
            operands.iter().any(|operand| operand.shape.is_unusual),
        );
        let mut asked = Asked::new(question, operands);
        (asked.text, asked.tree) =
            (Some(text.into()), (question == Question::Arithmetic).then(|| tree.clone()));
        let is_decimal =
            |part: &&Tree| matches!(&part.node, Node::Number(_, text) if text.contains('.'));
        asked.notation.has_decimals |=
            question == Question::Arithmetic && tree.parts().iter().any(is_decimal);
        let mut name = label(tree, self.formula.text());
        let mut asked = match asked.answered() {
            Ok(asked) => asked,
            Err(misuse) if !is_unusual => return Err(misuse),
            Err(misuse) => {
                let shape =
                    Shape::of(Value::nothing(describe::sentence(&misuse)), Notation::default());
                return Ok(Operand { id: Id::NONE, name, shape: shape.into() });
            }
        };
        (asked.value, asked.notation) = asked.value.bounded(asked.notation);
        let tail = matches!(asked.value, Value::Vector(_)).then(|| asked.tail()).flatten();
        let shape = Shape {
            tail,
            is_unusual: is_unusual || asked.is_unusual(),
            ..Shape::of(asked.value.clone(), asked.notation)
        };
        // A plain number among the operands is no step of the working.
        let is_step = !asked.operands.is_empty() || std::ptr::eq(tree, self.formula.tree());
        if let Some((letters, steps)) = self.trace.as_mut().filter(|_| is_step) {
            // What is made on the way gets a letter, unless it is as short as AB already.
            let is_shape = asked.value.vector().is_some() || asked.value.anchor().is_some();
            if is_shape && name.in_formula() != name.as_str() {
                name = letters.for_result(
                    question,
                    &asked.value,
                    asked.operands.first().map_or(&name, |first| &first.name),
                );
                *letters = letters.clone().with(name.clone());
            }
            asked.name = Some(name.clone());
            steps.push(asked.with_letters(letters.clone()));
        }
        Ok(Operand { id: Id::NONE, name, shape: shape.into() })
    }
}
