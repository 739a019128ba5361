//! The one thread that holds a table. It never waits for a socket, and the game saves itself on another.

use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender};
use std::time::Duration;

use overhand_problem::Problem;
use overhand_rules::{Clock, Kit, Playtest, Saved};
use overhand_table::protocol::{Fault, Refusal, Request};
use overhand_table::{Errand, Table};

use super::links::Links;
use super::pictures::Pictures;
use super::records::{PREVIOUS, Records};

const SAVE_INTERVAL: u64 = 1000;
/// Requests that are waiting are answered by one update, up to so many.
const BATCH: usize = 32;
/// After so many milliseconds, viewers are updated before the next request is answered.
const BATCH_TIME: u64 = 100;

/// Hands a message to a connection without waiting. False if it has gone, or is too far behind.
pub type Outlet = Box<dyn Fn(Arc<str>) -> bool + Send>;

pub(super) enum Event {
    /// Holds the connection's number and the token of its link.
    Join(u64, String, Outlet),
    Leave(u64),
    Request(u64, Request),
    Reloaded(Option<Box<Kit>>, Vec<Problem>),
    Kept(Option<Problem>),
    Faults(Sender<Vec<Problem>>),
    Close,
}

pub(super) struct Serving {
    pub table: Table,
    pub clock: Clock,
    pub records: Records,
    pub links: Arc<Links>,
    pub pictures: Arc<Pictures>,
    pub keeper: Sender<(Saved, Playtest)>,
    /// The games that have been taken off the table and are not on disk yet, the oldest first.
    pub displaced: Vec<Saved>,
    pub outlets: BTreeMap<u64, Outlet>,
    pub problems: Vec<Problem>,
    pub cannot_keep: Option<Problem>,
    pub say: fn(&str),
}

impl Serving {
    pub fn run(mut self, events: &Receiver<Event>) {
        let mut save_at = Some(0);
        self.list_faults();
        loop {
            let next = save_at.into_iter().chain(self.table.next_deadline()).min();
            let wait = next.map_or(Duration::from_secs(60), |next| {
                Duration::from_millis(next.saturating_sub((self.clock)()))
            });
            let first = match events.recv_timeout(wait) {
                Err(RecvTimeoutError::Disconnected) => return,
                first => first.ok(),
            };
            let now = (self.clock)();
            let mut has_changed = self
                .table
                .next_deadline()
                .is_some_and(|deadline| deadline <= now);
            for event in first.into_iter().chain(events.try_iter()).take(BATCH) {
                if matches!(event, Event::Close) {
                    self.keep();
                    return;
                }
                has_changed |= !matches!(
                    event,
                    Event::Request(_, Request::Pointer { .. } | Request::Ping { .. })
                        | Event::Faults(_)
                );
                self.guarded(|serving| serving.handle(event));
                if (self.clock)() > now + BATCH_TIME {
                    break;
                }
            }
            self.guarded(|serving| {
                serving.keep_displaced();
                let messages = if has_changed {
                    serving.table.flush()
                } else {
                    serving.table.relay()
                };
                serving.deliver(messages);
                // A script's restart happens in the flush.
                if serving.keep_displaced() {
                    let news = serving.table.flush();
                    serving.deliver(news);
                }
            });
            self.table
                .printed()
                .iter()
                .for_each(|line| (self.say)(line));
            // A countdown changes what a save says, though nobody moves.
            if has_changed || self.table.next_deadline().is_some() || self.cannot_keep.is_some() {
                save_at.get_or_insert(now + SAVE_INTERVAL);
            }
            if save_at.take_if(|due| *due <= now).is_some() {
                self.keep();
                save_at = self.table.next_deadline().map(|_| now + SAVE_INTERVAL);
            }
        }
    }

    /// Has the game saved, unless that would overwrite the only copy of an earlier one.
    fn keep(&mut self) {
        self.keep_displaced();
        if self.displaced.is_empty() {
            _ = self
                .keeper
                .send((self.table.saved(), self.table.playtest()));
        }
    }

    /// Saves each game that a restart or a load has replaced. Gives whether there was any to save.
    fn keep_displaced(&mut self) -> bool {
        let has_failed = !self.displaced.is_empty();
        self.displaced.extend(self.table.take_displaced());
        if self.displaced.is_empty() {
            return false;
        }
        while let Some(saved) = self.displaced.first() {
            if let Err(problem) = self.records.save(PREVIOUS, saved) {
                if !has_failed {
                    self.handle(Event::Kept(Some(problem)));
                }
                return !has_failed;
            }
            self.displaced.remove(0);
        }
        if has_failed {
            self.handle(Event::Kept(None));
        }
        self.table.hosting.saves = self.records.saves();
        true
    }

    /// A fault of ours costs one move, and not the evening.
    fn guarded(&mut self, work: impl FnOnce(&mut Self)) {
        if catch_unwind(AssertUnwindSafe(|| work(self))).is_err() {
            (self.say)(
                "The table met an unexpected fault. Run it with RUST_BACKTRACE=1, and report what it says.",
            );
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
        let problems = self
            .problems
            .iter()
            .filter(|problem| problem.is_error())
            .take(20);
        self.table.hosting.faults = self
            .cannot_keep
            .iter()
            .chain(problems)
            .map(Fault::from)
            .collect();
    }

    fn handle(&mut self, event: Event) {
        match event {
            Event::Join(id, token, outlet) => {
                // The link may have been renewed since it was let in. Dropping the outlet closes the socket.
                let Some(role) = self.links.role_of(&token) else {
                    return;
                };
                self.outlets.insert(id, outlet);
                self.table.join(id, role);
            }
            Event::Leave(id) => {
                self.outlets.remove(&id);
                self.table.leave(id);
            }
            Event::Request(id, request) => {
                if let Some(Err(problem)) = self
                    .table
                    .request(id, request)
                    .map(|errand| self.run_errand(errand))
                {
                    self.table
                        .refuse(id, Refusal::Rule, Some(problem.message()));
                }
            }
            Event::Reloaded(load, problems) => {
                problems
                    .iter()
                    .filter(|problem| !self.problems.contains(problem))
                    .for_each(|problem| (self.say)(&problem.to_string()));
                self.problems = problems;
                self.list_faults();
                if let Some(kit) = load {
                    self.table.hosting.invitations = self.links.invitations();
                    self.table.reload(*kit);
                }
            }
            Event::Faults(asker) => _ = asker.send(self.table.script_faults().to_vec()),
            Event::Close => {}
            Event::Kept(failure) => {
                failure
                    .iter()
                    .for_each(|problem| (self.say)(&problem.to_string()));
                self.cannot_keep = failure;
                self.list_faults();
            }
        }
    }

    fn run_errand(&mut self, errand: Errand) -> crate::Result<()> {
        match errand {
            Errand::Save(name) => {
                self.records.save(&name, &self.table.saved())?;
                self.table.finish_errand(name, None);
            }
            Errand::Load(name) => {
                let mut saved = self.records.load(&name)?;
                self.pictures.album.illustrate(&mut saved);
                self.table.finish_errand(name.clone(), Some(saved));
                self.keep_displaced();
                // Keeping the last game may have pushed out the oldest, which may be the one that was loaded.
                if !self.records.saves().contains(&name) {
                    self.records.save(PREVIOUS, &self.table.saved())?;
                }
            }
            Errand::RenewLink(role) => {
                self.links.renew(&role);
                self.table.hosting.invitations = self.links.invitations();
                for id in self.table.connections_of(&role) {
                    self.handle(Event::Leave(id));
                }
            }
        }
        self.table.hosting.saves = self.records.saves();
        Ok(())
    }
}
