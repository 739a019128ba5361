//! Finds which characters of one text are which of another, so that emphasis can follow its words.

use std::ops::Range;

use similar::{Algorithm, DiffTag, capture_diff_slices};

use crate::detail::Stretch;

/// Some bytes of the new text, and those of the old text that they are or that they replace.
#[derive(Debug, Clone)]
pub(crate) struct Passage {
    /// The bytes of the old text. There are none if the passage was only added.
    pub old: Range<usize>,
    /// The bytes of the new text. There are none if the passage was only removed.
    pub new: Range<usize>,
    /// Whether both have the same words.
    pub is_same: bool,
}

/// A text, cut into words and single other characters.
struct Words<'a> {
    words: Vec<&'a str>,
    /// Where each starts, and then where the last ends.
    starts: Vec<usize>,
}

impl<'a> Words<'a> {
    fn of(text: &'a str) -> Self {
        let mut starts = Vec::new();
        let mut in_word = false;
        for (at, character) in text.char_indices() {
            // Chinese and Japanese have no spaces, so each of their characters counts as a word.
            let is_letter = character.is_alphanumeric() && character < '\u{2e80}';
            if !(is_letter && in_word) {
                starts.push(at);
            }
            in_word = is_letter;
        }
        starts.push(text.len());
        let words = starts.windows(2).map(|ends| &text[ends[0]..ends[1]]);
        Self {
            words: words.collect(),
            starts,
        }
    }

    fn bytes(&self, words: Range<usize>) -> Range<usize> {
        self.starts[words.start]..self.starts[words.end]
    }
}

/// Compares two texts word by word. The passages cover the new text in order.
pub(crate) fn align(old: &str, new: &str) -> Vec<Passage> {
    let old = Words::of(old);
    let new = Words::of(new);
    let mut passages = Vec::new();
    for change in capture_diff_slices(Algorithm::Myers, &old.words, &new.words) {
        passages.push(Passage {
            old: old.bytes(change.old_range()),
            new: new.bytes(change.new_range()),
            is_same: change.tag() == DiffTag::Equal,
        });
    }
    passages
}

/// Where the emphasised words of the old text are in the new one. Words that replace others inside
/// one stretch get its style, and added words get none.
pub fn carried_emphasis(old_text: &str, emphasis: &[Stretch], new_text: &str) -> Vec<Stretch> {
    let mut found = Vec::new();
    for Passage { old, new, is_same } in align(old_text, new_text) {
        if old.is_empty() || new.is_empty() {
            continue;
        }
        let first = emphasis.partition_point(|stretch| stretch.end <= old.start);
        for stretch in emphasis[first..]
            .iter()
            .take_while(|stretch| stretch.start < old.end)
        {
            let style = stretch.style;
            if is_same {
                let start = new.start + stretch.start.saturating_sub(old.start);
                let end = new.start + stretch.end.min(old.end) - old.start;
                found.push(Stretch { start, end, style });
            } else if stretch.start <= old.start && old.end <= stretch.end {
                found.push(Stretch {
                    start: new.start,
                    end: new.end,
                    style,
                });
            }
        }
    }
    // A stretch that has been found in pieces is one again.
    found.dedup_by(|next, last| {
        let continues = last.end == next.start && last.style == next.style;
        if continues {
            last.end = next.end;
        }
        continues
    });
    found
}
