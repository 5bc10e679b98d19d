//! The fonts that stand in where the usual ones lack a character, as in a user's names and titles.

use std::sync::{LazyLock, Mutex, PoisonError};

use ttf_parser::Face;

/// Symbols, Greek, Cyrillic, Hebrew and Arabic.
pub const SYMBOLS: Font =
    Font { bytes: include_bytes!("../../assets/fonts/DejaVuSans.ttf"), index: 0 };

/// The formulas' own typeface with its accented letters, which their fonts lack: regular and bold.
pub const ACCENTED: [Font; 2] = [
    Font { bytes: include_bytes!("../../assets/fonts/lmroman10-regular.otf"), index: 0 },
    Font { bytes: include_bytes!("../../assets/fonts/lmroman10-bold.otf"), index: 0 },
];

/// One face in a font file.
#[derive(Clone, Copy)]
pub struct Font {
    pub bytes: &'static [u8],
    pub index: u32,
}

impl Font {
    pub fn face(self) -> Option<Face<'static>> {
        Face::parse(self.bytes, self.index).ok()
    }

    pub fn has(self, character: char) -> bool {
        self.face().is_some_and(|face| face.glyph_index(character).is_some())
    }
}

#[derive(Default)]
struct Borrowed {
    fonts: Vec<Font>,
    /// Characters that no font has, so that the system is searched only once for each.
    missing: Vec<char>,
}

static BORROWED: LazyLock<Mutex<Borrowed>> = LazyLock::new(Mutex::default);

/// The system's fonts that have been needed so far.
pub fn borrowed() -> Vec<Font> {
    BORROWED.lock().unwrap_or_else(PoisonError::into_inner).fonts.clone()
}

/// A font with this character: ours, or else the system's, which is read only now.
pub fn with(character: char) -> Option<Font> {
    /// Bounds the time that a text full of strange characters can spend on searching.
    const MOST_MISSING: usize = 16;
    if SYMBOLS.has(character) {
        return Some(SYMBOLS);
    }
    let mut borrowed = BORROWED.lock().unwrap_or_else(PoisonError::into_inner);
    let known = borrowed.fonts.iter().copied().find(|font| font.has(character));
    let Borrowed { fonts, missing } = &mut *borrowed;
    if known.is_some() || missing.contains(&character) || missing.len() == MOST_MISSING {
        return known;
    }
    let found = search_system(character);
    match found {
        Some(font) => fonts.push(font),
        None => missing.push(character),
    }
    found
}

fn search_system(character: char) -> Option<Font> {
    static SYSTEM: LazyLock<fontdb::Database> = LazyLock::new(|| {
        let mut database = fontdb::Database::new();
        database.load_system_fonts();
        database
    });
    let mut faces: Vec<_> = SYSTEM.faces().collect();
    faces.sort_by_key(|face| {
        (face.style != fontdb::Style::Normal, face.weight.0.abs_diff(400), &face.post_script_name)
    });
    faces.into_iter().find_map(|face| {
        SYSTEM.with_face_data(face.id, |bytes, index| {
            let face = Face::parse(bytes, index).ok()?;
            // A colour font has the character, and no outline to draw it with.
            face.glyph_bounding_box(face.glyph_index(character)?)?;
            Some(Font { bytes: bytes.to_vec().leak(), index })
        })?
    })
}
