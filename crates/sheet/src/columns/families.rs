//! Columns whose headers differ only in a number or a letter, such as `Step 1` and `Step 2`.

use std::collections::BTreeMap;

use super::candidate::Candidate;
use crate::text::{is_digits, squash, words_of};
use crate::words::{Match, is_placeholder};

/// A column's place in its family.
#[derive(Clone)]
pub(super) struct Membership {
    /// What the headers have in common.
    pub stem: String,
    /// Whether the family is a list: it holds words, and its columns are adjacent and numbered in
    /// order.
    pub is_list: bool,
    /// Whether its columns take turns with those of another family.
    pub is_interleaved: bool,
    pub is_first_of_two: bool,
}

struct Member {
    position: usize,
    /// None for a letter, or for a number that does not end the header.
    number: Option<u32>,
}

/// For each column, its place in a family, if it has one.
pub(super) fn memberships(columns: &[Candidate<'_>]) -> Vec<Option<Membership>> {
    let mut families: BTreeMap<String, Vec<Member>> = BTreeMap::new();
    for (position, column) in columns.iter().enumerate() {
        if let Some((stem, number)) = split_header(column.header) {
            let member = Member { position, number };
            families.entry(stem).or_default().push(member);
        }
    }
    families.retain(|_, members| members.len() > 1);
    let mut has_family = vec![false; columns.len()];
    for member in families.values().flatten() {
        has_family[member.position] = true;
    }

    let mut memberships = vec![None; columns.len()];
    for (stem, members) in &families {
        let first = &columns[members[0].position];
        let is_wordy = first.profile.is_text()
            && (first.sense.matched > Match::Unknown || first.profile.mean_width > 2.5);
        let is_in_order = members.windows(2).all(|pair| {
            pair[0].number.is_some() && pair[1].number == pair[0].number.map(|number| number + 1)
        });
        let between = members[0].position + 1..members[1].position;
        let is_interleaved = has_family[between].contains(&true);
        for (place, member) in members.iter().enumerate() {
            memberships[member.position] = Some(Membership {
                stem: stem.clone(),
                is_list: is_wordy && is_in_order && !is_interleaved && !stem.is_empty(),
                is_interleaved,
                is_first_of_two: place == 0 && members.len() == 2,
            });
        }
    }
    memberships
}

/// The header without its number or letter, and the number if it comes last.
fn split_header(header: &str) -> Option<(String, Option<u32>)> {
    let mut words = words_of(header);
    let is_number = |word: &&str| is_digits(word) && word.len() <= 2;
    let is_letter = |word: &&str| word.len() == 1 && "abcdefABCDEF".contains(*word);
    let at = match words.iter().rposition(is_number) {
        Some(at) => at,
        None if words.last().is_some_and(is_letter) => words.len() - 1,
        None => return None,
    };
    let mark = words.remove(at);
    let number = mark.parse().ok().filter(|_| at == words.len());
    let stem = squash(&words.concat()).into_owned();
    if is_placeholder(&stem) {
        return None;
    }
    Some((stem, number))
}
