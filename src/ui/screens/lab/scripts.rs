//! The menu of the user's scripts, and its dialogs for renaming and deleting one.

use eframe::egui::{Context, Ui};

use crate::learner::{Script, Scripts};
use crate::text::Message;
use crate::ui::kit::{self, Button, TextField};
use crate::{msg, tr};

#[derive(Default)]
pub struct ScriptMenu {
    dialog: Option<Dialog>,
}

enum Dialog {
    Rename { id: u64, name: String, error: Option<Message>, has_focus: bool },
    Delete(Script),
}

pub enum Choice {
    /// The menu has just been opened.
    Looking,
    Open(Script),
    New,
    Renamed,
    Deleted,
}

impl ScriptMenu {
    pub fn button(&mut self, ui: &mut Ui, scripts: &Scripts) -> Option<Choice> {
        let open = scripts.open().filter(|open| open.text.is_ok());
        let name = open.as_ref().map_or_else(|| tr!("lab-first-name"), |open| open.name.clone());
        let button = Button::new(short(&name, 14)).name(tr!("lab-scripts", name = name));
        let menu = kit::menu(ui, button, |ui| {
            // Otherwise the divider would take the width of the window.
            ui.set_max_width(280.0);
            let mut choice = kit::menu_item(ui, tr!("lab-new"), false).clicked().then_some(Choice::New);
            if let Some(open) = &open {
                if kit::menu_item(ui, tr!("lab-rename"), false).clicked() {
                    let (id, name) = (open.id, open.name.clone());
                    self.dialog = Some(Dialog::Rename { id, name, error: None, has_focus: false });
                }
                if kit::menu_item(ui, tr!("lab-delete"), false).clicked() {
                    self.dialog = Some(Dialog::Delete(open.clone()));
                }
            }
            for (index, script) in scripts.all().into_iter().enumerate() {
                if index == 0 {
                    ui.add_space(4.0);
                    kit::divider(ui);
                    ui.add_space(4.0);
                }
                let is_open = open.as_ref().is_some_and(|open| open.id == script.id);
                let name = short(&script.name, 48);
                let label = if script.text.is_ok() { name } else { tr!("lab-unreadable-name", name = name) };
                if kit::menu_item(ui, label, is_open).clicked() && !is_open {
                    choice = Some(Choice::Open(script));
                }
            }
            choice
        });
        menu.inner.flatten().or(menu.response.clicked().then_some(Choice::Looking))
    }

    pub fn dialogs(&mut self, ctx: &Context, scripts: &Scripts) -> Option<Choice> {
        let mut choice = None;
        let stays_open = match self.dialog.as_mut()? {
            Dialog::Rename { id, name, error, has_focus } => {
                kit::dialog(ctx, msg!("lab-rename-title"), 400.0, |ui| {
                    let field = TextField::new(tr!("lab-name"), name).invalid(error.is_some()).show(ui);
                    if !ui.is_sizing_pass() && !std::mem::replace(has_focus, true) {
                        field.request_focus();
                    }
                    error.take_if(|_| field.changed());
                    error.iter().for_each(|error| _ = kit::error_line(ui, error));
                    if kit::primary_button(ui, tr!("lab-rename-yes")).clicked() || TextField::entered(&field)
                    {
                        *error = scripts.rename(*id, name).err().map(|error| error.message().clone());
                        (*has_focus, choice) = (false, error.is_none().then_some(Choice::Renamed));
                    }
                })
            }
            Dialog::Delete(script) => kit::dialog(ctx, msg!("lab-delete-title"), 400.0, |ui| {
                kit::label(ui, msg!("lab-delete-warning", name = &script.name));
                kit::row(ui, |ui| {
                    if kit::primary_button(ui, tr!("lab-delete-no")).clicked() {
                        ui.close();
                    }
                    if Button::new(tr!("lab-delete-yes")).bad().show(ui).clicked() {
                        scripts.delete(script.id);
                        choice = Some(Choice::Deleted);
                    }
                });
            }),
        };
        if !stays_open || choice.is_some() {
            self.dialog = None;
            ctx.request_repaint();
        }
        choice
    }
}

/// The beginning of a name, in about the width of `most` Latin letters.
fn short(name: &str, most: usize) -> String {
    let mut width = 0;
    let fits = |&c: &char| {
        width += 1 + usize::from(crate::text::is_wide(c));
        width <= most
    };
    let kept: String = name.chars().take_while(fits).collect();
    if kept.len() < name.len() { kept + "…" } else { kept }
}
