//! Finds the columns that players are not meant to see, and tells the user of them.

use std::collections::{BTreeMap, HashMap};

use overhand_problem::{Kind, Place, Problem, Text, Texts, column_letters};

use super::candidate::{Candidate, Reason};
use super::claims::{is_color, is_german_kind};
use crate::grid::Line;
use crate::messages;
use crate::part::Part;
use crate::text::squash;
use crate::words::{Match, Meaning};

/// Leaves off a column whose header or values show that it is for the designer or for a program.
pub(super) fn leave_off_if_not_for_players(column: &mut Candidate<'_>) {
    let Candidate { sense, profile, .. } = &*column;
    let has = |meaning| sense.has(meaning);
    // A header that only ends in such a word, like `Strike back`, may stand above rules.
    let is_setting =
        has(Meaning::Setting) && (sense.matched >= Match::Qualified || !profile.is_prose());
    let least_fill = if column.table_has_header { 0.3 } else { 0.05 };
    let is_in_margin = column.header.is_empty() && profile.fill < least_fill;
    let is_row_number =
        column.header.is_empty() && column.table_has_header && profile.counts_rows();
    let reason = if profile.is_empty() {
        Reason::Empty
    } else if column.is_remark() {
        Reason::Remark
    } else if has(Meaning::Status)
        || is_row_number
        || (has(Meaning::Id) && (sense.is(Meaning::Id) || column.key.ends_with("id")))
    {
        Reason::Bookkeeping
    } else if profile.is_images() || (sense.is(Meaning::Icon) && !profile.is_prose()) {
        Reason::FurtherImage
    } else if sense.is(Meaning::Art) && !is_german_kind(column) {
        Reason::NotFiles
    } else if profile.is_hex_colors() || (has(Meaning::Color) && profile.mostly(is_color)) {
        Reason::FurtherColor
    } else if has(Meaning::Plumbing) || is_setting || profile.is_links() || profile.is_code() {
        Reason::Plumbing
    } else if profile.is_pictographs() && !sense.is_stat() {
        Reason::FurtherImage
    } else if column.is_hidden {
        Reason::Hidden
    } else if is_in_margin {
        Reason::Margin
    } else {
        return;
    };
    column.leave_off(reason);
}

/// Leaves off each undecided column that has the same cells as another.
pub(super) fn leave_off_duplicates(columns: &mut [Candidate<'_>], lines: &[Line]) {
    let is_compared = |column: &Candidate<'_>| {
        !matches!(
            column.part,
            Some(Part::Ignore | Part::Id | Part::Translation | Part::Art | Part::Icon)
        )
    };
    let mut order: Vec<usize> = (0..columns.len())
        .filter(|&position| is_compared(&columns[position]))
        .collect();
    // The columns that have a part come first, so that they count as the originals.
    order.sort_by_key(|&position| columns[position].part.is_none());
    let mut first_with_values: HashMap<Vec<&str>, usize> = HashMap::new();
    for position in order {
        let column = &columns[position];
        let first = *first_with_values
            .entry(column.profile.values.clone())
            .or_insert(position);
        if first != position
            && column.part.is_none()
            && is_duplicate(column, &columns[first], lines)
        {
            columns[position].leave_off(Reason::Duplicate);
        }
    }
}

fn is_duplicate(column: &Candidate<'_>, original: &Candidate<'_>, lines: &[Line]) -> bool {
    // Two stats may agree by chance, so figures count as duplicates only under the same header.
    let is_beyond_chance = squash(original.header) == squash(column.header)
        || (column.profile.distinct > 1 && column.profile.is_text());
    is_beyond_chance
        && lines
            .iter()
            .all(|line| line.text(original.index) == line.text(column.index))
}

/// The note that lists, by reason, the columns that hold values but are left off.
pub(super) fn note(columns: &[Candidate<'_>], place: &Place) -> Option<Problem> {
    let mut by_reason: BTreeMap<Reason, Vec<Text>> = BTreeMap::new();
    for column in columns {
        if let Some(reason) = column.left_off
            && !column.profile.is_empty()
        {
            by_reason.entry(reason).or_default().push(name_of(column));
        }
    }
    if by_reason.is_empty() {
        return None;
    }
    let groups = by_reason
        .into_iter()
        .map(|(reason, names)| messages::columns_with_reason(Texts(names), in_words(reason)))
        .collect();
    let note = Problem::note(
        Kind::ColumnLeftOff,
        messages::columns_left_off(Texts(groups)),
    )
    .hint(messages::give_column_a_part())
    .at(place.clone());
    Some(note)
}

/// A note for each hidden column that still plays a part, since its designer may think that hiding it keeps it private.
pub(super) fn notes_on_hidden(columns: &[Candidate<'_>], place: &Place) -> Vec<Problem> {
    let mut notes = Vec::new();
    for column in columns {
        if let Some(part) = column.part
            && column.is_hidden
            && !column.profile.is_empty()
            && !matches!(part, Part::Ignore | Part::Copies)
        {
            let note = Problem::note(
                Kind::BadValue,
                messages::hidden_column_is_used(name_of(column), part.name()),
            )
            .hint(messages::ignore_the_column())
            .at(place.clone());
            notes.push(note);
        }
    }
    notes
}

fn name_of(column: &Candidate<'_>) -> Text {
    match column.header {
        "" => messages::column_by_letters(&column_letters(column.index as u32)),
        header => Text::verbatim(format!("`{}`", header.replace('\n', " "))),
    }
}

fn in_words(reason: Reason) -> Text {
    match reason {
        Reason::Remark => messages::column_is_notes(),
        Reason::Bookkeeping => messages::column_is_bookkeeping(),
        Reason::Checklist => messages::column_is_checklist(),
        Reason::Helper => messages::column_is_computed(),
        Reason::Plumbing => messages::column_is_for_a_program(),
        Reason::FurtherImage => messages::column_is_further_images(),
        Reason::NotFiles => messages::column_is_not_files(),
        Reason::FurtherColor => messages::column_is_further_colors(),
        Reason::ForTheBack => messages::column_is_for_the_back(),
        Reason::Duplicate => messages::column_is_duplicate(),
        Reason::Hidden => messages::column_is_hidden(),
        Reason::Margin => messages::column_is_in_margin(),
        Reason::Empty => messages::column_is_empty(),
    }
}
