//! A three-way merge: what differs between a file's own scene and a new one is written into the
//! file's text, and nothing else is touched.

use toml_edit::{ArrayOfTables, Item, RawString, Table, TableLike, Value};

use super::{attached::Files, read, syntax, write};
use crate::scene::{Scene, View};

/// How much is rewritten. A deeper merge is tried only if a lighter one does not read back.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Depth {
    Changes,
    /// Also the keys that the text left to be worked out, such as a name typed with its value.
    MissingKeys,
    /// Every value, for text that an older release would read another way.
    Everything,
}

impl Depth {
    pub const ALL: [Self; 3] = [Self::Changes, Self::MissingKeys, Self::Everything];
}

struct Merge {
    depth: Depth,
    format: i64,
    /// The comments whose keys were removed.
    orphans: String,
}

/// `None` if the source is not a scene.
pub(super) fn merged(scene: &Scene, view: &View, source: &str, depth: Depth) -> Option<String> {
    let mut kept = syntax::document(source).ok()?;
    let file = read::scene(&kept, false, &Files::of(scene)).ok()?;
    let (mut old, mut new) =
        (write::document(&file.scene, &file.view), write::document(scene, view));
    let count = |table: &dyn TableLike| {
        written_key(table, "enter")
            .and_then(|key| table.get(&key))
            .map(|lines| lines.as_array().map(toml_edit::Array::len))
    };
    // Givens that were typed as lines move into tables, unless nothing has changed.
    if depth < Depth::Everything && count(kept.as_table()) != count(old.as_table()) {
        return Some(source.into());
    }
    let mut merge = Merge { depth, format: write::format(scene, view), orphans: String::new() };
    // The file may declare another format than its scene needs.
    let declared = written_key(kept.as_table(), "format");
    old.remove("format");
    if declared.is_none() {
        new.remove("format");
    }
    merge.table(kept.as_table_mut(), &old, &new);

    let mut text = kept.to_string() + &merge.orphans;
    if declared.is_none() {
        text = format!("format = {}\n{text}", merge.format);
    }
    if source.contains("\r\n") {
        text = text.replace('\n', "\r\n");
    }
    Some(if source.starts_with('\u{feff}') { format!("\u{feff}{text}") } else { text })
}

fn written_key(table: &dyn TableLike, key: &str) -> Option<String> {
    table
        .iter()
        .map(|(written, _)| written)
        .find(|written| written.eq_ignore_ascii_case(key))
        .map(str::to_owned)
}

fn spelling(value: &Value) -> String {
    value.clone().decorated("", "").to_string()
}

/// The one or more tables in an item, as tables with headers.
fn tables(item: &Item) -> Vec<Table> {
    match item.clone().into_array_of_tables() {
        Ok(tables) => tables.into_iter().collect(),
        Err(single) => single.into_table().into_iter().collect(),
    }
}

/// A page's own tables are printed straight after it, wherever it has moved to.
fn follow_parent(parent: &mut Table) {
    for (_, item) in parent.iter_mut() {
        item.as_table_mut().into_iter().for_each(|table| table.set_position(None));
        item.as_array_of_tables_mut()
            .into_iter()
            .flat_map(ArrayOfTables::iter_mut)
            .for_each(|table| table.set_position(None));
    }
}

/// For each new object, the old one that it came from: by its name, its numbers, or its place.
fn origins(old: &[Table], new: &[Table]) -> Vec<Option<usize>> {
    let name = |table: &Table| table.get("name").and_then(Item::as_str).map(str::to_owned);
    let numbers = |table: &Table| {
        let values =
            table.iter().filter(|(key, _)| *key != "name").filter_map(|(_, item)| item.as_value());
        values.map(spelling).collect::<String>()
    };
    let [old, new] = [old, new]
        .map(|list| list.iter().map(|table| (name(table), numbers(table))).collect::<Vec<_>>());
    let tests: [&dyn Fn(usize, usize) -> bool; 3] = [
        &|from, to| old[from].0.is_some() && old[from].0 == new[to].0,
        &|from, to| old[from].1 == new[to].1,
        &|from, to| from == to,
    ];
    let mut origins = vec![None; new.len()];
    for is_same in tests {
        for to in 0..new.len() {
            origins[to] = origins[to]
                .or((0..old.len())
                    .find(|from| !origins.contains(&Some(*from)) && is_same(*from, to)));
        }
    }
    origins
}

impl Merge {
    fn table(&mut self, kept: &mut dyn TableLike, old: &Table, new: &Table) {
        let known: &dyn TableLike = if self.depth == Depth::Everything { kept } else { old };
        let gone: Vec<_> = known
            .iter()
            .map(|(key, _)| key.to_lowercase())
            .filter(|key| !new.contains_key(key))
            .collect();
        for written in gone.iter().filter_map(|key| written_key(kept, key)).collect::<Vec<_>>() {
            self.gather(kept.key(&written).and_then(|key| key.leaf_decor().prefix()));
            kept.remove(&written).inspect(|removed| self.gather_from_item(removed));
        }
        for (key, item) in new {
            let (written, old) = (written_key(kept, key), old.get(key));
            match (written.as_ref().and_then(|written| kept.get_mut(written)), item) {
                (Some(Item::Value(slot)), Item::Value(new)) => {
                    self.value(slot, old.and_then(Item::as_value), new)
                }
                (Some(slot), _) => {
                    let had_header = !slot.is_value();
                    self.objects(slot, &old.map(tables).unwrap_or_default(), &tables(item));
                    let has_header = !slot.is_value();
                    if let Some(mut key) = written
                        .and_then(|written| kept.key_mut(&written))
                        .filter(|_| has_header != had_header)
                    {
                        self.gather(key.leaf_decor().prefix());
                        key.leaf_decor_mut().clear();
                    }
                }
                (None, _) => {
                    let is_implied = old
                        .and_then(Item::as_value)
                        .zip(item.as_value())
                        .is_some_and(|(old, new)| spelling(old) == spelling(new));
                    if !is_implied || self.depth >= Depth::MissingKeys {
                        kept.insert(key, item.clone());
                    }
                }
            }
        }
    }

    /// Merges one kind's tables. They keep their shape unless objects came or went.
    fn objects(&mut self, kept: &mut Item, old: &[Table], new: &[Table]) {
        let blank = Table::new();
        if let (Some(kept), [new]) = (kept.as_table_like_mut(), new) {
            return self.table(kept, old.first().unwrap_or(&blank), new);
        }
        let origins = origins(old, new);
        let is_in_place = origins.iter().copied().eq((0..old.len()).map(Some));
        if let Some(inline) = kept.as_array_mut().filter(|_| is_in_place && self.format > 1) {
            let slots = inline.iter_mut().filter_map(Value::as_inline_table_mut);
            return slots
                .zip(old)
                .zip(new)
                .for_each(|((slot, old), new)| self.table(slot, old, new));
        }
        let was_list = kept.is_array_of_tables();
        if let Item::Value(inline) = kept {
            self.gather_from_value(inline);
        }
        let mut slots: Vec<_> = tables(kept).into_iter().map(Some).collect();
        // Tables are printed by their places in the text, which no longer hold if the order changed.
        let shared_place = slots
            .first()
            .and_then(|first| first.as_ref()?.position())
            .filter(|_| !origins.is_sorted_by(|a, b| b.is_none() || a.is_some() && a < b));
        let mut merged = ArrayOfTables::new();
        for (new, origin) in new.iter().zip(origins) {
            let slot =
                origin.and_then(|origin| Some((slots.get_mut(origin)?.take()?, &old[origin])));
            let (mut table, old) = slot.unwrap_or((Table::new(), &blank));
            self.table(&mut table, old, new);
            table.set_dotted(false);
            table.set_position(shared_place.or(table.position()));
            follow_parent(&mut table);
            merged.push(table);
        }
        slots.into_iter().flatten().for_each(|gone| self.gather_from_item(&gone.into()));
        let is_single = merged.len() == 1 && (self.format == 1 || !was_list);
        *kept = if is_single { merged.remove(0).into() } else { merged.into() };
    }

    fn value(&mut self, kept: &mut Value, old: Option<&Value>, new: &Value) {
        if self.depth < Depth::Everything && old.is_some_and(|old| spelling(old) == spelling(new)) {
            return;
        }
        if let (Value::Array(kept), Some(Value::Array(old)), Value::Array(new)) =
            (&mut *kept, old, new)
        {
            while kept.len() > new.len() {
                self.gather_from_value(&kept.remove(kept.len() - 1));
            }
            for (index, element) in new.iter().enumerate() {
                match kept.get_mut(index) {
                    Some(slot) => self.value(slot, old.get(index), element),
                    None => kept.push_formatted(element.clone()),
                }
            }
            return;
        }
        let decor = kept.decor().clone();
        *kept = new.clone();
        *kept.decor_mut() = decor;
    }

    fn gather_from_item(&mut self, item: &Item) {
        match item {
            Item::Value(value) => self.gather_from_value(value),
            Item::Table(table) => {
                self.gather(table.decor().prefix());
                self.gather(table.decor().suffix());
                for (key, item) in table {
                    self.gather(table.key(key).and_then(|key| key.leaf_decor().prefix()));
                    self.gather_from_item(item);
                }
            }
            Item::ArrayOfTables(list) => {
                list.iter().for_each(|table| self.gather_from_item(&table.clone().into()))
            }
            Item::None => {}
        }
    }

    fn gather_from_value(&mut self, value: &Value) {
        self.gather(value.decor().prefix());
        if let Value::Array(array) = value {
            array.iter().for_each(|element| self.gather_from_value(element));
            self.gather(Some(array.trailing()));
        }
        self.gather(value.decor().suffix());
    }

    fn gather(&mut self, decoration: Option<&RawString>) {
        let lines =
            decoration.and_then(RawString::as_str).unwrap_or_default().lines().map(str::trim);
        self.orphans
            .extend(lines.filter(|line| line.starts_with('#')).map(|line| format!("{line}\n")));
    }
}
