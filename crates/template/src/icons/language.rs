//! Tells what language a sheet's names are in, and puts their words into English, which the icons are named in.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::lines_without_comments;

pub(super) const ENGLISH: &str = "en";
const TRANSLATIONS_FILE: &str = include_str!("../../../../assets/icons/translations.txt");
const COMMON_WORDS_FILE: &str = include_str!("../../../../assets/icons/common-words.txt");

/// For each language, the English for each of its words that calls for an icon.
static TRANSLATIONS: LazyLock<HashMap<&str, HashMap<&str, &str>>> = LazyLock::new(|| {
    let mut languages: HashMap<&str, HashMap<&str, &str>> = HashMap::new();
    for line in lines_without_comments(TRANSLATIONS_FILE) {
        let mut words = line.split_whitespace();
        if let Some(language) = words.next()
            && let Some(english) = words.next()
        {
            let known = languages.entry(language).or_default();
            known.extend(words.map(|word| (word, english)));
        }
    }
    languages
});

/// A text's words, in lower case and without accents. Those in other scripts than the Latin one are left out.
pub(super) fn words_of(text: &str) -> Vec<String> {
    let is_latin = |letter: char| letter.is_alphabetic() && letter < '\u{250}';
    text.split(|letter| !is_latin(letter))
        .filter(|word| word.len() > 1)
        .map(|word| deunicode::deunicode(word).to_lowercase())
        .collect()
}

/// The English for a word of another language, in the singular or the plural, if it calls for an icon.
pub(super) fn in_english(word: &str, language: &str) -> Option<&'static str> {
    /// The fewest letters in each of the two words that a German compound is made of.
    const SHORTEST_PART: usize = 4;
    let known = TRANSLATIONS.get(language)?;
    let plural_endings: &[&str] = match language {
        "de" => &["", "e", "n", "en"],
        "it" => &[""],
        _ => &["", "s", "es", "x"],
    };
    let mut singulars = plural_endings
        .iter()
        .filter_map(|ending| word.strip_suffix(ending));
    if let Some(english) = singulars.find_map(|singular| known.get(singular)) {
        return Some(english);
    }
    if language != "de" {
        return None;
    }
    // German writes "fire dragon" as one word, of which both parts must be known.
    let last_start = word.len().checked_sub(SHORTEST_PART)?;
    (SHORTEST_PART..=last_start).find_map(|start| {
        let (first, last) = word.split_at_checked(start)?;
        let is_known =
            known.contains_key(first) || known.contains_key(first.trim_end_matches(['s', 'n']));
        known.get(last).copied().filter(|_| is_known)
    })
}

/// The language that has the most of some texts' words, either as common words or as those that `is_subject` knows.
pub(super) fn likeliest<'a, 't>(
    texts: impl IntoIterator<Item = &'t str>,
    stated: &'a str,
    is_subject: impl Fn(&str, &str) -> bool,
) -> &'a str {
    let words: Vec<String> = texts.into_iter().flat_map(words_of).collect();
    let stated = stated.split('-').next().unwrap_or(stated);
    let mut best = stated;
    let mut best_score = 0;
    for line in lines_without_comments(COMMON_WORDS_FILE) {
        let (language, common) = line.split_once(' ').unwrap_or_default();
        let common: Vec<&str> = common.split(' ').collect();
        let speaks_for_it =
            |word: &&String| common.contains(&word.as_str()) || is_subject(word, language);
        // Half a point settles a tie for the language that is stated.
        let score =
            words.iter().filter(speaks_for_it).count() * 2 + usize::from(language == stated);
        if score > best_score {
            best = language;
            best_score = score;
        }
    }
    best
}
