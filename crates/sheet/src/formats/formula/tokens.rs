//! Cuts a formula into the references, names and functions that it is made of.

use std::ops::Range;

use super::reference::{Corner, Reference};

/// How references are written.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::formats) enum Syntax {
    /// `Cards!A1:B2`
    Excel,
    /// `[$Cards.A1:.B2]`
    Open,
    /// `Cards.A1:Cards.B2`, as in the attributes of an ODS file that list only addresses.
    OpenAddresses,
}

#[derive(PartialEq)]
pub(in crate::formats) enum Token {
    Reference(Reference),
    /// A function's name in upper case, without a prefix such as `_xlfn.`.
    Function(String),
    /// A name that the workbook may define, in lower case.
    Name(String),
    /// Columns of one of Excel's tables, as in `Cards[Cost]`.
    Table {
        /// In lower case. It is empty inside the table itself.
        name: String,
        /// Where the brackets are in the formula.
        brackets: Range<usize>,
    },
    /// What stands between double quotes.
    Text(String),
    /// An operator, a bracket or a separator.
    Sign(char),
}

struct Scanner<'a> {
    formula: &'a str,
    at: usize,
}

/// The tokens of a formula, without its numbers, truth values and errors.
pub(in crate::formats) fn tokens(formula: &str, syntax: Syntax) -> Vec<Token> {
    let mut scanner = Scanner { formula, at: 0 };
    let mut tokens = Vec::new();
    while let Some(next) = scanner.peek() {
        let start = scanner.at;
        let token = match next {
            _ if next.is_whitespace() => None,
            _ if syntax == Syntax::OpenAddresses => scanner.open_reference(),
            '"' => Some(Token::Text(scanner.quoted('"'))),
            '#' => scanner.error(),
            '[' if syntax == Syntax::Open => scanner.bracketed_reference(),
            '[' => scanner.after_brackets(),
            '\'' if syntax == Syntax::Excel => scanner.after_quoted_worksheet(),
            _ if is_in_word(next) => scanner.after_word(syntax),
            _ => Some(Token::Sign(next)),
        };
        if scanner.at == start {
            scanner.at += next.len_utf8();
        }
        tokens.extend(token);
    }
    tokens
}

fn is_in_word(character: char) -> bool {
    character.is_alphanumeric() || !character.is_ascii() || "_.$\\".contains(character)
}

impl<'a> Scanner<'a> {
    fn peek(&self) -> Option<char> {
        self.formula[self.at..].chars().next()
    }

    /// Passes the character if it is next.
    fn pass(&mut self, character: char) -> bool {
        let is_next = self.peek() == Some(character);
        if is_next {
            self.at += character.len_utf8();
        }
        is_next
    }

    fn pass_while(&mut self, belongs: impl Fn(char) -> bool) -> &'a str {
        let rest = &self.formula[self.at..];
        let length = rest.find(|c| !belongs(c)).unwrap_or(rest.len());
        self.at += length;
        &rest[..length]
    }

    /// Reads a text in quotes, inside which the quote is doubled.
    fn quoted(&mut self, quote: char) -> String {
        let mut text = String::new();
        self.pass(quote);
        loop {
            text += self.pass_while(|c| c != quote);
            if !(self.pass(quote) && self.pass(quote)) {
                return text;
            }
            text.push(quote);
        }
    }

    fn error(&mut self) -> Option<Token> {
        self.pass('#');
        self.pass_while(|c| c.is_ascii_uppercase() || "!?".contains(c));
        None
    }

    /// Passes nested square brackets, inside which `'` keeps the next character from counting.
    fn brackets(&mut self) -> Range<usize> {
        let start = self.at;
        let mut depth = 0;
        let mut is_escaped = false;
        while let Some(next) = self.peek() {
            self.at += next.len_utf8();
            match next {
                '[' if !is_escaped => depth += 1,
                ']' if !is_escaped => depth -= 1,
                _ => {}
            }
            is_escaped = next == '\'' && !is_escaped;
            if depth == 0 {
                break;
            }
        }
        start..self.at
    }

    /// Brackets with no name before them hold a table's columns, or the number of another file.
    fn after_brackets(&mut self) -> Option<Token> {
        let brackets = self.brackets();
        let worksheet = self.pass_while(is_in_word);
        if self.pass('!') {
            return self.in_worksheet(format!("[]{worksheet}"));
        }
        let name = String::new();
        Some(Token::Table { name, brackets })
    }

    fn after_quoted_worksheet(&mut self) -> Option<Token> {
        let worksheet = self.quoted('\'');
        self.pass('!');
        self.in_worksheet(worksheet)
    }

    /// Reads what follows the `!` after a worksheet's name.
    fn in_worksheet(&mut self, worksheet: String) -> Option<Token> {
        let is_foreign = worksheet.contains([':', '[']);
        if let Some(reference) = self.excel_reference() {
            return Some(Token::Reference(Reference {
                worksheet: Some(worksheet),
                is_foreign,
                ..reference
            }));
        }
        match self.pass_while(is_in_word) {
            "" => None,
            name => Some(Token::Name(name.to_lowercase())),
        }
    }

    fn after_word(&mut self, syntax: Syntax) -> Option<Token> {
        let start = self.at;
        let word = self.pass_while(is_in_word);
        let end = self.at;
        if self.peek() == Some('(') {
            let name = word.rsplit('.').next().unwrap_or(word);
            return Some(Token::Function(name.to_uppercase()));
        }
        if syntax == Syntax::Excel {
            if self.peek() == Some('[') {
                let name = word.to_lowercase();
                let brackets = self.brackets();
                return Some(Token::Table { name, brackets });
            }
            if self.pass(':') {
                self.pass_while(is_in_word);
            }
            if self.pass('!') {
                return self.in_worksheet(self.formula[start..self.at - 1].to_owned());
            }
            self.at = start;
            if let Some(reference) = self.excel_reference() {
                return Some(Token::Reference(reference));
            }
            self.at = end;
        }
        let name = word.to_lowercase();
        let is_value = name.starts_with(|c: char| c.is_ascii_digit() || c == '.')
            || name.starts_with("_xlpm.")
            || ["true", "false"].contains(&&*name);
        if is_value {
            None
        } else {
            Some(Token::Name(name))
        }
    }

    fn corner(&mut self, belongs: impl Fn(char) -> bool) -> Option<Corner> {
        let start = self.at;
        self.pass_while(belongs);
        Corner::read(self.formula, start..self.at).filter(|_| self.peek() != Some('('))
    }

    /// Reads `A1`, `A1:B2`, `A:B` or `1:2`, and else passes nothing.
    fn excel_reference(&mut self) -> Option<Reference> {
        let start = self.at;
        let first = self.corner(is_in_word);
        let end_of_first = self.at;
        let mut last = None;
        if self.pass(':') {
            last = self.corner(is_in_word);
        }
        if last.is_none() {
            self.at = end_of_first;
            last = first.clone().filter(Corner::is_cell);
        }
        let (Some(first), Some(last)) = (first, last) else {
            self.at = start;
            return None;
        };
        Some(Reference {
            worksheet: None,
            is_foreign: false,
            first,
            last,
        })
    }

    fn bracketed_reference(&mut self) -> Option<Token> {
        self.pass('[');
        let token = self.open_reference();
        self.pass_while(|c| c != ']');
        self.pass(']');
        token
    }

    /// Reads up to the full stop before an address. Another file's name is kept in brackets.
    fn open_worksheet(&mut self) -> Option<String> {
        let mut name = String::new();
        loop {
            self.pass('$');
            name += &match self.peek() {
                Some('\'') => self.quoted('\''),
                _ => self.pass_while(|c| !".:]# ".contains(c)).to_owned(),
            };
            if !self.pass('#') {
                break;
            }
            name += "[]";
        }
        self.pass('.');
        if name.is_empty() { None } else { Some(name) }
    }

    fn open_reference(&mut self) -> Option<Token> {
        let is_in_corner = |c: char| c.is_ascii_alphanumeric() || c == '$';
        let worksheet = self.open_worksheet();
        let first = self.corner(is_in_corner)?;
        let mut last = first.clone();
        let mut is_foreign = worksheet.as_ref().is_some_and(|name| name.contains('['));
        if self.pass(':') {
            let other = self.open_worksheet();
            is_foreign |= other.is_some() && other != worksheet;
            last = self.corner(is_in_corner)?;
        }
        Some(Token::Reference(Reference {
            worksheet,
            is_foreign,
            first,
            last,
        }))
    }
}
