//! Each column's key, label and part.

mod candidate;
mod claims;
mod guess;
mod left_off;
mod naming;
mod profile;
mod translations;

use overhand_problem::{Place, Problem};

use crate::grid::{ColumnFacts, Line};
use crate::part::Part;
use crate::table::{Column, ColumnNames, Options, PartChoice, find_column};
use crate::words::{Match, Meaning};
use candidate::{Candidate, Reason, is_played};
pub use translations::split_language;

/// The columns of one table.
pub(crate) struct Columns {
    pub columns: Vec<Column>,
    /// The position of each column in the worksheet.
    pub indexes: Vec<usize>,
    /// The parts that a header names outright, or that the user chose.
    pub named_parts: Vec<Part>,
    /// The notes on the columns that are left off the cards, and on hidden ones that are not.
    pub notes: Vec<Problem>,
}

impl Columns {
    /// Where in the worksheet the column is that plays `part`.
    pub fn index_of(&self, part: Part) -> Option<usize> {
        self.with_parts()
            .find(|&(_, played)| played == part)
            .map(|(index, _)| index)
    }

    /// Each column's position in the worksheet, with its part.
    pub fn with_parts(&self) -> impl Iterator<Item = (usize, Part)> {
        self.indexes
            .iter()
            .copied()
            .zip(self.columns.iter().map(|column| column.part))
    }

    /// The position among the table's columns of the one that the user means by `name`.
    pub fn find(&self, name: &str) -> Option<usize> {
        let mut names = Vec::new();
        for (column, &index) in self.columns.iter().zip(&self.indexes) {
            names.push(ColumnNames {
                header: &column.header,
                key: &column.key,
                index,
            });
        }
        find_column(name, &names)
    }
}

/// Gives each column that holds anything its key, its label and its part.
pub(crate) fn work_out(
    place: &Place,
    header: Option<&Line>,
    lines: &[Line],
    facts: &[ColumnFacts],
    options: &Options,
) -> Columns {
    let header_of = |index| header.map_or("", |header| header.text(index));
    let is_used = |&index: &usize| {
        !header_of(index).is_empty() || lines.iter().any(|line| !line.text(index).is_empty())
    };
    let indexes: Vec<usize> = (0..facts.len()).filter(is_used).collect();
    let keys = naming::unique_keys(indexes.iter().map(|&index| (index, header_of(index))));
    let mut candidates = Vec::new();
    for (&index, key) in indexes.iter().zip(keys) {
        candidates.push(Candidate::new(index, key, header, lines, facts[index]));
    }
    let chosen_parts = apply_choices(&mut candidates, &options.parts);
    apply_reserved_headers(&mut candidates, options);
    translations::link(&mut candidates);
    guess::guess_parts(&mut candidates, lines);

    let mut named_parts: Vec<Part> = candidates
        .iter()
        .filter(|column| column.sense.matched >= Match::Qualified)
        .filter_map(|column| column.part)
        .collect();
    named_parts.extend(chosen_parts);
    let mut notes = left_off::notes_on_hidden(&candidates, place);
    if let Some(note) = left_off::note(&candidates, place) {
        notes.push(note);
    }

    let first_line = header.or(lines.first());
    let mut columns = Vec::new();
    for candidate in candidates {
        let first_cell = first_line.and_then(|line| line.cells.get(candidate.index));
        columns.push(Column {
            header: header_of(candidate.index).to_owned(),
            key: candidate.key,
            label: candidate.label,
            part: candidate.part.unwrap_or(Part::Line),
            translates: candidate.translates,
            place: place.with_spot(first_cell.map_or(place.spot, |cell| cell.spot)),
        });
    }
    Columns {
        columns,
        indexes,
        named_parts,
        notes,
    }
}

/// Gives columns the parts that the user chose, and returns those parts. Of two choices for a part
/// that only one column can play, the later stands.
fn apply_choices(columns: &mut [Candidate<'_>], choices: &[PartChoice]) -> Vec<Part> {
    let mut given = Vec::new();
    for choice in choices {
        let names: Vec<ColumnNames<'_>> = columns.iter().map(Candidate::names).collect();
        let Some(position) = find_column(&choice.column, &names) else {
            continue;
        };
        if choice.part.is_single() {
            for column in columns.iter_mut() {
                if column.part == Some(choice.part) {
                    column.part = None;
                }
            }
        }
        columns[position].part = Some(choice.part);
        given.push(choice.part);
    }
    given
}

/// A few headers mean something to Overhand itself, and are never guessed at.
fn apply_reserved_headers(columns: &mut [Candidate<'_>], options: &Options) {
    let has_art = columns
        .iter()
        .any(|column| column.sense.has(Meaning::Art) || column.profile.is_images());
    for position in 0..columns.len() {
        let column = &columns[position];
        if column.part.is_some() {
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
        if !is_played(columns, part) {
            columns[position].part = Some(part);
        } else if part == Part::Back {
            columns[position].leave_off(Reason::ForTheBack);
        }
    }
}

/// Whether a value names a point of a picture, as `top left` and `30% 60%` do.
fn is_point(value: &str) -> bool {
    const SIDES: [&str; 6] = ["top", "bottom", "left", "right", "center", "centre"];
    value
        .to_lowercase()
        .split(' ')
        .all(|word| SIDES.contains(&word))
        || value.matches('%').count() == 2
}

fn is_zoom(value: &str) -> bool {
    value
        .parse()
        .is_ok_and(|zoom: f64| (1.0..=5.0).contains(&zoom))
}
