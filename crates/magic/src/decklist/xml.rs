//! MTGO's `.dek` and Cockatrice's `.cod`.

use overhand_problem::{Kind, Place, Problem};
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use super::{Entry, Section, count};
use crate::{Query, Result};

/// MTGO keeps a commander in the sideboard, with this bit set in its annotation.
pub(super) const COMMANDER: u32 = 1 << 24;

fn attribute(tag: &BytesStart<'_>, name: &str) -> String {
    let found = tag
        .attributes()
        .map_while(std::result::Result::ok)
        .find(|own| own.key.into_inner().eq_ignore_ascii_case(name));
    found
        .map(|own| unescape(&own.value).map_or_else(|_| own.value.to_string(), Into::into))
        .unwrap_or_default()
}

pub(super) fn read(file: &Place, text: &str) -> Result<Vec<Entry>> {
    let mut reader = quick_xml::Reader::from_str(text);
    let mut entries: Vec<Entry> = Vec::new();
    let mut zone = Section::Main;
    let (mut line, mut counted, mut depth) = (1, 0, 0);
    loop {
        let start = counted;
        let event = reader.read_event();
        let reached = (reader.buffer_position() as usize).clamp(counted, text.len());
        line += text.as_bytes()[std::mem::replace(&mut counted, reached)..reached]
            .iter()
            .filter(|byte| **byte == b'\n')
            .count() as u32;
        depth += i32::from(matches!(event, Ok(Event::Start(_))))
            - i32::from(matches!(event, Ok(Event::End(_))));
        let tag = match event {
            Ok(Event::Start(tag) | Event::Empty(tag)) => tag,
            Ok(Event::End(tag)) if ["card", "Cards"].contains(&tag.local_name().into_inner()) => {
                if let Some(entry) = entries.last_mut() {
                    entry.span.end = reached;
                }
                continue;
            }
            Ok(Event::Eof) if depth == 0 => return Ok(entries),
            Ok(Event::Eof) | Err(_) => {
                let problem =
                    Problem::error(Kind::BadDecklist, "this list is damaged or cut short");
                return Err(problem.hint("export it again").at(file.text(line, 1)));
            }
            Ok(_) => continue,
        };
        let value = |name| attribute(&tag, name);
        let is_commander = count(&value("Annotation")).unwrap_or(0) & COMMANDER != 0;
        let (copies, section) = match tag.local_name().into_inner() {
            "zone" => {
                zone = Section::called(&value("name")).unwrap_or(Section::Main);
                continue;
            }
            "card" => (value("number"), zone),
            "Cards" if value("Sideboard") == "true" && !is_commander => {
                (value("Quantity"), Section::Side)
            }
            // MTGO has no place for tokens, so this attribute is Overhand's own.
            "Cards" if value("Token") == "true" => (value("Quantity"), Section::Tokens),
            "Cards" => (value("Quantity"), Section::Main),
            _ => continue,
        };
        let query = Query::new(
            &value("name"),
            &value("setShortName"),
            &value("collectorNumber"),
            "",
        );
        entries.push(Entry {
            copies: count(&copies).unwrap_or(1),
            query,
            language: None,
            section,
            is_commander,
            place: file.text(line, 1),
            span: start..reached,
        });
    }
}
