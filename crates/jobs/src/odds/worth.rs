//! What each card is worth to a question: one if it passes a test, or its number in a column.

use overhand_game::edition::{Amounts, DeckCard, Game};
use overhand_game::model::number_in;
use overhand_problem::{Place, Problem};
use overhand_template::readings;
use serde::Deserialize;
use ts_rs::TS;

use super::cards::check_column;
use crate::Result;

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
            Self::Tests { tests } => passing_tests(game, cards, tests)?,
            Self::Where { expression } => {
                let passes = game.which_pass(cards, expression, &mut amounts)?;
                passes.into_iter().map(f64::from).collect()
            }
            Self::Sum { column } => {
                check_column(cards, column).map_err(|problem| problem.at(Place::file("--sum")))?;
                game.refuse_stale_column(cards, column)?;
                let contents = cards.iter().map(|card| card.content(column));
                contents.map(|cell| amounts.of(column, cell)).collect()
            }
        };
        amounts.report(problems)?;
        Ok(worths)
    }
}

fn passing_tests(game: &Game, cards: &[DeckCard<'_>], tests: &[CellTest]) -> Result<Vec<f64>> {
    for test in tests {
        check_column(cards, &test.column)?;
        game.refuse_stale_column(cards, &test.column)?;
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
