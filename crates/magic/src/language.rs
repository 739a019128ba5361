//! The languages that a proxy can be in, and the words for them that need no network.

use std::collections::HashMap;
use std::sync::LazyLock;

/// Scryfall's codes, in the order of the table's columns.
pub const CODES: [&str; 15] = [
    "en", "es", "fr", "de", "it", "pt", "ro", "pl", "nl", "ru", "uk", "ja", "ko", "zhs", "zht",
];
const NEVER_PRINTED: [&str; 4] = ["ro", "pl", "nl", "uk"];
const OTHER_NAMES: [&str; 15] = [
    "english",
    "spanish sp",
    "french",
    "german",
    "italian",
    "portuguese portuguesebrazil ptbr",
    "romanian",
    "polish",
    "dutch",
    "russian",
    "ukrainian",
    "japanese jp",
    "korean kr",
    "chinese simplifiedchinese chinesesimplified zh zhcn zhhans cs",
    "traditionalchinese chinesetraditional zhtw zhhant ct",
];

static WORDS: LazyLock<HashMap<String, Vec<String>>> = LazyLock::new(|| {
    let table = include_str!("../../../assets/magic/words.txt").replace("\n ", "");
    let rows = table
        .lines()
        .filter(|line| !line.starts_with('#'))
        .map(|line| line.split('|').map(str::to_owned).collect::<Vec<_>>());
    rows.map(|row| (row[0].clone(), row)).collect()
});

/// The code for a language's code or English name, as programs write them.
pub fn called(name: &str) -> Option<&'static str> {
    let name: String = name
        .to_lowercase()
        .chars()
        .filter(char::is_ascii_alphabetic)
        .collect();
    CODES
        .into_iter()
        .zip(OTHER_NAMES)
        .find(|(code, others)| *code == name || others.split(' ').any(|other| other == name))
        .map(|(code, _)| code)
}

/// Whether a card's words in it are to be looked up.
pub fn has_printings(code: &str) -> bool {
    code != "en" && !NEVER_PRINTED.contains(&code)
}

fn lookup(english: &str, code: &str) -> Option<&'static str> {
    let column = CODES
        .iter()
        .position(|own| *own == code)
        .filter(|column| *column > 0)?;
    Some(WORDS.get(english)?.get(column)?.as_str()).filter(|word| !word.is_empty())
}

pub(crate) fn word<'a>(english: &'a str, code: &str) -> &'a str {
    lookup(english, code).unwrap_or(english)
}

/// A word that the table lacks stays English.
pub(crate) fn type_line(english: &str, code: &str) -> String {
    let (types, subtypes) = english.split_once(" — ").unwrap_or((english, ""));
    let each = |words: &str, between: &str| {
        lookup(words, code).map_or_else(
            || {
                words
                    .split(' ')
                    .map(|one| word(one, code))
                    .collect::<Vec<_>>()
                    .join(between)
            },
            str::to_owned,
        )
    };
    let (between_types, dash, between_subtypes) = match code {
        "fr" => (" ", " : ", " et "),
        "de" => (" ", " — ", ", "),
        "ja" => ("・", " — ", "・"),
        "zhs" | "zht" => ("", "～", "／"),
        _ => (" ", " — ", " "),
    };
    let types = each(types, between_types);
    if subtypes.is_empty() {
        types
    } else {
        format!("{types}{dash}{}", each(subtypes, between_subtypes))
    }
}
