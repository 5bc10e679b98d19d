//! Which of a line's numbers are the frame, the position and the velocity.

use super::{
    labels::{Label, Quantity, words},
    numbers::Printed,
};

/// Places among a line's numbers, or among a table's cells. A flat game's vector has two.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Columns {
    pub frame: Option<usize>,
    pub dt: Option<usize>,
    pub position: Vec<usize>,
    pub velocity: Vec<usize>,
}

/// What lines with the same text between their numbers have in common.
#[derive(Clone, Debug, Default)]
pub(super) struct Pattern {
    pub columns: Columns,
    /// Its words, up to the first number that is used. They tell a ball's lines from a paddle's.
    pub heading: String,
    pub is_of_ball: bool,
    /// Whether no word says that the frame is one, and the same for the position.
    pub is_unlabelled: [bool; 2],
    /// How many numbers it has, if it is nothing but a row of them.
    pub bare: Option<usize>,
    /// How many numbers have neither a label nor a use.
    pub strays: usize,
}

/// Numbers that belong together, by their axes.
struct Group {
    label: Label,
    places: Vec<Option<usize>>,
    is_bracketed: bool,
}

impl Group {
    fn vector(&self) -> Option<Vec<usize>> {
        self.places
            .iter()
            .copied()
            .collect::<Option<Vec<_>>>()
            .filter(|own| (2..=3).contains(&own.len()))
    }

    fn single(&self) -> Option<usize> {
        if let [only] = self.places[..] { only } else { None }
    }
}

fn groups(gaps: &[&str]) -> Vec<Group> {
    let (mut groups, mut named) = (Vec::<Group>::new(), None);
    for (place, gap) in gaps.iter().enumerate() {
        // A unit or a float's suffix clings to the number before.
        let gap = if place > 0 { gap.trim_start_matches(char::is_alphabetic) } else { gap };
        let label = Label::of(gap);
        let is_plain = |c: char| c.is_whitespace() || ",;|".contains(c);
        let open = match label.axis {
            Some(0) => None,
            Some(_) if label.quantity.is_some() => {
                groups.iter().rposition(|own| own.label.quantity == label.quantity)
            }
            Some(_) => named,
            None => groups.len().checked_sub(1).filter(|last| {
                let Label { quantity, axis, .. } = groups[*last].label;
                let is_single = matches!(quantity, Some(Quantity::Frame | Quantity::Dt));
                let is_wrapped = gap.contains("np.float") && gap.starts_with("),");
                (gap.chars().all(is_plain) || is_wrapped) && axis.is_none() && !is_single
            }),
        };
        let is_free = |own: &usize| {
            label.axis.is_none_or(|axis| groups[*own].places.get(axis).is_none_or(Option::is_none))
        };
        let own = open.filter(is_free).unwrap_or_else(|| {
            groups.push(Group {
                label,
                places: Vec::new(),
                is_bracketed: gap.contains(['(', '[', '{', '<']),
            });
            groups.len() - 1
        });
        let places = &mut groups[own].places;
        let axis = label.axis.unwrap_or(places.len());
        places.resize(places.len().max(axis + 1), None);
        places[axis] = Some(place);
        if label.axis.is_some() && !label.is_joined {
            named = Some(own);
        }
    }
    groups
}

impl Pattern {
    pub fn of(numbers: &[(&str, Printed)]) -> Self {
        let gaps: Vec<_> = numbers.iter().map(|(gap, _)| *gap).collect();
        let groups = groups(&gaps);
        if let [only] = &groups[..]
            && gaps[0].trim().is_empty()
            && only.places.len() > 1
        {
            let is_even = gaps[1..].iter().all(|gap| gap.trim() == gaps[1].trim());
            let bare = is_even.then_some(gaps.len());
            return Self { bare, heading: format!("{bare:?}"), ..Self::default() };
        }
        let of = |quantity| groups.iter().filter(move |own| own.label.quantity == quantity);
        let vectors = |quantity| {
            let mut all: Vec<_> =
                of(quantity).filter_map(|own| Some((own, own.vector()?))).collect();
            all.retain(|(own, _)| {
                quantity.is_some()
                    || own.is_bracketed
                    || own.label.axis.is_some()
                    || own.places.len() == 3
            });
            all.sort_by_key(|(own, _)| !own.label.is_of_ball);
            all.into_iter()
        };
        let (mut unnamed, named) = (vectors(None), vectors(Some(Quantity::Position)).next());
        let is_named = named.is_some();
        let position = named.or_else(|| unnamed.next());
        let is_second = |(own, _): &(&Group, _)| {
            !is_named && !own.label.has_other_words && own.label.axis.is_none()
        };
        let velocity =
            vectors(Some(Quantity::Velocity)).next().or_else(|| unnamed.next().filter(is_second));
        let has_no_label =
            position.as_ref().is_some_and(|(own, _)| !is_named && own.label.axis.is_none());
        let [mut position, mut velocity] =
            [position, velocity].map(|own| own.map(|own| own.1).unwrap_or_default());
        if let Some(six) =
            of(None).find(|own| own.places.len() == 6).filter(|_| position.is_empty())
        {
            position = six.places.iter().flatten().copied().collect();
            velocity = position.split_off(3);
        }
        let first = position.first().or(velocity.first()).copied();
        let frame = of(Some(Quantity::Frame)).find_map(Group::single);
        let counter = of(None).filter_map(Group::single).rfind(|place| Some(*place) < first);
        let dt = of(Some(Quantity::Dt)).find_map(Group::single);
        let heading = words(&gaps[..first.or(frame).map_or(0, |own| own + 1)].join(" ")).join(" ");
        let is_stray = |own: &&Group| own.label == Label::default() && !own.is_bracketed;
        let strays = groups.iter().filter(is_stray).flat_map(|own| own.places.iter().flatten());
        Self {
            strays: strays
                .filter(|place| !position.contains(place) && !velocity.contains(place))
                .count(),
            columns: Columns { frame: frame.or(counter), dt, position, velocity },
            is_of_ball: heading.contains("ball"),
            is_unlabelled: [frame.is_none(), has_no_label],
            heading,
            bare: None,
        }
    }
}

impl Columns {
    /// For rows of so many numbers with no heading, of which the first may count the rows.
    pub fn of_bare(count: usize, counts_rows: bool) -> Result<Self, String> {
        let (first, axes, has_velocity) = match (count, counts_rows) {
            (2, false) => (0, 2, false),
            (3, false) => (0, 3, false),
            (4, true) => (1, 3, false),
            (5, true) => (1, 2, true),
            (6, false) => (0, 3, true),
            (7, _) => (1, 3, true),
            (8, true) => (2, 3, true),
            _ => {
                return Err(format!(
                    "nothing says what its {count} columns are: put a heading such as `frame,x,y,z,vx,vy,vz` above them"
                ));
            }
        };
        let velocity = (first + axes..first + 2 * axes).filter(|_| has_velocity).collect();
        Ok(Self {
            frame: counts_rows.then_some(0),
            dt: None,
            position: (first..first + axes).collect(),
            velocity,
        })
    }

    /// `None` if these are not a table's headings.
    pub fn of_headings(cells: &[String]) -> Option<Result<Self, String>> {
        let labels: Vec<_> = cells.iter().map(|cell| Label::of(cell)).collect();
        let mut rivals = None;
        let mut find = |wanted: Quantity, axis: Option<usize>| {
            let quantity = |own: &Label| own.quantity.or(own.axis.map(|_| Quantity::Position));
            let rank = |place: &usize| (!labels[*place].is_of_ball, labels[*place].has_other_words);
            let fits = |place: &usize| {
                (quantity(&labels[*place]), labels[*place].axis) == (Some(wanted), axis)
            };
            let mut places: Vec<_> = (0..cells.len()).filter(fits).collect();
            places.sort_by_key(rank);
            if let [a, b, ..] = places[..]
                && rank(&a) == rank(&b)
                && axis.is_some()
            {
                rivals.get_or_insert([a, b]);
            }
            places.first().copied()
        };
        let [position, velocity] = [Quantity::Position, Quantity::Velocity].map(|quantity| {
            (0..3).map_while(|axis| find(quantity, Some(axis))).collect::<Vec<_>>()
        });
        let [frame, dt] = [Quantity::Frame, Quantity::Dt].map(|quantity| find(quantity, None));
        (position.len() > 1).then(|| match rivals.map(|places| places.map(|own| crate::notation::excerpt(&cells[own]))) {
            Some([a, b]) => Err(format!("either of the columns `{a}` and `{b}` could be the ball's: put `ball` in the right one's heading")),
            None if !velocity.is_empty() && velocity.len() != position.len() => {
                Err("the velocity has other columns than the position: give both x, y and z, or both x and y".into())
            }
            None => Ok(Self { frame, dt, position, velocity }),
        })
    }
}
