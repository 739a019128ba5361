//! Looks into a text, and rewrites it, without setting it.

use std::ops::Range;

use pulldown_cmark::{Event, Tag};

use super::html::{COMMENT_END, COMMENT_START};
use super::parser;

/// The address of each picture and piece that a text shows.
pub fn addresses(text: &str) -> Vec<String> {
    let mut addresses = Vec::new();
    for event in parser(text) {
        if let Event::Start(Tag::Image { dest_url, .. }) = event {
            addresses.push(dest_url.to_string());
        }
    }
    addresses
}

/// A stretch of a text, and what takes its place.
struct Replacement {
    stretch: Range<usize>,
    text: String,
}

/// A text as it may be handed to others: with its comments emptied, and with each address for which `readdress` gives
/// another replaced.
pub fn for_sharing(text: &str, readdress: &dyn Fn(&str) -> Option<String>) -> String {
    let mut replacements = Vec::new();
    let mut events = parser(text).into_offset_iter();
    while let Some((event, stretch)) = events.next() {
        match event {
            Event::Start(Tag::HtmlBlock) | Event::InlineHtml(_) => {
                let html = without_comments(&text[stretch.clone()]);
                replacements.push(Replacement {
                    stretch,
                    text: html,
                });
            }
            Event::Start(Tag::Image { dest_url, id, .. }) => {
                let definition = events.reference_definitions().get(&id);
                let stretch = definition.map_or(stretch, |definition| definition.span.clone());
                if let Some(address) = readdress(&dest_url)
                    && let Some(at) = text[stretch.clone()].rfind(&*dest_url)
                {
                    let start = stretch.start + at;
                    replacements.push(Replacement {
                        stretch: start..start + dest_url.len(),
                        text: address,
                    });
                }
            }
            _ => {}
        }
    }
    for (_, definition) in events.reference_definitions().iter() {
        if super::COMMENT_ADDRESSES.contains(&&*definition.dest) && definition.title.is_some() {
            replacements.push(Replacement {
                stretch: definition.span.clone(),
                text: String::new(),
            });
        }
    }

    replacements.sort_by_key(|replacement| replacement.stretch.start);
    let mut shared = String::new();
    let mut copied = 0;
    for replacement in replacements {
        if replacement.stretch.start >= copied {
            shared.extend([&text[copied..replacement.stretch.start], &replacement.text]);
            copied = replacement.stretch.end;
        }
    }
    shared + &text[copied..]
}

fn without_comments(html: &str) -> String {
    let mut kept = String::new();
    let mut rest = html;
    while let Some(start) = rest.find(COMMENT_START) {
        kept.extend([&rest[..start], COMMENT_START, " ", COMMENT_END]);
        rest = rest[start..]
            .split_once(COMMENT_END)
            .map_or("\n", |(_, after)| after);
    }
    kept + rest
}
