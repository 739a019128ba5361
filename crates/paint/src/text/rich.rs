//! Text with its emphasis and icons, before it is shaped.

use std::sync::Arc;

use super::itemize::ICON;
use crate::Color;
use crate::image::Picture;

/// Paragraphs of words and icons.
#[derive(Debug, Clone, Default)]
pub struct RichText {
    /// The paragraphs, from the top.
    pub paragraphs: Vec<Paragraph>,
}

/// A stretch of text that starts on a new line.
#[derive(Debug, Clone, Default)]
pub struct Paragraph {
    /// What kind of paragraph it is.
    pub block: Block,
    /// Its words and icons, in reading order.
    pub spans: Vec<Span>,
}

/// A kind of paragraph.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub enum Block {
    /// Ordinary text.
    #[default]
    Body,
    /// A list item, with its bullet or number.
    Item(String),
    /// A rule across the box.
    Divider,
}

/// Words or an icon with one emphasis.
#[derive(Debug, Clone)]
pub struct Span {
    /// What is shown.
    pub content: Content,
    /// How it is shown.
    pub emphasis: Emphasis,
}

/// What a span shows.
#[derive(Debug, Clone)]
pub enum Content {
    /// Words. A `\n` breaks the line without ending the paragraph.
    Text(String),
    /// A picture that stands in the line as a letter does.
    Icon(Picture),
}

/// How a span differs from its slot's style.
#[derive(Debug, Clone, PartialEq)]
pub struct Emphasis {
    /// Whether it is at least bold.
    pub bold: bool,
    /// Whether it is italic, or upright if the slot is italic.
    pub italic: bool,
    /// Whether a line runs under it.
    pub underline: bool,
    /// Whether a line runs through it.
    pub strike: bool,
    /// Whether lower-case letters become small capitals.
    pub small_caps: bool,
    /// Its size, as a multiple of the slot's.
    pub scale: f64,
    /// How far it is raised above the baseline, in the slot's ems.
    pub rise: f64,
    /// A colour in place of the slot's.
    pub color: Option<Color>,
    /// A font family that is tried before the slot's.
    pub family: Option<Arc<str>>,
}

impl Default for Emphasis {
    fn default() -> Self {
        Self {
            bold: false,
            italic: false,
            underline: false,
            strike: false,
            small_caps: false,
            scale: 1.0,
            rise: 0.0,
            color: None,
            family: None,
        }
    }
}

impl RichText {
    /// Text with no markup: each line is a paragraph.
    pub fn plain(text: &str) -> Self {
        let paragraph = |line: &str| {
            let mut paragraph = Paragraph::default();
            paragraph.push_text(line, &Emphasis::default());
            paragraph
        };
        Self {
            paragraphs: text.lines().map(paragraph).collect(),
        }
    }

    /// Whether it has nothing to show.
    pub fn is_empty(&self) -> bool {
        self.paragraphs.iter().all(Paragraph::is_blank)
    }

    /// The words alone, with nothing for an icon.
    pub fn words(&self) -> String {
        let lines: Vec<String> = self
            .paragraphs
            .iter()
            .map(|paragraph| paragraph.texts().collect())
            .collect();
        lines.join("\n")
    }

    /// Replaces the text of each span.
    pub fn map_text(&mut self, mut change: impl FnMut(&str) -> String) {
        for paragraph in &mut self.paragraphs {
            for span in &mut paragraph.spans {
                if let Content::Text(text) = &mut span.content {
                    *text = change(text);
                }
            }
        }
    }
}

impl Paragraph {
    /// Adds the printable characters of `text`, to the last span if that has the same emphasis.
    pub(super) fn push_text(&mut self, text: &str, emphasis: &Emphasis) {
        let printable = text.chars().map(|c| if c == '\t' { ' ' } else { c });
        let printable = printable.filter(|&c| c == '\n' || !(c.is_control() || c == ICON));
        match self.spans.last_mut() {
            Some(Span {
                content: Content::Text(before),
                emphasis: last_emphasis,
            }) if last_emphasis == emphasis => before.extend(printable),
            _ if text.is_empty() => {}
            _ => self.spans.push(Span {
                content: Content::Text(printable.collect()),
                emphasis: emphasis.clone(),
            }),
        }
    }

    fn texts(&self) -> impl Iterator<Item = &str> {
        self.spans.iter().filter_map(|span| match &span.content {
            Content::Text(text) => Some(text.as_str()),
            Content::Icon(_) => None,
        })
    }

    pub(super) fn is_blank(&self) -> bool {
        let blank =
            |span: &Span| matches!(&span.content, Content::Text(text) if text.trim().is_empty());
        self.block != Block::Divider && self.spans.iter().all(blank)
    }
}
