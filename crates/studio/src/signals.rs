//! What passes between the page and work that is under way: progress one way, and a pause the other.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant, UNIX_EPOCH};

use overhand_problem::{Kind, Problem};
use parking_lot::Mutex;

use crate::messages;
use crate::protocol::{Activity, ActivityKind, Pulse};

/// How long the network is left alone after it has failed, so that editing stays quick without it.
const REST_AFTER_FAILURE: Duration = Duration::from_secs(60);

type Listener = Box<dyn Fn(&Pulse) + Send + Sync>;

/// Whether a load of the game may look Magic cards up.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Network {
    Allowed,
    /// The page waits for this load, so what it lacks is left to a load in the background.
    Deferred,
}

/// The signals, as one load of the game uses them.
#[derive(Debug)]
pub(crate) struct LoadSignals {
    pub signals: Arc<Signals>,
    pub network: Network,
}

impl overhand_project::Live for LoadSignals {
    fn refusal(&self) -> Option<Problem> {
        if self.network == Network::Allowed {
            return self.signals.pause_reason();
        }
        self.signals.want_look_up();
        let waiting = || Problem::note(Kind::CannotFetch, messages::being_looked_up());
        Some(self.signals.pause_reason().unwrap_or_else(waiting))
    }

    fn note_failure(&self, failure: &Problem) {
        let mut pause = self.signals.pause.lock();
        if pause.is_none() {
            *pause = Some(Pause {
                reason: failure.clone(),
                until: Some(Instant::now() + REST_AFTER_FAILURE),
            });
        }
    }

    fn show(&self, done: usize, total: usize) {
        if self.network == Network::Allowed && total > 0 {
            self.signals
                .show_progress(ActivityKind::LookUp, done, total);
        }
    }
}

/// A time in which no cards are looked up.
struct Pause {
    reason: Problem,
    /// When it ends, or none if it lasts until the user ends it.
    until: Option<Instant>,
}

/// The news for the page, and the state of look-ups.
pub(crate) struct Signals {
    /// Whether a load has lacked something from the network.
    is_look_up_wanted: AtomicBool,
    pulse: Mutex<Pulse>,
    listener: Listener,
    pause: Mutex<Option<Pause>>,
}

impl std::fmt::Debug for Signals {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.pulse.lock().fmt(f)
    }
}

impl Signals {
    pub fn new(listener: Listener) -> Self {
        // Revisions start at the time, so that a tab which outlives its server does not take new ones for old.
        let pulse = Pulse {
            revision: UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as u64,
            ..Pulse::default()
        };
        listener(&pulse);
        Self {
            is_look_up_wanted: AtomicBool::new(false),
            pulse: Mutex::new(pulse),
            listener,
            pause: Mutex::default(),
        }
    }

    /// Changes the pulse, and tells the listener if it has become different.
    fn change(&self, change: impl FnOnce(&mut Pulse)) {
        let mut pulse = self.pulse.lock();
        let before = pulse.clone();
        change(&mut pulse);
        if *pulse != before {
            (self.listener)(&pulse);
        }
    }

    pub fn revision(&self) -> u64 {
        self.pulse.lock().revision
    }

    /// Tells the page that anything may look different.
    pub fn raise_revision(&self) {
        self.change(|pulse| pulse.revision += 1);
    }

    /// Tells the page that a check of the cards has ended.
    pub fn count_check(&self) {
        self.change(|pulse| pulse.checks += 1);
    }

    pub fn show_progress(&self, kind: ActivityKind, done: usize, total: usize) {
        self.change(|pulse| pulse.activity = Some(Activity { kind, done, total }));
    }

    /// Stops showing progress, unless it is that of other work by now.
    pub fn end_activity(&self, kind: ActivityKind) {
        self.change(|pulse| {
            pulse.activity.take_if(|activity| activity.kind == kind);
        });
    }

    pub fn want_look_up(&self) {
        self.is_look_up_wanted.store(true, Ordering::Relaxed);
    }

    /// Gives whether a look-up was wanted, and forgets that it was.
    pub fn take_wanted_look_up(&self) -> bool {
        self.is_look_up_wanted.swap(false, Ordering::Relaxed)
    }

    /// Why no cards are looked up just now, if that is so.
    pub fn pause_reason(&self) -> Option<Problem> {
        let mut pause = self.pause.lock();
        let until = pause.as_ref()?.until;
        if until.is_some_and(|until| Instant::now() > until) {
            *pause = None;
        }
        pause.as_ref().map(|pause| pause.reason.clone())
    }

    pub fn stop_look_ups(&self) {
        self.change(|pulse| pulse.is_stopped = true);
        *self.pause.lock() = Some(Pause {
            reason: Problem::error(Kind::CannotFetch, messages::look_up_stopped()),
            until: None,
        });
    }

    /// Ends a pause, whether the user asked for it or a failure caused it.
    pub fn resume_look_ups(&self) {
        self.change(|pulse| pulse.is_stopped = false);
        *self.pause.lock() = None;
    }
}
