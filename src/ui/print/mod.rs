//! Figures and worksheets as files. The window's own code draws them, in an egui context that has no window.

mod figure;
mod outline;
mod picture;
mod saving;
mod worksheet;

use std::collections::VecDeque;

use eframe::egui::{Context, FontDefinitions, Pos2, RawInput, Rect, Role, Theme, Ui, UiBuilder, vec2};
pub use figure::figure;
pub use picture::Format;
use picture::Picture;
pub use saving::Saving;
pub use worksheet::{lesson_figure, lesson_sheet, practice_sheet};

use super::kit;
use crate::msg;
use crate::theory::{Error, Result};

/// egui rounds to pixels, which must not show when a figure is enlarged.
const PIXELS_A_POINT: f32 = 3.0;
const TALLEST: f32 = 6000.0;
/// A figure that still asks for another frame after this many is taken as it is.
const MOST_FRAMES: u32 = 12;
const MOST_GROWTH: f32 = 6.0;

/// Draws a figure. It is told how many times its usual height it may take.
pub type Draw = Box<dyn FnMut(&mut Ui, f32) + Send>;
type Write = Box<dyn Fn(&[Picture]) -> Result<Vec<u8>> + Send + Sync>;

struct Subject {
    width: f32,
    /// Why it is refused, if it needs a scroll bar however much room it gets.
    too_large: Error,
    draw: Draw,
}

/// A file in the making: its figures, and how to put them together.
pub struct Printout {
    subjects: VecDeque<Subject>,
    write: Write,
}

impl Printout {
    pub fn of_figure(title: String, format: Format, width: f32, draw: Draw) -> Self {
        const MARGIN: f64 = 12.0;
        let write = move |pictures: &[Picture]| match format {
            Format::Svg => Ok(pictures[0].svg(Some(&title), MARGIN).into_bytes()),
            Format::Png => pictures[0].png(MARGIN),
        };
        Self { subjects: [Subject { width, too_large: too_large(), draw }].into(), write: Box::new(write) }
    }
}

/// Draws a printout's figures a frame at a time, so that the window can do it between its own.
pub struct Printer {
    ctx: Context,
    printout: Printout,
    pictures: Vec<Picture>,
    fonts: Option<std::sync::Arc<FontDefinitions>>,
    quiet_frames: u32,
    growth: f32,
}

impl Printer {
    pub fn new(printout: Printout) -> Self {
        let ctx = Context::default();
        kit::install(&ctx);
        kit::set_on_paper(&ctx);
        kit::motion::set_enabled(&ctx, false);
        ctx.set_theme(Theme::Light);
        ctx.set_zoom_factor(PIXELS_A_POINT);
        // The tree tells of a scroll bar.
        ctx.enable_accesskit();
        Self { ctx, printout, pictures: Vec::new(), fonts: None, quiet_frames: 0, growth: 1.0 }
    }

    /// Returns whether every figure has been drawn.
    pub fn step(&mut self) -> Result<bool> {
        let Some(subject) = self.printout.subjects.front_mut() else { return Ok(true) };
        let (was_idle, started) = (kit::is_idle(&self.ctx), kit::threads_started(&self.ctx));
        let room =
            Rect::from_min_size(Pos2::ZERO, vec2((subject.width * self.growth.sqrt()).round(), TALLEST));
        let input = RawInput {
            screen_rect: Some(room.expand(32.0)),
            max_texture_side: Some(8192),
            ..RawInput::default()
        };
        let builder = || UiBuilder::new().id_salt(self.pictures.len()).max_rect(room);
        let mut output =
            self.ctx.run_ui(input, |ui| (subject.draw)(&mut ui.new_child(builder()), self.growth));
        output.textures_delta.clear();
        let is_quiet = was_idle && kit::threads_started(&self.ctx) == started;
        self.quiet_frames = if is_quiet { self.quiet_frames + 1 } else { 0 };
        let is_at_rest = output.viewport_output.values().all(|viewport| !viewport.repaint_delay.is_zero());
        if self.quiet_frames < if is_at_rest { 2 } else { MOST_FRAMES } {
            return Ok(false);
        }
        self.quiet_frames = 0;
        let mut nodes = output.platform_output.accesskit_update.iter().flat_map(|tree| &tree.nodes);
        if nodes.any(|(_, node)| node.role() == Role::ScrollBar) {
            self.growth *= 1.4;
            return if self.growth > MOST_GROWTH { Err(subject.too_large.clone()) } else { Ok(false) };
        }
        let fonts =
            self.fonts.get_or_insert_with(|| self.ctx.fonts(|fonts| fonts.definitions().clone().into()));
        self.pictures.push(Picture { shapes: output.shapes, fonts: fonts.clone() });
        self.printout.subjects.pop_front();
        self.growth = 1.0;
        Ok(self.printout.subjects.is_empty())
    }

    /// How many figures have been drawn, and of how many.
    fn progress(&self) -> (u64, u64) {
        (self.pictures.len() as u64, (self.pictures.len() + self.printout.subjects.len()) as u64)
    }

    /// What is left to do once every figure has been drawn. It may take a while.
    pub fn into_writer(self) -> impl Fn() -> Result<Vec<u8>> + Send + Sync {
        let (write, pictures) = (self.printout.write, self.pictures);
        move || write(&pictures)
    }
}

fn too_large() -> Error {
    Error::limit(msg!("figure-too-large"))
}
