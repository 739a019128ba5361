//! MPC Autofill's order files, which say which picture goes on the front and on the back of each numbered slot.

use std::ops::Range;

use overhand_problem::{Kind, Place, Problem};
use roxmltree::{Document, Node};

use super::card_line::{TOKEN_PREFIX, with_printing};
use super::{Entry, MAX_COPIES, MAX_ENTRIES, Section, parse_count};
use crate::names::fold;
use crate::{Query, Result, messages};

/// What an order file says.
#[derive(Debug, Clone, Default)]
pub struct Order {
    /// The pictures on the fronts.
    pub fronts: Vec<OrderedPicture>,
    /// The pictures on those backs that differ from the usual one.
    pub backs: Vec<OrderedPicture>,
    /// The id of the picture on all the other backs. It is empty if there is none.
    pub usual_back: String,
    /// How many cards the order says that it has, if it says.
    pub quantity: Option<u32>,
}

/// One picture of an order.
#[derive(Debug, Clone)]
pub struct OrderedPicture {
    /// The path of its file, or its id on Google Drive.
    pub id: String,
    /// The name of its file, which may be empty.
    pub file_name: String,
    /// The cards that it is printed on, counted from 0, in order and each once.
    pub slots: Vec<u32>,
    /// Its line in the order.
    pub place: Place,
    /// What was searched for to find it, which may be empty.
    search: String,
    span: Range<usize>,
}

/// Whether a text starts as an order does.
pub fn is_order(text: &str) -> bool {
    let mut reader = quick_xml::Reader::from_str(text);
    while let Ok(event) = reader.read_event() {
        match event {
            quick_xml::events::Event::Start(tag) => return tag.name().into_inner() == "order",
            quick_xml::events::Event::Eof => break,
            _ => {}
        }
    }
    false
}

impl Order {
    /// Reads the text of the order `file`.
    pub fn read(file: &Place, text: &str) -> Result<Self> {
        // XML allows nothing before its declaration, but a text that was pasted often has a blank line there.
        let start = text.find('<').unwrap_or(0);
        let document = Document::parse(&text[start..]).map_err(|error| {
            Problem::error(Kind::BadDecklist, messages::list_damaged())
                .hint(messages::export_list_again())
                .at(file.text(error.pos().row, 1))
        })?;
        let mut order = Self::default();
        let mut line = 1;
        let mut counted_to = 0;
        let mut slot_count = 0;
        for node in document.descendants() {
            match node.tag_name().name() {
                "cardback" => order.usual_back = text_of(node),
                "quantity" => order.quantity = parse_count(&text_of(node)),
                "card" => {
                    let span = start + node.range().start..start + node.range().end;
                    line += text[counted_to..span.start].matches('\n').count() as u32;
                    counted_to = span.start;
                    let picture = OrderedPicture::read(node, file.text(line, 1), span)?;
                    slot_count += picture.slots.len() as u64;
                    let is_back = node.parent().is_some_and(|list| list.has_tag_name("backs"));
                    if is_back {
                        order.backs.push(picture);
                    } else {
                        order.fronts.push(picture);
                    }
                }
                _ => {}
            }
            if order.fronts.len() > MAX_ENTRIES || slot_count > 2 * MAX_COPIES {
                return Err(super::too_long(file.text(line, 1)));
            }
        }
        Ok(order)
    }
}

impl OrderedPicture {
    fn read(card: Node<'_, '_>, place: Place, span: Range<usize>) -> Result<Self> {
        let field = |name: &str| {
            let child = card.children().find(|child| child.has_tag_name(name));
            child.map(text_of).unwrap_or_default()
        };
        let written = field("slots");
        let Some(slots) = parse_slots(&written) else {
            return Err(
                Problem::error(Kind::BadDecklist, messages::bad_slots(&written))
                    .hint(messages::write_slot_numbers())
                    .at(place),
            );
        };
        Ok(Self {
            id: field("id"),
            file_name: field("name"),
            search: field("query"),
            slots,
            place,
            span,
        })
    }

    /// The name of its file without the folder and the extension, or else what was searched for.
    fn stem(&self) -> &str {
        let path = if !self.file_name.is_empty() {
            &self.file_name
        } else if self.id.contains('.') {
            &self.id
        } else {
            return &self.search;
        };
        let name = path.rsplit(['/', '\\']).next().unwrap_or_default();
        name.rsplit_once('.').map_or(name, |(stem, _)| stem)
    }

    /// The name of the card that it shows. Those who share pictures add an artist or a style to that in brackets.
    pub fn card_name(&self) -> &str {
        let stem = self.stem();
        let name = stem
            .split(['(', '[', '{'])
            .next()
            .unwrap_or_default()
            .trim();
        if name.is_empty() { stem } else { name }
    }

    /// The line of a decklist that asks for the same card by its name.
    pub fn entry(&self) -> Entry {
        let token = self.search.strip_prefix(TOKEN_PREFIX);
        let searched = token.unwrap_or(&self.search);
        let mut query = match with_printing(searched) {
            Some(query) => query,
            None => Query::new(searched, "", "", ""),
        };
        // A search loses its punctuation and its articles, and may be only the start of a name.
        let name = self.card_name();
        if is_named_by(name, &query.name) {
            query.name = Query::new(name, "", "", "").name;
        }
        query.is_token = token.is_some();
        Entry {
            copies: self.slots.len() as u32,
            section: if query.is_token {
                Section::Tokens
            } else {
                Section::Main
            },
            query,
            set_name: String::new(),
            language: None,
            is_commander: false,
            place: self.place.clone(),
            may_be_title: false,
            span: self.span.clone(),
        }
    }
}

/// Whether a file's name is a card's, since it has each word that was searched for and does not go on with a remark.
fn is_named_by(name: &str, searched: &str) -> bool {
    let key = fold(name);
    let has_remark = name.contains(" - ") || name.contains('_');
    let has_each_word = searched.split(' ').all(|word| key.contains(&fold(word)));
    searched.is_empty() || has_each_word && !has_remark && !name.starts_with(TOKEN_PREFIX)
}

fn text_of(node: Node<'_, '_>) -> String {
    let text = node.text().unwrap_or_default();
    text.trim().trim_matches('"').to_owned()
}

/// Reads `0,1,2`, which older orders put in square brackets.
fn parse_slots(written: &str) -> Option<Vec<u32>> {
    let mut slots = Vec::new();
    for number in written.trim_matches(['[', ']']).split(',') {
        slots.push(parse_count(number.trim())?);
    }
    slots.sort_unstable();
    slots.dedup();
    Some(slots)
}
