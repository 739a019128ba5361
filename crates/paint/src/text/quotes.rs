//! Turns typewriter punctuation into a printer's.

use super::{Content, RichText};

/// The words that are written with an apostrophe in place of their first letters, and are hardly ever words without.
const CLIPPED_WORDS: [&str; 12] = [
    "em", "tis", "twas", "twere", "twill", "twould", "til", "n", "neath", "tween", "twixt", "nuff",
];

impl RichText {
    /// Curls quotes in the manner of `language`, and makes `...` and ` -- ` one character each.
    pub fn smarten(&mut self, language: &str) {
        let [open, close] = match language.split(['-', '_']).next().unwrap_or_default() {
            "de" | "cs" => ["„", "“"],
            "pl" | "ro" => ["„", "”"],
            "fr" => ["«\u{a0}", "\u{a0}»"],
            "ru" | "uk" => ["«", "»"],
            _ => ["“", "”"],
        };
        for paragraph in &mut self.paragraphs {
            let mut letters = Vec::new();
            for span in &paragraph.spans {
                match &span.content {
                    Content::Text(text) => letters.extend(text.chars()),
                    Content::Icon(_) => letters.push('x'),
                }
            }
            let mut curler = Curler {
                elisions: elisions(&letters),
                open,
                close,
                previous: ' ',
                is_in_quotation: false,
            };
            for span in &mut paragraph.spans {
                match &mut span.content {
                    Content::Text(text) => *text = curler.curl(text),
                    // An icon counts as a letter.
                    Content::Icon(_) => curler.previous = 'x',
                }
            }
        }
    }
}

/// For each `'` of a paragraph, from the last, whether it stands for letters that are left out before a word.
fn elisions(letters: &[char]) -> Vec<bool> {
    let mut elisions = Vec::new();
    let mut is_closed_later = false;
    for (at, &letter) in letters.iter().enumerate().rev() {
        if letter != '\'' {
            continue;
        }
        let after = letters[at + 1..].iter();
        let word: String = after.take_while(|c| c.is_alphanumeric()).collect();
        let is_decade = matches!(word.as_bytes(), [b'0'..=b'9', b'0', b's']);
        let is_clipped = is_decade || CLIPPED_WORDS.contains(&&*word.to_lowercase());
        // A quotation may run on into the next paragraph, but then it starts with a capital.
        let is_never_closed =
            !is_closed_later && word.starts_with(|c: char| c.is_lowercase() || c.is_numeric());
        elisions.push(is_clipped || is_never_closed);
        is_closed_later |= word.is_empty();
    }
    elisions
}

/// Follows the quotes of one paragraph from span to span.
struct Curler {
    /// What [`elisions`] says of each `'` that is still to come.
    elisions: Vec<bool>,
    open: &'static str,
    close: &'static str,
    previous: char,
    is_in_quotation: bool,
}

impl Curler {
    fn curl(&mut self, text: &str) -> String {
        let mut curled = String::new();
        for c in text.replace("...", "…").replace(" -- ", " – ").chars() {
            let starts_word = self.previous.is_whitespace() || "([{–—/“„«‘".contains(self.previous);
            match c {
                // After a digit it means inches, as in 6".
                '"' if self.previous.is_ascii_digit() && !self.is_in_quotation => curled.push(c),
                '"' => {
                    let can_open = starts_word || !self.previous.is_alphanumeric();
                    self.is_in_quotation = !self.is_in_quotation && can_open;
                    curled.push_str(if self.is_in_quotation {
                        self.open
                    } else {
                        self.close
                    });
                }
                '\'' => {
                    let is_elision = self.elisions.pop() == Some(true);
                    curled.push(if starts_word && !is_elision {
                        '‘'
                    } else {
                        '’'
                    });
                }
                other => curled.push(other),
            }
            self.previous = curled.chars().next_back().unwrap_or(c);
        }
        curled
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quotes_curl_by_language_and_inches_stay() {
        let smart = |text, language| {
            let mut rich = RichText::plain(text);
            rich.smarten(language);
            rich.words()
        };
        assert_eq!(
            smart(r#""It's 3" -- move 6"..."#, "en"),
            "“It’s 3” – move 6\"…"
        );
        assert_eq!(smart(r#"Sag "Halt"."#, "de-AT"), "Sag „Halt“.");
        assert_eq!(
            smart(
                "'Tis the '90s: rock 'n' roll, 'go on', get 'em 'cause of '99.",
                "en"
            ),
            "’Tis the ’90s: rock ’n’ roll, ‘go on’, get ’em ’cause of ’99."
        );
        assert_eq!(smart("'10 gold' or 'Run", "en"), "‘10 gold’ or ‘Run");
    }
}
