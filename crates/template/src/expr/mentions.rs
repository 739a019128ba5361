//! Finds the names that an expression reads, such as `card.attack`, without working it out.

use std::ops::Range;

const KEYWORDS: [&str; 18] = [
    "and", "or", "not", "if", "elif", "else", "endif", "for", "endfor", "in", "is", "true",
    "false", "none", "True", "False", "None", "loop",
];
const COMPARISONS: [&str; 8] = ["==", "!=", "<", "<=", ">", ">=", "in", "is"];
const ARITHMETIC: [&str; 7] = ["+", "-", "*", "/", "//", "%", "**"];

const LONG_OPERATORS: [&str; 6] = ["==", "!=", "<=", ">=", "//", "**"];

/// How a string holds its expressions.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Syntax {
    /// It is an expression as it stands, unless it has braces after all.
    Bare,
    /// Only what stands between `{{ }}` or `{% %}` is an expression.
    Quoted,
}

/// One value that an expression reads.
#[derive(Debug, PartialEq, Eq)]
pub struct Mention<'a> {
    /// The names that lead to it, as far as they are written out: `card` and `attack`.
    pub path: Vec<Name<'a>>,
    /// Where it ends, after any look-up in square brackets that follows the names.
    pub end: usize,
    /// What the expression does with it.
    pub purpose: Purpose,
}

/// One step of a [`Mention`].
#[derive(Debug, PartialEq, Eq)]
pub struct Name<'a> {
    /// The name, without a dot, brackets or quotes.
    pub text: &'a str,
    /// Where it is written, with its dot or its brackets.
    pub range: Range<usize>,
}

/// What an expression does with a value.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// It decides something by the value.
    Tested,
    /// It calculates with the value.
    Calculated,
    /// Anything else, such as showing the value.
    Other,
}

#[derive(Clone, Copy, PartialEq)]
enum TokenKind {
    Word,
    Quoted,
    Other,
}

struct Token<'a> {
    kind: TokenKind,
    text: &'a str,
    start: usize,
}

impl Token<'_> {
    fn end(&self) -> usize {
        self.start + self.text.len()
    }
}

/// Whether a string has `{{ }}` or `{% %}` in it.
pub(super) fn has_braces(source: &str) -> bool {
    source.contains("{{") || source.contains("{%")
}

/// The values that `source` reads, in order.
pub fn mentions(source: &str, syntax: Syntax) -> Vec<Mention<'_>> {
    let mut found = Vec::new();
    if syntax == Syntax::Bare && !has_braces(source) {
        add_mentions(&tokens(source, 0, None), &mut found);
        return found;
    }
    let mut position = 0;
    let mut is_raw = false;
    while let Some(offset) = source[position..].find('{') {
        position += offset + 1;
        let closing = match source.as_bytes().get(position) {
            Some(b'{') if !is_raw => "}}",
            Some(b'%') => "%}",
            _ => continue,
        };
        let mut inside = tokens(source, position + 1, Some(closing));
        position = inside.last().map_or(position + 1, Token::end);
        // A hyphen beside the braces only trims the spaces outside them.
        if inside.last().is_some_and(|token| token.text == "-") {
            inside.pop();
        }
        let first_word = inside.iter().find(|token| token.kind == TokenKind::Word);
        match first_word.map(|token| token.text) {
            Some("raw") if closing == "%}" => is_raw = true,
            Some("endraw") => is_raw = false,
            _ if is_raw => {}
            _ => add_mentions(&inside, &mut found),
        }
    }
    found
}

fn is_word_letter(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

/// The tokens from `start` up to `closing`, or up to the end.
fn tokens<'a>(source: &'a str, mut start: usize, closing: Option<&str>) -> Vec<Token<'a>> {
    let mut found = Vec::new();
    loop {
        let rest = source[start..].trim_start();
        start = source.len() - rest.len();
        let Some(first) = rest.chars().next() else {
            return found;
        };
        if closing.is_some_and(|closing| rest.starts_with(closing)) {
            return found;
        }
        let mut kind = TokenKind::Other;
        let mut length = first.len_utf8();
        if is_word_letter(first) {
            kind = TokenKind::Word;
            length = rest
                .find(|letter| !is_word_letter(letter))
                .unwrap_or(rest.len());
        } else if let Some(quoted) = quoted_length(rest) {
            kind = TokenKind::Quoted;
            length = quoted;
        } else if LONG_OPERATORS
            .iter()
            .any(|operator| rest.starts_with(operator))
        {
            length = 2;
        }
        found.push(Token {
            kind,
            text: &rest[..length],
            start,
        });
        start += length;
    }
}

/// The length of the quoted text that `rest` starts with, if it does.
fn quoted_length(rest: &str) -> Option<usize> {
    let quote @ (b'\'' | b'"') = rest.bytes().next()? else {
        return None;
    };
    let mut is_escaped = false;
    for (at, byte) in rest.bytes().enumerate().skip(1) {
        if byte == quote && !is_escaped {
            return Some(at + 1);
        }
        is_escaped = byte == b'\\' && !is_escaped;
    }
    None
}

/// The text of the token at a position, which is empty past the end.
fn text_at<'a>(tokens: &[Token<'a>], at: usize) -> &'a str {
    tokens.get(at).map_or("", |token| token.text)
}

/// The text of the token some `steps` before a position, which is empty before the start.
fn text_before<'a>(tokens: &[Token<'a>], at: usize, steps: usize) -> &'a str {
    at.checked_sub(steps).map_or("", |at| text_at(tokens, at))
}

/// The position after the bracket that closes the one at `open`.
fn after_brackets(tokens: &[Token<'_>], open: usize) -> usize {
    let mut depth = 0;
    for (at, token) in tokens.iter().enumerate().skip(open) {
        match token.text {
            "(" | "[" => depth += 1,
            ")" | "]" => depth -= 1,
            _ => {}
        }
        if depth == 0 {
            return at + 1;
        }
    }
    tokens.len()
}

fn add_mentions<'a>(tokens: &[Token<'a>], found: &mut Vec<Mention<'a>>) {
    for at in 0..tokens.len() {
        if starts_mention(tokens, at) {
            found.push(read_mention(tokens, at));
        }
    }
}

/// Whether the token at a position is the first name of a value. Numbers, keywords and fields are not, and nor are the
/// names of tests, filters, functions, arguments and loop variables.
fn starts_mention(tokens: &[Token<'_>], at: usize) -> bool {
    let token = &tokens[at];
    let previous = text_before(tokens, at, 1);
    let is_number = token
        .text
        .starts_with(|letter: char| letter.is_ascii_digit());
    let names_a_test =
        previous == "is" || (previous == "not" && text_before(tokens, at, 2) == "is");
    token.kind == TokenKind::Word
        && !is_number
        && !KEYWORDS.contains(&token.text)
        && !names_a_test
        && ![".", "|", "for"].contains(&previous)
        && !["(", "="].contains(&text_at(tokens, at + 1))
}

fn read_mention<'a>(tokens: &[Token<'a>], start: usize) -> Mention<'a> {
    let first = &tokens[start];
    let mut path = vec![Name {
        text: first.text,
        range: first.start..first.end(),
    }];
    let mut next = start + 1;
    // The path ends at the first step that has to be worked out, such as `[card.type]`, but the mention goes on.
    let mut is_written_out = true;
    while let Some(inner) = tokens.get(next + 1) {
        let is_dot = tokens[next].text == ".";
        let after = match tokens[next].text {
            "." => next + 2,
            "[" => after_brackets(tokens, next),
            _ => break,
        };
        let range = tokens[next].start..tokens[after - 1].end();
        let is_quoted_name = inner.kind == TokenKind::Quoted && after == next + 3;
        if is_written_out && is_dot {
            path.push(Name {
                text: inner.text,
                range,
            });
        } else if is_written_out && is_quoted_name {
            let text = &inner.text[1..inner.text.len() - 1];
            path.push(Name { text, range });
        } else {
            is_written_out = false;
        }
        next = after;
    }
    let following = text_at(tokens, after_filters(tokens, next));
    Mention {
        path,
        end: tokens[next - 1].end(),
        purpose: purpose(tokens, start, following),
    }
}

/// The position after any filters, such as `| default(2)`, that start at `next`.
fn after_filters(tokens: &[Token<'_>], mut next: usize) -> usize {
    while text_at(tokens, next) == "|" {
        next += 2;
        if text_at(tokens, next) == "(" {
            next = after_brackets(tokens, next);
        }
    }
    next
}

/// What is done with the value that starts at `start`, judged by the tokens before it and the one `following` it.
fn purpose(tokens: &[Token<'_>], start: usize, following: &str) -> Purpose {
    let previous = text_before(tokens, start, 1);
    let function = if previous == "(" {
        text_before(tokens, start, 2)
    } else {
        ""
    };
    let is_looped_over = previous == "in" && text_before(tokens, start, 3) == "for";
    let is_compared =
        COMPARISONS.contains(&previous) || COMPARISONS.contains(&following) || following == "not";
    let is_condition = ["if", "elif", "not"].contains(&previous);
    let is_in_arithmetic = ARITHMETIC.contains(&previous) || ARITHMETIC.contains(&following);
    if is_looped_over {
        Purpose::Other
    } else if is_compared || is_condition || function == "color_for" {
        Purpose::Tested
    } else if is_in_arithmetic || !function.is_empty() {
        Purpose::Calculated
    } else {
        Purpose::Other
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn found(source: &str, syntax: Syntax) -> Vec<String> {
        let describe = |mention: Mention<'_>| {
            let names: Vec<&str> = mention.path.iter().map(|name| name.text).collect();
            format!("{} {:?}", names.join("."), mention.purpose)
        };
        mentions(source, syntax).into_iter().map(describe).collect()
    }

    #[test]
    fn only_what_an_expression_reads_is_mentioned() {
        assert_eq!(
            found(
                "card.attack {{ card['hit points'] | default(2) + bonus }} {{ 'card.x }}' ~ name | upper }}",
                Syntax::Quoted
            ),
            [
                "card.hit points Calculated",
                "bonus Calculated",
                "name Other"
            ]
        );
        assert_eq!(
            found(
                "type | lower == 'a' and tables.kinds[card.type].rank is not empty",
                Syntax::Bare
            ),
            ["type Tested", "tables.kinds Tested", "card.type Other"]
        );
        assert_eq!(
            found(
                "{% for t in card.traits | split %}{{ t }}{% endfor %}{% raw %}{{ x > 1 }}{% endraw %}",
                Syntax::Quoted
            ),
            ["card.traits Other", "t Other"]
        );
    }

    #[test]
    fn unfinished_expressions_are_read_without_a_panic() {
        for source in [
            "{{",
            "{{ a.",
            "{{ a[",
            "{{ a['",
            "{% if é",
            "a | f(",
            "{",
            "{{ ) a ] }}",
        ] {
            assert!(mentions(source, Syntax::Bare).len() <= 1, "{source}");
        }
    }
}
