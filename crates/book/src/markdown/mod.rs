//! Reads Markdown into a document. Whatever Markdown would leave out without a word is reported.

mod blocks;
mod html;
mod inline;
mod sharing;
mod title;

use std::collections::HashSet;
use std::ops::Range;

use overhand_problem::{Kind, Problem};
use pulldown_cmark::{Event, LinkType, Options, Parser, Tag};

use crate::document::Document;
use crate::messages;
use crate::source::Source;
use blocks::Reader;

pub use sharing::{addresses, for_sharing};

/// The addresses by which a link's definition is known to be meant as a comment.
const COMMENT_ADDRESSES: [&str; 2] = ["#", ""];

/// An event of the parser, and where it was typed.
type Placed<'a> = (Event<'a>, Range<usize>);

fn parser(text: &str) -> Parser<'_> {
    let options = Options::ENABLE_TABLES
        | Options::ENABLE_STRIKETHROUGH
        | Options::ENABLE_TASKLISTS
        | Options::ENABLE_FOOTNOTES
        | Options::ENABLE_GFM;
    Parser::new_ext(text, options)
}

/// Reads a whole text, whose language has this code.
pub(crate) fn read(source: &mut Source<'_>, language: &str) -> Document {
    let mut document = Document::default();
    let body = title::read_front_matter(source, &mut document);
    let mut parser = parser(&body).into_offset_iter();
    let events: Vec<Placed<'_>> = parser.by_ref().collect();

    let used: HashSet<String> = events.iter().filter_map(label_of_link).collect();
    let mut definitions: Vec<_> = parser.reference_definitions().iter().collect();
    definitions.sort_by_key(|(_, definition)| definition.span.start);
    for (label, definition) in definitions {
        if !used.contains(&label.to_lowercase()) && !COMMENT_ADDRESSES.contains(&&*definition.dest)
        {
            let problem = Problem::warning(Kind::NotPrinted, messages::unused_link(label))
                .hint(messages::escape_the_colon());
            source.report(problem, &definition.span, "");
        }
    }

    let mut reader = Reader::new(source, language, events);
    document.blocks = reader.blocks(0);
    document.refers_to_pages = reader.refers_to_pages;
    title::take_from_blocks(&mut document);
    document
}

/// The label of the definition that a link or a picture takes its address from, in lower case.
fn label_of_link((event, _): &Placed<'_>) -> Option<String> {
    match event {
        Event::Start(Tag::Link { link_type, id, .. } | Tag::Image { link_type, id, .. })
            if *link_type != LinkType::Inline =>
        {
            Some(id.to_lowercase())
        }
        _ => None,
    }
}
