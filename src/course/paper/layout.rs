//! Where everything goes on the pages.

use glam::DVec2;

use super::{
    Item, MAX_ITEMS,
    rows::{Row, Style},
    words,
};
use crate::{
    figure::{
        Framing, Page, Paint, Picture, Projector, Staging, Stroke,
        export::{Written, printed},
        pdf::pdf,
        svg::Background,
    },
    scene::{Convention, Pose, View},
    solution::describe::counted,
    style::palette::Role,
};

const MARGIN: f64 = 48.0;
/// The room for a question's number.
const GUTTER: f64 = 22.0;
const FIGURE_WIDTH: f64 = 228.0;
/// It makes a figure's labels 9.5 points.
const FIGURE_SCALE: f64 = 0.5;
const RULE_GAP: f64 = 22.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paper {
    A4,
    Letter,
}

impl Paper {
    pub fn size(self) -> DVec2 {
        if self == Self::A4 { DVec2::new(595.28, 841.89) } else { DVec2::new(612.0, 792.0) }
    }
}

#[derive(Clone, PartialEq)]
pub struct Worksheet {
    pub title: String,
    pub paper: Paper,
    /// Every figure is drawn by it.
    pub convention: Convention,
    pub has_figures: bool,
    pub has_columns: bool,
    /// The decimal places that answers are asked for in, if they are not to be exact.
    pub decimals: Option<u32>,
    /// Whether it has the answers in place of the room to write.
    pub is_key: bool,
}

struct Writer {
    size: DVec2,
    done: Vec<Picture>,
    page: Picture,
    y: f64,
}

impl Writer {
    fn style(&self, em: f64, role: Role) -> Style {
        Style { em, width: self.size.x - 2.0 * MARGIN - GUTTER, role }
    }

    fn keep_together(&mut self, height: f64) {
        if self.y + height > self.size.y - MARGIN && self.y > 3.0 * MARGIN {
            self.done.push(std::mem::take(&mut self.page));
            self.y = MARGIN;
        }
    }

    fn write(&mut self, rows: Vec<Row>, x: f64) {
        for row in rows {
            self.keep_together(row.height);
            let height = row.height;
            row.paint(DVec2::new(x, self.y), &mut self.page);
            self.y += height;
        }
    }

    fn rule(&mut self, [from, to]: [f64; 2], y: f64, opacity: f64) {
        let ends = [from, to].map(|x| DVec2::new(x, y));
        self.page.strokes.push(Stroke {
            ends,
            width: 0.5,
            paint: Paint { role: Role::Muted, opacity },
        });
    }
}

fn height(rows: &[Row]) -> f64 {
    rows.iter().map(|row| row.height).sum()
}

impl Worksheet {
    pub fn heading(&self) -> String {
        let title: String = self.title.trim().chars().take(120).collect();
        let title = if title.is_empty() { "Worksheet".into() } else { title };
        if self.is_key { format!("{title}: key") } else { title }
    }

    pub fn pdf(&self, items: &[Item]) -> Result<Written, String> {
        let pages = self.pages(items)?;
        let bytes = pdf(&pages, (self.paper.size(), 1.0), Background::White, &self.heading())?;
        Ok(Written::of(bytes, &pages))
    }

    pub fn pages(&self, items: &[Item]) -> Result<Vec<Picture>, String> {
        if !(1..=MAX_ITEMS).contains(&items.len()) {
            return Err(format!(
                "a worksheet takes 1 to {MAX_ITEMS} questions, and this has {}",
                items.len()
            ));
        }
        let size = self.paper.size();
        let mut writer =
            Writer { size, done: Vec::new(), page: Picture::default(), y: MARGIN - 6.0 };
        let title = Style { width: 0.56 * size.x, ..writer.style(15.0, Role::Ink) };
        if !self.is_key {
            let left = size.x - MARGIN - 150.0;
            writer
                .style(10.0, Role::Ink)
                .paragraph(&words::of_ours("Name"))
                .into_iter()
                .for_each(|row| row.paint(DVec2::new(left, MARGIN - 2.0), &mut writer.page));
            writer.rule([left + 30.0, size.x - MARGIN], MARGIN + 7.0, 0.9);
        }
        writer.write(title.paragraph(&words::bold(&self.heading())), MARGIN);
        if let Some(places) = self.decimals {
            let places = counted(places as usize, "decimal place");
            let rule = format!("Give each answer to {places}, unless its question says otherwise.");
            writer.write(writer.style(10.5, Role::Ink).paragraph(&words::of_ours(&rule)), MARGIN);
        }
        items
            .iter()
            .enumerate()
            .for_each(|(index, item)| self.question(&mut writer, index + 1, item));
        let small = writer.style(8.0, Role::Muted);
        let mut pages = writer.done;
        pages.push(writer.page);
        let count = pages.len();
        for (index, page) in pages.iter_mut().enumerate() {
            let footer =
                small.paragraph(&words::of_ours(&format!("Page {} of {count}", index + 1)));
            footer.into_iter().for_each(|row| {
                row.paint(DVec2::new(size.x / 2.0 - 20.0, size.y - MARGIN + 14.0), page)
            });
        }
        Ok(pages)
    }

    fn question(&self, writer: &mut Writer, number: usize, item: &Item) {
        let (text, left, right) =
            (writer.style(10.5, Role::Ink), MARGIN + GUTTER, writer.size.x - MARGIN);
        // Three questions with two lines of words each fill the first page.
        let figure = DVec2::new(FIGURE_WIDTH, (writer.size.y - 2.0 * MARGIN) / 3.0 - 56.0);
        let gives_away = !self.is_key && item.holds_picture;
        let has_figure = self.has_figures && !item.file.scene.is_empty() && !gives_away;
        let column = if has_figure { text.width - FIGURE_WIDTH - 10.0 } else { text.width };
        let mut statement = text.paragraph(&item.statements[usize::from(self.is_key)]);
        statement.extend(text.paragraph(&item.givens));
        let tasks = (0..item.parts.len()).filter(|_| !self.is_key);
        statement.extend(tasks.flat_map(|place| text.paragraph(&item.task(place))));
        let working = if self.is_key {
            self.solution(item, Style { em: 9.5, width: column, ..text })
        } else {
            Vec::new()
        };
        // Two questions of four parts share a page.
        let rules =
            if self.is_key { 0.0 } else { (2.75 * item.parts.len() as f64).clamp(5.5, 24.5) };
        let least = (rules * RULE_GAP).max(if has_figure { figure.y } else { 0.0 });
        writer.y += 12.0;
        writer.keep_together(
            (height(&statement) + 4.0 + height(&working).max(least)).min(0.7 * writer.size.y),
        );

        let label = text.paragraph(&words::bold(&format!("{number}.")));
        label.into_iter().for_each(|row| row.paint(DVec2::new(MARGIN, writer.y), &mut writer.page));
        writer.write(statement, left);
        writer.y += 4.0;
        writer.keep_together(least);
        let (top, pages) = (writer.y, writer.done.len());
        if has_figure {
            writer.page.append(self.figure(
                item,
                Page::new(DVec2::new(right - FIGURE_WIDTH, top), figure, FIGURE_SCALE),
            ));
        }
        for line in (1..=(least / RULE_GAP) as u32).filter(|_| !self.is_key) {
            writer.rule([left, left + column], top + RULE_GAP * f64::from(line), 0.3);
        }
        writer.write(working, left);
        if writer.done.len() == pages {
            writer.y = writer.y.max(top + least);
        }
    }

    fn figure(&self, item: &Item, page: Page) -> Picture {
        let (scene, answers, view) = (&item.file.scene, &item.answers, item.file.view);
        let mut staging =
            Staging { printed: true, aids: view.aids, ball: 1.0, ..Staging::of(item.layers) };
        // A page's own camera gives way, so that the axes point alike throughout.
        let view = View {
            pose: Pose::default(),
            up: Some(self.convention.up()),
            orthographic: scene.has_solids(),
            ..view
        };
        let camera =
            Framing { scene, answers, staging: &staging, page }.as_saved(&view, self.convention);
        // Hidden after framing, so that the sheet and its key show the same view.
        if !self.is_key {
            staging.hide_answers();
            staging.unrevealed.clone_from(&item.parts);
        }
        printed(scene, answers, &staging, &Projector::new(camera, page))
    }
}
