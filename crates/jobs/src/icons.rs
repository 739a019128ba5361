//! `icons`: searches the bundled icons by name.

use overhand_template::icons;

/// How well an icon's name matches a search. The lowest is the best, and an earlier field outweighs a later one.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    is_inexact: bool,
    has_no_part_starting_alike: bool,
    lacks_a_disc: bool,
    has_no_whole_word: bool,
    length: usize,
    name: &'static str,
}

/// The names of the bundled icons that have all of `words`, the best first, and then any that suits their meaning.
pub fn search_icons(words: &[String]) -> Vec<&'static str> {
    let words: Vec<String> = words.iter().map(|word| word.to_lowercase()).collect();
    let mut names: Vec<&str> = icons::names().collect();
    names.retain(|name| words.iter().all(|word| name.contains(word)));
    names.sort_by_cached_key(|name| rank(name, &words));
    names.dedup();
    if let Some(icon) = icons::suiting(&words.join(" "))
        && !names.contains(&icon.name)
    {
        names.push(icon.name);
    }
    names
}

fn rank(name: &'static str, words: &[String]) -> Rank {
    let mut starts_alike = words.is_empty();
    let mut has_whole_word = false;
    for part in name.split('-') {
        for word in words {
            starts_alike |= part.starts_with(word);
            has_whole_word |= part == word;
        }
    }
    Rank {
        is_inexact: name != words.join("-"),
        has_no_part_starting_alike: !starts_alike,
        lacks_a_disc: icons::find(name).is_none_or(|icon| icon.disc.is_none()),
        has_no_whole_word: !has_whole_word,
        length: name.len(),
        name,
    }
}
