//! One edition of a game: its cards in one language, under one variant.

mod asking;
mod choosing;
mod deck_card;
mod decklists;
mod loading;
mod piece_templates;
mod pile;
mod selecting;
mod stale;

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

use overhand_json::Json;
use overhand_paint::Color;
use overhand_paint::font::FontBook;
use overhand_paint::text::{RichText, Shaped, Style};
use overhand_project::names;
use overhand_project::settings::Settings;
use overhand_project::usage::Usage;
use overhand_template::{Datum, Fields, ReadLog, UNTRANSLATED, font_for};

use crate::Result;
use crate::assets::GameAssets;
use crate::catalog::{Catalog, names_type};
use crate::identity::{GivenColor, Record};
use crate::model::{Card, Effects, Modeler, Palette};
use crate::rulebook_files::RulebookFiles;

pub use asking::Amounts;
pub use choosing::Back;
pub use deck_card::{Content, DeckCard};
pub use decklists::{Decklists, ListedDecks};
pub use pile::Pile;

/// A language and a variant of a game.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Edition {
    /// The language's code, or none for the game's own.
    pub language: Option<String>,
    /// The variant's name, or none for the plain game.
    pub variant: Option<String>,
}

impl Edition {
    /// What tells this edition's files from the others', such as `.es.promo`.
    pub fn suffix(&self) -> String {
        let mut suffix = String::new();
        for name in self.language.iter().chain(&self.variant) {
            suffix.push('.');
            suffix += &names::file_stem(name);
        }
        suffix
    }
}

/// Where a card is in a game.
#[derive(Debug, Clone, Copy)]
pub struct Position {
    /// The position of its pile among the game's.
    pub pile: usize,
    /// Its own position among that pile's cards.
    pub card: usize,
}

/// A game's cards in one edition, with all that is needed to draw them.
pub struct Game {
    /// Its language and variant.
    pub edition: Edition,
    /// Its `game.json`.
    pub settings: Settings,
    /// The cards of each deck.
    pub piles: Vec<Pile>,
    /// The templates that it can use.
    pub catalog: Catalog,
    /// What those draw with.
    pub assets: GameAssets,
    /// The other languages that it has any text in.
    pub languages: BTreeSet<String>,
    /// The keys of the columns of all its decks.
    pub column_keys: BTreeSet<String>,
    /// The font that its Chinese characters call for, if its other letters are Japanese or Korean.
    pub usual_download: Option<&'static str>,
    /// The files that its sheets were read from.
    pub sheet_files: Vec<PathBuf>,
    /// The cells of its sheets whose formulas' results are out of date.
    pub(crate) stale_cells: std::collections::HashSet<overhand_problem::Place>,
    /// For the studio, the record of identities as this load left it, with only the sheets that it read.
    pub record: Record,
    /// Where its rules are written.
    pub rulebook: RulebookFiles,
    tables: Fields,
    usage: Option<Arc<Usage>>,
    effects: Effects,
    palette: Palette,
    /// `game` and `tables`, as templates read them.
    context: [(&'static str, Datum); 2],
    /// Each card's position, by its id and its name in lower case.
    positions_by_name: OnceLock<HashMap<String, Position>>,
}

impl Game {
    /// A pile of one card, as that card would be if some of its cells held other texts.
    pub fn with_cells(&self, pile: &Pile, card: &Card, cells: &BTreeMap<String, String>) -> Pile {
        let mut deck = pile.deck.clone();
        let row = &mut deck.table.rows[card.row];
        for (column, cell) in deck.table.columns.iter().zip(&mut row.cells) {
            if let Some(text) = cells.get(&column.key) {
                let text = text.trim();
                if !cell.emphasis().is_empty() {
                    cell.detail_mut().emphasis =
                        overhand_sheet::carried_emphasis(&cell.text, cell.emphasis(), text);
                }
                cell.text = text.into();
                cell.nested = None;
            }
        }
        let language = self.edition.language.as_deref();
        let card = Modeler::new(&deck, language, &self.effects, &self.assets.files).card(card.row);
        let mut retyped = Pile::new(deck, vec![card], &self.settings, self.language());
        retyped.context = pile.context.clone();
        retyped.genre = pile.genre;
        if language.is_some() {
            retyped.add_untranslated(&self.effects, &self.assets.files);
        }
        retyped
    }

    /// The fonts for words that stand outside the cards, such as the name on a box.
    pub fn fonts_for(&self, text: &str) -> Result<Arc<FontBook>> {
        let mut families = Vec::new();
        loop {
            let fonts = self.assets.files.fonts_with(&families)?;
            let shaped = Shaped::new(&RichText::plain(text), &Style::default(), &fonts);
            let missing: String = shaped.missing.iter().collect();
            match font_for(&missing, self.language(), self.usual_download, &families) {
                Some(family) => families.push(family),
                None => return Ok(fonts),
            }
        }
    }

    /// The look-up tables, by name.
    pub fn tables(&self) -> &Fields {
        &self.tables
    }

    /// The colours that its types have been given.
    pub fn colors(&self) -> &[GivenColor] {
        &self.palette.given
    }

    /// The colour that a theme gives a card.
    pub(crate) fn card_color(&self, pile: &Pile, card: &Card) -> Color {
        self.palette.own_color_of(&pile.deck, card.row)
    }

    /// Where the cells that are read are noted, if the job wants to know them.
    pub fn read_log(&self) -> Option<&ReadLog> {
        self.usage.as_ref().map(|usage| &usage.cells)
    }

    /// The cards that the job is for, each with its pile.
    pub fn wanted_cards(&self) -> impl Iterator<Item = (&Pile, &Card)> {
        self.piles
            .iter()
            .flat_map(|pile| pile.wanted.iter().map(move |&at| (pile, &pile.cards[at])))
    }

    /// The code of this edition's language.
    pub fn language(&self) -> &str {
        self.edition
            .language
            .as_deref()
            .unwrap_or(&self.settings.language)
    }

    /// All that a template or a filter can read of a card. The fields in `more` hide any others of the same name.
    pub fn model(&self, pile: &Pile, card: &Card, more: &[(&str, Datum)]) -> Fields {
        let parts = pile
            .parts
            .of(card, &pile.deck, &self.palette, &self.assets.files);
        let mut model = more.to_vec();
        model.push(("card", card.fields.clone().into()));
        model.push(("parts", parts.into()));
        model.push(("deck", pile.context.clone()));
        if let Some(fields) = pile.untranslated.get(&card.row) {
            model.push((UNTRANSLATED, fields.clone().into()));
        }
        model.extend_from_slice(&self.context);
        Fields::from_iter(model)
    }

    /// The position of every card, in order.
    pub fn positions(&self) -> impl Iterator<Item = Position> {
        let piles = self.piles.iter().enumerate();
        piles.flat_map(|(at, pile)| {
            (0..pile.cards.len()).map(move |card| Position { pile: at, card })
        })
    }

    /// The card at a position, with its pile.
    pub fn card_at(&self, position: Position) -> (&Pile, &Card) {
        let pile = &self.piles[position.pile];
        (pile, &pile.cards[position.card])
    }

    /// The card with that id or name, from any deck.
    pub fn card_called(&self, name: &str) -> Option<(&Pile, &Card)> {
        Some(self.card_at(self.position_of(name)?))
    }

    /// The position of the first card with that id or name.
    pub fn position_of(&self, name: &str) -> Option<Position> {
        let positions = self.positions_by_name.get_or_init(|| {
            let mut positions = HashMap::new();
            for position in self.positions() {
                let (_, card) = self.card_at(position);
                for name in card.names() {
                    positions.entry(name).or_insert(position);
                }
            }
            positions
        });
        positions
            .get(&name.to_lowercase())
            .or_else(|| positions.get(&names::slug(name)))
            .copied()
    }

    /// What `card_layout.<key>` has for a card's `type__subtype`, and then what it has for the card's type.
    pub fn by_type<'a>(
        &'a self,
        key: &str,
        card: &'a Card,
    ) -> impl Iterator<Item = &'a Json> + use<'a> {
        let mut members = Vec::new();
        for member in self.settings.layout(key).map_or(&[][..], Json::members) {
            if names_type(&member.key, &card.kind, &card.subkind) {
                members.push(member);
            }
        }
        members.sort_by_key(|member| !member.key.contains("__"));
        members.into_iter().map(|member| &member.value)
    }
}
