//! Tells what differs between two runs.

use std::collections::BTreeMap;

use crate::statistics::{Series, chance_of_straying, margin_of, rounded};
use crate::summary::{Comparison, Difference, Run};

/// Compares `this` run with an `other`, such as an earlier one or one of another variant.
///
/// The margins are right for any two runs, and narrowest for runs with the same seed and number of games.
pub fn compare(this: &Run, other: &Run) -> Comparison {
    let ours = &this.samples;
    let theirs = &other.samples;
    Comparison {
        variant: other.summary.variant.clone(),
        games: other.summary.games,
        wins: differences(&ours.wins, &theirs.wins, 1),
        scores: differences(&ours.scores, &theirs.scores, 1),
        draws: difference(&ours.draws, &theirs.draws, 1),
        moves: difference(&ours.moves, &theirs.moves, 1),
        measures: differences(&ours.measures, &theirs.measures, 1),
        cards: differences(&ours.cards, &theirs.cards, ours.cards.len()),
    }
}

fn differences(
    ours: &BTreeMap<String, Series>,
    theirs: &BTreeMap<String, Series>,
    tests: usize,
) -> BTreeMap<String, Difference> {
    let mut differences = BTreeMap::new();
    for (name, this) in ours {
        if let Some(other) = theirs.get(name)
            && let Some(difference) = difference(this, other, tests)
        {
            differences.insert(name.clone(), difference);
        }
    }
    differences
}

/// `tests` is how many figures of this kind are being compared, of which one may stand out by luck.
fn difference(this: &Series, other: &Series, tests: usize) -> Option<Difference> {
    let estimate = this.less(other)?;
    let errors = estimate.value / estimate.margin * margin_of(1.0, usize::MAX);
    let has_enough_games = this.groups().min(other.groups()) >= 10;
    Some(Difference {
        this: rounded(this.mean()?),
        other: rounded(other.mean()?),
        difference: estimate.value,
        margin: estimate.margin,
        is_clear: has_enough_games && chance_of_straying(errors) * (tests as f64) < 0.05,
    })
}
