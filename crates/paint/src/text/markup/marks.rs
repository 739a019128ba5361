//! Works out which asterisks and underscores start and end bold or italic text.

use super::tokens::Token;

/// A run of `*` or `_`.
pub(super) struct Marks {
    pub mark: char,
    /// How many of them have no partner, and so are shown as they were typed.
    pub unmatched: usize,
    /// How many bold stretches it starts. It is negative if it ends them.
    pub bold: i32,
    /// The same for italic stretches.
    pub italic: i32,
    can_open: bool,
    can_close: bool,
}

impl Marks {
    /// Reads the run that `text` starts with. `before` is the line up to there.
    pub fn read(mark: char, before: &str, text: &str) -> Self {
        let after = text.trim_start_matches(mark);
        let count = text.len() - after.len();
        let previous = before.chars().next_back().unwrap_or(' ');
        let next = after.chars().next().unwrap_or(' ');
        // These are a name such as `a_b`, and a product such as `2*3`.
        let is_inside_word = match mark {
            '_' => previous.is_alphanumeric() && next.is_alphanumeric(),
            _ => count == 1 && previous.is_ascii_alphanumeric() && next.is_ascii_digit(),
        };
        // A longer run is a blank to fill in, or a rating.
        let is_markup = !is_inside_word && count <= 3;
        Self {
            mark,
            unmatched: count,
            bold: 0,
            italic: 0,
            can_open: is_markup && !next.is_whitespace(),
            can_close: is_markup && !previous.is_whitespace(),
        }
    }

    /// Uses two marks of each run for bold if both have two left, and else one of each for italic.
    fn pair_with(&mut self, closer: &mut Self) {
        let used = self.unmatched.min(closer.unmatched).min(2);
        self.unmatched -= used;
        closer.unmatched -= used;
        if used == 2 {
            self.bold += 1;
            closer.bold -= 1;
        } else {
            self.italic += 1;
            closer.italic -= 1;
        }
    }
}

/// Pairs each closing run with the nearest opening one, if there are words between them. `*/*` has
/// none, and so stays as it is.
pub(super) fn pair_marks(tokens: &mut [Token]) {
    let mut open_asterisks = Vec::new();
    let mut open_underscores = Vec::new();
    let mut last_words = 0;
    for index in 0..tokens.len() {
        let (earlier, later) = tokens.split_at_mut(index);
        let marks = match &mut later[0] {
            Token::Marks(marks) => marks,
            Token::Text(text) if text.chars().all(|c| c.is_ascii_punctuation() || c == ' ') => {
                continue;
            }
            Token::Tag(_) => continue,
            Token::Text(_) | Token::Icon(_) => {
                last_words = index;
                continue;
            }
        };
        let open: &mut Vec<usize> = if marks.mark == '_' {
            &mut open_underscores
        } else {
            &mut open_asterisks
        };
        while marks.can_close
            && marks.unmatched > 0
            && let Some(&opener_index) = open.last()
            && let Token::Marks(opener) = &mut earlier[opener_index]
        {
            if last_words <= opener_index {
                marks.can_open = false;
                open.pop();
                break;
            }
            opener.pair_with(marks);
            if opener.unmatched == 0 {
                open.pop();
            }
        }
        if marks.can_open && marks.unmatched > 0 {
            open.push(index);
        }
    }
}
