//! A word list: `[section]` lines, each followed by `language: word, word` lines.

use std::borrow::Cow;
use std::collections::HashMap;

/// No word has more meanings than this.
const MAX_SECTIONS: usize = 4;

/// Each word, with the sections that list it. The slots that a word does not need are empty.
pub(super) struct Lexicon(HashMap<Cow<'static, str>, [&'static str; MAX_SECTIONS]>);

impl Lexicon {
    /// Words are found in the form that `normalise` gives them.
    pub fn new(source: &'static str, normalise: fn(&str) -> Cow<'_, str>) -> Self {
        let mut words = HashMap::with_capacity(source.len() / 10);
        let mut section = "";
        for line in source.lines().filter(|line| !line.starts_with('#')) {
            if let Some(name) = line.strip_prefix('[') {
                section = name.trim_end_matches(']');
            } else if let Some((_, list)) = line.split_once(": ") {
                for word in list.split(", ") {
                    let sections = words.entry(normalise(word)).or_insert([""; MAX_SECTIONS]);
                    let slot = sections
                        .iter_mut()
                        .find(|slot| slot.is_empty() || **slot == section);
                    *slot.expect("a bundled word has few meanings") = section;
                }
            }
        }
        Self(words)
    }

    pub fn sections(&self, word: &str) -> impl Iterator<Item = &'static str> + use<> {
        let sections = self.0.get(word).copied().unwrap_or_default();
        sections
            .into_iter()
            .take_while(|section| !section.is_empty())
    }

    pub fn has(&self, word: &str, section: &str) -> bool {
        self.sections(word).any(|found| found == section)
    }
}
