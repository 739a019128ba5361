//! What passes between the page and work that is under way: progress one way, and a pause the other.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use overhand_problem::{Kind, Problem};
use parking_lot::Mutex;

use super::protocol::{Activity, Pulse};

/// How long the network is left alone after it has failed, so that editing stays quick without it.
const REST: Duration = Duration::from_secs(60);

type Listener = Box<dyn Fn(&Pulse) + Send + Sync>;

/// What a load of the game is handed by the studio.
#[derive(Debug)]
pub(super) struct Handle {
    pub signals: Arc<Signals>,
    /// False for a load that the page waits for, which leaves the network to one in the background.
    pub may_fetch: bool,
}

impl overhand_project::Live for Handle {
    fn refusal(&self) -> Option<Problem> {
        self.signals
            .is_wanted
            .fetch_or(!self.may_fetch, Ordering::Relaxed);
        let waiting = || Problem::note(Kind::CannotFetch, "some cards are being looked up");
        self.signals
            .pause()
            .or_else(|| (!self.may_fetch).then(waiting))
    }

    fn note_failure(&self, failure: &Problem) {
        self.signals
            .pause
            .lock()
            .get_or_insert_with(|| (failure.clone(), Some(Instant::now() + REST)));
    }

    fn show(&self, done: usize, total: usize) {
        if self.may_fetch && total > 0 {
            self.signals.show("look_up", done, total);
        }
    }
}

pub(super) struct Signals {
    /// Whether a load has lacked something from the network.
    pub is_wanted: AtomicBool,
    pulse: Mutex<Pulse>,
    listener: Listener,
    /// Why no cards are looked up, and until when.
    pause: Mutex<Option<(Problem, Option<Instant>)>>,
}

impl std::fmt::Debug for Signals {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.pulse().fmt(f)
    }
}

impl Signals {
    pub fn new(listener: Listener) -> Self {
        // A tab that outlives its server must not take the next one's revisions for old ones.
        let revision = std::time::UNIX_EPOCH
            .elapsed()
            .unwrap_or_default()
            .as_millis() as u64;
        let pulse = Pulse {
            revision,
            ..Pulse::default()
        };
        listener(&pulse);
        Self {
            is_wanted: false.into(),
            pulse: pulse.into(),
            listener,
            pause: Mutex::default(),
        }
    }

    pub fn pulse(&self) -> Pulse {
        self.pulse.lock().clone()
    }

    pub fn change(&self, change: impl FnOnce(&mut Pulse)) {
        let mut pulse = self.pulse.lock();
        let before = pulse.clone();
        change(&mut pulse);
        if *pulse != before {
            (self.listener)(&pulse);
        }
    }

    pub fn show(&self, kind: &str, done: usize, total: usize) {
        self.change(|pulse| {
            pulse.activity = Some(Activity {
                kind: kind.to_owned(),
                done,
                total,
            })
        });
    }

    pub fn end(&self, kind: &str) {
        self.change(|pulse| _ = pulse.activity.take_if(|activity| activity.kind == kind));
    }

    pub fn pause(&self) -> Option<Problem> {
        let mut pause = self.pause.lock();
        pause.take_if(|(_, until)| until.is_some_and(|until| Instant::now() > until));
        pause.as_ref().map(|(why, _)| why.clone())
    }

    pub fn set_stopped(&self, is_stopped: bool) {
        self.change(|pulse| pulse.is_stopped = is_stopped);
        *self.pause.lock() = is_stopped.then(|| {
            (
                Problem::error(Kind::CannotFetch, "the look-up was stopped"),
                None,
            )
        });
    }
}
