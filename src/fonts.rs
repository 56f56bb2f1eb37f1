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
/// The full-width forms of the quotation marks, dash and ellipsis that Chinese shares with English,
/// and the language's own name, which English pages show too.
pub static MARKS: Face = face!("Marks-Regular.otf");
pub static MARKS_BOLD: Face = face!("Marks-Bold.otf");

/// Regular and bold. A browser fetches these and the next when they are needed.
pub const CHINESE: [&str; 2] = ["NotoSansSC-Regular", "NotoSansSC-Bold"];
/// KaTeX's fonts, by RaTeX's IDs.
pub const MATH: [&str; 19] = [
    "AMS-Regular",
    "Caligraphic-Regular",
    "Fraktur-Regular",
    "Fraktur-Bold",
    "Main-Bold",
    "Main-BoldItalic",
    "Main-Italic",
    "Main-Regular",
    "Math-BoldItalic",
    "Math-Italic",
    "SansSerif-Bold",
    "SansSerif-Italic",
    "SansSerif-Regular",
    "Script-Regular",
    "Size1-Regular",
    "Size2-Regular",
    "Size3-Regular",
    "Size4-Regular",
    "Typewriter-Regular",
];

impl Face {
    /// One of [`CHINESE`] or [`MATH`], unless it has yet to be fetched.
    pub fn at_hand(name: &'static str) -> Option<Self> {
        Some(Self { name, bytes: crate::platform::fonts::get(name)? })
    }
}

/// Whether every style of text can show `character` on a machine that has no fonts of its own.
pub fn covers(character: char) -> bool {
    static MAPS: LazyLock<Vec<Charmap<'static>>> = LazyLock::new(|| {
        let chinese = crate::platform::fonts::get(CHINESE[0]);
        let fonts = [REGULAR.bytes, SYMBOLS.bytes].into_iter().chain(chinese).flat_map(FontRef::new);
        fonts.map(|font| font.charmap()).collect()
    });
    matches!(character, '\n' | '\r' | '\t') || MAPS.iter().any(|map| map.map(character).is_some())
}
