//! The bundled fonts, for the window and for the check of glyph coverage. `assets/fonts/cut.py` makes them.

use std::sync::LazyLock;

use skrifa::charmap::Charmap;
use skrifa::{FontRef, MetadataProvider};

pub struct Face {
    pub name: &'static str,
    pub bytes: &'static [u8],
}

macro_rules! face {
    ($file:literal) => {
        Face { name: $file, bytes: include_bytes!(concat!("../assets/fonts/", $file)) }
    };
}

pub static REGULAR: Face = face!("Inter-Regular.otf");
pub static MEDIUM: Face = face!("Inter-Medium.otf");
pub static SEMIBOLD: Face = face!("Inter-SemiBold.otf");
pub static BOLD: Face = face!("Inter-Bold.otf");
pub static ITALIC: Face = face!("Inter-Italic.otf");
pub static MONO: Face = face!("JetBrainsMono-Regular.ttf");
pub static MONO_BOLD: Face = face!("JetBrainsMono-Bold.ttf");
pub static SYMBOLS: Face = face!("Symbols.ttf");
pub static CHINESE: Face = face!("NotoSansSC-Regular.otf");
pub static CHINESE_BOLD: Face = face!("NotoSansSC-Bold.otf");
/// The full-width forms of the quotation marks, dash and ellipsis that Chinese shares with English.
pub static MARKS: Face = face!("Marks-Regular.otf");
pub static MARKS_BOLD: Face = face!("Marks-Bold.otf");

/// Whether every style of text can show `character` on a machine that has no fonts of its own.
pub fn covers(character: char) -> bool {
    static MAPS: LazyLock<Vec<Charmap<'static>>> = LazyLock::new(|| {
        let fonts = [&REGULAR, &CHINESE, &SYMBOLS].into_iter().flat_map(|face| FontRef::new(face.bytes));
        fonts.map(|font| font.charmap()).collect()
    });
    matches!(character, '\n' | '\r' | '\t') || MAPS.iter().any(|map| map.map(character).is_some())
}
