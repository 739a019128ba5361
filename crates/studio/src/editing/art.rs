//! Edits to a card's art and its framing.

use overhand_game::deck::Deck;
use overhand_game::identity::SheetChange;
use overhand_game::model::Card;
use overhand_game::sheets::art;
use overhand_json::Step;
use overhand_project::files::GAME_FILE;
use overhand_proxies::BORROWED_ART;
use overhand_sheet::{Part, key_of};
use serde_json::json;

use super::Draft;
use super::documents::{keys, path_under};
use super::sheets::place_in_file;
use crate::Result;
use crate::protocol::DeckSource;
use crate::view::source_of;

/// What is to change about a card's art. What is none stays as it is.
pub(super) struct ArtChange {
    /// A new picture, which resets the framing. An empty name takes the art away.
    image: Option<String>,
    focus: Option<[f64; 2]>,
    zoom: Option<f64>,
}

impl ArtChange {
    /// Keeps the focus inside the picture, and the numbers short.
    pub fn new(image: Option<String>, focus: Option<[f64; 2]>, zoom: Option<f64>) -> Self {
        let share = |number: f64| rounded(number.clamp(0.0, 1.0));
        Self {
            image,
            focus: focus.map(|[x, y]| [share(x), share(y)]),
            zoom: zoom.map(rounded),
        }
    }

    /// The new text of each of the columns in [`art::COLUMNS`], or none for one that stays.
    fn cell_texts(self) -> [Option<String>; 3] {
        let mut focus = None;
        let mut zoom = None;
        if self.image.is_some() {
            focus = Some(String::new());
            zoom = Some(String::new());
        }
        if let Some([x, y]) = self.focus {
            focus = Some(format!("{}% {}%", rounded(x * 100.0), rounded(y * 100.0)));
        }
        if let Some(number) = self.zoom {
            zoom = Some(number.to_string());
        }
        [self.image, focus, zoom]
    }
}

fn rounded(number: f64) -> f64 {
    (number * 1e5).round() / 1e5
}

/// The path of the credit that must go when a proxy's face gets this image. The artist of another printing's art is
/// credited for only as long as the face has that art.
fn outdated_credit(card: &Card, face: usize, image: &str) -> Option<Vec<Step>> {
    let design = &card.recipe()?.design;
    let json = design.json.to_value();
    let old_image = json["faces"][face]["art"]["image"].as_str()?;
    if !old_image.starts_with(BORROWED_ART) || old_image == image {
        return None;
    }
    let face_count: usize = design.data.with_meld().map(|card| card.faces.len()).sum();
    if face_count > 1 {
        Some(face_path(face, &["artist"]))
    } else {
        Some(keys(&["footer", "artist"]))
    }
}

fn face_path(face: usize, inner: &[&str]) -> Vec<Step> {
    path_under(&[Step::Key("faces".to_owned()), Step::Index(face)], inner)
}

/// The header for a new column of art: the usual one, unless a column of that name holds something else.
fn free_header(deck: &Deck, usual: &str) -> String {
    let table = &deck.table;
    for (index, column) in table.columns.iter().enumerate() {
        if column.key == key_of(usual) && super::sheets::has_values(table, index) {
            return format!("{usual} file");
        }
    }
    usual.to_owned()
}

/// Whether a workbook fills the column of this part with its own pictures or with formulas, which new art must not destroy.
fn has_pictures_or_formulas(deck: &Deck, part: Part) -> bool {
    let Some(at) = deck.column(part) else {
        return false;
    };
    let mut cells = deck.table.rows.iter().map(|row| &row.cells[at]);
    cells.any(|cell| cell.is_picture() || cell.formula().is_some())
}

impl Draft<'_> {
    /// Drops what is kept beside the sheet for a cell that has been written, as it would hide the cell.
    pub(super) fn forget_art_beside_sheet(
        &mut self,
        deck: &Deck,
        row: usize,
        part: Part,
    ) -> Result<()> {
        if art::COLUMNS.iter().any(|(own, _)| *own == part) && self.read(art::FILE)?.is_some() {
            let row = &deck.identities[row].key;
            self.remove_json(
                art::FILE,
                &keys(&["decks", &deck.lasting.key, row, part.name()]),
            )?;
        }
        Ok(())
    }

    /// Changes the art of a card in a sheet, or of one face of a proxy.
    pub(super) fn change_art(&mut self, key: &str, face: usize, change: ArtChange) -> Result<()> {
        let loaded = self.game()?;
        let (pile, card) = loaded.card(key)?;
        if let Some(recipe) = card.recipe()
            && let Some(file) = &recipe.file
        {
            return self.change_proxy_art(file, card, face, change);
        }
        if change.image.as_deref() == Some("") {
            self.forget_art(&pile.deck, card);
        }
        for ((part, header), text) in art::COLUMNS.into_iter().zip(change.cell_texts()) {
            if let Some(text) = text {
                self.set_art_cell(&pile.deck, card, part, header, &text)?;
            }
        }
        Ok(())
    }

    fn change_proxy_art(
        &mut self,
        file: &str,
        card: &Card,
        face: usize,
        change: ArtChange,
    ) -> Result<()> {
        if let Some(image) = change.image {
            if let Some(credit) = outdated_credit(card, face, &image) {
                self.remove_json(file, &credit)?;
            }
            let path = face_path(face, &["art"]);
            if image.is_empty() {
                self.remove_json(file, &path)?;
            } else {
                self.set_json(file, &path, json!({ "image": image }))?;
            }
        }
        if let Some(focus) = change.focus {
            self.set_json(file, &face_path(face, &["art", "focus"]), json!(focus))?;
        }
        if let Some(zoom) = change.zoom {
            self.set_json(file, &face_path(face, &["art", "zoom"]), zoom)?;
        }
        Ok(())
    }

    /// Lets go of the picture that a card has kept from a name that it no longer has.
    fn forget_art(&mut self, deck: &Deck, card: &Card) {
        let identity = &deck.identities[card.row];
        if let Some(file) = identity.art.clone() {
            let row = identity.key.clone();
            self.note(deck, SheetChange::ArtForgotten { row, file });
        }
    }

    /// Writes to the column that plays a part. If there is none, one is added under `header`.
    fn set_art_cell(
        &mut self,
        deck: &Deck,
        card: &Card,
        part: Part,
        header: &str,
        text: &str,
    ) -> Result<()> {
        let column = deck.column(part).map(|index| &deck.table.columns[index]);
        if column.is_none() && text.is_empty() {
            return Ok(());
        }
        let has_place_in_file = match column {
            Some(column) => place_in_file(column).is_some(),
            None => deck.table.header_line().is_some(),
        };
        let loaded = self.game()?;
        // What the sheet cannot hold is kept in a file beside it.
        let is_editable = matches!(
            source_of(&loaded, deck),
            DeckSource::Csv | DeckSource::Worksheet
        );
        let is_hemmed_in = is_editable
            && column.is_none()
            && (deck.table.reading.shares_rows || !self.sheet(deck)?.has_room_for_column());
        if !is_editable
            || !has_place_in_file
            || is_hemmed_in
            || has_pictures_or_formulas(deck, part)
        {
            let row = &deck.identities[card.row].key;
            let path = keys(&["decks", &deck.lasting.key, row, part.name()]);
            return self.set_json(art::FILE, &path, text);
        }

        let header = free_header(deck, header);
        let key = match column {
            Some(column) => column.key.clone(),
            None => key_of(&header),
        };
        if !self.sheet(deck)?.has_key(&key) {
            self.add_column(&deck.id, &header, None)?;
        }
        if column.is_none() && deck.table.reading.name.is_some() {
            let sheet = self.sheet(deck)?;
            sheet.table.added_parts.push((key.clone(), part));
        } else if column.is_none() {
            let entry = self.deck_path(deck.settings.index)?;
            self.set_json(
                GAME_FILE,
                &path_under(&entry, &["columns", &key]),
                part.name(),
            )?;
        }
        self.set_cell(deck, card.row, &key, text)
    }
}
