//! MTGO's `.dek` and Cockatrice's `.cod`.

use std::ops::Range;

use overhand_problem::{Kind, Place, Problem};
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use super::{Entry, Section, parse_count};
use crate::{Query, Result, messages};

/// MTGO keeps a commander in the sideboard, with this bit set in its annotation.
pub(super) const COMMANDER: u32 = 1 << 24;

/// The value of a tag's attribute, whose name may be in any case. It is empty if there is none.
fn attribute(tag: &BytesStart<'_>, name: &str) -> String {
    for attribute in tag.attributes() {
        let Ok(attribute) = attribute else { break };
        if attribute.key.into_inner().eq_ignore_ascii_case(name) {
            return match unescape(&attribute.value) {
                Ok(value) => value.into_owned(),
                Err(_) => attribute.value.to_string(),
            };
        }
    }
    String::new()
}

pub(super) fn read(file: &Place, text: &str) -> Result<Vec<Entry>> {
    let mut reader = quick_xml::Reader::from_str(text);
    let mut entries: Vec<Entry> = Vec::new();
    let mut zone = Section::Main;
    let mut line = 1;
    let mut end = 0;
    let mut depth = 0;
    loop {
        let event = reader.read_event();
        let start = end;
        end = (reader.buffer_position() as usize).clamp(start, text.len());
        line += text.as_bytes()[start..end]
            .iter()
            .filter(|byte| **byte == b'\n')
            .count() as u32;
        let tag = match event {
            Ok(Event::Empty(tag)) => tag,
            Ok(Event::Start(tag)) => {
                depth += 1;
                tag
            }
            Ok(Event::End(tag)) => {
                depth -= 1;
                let ends_card = ["card", "Cards"].contains(&tag.local_name().into_inner());
                if ends_card && let Some(entry) = entries.last_mut() {
                    entry.span.end = end;
                }
                continue;
            }
            Ok(Event::Eof) if depth == 0 => return Ok(entries),
            Ok(Event::Eof) | Err(_) => {
                return Err(Problem::error(Kind::BadDecklist, messages::list_damaged())
                    .hint(messages::export_list_again())
                    .at(file.text(line, 1)));
            }
            Ok(_) => continue,
        };
        let place = file.text(line, 1);
        match tag.local_name().into_inner() {
            "zone" => zone = Section::called(&attribute(&tag, "name")).unwrap_or(Section::Main),
            "card" => entries.push(entry(&tag, "number", zone, place, start..end)),
            "Cards" => entries.push(entry(
                &tag,
                "Quantity",
                mtgo_section(&tag),
                place,
                start..end,
            )),
            _ => {}
        }
    }
}

fn entry(
    tag: &BytesStart<'_>,
    count_attribute: &str,
    section: Section,
    place: Place,
    span: Range<usize>,
) -> Entry {
    let name = attribute(tag, "name");
    let set = attribute(tag, "setShortName");
    let number = attribute(tag, "collectorNumber");
    Entry {
        copies: parse_count(&attribute(tag, count_attribute)).unwrap_or(1),
        query: Query::new(&name, &set, &number, ""),
        set_name: String::new(),
        language: None,
        section,
        is_commander: is_commander(tag),
        place,
        may_be_title: false,
        span,
    }
}

fn is_commander(tag: &BytesStart<'_>) -> bool {
    let annotation = parse_count(&attribute(tag, "Annotation")).unwrap_or(0);
    annotation & COMMANDER != 0
}

fn mtgo_section(tag: &BytesStart<'_>) -> Section {
    if attribute(tag, "Sideboard") == "true" && !is_commander(tag) {
        Section::Side
    } else if attribute(tag, "Token") == "true" {
        // MTGO has no place for tokens, so this attribute is Overhand's own.
        Section::Tokens
    } else {
        Section::Main
    }
}
