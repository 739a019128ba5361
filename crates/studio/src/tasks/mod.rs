//! Runs the page's jobs, one at a time, with their progress.

mod options;
mod report;

use std::sync::atomic::{AtomicUsize, Ordering};

use overhand_game::loaded::Loaded;
use overhand_jobs as jobs;
use overhand_jobs::{Destination, Progress, Report};
use overhand_problem::{Kind, Problem};
use overhand_project::Request;

use crate::protocol::{ActivityKind, CardChoice, EditionName, Task, TaskReport, TaskRequest};
use crate::signals::{Network, Signals};
use crate::{Result, Studio, messages};

pub(crate) use options::rulebook_options;

/// Tells the page how far a job has got.
struct Meter<'a> {
    signals: &'a Signals,
    kind: ActivityKind,
    done: AtomicUsize,
    total: AtomicUsize,
}

impl Progress for Meter<'_> {
    fn expect(&self, cards: usize) {
        self.total.fetch_add(cards, Ordering::Relaxed);
    }

    fn card_done(&self) {
        let done = self.done.fetch_add(1, Ordering::Relaxed) + 1;
        let total = self.total.load(Ordering::Relaxed);
        let one_percent = (total / 100).max(1);
        if done.is_multiple_of(one_percent) {
            self.signals.show_progress(self.kind, done, total);
        }
    }
}

impl Studio {
    /// Runs a job, after any that is running already.
    pub fn task(&self, request: &TaskRequest) -> Result<TaskReport> {
        let _turn = self.running_task.lock();
        let task = &request.task;
        self.check_results_stay_inside()?;
        check_some_card_is_chosen(task)?;
        let edition = request.edition.clone().unwrap_or_default();
        let mut loaded = self.loaded(&edition)?;
        let mut warnings = Vec::new();
        if needs_fresh_sheets(task) {
            warnings = self.refresh_links();
            loaded = self.loaded(&edition)?;
        }

        self.signals.show_progress(task.activity(), 0, 0);
        let outcome = self.run(task, edition, &loaded);
        self.signals.end_activity(task.activity());
        self.signals.end_activity(ActivityKind::LookUp);
        if matches!(task, Task::Fetch | Task::Font(_)) {
            self.signals.resume_look_ups();
            self.invalidate();
        }

        let mut report = outcome?;
        warnings.retain(|warning| !report.problems.contains(warning));
        report.problems.extend(warnings);
        Ok(report::for_page(task, &report, &loaded, &self.root))
    }

    fn run(&self, task: &Task, edition: EditionName, loaded: &Loaded) -> Result<Report> {
        let request = self.request_for(edition, task.cards().unwrap_or(&CardChoice::default()));
        let meter = Meter {
            signals: &self.signals,
            kind: task.activity(),
            done: AtomicUsize::new(0),
            total: AtomicUsize::new(0),
        };
        let report = match task {
            Task::Render(task) => jobs::render(&request, &options::render(task)?, &meter),
            Task::Print(task) => jobs::print(&request, &options::print(task)?, &meter),
            Task::Preview(task) => {
                let options = options::preview(task, loaded, &self.root)?;
                jobs::print(&request, &options, &meter)
            }
            Task::Export(task) => {
                if !is_plain_name(&task.target) {
                    return Err(no_such_task("export", &task.target));
                }
                jobs::export(&task.target, &request, &options::export(task)?, &meter)
            }
            Task::Box(task) => jobs::tuck_box(&request, &options::tuck_box(task)?),
            Task::Rulebook(task) => jobs::rulebook(&request, &rulebook_options(task)?),
            Task::Calibrate(task) => {
                let options = options::calibrate(task)?;
                let mut report = jobs::calibrate(Some(&request), &options);
                // Remembering an offset makes nothing for the page to show.
                if options.offset.is_some() {
                    report.outputs.clear();
                }
                report
            }
            Task::Fetch => jobs::fetch(&Request {
                live: None,
                ..request
            }),
            Task::Font(task) => {
                if !is_plain_name(&task.target) || !task.target.starts_with("Noto ") {
                    return Err(no_such_task("font", &task.target));
                }
                jobs::add_font(&task.target, &Destination::Game(self.root.clone()))
            }
        };
        Ok(report)
    }

    fn request_for(&self, edition: EditionName, cards: &CardChoice) -> Request {
        let mut request = self.request(Network::Allowed);
        request.all = cards.all.unwrap_or_default();
        if !request.all {
            request.language = edition.language;
            request.variant = edition.variant;
        }
        request.keys = cards.only.clone().unwrap_or_default();
        request.decks = cards.deck.iter().cloned().collect();
        request
    }
}

/// Refuses an empty list of cards, which a job would take to mean all of them.
fn check_some_card_is_chosen(task: &Task) -> Result<()> {
    let keys = task.cards().and_then(|cards| cards.only.as_ref());
    if keys.is_some_and(Vec::is_empty) {
        let problem = Problem::error(Kind::NoCards, messages::no_card_chosen());
        return Err(problem.hint(messages::choose_a_card()));
    }
    Ok(())
}

/// Whether the task's results must show a linked sheet as it is at this moment.
fn needs_fresh_sheets(task: &Task) -> bool {
    matches!(
        task,
        Task::Render(_) | Task::Print(_) | Task::Export(_) | Task::Box(_) | Task::Rulebook(_)
    )
}

/// Whether a target is a name and not a path, by which the page could reach outside the game.
fn is_plain_name(target: &str) -> bool {
    target
        .chars()
        .all(|c| c.is_alphanumeric() || " -_".contains(c))
}

fn no_such_task(kind: &str, target: &str) -> Problem {
    let task = format!("{kind} {target}");
    Problem::error(Kind::Usage, messages::no_such_task(task.trim()))
}
