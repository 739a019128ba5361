//! What a header says about its column.

use std::sync::LazyLock;

use super::lexicon::Lexicon;
use crate::text::{is_digits, is_east_asian, squash, words_of};

static HEADERS: LazyLock<Lexicon> =
    LazyLock::new(|| Lexicon::new(include_str!("headers.txt"), squash));

const LONGEST_HEADER_BYTES: usize = 120;

/// The sections of `headers.txt`, where each is explained.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Meaning {
    Id,
    Number,
    Name,
    Title,
    Thing,
    Type,
    Subtype,
    Class,
    Traits,
    Cost,
    Rules,
    Description,
    Info,
    Action,
    Flavor,
    Art,
    Icon,
    Color,
    Faction,
    Copies,
    Amount,
    Step,
    Line,
    Footer,
    Comment,
    Status,
    Plumbing,
    Setting,
    Stat(Option<&'static str>),
}

impl Meaning {
    fn of_section(section: &'static str) -> Option<Self> {
        Some(match section {
            "id" => Self::Id,
            "number" => Self::Number,
            "name" => Self::Name,
            "title" => Self::Title,
            "thing" => Self::Thing,
            "type" => Self::Type,
            "subtype" => Self::Subtype,
            "class" => Self::Class,
            "traits" => Self::Traits,
            "cost" => Self::Cost,
            "rules" => Self::Rules,
            "description" => Self::Description,
            "info" => Self::Info,
            "action" => Self::Action,
            "flavor" => Self::Flavor,
            "art" => Self::Art,
            "icon" => Self::Icon,
            "color" => Self::Color,
            "faction" => Self::Faction,
            "copies" => Self::Copies,
            "amount" => Self::Amount,
            "step" => Self::Step,
            "line" => Self::Line,
            "footer" => Self::Footer,
            "comment" => Self::Comment,
            "status" => Self::Status,
            "plumbing" => Self::Plumbing,
            "setting" => Self::Setting,
            "stat" => Self::Stat(None),
            _ => Self::Stat(Some(section.strip_prefix("stat.")?)),
        })
    }
}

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
    pub meanings: Vec<Meaning>,
    pub matched: Match,
}

impl Sense {
    pub fn has(&self, meaning: Meaning) -> bool {
        self.meanings.contains(&meaning)
    }

    /// Whether the whole header, not one word of it, has this meaning.
    pub fn is(&self, meaning: Meaning) -> bool {
        self.matched >= Match::Qualified && self.has(meaning)
    }

    pub fn is_stat(&self) -> bool {
        self.meanings
            .iter()
            .any(|meaning| matches!(meaning, Meaning::Stat(_)))
    }

    fn of(word: &str, matched: Match) -> Option<Self> {
        let meanings: Vec<Meaning> = HEADERS
            .sections(word)
            .filter_map(Meaning::of_section)
            .collect();
        if meanings.is_empty() {
            return None;
        }
        Some(Self { meanings, matched })
    }

    fn single(meaning: Meaning, matched: Match) -> Self {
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

/// What a well-known stat measures: `attack`, `defense`, `health`, `speed`, `range`, `points`,
/// `gold`, `energy`, `mana`, `level` or `time`.
pub fn stat_meaning(header: &str) -> Option<&'static str> {
    let sense = sense_of(header);
    sense.meanings.iter().find_map(|meaning| match meaning {
        Meaning::Stat(name) if sense.matched >= Match::Qualified => *name,
        _ => None,
    })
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
        return Sense::single(Meaning::Number, Match::Exact);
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

/// The sense of the most telling of several words.
fn sense_of_words(words: &[&str]) -> Option<Sense> {
    if words.iter().any(|word| HEADERS.has(word, "comment")) {
        return Some(Sense::single(Meaning::Comment, Match::Partial));
    }
    if words.iter().any(|word| HEADERS.has(word, "plumbing")) {
        return Some(Sense::single(Meaning::Plumbing, Match::Partial));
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
            Meaning::Thing if is_name => Some(Sense::single(Meaning::Name, Match::Qualified)),
            Meaning::Thing | Meaning::Copies | Meaning::Amount => None,
            Meaning::Rules | Meaning::Action | Meaning::Stat(_) if is_name => {
                Some(Sense::single(Meaning::Line, Match::Qualified))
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
    if first.has(Meaning::Status) || first.has(Meaning::Setting) || first.has(Meaning::Footer) {
        return None;
    }
    Some(first)
}

/// Splits a compound such as `kartenname` or `卡牌名称` in two. Any other word stays whole.
fn split_compound(word: &str) -> Vec<String> {
    if is_known(word) {
        return vec![word.to_owned()];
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
    fn every_section_of_the_vocabulary_has_a_use() {
        let sections = include_str!("headers.txt")
            .lines()
            .filter_map(|line| line.strip_prefix('[')?.strip_suffix(']'));
        let unused: Vec<&str> = sections
            .filter(|section| Meaning::of_section(section).is_none())
            .collect();
        assert_eq!(unused, ["neutral", "generic"]);
    }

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
