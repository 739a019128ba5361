//! Which rows are the header, which are cards, and which are neither.

pub(crate) mod arrangement;
pub(crate) mod header;
pub(crate) mod kept_header;
pub(crate) mod repeats;
pub(crate) mod scaffolding;
mod sorting;
pub(crate) mod spills;
mod word_list;

use overhand_problem::{Kind, Place, Problem};

use crate::grid::Line;
use crate::messages;
pub(crate) use sorting::reasons_to_skip;

/// Why a row that holds something is not a card.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Skip {
    /// It stands above the header.
    Title,
    /// It is the header's second row, or a repeat of the header.
    Header,
    /// It is the heading of a group of cards.
    Section,
    /// It holds only dashes or the like.
    Divider,
    /// It adds up the rows above it.
    Total,
    /// It is a note by the designer.
    Remark,
    /// It has no name and few other values.
    Fragment,
    /// It has nothing in the columns that are printed.
    Blank,
}

/// A row that holds something, but is not a card.
pub(crate) struct SkippedLine {
    pub line: Line,
    pub reason: Skip,
}

impl SkippedLine {
    /// The note that tells the user of it. `table` is the place of its worksheet.
    pub fn note(&self, table: &Place) -> Problem {
        let (column, text) = self.line.filled().next().unwrap_or_default();
        let first_line = text.lines().next().unwrap_or_default();
        let excerpt: String = first_line.chars().take(40).collect();
        let spot = self
            .line
            .cells
            .get(column)
            .map_or(table.spot, |cell| cell.spot);
        let note = |wording| Problem::note(Kind::SkippedRow, wording).at(table.with_spot(spot));
        match self.reason {
            Skip::Title => {
                note(messages::skipped_title(&excerpt)).hint(messages::set_header_row_if_not())
            }
            Skip::Header => note(messages::skipped_header(&excerpt)),
            Skip::Section => {
                note(messages::skipped_heading(&excerpt)).hint(messages::fill_in_more_cells())
            }
            Skip::Divider => note(messages::skipped_divider(&excerpt)),
            Skip::Total => note(messages::skipped_total(&excerpt)),
            Skip::Remark => {
                note(messages::skipped_remark(&excerpt)).hint(messages::fill_in_more_cells())
            }
            Skip::Fragment => {
                note(messages::skipped_fragment(&excerpt)).hint(messages::give_it_a_name())
            }
            Skip::Blank => note(messages::skipped_blank(&excerpt)).hint(messages::give_it_a_name()),
        }
    }
}
