//! Runs an engine on a thread of its own, so that the table need not wait for a script that cannot be interrupted.
//!
//! QuickJS looks at the clock only between a script's steps, and one step, such as a search through a long string, can
//! take minutes. The table lends the worker its board for each job, and takes it back when the job ends or is late.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use overhand_problem::{Kind, Problem};
use parking_lot::Mutex;

use super::engine::{Engine, overdue};
use crate::board::Board;
use crate::kit::Script;

/// How long after its deadline an engine has to stop by itself, which lets it say at which line it was.
const GRACE: Duration = Duration::from_millis(250);
const STACK_BYTES: usize = 16 << 20;

/// A piece of work for the engine.
pub(super) enum Job {
    /// Gives scripts their globals.
    Furnish,
    /// Runs a script's top level.
    Run(Script),
    /// Calls the prelude with an event, which is JSON.
    Dispatch { name: String, event: String },
}

/// What came of a job.
#[derive(Default)]
pub(super) struct Done {
    /// The prelude's answer to an event, as JSON.
    pub answer: Option<String>,
    pub faults: Vec<Problem>,
}

/// An engine and its thread, which ends when this is dropped and the engine next looks at the clock.
pub(super) struct Worker {
    jobs: Sender<(Job, Instant)>,
    results: Receiver<Done>,
    /// Holds the table's board during a job, and an empty one at all other times.
    desk: Arc<Mutex<Board>>,
    thread: JoinHandle<()>,
}

fn work(desk: &Arc<Mutex<Board>>, jobs: &Receiver<(Job, Instant)>, results: &Sender<Done>) {
    let Ok(mut engine) = Engine::new() else {
        return;
    };
    for (job, deadline) in jobs {
        engine.set_deadline(deadline);
        let done = match job {
            Job::Furnish => {
                let desk = desk.clone();
                Done {
                    answer: None,
                    faults: engine.furnish(move |call| desk.lock().answer_json(&call)),
                }
            }
            Job::Run(script) => Done {
                answer: None,
                faults: engine.run(&script),
            },
            Job::Dispatch { name, event } => {
                let (answer, faults) = engine.dispatch(&name, &event);
                Done { answer, faults }
            }
        };
        _ = results.send(done);
    }
}

impl Worker {
    pub fn start() -> Result<Self, Problem> {
        let (jobs, job_inbox) = mpsc::channel();
        let (result_outbox, results) = mpsc::channel();
        let desk = Arc::new(Mutex::new(Board::empty()));
        let own_desk = desk.clone();
        let thread = std::thread::Builder::new()
            .stack_size(STACK_BYTES)
            .spawn(move || work(&own_desk, &job_inbox, &result_outbox))
            .map_err(|error| Problem::error(Kind::BadScript, "{reason}").with("reason", error))?;
        Ok(Self {
            jobs,
            results,
            desk,
            thread,
        })
    }

    /// Does a job on `board`, and comes back soon after `deadline` whatever the script is doing.
    pub fn run(&self, job: Job, board: &mut Board, deadline: Instant) -> Done {
        std::mem::swap(board, &mut self.desk.lock());
        _ = self.jobs.send((job, deadline));
        let done = self
            .results
            .recv_timeout(deadline.saturating_duration_since(Instant::now()) + GRACE);
        std::mem::swap(board, &mut self.desk.lock());
        done.unwrap_or_else(|_| Done {
            answer: None,
            faults: vec![overdue()],
        })
    }

    /// Gives up on the engine, and gives its thread, which may be busy for a while yet.
    pub fn abandon(self) -> JoinHandle<()> {
        self.thread
    }
}
