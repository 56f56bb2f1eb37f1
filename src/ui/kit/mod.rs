//! The parts that every screen is made of. Words are given as a `Message`, a string or a number.

mod access;
mod button;
mod card;
mod choice;
mod code;
mod dialog;
mod editing;
pub mod expression;
mod field;
mod files;
pub mod font;
pub mod formula;
mod job;
mod label;
pub mod motion;
mod navigation;
mod node;
mod paper;
mod plot;
mod shortcut;
mod stepper;
pub mod syntax;
mod theme;

pub use access::{
    announce, describe, drag_unless_touch, focus_ring, has_keyboard, inherit_keyboard, is_aimed_at, picture,
    piece, scroll_by_keys,
};
pub use button::{Button, button, primary_button, quiet_button, toggle};
pub use card::{
    accent_card, card, card_frame, card_in, card_title, card_title_with, centred_page, centred_slide,
    divider, floating_card, inset_frame, row, sides, sideways,
};
pub use choice::{checkbox, dropdown, menu, menu_button, menu_item, menu_of, segmented, tabs};
pub use code::{code_block, copy_button, copy_from, highlight};
pub use dialog::{dialog, finish_returning_focus, hold_dialog};
pub use editing::{Edited, edit_text};
pub use field::TextField;
pub use files::FilePicker;
pub use job::{Job, is_idle, progress_row, set_first_budget, threads_started};
pub use label::{
    Text, error_line, keeping_expressions, label, muted, notice_line, shortened, success_line, tag,
};
pub use navigation::{navigate, take_navigation};
pub use node::{Node, NodeShape, Verdict};
pub use paper::{is_on_paper, set_on_paper};
pub use plot::{plot, whole_number_marks};
pub use shortcut::{Shortcut, ShortcutHelp, pressed, shortcut_help};
pub use stepper::Stepper;
pub use syntax::Syntax;
pub use theme::{
    CARD_PADDING, CARD_RADIUS, CONTROL_HEIGHT, CONTROL_RADIUS, GAP, LIGHT, Palette, install, palette,
};
#[cfg(feature = "internals")]
pub use {files::always_type_paths, theme::DARK};
