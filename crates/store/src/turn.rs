//! Lets one thread of one Overhand at a time read a user's file and replace it.

use std::fs::{self, File, TryLockError};
use std::time::{Duration, Instant};

use parking_lot::{Mutex, MutexGuard};

use crate::places::user_cache;

/// A run that has been suspended during its turn must not stop all others for good.
const PATIENCE: Duration = Duration::from_secs(10);

/// The sole right to rewrite the user's files, until this is dropped.
pub struct Turn {
    _among_programs: Option<File>,
    _among_threads: MutexGuard<'static, ()>,
}

/// Whether anyone has the turn at this moment.
pub(crate) fn is_anyones_turn() -> bool {
    let file = File::open(user_cache().join("turn.lock"));
    file.is_ok_and(|file| matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock)))
}

/// Waits for the turn. Hold it from reading one of the user's files until replacing it, so that no
/// other change comes between.
pub fn turn_to_rewrite() -> Turn {
    static TURN: Mutex<()> = Mutex::new(());
    let among_threads = TURN.lock();
    let file = fs::create_dir_all(user_cache())
        .and_then(|()| File::create(user_cache().join("turn.lock")))
        .ok();
    let asked = Instant::now();
    let is_taken = |file: &File| matches!(file.try_lock(), Err(TryLockError::WouldBlock));
    while file.as_ref().is_some_and(is_taken) && asked.elapsed() < PATIENCE {
        std::thread::sleep(Duration::from_millis(2));
    }
    Turn {
        _among_programs: file,
        _among_threads: among_threads,
    }
}
