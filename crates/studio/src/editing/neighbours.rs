//! Adds and deletes the rows and columns of a table, without touching the other tables of its worksheet.
//!
//! A whole row or column is deleted only if nothing else lies in it. Otherwise the table's own cells in it are emptied.

use std::collections::{BTreeMap, BTreeSet};

use overhand_game::deck::Deck;
use overhand_problem::{Kind, Problem};
use overhand_sheet::Row;

use super::sheets::{OpenSheet, header_line};
use crate::{Result, messages};

/// A worksheet that has several tables, and what an edit has done to its rows.
#[derive(Default)]
pub(super) struct Neighbours {
    /// The columns that hold anything, by row.
    pub filled: BTreeMap<u32, BTreeSet<u32>>,
    /// For each row that has been put in, the one that it follows.
    pub added_after: Vec<u32>,
    pub removed_rows: BTreeSet<u32>,
}

impl Neighbours {
    /// Where a row lies after the edit.
    pub fn moved(&self, row: u32) -> u32 {
        let added = self.added_after.iter().filter(|&&after| after < row);
        row + added.count() as u32 - self.removed_rows.range(..row).count() as u32
    }

    fn columns_in(&self, row: u32) -> impl Iterator<Item = u32> {
        self.filled.get(&row).into_iter().flatten().copied()
    }
}

impl OpenSheet<'_> {
    /// Adds a card below the line `after`. In a workbook, it is modelled on the card `like`.
    pub fn add_card(&mut self, after: u32, like: Option<&Row>, cells: &[(u32, String)]) {
        let table = &mut *self.table;
        table.added_cards += 1;
        let Some(neighbours) = self.neighbours.as_deref_mut() else {
            return self.file.add_row(after, like, cells);
        };
        // Beside a longer table there is room below the last card, and a new row would leave a gap in that table.
        let is_at_end = table.lines.last() == Some(&after);
        let after = if is_at_end {
            after + table.lines_taken_below
        } else {
            after
        };
        let is_free = |row| !neighbours.columns_in(row).any(|at| table.spans(at));
        let is_plain = like.is_none_or(|row| row.cells.iter().all(|cell| cell.detail.is_none()));
        let line = after + 1;
        let has_room = neighbours.filled.contains_key(&line) && is_free(line) && is_free(line + 1);
        if is_at_end && is_plain && has_room && !neighbours.added_after.contains(&after) {
            for (column, text) in cells {
                self.file.set(line, *column, text);
                neighbours.filled.entry(line).or_default().insert(*column);
            }
            table.lines_taken_below += 1;
        } else {
            self.file.add_row(after, like, cells);
            neighbours.added_after.push(after);
        }
    }

    pub fn remove_card(&mut self, line: u32) {
        self.table.removed_cards += 1;
        let Some(neighbours) = self.neighbours.as_deref_mut() else {
            return self.file.remove_row(line);
        };
        let filled = neighbours.filled.entry(line).or_default();
        if filled.is_subset(&self.table.columns) {
            self.file.remove_row(line);
            neighbours.removed_rows.insert(line);
            return;
        }
        for column in &self.table.columns {
            if filled.remove(column) {
                self.file.set(line, *column, "");
            }
        }
    }

    pub fn remove_column(&mut self, column: u32) {
        let lines = &self.table.lines;
        let Some(neighbours) = self.neighbours.as_deref_mut() else {
            return self.file.remove_column(column);
        };
        let mut rows = neighbours.filled.iter();
        if !rows.any(|(row, filled)| filled.contains(&column) && !lines.contains(row)) {
            return self.file.remove_column(column);
        }
        for line in lines {
            if let Some(filled) = neighbours.filled.get_mut(line)
                && filled.remove(&column)
            {
                self.file.set(*line, column, "");
            }
        }
    }

    /// The column right after the table, if that is empty beside it and would not join it to another table.
    fn free_column(&self) -> Option<u32> {
        let column = self.table.columns.last()? + 1;
        let lines = *self.table.lines.first()?..=*self.table.lines.last()?;
        let mut rows = self.neighbours.as_deref()?.filled.range(lines);
        let is_taken = rows.any(|(_, filled)| filled.range(column..=column + 1).next().is_some());
        (!is_taken).then_some(column)
    }

    /// Whether a column can be added without moving another table.
    pub fn has_room_for_column(&self) -> bool {
        self.neighbours.is_none() || self.free_column().is_some()
    }

    /// Adds a column at the table's right, and gives where it lies.
    pub fn add_column(&mut self, deck: &Deck, header: &str) -> Result<u32> {
        let row = header_line(deck)?;
        if self.neighbours.is_none() {
            return self.file.add_column(row, header);
        }
        if let Some(column) = self.free_column() {
            self.file.head_column(row, column, header);
            self.table.columns.insert(column);
            return Ok(column);
        }
        let before = self.table.columns.last().map_or(0, |last| last + 1);
        let column = self.file.insert_column(row, before, header);
        column.ok_or_else(|| {
            Problem::error(Kind::NotAllowed, messages::no_room_for_a_column())
                .hint(messages::insert_it_in_its_program())
                .at(deck.table.place.cell(row, before))
        })
    }
}
