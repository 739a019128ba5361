//! A column's key and label, and the language that its header names.

use std::collections::HashSet;

use overhand_problem::column_letters;

use crate::text::{is_capitals, key_of, words_of};
use crate::words::language_named;

/// One key for each header, which comes with its column. A typed header keeps its key before a made-up one.
pub(super) fn unique_keys<'a>(headers: impl Iterator<Item = (usize, &'a str)>) -> Vec<String> {
    let wanted: Vec<(usize, String)> = headers
        .map(|(column, header)| (column, key_of(header)))
        .collect();
    let mut taken: HashSet<String> = HashSet::new();
    let is_first: Vec<bool> = wanted
        .iter()
        .map(|(_, key)| !key.is_empty() && taken.insert(key.clone()))
        .collect();
    let settle = |((column, key), is_first): ((usize, String), bool)| {
        if is_first {
            return key;
        }
        let stem = if key.is_empty() {
            column_letters(column as u32).to_lowercase()
        } else {
            key
        };
        let mut key = stem.clone();
        let mut number = 1;
        while !taken.insert(key.clone()) {
            number += 1;
            key = format!("{stem}_{number}");
        }
        key
    };
    wanted.into_iter().zip(is_first).map(settle).collect()
}

/// `attack_power`, `attackPower` and `ATTACK POWER` are `Attack power`; `HP` stays.
pub(super) fn label_of(header: &str) -> String {
    const LONGEST_ABBREVIATION: usize = 3;
    let header = header
        .trim_start_matches(['@', '_'])
        .trim_end_matches([':', '?', '*', '：', '？', ' ']);
    let is_camel_case = header.chars().all(char::is_alphanumeric) && header.chars().count() > 4;
    let words = if is_camel_case {
        words_of(header)
    } else {
        header.split(['_', ' ', '\n']).collect()
    };
    let words: Vec<&str> = words.into_iter().filter(|word| !word.is_empty()).collect();
    let is_abbreviation = |word: &str| word.chars().count() <= LONGEST_ABBREVIATION;
    let is_short_stat =
        |word: &str| ["hp", "mp", "xp", "vp", "ap", "atk", "def", "dmg"].contains(&word);
    let tidied = words.iter().map(|&word| {
        let is_hump = is_camel_case && !word.chars().skip(1).any(char::is_uppercase);
        if is_short_stat(word) {
            word.to_uppercase()
        } else if (is_capitals(header) && !is_abbreviation(word)) || is_hump {
            word.to_lowercase()
        } else {
            word.to_owned()
        }
    });
    let label = tidied.collect::<Vec<_>>().join(" ");
    let mut chars = label.chars();
    chars
        .next()
        .into_iter()
        .flat_map(char::to_uppercase)
        .chain(chars)
        .collect()
}

/// `Name (es)`, `name.es` and `name_pt_BR` as the header that they translate and a language tag.
pub fn split_language(header: &str) -> Option<(&str, String)> {
    let is_gap = |c: char| " ._-:([（".contains(c);
    let is_bracketed = header.ends_with([')', ']', '）']);
    let text = header.trim_end_matches([')', ']', '）']);
    let split_last = |text| {
        let (at, gap) = str::char_indices(text).rfind(|&(_, c)| is_gap(c))?;
        Some((
            text[..at].trim_end_matches(is_gap),
            gap,
            &text[at + gap.len_utf8()..],
        ))
    };
    let (front, gap, last) = split_last(text)?;
    let with_variant = || {
        let variant = match last.to_ascii_lowercase().as_str() {
            "hans" => "Hans".to_owned(),
            "hant" => "Hant".to_owned(),
            region
                if region.len() == 2 && region.bytes().all(|byte| byte.is_ascii_alphabetic()) =>
            {
                region.to_uppercase()
            }
            _ => return None,
        };
        let (base, _, language) = split_last(front).filter(|_| matches!(gap, '-' | '_'))?;
        Some((
            base,
            format!("{}-{variant}", language_named(language, false)?),
        ))
    };
    let alone = || Some((front, language_named(last, is_bracketed || gap == '.')?));
    with_variant()
        .or_else(alone)
        .filter(|(base, _)| !base.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn labels_are_tidied_for_print() {
        let headers = [
            "attack_power",
            "attackPower",
            "ATTACK POWER",
            "HP",
            "max_hp",
            "Happy Trees?",
            "Hit Points",
            "",
        ];
        let labels = [
            "Attack power",
            "Attack power",
            "Attack power",
            "HP",
            "Max HP",
            "Happy Trees",
            "Hit Points",
            "",
        ];
        assert_eq!(headers.map(label_of), labels);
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

    #[test]
    fn only_real_languages_are_split_off() {
        for (header, base, language) in [
            ("Name (es)", "Name", "es"),
            ("name.es", "name", "es"),
            ("rules_text_DE", "rules_text", "de"),
            ("Name [pt-br]", "Name", "pt-BR"),
            ("name_zh_hant", "name", "zh-Hant"),
            ("Text (French)", "Text", "fr"),
        ] {
            assert_eq!(split_language(header), Some((base, language.to_owned())));
        }
        for header in [
            "card_id",
            "Card No",
            "Weight (kg)",
            "Cost (xp)",
            "es",
            "(es)",
        ] {
            assert_eq!(split_language(header), None, "{header}");
        }
    }
}
