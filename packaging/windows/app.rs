//! The app alone. A Windows program either has a console or cannot be waited for by one, so the commands stay in `nimlab`.

#![windows_subsystem = "windows"]

fn main() {
    nimlab::main_without_console();
}
