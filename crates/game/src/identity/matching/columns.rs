//! Tells which columns of a sheet are which of an earlier version.

use std::collections::{BTreeMap, BTreeSet};

use super::pairing::{Candidate, Pairing, equal_groups};
use super::{Cells, LIKE_ENOUGH, text_likeness};

/// A column as it is compared.
pub struct ColumnSample<'a> {
    /// Empty where there is none.
    pub header: &'a str,
    /// What its cells hold.
    pub values: Vec<&'a str>,
}

impl ColumnSample<'_> {
    fn filled(&self) -> Vec<&str> {
        self.values
            .iter()
            .copied()
            .filter(|value| !value.is_empty())
            .collect()
    }
}

/// Whether two columns that stand between the same neighbours are one, though they share few values or none.
fn could_be_one(old: &ColumnSample<'_>, new: &ColumnSample<'_>) -> bool {
    let old_values = old.filled();
    let new_values = new.filled();
    if old.header == new.header || old_values.is_empty() || new_values.is_empty() {
        return true;
    }
    let are_numbers = old_values
        .iter()
        .chain(&new_values)
        .all(|value| value.parse::<f64>().is_ok());
    are_numbers || text_likeness(&old_values.join(" "), &new_values.join(" ")) > 0.0
}

/// Pairs columns by their headers, then by what they hold, then by where they stand.
pub fn match_columns(old: &[ColumnSample<'_>], new: &[ColumnSample<'_>]) -> Pairing {
    let mut pairing = Pairing::empty(old.len(), new.len());
    let old_headers: Vec<Cells<'_>> = old.iter().map(|column| vec![column.header]).collect();
    let new_headers: Vec<Cells<'_>> = new.iter().map(|column| vec![column.header]).collect();
    for group in equal_groups(&old_headers, &new_headers) {
        if let ([old_column], [new_column]) = (&group.old[..], &group.new[..])
            && !old[*old_column].header.is_empty()
        {
            pairing.join(*old_column, *new_column);
        }
    }

    // A sample is enough, and keeps a sheet with hundreds of renamed columns quick.
    const SAMPLE: usize = 64;
    let distinct = |column: &ColumnSample<'_>| -> BTreeSet<String> {
        let sorted: BTreeSet<&str> = column
            .values
            .iter()
            .copied()
            .filter(|value| !value.is_empty())
            .collect();
        sorted.into_iter().take(SAMPLE).map(str::to_owned).collect()
    };
    let new_values: BTreeMap<usize, _> = pairing
        .free_new()
        .into_iter()
        .map(|at| (at, distinct(&new[at])))
        .collect();
    let mut candidates = Vec::new();
    for old_column in pairing.free_old() {
        let old_values = distinct(&old[old_column]);
        for (&new_column, values) in &new_values {
            let shared = old_values.intersection(values).count() as f64;
            let mut likeness = shared / old_values.len().max(values.len()).max(1) as f64;
            if !old[old_column].header.is_empty()
                && old[old_column].header == new[new_column].header
            {
                likeness += 1.0;
            }
            if likeness >= LIKE_ENOUGH {
                candidates.push(Candidate {
                    old: old_column,
                    new: new_column,
                    likeness,
                });
            }
        }
    }
    pairing.join_best(candidates);

    for gap in pairing
        .gaps()
        .into_iter()
        .filter(|gap| gap.old.len() == gap.new.len())
    {
        for (old_column, new_column) in gap.old.into_iter().zip(gap.new) {
            if could_be_one(&old[old_column], &new[new_column]) {
                pairing.join(old_column, new_column);
            }
        }
    }
    pairing
}
