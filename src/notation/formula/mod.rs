//! A line that is made from other lines: `F = foot(S, E)`, `midpoint of AB` or `g ⊥ E?`.

mod atoms;
mod phrases;
mod round;
mod sentences;
mod vocabulary;

use std::{ops::Range, sync::Arc};

pub use vocabulary::Vocabulary;

use super::{Name, Node, NotationError, Tree, brackets, clean, expression::Reader, label};

/// A tree, with the text that it was typed as. The text always reads back as the tree.
#[derive(Clone, Debug)]
pub struct Formula {
    text: Arc<str>,
    tree: Tree,
    parents: Vec<Name>,
}

impl PartialEq for Formula {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text
    }
}

impl Formula {
    /// A whole line, and the name that it starts with.
    pub fn read_line(
        line: &str,
        vocabulary: &Vocabulary,
    ) -> Result<(Option<Name>, Self), NotationError> {
        NotationError::check_limits(line)?;
        // A name in quotes is the user's own text, which tidying must not touch.
        let plain = if line.contains('"') { line.trim().into() } else { clean(line)? };
        let read = || {
            let (name, body) = split_name(&plain, vocabulary);
            let body = body.trim().replace('\n', " ");
            let as_typed = match Self::read(&body, vocabulary) {
                Ok(formula) => return Ok((name, formula)),
                Err(error) => error,
            };
            let call =
                sentences::equation(&body, vocabulary).or_else(|| sentences::of_points(&body));
            // In `r = A + t u`, the r is no name.
            let (name, call) = match call {
                Some(call) => (name, call),
                None => (None, sentences::equation(&plain, vocabulary).ok_or(as_typed.clone())?),
            };
            // With no names in it, a line's or a plane's equation is a given.
            let formula = Self::read(&call, vocabulary)
                .ok()
                .filter(|call| !call.parents.is_empty() || call.tree.is_call("sphere"));
            Ok((name, formula.ok_or(as_typed)?))
        };
        read().map_err(|error: NotationError| error.for_typed(line))
    }

    /// Whether a line starts with `solve` or `cases`, and that is not its name.
    pub fn is_search(line: &str) -> bool {
        phrases::search_key(line)
            .is_some_and(|key| !line[key.len()..].trim_start().starts_with([':', '=']))
    }

    /// What stands after the name.
    pub fn read(text: &str, vocabulary: &Vocabulary) -> Result<Self, NotationError> {
        let text = text.trim().trim_end_matches(['.', ';']);
        NotationError::check_limits(text)?;
        let body = text.strip_suffix('?');
        let mut reader = Reader::new(text, 0..body.unwrap_or(text).len(), &[]);
        reader.vocabulary = Some(vocabulary);
        let tree = reader.line(body.is_some())?;
        reader.finish()?;
        let mut formula = Self { text: text.into(), tree, parents: Vec::new() };
        for name in formula.mentions().map(|(name, _)| name.clone()).collect::<Vec<_>>() {
            if !formula.parents.contains(&name) {
                formula.parents.push(name);
            }
        }
        Ok(formula)
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn tree(&self) -> &Tree {
        &self.tree
    }

    /// The objects that it names, once each.
    pub fn parents(&self) -> &[Name] {
        &self.parents
    }

    /// The whole line, as it would be typed.
    pub fn line(&self, name: Option<&Name>) -> String {
        name.map_or(self.text.to_string(), |name| self.line_for(&name.in_formula()))
    }

    /// The same, for a name that is spelled already.
    pub fn line_for(&self, name: &str) -> String {
        let sign = if self.text.ends_with('?') || self.tree.is_call("sphere_equation") {
            ":"
        } else {
            " ="
        };
        format!("{name}{sign} {}", self.text)
    }

    fn mentions(&self) -> impl Iterator<Item = (&Name, Range<usize>)> {
        self.tree.parts().into_iter().filter_map(|part| match &part.node {
            Node::Name(name) => Some((name, part.span.clone())),
            _ => None,
        })
    }

    /// Whether a new object of this name could change how its text is read.
    pub fn may_mention(&self, name: &Name) -> bool {
        self.text
            .char_indices()
            .any(|(at, _)| vocabulary::spelled_length(name.as_str(), &self.text[at..]).is_some())
    }

    /// The same meaning among other names, where one may be `renamed` from the first to the second.
    /// It keeps its text if it can: `O` must be spelled out once a point takes that name.
    pub fn respelled(
        &self,
        vocabulary: &Vocabulary,
        renamed: Option<[&Name; 2]>,
    ) -> Result<Self, NotationError> {
        let new =
            |name: &Name| renamed.filter(|[old, _]| *old == name).map(|[_, new]| new.in_formula());
        let plain = self.tree.spelled(&|name| new(name).unwrap_or_else(|| name.in_formula()));
        let (mut text, mut mentions) = (self.text.to_string(), self.mentions().collect::<Vec<_>>());
        mentions.sort_by_key(|(_, span)| std::cmp::Reverse(span.start));
        for (name, span) in mentions {
            new(name).into_iter().for_each(|new| text.replace_range(span.clone(), &new));
        }
        let kept = Self::read(&text, vocabulary)
            .ok()
            .filter(|kept| kept.tree.spelled(&Name::in_formula) == plain);
        kept.map_or_else(|| Self::read(&plain, vocabulary), Ok)
    }
}

/// Takes off `M =`, `g:` or `(d) :`, and the name in `P(d, 0, 0)` or in `line g through A and B`.
fn split_name(line: &str, vocabulary: &Vocabulary) -> (Option<Name>, String) {
    if Formula::is_search(line) {
        return (None, line.into());
    }
    let quoted = line
        .strip_prefix('"')
        .and_then(|rest| rest.split_once("\" = ").or(rest.split_once("\": ")));
    if let Some((name, body)) =
        quoted.filter(|(name, _)| !line.ends_with('?') || line[name.len() + 2..].starts_with(':'))
    {
        return (name.parse().ok(), body.into());
    }
    if let Some((at, sign)) = brackets::top_level(line).find(|(_, c)| ":=≡".contains(*c)) {
        let (before, body) = (line[..at].trim(), &line[at + sign.len_utf8()..]);
        let body = body.strip_prefix('=').filter(|_| sign == ':').unwrap_or(body);
        let before =
            before.strip_prefix('(').and_then(|rest| rest.strip_suffix(')')).unwrap_or(before);
        let is_name = before.starts_with(char::is_alphabetic)
            && before.chars().all(|c| vocabulary::is_in_word(c) || c == ' ');
        // In a question, `a = b` compares, unless b is a statement by itself.
        let compares = sign == '='
            && line.ends_with('?')
            && phrases::search_key(body.trim_start()).is_none()
            && !Formula::read(body, vocabulary).is_ok_and(|rest| phrases::is_statement(&rest.tree));
        if is_name && !compares {
            let name = if before.contains(' ') { label::name(before) } else { before.parse().ok() };
            return name.map_or((None, line.into()), |name| (Some(name), body.into()));
        }
    }
    let (first, rest) = line.split_at(vocabulary::word(line).len());
    let is_point =
        |rest: Formula| matches!(rest.tree.node, Node::Coordinates(_)) && !rest.parents.is_empty();
    if first.starts_with(char::is_uppercase)
        && vocabulary.function(first).is_none_or(|_| first.len() == 1)
        && label::constructor(first).is_none()
        && Formula::read(rest, vocabulary).is_ok_and(is_point)
    {
        return (first.parse().ok(), rest.into());
    }
    match line.splitn(4, ' ').collect::<Vec<_>>()[..] {
        [name, "is", "the", rest] if !line.ends_with('?') => (name.parse().ok(), rest.into()),
        [noun, name, "through", rest]
            if label::mentions(noun, "line plane") && !label::mentions(name, "passing") =>
        {
            (name.parse().ok(), format!("{noun} through {rest}"))
        }
        _ => (None, line.into()),
    }
}

#[cfg(test)]
mod tests;
