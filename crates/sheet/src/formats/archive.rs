//! The zipped XML that XLSX and ODS files are made of, read as a stream.

use std::borrow::Cow;
use std::io::{BufReader, Cursor, Read};

use overhand_problem::{Place, Problem};
use quick_xml::escape::{resolve_predefined_entity, unescape};
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use super::errors::{damaged, unreadable};
use crate::limits::{Limit, MAX_CELL_CHARS, MAX_UNPACKED_BYTES};
use crate::messages;
use crate::text::whole_number;

/// The limit on one piece of XML, which is more than the longest cell takes with every character
/// escaped.
const MAX_NODE_BYTES: usize = 32 * MAX_CELL_CHARS;
const MAX_DEPTH: usize = 256;

#[derive(Clone)]
pub(super) struct Archive<'a> {
    pub file: Place,
    pub zip: ZipArchive<Cursor<&'a [u8]>>,
    /// How many bytes have been unpacked so far, over all entries.
    unpacked: u64,
}

/// One piece of an XML document. Elements go by their names without a prefix.
pub(super) enum Node<'a> {
    Open(&'a str, Tag<'a>),
    Close(&'a str),
    Text(&'a str),
    Comment(&'a str),
}

pub(super) struct Tag<'a>(&'a BytesStart<'a>);

impl<'a> Tag<'a> {
    /// Each attribute's name without its prefix, and its value as written.
    pub fn attributes(&self) -> impl Iterator<Item = (&'a str, Cow<'a, str>)> {
        let mut attributes = self.0.attributes();
        attributes.with_checks(false);
        attributes
            .map_while(Result::ok)
            .map(|attribute| (attribute.key.local_name().into_inner(), attribute.value))
    }

    pub fn text(&self, name: &str) -> Option<String> {
        let (_, value) = self.attributes().find(|(key, _)| *key == name)?;
        match unescape(&value) {
            Ok(text) => Some(text.into_owned()),
            Err(_) => Some(value.to_string()),
        }
    }

    pub fn number(&self, name: &str) -> Option<u32> {
        let (_, value) = self.attributes().find(|(key, _)| *key == name)?;
        whole_number(&value)
    }

    pub fn decimal(&self, name: &str) -> Option<f64> {
        let (_, value) = self.attributes().find(|(key, _)| *key == name)?;
        value.parse().ok()
    }

    pub fn is_set(&self, name: &str) -> bool {
        matches!(self.text(name).as_deref(), Some("1" | "true"))
    }
}

/// Adds to a cell's text, but only a little past the length at which the cell is refused.
pub(super) fn append(cell: &mut String, text: &str) {
    if cell.len() < MAX_NODE_BYTES {
        cell.push_str(text);
    }
}

impl<'a> Archive<'a> {
    pub fn open(file: &Place, bytes: &'a [u8]) -> Result<Self, Problem> {
        let zip = ZipArchive::new(Cursor::new(bytes)).map_err(|error| unreadable(file, error))?;
        Ok(Self {
            file: file.clone(),
            zip,
            unpacked: 0,
        })
    }

    pub fn has(&self, path: &str) -> bool {
        self.index_of(path).is_some()
    }

    /// Some writers differ from the standard in letter case, or use backslashes.
    pub fn index_of(&self, path: &str) -> Option<usize> {
        let spellings = [
            path.to_owned(),
            path.to_lowercase(),
            path.replace('/', "\\"),
        ];
        spellings
            .iter()
            .find_map(|spelling| self.zip.index_for_name(spelling))
    }

    /// What cells call the picture at `path`. None if there is none that can be drawn.
    pub fn picture_name(&mut self, path: &str) -> Option<String> {
        let entry = self.zip.by_index_raw(self.index_of(path)?).ok()?;
        super::pictures::name_of(path, entry.crc32(), entry.size())
    }

    /// Shows `visit` each node of the XML at `path`.
    pub fn walk(
        &mut self,
        path: &str,
        mut visit: impl FnMut(Node<'_>) -> Result<(), Problem>,
    ) -> Result<(), Problem> {
        let index = self
            .index_of(path)
            .ok_or_else(|| damaged(&self.file, messages::lacks_part(path)))?;
        let file = &self.file;
        let entry = self
            .zip
            .by_index(index)
            .map_err(|error| unreadable(file, error))?;
        let size = entry.size();
        self.unpacked = self.unpacked.saturating_add(size);
        if self.unpacked > MAX_UNPACKED_BYTES as u64 {
            return Err(Limit::UnpackedBytes.passed_at(file.clone()));
        }
        // The inner limit holds the entry to the size that it declares; the outer one bounds each
        // node.
        let mut reader = quick_xml::Reader::from_reader(
            BufReader::with_capacity(1 << 16, entry.take(size)).take(0),
        );
        let mut buffer = Vec::new();
        let mut depth = 0_usize;
        loop {
            buffer.clear();
            reader.get_mut().set_limit(MAX_NODE_BYTES as u64);
            let event = reader.read_event_into(&mut buffer);
            if reader.get_ref().limit() == 0 {
                return Err(Limit::CellChars.passed_at(file.clone()));
            }
            match event.map_err(|error| unreadable(file, error))? {
                Event::Start(_) if depth == MAX_DEPTH => {
                    return Err(damaged(file, messages::xml_nested_too_deeply()));
                }
                Event::Start(tag) => {
                    depth += 1;
                    visit(Node::Open(tag.local_name().into_inner(), Tag(&tag)))?;
                }
                Event::End(tag) => {
                    depth = depth.saturating_sub(1);
                    visit(Node::Close(tag.local_name().into_inner()))?;
                }
                Event::Empty(tag) => {
                    let name = tag.local_name().into_inner();
                    visit(Node::Open(name, Tag(&tag)))?;
                    visit(Node::Close(name))?;
                }
                Event::Text(text) => visit(Node::Text(&text))?,
                Event::Comment(text) => visit(Node::Comment(&text))?,
                Event::CData(text) => visit(Node::Text(&text))?,
                Event::GeneralRef(entity) => match entity.resolve_char_ref() {
                    Ok(Some(character)) => visit(Node::Text(character.encode_utf8(&mut [0; 4])))?,
                    _ => visit(Node::Text(
                        resolve_predefined_entity(&entity).unwrap_or_default(),
                    ))?,
                },
                Event::Eof if depth > 0 => {
                    return Err(damaged(file, messages::part_ends_early(path)));
                }
                Event::Eof => return Ok(()),
                _ => {}
            }
        }
    }
}
