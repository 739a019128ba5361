//! The exact chance that the cards drawn from a shuffled deck add up to a target.
//!
//! Cards of one value are a group, and the groups join the deck one at a time. If `k` cards are drawn from the deck so
//! far, the number of them that come from the newest group follows the hypergeometric law. Every figure is a sum of
//! products of chances, so nothing overflows and nothing cancels.

use std::collections::BTreeMap;

/// A question that needs more steps than this is refused. They take about a second.
const MOST_STEPS: u64 = 150_000_000;
/// The same for the number of totals that are kept at once.
const MOST_TOTALS: usize = 2_000_000;

/// The cards have so many different totals that the answer would take too long.
#[derive(Debug)]
pub(super) struct TooManyTotals;

/// The chance of each total, in rising order of the totals.
type Totals = Vec<(i128, f64)>;

/// Counts the work that has been done.
struct Budget {
    steps: u64,
}

impl Budget {
    fn spend(&mut self, steps: usize) -> Result<(), TooManyTotals> {
        self.steps += steps as u64 + 1;
        if self.steps > MOST_STEPS {
            return Err(TooManyTotals);
        }
        Ok(())
    }
}

/// For each number of cards in `draws`, the chance that their values come to `target` or more.
///
/// `copies` has how many cards there are of each value, which is never none. No draw may be larger than the deck.
pub(super) fn chances(
    copies: &BTreeMap<i128, u64>,
    draws: &[u64],
    target: i128,
) -> Result<Vec<f64>, TooManyTotals> {
    // Values are counted from the lowest, so that a total never falls, and all that are high enough can be kept as one.
    let lowest = copies.keys().next().copied().unwrap_or(0);
    let needed = |drawn: u64| target - lowest * i128::from(drawn);
    let enough = draws.iter().map(|&drawn| needed(drawn)).max().unwrap_or(0);
    let most_drawn = draws.iter().copied().max().unwrap_or(0);

    let mut budget = Budget { steps: 0 };
    let mut by_drawn: Vec<Totals> = vec![vec![(0, 1.0)]];
    let mut deck_size = 0;
    for (position, (&value, &count)) in copies.iter().enumerate() {
        let group = Group {
            value: value - lowest,
            count,
            others: deck_size,
        };
        deck_size += count;
        let is_last = position + 1 == copies.len();
        let mut next = Vec::new();
        let mut kept = 0;
        for drawn in 0..=most_drawn.min(deck_size) {
            let mut totals = Totals::new();
            if !is_last || draws.contains(&drawn) {
                totals = group.totals(drawn, &by_drawn, enough, &mut budget)?;
            }
            kept += totals.len();
            if kept > MOST_TOTALS {
                return Err(TooManyTotals);
            }
            next.push(totals);
        }
        by_drawn = next;
    }
    let chance_of = |&drawn: &u64| share_reaching(&by_drawn[drawn as usize], needed(drawn));
    Ok(draws.iter().map(chance_of).collect())
}

/// The cards of one value, as they join a deck.
struct Group {
    value: i128,
    count: u64,
    /// How many cards the deck had before.
    others: u64,
}

impl Group {
    /// The totals of `drawn` cards, from those of each number of cards of the deck without this group.
    fn totals(
        &self,
        drawn: u64,
        without: &[Totals],
        enough: i128,
        budget: &mut Budget,
    ) -> Result<Totals, TooManyTotals> {
        let fewest = drawn.saturating_sub(self.others);
        let mut totals = Totals::new();
        let chances = self.chances_of_counts(drawn);
        budget.spend(chances.len())?;
        for (taken, chance) in (fewest..).zip(chances) {
            if chance == 0.0 {
                continue;
            }
            let rest = &without[(drawn - taken) as usize];
            let gain = self.value * i128::from(taken);
            let more = rest
                .iter()
                .map(|&(total, share)| ((total + gain).min(enough), share * chance));
            budget.spend(rest.len() + merge(&mut totals, more))?;
        }
        Ok(totals)
    }

    /// The chance of each number of this group's cards among `drawn`, from the fewest that there can be to the most.
    ///
    /// It works outwards from the likeliest number, by the ratio of each chance to its neighbour's.
    fn chances_of_counts(&self, drawn: u64) -> Vec<f64> {
        let fewest = drawn.saturating_sub(self.others);
        let most = drawn.min(self.count);
        let likeliest = (drawn + 1) * (self.count + 1) / (self.count + self.others + 2);
        let likeliest = likeliest.clamp(fewest, most);
        let ratio_to_next = |taken: u64| {
            let ways_in = (self.count - taken) as f64 * (drawn - taken) as f64;
            let ways_out = (taken + 1) as f64 * (self.others + taken + 1 - drawn) as f64;
            ways_in / ways_out
        };
        let index = |taken: u64| (taken - fewest) as usize;
        let mut weights = vec![1.0; index(most) + 1];
        for taken in likeliest..most {
            weights[index(taken) + 1] = weights[index(taken)] * ratio_to_next(taken);
        }
        for taken in (fewest..likeliest).rev() {
            weights[index(taken)] = weights[index(taken) + 1] / ratio_to_next(taken);
        }
        let sum: f64 = weights.iter().sum();
        weights.iter().map(|weight| weight / sum).collect()
    }
}

/// Adds rising totals to a list of them, and gives how many of its entries had to move.
fn merge(totals: &mut Totals, more: impl Iterator<Item = (i128, f64)>) -> usize {
    let mut more = more.peekable();
    let Some(&(first, _)) = more.peek() else {
        return 0;
    };
    let start = totals.partition_point(|&(total, _)| total < first);
    let moved = totals.split_off(start);
    let moved_count = moved.len();
    let mut moved = moved.into_iter().peekable();
    for entry in more {
        while let Some(earlier) = moved.next_if(|&(total, _)| total <= entry.0) {
            push(totals, earlier);
        }
        push(totals, entry);
    }
    totals.extend(moved);
    moved_count
}

fn push(totals: &mut Totals, (total, chance): (i128, f64)) {
    match totals.last_mut() {
        Some(last) if last.0 == total => last.1 += chance,
        _ => totals.push((total, chance)),
    }
}

/// It is exactly 1 if no total falls short, and exactly 0 if all do.
fn share_reaching(totals: &Totals, needed: i128) -> f64 {
    let mut reaching = 0.0;
    let mut short = 0.0;
    for &(total, chance) in totals {
        if total >= needed {
            reaching += chance;
        } else {
            short += chance;
        }
    }
    reaching / (reaching + short)
}
