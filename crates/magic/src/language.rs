//! The languages that a proxy can be in, and the words for them that need no network.

use std::collections::HashMap;
use std::sync::LazyLock;

/// The languages' codes as Scryfall has them, in the order of the columns of `assets/magic/words.txt`.
pub const CODES: [&str; 15] = [
    "en", "es", "fr", "de", "it", "pt", "ro", "pl", "nl", "ru", "uk", "ja", "ko", "zhs", "zht",
];
/// The languages that no official card is printed in.
const NEVER_PRINTED: [&str; 4] = ["ro", "pl", "nl", "uk"];
/// For each of [`CODES`], the other names that programs have for it, with spaces between them.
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

/// For each English word, its translations in the order of [`CODES`].
static WORDS: LazyLock<HashMap<String, Vec<String>>> = LazyLock::new(|| {
    let table = include_str!("../../../assets/magic/words.txt").replace("\n ", "");
    let mut words = HashMap::new();
    for line in table.lines().filter(|line| !line.starts_with('#')) {
        let row: Vec<String> = line.split('|').map(str::to_owned).collect();
        words.insert(row[0].clone(), row);
    }
    words
});

/// The code for a language's code or English name, as programs write them.
pub fn called(name: &str) -> Option<&'static str> {
    let name: String = name
        .to_lowercase()
        .chars()
        .filter(char::is_ascii_alphabetic)
        .collect();
    for (code, other_names) in CODES.into_iter().zip(OTHER_NAMES) {
        if code == name || other_names.split(' ').any(|other| other == name) {
            return Some(code);
        }
    }
    None
}

/// Whether a language has official translations of cards, which can be looked up.
pub fn has_printings(code: &str) -> bool {
    code != "en" && !NEVER_PRINTED.contains(&code)
}

fn translation(english: &str, code: &str) -> Option<&'static str> {
    if code == "en" {
        return None;
    }
    let column = CODES.iter().position(|known| *known == code)?;
    let word = WORDS.get(english)?.get(column)?;
    if word.is_empty() { None } else { Some(word) }
}

/// A word in another language. One that the table lacks stays English.
pub(crate) fn word<'a>(english: &'a str, code: &str) -> &'a str {
    translation(english, code).unwrap_or(english)
}

/// Translates some words as a whole if the table has them so, and otherwise one by one.
fn phrase(english: &str, code: &str, separator: &str) -> String {
    if let Some(whole) = translation(english, code) {
        return whole.to_owned();
    }
    let words: Vec<&str> = english.split(' ').map(|one| word(one, code)).collect();
    words.join(separator)
}

/// Translates a type line, with the punctuation that cards in the language have.
pub(crate) fn type_line(english: &str, code: &str) -> String {
    let between_types = match code {
        "ja" => "・",
        "zhs" | "zht" => "",
        _ => " ",
    };
    let dash = match code {
        "fr" => " : ",
        "zhs" | "zht" => "～",
        _ => " — ",
    };
    let between_subtypes = match code {
        "fr" => " et ",
        "de" => ", ",
        "ja" => "・",
        "zhs" | "zht" => "／",
        _ => " ",
    };
    let (types, subtypes) = english.split_once(" — ").unwrap_or((english, ""));
    let mut line = phrase(types, code, between_types);
    if !subtypes.is_empty() {
        line += dash;
        line += &phrase(subtypes, code, between_subtypes);
    }
    line
}
