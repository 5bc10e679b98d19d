//! Tells a formula from a line of numbers, and puts it in the scene.

use super::{Typed, statement};
use crate::{
    notation::{
        AXES, Fault, Formula, Literal, Name, Node, Tree, Unary, excerpt, label,
        statements::Statement,
    },
    scene::{Id, Object, Refusal, Scene, Slider, setting},
    style::latex,
    value::Value,
};

type Named = (Option<Name>, Formula);

/// `None` if the line is no formula, or is numbers that could be dragged.
pub fn read(line: &str, scene: &Scene) -> Option<Named> {
    let (name, formula) = Formula::read_line(line, &scene.vocabulary()).ok()?;
    // A file keeps the tidied line, which must be read the same way as the typed one.
    let as_numbers = || {
        statement(line, &mut Vec::new())
            .or_else(|_| statement(&formula.line(name.as_ref()), &mut Vec::new()))
    };
    let is_formula = match (formula.parents().is_empty(), &formula.tree().node) {
        (_, Node::Number(..) | Node::Unary(..) | Node::Chain(..))
            if line.starts_with('"')
                && scene.try_formula(&formula).is_ok_and(|value| value.size().is_some()) =>
        {
            true
        }
        _ if name.is_none() && is_point_again(&formula, scene) && as_numbers().is_ok() => false,
        // In r = (1, 0, 2) + s(1, 1, 0), the s is the line's own. In Z = 2X - Y, points hide the axes.
        (false, _) => {
            formula.parents().iter().any(|name| {
                is_number(name, scene) && !["t", "s", "λ", "μ"].contains(&name.as_str())
                    || name.as_str().starts_with(char::is_uppercase)
                        && scene.try_formula(&formula).is_ok()
            }) || !matches!(as_numbers(), Ok(Statement::Plane(_) | Statement::Line(_)))
        }
        // In a log, Vector(1, 2, 3) may be a position.
        (_, Node::Call("vector", _)) if formula.text().len() > 1 => {
            name.as_ref().is_none_or(|name| {
                !is_logged_vector(name) || line.starts_with(&format!("\"{name}\" = "))
            })
        }
        (_, Node::Call("segment", _)) => true,
        // In Line([1, 2, 3], [1, 0, 0]), another program may mean a direction.
        (_, Node::Call("line" | "plane", operands)) if operands.iter().all(is_three_numbers) => {
            false
        }
        (_, Node::Call(..)) => as_numbers().is_err(),
        // A word with one number is more likely a setting of the ball that was misspelled.
        _ => {
            as_numbers().is_err()
                && scene.try_formula(&formula).is_ok()
                && name.as_ref().map_or(is_calculation(&formula), is_letter)
        }
    };
    is_formula.then_some((name, formula))
}

fn is_letter(name: &Name) -> bool {
    (name.as_str().chars().count() < 3 || latex::greek_letter(name.as_str()).is_some())
        && !AXES.contains(&name.as_str())
        && name.as_str() != "dt"
}

fn is_logged_vector(name: &Name) -> bool {
    name.as_str().chars().count() > 2 && label::purpose(name.as_str()).is_some()
}

/// Whether a line would be read as something else, as `radius = 2k`, `X = 1` or `normal = vector(0, 1, 0)` would.
pub fn needs_quotes(name: &Name, formula: &Formula, value: &Value) -> bool {
    let line = format!("{name} = 1");
    let is_bare = formula.parents().is_empty()
        && value.size().is_some()
        && matches!(formula.tree().node, Node::Number(..) | Node::Unary(..) | Node::Chain(..));
    setting::read(&line, &Scene::default()).is_some()
        || formula.tree().is_call("vector") && is_logged_vector(name)
        || is_bare && (!is_letter(name) || statement(&line, &mut Vec::new()).is_ok())
}

/// In `slove k: …`, the words before the colon would pass for a name.
pub fn misspelled_search(line: &str, scene: &Scene) -> Option<String> {
    let (word, unknown) = line.split_once(':')?.0.trim().split_once(' ')?;
    let object = scene.named(unknown.split(',').next()?.trim())?;
    let is_unknown = object.is_slider() || object.definition.host_text().is_some();
    let is_word =
        word.chars().all(char::is_alphabetic) && !label::mentions(word, "point line plane");
    (is_unknown && is_word).then(|| {
        format!(
            "`{}` is unknown: before {} and a colon stands solve or cases",
            excerpt(word),
            object.name
        )
    })
}

/// `B(4, 1, 1)` gives B new numbers. It is a product only if B is a number.
fn is_point_again(formula: &Formula, scene: &Scene) -> bool {
    let ([name], Node::Chain(first, rest)) = (formula.parents(), &formula.tree().node) else {
        return false;
    };
    matches!(
        (&first.node, &rest[..]),
        (Node::Name(_), [(_, _, Tree { node: Node::Literal(_), .. })])
    ) && formula.text()[first.span.end..].trim_start().starts_with(['(', '['])
        && !is_number(name, scene)
}

/// `|-3|` or `sin(30°)`. Bare numbers are more likely the start of a point.
fn is_calculation(formula: &Formula) -> bool {
    let is_function = |(_, own): &(_, Unary)| matches!(formula.tree().node, Node::Unary(function, _) if function == *own);
    formula.text().starts_with('|') || Unary::FUNCTIONS.iter().any(is_function)
}

fn is_three_numbers(tree: &Tree) -> bool {
    matches!(&tree.node, Node::Literal(literal) if matches!(**literal, Literal::Point(_)))
        || matches!(tree.node, Node::Coordinates(_))
}

fn is_number(name: &Name, scene: &Scene) -> bool {
    scene.named(name.as_str()).is_some_and(|object| object.value().kind() == "number")
}

/// What is wrong with a line that was meant as a formula.
pub fn fault(line: &str, scene: &Scene) -> Option<String> {
    let vocabulary = scene.vocabulary();
    let error = Formula::read_line(line, &vocabulary).err()?;
    let called = line.find('(').and_then(|bracket| vocabulary.open_call(&line[..=bracket]));
    let is_spoken = vocabulary.is_spoken_in(line)
        || called
            .is_some_and(|key| ["meet", "relation", "area", "volume", "tangent"].contains(&key))
        || matches!(error.fault, Fault::UnknownFunction(..))
            && !line.contains(|c: char| c.is_ascii_digit());
    let points: Vec<_> = line.rsplit([':', '=']).next()?.split(',').map(str::trim).collect();
    let are_points = (2..=4).contains(&points.len())
        && points
            .iter()
            .all(|name| scene.named(name).is_some_and(|point| point.value().point().is_some()));
    let kind = if points.len() == 2 { "line" } else { "plane" };
    match are_points {
        true => Some(format!(
            "for the {kind} through these points, type `{kind}({})`",
            points.join(", ")
        )),
        false => is_spoken.then(|| error.to_string()),
    }
}

impl Typed {
    pub(super) fn place_formula(&mut self, line: &str, (name, formula): Named) {
        let name = match self.name_for(name, &formula) {
            Ok(name) => name,
            Err(cause) => return self.refused.push((line.into(), cause)),
        };
        // A slider that is only given a new value keeps its ends.
        let old = name.as_ref().and_then(|name| self.scene.named(name.as_str())?.slider());
        let kept = old
            .filter(|_| formula.slider_parts().is_some_and(|(_, ends)| ends.is_empty()))
            .and_then(|old| {
                Formula::read(
                    &Slider { text: formula.text().into(), ..old }.formula(),
                    &self.scene.vocabulary(),
                )
                .ok()
            });
        let formula = kept.unwrap_or(formula);
        let placed = match self.scene.try_formula(&formula) {
            Err(misuse) if !self.rules.is_stored => Err(Refusal::Unreadable(misuse)),
            Ok(Value::Number(_))
                if name.as_ref().is_some_and(|name| AXES.contains(&name.as_str()))
                    && !self.rules.is_stored =>
            {
                Err(Refusal::Impossible(
                    "an equation takes only numbers and their names: name this number first, as in h = distance(A, E)",
                ))
            }
            Ok(Value::Nothing(reason))
                if (formula.slider_parts().is_some_and(|(_, ends)| !ends.is_empty())
                    || formula.tree().is_call("sphere_equation")
                        && formula.parents().is_empty())
                    && !self.rules.is_stored =>
            {
                Err(Refusal::Unreadable(reason.trim_end_matches('.').into()))
            }
            Ok(Value::Ray) => Err(Refusal::Impossible("a scene has only one ray")),
            Ok(Value::Attached(_)) => {
                Err(Refusal::Impossible("a mesh or a trace cannot be copied"))
            }
            tried => {
                self.remarks.extend(
                    tried
                        .err()
                        .map(|misuse| format!("`{}` has no value: {misuse}.", excerpt(line))),
                );
                self.redefine(|scene| scene.define(name, formula))
            }
        };
        match placed {
            Ok(placed) => self.objects.push(placed),
            Err(refusal) => self.refused.push((line.into(), refusal.to_string())),
        }
    }

    /// A name must not take over what AB means. In `AB = B - A`, it only says so again.
    fn name_for(&self, name: Option<Name>, formula: &Formula) -> Result<Option<Name>, String> {
        let is_point = |name: &&Name| {
            self.scene.named(name.as_str()).is_some_and(|point| point.value().point().is_some())
        };
        let points = name.as_ref().and_then(|name| self.scene.vocabulary().spelled_by(name));
        match (name, points.filter(|points| !self.rules.is_stored && points.iter().all(is_point))) {
            (_, Some(points))
                if points.iter().all(|point| formula.parents().contains(point))
                    && points.len() == formula.parents().len() =>
            {
                Ok(None)
            }
            (Some(name), Some(_)) => Err(format!(
                "{name} stands for those points already: choose another name, or end the line with ? to compare"
            )),
            (name, _) => Ok(name),
        }
    }

    /// Makes a change, unless it gives an object another kind than what follows it takes.
    pub(super) fn redefine(
        &mut self,
        change: impl FnOnce(&mut Scene) -> Result<(Id, bool), Refusal>,
    ) -> Result<(Id, bool), Refusal> {
        let before =
            (!self.rules.is_stored && self.scene.has_followers()).then(|| self.scene.clone());
        let (id, is_new) = change(&mut self.scene)?;
        let Some(before) = before.filter(|_| !is_new) else {
            return Ok((id, is_new));
        };
        let misuse =
            |scene: &Scene, object: &Object| scene.try_formula(&object.follower()?.formula).err();
        let is_same_kind = before.object(id).map(|old| old.value().noun())
            == self.scene.object(id).map(|new| new.value().noun());
        let followers = self.scene.descendants(id).into_iter().filter(|_| !is_same_kind);
        let broken = followers
            .filter(|follower| misuse(&before, follower).is_none())
            .find_map(|follower| Some((follower.name.clone(), misuse(&self.scene, follower)?)));
        let Some((follower, misuse)) = broken else { return Ok((id, is_new)) };
        self.scene = before;
        Err(Refusal::Unreadable(format!(
            "that would spoil {follower}, since {misuse}. Choose another name"
        )))
    }
}
