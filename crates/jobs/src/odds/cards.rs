//! The cards that are drawn from, and what their cells hold.

use overhand_game::edition::{Game, Pile};
use overhand_game::model::{Card, number_in};
use overhand_kit::Commanders;
use overhand_problem::{Kind, Place, Problem};
use overhand_project::Project;
use overhand_sheet::{Part, is_filler, key_of};
use overhand_template::{Data, Datum};

use crate::{Result, messages};

/// The fields of a Magic card that can be asked about.
pub(super) const PROXY_COLUMNS: [&str; 6] =
    ["type", "subtype", "cost", "colors", "name", "rules_text"];

/// One card of the deck that is drawn from.
#[derive(Clone, Copy)]
pub struct DeckCard<'a> {
    /// The deck that it is listed in.
    pub pile: &'a Pile,
    /// The card itself, which has at least one copy.
    pub card: &'a Card,
}

/// What one cell holds, for a question that may want a number of it.
pub(super) struct Content {
    pub text: String,
    pub number: Option<f64>,
    pub place: Place,
}

impl Content {
    /// Whether it says something that is no number, such as `X`.
    pub fn is_words(&self) -> bool {
        self.number.is_none() && !is_filler(&self.text)
    }
}

/// The deck that is meant when none is named: the main one, or else the first.
pub fn usual_deck(game: &Game) -> Option<&Pile> {
    let main = game.piles.iter().find(|pile| pile.deck.id == "main");
    main.or(game.piles.first())
}

/// The cards that are shuffled together from these decks. A commander is never drawn.
pub fn cards_to_draw<'a>(project: &Project, piles: &[&'a Pile]) -> Vec<DeckCard<'a>> {
    let mut cards = Vec::new();
    for &pile in piles {
        let commanders = Commanders::of(project, pile);
        for card in &pile.cards {
            if card.copies > 0 && !pile.is_left_out(card) && !commanders.include(card) {
                cards.push(DeckCard { pile, card });
            }
        }
    }
    cards
}

impl DeckCard<'_> {
    /// Its name, or its id if it has none.
    pub fn name(&self) -> String {
        let name = self.card.words("name");
        if name.is_empty() {
            self.card.id.clone()
        } else {
            name
        }
    }

    /// What it has in a column, or none if its deck has no such column. A Magic card's cost is its mana value.
    pub(super) fn content(&self, column: &str) -> Option<Content> {
        let key = key_of(column);
        if self.card.proxy.is_some() {
            return self.proxy_content(&key);
        }
        let deck = &self.pile.deck;
        let table = &deck.table;
        let by_key = table.columns.iter().position(|column| column.key == key);
        let by_part = Part::from_name(&key).filter(|part| part.is_single());
        let position = by_key.or_else(|| deck.column(by_part?))?;
        let cell = &table.rows[self.card.row].cells[position];
        Some(Content {
            text: cell.text.to_string(),
            number: number_in(&cell.text),
            place: table.place_of(cell),
        })
    }

    fn proxy_content(&self, key: &str) -> Option<Content> {
        let facts = self.card.recipe().map(|recipe| &recipe.design.data);
        let place = self.card.place.clone();
        let field = |key| self.card.fields.get(key).map(text_of);
        match (key, facts) {
            ("cost" | "mana_value" | "cmc", Some(facts)) => {
                let text = field("cost")?;
                let number = (!text.is_empty()).then(|| facts.mana_value());
                Some(Content {
                    text,
                    number,
                    place,
                })
            }
            ("colors", Some(facts)) => Some(Content {
                text: facts.colors(),
                number: None,
                place,
            }),
            _ => {
                let text = field(key)?;
                let number = number_in(&text);
                Some(Content {
                    text,
                    number,
                    place,
                })
            }
        }
    }
}

fn text_of(datum: &Datum) -> String {
    match datum.data {
        Data::Flag(flag) => flag.to_string(),
        _ => datum.text().to_owned(),
    }
}

/// Refuses a column that none of the cards has.
pub(super) fn check_column(cards: &[DeckCard<'_>], column: &str) -> Result<()> {
    if cards.iter().any(|card| card.content(column).is_some()) {
        return Ok(());
    }
    let mut known = Vec::new();
    match cards.first() {
        Some(first) if first.card.proxy.is_some() => known.extend(PROXY_COLUMNS),
        Some(first) => {
            let columns = &first.pile.deck.table.columns;
            known.extend(columns.iter().map(|column| column.key.as_str()));
        }
        None => {}
    }
    let wording = messages::deck_lacks_column(column);
    Err(Problem::error(Kind::UnknownColumn, wording).among(column, known))
}
