//! How rare a card is, as a rank that a theme can draw as a symbol.

const WORDS_FILE: &str = include_str!("../../../../assets/words/rarities.txt");

/// The rank from `1` to `5` that a cell of small print gives, if it names a rarity.
pub(super) fn rank(header: &str, text: &str) -> Option<&'static str> {
    let is_rarity_column = line_with(header) == Some("header");
    let word = text.trim();
    if !is_rarity_column && word.len() == 1 {
        return None;
    }
    match word {
        "1" => Some("1"),
        "2" => Some("2"),
        "3" => Some("3"),
        "4" => Some("4"),
        "5" => Some("5"),
        _ => line_with(word).filter(|name| *name != "header"),
    }
}

/// The first word of the line that lists a word.
fn line_with(word: &str) -> Option<&'static str> {
    let word = word.trim().to_lowercase().replace(' ', "-");
    for line in WORDS_FILE.lines().filter(|line| !line.starts_with('#')) {
        let mut words = line.split_whitespace();
        let name = words.next();
        if words.any(|known| known == word) {
            return name;
        }
    }
    None
}
