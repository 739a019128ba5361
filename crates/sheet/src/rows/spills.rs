//! Sentences that a CSV has split at their commas, since they were typed without quotes.

use std::sync::Arc;

use overhand_problem::{Kind, Place, Problem, Text, Texts, column_letters};

use crate::grid::Line;
use crate::messages;
use crate::table::{Cell, Options};

/// How many of the rows the note names.
const ROWS_NAMED: usize = 10;

/// Joins the pieces of each split sentence, and gives a note if there were any.
///
/// A row is mended only if it has more cells than the header, and just that many more pieces
/// complete a sentence that is cut short.
pub(crate) fn rejoin(
    place: &Place,
    header: &Line,
    lines: &mut [Line],
    options: &Options,
) -> Option<Problem> {
    let (last, _) = header.filled().last()?;
    let next_letters = column_letters(last as u32 + 1);
    let mut choices = options.parts.iter();
    if choices.any(|choice| choice.column.eq_ignore_ascii_case(&next_letters)) {
        return None;
    }
    let mut rows = Vec::new();
    let mut first_spot = None;
    for line in lines {
        let beyond = line.cells.iter().skip(last + 1);
        let extra = beyond.take_while(|cell| !cell.text.is_empty()).count();
        if extra > 0
            && let Some(column) = (0..=last).rfind(|&column| is_split(line, column, extra))
        {
            join(line, column, extra);
            rows.push(Text::verbatim(line.row + 1));
            first_spot.get_or_insert(line.cells[column].spot);
        }
    }
    let count = rows.len();
    rows.truncate(ROWS_NAMED);
    let note = Problem::note(
        Kind::Arrangement,
        messages::joined_cells(count, Texts(rows)),
    )
    .hint(messages::put_text_in_quotes())
    .at(place.with_spot(first_spot?));
    Some(note)
}

fn ends_a_sentence(text: &str) -> bool {
    text.ends_with(['.', '!', '?', '…'])
}

/// Whether the cell at `column` and the `extra` cells after it are the pieces of one text.
fn is_split(line: &Line, column: usize, extra: usize) -> bool {
    let is_cut_short =
        |at: usize| line.text(at).contains(char::is_alphabetic) && !ends_a_sentence(line.text(at));
    let last_piece = line.text(column + extra);
    let goes_on = (1..=extra).any(|step| line.text(column + step).starts_with(char::is_lowercase));
    (column..column + extra).all(is_cut_short) && ends_a_sentence(last_piece) && goes_on
}

/// The cells that follow the pieces move left, and keep their places in the file.
fn join(line: &mut Line, column: usize, extra: usize) {
    let pieces: Vec<&str> = (column..=column + extra).map(|at| line.text(at)).collect();
    line.cells[column].text = pieces.join(", ").into();
    for cell in &mut line.cells[column + 1..=column + extra] {
        *cell = Cell::plain(Arc::default(), cell.spot);
    }
    line.cells[column + 1..].rotate_left(extra);
}
