//! The thread that writes a table's game to disk, so that play never waits for it.

use std::sync::mpsc::{Receiver, Sender, TryRecvError};
use std::time::{Duration, Instant};

use overhand_rules::{Playtest, Saved};

use super::album::Wanted;
use super::pictures::Pictures;
use super::records::Records;
use super::serving::Event;

/// How long a save waits for the pictures of the cards that have just come into play.
const PAINTING_TIME: Duration = Duration::from_secs(1);

/// Writes what it is sent, or only the last of it if it has fallen behind. `kept` is the playtest record on disk.
pub(super) fn keep(
    records: &Records,
    pictures: &Pictures,
    mut kept: Playtest,
    work: &Receiver<(Saved, Playtest)>,
    events: &Sender<Event>,
) {
    let mut failure = None;
    let mut wanted = Vec::new();
    while let Some(next) = next_save(work, pictures, &mut wanted) {
        let (saved, playtest) = work.try_iter().last().unwrap_or(next);
        wanted = pictures.album.wanted(&saved);
        let started = Instant::now();
        while started.elapsed() < PAINTING_TIME
            && let Some(side) = wanted.pop_if(|side| side.is_in_use)
        {
            pictures.put_in_album(side);
        }

        let mut outcome = records.keep_last(&saved);
        if outcome.is_ok() && kept != playtest {
            outcome = records
                .keep_playtest(&kept, &playtest)
                .map(|()| kept = playtest);
        }
        if std::mem::replace(&mut failure, outcome.err()) != failure {
            _ = events.send(Event::Kept(failure.clone()));
        }
    }
}

/// Waits for the next game to save, and meanwhile paints the `wanted` pictures. None once the table has closed.
fn next_save(
    work: &Receiver<(Saved, Playtest)>,
    pictures: &Pictures,
    wanted: &mut Vec<Wanted>,
) -> Option<(Saved, Playtest)> {
    loop {
        match work.try_recv() {
            Ok(next) => return Some(next),
            Err(TryRecvError::Disconnected) => return None,
            Err(TryRecvError::Empty) => match wanted.pop() {
                Some(side) => pictures.put_in_album(side),
                None => return work.recv().ok(),
            },
        }
    }
}
