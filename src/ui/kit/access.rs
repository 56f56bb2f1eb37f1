//! What painted things need for the keyboard and the screen reader.

use eframe::egui::accesskit::Live;
use eframe::egui::{
    CursorIcon, Id, Key, Rect, Response, Role, Sense, StrokeKind, Ui, Vec2, WidgetInfo, vec2,
};

use super::{CONTROL_RADIUS, palette};

/// Makes a painted thing clickable, focusable and named. Call it after painting, so that the ring is on top.
pub fn piece(ui: &Ui, rect: Rect, id: Id, name: impl ToString) -> Response {
    let response = ui.interact(rect, id, Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, ui.is_enabled(), name.to_string()));
    focus_ring(ui, &response, CONTROL_RADIUS);
    response.on_hover_cursor(CursorIcon::PointingHand)
}

/// Rings a control that has the keyboard, and scrolls to it when it gets it.
pub fn focus_ring(ui: &Ui, response: &Response, radius: u8) {
    if response.gained_focus() {
        ui.scroll_to_rect(response.rect.expand(12.0), None);
    }
    if has_keyboard(response) {
        let ring = response.rect.expand(1.0);
        ui.painter().rect_stroke(ring, radius.saturating_add(1), (2.0, palette(ui).n), StrokeKind::Outside);
    }
}

/// Unlike `Response::has_focus`, this stays true while another window is in front.
pub fn has_keyboard(response: &Response) -> bool {
    response.ctx.memory(|memory| memory.has_focus(response.id))
}

/// On a touch screen, a swipe over text or pieces scrolls the page. Every move can be made by taps.
pub fn drag_unless_touch(ui: &Ui) -> Sense {
    if ui.input(|input| input.has_touch_screen()) { Sense::hover() } else { Sense::DRAG }
}

pub fn is_aimed_at(response: &Response) -> bool {
    response.hovered() || has_keyboard(response)
}

/// Call it inside a scroll area that has no controls to tab to.
pub fn scroll_by_keys(ui: &Ui) {
    let page = 0.9 * ui.clip_rect().height();
    let far = 100.0 * page;
    let steps = [
        (Key::ArrowUp, 48.0),
        (Key::ArrowDown, -48.0),
        (Key::PageUp, page),
        (Key::PageDown, -page),
        (Key::Home, far),
        (Key::End, -far),
    ];
    for (_, step) in steps.into_iter().filter(|&(key, _)| ui.input(|input| input.key_pressed(key))) {
        ui.scroll_with_delta(vec2(0.0, step));
    }
}

/// Takes room for a picture that `summary` puts in words.
pub fn picture(ui: &mut Ui, size: Vec2, summary: impl ToString) -> (Rect, Response) {
    let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
    describe(&response, summary);
    (rect, response)
}

/// Gives a plot or a drawing its summary in words.
pub fn describe(response: &Response, summary: impl ToString) {
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, summary.to_string()));
}

/// Has a screen reader say this label whenever it appears or changes.
pub fn announce(response: &Response) {
    response.ctx.accesskit_node_builder(response.id, |node| node.set_live(Live::Polite));
}

/// For pieces that go when they are used: the first one to appear afterwards takes over the keyboard.
pub fn inherit_keyboard(ui: &Ui, piece: &Response) {
    let slot = ui.scope_id().with("used piece");
    if piece.clicked() && has_keyboard(piece) {
        return ui.data_mut(|data| _ = data.insert_temp(slot, piece.id));
    }
    let Some(used) = ui.data(|data| data.get_temp::<Id>(slot)) else { return };
    match ui.memory(|memory| memory.focused()) {
        Some(focused) if focused == used => return,
        Some(_) => {}
        None => piece.request_focus(),
    }
    ui.data_mut(|data| data.remove::<Id>(slot));
}
