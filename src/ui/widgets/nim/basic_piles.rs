//! A pile to cancel, the basic piles to lay beside it, and the record of what has cancelled what.

use eframe::egui::{Align2, Rect, Role, StrokeKind, Ui, WidgetInfo, pos2, vec2};

use crate::lesson::widgets::nim::BasicPiles;
use crate::lesson::widgets::written::listed;
use crate::theory::Outcome;
use crate::ui::boards::StoneRow;
use crate::ui::boards::paint::{self, Look};
use crate::ui::kit::{self, Button, CONTROL_RADIUS, NodeShape, font};
use crate::ui::widgets::footer::show_remark;
use crate::ui::widgets::{Card, Draw, figure};
use crate::{msg, tr};

const ROW: f32 = 44.0;
const HEADING: f32 = 24.0;
const RECORD_LINE: f32 = 25.0;

impl Draw for BasicPiles {
    type View = ();

    fn draw(&mut self, ui: &mut Ui, (): &mut (), card: &mut Card<'_>) {
        figure::panes(ui, |ui, pane| if pane == 0 { show_table(ui, self) } else { show_record(ui, self) });
        kit::row(ui, |ui| {
            let (is_open, cancels) = (!self.marking.solved, self.outcome() == Outcome::P);
            if Button::new(tr!("nim-basic-keep")).primary().enabled(is_open && cancels).show(ui).clicked() {
                self.keep();
            }
            if Button::new(tr!("nim-basic-none")).enabled(is_open && !cancels).show(ui).clicked() {
                self.declare_basic();
            }
        });
        ui.vertical(|ui| {
            ui.set_min_height(2.0 * font::line_height(font::CONTROL));
            show_remark(ui, &self.remark());
        });
        if !self.marking.solved {
            card.verdict(ui, NodeShape::of_outcome(self.outcome()));
        }
    }
}

fn show_table(ui: &mut Ui, search: &mut BasicPiles) {
    let (palette, shelf) = (kit::palette(ui), (search.last - 1).ilog2() + 1);
    let (id, area) =
        ui.allocate_space(vec2(ui.available_width(), 2.0 * HEADING + ROW * (1 + shelf) as f32 + 4.0));
    let line = |top: f32| Rect::from_min_size(area.min + vec2(0.0, top), vec2(area.width() - 8.0, ROW - 4.0));
    let paint_pile = |row: Rect, size: u64, look: Look| {
        ui.painter().text(
            row.left_center() + vec2(20.0, 0.0),
            Align2::CENTER_CENTER,
            size,
            font::mono_bold(font::PROSE),
            palette.ink,
        );
        StoneRow::fitting(row.with_min_x(row.left() + 40.0), search.last, 34.0).stones(ui, size, |_| look);
    };
    paint::heading(ui, area.min, Align2::LEFT_TOP, msg!("nim-basic-target"));
    paint_pile(line(HEADING), search.pile(), Look::Solid);
    paint::heading(ui, area.min + vec2(0.0, HEADING + ROW + 4.0), Align2::LEFT_TOP, msg!("nim-basic-shelf"));
    let mut toggled = None;
    for (index, basic) in search.basics().into_iter().enumerate() {
        let (row, is_chosen) =
            (line(2.0 * HEADING + 4.0 + ROW * (1 + index) as f32), search.chosen.contains(&basic));
        let (fill, edge) = match ui.rect_contains_pointer(row) {
            _ if is_chosen => (palette.focus_fill, palette.focus),
            true => (palette.page, palette.muted),
            false => (palette.page, palette.line),
        };
        ui.painter().rect(row, CONTROL_RADIUS, fill, (1.0, edge), StrokeKind::Inside);
        paint_pile(row, basic, if is_chosen { Look::Solid } else { Look::Hollow(palette.muted) });
        let name = tr!("nim-basic-pile", pile = basic);
        let response = kit::piece(ui, row, id.with(basic), &name);
        response.widget_info(|| WidgetInfo::selected(Role::CheckBox, true, is_chosen, &name));
        toggled = response.clicked().then_some(basic).or(toggled);
    }
    if let Some(basic) = toggled.filter(|_| !search.marking.solved) {
        search.toggle(basic);
        ui.request_repaint();
    }
}

fn show_record(ui: &mut Ui, search: &BasicPiles) {
    let words = |pile: u64, piles: &[u64]| {
        if piles == [pile] { tr!("nim-basic-is-basic") } else { listed(piles, ", ") }
    };
    let lines: Vec<String> =
        (1..).zip(&search.settled).map(|(pile, piles)| format!("{pile}: {}", words(pile, piles))).collect();
    let size = vec2(ui.available_width(), HEADING + RECORD_LINE * search.last as f32);
    let (area, _) = kit::picture(ui, size, msg!("nim-basic-summary", lines = lines.join("; ")));
    paint::heading(ui, area.min, Align2::LEFT_TOP, msg!("nim-basic-record"));
    let pitch = ((area.width() - 130.0) / search.last as f32).min(20.0);
    for pile in 1..=search.last {
        let y = area.top() + HEADING + RECORD_LINE * (pile as f32 - 0.5);
        paint::index(ui, pos2(area.left() + 16.0, y), Align2::RIGHT_CENTER, pile);
        let Some(piles) = search.settled.get(pile as usize - 1) else { continue };
        let mut stones = StoneRow::new(pos2(area.left() + 30.0, y), pitch);
        for &basic in piles {
            paint::capsule(ui, stones.span(0..basic).expand2(vec2(1.0, -1.0)), *piles == [pile]);
            stones.pieces(ui, 0..basic, 1.0);
            stones = stones.shifted(vec2(pitch * basic as f32 + 8.0, 0.0));
        }
        paint::note(ui, stones.start + vec2(2.0, 0.0), Align2::LEFT_CENTER, words(pile, piles));
    }
}
