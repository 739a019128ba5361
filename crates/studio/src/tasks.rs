//! Runs the page's jobs, one at a time, with their progress.

use std::sync::atomic::{AtomicUsize, Ordering};

use overhand_game::loaded::Loaded;
use overhand_jobs as jobs;
use overhand_jobs::{
    BoxOptions, CalibrateOptions, Copies, Destination, Download, ExportOptions, PrintOptions,
    Progress, RenderOptions, Report, Resolution, Status,
};
use overhand_problem::{Kind, Problem};
use overhand_project::Request;
use overhand_project::files::shown;

use super::protocol::{PrintedView, TakeOutView, Task, TaskReport};
use super::{Signals, Studio};
use crate::Result;
use crate::problems::placed_problem;

/// Sixteen sheets.
const PREVIEW_COPIES: u32 = 144;
/// The tasks whose results must show a linked sheet as it is at that moment.
const NEED_FRESH_SHEETS: [&str; 4] = ["render", "print", "export", "box"];

struct Meter<'a> {
    signals: &'a Signals,
    kind: &'a str,
    done: AtomicUsize,
    total: AtomicUsize,
}

impl Progress for Meter<'_> {
    fn expect(&self, cards: usize) {
        self.total.fetch_add(cards, Ordering::Relaxed);
    }

    fn card_done(&self) {
        let (done, total) = (
            self.done.fetch_add(1, Ordering::Relaxed) + 1,
            self.total.load(Ordering::Relaxed),
        );
        if done.is_multiple_of((total / 100).max(1)) {
            self.signals.show(self.kind, done, total);
        }
    }
}

/// `parse` fails with what it expected.
fn typed<T, E: Into<overhand_problem::Text>>(
    text: Option<&String>,
    parse: impl Fn(&str) -> std::result::Result<T, E>,
) -> Result<Option<T>> {
    let read = |text: &String| {
        parse(text).map_err(|expected| {
            Problem::error(Kind::BadValue, "expected {expected}, found {found}")
                .with("expected", expected.into().english())
                .with("found", text)
        })
    };
    text.filter(|text| !text.trim().is_empty())
        .map(read)
        .transpose()
}

impl Studio {
    pub fn task(&self, task: &Task) -> Result<TaskReport> {
        let _turn = self.one_task.lock();
        self.check_results_stay_inside()?;
        if task.only.as_ref().is_some_and(Vec::is_empty) {
            return Err(
                Problem::error(Kind::NoCards, "no card is chosen").hint("choose at least one")
            );
        }
        let edition = task.edition.clone().unwrap_or_default();
        let mut loaded = self.loaded(&edition)?;
        let mut warnings = Vec::new();
        if NEED_FRESH_SHEETS.contains(&task.kind.as_str()) {
            warnings = self.refresh_links();
            loaded = self.loaded(&edition)?;
        }
        self.signals.show(&task.kind, 0, 0);
        let report = self.run(task, &loaded);
        self.signals.end(&task.kind);
        self.signals.end("look_up");
        if ["fetch", "font"].contains(&&*task.kind) {
            self.signals.set_stopped(false);
            self.invalidate();
        }
        let mut report = report?;
        warnings.retain(|warning| !report.problems.contains(warning));
        report.problems.extend(warnings);
        let prefix = format!("{}/", shown(&self.root));
        let own = |path: &String| path.strip_prefix(&prefix).unwrap_or(path).to_owned();
        let files = || report.cards.iter().flat_map(|card| &card.files);
        let pictures = files()
            .filter(|_| task.kind == "render")
            .map(|file| &file.path);
        let printed = report.cards.iter().filter_map(|card| {
            let copies = card.printed.filter(|copies| *copies > 0)?;
            let name = loaded
                .card(&card.key)
                .ok()
                .map(|(_, card)| card.words("name"))
                .filter(|name| !name.is_empty());
            Some(PrintedView {
                key: card.key.clone(),
                name: name.unwrap_or_else(|| card.id.clone()),
                copies,
            })
        });
        let take_out = report.take_out.iter().map(|card| TakeOutView {
            deck: card.deck.clone(),
            name: if card.name.is_empty() {
                &card.id
            } else {
                &card.name
            }
            .clone(),
            copies: card.copies,
            version: card.version,
            reason: card.reason,
        });
        Ok(TaskReport {
            outputs: report.outputs.iter().chain(pictures).map(own).collect(),
            rendered: files()
                .filter(|file| file.status == Status::Rendered)
                .count(),
            pages: report.pages,
            flip: report.flip,
            manifest: report.manifest.as_ref().map(own),
            credits: report.credits.as_ref().map(own),
            download: report.download.clone().map(|download| Download {
                folder: own(&download.folder),
                ..download
            }),
            printed: printed.collect(),
            prints: report.prints.clone(),
            kept: report.kept.iter().map(own).collect(),
            take_out: take_out.collect(),
            problems: report
                .problems
                .iter()
                .chain(&report.notes)
                .map(|problem| placed_problem(&loaded, problem))
                .collect(),
        })
    }

    fn run(&self, task: &Task, loaded: &Loaded) -> Result<Report> {
        let all = task.all.unwrap_or_default();
        let edition = task.edition.clone().filter(|_| !all).unwrap_or_default();
        let request = &Request {
            language: edition.language,
            variant: edition.variant,
            all,
            keys: task.only.clone().unwrap_or_default(),
            decks: task.deck.iter().cloned().collect(),
            ..self.request(true)
        };
        let meter = &Meter {
            signals: &self.signals,
            kind: &task.kind,
            done: 0.into(),
            total: 0.into(),
        };
        let length =
            |text: &Option<String>| typed(text.as_ref(), overhand_project::framing::short_length);
        let (format, paper) = (
            typed(task.format.as_ref(), jobs::one_of(&jobs::FORMATS))?.unwrap_or_default(),
            typed(task.paper.as_ref(), str::parse)?,
        );
        let target = task.target.as_deref().unwrap_or_default();
        let is_name = target
            .chars()
            .all(|c| c.is_alphanumeric() || " -_".contains(c));
        Ok(match &*task.kind {
            "render" => {
                let dpi = typed(
                    task.dpi.map(|dpi| dpi.to_string()).as_ref(),
                    jobs::resolution,
                )?;
                let resolution = task
                    .width
                    .map(Resolution::Width)
                    .or(dpi.map(Resolution::Dpi))
                    .unwrap_or_default();
                let (force, bleed) = (
                    task.force.unwrap_or_default(),
                    length(&task.bleed)?.unwrap_or_default(),
                );
                jobs::render(
                    request,
                    &RenderOptions {
                        out: None,
                        force,
                        resolution,
                        bleed,
                        format,
                    },
                    meter,
                )
            }
            "print" | "preview" => {
                let one_of_each =
                    (task.one_of_each == Some(true)).then_some(Copies { id: None, count: 1 });
                let is_preview = task.kind == "preview";
                let most_copies = if task.force == Some(true) {
                    u32::MAX
                } else {
                    PREVIEW_COPIES
                };
                let options = PrintOptions {
                    out: is_preview.then(|| self.root.join("out/preview/print.pdf")),
                    changed: task.changed.unwrap_or_default(),
                    since: task.since.filter(|_| task.changed == Some(true)),
                    copies: one_of_each.into_iter().collect(),
                    copies_by_key: task.copies.clone().unwrap_or_default(),
                    quick_look: is_preview.then(|| jobs::QuickLook {
                        most_copies,
                        sizes: loaded.sizes.lock().clone(),
                    }),
                    is_preview,
                    paper,
                    bleed: length(&task.bleed)?,
                    ..PrintOptions::default()
                };
                jobs::print(request, &options, meter)
            }
            "export" if is_name => {
                let url = typed(task.url.as_ref(), jobs::web_address)?;
                jobs::export(
                    target,
                    request,
                    &ExportOptions {
                        out: None,
                        format,
                        width: task.width,
                        url,
                    },
                    meter,
                )
            }
            "box" => jobs::tuck_box(
                request,
                &BoxOptions {
                    out: None,
                    paper,
                    thickness: length(&task.thickness)?,
                    sleeve: length(&task.sleeve)?,
                },
            ),
            "calibrate" => {
                let offset = typed(task.offset.as_ref(), jobs::offset)?;
                let report = jobs::calibrate(
                    Some(request),
                    &CalibrateOptions {
                        paper,
                        offset,
                        ..Default::default()
                    },
                );
                if offset.is_some() {
                    Report {
                        outputs: Vec::new(),
                        ..report
                    }
                } else {
                    report
                }
            }
            "fetch" => jobs::fetch(&Request {
                live: None,
                ..request.clone()
            }),
            "font" if is_name && target.starts_with("Noto ") => {
                jobs::add_font(target, &Destination::Game(self.root.clone()))
            }
            kind => {
                return Err(Problem::error(Kind::Usage, "there is no task `{task}`")
                    .with("task", format!("{kind} {target}").trim()));
            }
        })
    }
}
