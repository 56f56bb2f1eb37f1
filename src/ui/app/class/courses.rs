//! Opening, removing and packing a teacher's course.

use std::path::PathBuf;

use eframe::egui::Context;

use crate::learner::{Arrival, Destination};
use crate::lesson::{self, Fault};
use crate::msg;
use crate::platform::files::exists;
use crate::platform::{Wanted, pack};
use crate::text::{Language, Message, excerpt};
use crate::theory::Error;
use crate::ui::app::App;
use crate::ui::kit::{self, FilePicker, Job};

const MOST_FAULTS_SHOWN: usize = 50;

#[derive(Default)]
pub struct Opening {
    /// With the link that asked for the course, if one did.
    picker: FilePicker<Option<String>>,
    job: Job<Vec<Result<Arrival, Error>>>,
}

impl Opening {
    pub fn ask(&mut self, ctx: &Context, wanted: Wanted) {
        let link =
            if let Wanted::Named(link) = &wanted { Some(excerpt(&link.to_string_lossy())) } else { None };
        self.picker.ask(ctx, &[pack::EXTENSION], wanted, link);
    }
}

impl App {
    pub(super) fn open_courses(&mut self, ctx: &Context) {
        let opening = &mut self.class.opening;
        if let Some((paths, link)) = opening.picker.show_all(ctx) {
            let folder = self.shared.learner.folder().map(PathBuf::from);
            opening.job.start_in_background(ctx, move |_| {
                let open = |path: &PathBuf| match &link {
                    Some(link) if exists(path) == Ok(false) => {
                        Err(Error::input(msg!("class-bad-link", link = link)))
                    }
                    _ => Arrival::open(path, folder.as_deref()),
                };
                Ok(paths.iter().map(open).collect())
            });
        }
        opening.job.poll();
        if let Some(arrivals) = opening.job.take() {
            let is_good = arrivals
                .iter()
                .all(|arrival| arrival.as_ref().is_ok_and(|arrival| arrival.unsaved.is_none()));
            let notices =
                arrivals.into_iter().map(|arrival| self.take_course(ctx, arrival)).reduce(Message::then);
            notices.into_iter().for_each(|notice| self.notify(ctx, notice, is_good));
        }
    }

    fn take_course(&mut self, ctx: &Context, arrival: Result<Arrival, Error>) -> Message {
        let Arrival { course, unsaved } = match arrival {
            Ok(arrival) => arrival,
            Err(error) => return msg!("class-not-opened", cause = error.message()),
        };
        let title = course.title();
        let is_update = self.shared.learner.add_course(course.clone());
        // So that Continue leads into it.
        let is_there = matches!(self.shared.learner.place(crate::learner::Screen::Lessons), Destination::Lesson { id, .. } if id.starts_with(&course.page_id("")));
        if let Some(first) = course.best_edition(Language::current()).lessons.first().filter(|_| !is_there) {
            self.shared.learner.set_place(Destination::lesson(&first.id));
        }
        self.show_courses(ctx);
        match unsaved {
            Some(error) => msg!("class-not-kept", title = title, cause = error.message()),
            None if is_update => msg!("class-updated", title = title),
            None => msg!("class-opened", title = title),
        }
    }

    pub(super) fn remove_course(&mut self, ctx: &Context, id: &str) {
        let removed = self.shared.learner.remove_course(id);
        self.show_courses(ctx);
        match removed {
            Ok(()) => self.notify(ctx, msg!("class-removed"), true),
            Err(error) => self.notify(ctx, error.message().clone(), false),
        }
    }

    fn show_courses(&mut self, ctx: &Context) {
        self.go(ctx, &Destination::CourseMap);
        self.screens.forget_progress();
        self.screens.open(ctx, &mut self.shared, &Destination::CourseMap);
        self.saved_place = None;
    }
}

#[derive(Default)]
pub struct Packing {
    folder: FilePicker,
    file: FilePicker<PathBuf>,
    job: Option<Job<Result<Message, Vec<Fault>>>>,
}

impl Packing {
    pub fn ask(&mut self, ctx: &Context) {
        self.folder.ask(ctx, &[], Wanted::Folder, ());
    }

    pub fn show(&mut self, ctx: &Context) {
        if let Some((folder, ())) = self.folder.show(ctx) {
            let name =
                format!("{}.{}", folder.file_name().unwrap_or("course".as_ref()).display(), pack::EXTENSION);
            self.file.save(ctx, &name, folder);
        }
        if let Some((file, folder)) = self.file.show(ctx) {
            self.job
                .insert(Job::default())
                .start_in_background(ctx, move |work| lesson::pack(&folder, &file, work));
        }
        let Some(job) = &mut self.job else { return };
        job.poll();
        let stays = kit::dialog(ctx, msg!("class-pack-title"), 640.0, |ui| {
            job.status(ui);
            if job.is_running() {
                kit::hold_dialog(ui);
            }
            match job.fresh() {
                Some(Ok(done)) => _ = kit::success_line(ui, done),
                Some(Err(faults)) => {
                    kit::error_line(ui, msg!("class-not-packed", count = faults.len()));
                    for fault in faults.iter().take(MOST_FAULTS_SHOWN) {
                        kit::label(ui, fault.with_place());
                    }
                }
                None => {}
            }
        });
        self.job.take_if(|_| !stays);
    }
}
