//! Spaces requests out, among all the processes on this computer.

use std::fs::{self, File};
use std::io::{self, Read as _, Seek as _, Write as _};
use std::path::Path;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

/// A clock that was set back must not stop everything.
const LONGEST_WAIT: Duration = Duration::from_secs(120);

/// What a piece of paced work gives.
pub struct Paced<T> {
    /// The result for the caller.
    pub result: T,
    /// How long everyone must wait after this work, on top of the usual gap.
    pub extra_wait: Duration,
}

fn now() -> Duration {
    SystemTime::now()
        .duration_since(UNIX_EPOCH)
        .unwrap_or_default()
}

/// Runs `work` alone, at least `gap` after the end of the last work that used the same `file`.
///
/// The file is the lock, and holds the time from which the next gap is counted.
pub fn paced<T>(file: &Path, gap: Duration, work: impl FnOnce() -> Paced<T>) -> T {
    let Ok(mut file) = open_locked(file) else {
        // With nowhere to note the time, this process at least keeps its own pace.
        let done = work();
        std::thread::sleep(gap + done.extra_wait);
        return done.result;
    };
    let mut last_end = String::new();
    _ = file.read_to_string(&mut last_end);
    let start = Duration::from_millis(last_end.trim().parse().unwrap_or(0)) + gap;
    std::thread::sleep(start.saturating_sub(now()).min(LONGEST_WAIT));
    let done = work();
    if file.rewind().is_ok() {
        // The fixed width covers whatever was written before.
        _ = write!(file, "{:20}", (now() + done.extra_wait).as_millis());
    }
    done.result
}

fn open_locked(path: &Path) -> io::Result<File> {
    if let Some(folder) = path.parent() {
        _ = fs::create_dir_all(folder);
    }
    let file = File::options()
        .read(true)
        .write(true)
        .create(true)
        .truncate(false)
        .open(path)?;
    file.lock()?;
    Ok(file)
}
