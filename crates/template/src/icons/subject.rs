//! Picks an icon that suits a card's name.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::{INDEX, Icon, icon_at, in_library, word_table};

pub(super) const SUBJECTS_FILE: &str = include_str!("../../../../assets/icons/subjects.txt");

/// What comes after one of these only qualifies the subject: "Warden of the Gate".
const LINKS: &[&str] = &[
    "of", "the", "in", "from", "with", "de", "du", "des", "del", "di", "der", "von",
];
/// Words in icons' names that depict nothing, or something else in another language.
const VAGUE: &[&str] = &[
    "alt", "with", "from", "that", "this", "your", "have", "card", "test", "first", "last", "next",
    "back", "down", "over", "full", "half", "side", "line", "level", "type", "main", "pain",
    "gift", "base", "four", "five", "three", "take", "head", "face", "mask", "symbol", "open",
    "black", "white", "green", "advanced", "sale", "point", "action", "game", "suicide", "play",
    "state", "states", "zone", "block", "cross", "class", "double", "triple", "small", "large",
    "place", "plus",
];

/// How well an icon's name stands for one of its words, from the best.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Likeness {
    /// The word is the icon's whole name, or the list of subjects gives the icon for it.
    Same,
    /// The icon shows its head or face, as `fox-head` does.
    Head,
    /// The word only ends the icon's name, or the icon is of only the word's ending.
    Partial,
}

#[derive(Clone, Copy)]
struct Match {
    icon: Icon,
    likeness: Likeness,
}

impl Match {
    fn is_exact(&self) -> bool {
        self.likeness != Likeness::Partial
    }
}

/// The best icon for each word.
static BY_WORD: LazyLock<HashMap<&str, Match>> = LazyLock::new(|| {
    let mut best = HashMap::new();
    for icon in (0..INDEX.len()).map(icon_at) {
        add_words_of(icon, &mut best);
    }
    for (icon, words) in word_table(SUBJECTS_FILE) {
        for word in words {
            best.insert(
                word,
                Match {
                    icon,
                    likeness: Likeness::Same,
                },
            );
        }
    }
    best
});

/// Makes `icon` the match for each word of its name that has no better one yet.
fn add_words_of(icon: Icon, best: &mut HashMap<&'static str, Match>) {
    if icon.name.contains(|c: char| c.is_ascii_digit()) {
        return;
    }
    let words: Vec<&str> = icon.name.split('-').collect();
    for word in &words {
        let likeness = match words[..] {
            [_] => Likeness::Same,
            [_, "head" | "face"] => Likeness::Head,
            [_, last] if last == *word => Likeness::Partial,
            _ => continue,
        };
        let shortest = if likeness == Likeness::Same { 3 } else { 4 };
        let is_better = best.get(word).is_none_or(|known| likeness < known.likeness);
        if word.len() >= shortest && !VAGUE.contains(word) && is_better {
            best.insert(word, Match { icon, likeness });
        }
    }
}

/// The icon that best depicts what a name such as "Ember Fox" is about, if any does.
pub fn suiting(text: &str) -> Option<Icon> {
    let text = deunicode::deunicode(text).to_lowercase();
    let words: Vec<&str> = text
        .split(|c: char| !c.is_ascii_alphabetic())
        .filter(|word| word.len() > 1)
        .take(12)
        .collect();
    if words.len() > 1
        && let Some(icon) = in_library(&words.join("-"))
    {
        return Some(icon);
    }
    let link = (1..words.len()).find(|&at| LINKS.contains(&words[at]));
    let (subject, qualifier) = words.split_at(link.unwrap_or(words.len()));
    // In English the most important word comes last in its phrase.
    let by_importance = subject.iter().rev().chain(qualifier.iter().rev());
    let matches: Vec<Match> = by_importance.filter_map(|word| match_for(word)).collect();
    let best = matches
        .iter()
        .find(|found| found.is_exact())
        .or(matches.first())?;
    Some(best.icon)
}

fn match_for(word: &str) -> Option<Match> {
    for plural_ending in ["", "s", "es"] {
        if let Some(singular) = word.strip_suffix(plural_ending)
            && let Some(found) = BY_WORD.get(singular)
        {
            return Some(*found);
        }
    }
    if word.len() < 8 {
        return None;
    }
    // A long word such as "Stormwolf" or "Feuerdrache" ends in its subject.
    for start in 3..word.len() - 3 {
        if let Some(found) = BY_WORD.get(&word[start..])
            && found.is_exact()
        {
            return Some(Match {
                icon: found.icon,
                likeness: Likeness::Partial,
            });
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_subject_of_a_name_picks_its_icon() {
        for (name, icon) in [
            ("Ember Fox", "fox"),
            ("Crown of Wolves", "crown"),
            ("Sea Serpent", "sea-serpent"),
            ("Stormwolf", "wolf-howl"),
            ("Roter Drache", "spiked-dragon-head"),
            ("Owls", "owl"),
        ] {
            assert_eq!(suiting(name).map(|icon| icon.name), Some(icon));
        }
        assert_eq!(suiting("The First Xyzzy"), None);
    }
}
