//! Which tables of a file hold cards, by the rules in `evidence/decks.txt`.

pub(crate) mod notes;
mod references;
mod signals;

use std::cmp::Reverse;
use std::sync::LazyLock;

use crate::guess::{Confidence, Guess};
use crate::messages;
use crate::reading::Reading;
use crate::table::Options;
use crate::weighing::{Known, Rules};
use signals::Signals;

static RULES: LazyLock<Rules> =
    LazyLock::new(|| Rules::parse(include_str!("../../evidence/decks.txt")));

/// How many of the largest tables are searched for references to another.
const TABLES_COMPARED: usize = 8;

/// For each table, whether it is a deck. At least one is.
pub(crate) fn judge(tables: &[Reading], options: &Options) -> Vec<Guess<bool>> {
    let mut largest: Vec<&Reading> = tables
        .iter()
        .filter(|table| !table.hidden && !table.is_called_aside())
        .collect();
    largest.sort_by_key(|table| Reverse(table.lines.len()));
    largest.truncate(TABLES_COMPARED);
    let weigh_beside = |table: &Reading, plain_decks: &[&Reading]| {
        weigh(&Signals {
            table,
            tables,
            largest: &largest,
            plain_decks,
        })
    };

    // Where nothing is plainly a deck, any list may be one. Beside a plain deck, more is asked.
    let plain_decks: Vec<&Reading> = tables
        .iter()
        .filter(|table| table.is_plainly_cards() && weigh_beside(table, &[]).chosen)
        .collect();
    let mut verdicts: Vec<Guess<bool>> = tables
        .iter()
        .map(|table| weigh_beside(table, &plain_decks))
        .collect();
    if options.worksheet.is_none() && options.table.is_none() {
        follow_listed_columns(tables, &mut verdicts, options);
    }
    if verdicts.iter().all(|verdict| !verdict.chosen)
        && let Some(best) = (0..tables.len()).min_by_key(|&at| Reverse(Merit::of(&tables[at])))
    {
        verdicts[best] = Guess::settled(true, messages::best_there_is(), Confidence::Sure);
    }
    verdicts
}

fn weigh(signals: &Signals<'_>) -> Guess<bool> {
    let holds = |signal: &str| signals.holds(signal) == Some(true);
    // The last rule makes any table a deck, so there is always a score.
    let scores = RULES.weigh(&mut Known::default(), holds);
    let is_deck = scores[0].outcome == "deck";
    Guess {
        chosen: is_deck,
        reason: RULES.reason(scores[0]),
        alternative: Some(!is_deck),
        confidence: scores[0].confidence_over(scores.get(1).copied()),
    }
}

/// Where the user has listed the columns of one table, that is a deck, and no doubtful one joins it.
fn follow_listed_columns(tables: &[Reading], verdicts: &mut [Guess<bool>], options: &Options) {
    let is_listed = |table: &Reading| {
        let listed = table.columns.count_listed(&options.parts);
        listed == options.parts.len() && listed * 2 > table.columns.columns.len()
    };
    let Some(first) = tables.iter().position(is_listed) else {
        return;
    };
    let mut has_listed_deck = false;
    for (table, verdict) in tables.iter().zip(&mut *verdicts) {
        if is_listed(table) {
            has_listed_deck |= verdict.chosen;
        } else if verdict.chosen && verdict.is_doubtful() {
            verdict.chosen = false;
            verdict.alternative = Some(true);
            verdict.reason = messages::columns_are_not_listed();
        }
    }
    if !has_listed_deck && !tables[first].hidden {
        verdicts[first] = Guess::settled(true, messages::you_chose_it(), Confidence::Chosen);
    }
}

/// How good a deck a table would make. The fields are compared in order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    is_visible_deck: bool,
    has_rows: bool,
    is_visible: bool,
    named_parts: usize,
    rows: usize,
}

impl Merit {
    fn of(sheet: &Reading) -> Self {
        Self {
            is_visible_deck: !sheet.hidden && sheet.is_plainly_cards(),
            has_rows: !sheet.lines.is_empty(),
            is_visible: !sheet.hidden,
            named_parts: sheet.columns.named_parts.len(),
            rows: sheet.lines.len(),
        }
    }
}

#[cfg(test)]
mod tests {
    use overhand_problem::Place;

    use super::*;
    use crate::tables::Layout;

    #[test]
    fn the_rules_name_only_outcomes_and_signals_that_exist() {
        let mut grids = crate::formats::read(&Place::file("a.csv"), b"Name\nFox").unwrap();
        let table = Reading::new(grids.remove(0), Layout::default(), &Options::default());
        let signals = Signals {
            table: &table,
            tables: &[],
            largest: &[],
            plain_decks: &[],
        };
        for signal in RULES.signals() {
            assert!(signals.holds(signal).is_some(), "{signal}");
        }
        assert!(RULES.outcomes().all(|own| own == "deck" || own == "aside"));
    }
}
