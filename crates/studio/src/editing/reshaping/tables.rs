//! Keeps the entries of a worksheet's several tables true to it, once rows or columns have come or gone.

use overhand_game::deck::Deck;
use overhand_game::edition::Game;
use overhand_game::model::Effects;
use overhand_game::sheets::kept::{keep_reading, options_of};
use overhand_json::Step;
use overhand_problem::{Kind, Place, Problem, column_letters};
use overhand_project::files::GAME_FILE;
use overhand_sheet::{Column, Part, PartChoice, Table, TableName};
use overhand_template::columns::OtherDecks;

use super::expressions::renamings;
use super::{Reshaped, changes_between, decks_of};
use crate::editing::Draft;
use crate::editing::documents::keys;
use crate::editing::neighbours::Neighbours;
use crate::editing::sheets::{OpenTable, OpenWorksheet, place_in_file};
use crate::{Result, messages};

/// A worksheet of several tables, as an edit leaves it.
struct Rearranged<'a> {
    sheet: &'a OpenWorksheet,
    neighbours: &'a Neighbours,
    reshaped: Reshaped<'a>,
}

impl Rearranged<'_> {
    /// The key that an old column has by now, or none if it has been deleted.
    fn key_of(&self, column: &Column, edited: Option<&OpenTable>) -> Option<String> {
        let place = place_in_file(column)?;
        let key = match edited {
            Some(edited) => edited.keys.get(&place)?,
            None => &column.key,
        };
        let mut order = self.reshaped.order.iter();
        match order.position(|before| *before == place as usize) {
            Some(now) if column.header.is_empty() && *key == column.key => {
                Some(column_letters(now as u32).to_lowercase())
            }
            _ => Some(key.clone()),
        }
    }

    /// Reads a table again, with the parts that it had. Refuses the edit if its cards are no longer found as they were.
    fn read(&self, old: &Table) -> Result<Table> {
        let edited = self.sheet.table_called(old.reading.name.as_ref());
        let mut options = options_of(old);
        options.has_effects = self.reshaped.has_effects;
        if let Some(line) = old.header_line() {
            options.header_row = Some(self.neighbours.moved(line) + 1);
        }
        // A list goes by its header.
        if let [only] = &old.columns[..]
            && options.table == Some(TableName::Title(only.header.clone()))
            && let Some(header) = edited.and_then(|edited| edited.last_new_header.clone())
        {
            options.table = Some(TableName::Title(header));
        }
        let mut parts: Vec<(String, Part)> = Vec::new();
        for (position, column) in old.columns.iter().enumerate() {
            let is_open = column.part == Part::Ignore && !old.has_values(position);
            if let Some(key) = self.key_of(column, edited)
                && column.part != Part::Translation
                && !is_open
            {
                parts.push((key, column.part));
            }
        }
        parts.extend(edited.iter().flat_map(|edited| edited.added_parts.clone()));
        for (column, part) in parts {
            let place = Place::file(GAME_FILE);
            options.parts.push(PartChoice {
                column,
                part,
                place,
            });
        }

        let workbook = overhand_sheet::read(self.reshaped.file, &self.reshaped.bytes, &options);
        let table = workbook.ok().and_then(|own| own.decks.into_iter().next());
        match table {
            Some(table) if is_whole(old, &table, edited) => Ok(table),
            _ => Err(
                Problem::error(Kind::NotAllowed, messages::tables_would_mix())
                    .hint(messages::give_each_table_a_sheet())
                    .at(old.place.clone()),
            ),
        }
    }
}

/// Whether a table has the rows and columns that it had, but for those that the edit has added and deleted.
fn is_whole(old: &Table, new: &Table, edited: Option<&OpenTable>) -> bool {
    let rows = |table: &Table| table.rows.len() + table.left_out.len();
    let columns = |table: &Table| table.columns.iter().filter_map(place_in_file).count();
    let Some(edited) = edited else {
        return rows(new) == rows(old) && columns(new) == columns(old);
    };
    // A row that had nothing but in a deleted column goes with it.
    let may_be_shorter = edited.keys.len() < columns(old);
    let fewest = (rows(old) + edited.added_cards).saturating_sub(edited.removed_cards);
    let most = edited.lines.len() + edited.added_cards;
    let headed = new.columns.iter().filter(|own| !own.header.is_empty());
    let unheaded = old.columns.iter().filter(|own| own.header.is_empty());
    (may_be_shorter || rows(new) >= fewest)
        && rows(new) <= most
        && columns(new) <= edited.keys.len()
        && headed.count() + unheaded.count() >= edited.keys.len()
}

impl Draft<'_> {
    /// Writes down where each table of a worksheet has come to lie, and carries what hangs on its columns.
    pub(in crate::editing) fn carry_tables(
        &mut self,
        place: &Place,
        sheet: &OpenWorksheet,
        neighbours: &Neighbours,
    ) -> Result<()> {
        let loaded = self.game()?;
        let game = &loaded.game;
        let rearranged = Rearranged {
            sheet,
            neighbours,
            reshaped: Reshaped {
                file: &place.file,
                worksheet: place.worksheet.as_deref().map(str::to_owned),
                bytes: self.read(&place.file)?.unwrap_or_default(),
                order: sheet.file.column_order(),
                has_effects: !Effects::files(&loaded.project).is_empty(),
            },
        };
        let games = self.load_every_variant(&loaded);
        for edition in &games {
            self.keep_tables_of(edition, place, &rearranged)?;
        }

        let entries = game.catalog.own();
        let templates: Vec<&str> = entries.filter_map(|entry| entry.file.as_deref()).collect();
        for edited in sheet.tables.iter().filter(|own| own.is_reshaped) {
            let deck = &loaded.pile(&edited.deck)?.deck;
            let mut piles = games.iter().flat_map(|game| &game.piles);
            let Some(saved) =
                piles.find(|pile| super::is_same_table(&pile.deck.table, &deck.table))
            else {
                continue;
            };
            let old = &saved.deck.table;
            let changes = changes_between(old, &rearranged.read(old)?, &rearranged.reshaped);
            let decks = decks_of(&games, &deck.table);
            self.carry_labels(&changes, &decks, &templates, &game.settings.language)?;
            self.carry_expressions(deck, &changes, &decks, &templates)?;
        }
        Ok(())
    }

    /// Keeps the new reading of the worksheet's decks in one edition, if that has a list of decks of its own.
    fn keep_tables_of(
        &mut self,
        game: &Game,
        place: &Place,
        rearranged: &Rearranged<'_>,
    ) -> Result<()> {
        let mut path = keys(&["decks"]);
        if let Some(name) = &game.edition.variant {
            let variant = game.settings.base.get("variants");
            if variant
                .and_then(|all| all.get(name)?.get("decks"))
                .is_none()
            {
                return Ok(());
            }
            path = keys(&["variants", name, "decks"]);
        }
        let all = || game.piles.iter().map(|pile| &pile.deck);
        let is_here = |deck: &Deck| deck.table.place == *place && deck.settings.combine.is_none();
        let mut decks = Vec::new();
        for old in all() {
            // Decks that share an entry can only be given their own all at once.
            if !all().any(|other| is_here(other) && other.settings.index == old.settings.index) {
                continue;
            }
            let mut deck = old.clone();
            if is_here(old) {
                deck.table = rearranged.read(&old.table)?;
                let changes = changes_between(&old.table, &deck.table, &rearranged.reshaped);
                let renamings = renamings(old, &changes, |_| Some(OtherDecks::None));
                let mut entry = path.clone();
                entry.push(Step::Index(old.settings.index));
                self.reword(GAME_FILE, &entry, &old.settings.json, &renamings, &[])?;
            }
            decks.push(deck);
        }
        let decks: Vec<&Deck> = decks.iter().collect();
        let text = self.read_json(GAME_FILE)?.text;
        let text = keep_reading(&text, &path, &decks);
        self.write_bytes(
            GAME_FILE,
            text.ok_or_else(|| overhand_store::conflict(GAME_FILE))?,
        )
    }
}
