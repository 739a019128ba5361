//! Finds the names that an expression reads, such as `card.attack`, without working it out.

use std::ops::Range;

const KEYWORDS: [&str; 18] = [
    "and", "or", "not", "if", "elif", "else", "endif", "for", "endfor", "in", "is", "true",
    "false", "none", "True", "False", "None", "loop",
];
const COMPARISONS: [&str; 8] = ["==", "!=", "<", "<=", ">", ">=", "in", "is"];
const ARITHMETIC: [&str; 7] = ["+", "-", "*", "/", "//", "%", "**"];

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

/// The values that `source` reads, in order. A `bare` source is an expression as it stands. In any other, only what
/// stands between `{{ }}` or `{% %}` counts.
pub fn mentions(source: &str, is_bare: bool) -> Vec<Mention<'_>> {
    let mut found = Vec::new();
    if is_bare && !super::is_quoted(source) {
        collect(&tokens(source, 0, None), &mut found);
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
        match inside
            .iter()
            .find(|token| token.kind == TokenKind::Word)
            .map(|token| token.text)
        {
            Some("raw") if closing == "%}" => is_raw = true,
            Some("endraw") => is_raw = false,
            _ if is_raw => {}
            _ => collect(&inside, &mut found),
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
        } else if ["==", "!=", "<=", ">=", "//", "**"]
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
    let quote = rest
        .bytes()
        .next()
        .filter(|byte| matches!(byte, b'\'' | b'"'))?;
    let mut is_escaped = false;
    for (at, byte) in rest.bytes().enumerate().skip(1) {
        if byte == quote && !is_escaped {
            return Some(at + 1);
        }
        is_escaped = byte == b'\\' && !is_escaped;
    }
    None
}

fn text_at<'a>(tokens: &[Token<'a>], at: Option<usize>) -> &'a str {
    at.and_then(|at| tokens.get(at))
        .map_or("", |token| token.text)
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

fn collect<'a>(tokens: &[Token<'a>], found: &mut Vec<Mention<'a>>) {
    let text = |at: usize| text_at(tokens, Some(at));
    for (at, token) in tokens.iter().enumerate() {
        let back = |steps: usize| text_at(tokens, at.checked_sub(steps));
        let names_a_test = back(1) == "is" || back(1) == "not" && back(2) == "is";
        let starts_a_path = token.kind == TokenKind::Word
            && !token
                .text
                .starts_with(|letter: char| letter.is_ascii_digit())
            && !KEYWORDS.contains(&token.text)
            && !names_a_test
            && ![".", "|", "for"].contains(&back(1))
            && !["(", "="].contains(&text(at + 1));
        if !starts_a_path {
            continue;
        }

        let mut path = vec![Name {
            text: token.text,
            range: token.start..token.end(),
        }];
        let mut next = at + 1;
        let mut is_written_out = true;
        while let (step @ ("." | "["), Some(inner)) = (text(next), tokens.get(next + 1)) {
            let after = if step == "." {
                next + 2
            } else {
                after_brackets(tokens, next)
            };
            let range = tokens[next].start..tokens[after - 1].end();
            if is_written_out && step == "." {
                path.push(Name {
                    text: inner.text,
                    range,
                });
            } else if is_written_out && inner.kind == TokenKind::Quoted && after == next + 3 {
                path.push(Name {
                    text: &inner.text[1..inner.text.len() - 1],
                    range,
                });
            } else {
                is_written_out = false;
            }
            next = after;
        }
        let end = tokens[next - 1].end();

        while text(next) == "|" {
            next += 2;
            if text(next) == "(" {
                next = after_brackets(tokens, next);
            }
        }
        let called = if back(1) == "(" { back(2) } else { "" };
        let is_looped_over = back(1) == "in" && back(3) == "for";
        let is_compared = COMPARISONS.contains(&back(1))
            || COMPARISONS.contains(&text(next))
            || text(next) == "not";
        let purpose = if is_looped_over {
            Purpose::Other
        } else if is_compared || ["if", "elif", "not"].contains(&back(1)) || called == "color_for" {
            Purpose::Tested
        } else if ARITHMETIC.contains(&back(1))
            || ARITHMETIC.contains(&text(next))
            || !called.is_empty()
        {
            Purpose::Calculated
        } else {
            Purpose::Other
        };
        found.push(Mention { path, end, purpose });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn found(source: &str, is_bare: bool) -> Vec<String> {
        let describe = |mention: Mention<'_>| {
            let names: Vec<&str> = mention.path.iter().map(|name| name.text).collect();
            format!("{} {:?}", names.join("."), mention.purpose)
        };
        mentions(source, is_bare)
            .into_iter()
            .map(describe)
            .collect()
    }

    #[test]
    fn only_what_an_expression_reads_is_mentioned() {
        assert_eq!(
            found(
                "card.attack {{ card['hit points'] | default(2) + bonus }} {{ 'card.x }}' ~ name | upper }}",
                false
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
                true
            ),
            ["type Tested", "tables.kinds Tested", "card.type Other"]
        );
        assert_eq!(
            found(
                "{% for t in card.traits | split %}{{ t }}{% endfor %}{% raw %}{{ x > 1 }}{% endraw %}",
                false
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
            assert!(mentions(source, true).len() <= 1, "{source}");
        }
    }
}
