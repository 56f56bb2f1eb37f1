//! The cost of a long trace: its memory, a seek, and a frame of the tracer.

use std::hint::black_box;
use std::time::Instant;

use eframe::egui::{Event, Key, Modifiers, pos2};
use nimlab::learner::Destination;
use nimlab::text::Language;
use nimlab::theory::trace::{Approach, Step};
use nimlab::theory::{Position, Work};
use nimlab::tracer::{Cell, Frame, Recording, Window, sentence};

use crate::frames::{Offscreen, click_at};

const SEEKS: usize = 2000;

/// Each runs into the limit of 10^7 steps. An unoptimised build only checks that the section works.
const LONG: [(&str, Approach); 4] = if cfg!(debug_assertions) {
    [
        ("split 20", Approach::Memo),
        ("nim 50", Approach::Memo),
        ("nim 9", Approach::NoMemo),
        ("split 9", Approach::BottomUp),
    ]
} else {
    [
        ("split 200", Approach::Memo),
        ("subtract:1 1e7", Approach::Memo),
        ("subtract:2,5 100", Approach::NoMemo),
        ("nim 3000", Approach::BottomUp),
    ]
};
const SHOWN: [&str; 2] =
    if cfg!(debug_assertions) { ["split 10", "subtract:1 501"] } else { ["split 100", "subtract:1 500001"] };

pub fn run() {
    println!(
        "{:<28}{:>10}{:>11}{:>11}{:>12}{:>14}",
        "trace", "steps", "positions", "record, s", "bytes/step", "seek p99, ms"
    );
    for (text, approach) in LONG {
        let position: Position = text.parse().expect("a position");
        let began = Instant::now();
        let recording = Recording::new(&position, approach, &Work::default()).expect("a trace");
        let (seconds, trace) = (began.elapsed().as_secs_f64(), &recording.trace);
        let (steps, positions) = (trace.step_count(), trace.nodes().len());
        let bytes = (trace.step_bytes() + recording.outline.bytes()) as f64 / steps as f64;
        let name = format!("{text} ({approach:?})");
        println!(
            "{name:<28}{steps:>10}{positions:>11}{seconds:>11.2}{bytes:>12.1}{:>14.3}",
            seek_cost(&recording)
        );
    }
    for text in SHOWN {
        let mut window = Offscreen::open(Destination::Tracer(text.to_owned()), Language::English);
        let scrubbing = window.costs(|_, frame| scrub(frame));
        let stepping = window.costs(|_, _| {
            vec![Event::Key {
                key: Key::ArrowLeft,
                physical_key: None,
                pressed: true,
                repeat: false,
                modifiers: Modifiers::NONE,
            }]
        });
        for (doing, costs) in [("scrubbing", scrubbing), ("stepping", stepping)] {
            println!(
                "a frame of {text}, {doing}: median {:.2} ms, p99 {:.2} ms",
                costs.median, costs.percentile_99
            );
        }
    }
}

/// The 99th percentile, in milliseconds.
fn seek_cost(recording: &Recording) -> f64 {
    let mut rng = fastrand::Rng::with_seed(1);
    let cost = |_| {
        let step =
            recording.trace.step(nimlab::theory::random::index(&mut rng, 0..recording.trace.step_count()));
        let began = Instant::now();
        look_up(recording, step);
        began.elapsed().as_secs_f64() * 1e3
    };
    let mut costs: Vec<f64> = (0..SEEKS).map(cost).collect();
    costs.sort_by(f64::total_cmp);
    costs[SEEKS * 99 / 100]
}

/// All that a window of 1360 × 860 asks about a step.
fn look_up(recording: &Recording, step: Step<'_>) {
    let Recording { trace, outline, .. } = recording;
    black_box((sentence(step).to_string(), step.memo_hits_so_far(), Frame::working(outline, step)));
    let height = Frame::count(step);
    let rows = height.saturating_sub(8)..height;
    black_box(rows.clone().map(|depth| Frame::at(outline, step, depth)).collect::<Vec<_>>());
    black_box(outline.place(
        step,
        &Window { rows: rows.start..height + 1, columns: -5.0..5.0, least_gap: 0.05, folded: true },
    ));
    let memo = recording.memo_at(step);
    let middle = step.call().map_or(0, |call| memo.place_of(call.node()).0);
    for column in middle.saturating_sub(16)..(middle + 16).min(memo.size().0) {
        black_box(memo.node_at(trace, column, 0).map(|node| Cell::of(node, step)));
    }
}

/// A click somewhere else on the timeline.
fn scrub(frame: usize) -> Vec<Event> {
    click_at(pos2(620.0 + (frame * 37 % 420) as f32, 832.0))
}
