//! A column while its part is being worked out.

use super::naming::label_of;
use super::profile::Profile;
use crate::grid::{ColumnFacts, Line};
use crate::part::Part;
use crate::table::{ColumnNames, Translation};
use crate::words::{Meaning, Sense, sense_of};

/// Why a column is not on the card. The note to the user lists the reasons in this order.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Reason {
    Remark,
    Bookkeeping,
    Checklist,
    Helper,
    Plumbing,
    FurtherImage,
    NotFiles,
    FurtherColor,
    ForTheBack,
    Duplicate,
    Hidden,
    Margin,
    Empty,
}

/// All that is known of a column, and what has been decided so far.
pub(super) struct Candidate<'a> {
    /// Its position in the worksheet.
    pub index: usize,
    /// The header. It loses its language if the column is the original of its translations.
    pub header: &'a str,
    pub key: String,
    pub label: String,
    /// What the header says.
    pub sense: Sense,
    /// What the values are like.
    pub profile: Profile<'a>,
    /// Whether the table has a row of headers, even if this column's cell in it is empty.
    pub table_has_header: bool,
    pub is_hidden: bool,
    /// Whether most of its values come from formulas.
    pub is_computed: bool,
    pub part: Option<Part>,
    pub translates: Option<Translation>,
    pub left_off: Option<Reason>,
}

impl<'a> Candidate<'a> {
    pub fn new(
        index: usize,
        key: String,
        header_line: Option<&'a Line>,
        lines: &'a [Line],
        facts: ColumnFacts,
    ) -> Self {
        let header = header_line.map_or("", |line| line.text(index));
        let profile = Profile::of(lines, index);
        // A single formula in a column is its total.
        let is_computed =
            facts.formulas > 1 && facts.formulas as f32 > 0.7 * profile.fill * lines.len() as f32;
        Self {
            index,
            header,
            key,
            label: label_of(header),
            sense: sense_of(header),
            profile,
            table_has_header: header_line.is_some(),
            is_hidden: facts.hidden,
            is_computed,
            part: None,
            translates: None,
            left_off: None,
        }
    }

    pub fn names(&self) -> ColumnNames<'_> {
        ColumnNames {
            header: self.header,
            key: &self.key,
            index: self.index,
        }
    }

    pub fn leave_off(&mut self, reason: Reason) {
        self.part = Some(Part::Ignore);
        self.left_off = Some(reason);
    }

    /// Whether it holds the designer's notes. A header that starts with `//` says so too.
    pub fn is_remark(&self) -> bool {
        self.sense.has(Meaning::Comment) || self.header.starts_with("//")
    }
}

/// The columns that have no part yet.
pub(super) fn undecided<'a, 'b>(
    columns: &'a mut [Candidate<'b>],
) -> impl Iterator<Item = &'a mut Candidate<'b>> {
    columns.iter_mut().filter(|column| column.part.is_none())
}

/// Whether any of the columns has been given `part`.
pub(super) fn is_played(columns: &[Candidate<'_>], part: Part) -> bool {
    columns.iter().any(|column| column.part == Some(part))
}
