//! Formulas in words and in a book's signs: `line through A parallel to g`, `g ∩ E` and `P on E?`.

use super::vocabulary::word;
use crate::notation::{
    Fault, Literal, Node, Operator, Tree,
    constant::Constant,
    expression::{Inside, Read, Reader},
    label::lists,
};

/// Words that only lead from one operand to the next.
const LINKS: &str =
    "of the and through passing from to between in on onto at with about across image containing";

/// Words that say what the next operand is to a line or a plane, and the functions that they make of each.
const MODIFIERS: [(&str, [&str; 2]); 3] = [
    ("parallel", ["line", "parallel_plane"]),
    ("along direction directions spanned", ["line", "plane"]),
    ("perpendicular perp orthogonal normal", ["perpendicular", "perpendicular_plane"]),
];

/// Each statement's key, and what may stand between its two sides.
const RELATIONS: [(&str, &[&str]); 14] = [
    ("touches", &["touches", "touch", "tangent"]),
    ("is_inside", &["inside"]),
    ("is_outside", &["outside"]),
    ("is_on", &["∈", "⊂", "⊆", "on", "in"]),
    ("is_perpendicular", &["⊥", "⟂", "_|_", "perpendicular", "perp", "orthogonal"]),
    ("is_parallel", &["∥", "||", "//", "parallel"]),
    ("meets", &["meets", "meet", "intersects", "intersect", "crosses"]),
    ("is_skew", &["skew"]),
    ("equals", &["==", "="]),
    ("differs", &["≠", "!="]),
    ("is_at_most", &["≤", "<="]),
    ("is_at_least", &["≥", ">="]),
    ("is_less", &["<"]),
    ("is_greater", &[">"]),
];

/// How things may lie, as `relation` says it.
const WORDS: &str = "same apart on crossing touching inside parallel skew point sheaf prism two_parallel two_same_crossed two_same_parallel";

/// The functions that are complete with one run of points, as in `plane ABC`.
const OF_A_RUN: &str = "line plane segment vector midpoint centroid bisector angle dihedral area volume perimeter centre \
    polygon solid tetrahedron pyramid prism box cube";

/// `solve` or `cases`, if a text starts with that word and a space.
pub(super) fn search_key(text: &str) -> Option<&'static str> {
    let (first, _) = text.split_once(' ')?;
    ["solve", "cases"].into_iter().find(|key| key.eq_ignore_ascii_case(first))
}

pub(super) fn is_statement(tree: &Tree) -> bool {
    matches!(tree.node, Node::Call(key, _) if lists("all any is_false collinear coplanar", key) || RELATIONS.iter().any(|(own, _)| *own == key))
}

impl Reader<'_> {
    /// Takes the next word if it is one of these, and no name.
    fn take_word(&mut self, words: &str) -> bool {
        self.skip_space();
        let word = Some(word(self.rest)).filter(|word| lists(words, word) && !self.at_names());
        word.inspect(|word| self.rest = &self.rest[word.len()..]).is_some()
    }

    fn at_names(&self) -> bool {
        self.vocabulary
            .is_some_and(|known| known.name_at(self.rest).is_some() || known.run_at(self.rest))
    }

    pub(super) fn at_keyword(&self) -> bool {
        let word = word(self.rest);
        let is_called = self.rest[word.len()..].starts_with('(');
        !self.at_names()
            && !is_called
            && (lists(LINKS, word)
                || lists("is are lie lies by or not does", word)
                || MODIFIERS.iter().any(|(words, _)| lists(words, word))
                || RELATIONS.iter().any(|(_, signs)| signs.contains(&word)))
    }

    pub(super) fn at_relation_word(&self) -> Option<&'static str> {
        let word = word(self.rest);
        let after = self.rest[word.len()..].trim_start();
        let follows_sign = self.text[..self.offset()].trim_end().ends_with(['=', ',']);
        let is_last = after.is_empty()
            || after.starts_with(')')
            || after.starts_with("and ")
            || after.starts_with("or ");
        WORDS.split(' ').find(|known| *known == word && is_last && follows_sign)
    }

    /// A whole line, which may start with `solve k:` or `cases k:`.
    pub(super) fn line(&mut self, is_question: bool) -> Read {
        let at = self.skip_space();
        let Some(key) = search_key(self.rest).filter(|_| !self.at_names()) else {
            return self.sphere_equation().map_or_else(|| self.statements(is_question), Ok);
        };
        self.rest = &self.rest[key.len()..];
        self.take_word("for of in");
        let mut parts = Vec::new();
        while parts.is_empty() || self.take(',').is_some() || self.take_word("and") {
            parts.push(self.within(Inside::Phrase, Self::atom)?);
            self.skip_space();
        }
        if self.take(':').is_none() {
            return Err(self.fault(
                self.offset(),
                Fault::Expected("a colon after the unknown, as in solve k: P on E"),
            ));
        }
        parts.push(self.statements(true)?);
        Ok(self.tree(at, Node::Call(key, parts)))
    }

    /// An expression, a number with its range, or statements that are joined by `and` and `or`.
    fn statements(&mut self, is_question: bool) -> Read {
        let at = self.skip_space();
        self.take_word("is are does do find calculate compute determine");
        let both = |reader: &mut Self| {
            reader.joined("and", "all", &|reader| reader.statement(is_question))
        };
        let whole = self.joined("or", "any", &both)?;
        if self.take_word("from") {
            let mut all = vec![whole, self.sum()?];
            let end = self.skip_space();
            if !self.take_word("to") {
                return Err(self.fault(end, Fault::Expected("both ends, as in k = 1 from -5 to 5")));
            }
            all.push(self.sum()?);
            return Ok(self.tree(at, Node::Call("slider", all)));
        }
        Ok(whole)
    }

    /// One part, or several with this word between them, as a call to `key`.
    fn joined(&mut self, word: &str, key: &'static str, part: &dyn Fn(&mut Self) -> Read) -> Read {
        let (at, mut all) = (self.skip_space(), Vec::new());
        while all.is_empty() || self.take_word(word) {
            all.push(part(self)?);
        }
        Ok(if all.len() == 1 { all.remove(0) } else { self.tree(at, Node::Call(key, all)) })
    }

    fn statement(&mut self, is_question: bool) -> Read {
        while self.take_word("the an common shortest")
            || self.take_word("equation") && self.take_word("of for")
        {}
        let (at, mut left) = (self.skip_space(), self.meeting()?);
        self.take_word("is are lie lies does do");
        let is_denied = self.take_word("not");
        let sign_at = self.skip_space();
        let is_next = |sign: &&&str| match sign.starts_with(char::is_alphabetic) {
            true => word(self.rest).eq_ignore_ascii_case(sign),
            false => self.rest.starts_with(**sign),
        };
        let found = RELATIONS
            .iter()
            .find_map(|(key, signs)| Some((*key, signs.iter().find(is_next)?.len())));
        let Some((key, length)) = found else {
            if is_denied {
                return Err(self.fault(sign_at, Fault::Expected("a word such as on or parallel")));
            }
            if let (Node::Call(key @ "perpendicular", _), true) = (&mut left.node, is_question) {
                *key = "is_perpendicular";
            }
            return Ok(left);
        };
        if key == "equals" && !is_question {
            return Err(self.fault(
                sign_at,
                Fault::Ambiguous("to ask whether two things are equal, end the line with ?"),
            ));
        }
        self.rest = &self.rest[length..];
        self.take_word("to");
        let right = self.meeting()?;
        let end = self.skip_space();
        if self.rest.starts_with(['<', '>', '≤', '≥']) {
            return Err(self.fault(
                end,
                Fault::Ambiguous("join two comparisons with and, as in 1 < k and k < 2"),
            ));
        }
        let statement = self.tree(at, Node::Call(key, vec![left, right]));
        Ok(if is_denied {
            self.tree(at, Node::Call("is_false", vec![statement]))
        } else {
            statement
        })
    }

    /// `E ∩ F ∩ G`.
    pub(super) fn meeting(&mut self) -> Read {
        let (at, mut all) = (self.skip_space(), vec![self.sum()?]);
        while self.take('∩').is_some() {
            all.push(self.sum()?);
        }
        Ok(if all.len() == 1 { all.remove(0) } else { self.tree(at, Node::Call("meet", all)) })
    }

    /// A function's name, and then its operands among words.
    pub(super) fn phrase(&mut self, mut key: &'static str) -> Read {
        let at = self.skip_space();
        self.rest = &self.rest[word(self.rest).len()..];
        let (noun, mut operands) =
            (["line", "plane"].iter().position(|noun| *noun == key), Vec::new());
        if key == "perpendicular" && self.take_word("bisector") {
            key = "bisector";
        } else if key == "perpendicular" && self.take_word("distance") {
            key = "distance";
        }
        let (mut modifier, mut is_between, mut is_direction) = (None, false, false);
        let mut size = None;
        loop {
            is_between |= self.take_word("between");
            if key == "sphere"
                && let Some(word) =
                    ["radius", "diameter"].into_iter().find(|word| self.take_word(word))
            {
                size = Some((word, operands.len()));
            }
            is_direction &= !lists("through passing containing from at", word(self.rest));
            let has_comma = self.inside == Inside::Line && self.take(',').is_some();
            if self.take_word(LINKS)
                || self.take_word("by")
                || has_comma
                || key == "foot" && self.take_word("perpendicular")
                || key == "tangent" && self.take_word("plane")
                || key == "sphere"
                    && self
                        .take_word("centre center centred centered round around touching tangent")
                || key == "area" && self.take_word("area")
                || lists("area centroid", key) && self.take_word("triangle")
                || lists("volume centroid", key) && self.take_word("tetrahedron")
            {
                continue;
            }
            let found = noun.and_then(|noun| {
                Some(MODIFIERS.iter().find(|(words, _)| self.take_word(words))?.1[noun])
            });
            if found.is_some() && modifier.is_some_and(|before| Some(before) != found) {
                let advice = "say this with vectors, as in plane(A, direction(g), normal(E))";
                return Err(self.fault(at, Fault::Ambiguous(advice)));
            }
            if found.is_some() {
                (modifier, is_direction) = (found, true);
                continue;
            }
            let starts_operand =
                self.rest.starts_with(|c: char| c.is_alphanumeric() || "([\"".contains(c))
                    && !self.at_keyword()
                    || key == "sphere" && self.rest.starts_with('√');
            let follows_link = self.text[..self.offset()].ends_with("at ");
            if !(starts_operand || follows_link || operands.is_empty()) {
                break;
            }
            if !starts_operand && lists("cube box prism pyramid tetrahedron sphere", key) {
                return Err(self.fault(at, Fault::Expected("what it is made from, as in cube ABCDEFGH, or else the name that you gave it")));
            }
            let before = self.rest;
            if operands.is_empty()
                && lists(OF_A_RUN, key)
                && !is_between
                && let Ok(run @ Tree { node: Node::Run(_), .. }) =
                    self.hyphenated(key).map_or_else(|| self.within(Inside::Phrase, Self::atom), Ok)
            {
                operands.push(run);
                self.skip_space();
                if noun.is_some()
                    && MODIFIERS.iter().any(|(words, _)| lists(words, word(self.rest)))
                    && self.text[at..self.offset()].contains("through")
                {
                    continue;
                }
                break;
            }
            self.rest = before;
            let operand = self.within(Inside::Phrase, Self::sum)?;
            // After `along` or `parallel to`, three numbers are no point.
            let is_point = match &operand.node {
                Node::Literal(literal) => matches!(**literal, Literal::Point(_)),
                Node::Name(name) if name.as_str().starts_with(char::is_lowercase) => {
                    self.vocabulary.is_some_and(|known| known.points.contains(&name))
                }
                node => matches!(node, Node::Coordinates(_)),
            };
            operands.push(match is_direction && is_point {
                true => {
                    Tree { span: operand.span.clone(), node: Node::Call("vector", vec![operand]) }
                }
                false => operand,
            });
        }
        if let Some((word, place)) = size {
            let sized = operands.split_off(place);
            operands.push(sphere_size(sized, word == "diameter", place > 0).ok_or_else(|| {
                self.fault(at, Fault::Expected("a centre and then its size, as in sphere with centre M and radius 3, or else a diameter such as AB"))
            })?);
        }
        Ok(self.tree(at, Node::Call(modifier.unwrap_or(key), operands)))
    }
}

/// What follows the word radius or diameter, as an operand: a radius beside a centre, and otherwise a segment.
fn sphere_size(mut parts: Vec<Tree>, is_diameter: bool, has_centre: bool) -> Option<Tree> {
    let span = parts.first()?.span.start..parts.last()?.span.end;
    let tree = |node| Tree { span: span.clone(), node };
    let is_points = parts.len() > 1 || matches!(parts[0].node, Node::Run(_));
    let length = |parts: Vec<Tree>| match parts[0].is_call("segment") || is_points {
        true => Some(tree(Node::Call("distance", parts))),
        false => parts.into_iter().next(),
    };
    match (is_diameter, has_centre) {
        (true, true) => {
            let two = tree(Node::Number(Constant::whole(2), "2".into()));
            Some(tree(Node::Chain(length(parts)?.into(), vec![(Operator::Over, span.end, two)])))
        }
        (true, false) if is_points => Some(tree(Node::Call("segment", parts))),
        (true, false) => parts.pop(),
        (false, true) => length(parts),
        (false, false) => None,
    }
}
