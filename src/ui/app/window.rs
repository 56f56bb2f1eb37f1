//! Opens the window, or says why it cannot.

use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use eframe::NativeOptions;
use eframe::egui::{Context, Theme, ViewportBuilder};

use super::{App, Launch};
use crate::msg;
use crate::platform::storage::data_folder;
use crate::text::{Language, Message};

/// The name of `assets/nimlab.desktop`, by which a desktop finds the icon.
const APP_ID: &str = "nimlab";
const HAS_X11_OR_WAYLAND: bool = cfg!(all(unix, not(target_os = "macos")));

/// Runs until the window is closed. The error says what to install.
pub fn run(mut launch: Launch) -> Result<(), Message> {
    launch.language.unwrap_or_else(Language::of_system).make_current();
    launch.data_folder = launch.data_folder.or_else(data_folder);
    let options = options(&launch);
    let ctx = Context::default();
    ctx.options_mut(|options| options.fallback_theme = Theme::Light);
    // Before the window opens, so that its first frame has the answer.
    #[cfg(target_os = "linux")]
    super::system_theme::follow(&ctx);

    // The window's libraries panic when a system library is missing, which is no fault to report as ours.
    let opened = Arc::new(AtomicBool::new(false));
    let (usual_hook, is_open) = (panic::take_hook(), Arc::clone(&opened));
    panic::set_hook(Box::new(move |panic| {
        if is_open.load(Relaxed) {
            usual_hook(panic);
        }
    }));
    let make_app: eframe::AppCreator<'_> = Box::new(|context| {
        opened.store(true, Relaxed);
        Ok(Box::new(App::new(&context.egui_ctx, launch)))
    });
    let outcome = panic::catch_unwind(AssertUnwindSafe(|| {
        eframe::run_native_ext(APP_ID, options, Some(ctx), make_app)
    }));
    let was_open = opened.swap(true, Relaxed);

    let trouble = match outcome {
        Ok(Ok(())) => return Ok(()),
        Ok(Err(error)) => explain_error(&error),
        Err(panic) if was_open => panic::resume_unwind(panic),
        Err(panic) => {
            let text =
                panic.downcast_ref::<String>().map(String::as_str).or_else(|| panic.downcast_ref().copied());
            let cause = text.unwrap_or_default().trim_end_matches('.');
            if HAS_X11_OR_WAYLAND {
                msg!("app-no-library", cause = cause)
            } else {
                msg!("app-no-opengl", cause = cause)
            }
        }
    };
    Err(msg!("app-no-window", trouble = trouble))
}

/// With nowhere to print, the reason why no window opens goes in a dialog.
#[cfg(feature = "no-console")]
pub fn main_without_console() {
    if let Err(reason) = run(Launch::default()) {
        crate::platform::dialog::show_error(&reason.to_string());
    }
}

fn options(launch: &Launch) -> NativeOptions {
    let icon = eframe::icon_data::from_png_bytes(include_bytes!("../../../assets/nimlab.png"));
    let viewport = ViewportBuilder::default()
        .with_title("Nimlab")
        .with_app_id(APP_ID)
        .with_icon(icon.unwrap_or_default())
        .with_inner_size([1360.0, 860.0])
        .with_min_inner_size([640.0, 400.0]);
    let persistence_path = launch.data_folder.as_ref().map(|folder| folder.join("window.ron"));
    NativeOptions { viewport, persistence_path, ..NativeOptions::default() }
}

fn explain_error(error: &eframe::Error) -> Message {
    let cause = match error {
        // Its own text is a page of settings.
        eframe::Error::NoGlutinConfigs(_, cause) => cause.to_string(),
        error => error.to_string(),
    };
    // winit puts the file and line of its own source first.
    let cause = cause
        .split_once(".rs:")
        .and_then(|(_, rest)| rest.split_once(": "))
        .map_or(&*cause, |(_, cause)| cause);
    let display =
        ["WAYLAND_DISPLAY", "DISPLAY"].into_iter().flat_map(std::env::var).find(|name| !name.is_empty());
    match (error, display) {
        (eframe::Error::Winit(_) | eframe::Error::WinitEventLoop(_), display) if HAS_X11_OR_WAYLAND => {
            match display {
                None => msg!("app-no-display"),

                Some(display) => msg!("app-bad-display", display = display, cause = cause),
            }
        }
        _ if HAS_X11_OR_WAYLAND => msg!("app-no-opengl-linux", cause = cause),
        _ => msg!("app-no-opengl", cause = cause),
    }
}
