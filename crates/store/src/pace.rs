//! Spaces requests out, among all the processes on this computer.

use std::fs::{self, File};
use std::io::{Read as _, Seek as _, Write as _};
use std::path::Path;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

/// A clock that was set back must not stop everything.
const LONGEST_WAIT: Duration = Duration::from_secs(120);

fn now() -> Duration {
    SystemTime::now()
        .duration_since(UNIX_EPOCH)
        .unwrap_or_default()
}

/// Runs `work` alone, at least `gap` after the last that was paced by `file` ended. It gives any further time that
/// all must wait after it.
pub fn paced<T>(file: &Path, gap: Duration, work: impl FnOnce() -> (T, Duration)) -> T {
    _ = file.parent().map(fs::create_dir_all);
    let opened = File::options()
        .read(true)
        .write(true)
        .create(true)
        .truncate(false)
        .open(file);
    let Ok(mut file) = opened.and_then(|file| file.lock().map(|()| file)) else {
        // With nowhere to note the time, this process at least keeps its own pace.
        let (result, rest) = work();
        std::thread::sleep(gap + rest);
        return result;
    };
    let mut last = String::new();
    _ = file.read_to_string(&mut last);
    let ready = Duration::from_millis(last.trim().parse().unwrap_or(0)) + gap;
    std::thread::sleep(ready.saturating_sub(now()).min(LONGEST_WAIT));
    let (result, rest) = work();
    _ = file
        .rewind()
        .and_then(|()| write!(file, "{:20}", (now() + rest).as_millis()));
    result
}
