//! The fonts that a browser fetches when they are needed. Here they are in the binary.

use std::borrow::Cow;

pub fn get(name: &str) -> Option<&'static [u8]> {
    match name {
        "NotoSansSC-Regular" => Some(include_bytes!("../../../assets/fonts/NotoSansSC-Regular.otf")),
        "NotoSansSC-Bold" => Some(include_bytes!("../../../assets/fonts/NotoSansSC-Bold.otf")),
        _ => match ratex_katex_fonts::ttf_bytes(&format!("KaTeX_{name}.ttf"))? {
            Cow::Borrowed(bytes) => Some(bytes),
            Cow::Owned(_) => None,
        },
    }
}

pub fn need(_name: &'static str) {}
