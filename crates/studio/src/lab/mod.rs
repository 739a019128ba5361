//! The balance lab: has bots play the game on threads of their own, and keeps what they found.

mod history;
mod playing;
mod replaying;
mod viewing;

use std::path::Path;
use std::sync::Arc;

use overhand_jobs::lab::Run;
use overhand_problem::Problem;
use overhand_store::Stamp;
use parking_lot::Mutex;

use crate::Result;
use crate::protocol::LabProgress;
use history::History;

/// What the studio shares with the thread that plays.
#[derive(Default)]
pub(crate) struct Lab {
    bench: Mutex<Bench>,
    /// Held while a run is started or stopped. It has the thread of the last run.
    player: Mutex<Option<playing::Player>>,
    last_read: Mutex<Option<ReadHistory>>,
    rules: Mutex<Option<playing::RulesCheck>>,
}

/// What is being played.
#[derive(Clone, Default)]
struct Bench {
    progress: Option<LabProgress>,
    /// The run so far. It is also kept here if it could not be stored.
    live: Option<Arc<Run>>,
    /// Why the last run failed, or could not be stored.
    failure: Option<Problem>,
}

/// The history as its file had it at one time.
struct ReadHistory {
    stamp: Option<Stamp>,
    history: Arc<History>,
}

impl Lab {
    /// The runs that are kept. Their file is read again only when it has changed.
    fn history(&self, root: &Path) -> Result<Arc<History>> {
        let mut last_read = self.last_read.lock();
        let stamp = Stamp::of(&root.join(history::FILE));
        if let Some(read) = last_read.as_ref().filter(|read| read.stamp == stamp) {
            return Ok(read.history.clone());
        }
        let history = Arc::new(History::read(root)?);
        *last_read = Some(ReadHistory {
            stamp,
            history: history.clone(),
        });
        Ok(history)
    }
}
