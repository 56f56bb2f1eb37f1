//! Follows the desktop's choice of light or dark on Linux, where winit does not know it.

use eframe::egui::{Context, Theme};
use zbus::blocking::{Connection, Proxy};
use zbus::zvariant::{OwnedValue, Value};

const SETTING: (&str, &str) = ("org.freedesktop.appearance", "color-scheme");

/// Asks the desktop's settings portal, on a thread of its own. With no portal the theme stays light.
pub(super) fn follow(ctx: &Context) {
    let ctx = ctx.clone();
    _ = crate::platform::in_background("theme", move || _ = listen(&ctx));
}

fn listen(ctx: &Context) -> zbus::Result<()> {
    let (service, path) = ("org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop");
    let portal = Proxy::new(&Connection::session()?, service, path, "org.freedesktop.portal.Settings")?;
    let changes = portal.receive_signal_with_args("SettingChanged", &[(0, SETTING.0), (1, SETTING.1)])?;
    let adopt = |value: &Value<'_>| {
        let theme = if is_dark(value) { Theme::Dark } else { Theme::Light };
        ctx.options_mut(|options| options.fallback_theme = theme);
        ctx.request_repaint();
    };
    let first: OwnedValue = portal.call("Read", &SETTING)?;
    adopt(&first);
    for change in changes {
        adopt(&change.body().deserialize::<(String, String, OwnedValue)>()?.2);
    }
    Ok(())
}

/// 1 prefers dark, 2 light and 0 neither. `Read` wraps the number twice.
fn is_dark(value: &Value<'_>) -> bool {
    match value {
        Value::Value(inner) => is_dark(inner),
        number => *number == Value::U32(1),
    }
}
