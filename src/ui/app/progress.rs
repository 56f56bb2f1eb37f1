//! Export, import and reset, and the notices about the progress file.

use std::path::PathBuf;

use eframe::egui::{Context, Frame, Margin, Panel, Ui};

use super::{App, Notice};
use crate::learner::{Destination, Progress};
use crate::platform::files::shown;
use crate::platform::storage::whereabouts;
use crate::text::Message;
use crate::ui::kit::{self, Button, FilePicker, Job, Text, font};
use crate::{msg, tr};

/// The state of the Progress part of the Settings dialog.
#[derive(Default)]
pub(super) struct Transfer {
    export: FilePicker,
    import: FilePicker,
    job: Job<Done>,
    confirming_reset: bool,
    report: Option<Message>,
    has_answered: bool,
}

enum Done {
    Exported(PathBuf),
    Read(Box<Progress>),
}

impl Transfer {
    /// So that the dialog does not open on an old report or a question.
    pub(super) fn forget(&mut self) {
        (self.confirming_reset, self.report) = (false, None);
        if !self.job.is_running() {
            self.job.invalidate();
        }
    }
}

impl App {
    pub(super) fn progress_section(&mut self, ui: &mut Ui) {
        let learner = &self.shared.learner;
        kit::card_title(ui, msg!("progress-title"));
        kit::label(ui, msg!("progress-solved", count = learner.progress().solved_count()));
        if let Some(folder) = learner.folder() {
            Text::new(whereabouts(folder)).size(font::CAPTION).muted().show(ui);
        }
        let transfer = &mut self.transfer;
        kit::row(ui, |ui| {
            if kit::button(ui, tr!("progress-export")).clicked() {
                transfer.forget();
                transfer.export.save(ui, "nimlab-progress.json", ());
            }
            if kit::button(ui, tr!("progress-import")).clicked() {
                transfer.forget();
                transfer.import.open(ui, &["json"]);
            }
            if kit::button(ui, tr!("progress-reset")).clicked() {
                transfer.forget();
                transfer.confirming_reset = true;
            }
        });
        transfer.job.status(ui);
        if let Some(report) = &transfer.report {
            kit::success_line(ui, report);
        }
        let has_answer = transfer.report.is_some() || transfer.job.error().is_some();
        if !std::mem::replace(&mut transfer.has_answered, has_answer) && has_answer {
            ui.scroll_to_cursor(None);
        }
    }

    /// The dialogs that open over Settings, and the file work that they start.
    pub(super) fn carry_on_transfer(&mut self, ctx: &Context) {
        if let Some((path, ())) = self.transfer.export.show(ctx) {
            let progress = self.shared.learner.progress().clone();
            self.transfer.job.start_in_background(ctx, move |_| {
                progress.write(&path).map(|()| Done::Exported(path.clone()))
            });
        }
        if let Some((path, ())) = self.transfer.import.show(ctx) {
            self.transfer
                .job
                .start_in_background(ctx, move |_| Ok(Done::Read(Box::new(Progress::read(&path)?))));
        }
        if self.transfer.confirming_reset {
            self.transfer.confirming_reset =
                kit::dialog(ctx, msg!("progress-reset-title"), 400.0, |ui| self.confirm_reset(ui));
        }
    }

    pub(super) fn finish_transfer(&mut self, ctx: &Context) {
        self.transfer.job.poll();
        match self.transfer.job.take() {
            Some(Done::Exported(path)) => {
                self.transfer.report = Some(msg!("progress-exported", path = shown(&path)))
            }
            Some(Done::Read(progress)) => {
                let before = self.shared.learner.progress().solved_count();
                self.shared.learner.import(*progress);
                let count = self.shared.learner.progress().solved_count() - before;
                self.transfer.report = Some(msg!("progress-imported", count = count));
                self.adopt_settings(ctx, self.shared.learner.settings());
                self.show_new_progress(ctx);
            }
            None => {}
        }
    }

    fn confirm_reset(&mut self, ui: &mut Ui) {
        kit::label(ui, msg!("progress-reset-warning"));
        kit::row(ui, |ui| {
            if kit::primary_button(ui, tr!("progress-reset-no")).clicked() {
                ui.close();
            }
            if Button::new(tr!("progress-reset-yes")).bad().show(ui).clicked() {
                self.shared.learner.reset();
                self.transfer.report = Some(msg!("progress-was-reset"));
                self.show_new_progress(ui);
                ui.close();
            }
        });
    }

    fn show_new_progress(&mut self, ctx: &Context) {
        let place = if self.here() == Destination::CourseMap { self.here() } else { self.screen.into() };
        self.screens.forget_progress();
        self.screens.open(ctx, &mut self.shared, &place);
        ctx.request_repaint();
    }

    /// A strip under the top bar for the first notice that has not been dismissed.
    pub(super) fn show_notice(&mut self, ui: &mut Ui) {
        let stored = self.shared.learner.notices().into_iter().map(Notice::warning);
        let mut notices = Vec::from_iter(self.notice.clone().into_iter().chain(stored));
        self.dismissed.retain(|dismissed| notices.iter().any(|notice| notice.message == *dismissed));
        notices.retain(|notice| !self.dismissed.contains(&notice.message));
        let Some(Notice { message: notice, is_good }) = notices.into_iter().next() else { return };
        let palette = kit::palette(ui);
        let line = |ui: &mut Ui| {
            if is_good { kit::success_line(ui, &notice) } else { kit::notice_line(ui, &notice) }
        };
        let frame = Frame::new()
            .fill(if is_good { palette.good_fill } else { palette.focus_fill })
            .inner_margin(Margin::symmetric(16, 8));
        Panel::top("notice").resizable(false).frame(frame).show(ui, |ui| {
            let dismiss = |ui: &mut Ui| kit::button(ui, tr!("progress-dismiss")).clicked();
            if kit::sides(ui, line, dismiss).1 {
                self.notice.take_if(|shown| shown.message == notice);
                self.dismissed.push(notice.clone());
            }
        });
    }
}
