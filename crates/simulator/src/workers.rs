//! Plays batches of games on several threads, and hands them on in order.

use std::collections::BTreeMap;
use std::panic::{self, AssertUnwindSafe};

use overhand_problem::{Kind, Problem};
use parking_lot::{Condvar, Mutex};

use crate::batch::{Batch, Fixtures};
use crate::{Result, messages};

const STACK_BYTES: usize = 16 << 20;
/// How many batches for each thread may wait for an earlier one. This keeps the memory flat.
const MOST_AHEAD: u32 = 8;

/// What the threads share.
struct Queue<'a> {
    /// The number of the next batch to be played.
    to_play: u32,
    /// The number of the next batch to be handed on.
    to_hand_on: u32,
    waiting: BTreeMap<u32, Result<Batch>>,
    /// It is set once no more batches are wanted.
    outcome: Option<Result<()>>,
    receive: &'a mut (dyn FnMut(Batch) + Send),
}

impl Queue<'_> {
    fn hand_on_what_is_ready(&mut self) {
        while self.outcome.is_none()
            && let Some(batch) = self.waiting.remove(&self.to_hand_on)
        {
            self.to_hand_on += 1;
            match batch {
                Ok(batch) => {
                    if batch.is_last {
                        self.outcome = Some(Ok(()));
                    }
                    (self.receive)(batch);
                }
                Err(problem) => self.outcome = Some(Err(problem)),
            }
        }
    }
}

/// Plays all the games, and gives each batch to `receive` in the order of their numbers.
pub(crate) fn play_all(
    fixtures: &Fixtures<'_>,
    receive: &mut (dyn FnMut(Batch) + Send),
) -> Result<()> {
    let queue = Mutex::new(Queue {
        to_play: 0,
        to_hand_on: 0,
        waiting: BTreeMap::new(),
        outcome: None,
        receive,
    });
    let has_moved = Condvar::new();
    let batches = fixtures.games.div_ceil(fixtures.games_in_a_batch);
    let threads = (fixtures.plan.threads as u32).clamp(1, batches.max(1));
    let work_or_end_all = || {
        let work = AssertUnwindSafe(|| work(fixtures, &queue, &has_moved, threads * MOST_AHEAD));
        if let Err(reason) = panic::catch_unwind(work) {
            // The other threads would wait for ever for this one's batch.
            queue.lock().outcome = Some(Ok(()));
            has_moved.notify_all();
            panic::resume_unwind(reason);
        }
    };
    std::thread::scope(|scope| {
        for _ in 0..threads {
            let thread = std::thread::Builder::new().stack_size(STACK_BYTES);
            if let Err(error) = thread.spawn_scoped(scope, work_or_end_all) {
                let wording = messages::threads_cannot_start(&error.to_string());
                queue.lock().outcome = Some(Err(Problem::error(Kind::Internal, wording)));
                break;
            }
        }
    });
    queue.into_inner().outcome.unwrap_or(Ok(()))
}

fn work(fixtures: &Fixtures<'_>, queue: &Mutex<Queue<'_>>, has_moved: &Condvar, most_ahead: u32) {
    loop {
        let mut shared = queue.lock();
        while shared.outcome.is_none() && shared.to_play >= shared.to_hand_on + most_ahead {
            has_moved.wait(&mut shared);
        }
        let number = shared.to_play;
        let games = fixtures.games_of(number);
        if shared.outcome.is_some() || games.is_empty() {
            return;
        }
        shared.to_play += 1;
        drop(shared);

        let batch = fixtures.play(games);

        let mut shared = queue.lock();
        shared.waiting.insert(number, batch);
        shared.hand_on_what_is_ready();
        has_moved.notify_all();
    }
}
