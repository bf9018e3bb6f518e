//! On Windows the game has no console of its own, so it uses its parent's, or shows errors in a message box.

use std::os::windows::io::AsRawHandle;

#[link(name = "kernel32")]
unsafe extern "system" {
    safe fn AttachConsole(process: u32) -> i32;
}

#[link(name = "user32")]
unsafe extern "system" {
    fn MessageBoxW(owner: usize, text: *const u16, title: *const u16, style: u32) -> i32;
}

/// Attaches to the console that the command was typed in, if any, and sets a panic hook that calls [`alert`].
pub(super) fn prepare_to_report() {
    const PARENT_PROCESS: u32 = u32::MAX;
    AttachConsole(PARENT_PROCESS);
    let usual = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        usual(panic);
        // Only a panic on the main thread is a crash.
        // A decoder's panic on a pool thread is caught, and only its file fails to load.
        if std::thread::current().name() == Some("main") {
            alert(&format!("The game has crashed. Each move is saved, so open it again to carry on.\n\n{panic}"));
        }
    }));
}

/// Shows a message box, unless errors are going to a console or a file.
pub(super) fn alert(text: &str) {
    const ERROR_ICON: u32 = 0x10;
    if std::io::stderr().as_raw_handle().is_null() {
        let [text, title] = [text, "Pips & Pebbles"].map(|text| text.encode_utf16().chain([0]).collect::<Vec<_>>());
        // SAFETY: both strings end in a zero, and outlive the call.
        unsafe { MessageBoxW(0, text.as_ptr(), title.as_ptr(), ERROR_ICON) };
    }
}
