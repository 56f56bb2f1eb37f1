//! The card that goes through a finished match.

use eframe::egui::{Align2, Id, Rect, Response, Ui, vec2};

use crate::msg;
use crate::play::{Judged, Review};
use crate::text::Message;
use crate::ui::boards::{Tiles, paint};
use crate::ui::kit::{self, font, palette};

const ROW_HEIGHT: f32 = 30.0;

#[derive(Default)]
pub struct Picked {
    pub pointed: Option<usize>,
    /// How far to take the match back.
    pub moves_kept: Option<usize>,
}

/// Fills `room`, if it is given.
pub fn show(ui: &mut Ui, review: &Review, room: Option<f32>) -> Picked {
    let (top, mut picked) = (ui.cursor().top(), Picked::default());
    ui.set_min_height(room.unwrap_or(0.0));
    kit::card_title(ui, msg!("playground-review"));
    kit::label(ui, review.summary());
    let most = room.map_or(240.0, |room| room - (ui.cursor().top() - top)).max(4.0 * ROW_HEIGHT);
    let (id, rect) =
        ui.allocate_space(vec2(ui.available_width(), most.min(ROW_HEIGHT * review.moves.len() as f32)));
    Tiles::rows(review.moves.len(), ROW_HEIGHT, ROW_HEIGHT).show(ui, rect, id, |ui, index, tile| {
        let judged = &review.moves[index];
        let response = row(ui, id.with(index), tile.shrink(1.0), judged);
        if response.clicked() {
            picked.moves_kept = Some(judged.moves_kept());
        } else if response.hovered() || response.has_focus() {
            picked.pointed = Some(index);
        }
    });
    picked
}

fn name(judged: &Judged) -> Message {
    let (number, player, change) = (judged.number, judged.player.name(), judged.played.named_change());
    let played = msg!("playground-review-move", number = number, player = player, change = change);
    match &judged.better {
        Some(better) => played.then(msg!("playground-review-mistake", better = better.change())),
        None => played,
    }
}

fn row(ui: &Ui, id: Id, rect: Rect, judged: &Judged) -> Response {
    let (palette, is_mistake) = (palette(ui), judged.better.is_some());
    if is_mistake || ui.rect_contains_pointer(rect) {
        ui.painter().rect_filled(
            rect,
            kit::CONTROL_RADIUS,
            if is_mistake { palette.bad_fill } else { palette.panel },
        );
    }
    let at = |x: f32| rect.left_center() + vec2(x, 0.0);
    let painter = ui.painter();
    paint::index(ui, at(26.0), Align2::RIGHT_CENTER, judged.number);
    painter.text(
        at(36.0),
        Align2::LEFT_CENTER,
        judged.player.name(),
        font::regular(font::CAPTION),
        palette.muted,
    );
    let change = judged.played.named_change().to_string();
    let shown = paint::fitted(ui, &change, font::mono(font::CODE), rect.width() - 134.0);
    let is_whole = !shown.elided && shown.text() == change;
    painter.galley(at(110.0) - vec2(0.0, shown.size().y / 2.0), shown, palette.ink);
    if is_mistake {
        ui.painter().text(
            at(rect.width() - 14.0),
            Align2::CENTER_CENTER,
            "✗",
            font::bold(font::CONTROL),
            palette.bad,
        );
    }
    let response = kit::piece(ui, rect, id, name(judged));
    // A tooltip hides the rows below, so only a row with more to say has one.
    if is_whole && !is_mistake { response } else { response.on_hover_text(name(judged).to_string()) }
}
