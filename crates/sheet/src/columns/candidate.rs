//! A column while its part is being worked out.

use super::naming::label_of;
use super::profile::Profile;
use crate::grid::Line;
use crate::guess::{Confidence, Guess};
use crate::messages;
use crate::part::Part;
use crate::table::{ColumnNames, Translation};
use crate::words::{Sense, sense_of};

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
    pub is_hidden: bool,
    pub guess: Option<Guess<Part>>,
    pub translates: Option<Translation>,
}

impl<'a> Candidate<'a> {
    pub fn new(
        index: usize,
        key: String,
        header: &'a str,
        lines: &'a [Line],
        is_hidden: bool,
    ) -> Self {
        Self {
            index,
            header,
            key,
            label: label_of(header),
            sense: sense_of(header),
            profile: Profile::of(lines, index),
            is_hidden,
            guess: None,
            translates: None,
        }
    }

    pub fn names(&self) -> ColumnNames<'_> {
        ColumnNames {
            header: self.header,
            key: &self.key,
            index: self.index,
        }
    }

    pub fn part(&self) -> Option<Part> {
        self.guess.as_ref().map(|guess| guess.chosen)
    }

    /// Gives it a part that its header has by Overhand's own conventions.
    pub fn reserve_for(&mut self, part: Part) {
        let reason = messages::header_is_reserved();
        self.guess = Some(Guess::settled(part, reason, Confidence::Sure));
    }

    /// Whether it holds the designer's notes. A header that starts with `//` says so too.
    pub fn is_remark(&self) -> bool {
        self.sense.has("comment") || self.header.starts_with("//")
    }

    /// Whether it has words that may be printed.
    pub fn has_words(&self) -> bool {
        self.profile.is_text() && !self.is_remark() && !self.sense.is("status")
    }
}
