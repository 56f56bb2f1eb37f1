//! Keeps a browser's address, title and history in step with the app.

use eframe::egui::{Context, Popup};

use super::{App, Notice};
use crate::games::Sources;
use crate::learner::{Courses, Destination};
use crate::lesson::{Bookmark, Course};
use crate::msg;
use crate::platform::{AddressBar, HistoryEntry};
use crate::practice::Mix;
use crate::text::excerpt;
use crate::theory::{Error, Result};

pub(super) struct Address {
    bar: Box<dyn AddressBar>,
    /// The place that was asked for. Its anchor stays in the address while the lesson is scrolled.
    asked: Destination,
    is_new_entry: bool,
    shown: HistoryEntry,
}

impl Address {
    pub fn new(bar: Box<dyn AddressBar>) -> Self {
        Self { bar, asked: Destination::CourseMap, is_new_entry: false, shown: HistoryEntry::default() }
    }

    pub fn add_entry(&mut self, place: &Destination) {
        (self.asked, self.is_new_entry) = (place.clone(), true);
    }

    pub fn travel(&mut self, is_forward: bool) {
        self.bar.travel(is_forward);
    }
}

impl App {
    /// The place to open, if the user has come to one. A bad link leads to the course map, with a notice.
    pub(super) fn take_arrival(&mut self, ctx: &Context, is_first: bool) -> Option<Destination> {
        let address = self.address.as_mut()?;
        let entry = address.bar.take_arrival().filter(|entry| !is_first || !entry.link.is_empty())?;
        let courses = self.shared.learner.courses();
        let read_link = |link: &str| read_link(link, courses);
        let course = Destination::course_in_link(&entry.link);
        let asked = if course.is_some() { Ok(Destination::CourseMap) } else { read_link(&entry.link) };
        course.into_iter().for_each(|file| self.class.open_course(ctx, file.into()));
        self.notice =
            asked.as_ref().err().map(|error| Notice::warning(msg!("link-bad", cause = error.message())));
        (address.asked, address.shown) = (asked.unwrap_or(Destination::CourseMap), HistoryEntry::default());
        let resumed =
            Some(&entry.resume).filter(|link| !link.is_empty()).and_then(|link| read_link(link).ok());
        Some(resumed.unwrap_or_else(|| address.asked.clone()))
    }

    pub(super) fn follow_address(&mut self, ctx: &Context) {
        if let Some(place) = self.take_arrival(ctx, false) {
            self.dialog = None;
            Popup::close_all(ctx);
            self.return_to(ctx, &place);
        }
    }

    pub(super) fn show_address(&mut self) {
        let (mut here, is_reading) = (self.here(), self.screens.is_reading(self.screen));
        let Some(address) = &mut self.address else { return };
        let title = [self.screens.title(&here), vec!["Nimlab".to_owned()]].concat().join(" · ");
        match (&address.asked, &here) {
            (Destination::Lesson { id: asked, .. }, Destination::Lesson { id, .. }) if asked == id => {}
            // The link to a position that cannot be read stays, so that it can be mended.
            (asked, _) if is_reading && asked.screen() == self.screen => here = asked.clone(),
            _ => address.asked = here.clone(),
        }
        let entry =
            HistoryEntry { link: without_bookmark(&address.asked).link(), resume: here.link(), title };
        if entry != address.shown || address.is_new_entry {
            address.bar.show(&entry, std::mem::take(&mut address.is_new_entry));
            address.shown = entry;
        }
    }

    /// The whole address of the position or section on show, or why it would not show others the same.
    pub(super) fn link_to_copy(&mut self) -> Option<String> {
        let place = match self.here() {
            Destination::Lesson { id, .. } => Destination::Lesson { id, anchor: self.screens.section() },
            place => place,
        };
        let obstacle = match &place {
            _ if self.screens.is_reading(self.screen) => Some(msg!("link-no-position")),
            Destination::Playground(line) | Destination::Tracer(line) => match line.as_str() {
                "" => Some(msg!("link-too-long")),
                _ => Sources::are_needed_by(line).then(|| msg!("link-personal")),
            },
            _ => None,
        };
        self.notice = obstacle.map(Notice::warning);
        let address = self.address.as_ref().filter(|_| self.notice.is_none())?;
        Some(address.bar.whole_address(&place.link()))
    }
}

fn read_link(link: &str, courses: &Courses) -> Result<Destination> {
    Ok(match Destination::from_link(link)? {
        Destination::Lesson { id, anchor } => {
            let course = match (courses.of_page(&id), id.split_once(':')) {
                (None, Some((course, _))) => {
                    return Err(Error::input(msg!("link-no-course", id = excerpt(course))));
                }
                (course, _) => course.cloned().unwrap_or_else(Course::built_in),
            };
            Destination::Lesson { id: course.find_page(&id, anchor.as_deref())?, anchor }
        }
        Destination::Practice(Some(id)) if id != Destination::ALL_SKILLS => {
            Destination::Practice(Some(Mix::named(&id)?.id().to_owned()))
        }
        place => place,
    })
}

fn without_bookmark(place: &Destination) -> Destination {
    match place {
        Destination::Lesson { id, anchor: Some(anchor) } if Bookmark::from_anchor(anchor).is_some() => {
            Destination::lesson(id)
        }
        place => place.clone(),
    }
}
