//! The texts of a workbook, most of which are kept in one list for all its cells.

use std::borrow::Cow;
use std::collections::HashMap;
use std::sync::Arc;

use overhand_problem::Problem;

use super::styles::Theme;
use crate::detail::Style;
use crate::formats::archive::{Archive, Node, append};
use crate::grid::Run;
use crate::limits::{Limit, MAX_CELLS};
use crate::tidy::tidy;

#[derive(Default)]
pub(super) struct SharedStrings {
    /// `None` stands for a text that is too long, which is refused at the cell that uses it.
    pub texts: Vec<Option<Arc<str>>>,
    /// The parts of those texts that have styles inside them, by the position of the text.
    pub runs: HashMap<usize, Vec<Run>>,
}

/// Where a part of a text starts, and the style that it has of its own.
struct RunStart {
    at: usize,
    style: Option<Style>,
}

/// Gathers the text of a string or a value, without the reading aids of Japanese text.
#[derive(Default)]
pub(super) struct Content {
    pub text: String,
    starts: Vec<RunStart>,
    in_text: bool,
    in_font: bool,
    in_reading_aid: bool,
}

impl Content {
    pub fn follow(&mut self, node: &Node<'_>, theme: &Theme) {
        match node {
            Node::Open("t" | "v", _) => self.in_text = true,
            Node::Close("t" | "v") => self.in_text = false,
            Node::Open("rPh", _) => self.in_reading_aid = true,
            Node::Close("rPh") => self.in_reading_aid = false,
            Node::Open("r", _) => {
                let at = self.text.len();
                self.starts.pop_if(|empty| empty.at == at);
                self.starts.push(RunStart { at, style: None });
            }
            Node::Close("rPr") => self.in_font = false,
            Node::Open(name, tag) if self.in_font || *name == "rPr" => {
                self.in_font = true;
                if let Some(run) = self.starts.last_mut() {
                    theme.apply(name, tag, run.style.get_or_insert_default());
                }
            }
            Node::Text(text) if self.in_text && !self.in_reading_aid => {
                append(&mut self.text, text)
            }
            _ => {}
        }
    }

    pub fn clear(&mut self) {
        self.text.clear();
        self.starts.clear();
    }

    /// The parts of the text, if it is stored in parts.
    pub fn runs(&self) -> Option<Vec<Run>> {
        let run = |text: &str, style| Run {
            text: unescape_controls(text).into_owned(),
            style,
        };
        let mut runs = vec![run(&self.text[..self.starts.first()?.at], None)];
        for (position, start) in self.starts.iter().enumerate() {
            let end = self
                .starts
                .get(position + 1)
                .map_or(self.text.len(), |next| next.at);
            runs.push(run(&self.text[start.at..end], start.style));
        }
        Some(runs)
    }
}

pub(super) fn read(
    archive: &mut Archive<'_>,
    path: &str,
    theme: &Theme,
) -> Result<SharedStrings, Problem> {
    let file = archive.file.clone();
    let mut strings = SharedStrings::default();
    let mut content = Content::default();
    archive.walk(path, |node| {
        match node {
            Node::Close("si") if strings.texts.len() == MAX_CELLS => {
                return Err(Limit::Cells.passed_at(file.clone()));
            }
            Node::Close("si") => {
                if let Some(runs) = content.runs() {
                    strings.runs.insert(strings.texts.len(), runs);
                }
                strings.texts.push(tidy(&unescape_controls(&content.text)));
                content.clear();
            }
            other => content.follow(&other, theme),
        }
        Ok(())
    })?;
    Ok(strings)
}

/// Excel writes a character that XML cannot hold as `_x000D_`.
pub(in crate::formats) fn unescape_controls(text: &str) -> Cow<'_, str> {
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
