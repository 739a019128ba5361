//! Magic's plain text as rich text: symbols drawn, and reminders, ability words and flavour in italics.

use crate::symbols::{self, ICON_PREFIX};

/// Words before a dash that are rules, not flavour.
const UPRIGHT: &str = "Boast,Forecast,Gotcha,Visit,Prize,Whack,Doodle,Buzz,To solve,Solved,Companion,Exhaust,Prototype,Max speed,Power-up";
pub(crate) const DASHES: [&str; 5] = [" — ", " ― ", " – ", "～", " - "];

/// Writes markup whose symbols are those of one frame pack.
#[derive(Clone, Copy)]
pub(crate) struct Writer<'a> {
    pub pack: &'a str,
}

impl Writer<'_> {
    /// With its symbols, and nothing else taken for markup.
    pub fn plain(self, text: &str) -> String {
        let mut pieces = text.split('{');
        let mut markup = escaped(pieces.next().unwrap_or_default());
        for piece in pieces {
            let known = piece.split_once('}').and_then(|(inside, rest)| {
                // Old printings run several together, as in `{2U}`.
                let apart = || {
                    inside
                        .chars()
                        .map(|c| symbols::code(&c.to_string()))
                        .collect::<Option<Vec<_>>>()
                };
                Some((
                    symbols::code(inside)
                        .map(|code| vec![code])
                        .or_else(apart)
                        .filter(|codes| !codes.is_empty())?,
                    rest,
                ))
            });
            match known {
                Some((codes, rest)) => {
                    markup.extend(
                        codes
                            .iter()
                            .map(|code| format!("{{icon:{ICON_PREFIX}{}:{code}}}", self.pack)),
                    );
                    markup += &escaped(rest);
                }
                None => markup += &escaped(&format!("{{{piece}")),
            }
        }
        markup
    }

    /// `upright` are further words before a dash that stay so.
    pub fn rules(self, text: &str, upright: &[&str]) -> String {
        let paragraphs = text.lines().map(|paragraph| {
            let (bullet, rest) = paragraph
                .strip_prefix('•')
                .map_or(("", paragraph), |rest| ("• ", rest.trim_start()));
            // A mode that the card names elsewhere is a choice.
            let is_choice = |word: &str| !bullet.is_empty() && text.matches(word).count() > 1;
            match leading_word(rest)
                .filter(|word| !is_rule(word) && !upright.contains(word) && !is_choice(word))
            {
                Some(word) => {
                    format!(
                        "{bullet}<i>{}</i>{}",
                        self.plain(word),
                        self.with_reminders(&rest[word.len()..])
                    )
                }
                None => format!("{bullet}{}", self.with_reminders(rest)),
            }
        });
        paragraphs.collect::<Vec<_>>().join("\n")
    }

    fn with_reminders(self, text: &str) -> String {
        let (mut markup, mut depth) = (String::new(), 0_usize);
        for c in self.plain(text).chars() {
            let (opens, closes) = (
                matches!(c, '(' | '（'),
                matches!(c, ')' | '）') && depth > 0,
            );
            markup += if opens && depth == 0 { "<i>" } else { "" };
            markup.push(c);
            depth = depth + usize::from(opens) - usize::from(closes);
            markup += if closes && depth == 0 { "</i>" } else { "" };
        }
        markup + if depth > 0 { "</i>" } else { "" }
    }

    /// A title between asterisks is set upright.
    pub fn flavor(self, text: &str) -> String {
        let pieces: Vec<&str> = if text.matches('*').count().is_multiple_of(2) {
            text.split('*').collect()
        } else {
            vec![text]
        };
        let each = pieces
            .iter()
            .enumerate()
            .filter(|(_, piece)| !piece.is_empty())
            .map(|(index, piece)| {
                let piece = self.plain(piece).replace('\n', "<br>");
                if index % 2 == 0 {
                    format!("<i>{piece}</i>")
                } else {
                    piece
                }
            });
        each.collect()
    }
}

fn escaped(text: &str) -> String {
    let mut markup = String::with_capacity(text.len());
    for (at, c) in text.char_indices() {
        // A colon before a letter could start an icon's name, and a hyphen or stop before a space a list.
        let is_markup = "*_{[<&\\@".contains(c)
            || c == ':' && text[at + 1..].starts_with(char::is_alphabetic)
            || c == '-' && at == 0;
        if is_markup {
            markup += &format!("&#{};", u32::from(c))
        } else {
            markup.push(c)
        }
    }
    markup
}

/// The few words that a paragraph starts with, before a dash and more.
pub(crate) fn leading_word(paragraph: &str) -> Option<&str> {
    let splits = DASHES[..4]
        .iter()
        .filter_map(|dash| paragraph.split_once(dash));
    let (word, rest) = splits.min_by_key(|(word, _)| word.len())?;
    let is_short = word.split(' ').count() <= 6
        && word.chars().count()
            <= if word.contains(' ') || word.is_ascii() {
                40
            } else {
                20
            };
    (is_short
        && !rest.trim().is_empty()
        && !word.contains([':', '{', '(', '"', '：', '、', '。', '，']))
    .then_some(word)
}

pub(crate) fn is_rule(word: &str) -> bool {
    let is_numeral =
        word.chars().all(|c| "IVX, ".contains(c)) || !word.contains(char::is_alphabetic);
    is_numeral
        || word.starts_with("Choose")
        || word.ends_with(" choice")
        || UPRIGHT.split(',').any(|known| known == word)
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
