//! Works out shapes from definitions. The window's system and the shell both come here.

use std::sync::Arc;

use super::{
    Definition, Follower, Id, Input, Kind, Letters, LineInput, PlaneInput, PointInput, Scene,
    Scope, Searched, Selection, Shape, followers::label, shape::Source,
};
use crate::{
    math::{Real, unknown::Obstacle},
    notation::{Formula, Literal, Name, Node, Operator, Tree, Unary},
    questions::{Asked, Operand, Question, arithmetic, sphere_equation},
    solution::describe,
    value::{Angle, Notation, Value},
};

impl Definition {
    /// `old` is kept if nothing behind it has changed.
    pub(super) fn evaluate(&self, is_bounded: bool, scope: &Scope, old: &Arc<Shape>) -> Arc<Shape> {
        if let Self::Given(input) = self {
            let is_plain = old.is_given && old.source.is_none();
            if is_plain && old.input.as_ref() == Some(input) && old.is_bounded == is_bounded {
                return old.clone();
            } else if !input.is_bound() {
                return Shape::given(input.clone(), is_bounded).into();
            }
        }

        let is_as_before = |Source { definition, parents }: &Source| {
            let is_same = match (self, definition) {
                (Self::Follower(own), Self::Follower(before)) => {
                    Arc::ptr_eq(&own.formula, &before.formula)
                }
                _ => self == definition && (old.is_bounded == is_bounded || old.input.is_none()),
            };
            is_same && parents.iter().all(|(name, then)| then.ptr_eq(&scope.weak(name)))
        };
        if old.source.as_deref().is_some_and(is_as_before) {
            return old.clone();
        }
        Shape { source: self.source_in(scope), ..self.shape_in(scope, is_bounded, Some(old)) }
            .into()
    }

    pub(super) fn source_in(&self, scope: &Scope) -> Option<Arc<Source>> {
        let parents = self.parents().iter().map(|name| (name.clone(), scope.weak(name))).collect();
        Some(Source { definition: self.clone(), parents }.into())
    }

    /// A sliding point at another place on its line. Past the end of a segment there is none.
    pub(super) fn slid_to(&self, place: &Real, scope: &Scope) -> Result<Shape, Obstacle> {
        let asked =
            self.formula().and_then(|formula| Evaluation::new(formula, scope).sliding(place, None));
        let asked = asked
            .ok_or(Obstacle::Beyond("a plane, and only a point on a line can be solved for"))?;
        Ok(Shape::of(asked.value, asked.notation))
    }

    /// Works it out afresh. Only a search looks at its `old` shape.
    pub(super) fn shape_in(&self, scope: &Scope, is_bounded: bool, old: Option<&Shape>) -> Shape {
        match self {
            Self::Given(input) => input.shape_in(scope, is_bounded),
            Self::Follower(Follower { formula, .. }) => {
                match (Evaluation { old, ..Evaluation::new(formula, scope) })
                    .whole(formula.tree(), None)
                {
                    Ok(result) => Arc::unwrap_or_clone(result.shape),
                    Err(misuse) => {
                        Shape::of(Value::nothing(describe::sentence(&misuse)), Notation::default())
                    }
                }
            }
        }
    }
}

impl Scene {
    /// What a formula would come to. The error says what a function takes, if it is given other kinds.
    /// A search is checked and not run.
    pub fn try_formula(&self, formula: &Formula) -> Result<Value, String> {
        Evaluation { is_trial: true, ..Evaluation::new(formula, &self.scope_of(formula)) }
            .whole(formula.tree(), None)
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
            follower
                .formula
                .parents()
                .iter()
                .filter_map(|name| self.named(name.as_str()))
                .find(|parent| parent.kind() == Some(kind))
        };
        let [plane, point] =
            [Kind::Plane, Kind::Point].map(|kind| first(kind).map(|parent| parent.id));
        let letters = Letters::of(self, Selection { plane, point, ..Selection::default() });
        let evaluation =
            Evaluation { old: Some(&object.shape), ..Evaluation::new(&follower.formula, &scope) };
        evaluation.traced(follower.formula.tree(), object.own_name(), letters).unwrap_or_default()
    }
}

/// One formula being worked out.
pub(super) struct Evaluation<'a> {
    formula: &'a Formula,
    scope: &'a Scope<'a>,
    /// What the line came to before, which a search need not find again.
    old: Option<&'a Shape>,
    is_trial: bool,
    /// Where the working is wanted: the letters that are taken, and the questions so far.
    trace: Option<(Letters, Vec<Asked>)>,
}

type Outcome = Result<Operand, String>;

impl<'a> Evaluation<'a> {
    pub fn new(formula: &'a Formula, scope: &'a Scope<'a>) -> Self {
        Self { formula, scope, old: None, is_trial: false, trace: None }
    }

    /// The questions that a part of the formula asks. Its own comes last, and has this name.
    pub fn traced(
        mut self,
        tree: &Tree,
        name: Option<&Name>,
        letters: Letters,
    ) -> Option<Vec<Asked>> {
        self.trace = Some((letters, Vec::new()));
        self.whole(tree, name).ok()?;
        self.trace.map(|(_, steps)| steps)
    }

    /// A sliding point's question, with a place that is not its own. `None` on a plane.
    pub fn sliding(mut self, place: &Real, name: Option<&Name>) -> Option<Asked> {
        let Node::Call(_, operands) = &self.formula.tree().node else { return None };
        let mut host = self.operand(operands.first()?).ok()?;
        if let (Node::Run(points), Value::Vector(_)) = (&operands[0].node, &*host) {
            host = self.of_run(Question::Line, points, &operands[0]).ok()?;
        }
        let is_past =
            matches!(*host, Value::Segment(_)) && (place.is_negative() || *place > 1.into());
        let shape = Shape::of(place.clone().into(), Notation::default()).into();
        // Its whole line, since the place is not to be held at the segment's ends.
        if let Some(line) = host.flat().filter(|_| matches!(*host, Value::Segment(_))) {
            host.shape = Shape::of(line.into(), host.shape.notation).into();
        }
        let place = Operand { id: Id::NONE, name: Name::known(""), shape };
        let mut asked = Asked::new(Question::PointOn, vec![host, place]).answered().ok()?;
        asked.name = name.cloned();
        if is_past {
            asked.value = asked.nothing("That is past the end of {0}.");
        }
        Some(asked)
    }

    /// The statement is also asked where the sliders are now, which checks its kinds and draws it.
    fn search(&mut self, question: Question, tree: &Tree) -> Outcome {
        let searched = Searched::of(self.formula, self.scope, self.old, self.is_trial)?;
        let now = self.operand(searched.statement())?;
        if question == Question::Solve && !matches!(*now, Value::Truth(_) | Value::Nothing(_)) {
            return Err(format!(
                "solve takes a statement, such as P on E or |AB| = 3, and this is {}",
                now.noun()
            ));
        }
        let shape = Shape {
            searched: Some(searched.clone()),
            ..Shape::of(searched.value.clone(), Notation::default())
        };
        let mut result = self.ask(
            question,
            vec![Operand { id: Id::NONE, name: now.name, shape: shape.into() }],
            tree,
        )?;
        Arc::make_mut(&mut result.shape).searched = Some(searched);
        Ok(result)
    }

    fn whole(&mut self, tree: &Tree, name: Option<&Name>) -> Outcome {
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

    pub fn operand(&mut self, tree: &Tree) -> Outcome {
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
            Node::Run(points) => {
                let question = self.question_of_run(points)?;
                self.of_run(question, points, tree)
            }
            Node::Unary(Unary::Abs, inner) if let Node::Run(points) = &inner.node => {
                self.of_run(Question::Distance, points, tree)
            }
            Node::Call("solve", _) => self.search(Question::Solve, tree),
            Node::Call("cases", _) => self.search(Question::Cases, tree),
            Node::Call("sphere_equation", _) => {
                let constants =
                    sphere_equation::constants(tree).into_iter().map(|part| self.operand(part));
                let constants = constants.collect::<Result<_, _>>()?;
                self.ask(Question::SphereEquation, constants, tree)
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

    /// Two points are a vector, and more are a plane. Five or more that are in no plane may be a solid.
    fn question_of_run(&mut self, points: &[Tree]) -> Result<Question, String> {
        let solid = (points.len() > 4).then(|| self.operands(points)).transpose()?;
        let solid = solid.and_then(|corners| Asked::new(Question::Solid, corners).answered().ok());
        Ok(match solid {
            Some(solid) if solid.value.is_body() => Question::Solid,
            _ if points.len() == 2 => Question::Vector,
            _ => Question::Plane,
        })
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
        if question.rules().takes_corners {
            let corners = trees.iter().flat_map(|tree| match &tree.node {
                Node::Run(points) if points.len() > 2 => &points[..],
                _ => std::slice::from_ref(tree),
            });
            let corners = corners.map(|corner| self.operand(corner)).collect::<Result<_, _>>()?;
            return self.ask(question, corners, tree);
        }
        let mut operands = self.operands(trees)?;
        // Beside an angle, π/3 is 60°, and so is exact.
        let has_angle = operands.iter().any(|operand| matches!(**operand, Value::Angle(_)));
        for operand in operands.iter_mut().filter(|_| has_angle) {
            if let Value::Number(number) = &**operand
                && number.half_turns().is_some()
            {
                operand.shape =
                    Shape::of(Value::Angle(Angle::of_number(number)), Notation::default()).into();
            }
        }
        let takes_vectors = Asked::new(question, operands.clone()).takes_its_operands();
        for (operand, tree) in operands.iter_mut().zip(trees).filter(|_| !takes_vectors) {
            if let (Node::Run(points), Value::Vector(_)) = (&tree.node, &**operand) {
                self.trace.iter_mut().for_each(|(_, steps)| {
                    steps.retain(|step| step.name.as_ref() != Some(&operand.name))
                });
                *operand = self.of_run(Question::Line, points, tree)?;
            }
        }
        self.ask(question, with_planes(question, operands), tree)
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
        (asked.text, asked.tree) = (
            Some(text.into()),
            matches!(question, Question::Arithmetic | Question::SphereEquation)
                .then(|| tree.clone()),
        );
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
            let is_shape = asked.value.vector().is_some()
                || asked.value.anchor().is_some()
                || asked.value.is_body();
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

/// A polygon or a circle stands for its plane, where a question does not take it as it is.
fn with_planes(question: Question, operands: Vec<Operand>) -> Vec<Operand> {
    if question.rules().minds_edges || !operands.iter().any(|operand| operand.is_body()) {
        return operands;
    }
    let is_taken =
        |operands: &[Operand]| Asked::new(question, operands.into()).takes_its_operands();
    let mut changed = operands.clone();
    for place in (0..operands.len()).rev() {
        let Some(plane) = operands[place].carrier() else { continue };
        if is_taken(&changed) {
            return changed;
        }
        let mut shape = Shape::of(Value::Plane(plane), operands[place].shape.notation);
        shape.is_unusual = operands[place].shape.is_unusual;
        changed[place].shape = shape.into();
    }
    let has_changed = changed.iter().zip(&operands).any(|(new, old)| new.kind() != old.kind());
    if has_changed && (question.rules().value)(&Asked::new(question, changed.clone())).is_some() {
        changed
    } else {
        operands
    }
}
