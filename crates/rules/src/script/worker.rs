//! Runs an engine on a thread of its own, so that nobody need wait for a script that cannot be interrupted.
//!
//! QuickJS checks the deadline only between a script's steps, and one step, such as a search through a long string, can
//! take minutes. The worker is lent the board for each job, which is taken back when the job ends or is late.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use overhand_problem::Problem;
use parking_lot::Mutex;

use super::engine::{Engine, Limit, Reply, failure, overdue};
use crate::board::Board;
use crate::kit::Script;

/// How long after its deadline an engine has to stop by itself, which lets it say at which line it was.
const GRACE: Duration = Duration::from_millis(250);
const STACK_BYTES: usize = 16 << 20;

/// A piece of work for the engine.
pub(super) enum Job {
    /// Gives scripts their globals.
    InstallGlobals,
    /// Runs a script's top level.
    Run(Script),
    /// Hands the prelude an event, whose details are JSON.
    Dispatch { name: &'static str, details: String },
}

struct TimedJob {
    job: Job,
    deadline: Instant,
}

/// An engine and its thread. When this is dropped, the thread ends as soon as its script has stopped.
pub(super) struct Worker {
    jobs: Sender<TimedJob>,
    replies: Receiver<Reply>,
    /// The game's board during a job, and an empty one at all other times.
    lent_board: Arc<Mutex<Board>>,
    thread: JoinHandle<()>,
}

fn do_jobs(board: &Arc<Mutex<Board>>, jobs: &Receiver<TimedJob>, replies: &Sender<Reply>) {
    let Ok(mut engine) = Engine::new() else {
        return;
    };
    for TimedJob { job, deadline } in jobs {
        engine.set_limit(Limit::Deadline(deadline));
        let reply = match job {
            Job::InstallGlobals => engine.install_globals(board),
            Job::Run(script) => engine.run(&script),
            Job::Dispatch { name, details } => engine.dispatch(name, &details),
        };
        if replies.send(reply).is_err() {
            return;
        }
    }
}

impl Worker {
    pub fn start() -> Result<Self, Problem> {
        let (jobs, job_receiver) = mpsc::channel();
        let (reply_sender, replies) = mpsc::channel();
        let lent_board = Arc::new(Mutex::new(Board::empty()));
        let board = lent_board.clone();
        let thread = std::thread::Builder::new()
            .stack_size(STACK_BYTES)
            .spawn(move || do_jobs(&board, &job_receiver, &reply_sender))
            .map_err(|error| failure(&error.to_string()))?;
        Ok(Self {
            jobs,
            replies,
            lent_board,
            thread,
        })
    }

    /// Does a job on `board`, and comes back soon after `deadline` whatever the script is doing.
    pub fn run(&self, job: Job, board: &mut Board, deadline: Instant) -> Reply {
        std::mem::swap(board, &mut self.lent_board.lock());
        let reply = self.send_and_wait(job, deadline);
        std::mem::swap(board, &mut self.lent_board.lock());
        reply.unwrap_or_else(|| Reply {
            answer: None,
            faults: vec![overdue()],
        })
    }

    /// Gives none if the reply is late, or the thread has ended.
    fn send_and_wait(&self, job: Job, deadline: Instant) -> Option<Reply> {
        self.jobs.send(TimedJob { job, deadline }).ok()?;
        let patience = deadline.saturating_duration_since(Instant::now()) + GRACE;
        self.replies.recv_timeout(patience).ok()
    }

    /// Gives up on the engine, and gives its thread, which may be busy for a while yet.
    pub fn abandon(self) -> JoinHandle<()> {
        self.thread
    }
}
