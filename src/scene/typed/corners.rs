//! A solid that makes its own corners, as `cube ABCDEFGH` does. Each becomes a line of the list.

use super::Typed;
use crate::{
    notation::{self, Entry, Formula, Name, Node, Tree, VectorEntry},
    scene::{Input, Object, PointInput, Scene},
    value::Value,
};

/// A solid's noun, with its letters and perhaps its sizes.
pub struct Lettered {
    /// `c: `, or nothing.
    name: String,
    noun: String,
    letters: Vec<String>,
    sizes: Vec<String>,
    /// Whether it would read as a formula, were all its corners there.
    is_plain: bool,
}

/// Cuts `ABA₁B'` into its letters, each with its index or its primes.
fn letters(word: &str) -> Option<Vec<String>> {
    let mut letters = Vec::<String>::new();
    for c in word.chars().filter(|c| !"-‐–−.,".contains(*c)) {
        match letters.last_mut() {
            _ if c.is_uppercase() => letters.push(c.into()),
            Some(last) if c.is_numeric() || "_'′".contains(c) => last.push(c),
            _ => return None,
        }
    }
    Some(letters)
}

impl Lettered {
    pub fn read(line: &str) -> Option<Self> {
        let line = notation::clean(line).ok()?;
        let is_noun =
            |text: &str| ["cube", "box", "cuboid", "prism"].contains(&&*text.to_lowercase());
        let noun_of = |text: &str| {
            text.trim_start()
                .split(|c: char| !c.is_alphabetic())
                .next()
                .filter(|word| is_noun(word))
                .map(str::to_lowercase)
        };
        let quoted = line.strip_prefix('"').and_then(|rest| rest.find('"')).unwrap_or(0);
        let start = line
            .match_indices([':', '='])
            .map(|(at, _)| at + 1)
            .find(|after| *after > quoted + 1)
            .filter(|start| noun_of(&line[*start..]).is_some())
            .unwrap_or(0);
        let (name, body) = (&line[..start], line[start..].trim_start());
        let noun = noun_of(body)?;
        let rest = body.get(noun.len()..)?;
        // In a log, `cube (1, 2, 3)` and `box = 5` are no solids.
        let (inside, tail) = match rest.strip_prefix('(').and_then(|rest| rest.split_once(')')) {
            Some((inside, tail)) => (inside.replace(' ', ""), tail),
            None => rest
                .trim_start()
                .split_once(' ')
                .map_or((rest.trim().into(), ""), |(word, tail)| (word.into(), tail)),
        };
        let is_box = noun != "prism";
        let (letters, tail) = match letters(&inside).filter(|letters| letters.len() > 3) {
            Some(letters) => (letters, tail),
            None if is_box => (letters("ABCDEFGH")?, rest),
            None => return None,
        };
        let edge = format!("{}{} =", letters[0], letters[1]);
        let sizes = sizes(&tail.replacen(&edge, "side", usize::from(noun == "cube")))
            .filter(|sizes| sizes.is_empty() || is_box)?;
        let is_plain = sizes.is_empty() && inside.replace(',', "") == letters.concat();
        Some(Self { name: name.into(), noun, letters, sizes, is_plain })
    }

    /// Each corner that is made, with its formula. The error says why the others do not settle it.
    fn made(&self, names: &[Name], is_given: &[bool]) -> Result<Vec<(usize, String)>, String> {
        let spelled: Vec<_> = names.iter().map(Name::in_formula).collect();
        let moved = |place: usize, from: usize, [start, end]: [usize; 2]| {
            (place, format!("{} + {} - {}", spelled[from], spelled[end], spelled[start]))
        };
        let (noun, half) = (&self.noun, names.len() / 2);
        if noun == "prism" {
            if let Some(lacking) = is_given[..half].iter().position(|is_given| !is_given) {
                return Err(format!(
                    "nothing is named {}: give the corners of its base first",
                    names[lacking]
                ));
            }
            let known = is_given[half..]
                .iter()
                .position(|is_given| *is_given)
                .filter(|_| names.len().is_multiple_of(2));
            let known = known.ok_or("a prism needs a top with as many corners as its base, and one of those given first")?;
            let lacking = (0..half).filter(|foot| !is_given[foot + half]);
            return Ok(lacking
                .map(|foot| moved(foot + half, foot, [known, known + half]))
                .collect());
        }
        if names.len() != 8 {
            return Err(format!("a {noun} has eight corners, and this has {}", names.len()));
        }
        let (count, example) = if noun == "cube" { (1, "side 6") } else { (3, "sides 4, 3, 2") };
        let unit = ["1".to_owned()];
        if self
            .sizes
            .iter()
            .any(|size| size.parse().is_ok_and(|size: Entry| size.value().sign().is_le()))
        {
            return Err("a side must be more than 0".into());
        }
        match (is_given[1..].iter().position(|is_given| *is_given), &self.sizes[..]) {
            (Some(_), []) => completed(is_given).map(|made| made.into_iter().map(|(place, from, way)| moved(place, from, way)).collect())
                .ok_or_else(|| "give a corner and its three neighbours first, or else choose letters that are free".into()),
            (Some(place), _) => Err(format!("a size would move {}: give a corner and its three neighbours, and no size", names[place + 1])),
            (None, sizes) if sizes.len() == count || sizes.is_empty() && count == 1 => {
                let sizes = if sizes.is_empty() { &unit } else { sizes };
                let from_first = |place: usize| {
                    let step = [0, 1, 2].map(|axis| if CORNERS[place][axis] == 1 { &sizes[axis % count] } else { "0" });
                    (place, format!("{} + ({})", spelled[0], step.join(", ")))
                };
                Ok((1..8).map(from_first).collect())
            }
            _ => Err(format!("end the line with its size, as in `{example}`")),
        }
    }
}

/// Where ABCDEFGH are on the unit cube.
const CORNERS: [[i8; 3]; 8] =
    [[0, 0, 0], [1, 0, 0], [1, 1, 0], [0, 1, 0], [0, 0, 1], [1, 0, 1], [1, 1, 1], [0, 1, 1]];

/// Each corner of a box that is missing, as a known one moved by the way between two others.
/// `None` if the known ones do not settle them all.
fn completed(is_given: &[bool]) -> Option<Vec<(usize, usize, [usize; 2])>> {
    let (mut known, mut made): (Vec<_>, _) =
        ((0..8).filter(|place| is_given[*place]).collect(), Vec::new());
    while known.len() < 8 {
        let ways = || known.iter().flat_map(|start| known.iter().map(|end| [*start, *end]));
        let reached = |from: usize, [start, end]: [usize; 2]| {
            let corner = [0, 1, 2]
                .map(|axis| CORNERS[from][axis] + CORNERS[end][axis] - CORNERS[start][axis]);
            Some((
                CORNERS
                    .iter()
                    .position(|own| *own == corner)
                    .filter(|place| !known.contains(place))?,
                from,
                [start, end],
            ))
        };
        let next =
            known.iter().flat_map(|from| ways().filter_map(|way| reached(*from, way))).min()?;
        known.push(next.0);
        made.push(next);
    }
    Some(made)
}

/// `side 6`, or `with sides 4, 3 and 2`. `None` for any other words.
fn sizes(text: &str) -> Option<Vec<String>> {
    let words = ["with ", "of ", "sides", "side", "edges", "edge", "length", "="];
    let rest = words.iter().fold(text.trim_start_matches([' ', ',']), |rest, word| {
        rest.strip_prefix(word).map_or(rest, str::trim_start)
    });
    let is_size = text.contains("side") || text.contains("edge");
    let parts = [" and ", " by ", " x ", "×", ", ", ";"]
        .iter()
        .fold(rest.to_owned(), |text, sign| text.replace(sign, "\n"));
    let parts = if parts.matches(',').count() == 2 { parts.replace(',', "\n") } else { parts };
    match text.trim() {
        "" => Some(Vec::new()),
        _ => is_size.then(|| parts.split('\n').map(|part| part.trim().into()).collect()),
    }
}

impl Typed {
    /// Gives false for a line that makes no corner, and can be read as any other is.
    pub(super) fn place_solid(&mut self, line: &str, solid: &Lettered) -> bool {
        let (scene, vocabulary) = (&self.scene, self.scene.vocabulary());
        let name =
            |letter: &String| vocabulary.exactly(letter).cloned().unwrap_or(Name::known(letter));
        let names: Vec<_> = solid.letters.iter().map(name).collect();
        // A size makes again the corners that a solid made, and never those that the user gave.
        let is_given = |name: &Name| match scene.named(name.as_str()) {
            Some(point) => solid.sizes.is_empty() || !scene.is_made_corner(point),
            None => name.as_str() == "O" && solid.noun == "prism",
        };
        let is_given: Vec<_> = names.iter().map(is_given).collect();
        if solid.is_plain && !is_given.contains(&false) {
            return false;
        }
        let before = self.clone();
        if let Err(cause) = self.place_corners(line, solid, &names, &is_given) {
            *self = before;
            self.refused.push((line.into(), cause));
        }
        true
    }

    fn place_corners(
        &mut self,
        line: &str,
        solid: &Lettered,
        names: &[Name],
        is_given: &[bool],
    ) -> Result<(), String> {
        let refusals = self.refused.len();
        for (place, name) in names.iter().enumerate() {
            let object = self.scene.named(name.as_str());
            if let Some(other) =
                object.filter(|own| own.value().point().is_none() && own.value().reason().is_none())
            {
                return Err(format!(
                    "{name} is {} already: rename that, or choose other letters",
                    other.value().noun()
                ));
            } else if names[..place].contains(name) {
                return Err(format!("{name} is named twice"));
            }
            name.as_str().parse::<Name>().map_err(|error| error.to_string())?;
        }
        let made = &solid.made(names, is_given)?;
        if made.len() == 7 && solid.noun != "prism" && self.scene.named(names[0].as_str()).is_none()
        {
            self.place(
                line,
                Some(names[0].clone()),
                Ok(Input::Point(PointInput::at(VectorEntry::whole([0; 3])))),
            );
        }
        for (place, text) in made {
            let formula = Formula::read(text, &self.scene.vocabulary())
                .map_err(|error| error.fault.to_string())?;
            self.place_formula(line, (Some(names[*place].clone()), formula));
        }
        let text = format!(
            "{} {} {}",
            solid.name,
            solid.noun,
            names.iter().map(Name::as_str).collect::<String>()
        );
        let (name, formula) = Formula::read_line(&text, &self.scene.vocabulary())
            .map_err(|error| error.fault.to_string())?;
        // Giving a cube another size makes no second cube.
        let old = self
            .scene
            .followers()
            .find(|old| name.is_none() && old.definition.formula() == Some(&formula));
        match old {
            Some(old) => self.objects.push((old.id, false)),
            None => self.place_formula(line, (name, formula)),
        }
        self.refused.get(refusals).map_or(Ok(()), |(_, cause)| Err(cause.clone()))
    }
}

/// The line for a cube, in letters that are free.
pub fn fresh_cube(scene: &Scene) -> String {
    let lettered = |number: usize| {
        "ABCDEFGH"
            .chars()
            .map(move |letter| Name::known(&letter.to_string()))
            .map(move |name| if number == 0 { name } else { name.numbered(number) })
    };
    let number = (0..)
        .find(|number| lettered(*number).all(|name| !scene.has_name(&name)))
        .unwrap_or_default();
    format!(
        "{} = cube {} side 4",
        scene.free_name(&Name::known("c")),
        lettered(number).map(|name| name.to_string()).collect::<String>()
    )
}

/// The lines for a sphere and its centre, in letters that are free.
pub fn fresh_sphere(scene: &Scene) -> String {
    let [centre, sphere] = ["M", "K"].map(|letter| scene.free_name(&Name::known(letter)));
    let before = scene.followers().filter(|object| object.value().kind() == "sphere").count();
    format!("{centre}(0, {}, 2)\n{sphere} = sphere({centre}, 2)", 3 * before)
}

impl Scene {
    /// Whether a line is a corner that a solid made, which a book would only state.
    pub fn is_made_corner(&self, object: &Object) -> bool {
        let is_step = |tree: &Tree| match &tree.node {
            Node::Chain(first, rest) => {
                matches!(first.node, Node::Name(_))
                    && match &rest[..] {
                        [(.., step)] => {
                            matches!(step.node, Node::Literal(_) | Node::Coordinates(_))
                        }
                        [(.., end), (.., start)] => {
                            matches!((&end.node, &start.node), (Node::Name(_), Node::Name(_)))
                        }
                        _ => false,
                    }
            }
            _ => false,
        };
        let is_its_solid = |formula: &Formula| {
            ["cube", "box", "prism"].iter().any(|key| formula.tree().is_call(key))
                && formula.parents().contains(&object.name)
        };
        object.follower().is_some_and(|own| !own.hides_answer && is_step(own.formula.tree()))
            && self.followers().filter_map(|solid| solid.definition.formula()).any(is_its_solid)
    }

    /// A line as a question would give it: a made corner by its coordinates.
    pub fn as_given(&self, object: &Object) -> String {
        match self.is_made_corner(object) {
            true => format!("{} = {}", object.name, object.answer()),
            false => object.line(),
        }
    }

    /// Whether a follower is part of what a question gives, as a solid and its corners are, and so no answer.
    pub fn is_setting(&self, object: &Object) -> bool {
        let is_solid = |own: &Formula| {
            matches!(object.value(), Value::Solid(_)) && !own.tree().is_call("mirror")
        };
        self.is_made_corner(object)
            || !object.hides_answer() && object.definition.formula().is_some_and(is_solid)
    }
}
