//! Where the cards go: side by side in a large window, and in rows, to scroll, in a smaller.

use std::ops::RangeInclusive;

use eframe::egui::{Pos2, Rect, Vec2, vec2};

use crate::ui::kit::GAP;

/// The card of the call at work, with its stones and its mex.
const SCAN: RangeInclusive<f32> = 128.0..=172.0;
const STRIP: f32 = 102.0;
const PANEL: RangeInclusive<f32> = 200.0..=420.0;

pub(super) struct Places {
    pub calls: Rect,
    pub stack: Rect,
    pub scan: Rect,
    /// The code, and the memo or what stands in for it when it is off. A first visit does without them.
    pub more: Option<[Rect; 2]>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Panels {
    Few,
    All,
    /// With a grid or a plot for the memo, in place of a strip.
    AllAndTall,
}

/// Whether everything fits without scrolling.
pub(super) fn is_roomy(size: Vec2) -> bool {
    size.x >= 1080.0 && size.y >= 600.0
}

impl Places {
    pub fn filling(rect: Rect, panels: Panels) -> Self {
        if panels == Panels::Few {
            return Self::calls_and_stack(rect, (0.36 * rect.width()).min(560.0));
        }
        let (upper, strip) = if panels == Panels::All { cut_bottom(rect, STRIP) } else { (rect, rect) };
        let (left, rest) = cut_left(upper, (rect.width() * 0.33).min(540.0));
        let (code, memo) = if panels == Panels::All {
            (left, strip)
        } else {
            cut_bottom(left, (left.height() * 0.42).floor())
        };
        Self { more: Some([code, memo]), ..Self::calls_and_stack(rest, (rect.width() * 0.245).min(440.0)) }
    }

    fn calls_and_stack(rect: Rect, stack_width: f32) -> Self {
        let (calls, right) = cut_left(rect, rect.width() - GAP - stack_width);
        let (stack, scan) =
            cut_bottom(right, (0.3 * right.height()).floor().clamp(*SCAN.start(), *SCAN.end()));
        Self { calls, stack, scan, more: None }
    }

    /// The first row fits in `view`, so that the tree, the stack and the mex are seen together.
    pub fn flowing(corner: Pos2, view: Vec2, panels: Panels) -> Self {
        let (width, panel) = (view.x, view.y.clamp(*PANEL.start(), *PANEL.end()));
        let mut top = corner.y;
        let mut row = |height: f32| {
            top += height + GAP;
            Rect::from_min_size(Pos2::new(corner.x, top - height - GAP), vec2(width, height))
        };
        let few = match width < 620.0 {
            true => Self { calls: row(panel), stack: row(260.0), scan: row(*SCAN.start()), more: None },
            false => Self::calls_and_stack(row(panel.max(300.0)), (0.44 * width).floor()),
        };
        let more = (panels != Panels::Few).then(|| {
            let memo = row(if panels == Panels::All { STRIP } else { 280.0 });
            [row(350.0), memo]
        });
        Self { more, ..few }
    }

    pub fn bounds(&self) -> Rect {
        self.more.into_iter().flatten().fold(self.calls.union(self.scan), Rect::union)
    }
}

fn cut_left(rect: Rect, width: f32) -> (Rect, Rect) {
    let edge = (rect.left() + width).floor();
    (rect.with_max_x(edge), rect.with_min_x(edge + GAP))
}

pub(super) fn cut_bottom(rect: Rect, height: f32) -> (Rect, Rect) {
    (rect.with_max_y(rect.bottom() - height - GAP), rect.with_min_y(rect.bottom() - height))
}
