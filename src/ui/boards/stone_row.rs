//! Stones or pins in a row: where each stands, and how it is painted.

use std::ops::Range;

use eframe::egui::{Pos2, Rect, Ui, Vec2, pos2, vec2};

use super::paint::{self, Look};
use crate::ui::kit;

#[derive(Clone, Copy, PartialEq)]
pub enum Piece {
    Stone,
    Pin,
    /// A column of Dawson's chess, which has turned this far into a stone.
    Pawns(f32),
}

impl Piece {
    /// In pitches. A pin is taller than the room that it takes in its row.
    pub fn height(self) -> f32 {
        match self {
            Self::Stone => 1.0,
            Self::Pin => 1.35,
            Self::Pawns(_) => 3.0,
        }
    }
}

#[derive(Clone, Copy)]
pub struct StoneRow {
    /// The middle of its left end.
    pub start: Pos2,
    pub pitch: f32,
    pub piece: Piece,
    /// A gap follows each run of this many.
    pub group: u64,
}

impl StoneRow {
    /// In pitches.
    pub const GAP: f32 = 0.45;

    pub fn new(start: Pos2, pitch: f32) -> Self {
        Self { start, pitch, piece: Piece::Stone, group: u64::MAX }
    }

    /// From the left of `room`, with room for `count` stones at most `most_pitch` apart.
    pub fn fitting(room: Rect, count: u64, most_pitch: f32) -> Self {
        Self::new(room.left_center(), (room.width() / count.max(1) as f32).min(most_pitch))
    }

    pub fn height(&self) -> f32 {
        self.piece.height() * self.pitch + if self.piece == Piece::Stone { 4.0 } else { 6.0 }
    }

    /// The edge before the piece at `index`.
    pub fn x(&self, index: f32) -> f32 {
        self.start.x + (index + Self::GAP * (index as u64 / self.group) as f32) * self.pitch
    }

    pub fn centre(&self, index: u64) -> Pos2 {
        pos2(self.x(index as f32 + 0.5), self.start.y)
    }

    pub fn span(&self, range: Range<u64>) -> Rect {
        let end = if range.is_empty() {
            self.x(range.start as f32)
        } else {
            self.x(range.end as f32 - 1.0) + self.pitch
        };
        let half = self.height() / 2.0;
        Rect::from_x_y_ranges(self.x(range.start as f32)..=end, self.start.y - half..=self.start.y + half)
    }

    pub fn shifted(self, by: Vec2) -> Self {
        Self { start: self.start + by, ..self }
    }

    pub fn pieces(&self, ui: &Ui, range: Range<u64>, strength: f32) {
        for index in range {
            self.paint(ui, index, Vec2::ZERO, strength, 0.0);
        }
    }

    pub fn stones(&self, ui: &Ui, count: u64, look: impl Fn(u64) -> Look) {
        (0..count).for_each(|index| paint::stone_as(ui, self.centre(index), 0.4 * self.pitch, look(index)));
    }

    pub fn ghosts(&self, ui: &Ui, range: Range<u64>) {
        for index in range {
            match self.piece {
                Piece::Stone => paint::ghost(ui, self.centre(index), 0.4 * self.pitch),
                _ => self.paint(ui, index, Vec2::ZERO, 0.13, 0.0),
            }
        }
    }

    /// Pieces that have been taken, and their traces.
    pub fn leaving(&self, ui: &Ui, range: Range<u64>, moved: f32) {
        self.ghosts(ui, range.clone());
        self.falling(ui, range, moved);
    }

    /// Stones lift away and pins topple, `moved` of the way.
    pub fn falling(&self, ui: &Ui, range: Range<u64>, moved: f32) {
        for index in range.filter(|_| moved < 0.97) {
            let drift = if self.piece == Piece::Pin { vec2(0.3, 0.25) } else { vec2(0.25, -0.9) }
                * self.pitch
                * moved;
            self.paint(ui, index, drift, 1.0 - moved.powi(4), 1.3 * moved);
        }
    }

    fn paint(&self, ui: &Ui, index: u64, drift: Vec2, strength: f32, tilt: f32) {
        let centre = self.centre(index) + drift;
        match self.piece {
            Piece::Stone | Piece::Pawns(1.0..) => paint::stone(ui, centre, 0.4 * self.pitch, strength),
            Piece::Pin => paint::pin(ui, centre, Piece::Pin.height() * self.pitch - 4.0, strength, tilt),
            Piece::Pawns(turned) => {
                paint::pawns(ui, centre, self.pitch, 1.0 - turned, strength, index.is_multiple_of(2));
                paint::stone(ui, centre, 0.4 * self.pitch * turned, strength);
            }
        }
    }
}

/// What is being done to the stones of one pile in a figure. Each number is what the move would leave.
pub struct Taking {
    pub aimed: Option<u64>,
    pub clicked: Option<u64>,
}

impl Taking {
    /// Makes each of `stones` a button that takes it and those after it.
    pub fn of(ui: &Ui, pile: usize, size: u64, stones: impl IntoIterator<Item = (u64, Rect)>) -> Self {
        let mut taking = Self { aimed: None, clicked: None };
        for (left, rect) in stones {
            let name = crate::msg!("nim-take-from", count = size - left, pile = pile + 1);
            let response = kit::piece(ui, rect, ui.scope_id().with(("stone", pile, left)), name);
            kit::inherit_keyboard(ui, &response);
            taking.aimed = taking.aimed.or(kit::is_aimed_at(&response).then_some(left));
            taking.clicked = taking.clicked.or(response.clicked().then_some(left));
        }
        taking
    }

    /// For a stone of a pile that has `size` left.
    pub fn look(&self, stone: u64, size: u64) -> Look {
        match self.aimed {
            Some(left) if stone >= left => Look::Aimed,
            _ if stone >= size => Look::Gone,
            _ => Look::Solid,
        }
    }
}
