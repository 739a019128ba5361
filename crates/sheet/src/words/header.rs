//! What a header says about its column.

use std::sync::LazyLock;

use super::lexicon::Lexicon;
use crate::text::{is_digits, is_east_asian, squash, words_of};

static HEADERS: LazyLock<Lexicon> =
    LazyLock::new(|| Lexicon::new(include_str!("../../evidence/headers.txt"), squash));

const LONGEST_HEADER_BYTES: usize = 120;

/// The sections of `headers.txt` that help to take a phrase apart, and are no meanings.
const GRAMMAR: [&str; 6] = [
    "neutral",
    "style",
    "inside",
    "generic",
    "container",
    "placeholder",
];

/// How much of a header the vocabulary accounts for.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Match {
    #[default]
    Unknown,
    /// One word of several, as in `Damage type`.
    Partial,
    /// All but words that add nothing, as in `Card name` or `Cost (gold)`.
    Qualified,
    Exact,
}

/// What a header may mean, and how sure that is.
#[derive(Debug, Clone, Default)]
pub(crate) struct Sense {
    /// The sections of `headers.txt` that it belongs to.
    pub meanings: Vec<&'static str>,
    pub matched: Match,
}

impl Sense {
    /// Whether it may have this meaning. `stat` stands for `stat.attack` and the like too.
    pub fn has(&self, meaning: &str) -> bool {
        self.meanings.iter().any(|own| {
            own.strip_prefix(meaning)
                .is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
        })
    }

    /// Whether the whole header, not one word of it, has this meaning.
    pub fn is(&self, meaning: &str) -> bool {
        self.matched >= Match::Qualified && self.has(meaning)
    }

    fn of(word: &str, matched: Match) -> Option<Self> {
        let meanings: Vec<&str> = HEADERS
            .sections(word)
            .filter(|section| !GRAMMAR.contains(section))
            .collect();
        if meanings.is_empty() {
            return None;
        }
        Some(Self { meanings, matched })
    }

    fn single(meaning: &'static str, matched: Match) -> Self {
        Self {
            meanings: vec![meaning],
            matched,
        }
    }
}

/// Whether a header, as a whole, is one that says what its column holds.
pub fn is_known_header(header: &str) -> bool {
    sense_of(header).matched >= Match::Qualified
}

/// Whether a header, such as `Wrong 2` or `Distractor`, says that its column holds wrong answers.
pub fn heads_wrong_answers(header: &str) -> bool {
    sense_of(header).has("wrong")
}

/// What a well-known stat measures: `attack`, `defense`, `health`, `speed`, `range`, `points`,
/// `gold`, `energy`, `mana`, `level` or `time`.
pub fn stat_meaning(header: &str) -> Option<&'static str> {
    let sense = sense_of(header);
    if sense.matched < Match::Qualified {
        return None;
    }
    let mut meanings = sense.meanings.into_iter();
    meanings.find_map(|meaning| meaning.strip_prefix("stat."))
}

/// Whether `text` is by itself a header that card sheets have.
pub(crate) fn is_header_word(text: &str) -> bool {
    // A separator between two words must not pass for the space in "Card name".
    let is_one_cell = !text.contains([',', ';', '\t', '|']);
    text.len() < 48 && is_one_cell && sense_of(text).matched >= Match::Qualified
}

pub(super) fn is_neutral(word: &str) -> bool {
    HEADERS.has(&squash(word), "neutral")
}

/// Looks a header up in the vocabulary, as a whole and then word by word.
pub(crate) fn sense_of(header: &str) -> Sense {
    if header.len() > LONGEST_HEADER_BYTES {
        return Sense::default();
    }
    if matches!(header, "#" | "№") {
        return Sense::single("number", Match::Exact);
    }
    // `# in deck` and `Card #` read as they are spoken.
    let is_spoken = header.starts_with("# ") || header.ends_with('#');
    let header = if is_spoken {
        header.replacen('#', " number", 1)
    } else {
        header.to_owned()
    };
    if let Some(sense) = Sense::of(&squash(&header), Match::Exact) {
        return sense;
    }
    sense_of_phrase(&header).unwrap_or_default()
}

/// The sense of a header that the vocabulary lacks as a whole. What is in brackets, numbers and
/// words that add nothing are left out in turn.
fn sense_of_phrase(header: &str) -> Option<Sense> {
    let main = header
        .split(['(', '[', '（'])
        .find(|piece| !piece.trim().is_empty())
        .unwrap_or_default();
    let words: Vec<String> = words_of(main)
        .into_iter()
        .flat_map(|word| split_compound(&squash(word)))
        .collect();
    let unnumbered: Vec<&str> = words
        .iter()
        .map(String::as_str)
        .filter(|word| !is_digits(word))
        .collect();
    if let Some(sense) = sense_beside_container(&unnumbered) {
        return Some(sense);
    }
    let telling: Vec<&str> = unnumbered
        .iter()
        .copied()
        .filter(|word| !HEADERS.has(word, "neutral"))
        .collect();
    let mut phrases = vec![unnumbered.concat(), telling.concat()];
    // In "Card number" both words are neutral, and the last still tells.
    if telling.is_empty()
        && let Some(&last) = unnumbered.last()
    {
        phrases.push(last.to_owned());
    }
    for phrase in &phrases {
        if let Some(sense) = Sense::of(phrase, Match::Qualified) {
            return Some(sense);
        }
    }
    sense_of_words(&telling)
}

/// The sense of a phrase about the deck or the box, as `Anzahl im Deck` and `Deck name` are.
fn sense_beside_container(words: &[&str]) -> Option<Sense> {
    let is_in = |word: &str, sections: &[&str]| sections.iter().any(|own| HEADERS.has(word, own));
    let (containers, rest): (Vec<&str>, Vec<&str>) =
        words.iter().partition(|word| is_in(word, &["container"]));
    if containers.is_empty() {
        return None;
    }
    let is_all = |sections: &[&str]| {
        rest.iter().any(|word| is_in(word, sections))
            && rest
                .iter()
                .all(|word| is_in(word, sections) || is_in(word, &["neutral"]))
    };
    // "Number in deck" is a count, but "Deck number" and "Number of the set" are not.
    let starts_with_number = words.len() > 2 && is_in(words[0], &["number"]) && rest.len() == 2;
    let is_inside = rest.iter().any(|word| is_in(word, &["inside"]));
    if is_all(&["copies"]) || (is_inside && (is_all(&["amount"]) || starts_with_number)) {
        Some(Sense::single("copies", Match::Qualified))
    } else if is_all(&["name"]) {
        Some(Sense::single("footer", Match::Qualified))
    } else {
        None
    }
}

/// The sense of the most telling of several words.
fn sense_of_words(words: &[&str]) -> Option<Sense> {
    if words.iter().any(|word| HEADERS.has(word, "comment")) {
        return Some(Sense::single("comment", Match::Partial));
    }
    if words.iter().any(|word| HEADERS.has(word, "plumbing")) {
        return Some(Sense::single("plumbing", Match::Partial));
    }
    let has_word_of = |section| words.iter().any(|word| HEADERS.has(word, section));
    if has_word_of("style") && has_word_of("art") {
        return Some(Sense::single("comment", Match::Partial));
    }
    if has_word_of("wrong") {
        return Some(Sense::single("wrong", Match::Partial));
    }
    // "Artist name" is the artist, but "Monster name" is the name.
    let specific: Vec<&str> = words
        .iter()
        .copied()
        .filter(|word| !HEADERS.has(word, "generic"))
        .collect();
    let is_name = words.iter().any(|word| HEADERS.has(word, "name"));
    if let Some(sense) = Sense::of(&specific.concat(), Match::Qualified) {
        return match sense.meanings[0] {
            "thing" if is_name => Some(Sense::single("name", Match::Qualified)),
            "thing" | "copies" | "amount" => None,
            _ if is_name && ["rules", "action", "stat"].iter().any(|own| sense.has(own)) => {
                Some(Sense::single("line", Match::Qualified))
            }
            _ => Some(sense),
        };
    }
    // The main word comes last in English and German, and first in the Romance and Slavic
    // languages.
    if let Some(last) = Sense::of(words.last()?, Match::Partial) {
        return Some(last);
    }
    let first = Sense::of(words.first()?, Match::Partial)?;
    if first.has("status") || first.has("setting") || first.has("footer") {
        return None;
    }
    Some(first)
}

/// Splits a compound such as `kartenname` or `卡牌名称` in two. Any other word stays whole.
fn split_compound(word: &str) -> Vec<String> {
    if is_known(word) {
        return vec![word.to_owned()];
    }
    if word.starts_with(is_east_asian)
        && let Some(pieces) = split_into_known(word)
    {
        return pieces;
    }
    let splits = || word.char_indices().skip(1).map(|(at, _)| word.split_at(at));
    let split = splits()
        .find(|(front, back)| is_known_piece(front) && is_known_piece(back))
        .or_else(|| splits().find(|(front, back)| front.len() > 2 && is_long_known_word(back)));
    match split {
        Some((front, back)) => vec![front.to_owned(), back.to_owned()],
        None => vec![word.to_owned()],
    }
}

/// Splits a text without spaces into known words, taking the longest each time.
fn split_into_known(text: &str) -> Option<Vec<String>> {
    let mut pieces = Vec::new();
    let mut rest = text;
    while !rest.is_empty() {
        let mut ends = rest.char_indices().map(|(at, c)| at + c.len_utf8());
        let end = ends.rfind(|&end| is_known(&rest[..end]))?;
        pieces.push(rest[..end].to_owned());
        rest = &rest[end..];
    }
    Some(pieces)
}

/// Whether a word is what spreadsheets and scripts call the columns that have no name.
pub(crate) fn is_placeholder(word: &str) -> bool {
    HEADERS.has(word, "placeholder")
}

fn is_known(word: &str) -> bool {
    HEADERS.sections(word).next().is_some()
}

/// Very short words turn up inside others by chance, so they do not count as pieces.
fn is_known_piece(piece: &str) -> bool {
    is_known(piece) && (piece.len() > 2 || piece == "id")
}

/// Whether a word is known, and long enough to be believed at the end of an unknown one.
fn is_long_known_word(word: &str) -> bool {
    let least_length = if word.starts_with(is_east_asian) {
        2
    } else {
        5
    };
    word.chars().count() >= least_length && is_known(word)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_plain_stats_have_a_meaning() {
        for (header, meaning) in [
            ("ATK", Some("attack")),
            ("Lebenspunkte", Some("health")),
            ("Base Defence", Some("defense")),
            ("attack_value", Some("attack")),
            ("Range (ft)", Some("range")),
            ("攻撃力", Some("attack")),
            ("Attack speed", None),
            ("Action points", None),
            ("Insanity", None),
        ] {
            assert_eq!(stat_meaning(header), meaning, "{header}");
        }
    }
}
