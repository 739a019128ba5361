//! Chooses the parts of a table's columns together, by the rules in `evidence/columns.txt`.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::Source;
use super::candidate::Candidate;
use super::relations::Relations;
use super::signals::Signals;
use crate::guess::Guess;
use crate::part::Part;
use crate::weighing::{Known, Rules, Score};

static RULES: LazyLock<Rules> =
    LazyLock::new(|| Rules::parse(include_str!("../../evidence/columns.txt")));

/// The best part that is still open to one column.
struct Bid {
    position: usize,
    points: i32,
    guess: Guess<Part>,
}

/// The part of each column. The strongest bid in the table for a part that others depend on is met
/// first, and then all the other columns bid again.
pub(super) fn choose_parts(columns: &[Candidate<'_>], source: &Source<'_>) -> Vec<Guess<Part>> {
    let table = Relations::of(columns, source);
    let mut guesses: Vec<Option<Guess<Part>>> = Vec::new();
    let mut taken = HashMap::new();
    let mut known = Vec::new();
    for (position, column) in columns.iter().enumerate() {
        guesses.push(column.guess.clone());
        known.push(Known::default());
        if let Some(part) = column.part() {
            taken.insert(part, position);
        }
    }
    loop {
        let mut bids = Vec::new();
        for position in (0..columns.len()).filter(|&position| guesses[position].is_none()) {
            let signals = Signals {
                table: &table,
                position,
                taken: &taken,
            };
            bids.push(bid(&signals, &mut known[position]));
        }
        let changes_others = |bid: &&Bid| {
            let part = bid.guess.chosen;
            (part.is_single() || part == Part::Step) && !taken.contains_key(&part)
        };
        // Among equals, the leftmost column wins.
        let strongest = bids.iter().rev().filter(changes_others);
        let Some(best) = strongest.max_by_key(|bid| bid.points) else {
            for bid in bids {
                guesses[bid.position] = Some(bid.guess);
            }
            return guesses.into_iter().flatten().collect();
        };
        taken.insert(best.guess.chosen, best.position);
        guesses[best.position] = Some(best.guess.clone());
    }
}

fn bid(signals: &Signals<'_>, known: &mut Known) -> Bid {
    RULES.forget(known, "taken.");
    RULES.forget(known, "after.");
    let mut scores = RULES.weigh(known, |signal| signals.holds(signal) == Some(true));
    scores.retain(|&score| {
        let part = part_of(score);
        !part.is_single() || !signals.taken.contains_key(&part)
    });
    // The last rule makes any column a line, so there is always a score.
    let best = scores[0];
    let next = scores.get(1).copied();
    Bid {
        position: signals.position,
        points: best.points,
        guess: Guess {
            chosen: part_of(best),
            reason: RULES.reason(best),
            alternative: next.map(part_of),
            confidence: best.confidence_over(next),
        },
    }
}

fn part_of(score: Score) -> Part {
    let mut parts = Part::ALL.into_iter();
    let part = parts.find(|part| part.name() == score.outcome);
    part.unwrap_or(Part::Line)
}

#[cfg(test)]
mod tests {
    use overhand_problem::Place;

    use super::*;

    #[test]
    fn the_rules_name_only_parts_signals_and_sections_that_exist() {
        let columns = [Candidate::new(0, "a".to_owned(), "", &[], false)];
        let source = Source {
            place: &Place::file("cards.csv"),
            header: None,
            groups: &[],
            lines: &[],
            totals: &[],
            facts: &[],
        };
        let signals = Signals {
            table: &Relations::of(&columns, &source),
            position: 0,
            taken: &HashMap::new(),
        };
        let headers = include_str!("../../evidence/headers.txt");
        for signal in RULES.signals() {
            assert!(signals.holds(signal).is_some(), "{signal}");
            if let Some(("says" | "hints" | "table" | "rival", section)) = signal.split_once('.') {
                assert!(headers.contains(&format!("[{section}]")), "{signal}");
            }
        }
        for outcome in RULES.outcomes() {
            assert!(Part::from_name(outcome).is_some(), "{outcome}");
        }
    }
}
