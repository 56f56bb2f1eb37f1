//! A pile in groups of 8, 4, 2 and 1.

use eframe::egui::{Align2, Id, Pos2, Rect, Ui, Vec2, pos2, vec2};

use crate::lesson::widgets::nim::{PileRow, powers};
use crate::theory::Move;
use crate::ui::boards::Taking;
use crate::ui::boards::paint::{self, Look};
use crate::ui::kit::{self, font, motion};

/// Between two groups.
const GAP: f32 = 12.0;
/// Kept free at the end of a row for "→ 14 ✗".
const NOTE: f32 = 56.0;

/// The distance between stones at which the longest of `rows` fits in `width`.
pub fn pitch(rows: &[PileRow], width: f32) -> f32 {
    let fit = |row: &PileRow| {
        let note = if row.target.is_some() || row.left != row.size { NOTE } else { 0.0 };
        let stones = row.size.max(row.target.unwrap_or(0)).max(1);
        (width - note - GAP * row.left.count_ones() as f32) / stones as f32
    };
    rows.iter().map(fit).fold(22.0, f32::min)
}

/// A pile in groups of 8, 4, 2 and 1, then whatever it has lost or lacks. Gives the move that was clicked.
pub fn grouped(
    ui: &Ui,
    rect: Rect,
    pitch: f32,
    pile: usize,
    row: &PileRow,
    takes_moves: bool,
) -> Option<Move> {
    let palette = kit::palette(ui);
    let centres = lay_groups(ui, rect, pitch, ui.scope_id().with(("groups", pile)), row);
    let square = |centre: Pos2| Rect::from_center_size(centre, Vec2::splat(pitch));
    let stones = (0..row.size).zip(centres.iter().copied().map(square)).filter(|_| takes_moves);
    let mut taking = Taking::of(ui, pile, row.size, stones);
    taking.aimed = taking.aimed.or(row.target);
    for (stone, &centre) in (0..).zip(&centres) {
        let look = if stone >= row.size { Look::Hollow(palette.bad) } else { taking.look(stone, row.left) };
        paint::stone_as(ui, centre, 0.385 * pitch, look);
    }
    let note = match row.target {
        Some(target) if target < row.size => Some((format!("→ {target} ✓"), palette.good)),
        Some(target) => Some((format!("→ {target} ✗"), palette.bad)),
        None => (row.left != row.size).then(|| (format!("→ {}", row.left), palette.ink)),
    };
    if let Some((words, colour)) = note {
        let end = centres.last().map_or(rect.left_center(), |&last| last + vec2(pitch / 2.0 + 8.0, 0.0));
        ui.painter().text(end, Align2::LEFT_CENTER, words, font::semibold(font::CAPTION), colour);
    }
    taking.clicked.map(|left| Move::to_pile(pile, left))
}

/// Paints the capsules, and gives the centre of each stone as it glides into its group.
fn lay_groups(ui: &Ui, rect: Rect, pitch: f32, id: Id, row: &PileRow) -> Vec<Pos2> {
    let loose = row.size.max(row.target.unwrap_or(0)) - row.left;
    let groups = powers(row.left).map(|power| (power, true)).chain([(loose, false)]);
    let (mut centres, mut offset) = (Vec::<Pos2>::new(), 3.0 + pitch / 2.0);
    for (count, is_group) in groups {
        let first = centres.len();
        for _ in 0..count {
            let shown = motion::glide(ui.ctx(), id.with(centres.len()), offset);
            centres.push(pos2(rect.left() + shown, rect.center().y));
            offset += pitch;
        }
        offset += GAP;
        if is_group {
            paint::capsule(
                ui,
                Rect::from_points(&centres[first..]).expand(pitch / 2.0 + 3.0),
                row.ringed & count != 0,
            );
        }
    }
    centres
}
