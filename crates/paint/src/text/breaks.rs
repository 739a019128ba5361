//! Where a line may end.

use unicode_linebreak::{BreakOpportunity, linebreaks};
use unicode_segmentation::UnicodeSegmentation;

use super::itemize::ICON;

/// What may happen after a character.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Break {
    Never,
    Hyphen,
    Allowed,
    Forced,
}

/// A row of more icons than this may wrap.
const ICONS_KEPT_TOGETHER: usize = 5;
const SHORTEST_HYPHENATED_WORD: usize = 7;

/// The break before each byte of `text`, and at its end. `hyphenate` is a language code.
pub(super) fn find(text: &str, hyphenate: Option<&str>) -> Vec<Break> {
    let mut breaks = vec![Break::Never; text.len() + 1];
    // An icon holds on to its punctuation as a letter does. This letter has as many bytes as its stand-in.
    for (at, opportunity) in linebreaks(&text.replace(ICON, "ḁ")) {
        let (before, after) = text.split_at(at);
        breaks[at] = match opportunity {
            BreakOpportunity::Mandatory => Break::Forced,
            _ if before.ends_with('\u{ad}') => Break::Hyphen,
            _ if holds_together(before, after) => Break::Never,
            BreakOpportunity::Allowed => Break::Allowed,
        };
    }
    let mut row = 0;
    for (at, c) in text.char_indices() {
        row = if c == ICON { row + 1 } else { 0 };
        if row > ICONS_KEPT_TOGETHER {
            breaks[at] = Break::Allowed;
        }
    }
    if let Some(language) =
        hyphenate.and_then(|code| hypher::Lang::from_iso(code.as_bytes().first_chunk().copied()?))
    {
        for (start, word) in text.unicode_word_indices() {
            let letters = word.chars().count();
            if (SHORTEST_HYPHENATED_WORD..=40).contains(&letters)
                && word.chars().all(char::is_alphabetic)
            {
                let mut at = start;
                for syllable in hypher::hyphenate_bounded(word, language, 2, 3) {
                    if at > start {
                        breaks[at] = Break::Hyphen;
                    }
                    at += syllable.len();
                }
            }
        }
    }
    breaks
}

fn holds_together(before: &str, after: &str) -> bool {
    let words = before.trim_end_matches(' ');
    if words.len() == before.len() {
        // `+1/+1` and `X-1` are single values, and Chinese sets no space between a number and its icon.
        let letters = |chars: &mut dyn Iterator<Item = char>| {
            chars.take(3).take_while(|c| c.is_alphabetic()).count()
        };
        return before.strip_suffix(['/', '-', '–']).is_some_and(|stem| {
            letters(&mut stem.chars().rev()) < 3 || letters(&mut after.chars()) < 3
        });
    }
    if after.starts_with(ICON) {
        return ends_with_amount(words);
    }
    // "{icon} 2" holds too, unless the icon has its number already, as in "1 {icon} 2 {icon}".
    let amount = after
        .trim_start_matches(['+', '-', '−', '×', 'x'])
        .starts_with(|c: char| c.is_ascii_digit());
    amount
        && words
            .strip_suffix(ICON)
            .is_some_and(|rest| !ends_with_amount(rest.trim_end_matches([' ', ICON])))
}

fn ends_with_amount(words: &str) -> bool {
    let variable = words
        .strip_suffix(['X', 'x', '×'])
        .is_some_and(|rest| !rest.ends_with(char::is_alphabetic));
    variable
        || words
            .trim_end_matches(['+', '%'])
            .ends_with(|c: char| c.is_numeric())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `@` is an icon; `|` marks a break and `~` a hyphen.
    fn marked(text: &str, language: Option<&str>) -> String {
        let text = text.replace('@', &ICON.to_string());
        let breaks = find(&text, language);
        let mark = |at: usize| match breaks[at] {
            Break::Allowed => "|",
            Break::Hyphen => "~",
            _ => "",
        };
        text.char_indices()
            .map(|(at, c)| format!("{}{c}", mark(at)))
            .collect::<String>()
            .replace(ICON, "@")
    }

    #[test]
    fn an_icon_keeps_its_number_and_punctuation() {
        assert_eq!(
            marked("Pay 2 @, gain X @ (@) or @ +1.", None),
            "Pay |2 @, |gain |X @ |(@) |or |@ +1."
        );
        assert_eq!(marked("1 @ 2 @ box @", None), "1 @ |2 @ |box |@");
    }

    #[test]
    fn values_stay_whole_and_long_rows_of_icons_wrap() {
        assert_eq!(
            marked("+1/+1 and/else @@@@@@@", None),
            "+1/+1 |and/|else |@@@@@|@|@"
        );
    }

    #[test]
    fn words_hyphenate_by_language() {
        assert_eq!(marked("Verteidiger", Some("de")), "Ver~tei~di~ger");
        assert_eq!(marked("Verteidiger", Some("zz")), "Verteidiger");
    }
}
