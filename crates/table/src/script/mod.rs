//! The game's scripts: loading them, telling them what happens, and keeping their faults for the host.

mod api;
mod engine;
mod secrets;
mod worker;

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use overhand_hud::Viewer;
use overhand_problem::{Kind, Place, Problem};
use serde_json::Value;

use crate::board::Board;
use crate::kit::Script;
use crate::protocol::Fault;
pub(crate) use secrets::{Read, Secrets};
use worker::{Done, Job, Worker};

/// The types of the script API, for editors.
pub const DECLARATIONS: &str = include_str!("overhand.d.ts");
const LARGEST_STATE: usize = 256 << 10;
const MOST_FAULTS: usize = 10;
/// How long the scripts may take to load, or to answer all that happens between two updates.
const TIME_LIMIT: Duration = Duration::from_secs(1);
/// What an event is given once that is used up, and while another event rests.
const SHORT_LIMIT: Duration = Duration::from_millis(300);
/// How long the scripts are not told of an event whose handler had to be stopped.
const REST: Duration = Duration::from_secs(10);

pub(crate) struct Scripts {
    board: Rc<RefCell<Board>>,
    worker: Option<Worker>,
    /// Since the scripts were last saved.
    faults: Vec<Problem>,
    /// The events whose handlers were stopped a moment ago, by [`subject_of`].
    resting: BTreeMap<String, Rest>,
    /// How long the scripts have run since the viewers were last updated.
    spent: Duration,
}

struct Rest {
    until: Instant,
    /// The stopped engine's. The rest lasts for as long as it runs, so that such threads cannot pile up.
    thread: JoinHandle<()>,
}

/// What the scripts' rules say to a move.
pub(crate) enum Verdict {
    Allowed,
    /// A rule forbids it, perhaps with a reason for the player.
    Forbidden(Option<String>),
    /// A rule threw, did not answer at once, or was stopped.
    Broken,
}

/// Parses a script, and runs none of it.
pub fn check_syntax(script: &Script) -> Vec<Problem> {
    const WRAPPER: &str = "(async function () {";
    let wrapped = Script {
        file: script.file.clone(),
        source: format!("{WRAPPER}{}\n}})", script.source),
    };
    let mut faults = match Worker::start() {
        Ok(worker) => {
            worker
                .run(
                    Job::Run(wrapped),
                    &mut Board::empty(),
                    Instant::now() + TIME_LIMIT,
                )
                .faults
        }
        Err(problem) => vec![problem],
    };
    for place in faults.iter_mut().filter_map(|fault| fault.place.as_mut()) {
        if let overhand_problem::Spot::Text { line, column } = &mut place.spot {
            *column = column
                .saturating_sub(if *line == 1 { WRAPPER.len() as u32 } else { 0 })
                .max(1);
            *line = (*line).min(script.source.lines().count().max(1) as u32);
        }
    }
    faults
}

impl From<&Problem> for Fault {
    fn from(problem: &Problem) -> Self {
        Self {
            at: problem.place.as_ref().map(ToString::to_string),
            message: problem.message(),
        }
    }
}

/// Tells one button, one type of move, or one other kind of event from the rest.
fn subject_of(name: &str, event: &Value) -> String {
    match name {
        "action" => format!("action {} {}", event["widget"], event["action"]),
        "before" | "move" => format!("move {}", event["type"]),
        _ => name.to_owned(),
    }
}

/// Whether a script met a limit, after which its engine cannot be trusted.
fn has_met_limit(faults: &[Problem]) -> bool {
    faults.iter().any(|fault| fault.kind == Kind::TooLarge)
}

fn dispatching(name: &str, event: &Value) -> Job {
    Job::Dispatch {
        name: name.to_owned(),
        event: event.to_string(),
    }
}

impl Scripts {
    pub fn new(board: Rc<RefCell<Board>>) -> Self {
        Self {
            board,
            worker: None,
            faults: Vec::new(),
            resting: BTreeMap::new(),
            spent: Duration::ZERO,
        }
    }

    pub fn faults(&self) -> impl Iterator<Item = Fault> {
        self.faults.iter().map(Fault::from)
    }

    pub fn problems(&self) -> &[Problem] {
        &self.faults
    }

    /// Gives the scripts their whole time limit again. The table calls this when it has updated its viewers.
    pub fn renew_time(&mut self) {
        self.spent = Duration::ZERO;
    }

    /// Whether the scripts are not being told of this event, because its handler was stopped a moment ago.
    pub fn is_resting(&mut self, name: &str, event: &Value) -> bool {
        self.resting
            .retain(|_, rest| Instant::now() < rest.until || !rest.thread.is_finished());
        self.resting.contains_key(&subject_of(name, event))
    }

    fn report(&mut self, faults: Vec<Problem>) {
        let mut board = self.board.borrow_mut();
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

    /// Runs the top level of each script in a new engine. Gives that, unless it met a limit, and whether all went well.
    fn start_worker(&mut self) -> (Option<Worker>, bool) {
        let kit = self.board.borrow().kit.clone();
        if kit.scripts.is_empty() {
            return (None, true);
        }
        let worker = match Worker::start() {
            Ok(worker) => worker,
            Err(problem) => {
                self.report(vec![problem]);
                return (None, false);
            }
        };
        let mut board = self.board.borrow_mut();
        board.recall_secrets();
        let deadline = Instant::now() + TIME_LIMIT;
        let mut faults = worker.run(Job::Furnish, &mut board, deadline).faults;
        if !has_met_limit(&faults) {
            let restore = dispatching("restore", &board.play.state);
            faults.extend(worker.run(restore, &mut board, deadline).faults);
        }
        for script in &kit.scripts {
            if has_met_limit(&faults) {
                break;
            }
            let own = worker
                .run(Job::Run(script.clone()), &mut board, deadline)
                .faults;
            faults.extend(
                own.into_iter()
                    .map(|fault| fault.or_at(&Place::file(script.file.as_str()))),
            );
        }
        board.write_lines();
        drop(board);
        let is_sound = faults.is_empty();
        let worker = (!has_met_limit(&faults)).then_some(worker);
        self.report(faults);
        (worker, is_sound)
    }

    /// With `may_keep_old`, scripts that fail to load leave the rules as they were.
    pub fn load(&mut self, may_keep_old: bool) {
        self.faults.clear();
        self.resting.clear();
        let (worker, is_sound) = self.start_worker();
        if is_sound || !may_keep_old || self.worker.is_none() {
            self.worker = worker;
            self.keep_state();
        }
        let is_started = self.board.borrow().play.is_started;
        if is_sound && self.worker.is_some() && !is_started {
            self.board.borrow_mut().play.is_started = true;
            self.tell(None, "start", &Value::Null);
        }
    }

    /// Gives the scripts the table's `state`, and ends their waiting for answers.
    pub fn rewind(&mut self) {
        let state = self.board.borrow().play.state.clone();
        self.dispatch("restore", &state);
    }

    fn dispatch(&mut self, name: &str, event: &Value) -> Option<String> {
        if self.is_resting(name, event) {
            return None;
        }
        let left = if self.resting.is_empty() {
            TIME_LIMIT.saturating_sub(self.spent)
        } else {
            Duration::ZERO
        };
        let started = Instant::now();
        let deadline = started + left.max(SHORT_LIMIT);
        let Done { answer, faults } = self.worker.as_ref()?.run(
            dispatching(name, event),
            &mut self.board.borrow_mut(),
            deadline,
        );
        self.spent += started.elapsed();
        self.board.borrow_mut().write_lines();
        let is_stopped = has_met_limit(&faults);
        self.report(faults);
        if !is_stopped {
            return answer;
        }
        let thread = self.worker.take()?.abandon();
        self.resting.insert(
            subject_of(name, event),
            Rest {
                until: Instant::now() + REST,
                thread,
            },
        );
        self.worker = self.start_worker().0;
        None
    }

    fn keep_state(&mut self) {
        let Some(text) = self.dispatch("save", &Value::Null) else {
            return;
        };
        let state = serde_json::from_str::<Value>(&text).ok();
        let Some(state) =
            state.filter(|state| text.len() <= LARGEST_STATE && depth(state) <= DEEPEST_STATE)
        else {
            let problem = Problem::error(
                Kind::BadScript,
                "`state` is over {limit} KB or {depth} levels deep, and is not being saved",
            );
            self.report(vec![
                problem
                    .with("limit", LARGEST_STATE >> 10)
                    .with("depth", DEEPEST_STATE),
            ]);
            return;
        };
        let mut board = self.board.borrow_mut();
        if state != *board.play.state {
            board.play.secrets = Arc::new(board.secrets.kept_in(&text));
            board.play.state = Arc::new(state);
        }
    }

    /// Runs the handlers of an event. `actor` is the party that brought it about.
    fn answer(&mut self, actor: Option<&str>, name: &str, event: &Value) -> Option<String> {
        let outer = std::mem::replace(&mut self.board.borrow_mut().actor, actor.map(str::to_owned));
        self.board.borrow_mut().recall_secrets();
        let answer = self.dispatch(name, event);
        self.keep_state();
        self.board.borrow_mut().actor = outer;
        answer
    }

    /// Tells the scripts of an event. `actor` is the party that brought it about.
    pub fn tell(&mut self, actor: Option<&str>, name: &str, event: &Value) {
        self.answer(actor, name, event);
        self.board.borrow_mut().secrets = Secrets::default();
    }

    /// Puts a viewer's move to the rules.
    pub fn ask(&mut self, viewer: &Viewer, event: &Value) -> Verdict {
        if self.worker.is_none() {
            return Verdict::Allowed;
        }
        let answer = self.answer(Some(&viewer.party()), "before", event);
        let mut board = self.board.borrow_mut();
        let verdict = match answer.and_then(|answer| serde_json::from_str(&answer).ok()) {
            Some(Value::Bool(true)) => Verdict::Allowed,
            Some(Value::Bool(false)) => Verdict::Forbidden(None),
            Some(Value::String(reason)) => {
                let reason: String = reason.chars().take(secrets::LONGEST_LINE).collect();
                Verdict::Forbidden(Some(
                    board.masked_for(reason, viewer).chars().take(300).collect(),
                ))
            }
            _ => Verdict::Broken,
        };
        board.secrets = Secrets::default();
        verdict
    }
}

/// Leaves a saved table shallow enough to be read back.
const DEEPEST_STATE: usize = 32;

fn depth(value: &Value) -> usize {
    match value {
        Value::Array(items) => 1 + items.iter().map(depth).max().unwrap_or(0),
        Value::Object(members) => 1 + members.values().map(depth).max().unwrap_or(0),
        _ => 0,
    }
}
