//! The one line in which `print` says what is in the sheet but not on the cards.

use std::collections::BTreeSet;

use overhand_jobs::Report;
use overhand_problem::{Kind, Level, Problem};

use super::counts::counted;
use crate::problems::printable;

/// How many columns or worksheets the line names.
const MOST_NAMES: usize = 6;

/// Whether a problem is one of the notes that the line stands for.
pub fn is_summed_up(report: &Report, problem: &Problem) -> bool {
    let kinds = [
        Kind::ColumnLeftOff,
        Kind::SkippedRow,
        Kind::SkippedSheet,
        Kind::DoubtfulGuess,
    ];
    let is_in_a_sheet = problem.place.as_ref().is_some_and(|place| {
        let mut decks = report.decks.iter();
        decks.any(|deck| !deck.columns.is_empty() && deck.sheet == *place.file)
    });
    problem.level == Level::Note && kinds.contains(&problem.kind) && is_in_a_sheet
}

/// The line, with a line break before it. It is empty if nothing was left out or guessed.
pub(super) fn left_out(report: &Report) -> String {
    let notes = || {
        report
            .notes
            .iter()
            .filter(|note| is_summed_up(report, note))
    };
    let mut columns = BTreeSet::new();
    for column in report.decks.iter().flat_map(|deck| &deck.columns) {
        if column.is_left_off {
            let has_header = !column.header.is_empty();
            columns.insert(if has_header {
                &*column.header
            } else {
                &*column.letters
            });
        }
    }
    let worksheets = notes()
        .filter(|note| note.kind == Kind::SkippedSheet)
        .filter_map(|note| note.place.as_ref()?.worksheet.as_deref());
    let rows: usize = report.decks.iter().map(|deck| deck.skipped_rows).sum();
    let doubts = notes()
        .filter(|note| note.kind == Kind::DoubtfulGuess)
        .count();

    let mut things = Vec::new();
    things.extend(named("column", &columns));
    things.extend(named("worksheet", &worksheets.collect()));
    if rows > 0 {
        things.push(counted(rows, "row"));
    }
    let mut sentences = Vec::new();
    if !things.is_empty() {
        sentences.push(format!("Left out {}.", things.join("; ")));
    }
    if doubts > 0 {
        sentences.push(format!("Made {}.", counted(doubts, "doubtful reading")));
    }
    if sentences.is_empty() {
        return String::new();
    }
    format!(
        "\n{} `overhand check` says more.",
        printable(&sentences.join(" "))
    )
}

/// Such as `the columns Notes, Status`.
fn named(noun: &str, names: &BTreeSet<&str>) -> Option<String> {
    let first: Vec<&str> = names.iter().copied().take(MOST_NAMES).collect();
    let list = first.join(", ");
    match names.len() {
        0 => None,
        1 => Some(format!("the {noun} {list}")),
        2..=MOST_NAMES => Some(format!("the {noun}s {list}")),
        count => Some(format!(
            "the {noun}s {list} and {} more",
            count - MOST_NAMES
        )),
    }
}
