//! Keeps track of the hidden cards whose names the scripts have read, and of those that may be named all the same.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

const MOST_READS: usize = 20_000;
/// The first character of the scripts that are written without spaces, such as Chinese and Japanese.
const FIRST_UNSPACED: char = '\u{2e80}';

/// A card's name or id that a script has read.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Read {
    pub words: String,
    /// The copy's uid, or none if everyone could see it when the script was handed it.
    pub hidden: Option<u32>,
}

/// A card that has been shown to someone.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Sighting {
    uid: u32,
    /// The one seat that it was shown to, or none for everyone.
    seat: Option<String>,
}

/// A set of cards that have been shown, each to one seat or to everyone.
#[derive(Default)]
pub(crate) struct Shown(BTreeSet<Sighting>);

impl Shown {
    /// Records that cards were shown to one seat, or with none to everyone.
    pub fn add(&mut self, uids: impl IntoIterator<Item = u32>, seat: Option<&str>) {
        for uid in uids {
            self.0.insert(Sighting {
                uid,
                seat: seat.map(str::to_owned),
            });
        }
    }

    /// Whether a card was shown to everyone, or to this seat.
    pub fn has(&self, uid: u32, seat: Option<&str>) -> bool {
        let to_everyone = Sighting { uid, seat: None };
        let to_seat = Sighting {
            uid,
            seat: seat.map(str::to_owned),
        };
        self.0.contains(&to_everyone) || self.0.contains(&to_seat)
    }
}

/// What is known of hidden cards during the one event that the scripts are answering.
#[derive(Default)]
pub(crate) struct Secrets {
    /// The names and ids that the scripts have read, oldest first.
    pub reads: Vec<Read>,
    /// The cards that were seen during the move, and so may be named though they are hidden now.
    pub seen: Shown,
    /// The hidden cards that a script has revealed on purpose.
    pub revealed: Shown,
    /// The lines for the log. They wait until the handlers have ended, as a handler may yet turn a card up.
    pub lines: Vec<String>,
}

impl Secrets {
    pub fn add_reads(&mut self, reads: Vec<Read>) {
        self.reads.extend(reads);
        self.reads
            .drain(..self.reads.len().saturating_sub(MOST_READS));
    }

    /// Whether the texts of this event may name a hidden card to one seat, or with none to everyone.
    pub fn is_allowed(&self, uid: u32, seat: Option<&str>) -> bool {
        self.seen.has(uid, seat) || self.revealed.has(uid, seat)
    }

    /// For each name or id that was read, the [`Read::hidden`] of each reading, oldest first.
    pub fn reads_by_words(&self) -> BTreeMap<&str, Vec<Option<u32>>> {
        let mut by_words = BTreeMap::<&str, Vec<Option<u32>>>::new();
        for read in &self.reads {
            if !read.words.is_empty() {
                by_words.entry(&read.words).or_default().push(read.hidden);
            }
        }
        by_words
    }

    /// The hidden cards whose names the scripts have stored in `state`, which is JSON, for some later event.
    pub fn kept_in(&self, state: &str) -> Vec<Read> {
        let mut kept = Vec::new();
        for (words, cards) in self.reads_by_words() {
            let quoted = serde_json::Value::from(words).to_string();
            let as_in_json = &quoted[1..quoted.len() - 1];
            let mentions = count_whole_words(state, as_in_json);
            let latest = &cards[cards.len().saturating_sub(mentions)..];
            for uid in latest.iter().flatten() {
                kept.push(Read {
                    words: words.to_owned(),
                    hidden: Some(*uid),
                });
            }
        }
        kept
    }
}

/// Whether a byte offset in a text lies inside a word. Only the letters of scripts that use spaces make a word longer.
pub(crate) fn splits_word(text: &str, offset: usize) -> bool {
    let is_letter = |letter: char| letter.is_alphanumeric() && letter < FIRST_UNSPACED;
    text[..offset].ends_with(is_letter) && text[offset..].starts_with(is_letter)
}

/// How often `words` stand in `text`, other than as a part of a longer word.
fn count_whole_words(text: &str, words: &str) -> usize {
    let is_whole =
        |start: usize| !splits_word(text, start) && !splits_word(text, start + words.len());
    text.match_indices(words)
        .filter(|(start, _)| is_whole(*start))
        .count()
}
