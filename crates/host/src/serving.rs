//! The one thread that holds a table. It never waits for a socket, and the game saves itself on another.

use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender};
use std::time::Duration;

use overhand_hud::Viewer;
use overhand_problem::Problem;
use overhand_rules::{Clock, Kit, Saved};
use overhand_table::protocol::{Fault, Refusal};
use overhand_table::{Errand, Table};

use crate::event::{Event, Outlet};
use crate::keeping::Snapshot;
use crate::links::Links;
use crate::pictures::Pictures;
use crate::records::{PREVIOUS, Records};
use crate::thinking::Asker;

/// A change is saved after this many milliseconds.
const SAVE_INTERVAL: u64 = 1000;
/// Up to this many waiting requests are answered by one update.
const BATCH: usize = 32;
/// After this many milliseconds, viewers are updated before the next request is answered.
const BATCH_TIME: u64 = 100;
/// How long the thread sleeps when nothing is due.
const LONGEST_WAIT: Duration = Duration::from_secs(60);
/// How many of the game's errors the host's page lists.
const MOST_FAULTS: usize = 20;

/// The state of the thread that holds the table.
pub(crate) struct Serving {
    pub table: Table,
    /// Leads to the thread on which bots think.
    pub asker: Asker,
    pub clock: Clock,
    pub records: Records,
    pub links: Arc<Links>,
    pub pictures: Arc<Pictures>,
    /// Leads to the thread that saves.
    pub keeper: Sender<Snapshot>,
    /// The games that have been taken off the table and are not on disk yet, the oldest first.
    pub displaced: Vec<Saved>,
    /// The open connections, by number.
    pub outlets: BTreeMap<u64, Outlet>,
    /// The problems of the last load of the game.
    pub problems: Vec<Problem>,
    /// Why the game cannot be saved, while that is so.
    pub saving_failure: Option<Problem>,
    pub tell_host: fn(&str),
}

impl Serving {
    /// Runs until the room is closed.
    pub fn run(mut self, events: &Receiver<Event>) {
        let mut save_at = Some(0);
        self.list_faults();
        loop {
            let first = match events.recv_timeout(self.time_until_due(save_at)) {
                Ok(event) => Some(event),
                Err(RecvTimeoutError::Timeout) => None,
                Err(RecvTimeoutError::Disconnected) => return,
            };
            let now = (self.clock)();
            let deadline = self.table.next_deadline();
            let mut has_changed = deadline.is_some_and(|deadline| deadline <= now);
            for event in first.into_iter().chain(events.try_iter()).take(BATCH) {
                if matches!(event, Event::Close) {
                    self.keep();
                    return;
                }
                has_changed |= event.may_change_table();
                self.surviving_panics(|serving| serving.handle(event));
                if (self.clock)() > now + BATCH_TIME {
                    break;
                }
            }
            self.surviving_panics(|serving| serving.update_viewers(has_changed));
            self.surviving_panics(|serving| serving.asker.follow(&serving.table));
            for line in self.table.printed() {
                (self.tell_host)(&line);
            }

            // A countdown changes what a save says, though nobody moves.
            let is_counting_down = self.table.next_deadline().is_some();
            let needs_save = has_changed || is_counting_down || self.saving_failure.is_some();
            if save_at.is_some_and(|due| due <= now) {
                self.keep();
                save_at = self.table.next_deadline().map(|_| now + SAVE_INTERVAL);
            } else if needs_save && save_at.is_none() {
                save_at = Some(now + SAVE_INTERVAL);
            }
        }
    }

    /// How long it is until the next save or the table's next deadline, whichever comes first.
    fn time_until_due(&self, save_at: Option<u64>) -> Duration {
        let times = [save_at, self.table.next_deadline()];
        match times.into_iter().flatten().min() {
            Some(due) => Duration::from_millis(due.saturating_sub((self.clock)())),
            None => LONGEST_WAIT,
        }
    }

    fn update_viewers(&mut self, has_changed: bool) {
        self.keep_displaced();
        let messages = if has_changed {
            self.table.flush()
        } else {
            self.table.relay()
        };
        self.deliver(messages);
        // A script's restart happens in the flush, and displaces a game too.
        if self.keep_displaced() {
            let news = self.table.flush();
            self.deliver(news);
        }
    }

    /// Has the game saved, unless that would overwrite the only copy of an earlier one.
    fn keep(&mut self) {
        self.keep_displaced();
        if self.displaced.is_empty() {
            _ = self.keeper.send(Snapshot {
                game: self.table.saved(),
                playtest: self.table.playtest(),
            });
        }
    }

    /// Saves each game that a restart or a load has replaced. Gives whether the host has anything new to see.
    fn keep_displaced(&mut self) -> bool {
        let has_failed = !self.displaced.is_empty();
        self.displaced.extend(self.table.take_displaced());
        if self.displaced.is_empty() {
            return false;
        }
        while let Some(saved) = self.displaced.first() {
            if let Err(problem) = self.records.save(PREVIOUS, saved) {
                if !has_failed {
                    self.handle(Event::SavingChanged(Some(problem)));
                }
                return !has_failed;
            }
            self.displaced.remove(0);
        }
        if has_failed {
            self.handle(Event::SavingChanged(None));
        }
        self.table.hosting.saves = self.records.saves();
        true
    }

    /// Catches a panic, so that a bug loses one move and the table stays open.
    fn surviving_panics(&mut self, work: impl FnOnce(&mut Self)) {
        if catch_unwind(AssertUnwindSafe(|| work(self))).is_err() {
            (self.tell_host)(
                "The table met an unexpected fault. Run it with RUST_BACKTRACE=1, and report what it says.",
            );
        }
    }

    /// Sends each message to its connection. One that cannot take it is dropped, and the others are told so.
    fn deliver(&mut self, messages: Vec<(u64, Arc<str>)>) {
        let mut has_dropped = false;
        for (id, text) in messages {
            if self.outlets.get(&id).is_some_and(|outlet| !outlet(text)) {
                self.handle(Event::Leave { id });
                has_dropped = true;
            }
        }
        if has_dropped {
            let news = self.table.flush();
            self.deliver(news);
        }
    }

    /// Renews the list of errors that the host's page shows.
    fn list_faults(&mut self) {
        let errors = self.problems.iter().filter(|problem| problem.is_error());
        let shown = self.saving_failure.iter().chain(errors.take(MOST_FAULTS));
        self.table.hosting.faults = shown.map(Fault::from).collect();
    }

    fn handle(&mut self, event: Event) {
        match event {
            Event::Join { id, token, outlet } => {
                // The link may have been renewed since it was let in. Dropping the outlet closes the socket.
                let Some(role) = self.links.role_of(&token) else {
                    return;
                };
                self.outlets.insert(id, outlet);
                self.table.join(id, role);
            }
            Event::Leave { id } => {
                self.outlets.remove(&id);
                self.table.leave(id);
            }
            Event::Request { id, request } => {
                if let Some(errand) = self.table.request(id, request)
                    && let Err(problem) = self.run_errand(errand)
                {
                    self.table
                        .refuse(id, Refusal::Rule, Some(problem.message()));
                }
            }
            Event::Reloaded { kit, problems } => self.reload(kit, problems),
            Event::AskForFaults(reply_to) => {
                _ = reply_to.send(self.table.script_faults().to_vec());
            }
            Event::AskForBots(reply_to) => _ = reply_to.send(self.table.bots().cloned()),
            Event::SeatBot {
                seat,
                bot,
                reply_to,
            } => _ = reply_to.send(self.table.seat_bot(&Viewer::host(), seat, bot)),
            Event::BotChose { question, number } => {
                self.asker.note_answer();
                self.table.answer(&question, number);
            }
            Event::Close => {}
            Event::SavingChanged(failure) => {
                if let Some(problem) = &failure {
                    (self.tell_host)(&problem.to_string());
                }
                self.saving_failure = failure;
                self.list_faults();
            }
        }
    }

    /// Tells the host of each new problem, and takes the new kit if there is one.
    fn reload(&mut self, kit: Option<Box<Kit>>, problems: Vec<Problem>) {
        for problem in &problems {
            if !self.problems.contains(problem) {
                (self.tell_host)(&problem.to_string());
            }
        }
        self.problems = problems;
        self.list_faults();
        if let Some(kit) = kit {
            self.table.hosting.invitations = self.links.invitations();
            self.table.reload(*kit);
        }
    }

    /// Does the part of a request that needs the disk or the links, which the table itself cannot reach.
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
                    self.handle(Event::Leave { id });
                }
            }
        }
        self.table.hosting.saves = self.records.saves();
        Ok(())
    }
}
