//! Being started by a double click, or by name alone at a desktop's terminal.

use std::env;
use std::io::{self, IsTerminal};

pub fn is_started_there() -> bool {
    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    let has_screen =
        cfg!(any(windows, target_os = "macos")) || is_set("DISPLAY") || is_set("WAYLAND_DISPLAY");
    env::args_os().len() == 1 && has_screen && !is_set("SSH_CONNECTION")
}

pub fn open_browser(address: String) {
    // Some openers do not return until the browser is closed.
    std::thread::spawn(move || {
        if open::that(address).is_err() {
            tracing::info!("no browser could be opened, so open the address above yourself");
        }
    });
}

/// Windows closes a program's window as it ends, and an error would go unread.
pub fn hold_window() {
    if cfg!(windows) && is_started_there() && io::stdin().is_terminal() {
        eprintln!("Press Enter to close.");
        let _ = io::stdin().read_line(&mut String::new());
    }
}
