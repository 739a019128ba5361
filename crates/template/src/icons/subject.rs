//! Picks an icon that suits a card's name.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::{INDEX, Icon, at, in_library, table};

pub(super) const SUBJECTS: &str = include_str!("../../../../assets/icons/subjects.txt");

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

/// For each word, the icon to show, and whether that icon is of the word itself or only has it in its name.
static BY_WORD: LazyLock<HashMap<&str, (Icon, bool)>> = LazyLock::new(|| {
    let mut best: HashMap<&str, (usize, Icon)> = HashMap::new();
    for icon in (0..INDEX.len())
        .map(at)
        .filter(|icon| !icon.name.contains(|c: char| c.is_ascii_digit()))
    {
        let words: Vec<&str> = icon.name.split('-').collect();
        for word in &words {
            let rank = match words[..] {
                [_] => 0,
                [_, "head" | "face"] => 1,
                [_, last] if last == *word => 2,
                _ => continue,
            };
            if word.len() >= 4 - usize::from(rank == 0)
                && !VAGUE.contains(word)
                && best.get(word).is_none_or(|known| rank < known.0)
            {
                best.insert(word, (rank, icon));
            }
        }
    }
    let found = best
        .into_iter()
        .map(|(word, (rank, icon))| (word, (icon, rank < 2)));
    found
        .chain(
            table(SUBJECTS).flat_map(|(icon, words)| words.map(move |word| (word, (icon, true)))),
        )
        .collect()
});

pub fn suiting(text: &str) -> Option<Icon> {
    let text = deunicode::deunicode(text).to_lowercase();
    let words: Vec<&str> = text
        .split(|c: char| !c.is_ascii_alphabetic())
        .filter(|word| word.len() > 1)
        .take(12)
        .collect();
    if let Some(whole) = in_library(&words.join("-")).filter(|_| words.len() > 1) {
        return Some(whole);
    }
    let link = words
        .iter()
        .skip(1)
        .position(|word| LINKS.contains(word))
        .map_or(words.len(), |index| index + 1);
    // In English the subject comes last in its phrase.
    let by_importance = words[..link].iter().rev().chain(words[link..].iter().rev());
    let matches: Vec<(Icon, bool)> = by_importance.filter_map(|word| lookup(word)).collect();
    matches
        .iter()
        .find(|(_, exact)| *exact)
        .or(matches.first())
        .map(|(icon, _)| *icon)
}

fn lookup(word: &str) -> Option<(Icon, bool)> {
    let forms = [Some(word), word.strip_suffix('s'), word.strip_suffix("es")];
    let direct = forms
        .into_iter()
        .flatten()
        .find_map(|form| BY_WORD.get(form).copied());
    // "Stormwolf" and "Feuerdrache" end in their subject.
    let ending = || {
        (3..word.len().saturating_sub(3))
            .find_map(|start| BY_WORD.get(&word[start..]).filter(|(_, exact)| *exact))
    };
    direct.or_else(|| {
        ending()
            .filter(|_| word.len() >= 8)
            .map(|(icon, _)| (*icon, false))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_subject_of_a_name_picks_its_icon() {
        let picks = [
            "Ember Fox",
            "Crown of Wolves",
            "Sea Serpent",
            "Stormwolf",
            "Roter Drache",
            "Owls",
        ]
        .map(|name| suiting(name).map(|icon| icon.name));
        assert_eq!(
            picks,
            [
                "fox",
                "crown",
                "sea-serpent",
                "wolf-howl",
                "spiked-dragon-head",
                "owl"
            ]
            .map(Some)
        );
        assert_eq!(suiting("The First Xyzzy"), None);
    }
}
