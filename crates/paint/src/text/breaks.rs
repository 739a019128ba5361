//! Where a line may end.

use std::ops::RangeInclusive;

use unicode_linebreak::{BreakOpportunity, linebreaks};
use unicode_segmentation::UnicodeSegmentation;

use super::itemize::ICON;

/// Whether a line may end at a place.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Break {
    Never,
    /// It may, with a hyphen.
    Hyphen,
    Allowed,
    Forced,
}

/// A row of more icons than this may wrap.
const ICONS_KEPT_TOGETHER: usize = 5;
/// A run of more characters than this may wrap after any slash.
const LONGEST_VALUE: usize = 16;
/// The lengths of the words that may be hyphenated, in letters.
const HYPHENATED_LENGTHS: RangeInclusive<usize> = 7..=40;

/// The break before each byte of `text`, and at its end. `hyphenate` is a language code.
pub(super) fn find(text: &str, hyphenate: Option<&str>) -> Vec<Break> {
    let mut breaks = vec![Break::Never; text.len() + 1];
    // An icon must hold on to its punctuation as a letter does, so it is replaced with a letter that
    // has the same number of bytes.
    for (at, opportunity) in linebreaks(&text.replace(ICON, "ḁ")) {
        let (before, after) = text.split_at(at);
        breaks[at] = match opportunity {
            BreakOpportunity::Mandatory => Break::Forced,
            _ if before.ends_with('\u{ad}') => Break::Hyphen,
            _ if holds_together(before, after) => Break::Never,
            BreakOpportunity::Allowed => Break::Allowed,
        };
    }
    allow_breaks_between_quoted_items(text, &mut breaks);
    allow_breaks_in_long_icon_rows(text, &mut breaks);
    if let Some(code) = hyphenate
        && let Some(&letters) = code.as_bytes().first_chunk()
        && let Some(language) = hypher::Lang::from_iso(letters)
    {
        add_hyphens(text, language, &mut breaks);
    }
    breaks
}

/// Unicode allows no break before a quotation mark, even one that opens the next item of a list after a slash.
fn allow_breaks_between_quoted_items(text: &str, breaks: &mut [Break]) {
    for (slash, _) in text.match_indices('/') {
        let (before, after) = text.split_at(slash + 1);
        if after.starts_with(['“', '‘', '«']) && !holds_together(before, after) {
            breaks[slash + 1] = Break::Allowed;
        }
    }
}

fn allow_breaks_in_long_icon_rows(text: &str, breaks: &mut [Break]) {
    let mut icons_in_row = 0;
    for (at, c) in text.char_indices() {
        icons_in_row = if c == ICON { icons_in_row + 1 } else { 0 };
        if icons_in_row > ICONS_KEPT_TOGETHER {
            breaks[at] = Break::Allowed;
        }
    }
}

fn add_hyphens(text: &str, language: hypher::Lang, breaks: &mut [Break]) {
    for (start, word) in text.unicode_word_indices() {
        let length = word.chars().count();
        if !HYPHENATED_LENGTHS.contains(&length) || !word.chars().all(char::is_alphabetic) {
            continue;
        }
        let mut at = start;
        for syllable in hypher::hyphenate_bounded(word, language, 2, 3) {
            if at > start {
                breaks[at] = Break::Hyphen;
            }
            at += syllable.len();
        }
    }
}

/// Whether a place where Unicode allows a break lies inside a value, such as a number and its icon.
fn holds_together(before: &str, after: &str) -> bool {
    let words = before.trim_end_matches(' ');
    if words.len() == before.len() {
        // With no space here, only a slash or a dash between short parts holds, as in `+1/+1` and `X-1`.
        let Some(stem) = before.strip_suffix(['/', '-', '–']) else {
            return false;
        };
        if before.ends_with('/') && is_in_long_run(before, after) {
            return false;
        }
        return !starts_with_word(stem.chars().rev()) || !starts_with_word(after.chars());
    }
    if after.starts_with(ICON) {
        return ends_with_amount(words);
    }
    // "{icon} 2" holds too, unless the icon has its number already, as in "1 {icon} 2 {icon}".
    let unsigned = after.trim_start_matches(['+', '-', '−', '×', 'x']);
    let starts_with_amount = unsigned.starts_with(|c: char| c.is_ascii_digit());
    let Some(before_icon) = words.strip_suffix(ICON) else {
        return false;
    };
    starts_with_amount && !ends_with_amount(before_icon.trim_end_matches([' ', ICON]))
}

/// Whether a place lies in a run without spaces that is too long to be one value, such as a list of choices.
fn is_in_long_run(before: &str, after: &str) -> bool {
    let is_in_run = |c: &char| !c.is_whitespace();
    let earlier = before.chars().rev().take_while(is_in_run);
    let later = after.chars().take_while(is_in_run);
    earlier.chain(later).nth(LONGEST_VALUE).is_some()
}

/// Whether the first three characters are all letters, apart from a bracket or a quotation mark.
fn starts_with_word(characters: impl Iterator<Item = char>) -> bool {
    let words = characters
        .take(5)
        .skip_while(|c| "[](){}“”‘’«»\"'".contains(*c));
    words.take(3).filter(|c| c.is_alphabetic()).count() == 3
}

/// Whether the words end in a number, or in the variable X.
fn ends_with_amount(words: &str) -> bool {
    let is_variable = words
        .strip_suffix(['X', 'x', '×'])
        .is_some_and(|rest| !rest.ends_with(char::is_alphabetic));
    is_variable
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
    fn a_list_wraps_after_its_slashes_whatever_its_items() {
        assert_eq!(marked("[Oak]/[Ash]", None), "[Oak]/|[Ash]");
        assert_eq!(marked("“Oak”/“Ash”", None), "“Oak”/|“Ash”");
        assert_eq!(marked("2@/3@/Ox/Elk/Ax/4@", None), "2@/3@/|Ox/|Elk/|Ax/4@");
        assert_eq!(marked("[A]/[B] @/@", None), "[A]/[B] |@/@");
    }

    #[test]
    fn words_hyphenate_by_language() {
        assert_eq!(marked("Verteidiger", Some("de")), "Ver~tei~di~ger");
        assert_eq!(marked("Verteidiger", Some("zz")), "Verteidiger");
    }
}
