//! Lets a server save its tables when Ctrl+C or the system asks the program to stop.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use signal_hook::consts::{SIGINT, SIGTERM};

const WATCH_INTERVAL: Duration = Duration::from_millis(50);
/// A disk that does not answer must not keep the program from stopping.
const SAVING_TIME: Duration = Duration::from_secs(20);
const NO_SIGNAL: usize = 0;

/// Waits for a signal to stop, runs `save`, and then lets that signal end the program.
pub(super) async fn save_on_signal(save: impl Future<Output = ()>) -> std::io::Result<()> {
    let received = Arc::new(AtomicUsize::new(NO_SIGNAL));
    for signal in [SIGINT, SIGTERM] {
        signal_hook::flag::register_usize(signal, received.clone(), signal as usize)?;
    }
    while received.load(Ordering::SeqCst) == NO_SIGNAL {
        tokio::time::sleep(WATCH_INTERVAL).await;
    }
    _ = tokio::time::timeout(SAVING_TIME, save).await;
    signal_hook::low_level::emulate_default_handler(received.load(Ordering::SeqCst) as i32)
}
