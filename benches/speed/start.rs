//! Time to the first frame and memory, in a real window, against an empty eframe window.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::Instant;

use eframe::egui::{CentralPanel, Ui, ViewportBuilder, vec2};
use nimlab::learner::Destination;
use nimlab::lesson::Course;
use nimlab::text::Language;
use nimlab::ui::{App, Launch};

/// The first argument with which the benchmark runs itself as one of the windows.
pub const CHILD: &str = "window";
const EMPTY: &str = "empty";
const ROUNDS: usize = 7;
/// Enough to scroll through any lesson.
const FRAMES: u32 = 60;
/// The window that a newcomer gets.
const MAP: &str = "map";

pub fn run() {
    let course = Course::built_in();
    let lessons = &course.edition(Language::English).lessons;
    let longest = lessons.iter().max_by_key(|lesson| lesson.blocks.len()).unwrap();
    let windows = [EMPTY, MAP, &longest.id];
    let mut best = [(f64::MAX, f64::MAX); 3];
    for _ in 0..ROUNDS {
        for (window, best) in windows.into_iter().zip(&mut best) {
            let Some((seconds, mebibytes)) = measure(window) else {
                return println!(
                    "no window opens; this section needs Linux and a display, such as xvfb-run gives"
                );
            };
            *best = (best.0.min(seconds), best.1.min(mebibytes));
        }
    }
    let [empty, first, long] = best;
    println!(
        "first frame  {:6.0} ms    empty {:6.0} ms    {:.2}×",
        first.0 * 1e3,
        empty.0 * 1e3,
        first.0 / empty.0
    );
    println!(
        "memory       {:6.0} MiB   empty {:6.0} MiB   {:.2}×  (after scrolling through {})",
        long.1,
        empty.1,
        long.1 / empty.1,
        longest.id
    );
}

/// Seconds from starting the process to its first painted frame, and its resident memory at the end.
fn measure(window: &str) -> Option<(f64, f64)> {
    let began = Instant::now();
    let mut child = Command::new(std::env::current_exe().ok()?)
        .args([CHILD, window])
        .stdout(Stdio::piped())
        .spawn()
        .ok()?;
    let mut lines = BufReader::new(child.stdout.take()?).lines().map_while(Result::ok);
    let seconds = lines.next().map(|_| began.elapsed().as_secs_f64());
    let kibibytes = lines.next().and_then(|line| line.split_whitespace().nth(1)?.parse::<f64>().ok());
    child.wait().ok()?;
    Some((seconds?, kibibytes? / 1024.0))
}

pub fn run_child(window: &str) {
    let data = tempfile::tempdir().unwrap();
    let launch = Launch {
        start: (window != MAP).then(|| Destination::lesson(window)),
        data_folder: Some(data.path().into()),
        ..Launch::default()
    };
    let options = eframe::NativeOptions {
        viewport: ViewportBuilder::default().with_inner_size([1360.0, 860.0]),
        persistence_path: Some(data.path().join("window.ron")),
        ..Default::default()
    };
    let make: eframe::AppCreator<'_> = Box::new(|context| {
        let mut app = (window != EMPTY).then(|| App::new(&context.egui_ctx, launch));
        app.iter_mut().filter(|_| window != MAP).for_each(super::frames::show_whole_lessons);
        Ok(Box::new(Watched(app)))
    });
    _ = eframe::run_native("benchmark", options, make);
}

struct Watched(Option<App>);

impl eframe::App for Watched {
    fn raw_input_hook(&mut self, _: &eframe::egui::Context, input: &mut eframe::egui::RawInput) {
        input.events.extend(super::frames::wheel(vec2(0.0, -300.0)));
    }

    fn ui(&mut self, ui: &mut Ui, frame: &mut eframe::Frame) {
        match u32::try_from(ui.cumulative_frame_nr())
            .unwrap()
            .checked_sub(1)
            .filter(|_| ui.current_pass_index() == 0)
        {
            Some(0) => println!("painted"),
            Some(FRAMES) => {
                let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
                println!("{}", status.lines().find(|line| line.starts_with("VmRSS")).unwrap_or_default());
                ui.send_viewport_cmd(eframe::egui::ViewportCommand::Close);
            }
            _ => {}
        }
        match &mut self.0 {
            Some(app) => app.ui(ui, frame),
            None => _ = CentralPanel::default().show(ui, |ui| ui.label("empty")),
        }
        ui.request_repaint();
    }
}
