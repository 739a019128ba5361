//! Cuts one line of markup into words, icons, tags and emphasis marks.

use super::html::Tag;
use super::marks::Marks;
use super::{IconSource, Mention};
use crate::image::Picture;

const LONGEST_ICON_NAME: usize = 60;
/// The opening of the one form that always means an icon.
const EXPLICIT_ICON: &str = "{icon:";
/// What may open and close an icon's name.
const ICON_FORMS: [(&str, char); 5] = [
    (EXPLICIT_ICON, '}'),
    ("{", '}'),
    ("@[", ']'),
    ("[", ']'),
    (":", ':'),
];

/// A piece of a line.
pub(super) enum Token {
    Text(String),
    Icon(Picture),
    Tag(Tag),
    Marks(Marks),
}

/// A token, and how many bytes of the line it takes.
struct Match {
    token: Token,
    length: usize,
}

pub(super) fn tokenize(line: &str, icons: IconSource<'_>) -> Vec<Token> {
    let mut tokens = Vec::new();
    let mut at = 0;
    while let Some(c) = line[at..].chars().next() {
        let (before, rest) = line.split_at(at);
        let found = match c {
            '\\' => read_escape(rest),
            '*' | '_' => {
                let marks = Marks::read(c, before, rest);
                Some(Match {
                    length: marks.unmatched,
                    token: Token::Marks(marks),
                })
            }
            '<' => read_tag(rest, icons),
            '{' | '[' | ':' | '@' => read_icon(rest, icons),
            _ => None,
        };
        if let Some(found) = found {
            tokens.push(found.token);
            at += found.length;
            continue;
        }
        match tokens.last_mut() {
            Some(Token::Text(text)) => text.push(c),
            _ => tokens.push(Token::Text(c.into())),
        }
        at += c.len_utf8();
    }
    tokens
}

/// Reads a backslash and the character that it keeps from being markup.
fn read_escape(text: &str) -> Option<Match> {
    if !text[1..].starts_with(['*', '_', '{', '[', '<', ':']) {
        return None;
    }
    Some(Match {
        token: Token::Text(text[1..2].to_owned()),
        length: 2,
    })
}

fn read_tag(text: &str, icons: IconSource<'_>) -> Option<Match> {
    let (tag, length) = Tag::read(text)?;
    let token = match tag.attribute("src") {
        Some(source) if tag.name == "img" => certain_icon(source, icons),
        _ => Token::Tag(tag),
    };
    Some(Match { token, length })
}

fn read_icon(text: &str, icons: IconSource<'_>) -> Option<Match> {
    let (open, close) = ICON_FORMS
        .into_iter()
        .find(|(open, _)| text.starts_with(open))?;
    let inside = &text[open.len()..];
    let (end, _) = inside
        .char_indices()
        .take(LONGEST_ICON_NAME)
        .find(|&(_, c)| c == close)?;
    let name = &inside[..end];
    let length = open.len() + end + 1;
    if open == EXPLICIT_ICON {
        return Some(Match {
            token: certain_icon(name.trim(), icons),
            length,
        });
    }
    // `3:2:1` is a score, and `Cost: gold:` is a sentence.
    let is_ordinary_colon =
        close == ':' && (name.contains(' ') || !name.contains(char::is_alphabetic));
    if name.is_empty() || is_ordinary_colon {
        return None;
    }
    Some(Match {
        token: Token::Icon(icons(name, Mention::Possible)?),
        length,
    })
}

/// The icon that the text surely asks for, or its name in brackets if there is no such icon.
fn certain_icon(name: &str, icons: IconSource<'_>) -> Token {
    match icons(name, Mention::Certain) {
        Some(icon) => Token::Icon(icon),
        None => Token::Text(format!("[{name}]")),
    }
}
