//! Each column's key, label and part.

mod candidate;
mod choosing;
mod families;
mod naming;
mod notes;
mod profile;
mod relations;
mod settled;
mod shapes;
mod signals;
mod translations;

use overhand_problem::{Place, Problem};

use crate::grid::{ColumnFacts, Line};
use crate::guess::{Confidence, Guess};
use crate::part::Part;
use crate::table::{Column, ColumnNames, Options, PartChoice, find_column};
use crate::text::key_of;
use crate::words::Match;
use candidate::Candidate;
pub(crate) use naming::unique_keys;
pub use translations::split_language;

/// What the columns of a table are worked out from.
pub(crate) struct Source<'a> {
    pub place: &'a Place,
    pub header: Option<&'a Line>,
    /// For each column of the worksheet, the name of its group in a header of two rows.
    pub groups: &'a [String],
    pub lines: &'a [Line],
    /// The rows that add up others.
    pub totals: &'a [&'a Line],
    pub facts: &'a [ColumnFacts],
}

/// The columns of one table.
pub(crate) struct Columns {
    pub columns: Vec<Column>,
    /// The position of each column in the worksheet.
    pub indexes: Vec<usize>,
    /// The parts that a header names outright, or that the user chose.
    pub named_parts: Vec<Part>,
    /// How each column came by its part.
    pub guesses: Vec<Guess<Part>>,
    /// The notes on doubtful guesses, on the columns that are left off the cards, and on hidden
    /// ones that are not.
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

    /// How many of the choices name one of the columns by its header or its key.
    pub fn count_listed(&self, choices: &[PartChoice]) -> usize {
        let keys = choices.iter().map(|choice| key_of(&choice.column));
        keys.filter(|key| self.columns.iter().any(|column| column.key == *key))
            .count()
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
pub(crate) fn work_out(source: &Source<'_>, options: &Options) -> Columns {
    let Source { place, lines, .. } = *source;
    let header_of = |index| source.header.map_or("", |header| header.text(index));
    let is_used = |&index: &usize| {
        !header_of(index).is_empty() || lines.iter().any(|line| !line.text(index).is_empty())
    };
    let indexes: Vec<usize> = (0..source.facts.len()).filter(is_used).collect();
    let keys = unique_keys(indexes.iter().map(|&index| (index, header_of(index))));
    let mut candidates = Vec::new();
    for (&index, key) in indexes.iter().zip(keys) {
        let is_hidden = source.facts[index].hidden;
        candidates.push(Candidate::new(
            index,
            key,
            header_of(index),
            lines,
            is_hidden,
        ));
    }
    settled::apply_choices(&mut candidates, &options.parts);
    settled::apply_reserved_headers(&mut candidates, options);
    translations::link(&mut candidates);
    naming::add_groups(&mut candidates, source.groups);
    let guesses = choosing::choose_parts(&candidates, source);
    let notes = notes::on_columns(&candidates, &guesses, source);

    let mut named_parts = Vec::new();
    let mut columns = Vec::new();
    let first_line = source.header.or(lines.first());
    for (candidate, guess) in candidates.into_iter().zip(&guesses) {
        if candidate.sense.matched >= Match::Qualified || guess.confidence == Confidence::Chosen {
            named_parts.push(guess.chosen);
        }
        let first_cell = first_line.and_then(|line| line.cells.get(candidate.index));
        columns.push(Column {
            header: header_of(candidate.index).to_owned(),
            key: candidate.key,
            label: candidate.label,
            part: guess.chosen,
            translates: candidate.translates,
            place: place.with_spot(first_cell.map_or(place.spot, |cell| cell.spot)),
        });
    }
    Columns {
        columns,
        indexes,
        named_parts,
        guesses,
        notes,
    }
}
