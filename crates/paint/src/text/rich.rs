use std::sync::Arc;

use crate::Color;
use crate::image::Picture;

#[derive(Debug, Clone, Default)]
pub struct RichText {
    pub paragraphs: Vec<Paragraph>,
}

#[derive(Debug, Clone, Default)]
pub struct Paragraph {
    pub block: Block,
    pub spans: Vec<Span>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub enum Block {
    #[default]
    Body,
    /// A list item, with its bullet or number.
    Item(String),
    /// A rule across the box.
    Divider,
}

#[derive(Debug, Clone)]
pub struct Span {
    pub content: Content,
    pub emphasis: Emphasis,
}

#[derive(Debug, Clone)]
pub enum Content {
    /// `\n` breaks the line without ending the paragraph.
    Text(String),
    Icon(Picture),
}

/// How a span differs from its slot's style.
#[derive(Debug, Clone, PartialEq)]
pub struct Emphasis {
    pub bold: bool,
    pub italic: bool,
    pub underline: bool,
    pub strike: bool,
    pub small_caps: bool,
    pub scale: f64,
    /// Above the baseline, in the slot's ems.
    pub rise: f64,
    pub color: Option<Color>,
    pub family: Option<Arc<str>>,
}

impl Default for Emphasis {
    fn default() -> Self {
        let (bold, italic, underline, strike, small_caps) = Default::default();
        Self {
            bold,
            italic,
            underline,
            strike,
            small_caps,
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
        for span in self
            .paragraphs
            .iter_mut()
            .flat_map(|paragraph| &mut paragraph.spans)
        {
            if let Content::Text(text) = &mut span.content {
                *text = change(text);
            }
        }
    }
}

impl Paragraph {
    pub(super) fn push_text(&mut self, text: &str, emphasis: &Emphasis) {
        let printable = text.chars().map(|c| if c == '\t' { ' ' } else { c });
        let printable = printable.filter(|&c| c == '\n' || !(c.is_control() || c == '\u{fffc}'));
        match self.spans.last_mut() {
            Some(Span {
                content: Content::Text(before),
                emphasis: same,
            }) if same == emphasis => before.extend(printable),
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
