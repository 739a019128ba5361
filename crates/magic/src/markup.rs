//! Magic's plain text as rich text: symbols drawn, and reminders, ability words and flavour in italics.

use crate::symbols::{self, ICON_PREFIX, loyalty};

/// Words before a dash that are rules, not flavour.
const UPRIGHT: [&str; 15] = [
    "Boast",
    "Forecast",
    "Gotcha",
    "Visit",
    "Prize",
    "Whack",
    "Doodle",
    "Buzz",
    "To solve",
    "Solved",
    "Companion",
    "Exhaust",
    "Prototype",
    "Max speed",
    "Power-up",
];
/// What the printed languages put after a label. The last is a plain hyphen, which is too common to mark an ability word.
pub(crate) const DASHES: [&str; 5] = [" — ", " ― ", " – ", "～", " - "];

/// Writes markup whose symbols are those of one frame pack.
#[derive(Clone, Copy)]
pub(crate) struct Writer<'a> {
    /// The pack's id.
    pub pack: &'a str,
}

impl Writer<'_> {
    /// Writes text with its symbols as icons, and with nothing else taken for markup.
    pub fn plain(self, text: &str) -> String {
        let mut pieces = text.split('{');
        let mut markup = self.with_loyalty(pieces.next().unwrap_or_default());
        for piece in pieces {
            if let Some((inside, rest)) = piece.split_once('}')
                && let Some(codes) = symbol_codes(inside)
            {
                for code in codes {
                    markup += &self.icon(&code);
                }
                markup += &self.with_loyalty(rest);
            } else {
                markup += &self.with_loyalty(&format!("{{{piece}"));
            }
        }
        markup
    }

    fn icon(self, code: &str) -> String {
        format!("{{icon:{ICON_PREFIX}{}:{code}}}", self.pack)
    }

    /// Writes text that has no symbols in braces, with each loyalty cost such as `[+1]` as its badge.
    fn with_loyalty(self, text: &str) -> String {
        let mut pieces = text.split('[');
        let mut markup = escaped(pieces.next().unwrap_or_default());
        for piece in pieces {
            if let Some((cost, rest)) = piece.split_once(']')
                && let Some(code) = loyalty::code(cost)
            {
                markup += &self.icon(&code);
                markup += &escaped(rest);
            } else {
                markup += &escaped(&format!("[{piece}"));
            }
        }
        markup
    }

    /// Writes rules with their reminders and ability words in italics, except for the words in `upright`.
    pub fn rules(self, text: &str, upright: &[&str]) -> String {
        let mut paragraphs = Vec::new();
        for line in text.lines() {
            let after_bullet = line.strip_prefix('•');
            let mut markup = String::new();
            let mut rest = line;
            if let Some(mode) = after_bullet {
                markup += "• ";
                rest = mode.trim_start();
            }
            if let Some(word) = leading_word(rest) {
                // The name of a mode is part of the rules if the card mentions it elsewhere.
                let is_choice = after_bullet.is_some() && text.matches(word).count() > 1;
                if !is_rule(word) && !upright.contains(&word) && !is_choice {
                    markup += &format!("<i>{}</i>", self.plain(word));
                    rest = &rest[word.len()..];
                }
            }
            paragraphs.push(markup + &self.with_reminders(rest));
        }
        paragraphs.join("\n")
    }

    /// Writes text with all that is in round brackets in italics.
    fn with_reminders(self, text: &str) -> String {
        let mut markup = String::new();
        let mut depth = 0;
        for c in self.plain(text).chars() {
            if matches!(c, '(' | '（') {
                if depth == 0 {
                    markup += "<i>";
                }
                depth += 1;
            }
            markup.push(c);
            if matches!(c, ')' | '）') && depth > 0 {
                depth -= 1;
                if depth == 0 {
                    markup += "</i>";
                }
            }
        }
        if depth > 0 {
            markup += "</i>";
        }
        markup
    }

    /// Writes flavour text in italics. A title between asterisks is set upright.
    pub fn flavor(self, text: &str) -> String {
        let are_paired = text.matches('*').count().is_multiple_of(2);
        let pieces = if are_paired {
            text.split('*').collect()
        } else {
            vec![text]
        };
        let mut markup = String::new();
        for (index, piece) in pieces.into_iter().enumerate() {
            let piece = self.plain(piece).replace('\n', "<br>");
            let is_title = index % 2 == 1;
            if is_title || piece.is_empty() {
                markup += &piece;
            } else {
                markup += &format!("<i>{piece}</i>");
            }
        }
        markup
    }
}

/// The codes of the symbols between one pair of braces, unless something else is there. Old printings run several
/// together, as in `{2U}`.
fn symbol_codes(inside: &str) -> Option<Vec<String>> {
    if inside.is_empty() {
        return None;
    }
    match symbols::code(inside) {
        Some(code) => Some(vec![code]),
        None => inside
            .chars()
            .map(|c| symbols::code(&c.to_string()))
            .collect(),
    }
}

/// Writes each character that could start markup as its numbered entity.
fn escaped(text: &str) -> String {
    let mut markup = String::with_capacity(text.len());
    for (at, c) in text.char_indices() {
        let could_start_icon = c == ':' && text[at + 1..].starts_with(char::is_alphabetic);
        let could_start_list = c == '-' && at == 0;
        if "*_{[<&\\@".contains(c) || could_start_icon || could_start_list {
            markup += &format!("&#{};", u32::from(c));
        } else {
            markup.push(c);
        }
    }
    markup
}

/// The few words that a paragraph starts with, if a dash and more text follow them.
pub(crate) fn leading_word(paragraph: &str) -> Option<&str> {
    let splits = DASHES[..4]
        .iter()
        .filter_map(|dash| paragraph.split_once(dash));
    let (word, rest) = splits.min_by_key(|(word, _)| word.len())?;
    // A script that has no spaces says more with each character.
    let max_length = if word.contains(' ') || word.is_ascii() {
        40
    } else {
        20
    };
    let is_short = word.split(' ').count() <= 6 && word.chars().count() <= max_length;
    let is_sentence = word.contains([':', '{', '(', '"', '：', '、', '。', '，']);
    if !is_short || is_sentence || rest.trim().is_empty() {
        return None;
    }
    Some(word)
}

/// Whether the English words before a dash are part of the rules, and so stay upright.
pub(crate) fn is_rule(word: &str) -> bool {
    let is_numeral =
        word.chars().all(|c| "IVX, ".contains(c)) || !word.contains(char::is_alphabetic);
    is_numeral || word.starts_with("Choose") || word.ends_with(" choice") || UPRIGHT.contains(&word)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rules(text: &str) -> String {
        Writer { pack: "p" }
            .rules(text, &[])
            .replace("icon:mana:p:", "")
    }

    #[test]
    fn reminders_and_words_of_flavour_lean() {
        assert_eq!(
            rules("Dread Gaze — {T}: Scry 1. (Look (once).)"),
            "<i>Dread Gaze</i> — {T}: Scry 1. <i>(Look (once).)</i>"
        );
        assert_eq!(
            rules("Choose one —\n• Duck — Draw."),
            "Choose one —\n• <i>Duck</i> — Draw."
        );
    }

    #[test]
    fn rules_before_a_dash_stay_upright() {
        for text in [
            "Boast — {1}: Draw.",
            "Ward—Pay 2 life.",
            "1 — Draw.",
            "+ {1} — Draw.",
            "Choose Sun or Moon.\n• Sun — Draw.",
        ] {
            assert_eq!(rules(text), text);
        }
    }

    #[test]
    fn loyalty_costs_in_a_sentence_are_badges() {
        assert_eq!(
            rules("[+1], [−12], [-X] and [0], but [7] [with reach]"),
            "{UP1}, {DOWN12}, {DOWNX} and {LEVEL0}, but &#91;7] &#91;with reach]"
        );
    }

    #[test]
    fn symbols_are_drawn_and_nothing_else_is_markup() {
        assert_eq!(
            rules("{W/U/P}{2U}{½} {tin} */*"),
            "{WUP}{2}{U}{HALF} &#123;tin} &#42;/&#42;"
        );
        assert_eq!(
            Writer { pack: "p" }.flavor("—*Tales*, II"),
            "<i>—</i>Tales<i>, II</i>"
        );
    }
}
