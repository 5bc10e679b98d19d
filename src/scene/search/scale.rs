//! A slider's marks and bands: the values at which the figure changes its nature, and its nature between them.

use std::sync::Arc;

use super::{Family, cause, family::work_of};
use crate::{
    math::{
        Real,
        unknown::{Obstacle, Search, Special, sweep},
    },
    notation::Name,
    questions::{Asked, Operand, Question},
    scene::{Id, Input, Kind, Object, Scene, Scope},
    value::{Extent, Nature, Notation, Value},
};

/// The work that all of one slider's marks may take.
const BUDGET: u64 = 2_500_000;
/// So many things about the figure are watched.
const MOST_WATCHED: usize = 100;

#[derive(Clone, Debug, Default)]
pub struct Scale {
    /// Rising.
    pub marks: Vec<ScaleMark>,
    /// What holds on each stretch, from −∞ to +∞. It is empty where there is nothing to say.
    pub bands: Vec<String>,
    /// Why some marks may be missing.
    pub gap: Option<String>,
    /// What it took to find them.
    pub work: u64,
}

#[derive(Clone, Debug)]
pub struct ScaleMark {
    pub value: Real,
    /// Otherwise square roots cannot write it, and the value is rounded.
    pub is_exact: bool,
    /// What happens there. The first says most.
    pub labels: Vec<String>,
}

/// How one thing about the figure goes along the slider. A case that is not worth naming has no words.
struct Track {
    at: Vec<(Real, bool, String)>,
    between: Vec<String>,
}

/// One thing about the figure that is watched.
enum Watched<'a> {
    Line(&'a Object),
    Question(Question, Vec<&'a Object>),
    /// How three planes lie, and whether the figure has no others.
    Planes(Vec<&'a Object>, bool),
}

impl Watched<'_> {
    fn objects(&self) -> &[&Object] {
        match self {
            Self::Line(object) => std::slice::from_ref(object),
            Self::Question(_, objects) | Self::Planes(objects, _) => objects,
        }
    }

    /// Its case in a few words, with its objects as these.
    fn label(&self, operands: Vec<Operand>) -> String {
        let question = match self {
            Self::Line(_) => return self.of_line(&operands[0]),
            Self::Question(question, _) => *question,
            Self::Planes(..) => Question::Relation,
        };
        let Ok(asked) = Asked::new(question, operands).answered() else { return String::new() };
        let is_of_three = asked.operands.len() == 3;
        let words = match (asked.value.nature(), is_of_three) {
            ("nothing" | "false", _) => return String::new(),
            ("true", _) => "{0} ⊥ {1}",
            ("point", _) => "one point",
            ("two_parallel", _) => "two parallel",
            ("two_same_crossed", _) => "two the same",
            ("two_same_parallel", _) => "two the same, one parallel",
            ("parallel", true) => "all parallel",
            ("same", true) => "all the same",
            (word, true) => word,
            ("same", _) => "{0} = {1}",
            ("on", _) if asked.operands[0].point().is_some() => "{0} on {1}",
            ("on", _) => "{0} in {1}",
            ("crossing", _) => "{0} meets {1}",
            ("touching", _) if asked.operands[0].point().is_some() => "{0} on {1}",
            ("touching", _) => "{0} touches {1}",
            ("inside", _) if asked.operands[0].round().is_some() => "one of {0} and {1} inside",
            ("inside", _) => "{0} inside {1}",
            ("parallel", _) => "{0} ∥ {1}",
            ("skew", _) => "{0} and {1} skew",
            _ if asked.operands[1].point().is_some() => "{0} and {1} apart",
            _ => "{0} off {1}",
        };
        let names = if matches!(self, Self::Planes(_, false)) { " ({0}, {1}, {2})" } else { "" };
        asked.say(&format!("{words}{names}"))
    }

    fn of_line(&self, Operand { name, shape, .. }: &Operand) -> String {
        let name = name.as_str().trim_end_matches('?');
        match &shape.value {
            Value::Nothing(_) => format!("no {name}"),
            Value::Truth(true) => name.into(),
            Value::Truth(false) => format!("not {name}"),
            Value::Word(word) => Question::in_words(word).into(),
            Value::Number(number) if number.value().is_zero() => format!("{name} = 0"),
            Value::Vector(vector) if vector.is_zero() => format!("{name} = 0"),
            Value::Angle(angle) if angle.cosine.as_ref().is_some_and(Real::is_zero) => {
                format!("{name} = 90°")
            }
            Value::Polygon(_)
                if shape.source.as_ref().is_some_and(|own| own.definition.is_call("meet")) =>
            {
                shape.value.shape_name().into()
            }
            value if shape.is_unusual => format!("{name} is {}", value.noun()),
            _ => String::new(),
        }
    }
}

/// What moves with a slider, with what says most about the figure first.
/// `usual` is the figure at a value that is not special, so the marks do not hang on where the slider is.
fn watched<'a>(scene: &'a Scene, moved: &[&'a Object], usual: &Scope) -> Vec<Watched<'a>> {
    let moves = |object: &Object| moved.iter().any(|own| own.id == object.id);
    let shape = |object: &Object| {
        usual.get(object.key().as_str()).map_or(&object.shape, |(_, shape)| shape).clone()
    };
    let kind = |object: &Object| object.typed().or(shape(object).input.as_ref()).map(Input::kind);
    let is_section = |object: &Object| {
        object
            .parents()
            .iter()
            .filter_map(|name| scene.named(name.as_str()))
            .any(|parent| shape(parent).value.is_body())
    };
    let is_flat = |object: &&Object| {
        let value = &shape(object).value;
        !object.hidden
            && object.shape.searched.is_none()
            && (kind(object).is_some_and(Kind::is_flat)
                || value.anchor().is_some()
                || matches!(value, Value::Sphere(_))
                || value.reason().is_some() && moves(object) && !is_section(object))
    };
    // What two objects share lies on both by definition.
    let is_shared = |pair: &Vec<&Object>| {
        [[pair[0], pair[1]], [pair[1], pair[0]]].iter().any(|[part, whole]| {
            part.definition.formula().is_some_and(|own| {
                own.tree().is_call("meet") && own.parents().contains(&whole.name)
            })
        })
    };
    let mut flats: Vec<_> = scene.objects.iter().filter(is_flat).collect();
    flats.sort_by_key(|object| kind(object) == Some(Kind::Point));
    let planes: Vec<_> =
        flats.iter().copied().filter(|own| kind(own) == Some(Kind::Plane)).collect();
    let are_three = planes.len() == 3;
    let has_moved = |group: &Vec<&Object>| group.iter().any(|own| moves(own));
    // One more than may be watched shows that some are left out.
    let pairs: Vec<_> = pairs_of(&flats)
        .filter(|pair| has_moved(pair) && !is_shared(pair))
        .filter(|pair| !(are_three && pair.iter().all(|own| kind(own) == Some(Kind::Plane))))
        .take(MOST_WATCHED + 1)
        .collect();
    let with_third = |(place, third): (usize, &&'a Object)| {
        let third = *third;
        pairs_of(&planes[..place]).map(move |pair| [pair, vec![third]].concat())
    };
    let triples = planes.iter().enumerate().flat_map(with_third).filter(has_moved);
    let have_axes =
        pairs.iter().filter(|pair| pair.iter().all(|own| kind(own) != Some(Kind::Point)));
    let upright: Vec<_> =
        have_axes.map(|pair| Watched::Question(Question::IsPerpendicular, pair.clone())).collect();
    let triples: Vec<_> =
        triples.take(MOST_WATCHED + 1).map(|planes| Watched::Planes(planes, are_three)).collect();
    let (first, later) = if are_three { (triples, Vec::new()) } else { (Vec::new(), triples) };
    let lines = moved.iter().filter(|object| object.shape.searched.is_none());
    let (sections, lines): (Vec<&&Object>, Vec<_>) =
        lines.partition(|object| is_section(object) && object.definition.is_call("meet"));
    first
        .into_iter()
        .chain(sections.into_iter().map(|object| Watched::Line(object)))
        .chain(pairs.into_iter().map(|pair| Watched::Question(Question::Relation, pair)))
        .chain(lines.into_iter().map(|object| Watched::Line(object)))
        .chain(later)
        .chain(upright)
        .collect()
}

fn pairs_of<'a>(objects: &[&'a Object]) -> impl Iterator<Item = Vec<&'a Object>> {
    let with = |(place, second): (usize, &&'a Object)| {
        let second = *second;
        objects[..place].iter().map(move |first| vec![*first, second])
    };
    objects.iter().enumerate().flat_map(with)
}

/// A `solve` line has found its own marks already.
fn of_search(object: &Object, slider: &Name) -> Option<Track> {
    let (searched, Value::Solved(solved)) = (object.shape.searched.as_ref()?, object.value())
    else {
        return None;
    };
    (solved.unknowns == [slider.clone()]).then_some(())?;
    let is_strict = ["is_less", "is_greater"].iter().any(|key| searched.statement().is_call(key));
    let label = |nature: &Nature, is_mark: bool| match (solved.extent, nature.holds()) {
        (Extent::Cases, _) => {
            nature.phrase.split([',', '(']).next().unwrap_or_default().trim().to_owned()
        }
        (Extent::Only, false) => String::new(),
        (_, true) if is_mark => searched.text().into(),
        _ if is_mark && is_strict => searched.text().replace(['<', '>'], "="),
        // The verdict comes first, since a narrow band cuts its words short.
        (_, holds) => format!("{holds}: {}", searched.text()),
    };
    let at = solved.at.iter().map(|case| {
        (case.settings[0].number.clone(), case.settings[0].is_exact, label(&case.nature, true))
    });
    Some(Track {
        at: at.collect(),
        between: solved.between.iter().map(|nature| label(nature, false)).collect(),
    })
}

impl Scale {
    pub fn of(scene: &Scene, id: Id) -> Self {
        let Some(slider) = scene.object(id) else { return Self::default() };
        let (moved, keys) = (scene.descendants(id), scene.keys());
        let (scope, unknowns) = (scene.scope(&keys), [slider.name.clone()]);
        let lines = moved.iter().filter(|own| own.shape.searched.is_none()).map(|own| own.key());
        let whole = Family::of(&scope, &unknowns, &lines.collect::<Vec<_>>()).unwrap_or_default();
        let search = Search::new(BUDGET / 4, false);
        let usual = whole.at(&[Real::new(113, 97)], &search).unwrap_or_default();
        let (mut tracks, mut work, all) =
            (Vec::new(), search.spent(), watched(scene, &moved, &usual));
        let mut gap = (all.len() > MOST_WATCHED)
            .then(|| format!("only {MOST_WATCHED} things about a figure are watched"));
        for watched in all.into_iter().take(MOST_WATCHED) {
            let wanted: Vec<_> = watched.objects().iter().map(|object| object.key()).collect();
            let track = Family::of(&scope, &unknowns, &wanted).and_then(|family| {
                let search = Search::new(BUDGET.saturating_sub(work), family.minds_choices());
                let track = Track::of(&watched, &family, &wanted, &search);
                work += search.spent();
                track.map_err(|obstacle| cause(obstacle, slider.name.as_str()))
            });
            match track {
                Ok(track) => tracks.push(track),
                Err(cause) => gap = gap.or(Some(cause)),
            }
        }
        // A search that only says again how things lie would name a mark twice.
        let searches = moved.iter().filter_map(|object| {
            Some((of_search(object, &slider.name)?, object.shape.searched.as_ref()?))
        });
        for (mut track, searched) in searches.collect::<Vec<_>>() {
            let is_again =
                ["relation", "meets", "touches", "is_on", "is_parallel", "is_perpendicular"]
                    .iter()
                    .any(|key| searched.statement().has_call(key));
            let is_named = |value: &Real| {
                tracks
                    .iter()
                    .flat_map(|own| &own.at)
                    .any(|own| own.0 == *value && !own.2.is_empty())
            };
            track
                .at
                .iter_mut()
                .filter(|own| is_again && is_named(&own.0))
                .for_each(|own| own.2.clear());
            tracks.push(track);
        }
        let gap = gap.map(|cause| match slider.value() {
            Value::Angle(_) => "An angle's slider has no marks.".into(),
            _ => format!("Some marks may be missing, since {cause}."),
        });
        Self { gap, work, ..Self::joined(&tracks) }
    }

    fn joined(tracks: &[Track]) -> Self {
        let mut marks: Vec<ScaleMark> = Vec::new();
        for (value, is_exact, label) in tracks.iter().flat_map(|track| &track.at) {
            let is_same = |mark: &ScaleMark| match mark.is_exact && *is_exact {
                true => mark.value == *value,
                false => {
                    (mark.value.to_f64() - value.to_f64()).abs() <= 1e-13 * value.to_f64().abs()
                }
            };
            let place = marks.iter().position(is_same).unwrap_or_else(|| {
                let place = marks.partition_point(|mark| mark.value < *value);
                marks.insert(
                    place,
                    ScaleMark { value: value.clone(), is_exact: *is_exact, labels: Vec::new() },
                );
                place
            });
            if !label.is_empty() && !marks[place].labels.contains(label) {
                marks[place].labels.push(label.clone());
            }
        }
        // The band follows what changes from one stretch to the next, or else what has a mark.
        let speaks = |track: &&Track| track.between.iter().any(|own| !own.is_empty());
        let rank = |track: &&Track| {
            (track.between.iter().all(|own| *own == track.between[0]), track.at.is_empty())
        };
        let chief = tracks.iter().filter(speaks).min_by_key(rank);
        let band = |track: &Track, before: Option<&ScaleMark>| {
            let is_passed = |(value, ..): &&(Real, bool, String)| {
                before.is_some_and(|mark| {
                    value.to_f64() <= mark.value.to_f64() + 1e-13 * value.to_f64().abs()
                })
            };
            track.between[track.at.iter().filter(is_passed).count()].clone()
        };
        let starts = [None].into_iter().chain(marks.iter().map(Some));
        let bands: Vec<_> = starts
            .map(|before| chief.map(|track| band(track, before)).unwrap_or_default())
            .collect();
        // Where a case only ends, the mark is named for what it parts.
        for mark in marks.iter_mut().filter(|mark| mark.labels.is_empty()) {
            mark.labels.push("a change of case".into());
        }
        Self { marks, bands, ..Self::default() }
    }
}

impl ScaleMark {
    /// Exact if it is so and is short, and otherwise a decimal with its sign.
    pub fn text(&self) -> String {
        Value::from(self.value.clone())
            .printed(Notation { is_rounded: !self.is_exact, has_decimals: false })
            .short()
    }
}

impl Track {
    fn of(
        watched: &Watched,
        family: &Family,
        keys: &[Name],
        search: &Arc<Search>,
    ) -> Result<Self, Obstacle> {
        let mut label = |value: &Real| {
            let scope = family.at(std::slice::from_ref(value), search)?;
            let operand = |(object, key): (&&Object, &Name)| {
                let shape =
                    scope.get(key.as_str()).map_or(&object.shape, |(_, shape)| shape).clone();
                search.spend(4 * work_of(&shape));
                Operand { shape, ..Operand::from(*object) }
            };
            let operands: Vec<_> = watched.objects().iter().zip(keys).map(operand).collect();
            match operands.iter().any(|operand| operand.shape.notation.is_rounded) {
                true => Err(Obstacle::Beyond("a figure with rounded numbers")),
                false => Ok(watched.label(operands)),
            }
        };
        let cases = sweep(search, family.unknowns[0].as_str(), 0, &mut label)?
            .in_order()
            .merged(String::eq);
        let mark = |special: Special<String>| match special.value.is_constructible() {
            true => (special.value, true, special.answer),
            false => (special.value.without_roots(), false, special.answer),
        };
        Ok(Self { at: cases.at.into_iter().map(mark).collect(), between: cases.between })
    }
}
