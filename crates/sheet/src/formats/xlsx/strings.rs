//! The texts of a workbook, most of which are kept in one list for all its cells.

use std::borrow::Cow;
use std::sync::Arc;

use overhand_problem::Problem;

use crate::formats::archive::{Archive, Node, append};
use crate::limits::{Limit, MAX_CELLS};
use crate::tidy::tidy;

/// `None` stands for a text that is too long, which is refused at the cell that uses it.
pub(super) type SharedStrings = Vec<Option<Arc<str>>>;

/// Gathers the text of a string or a value, without the reading aids of Japanese text.
#[derive(Default)]
pub(super) struct Content {
    pub text: String,
    in_text: bool,
    in_reading_aid: bool,
}

impl Content {
    pub fn follow(&mut self, node: &Node<'_>) {
        match node {
            Node::Open("t" | "v", _) => self.in_text = true,
            Node::Close("t" | "v") => self.in_text = false,
            Node::Open("rPh", _) => self.in_reading_aid = true,
            Node::Close("rPh") => self.in_reading_aid = false,
            Node::Text(text) if self.in_text && !self.in_reading_aid => {
                append(&mut self.text, text)
            }
            _ => {}
        }
    }
}

pub(super) fn read(archive: &mut Archive<'_>, path: &str) -> Result<SharedStrings, Problem> {
    let file = archive.file.clone();
    let mut strings = Vec::new();
    let mut content = Content::default();
    archive.walk(path, |node| {
        match node {
            Node::Close("si") if strings.len() == MAX_CELLS => {
                return Err(Limit::Cells.passed_at(file.clone()));
            }
            Node::Close("si") => {
                strings.push(tidy(&unescape_controls(&content.text)));
                content.text.clear();
            }
            other => content.follow(&other),
        }
        Ok(())
    })?;
    Ok(strings)
}

/// Excel writes a character that XML cannot hold as `_x000D_`.
pub(super) fn unescape_controls(text: &str) -> Cow<'_, str> {
    if !text.contains("_x") {
        return text.into();
    }
    let mut plain = String::new();
    let mut rest = text;
    while let Some((before, after)) = rest.split_once("_x") {
        plain.push_str(before);
        match escaped_character(after) {
            Some(character) => {
                plain.push(character);
                rest = &after[5..];
            }
            None => {
                plain.push_str("_x");
                rest = after;
            }
        }
    }
    (plain + rest).into()
}

/// The character that four hexadecimal digits and a `_` stand for, at the start of `text`.
fn escaped_character(text: &str) -> Option<char> {
    let digits = text.get(..5)?.strip_suffix('_')?;
    char::from_u32(u32::from_str_radix(digits, 16).ok()?)
}
