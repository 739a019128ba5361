//! The thread that writes a table's game to disk, so that play never waits for it.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, TryRecvError};
use std::time::{Duration, Instant};

use overhand_rules::{Playtest, Saved};

use crate::Result;
use crate::album::WantedSide;
use crate::event::Event;
use crate::pictures::Pictures;
use crate::records::Records;

/// How long a save waits for the pictures of the cards that have just come into play.
const PAINTING_TIME: Duration = Duration::from_secs(1);

/// All that is saved of a table at one moment.
pub(crate) struct Snapshot {
    pub game: Saved,
    pub playtest: Playtest,
}

/// The state of the thread that saves.
pub(crate) struct Keeper {
    pub records: Records,
    pub pictures: Arc<Pictures>,
    /// The table's playtest record as it was last written.
    pub playtest_on_disk: Playtest,
    pub snapshots: Receiver<Snapshot>,
    /// Tells the table when saving fails, and when it works again.
    pub events: Sender<Event>,
}

impl Keeper {
    /// Writes each snapshot, or only the newest if it has fallen behind, until the table has closed.
    pub fn run(mut self) {
        let mut last_failure = None;
        let mut wanted = Vec::new();
        while let Some(next) = self.next_snapshot(&mut wanted) {
            let snapshot = self.snapshots.try_iter().last().unwrap_or(next);
            wanted = self.pictures.album.wanted(&snapshot.game);
            self.paint_cards_in_use(&mut wanted);
            let failure = self.write(snapshot).err();
            if failure != last_failure {
                _ = self.events.send(Event::SavingChanged(failure.clone()));
                last_failure = failure;
            }
        }
    }

    /// Waits for the next snapshot, and meanwhile paints the `wanted` pictures. None once the table has closed.
    fn next_snapshot(&self, wanted: &mut Vec<WantedSide>) -> Option<Snapshot> {
        loop {
            match self.snapshots.try_recv() {
                Ok(next) => return Some(next),
                Err(TryRecvError::Disconnected) => return None,
                Err(TryRecvError::Empty) => match wanted.pop() {
                    Some(side) => self.pictures.put_in_album(side),
                    None => return self.snapshots.recv().ok(),
                },
            }
        }
    }

    fn paint_cards_in_use(&self, wanted: &mut Vec<WantedSide>) {
        let started = Instant::now();
        while started.elapsed() < PAINTING_TIME
            && let Some(side) = wanted.pop_if(|side| side.is_in_use)
        {
            self.pictures.put_in_album(side);
        }
    }

    fn write(&mut self, snapshot: Snapshot) -> Result<()> {
        self.records.keep_last(&snapshot.game)?;
        if snapshot.playtest != self.playtest_on_disk {
            self.records
                .keep_playtest(&self.playtest_on_disk, &snapshot.playtest)?;
            self.playtest_on_disk = snapshot.playtest;
        }
        Ok(())
    }
}
