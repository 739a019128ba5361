//! QuickJS, with no way to a file or the network, and with limits on its time and memory.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::Instant;

use overhand_problem::{Kind, Place, Problem};
use rquickjs::context::EvalOptions;
use rquickjs::{Coerced, Context, Ctx, Exception, Function, Persistent, Runtime, Value};

use super::{cut_to, has_met_limit};
use crate::kit::Script;
use crate::messages;

const MEMORY_LIMIT: usize = 64 << 20;
const STACK_LIMIT: usize = 512 << 10;
const MOST_REJECTIONS: usize = 100;
const LONGEST_ERROR: usize = 300;
/// The file name that the prelude has in a stack trace.
const PRELUDE_FILE: &str = "overhand";
const OUT_OF_MEMORY: &str = "out of memory";

pub(super) struct Engine {
    /// The prelude's function that takes events. It is declared first, as it must be dropped before the runtime is.
    dispatch: Option<Persistent<Function<'static>>>,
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
    deadline: Cell<Instant>,
    is_overdue: Cell<bool>,
    /// The errors that were thrown, and the rejections that have not been handled.
    faults: RefCell<Vec<Problem>>,
}

impl Monitor {
    /// Whether the deadline has passed. The answer is remembered in `is_overdue`.
    fn has_run_out(&self) -> bool {
        if Instant::now() > self.deadline.get() {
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
            deadline: Cell::new(Instant::now()),
            is_overdue: Cell::new(false),
            faults: RefCell::default(),
        });

        let timer = monitor.clone();
        runtime.set_interrupt_handler(Some(Box::new(move || timer.has_run_out())));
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
            dispatch: None,
            context: Context::full(&runtime)?,
            runtime,
            monitor,
        })
    }

    /// Sets when whatever runs next is to be stopped.
    pub fn set_deadline(&self, deadline: Instant) {
        self.monitor.deadline.set(deadline);
        self.monitor.is_overdue.set(false);
    }

    /// Runs the prelude, which gives scripts their globals. These do their work through `answer_call`.
    pub fn install_globals(&mut self, answer_call: impl Fn(String) -> String + 'static) -> Reply {
        // QuickJS checks the deadline only every few thousand steps, and a call is a long step, so each checks it too.
        let monitor = self.monitor.clone();
        let native = move |call: String| {
            if monitor.has_run_out() {
                r#"{"error":"interrupted"}"#.to_owned()
            } else {
                answer_call(call)
            }
        };
        let monitor = self.monitor.clone();
        let is_late = move || monitor.has_run_out();
        self.dispatch = self.run_to_end(|context| {
            let prelude: Function =
                context.eval_with_options(include_str!("prelude.js"), options_for(PRELUDE_FILE))?;
            let native = Function::new(context.clone(), native)?;
            let is_late = Function::new(context.clone(), is_late)?;
            let dispatch: Function = prelude.call((native, is_late))?;
            Ok(Persistent::save(context, dispatch))
        });
        self.reply(None)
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
        let Some(dispatch) = self.dispatch.clone() else {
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
        while self.runtime.is_job_pending() && !self.monitor.has_run_out() {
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
