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
                advice: problem.advice_text().map(|advice| advice.in_language(Language::Spanish)),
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

/// With the card and column that it is about.
pub(crate) fn placed_problem(loaded: &Loaded, problem: &Problem) -> ProblemView {
    match loaded.position_of(problem) {
        Some(at) => problem_of_card(loaded, problem, &loaded.keys[at.pile][at.card]),
        None => ProblemView::from(problem),
    }
}

pub(crate) fn problem_of_card(loaded: &Loaded, problem: &Problem, key: &str) -> ProblemView {
    let column =
        loaded
            .card(key)
            .ok()
            .zip(problem.place.as_ref())
            .and_then(|((pile, card), place)| {
                let table = &pile.deck.table;
                let at = table.rows[card.row]
                    .cells
                    .iter()
                    .position(|cell| cell.spot != Spot::Whole && table.place_of(cell) == *place)?;
                Some(table.columns[at].key.clone())
            });
    ProblemView {
        card: Some(key.to_owned()),
        column,
        ..problem.into()
    }
}
