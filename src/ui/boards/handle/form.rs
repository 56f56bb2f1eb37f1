//! The small form in which a move in a large part is typed exactly.

use eframe::egui::{Id, Popup, PopupCloseBehavior, Ui};

use super::Handle;
use crate::theory::Aim;
use crate::ui::boards::paint;
use crate::ui::kit::{self, Button, Stepper};
use crate::{msg, tr};

impl Handle<'_> {
    pub(super) fn open_form(&mut self, aim: Option<Aim>) {
        (self.state.form, self.state.form_has_focus) = (aim.or(self.state.keyed), false);
    }

    pub(super) fn show_form(&mut self, ui: &Ui) {
        let (Some(mut aim), Some(bar)) = (self.state.form, self.bar) else {
            self.state.form = None;
            return;
        };
        // The click that opens the form must not also close it.
        let closing = match self.state.form_has_focus {
            true => PopupCloseBehavior::CloseOnClickOutside,
            false => PopupCloseBehavior::IgnoreClicks,
        };
        let mut is_open = true;
        let popup = Popup::new(self.response.id.with("form"), ui.ctx().clone(), bar, ui.layer_id());
        let popup = popup.open_bool(&mut is_open).close_behavior(closing).gap(paint::CAPTION_HEIGHT + 4.0);
        let made = popup.accessible_name(tr!("board-choose-move")).show(|ui| self.form(ui, &mut aim));
        if made.is_some_and(|made| made.inner) {
            self.play(aim);
            is_open = false;
        }
        if !is_open && !ui.input(|input| input.pointer.any_click()) {
            self.response.request_focus();
        }
        self.state.form = is_open.then_some(aim);
        self.aimed = Some(aim);
    }

    /// Returns whether to make the move.
    fn form(&mut self, ui: &mut Ui, aim: &mut Aim) -> bool {
        ui.set_width(Stepper::width_for(19));
        let mut is_entered = false;
        for (at, (label, number)) in
            self.choices.picker.fields().into_iter().zip([&mut aim.0, &mut aim.1]).enumerate()
        {
            let Some(label) = label else { continue };
            kit::card_title(ui, &label);
            let id: Id = self.response.id.with(("field", at));
            let field = Stepper::new(label, number).id(id).digits(19).show(ui);
            is_entered |= kit::TextField::entered(&field);
            if !ui.is_sizing_pass() && !std::mem::replace(&mut self.state.form_has_focus, true) {
                field.request_focus();
            }
        }
        let action = self.choices.action(*aim);
        match &action {
            Some(action) => kit::muted(ui, action),
            None => kit::error_line(ui, msg!("board-illegal").then(self.choices.game.rules())),
        };
        let button = Button::new(tr!("board-make-move")).primary().enabled(action.is_some());
        (button.show(ui).clicked() || is_entered) && action.is_some()
    }
}
