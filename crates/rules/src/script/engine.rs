//! QuickJS, with no way to a file or the network, and with limits on its memory and on its time or its steps.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::sync::Arc;
use std::time::Instant;

use overhand_problem::{Kind, Place, Problem};
use parking_lot::Mutex;
use rquickjs::context::EvalOptions;
use rquickjs::function::{IntoArgs, Rest};
use rquickjs::{
    Coerced, Context, Ctx, Exception, FromJs, Function, Object, Persistent, Runtime, Value,
};

use super::datum::Datum;
use super::natives::{FaceNumbers, NATIVES, Request};
use super::{cut_to, has_met_limit};
use crate::board::Board;
use crate::kit::Script;
use crate::messages;

const MEMORY_LIMIT: usize = 64 << 20;
const STACK_LIMIT: usize = 512 << 10;
const MOST_REJECTIONS: usize = 100;
const LONGEST_ERROR: usize = 300;
/// The file name that the prelude has in a stack trace.
const PRELUDE_FILE: &str = "overhand";
const OUT_OF_MEMORY: &str = "out of memory";

/// QuickJS asks whether to stop once in so many steps. A step is a call, or one round of a loop.
const STEPS_BETWEEN_CHECKS: u64 = 10_000;
/// How many steps a call to the board counts as.
const STEPS_OF_A_CALL: u64 = 20;
/// The files that the prelude is given, each by the name that it has there.
const PARTS: [(&str, &str); 4] = [
    ("cards", include_str!("cards.js")),
    ("rules", include_str!("rules.js")),
    ("simulated", include_str!("simulated.js")),
    ("variables", include_str!("variables.js")),
];

/// When a script is stopped.
#[derive(Clone, Copy)]
pub(super) enum Limit {
    /// At this time, since people are waiting.
    Deadline(Instant),
    /// After this many more steps, which is the same on every machine.
    Steps(u64),
}

/// One of the prelude's functions. It must be dropped before its engine is.
pub(super) type Hook = Persistent<Function<'static>>;

pub(super) struct Engine {
    /// What the prelude returned. It is declared first, as it must be dropped before the runtime is.
    hooks: Option<Persistent<Object<'static>>>,
    context: Context,
    runtime: Runtime,
    monitor: Rc<Monitor>,
}

/// What came of running some JavaScript.
pub(super) struct Reply {
    /// The prelude's answer to an event, as JSON.
    pub answer: Option<String>,
    pub faults: Vec<Problem>,
}

/// What the engine shares with the callbacks that QuickJS makes while a script runs.
struct Monitor {
    limit: Cell<Limit>,
    is_overdue: Cell<bool>,
    /// The errors that were thrown, and the rejections that have not been handled.
    faults: RefCell<Vec<Problem>>,
}

impl Monitor {
    /// Counts some steps, and says whether the limit has been met. The answer is remembered in `is_overdue`.
    fn spend(&self, steps: u64) -> bool {
        let has_run_out = match self.limit.get() {
            Limit::Deadline(deadline) => Instant::now() > deadline,
            Limit::Steps(left) => {
                self.limit.set(Limit::Steps(left.saturating_sub(steps)));
                left <= steps
            }
        };
        if has_run_out {
            self.is_overdue.set(true);
        }
        self.is_overdue.get()
    }

    fn add_fault(&self, fault: Problem) {
        self.faults.borrow_mut().push(fault);
    }

    fn add_rejection(&self, fault: Problem) {
        if self.faults.borrow().len() < MOST_REJECTIONS {
            self.add_fault(fault);
        }
    }

    /// Forgets a rejection that a script has gone on to handle.
    fn remove_rejection(&self, handled: &Problem) {
        let mut faults = self.faults.borrow_mut();
        if let Some(index) = faults.iter().rposition(|fault| fault == handled) {
            faults.remove(index);
        }
    }
}

/// The innermost place in a stack trace that is in one of the game's own scripts.
pub(super) fn place_in_stack(stack: &str) -> Option<Place> {
    stack.lines().find_map(place_of_frame)
}

/// Reads a frame such as `at move (scripts/game.js:12:5)` or `at scripts/game.js:12:5`.
fn place_of_frame(frame: &str) -> Option<Place> {
    let mut location = frame.trim().strip_prefix("at ")?;
    if let Some(unclosed) = location.strip_suffix(')')
        && let Some((_function, inside)) = unclosed.split_once(" (")
    {
        location = inside;
    }
    let (file_and_line, column) = location.rsplit_once(':')?;
    let (file, line) = file_and_line.rsplit_once(':')?;
    if file == PRELUDE_FILE {
        return None;
    }
    Some(Place::file(file).text(line.parse().ok()?, column.parse().ok()?))
}

/// The problem for a value that a script threw.
fn fault_of(thrown: &Value<'_>) -> Problem {
    let stack = thrown
        .as_exception()
        .and_then(Exception::stack)
        .unwrap_or_default();
    // With no memory left, QuickJS throws null, or cannot make a text of what it threw.
    let reason = match thrown.get::<Coerced<String>>() {
        Ok(Coerced(text)) if !thrown.is_null() => {
            cut_to(text.trim_start_matches("Error: "), LONGEST_ERROR)
        }
        _ => OUT_OF_MEMORY.to_owned(),
    };
    let mut problem = match reason.trim_start_matches("InternalError: ") {
        "interrupted" => overdue(),
        OUT_OF_MEMORY => Problem::error(
            Kind::TooLarge,
            messages::script_used_too_much_memory(MEMORY_LIMIT >> 20),
        ),
        _ => failure(&reason),
    };
    problem.place = place_in_stack(&stack);
    problem
}

/// The problem for an error in the words of a script, of QuickJS or of the system.
pub(super) fn failure(reason: &str) -> Problem {
    Problem::error(Kind::BadScript, messages::script_failed(reason))
}

/// The problem for a script that ran past its deadline.
pub(super) fn overdue() -> Problem {
    Problem::error(Kind::TooLarge, messages::script_ran_too_long())
        .hint(messages::look_for_an_endless_loop())
}

fn options_for(file: &str) -> EvalOptions {
    let mut options = EvalOptions::default();
    options.filename = Some(file.to_owned());
    options.strict = false;
    options.promise = false;
    options
}

impl Engine {
    pub fn new() -> rquickjs::Result<Self> {
        let runtime = Runtime::new()?;
        runtime.set_memory_limit(MEMORY_LIMIT);
        runtime.set_max_stack_size(STACK_LIMIT);
        let monitor = Rc::new(Monitor {
            limit: Cell::new(Limit::Steps(0)),
            is_overdue: Cell::new(false),
            faults: RefCell::default(),
        });

        let timer = monitor.clone();
        runtime.set_interrupt_handler(Some(Box::new(move || timer.spend(STEPS_BETWEEN_CHECKS))));
        let tracker = monitor.clone();
        runtime.set_host_promise_rejection_tracker(Some(Box::new(
            move |_, _, reason, is_handled| {
                let fault = fault_of(&reason);
                if is_handled {
                    tracker.remove_rejection(&fault);
                } else {
                    tracker.add_rejection(fault);
                }
            },
        )));
        Ok(Self {
            hooks: None,
            context: Context::full(&runtime)?,
            runtime,
            monitor,
        })
    }

    /// Sets when whatever runs next is to be stopped.
    pub fn set_limit(&self, limit: Limit) {
        self.monitor.limit.set(limit);
        self.monitor.is_overdue.set(false);
    }

    /// Runs the prelude, which gives scripts their globals. These do their work on `board`.
    pub fn install_globals(&mut self, board: &Arc<Mutex<Board>>) -> Reply {
        let is_simulated = board.lock().is_simulated;
        let monitor = self.monitor.clone();
        let spend = move |steps: f64| monitor.spend(steps as u64);
        self.hooks = self.run_to_end(|context| {
            let evaluate = |source: &str| {
                context.eval_with_options::<Function, _>(source, options_for(PRELUDE_FILE))
            };
            let parts = Object::new(context.clone())?;
            for (name, source) in PARTS {
                parts.set(name, evaluate(source)?)?;
            }
            let natives = self.natives(context, board)?;
            let spend = Function::new(context.clone(), spend)?;
            let prelude = evaluate(include_str!("prelude.js"))?;
            let hooks: Object = prelude.call((natives, parts, spend, is_simulated))?;
            Ok(Persistent::save(context, hooks))
        });
        self.reply(None)
    }

    /// An object with each function of `natives.rs`.
    fn natives<'js>(
        &self,
        context: &Ctx<'js>,
        board: &Arc<Mutex<Board>>,
    ) -> rquickjs::Result<Object<'js>> {
        let natives = Object::new(context.clone())?;
        let faces = Rc::new(RefCell::new(FaceNumbers::default()));
        for (name, native) in NATIVES {
            let monitor = self.monitor.clone();
            let board = board.clone();
            let faces = faces.clone();
            let function = move |context: Ctx<'js>, Rest(arguments): Rest<Datum>| {
                // QuickJS checks the limit only every few thousand steps, and a call is a long step.
                if monitor.spend(STEPS_OF_A_CALL) {
                    return Err(Exception::throw_message(&context, "interrupted"));
                }
                // No script runs while the board is locked, since the arguments are plain values by now.
                let answer = native(&mut Request {
                    board: &mut board.lock(),
                    faces: &mut faces.borrow_mut(),
                    arguments: &arguments,
                });
                if let Ok(Datum::Numbers(numbers)) = &answer {
                    monitor.spend(numbers.len() as u64);
                }
                answer.map_err(|error| Exception::throw_message(&context, &error.english()))
            };
            natives.set(name, Function::new(context.clone(), function)?)?;
        }
        Ok(natives)
    }

    /// The prelude's function with this name.
    pub fn hook(&self, name: &str) -> Result<Hook, Problem> {
        let hooks = self.hooks.clone().ok_or_else(|| failure(name))?;
        let hook = self.context.with(|context| {
            let function: Function = hooks.restore(&context)?.get(name)?;
            Ok(Persistent::save(&context, function))
        });
        hook.map_err(|error: rquickjs::Error| failure(&error.to_string()))
    }

    /// Calls one of the prelude's functions, and gives its value or its first fault.
    pub fn call<A, R>(&self, hook: &Hook, arguments: A) -> Result<R, Problem>
    where
        A: for<'js> IntoArgs<'js>,
        R: for<'js> FromJs<'js>,
    {
        let value = self.run_to_end(|context| hook.clone().restore(context)?.call(arguments));
        let fault = self.reply(None).faults.into_iter().next();
        match (value, fault) {
            (Some(value), None) => Ok(value),
            (_, fault) => Err(fault.unwrap_or_else(overdue)),
        }
    }

    /// Runs a script's top level, which may use `await`.
    pub fn run(&self, Script { file, source }: &Script) -> Reply {
        let mut options = options_for(file);
        options.promise = true;
        self.run_to_end(|context| context.eval_with_options::<(), _>(source.as_str(), options));
        let mut reply = self.reply(None);
        for fault in &mut reply.faults {
            fault
                .place
                .get_or_insert_with(|| Place::file(file.as_str()));
        }
        reply
    }

    /// Hands the prelude an event, whose details are JSON.
    pub fn dispatch(&self, name: &str, details: &str) -> Reply {
        let Ok(dispatch) = self.hook("dispatch") else {
            return Reply {
                answer: None,
                faults: Vec::new(),
            };
        };
        let answer = self.run_to_end(|context| dispatch.restore(context)?.call((name, details)));
        self.reply(answer)
    }

    /// Runs `work`, and then the promises that it sets going, until they end or time runs out.
    fn run_to_end<T>(
        &self,
        work: impl for<'js> FnOnce(&Ctx<'js>) -> rquickjs::Result<T>,
    ) -> Option<T> {
        let result = self.context.with(|context| match work(&context) {
            Ok(value) => Some(value),
            Err(error) => {
                let fault = if error.is_exception() {
                    fault_of(&context.catch())
                } else {
                    failure(&error.to_string())
                };
                self.monitor.add_fault(fault);
                None
            }
        });
        while self.runtime.is_job_pending() && !self.monitor.spend(1) {
            self.context.with(|context| {
                if let Err(error) = context.drain_jobs() {
                    let fault = match error.into_value(&context) {
                        Ok(thrown) => fault_of(&thrown),
                        Err(_) => overdue(),
                    };
                    self.monitor.add_fault(fault);
                }
            });
        }
        result
    }

    /// Takes the faults of what has just run. They include being overdue, even if the script caught that error.
    fn reply(&self, answer: Option<String>) -> Reply {
        let mut faults = self.monitor.faults.take();
        if self.monitor.is_overdue.get() && !has_met_limit(&faults) {
            faults.push(overdue());
        }
        Reply { answer, faults }
    }
}
