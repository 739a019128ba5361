//! What each card is worth to a question: one if it passes a test, or its number in a column.

use std::collections::BTreeMap;

use overhand_game::edition::Game;
use overhand_game::model::number_in;
use overhand_problem::{Kind, Place, Problem};
use overhand_template::{Condition, Datum, Wants, readings};
use serde::Deserialize;
use ts_rs::TS;

use super::cards::{Content, DeckCard, check_column};
use crate::{Result, messages};

/// What is added up over the cards that are drawn.
#[derive(Debug, Clone, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Tally {
    /// The cards that pass all of some tests.
    Tests {
        /// With none, every card passes.
        tests: Vec<CellTest>,
    },
    /// The cards that pass an expression.
    Where {
        /// Such as `cost > 2`.
        expression: String,
    },
    /// The numbers in a column.
    Sum {
        /// Its header or its key.
        column: String,
    },
}

/// A test on one cell of a card.
#[derive(Debug, Clone, Deserialize, TS)]
pub struct CellTest {
    /// The column's key.
    pub column: String,
    /// How the cell is compared with the value.
    pub relation: Relation,
    /// A number or some words. Capitals do not count.
    pub value: String,
}

/// A way to compare a cell with a value. A cell with no number is neither at least nor at most anything.
#[derive(Debug, Clone, Copy, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Relation {
    /// The two are the same words, or the same number.
    Is,
    /// They are not.
    IsNot,
    /// The value is somewhere in the cell.
    Contains,
    /// It is nowhere in the cell.
    Lacks,
    /// The cell's number is the value, or more.
    AtLeast,
    /// The cell's number is the value, or less.
    AtMost,
}

impl Tally {
    /// Whether it needs more of a card than its name, which is all that a decklist says.
    pub(super) fn needs_facts(&self) -> bool {
        match self {
            Self::Tests { tests } => tests.iter().any(|test| test.column != "name"),
            Self::Where { expression } => readings(expression)
                .iter()
                .any(|reading| reading.key != "name"),
            Self::Sum { .. } => true,
        }
    }

    /// What each card is worth. Cells that had to be taken for 0 are added to `problems`.
    pub(super) fn worths(
        &self,
        game: &Game,
        cards: &[DeckCard<'_>],
        problems: &mut Vec<Problem>,
    ) -> Result<Vec<f64>> {
        let mut amounts = Amounts::default();
        let worths = match self {
            Self::Tests { tests } => passing_tests(cards, tests)?,
            Self::Where { expression } => passing(game, cards, expression, &mut amounts)?,
            Self::Sum { column } => {
                check_column(cards, column).map_err(|problem| problem.at(Place::file("--sum")))?;
                let contents = cards.iter().map(|card| card.content(column));
                contents.map(|cell| amounts.of(column, cell)).collect()
            }
        };
        amounts.report(problems)?;
        Ok(worths)
    }
}

fn passing_tests(cards: &[DeckCard<'_>], tests: &[CellTest]) -> Result<Vec<f64>> {
    for test in tests {
        check_column(cards, &test.column)?;
    }
    let passes = |card: &DeckCard<'_>| tests.iter().all(|test| test.passes(card));
    Ok(cards.iter().map(|card| f64::from(passes(card))).collect())
}

impl CellTest {
    fn passes(&self, card: &DeckCard<'_>) -> bool {
        let Some(cell) = card.content(&self.column) else {
            return false;
        };
        let text = cell.text.trim().to_lowercase();
        let value = self.value.trim().to_lowercase();
        let numbers = cell.number.zip(number_in(&value));
        let is_same = text == value || numbers.is_some_and(|(own, other)| own == other);
        match self.relation {
            Relation::Is => is_same,
            Relation::IsNot => !is_same,
            Relation::Contains => text.contains(&value),
            Relation::Lacks => !text.contains(&value),
            Relation::AtLeast => numbers.is_some_and(|(own, least)| own >= least),
            Relation::AtMost => numbers.is_some_and(|(own, most)| own <= most),
        }
    }
}

/// A column that an expression wants a number of, and the name under which it is handed that number.
struct Substitute {
    name: String,
    column: String,
    wants: Wants,
}

/// Tests each card. Where the expression wants a number it gets the cell's, so that `fire: 4, sun: 2` is 6 and not a
/// text, which would be more than any number.
fn passing(
    game: &Game,
    cards: &[DeckCard<'_>],
    expression: &str,
    amounts: &mut Amounts,
) -> Result<Vec<f64>> {
    let place = Place::file("--where");
    // A fault is reported in the words that were typed.
    Condition::new(expression, place.clone())?;
    let mut source = expression.to_owned();
    let mut substitutes = Vec::new();
    for reading in readings(expression).into_iter().rev() {
        if reading.wants == Wants::Text || check_column(cards, &reading.key).is_err() {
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

    let mut worths = Vec::new();
    // A column that only some of the decks have is no typo.
    let mut unknown_columns: BTreeMap<&str, Option<Problem>> = BTreeMap::new();
    for card in cards {
        let mut numbers = Vec::new();
        for substitute in &substitutes {
            let cell = card.content(&substitute.column);
            let number = match substitute.wants {
                Wants::Amount => Some(amounts.of(&substitute.column, cell)),
                _ => cell.and_then(|cell| cell.number),
            };
            let text = number.map(plain_number).unwrap_or_default();
            numbers.push((substitute.name.as_str(), Datum::from(text.as_str())));
        }
        let model = game.model(card.pile, card.card, &numbers);
        let (passes, unknown_column) = condition.test(&model, None)?;
        let of_deck = unknown_columns.entry(&card.pile.deck.id).or_default();
        if of_deck.is_none() {
            *of_deck = unknown_column;
        }
        worths.push(f64::from(passes));
    }
    if unknown_columns.values().all(Option::is_some)
        && let Some(problem) = unknown_columns.into_values().flatten().next()
    {
        return Err(problem.into_error());
    }
    Ok(worths)
}

/// A number in the form that an expression reads as one: at most nine decimals, and no sign on zero.
fn plain_number(number: f64) -> String {
    let rounded: f64 = format!("{number:.9}").parse().unwrap_or(number);
    (rounded + 0.0).to_string()
}

/// Takes numbers out of cells, and remembers for each column the cells that had words instead.
#[derive(Default)]
struct Amounts {
    columns: BTreeMap<String, ColumnSeen>,
}

#[derive(Default)]
struct ColumnSeen {
    has_numbers: bool,
    words: Vec<Content>,
}

impl Amounts {
    /// The cell's number, or else 0.
    fn of(&mut self, column: &str, cell: Option<Content>) -> f64 {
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
    fn report(self, problems: &mut Vec<Problem>) -> Result<()> {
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
