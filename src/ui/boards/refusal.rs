//! The note that says why a move that was tried is none.

use eframe::egui::{Event, Popup, PopupKind, Rect, Ui};

use super::{Board, BoardResponse, Mode};
use crate::text::Message;
use crate::ui::kit;

/// It stays beside the piece until the next move, or press of a button or a key.
pub(super) fn show(ui: &Ui, board: &Board<'_>, rect: Rect, response: &mut BoardResponse) {
    let (id, corner) = (ui.make_persistent_id("refusal"), rect.min.to_vec2());
    let is_press = |event: &Event| {
        matches!(event, Event::Key { pressed: true, .. } | Event::PointerButton { pressed: true, .. })
    };
    let stays = board.mode == Mode::Play
        && response.event.is_none()
        && !ui.input(|input| input.events.iter().any(is_press));
    let old = ui.data(|data| data.get_temp::<(Rect, Message)>(id)).filter(|_| stays);
    let Some((place, reason)) =
        response.refusal.take().map(|(place, reason)| (place.translate(-corner), reason)).or(old)
    else {
        return ui.data_mut(|data| data.remove::<(Rect, Message)>(id));
    };
    if ui.is_rect_visible(place.translate(corner)) {
        let popup = Popup::new(id, ui.ctx().clone(), place.translate(corner), ui.layer_id());
        let popup = popup.kind(PopupKind::Tooltip).interactable(false).gap(6.0).width(320.0);
        popup.show(|ui| kit::announce(&kit::error_line(ui, &reason)));
    }
    ui.data_mut(|data| data.insert_temp(id, (place, reason)));
}
