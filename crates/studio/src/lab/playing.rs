//! Starts and stops runs, which are played on a thread of their own.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Weak};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use overhand_game::loaded::Loaded;
use overhand_jobs::Report;
use overhand_jobs::lab::{Run, RunSettings, Snapshot, changes_between};
use overhand_jobs::simulate::load_kit;
use overhand_problem::{Kind, Problem, Text};
use overhand_project::Request;
use overhand_rules::Kit;
use overhand_simulator::{self as simulator, Plan, Stage};
use parking_lot::Mutex;

use super::history::History;
use super::{Bench, Lab};
use crate::protocol::{Against, EditionName, LabProgress, LabStart};
use crate::signals::Network;
use crate::{Result, Studio, messages};

/// The figures of a run that is being played are worked out at most this often.
const NEWS_INTERVAL: Duration = Duration::from_millis(200);
const MOST_GAMES: u32 = 1_000_000;
const STACK_BYTES: usize = 16 << 20;

/// The thread that plays, and the way to stop it.
pub(super) struct Player {
    stop: Arc<AtomicBool>,
    thread: JoinHandle<()>,
}

impl Player {
    /// Returns once the games played so far are stored.
    fn stop(self) {
        self.stop.store(true, Ordering::Relaxed);
        _ = self.thread.join();
    }
}

/// Whether one load of the game can be played by bots.
pub(super) struct RulesCheck {
    loaded: Weak<Loaded>,
    snapshot: Snapshot,
    outcome: Result<()>,
}

/// One edition that is to be played.
struct Entry {
    kit: Kit,
    snapshot: Snapshot,
    plan: Plan,
}

impl Studio {
    /// Starts a run in place of any that is being played, and returns at once.
    pub fn start_lab(&self, start: &LabStart) -> Result<()> {
        let mut player = self.lab.player.lock();
        if let Some(last) = player.take() {
            last.stop();
        }
        let plan = Plan {
            games: Some(start.settings.games.clamp(1, MOST_GAMES)),
            seed: start.settings.seed,
            bots: start.settings.bots.clone(),
            ..Plan::default()
        };
        let mut entries = vec![self.entry(&start.edition, plan.clone())?];
        if let Against::Variant { variant } = &start.against {
            let edition = EditionName {
                variant: variant.clone(),
                ..start.edition.clone()
            };
            let other = self.entry(&edition, plan)?;
            if !self.is_played_already(&other, &start.settings)? {
                entries.push(other);
            }
        }

        *self.lab.bench.lock() = Bench {
            progress: Some(entries[0].progress(Stage::Games, 0, entries[0].plan.game_count())),
            ..Bench::default()
        };
        let stop = Arc::new(AtomicBool::new(false));
        let session = Session {
            lab: self.lab.clone(),
            root: self.root.clone(),
            stop: stop.clone(),
        };
        let builder = thread::Builder::new().stack_size(STACK_BYTES);
        match builder.spawn(move || session.play_all(&entries)) {
            Ok(thread) => *player = Some(Player { stop, thread }),
            Err(error) => {
                *self.lab.bench.lock() = Bench::default();
                return Err(Problem::error(Kind::Internal, Text::verbatim(error)));
            }
        }
        Ok(())
    }

    /// Stops the run that is being played, and keeps its games so far.
    pub fn stop_lab(&self) {
        let mut player = self.lab.player.lock();
        if let Some(last) = player.take() {
            last.stop();
        }
    }

    /// Fails if bots cannot play an edition, with [`Kind::NoRules`] if that is only because no script states rules.
    pub(super) fn check_rules(
        &self,
        edition: &EditionName,
        loaded: &Arc<Loaded>,
        today: &Snapshot,
    ) -> Result<()> {
        let mut last = self.lab.rules.lock();
        if let Some(check) = last.as_ref()
            && check.loaded.ptr_eq(&Arc::downgrade(loaded))
            && check.snapshot == *today
        {
            return check.outcome.clone();
        }
        let outcome = self
            .kit(edition)
            .and_then(|kit| simulator::check_rules(&kit));
        *last = Some(RulesCheck {
            loaded: Arc::downgrade(loaded),
            snapshot: today.clone(),
            outcome: outcome.clone(),
        });
        outcome
    }

    pub(super) fn kit(&self, edition: &EditionName) -> Result<Kit> {
        let request = Request {
            language: edition.language.clone(),
            variant: edition.variant.clone(),
            ..self.request(Network::Deferred)
        };
        let mut report = Report::default();
        let kit = load_kit(&request, None, &mut report);
        kit.ok_or_else(|| report.problems.pop().unwrap_or_else(lab_failed))
    }

    /// The snapshot is taken first, so that an edit between the two makes the run look outdated and never current.
    fn entry(&self, edition: &EditionName, plan: Plan) -> Result<Entry> {
        self.notice_changes();
        let snapshot = Snapshot::of(&*self.loaded(edition)?);
        let kit = self.kit(edition)?;
        if let Err(problem) = simulator::check_rules(&kit) {
            return Err(match &edition.variant {
                Some(variant) => {
                    let wording = messages::variant_cannot_be_played(variant, problem.whole_text());
                    Problem::error(problem.kind, wording)
                }
                None => problem,
            });
        }
        Ok(Entry {
            kit,
            snapshot,
            plan,
        })
    }

    fn is_played_already(&self, entry: &Entry, settings: &RunSettings) -> Result<bool> {
        let history = self.lab.history(&self.root)?;
        let last = history.of_variant(&entry.kit.variant).next();
        Ok(last.is_some_and(|kept| {
            kept.run.is_whole()
                && kept.run.settings == *settings
                && changes_between(&kept.run.snapshot, &entry.snapshot).is_empty()
        }))
    }
}

impl Entry {
    fn progress(&self, stage: Stage, done: u32, total: u32) -> LabProgress {
        LabProgress {
            variant: self.kit.variant.clone(),
            is_testing_skill: stage != Stage::Games,
            done,
            total,
        }
    }
}

/// What the thread that plays needs.
struct Session {
    lab: Arc<Lab>,
    root: PathBuf,
    stop: Arc<AtomicBool>,
}

impl Session {
    fn play_all(&self, entries: &[Entry]) {
        for entry in entries {
            let outcome = catch_unwind(AssertUnwindSafe(|| self.play(entry)));
            if let Err(problem) = outcome.unwrap_or_else(|_| Err(lab_failed())) {
                self.lab.bench.lock().failure = Some(problem);
                break;
            }
            if self.stop.load(Ordering::Relaxed) {
                break;
            }
        }
        self.lab.bench.lock().progress = None;
    }

    fn play(&self, entry: &Entry) -> Result<()> {
        let Entry {
            kit,
            snapshot,
            plan,
        } = entry;
        let last_news = Mutex::new(None::<Instant>);
        let watch = |news: &simulator::Snapshot<'_>| {
            self.lab.bench.lock().progress =
                Some(entry.progress(news.stage, news.done, news.total));
            let mut last_news = last_news.lock();
            let is_due = last_news.is_none_or(|last| last.elapsed() > NEWS_INTERVAL);
            if news.stage == Stage::Games && news.done > 0 && (is_due || news.done == news.total) {
                let run = Run::so_far(kit, plan, snapshot.clone(), news.summary());
                self.lab.bench.lock().live = Some(Arc::new(run));
                *last_news = Some(Instant::now());
            }
        };
        let played = simulator::simulate(kit, plan, &self.stop, &watch)?;
        if played.summary.games > 0 {
            let run = Run::new(kit, plan, snapshot.clone(), played);
            let outcome = History::add(&self.root, run.clone());
            *self.lab.last_read.lock() = None;
            if outcome.is_err() {
                self.lab.bench.lock().live = Some(Arc::new(run));
                return outcome;
            }
        }
        self.lab.bench.lock().live = None;
        Ok(())
    }
}

fn lab_failed() -> Problem {
    Problem::error(Kind::Internal, messages::lab_had_to_stop())
}
