//! What a card's cells hold, for questions about it.

use overhand_problem::Place;
use overhand_sheet::{Part, is_filler, key_of};
use overhand_template::{Data, Datum};

use super::Pile;
use crate::model::{Card, number_in};

/// A card together with its deck.
#[derive(Clone, Copy)]
pub struct DeckCard<'a> {
    /// The deck that it is listed in.
    pub pile: &'a Pile,
    /// The card itself.
    pub card: &'a Card,
}

/// What one cell holds, for a question that may want a number of it.
pub struct Content {
    /// The cell as it is shown.
    pub text: String,
    /// The number that it stands for, if any.
    pub number: Option<f64>,
    /// Where the cell is.
    pub place: Place,
}

impl Content {
    /// Whether it says something that is no number, such as `X`.
    pub fn is_words(&self) -> bool {
        self.number.is_none() && !is_filler(&self.text)
    }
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
    pub fn content(&self, column: &str) -> Option<Content> {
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
