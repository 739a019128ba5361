//! Splits text into fields, and forgives the quotes that people type by hand.

use std::borrow::Cow;

/// How a field uses quotes.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Quoting {
    /// It does not start with a quote.
    Bare,
    /// It is enclosed in quotes.
    Quoted,
    /// The quote is part of the text, as in `"Run!" she said`.
    Literal,
    /// It starts with a quote that nothing closes.
    Unclosed,
}

pub(super) struct Field<'a> {
    pub row: u32,
    pub column: u32,
    pub text: Cow<'a, str>,
    pub quoting: Quoting,
    /// The field as it stands in the file.
    pub written: &'a str,
    /// The line end after it, which is empty unless it is the last of its row.
    pub end: &'a str,
}

/// A field's content, and the text from the separator or line end after it.
struct Split<'a> {
    text: Cow<'a, str>,
    quoting: Quoting,
    after: &'a str,
}

/// An iterator over all the fields of a text, row by row.
pub(super) struct Fields<'a> {
    rest: &'a str,
    /// An ASCII character. A file of one column has a line end here.
    separator: u8,
    row: u32,
    column: u32,
}

impl<'a> Fields<'a> {
    pub fn new(text: &'a str, separator: u8) -> Self {
        Self {
            rest: text,
            separator,
            row: 0,
            column: 0,
        }
    }

    fn ends_field(&self, byte: u8) -> bool {
        byte == self.separator || byte == b'\n' || byte == b'\r'
    }

    /// Finds the quote that closes `body`, which is the text after an opening one.
    fn closing_quote(&self, body: &str) -> Result<usize, Quoting> {
        let mut from = 0;
        // What is settled on if the search finds nothing better.
        let mut outcome = Err(Quoting::Unclosed);
        let mut undoubled_quotes = 0;
        let mut is_multi_line = false;
        while let Some(offset) = body[from..].find('"') {
            let quote = from + offset;
            let after = &body[quote + 1..];
            is_multi_line |= body[from..quote].contains(['\n', '\r']);
            if undoubled_quotes > 0 && is_multi_line {
                break;
            }
            if after.starts_with('"') {
                from = quote + 2;
                continue;
            }
            let may_close = after
                .trim_start_matches(' ')
                .bytes()
                .next()
                .is_none_or(|next| self.ends_field(next));
            // Quotes typed inside the text come in pairs, as in `"Say "who", then fly"`.
            if may_close && undoubled_quotes % 2 == 0 {
                return Ok(quote);
            }
            let opens_later_field =
                body[..quote].trim_end_matches(' ').bytes().last() == Some(self.separator);
            if is_multi_line || opens_later_field {
                break;
            }
            if outcome.is_err() {
                outcome = if may_close {
                    Ok(quote)
                } else {
                    Err(Quoting::Literal)
                };
            }
            undoubled_quotes += 1;
            from = quote + 1;
        }
        outcome
    }

    /// Splits the next field from what follows it.
    fn split(&self) -> Split<'a> {
        let mut quoting = Quoting::Bare;
        if let Some(body) = self.rest.trim_start_matches(' ').strip_prefix('"') {
            match self.closing_quote(body) {
                Ok(end) => {
                    let text = &body[..end];
                    let text = if text.contains('"') {
                        text.replace("\"\"", "\"").into()
                    } else {
                        text.into()
                    };
                    let after = body[end + 1..].trim_start_matches(' ');
                    return Split {
                        text,
                        quoting: Quoting::Quoted,
                        after,
                    };
                }
                Err(failure) => quoting = failure,
            }
        }
        let end = self
            .rest
            .bytes()
            .position(|byte| self.ends_field(byte))
            .unwrap_or(self.rest.len());
        Split {
            text: self.rest[..end].into(),
            quoting,
            after: &self.rest[end..],
        }
    }
}

impl<'a> Iterator for Fields<'a> {
    type Item = Field<'a>;

    fn next(&mut self) -> Option<Field<'a>> {
        if self.rest.is_empty() && self.column == 0 {
            return None;
        }
        let Split {
            text,
            quoting,
            after,
        } = self.split();
        let written = &self.rest[..self.rest.len() - after.len()];
        let ends_line = after.is_empty() || after.starts_with(['\n', '\r']);
        self.rest = after
            .strip_prefix("\r\n")
            .or_else(|| after.get(1..))
            .unwrap_or_default();
        let end = if ends_line {
            &after[..after.len() - self.rest.len()]
        } else {
            ""
        };
        let field = Field {
            row: self.row,
            column: self.column,
            text,
            quoting,
            written,
            end,
        };
        if ends_line {
            self.row += 1;
            self.column = 0;
        } else {
            self.column += 1;
        }
        Some(field)
    }
}
