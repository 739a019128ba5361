//! The game's scripts: loading them, telling them what happens, and keeping their faults for the host.
//!
//! In the JavaScript `engine`, `prelude.js` makes the globals that scripts use. Those for cards and chance are
//! `natives`, and those for people send a `call` that `api` carries out. `veiling` keeps hidden cards' names out of texts.
//!
//! At a table a `worker` runs the engine on a thread, and `choosing` plays the game's rules. A `machine` plays the same
//! rules with nobody watching.

mod api;
mod call;
mod choosing;
mod datum;
mod engine;
mod fields;
mod machine;
mod natives;
mod syntax;
mod variables;
mod veiling;
mod worker;

use std::collections::BTreeMap;
use std::sync::Arc;
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use overhand_hud::Viewer;
use overhand_problem::{Kind, Place, Problem};
use serde_json::Value;

use crate::board::Board;
use crate::messages;
use crate::secrets::Secrets;
use choosing::Offer;
use engine::Reply;
use veiling::LONGEST_LINE;
use worker::{Job, Worker};

pub use fields::unknown_fields;
pub use machine::{ChoiceTally, Machine, Mover, Watch};
pub use natives::MOST_MEASURES;
pub use syntax::check_syntax;

/// The TypeScript declarations of what scripts can use, for editors.
pub const DECLARATIONS: &str = include_str!("overhand.d.ts");
/// The most bytes that `state` may have as JSON.
const LARGEST_STATE: usize = 256 << 10;
/// How deeply `state` may be nested. This leaves a saved game shallow enough to be read back.
const DEEPEST_STATE: usize = 32;
const MOST_FAULTS: usize = 10;
/// The most characters that a player is told of why a move is forbidden.
const LONGEST_REASON: usize = 300;
/// How long the scripts may take to load, or to answer all the events until their time is renewed.
const TIME_LIMIT: Duration = Duration::from_secs(1);
/// How long an event is given once the time limit is used up, and while another event rests.
const SHORT_LIMIT: Duration = Duration::from_millis(300);
/// How long the scripts are not told of an event whose handler had to be stopped.
const REST: Duration = Duration::from_secs(10);

/// The running scripts of one game.
#[derive(Default)]
pub(crate) struct Scripts {
    /// There is none if the game has no scripts, or if they could not be started.
    worker: Option<Worker>,
    /// The latest faults since the scripts were loaded.
    faults: Vec<Problem>,
    /// The events whose handlers were stopped a moment ago, by [`Event::subject`].
    resting: BTreeMap<String, Rest>,
    /// How long the scripts have run since their time was last renewed.
    spent: Duration,
    /// Whether the scripts have called `table.rules`.
    has_rules: bool,
    /// What each seat that is to move may do.
    offers: Vec<Offer>,
}

/// A time for which the scripts are not told of some event.
struct Rest {
    until: Instant,
    /// The thread of the engine that was stopped. The rest lasts while it runs, so that such threads cannot pile up.
    thread: JoinHandle<()>,
}

/// Something that the prelude is told of.
#[derive(Clone, Copy)]
pub(crate) enum Event {
    Start,
    BeforeMove,
    Move,
    Action,
    Join,
    Chat,
    Roll,
    /// Asks for the scripts' `state`.
    Save,
    /// Replaces the scripts' `state`, and ends their waiting for answers.
    Restore,
    /// The top levels have run. It comes with every word of the scripts, among which are their variables.
    Loaded,
    /// Asks whether the scripts state rules, and which of their variables have changed.
    Survey,
    /// Asks the rules what may be done.
    Offer,
    /// Has the rules apply one of the choices that they last offered.
    Apply,
}

/// What the scripts' rules say to a move.
pub(crate) enum Verdict {
    Allowed,
    /// A rule forbids it, perhaps with a reason for the player.
    Forbidden(Option<String>),
    /// A rule threw, did not answer at once, or was stopped.
    Broken,
}

/// What becomes of the running scripts when new ones fail to load.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum OnFailure {
    Replace,
    KeepOld,
}

/// What came of running the scripts' top levels in a new engine.
struct Startup {
    /// There is none if the game has no scripts, or if one met a limit.
    worker: Option<Worker>,
    has_faults: bool,
}

impl Event {
    /// What the prelude calls it.
    fn name(self) -> &'static str {
        match self {
            Self::Start => "start",
            Self::BeforeMove => "before",
            Self::Move => "move",
            Self::Action => "action",
            Self::Join => "join",
            Self::Chat => "chat",
            Self::Roll => "roll",
            Self::Save => "save",
            Self::Restore => "restore",
            Self::Loaded => "loaded",
            Self::Survey => "survey",
            Self::Offer => "offer",
            Self::Apply => "apply",
        }
    }

    /// Names what rests if this event's handler is stopped: one button, one type of move, or the whole kind of event.
    fn subject(self, details: &Value) -> String {
        match self {
            Self::Action => format!("action {} {}", details["widget"], details["action"]),
            Self::BeforeMove | Self::Move => format!("move {}", details["type"]),
            _ => self.name().to_owned(),
        }
    }

    fn job(self, details: &Value) -> Job {
        Job::Dispatch {
            name: self.name(),
            details: details.to_string(),
        }
    }
}

impl Scripts {
    pub fn faults(&self) -> &[Problem] {
        &self.faults
    }

    /// Gives the scripts their whole time limit again.
    pub fn renew_time(&mut self) {
        self.spent = Duration::ZERO;
    }

    /// Whether the scripts are not being told of this event, because its handler was stopped a moment ago.
    pub fn is_resting(&mut self, event: Event, details: &Value) -> bool {
        self.resting
            .retain(|_, rest| Instant::now() < rest.until || !rest.thread.is_finished());
        self.resting.contains_key(&event.subject(details))
    }

    /// Starts the scripts of the board's kit afresh, and tells them of the game's start if none has been told yet.
    pub fn load(&mut self, board: &mut Board, on_failure: OnFailure) {
        self.faults.clear();
        self.resting.clear();
        let Startup { worker, has_faults } = self.start_worker(board);
        let keeps_old = has_faults && on_failure == OnFailure::KeepOld && self.worker.is_some();
        if !keeps_old {
            self.worker = worker;
            self.save_state(board);
        }
        self.survey(board);
        if !has_faults && self.worker.is_some() && !board.play.is_started {
            board.play.is_started = true;
            self.tell(board, None, Event::Start, &Value::Null);
        } else {
            self.renew_offers(board);
        }
    }

    /// Gives the scripts the board's `state`, and ends their waiting for answers.
    pub fn restore_state(&mut self, board: &mut Board) {
        let state = board.play.state.clone();
        self.dispatch(board, Event::Restore, &state);
        self.renew_offers(board);
    }

    /// Tells the scripts of an event. `actor` is the party that brought it about.
    pub fn tell(&mut self, board: &mut Board, actor: Option<&str>, event: Event, details: &Value) {
        self.run_handlers(board, actor, event, details);
        board.secrets = Secrets::default();
        self.renew_offers(board);
    }

    /// Asks the scripts' rules whether a viewer may make a move.
    pub fn ask(&mut self, board: &mut Board, viewer: &Viewer, details: &Value) -> Verdict {
        if self.worker.is_none() {
            return Verdict::Allowed;
        }
        let answer = self.run_handlers(board, Some(&viewer.party()), Event::BeforeMove, details);
        let verdict = match answer.and_then(|answer| serde_json::from_str(&answer).ok()) {
            Some(Value::Bool(true)) => Verdict::Allowed,
            Some(Value::Bool(false)) => Verdict::Forbidden(None),
            Some(Value::String(reason)) => {
                let masked = board.masked_for(cut_to(&reason, LONGEST_LINE), viewer);
                Verdict::Forbidden(Some(cut_to(&masked, LONGEST_REASON)))
            }
            _ => Verdict::Broken,
        };
        board.secrets = Secrets::default();
        self.renew_offers(board);
        verdict
    }

    /// Keeps the faults that are new, along with the board's warnings, and prints them for the host.
    fn report(&mut self, board: &mut Board, faults: Vec<Problem>) {
        let warnings = std::mem::take(&mut board.script_warnings);
        for fault in warnings.into_iter().chain(faults) {
            if !self.faults.contains(&fault) {
                board.printed.push(fault.to_string());
                self.faults.push(fault);
            }
        }
        self.faults
            .drain(..self.faults.len().saturating_sub(MOST_FAULTS));
    }

    fn start_worker(&mut self, board: &mut Board) -> Startup {
        if board.kit.scripts.is_empty() {
            return Startup {
                worker: None,
                has_faults: false,
            };
        }
        let worker = match Worker::start() {
            Ok(worker) => worker,
            Err(problem) => {
                self.report(board, vec![problem]);
                return Startup {
                    worker: None,
                    has_faults: true,
                };
            }
        };
        board.recall_secrets();
        let faults = run_top_levels(&worker, board);
        board.log_waiting_lines();
        let startup = Startup {
            worker: if has_met_limit(&faults) {
                None
            } else {
                Some(worker)
            },
            has_faults: !faults.is_empty(),
        };
        self.report(board, faults);
        startup
    }

    /// Runs the handlers of an event on behalf of `actor`, and saves the `state` that they leave.
    fn run_handlers(
        &mut self,
        board: &mut Board,
        actor: Option<&str>,
        event: Event,
        details: &Value,
    ) -> Option<String> {
        let earlier_actor = std::mem::replace(&mut board.actor, actor.map(str::to_owned));
        board.recall_secrets();
        let answer = self.dispatch(board, event, details);
        self.save_state(board);
        board.actor = earlier_actor;
        answer
    }

    /// Hands an event to the prelude, and gives its answer as JSON. An engine that meets a limit is replaced.
    fn dispatch(&mut self, board: &mut Board, event: Event, details: &Value) -> Option<String> {
        if self.is_resting(event, details) {
            return None;
        }
        let started = Instant::now();
        let deadline = started + self.time_for_event();
        let Reply { answer, faults } =
            self.worker
                .as_ref()?
                .run(event.job(details), board, deadline);
        self.spent += started.elapsed();
        board.log_waiting_lines();
        let is_stopped = has_met_limit(&faults);
        self.report(board, faults);
        if !is_stopped {
            return answer;
        }
        let rest = Rest {
            until: Instant::now() + REST,
            thread: self.worker.take()?.abandon(),
        };
        self.resting.insert(event.subject(details), rest);
        self.worker = self.start_worker(board).worker;
        None
    }

    fn time_for_event(&self) -> Duration {
        if self.resting.is_empty() {
            TIME_LIMIT.saturating_sub(self.spent).max(SHORT_LIMIT)
        } else {
            SHORT_LIMIT
        }
    }

    /// Copies the scripts' `state` to the board, unless it is past the limits.
    fn save_state(&mut self, board: &mut Board) {
        let Some(json) = self.dispatch(board, Event::Save, &Value::Null) else {
            return;
        };
        match serde_json::from_str::<Value>(&json) {
            Ok(state) if json.len() <= LARGEST_STATE && depth(&state) <= DEEPEST_STATE => {
                if state != *board.play.state {
                    board.play.secrets = Arc::new(board.secrets.kept_in(&json));
                    board.play.state = Arc::new(state);
                }
            }
            _ => {
                let wording = messages::state_is_too_large(LARGEST_STATE >> 10, DEEPEST_STATE);
                self.report(board, vec![Problem::error(Kind::BadScript, wording)]);
            }
        }
    }
}

/// Gives a new engine its globals and its `state`, and runs each script in it until one meets a limit.
fn run_top_levels(worker: &Worker, board: &mut Board) -> Vec<Problem> {
    let kit = board.kit.clone();
    let deadline = Instant::now() + TIME_LIMIT;
    let mut faults = worker.run(Job::InstallGlobals, board, deadline).faults;
    if !has_met_limit(&faults) {
        let restore = Event::Restore.job(&board.play.state);
        faults.extend(worker.run(restore, board, deadline).faults);
    }
    for script in &kit.scripts {
        if has_met_limit(&faults) {
            break;
        }
        for fault in worker.run(Job::Run(script.clone()), board, deadline).faults {
            faults.push(fault.or_at(&Place::file(script.file.as_str())));
        }
    }
    if !has_met_limit(&faults) {
        let loaded = Event::Loaded.job(&serde_json::json!(variables::words_of(&kit.scripts)));
        faults.extend(worker.run(loaded, board, deadline).faults);
    }
    faults
}

/// Whether a script met a limit of time or memory, after which its engine cannot be trusted.
fn has_met_limit(faults: &[Problem]) -> bool {
    faults.iter().any(|fault| fault.kind == Kind::TooLarge)
}

/// The first `longest` characters of a text.
fn cut_to(text: &str, longest: usize) -> String {
    text.chars().take(longest).collect()
}

/// How many levels of lists and objects a value has.
fn depth(value: &Value) -> usize {
    match value {
        Value::Array(items) => 1 + items.iter().map(depth).max().unwrap_or(0),
        Value::Object(members) => 1 + members.values().map(depth).max().unwrap_or(0),
        _ => 0,
    }
}
