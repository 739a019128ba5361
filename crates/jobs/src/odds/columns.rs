//! The columns that a question can be asked about, for the studio's pickers.

use std::collections::BTreeMap;

use overhand_game::edition::DeckCard;
use overhand_sheet::{Part, is_filler};
use serde::Serialize;
use ts_rs::TS;

use super::cards::PROXY_COLUMNS;

/// How many of a column's values are offered.
const MOST_VALUES: usize = 200;

/// A column that some cards of a deck have filled in.
#[derive(Debug, Serialize, TS)]
pub struct OddsColumn {
    /// What a question calls it.
    pub key: String,
    /// Its header. A Magic card's fields have none.
    pub header: String,
    /// The part that it plays on a card.
    pub part: String,
    /// Whether most of its cells hold numbers.
    pub is_numeric: bool,
    /// Its values, those with the most copies first.
    pub values: Vec<String>,
}

/// The columns of the first card's deck.
pub fn columns_of(cards: &[DeckCard<'_>]) -> Vec<OddsColumn> {
    use Part::{Art, Back, Copies, Flavor, Focus, Icon, Id, Translation, Zoom};
    let Some(first) = cards.first() else {
        return Vec::new();
    };
    let mut columns = Vec::new();
    if first.card.proxy.is_some() {
        for key in PROXY_COLUMNS {
            columns.push(survey(cards, key, "", key.trim_end_matches("_text")));
        }
    } else {
        let unasked = [
            Id,
            Flavor,
            Art,
            Icon,
            Back,
            Focus,
            Zoom,
            Copies,
            Translation,
        ];
        for column in &first.pile.deck.table.columns {
            if !unasked.contains(&column.part) {
                columns.push(survey(
                    cards,
                    &column.key,
                    &column.header,
                    column.part.name(),
                ));
            }
        }
    }
    columns.retain(|column| !column.values.is_empty());
    columns
}

fn survey(cards: &[DeckCard<'_>], key: &str, header: &str, part: &str) -> OddsColumn {
    let mut copies = BTreeMap::<String, u64>::new();
    let mut filled = 0;
    let mut numbers = 0;
    for card in cards {
        let Some(cell) = card.content(key).filter(|cell| !is_filler(&cell.text)) else {
            continue;
        };
        filled += 1;
        numbers += usize::from(cell.number.is_some());
        let values = match cell.number {
            Some(number) => vec![number.to_string()],
            // A Magic card has several types at once, as in "Basic Land".
            None if card.card.proxy.is_some() && key.ends_with("type") => {
                cell.text.split(' ').map(str::to_owned).collect()
            }
            None => vec![cell.text],
        };
        for value in values {
            *copies.entry(value).or_default() += u64::from(card.card.copies);
        }
    }
    let mut values: Vec<(String, u64)> = copies.into_iter().collect();
    values.sort_by_key(|&(_, copies)| std::cmp::Reverse(copies));
    values.truncate(MOST_VALUES);
    OddsColumn {
        key: key.to_owned(),
        header: header.to_owned(),
        part: part.to_owned(),
        is_numeric: numbers * 2 > filled,
        values: values.into_iter().map(|(value, _)| value).collect(),
    }
}
