//! Works out which rows and look-up cells of one variant its pack needs, and packs them.

use std::collections::{BTreeMap, BTreeSet};

use overhand_game::assets::{is_picture_name, picture_key};
use overhand_game::deck::Deck;
use overhand_game::edition::{Back, Game, Pile};
use overhand_game::identity::GivenColor;
use overhand_game::model::{Card, color_word};
use overhand_game::sheets::is_pointer;
use overhand_game::sheets::packed::{PackedCards, PackedColumn, PackedDeck, PackedRow};
use overhand_json::Json;
use overhand_problem::{Level, Problem};
use overhand_sheet::{Part, stale_result};
use overhand_template::{Datum, Fields, ReadLog};
use serde_json::{Map, Value};

use super::{EMBEDDED, columns};

/// Each picture's file in the pack, by what the game calls it.
pub(super) type PackedPictures = BTreeMap<String, String>;

/// One variant's decks, and what its editions have used of them.
pub(super) struct VariantCards {
    /// `game.json` with the variant laid over it.
    json: Json,
    decks: Vec<UsedDeck>,
    /// The look-up tables.
    tables: Fields,
    colors: Vec<GivenColor>,
}

/// A template that draws cards of a deck, both by their ids.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct TemplateUse {
    pub deck: String,
    pub template: String,
}

/// A deck, and what has been used of it.
struct UsedDeck {
    deck: Deck,
    /// The rows that go into the pack.
    rows: BTreeSet<usize>,
    /// The rows that pass the deck's `where`.
    counted_rows: Vec<usize>,
    /// The parts that its templates show without naming their columns.
    shown_parts: Vec<Part>,
}

impl VariantCards {
    /// Starts with the decks of the variant's first edition, and nothing used.
    pub fn new(game: &Game) -> Self {
        let mut decks = Vec::new();
        for pile in &game.piles {
            if pile.deck.settings.decklist.is_none() {
                decks.push(UsedDeck {
                    deck: pile.deck.clone(),
                    rows: BTreeSet::new(),
                    counted_rows: pile.cards.iter().map(|card| card.row).collect(),
                    shown_parts: Vec::new(),
                });
            }
        }
        Self {
            json: game.settings.json.clone(),
            decks,
            tables: game.tables().clone(),
            colors: game.colors().to_vec(),
        }
    }

    /// Notes that a card is used, and any card that is its back. It gives the templates that draw them.
    pub fn add_card(&mut self, game: &Game, pile: &Pile, card: &Card) -> Vec<TemplateUse> {
        let Ok(front) = game.template_of(pile, card, &mut Vec::new()) else {
            return Vec::new();
        };
        let mut uses = vec![self.add_face(pile, card, &front.id)];
        let named = game.back_of(pile, card, front).ok().flatten();
        match named.or_else(|| game.usual_back(pile, card, front)) {
            Some(Back::Row(pile, card)) => {
                if let Ok(back) = game.template_of(pile, card, &mut Vec::new()) {
                    uses.push(self.add_face(pile, card, &back.id));
                }
            }
            Some(Back::Template(back, _)) => uses.push(self.add_face(pile, card, &back.id)),
            None => {}
        }
        uses
    }

    fn add_face(&mut self, pile: &Pile, card: &Card, template: &str) -> TemplateUse {
        if let Some(used) = self.deck_with_id(&pile.deck.id) {
            used.rows.insert(card.row);
        }
        TemplateUse {
            deck: pile.deck.id.clone(),
            template: template.to_owned(),
        }
    }

    /// Notes the parts that a template shows of a deck's cards.
    pub fn add_template(&mut self, game: &Game, template_use: &TemplateUse) {
        if let Some(entry) = game.catalog.get(&template_use.template)
            && let Ok(template) = game.catalog.load(entry)
            && let Some(used) = self.deck_with_id(&template_use.deck)
        {
            for (part, names) in columns::SHOWN_AS {
                if names.iter().any(|name| template.reads_part(name)) {
                    used.shown_parts.push(part);
                }
            }
        }
    }

    fn deck_with_id(&mut self, id: &str) -> Option<&mut UsedDeck> {
        self.decks.iter_mut().find(|used| used.deck.id == id)
    }

    /// Fails if the pack would get a formula's result that is out of date, as one that only a script reads may be.
    pub fn check_results(&self, read: &ReadLog, scripts: &str) -> Result<(), Problem> {
        for used in &self.decks {
            let table = &used.deck.table;
            for column in columns::used(&used.deck, &used.shown_parts, read, scripts) {
                let rows = used.rows.iter().filter_map(|&row| table.rows.get(row));
                let mut cells = rows.map(|row| &row.cells[column]);
                if let Some(cell) = cells.find(|cell| cell.is_stale()) {
                    return Err(stale_result(Level::Error).at(table.place_of(cell)));
                }
            }
        }
        Ok(())
    }

    /// The variant's cards for the pack. It adds a note for each deck that loses columns.
    pub fn packed(
        &self,
        read: &ReadLog,
        scripts: &str,
        pictures: &PackedPictures,
        notes: &mut Vec<Problem>,
    ) -> PackedCards {
        let mut cards = PackedCards::default();
        let mut color_words = BTreeSet::new();
        for used in &self.decks {
            let columns = columns::used(&used.deck, &used.shown_parts, read, scripts);
            if let Some(note) = columns::note_of_left_out(&used.deck, &columns) {
                notes.push(note);
            }
            cards.decks.push(used.packed(&columns, pictures));
            for &row in &used.rows {
                color_words.insert(color_word(&used.deck, row));
            }
        }
        cards.colors = self.colors.clone();
        cards
            .colors
            .retain(|given| color_words.contains(&given.word));
        for (name, table) in self.tables.iter() {
            if !self.is_written_in_settings(name) && was_read(table, read) {
                cards
                    .tables
                    .insert(name.to_owned(), cells_that_were_read(table, read));
            }
        }
        for (typed, file) in pictures {
            if typed != file {
                cards.pictures.insert(picture_key(typed), file.clone());
            }
        }
        cards
    }

    /// Whether `game.json` holds a look-up table itself, so that the pack has it already.
    fn is_written_in_settings(&self, table: &str) -> bool {
        let entry = self.json.get("tables").and_then(|tables| tables.get(table));
        entry.is_some_and(|json| !is_pointer(json))
    }
}

/// What an Art cell of a pack holds in place of the link or the outside path of a picture that could not be had.
const MISSING_PICTURE: &str = "missing-picture.png";

/// Whether an Art cell is a link or a path outside the game, and led to no picture, not even as part of a longer name.
fn is_private_and_missing(text: &str, pictures: &PackedPictures) -> bool {
    let is_outside = text.starts_with(['/', '\\']) || text.contains("..") || text.contains(':');
    is_outside && is_picture_name(text) && !pictures.keys().any(|typed| typed.contains(text))
}

fn was_read(datum: &Datum, read: &ReadLog) -> bool {
    datum.place.as_ref().is_some_and(|place| read.has(place))
}

/// A look-up table with only the rows and cells that were read.
fn cells_that_were_read(table: &Datum, read: &ReadLog) -> Value {
    let mut rows = Map::new();
    for (name, row) in fields_that_were_read(table, read) {
        let cells =
            fields_that_were_read(row, read).map(|(key, cell)| (key, Value::from(cell.text())));
        rows.entry(name).or_insert(cells.collect());
    }
    rows.into()
}

fn fields_that_were_read<'a>(
    datum: &'a Datum,
    read: &ReadLog,
) -> impl Iterator<Item = (&'a str, &'a Datum)> {
    let fields = datum.fields().into_iter().flat_map(Fields::iter);
    fields.filter(|(_, field)| was_read(field, read))
}

impl UsedDeck {
    /// The deck with only its used rows, and the columns at these positions.
    fn packed(&self, columns: &[usize], pictures: &PackedPictures) -> PackedDeck {
        let left_out = self
            .counted_rows
            .iter()
            .filter(|row| !self.rows.contains(row));
        PackedDeck {
            entry: self.deck.settings.index,
            id: self.deck.id.clone(),
            name: self.deck.name.clone(),
            key: self.deck.lasting.key.clone(),
            unpacked: self.deck.origin.unpacked + left_out.count(),
            columns: columns.iter().map(|&at| self.packed_column(at)).collect(),
            rows: self
                .rows
                .iter()
                .map(|&row| self.packed_row(row, columns, pictures))
                .collect(),
        }
    }

    fn packed_column(&self, at: usize) -> PackedColumn {
        let column = &self.deck.table.columns[at];
        PackedColumn {
            header: column.header.clone(),
            keys: columns::keys_of(&self.deck, at),
            label: column.label.clone(),
            part: column.part.name().to_owned(),
            translates: column
                .translates
                .as_ref()
                .map(|original| [original.key.clone(), original.language.clone()]),
        }
    }

    fn packed_row(&self, at: usize, columns: &[usize], pictures: &PackedPictures) -> PackedRow {
        let row = &self.deck.table.rows[at];
        let mut cells = Vec::new();
        let mut nested = BTreeMap::new();
        let mut emphasis = BTreeMap::new();
        for &column in columns {
            let cell = &row.cells[column];
            if let Some(json) = &cell.nested {
                nested.insert(cells.len(), json.to_value());
            }
            if !cell.emphasis().is_empty() {
                emphasis.insert(cells.len(), cell.emphasis().to_vec());
            }
            match pictures.get(&*cell.text) {
                // A link, or a path on the designer's computer, is replaced by the picture's file in the pack.
                Some(file) if file.starts_with(EMBEDDED) => cells.push(file.clone()),
                None if self.deck.table.columns[column].part == Part::Art
                    && is_private_and_missing(&cell.text, pictures) =>
                {
                    cells.push(MISSING_PICTURE.to_owned());
                }
                _ => cells.push(cell.text.to_string()),
            }
        }
        let identity = &self.deck.identities[at];
        let art = match &identity.art {
            Some(art) if pictures.contains_key(art) => Some(art.clone()),
            _ => None,
        };
        PackedRow {
            id: identity.id.clone(),
            key: identity.key.clone(),
            position: identity.position,
            copies: row.copies,
            art,
            back_id: identity.back_id.clone(),
            stand_in: identity.stand_in.clone(),
            cells,
            nested,
            emphasis,
        }
    }
}
