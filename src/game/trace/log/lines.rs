//! A log of lines as an engine prints them, among whatever else the game has to say.

use std::{
    collections::HashMap,
    hash::{DefaultHasher, Hash, Hasher},
};

use super::{
    Builder,
    columns::{Columns, Pattern},
    numbers::{Printed, scan},
};

use crate::notation::excerpt;

/// A longer line is no frame.
const MOST_BYTES: usize = 4000;

/// Each line's pattern. Working one out is slow, and a log has few.
struct Patterns {
    mark: u8,
    all: Vec<Pattern>,
    of_line: Vec<usize>,
    /// How many lines have each heading.
    counts: HashMap<String, usize>,
}

impl Patterns {
    fn of(lines: &[&str], mark: u8) -> Self {
        let (mut known, mut all, mut numbers) = (HashMap::new(), Vec::new(), Vec::new());
        let mut of_line = Vec::new();
        for line in lines {
            scan(if line.len() > MOST_BYTES { "" } else { line }, mark, &mut numbers);
            let mut hasher = DefaultHasher::new();
            numbers.iter().for_each(|(gap, _)| gap.trim().hash(&mut hasher));
            of_line.push(*known.entry(hasher.finish()).or_insert_with(|| {
                all.push(Pattern::of(&numbers));
                all.len() - 1
            }));
        }
        let (mut uses, mut counts) = (vec![0; all.len()], HashMap::new());
        of_line.iter().for_each(|own| uses[*own] += 1);
        all.iter()
            .zip(uses)
            .for_each(|(own, uses)| *counts.entry(own.heading.clone()).or_default() += uses);
        Self { mark, all, of_line, counts }
    }

    /// The commonest of those that pass a test. The ball's goes first unless it is far rarer, and then one with a velocity.
    fn commonest(&self, test: impl Fn(&Pattern) -> bool) -> Option<(&Pattern, usize)> {
        let counted = self
            .all
            .iter()
            .rev()
            .filter(|own| test(own))
            .map(|own| (own, self.counts[&own.heading]));
        let weight = |own: &Pattern| if own.is_of_ball { 16 } else { 2 } + usize::from(!own.columns.velocity.is_empty());
        counted.max_by_key(|(own, count)| count * weight(own))
    }

    fn main(&self) -> Option<(&Pattern, usize)> {
        self.commonest(|own| !own.columns.position.is_empty() || own.bare.is_some())
    }
}

pub(super) fn read(text: &str) -> Result<Builder, String> {
    let lines: Vec<_> = text.lines().collect();
    // A decimal comma, if that explains more of the lines or more of their numbers.
    let fit = |mark: &u8| {
        let patterns = Patterns::of(&lines[..lines.len().min(1000)], *mark);
        patterns.main().map(|(own, count)| (count, usize::MAX - own.strays))
    };
    let patterns = Patterns::of(&lines, b",.".iter().copied().max_by_key(fit).unwrap_or(b'.'));
    let (main, count) = patterns.main().ok_or(super::NO_FRAMES)?;
    let (mut log, mut numbers) = (Builder::default(), Vec::new());
    let is_main = |place: usize| patterns.all[patterns.of_line[place]].heading == main.heading;
    let first_number = |place: usize, column: usize| {
        let mut numbers = Vec::new();
        scan(lines[place], patterns.mark, &mut numbers);
        numbers.get(column).map_or(f64::NAN, |(_, own): &(_, Printed)| own.value)
    };
    let bare = main.bare.map(|columns| {
        let firsts: Vec<_> = (0..lines.len())
            .filter(|own| is_main(*own))
            .take(50)
            .map(|own| first_number(own, 0))
            .collect();
        let steps = firsts
            .windows(2)
            .filter(|pair| pair[1] - pair[0] == 1.0 && pair[0].fract() == 0.0)
            .count();
        Columns::of_bare(columns, 2 * steps >= firsts.len())
    });
    let bare = bare.transpose()?;
    log.is_unlabelled = if bare.is_some() { [true; 2] } else { main.is_unlabelled };
    let rival =
        patterns.commonest(|own| !own.columns.position.is_empty() && own.heading != main.heading);
    log.remarks.extend(rival.filter(|(_, own)| 2 * own >= count).map(|(own, _)| {
        let [taken, other] = [main, own].map(|own| excerpt(&own.heading));
        format!("The lines with `{taken}` are taken for the ball's, and not those with `{other}`. To choose, put `ball` in the right ones.")
    }));
    // A frame may take several lines.
    let partner = |has: fn(&Pattern) -> bool| {
        let found = patterns.commonest(|own| has(own) && own.columns.position.is_empty());
        found
            .filter(|(_, own)| !has(main) && bare.is_none() && 10 * own >= 9 * count)
            .map(|(own, _)| &own.heading)
    };
    let partners = [
        partner(|own| !own.columns.velocity.is_empty()),
        partner(|own| !own.is_unlabelled[0] && own.columns.frame.is_some()),
    ];
    log.is_unlabelled[0] &= partners[1].is_none();
    for (place, line) in
        lines.iter().enumerate().filter(|(_, line)| line.contains(char::is_alphanumeric))
    {
        let own = &patterns.all[patterns.of_line[place]];
        // A frame's line may have been reworded, as a warning is. Its number then fills a hole.
        let fills_a_hole = || {
            let number = |place: usize| {
                Some(first_number(place, patterns.all[patterns.of_line[place]].columns.frame?))
            };
            let wanted = log.frames.last().map(|last| last.number as f64 + 1.0);
            let next =
                || (place..lines.len()).take(50).find(|next| is_main(*next)).and_then(number);
            own.columns.position.len() == main.columns.position.len()
                && own.columns.velocity.len() == main.columns.velocity.len()
                && wanted.is_some()
                && number(place) == wanted
                && next() > wanted
        };
        let is_short = is_main(place)
            && (own.columns.velocity.len() < main.columns.velocity.len()
                || own.columns.position.len() < main.columns.position.len());
        if !is_short && (is_main(place) || partners.contains(&Some(&own.heading)) || fills_a_hole())
        {
            scan(line, patterns.mark, &mut numbers);
            let mut columns = bare.as_ref().unwrap_or(&own.columns).clone();
            columns.frame =
                columns.frame.filter(|_| partners[1].is_none_or(|heading| *heading == own.heading));
            log.take(place, &columns, |at| Some(numbers.get(at)?.1));
        } else {
            let is_like_a_frame = own.bare.is_some()
                || !main.heading.is_empty()
                    && super::labels::words(line).join(" ").starts_with(&main.heading);
            log.pass_over(place, line, is_like_a_frame);
        }
    }
    Ok(log)
}
