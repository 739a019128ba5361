//! The end of a print: its files take their places, and each edition's history gets a new number.

use overhand_problem::Level;
use overhand_store as store;

use super::history::{Addition, History};
use crate::Report;
use crate::output::Output;

/// One edition's print, to be recorded if its files can be put in place.
pub(super) struct Recording {
    pub history: History,
    pub addition: Addition,
    /// The names of its PDFs.
    pub pdfs: Vec<String>,
    /// Its position among the report's `prints`.
    pub reported_at: usize,
}

/// The PDFs go first, since a record without its PDF would keep those cards out of the next print of changes.
///
/// A game on a disk that cannot be written to still prints, unless the print is of the changes alone.
pub(super) fn commit(
    output: Output,
    recordings: Vec<Recording>,
    is_of_changes: bool,
    report: &mut Report,
) {
    let turn = store::turn_to_rewrite();
    let mut records = Vec::new();
    for Recording {
        history,
        addition,
        pdfs,
        reported_at,
    } in recordings
    {
        let is_news = addition.is_news;
        match history.prepare(addition) {
            Ok(record) => {
                for pdf in &pdfs {
                    output.mark_as_print(pdf, record.number);
                }
                report.prints[reported_at].number = is_news.then_some(record.number);
                records.push(record);
            }
            Err(problem) if is_of_changes => {
                report.withdraw_results();
                report.problems.push(problem);
                return;
            }
            Err(mut problem) => {
                problem.level = Level::Note;
                report
                    .problems
                    .push(problem.hint("--changed will not know of this print"));
            }
        }
    }
    if output.commit_in_turn(&turn, report) {
        for record in records {
            report.problems.extend(record.commit().err());
        }
    }
}
