//! Printing: tables, JSON, progress bars, warnings and errors.

use std::io::{self, Write};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressState, ProgressStyle};

use super::Failure;
use pips_core::ai::FreeMemory;

/// A broken pipe is not an error, since a reader such as `head` may stop early.
pub(super) fn print(text: &str) -> Result<(), Failure> {
    match writeln!(io::stdout(), "{}", text.trim_end()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(format!("cannot print: {error}").into()),
        _ => Ok(()),
    }
}

/// Reports an error that ends the program.
pub(crate) fn report_error(failure: impl std::fmt::Display) {
    writeln!(io::stderr(), "error: {failure}").ok();
    #[cfg(windows)]
    super::windows::alert(&format!("The game cannot go on: {failure}."));
}

pub(super) fn warn(problem: &str) {
    writeln!(io::stderr(), "warning: {problem}").ok();
}

pub(super) fn json(value: &impl serde::Serialize) -> Result<String, Failure> {
    Ok(serde_json::to_string(value)?)
}

/// Runs `work`, and shows a progress bar if it takes long.
/// Without a `length`, shows the elapsed time and the bar's message instead.
pub(super) fn with_progress<T>(length: Option<u64>, work: impl FnOnce(&ProgressBar) -> T) -> T {
    const PATIENCE: Duration = Duration::from_millis(700);
    const CELLS: usize = 30;
    let gauge = |state: &ProgressState, line: &mut dyn std::fmt::Write| {
        let written = match state.len() {
            _ if state.elapsed() < PATIENCE => Ok(()),
            None => write!(line, "{} s", state.elapsed().as_secs()),
            Some(_) => {
                let (done, left) = ("#".repeat((state.fraction() * CELLS as f32) as usize), state.eta().as_secs() + 1);
                write!(line, "[{done:-<CELLS$}] {:.0}%, {left} s left", state.fraction() * 100.0)
            }
        };
        written.ok();
    };
    let style = ProgressStyle::with_template("{gauge} {wide_msg}").expect("the template is well formed");
    let bar = length.map_or_else(ProgressBar::no_length, ProgressBar::new).with_style(style.with_key("gauge", gauge));
    let has_room_for_a_thread = FreeMemory::now().share_with_threads(2, 0).0 > 1;
    let answer = if !bar.is_hidden() && has_room_for_a_thread { while_ticking(&bar, work) } else { work(&bar) };
    bar.finish_and_clear();
    answer
}

/// Redraws the bar from a thread while `work` runs. Indicatif's own ticker would panic if its thread could not start.
fn while_ticking<T>(bar: &ProgressBar, work: impl FnOnce(&ProgressBar) -> T) -> T {
    const TICK: Duration = Duration::from_millis(200);
    thread::scope(|scope| {
        let (working, finished) = mpsc::sync_channel(0);
        let tick = move || {
            while finished.recv_timeout(TICK) != Err(RecvTimeoutError::Disconnected) {
                bar.tick();
            }
        };
        thread::Builder::new().spawn_scoped(scope, tick).ok();
        // Waits for the thread to run, so that it has taken its memory before the work measures what is left.
        working.send(()).ok();
        work(bar)
    })
}
