//! The built-in lessons, which are ordinary files in `assets/lessons`, and what any page says and shows.

use std::sync::LazyLock;

use crate::{
    course::{
        live_values::{self, LiveValue},
        practice::Exercise,
    },
    math::Relation,
    notation::excerpt,
    questions::Question,
    scene::{
        Layer, Layers, MAX_TEXT, Need, Object, Page, Scene, Style, Subject, View, file::SceneFile,
    },
    solution::{Answers, Solution, describe},
    style::{
        markup::{self, Piece},
        prose::readable,
    },
    working::Derivation,
};

/// Known without reading them, which every run of the program would otherwise pay for.
pub const LESSON_COUNT: usize = 20;

const SOURCES: [&str; LESSON_COUNT] = [
    include_str!("../../assets/lessons/1-plane.toml"),
    include_str!("../../assets/lessons/2-distance.toml"),
    include_str!("../../assets/lessons/3-non-unit-normal.toml"),
    include_str!("../../assets/lessons/4-reach.toml"),
    include_str!("../../assets/lessons/5-vertices.toml"),
    include_str!("../../assets/lessons/6-reflection.toml"),
    include_str!("../../assets/lessons/7-hit.toml"),
    include_str!("../../assets/lessons/8-bounce.toml"),
    include_str!("../../assets/lessons/9-swept-ball.toml"),
    include_str!("../../assets/lessons/10-corners.toml"),
    include_str!("../../assets/lessons/11-three-points.toml"),
    include_str!("../../assets/lessons/12-line-meets-plane.toml"),
    include_str!("../../assets/lessons/13-mirror-images.toml"),
    include_str!("../../assets/lessons/14-two-planes.toml"),
    include_str!("../../assets/lessons/15-lines-apart.toml"),
    include_str!("../../assets/lessons/16-family-of-planes.toml"),
    include_str!("../../assets/lessons/17-sections.toml"),
    include_str!("../../assets/lessons/18-sphere-and-plane.toml"),
    include_str!("../../assets/lessons/19-equation-of-a-plane.toml"),
    include_str!("../../assets/lessons/20-point-and-plane.toml"),
];

pub static LESSONS: LazyLock<[Scene; LESSON_COUNT]> = LazyLock::new(|| {
    SOURCES.map(|source| SceneFile::parse(source).expect("built-in lessons are tested").scene)
});

/// A style's lessons by their numbers, in the order to teach them.
pub fn course(style: Style) -> [usize; 10] {
    match style {
        Style::School => [19, 11, 20, 12, 13, 14, 15, 16, 17, 18],
        Style::Games => [1, 2, 3, 4, 5, 6, 7, 8, 9, 10],
    }
}

/// What stands for an answer that is not yet to be seen.
const BLANK: &str = "______";

/// A page's text, with the live values in it.
pub struct Words {
    pub pieces: Vec<Piece>,
    /// What its writer should know: names and formulas that stay as they were typed.
    pub faults: Vec<String>,
}

impl Page {
    /// Its scene and its view, or those of its problem.
    pub fn file(&self) -> SceneFile {
        match self.problem {
            Some(number) => {
                let file = Exercise::numbered(number).file();
                SceneFile::of(
                    file.scene.bare(),
                    View { up: self.view.up.or(file.view.up), ..file.view },
                )
            }
            None => SceneFile::of((*self.scene).clone(), self.view),
        }
    }

    pub fn layers(&self) -> Layers {
        let usual = Layers::standard(self.view.show);
        let layers = match (self.problem, self.show) {
            (Some(number), _) => Exercise::numbered(number).drawn_on(usual.without_answers()),
            (_, Some(shown)) => shown,
            _ => self.working.map_or(usual, |ask| ask.drawn_on(usual)),
        };
        layers.with(Layer::Coordinates, self.view.coordinates || layers.has(Layer::Coordinates))
    }

    /// The place of its contact in the path, if the path has so many.
    pub fn contact(&self, answers: &Answers) -> Option<usize> {
        let count = answers.ball()?.path.contacts.len();
        self.contact?.checked_sub(1).filter(|index| *index < count)
    }

    /// A page that has the program's own letters takes the user's, when it is given the user's scene.
    pub fn is_relettered(&self) -> bool {
        self.scene
            .objects
            .iter()
            .all(|object| object.kind().is_some_and(|kind| object.name == kind.letter()))
    }

    /// Whether its values or its working would mean something else with other objects selected.
    pub fn is_about_selection(&self, answers: &Answers) -> bool {
        let mut names = self.text.split('{').skip(1).filter_map(|rest| rest.split_once('}'));
        self.working.is_some_and(Question::is_about_selection)
            || names.any(|(name, _)| live_values::is_about_selection(name.trim(), answers))
    }

    /// Before it is given this scene: a live value takes its object's new name.
    pub fn follow_names(&mut self, scene: &Scene) {
        for old in &self.scene.objects {
            let is_renamed = |new: &&Object| {
                scene.objects.iter().all(|other| other.name != old.name)
                    && self.scene.objects.iter().all(|other| other.name != new.name)
            };
            if let Some(new) = scene.object(old.id).filter(is_renamed) {
                let [old, new] = [old, new].map(|object| format!("{{{}}}", object.name));
                let text = self.text.replace(&old, &new);
                if text.chars().count() <= MAX_TEXT {
                    self.text = text.into();
                }
            }
        }
    }

    /// `None` if it has none, and an error if it cannot be set.
    pub fn formula(&self, answers: &Answers) -> Option<Result<String, String>> {
        let checked = markup::checked(Some(self.formula.trim()).filter(|tex| !tex.is_empty())?);
        // A name may be more than `\text{…}` can hold.
        let relettered = |tex: &String| {
            let own = self.is_relettered().then(|| answers.letters.formula(tex));
            own.filter(|own| own != tex && markup::can_be_set(own))
        };
        Some(checked.map(|tex| relettered(&tex).unwrap_or(tex)))
    }

    /// The working that it names, or else that of the line that it shows.
    pub fn derivations(&self, answers: &Answers) -> Vec<Derivation> {
        let Some(question) = self.working else {
            let shown = answers
                .shown()
                .filter(|shown| !shown.hides_answer() && self.layers().has(Layer::Marks));
            return shown.map(|shown| answers.scene.working_of(shown)).unwrap_or_default();
        };
        let asked = answers.ask_at(question, self.contact(answers));
        Vec::from_iter(
            asked
                .filter(|asked| asked.is_news() || question.rules().about.is_of_subject())
                .and_then(|asked| asked.working()),
        )
    }

    /// What an exported figure of it carries.
    pub fn main_formula(&self, answers: &Answers) -> Option<String> {
        self.formula(answers)
            .and_then(Result::ok)
            .or_else(|| self.derivations(answers).last()?.gist())
    }

    /// The words for the scene as it is now, or why they no longer apply.
    pub fn words(
        &self,
        scene: &Scene,
        answers: &Answers,
        shows_answers: bool,
    ) -> Result<Words, String> {
        if let Some(reason) = self.needs.iter().find_map(|need| need.unmet(answers)) {
            return Err(reason);
        }
        if self.contact.is_some() && self.contact(answers).is_none() {
            return Err(
                "This step needs the ball to hit a wall. Drag the tip of v towards one.".into()
            );
        }
        let mut filler = Filler { page: self, scene, answers, shows_answers, faults: Vec::new() };
        let pieces = markup::pieces(&self.text).into_iter().map(|piece| match piece {
            Piece::Text(text) => filler.words(&text).map(Piece::Text),
            Piece::Math(tex) => filler.formula(&tex),
        });
        Ok(Words { pieces: pieces.collect::<Result<_, _>>()?, faults: filler.faults })
    }
}

/// Puts live values in a page's text. Each method fails if the scene lacks one.
struct Filler<'a> {
    page: &'a Page,
    scene: &'a Scene,
    answers: &'a Answers,
    shows_answers: bool,
    faults: Vec<String>,
}

impl Filler<'_> {
    fn words(&mut self, text: &str) -> Result<String, String> {
        let own = |text: &str| {
            if self.page.is_relettered() { self.answers.letters.prose(text) } else { text.into() }
        };
        let (mut words, mut rest) = (String::new(), text);
        while let Some((before, (name, after))) =
            rest.split_once('{').and_then(|(before, after)| Some((before, after.split_once('}')?)))
        {
            words += &own(before);
            let value = self.value(name, &mut words)?.unwrap_or_else(|| {
                self.faults
                    .push(format!("nothing is named `{}`, so it is shown as typed", excerpt(name)));
                format!("{{{name}}}")
            });
            (words, rest) = (words + &value, after);
        }
        Ok(words + &own(rest))
    }

    /// One that cannot be set stays as it was typed, and its fault is listed.
    fn formula(&mut self, typed: &str) -> Result<Piece, String> {
        let (mut tex, mut rest) = (String::new(), typed);
        while let Some((before, after)) = rest.split_once('{') {
            tex += before;
            let named = after.split_once('}').filter(|_| !markup::awaits_argument(&tex));
            let value = named.map(|(name, _)| self.value(name, &mut tex)).transpose()?.flatten();
            (tex, rest) = match value.zip(named) {
                Some((value, (_, after))) => (tex + &as_tex(&value), after),
                None => (tex + "{", after),
            };
        }
        Ok(markup::checked(&(tex + rest)).map_or_else(
            |fault| {
                self.faults.push(fault);
                Piece::Text(format!("${typed}$"))
            },
            Piece::Math,
        ))
    }

    /// `None` if it is no name. A rounded value takes the place of an `=` at the end of `before`.
    fn value(&self, name: &str, before: &mut String) -> Result<Option<String>, String> {
        let value = match live_values::value(name.trim(), self.scene, self.answers) {
            LiveValue::Answer(_) if !self.shows_answers => BLANK.into(),
            LiveValue::Through(kind, value) if !before.trim_end().ends_with(kind.noun()) => {
                format!("the {} {value}", kind.noun())
            }
            LiveValue::Given(value) | LiveValue::Through(_, value) | LiveValue::Answer(value) => {
                value
            }
            LiveValue::Lacking => {
                if let Some(reason) =
                    self.scene.named(name.trim()).and_then(|object| object.value().reason())
                {
                    return Err(format!(
                        "This page asks for {}, and there is none just now. {reason}",
                        name.trim()
                    ));
                }
                let paired = self.answers.paired().filter(|_| self.shows_answers);
                let state = paired.map(|paired| paired.sentence() + " ").unwrap_or_default();
                let lack =
                    format!("{state}This page asks for {{{name}}}, and there is none just now.");
                return Err(self.answers.pairing.obstacle.clone().unwrap_or(lack));
            }
            LiveValue::Unknown => return Ok(None),
        };
        if let (true, Some(stem)) = (value.starts_with('≈'), before.trim_end().strip_suffix('='))
        {
            before.truncate(stem.len());
        }
        Ok(Some(value))
    }
}

/// A live value within a formula.
fn as_tex(value: &str) -> String {
    if value == BLANK {
        return r"\underline{\qquad}".into();
    }
    // Names are the user's text, and only those letters that mean nothing to LaTeX are kept.
    let plain =
        |text: &str| readable(text).replace(['\\', '{', '}', '$', '#', '&', '_', '^', '~'], " ");
    let parts = value.split('≈').map(|part| format!(r"\text{{{}}}", plain(part.trim())));
    parts.collect::<Vec<_>>().join(r"\approx ")
}

impl Need {
    fn unmet(self, answers: &Answers) -> Option<String> {
        let holds = |relation| match self {
            Self::Meeting => relation == Relation::Crossing,
            Self::Skew => relation == Relation::Skew,
            _ => matches!(relation, Relation::Apart | Relation::Parallel | Relation::Skew),
        };
        match (self, answers.paired()) {
            (Self::Meeting | Self::Skew | Self::Gap, Some(paired)) => {
                (!holds(paired.pair.relation)).then(|| {
                    format!(
                        "This step does not apply just now. {} Drag one of them.",
                        paired.sentence()
                    )
                })
            }
            (Self::Meeting | Self::Skew | Self::Gap, None) => {
                Some(
                    answers.pairing.obstacle.clone().unwrap_or(
                        "This step is about two objects. Add another to the scene.".into(),
                    ),
                )
            }
            _ => answers
                .solved()
                .map_or_else(Some, |(subject, solution)| self.unmet_at_plane(subject, solution)),
        }
    }

    fn unmet_at_plane(self, subject: &Subject, solution: &Solution) -> Option<String> {
        let reason = match (self, &solution.ray) {
            (Self::Query | Self::Reach, _) if subject.query.is_none() => {
                "This step is about the point Q. Add one to the scene."
            }
            (Self::Reach, _) if subject.query.as_ref()?.reach.is_none() => {
                "This step needs a reach. Set one with the slider."
            }
            (Self::Vertices, _) if solution.polygon.is_none() => {
                "This step is about vertices. Switch the plane to Vertices."
            }
            (Self::Ray | Self::Crossing | Self::Bounce, None) => {
                "This step is about the ray. Add one to the scene."
            }
            (Self::Ray | Self::Crossing | Self::Bounce, Some(ray)) => {
                let holds = match self {
                    Self::Ray => !ray.ray.vector.is_zero(),
                    Self::Crossing => solution.crossing().is_some(),
                    _ => solution.crossing().is_some_and(|crossing| crossing.bounces()),
                };
                let status = || describe::ray(subject, solution).unwrap_or_default();
                return (!holds).then(|| format!("This step does not apply just now. {} Drag the tip of v through the plane.", status()));
            }
            _ => return None,
        };
        Some(reason.into())
    }
}
