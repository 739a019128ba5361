//! Tells the studio and a table when to look again for changes to a game's files.

use std::time::Duration;

/// How often linked sheets are fetched again, since nothing announces their changes.
pub const LINK_INTERVAL: Duration = Duration::from_secs(5);

/// How often the files are looked at.
const LOOK_INTERVAL: Duration = Duration::from_millis(200);

/// Paces the search for changed files. Whether a file has changed is for the game's `Folder` to say.
#[derive(Default)]
pub struct Watcher {}

impl Watcher {
    /// Returns when it is time to look at the files again.
    pub fn wait(&mut self) {
        std::thread::sleep(LOOK_INTERVAL);
    }
}
