//! The game's scripts: loading them, telling them what happens, and keeping their faults for the host.

mod api;
mod engine;

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use overhand_problem::{Kind, Problem};
use serde_json::{Value, json};

use crate::board::Board;
use crate::kit::Script;
use crate::protocol::Fault;
use engine::Engine;

/// The types of the script API, for editors.
pub const DECLARATIONS: &str = include_str!("overhand.d.ts");
const LARGEST_STATE: usize = 256 << 10;
const MOST_FAULTS: usize = 10;

pub(crate) struct Scripts {
    board: Rc<RefCell<Board>>,
    engine: Option<Engine>,
    /// Since the scripts were last saved.
    faults: Vec<Problem>,
    printed: Rc<RefCell<Vec<String>>>,
}

/// Parses a script, and runs none of it.
pub fn check_syntax(script: &Script, clock: crate::Clock) -> Vec<Problem> {
    const WRAPPER: &str = "(async function () {";
    let wrapped = Script { file: script.file.clone(), source: format!("{WRAPPER}{}\n}})", script.source) };
    let mut faults = Engine::new(clock).map(|engine| engine.run(&wrapped)).unwrap_or_default();
    for place in faults.iter_mut().filter_map(|fault| fault.place.as_mut()) {
        if let overhand_problem::Spot::Text { line, column } = &mut place.spot {
            *column = column.saturating_sub(if *line == 1 { WRAPPER.len() as u32 } else { 0 }).max(1);
            *line = (*line).min(script.source.lines().count().max(1) as u32);
        }
    }
    faults
}

impl From<&Problem> for Fault {
    fn from(problem: &Problem) -> Self {
        Self { at: problem.place.as_ref().map(ToString::to_string), message: problem.message() }
    }
}

impl Scripts {
    pub fn new(board: Rc<RefCell<Board>>) -> Self {
        Self { board, engine: None, faults: Vec::new(), printed: Rc::default() }
    }

    pub fn faults(&self) -> impl Iterator<Item = Fault> {
        self.faults.iter().map(Fault::from)
    }

    pub fn problems(&self) -> &[Problem] {
        &self.faults
    }

    pub fn printed(&self) -> Vec<String> {
        self.printed.take()
    }

    /// Gives whether one of them was a limit, after which an engine cannot be trusted.
    fn report(&mut self, faults: Vec<Problem>) -> bool {
        let is_spent = faults.iter().any(|fault| fault.kind == Kind::TooLarge);
        for fault in faults {
            if !self.faults.contains(&fault) {
                self.printed.borrow_mut().push(fault.to_string());
                self.faults.push(fault);
            }
        }
        self.faults.drain(..self.faults.len().saturating_sub(MOST_FAULTS));
        is_spent
    }

    /// Runs the top level of each script in a new engine. Gives that, unless it met a limit, and whether all went well.
    fn start_engine(&mut self) -> (Option<Engine>, bool) {
        let (board, printed) = (self.board.clone(), self.printed.clone());
        let (kit, clock, state) =
            (board.borrow().kit.clone(), board.borrow().clock.clone(), board.borrow().play.state.to_string());
        let Some(mut engine) = (!kit.scripts.is_empty()).then(|| Engine::new(clock).ok()).flatten() else {
            return (None, true);
        };
        let mut faults = engine.furnish(move |call| {
            let call = serde_json::from_str(&call).map_err(|error| {
                let reason = error.to_string();
                format!("an argument is wrong: {}", reason.split(" at line ").next().unwrap_or_default())
            });
            let answer = call.and_then(|call| board.borrow_mut().answer(call, &mut printed.borrow_mut()));
            answer.map_or_else(|error| json!({ "error": error }), |value| json!({ "value": value })).to_string()
        });
        faults.extend(engine.dispatch("restore", &state).1);
        faults.extend(kit.scripts.iter().flat_map(|script| engine.run(script)));
        let is_sound = faults.is_empty();
        ((!self.report(faults)).then_some(engine), is_sound)
    }

    /// With `may_keep_old`, scripts that fail to load leave the rules as they were.
    pub fn load(&mut self, may_keep_old: bool) {
        self.faults.clear();
        let (engine, is_sound) = self.start_engine();
        if is_sound || !may_keep_old || self.engine.is_none() {
            self.engine = engine;
            self.keep_state();
        }
        if is_sound && self.engine.is_some() && !std::mem::replace(&mut self.board.borrow_mut().play.is_started, true) {
            self.tell(None, "start", &Value::Null);
        }
    }

    /// Gives the scripts the table's `state`, and ends their waiting for answers.
    pub fn rewind(&mut self) {
        let state = self.board.borrow().play.state.clone();
        self.dispatch("restore", &state);
    }

    fn dispatch(&mut self, name: &str, event: &Value) -> Option<String> {
        let (answer, faults) = self.engine.as_ref()?.dispatch(name, &event.to_string());
        if self.report(faults) {
            self.engine = None;
            self.engine = self.start_engine().0;
        }
        answer
    }

    fn keep_state(&mut self) {
        let Some(text) = self.dispatch("save", &Value::Null) else { return };
        match serde_json::from_str::<Value>(&text)
            .ok()
            .filter(|_| text.len() <= LARGEST_STATE)
            .filter(|state| depth(state) <= DEEPEST_STATE)
        {
            Some(state) if state == *self.board.borrow().play.state => {}
            Some(state) => self.board.borrow_mut().play.state = Arc::new(state),
            None => {
                let problem = Problem::error(
                    Kind::BadScript,
                    "`state` is over {limit} KB or {depth} levels deep, and is not being saved",
                );
                self.report(vec![problem.with("limit", LARGEST_STATE >> 10).with("depth", DEEPEST_STATE)]);
            }
        }
    }

    /// `actor` is the party that brought the event about.
    pub fn tell(&mut self, actor: Option<&str>, name: &str, event: &Value) -> Option<String> {
        let outer = std::mem::replace(&mut self.board.borrow_mut().actor, actor.map(str::to_owned));
        let answer = self.dispatch(name, event);
        self.keep_state();
        self.board.borrow_mut().actor = outer;
        answer
    }

    /// Fails, perhaps with a reason, if a script forbids the move.
    pub fn ask(&mut self, actor: &str, event: &Value) -> Result<(), Option<String>> {
        match self.tell(Some(actor), "before", event).and_then(|answer| serde_json::from_str(&answer).ok()) {
            Some(Value::Bool(false)) => Err(None),
            Some(Value::String(reason)) => Err(Some(reason.chars().take(300).collect())),
            _ => Ok(()),
        }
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
