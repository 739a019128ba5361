//! Edits to the cells and cards of a sheet.

use std::collections::BTreeMap;
use std::sync::Arc;

use overhand_game::deck::Deck;
use overhand_game::identity::{RowRecord, SheetChange, id_of_cells};
use overhand_problem::Spot;
use overhand_project::names;
use overhand_sheet::{Part, Row, as_read};
use overhand_store as store;

use super::Draft;
use super::sheets::{FoundColumn, check_fits_a_cell, header_line, line_of};
use crate::Result;

/// The name of a card that is added with nothing in it, since an empty row is no card.
const NEW_NAME: &str = "New card";

/// A cell of a row that is being added.
struct NewCell {
    column: FoundColumn,
    text: String,
}

/// What a new row will be read as having in the column at this position of the deck's table.
fn text_at(cells: &[NewCell], position: Option<usize>) -> String {
    for cell in cells {
        if position.is_some() && cell.column.position == position {
            return as_read(&cell.text);
        }
    }
    String::new()
}

/// A deck's rows by what they hold, which tells of which one a new row is a copy.
struct Originals<'a> {
    /// The positions of the columns that a copy has the same, which are all but the id's.
    columns: Vec<usize>,
    rows: BTreeMap<Vec<&'a str>, &'a Row>,
}

impl<'a> Originals<'a> {
    fn of(deck: &'a Deck) -> Self {
        let all = 0..deck.table.columns.len();
        let columns: Vec<usize> = all
            .filter(|at| Some(*at) != deck.column(Part::Id))
            .collect();
        let mut rows = BTreeMap::new();
        for row in &deck.table.rows {
            rows.insert(
                columns.iter().map(|&at| &*row.cells[at].text).collect(),
                row,
            );
        }
        Self { columns, rows }
    }

    fn of_new_row(&self, cells: &[NewCell]) -> Option<&'a Row> {
        let texts: Vec<String> = self
            .columns
            .iter()
            .map(|&at| text_at(cells, Some(at)))
            .collect();
        let texts: Vec<&str> = texts.iter().map(String::as_str).collect();
        self.rows.get(&texts).copied()
    }
}

impl Draft<'_> {
    /// Changes one cell, unless it no longer holds what the page saw there, which is `was`.
    pub(super) fn change_cell(
        &mut self,
        key: &str,
        column: &str,
        value: &str,
        was: Option<&str>,
    ) -> Result<()> {
        let loaded = self.game()?;
        let (pile, card) = loaded.card(key)?;
        let deck = &pile.deck;
        let table = &deck.table;
        let position = self.sheet(deck)?.find(deck, column)?.position;
        let cell = position.map(|index| &table.rows[card.row].cells[index]);
        let current = cell.map_or("", |cell| &cell.text);
        if current == as_read(value) {
            return Ok(());
        }
        if was.is_some_and(|was| was != current && as_read(was) != current) {
            let column_key = position.map_or(column, |index| &table.columns[index].key);
            let place = match cell {
                Some(cell) => table.place_of(cell),
                None => table.place.clone(),
            };
            let problem = store::conflict(&table.place.file)
                .with_fact("theirs", current)
                .with_fact("column", column_key)
                .at(place);
            return Err(problem);
        }
        self.set_cell(deck, card.row, column, value)
    }

    /// Writes one cell, whatever it holds.
    pub(super) fn set_cell(
        &mut self,
        deck: &Deck,
        row: usize,
        column: &str,
        value: &str,
    ) -> Result<()> {
        let sheet = self.sheet(deck)?;
        let found = sheet.find(deck, column)?;
        check_fits_a_cell(value)?;
        // A cell that is merged down several rows is typed in where it starts.
        let line = match found
            .position
            .map(|index| deck.table.rows[row].cells[index].spot)
        {
            Some(Spot::Cell { row, .. }) => row,
            _ => line_of(deck, row),
        };
        sheet.file.set(line, found.place, value);
        if let Some(index) = found.position {
            self.forget_art_beside_sheet(deck, row, deck.table.columns[index].part)?;
        }
        if let Some(index) = found.position
            && let Some(column) = deck.lasting.columns.get(index)
        {
            let change = SheetChange::Cell {
                row: deck.identities[row].key.clone(),
                column: column.number,
                before: deck.table.rows[row].cells[index].text.clone(),
                after: as_read(value).into(),
            };
            self.note(deck, change);
        }
        Ok(())
    }

    /// Adds rows below the card with the key `after`, or else at the end of the deck.
    pub(super) fn add_cards(
        &mut self,
        deck: &str,
        after: Option<&str>,
        rows: Vec<BTreeMap<String, String>>,
    ) -> Result<()> {
        let loaded = self.game()?;
        let deck = &loaded.pile(deck)?.deck;
        let row_above = match after.map(|key| loaded.card(key)) {
            Some(Ok((pile, card))) if pile.deck.id == deck.id => Some(card.row),
            // If the card that they were to follow has gone, they still belong in the deck.
            _ => (0..deck.table.rows.len()).max_by_key(|&row| line_of(deck, row)),
        };
        let line_above = match row_above {
            Some(row) => line_of(deck, row),
            None => header_line(deck)?,
        };

        let mut ids = names::Unique::default();
        for identity in &deck.identities {
            ids.take(&identity.id);
        }
        let mut new_rows = Vec::new();
        let originals = Originals::of(deck);
        for row in rows {
            let cells = self.new_cells(deck, row, &mut ids)?;
            let in_file: Vec<(u32, String)> = cells
                .iter()
                .map(|cell| (cell.column.place, cell.text.clone()))
                .collect();
            let like = originals
                .of_new_row(&cells)
                .or(row_above.map(|row| &deck.table.rows[row]));
            self.sheet(deck)?.add_card(line_above, like, &in_file);
            new_rows.push(cells);
        }
        self.record_new_rows(deck, row_above, &new_rows);
        Ok(())
    }

    /// Gives each new row a key in the record of which card is which.
    fn record_new_rows(&mut self, deck: &Deck, row_above: Option<usize>, rows: &[Vec<NewCell>]) {
        let Some(record) = self.sheet_record(deck) else {
            return;
        };
        let mut used_keys = record.used_keys();
        let record = record.without_rows();
        let mut key_above = row_above.map(|row| deck.identities[row].key.clone());
        for cells in rows {
            let id = text_at(cells, deck.column(Part::Id));
            let name = text_at(cells, deck.column(Part::Name));
            let key = used_keys.take(&id_of_cells(&id, &name));
            let texts = (0..record.columns.len()).map(|index| text_at(cells, Some(index)));
            let row = record.with_columns(RowRecord {
                key: key.clone(),
                cells: texts.map(Arc::from).collect(),
                ..RowRecord::default()
            });
            self.added.push(format!("{}/{key}", deck.lasting.key));
            self.note(
                deck,
                SheetChange::Added {
                    row,
                    below: key_above,
                },
            );
            key_above = Some(key);
        }
    }

    /// The cells of a new row. It gets a name if it has nothing, and an id that no other card has.
    fn new_cells(
        &mut self,
        deck: &Deck,
        mut row: BTreeMap<String, String>,
        ids: &mut names::Unique,
    ) -> Result<Vec<NewCell>> {
        if row.values().all(|text| text.trim().is_empty()) {
            row.clear();
            let name_position = deck.column(Part::Name).unwrap_or(0);
            if let Some(column) = deck.table.columns.get(name_position) {
                row.insert(column.key.clone(), NEW_NAME.to_owned());
            }
        }
        let sheet = self.sheet(deck)?;
        let mut cells = Vec::new();
        for (name, mut text) in row {
            let column = sheet.find(deck, &name)?;
            let is_id = column.position.is_some() && column.position == deck.column(Part::Id);
            if is_id && !text.is_empty() {
                text = ids.take(&text);
            } else {
                check_fits_a_cell(&text)?;
            }
            cells.push(NewCell { column, text });
        }
        Ok(cells)
    }

    pub(super) fn delete_card(&mut self, key: &str) -> Result<()> {
        let loaded = self.game()?;
        let (pile, card) = loaded.card(key)?;
        let deck = &pile.deck;
        self.sheet(deck)?.remove_card(line_of(deck, card.row));
        if let Some(record) = self.sheet_record(deck)
            && let Some(removal) = record.removal_of(&deck.identities[card.row].key)
        {
            self.note(deck, removal);
        }
        Ok(())
    }
}
