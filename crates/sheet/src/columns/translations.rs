//! Columns such as `Name (es)`, which translate another column.

use std::collections::HashMap;

use super::candidate::Candidate;
use super::naming::label_of;
use crate::part::Part;
use crate::table::Translation;
use crate::text::key_of;
use crate::words::{language_named, sense_of};

/// A header that ends in a language.
struct LocalizedHeader<'a> {
    /// The header without its language.
    base: &'a str,
    base_key: String,
    language: String,
}

impl<'a> LocalizedHeader<'a> {
    fn parse(header: &'a str) -> Option<Self> {
        let (base, language) = split_language(header)?;
        Some(Self {
            base,
            base_key: key_of(base),
            language,
        })
    }
}

/// Points each translation at its original. Where every column of a kind names a language, as
/// `text_en` and `text_de` do, the first is the original.
pub(super) fn link(columns: &mut [Candidate<'_>]) {
    // From the key of a header without a language to the key of the column that is its original.
    let mut originals: HashMap<String, String> = columns
        .iter()
        .map(|column| (column.key.clone(), column.key.clone()))
        .collect();
    let headers: Vec<_> = columns
        .iter()
        .map(|column| LocalizedHeader::parse(column.header))
        .collect();
    // A column that the user gave a part comes first, so that it becomes the original.
    let mut order: Vec<usize> = (0..columns.len()).collect();
    order.sort_by_key(|&position| matches!(columns[position].part(), None | Some(Part::Ignore)));
    for position in order {
        let Some(header) = &headers[position] else {
            continue;
        };
        let column = &mut columns[position];
        // Figures need no translation: `Speed (fr)` is in frames.
        if column.profile.is_figures() && column.part() != Some(Part::Translation) {
            continue;
        }
        if let Some(original) = originals.get(&header.base_key) {
            if matches!(column.part(), None | Some(Part::Translation)) {
                column.reserve_for(Part::Translation);
                column.translates = Some(Translation {
                    key: original.clone(),
                    language: header.language.clone(),
                });
            }
            continue;
        }
        if column.part() == Some(Part::Ignore) {
            continue;
        }
        let sense = sense_of(header.base);
        let with_same_base = headers
            .iter()
            .flatten()
            .filter(|other| other.base_key == header.base_key)
            .count();
        if with_same_base > 1 || !sense.meanings.is_empty() {
            originals.insert(header.base_key.clone(), column.key.clone());
            column.header = header.base;
            column.label = label_of(header.base);
            column.sense = sense;
        }
    }
}

/// Splits `Name (es)`, `name.es` or `name_pt_BR` into the header that it translates and a language
/// tag.
pub fn split_language(header: &str) -> Option<(&str, String)> {
    const CLOSING_BRACKETS: [char; 3] = [')', ']', '）'];
    let split = LastWord::of(header.trim_end_matches(CLOSING_BRACKETS))?;
    let (base, language) = match split_regional_language(&split) {
        Some(regional) => regional,
        None => {
            let is_marked = header.ends_with(CLOSING_BRACKETS) || split.separator == '.';
            (split.front, language_named(split.word, is_marked)?)
        }
    };
    if base.is_empty() {
        None
    } else {
        Some((base, language))
    }
}

/// Like [`split_language`], for a language with a region or a script, such as `pt-BR`.
fn split_regional_language<'a>(split: &LastWord<'a>) -> Option<(&'a str, String)> {
    if !matches!(split.separator, '-' | '_') {
        return None;
    }
    let variant = match split.word.to_ascii_lowercase().as_str() {
        "hans" => "Hans".to_owned(),
        "hant" => "Hant".to_owned(),
        region if region.len() == 2 && region.bytes().all(|byte| byte.is_ascii_alphabetic()) => {
            region.to_uppercase()
        }
        _ => return None,
    };
    let before = LastWord::of(split.front)?;
    let language = language_named(before.word, false)?;
    Some((before.front, format!("{language}-{variant}")))
}

/// A text, split before its last word.
struct LastWord<'a> {
    front: &'a str,
    separator: char,
    word: &'a str,
}

impl<'a> LastWord<'a> {
    fn of(text: &'a str) -> Option<Self> {
        let is_separator = |c: char| " ._-:([（".contains(c);
        let (at, separator) = text.char_indices().rfind(|&(_, c)| is_separator(c))?;
        Some(Self {
            front: text[..at].trim_end_matches(is_separator),
            separator,
            word: &text[at + separator.len_utf8()..],
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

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
