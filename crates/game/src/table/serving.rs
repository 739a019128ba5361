//! The one thread that holds a table. It never waits for a socket, and the game saves itself on another.

use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender};
use std::time::Duration;

use overhand_problem::Problem;
use overhand_table::protocol::{Fault, Invitation, Refusal, Request};
use overhand_table::{Clock, Errand, Kit, Playtest, Role, Saved, Table};

use super::records::Records;

const SAVE_INTERVAL: u64 = 1000;
/// Requests that are waiting are answered by one update, up to so many.
const BATCH: usize = 32;

/// Hands a message to a connection without waiting. False if it has gone, or is too far behind.
pub type Outlet = Box<dyn Fn(Arc<str>) -> bool + Send>;

pub(super) enum Event {
    Join(u64, Role, Outlet),
    Leave(u64),
    Request(u64, Request),
    Reloaded(Option<(Box<Kit>, Vec<Invitation>)>, Vec<Problem>),
    Kept(Option<Problem>),
    Faults(Sender<Vec<Problem>>),
    Close,
}

pub(super) struct Serving {
    pub table: Table,
    pub clock: Clock,
    pub records: Records,
    pub keeper: Sender<(Saved, Playtest)>,
    pub outlets: BTreeMap<u64, Outlet>,
    pub problems: Vec<Problem>,
    pub cannot_keep: Option<Problem>,
    pub say: fn(&str),
}

/// Writes what it is sent, or only the last of it if it has fallen behind.
pub(super) fn keep(records: &Records, mut kept: Playtest, work: &Receiver<(Saved, Playtest)>, events: &Sender<Event>) {
    let mut failure = None;
    while let Ok(next) = work.recv() {
        let (saved, playtest) = work.try_iter().last().unwrap_or(next);
        let mut outcome = records.keep_last(&saved);
        if outcome.is_ok() && kept != playtest {
            outcome = records.keep_playtest(&kept, &playtest).map(|()| kept = playtest);
        }
        if std::mem::replace(&mut failure, outcome.err()) != failure {
            _ = events.send(Event::Kept(failure.clone()));
        }
    }
}

impl Serving {
    pub fn run(mut self, events: &Receiver<Event>) {
        let mut save_at = Some(0);
        self.list_faults();
        loop {
            let next = save_at.into_iter().chain(self.table.next_deadline()).min();
            let wait =
                next.map_or(Duration::from_secs(60), |next| Duration::from_millis(next.saturating_sub((self.clock)())));
            let first = match events.recv_timeout(wait) {
                Err(RecvTimeoutError::Disconnected) => return,
                first => first.ok(),
            };
            let now = (self.clock)();
            let mut has_changed = self.table.next_deadline().is_some_and(|deadline| deadline <= now);
            for event in first.into_iter().chain(events.try_iter()).take(BATCH) {
                if matches!(event, Event::Close) {
                    _ = self.keeper.send((self.table.saved(), self.table.playtest()));
                    return;
                }
                has_changed |= !matches!(
                    event,
                    Event::Request(_, Request::Pointer { .. } | Request::Ping { .. }) | Event::Faults(_)
                );
                self.guarded(|serving| serving.handle(event));
            }
            self.guarded(|serving| {
                let messages = if has_changed { serving.table.flush() } else { serving.table.relay() };
                serving.deliver(messages);
            });
            self.table.printed().iter().for_each(|line| (self.say)(line));
            // A countdown changes what a save says, though nobody moves.
            if has_changed || self.table.next_deadline().is_some() || self.cannot_keep.is_some() {
                save_at.get_or_insert(now + SAVE_INTERVAL);
            }
            if save_at.take_if(|due| *due <= now).is_some() {
                _ = self.keeper.send((self.table.saved(), self.table.playtest()));
                save_at = self.table.next_deadline().map(|_| now + SAVE_INTERVAL);
            }
        }
    }

    /// A fault of ours costs one move, and not the evening.
    fn guarded(&mut self, work: impl FnOnce(&mut Self)) {
        if catch_unwind(AssertUnwindSafe(|| work(self))).is_err() {
            (self.say)("The table met an unexpected fault. Run it with RUST_BACKTRACE=1, and report what it says.");
        }
    }

    fn deliver(&mut self, messages: Vec<(u64, Arc<str>)>) {
        let mut has_dropped = false;
        for (id, text) in messages {
            if self.outlets.get(&id).is_some_and(|outlet| !outlet(text)) {
                self.handle(Event::Leave(id));
                has_dropped = true;
            }
        }
        if has_dropped {
            let news = self.table.flush();
            self.deliver(news);
        }
    }

    fn list_faults(&mut self) {
        let problems = self.problems.iter().filter(|problem| problem.is_error()).take(20);
        self.table.hosting.faults = self.cannot_keep.iter().chain(problems).map(Fault::from).collect();
    }

    fn handle(&mut self, event: Event) {
        match event {
            Event::Join(id, role, outlet) => {
                self.outlets.insert(id, outlet);
                self.table.join(id, role);
            }
            Event::Leave(id) => {
                self.outlets.remove(&id);
                self.table.leave(id);
            }
            Event::Request(id, request) => {
                if let Some(Err(problem)) = self.table.request(id, request).map(|errand| self.run_errand(errand)) {
                    self.table.refuse(id, Refusal::Rule, Some(problem.message()));
                }
            }
            Event::Reloaded(load, problems) => {
                problems
                    .iter()
                    .filter(|problem| !self.problems.contains(problem))
                    .for_each(|problem| (self.say)(&problem.to_string()));
                self.problems = problems;
                self.list_faults();
                if let Some((kit, invitations)) = load {
                    self.table.hosting.invitations = invitations;
                    self.table.reload(*kit);
                }
            }
            Event::Faults(asker) => _ = asker.send(self.table.script_faults().to_vec()),
            Event::Close => {}
            Event::Kept(failure) => {
                failure.iter().for_each(|problem| (self.say)(&problem.to_string()));
                self.cannot_keep = failure;
                self.list_faults();
            }
        }
    }

    fn run_errand(&mut self, errand: Errand) -> crate::Result<()> {
        let (loaded, name) = match errand {
            Errand::Save(name) => (self.records.save(&name, &self.table.saved()).map(|()| None)?, name),
            Errand::Load(name) => (Some(self.records.load(&name)?), name),
        };
        self.table.hosting.saves = self.records.saves();
        self.table.finish_errand(name, loaded);
        Ok(())
    }
}
