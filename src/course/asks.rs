//! What can be asked about a scene: its heading, its answer, its working and its part of the picture.

use crate::{
    math::Flat,
    notation::print,
    scene::{Ask, Layer, Layers, PlaneInput, Show, Subject},
    solution::{Answers, Quantity, Solution, Value, findings::Finding, pair::Aspect},
    working::{
        Derivation, derive, derive_common, derive_contact, derive_pair, derive_plane_through,
    },
};

const ASPECTS: [(Ask, Aspect); 7] = [
    (Ask::Relation, Aspect::Relation),
    (Ask::Distance, Aspect::Distance),
    (Ask::Meet, Aspect::Meet),
    (Ask::Foot, Aspect::ClosestPoints),
    (Ask::Angle, Aspect::Angle),
    (Ask::Mirror, Aspect::Mirror),
    (Ask::Span, Aspect::Span),
];

const QUANTITIES: [(Ask, Quantity); 11] = [
    (Ask::Normal, Quantity::Normal),
    (Ask::Constant, Quantity::Constant),
    (Ask::SignedDistance, Quantity::Distance),
    (Ask::NormalsAway, Quantity::NormalsAway),
    (Ask::ClosestPoint, Quantity::ClosestPoint),
    (Ask::Steps, Quantity::Steps),
    (Ask::HitPoint, Quantity::HitPoint),
    (Ask::Reflected, Quantity::Reflected),
    (Ask::Bounced, Quantity::Bounced),
    (Ask::EndPoint, Quantity::EndPoint),
    (Ask::Incidence, Quantity::Angle),
];

impl Ask {
    pub fn aspect(self) -> Option<Aspect> {
        ASPECTS.iter().find(|(ask, _)| *ask == self).map(|(_, aspect)| *aspect)
    }

    pub fn quantity(self) -> Option<Quantity> {
        QUANTITIES.iter().find(|(ask, _)| *ask == self).map(|(_, quantity)| *quantity)
    }

    pub fn is_about_selection(self) -> bool {
        !matches!(self, Self::Common | Self::ContactTime | Self::ContactBounce)
    }

    /// What a class would be asked about this scene, in order.
    pub fn usual(answers: &Answers, show: Show) -> Vec<Self> {
        let wanted: &[Self] = match (answers.bookwork(), answers.subject()) {
            (Some(_), _) if answers.pairing.common.is_some() => &[Self::Common],
            (Some(_), _) => &ASPECTS.map(|(ask, _)| ask),
            (_, Some(Subject { query: None, ray: None, .. })) => &[Self::PlaneThrough],
            _ => &[
                Self::SignedDistance,
                Self::ClosestPoint,
                Self::HitPoint,
                Self::Reflected,
                Self::EndPoint,
            ],
        };
        let is_shown = |ask: &Self| match ask {
            Self::SignedDistance | Self::ClosestPoint => show.distance(),
            Self::HitPoint | Self::Reflected | Self::EndPoint => {
                show.reflection() && !answers.has_ball
            }
            _ => true,
        };
        wanted
            .iter()
            .copied()
            .filter(is_shown)
            .filter(|ask| ask.answer(answers).is_some())
            .collect()
    }

    /// What an exported figure carries.
    pub fn main_formula(answers: &Answers, show: Show) -> Option<String> {
        Self::usual(answers, show)
            .into_iter()
            .find(|ask| *ask != Self::Relation)?
            .working(answers, None)?
            .gist()
    }

    /// `None` where the scene has no such thing.
    pub fn heading(self, answers: &Answers) -> Option<String> {
        let subject = answers.solved().ok().map(|(subject, _)| subject);
        let has_vertices = subject.is_some_and(|subject| !subject.plane.vertices().is_empty());
        match (self.aspect(), self.quantity(), self) {
            (Some(aspect), ..) => answers
                .paired()
                .filter(|paired| paired.aspects().any(|own| own == aspect))
                .map(|paired| paired.heading(aspect, &answers.letters)),
            (_, Some(quantity), _) => answers
                .solution()?
                .value(quantity)
                .map(|_| format!("{} {}", quantity.heading(), quantity.symbol(&answers.letters))),
            (.., Self::Common) => {
                answers.pairing.common.as_ref().map(|_| "What they all share".into())
            }
            (.., Self::PlaneThrough) => has_vertices.then(|| "Equation of the plane".into()),
            (.., Self::CornerNormal) => has_vertices.then(|| "Normal from one corner".into()),
            (.., Self::ContactTime) => answers.ball().map(|_| "When the ball touches".into()),
            _ => answers.ball().map(|_| "How the ball bounces".into()),
        }
    }

    /// Exact first, and the decimal after.
    pub fn answer(self, answers: &Answers) -> Option<String> {
        self.heading(answers)?;
        if let Some(aspect) = self.aspect() {
            return answers.paired()?.finding(aspect).map(|finding| finding.text());
        }
        if let Some(common) = answers.pairing.common.as_ref().filter(|_| self == Self::Common) {
            let shared = common
                .shared
                .as_ref()
                .map(|shared| Finding::of_flat(shared, common.is_rounded(), false).text());
            return Some(shared.unwrap_or("nothing".into()));
        }
        let (subject, solution) = answers.solved().ok()?;
        let has_decimals = subject.has_decimals();
        let Some(quantity) = self.quantity() else {
            let plane = Finding::of_flat(
                &Flat::Plane(solution.plane.clone()),
                subject.plane.is_rounded(),
                has_decimals,
            );
            return (self == Self::PlaneThrough).then(|| plane.text());
        };
        let value = solution.value(quantity)?;
        let decimal = value.text_with(|number| print::significant(number, 5));
        let exact = match value {
            Value::Degrees(_) => solution.is_whole_at(quantity, 0).then(|| decimal.clone()),
            _ => value.is_small().then(|| value.exact_text(has_decimals)).flatten(),
        };
        Some(Finding::of(exact.filter(|_| !quantity.is_rounded(subject)), decimal).text())
    }

    /// `contact` is a place in the ball's path.
    pub fn working(self, answers: &Answers, contact: Option<usize>) -> Option<Derivation> {
        if let Some(aspect) = self.aspect() {
            return answers
                .paired()
                .filter(|_| self.heading(answers).is_some())
                .map(|paired| derive_pair(paired, aspect, &answers.letters));
        }
        if self == Self::Common {
            return answers
                .pairing
                .common
                .as_ref()
                .map(|common| derive_common(common, &answers.letters));
        }
        let (subject, solution) = answers.solved().ok()?;
        match (self, self.quantity()) {
            (_, Some(quantity)) => derive(quantity, subject, solution),
            (Self::PlaneThrough, _) => derive_plane_through(subject),
            (Self::CornerNormal, _) => {
                let plane = PlaneInput::Vertices(subject.plane.vertices().get(..3)?.into());
                let corner = Subject { plane, ..subject.clone() };
                derive(Quantity::Normal, &corner, &Solution::exact(&corner).ok()?)
            }
            _ => {
                let flight = answers.ball()?;
                let index = Some(contact.unwrap_or(0))
                    .filter(|index| *index < flight.path.contacts.len())?;
                derive_contact(flight, index, subject.has_decimals())
                    .into_iter()
                    .nth((self == Self::ContactBounce).into())
            }
        }
    }

    /// Its working, after that of whatever it needs and no given states.
    pub fn whole_working(self, answers: &Answers) -> Vec<Derivation> {
        let before: &[Self] = match self {
            Self::SignedDistance => &[Self::Constant],
            Self::ClosestPoint => &[Self::Constant, Self::NormalsAway],
            Self::HitPoint => &[Self::Steps],
            _ => &[],
        };
        let is_given = |ask: &&Self| {
            **ask == Self::Constant
                && answers
                    .subject()
                    .is_some_and(|subject| matches!(subject.plane, PlaneInput::Equation(_)))
        };
        before
            .iter()
            .filter(|ask| !is_given(ask))
            .chain([&self])
            .filter_map(|ask| ask.working(answers, None))
            .collect()
    }

    /// These layers, with those that draw its answer.
    pub fn drawn_on(self, layers: Layers) -> Layers {
        let added: &[Layer] = match (self.aspect(), self.quantity(), self) {
            (Some(Aspect::Angle), ..) => &[Layer::Meet, Layer::PairAngle, Layer::SideAngle],
            (Some(Aspect::Mirror), ..) => &[Layer::Gap, Layer::Meet, Layer::Mirror],
            (Some(Aspect::Relation), ..) => &[],
            (Some(aspect), ..) => &[Layer::of_aspect(aspect)],
            (_, Some(Quantity::Reflected), _) => &[Layer::Hit, Layer::Reflected],
            (_, Some(quantity), _) => &[Layer::of(quantity)[0]],
            (.., Self::Common) => &[Layer::Meet],
            (.., Self::PlaneThrough) => &[Layer::Spanning],
            (.., Self::CornerNormal) => &[Layer::CornerNormal],
            _ => &[Layer::End],
        };
        let layers = layers.with(Layer::Book, layers.has(Layer::Book) && self.quantity().is_none());
        added.iter().fold(layers, |layers, layer| layers.with(*layer, true))
    }
}
