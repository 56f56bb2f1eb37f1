//! A rule's list as rows of stones, where its numbers are known to count pieces: Chomp's bar, Moore's piles.

use eframe::egui::{Pos2, Rect, Ui, vec2};

use super::handle::Shown;
use super::stone_row::StoneRow;
use crate::games::rule::Rule;
use crate::theory::{Aim, Game, Part, Remainder};

pub const LEAST_PITCH: f32 = 22.0;
const MOST_PITCH: f32 = 54.0;
const MOST_ROWS: usize = 8;
const MOST_STONES: i64 = 20;

/// How many rows are drawn for a part: none, if it is too large or of another kind.
pub fn count(game: &dyn Game, part: &Part) -> usize {
    let Part::List(numbers) = part else { return 0 };
    let fits = numbers.len() <= MOST_ROWS && numbers.iter().all(|size| (0..=MOST_STONES).contains(size));
    if fits && game.downcast().and_then(Rule::example).is_some_and(|example| example.lists_rows) {
        numbers.len()
    } else {
        0
    }
}

pub struct Rows<'a> {
    part: &'a Part,
    pitch: f32,
    pub rect: Rect,
}

impl<'a> Rows<'a> {
    /// At the top left of `room`, scaled for rows of `reach` stones.
    pub fn new(part: &'a Part, room: Rect, reach: u64) -> Self {
        let extent = vec2(reach.max(1) as f32, part.numbers().len() as f32);
        let pitch = (room.size() / extent).min_elem().clamp(1.0, MOST_PITCH);
        Self { part, pitch, rect: Rect::from_min_size(room.min, extent * pitch) }
    }

    /// A stone stands for the move that takes it and as little else as may be.
    pub fn aim_at(&self, listed: &[Remainder], pos: Pos2) -> Option<Aim> {
        let cell = (pos - self.rect.min) / self.pitch;
        let (row, stone) = (cell.y as usize, cell.x as u64);
        let left = listed.iter().enumerate().filter_map(|(at, leaves)| Some((at, leaves.first()?)));
        let taking = left.filter(|(_, left)| (left.at(row)..self.part.at(row)).contains(&stone));
        taking.max_by_key(|(_, left)| left.sizes().sum::<u64>()).map(|(at, _)| Aim(at as u64, 0))
    }

    /// `shown` is a move to single out with what it leaves, and `was` the part before the last move.
    pub fn paint(&self, ui: &Ui, shown: Option<(&Shown, &Part)>, was: Option<&Part>, moved: f32) {
        for (row, size) in self.part.sizes().enumerate() {
            let start = self.rect.min + vec2(0.0, (row as f32 + 0.5) * self.pitch);
            let strip = StoneRow::new(start, self.pitch);
            let staying = shown.map_or(size, |(_, left)| left.at(row).min(size));
            if let Some((shown, _)) = shown.filter(|_| staying < size) {
                shown.emphasis.outline(
                    ui,
                    strip.span(staying..size).shrink2(vec2(0.0, 2.0)),
                    self.pitch / 2.0,
                );
            }
            strip.leaving(ui, size..was.map_or(0, |was| was.at(row)).min(MOST_STONES as u64), moved);
            strip.pieces(ui, 0..staying, 1.0);
            strip.pieces(
                ui,
                staying..size,
                if shown.is_some_and(|(shown, _)| shown.is_aimed) { 0.4 } else { 1.0 },
            );
        }
    }
}
