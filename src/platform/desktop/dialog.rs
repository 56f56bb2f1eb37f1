//! The system's dialogs.

use std::path::PathBuf;

/// On Linux the dialog comes from the desktop's portal, or else from zenity. Without both it would look cancelled.
#[cfg(target_os = "linux")]
fn is_available() -> bool {
    let portal = || {
        let (service, path) = ("org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop");
        let session = zbus::blocking::Connection::session()?;
        zbus::blocking::Proxy::new(&session, service, path, "org.freedesktop.portal.FileChooser")?
            .get_property::<u32>("version")
    };
    portal().is_ok() || std::process::Command::new("zenity").arg("--version").output().is_ok()
}

#[cfg(not(target_os = "linux"))]
fn is_available() -> bool {
    true
}

/// On a thread of its own, asks for a file to read or, given a name to suggest, to write. `answer` gets `None` if that is cancelled,
/// and is dropped unused if there is no dialog.
pub fn choose_file(
    extensions: Vec<String>,
    suggested_name: Option<String>,
    answer: impl FnOnce(Option<PathBuf>) + Send + 'static,
) {
    let all_files = crate::tr!("kit-all-files");
    _ = super::tasks::in_background("dialog", move || {
        if is_available() {
            answer(ask(&extensions, &all_files, suggested_name.as_deref()));
        }
    });
}

fn ask(extensions: &[String], all_files: &str, suggested_name: Option<&str>) -> Option<PathBuf> {
    let mut dialog = rfd::FileDialog::new();
    // Without a filter, Windows adds no extension to a name that is typed.
    if !extensions.is_empty() {
        dialog = dialog.add_filter(extensions.join(", "), extensions).add_filter(all_files, &["*"]);
    }
    match suggested_name {
        Some(name) => dialog.set_file_name(name).save_file(),
        None => dialog.pick_file(),
    }
}

/// Waits until it is dismissed.
#[cfg(feature = "no-console")]
pub fn show_error(text: &str) {
    rfd::MessageDialog::new()
        .set_level(rfd::MessageLevel::Error)
        .set_title("Nimlab")
        .set_description(text)
        .show();
}
