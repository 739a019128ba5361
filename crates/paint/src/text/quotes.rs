//! Turns typewriter punctuation into a printer's.

use super::{Content, RichText};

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
            let mut curler = Curler {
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

/// Follows the quotes of one paragraph from span to span.
struct Curler {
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
                '\'' => curled.push(if starts_word { '‘' } else { '’' }),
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
    }
}
