//! A designer's answers on how a sheet is read, written into `game.json`.
//!
//! Every answer first keeps the whole reading, so that changing one thing never changes another. The guesses that are
//! still open are then listed under `to_confirm`.

use overhand_json::Step;
use overhand_problem::{Kind, Problem};
use overhand_project::files::GAME_FILE;
use overhand_project::names::Unique;
use overhand_project::settings::ToConfirm;
use overhand_sheet::{Options, Part, PartChoice, Table};
use serde_json::{Value, json};

use super::survey::{Standing, Surveyed, read_again, survey};
use crate::deck::Deck;
use crate::loaded::Loaded;
use crate::sheets::kept::{
    Editor, PLACING_KEYS, TO_CONFIRM, doubts_of, keep_reading, options_of, placing_of, reading_of,
};
use crate::sheets::{own_name, worksheet_id};
use crate::{Result, messages};

/// What a designer says of how a sheet is read. A table goes by its id in the [`survey`].
pub enum Answer<'a> {
    /// A column plays this part.
    Part {
        /// The table's id.
        table: &'a str,
        /// The column's id or key.
        column: &'a str,
        /// Its part.
        part: Part,
    },
    /// A table has its headers here.
    Header {
        /// The table's id.
        table: &'a str,
        /// The row, counted from 1, or 0 if it has no headers. None if they run down the side.
        row: Option<u32>,
    },
    /// A table is a deck, or is none.
    Deck {
        /// The table's id.
        table: &'a str,
        /// Whether it is one.
        is_deck: bool,
    },
    /// All is right as it is.
    Accepted,
}

/// The text of `game.json` with an answer written into the list of decks at `path`.
pub fn with_answer(
    loaded: &Loaded,
    text: &str,
    path: &[Step],
    answer: &Answer<'_>,
) -> Result<String> {
    let tables = survey(loaded);
    let decks: Vec<&Deck> = loaded.game.piles.iter().map(|pile| &pile.deck).collect();
    let text = keep_reading(text, path, &decks).ok_or_else(conflict)?;
    let mut list = DeckList {
        loaded,
        path,
        editor: Editor { text },
    };
    let is_accepted = matches!(answer, Answer::Accepted);
    for surveyed in &tables {
        if is_accepted {
            list.accept(surveyed)?;
        } else {
            list.note_doubts(surveyed, open_doubts(loaded, surveyed))?;
        }
    }

    let find = |id: &str| tables.iter().find(|own| own.id == id).ok_or_else(conflict);
    match *answer {
        Answer::Part {
            table,
            column,
            part,
        } => list.give_part(find(table)?, column, part)?,
        Answer::Header { table, row } => list.move_header(find(table)?, row)?,
        Answer::Deck { table, is_deck } if is_deck => list.switch_on(find(table)?)?,
        Answer::Deck { table, .. } => list.switch_off(find(table)?)?,
        Answer::Accepted => {}
    }
    Ok(list.editor.text)
}

fn conflict() -> Problem {
    overhand_store::conflict(GAME_FILE)
}

fn open_doubts(loaded: &Loaded, surveyed: &Surveyed<'_>) -> ToConfirm {
    let mut doubts = ToConfirm {
        is_deck: surveyed.doubt.is_some(),
        columns: Vec::new(),
    };
    let columns = surveyed.deck().map_or(&[][..], |deck| &deck.table.columns);
    for (position, column) in columns.iter().enumerate() {
        let grounds = surveyed.grounds(&loaded.game, position);
        if grounds.alternative.is_some() {
            doubts.columns.push(column.key.clone());
        }
    }
    doubts
}

/// The list of decks in `game.json`, in which each deck has an entry to itself.
struct DeckList<'a> {
    loaded: &'a Loaded,
    path: &'a [Step],
    editor: Editor,
}

impl DeckList<'_> {
    fn set_at(&mut self, index: usize, keys: &[&str], value: Option<&Value>) -> Result<()> {
        let mut entry = self.path.to_vec();
        entry.push(Step::Index(index));
        self.editor.set(&entry, keys, value).ok_or_else(conflict)
    }

    /// Changes the entry of a table that has one.
    fn set(&mut self, surveyed: &Surveyed<'_>, keys: &[&str], value: Option<&Value>) -> Result<()> {
        let index = self.index_of(surveyed).ok_or_else(conflict)?;
        self.set_at(index, keys, value)
    }

    fn entries(&self) -> Vec<Value> {
        self.editor.entries(self.path).unwrap_or_default()
    }

    /// A deck that shared its entry has been given one of its own, so it is found by its id.
    fn index_of(&self, surveyed: &Surveyed<'_>) -> Option<usize> {
        if let Some(deck) = surveyed.deck()
            && deck.table.reading.is_deck.is_some()
        {
            let is_own = |entry: &Value| entry["id"] == *deck.id && entry["off"] != true;
            return self.entries().iter().position(is_own);
        }
        surveyed.standing.entry().map(|entry| entry.index)
    }

    fn note_doubts(&mut self, surveyed: &Surveyed<'_>, doubts: ToConfirm) -> Result<()> {
        match surveyed.standing.entry() {
            Some(entry) if entry.to_confirm != doubts => {
                self.set(surveyed, &[TO_CONFIRM], doubts.to_value().as_ref())
            }
            _ => Ok(()),
        }
    }

    fn accept(&mut self, surveyed: &Surveyed<'_>) -> Result<()> {
        match surveyed.standing {
            Standing::Unlisted if surveyed.doubt.is_some() => self.switch_off(surveyed),
            _ => self.note_doubts(surveyed, ToConfirm::default()),
        }
    }

    /// The first table that a table's sheet gives with these options.
    fn read(&self, surveyed: &Surveyed<'_>, options: Options) -> Result<Table> {
        let sheet = surveyed.sheet.ok_or_else(conflict)?;
        let tables = read_again(self.loaded, sheet, options)?.decks;
        tables.into_iter().next().ok_or_else(conflict)
    }

    /// Replaces a column's choice, under whichever name the entry has it.
    fn write_part(&mut self, surveyed: &Surveyed<'_>, at: usize, part: Option<Part>) -> Result<()> {
        let deck = surveyed.deck().ok_or_else(conflict)?;
        let column = &deck.table.columns[at];
        let mut name = &column.key;
        for choice in &deck.settings.parts {
            if deck.table.find_column(&choice.column) == Some(at) && choice.part == column.part {
                name = &choice.column;
            }
        }
        let value = part.map(|part| json!(part.name()));
        self.set(surveyed, &["columns", name], value.as_ref())
    }

    fn give_part(&mut self, surveyed: &Surveyed<'_>, column: &str, part: Part) -> Result<()> {
        let deck = surveyed.deck().ok_or_else(conflict)?;
        let columns = &deck.table.columns;
        let position = (0..columns.len())
            .find(|&at| deck.column_id(at) == column || columns[at].key == column)
            .ok_or_else(conflict)?;
        let mut doubts = open_doubts(self.loaded, surveyed);
        doubts.columns.retain(|key| *key != columns[position].key);
        if part != columns[position].part {
            self.write_part(surveyed, position, Some(part))?;
        }
        if let Some(rival) = deck.column(part)
            && part.is_single()
            && rival != position
        {
            let next_best = self.next_best(surveyed, rival, position)?;
            self.write_part(surveyed, rival, next_best)?;
            doubts.columns.retain(|key| *key != columns[rival].key);
        }
        self.set(surveyed, &[TO_CONFIRM], doubts.to_value().as_ref())
    }

    /// What the column at `loser` is guessed to be, once the one at `winner` has taken its part.
    fn next_best(
        &self,
        surveyed: &Surveyed<'_>,
        loser: usize,
        winner: usize,
    ) -> Result<Option<Part>> {
        let table = surveyed.table().ok_or_else(conflict)?;
        if loser >= table.reading.parts.len() {
            return Ok(None);
        }
        let mut options = options_of(table);
        for (position, column) in table.columns.iter().enumerate() {
            if position != loser && column.part != Part::Translation {
                let played_by = if position == winner { loser } else { position };
                options.parts.push(PartChoice {
                    column: column.key.clone(),
                    part: table.columns[played_by].part,
                    place: column.place.clone(),
                });
            }
        }
        let columns = self.read(surveyed, options)?.columns;
        let mut columns = columns.iter();
        let column = columns.find(|own| own.key == table.columns[loser].key);
        Ok(column.map(|own| own.part))
    }

    /// Other headers make other columns, so all their parts are guessed afresh.
    fn move_header(&mut self, surveyed: &Surveyed<'_>, row: Option<u32>) -> Result<()> {
        let old = &surveyed.deck().ok_or_else(conflict)?.table;
        if old.reading.header_row == row {
            return Ok(());
        }
        let unsettled = Options {
            header_row: None,
            is_sideways: None,
            ..options_of(old)
        };
        // Only a header that is found, and not given, may take up two rows.
        let mut table = self.read(surveyed, unsettled.clone())?;
        if table.reading.header_row != row || table.reading.name != old.reading.name {
            let options = Options {
                header_row: row,
                is_sideways: Some(row.is_none()),
                ..unsettled
            };
            table = self.read(surveyed, options)?;
        }
        let reading = reading_of(&table);
        for key in PLACING_KEYS.into_iter().chain(["columns"]) {
            self.set(surveyed, &[key], reading.get(key))?;
        }
        let doubts = ToConfirm {
            is_deck: surveyed.doubt.is_some(),
            ..doubts_of(&table)
        };
        self.set(surveyed, &[TO_CONFIRM], doubts.to_value().as_ref())
    }

    /// The entry stays, with its template and all else, for when the deck is switched on again.
    fn switch_off(&mut self, surveyed: &Surveyed<'_>) -> Result<()> {
        if surveyed.standing.entry().is_none() {
            let table = surveyed.table().ok_or_else(conflict)?;
            let mut entry = json!({ "sheet": surveyed.sheet.map(|sheet| &sheet.text) });
            for (key, value) in placing_of(table) {
                if key == "worksheet" || key == "table" {
                    entry[key] = value;
                }
            }
            entry["off"] = true.into();
            return self.set_at(self.entries().len(), &[], Some(&entry));
        }
        if surveyed.deck().is_some() && self.loaded.game.piles.len() == 1 {
            let problem = Problem::error(Kind::NotAllowed, messages::only_deck_stays());
            return Err(problem.hint(messages::switch_another_deck_on()));
        }
        self.settle_deck_doubt(surveyed)?;
        self.set(surveyed, &["off"], Some(&json!(true)))
    }

    fn switch_on(&mut self, surveyed: &Surveyed<'_>) -> Result<()> {
        let entry = surveyed.standing.entry();
        if entry.is_some() {
            self.settle_deck_doubt(surveyed)?;
            self.set(surveyed, &["off"], None)?;
        }
        let has_been_a_deck = entry.is_some_and(|entry| entry.id.is_some());
        if has_been_a_deck || surveyed.deck().is_some() {
            return Ok(());
        }
        let table = surveyed.table().ok_or_else(conflict)?;
        let sheet = surveyed.sheet.ok_or_else(conflict)?;
        let options = Options {
            header_row: entry.and_then(|entry| entry.header_row),
            is_sideways: entry.and_then(|entry| entry.is_sideways),
            parts: entry.map(|entry| entry.parts.clone()).unwrap_or_default(),
            ..options_of(table)
        };
        // A worksheet that was left out as a whole may turn out to hold several decks.
        let mut own_index = entry.map(|entry| entry.index);
        for table in read_again(self.loaded, sheet, options)?.decks {
            let index = own_index.take().unwrap_or(self.entries().len());
            self.write_new_deck(index, &sheet.text, &table)?;
        }
        Ok(())
    }

    fn write_new_deck(&mut self, index: usize, sheet: &str, table: &Table) -> Result<()> {
        let mut ids = Unique::default();
        for pile in &self.loaded.game.piles {
            ids.take(&pile.deck.id);
            ids.take(&pile.deck.lasting.key);
        }
        for entry in self.entries() {
            if let Some(id) = entry["id"].as_str() {
                ids.take(id);
            }
        }
        self.set_at(index, &["id"], Some(&json!(ids.take(&worksheet_id(table)))))?;
        if let Some(name) = own_name(table) {
            self.set_at(index, &["name"], Some(&json!(name)))?;
        }
        self.set_at(index, &["sheet"], Some(&json!(sheet)))?;
        for (key, value) in reading_of(table) {
            self.set_at(index, &[&key], Some(&value))?;
        }
        let doubts = ToConfirm {
            is_deck: false,
            ..doubts_of(table)
        };
        self.set_at(index, &[TO_CONFIRM], doubts.to_value().as_ref())
    }

    fn settle_deck_doubt(&mut self, surveyed: &Surveyed<'_>) -> Result<()> {
        let mut doubts = match surveyed.standing {
            Standing::Off(entry) => entry.to_confirm.clone(),
            _ => open_doubts(self.loaded, surveyed),
        };
        doubts.is_deck = false;
        self.set(surveyed, &[TO_CONFIRM], doubts.to_value().as_ref())
    }
}
