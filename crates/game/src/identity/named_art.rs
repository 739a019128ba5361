//! Decides which file in `art` a card has by its name, so that a rename neither loses nor swaps it.

use std::collections::HashSet;

use super::record::SheetRecord;
use crate::assets::Files;

/// The files that the cards of one sheet have by their names.
pub(super) struct NamedArt<'a> {
    files: &'a Files,
    /// The files that are some card's own, or were when it was deleted.
    claimed: HashSet<String>,
    /// Set in the studio, where a name may be half typed.
    are_names_passing: bool,
}

/// The art of one card.
pub(super) struct Choice {
    /// The file that it is drawn with.
    pub shown: Option<String>,
    /// The file that it keeps through a rename.
    pub kept: Option<String>,
}

impl<'a> NamedArt<'a> {
    pub fn new(sheet: &SheetRecord, files: &'a Files, are_names_passing: bool) -> Self {
        let gone_rows = sheet.gone_rows.iter().map(|gone| &gone.row);
        let rows = sheet.rows.iter().chain(gone_rows);
        Self {
            files,
            claimed: rows.filter_map(|row| row.art.clone()).collect(),
            are_names_passing,
        }
    }

    /// The art of a card with this id and name, which has so far kept the file `kept`.
    pub fn choose(&self, id: &str, name: &str, kept: Option<&str>) -> Choice {
        let own = kept.filter(|file| self.files.is_art(file));
        let named = self
            .files
            .art_named(id)
            .or_else(|| self.files.art_named(name));
        let is_claimed = named.is_some_and(|file| self.claimed.contains(file));

        // A card that has art of its own never takes another card's.
        let shown = if own.is_some() && is_claimed {
            own
        } else {
            named.or(own)
        };
        let is_passing = self.are_names_passing && (own.is_some() || is_claimed);
        let kept = if is_passing { kept } else { shown.or(kept) };
        Choice {
            shown: shown.map(str::to_owned),
            kept: kept.map(str::to_owned),
        }
    }
}
