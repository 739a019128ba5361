//! Brings a sheet's record up to date with the sheet, and gives its rows and columns their lasting identities.

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use overhand_problem::{Kind, Problem, Spot};
use overhand_project::names;
use overhand_sheet::{Cell, Part, Row, Table};

use super::matching::{Cells, ColumnSample, Pairing, Versions, match_columns};
use super::record::{RowRecord, SheetRecord};
use crate::deck::{ColumnRecord, Deck, Identity};
use crate::messages;

const MOST_GONE_COLUMNS: usize = 100;
const MOST_KEYS_OF_A_COLUMN: usize = 8;

/// A row that is in the sheet now.
struct Present {
    row: Row,
    standing: Standing,
    record: RowRecord,
}

enum Standing {
    /// It has this position among the table's cards.
    Card(usize),
    /// It is meant for a card, and has this error.
    Faulty(Problem),
    /// It is a heading, a total, or holds too little for a card.
    Skipped,
}

/// Updates `sheet` from the deck's table, and sets the deck's keys. Gives the rows that the studio goes on showing
/// though they are not printed: those with an error, and those that have been cards.
pub(super) fn follow(sheet: &mut SheetRecord, deck: &mut Deck) -> Vec<KeptRow> {
    let mut present = present_rows(&deck.table);
    let columns = match_columns(&old_columns(sheet), &new_columns(&deck.table, &present));
    let new_columns = column_records(sheet, &deck.table, &columns);
    let old_rows = std::mem::take(&mut sheet.rows);
    let rows_before = old_rows.len();
    let pairing = match_rows(sheet, &old_rows, &new_columns, &columns, deck, &mut present);

    let blanks = blank_rows(&old_rows, &pairing, &present, &deck.table);
    let kept_blanks: HashSet<&str> = blanks.iter().map(|blank| &*blank.record.key).collect();
    for (old, row) in old_rows.iter().enumerate() {
        if pairing[old].is_none() && !kept_blanks.contains(&*row.key) {
            sheet.bury(row.clone());
        }
    }
    if !blanks.is_empty() {
        present.extend(blanks);
        present.sort_by_key(|present| present.row.line());
    }
    sheet.columns = new_columns;
    sheet.retire_old_rows(rows_before);
    sheet.rows = present
        .iter()
        .map(|present| present.record.clone())
        .collect();
    give_new_keys(sheet, &present, deck);

    deck.lasting.columns.clone_from(&sheet.columns);
    deck.lasting.gone_columns.clone_from(&sheet.gone_columns);
    let mut kept = Vec::new();
    for (present, record) in present.into_iter().zip(&sheet.rows) {
        match present.standing {
            Standing::Card(at) => deck.identities[at].key.clone_from(&record.key),
            Standing::Faulty(problem) => {
                kept.push(KeptRow::new(deck, present.row, record, problem))
            }
            Standing::Skipped if !record.key.is_empty() => {
                let problem = no_card(&deck.table, &present.row);
                kept.push(KeptRow::new(deck, present.row, record, problem));
            }
            Standing::Skipped => {}
        }
    }
    kept
}

/// Tells which of the recorded columns each of the table's columns is.
pub(super) fn pair_columns(sheet: &SheetRecord, table: &Table) -> Pairing {
    let present = present_rows(table);
    match_columns(&old_columns(sheet), &new_columns(table, &present))
}

/// A row that stays in the studio's sheet, though it is not printed.
pub(super) struct KeptRow {
    pub row: Row,
    pub identity: Identity,
    /// Why it is not printed.
    pub problem: Problem,
}

impl KeptRow {
    fn new(deck: &Deck, row: Row, record: &RowRecord, problem: Problem) -> Self {
        let id = plain_id(deck, &row);
        let stem = names::file_stem(&id);
        let identity = Identity {
            id,
            stem,
            key: record.key.clone(),
            position: deck.table.rows.len(),
            is_left_out: true,
            ..Identity::default()
        };
        Self {
            row,
            identity,
            problem,
        }
    }
}

fn no_card(table: &Table, row: &Row) -> Problem {
    let name = table
        .columns
        .iter()
        .position(|column| column.part == Part::Name)
        .unwrap_or(0);
    let problem = Problem::warning(Kind::SkippedRow, messages::row_is_no_card());
    let place = row
        .cells
        .get(name)
        .map_or_else(|| table.place.clone(), |cell| table.place_of(cell));
    problem.hint(messages::fill_in_the_row()).at(place)
}

/// The id that a row would have if it had no twin.
pub fn id_of_cells(typed_id: &str, name: &str) -> String {
    let id = if typed_id.is_empty() {
        names::slug(name)
    } else {
        typed_id.to_owned()
    };
    if id.is_empty() { "card".to_owned() } else { id }
}

fn plain_id(deck: &Deck, row: &Row) -> String {
    let text_of = |part| deck.column(part).map_or("", |at| &*row.cells[at].text);
    id_of_cells(text_of(Part::Id), text_of(Part::Name))
}

/// The table's cards and its other rows, in the sheet's order and with no keys yet.
fn present_rows(table: &Table) -> Vec<Present> {
    let present = |row: &Row, standing| {
        let cells = row.cells.iter().map(|cell| cell.text.clone()).collect();
        // Only the rows that are no cards are needed whole.
        let row = match standing {
            Standing::Card(_) => Row {
                cells: row.cells.iter().take(1).cloned().collect(),
                copies: row.copies,
            },
            _ => row.clone(),
        };
        Present {
            row,
            standing,
            record: RowRecord {
                cells,
                ..RowRecord::default()
            },
        }
    };
    let mut rows: Vec<Present> = table
        .rows
        .iter()
        .enumerate()
        .map(|(at, row)| present(row, Standing::Card(at)))
        .collect();
    for left_out in &table.left_out {
        rows.push(present(
            &left_out.row,
            left_out
                .error
                .clone()
                .map_or(Standing::Skipped, Standing::Faulty),
        ));
    }
    if !table.left_out.is_empty() {
        rows.sort_by_key(|present| present.row.line());
    }
    rows
}

fn old_columns(sheet: &SheetRecord) -> Vec<ColumnSample<'_>> {
    let mut samples = Vec::new();
    for (at, column) in sheet.columns.iter().enumerate() {
        let values = sheet.rows.iter().map(|row| &*row.cells[at]).collect();
        samples.push(ColumnSample {
            header: &column.header,
            values,
        });
    }
    samples
}

fn new_columns<'a>(table: &'a Table, present: &'a [Present]) -> Vec<ColumnSample<'a>> {
    let mut samples = Vec::new();
    for (at, column) in table.columns.iter().enumerate() {
        let values = present
            .iter()
            .map(|present| &*present.record.cells[at])
            .collect();
        samples.push(ColumnSample {
            header: &column.header,
            values,
        });
    }
    samples
}

/// A record for each of the table's columns. Those that have gone are moved to the sheet's `gone_columns`.
fn column_records(sheet: &mut SheetRecord, table: &Table, pairing: &Pairing) -> Vec<ColumnRecord> {
    let mut records = Vec::new();
    for (at, (column, old)) in table.columns.iter().zip(&pairing.old_of).enumerate() {
        let is_back = |gone: &ColumnRecord| {
            gone.header == column.header && gone.keys.last() == Some(&column.key)
        };
        let mut record = if let Some(old) = old {
            sheet.columns[*old].clone()
        } else if let Some(gone) = sheet.gone_columns.iter().rposition(is_back) {
            sheet.gone_columns.remove(gone)
        } else {
            sheet.columns_seen += 1;
            ColumnRecord {
                number: sheet.columns_seen,
                header: String::new(),
                keys: Vec::new(),
                part: None,
            }
        };
        let has_values = table.rows.iter().any(|row| !row.cells[at].text.is_empty());
        record.part = None;
        if has_values && !column.header.is_empty() {
            record.part = Some(column.part.name().to_owned());
        }
        record.header.clone_from(&column.header);
        record.keys.retain(|key| *key != column.key);
        record.keys.push(column.key.clone());
        record
            .keys
            .drain(..record.keys.len().saturating_sub(MOST_KEYS_OF_A_COLUMN));
        records.push(record);
    }
    for old in pairing.free_old() {
        sheet.gone_columns.push(sheet.columns[old].clone());
    }
    sheet
        .gone_columns
        .drain(..sheet.gone_columns.len().saturating_sub(MOST_GONE_COLUMNS));
    records
}

fn cells_at<'a>(cells: &'a [Arc<str>], columns: &[usize]) -> Cells<'a> {
    columns.iter().map(|&at| &*cells[at]).collect()
}

/// Gives each present row the record of the old or deleted row that it is. For each old row, tells where it is now.
fn match_rows(
    sheet: &mut SheetRecord,
    old_rows: &[RowRecord],
    new_columns: &[ColumnRecord],
    columns: &Pairing,
    deck: &Deck,
    present: &mut [Present],
) -> Vec<Option<usize>> {
    // Rows are compared in the columns that both versions have.
    let shared_new: Vec<usize> = (0..columns.old_of.len())
        .filter(|&new| columns.old_of[new].is_some())
        .collect();
    let shared_old: Vec<usize> = columns.old_of.iter().flatten().copied().collect();
    let naming_columns: Vec<usize> = [Part::Id, Part::Name]
        .into_iter()
        .filter_map(|part| deck.column(part))
        .collect();
    let naming: Vec<usize> = (0..shared_new.len())
        .filter(|&at| naming_columns.contains(&shared_new[at]))
        .collect();
    let compared: Vec<usize> = (0..old_rows.len())
        .filter(|&old| !shared_old.is_empty() && !old_rows[old].is_blank())
        .collect();
    let old: Vec<Cells<'_>> = compared
        .iter()
        .map(|&old| cells_at(&old_rows[old].cells, &shared_old))
        .collect();
    let new: Vec<Cells<'_>> = present
        .iter()
        .map(|row| cells_at(&row.record.cells, &shared_new))
        .collect();
    let versions = Versions {
        old: &old,
        new: &new,
        naming: &naming,
    };

    // A deleted row that is back unchanged is a surer match than an edited one, and one that only has its name is not.
    let mut pairing = versions.match_equal();
    let mut returned = Returned::new(sheet, new_columns, &pairing);
    returned.match_equal(present, &pairing);
    versions.match_edited(&mut pairing, &returned.gone_of.keys().copied().collect());
    returned.match_by_name(present, &pairing, &naming_columns);

    let mut new_of_old = vec![None; old_rows.len()];
    for (new, row) in present.iter_mut().enumerate() {
        let old = pairing.old_of[new].map(|old| compared[old]);
        if let Some(old) = old {
            new_of_old[old] = Some(new);
        }
        let gone = returned.gone_of.get(&new).map(|&gone| &returned.gone[gone]);
        if let Some(RowRecord {
            key,
            art,
            back_id,
            stand_in,
            ..
        }) = old.map(|old| &old_rows[old]).or(gone)
        {
            row.record.key.clone_from(key);
            row.record.art.clone_from(art);
            row.record.back_id.clone_from(back_id);
            row.record.stand_in.clone_from(stand_in);
        }
    }
    let back: HashSet<&str> = returned
        .gone_of
        .values()
        .map(|&gone| &*returned.gone[gone].key)
        .collect();
    sheet
        .gone_rows
        .retain(|gone| !back.contains(&*gone.row.key));
    new_of_old
}

/// Finds the deleted rows that have come back, as after an undo in a spreadsheet program.
struct Returned {
    /// The deleted rows under today's columns.
    gone: Vec<RowRecord>,
    /// For a present row, its position in `gone`.
    gone_of: BTreeMap<usize, usize>,
}

impl Returned {
    fn new(sheet: &SheetRecord, columns: &[ColumnRecord], pairing: &Pairing) -> Self {
        let mut gone = Vec::new();
        if !pairing.free_new().is_empty() {
            gone.extend(sheet.gone_rows.iter().map(|gone| gone.under(columns)));
        }
        Self {
            gone,
            gone_of: BTreeMap::new(),
        }
    }

    fn match_equal(&mut self, present: &[Present], pairing: &Pairing) {
        self.match_on(present, pairing, |record| Some(record.cells.clone()));
    }

    fn match_by_name(&mut self, present: &[Present], pairing: &Pairing, naming: &[usize]) {
        self.match_on(present, pairing, |record| {
            let names: Vec<Arc<str>> = naming.iter().map(|&at| record.cells[at].clone()).collect();
            if names.iter().all(|name| name.is_empty()) {
                None
            } else {
                Some(names)
            }
        });
    }

    /// Pairs free rows with deleted ones for which `telling` gives the same. Those deleted last come back first.
    fn match_on(
        &mut self,
        present: &[Present],
        pairing: &Pairing,
        telling: impl Fn(&RowRecord) -> Option<Vec<Arc<str>>>,
    ) {
        let taken: HashSet<usize> = self.gone_of.values().copied().collect();
        let mut waiting: BTreeMap<Vec<Arc<str>>, Vec<usize>> = BTreeMap::new();
        for (at, gone) in self
            .gone
            .iter()
            .enumerate()
            .filter(|(at, _)| !taken.contains(at))
        {
            if let Some(cells) = telling(gone) {
                waiting.entry(cells).or_default().push(at);
            }
        }
        for new in pairing.free_new().into_iter().rev() {
            if !self.gone_of.contains_key(&new)
                && let Some(cells) = telling(&present[new].record)
                && let Some(gone) = waiting.get_mut(&cells).and_then(Vec::pop)
            {
                self.gone_of.insert(new, gone);
            }
        }
    }
}

/// The cards whose every cell has been cleared in the studio. Each keeps the empty line after the row above it.
fn blank_rows(
    old_rows: &[RowRecord],
    new_of: &[Option<usize>],
    present: &[Present],
    table: &Table,
) -> Vec<Present> {
    let mut blanks = Vec::new();
    if !old_rows.iter().any(RowRecord::is_blank) {
        return blanks;
    }
    let mut lines_in_use: HashSet<u32> = present
        .iter()
        .filter_map(|present| present.row.line())
        .collect();
    let mut next_line = table.header_line().map_or(0, |header| header + 1);
    for (old, row) in old_rows.iter().enumerate() {
        if let Some(line) = new_of[old].and_then(|new| present[new].row.line()) {
            next_line = line + 1;
        } else if row.is_blank() && !row.key.is_empty() && lines_in_use.insert(next_line) {
            let mut cells = Vec::new();
            for column in &table.columns {
                let Spot::Cell { column, .. } = column.place.spot else {
                    return Vec::new();
                };
                cells.push(Cell {
                    detail: None,
                    text: Arc::default(),
                    nested: None,
                    spot: Spot::Cell {
                        row: next_line,
                        column,
                    },
                });
            }
            let record = RowRecord {
                cells: vec![Arc::default(); cells.len()],
                ..row.clone()
            };
            blanks.push(Present {
                row: Row { cells, copies: 0 },
                standing: Standing::Skipped,
                record,
            });
            next_line += 1;
        }
    }
    blanks
}

/// A new card's key is its id, so whatever was stored under a card's id before it had a key is still found.
fn give_new_keys(sheet: &mut SheetRecord, present: &[Present], deck: &Deck) {
    let needs_key =
        |row: &Present| row.record.key.is_empty() && !matches!(row.standing, Standing::Skipped);
    if !present.iter().any(needs_key) {
        return;
    }
    let mut used = sheet.used_keys();
    for (at, row) in present.iter().enumerate().filter(|(_, row)| needs_key(row)) {
        if let Standing::Card(card) = row.standing {
            sheet.rows[at].key = used.take(&deck.identities[card].id);
        }
    }
    for (at, row) in present.iter().enumerate().filter(|(_, row)| needs_key(row)) {
        if let Standing::Faulty(_) = row.standing {
            sheet.rows[at].key = used.take(&plain_id(deck, &row.row));
        }
    }
}
