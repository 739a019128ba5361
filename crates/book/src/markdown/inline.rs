//! Turns a paragraph's events into a card's markup. A picture ends the words before it, and pictures that follow one
//! another make a row.

use std::mem::take;
use std::ops::Range;

use overhand_problem::{Kind, Problem};
use pulldown_cmark::{Event, LinkType, Tag, TagEnd};

use super::html::{self, Piece};
use crate::document::{Block, Image, Reference, Words, markup_of, push_literal, push_text};
use crate::messages;
use crate::source::Source;

/// The pictures in this folder stand in the line, as letters do.
const ICON_FOLDER: &str = "icons/";
/// Emphasis that lies deeper than this is not carried past a picture.
const MOST_CARRIED_TAGS: usize = 8;

/// Whether an event belongs to running text.
pub(super) fn is_inline(event: &Event<'_>) -> bool {
    let end = match event {
        Event::Start(tag) => tag.to_end(),
        Event::End(end) => *end,
        Event::Rule | Event::Html(_) => return false,
        _ => return true,
    };
    matches!(end, TagEnd::Link | TagEnd::Image) || tag_of(end).is_some()
}

/// The tag of a card's markup that gives an emphasis.
fn tag_of(end: TagEnd) -> Option<&'static str> {
    match end {
        TagEnd::Emphasis => Some("i"),
        TagEnd::Strong => Some("b"),
        TagEnd::Strikethrough => Some("s"),
        _ => None,
    }
}

/// A picture whose caption is being read.
struct OpenImage {
    address: String,
    title: String,
    /// The words that came before it.
    before: Words,
    stretch: Range<usize>,
}

pub(super) struct Inline<'a, 'text> {
    /// Whether a link to a heading has been read.
    pub refers_to_pages: bool,
    source: &'a mut Source<'text>,
    blocks: Vec<Block>,
    words: Words,
    /// Whether `words` has anything to show.
    has_words: bool,
    open_tags: Vec<&'static str>,
    open_images: Vec<OpenImage>,
    /// The address of the link that is open, if it is to be printed.
    link: Option<String>,
}

impl<'a, 'text> Inline<'a, 'text> {
    pub fn new(source: &'a mut Source<'text>) -> Self {
        Self {
            refers_to_pages: false,
            source,
            blocks: Vec::new(),
            words: Words::default(),
            has_words: false,
            open_tags: Vec::new(),
            open_images: Vec::new(),
            link: None,
        }
    }

    pub fn add(&mut self, event: Event<'_>, stretch: Range<usize>) {
        if self.words.stretch.is_empty() {
            self.words.stretch = stretch.clone();
        }
        self.words.stretch.end = self.words.stretch.end.max(stretch.end);
        match event {
            Event::Text(text) => self.add_text(&text, stretch.start),
            Event::Code(text) => self.add_literal("code", &text),
            Event::FootnoteReference(label) => self.add_literal("sup", &label),
            Event::TaskListMarker(true) => self.add_markup("☑ "),
            Event::TaskListMarker(false) => self.add_markup("☐ "),
            // Bullets that were pasted from a word processor stay on lines of their own.
            Event::SoftBreak if self.source.text[stretch.end..].starts_with('•') => {
                self.words.markup += "<br>";
            }
            Event::SoftBreak => self.words.markup.push(' '),
            Event::HardBreak => self.words.markup += "<br>",
            Event::InlineHtml(html) => self.add_html(&html, &stretch),
            Event::Start(tag) => self.open(tag, stretch),
            Event::End(TagEnd::Link) => self.close_link(),
            Event::End(TagEnd::Image) => self.close_image(),
            Event::End(_) => self.close_tag(),
            _ => {}
        }
    }

    pub fn finish(mut self) -> Vec<Block> {
        self.end_words();
        self.blocks
    }

    fn add_markup(&mut self, markup: &str) {
        self.has_words |= self.open_images.is_empty() && !markup.trim().is_empty();
        self.words.markup += markup;
    }

    fn add_text(&mut self, text: &str, start: usize) {
        self.has_words |= self.open_images.is_empty() && !text.trim().is_empty();
        // What a backslash keeps from being Markdown is no icon or token either.
        let is_escaped = self.source.text[..start].ends_with('\\')
            && text.starts_with(|first: char| first.is_ascii_punctuation());
        let (escaped, rest) = text.split_at(usize::from(is_escaped));
        push_literal(&mut self.words.markup, escaped);
        push_text(&mut self.words.markup, rest);
    }

    fn add_literal(&mut self, tag: &str, text: &str) {
        let mut literal = String::new();
        push_literal(&mut literal, text);
        self.add_markup(&format!("<{tag}>{literal}</{tag}>"));
    }

    fn open(&mut self, tag: Tag<'_>, stretch: Range<usize>) {
        match tag {
            Tag::Link {
                link_type,
                dest_url,
                ..
            } => {
                let typed = &self.source.text[stretch];
                let shows_its_address = matches!(link_type, LinkType::Autolink | LinkType::Email)
                    || typed.starts_with(&format!("[{dest_url}]"));
                self.link = if shows_its_address {
                    None
                } else {
                    Some(dest_url.to_string())
                };
                self.open_tag("u");
            }
            Tag::Image {
                dest_url, title, ..
            } => self.open_images.push(OpenImage {
                address: dest_url.to_string(),
                title: title.to_string(),
                before: take(&mut self.words),
                stretch,
            }),
            other => self.open_tag(tag_of(other.to_end()).unwrap_or("span")),
        }
    }

    fn open_tag(&mut self, name: &'static str) {
        self.open_tags.push(name);
        self.words.markup.extend(["<", name, ">"]);
    }

    fn close_tag(&mut self) {
        if let Some(name) = self.open_tags.pop() {
            self.words.markup.extend(["</", name, ">"]);
        }
    }

    /// Paper cannot be clicked, so a link is followed by its page or its address.
    fn close_link(&mut self) {
        self.close_tag();
        let Some(address) = self.link.take() else {
            return;
        };
        if let Some(target) = address.strip_prefix('#') {
            self.refers_to_pages = true;
            self.words.references.push(Reference {
                at: self.words.markup.len(),
                target: target.to_owned(),
            });
        } else if !address.is_empty() {
            let address = address.strip_prefix("mailto:").unwrap_or(&address);
            self.add_literal("small", &format!(" ({address})"));
        }
    }

    fn close_image(&mut self) {
        let Some(open) = self.open_images.pop() else {
            return;
        };
        let mut caption = std::mem::replace(&mut self.words, open.before);
        let title = markup_of(&open.title);
        if !title.is_empty() && title != caption.markup {
            let separator = if caption.markup.is_empty() {
                ""
            } else {
                "<br>"
            };
            caption.markup.extend([separator, &title]);
        }
        caption.stretch = open.stretch;
        self.add_image(Image {
            address: open.address,
            caption,
        });
    }

    fn add_image(&mut self, image: Image) {
        if image
            .address
            .trim_start_matches("./")
            .starts_with(ICON_FOLDER)
        {
            self.add_markup(&format!("{{icon:{}}}", image.address));
            return;
        }
        if !self.open_images.is_empty() {
            self.words.markup += &image.caption.markup;
            return;
        }
        self.end_words();
        match self.blocks.last_mut() {
            Some(Block::Images(row)) => row.push(image),
            _ => self.blocks.push(Block::Images(vec![image])),
        }
    }

    fn add_html(&mut self, typed: &str, stretch: &Range<usize>) {
        for piece in html::read(typed, stretch, self.source) {
            match piece {
                Piece::Words(markup) => self.add_markup(&markup),
                Piece::Tag(markup) => self.words.markup += markup,
                Piece::Image(image) => self.add_image(image),
                Piece::Block(block) => {
                    self.end_words();
                    self.blocks.push(block);
                }
            }
            if self.words.stretch.is_empty() {
                self.words.stretch = stretch.clone();
            }
        }
    }

    /// Makes a block of the words so far, and starts new ones with the same emphasis.
    fn end_words(&mut self) {
        let words = take(&mut self.words);
        for name in self.open_tags.iter().take(MOST_CARRIED_TAGS) {
            self.words.markup.extend(["<", name, ">"]);
        }
        if !take(&mut self.has_words) {
            return;
        }
        if let Some((_, after)) = words.markup.split_once("![")
            && after.contains("](")
        {
            let problem = Problem::warning(Kind::MissingImage, messages::picture_is_text())
                .hint(messages::bracket_the_address());
            self.source.report(problem, &words.stretch, "![");
        }
        self.blocks
            .push(match words.markup.trim().to_lowercase().as_str() {
                "{components}" => Block::Components(words.stretch),
                "{keywords}" => Block::Keywords(words.stretch),
                "{new page}" => Block::PageBreak,
                _ => Block::Paragraph(words),
            });
    }
}
