//! Problems as the page shows them.

use std::collections::BTreeMap;

use overhand_game::loaded::Loaded;
use overhand_problem::{Language, Problem, Spot};

use super::protocol::{ProblemView, ProblemWords};

impl From<&Problem> for ProblemView {
    fn from(problem: &Problem) -> Self {
        let place = problem.place.as_ref();
        Self {
            level: problem.level,
            kind: problem.kind,
            args: problem
                .args
                .iter()
                .map(|(name, value)| ((*name).to_owned(), value.clone()))
                .collect::<BTreeMap<_, _>>(),
            summary: problem.summary(),
            advice: problem.advice(),
            spanish: ProblemWords {
                summary: problem.wording().in_language(Language::Spanish),
                advice: problem
                    .advice_text()
                    .map(|advice| advice.in_language(Language::Spanish)),
            },
            at: place.map(ToString::to_string),
            file: place.map(|place| place.file.to_string()),
            line: place.and_then(|place| {
                if let Spot::Text { line, .. } = place.spot {
                    Some(line)
                } else {
                    None
                }
            }),
            card: None,
            column: None,
            slot: problem.slot.clone(),
        }
    }
}

/// A problem with the card and the column that it is about, where those can be found.
pub(crate) fn placed_problem(loaded: &Loaded, problem: &Problem) -> ProblemView {
    match loaded.position_of(problem) {
        Some(at) => problem_of_card(loaded, problem, &loaded.keys[at.pile][at.card]),
        None => ProblemView::from(problem),
    }
}

/// A problem of the card with this key.
pub(crate) fn problem_of_card(loaded: &Loaded, problem: &Problem, key: &str) -> ProblemView {
    ProblemView {
        card: Some(key.to_owned()),
        column: column_of(loaded, problem, key),
        ..problem.into()
    }
}

/// The key of the column in which the card has the problem's cell.
fn column_of(loaded: &Loaded, problem: &Problem, key: &str) -> Option<String> {
    let place = problem.place.as_ref()?;
    let (pile, card) = loaded.card(key).ok()?;
    let table = &pile.deck.table;
    for (cell, column) in table.rows[card.row].cells.iter().zip(&table.columns) {
        if cell.spot != Spot::Whole && table.place_of(cell) == *place {
            return Some(column.key.clone());
        }
    }
    None
}
