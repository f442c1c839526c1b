//! Cleans up when Ctrl-C or another signal ends the program.

use std::io;
use std::sync::{Mutex, PoisonError};

type Cleanup = Box<dyn FnOnce() + Send>;

static CLEANUPS: Mutex<Vec<Cleanup>> = Mutex::new(Vec::new());

/// Does `start`, and has `cleanup` run if a signal comes later. No signal acts between the two.
pub fn guarded<T>(
    start: impl FnOnce() -> io::Result<T>,
    cleanup: impl FnOnce() + Send + 'static,
) -> io::Result<T> {
    static LISTENING: std::sync::Once = std::sync::Once::new();
    let mut cleanups = CLEANUPS.lock().unwrap_or_else(PoisonError::into_inner);
    let mut listening = Ok(());
    LISTENING.call_once(|| listening = listen());
    let started = listening.and_then(|()| start())?;
    cleanups.push(Box::new(cleanup));
    Ok(started)
}

fn clean_up() {
    let mut cleanups = CLEANUPS.lock().unwrap_or_else(PoisonError::into_inner);
    cleanups.drain(..).for_each(|cleanup| cleanup());
}

#[cfg(unix)]
fn listen() -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

    // A signal that is ignored, as `nohup` ignores SIGHUP, must stay so. Without `unsafe`, only
    // Linux tells which are.
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    let ignored = mask.and_then(|mask| u128::from_str_radix(mask.trim(), 16).ok());
    let ignored = ignored.unwrap_or(1 << (SIGHUP - 1));
    let fatal =
        [SIGHUP, SIGINT, SIGTERM].into_iter().filter(|signal| ignored >> (signal - 1) & 1 == 0);
    let mut signals = signal_hook::iterator::Signals::new(fatal)?;
    std::thread::Builder::new().spawn(move || {
        for signal in signals.forever() {
            clean_up();
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    })?;
    Ok(())
}

#[cfg(windows)]
fn listen() -> io::Result<()> {
    /// What a shell reports of a program that Ctrl-C ended.
    const INTERRUPTED: i32 = 130;

    let _ = ctrlc::try_set_handler(|| {
        clean_up();
        std::process::exit(INTERRUPTED);
    });
    Ok(())
}
