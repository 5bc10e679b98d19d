//! A parameter: a named number that follows nothing, and that anything may follow.

use super::{Definition, Follower, Id, Object, Refusal, Scene};
use crate::{
    math::Real,
    notation::{Entry, Formula, Node, Tree, print},
    value::{Case, Solved, Value},
};

const MOST_MARKED: usize = 8;

/// A slider's value and its ends, in degrees if it is an angle.
#[derive(Clone, Debug, PartialEq)]
pub struct Slider {
    pub value: Real,
    pub is_angle: bool,
    /// The value as it was typed.
    pub text: String,
    /// As they were typed, if they were.
    pub ends: Option<[String; 2]>,
}

impl Formula {
    /// The tree of a slider's value, and those of its ends.
    pub fn slider_parts(&self) -> Option<(&Tree, &[Tree])> {
        let (value, ends) = match &self.tree().node {
            Node::Call("slider", parts) => parts.split_first()?,
            _ => (self.tree(), &[][..]),
        };
        let is_plain = |part: &&Tree| {
            matches!(part.node, Node::Number(..) | Node::Unary(..) | Node::Chain(..))
        };
        (self.parents().is_empty() && value.parts().iter().all(is_plain)).then_some((value, ends))
    }
}

impl Object {
    pub fn slider(&self) -> Option<Slider> {
        let formula = &self.follower().filter(|follower| follower.is_named)?.formula;
        let (value, ends) = formula.slider_parts()?;
        let text = |tree: &Tree| formula.text()[tree.span.clone()].to_owned();
        Some(Slider {
            value: self.value().size()?,
            is_angle: matches!(self.value(), Value::Angle(_)),
            text: text(value),
            ends: <&[_; 2]>::try_from(ends).ok().map(|ends| ends.each_ref().map(text)),
        })
    }

    pub fn is_slider(&self) -> bool {
        self.follower().is_some_and(|own| own.is_named && own.formula.slider_parts().is_some())
            && self.value().size().is_some()
    }
}

/// As a fraction with its roots, so that the answers are too, unless it is rounded or too long to type.
fn spelled_mark(value: &Real, is_exact: bool) -> String {
    let exact = is_exact.then(|| value.to_string()).filter(|text| text.parse::<Entry>().is_ok());
    exact.unwrap_or_else(|| print::marked_as_rounded(value.to_f64()))
}

impl Slider {
    /// The same at a short decimal.
    pub fn at(&self, value: &Real) -> Self {
        self.spelled(value, print::plain(value))
    }

    /// The same at a special value.
    pub fn at_mark(&self, value: &Real, is_exact: bool) -> Self {
        self.spelled(value, spelled_mark(value, is_exact))
    }

    fn spelled(&self, value: &Real, text: String) -> Self {
        let text = match self.is_angle {
            true if text.contains(['/', '(']) => format!("({text})°"),
            true => text + "°",
            false => text,
        };
        Self { value: value.clone(), text, ..self.clone() }
    }

    pub(super) fn formula(&self) -> String {
        self.ends
            .as_ref()
            .map_or(self.text.clone(), |[from, to]| format!("{} from {from} to {to}", self.text))
    }
}

impl Scene {
    pub fn sliders(&self) -> impl Iterator<Item = &Object> {
        self.objects.iter().filter(|object| object.is_slider())
    }

    /// Whether it is a slider whose marks are sought. Only so many are, since each is a search.
    pub fn has_marks(&self, object: &Object) -> bool {
        object.is_slider() && self.sliders().take(MOST_MARKED).any(|own| own.id == object.id)
    }

    /// Those that some objects follow.
    pub fn sliders_behind(&self, ids: &[Id]) -> Vec<&Object> {
        let mut all = self.with_ancestors(ids);
        all.retain(|object| object.is_slider() && !ids.contains(&object.id));
        all
    }

    /// The ends that were typed for a slider.
    pub fn ends_of(&self, slider: &Object) -> Option<[f64; 2]> {
        let asked =
            self.asked_by(slider.id).pop().filter(|asked| asked.question.key() == "slider")?;
        let [_, from, to] = asked.values()[..] else { return None };
        Some([from.size()?.to_f64(), to.size()?.to_f64()])
    }

    /// Puts a search's unknowns at one of the cases that it has found.
    pub fn set_to_case(&mut self, search: Id, place: usize) -> Result<(), Refusal> {
        let Some(Value::Solved(solved)) = self.object(search).map(|line| line.value().clone())
        else {
            return Err(Refusal::GONE);
        };
        for (name, setting) in
            solved.unknowns.iter().zip(&solved.at.get(place).ok_or(Refusal::GONE)?.settings)
        {
            let unknown = self.named(name.as_str()).ok_or(Refusal::GONE)?;
            let text = match (unknown.slider(), unknown.definition.host_text()) {
                (Some(slider), _) => slider.at_mark(&setting.number, setting.is_exact).formula(),
                (_, host) => format!(
                    "point_on({}, {})",
                    host.ok_or(Refusal::GONE)?,
                    spelled_mark(&setting.number, setting.is_exact)
                ),
            };
            self.restate(unknown.id, &text)?;
        }
        Ok(())
    }

    /// Whether a search's unknowns are at one of its cases.
    pub fn is_at_case(&self, solved: &Solved, case: &Case) -> bool {
        solved.unknowns.iter().zip(&case.settings).all(|(name, setting)| {
            self.named(name.as_str()).is_some_and(|unknown| match setting.is_exact {
                true => unknown.value().numbers() == setting.value.numbers(),
                false => unknown
                    .value()
                    .floats()
                    .iter()
                    .zip(setting.value.floats())
                    .all(|(a, b)| (a - b).abs() <= 1e-13 * b.abs().max(1.0)),
            })
        })
    }

    /// A slider's definition with another text for its value or its ends.
    pub fn slid(&self, id: Id, slider: &Slider) -> Result<Definition, Refusal> {
        let follower = self.object(id).and_then(Object::follower).ok_or(Refusal::GONE)?;
        let formula = Formula::read(&slider.formula(), &self.vocabulary())?;
        let value = self.try_formula(&formula).map_err(Refusal::Unreadable)?;
        match (value.reason(), formula.slider_parts().and(value.size())) {
            (Some(reason), _) => Err(Refusal::Unreadable(reason.trim_end_matches('.').into())),
            (_, None) => Err(Refusal::Impossible(
                "a slider takes a plain number, such as 2, -1/3 or sqrt(2)",
            )),
            _ => Ok(Definition::Follower(Follower { formula: formula.into(), ..follower.clone() })),
        }
    }
}
