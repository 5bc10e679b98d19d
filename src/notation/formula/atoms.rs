//! The atoms that only a formula has: names, runs of points, calls, bars, and objects in numbers.

use winnow::Parser;

use super::vocabulary::word;
use crate::notation::{
    Equation, Fault, LineEquation, Literal, Name, Node, Operator, Tree, Unary, VectorEntry,
    binding, brackets, excerpt,
    expression::{Inside, Read, Reader, is_function, is_operator},
    label,
    literal::{Literal as Digits, MINUS_SIGNS, literal},
};

/// An equation, or `x-axis`, that stands in a formula.
fn flat(text: &str) -> Option<Literal> {
    let plane = Equation::read(text)
        .ok()
        .filter(|plane| plane.value.has_variables() && plane.name.is_none());
    let line = || LineEquation::read(text).ok().map(|line| Literal::Line(line.value));
    plane.map(|plane| Literal::Plane(plane.value)).or_else(line)
}

fn point(coordinates: [i64; 3]) -> Node {
    Node::Literal(Literal::Point(VectorEntry::whole(coordinates)).into())
}

impl<'a> Reader<'a> {
    /// A node for the next so many bytes.
    pub(super) fn leaf(&mut self, length: usize, node: Node) -> Tree {
        let at = self.skip_space();
        self.rest = &self.rest[length..];
        self.tree(at, node)
    }

    /// `None` for what plain arithmetic reads.
    pub fn formula_atom(&mut self) -> Read<Option<Tree>> {
        let (Some(vocabulary), at) = (self.vocabulary, self.skip_space()) else { return Ok(None) };
        if let Some(bar) = self.take(winnow::token::one_of(['|', '‖'])) {
            let inner = self.within(Inside::Bars, Self::meeting)?;
            self.close(bar)?;
            return Ok(Some(self.tree(at, Node::Unary(Unary::Abs, inner.into()))));
        }
        if self.take(winnow::token::one_of(['∠', '∡', '∢', '<'])).is_some() {
            let corners = match self.rest.starts_with('(') {
                true => self.operands()?,
                false => vec![self.nested(at, Self::atom)?],
            };
            return Ok(Some(self.tree(at, Node::Call("angle", corners))));
        }
        if self.rest.starts_with(['(', '[', '{']) {
            return self.formula_bracket(true).map(Some);
        }
        if !self.rest.starts_with(|c: char| c.is_alphabetic() || c == '"') {
            return Ok(None);
        }

        if let Some(factor) = self.factor_of_equation()? {
            return Ok(Some(factor));
        }
        let (word, named) =
            (word(self.rest), vocabulary.name_at(self.rest).filter(|_| !self.at_unit_k()));
        let after = &self.rest[word.len()..];
        let is_called =
            after.starts_with(['(', '[']) || after.trim_start().starts_with('(') && named.is_none();
        if let Some(tree) = self.axis_or_constructor(word) {
            return Ok(Some(tree));
        }
        // A number named d times a bracket is no distance.
        let has_list =
            brackets::first_group(after).is_some_and(|(inside, _)| inside.contains([',', ';']));
        let is_run = vocabulary.run_at(self.rest);
        let function = vocabulary
            .function(word)
            .filter(|_| named.is_none() && !is_run || is_called && has_list);
        Ok(Some(match (function, named) {
            _ if word == "join" && is_called => {
                self.rest = after;
                let points = self.operands()?;
                self.tree(at, Node::Run(points))
            }
            (Some(key), _) if is_called && self.is_whole_call(key, after) => {
                self.call(key, word.len())?
            }
            (_, Some((name, length))) => self.name(name, length)?,
            _ if self.at_relation_word().is_some() => {
                self.leaf(word.len(), Node::Word(self.at_relation_word().unwrap_or_default()))
            }
            (Some(key), _) if word.chars().count() > 2 => {
                self.nested(at, |reader| reader.phrase(key))?
            }
            _ if !is_run
                && (is_function(word) || word == "π" || word.eq_ignore_ascii_case("pi")) =>
            {
                return Ok(None);
            }
            _ => match (
                vocabulary.run(word).filter(|run| !run.is_empty() && !self.at_unit_k()),
                ["i", "j", "k"].iter().position(|unit| *unit == word),
            ) {
                (Some(run), _) => {
                    let corner = |(name, length)| self.corner(name, length);
                    let mut points = run.into_iter().map(corner).collect::<Read<Vec<_>>>()?;
                    if points.len() == 1 {
                        points.remove(0)
                    } else {
                        self.tree(at, Node::Run(points))
                    }
                }
                (_, Some(axis)) => {
                    let tip = self.leaf(1, point([0, 1, 2].map(|own| (own == axis).into())));
                    self.tree(at, Node::Call("vector", vec![tip]))
                }
                _ => {
                    let quoted =
                        self.rest.strip_prefix('"').and_then(|rest| rest.split('"').next());
                    return Err(
                        self.fault(at, vocabulary.unknown(quoted.unwrap_or(word), is_called))
                    );
                }
            },
        }))
    }

    /// Whether k comes next, and ends a term of a sum that has i or j.
    fn at_unit_k(&self) -> bool {
        let is_named = |unit| self.vocabulary.is_some_and(|known| known.name_at(unit).is_some());
        let Some(after) = self.rest.strip_prefix('k').filter(|_| word(self.rest) == "k") else {
            return false;
        };
        let is_end = |c: char| ",:=⊥∥".contains(c);
        let (mut depth, before) = (0, &self.text[..self.offset()]);
        let start = before.rfind(|c| {
            depth += i32::from(c == ')') - i32::from(c == '(');
            depth < 0 || depth == 0 && is_end(c)
        });
        let end = after.find(|c| is_end(c) || c == ')');
        let sum = [&before[start.unwrap_or(0)..], &after[..end.unwrap_or(after.len())]];
        !after.trim_start().starts_with(['(', '*', '·', '/', '^', 'i', 'j'])
            && sum.into_iter().any(binding::has_units)
            && !is_named("i")
            && !is_named("j")
    }

    pub(super) fn name(&mut self, name: &Name, length: usize) -> Read {
        let namesakes = self
            .vocabulary
            .iter()
            .flat_map(|known| &known.names)
            .filter(|other| **other == name)
            .count();
        let tree = self.leaf(length, Node::Name(name.clone()));
        match namesakes {
            1 => Ok(tree),
            _ => Err(self.fault(tree.span.start, Fault::RepeatedName(excerpt(name.as_str())))),
        }
    }

    /// `x-axis`, `xy-plane`, or a point as a program writes it.
    fn axis_or_constructor(&mut self, word: &str) -> Option<Tree> {
        let after = &self.rest[word.len()..];
        let noun = super::vocabulary::word(after.strip_prefix(['-', ' ']).unwrap_or_default());
        let (length, literal) = if label::mentions(noun, "axis plane")
            && word.chars().all(|c| "xyzXYZ".contains(c))
        {
            let length = word.len() + 1 + noun.len();
            (length, flat(&self.rest[..length])?)
        } else {
            let is_type = label::constructor(word).is_some() || word.eq_ignore_ascii_case("point");
            let (_, rest) = brackets::first_group(after)
                .filter(|_| is_type && !word.eq_ignore_ascii_case("vector"))?;
            let length = self.rest.len() - rest.len();
            (length, Literal::Point(VectorEntry::read(&self.rest[..length]).ok()?.value))
        };
        Some(self.leaf(length, Node::Literal(literal.into())))
    }

    /// In `midpoint (1, 2, 3) and B`, the bracket is only the first operand.
    fn is_whole_call(&self, key: &str, after: &str) -> bool {
        let point = brackets::first_group(after.trim_start())
            .filter(|(inside, _)| VectorEntry::read(inside).is_ok());
        !after.starts_with(' ') || key == "vector" || point.is_none()
    }

    fn call(&mut self, key: &'static str, length: usize) -> Read {
        let at = self.skip_space();
        self.rest = &self.rest[length..];
        self.skip_space();
        let before = self.rest;
        if let Some(run) =
            self.take('(').and_then(|_| self.hyphenated(key)).filter(|_| self.take(')').is_some())
        {
            return Ok(self.tree(at, Node::Call(key, vec![run])));
        }
        self.rest = before;
        let coordinates = if key == "vector" { self.point_in_numbers() } else { None };
        let operands = coordinates.map_or_else(|| self.operands(), |point| Ok(vec![point]))?;
        Ok(self.tree(at, Node::Call(key, operands)))
    }

    /// The points in `P-ABCD` or `B-PC-D`, for a function that takes no difference. Otherwise it takes nothing.
    pub(super) fn hyphenated(&mut self, key: &str) -> Option<Tree> {
        const KEYS: [&str; 8] =
            ["volume", "area", "dihedral", "tetrahedron", "pyramid", "prism", "box", "cube"];
        let (at, before, mut points) = (self.skip_space(), self.rest, Vec::new());
        let mut read = || {
            while points.is_empty() || self.take(winnow::token::one_of(MINUS_SIGNS)).is_some() {
                for (name, length) in
                    self.vocabulary?.run(word(self.rest)).filter(|run| !run.is_empty())?
                {
                    points.push(self.corner(name, length).ok()?);
                }
            }
            Some(())
        };
        let is_whole = KEYS.contains(&key) && read().is_some() && points.len() > 3;
        self.rest = if is_whole { self.rest } else { before };
        is_whole.then(|| self.tree(at, Node::Run(points)))
    }

    /// One point of a run. With no name, it is the origin.
    fn corner(&mut self, name: Option<&Name>, length: usize) -> Read {
        match name {
            Some(name) => self.name(name, length),
            None => Ok(self.leaf(length, point([0; 3]))),
        }
    }

    /// A bracket that holds a point's coordinates, in any of the notation's spellings.
    fn point_in_numbers(&mut self) -> Option<Tree> {
        let (inside, rest) = brackets::first_group(self.rest)?;
        let is_list = brackets::top_level(inside).any(|(_, c)| ",;|".contains(c));
        let length = self.rest.len() - rest.len();
        let point = VectorEntry::read(is_list.then_some(&self.rest[..length])?).ok()?.value;
        Some(self.leaf(length, Node::Literal(Literal::Point(point).into())))
    }

    /// A point, `(AB)`, `[AB]` or a grouping. After a function such as `sqrt`, it does not `stand_alone`.
    pub fn formula_bracket(&mut self, stands_alone: bool) -> Read {
        let at = self.skip_space();
        if let Some(point) = self.point_in_numbers() {
            return Ok(point);
        }
        let (is_square, mut parts) = (self.rest.starts_with('['), self.operands()?);
        let node = match &parts[..] {
            [Tree { node: Node::Run(points), span }]
                if stands_alone && !self.text[span.clone()].contains('(') =>
            {
                Node::Call(
                    if points.len() > 2 && is_square {
                        "polygon"
                    } else if points.len() > 2 {
                        "plane"
                    } else if is_square {
                        "segment"
                    } else {
                        "line"
                    },
                    parts,
                )
            }
            [_] => return Ok(parts.remove(0)),
            [_, _, _] => Node::Coordinates(parts),
            _ => return Err(self.fault(at, Fault::ComponentCount(parts.len()))),
        };
        Ok(self.tree(at, node))
    }

    /// A list in brackets.
    fn operands(&mut self) -> Read<Vec<Tree>> {
        let whole = brackets::first_group(self.rest).filter(|(inside, _)| {
            inside.starts_with(['x', 'y', 'z', 'r', '(', '{']) && inside.contains('=')
        });
        // In (2|a|4) the bars part three coordinates, and in (2|AB|) they close round a length.
        let parts = brackets::first_group(self.rest)
            .map(|(inside, _)| brackets::split(inside, |_, c| c == '|'));
        let is_term = |part: &&str| {
            !part.is_empty()
                && !part.ends_with(is_operator)
                && !part.starts_with(['+', '*', '/', '^', '·'])
                && !part.contains([',', ';'])
        };
        let has_bars = parts.is_some_and(|parts| parts.len() == 3 && parts.iter().all(is_term));
        let (separators, inside) =
            if has_bars { (['|'; 2], Inside::Bars) } else { ([',', ';'], Inside::Brackets) };
        let (closer, mut operands) = (self.open_bracket()?, Vec::new());
        // A line's equations have commas of their own.
        if let Some((length, line)) =
            whole.and_then(|(inside, _)| Some((inside.len(), flat(inside)?)))
        {
            operands.push(self.leaf(length, Node::Literal(line.into())));
        }
        while operands.is_empty() || {
            self.skip_space();
            self.take(winnow::token::one_of(separators)).is_some()
        } {
            self.skip_space();
            let end = brackets::top_level(self.rest)
                .find(|(_, c)| ",;".contains(*c))
                .map_or(self.rest.len(), |(at, _)| at);
            let text = brackets::first_group(&format!("({}", &self.rest[..end]))
                .map_or(end, |(inside, _)| inside.len());
            let equation = self.rest.get(..text).filter(|text| text.contains('=')).and_then(flat);
            operands.push(match equation {
                Some(literal) => self.leaf(text, Node::Literal(literal.into())),
                None => self.within(inside, |reader| {
                    reader.sphere_equation().map_or_else(|| reader.meeting(), Ok)
                })?,
            });
        }
        self.close(closer).map(|()| operands)
    }

    pub(super) fn within(&mut self, inside: Inside, read: fn(&mut Self) -> Read) -> Read {
        let (at, outside) = (self.skip_space(), std::mem::replace(&mut self.inside, inside));
        let tree = self.nested(at, read);
        self.inside = outside;
        tree
    }

    /// `u x v`, `u ∧ v` and `u.v`.
    pub fn keyboard_product(&mut self) -> Option<Operator> {
        let is_named = self.vocabulary?.name_at(self.rest).is_some() || !self.variables.is_empty();
        let letter = self.rest.strip_prefix("x ").filter(|_| !is_named);
        let (operator, rest) = match letter.or(self.rest.strip_prefix(['∧', '⊗'])) {
            Some(rest) => (Operator::Cross, rest),
            _ => (
                Operator::Dot,
                self.rest
                    .strip_prefix(['.', '∘', '•'])
                    .filter(|rest| !rest.starts_with(|c: char| c.is_ascii_digit()))?,
            ),
        };
        self.rest = rest;
        Some(operator)
    }

    pub fn at_formula_factor(&self, last: &Tree) -> bool {
        // In `plane A B C`, only a number multiplies what follows it.
        let may_multiply = self.inside != Inside::Phrase || matches!(last.node, Node::Number(..));
        let opens_bars = self.inside != Inside::Bars
            && self.rest.starts_with(['|', '‖'])
            && !self.rest.starts_with("||");
        let opens = self.rest.starts_with(|c: char| c.is_alphabetic() || "([{√\"∠".contains(c));
        may_multiply && (opens_bars || opens && !self.at_keyword())
    }

    /// In `2F - S` or `3E-2F`, the letter is a point, and no part of a float.
    pub(in crate::notation) fn coefficient(&mut self) -> Option<Digits<'a>> {
        let after = self.rest.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.');
        self.vocabulary?.run(word(after)).filter(|run| !run.is_empty())?;
        let digits = literal.parse(&self.rest[..self.rest.len() - after.len()]).ok()?;
        self.rest = after;
        Some(digits)
    }
}
