//! The parts that are not guessed: those that the user chose, and those of reserved headers.

use super::candidate::Candidate;
use super::shapes::{is_point, is_zoom};
use crate::guess::{Confidence, Guess};
use crate::messages;
use crate::part::Part;
use crate::table::{ColumnNames, Options, PartChoice, find_column};

/// Gives columns the parts that the user chose. Of two choices for a part that only one column can
/// play, the later stands.
pub(super) fn apply_choices(columns: &mut [Candidate<'_>], choices: &[PartChoice]) {
    for choice in choices {
        let names: Vec<ColumnNames<'_>> = columns.iter().map(Candidate::names).collect();
        let Some(position) = find_column(&choice.column, &names) else {
            continue;
        };
        if choice.part.is_single() {
            for column in columns.iter_mut() {
                if column.part() == Some(choice.part) {
                    column.guess = None;
                }
            }
        }
        let guess = Guess::settled(choice.part, messages::you_chose_it(), Confidence::Chosen);
        columns[position].guess = Some(guess);
    }
}

/// A few headers mean something to Overhand itself, and are never guessed at.
pub(super) fn apply_reserved_headers(columns: &mut [Candidate<'_>], options: &Options) {
    let has_art = columns
        .iter()
        .any(|column| column.sense.has("art") || column.profile.is_images());
    for position in 0..columns.len() {
        let column = &columns[position];
        if column.guess.is_some() {
            continue;
        }
        let part = match column.key.as_str() {
            "focus" if has_art && column.profile.mostly(is_point) => Part::Focus,
            "zoom" if has_art && column.profile.mostly(is_zoom) => Part::Zoom,
            _ if column.header.to_lowercase().ends_with("(back)") => Part::Back,
            "effects" if options.has_effects => Part::Effects,
            "back" | "card_back" | "back_text" => Part::Back,
            "art_focus" => Part::Focus,
            "art_zoom" => Part::Zoom,
            _ => continue,
        };
        if columns.iter().all(|other| other.part() != Some(part)) {
            columns[position].reserve_for(part);
        } else if part == Part::Back {
            let reason = messages::column_is_for_the_back();
            columns[position].guess = Some(Guess::settled(Part::Ignore, reason, Confidence::Sure));
        }
    }
}
