//! A point in a lesson that means the same in both languages and at any window size.

use super::{Block, Kind, Lesson};

/// Translations may cut their paragraphs differently, but they share their landmarks: headings and widgets.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Bookmark {
    /// How many landmarks have begun.
    pub landmarks: usize,
    /// How far past the last of them, in blocks. Before the first landmark, the lesson's title counts as one block.
    pub blocks: f32,
}

impl Bookmark {
    /// Reads what [`Self::anchor`] wrote.
    pub fn from_anchor(anchor: &str) -> Option<Self> {
        let (landmarks, blocks) = anchor.strip_prefix('@')?.split_once('+')?;
        let blocks = blocks.parse().ok().filter(|blocks: &f32| blocks.is_finite())?;
        Some(Self { landmarks: landmarks.parse().ok()?, blocks })
    }

    /// As an anchor that no heading can have, such as `@3+1.250`. The top of a lesson needs none.
    pub fn anchor(self) -> Option<String> {
        (self != Self::default()).then(|| format!("@{}+{:.3}", self.landmarks, self.blocks))
    }
}

impl Lesson {
    /// The row of a heading's anchor, an exercise's ID or a [`Bookmark::anchor`].
    pub fn row_of_anchor(&self, anchor: &str) -> Option<f32> {
        match Bookmark::from_anchor(anchor) {
            Some(place) => Some(self.row_of_place(place)),
            None => Some(self.find_anchor(anchor)? as f32 + 1.0),
        }
    }

    /// The place of a row of the page. Row 0 is the title and row `n + 1` is block `n`; a fraction goes down the row.
    pub fn place_of_row(&self, row: f32) -> Bookmark {
        let begun: Vec<usize> = self.landmark_rows().take_while(|&start| start as f32 <= row).collect();
        Bookmark { landmarks: begun.len(), blocks: row - begun.last().map_or(0.0, |&start| start as f32) }
    }

    pub fn row_of_place(&self, place: Bookmark) -> f32 {
        let end = self.blocks.len() + 1;
        let mut starts = [0].into_iter().chain(self.landmark_rows()).skip(place.landmarks);
        let start = starts.next().unwrap_or(end - 1);
        let last = starts.next().unwrap_or(end) - 1;
        let blocks = place.blocks.max(0.0);
        (start as f32 + blocks.trunc()).min(last as f32) + blocks.fract()
    }

    fn landmark_rows(&self) -> impl Iterator<Item = usize> {
        let is_landmark = |block: &Block| matches!(block.kind, Kind::Heading { .. } | Kind::Widget(_));
        (1..).zip(&self.blocks).filter(move |(_, block)| is_landmark(block)).map(|(row, _)| row)
    }
}
