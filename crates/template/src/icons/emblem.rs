//! Picks the emblem that a game takes from its name.
//!
//! Cards that are printed later join a deck that exists, so a name must give the same emblem in every version. That is
//! why these rules and words are kept apart from those for a card's picture, which are free to improve.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::{INDEX, Icon, icon_at, in_library, word_table};

const EMBLEMS_FILE: &str = include_str!("../../../../assets/icons/emblems.txt");

/// Only so many words of a name are looked at.
const MOST_WORDS: usize = 12;
/// What comes after one of these only qualifies the subject.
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

/// How well an icon stands for a word, from the best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    /// It shows the thing itself.
    Same,
    /// It shows the thing's head or face.
    Head,
    /// It shows one sort of the thing, or only the end of the word.
    Loose,
}

#[derive(Clone, Copy)]
struct Candidate {
    icon: Icon,
    fit: Fit,
}

/// The best icon for each word.
static BY_WORD: LazyLock<HashMap<&str, Candidate>> = LazyLock::new(|| {
    let mut best: HashMap<&str, Candidate> = HashMap::new();
    for icon in (0..INDEX.len()).map(icon_at) {
        if icon.name.contains(|letter: char| letter.is_ascii_digit()) {
            continue;
        }
        let words: Vec<&str> = icon.name.split('-').collect();
        for &word in &words {
            let fit = match words[..] {
                [_] => Fit::Same,
                [_, "head" | "face"] => Fit::Head,
                [_, last] if last == word => Fit::Loose,
                _ => continue,
            };
            let shortest = if fit == Fit::Same { 3 } else { 4 };
            let is_better = best.get(word).is_none_or(|known| fit < known.fit);
            if is_better && word.len() >= shortest && !VAGUE.contains(&word) {
                best.insert(word, Candidate { icon, fit });
            }
        }
    }
    for (icon, words) in word_table(EMBLEMS_FILE) {
        for word in words {
            let fit = Fit::Same;
            best.insert(word, Candidate { icon, fit });
        }
    }
    best
});

/// The icon that depicts what a game is called, if any does.
pub(crate) fn emblem_of_game(name: &str) -> Option<Icon> {
    let name = deunicode::deunicode(name).to_lowercase();
    let words: Vec<&str> = name
        .split(|letter: char| !letter.is_ascii_alphabetic())
        .filter(|word| word.len() > 1)
        .take(MOST_WORDS)
        .collect();
    if words.len() > 1
        && let Some(icon) = in_library(&words.join("-"))
    {
        return Some(icon);
    }
    let link = (1..words.len()).find(|&at| LINKS.contains(&words[at]));
    let (subject, qualifier) = words.split_at(link.unwrap_or(words.len()));
    let by_importance = subject.iter().rev().chain(qualifier.iter().rev());
    let candidates = by_importance.filter_map(|word| candidate_for(word));
    let best = candidates.min_by_key(|candidate| candidate.fit == Fit::Loose)?;
    Some(best.icon)
}

fn candidate_for(word: &str) -> Option<Candidate> {
    const SHORTEST_COMPOUND: usize = 8;
    let forms = [Some(word), word.strip_suffix('s'), word.strip_suffix("es")];
    if let Some(found) = forms
        .into_iter()
        .flatten()
        .find_map(|form| BY_WORD.get(form))
    {
        return Some(*found);
    }
    if word.len() < SHORTEST_COMPOUND {
        return None;
    }
    // A made-up name such as "Stormwolf" ends in its subject.
    let mut endings = (3..word.len() - 3).filter_map(|start| BY_WORD.get(&word[start..]));
    let icon = endings.find(|found| found.fit != Fit::Loose)?.icon;
    let fit = Fit::Loose;
    Some(Candidate { icon, fit })
}
