//! A log that is a table under a row of headings, as a program or a spreadsheet saves it.

use super::{
    Builder,
    columns::Columns,
    numbers::{Printed, scan},
};

/// A title or a game's greeting may stand above the headings.
const MOST_ABOVE: usize = 200;

/// A space stands for any run of spaces.
const DELIMITERS: [u8; 5] = *b"\t;,| ";

fn cells(line: &str, delimiter: u8) -> Vec<String> {
    if delimiter == b' ' {
        return line.trim_start_matches('#').split_whitespace().map(Into::into).collect();
    }
    if !line.contains('"') {
        return line.split(char::from(delimiter)).map(Into::into).collect();
    }
    // A log's lines stand alone, so a stray quote must not swallow the next ones.
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .buffer_capacity(256)
        .from_reader(line.as_bytes());
    reader
        .records()
        .flatten()
        .take(1)
        .flat_map(|row| Vec::from_iter(row.iter().map(Into::into)))
        .collect()
}

/// `None` if no line is a row of headings.
pub(super) fn read(text: &str) -> Option<Result<Builder, String>> {
    let mut numbers = Vec::new();
    let (top, delimiter, columns) =
        text.lines().enumerate().take(MOST_ABOVE).find_map(|(place, line)| {
            scan(line, b'.', &mut numbers);
            let headings = |delimiter| {
                Some((place, delimiter, Columns::of_headings(&cells(line, delimiter))?))
            };
            DELIMITERS
                .into_iter()
                .filter(|_| numbers.len() < 2 && line.len() < 4000)
                .find_map(headings)
        })?;
    Some(columns.map(|columns| rows(text, top, delimiter, &columns)))
}

fn rows(text: &str, top: usize, delimiter: u8, columns: &Columns) -> Builder {
    let sample = text.lines().skip(top + 1).take(1000).map(|line| cells(line, delimiter));
    let used = |row: Vec<String>| {
        Vec::from_iter(
            columns.position.iter().chain(&columns.velocity).filter_map(|at| row.get(*at).cloned()),
        )
    };
    let mark = decimal_mark(&sample.flat_map(used).collect::<Vec<_>>());
    let mut log = Builder::default();
    for (place, line) in text.lines().enumerate().filter(|(place, _)| *place != top) {
        let row = cells(line, delimiter);
        if row.iter().all(|cell| cell.trim().is_empty()) {
            continue;
        }
        let next = log.frames.last().map(|last| last.number.saturating_add(1));
        let number = |at: usize| {
            let cell = row.get(at)?;
            // In 1.000 after 999, the point groups thousands.
            let digits = || cell.replace(|c: char| !c.is_ascii_digit(), "");
            match Some(at) == columns.frame
                && cell.contains(['.', ','])
                && digits().parse().ok() == next
            {
                true => cell_number(&digits(), mark),
                false => cell_number(cell, mark),
            }
        };
        let is_whole = columns
            .position
            .iter()
            .chain(&columns.velocity)
            .chain(&columns.frame)
            .all(|at| number(*at).is_some());
        if place > top && is_whole {
            log.take(place, columns, number);
        } else {
            log.pass_over(place, line, (0..row.len()).filter_map(number).count() > 1);
        }
    }
    log
}

/// The one that comes last in a number that has both, or else the one that more numbers have.
fn decimal_mark(cells: &[String]) -> u8 {
    let count = |mark| {
        cells.iter().filter(|cell| cell.chars().rfind(|c| ".,".contains(*c)) == Some(mark)).count()
    };
    if count(',') > count('.') { b',' } else { b'.' }
}

fn cell_number(cell: &str, mark: u8) -> Option<Printed> {
    let whole = |text: &str| {
        Printed::at_start(text, mark)
            .filter(|(_, length)| ["", "f"].contains(&&text[*length..]))
            .map(|own| own.0)
    };
    let cell = cell.trim().trim_matches(['"', '\'']);
    // A spreadsheet may write a negative number as (1.5) or as 1.5-.
    if let Some(size) =
        cell.strip_prefix('(').and_then(|rest| rest.strip_suffix(')')).or(cell.strip_suffix('-'))
    {
        let is_plain = size.starts_with(|c: char| c.is_ascii_digit())
            && size.ends_with(|c: char| c.is_ascii_digit());
        return is_plain.then(|| cell_number(&format!("-{size}"), mark)).flatten();
    }
    let cell = cell.trim_matches(['(', ')']);
    whole(cell).or_else(|| {
        let (integer, fraction) = cell.split_at(cell.find(char::from(mark)).unwrap_or(cell.len()));
        let groups: Vec<_> =
            integer.split([',', '.', ' ', '\'', '’', '\u{a0}', '\u{202f}']).collect();
        let is_grouped = groups[1..].iter().all(|group| group.len() == 3)
            && !groups[0].trim_start_matches('-').starts_with('0');
        whole(&(groups.concat() + fraction)).filter(|_| is_grouped)
    })
}
