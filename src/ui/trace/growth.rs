//! The calls with the memo and without, side by side and on a log axis.

use eframe::egui::{Color32, Label, Ui};
use egui_plot::{Line, LineStyle, Points};

use crate::text::Message;
use crate::theory::trace::{CallCounts, Count, Growth, Measure};
use crate::tracer::words;
use crate::ui::kit::{self, Text, font};
use crate::{msg, tr};

/// Takes `height` in all.
pub fn show(ui: &mut Ui, growth: &Growth, height: f32) {
    let (palette, top) = (kit::palette(ui), ui.cursor().top());
    ui.spacing_mut().item_spacing.y = 0.0;
    match growth.total {
        Some(total) => ui.columns_const(|[left, right]| {
            figure(left, msg!("tracer-with-memo"), total.with_memo, palette.good);
            figure(right, msg!("tracer-without-memo"), total.without, palette.bad);
        }),
        None => drop(Text::new(msg!("tracer-uncounted")).size(font::CAPTION).muted().show(ui)),
    }
    ui.add_space(6.0);
    let Some((last, most)) = growth.points.last() else { return };
    let curve = |count: fn(&CallCounts) -> Count| -> Vec<[f64; 2]> {
        growth.points.iter().map(|(n, counts)| [*n as f64, count(counts).log10()]).collect()
    };
    let curves = [
        (curve(|counts| counts.without), palette.bad, LineStyle::Solid),
        (curve(|counts| counts.with_memo), palette.good, LineStyle::dashed_dense()),
    ];
    let plot = kit::plot(ui, "growth")
        .height((height - (ui.cursor().top() - top) - 19.0).max(48.0))
        .include_y(0.0)
        .include_y(most.without.log10().ceil().max(1.0))
        .y_axis_min_width(36.0)
        .y_axis_formatter(|mark, _| match mark.value.round() as u64 {
            exponent @ ..=2 => 10_u64.pow(exponent as u32).to_string(),
            exponent => words::power_of_ten(exponent),
        })
        .show(ui, |plot| {
            for (points, colour, style) in curves {
                plot.points(Points::new("", points[points.len() - 1..].to_vec()).radius(3.5).color(colour));
                plot.line(Line::new("", points).width(2.0).color(colour).style(style));
            }
        });
    let (with, without) = (words::count(most.with_memo), words::count(most.without));
    kit::describe(&plot.response, msg!("tracer-growth-summary", n = last, with = with, without = without));
    let axis = match growth.measure {
        Measure::Pile => tr!("tracer-axis-pile"),
        Measure::LargerOfPair => tr!("tracer-axis-pair"),
        Measure::Rank => tr!("tracer-axis-rank"),
    };
    ui.vertical_centered(|ui| Text::new(axis).size(font::SMALL).muted().truncate().show(ui));
}

fn figure(ui: &mut Ui, title: Message, count: Count, colour: Color32) {
    ui.vertical(|ui| {
        Text::new(title).size(font::CAPTION).colour(colour).truncate().show(ui);
        let count = words::count(count);
        let size = (ui.available_width() / (0.62 * count.to_string().chars().count() as f32)).floor();
        let mut job = Text::new(count).bold().size(size.clamp(9.0, font::HEADING)).job(ui);
        job.sections.iter_mut().for_each(|section| section.format.line_height = Some(26.0));
        ui.add(Label::new(job).truncate());
    });
}
