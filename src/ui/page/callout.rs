//! Call-outs and fold-outs.

use eframe::egui::emath::Rot2;
use eframe::egui::{
    Color32, CursorIcon, Frame, Id, Margin, Rect, Role, Sense, Shape, Ui, UiBuilder, WidgetInfo, vec2,
};

use super::{WidgetHost, Writer};
use crate::lesson::{Callout, CalloutKind, Inline};
use crate::ui::kit::{self, CARD_RADIUS, Palette, font};

impl Writer<'_> {
    pub(super) fn callout(self, ui: &mut Ui, callout: &Callout, host: &mut WidgetHost<'_>) {
        let palette = kit::palette(ui);
        let (fill, ink) = colours(callout, palette);
        let is_outlined = fill == Color32::TRANSPARENT || fill == palette.panel;
        let frame =
            Frame::new().fill(fill).corner_radius(CARD_RADIUS).inner_margin(Margin::symmetric(16, 12));
        frame.stroke((1.0, if is_outlined { palette.line } else { fill })).show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.spacing_mut().item_spacing.y = 0.0;
            let heading = callout.heading();
            let writer = self.sized(font::CONTROL).bold().coloured(ink);
            match callout.fold {
                Some(index) if !writer.fold(ui, index, &heading) => return,
                None if !heading.is_empty() => drop(writer.inline(ui, &heading)),
                _ => {}
            }
            ui.add_space(if heading.is_empty() { 0.0 } else { 4.0 });
            self.nested(ui, &callout.body, host);
        });
    }

    /// The heading as a button. Returns whether the fold-out is open.
    fn fold(self, ui: &mut Ui, index: usize, heading: &Inline) -> bool {
        const INDENT: f32 = 20.0;
        // The same in both languages, so that a switch leaves a fold-out open.
        let id = Id::unique(("fold-out", self.lesson.map(|lesson| &lesson.id), index));
        let room = ui.available_rect_before_wrap();
        let beside = UiBuilder::new().max_rect(room.with_min_x(room.left() + INDENT));
        let words =
            ui.scope_builder(beside, |ui| Self { shows_links: false, ..self }.inline(ui, heading)).inner;
        let row = Rect::from_x_y_ranges(room.x_range(), words.rect.y_range()).expand2(vec2(12.0, 8.0));
        let response = ui.interact(row, id, Sense::click()).on_hover_cursor(CursorIcon::PointingHand);
        let clicked = response.clicked();
        let is_open = ui.data_mut(|data| {
            let is_open = data.get_temp_mut_or_default::<bool>(id);
            *is_open = (*is_open ^ clicked) || self.unfolds;
            *is_open
        });
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, heading.text()));
        ui.accesskit_node_builder(id, |node| node.set_expanded(is_open));
        kit::focus_ring(ui, &response, 6);
        let centre = room.min + vec2(5.0, self.line_height() / 2.0);
        let turn = Rot2::from_angle(std::f32::consts::FRAC_PI_2 * kit::motion::fade(ui, id, is_open));
        let chevron =
            [vec2(-2.0, -4.5), vec2(2.5, 0.0), vec2(-2.0, 4.5)].map(|corner| centre + turn * corner);
        ui.painter().add(Shape::line(chevron.to_vec(), (1.6, self.ink(ui))));
        is_open
    }
}

/// Its fill, and the colour of its heading.
fn colours(callout: &Callout, palette: &Palette) -> (Color32, Color32) {
    let tint = |colour: Color32| palette.page.lerp_to_gamma(colour, 0.7);
    match callout.kind {
        CalloutKind::Proof | CalloutKind::Quote => (Color32::TRANSPARENT, palette.ink),
        CalloutKind::Note => (palette.panel, palette.muted),
        CalloutKind::Definition => (palette.panel, palette.ink),
        CalloutKind::Theorem => (tint(palette.focus_fill), palette.focus),
        CalloutKind::Mistake => (tint(palette.bad_fill), palette.bad),
        CalloutKind::Recap => (tint(palette.good_fill), palette.good),
    }
}
