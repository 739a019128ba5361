//! Problems in words, each pointing into its file.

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
pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();

/// A cell may hold the codes that steer a terminal.
pub fn printable(text: &str) -> String {
    text.chars()
        .map(|c| if c.is_control() { ' ' } else { c })
        .collect()
}

pub fn show(report: &Report, in_full: bool) {
    let mut problems: Vec<&Problem> = report.notes.iter().chain(&report.problems).collect();
    problems.sort_by_key(|problem| problem.level);
    // One fault that costs many cards is said once.
    let mut alike: Vec<Vec<&Problem>> = Vec::new();
    let mut positions = BTreeMap::new();
    for problem in problems {
        let position = *positions
            .entry((&problem.place, problem.message()))
            .or_insert(alike.len());
        alike.resize(alike.len().max(position + 1), Vec::new());
        alike[position].push(problem);
    }

    let (mut text, mut counts, root) = (String::new(), BTreeMap::new(), report.root());
    for group in &alike {
        let count = counts.entry((group[0].level, group[0].kind)).or_insert(0);
        *count += 1;
        if in_full || *count <= FEW {
            describe(&mut text, group, &root);
        }
    }
    let unsaid: usize = counts
        .values()
        .map(|count| {
            if in_full {
                0
            } else {
                count.saturating_sub(FEW)
            }
        })
        .sum();
    if unsaid > 0 {
        _ = writeln!(
            text,
            "{DIM}… and {unsaid} more like these, which `overhand check` or --json lists{DIM:#}"
        );
    }
    _ = anstream::stderr().write_all(text.as_bytes());
}

fn describe(text: &mut String, group: &[&Problem], root: &Path) {
    let problem = group[0];
    let (word, color) = match problem.level {
        Level::Note => ("note", AnsiColor::Cyan),
        Level::Warning => ("warning", AnsiColor::Yellow),
        Level::Error => ("error", AnsiColor::Red),
    };
    let style = color.on_default().bold();
    _ = writeln!(
        text,
        "{style}{word}{style:#}: {}",
        printable(&problem.summary())
    );
    if let Some(place) = &problem.place {
        let cards = match (&problem.card, group.len()) {
            (None, _) => String::new(),
            (Some(card), 1) => format!(", card {card}"),
            (Some(card), count) => format!(", card {card} and {} more", count - 1),
        };
        _ = writeln!(
            text,
            "  {DIM}at{DIM:#} {}",
            printable(&format!("{place}{cards}"))
        );
        if let Some((line, before)) = quote(place, root) {
            _ = writeln!(
                text,
                "   {DIM}|{DIM:#} {line}\n   {DIM}|{DIM:#} {}{style}^{style:#}",
                " ".repeat(before)
            );
        }
    }
    if let Some(advice) = problem.advice() {
        _ = writeln!(text, "  {BOLD}fix{BOLD:#}: {}", printable(&advice));
    }
}

/// The line of a text file round a place, and how many of its characters come before the place.
fn quote(place: &Place, root: &Path) -> Option<(String, usize)> {
    let Spot::Text { line, column } = place.spot else {
        return None;
    };
    let path = root.join(&*place.file);
    std::fs::metadata(&path)
        .ok()
        .filter(|facts| facts.is_file() && facts.len() < LARGEST_QUOTED_FILE)?;
    let file = std::fs::read_to_string(path).ok()?;
    let line = file.lines().nth((line as usize).checked_sub(1)?)?;
    let indent = line.chars().take_while(|c| c.is_whitespace()).count();
    let at = (column as usize).saturating_sub(1);
    let start = at.saturating_sub(CONTEXT).max(indent.min(at));
    Some((
        printable(
            &line
                .chars()
                .skip(start)
                .take(2 * CONTEXT)
                .collect::<String>(),
        ),
        at - start,
    ))
}
