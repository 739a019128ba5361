//! The end of a print: its files take their places, and each edition's history gets a new number.

use overhand_problem::Level;
use overhand_store as store;

use super::PrintOptions;
use super::history::{Addition, History};
use crate::output::Output;
use crate::{Report, messages};

/// One edition's print, to be recorded if its files can be put in place.
pub(super) struct Recording {
    pub history: History,
    pub addition: Addition,
    /// The names of its PDFs.
    pub pdfs: Vec<String>,
    /// Its position among the report's `prints`.
    pub reported_at: usize,
}

/// Puts the PDFs in place, and then the records.
///
/// The PDFs go first, since a record without its PDF would keep those cards out of the next print of changes.
///
/// A game on a disk that cannot be written to still prints, unless the print is of the changes alone.
pub(super) fn commit(
    output: Output,
    recordings: Vec<Recording>,
    options: &PrintOptions,
    report: &mut Report,
) {
    let turn = store::turn_to_rewrite();
    let mut records = Vec::new();
    for recording in recordings {
        let is_news = recording.addition.is_news;
        match recording.history.prepare(recording.addition) {
            Ok(record) => {
                for pdf in &recording.pdfs {
                    output.mark_as_print(pdf, record.number);
                }
                if is_news {
                    report.prints[recording.reported_at].number = Some(record.number);
                }
                records.push(record);
            }
            Err(problem) if options.changed => {
                report.withdraw_results();
                report.problems.push(problem);
                return;
            }
            Err(mut problem) => {
                problem.level = Level::Note;
                report
                    .problems
                    .push(problem.hint(messages::print_not_recorded()));
            }
        }
    }
    if output.commit_in_turn(&turn, report) {
        for record in records {
            if let Err(problem) = record.commit() {
                report.problems.push(problem);
            }
        }
    }
}
