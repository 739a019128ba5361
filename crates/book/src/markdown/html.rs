//! The HTML in a Markdown text. The tags that a card may have are drawn, and no other costs a word.

use std::ops::Range;

use overhand_paint::text::HtmlTag;
use overhand_problem::{Kind, Problem};

use crate::document::{Block, Image, Words, markup_of};
use crate::messages;
use crate::source::Source;

pub(super) const COMMENT_START: &str = "<!--";
pub(super) const COMMENT_END: &str = "-->";

/// Tags that are surely HTML, each with the markup that stands in for it.
const UNDRAWN_TAGS: [(&str, &str); 20] = [
    ("table", "<p>"),
    ("thead", ""),
    ("tbody", ""),
    ("tr", "<p>"),
    ("td", " "),
    ("th", " "),
    ("details", "<p>"),
    ("summary", "<p>"),
    ("figure", "<p>"),
    ("figcaption", "<p>"),
    ("section", "<p>"),
    ("pre", "<p>"),
    ("dl", "<p>"),
    ("dt", "<p>"),
    ("dd", "<p>"),
    ("kbd", ""),
    ("mark", ""),
    ("ins", ""),
    ("abbr", ""),
    ("picture", ""),
];

/// A part of some HTML.
pub(super) enum Piece<'a> {
    /// Markup that shows something.
    Words(String),
    /// Markup that only changes how other words are shown.
    Tag(&'a str),
    Image(Image),
    Block(Block),
}

/// Reads HTML that was typed in `stretch`.
pub(super) fn read<'a>(
    html: &'a str,
    stretch: &Range<usize>,
    source: &mut Source<'_>,
) -> Vec<Piece<'a>> {
    let mut pieces = Vec::new();
    let mut rest = html;
    while let Some(start) = rest.find('<') {
        pieces.push(words_of(&rest[..start]));
        rest = &rest[start..];
        if rest.starts_with(COMMENT_START) {
            let Some((_, after)) = rest.split_once(COMMENT_END) else {
                let problem = Problem::warning(Kind::NotPrinted, messages::comment_is_not_closed())
                    .hint(messages::close_the_comment());
                source.report(problem, stretch, COMMENT_START);
                return pieces;
            };
            rest = after;
            continue;
        }
        let length = match rest[1..].find(['<', '>']) {
            Some(end) if rest[1 + end..].starts_with('>') => end + 2,
            _ => 1,
        };
        let (tag, after) = rest.split_at(length);
        pieces.push(read_tag(tag, stretch, source));
        rest = after;
    }
    pieces.push(words_of(rest));
    pieces
}

/// The text between two tags, in which any run of white space is one space.
fn words_of(text: &str) -> Piece<'static> {
    let mut spaced = String::new();
    for letter in text.chars() {
        if !letter.is_ascii_whitespace() {
            spaced.push(letter);
        } else if !spaced.ends_with(' ') {
            spaced.push(' ');
        }
    }
    Piece::Words(spaced)
}

fn read_tag<'a>(typed: &'a str, stretch: &Range<usize>, source: &mut Source<'_>) -> Piece<'a> {
    if let Some((tag, _)) = HtmlTag::read(typed) {
        if tag.name == "img" {
            let caption = markup_of(tag.attribute("alt").unwrap_or_default());
            return Piece::Image(Image {
                address: tag.attribute("src").unwrap_or_default().to_owned(),
                caption: Words::new(caption, stretch.clone()),
            });
        }
        if tag.name == "hr" {
            return Piece::Block(Block::Rule);
        }
        if typed.contains("page-break") {
            return Piece::Block(Block::PageBreak);
        }
        return Piece::Tag(typed);
    }

    let inside = typed.trim_start_matches(['<', '/']);
    let name = inside
        .split([' ', '/', '>'])
        .next()
        .unwrap_or_default()
        .to_lowercase();
    if let Some((_, stand_in)) = UNDRAWN_TAGS.iter().find(|(known, _)| *known == name) {
        if !typed.starts_with("</") {
            let problem = Problem::warning(Kind::NotPrinted, messages::html_is_not_drawn(&name))
                .hint(messages::use_markdown());
            source.report(problem, stretch, typed);
        }
        return Piece::Tag(stand_in);
    }
    if !name.is_empty() {
        let problem = Problem::warning(Kind::NotPrinted, messages::unknown_tag(typed))
            .hint(messages::escape_the_bracket());
        source.report(problem, stretch, typed);
    }
    Piece::Words(markup_of(typed))
}
