//! A widget's text: bindings, bold, italic and colour. It is parsed before any value goes in, so no value is markup.

use serde_json::Value;

use crate::color::Rgb;
use crate::view::Span;

/// This is longer than any binding or tag, so that a stray bracket is given up on quickly.
const LONGEST_TAG: usize = 400;
/// The characters that can start markup. A backslash before one makes it plain.
const SPECIAL: [char; 4] = ['\\', '*', '{', '['];

/// One part of a text as it is written.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Piece<'a> {
    Plain(&'a str),
    /// `{key}` or `{key|fallback}`.
    Binding {
        key: &'a str,
        fallback: &'a str,
    },
    /// `**`, which switches bold on or off.
    Bold,
    /// `*`, which switches italic on or off.
    Italic,
    /// `[color=NAME]`.
    Color(Rgb),
    /// `[/color]`.
    ColorEnd,
}

/// The first piece of a text, and the text after it.
struct Parsed<'a> {
    piece: Piece<'a>,
    rest: &'a str,
}

/// Whether a text could be the name of a state key.
pub(crate) fn is_name(key: &str) -> bool {
    !key.is_empty()
        && key
            .chars()
            .all(|letter| letter.is_alphanumeric() || "_-.".contains(letter))
}

/// The position of the bracket that closes a tag, unless it is too far off.
fn find_closing(text: &str, bracket: u8) -> Option<usize> {
    text.bytes()
        .take(LONGEST_TAG)
        .position(|byte| byte == bracket)
}

/// Reads the markup that a text starts with, if it starts with any.
fn parse_markup(text: &str) -> Option<Parsed<'_>> {
    if let Some(after) = text.strip_prefix('\\') {
        let rest = after.strip_prefix(SPECIAL)?;
        return Some(Parsed {
            piece: Piece::Plain(&after[..1]),
            rest,
        });
    }
    if let Some(after) = text.strip_prefix('{') {
        let end = find_closing(after, b'}')?;
        let inside = &after[..end];
        let (key, fallback) = inside.split_once('|').unwrap_or((inside, ""));
        let key = key.trim();
        if !is_name(key) {
            return None;
        }
        return Some(Parsed {
            piece: Piece::Binding { key, fallback },
            rest: &after[end + 1..],
        });
    }
    if let Some(after) = text.strip_prefix("[color=") {
        let end = find_closing(after, b']')?;
        let color = Rgb::parse(&after[..end])?;
        return Some(Parsed {
            piece: Piece::Color(color),
            rest: &after[end + 1..],
        });
    }
    for (mark, piece) in [
        ("[/color]", Piece::ColorEnd),
        ("**", Piece::Bold),
        ("*", Piece::Italic),
    ] {
        if let Some(rest) = text.strip_prefix(mark) {
            return Some(Parsed { piece, rest });
        }
    }
    None
}

/// Reads a text's first character, and all that follows until something that could be markup.
fn parse_plain(text: &str) -> Parsed<'_> {
    let next_special = text
        .char_indices()
        .skip(1)
        .find(|(_, letter)| SPECIAL.contains(letter));
    let (plain, rest) = text.split_at(next_special.map_or(text.len(), |(offset, _)| offset));
    Parsed {
        piece: Piece::Plain(plain),
        rest,
    }
}

/// Splits a text into its pieces. Anything that is not sound markup is plain.
pub(crate) fn pieces(mut text: &str) -> Vec<Piece<'_>> {
    let mut pieces = Vec::new();
    while !text.is_empty() {
        let Parsed { piece, rest } = parse_markup(text).unwrap_or_else(|| parse_plain(text));
        pieces.push(piece);
        text = rest;
    }
    make_unpaired_plain(&mut pieces, Piece::Bold, "**");
    make_unpaired_plain(&mut pieces, Piece::Italic, "*");
    pieces
}

/// If there is an odd number of some mark, makes the last of them the plain text that it is written as.
fn make_unpaired_plain<'a>(pieces: &mut [Piece<'a>], mark: Piece<'a>, written: &'a str) {
    let count = pieces.iter().filter(|piece| **piece == mark).count();
    if count % 2 == 1
        && let Some(last) = pieces.iter_mut().rfind(|piece| **piece == mark)
    {
        *last = Piece::Plain(written);
    }
}

/// A value as a widget shows it. A number is rounded to six decimal places.
pub(crate) fn as_text(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        Value::Number(number) => match number.as_f64() {
            // Adding zero turns a negative zero into a plain one.
            Some(number) => ((number * 1e6).round() / 1e6 + 0.0).to_string(),
            None => String::new(),
        },
        Value::Array(items) => items.iter().map(as_text).collect::<Vec<_>>().join(", "),
        Value::Bool(_) | Value::Object(_) => value.to_string(),
    }
}

/// Writes a plain text so that none of it is taken for markup.
pub(crate) fn escaped(plain: &str) -> String {
    let mut escaped = String::new();
    for letter in plain.chars() {
        if SPECIAL.contains(&letter) {
            escaped.push('\\');
        }
        escaped.push(letter);
    }
    escaped
}

/// Collects spans, and knows the style that the markup so far has set.
#[derive(Default)]
struct SpanWriter {
    spans: Vec<Span>,
    bold: bool,
    italic: bool,
    /// The colours of the tags that are open, innermost last.
    colors: Vec<String>,
}

impl SpanWriter {
    fn write(&mut self, text: &str) {
        if text.is_empty() {
            return;
        }
        let color = self.colors.last();
        if let Some(last) = self.spans.last_mut()
            && last.bold == self.bold
            && last.italic == self.italic
            && last.color.as_ref() == color
        {
            last.text.push_str(text);
        } else {
            self.spans.push(Span {
                text: text.to_owned(),
                bold: self.bold,
                italic: self.italic,
                color: color.cloned(),
            });
        }
    }
}

/// Fills in a text's bindings and settles its styles. Its colours are made readable on `ground`.
pub(crate) fn spans(text: &str, ground: Rgb, value_of: &dyn Fn(&str) -> Value) -> Vec<Span> {
    let mut writer = SpanWriter::default();
    for piece in pieces(text) {
        match piece {
            Piece::Plain(plain) => writer.write(plain),
            Piece::Binding { key, fallback } => {
                let value = as_text(&value_of(key));
                writer.write(if value.is_empty() { fallback } else { &value });
            }
            Piece::Bold => writer.bold = !writer.bold,
            Piece::Italic => writer.italic = !writer.italic,
            Piece::Color(color) => writer.colors.push(color.readable_on(ground).to_string()),
            Piece::ColorEnd => {
                writer.colors.pop();
            }
        }
    }
    writer.spans
}
