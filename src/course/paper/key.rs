//! A question's parts, and what the key says under them.

use super::{
    Item, Worksheet,
    rows::{Row, Style},
    words,
};
use crate::{course::tasks, questions::Asked, style::palette::Role, working::Derivation};

impl Item {
    /// `(b) Find …`. A part that stands alone needs no letter.
    pub(super) fn task(&self, place: usize) -> Vec<String> {
        if self.is_worded {
            return Vec::new();
        }
        let scene = &self.file.scene;
        let task = scene.object(self.parts[place]).map(|line| tasks::task(scene, line));
        let label = if self.parts.len() > 1 { tasks::label(place) } else { String::new() };
        [words::bold(&label), words::of_ours(&task.unwrap_or_default())].concat()
    }
}

impl Worksheet {
    /// The working for what was asked, and its answers.
    pub(super) fn solution(&self, item: &Item, style: Style) -> Vec<Row> {
        let (mut rows, scene, large) = (Vec::new(), &item.file.scene, Style { em: 10.5, ..style });
        let worked = |working: Derivation| style.working(&working.with_columns(self.has_columns));
        let answer = |lead: Vec<String>, asked: &Asked| {
            let answer =
                asked.value.reason().map_or_else(|| asked.answer_to(self.decimals), String::from);
            large.paragraph(&[lead, words::of_ours(&answer)].concat())
        };
        let has_lines =
            scene.has_constructions() && (item.number.is_none() || !item.parts.is_empty());
        let lines = if has_lines { scene.working_of_each_line() } else { Vec::new() };
        for (line, workings) in scene.objects.iter().zip(lines) {
            let part = item.parts.iter().position(|id| *id == line.id);
            rows.extend(part.into_iter().flat_map(|place| large.paragraph(&item.task(place))));
            let is_alone = workings.len() == 1;
            for working in workings {
                if part.is_none() || !is_alone {
                    rows.extend(style.paragraph(&words::bold(&working.heading)));
                }
                rows.extend(worked(working));
            }
            let asked = part.and_then(|_| scene.asked_by(line.id).pop());
            rows.extend(asked.iter().flat_map(|asked| answer(words::bold("Answer:"), asked)));
        }
        for ask in &item.questions {
            rows.extend(item.answers.whole_working(*ask).into_iter().flat_map(worked));
            if let Some(asked) = item.answers.news(*ask) {
                let lead = match item.questions.len() {
                    1 => words::bold("Answer:"),
                    _ => words::of_ours(&format!("{}:", asked.heading())),
                };
                rows.extend(answer(lead, &asked));
            }
        }
        let source =
            item.number.map(|number| words::of_ours(&format!("Problem {number} in planelab")));
        let small = Style { em: 7.5, role: Role::Muted, ..style };
        rows.extend(source.iter().flat_map(|source| small.paragraph(source)));
        rows
    }
}
