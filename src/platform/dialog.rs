//! The system's dialogs for choosing a file. Each call waits, so none belongs on the UI thread.

use std::path::PathBuf;

/// On Linux the dialog comes from the desktop's portal, or else from zenity. Without both it would look cancelled.
#[cfg(target_os = "linux")]
pub fn is_available() -> bool {
    let portal = || {
        let (service, path) = ("org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop");
        let session = zbus::blocking::Connection::session()?;
        zbus::blocking::Proxy::new(&session, service, path, "org.freedesktop.portal.FileChooser")?
            .get_property::<u32>("version")
    };
    portal().is_ok() || std::process::Command::new("zenity").arg("--version").output().is_ok()
}

#[cfg(not(target_os = "linux"))]
pub fn is_available() -> bool {
    true
}

/// Asks for a file to read or, given a name to suggest, to write. `None` if that is cancelled.
pub fn choose_file(extensions: &[String], all_files: &str, suggested_name: Option<&str>) -> Option<PathBuf> {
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
