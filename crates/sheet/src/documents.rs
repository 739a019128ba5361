//! Text files that are no tables, though any text can be split into rows.

use overhand_problem::{Kind, Problem};

use crate::grid::{Grid, Line};
use crate::messages;
use crate::rows::header;

/// How many rows are looked at.
const ROWS_STUDIED: usize = 200;

/// Refuses a text file that is a document, or that only stands in for a workbook.
pub(crate) fn refuse(grid: &Grid) -> Result<(), Problem> {
    if grid.place.worksheet.is_some() || grid.is_records || grid.lines.is_empty() {
        return Ok(());
    }
    let lines = &grid.lines[..grid.lines.len().min(ROWS_STUDIED)];
    let name = grid.place.file.to_lowercase();
    let extension = name.rsplit('.').next().unwrap_or_default();
    let problem = if is_pointer(lines) {
        Problem::error(Kind::BadSheet, messages::file_is_a_pointer())
            .hint(messages::download_the_real_file())
    } else if has_columns(lines) {
        return Ok(());
    } else if ["xlsx", "xlsm", "xls", "ods"].contains(&extension) {
        Problem::error(Kind::BadSheet, messages::text_named_as_workbook())
            .hint(messages::save_as_spreadsheet())
    } else if is_markdown(lines, ["md", "markdown"].contains(&extension)) {
        Problem::error(Kind::BadSheet, messages::file_is_a_document())
            .hint(messages::write_headers_and_cards())
    } else {
        return Ok(());
    };
    Err(problem.at(grid.place.clone()))
}

/// Whether it is what Git LFS leaves in place of a large file.
fn is_pointer(lines: &[Line]) -> bool {
    let has_line = |start: &str| lines.iter().any(|line| line.text(0).starts_with(start));
    lines.len() < 6 && has_line("version ") && has_line("oid sha")
}

/// Whether it has a plain header, or most rows have the same number of cells.
fn has_columns(lines: &[Line]) -> bool {
    let mut counts: Vec<usize> = lines.iter().map(|line| line.filled().count()).collect();
    counts.sort_unstable();
    let usual = counts[counts.len() / 2];
    let alike = counts.iter().filter(|&&count| count == usual).count();
    (usual > 1 && alike * 10 >= lines.len() * 6)
        || header::find(lines).is_some_and(|at| header::opens_a_table(&lines[at..], false))
}

/// A list of cards may have headings too, so it takes bullets or emphasis as well.
fn is_markdown(lines: &[Line], is_named_so: bool) -> bool {
    let count = |test: fn(&str) -> bool| lines.iter().filter(|line| test(line.text(0))).count();
    let headings =
        count(|text| text.starts_with('#') && text.trim_start_matches('#').starts_with(' '));
    let marks = count(|text| {
        ["- ", "* ", "> ", "1. ", "```"]
            .iter()
            .any(|mark| text.starts_with(mark))
            || text.contains("**")
            || text.contains("](")
    });
    let has_subheading = count(|text| text.starts_with("## ")) > 0;
    let has_sentences = count(|text| text.ends_with('.')) > 0;
    if is_named_so {
        return headings + marks > 0 || has_sentences;
    }
    headings > 1 && has_subheading && marks > 1
}
