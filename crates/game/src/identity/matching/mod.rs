//! Tells which rows and columns of a sheet are which of an earlier version, as version control follows renames.
//!
//! Rows that are unchanged are paired first, wherever they have moved to. Each of the rest goes to the row that it is
//! most like, if it is like enough. A row that stands just where another one stood needs less likeness.

mod columns;
mod pairing;

use std::collections::{BTreeSet, HashMap, HashSet};

pub use columns::{ColumnSample, match_columns};
pub use pairing::Pairing;
use pairing::{Candidate, equal_groups};

/// A value that more rows than this share says little about any of them.
const MOST_SHARERS: usize = 8;
/// The likeness, from 0 to 1, at which two rows are one wherever they stand.
const LIKE_ENOUGH: f64 = 0.5;
/// The same, for two rows that stand between the same neighbours.
const LIKE_ENOUGH_IN_PLACE: f64 = 0.2;
/// Only so many bytes of two texts are compared letter by letter.
const LONGEST_COMPARED: usize = 300;

/// The texts of a row's cells.
pub type Cells<'a> = Vec<&'a str>;

/// Two versions of a sheet's rows, with the same columns in the same order.
pub struct Versions<'a> {
    /// The rows as they were.
    pub old: &'a [Cells<'a>],
    /// The rows as they are.
    pub new: &'a [Cells<'a>],
    /// The columns that name a card. Two rows that agree in one of them may be one card, whatever else differs.
    pub naming: &'a [usize],
}

impl Versions<'_> {
    /// Pairs the rows that are unchanged.
    pub fn match_equal(&self) -> Pairing {
        let mut pairing = Pairing::empty(self.old.len(), self.new.len());
        let groups = equal_groups(self.old, self.new);
        for group in &groups {
            if let ([old], [new]) = (&group.old[..], &group.new[..]) {
                pairing.join(*old, *new);
            }
        }
        // Twins are told apart by their neighbours: first by the row above, then by the row below.
        for new in 0..self.new.len() {
            let old = if new == 0 {
                Some(0)
            } else {
                pairing.old_of[new - 1].map(|above| above + 1)
            };
            self.join_if_equal(&mut pairing, old, new);
        }
        for new in (0..self.new.len()).rev() {
            let below = pairing
                .old_of
                .get(new + 1)
                .copied()
                .unwrap_or(Some(self.old.len()));
            self.join_if_equal(
                &mut pairing,
                below.and_then(|below| below.checked_sub(1)),
                new,
            );
        }
        for group in &groups {
            let free_old: Vec<usize> = group
                .old
                .iter()
                .copied()
                .filter(|&old| pairing.new_of[old].is_none())
                .collect();
            let free_new: Vec<usize> = group
                .new
                .iter()
                .copied()
                .filter(|&new| pairing.old_of[new].is_none())
                .collect();
            for (old, new) in free_old.into_iter().zip(free_new) {
                pairing.join(old, new);
            }
        }
        pairing
    }

    fn join_if_equal(&self, pairing: &mut Pairing, old: Option<usize>, new: usize) {
        if let Some(old) = old
            && self.old.get(old) == Some(&self.new[new])
            && pairing.are_free(old, new)
        {
            pairing.join(old, new);
        }
    }

    /// Pairs the rows that have been edited. The new rows in `taken` are known to be other cards.
    pub fn match_edited(&self, pairing: &mut Pairing, taken: &HashSet<usize>) {
        let mut free_new = pairing.free_new();
        free_new.retain(|new| !taken.contains(new));
        if free_new.is_empty() || pairing.free_old().is_empty() {
            return;
        }
        let weights = self.column_weights();
        let mut candidates = Vec::new();
        for (old, new) in self.pairs_with_a_rare_value(&pairing.free_old(), &free_new) {
            let likeness = self.likeness(&weights, old, new);
            if likeness >= LIKE_ENOUGH || self.share_a_name(old, new) {
                candidates.push(Candidate { old, new, likeness });
            }
        }
        pairing.join_best(candidates);
        self.match_renamed(pairing, taken);

        // In a sheet that has been replaced whole, standing in the same place means nothing.
        let has_neighbours = pairing.old_of.iter().any(Option::is_some);
        if !has_neighbours && self.old.len().max(self.new.len()) > 1 {
            return;
        }
        let mut candidates = Vec::new();
        for mut gap in pairing.gaps() {
            gap.new.retain(|new| !taken.contains(new));
            let is_one_for_one = gap.old.len() == gap.new.len();
            for (rank, &new) in gap.new.iter().enumerate() {
                let nearby = gap
                    .old
                    .iter()
                    .enumerate()
                    .skip(rank.saturating_sub(MOST_SHARERS))
                    .take(2 * MOST_SHARERS);
                for (old_rank, &old) in nearby {
                    let likeness = self.likeness(&weights, old, new);
                    let is_in_place = is_one_for_one && rank == old_rank;
                    if likeness >= LIKE_ENOUGH_IN_PLACE
                        || is_in_place && self.differing_cells(old, new) == 1
                    {
                        candidates.push(Candidate { old, new, likeness });
                    }
                }
            }
        }
        pairing.join_best(candidates);
    }

    /// Pairs rows that differ only in their names, where no other row of either version has those other cells.
    fn match_renamed(&self, pairing: &mut Pairing, taken: &HashSet<usize>) {
        let without_names = |rows: &[Cells<'_>]| -> Vec<Vec<String>> {
            let others = |cells: &Cells<'_>| {
                let kept = cells
                    .iter()
                    .enumerate()
                    .filter(|(column, _)| !self.naming.contains(column));
                kept.map(|(_, cell)| (*cell).to_owned()).collect()
            };
            rows.iter().map(others).collect()
        };
        if pairing.free_old().is_empty() {
            return;
        }
        let old_rest = without_names(self.old);
        let new_rest = without_names(self.new);
        for group in equal_groups(&borrowed(&old_rest), &borrowed(&new_rest)) {
            if let ([old], [new]) = (&group.old[..], &group.new[..])
                && pairing.are_free(*old, *new)
                && !taken.contains(new)
                && old_rest[*old].iter().any(|cell| !cell.is_empty())
            {
                pairing.join(*old, *new);
            }
        }
    }

    /// Whether two rows have the same name or the same id.
    pub fn share_a_name(&self, old: usize, new: usize) -> bool {
        let agrees = |&column: &usize| {
            !self.old[old][column].is_empty() && self.old[old][column] == self.new[new][column]
        };
        self.naming.iter().any(agrees)
    }

    fn differing_cells(&self, old: usize, new: usize) -> usize {
        self.old[old]
            .iter()
            .zip(&self.new[new])
            .filter(|(before, after)| before != after)
            .count()
    }

    /// The pairs of rows that agree in a cell, or in a word of one, which few of the old rows have.
    pub fn pairs_with_a_rare_value(
        &self,
        old_rows: &[usize],
        new_rows: &[usize],
    ) -> BTreeSet<(usize, usize)> {
        let mut holders: HashMap<(usize, &str), Vec<usize>> = HashMap::new();
        for &old in old_rows {
            for clue in clues(&self.old[old]) {
                holders.entry(clue).or_default().push(old);
            }
        }
        let mut pairs = BTreeSet::new();
        for &new in new_rows {
            let lists = clues(&self.new[new])
                .into_iter()
                .filter_map(|clue| holders.get(&clue));
            let mut rare: Vec<&Vec<usize>> =
                lists.filter(|rows| rows.len() <= MOST_SHARERS).collect();
            rare.sort_by_key(|rows| rows.len());
            for rows in rare.into_iter().take(MOST_SHARERS) {
                pairs.extend(rows.iter().map(|&old| (old, new)));
            }
        }
        pairs
    }

    /// How much each column says about which card a row is: much if its values are varied and more than a number.
    fn column_weights(&self) -> Vec<f64> {
        let mut weights = Vec::new();
        for column in 0..self.old.first().map_or(0, Vec::len) {
            let values: Vec<&str> = self
                .old
                .iter()
                .map(|cells| cells[column])
                .filter(|cell| !cell.is_empty())
                .collect();
            let distinct = values.iter().collect::<HashSet<_>>().len();
            let variety = (distinct as f64 / values.len().max(1) as f64).max(0.2);
            let is_short = values.iter().all(|value| value.len() <= 3);
            weights.push(if is_short { variety * 0.4 } else { variety });
        }
        weights
    }

    fn likeness(&self, weights: &[f64], old: usize, new: usize) -> f64 {
        let mut agreed = 0.0;
        let mut total = 0.0;
        for ((before, after), weight) in self.old[old].iter().zip(&self.new[new]).zip(weights) {
            if before.is_empty() && after.is_empty() {
                continue;
            }
            // Filling a cell in, or clearing one, is no sign of another card.
            let is_one_empty = before.is_empty() || after.is_empty();
            total += if is_one_empty { weight / 2.0 } else { *weight };
            agreed += weight * text_likeness(before, after);
        }
        if total > 0.0 { agreed / total } else { 0.0 }
    }
}

/// The rows' cells as [`Versions`] takes them.
pub(crate) fn borrowed(rows: &[Vec<String>]) -> Vec<Cells<'_>> {
    rows.iter()
        .map(|cells| cells.iter().map(String::as_str).collect())
        .collect()
}

/// Each cell and each of its longer words, with its column.
fn clues<'a>(cells: &[&'a str]) -> BTreeSet<(usize, &'a str)> {
    const MOST_WORDS: usize = 24;
    let mut clues = BTreeSet::new();
    for (column, cell) in cells
        .iter()
        .enumerate()
        .filter(|(_, cell)| !cell.is_empty())
    {
        clues.insert((column, *cell));
        let words = cell
            .split(|letter: char| !letter.is_alphanumeric())
            .filter(|word| word.len() > 3);
        clues.extend(words.take(MOST_WORDS).map(|word| (column, word)));
    }
    clues
}

/// 1 for the same text, less for an edited one, and 0 for two that are only as alike as any two are.
fn text_likeness(before: &str, after: &str) -> f64 {
    if before == after {
        return 1.0;
    }
    let start = |text: &str| text[..text.floor_char_boundary(LONGEST_COMPARED)].to_lowercase();
    let likeness = strsim::sorensen_dice(&start(before), &start(after));
    if likeness >= LIKE_ENOUGH {
        likeness * 0.9
    } else {
        0.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// For each new row its old position, or `-`. Rows are parted by `;` and cells by `,`.
    fn matched(old: &str, new: &str) -> String {
        let rows = |text: &str| -> Vec<Vec<String>> {
            text.split(';')
                .map(|row| row.split(',').map(str::to_owned).collect())
                .collect()
        };
        let old = rows(old);
        let new = rows(new);
        let versions = Versions {
            old: &borrowed(&old),
            new: &borrowed(&new),
            naming: &[0],
        };
        let mut pairing = versions.match_equal();
        versions.match_edited(&mut pairing, &HashSet::new());
        pairing
            .old_of
            .iter()
            .map(|old| old.map_or("-".to_owned(), |old| old.to_string()))
            .collect()
    }

    const WOOD: &str =
        "Fox,1,Run away from a fight.;Owl,2,Look at the top card.;Elk,3,Block two attackers.";

    #[test]
    fn a_row_is_followed_through_a_sort_with_a_rename_or_an_edit() {
        assert_eq!(
            matched(
                WOOD,
                "Elk,3,Block two attackers.;Wolf,1,Run away from a fight.;Owl,5,Fly."
            ),
            "201"
        );
        assert_eq!(
            matched(
                WOOD,
                "Old Owl,2,Look at the top two cards.;Elk,3,Block two attackers."
            ),
            "12"
        );
        assert_eq!(matched("Fox,1;Owl,2;Elk,3", "Elk,3;Owl,2;Wolf,1"), "210");
        assert_eq!(matched("Fox;Owl;Elk", "Fox;Crow;Elk"), "012");
    }

    #[test]
    fn a_name_that_passes_to_a_new_card_does_not_take_the_old_one_along() {
        let new = "Fox,7,Steal a coin.;Wolf,1,Run away from a fight.;Owl,2,Look at the top card.";
        assert_eq!(matched(WOOD, new), "-01");
    }

    #[test]
    fn twins_are_told_apart_by_their_places() {
        assert_eq!(
            matched("Hit,a;Hit,a;Owl,b", "Hit,edited;Hit,a;Owl,b"),
            "012"
        );
        assert_eq!(
            matched("Hit,a;Hit,a;Owl,b", "Hit,a;Hit,edited;Owl,b"),
            "012"
        );
        assert_eq!(matched("Hit,a;Owl,b;Hit,a", "Owl,b;Hit,a"), "12");
    }

    #[test]
    fn another_card_is_not_taken_for_a_deleted_one() {
        assert_eq!(
            matched(
                WOOD,
                "Fox,1,Run away from a fight.;Bee,9,Sting once.;Elk,3,Block two attackers."
            ),
            "0-2"
        );
        assert_eq!(matched("Fox,1;Owl,1;Elk,1", "Owl,1;Elk,1;Bee,1"), "12-");
        assert_eq!(matched("Fox,1;Owl,1", "Sun,1;Moon,1"), "--");
    }

    #[test]
    fn columns_are_followed_through_renames_and_insertions() {
        let column = |header, values: &[&'static str]| ColumnSample {
            header,
            values: values.to_vec(),
        };
        let old = [
            column("Name", &["Fox"]),
            column("Rules", &["Run."]),
            column("", &["x"]),
            column("Idea", &[""]),
        ];
        let new = [
            column("", &["7"]),
            column("Name", &["Owl"]),
            column("Text", &["Run."]),
            column("", &["x"]),
            column("Flavor", &[""]),
        ];
        assert_eq!(
            match_columns(&old, &new).old_of,
            [None, Some(0), Some(1), Some(2), Some(3)]
        );
    }
}
