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
            let (mut before, mut quoting) = (' ', false);
            for span in &mut paragraph.spans {
                let Content::Text(text) = &mut span.content else {
                    before = 'x';
                    continue;
                };
                let mut curled = String::new();
                for c in text.replace("...", "…").replace(" -- ", " – ").chars() {
                    let opens = before.is_whitespace() || "([{–—/“„«‘".contains(before);
                    match c {
                        // 6" is a distance.
                        '"' if before.is_ascii_digit() && !quoting => curled.push(c),
                        '"' => {
                            quoting = !quoting && (opens || !before.is_alphanumeric());
                            curled.push_str(if quoting { open } else { close });
                        }
                        '\'' => curled.push(if opens { '‘' } else { '’' }),
                        other => curled.push(other),
                    }
                    before = curled.chars().next_back().unwrap_or(c);
                }
                *text = curled;
            }
        }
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
