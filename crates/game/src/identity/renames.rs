//! Finds the columns and worksheets that another program has renamed, so that they go on doing what they did.

use std::collections::HashSet;

use overhand_problem::{Kind, Problem};
use overhand_sheet::{Column, Part, PartChoice, Table, is_known_header, key_of};

use super::following::pair_columns;
use super::record::SheetRecord;
use crate::deck::ColumnRecord;
use crate::messages;

impl SheetRecord {
    /// How many of the table's cards this sheet had, or none if that is under half of either.
    pub fn cards_shared_with(&self, table: &Table) -> Option<usize> {
        let mut known: HashSet<&str> = HashSet::new();
        for row in &self.rows {
            known.extend(row.cells.iter().map(|cell| &**cell));
        }
        let name_column = table.columns.iter().position(|own| own.part == Part::Name);
        let mut shared = 0;
        for row in &table.rows {
            let telling_cell = match name_column {
                Some(at) => row.cells.get(at),
                None => row.cells.iter().max_by_key(|cell| cell.text.len()),
            };
            if let Some(cell) = telling_cell
                && !cell.text.is_empty()
                && known.contains(&*cell.text)
            {
                shared += 1;
            }
        }
        let cards = self.rows.iter().filter(|row| !row.key.is_empty()).count();
        if shared == 0 || shared * 2 < cards.max(table.rows.len()) {
            return None;
        }
        Some(shared)
    }

    /// Adds to `choices` whatever keeps each renamed column of the table in its part, and tells whether it added any.
    /// A choice that `game.json` makes under a column's old name is moved to the new one.
    pub fn carry_parts(
        &self,
        table: &Table,
        choices: &mut Vec<PartChoice>,
        problems: &mut Vec<Problem>,
    ) -> bool {
        let is_unchanged = self.columns.iter().all(|record| {
            record.keys.len() == 1 && table.columns.iter().any(|own| own.key == record.keys[0])
        });
        if is_unchanged {
            return false;
        }

        let mut has_added = false;
        for (column, old) in table.columns.iter().zip(pair_columns(self, table).old_of) {
            let Some(old) = old else {
                continue;
            };
            let record = &self.columns[old];
            let is_renamed = record.keys.iter().any(|key| *key != column.key);
            let is_chosen = choices.iter().any(|own| key_of(&own.column) == column.key);
            if !is_renamed || is_chosen || column.header.is_empty() {
                continue;
            }
            if let Some(choice) = choice_under_old_name(record, table, choices) {
                choice.column.clone_from(&column.key);
                has_added = true;
            } else if let Some(part) = part_to_keep(record, column) {
                choices.push(PartChoice {
                    column: column.key.clone(),
                    part,
                    place: column.place.clone(),
                });
                let wording = messages::renamed_column_keeps_part(&column.header, part.name());
                let note = Problem::note(Kind::UnknownColumn, wording)
                    .hint(messages::choose_another_part())
                    .at(column.place.clone());
                problems.push(note);
                has_added = true;
            }
        }
        has_added
    }
}

/// The choice that names a column by a key which it once had, and which no column of the table has.
fn choice_under_old_name<'a>(
    record: &ColumnRecord,
    table: &Table,
    choices: &'a mut [PartChoice],
) -> Option<&'a mut PartChoice> {
    choices.iter_mut().find(|choice| {
        let key = key_of(&choice.column);
        record.keys.contains(&key) && table.columns.iter().all(|column| column.key != key)
    })
}

/// The part that a renamed column played, unless its new header asks for another or it played none in particular.
fn part_to_keep(record: &ColumnRecord, column: &Column) -> Option<Part> {
    let part = Part::from_name(record.part.as_deref()?)?;
    let is_general = matches!(part, Part::Stat | Part::Line | Part::Translation);
    let is_asked_for = column.part == Part::Translation || is_known_header(&column.header);
    if part == column.part || is_general || is_asked_for {
        return None;
    }
    Some(part)
}
