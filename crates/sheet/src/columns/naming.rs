//! A column's key and label.

use std::collections::HashSet;

use overhand_problem::column_letters;

use super::candidate::Candidate;
use crate::text::{is_capitals, is_digits, key_of, words_of};
use crate::words::sense_of;

/// One key for each header, which comes with its position in the worksheet.
///
/// The first column with a header gets that header's key. Keys for repeated and empty headers are
/// made up afterwards, so that they never take one that was typed.
pub(crate) fn unique_keys<'a>(headers: impl Iterator<Item = (usize, &'a str)>) -> Vec<String> {
    let mut taken: HashSet<String> = HashSet::new();
    let mut keys = Vec::new();
    let mut unsettled = Vec::new();
    for (column, header) in headers {
        let mut key = key_of(header);
        if key.is_empty() {
            key = column_letters(column as u32).to_lowercase();
            unsettled.push(keys.len());
        } else if !taken.insert(key.clone()) {
            unsettled.push(keys.len());
        }
        keys.push(key);
    }
    for position in unsettled {
        keys[position] = take_free_key(&keys[position], &mut taken);
    }
    keys
}

/// Takes the first of `stem`, `stem_2`, `stem_3` and so on that is free.
fn take_free_key(stem: &str, taken: &mut HashSet<String>) -> String {
    let mut key = stem.to_owned();
    let mut number = 1;
    while !taken.insert(key.clone()) {
        number += 1;
        key = format!("{stem}_{number}");
    }
    key
}

/// Tidies a header for print: `attack_power`, `attackPower` and `ATTACK POWER` all become
/// `Attack power`, but `HP` stays.
pub(super) fn label_of(header: &str) -> String {
    const LONGEST_ABBREVIATION: usize = 3;
    const SHORT_STATS: [&str; 8] = ["hp", "mp", "xp", "vp", "ap", "atk", "def", "dmg"];
    let header = header
        .trim_start_matches(['@', '_'])
        .trim_end_matches([':', '?', '*', '：', '？', ' ']);
    let is_die = header.strip_prefix('d').is_some_and(is_digits);
    if is_die {
        return header.to_owned();
    }
    let is_camel_case = header.chars().all(char::is_alphanumeric) && header.chars().count() > 4;
    let words = if is_camel_case {
        words_of(header)
    } else {
        header.split(['_', ' ', '\n']).collect()
    };
    let mut tidied = Vec::new();
    for word in words.into_iter().filter(|word| !word.is_empty()) {
        let is_shouted = is_capitals(header) && word.chars().count() > LONGEST_ABBREVIATION;
        let is_hump = is_camel_case && !word.chars().skip(1).any(char::is_uppercase);
        if SHORT_STATS.contains(&word) {
            tidied.push(word.to_uppercase());
        } else if is_shouted || is_hump {
            tidied.push(word.to_lowercase());
        } else {
            tidied.push(word.to_owned());
        }
    }
    capitalized(&tidied.join(" "))
}

/// Puts the name of its group before each label that would be unclear without it: one that comes
/// twice, or that stands under a word such as `Cost` or `Reward`.
pub(super) fn add_groups(columns: &mut [Candidate<'_>], groups: &[String]) {
    let group_of = |column: &Candidate<'_>| groups.get(column.index).map_or("", String::as_str);
    let mut telling_groups = HashSet::new();
    for column in columns.iter().filter(|column| !group_of(column).is_empty()) {
        let sense = sense_of(group_of(column));
        let mut others = columns
            .iter()
            .filter(|other| group_of(other) != group_of(column));
        if sense.is("cost") || sense.is("line") || others.any(|other| other.label == column.label) {
            telling_groups.insert(group_of(column));
        }
    }
    for column in columns {
        let group = group_of(column);
        if telling_groups.contains(group) && group != column.header {
            column.label = format!("{} {}", label_of(group), column.label);
        }
    }
}

fn capitalized(text: &str) -> String {
    let mut chars = text.chars();
    match chars.next() {
        Some(first) => first.to_uppercase().chain(chars).collect(),
        None => String::new(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn labels_are_tidied_for_print() {
        for (header, label) in [
            ("attack_power", "Attack power"),
            ("attackPower", "Attack power"),
            ("ATTACK POWER", "Attack power"),
            ("HP", "HP"),
            ("max_hp", "Max HP"),
            ("Happy Trees?", "Happy Trees"),
            ("Hit Points", "Hit Points"),
            ("", ""),
        ] {
            assert_eq!(label_of(header), label);
        }
    }

    #[test]
    fn made_up_keys_give_way_to_typed_ones() {
        let keys = unique_keys(
            ["", "Cost", "cost", "A", "Cost 2", "#"]
                .into_iter()
                .enumerate(),
        );
        assert_eq!(keys, ["a_2", "cost", "cost_3", "a", "cost_2", "f"]);
    }
}
