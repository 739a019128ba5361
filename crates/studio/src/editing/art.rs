//! Edits to a card's art and its framing.

use overhand_game::deck::Deck;
use overhand_game::identity::SheetChange;
use overhand_game::model::Card;
use overhand_game::sheets::art;
use overhand_json::Step;
use overhand_proxies::BORROWED_ART;
use overhand_sheet::{Part, key_of};
use serde_json::{Value, json};

use super::Draft;
use super::documents::keys;
use super::sheets::place_in_file;
use crate::Result;
use crate::protocol::DeckSource;
use crate::view::source_of;

impl Draft<'_> {
    pub(super) fn art(
        &mut self,
        key: &str,
        face: usize,
        image: Option<String>,
        focus: Option<[f64; 2]>,
        zoom: Option<f64>,
    ) -> Result<()> {
        let loaded = self.loaded.clone()?;
        let (pile, card) = loaded.card(key)?;
        let round = |number: f64| (number * 1e5).round() / 1e5;
        let (focus, zoom) = (
            focus.map(|focus| focus.map(|share| round(share.clamp(0.0, 1.0)))),
            zoom.map(round),
        );
        if let Some(recipe) = card.recipe()
            && let Some(file) = &recipe.file
        {
            let path =
                |inner: &[&str]| [keys(&["faces"]), vec![Step::Index(face)], keys(inner)].concat();
            if let Some(image) = image {
                // The artist of another printing's art is credited for only as long as the face has it.
                let design = recipe.design.json.to_value();
                let old = design["faces"][face]["art"]["image"]
                    .as_str()
                    .unwrap_or_default();
                if old.starts_with(BORROWED_ART) && old != image {
                    let has_faces = recipe
                        .design
                        .data
                        .with_meld()
                        .map(|card| card.faces.len())
                        .sum::<usize>()
                        > 1;
                    let credit = if has_faces {
                        path(&["artist"])
                    } else {
                        keys(&["footer", "artist"])
                    };
                    self.json(file, &credit, None, None)?;
                }
                self.json(
                    file,
                    &path(&["art"]),
                    (!image.is_empty())
                        .then(|| json!({ "image": image }))
                        .as_ref(),
                    None,
                )?;
            }
            let framing = [
                ("focus", focus.map(|focus| json!(focus))),
                ("zoom", zoom.map(Value::from)),
            ];
            return framing
                .iter()
                .filter(|(_, value)| value.is_some())
                .try_for_each(|(key, value)| {
                    self.json(file, &path(&["art", key]), value.as_ref(), None)
                });
        }
        if image.as_deref() == Some("") {
            self.forget_art(&pile.deck, card);
        }
        let reset = image.is_some().then(String::new);
        let focus = focus.map(|[x, y]| format!("{}% {}%", round(x * 100.0), round(y * 100.0)));
        let texts = [
            image,
            focus.or(reset.clone()),
            zoom.map(|zoom| zoom.to_string()).or(reset),
        ];
        let changed = art::COLUMNS
            .into_iter()
            .zip(texts)
            .filter_map(|(column, text)| Some((column, text?)));
        changed
            .into_iter()
            .try_for_each(|(column, text)| self.art_cell(&pile.deck, card, column, &text))
    }

    /// Lets go of the picture that a card has kept from a name that it no longer has.
    fn forget_art(&mut self, deck: &Deck, card: &Card) {
        let identity = &deck.identities[card.row];
        if let Some(file) = identity.art.clone() {
            self.note(
                deck,
                SheetChange::ArtForgotten {
                    row: identity.key.clone(),
                    file,
                },
            );
        }
    }

    fn art_cell(
        &mut self,
        deck: &Deck,
        card: &Card,
        (part, header): (Part, &str),
        text: &str,
    ) -> Result<()> {
        let own = deck
            .column(part)
            .map(|at| deck.table.columns[at].key.clone());
        if own.is_none() && text.is_empty() {
            return Ok(());
        }
        let is_laid_over = deck
            .column(part)
            .is_some_and(|at| place_in_file(&deck.table.columns[at]).is_none());
        if source_of(&*self.loaded.clone()?, deck) != DeckSource::Csv
            || is_laid_over
            || own.is_none() && deck.table.header_line().is_none()
        {
            let path = keys(&[
                "decks",
                &deck.lasting.key,
                &deck.identities[card.row].key,
                part.name(),
            ]);
            return self.json(art::FILE, &path, Some(&text.into()), None);
        }
        let is_taken = deck.table.columns.iter().enumerate().any(|(at, column)| {
            column.key == key_of(header)
                && deck
                    .table
                    .rows
                    .iter()
                    .any(|row| !row.cells[at].text.is_empty())
        });
        let header = if is_taken {
            format!("{header} file")
        } else {
            header.to_owned()
        };
        let key = own.clone().unwrap_or_else(|| key_of(&header));
        if !self.sheet(deck)?.has(&key) {
            self.add_column(&deck.id, &header, None)?;
        }
        if own.is_none() {
            self.deck_setting(
                deck.settings.index,
                &["columns", &key],
                Some(part.name().into()),
            )?;
        }
        self.set_cell(deck, card.row, &key, text)
    }
}
