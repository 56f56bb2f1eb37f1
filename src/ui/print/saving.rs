//! Saving a printout from the window. It is prepared in the background, drawn between frames, and written in the background.

use std::path::{Path, PathBuf};

use eframe::egui::{Context, Ui};

use super::{Printer, Printout};
use crate::msg;
use crate::platform::files::shown;
use crate::platform::storage::write_safely;
use crate::text::{Language, Message};
use crate::theory::{Result, Work};
use crate::ui::kit::{self, Job};

#[derive(Default)]
pub struct Saving {
    preparing: Job<(Printout, PathBuf)>,
    drawing: Option<Box<(Printer, PathBuf)>>,
    writing: Job<Message>,
}

impl Saving {
    pub fn print(
        &mut self,
        ctx: &Context,
        path: PathBuf,
        task: impl Fn(&Path, &Work) -> Result<Printout> + Send + Sync + 'static,
    ) {
        *self = Self::default();
        let language = Language::current();
        self.preparing.start_in_background(ctx, move |work| {
            language.make_current();
            Ok((task(&path, work)?, path.clone()))
        });
    }

    /// For a file that has no figures.
    pub fn write(
        &mut self,
        ctx: &Context,
        path: PathBuf,
        task: impl Fn(&Path, &Work) -> Result<()> + Send + Sync + 'static,
    ) {
        *self = Self::default();
        let language = Language::current();
        self.writing.start_in_background(ctx, move |work| {
            language.make_current();
            task(&path, work).map(|()| msg!("kit-saved", path = shown(&path)))
        });
    }

    /// Call it each frame.
    pub fn poll(&mut self, ctx: &Context) {
        self.preparing.poll();
        self.writing.poll();
        if let Some((printout, path)) = self.preparing.take() {
            self.drawing = Some(Box::new((Printer::new(printout), path)));
        }
        let Some(mut drawing) = self.drawing.take() else { return };
        ctx.request_repaint();
        match drawing.0.step() {
            Ok(false) => self.drawing = Some(drawing),
            Ok(true) => {
                let bytes = drawing.0.into_writer();
                self.write(ctx, drawing.1, move |path, _| write_safely(path, &bytes()?));
            }
            Err(error) => self.writing.start(ctx, move |_| Err(error.clone())),
        }
    }

    pub fn is_running(&self) -> bool {
        self.preparing.is_running() || self.drawing.is_some() || self.writing.is_running()
    }

    pub fn status(&mut self, ui: &mut Ui) {
        self.preparing.status(ui);
        self.writing.status(ui);
        if self.is_running() {
            kit::hold_dialog(ui);
        }
        if let Some(drawing) = &self.drawing {
            if kit::progress_row(ui, Some(drawing.0.progress())) {
                *self = Self::default();
            }
        } else if let Some(done) = self.writing.fresh() {
            kit::announce(&kit::success_line(ui, done));
        }
    }
}
