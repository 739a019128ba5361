//! A widget's text: bindings, bold, italic and colour. It is parsed before any value goes in, so no value is markup.

use serde_json::Value;

use crate::color::Rgb;
use crate::view::Span;

/// Longer than any binding or tag, so that a stray bracket is given up on quickly.
const LONGEST_TAG: usize = 400;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Piece<'a> {
    Plain(&'a str),
    Binding { key: &'a str, fallback: &'a str },
    Bold,
    Italic,
    Color(Rgb),
    ColorEnd,
}

fn up_to(text: &str, end: u8) -> Option<&str> {
    text.bytes()
        .take(LONGEST_TAG)
        .position(|byte| byte == end)
        .map(|at| &text[..at])
}

pub(crate) fn is_name(key: &str) -> bool {
    !key.is_empty()
        && key
            .chars()
            .all(|letter| letter.is_alphanumeric() || "_-.".contains(letter))
}

/// The piece that `text` starts with and its length, if that is any markup.
fn marked(text: &str) -> Option<(Piece<'_>, usize)> {
    if let Some(rest) = text.strip_prefix('\\') {
        return rest
            .starts_with(['\\', '*', '{', '['])
            .then(|| (Piece::Plain(&rest[..1]), 2));
    }
    if let Some(rest) = text.strip_prefix('{') {
        let inside = up_to(rest, b'}')?;
        let (key, fallback) = inside.split_once('|').unwrap_or((inside, ""));
        return is_name(key.trim()).then(|| {
            (
                Piece::Binding {
                    key: key.trim(),
                    fallback,
                },
                inside.len() + 2,
            )
        });
    }
    if let Some(rest) = text.strip_prefix("[color=") {
        let name = up_to(rest, b']')?;
        return Some((
            Piece::Color(Rgb::parse(name)?),
            "[color=]".len() + name.len(),
        ));
    }
    let fixed = [
        ("[/color]", Piece::ColorEnd),
        ("**", Piece::Bold),
        ("*", Piece::Italic),
    ];
    fixed
        .into_iter()
        .find(|(mark, _)| text.starts_with(mark))
        .map(|(mark, piece)| (piece, mark.len()))
}

pub(crate) fn pieces(mut text: &str) -> Vec<Piece<'_>> {
    let mut pieces = Vec::new();
    while let Some(first) = text.chars().next() {
        let (piece, length) = marked(text).unwrap_or_else(|| {
            let rest = &text[first.len_utf8()..];
            let length = first.len_utf8() + rest.find(['\\', '*', '{', '[']).unwrap_or(rest.len());
            (Piece::Plain(&text[..length]), length)
        });
        pieces.push(piece);
        text = &text[length..];
    }
    // A star with no partner is a star.
    for (mark, written) in [(Piece::Bold, "**"), (Piece::Italic, "*")] {
        let is_odd = pieces.iter().filter(|piece| **piece == mark).count() % 2 == 1;
        if let Some(last) = pieces.iter_mut().rfind(|piece| is_odd && **piece == mark) {
            *last = Piece::Plain(written);
        }
    }
    pieces
}

pub(crate) fn as_text(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        Value::Number(number) => number
            .as_f64()
            .map(|number| ((number * 1e6).round() / 1e6 + 0.0).to_string())
            .unwrap_or_default(),
        Value::Array(items) => items.iter().map(as_text).collect::<Vec<_>>().join(", "),
        Value::Bool(_) | Value::Object(_) => value.to_string(),
    }
}

/// Text that reads as itself.
pub(crate) fn escaped(plain: &str) -> String {
    plain
        .chars()
        .flat_map(|letter| {
            "\\*{["
                .contains(letter)
                .then_some('\\')
                .into_iter()
                .chain([letter])
        })
        .collect()
}

pub(crate) fn spans(text: &str, ground: Rgb, value_of: &dyn Fn(&str) -> Value) -> Vec<Span> {
    let (mut spans, mut bold, mut italic, mut colors) =
        (Vec::<Span>::new(), false, false, Vec::new());
    for piece in pieces(text) {
        let mut text = String::new();
        match piece {
            Piece::Plain(plain) => text = plain.to_owned(),
            Piece::Binding { key, fallback } => {
                text = Some(as_text(&value_of(key)))
                    .filter(|text| !text.is_empty())
                    .unwrap_or(fallback.to_owned());
            }
            Piece::Bold => bold = !bold,
            Piece::Italic => italic = !italic,
            Piece::Color(color) => colors.push(color.readable_on(ground).to_string()),
            Piece::ColorEnd => _ = colors.pop(),
        }
        match spans.last_mut() {
            _ if text.is_empty() => {}
            Some(last)
                if (last.bold, last.italic, last.color.as_ref())
                    == (bold, italic, colors.last()) =>
            {
                last.text.push_str(&text);
            }
            _ => spans.push(Span {
                text,
                bold,
                italic,
                color: colors.last().cloned(),
            }),
        }
    }
    spans
}
