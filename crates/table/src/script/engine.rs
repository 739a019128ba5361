//! QuickJS, with no way to a file or the network, and with limits on its time and memory.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::Instant;

use overhand_problem::{Kind, Place, Problem};
use rquickjs::context::EvalOptions;
use rquickjs::{Coerced, Context, Ctx, Function, Persistent, Runtime, Value};

use crate::kit::Script;

const MEMORY_LIMIT: usize = 64 << 20;
const STACK_LIMIT: usize = 512 << 10;
const PRELUDE: &str = "overhand";

pub(super) struct Engine {
    // Declared first, as it must be dropped before the runtime is.
    dispatch: Option<Persistent<Function<'static>>>,
    context: Context,
    runtime: Runtime,
    watch: Rc<Watch>,
}

struct Watch {
    deadline: Cell<Instant>,
    is_overdue: Cell<bool>,
    /// Thrown, or rejected and not yet caught.
    faults: RefCell<Vec<Problem>>,
}

impl Watch {
    fn has_run_out(&self) -> bool {
        self.is_overdue
            .set(self.is_overdue.get() || Instant::now() > self.deadline.get());
        self.is_overdue.get()
    }
}

/// `at move (scripts/game.js:12:5)`, unless it is in the prelude.
pub(super) fn place_of(frame: &str) -> Option<Place> {
    let frame = frame.trim().strip_prefix("at ")?;
    let spot = frame
        .strip_suffix(')')
        .and_then(|frame| frame.split_once(" ("))
        .map_or(frame, |(_, spot)| spot);
    let (rest, column) = spot.rsplit_once(':')?;
    let (file, line) = rest.rsplit_once(':').filter(|(file, _)| *file != PRELUDE)?;
    Some(Place::file(file).text(line.parse().ok()?, column.parse().ok()?))
}

fn fault(thrown: &Value<'_>) -> Problem {
    let stack = thrown
        .as_exception()
        .and_then(rquickjs::Exception::stack)
        .unwrap_or_default();
    let reason = thrown
        .get::<Coerced<String>>()
        .map(|text| text.0)
        .ok()
        .filter(|_| !thrown.is_null());
    let reason: String = reason
        .as_deref()
        .unwrap_or("out of memory")
        .trim_start_matches("Error: ")
        .chars()
        .take(300)
        .collect();
    let problem = match reason.trim_start_matches("InternalError: ") {
        "interrupted" => overdue(),
        "out of memory" => Problem::error(
            Kind::TooLarge,
            "a script used over {limit} MB, and was stopped",
        )
        .with("limit", MEMORY_LIMIT >> 20),
        _ => Problem::error(Kind::BadScript, "{reason}").with("reason", reason),
    };
    stack
        .lines()
        .find_map(place_of)
        .into_iter()
        .fold(problem, Problem::at)
}

pub(super) fn overdue() -> Problem {
    Problem::error(Kind::TooLarge, "a script ran for too long, and was stopped")
        .hint("look for a loop that never ends")
}

fn named(file: &str, may_await: bool) -> EvalOptions {
    let mut options = EvalOptions::default();
    (options.filename, options.promise, options.strict) = (Some(file.to_owned()), may_await, false);
    options
}

impl Engine {
    pub fn new() -> rquickjs::Result<Self> {
        let (runtime, faults) = (Runtime::new()?, RefCell::default());
        let watch = Rc::new(Watch {
            deadline: Instant::now().into(),
            is_overdue: false.into(),
            faults,
        });
        runtime.set_memory_limit(MEMORY_LIMIT);
        runtime.set_max_stack_size(STACK_LIMIT);
        let (timer, tracker) = (watch.clone(), watch.clone());
        runtime.set_interrupt_handler(Some(Box::new(move || timer.has_run_out())));
        runtime.set_host_promise_rejection_tracker(Some(Box::new(
            move |_, _, reason, is_handled| {
                let (fault, mut faults) = (fault(&reason), tracker.faults.borrow_mut());
                match faults.iter().rposition(|own| *own == fault) {
                    Some(at) if is_handled => _ = faults.remove(at),
                    _ if !is_handled && faults.len() < 100 => faults.push(fault),
                    _ => {}
                }
            },
        )));
        Ok(Self {
            dispatch: None,
            context: Context::full(&runtime)?,
            runtime,
            watch,
        })
    }

    /// Sets when whatever runs next is to be stopped.
    pub fn set_deadline(&self, deadline: Instant) {
        self.watch.deadline.set(deadline);
        self.watch.is_overdue.set(false);
    }

    /// Runs `work` and all that it sets going, within the limits.
    fn limited<T>(
        &self,
        work: impl for<'js> FnOnce(&Ctx<'js>) -> rquickjs::Result<T>,
    ) -> (Option<T>, Vec<Problem>) {
        let result = self.context.with(|context| {
            let caught = |error: rquickjs::Error| {
                let plain = || Problem::error(Kind::BadScript, "{reason}").with("reason", &error);
                let problem = if error.is_exception() {
                    fault(&context.catch())
                } else {
                    plain()
                };
                self.watch.faults.borrow_mut().push(problem);
            };
            work(&context).map_err(caught).ok()
        });
        while self.runtime.is_job_pending() && !self.watch.has_run_out() {
            self.context.with(|context| {
                if let Err(failure) = context.drain_jobs() {
                    let problem = failure
                        .into_value(&context)
                        .as_ref()
                        .map_or_else(|_| overdue(), fault);
                    self.watch.faults.borrow_mut().push(problem);
                }
            });
        }
        let mut faults = self.watch.faults.take();
        if self.watch.is_overdue.get() && faults.iter().all(|fault| fault.kind != Kind::TooLarge) {
            faults.push(overdue());
        }
        (result, faults)
    }

    /// Gives scripts their globals, which do their work through `native`.
    pub fn furnish(&mut self, native: impl Fn(String) -> String + 'static) -> Vec<Problem> {
        let watch = self.watch.clone();
        // The engine looks at its clock only every few thousand steps, and these steps are long.
        let native = move |call: String| {
            if watch.has_run_out() {
                r#"{"error":"interrupted"}"#.to_owned()
            } else {
                native(call)
            }
        };
        let watch = self.watch.clone();
        let is_late = move || watch.has_run_out();
        let (dispatch, faults) = self.limited(|context| {
            let prelude: Function =
                context.eval_with_options(include_str!("prelude.js"), named(PRELUDE, false))?;
            let native = Function::new(context.clone(), native)?;
            let is_late = Function::new(context.clone(), is_late)?;
            let dispatch: Function = prelude.call((native, is_late))?;
            Ok(Persistent::save(context, dispatch))
        });
        self.dispatch = dispatch;
        faults
    }

    pub fn run(&self, Script { file, source }: &Script) -> Vec<Problem> {
        let (_, faults) = self.limited(|context| {
            context.eval_with_options::<(), _>(source.as_str(), named(file, true))
        });
        faults
            .into_iter()
            .map(|fault| fault.or_at(&Place::file(file.as_str())))
            .collect()
    }

    /// Takes and gives JSON.
    pub fn dispatch(&self, name: &str, event: &str) -> (Option<String>, Vec<Problem>) {
        let Some(dispatch) = self.dispatch.clone() else {
            return (None, Vec::new());
        };
        self.limited(|context| dispatch.restore(context)?.call((name, event)))
    }
}
