//! A card over the whole window, which holds the keyboard until it is closed.

use eframe::egui::{Context, Frame, Id, Margin, Modal, ScrollArea, Ui};

use super::{Text, card_frame, palette, quiet_button, sides};
use crate::text::Message;
use crate::tr;

/// Returns whether it stays open. Escape, its Close button, a click outside and `ui.close()` all close it.
pub fn dialog(ctx: &Context, title: Message, width: f32, contents: impl FnOnce(&mut Ui)) -> bool {
    let (id, window) = (Id::unique(title.key()), ctx.content_rect());
    let opener = opener(ctx, id);
    take_hold(ctx);
    let modal = Modal::new(id).backdrop_color(palette(ctx).shade).frame(Frame::NONE);
    let response = modal.show(ctx, |ui| {
        card_frame(ui)
            .inner_margin(Margin { right: 4, ..Margin::same(16) })
            .shadow(ui.visuals().popup_shadow)
            .show(ui, |ui| {
                ui.set_width(width.min(window.width() - 64.0).max(120.0));
                let title = |ui: &mut Ui| {
                    ui.add_space(4.0);
                    Text::new(title).size(18.0).bold().show(ui)
                };
                let close = |ui: &mut Ui| {
                    ui.add_space(12.0);
                    quiet_button(ui, tr!("kit-close"))
                };
                if sides(ui, title, close).1.clicked() {
                    ui.close();
                }
                let height = (window.height() - 88.0).max(64.0);
                let area = ScrollArea::vertical().max_height(height).min_scrolled_height(height);
                // Room for the focus ring, and at the right for the scroll bar.
                let margin = Margin { right: 16, ..Margin::same(4) };
                area.auto_shrink([false, true]).content_margin(margin).show(ui, contents);
            });
    });
    let closes = !take_hold(ctx) && response.should_close();
    if let Some(opener) = opener.filter(|_| closes) {
        return_focus(ctx, opener);
    }
    !closes
}

/// The dialog that is being drawn stays open in this pass, since closing it would drop what it is saving.
pub fn hold_dialog(ctx: &Context) {
    ctx.data_mut(|data| data.insert_temp(Id::unique("dialog held"), true));
}

fn take_hold(ctx: &Context) -> bool {
    ctx.data_mut(|data| data.remove_temp(Id::unique("dialog held"))).unwrap_or(false)
}

/// The control that had the keyboard when the dialog opened.
fn opener(ctx: &Context, dialog: Id) -> Option<Id> {
    let (now, focused) = (ctx.cumulative_pass_nr(), ctx.memory(|memory| memory.focused()));
    ctx.data_mut(|data| {
        let still_open = data.get_temp::<(u64, Option<Id>)>(dialog).filter(|(shown, _)| shown + 1 == now);
        let opener = still_open.map_or(focused, |(_, opener)| opener);
        data.insert_temp(dialog, (now, opener));
        opener
    })
}

/// egui keeps the keyboard from what is behind a dialog for one more pass, so this is done after that one.
fn return_focus(ctx: &Context, opener: Id) {
    let now = ctx.cumulative_pass_nr();
    ctx.data_mut(|data| data.insert_temp(Id::unique("dialog closed"), (opener, now)));
    ctx.request_repaint();
}

/// The app calls this at the end of each pass.
pub fn finish_returning_focus(ctx: &Context) {
    let slot = Id::unique("dialog closed");
    if let Some((opener, closed)) = ctx.data(|data| data.get_temp::<(Id, u64)>(slot))
        && closed < ctx.cumulative_pass_nr()
    {
        ctx.data_mut(|data| data.remove::<(Id, u64)>(slot));
        // A screen reader must not be sent to a control that has gone.
        if ctx.viewport(|viewport| viewport.this_pass.widgets.contains(opener)) {
            ctx.memory_mut(|memory| memory.request_focus(opener));
            ctx.request_repaint();
        }
    }
}
