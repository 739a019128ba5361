//! What passes between the page and work that is under way: progress one way, and a pause the other.

use std::sync::Mutex;
use std::time::{Duration, Instant};

use overhand_problem::{Kind, Problem};

use super::lock;
use super::protocol::{Activity, Pulse};

/// How long the network is left alone after it has failed, so that editing stays quick without it.
const REST: Duration = Duration::from_secs(60);

type Listener = Box<dyn Fn(&Pulse) + Send + Sync>;

pub(crate) struct Signals {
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
    pub(super) fn new(listener: Listener) -> Self {
        // A tab that outlives its server must not take the next one's revisions for old ones.
        let revision = std::time::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as u64;
        let pulse = Pulse { revision, ..Pulse::default() };
        listener(&pulse);
        Self { pulse: pulse.into(), listener, pause: Mutex::default() }
    }

    pub(super) fn pulse(&self) -> Pulse {
        lock(&self.pulse).clone()
    }

    pub(super) fn change(&self, change: impl FnOnce(&mut Pulse)) {
        let mut pulse = lock(&self.pulse);
        let before = pulse.clone();
        change(&mut pulse);
        if *pulse != before {
            (self.listener)(&pulse);
        }
    }

    pub fn show(&self, kind: &str, done: usize, total: usize) {
        self.change(|pulse| pulse.activity = Some(Activity { kind: kind.to_owned(), done, total }));
    }

    pub(super) fn end(&self, kind: &str) {
        self.change(|pulse| _ = pulse.activity.take_if(|activity| activity.kind == kind));
    }

    pub fn pause(&self) -> Option<Problem> {
        lock(&self.pause)
            .clone()
            .filter(|(_, until)| until.is_none_or(|until| Instant::now() < until))
            .map(|(why, _)| why)
    }

    pub fn note_failure(&self, failure: &Problem) {
        *lock(&self.pause) = Some((failure.clone(), Some(Instant::now() + REST)));
    }

    pub(super) fn set_stopped(&self, is_stopped: bool) {
        *lock(&self.pause) = is_stopped.then(|| (Problem::error(Kind::CannotFetch, "the look-up was stopped"), None));
    }
}
