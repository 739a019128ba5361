//! A job's report, as the page is told of it.

use std::path::Path;

use overhand_game::loaded::Loaded;
use overhand_jobs::{Report, Status};
use overhand_project::files::shown;

use crate::problems::placed_problem;
use crate::protocol::{PrintedView, TakeOutView, Task, TaskReport};
use crate::view::card_name;

pub(super) fn for_page(task: &Task, report: &Report, loaded: &Loaded, root: &Path) -> TaskReport {
    let prefix = format!("{}/", shown(root));
    let relative = |path: &String| path.strip_prefix(&prefix).unwrap_or(path).to_owned();

    let mut outputs: Vec<String> = report.outputs.iter().map(relative).collect();
    let mut rendered = 0;
    for file in report.cards.iter().flat_map(|card| &card.files) {
        if matches!(task, Task::Render(_)) {
            outputs.push(relative(&file.path));
        }
        if file.status == Status::Rendered {
            rendered += 1;
        }
    }
    let mut download = report.download.clone();
    if let Some(download) = &mut download {
        download.folder = relative(&download.folder);
    }
    let problems = report.problems.iter().chain(&report.notes);
    TaskReport {
        outputs,
        rendered,
        pages: report.pages,
        flip: report.flip,
        manifest: report.manifest.as_ref().map(relative),
        credits: report.credits.as_ref().map(relative),
        download,
        printed: printed_cards(report, loaded),
        prints: report.prints.clone(),
        kept: report.kept.iter().map(relative).collect(),
        take_out: cards_to_take_out(report),
        problems: problems
            .map(|problem| placed_problem(loaded, problem))
            .collect(),
    }
}

fn printed_cards(report: &Report, loaded: &Loaded) -> Vec<PrintedView> {
    let mut printed = Vec::new();
    for card in &report.cards {
        let copies = card.printed.unwrap_or(0);
        if copies > 0 {
            printed.push(PrintedView {
                key: card.key.clone(),
                name: card_name(loaded, &card.key).unwrap_or_else(|| card.id.clone()),
                copies,
            });
        }
    }
    printed
}

fn cards_to_take_out(report: &Report) -> Vec<TakeOutView> {
    let mut views = Vec::new();
    for card in &report.take_out {
        let name = if card.name.is_empty() {
            &card.id
        } else {
            &card.name
        };
        views.push(TakeOutView {
            deck: card.deck.clone(),
            name: name.clone(),
            copies: card.copies,
            version: card.version,
            reason: card.reason,
        });
    }
    views
}
