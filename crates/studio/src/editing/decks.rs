//! Adds a deck of any kind to the game, changes what its pieces are, and takes it out again.

use overhand_game::edition::Game;
use overhand_problem::{Kind, Problem};
use overhand_project::files::GAME_FILE;
use overhand_project::names::{self, Unique};
use overhand_project::pieces::{Piece, PieceKind};
use overhand_sheet::Csv;
use overhand_template::piece_themes::SHARED_BACK;
use serde_json::{Map, Value};

use super::Draft;
use super::documents::path_under;
use crate::{Result, messages};

/// Keys of an entry of `decks`, each with its value. A null stands for a key that is to be absent.
pub(super) type DeckValues = Map<String, Value>;

/// The pieces that an entry would have with these values laid over it. It fails if they cannot be made.
fn piece_with(mut entry: Value, values: &DeckValues) -> Result<Piece> {
    if let Some(entry) = entry.as_object_mut() {
        entry.extend(values.clone());
        entry.retain(|_, value| !value.is_null());
    }
    let json = overhand_json::parse(GAME_FILE, entry.to_string().as_bytes())?;
    Piece::read(&json).map_err(|mut problem| {
        // The values are in no file yet.
        problem.place = None;
        problem
    })
}

impl Draft<'_> {
    /// Lists a new deck, whose sheet is a new CSV with these rows. The first row is the header.
    pub(super) fn add_deck(
        &mut self,
        name: &str,
        values: DeckValues,
        rows: Vec<Vec<String>>,
    ) -> Result<()> {
        let loaded = self.game()?;
        let game = &loaded.game;
        let piece = piece_with(Value::Object(Map::new()), &values)?;
        let index = self.list_decks(game)?;

        let mut ids = Unique::default();
        for pile in &game.piles {
            ids.take(&pile.deck.id);
        }
        let slug = names::slug(name);
        let id = ids.take(if slug.is_empty() {
            piece.kind.name()
        } else {
            &slug
        });
        let file = self.free_name(&format!("{}.csv", names::file_stem(&id)))?;
        self.write_bytes(&file, Csv::of_rows(rows.into_iter()))?;

        let mut entry = Map::new();
        entry.insert("id".to_owned(), id.into());
        if !name.trim().is_empty() {
            entry.insert("name".to_owned(), name.trim().into());
        }
        entry.insert("sheet".to_owned(), file.into());
        entry.extend(values.into_iter().filter(|(_, value)| !value.is_null()));
        let path = self.deck_path(index)?;
        self.set_json(GAME_FILE, &path, entry)?;
        self.copy_usual_piece_templates(game, piece.kind)
    }

    /// Writes down the source of each deck that has it only by being the sheet in the folder, since a new sheet could
    /// take its place. It gives the number of entries in `decks`.
    fn list_decks(&mut self, game: &Game) -> Result<usize> {
        for deck in &game.settings.decks {
            let sources = [
                ("sheet", &deck.sheet),
                ("images", &deck.images),
                ("decklist", &deck.decklist),
            ];
            for (key, source) in sources {
                if let Some(source) = source.as_ref().filter(|_| deck.json.get(key).is_none()) {
                    let entry = self.deck_path(deck.index)?;
                    self.set_json(GAME_FILE, &path_under(&entry, &[key]), source.text.as_str())?;
                }
            }
        }
        match game.settings.json.get("decks") {
            Some(entries) => Ok(entries.array()?.len()),
            None => Ok(game.piles.len().min(1)),
        }
    }

    /// Sets some keys of a deck's entry, such as its kind and its size.
    pub(super) fn change_deck(&mut self, deck: &str, values: DeckValues) -> Result<()> {
        let loaded = self.game()?;
        let deck = &loaded.pile(deck)?.deck;
        let piece = piece_with(deck.settings.json.to_value(), &values)?;
        let index = self.separate_entry(deck)?;
        let entry = self.deck_path(index)?;
        for (key, value) in values {
            let path = path_under(&entry, &[&key]);
            if value.is_null() {
                self.remove_json(GAME_FILE, &path)?;
            } else {
                self.set_json(GAME_FILE, &path, value)?;
            }
        }
        if piece.kind == deck.settings.piece.kind {
            return Ok(());
        }
        // A theme's template for another kind would not suit the new one.
        let named = deck.settings.template.as_ref();
        let named = named.and_then(|name| loaded.game.catalog.get(&name.text));
        if named.is_some_and(|template| template.piece_kind().is_some()) {
            self.remove_json(GAME_FILE, &path_under(&entry, &["template"]))?;
        }
        self.copy_usual_piece_templates(&loaded.game, piece.kind)
    }

    /// Takes a deck's entry out of `decks`. Its sheet stays in the folder.
    pub(super) fn remove_deck(&mut self, deck: &str) -> Result<()> {
        let loaded = self.game()?;
        let deck = &loaded.pile(deck)?.deck;
        if loaded.game.piles.len() == 1 || deck.settings.decklist.is_some() {
            return Err(Problem::error(
                Kind::NotAllowed,
                messages::deck_cannot_be_removed(&deck.name),
            ));
        }
        let index = self.separate_entry(deck)?;
        let entry = self.deck_path(index)?;
        self.remove_json(GAME_FILE, &entry)
    }

    /// Copies what draws a kind of piece in the game's theme, so that an upgrade never restyles it.
    fn copy_usual_piece_templates(&mut self, game: &Game, kind: PieceKind) -> Result<()> {
        for suffix in suffixes_of(kind) {
            self.copy_template(&game.in_theme_of(game.usual_card_template(), suffix).id)?;
        }
        Ok(())
    }
}

/// What follows a theme's name in the ids of the templates that draw a kind of piece.
pub(super) fn suffixes_of(kind: PieceKind) -> Vec<&'static str> {
    match kind {
        PieceKind::Card => Vec::new(),
        PieceKind::Tile => vec![kind.name(), SHARED_BACK],
        _ => vec![kind.name()],
    }
}
