//! What is set up before Bevy starts.

/// Bevy panics when it finds no display or no graphics adapter. Neither is a bug, so a plain error is printed instead.
pub(crate) fn explain_failed_start() {
    const NO_DISPLAY: &str = "there is no display to open a window on; analyze, simulate and review work without one";
    const NO_GPU: &str = "no graphics driver was found; the game needs Vulkan, Metal, DirectX 12 or OpenGL 3.3 \
        (on Debian, the package mesa-vulkan-drivers)";
    const NO_LIBRARY: &str = "a window cannot open without libxkbcommon-x11 (on Debian, libxkbcommon-x11-0)";
    const CAUSES: [(&str, &str); 4] = [
        ("Failed to build event loop", NO_DISPLAY),
        ("Unable to find a GPU", NO_GPU),
        ("Failed to create wgpu surface", NO_GPU),
        ("libxkbcommon-x11", NO_LIBRARY),
    ];
    let usual = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        let message = panic.payload_as_str().unwrap_or_default();
        match CAUSES.iter().find(|(sign, _)| message.contains(sign)) {
            Some((_, sentence)) => {
                crate::cli::report_error(sentence);
                std::process::exit(2);
            }
            None => usual(panic),
        }
    }));
}

/// Fixes glibc's mmap threshold. Otherwise freeing one decoded sheet raises it, and later sheets come from a heap that
/// seldom shrinks.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
pub(crate) fn give_back_large_allocations() {
    const M_MMAP_THRESHOLD: i32 = -3;
    unsafe extern "C" {
        safe fn mallopt(option: i32, value: i32) -> i32;
    }
    mallopt(M_MMAP_THRESHOLD, 1 << 20);
}

#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
pub(crate) fn give_back_large_allocations() {}

pub(crate) fn require_language(launch: &crate::launch::Launch) -> Result<(), String> {
    let languages = pips_packs::Languages::new(crate::app::base::data_folder(launch).ok().as_deref());
    let unknown = launch.language.as_ref().filter(|code| languages.find(code).is_none());
    unknown.map_or(Ok(()), |code| Err(languages.refusal(code)))
}
