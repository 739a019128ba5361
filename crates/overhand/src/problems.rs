//! Shows problems in words, each pointing into its file.

use std::collections::BTreeMap;
use std::fmt::Write as _;
use std::io::Write as _;
use std::path::Path;

use anstyle::{AnsiColor, Style};
use overhand_jobs::Report;
use overhand_problem::{Level, Place, Problem, Spot};

/// How many problems of one kind are spelled out, unless all are asked for.
const FEW: usize = 3;
/// How many characters of a line are shown on each side of the place.
const CONTEXT: usize = 50;
const LARGEST_QUOTED_FILE: u64 = 16 << 20;
/// The style of headings.
pub const BOLD: Style = Style::new().bold();
/// The style of what matters least.
pub const DIM: Style = Style::new().dimmed();

/// How many of a report's problems are spelled out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Detail {
    /// Every one.
    All,
    /// The first few of each kind, followed by a count of the others.
    FewOfEachKind,
}

/// The part of a line that lies round a problem's place.
struct Quote {
    text: String,
    /// How many of its characters come before the place.
    offset: usize,
}

/// Replaces control characters with spaces, since a cell may hold the codes that steer a terminal.
pub fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}

/// Writes a report's notes, warnings and errors to stderr, in that order.
pub fn show(report: &Report, detail: Detail) {
    show_some(report, detail, |_| true);
}

/// Like [`show`], for only the problems that are wanted.
pub fn show_some(report: &Report, detail: Detail, is_wanted: impl Fn(&Problem) -> bool) {
    let root = report.root();
    let mut text = String::new();
    let mut counts_by_kind = BTreeMap::new();
    let mut left_out = 0;
    for group in grouped(report) {
        if !is_wanted(group[0]) {
            continue;
        }
        let count = counts_by_kind
            .entry((group[0].level, group[0].kind))
            .or_insert(0);
        *count += 1;
        if detail == Detail::All || *count <= FEW {
            describe(&mut text, &group, &root);
        } else {
            left_out += 1;
        }
    }
    if left_out > 0 {
        _ = writeln!(
            text,
            "{DIM}… and {left_out} more like these, which `overhand check` or --json lists{DIM:#}"
        );
    }
    _ = anstream::stderr().write_all(text.as_bytes());
}

/// Groups the problems that have the same place and words, so that a fault which affects many cards is shown once.
fn grouped(report: &Report) -> Vec<Vec<&Problem>> {
    let mut problems: Vec<&Problem> = report.notes.iter().chain(&report.problems).collect();
    problems.sort_by_key(|problem| problem.level);
    let mut groups: Vec<Vec<&Problem>> = Vec::new();
    let mut positions = BTreeMap::new();
    for problem in problems {
        let key = (&problem.place, problem.message());
        let position = *positions.entry(key).or_insert(groups.len());
        if position == groups.len() {
            groups.push(Vec::new());
        }
        groups[position].push(problem);
    }
    groups
}

fn describe(text: &mut String, group: &[&Problem], root: &Path) {
    let problem = group[0];
    let (word, color) = match problem.level {
        Level::Note => ("note", AnsiColor::Cyan),
        Level::Warning => ("warning", AnsiColor::Yellow),
        Level::Error => ("error", AnsiColor::Red),
    };
    let style = color.on_default().bold();
    let summary = printable(&problem.summary());
    _ = writeln!(text, "{style}{word}{style:#}: {summary}");
    if let Some(place) = &problem.place {
        let whereabouts = match (&problem.card, group.len()) {
            (None, _) => place.to_string(),
            (Some(card), 1) => format!("{place}, card {card}"),
            (Some(card), count) => format!("{place}, card {card} and {} more", count - 1),
        };
        _ = writeln!(text, "  {DIM}at{DIM:#} {}", printable(&whereabouts));
        if let Some(quote) = quote(place, root) {
            let indent = " ".repeat(quote.offset);
            _ = writeln!(text, "   {DIM}|{DIM:#} {}", quote.text);
            _ = writeln!(text, "   {DIM}|{DIM:#} {indent}{style}^{style:#}");
        }
    }
    if let Some(advice) = problem.advice() {
        _ = writeln!(text, "  {BOLD}fix{BOLD:#}: {}", printable(&advice));
    }
}

/// Quotes the line of a place, if that is in a text file which can be read.
fn quote(place: &Place, root: &Path) -> Option<Quote> {
    let Spot::Text { line, column } = place.spot else {
        return None;
    };
    let path = root.join(&*place.file);
    let metadata = std::fs::metadata(&path).ok()?;
    if !metadata.is_file() || metadata.len() >= LARGEST_QUOTED_FILE {
        return None;
    }
    let file = std::fs::read_to_string(path).ok()?;
    let line = file.lines().nth((line as usize).checked_sub(1)?)?;
    let indent = line.chars().take_while(|c| c.is_whitespace()).count();
    let at = (column as usize).saturating_sub(1);
    let start = at.saturating_sub(CONTEXT).max(indent.min(at));
    let text: String = line.chars().skip(start).take(2 * CONTEXT).collect();
    Some(Quote {
        text: printable(&text),
        offset: at - start,
    })
}
