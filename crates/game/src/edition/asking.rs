//! Asks which cards pass a test that the user has typed, taking their cells for numbers where it compares them.

use std::collections::BTreeMap;

use overhand_problem::{Kind, Level, Place, Problem};
use overhand_sheet::stale_result;
use overhand_template::{Condition, Datum, ReadLog, Wants, readings};
use rayon::prelude::*;

use super::Game;
use super::deck_card::{Content, DeckCard};
use crate::{Result, messages};

/// A column that an expression wants a number of, and the name under which it is handed that number.
struct Substitute {
    name: String,
    column: String,
    wants: Wants,
}

impl Game {
    /// Whether each card passes the test of `--where`.
    ///
    /// Where the expression wants a number it gets the cell's, so that `fire: 4, sun: 2` is 6 and not a text, which
    /// would be more than any number.
    pub fn which_pass(
        &self,
        cards: &[DeckCard<'_>],
        expression: &str,
        amounts: &mut Amounts,
    ) -> Result<Vec<bool>> {
        let place = Place::file("--where");
        // A fault is reported in the words that were typed.
        let as_typed = Condition::new(expression, place.clone())?;
        self.refuse_stale_test(cards, &as_typed)?;
        let mut source = expression.to_owned();
        let mut substitutes = Vec::new();
        for reading in readings(expression).into_iter().rev() {
            let is_column = cards
                .iter()
                .any(|card| card.content(&reading.key).is_some());
            if reading.wants == Wants::Text || !is_column {
                continue;
            }
            let name = format!("number__{}", substitutes.len());
            source.replace_range(reading.range, &name);
            substitutes.push(Substitute {
                name,
                column: reading.key,
                wants: reading.wants,
            });
        }
        let condition = Condition::new(&source, place)?;

        let mut numbers = Vec::new();
        for card in cards {
            numbers.push(numbers_of(card, &substitutes, amounts));
        }
        let results: Vec<_> = cards
            .par_iter()
            .zip(&numbers)
            .map(|(card, numbers)| condition.test(&self.model(card.pile, card.card, numbers), None))
            .collect();

        let mut passing = Vec::new();
        // A column that only some of the decks have is no typo.
        let mut unknown_columns: BTreeMap<&str, Option<Problem>> = BTreeMap::new();
        for (card, result) in cards.iter().zip(results) {
            let (passes, unknown_column) = result?;
            let of_deck = unknown_columns.entry(&card.pile.deck.id).or_default();
            if of_deck.is_none() {
                *of_deck = unknown_column;
            }
            passing.push(passes);
        }
        if unknown_columns.values().all(Option::is_some)
            && let Some(problem) = unknown_columns.into_values().flatten().next()
        {
            return Err(problem.into_error());
        }
        Ok(passing)
    }

    /// Fails if a test reads a formula's result that is out of date, since it would pick the wrong cards.
    fn refuse_stale_test(&self, cards: &[DeckCard<'_>], condition: &Condition) -> Result<()> {
        if self.stale_cells.is_empty() {
            return Ok(());
        }
        let log = ReadLog::default();
        for card in cards {
            // Only what it reads matters here. Its faults are found when it is run for its answer.
            _ = condition.test(&self.model(card.pile, card.card, &[]), Some(&log));
        }
        match log.first_among(&self.stale_cells) {
            Some(place) => Err(stale_result(Level::Error).at(place)),
            None => Ok(()),
        }
    }
}

/// The value that one card has for each substitute.
fn numbers_of<'a>(
    card: &DeckCard<'_>,
    substitutes: &'a [Substitute],
    amounts: &mut Amounts,
) -> Vec<(&'a str, Datum)> {
    let mut numbers = Vec::new();
    for substitute in substitutes {
        let cell = card.content(&substitute.column);
        let number = match substitute.wants {
            Wants::Amount => Some(amounts.of(&substitute.column, cell)),
            _ => cell.and_then(|cell| cell.number),
        };
        let text = number.map(plain_number).unwrap_or_default();
        numbers.push((substitute.name.as_str(), Datum::from(text.as_str())));
    }
    numbers
}

/// A number in the form that an expression reads as one: at most nine decimals, and no sign on zero.
fn plain_number(number: f64) -> String {
    let rounded: f64 = format!("{number:.9}").parse().unwrap_or(number);
    (rounded + 0.0).to_string()
}

/// Takes numbers out of cells, and remembers for each column the cells that had words instead.
#[derive(Default)]
pub struct Amounts {
    columns: BTreeMap<String, ColumnSeen>,
}

#[derive(Default)]
struct ColumnSeen {
    has_numbers: bool,
    words: Vec<Content>,
}

impl Amounts {
    /// The cell's number, or else 0.
    pub fn of(&mut self, column: &str, cell: Option<Content>) -> f64 {
        let seen = self.columns.entry(column.to_owned()).or_default();
        let Some(cell) = cell else {
            return 0.0;
        };
        if let Some(number) = cell.number {
            seen.has_numbers = true;
            return number;
        }
        if cell.is_words() {
            seen.words.push(cell);
        }
        0.0
    }

    /// Warns of each cell of words, and refuses a column that has nothing else.
    pub fn report(self, problems: &mut Vec<Problem>) -> Result<()> {
        for (column, seen) in self.columns {
            if !seen.has_numbers
                && let Some(cell) = seen.words.first()
            {
                let wording = messages::column_has_no_numbers(&column);
                return Err(Problem::error(Kind::BadCell, wording)
                    .hint(messages::choose_a_column_of_numbers())
                    .at(cell.place.clone()));
            }
            for cell in seen.words {
                let wording = messages::counts_as_zero(&cell.text, &column);
                problems.push(Problem::warning(Kind::BadCell, wording).at(cell.place));
            }
        }
        Ok(())
    }
}
