//! Type sizes and faces. Every face falls back to Chinese and symbols on the same baseline.

use std::sync::{Arc, LazyLock};

use eframe::egui::{Context, Event, FontData, FontDefinitions, FontFamily, FontId, ImeEvent};

use crate::fonts::{self, Face};
use crate::platform;
use crate::text::Language;

pub const TITLE: f32 = 30.0;
pub const HEADING: f32 = 20.0;
pub const PROSE: f32 = 16.0;
pub const PROSE_LINE: f32 = 26.0;
pub const CONTROL: f32 = 14.0;
pub const CODE: f32 = 13.5;
pub const CAPTION: f32 = 13.0;
pub const SMALL: f32 = 12.0;

macro_rules! named_faces {
    ($($name:ident),*) => {$(
        pub fn $name(size: f32) -> FontId {
            static FAMILY: LazyLock<FontFamily> = LazyLock::new(|| FontFamily::Name(stringify!($name).into()));
            FontId::new(size, FAMILY.clone())
        }
    )*};
}

named_faces!(medium, semibold, bold, italic, mono_bold);

/// The same for a label and a button, so that their words line up.
pub fn line_height(size: f32) -> f32 {
    if size == PROSE { PROSE_LINE } else { (size * 1.45).round() }
}

pub fn regular(size: f32) -> FontId {
    FontId::proportional(size)
}

pub fn mono(size: f32) -> FontId {
    FontId::monospace(size)
}

/// The face that RaTeX calls `id`, such as `Math-Italic`. Those that KaTeX lacks, as for Chinese, are our text face.
pub fn math(id: &str, size: f32) -> FontId {
    let Some(&name) = fonts::MATH.iter().find(|&&name| name == id) else { return regular(size) };
    platform::fonts::need(name);
    math_family(name, size)
}

fn math_family(name: &str, size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(name.into()))
}

/// Gives a context our faces, with the punctuation of `language`.
pub fn install(ctx: &Context, language: Language) {
    let [chinese, chinese_bold] = fonts::CHINESE.map(Face::at_hand);
    let mut definitions = definitions([
        chinese.as_ref().unwrap_or(&fonts::MARKS),
        chinese_bold.as_ref().unwrap_or(&fonts::MARKS_BOLD),
    ]);
    if language == Language::Chinese {
        put_chinese_marks_first(&mut definitions);
    }
    ctx.set_fonts(definitions);
}

/// Asks for the Chinese fonts once Chinese is chosen or typed.
pub fn follow(ctx: &Context, language: Language) {
    let is_uncovered = |event: &Event| match event {
        Event::Text(text) | Event::Paste(text) | Event::Ime(ImeEvent::Commit(text)) => {
            !text.chars().take(1000).all(fonts::covers)
        }
        _ => false,
    };
    if language == Language::Chinese || ctx.input(|input| input.events.iter().any(is_uncovered)) {
        fonts::CHINESE.into_iter().for_each(platform::fonts::need);
    }
}

/// Code and formulas keep their own marks.
fn put_chinese_marks_first(definitions: &mut FontDefinitions) {
    let light = [regular, medium, italic].map(|font| (font(CONTROL), &fonts::MARKS));
    let heavy = [semibold, bold].map(|font| (font(CONTROL), &fonts::MARKS_BOLD));
    for (font, face) in light.into_iter().chain(heavy) {
        definitions.font_data.insert(face.name.to_owned(), Arc::new(FontData::from_static(face.bytes)));
        definitions.families.entry(font.family).or_default().insert(0, face.name.to_owned());
    }
}

fn definitions([chinese, chinese_bold]: [&Face; 2]) -> FontDefinitions {
    use fonts::{BOLD, ITALIC, MEDIUM, MONO, MONO_BOLD, REGULAR, SEMIBOLD, SYMBOLS};
    let mut definitions = FontDefinitions::empty();
    let mut add = |font: FontId, faces: &[&Face]| {
        for face in faces {
            let data = || Arc::new(FontData::from_static(face.bytes));
            definitions.font_data.entry(face.name.to_owned()).or_insert_with(data);
        }
        definitions.families.insert(font.family, faces.iter().map(|face| face.name.to_owned()).collect());
    };
    add(regular(CONTROL), &[&REGULAR, &SYMBOLS, chinese]);
    add(medium(CONTROL), &[&MEDIUM, &SYMBOLS, chinese]);
    add(semibold(CONTROL), &[&SEMIBOLD, &SYMBOLS, chinese_bold]);
    add(bold(CONTROL), &[&BOLD, &SYMBOLS, chinese_bold]);
    add(italic(CONTROL), &[&ITALIC, &SYMBOLS, chinese, &REGULAR]);
    add(mono(CONTROL), &[&MONO, &REGULAR, &SYMBOLS, chinese]);
    add(mono_bold(CONTROL), &[&MONO_BOLD, &BOLD, &SYMBOLS, chinese_bold]);
    for name in fonts::MATH {
        let own = Face::at_hand(name);
        add(math_family(name, PROSE), &Vec::from_iter(own.iter().chain([&REGULAR, &SYMBOLS, chinese])));
    }
    definitions
}
