//! XML as a tree that is written back exactly as it was read, but for what has been changed.

use std::ops::Range;

use quick_xml::escape::{escape, partial_escape, unescape};
use quick_xml::events::Event;

use super::Result;
use crate::text::whole_number;

const MAX_DEPTH: usize = 256;
/// The elements that stay when all those inside them have gone.
const MAY_BE_EMPTY: [&str; 2] = ["commentList", "style"];

/// An element, or a whole document, which is one without a name. Elements and attributes are
/// found by their names without a prefix.
#[derive(Clone, Default)]
pub(super) struct Element {
    full_name: String,
    /// All that stands between its name and the end of its opening tag.
    attributes: String,
    pub children: Vec<Child>,
    /// Whether it is written with a closing tag even when it is empty.
    has_closing_tag: bool,
}

#[derive(Clone)]
pub(super) enum Child {
    Element(Element),
    /// Text, a comment or a declaration, as it is written.
    Raw(String),
}

/// Where one attribute is written.
struct Attribute<'a> {
    name: &'a str,
    whole: Range<usize>,
    value: Range<usize>,
}

fn without_prefix(name: &str) -> &str {
    name.rsplit(':').next().unwrap_or(name)
}

fn unescaped(written: &str) -> String {
    unescape(written).unwrap_or(written.into()).into_owned()
}

impl Child {
    pub fn text(text: &str) -> Self {
        Self::Raw(partial_escape(text).into_owned())
    }
}

/// The text that is written so. A comment has none.
pub(super) fn text_of_raw(raw: &str) -> String {
    match raw.strip_prefix("<![CDATA[") {
        Some(data) => data.trim_end_matches("]]>").to_owned(),
        None if raw.starts_with('<') => String::new(),
        None => unescaped(raw),
    }
}

impl Element {
    pub fn new(full_name: impl Into<String>) -> Self {
        Self {
            full_name: full_name.into(),
            ..Self::default()
        }
    }

    /// A new element with the same prefix as this one.
    pub fn relative(&self, name: &str) -> Self {
        Self::new(format!("{}{name}", self.prefix()))
    }

    /// A copy that has the prefix of another element.
    pub fn with_prefix_of(&self, other: &Self) -> Self {
        Self {
            full_name: other.relative(self.name()).full_name,
            ..self.clone()
        }
    }

    /// Reads a document. None if it is not well formed.
    pub fn parse(whole: &str) -> Option<Self> {
        let text = whole.trim_start_matches('\u{feff}');
        let mut current = Self::default();
        current
            .children
            .push(Child::Raw(whole[..whole.len() - text.len()].to_owned()));
        let mut parents: Vec<Self> = Vec::new();
        let mut reader = quick_xml::Reader::from_str(text);
        loop {
            let start = reader.buffer_position() as usize;
            let event = reader.read_event().ok()?;
            let raw = text.get(start..reader.buffer_position() as usize)?;
            match event {
                Event::Start(_) if parents.len() == MAX_DEPTH => return None,
                Event::Start(_) => {
                    let mut element = Self::of_tag(raw.strip_prefix('<')?.strip_suffix('>')?);
                    element.has_closing_tag = true;
                    parents.push(std::mem::replace(&mut current, element));
                }
                Event::End(_) => {
                    let mut finished = std::mem::replace(&mut current, parents.pop()?);
                    finished.children.shrink_to_fit();
                    current.push(finished);
                }
                Event::Empty(_) => {
                    current.push(Self::of_tag(raw.strip_prefix('<')?.strip_suffix("/>")?))
                }
                Event::Eof if parents.is_empty() => return Some(current),
                Event::Eof => return None,
                _ => current.children.push(Child::Raw(raw.to_owned())),
            }
        }
    }

    fn of_tag(inside: &str) -> Self {
        let (name, attributes) =
            inside.split_at(inside.find(char::is_whitespace).unwrap_or(inside.len()));
        Self {
            attributes: attributes.to_owned(),
            ..Self::new(name)
        }
    }

    pub fn written(&self) -> String {
        let mut text = String::new();
        self.write(&mut text);
        text
    }

    fn write(&self, out: &mut String) {
        let is_document = self.full_name.is_empty();
        if !is_document {
            out.extend(["<", &self.full_name, &self.attributes]);
            if self.children.is_empty() && !self.has_closing_tag {
                return out.push_str("/>");
            }
            out.push('>');
        }
        for child in &self.children {
            match child {
                Child::Element(element) => element.write(out),
                Child::Raw(raw) => out.push_str(raw),
            }
        }
        if !is_document {
            out.extend(["</", &self.full_name, ">"]);
        }
    }

    pub fn name(&self) -> &str {
        without_prefix(&self.full_name)
    }

    /// Its prefix with the colon, or nothing.
    pub fn prefix(&self) -> &str {
        &self.full_name[..self.full_name.len() - self.name().len()]
    }

    pub fn rename(&mut self, name: &str) {
        self.full_name = format!("{}{name}", self.prefix());
    }

    fn all_attributes(&self) -> impl Iterator<Item = Attribute<'_>> {
        let text = &self.attributes;
        let mut at = 0;
        std::iter::from_fn(move || {
            let start = at;
            let equals = start + text[start..].find('=')?;
            let opening = equals + text[equals..].find(['"', '\''])?;
            let closing = opening + 1 + text[opening + 1..].find(&text[opening..=opening])?;
            at = closing + 1;
            Some(Attribute {
                name: without_prefix(text[start..equals].trim()),
                whole: start..at,
                value: opening + 1..closing,
            })
        })
    }

    fn attribute(&self, name: &str) -> Option<Attribute<'_>> {
        self.all_attributes().find(|own| own.name == name)
    }

    pub fn attribute_names(&self) -> Vec<String> {
        self.all_attributes()
            .map(|own| own.name.to_owned())
            .collect()
    }

    pub fn get(&self, name: &str) -> Option<String> {
        Some(unescaped(&self.attributes[self.attribute(name)?.value]))
    }

    pub fn has(&self, name: &str, value: &str) -> bool {
        self.get(name).as_deref() == Some(value)
    }

    pub fn number(&self, name: &str) -> Option<u32> {
        whole_number(&self.attributes[self.attribute(name)?.value])
    }

    /// Sets an attribute. The prefix in `full_name` is used only if it is new.
    pub fn set(&mut self, full_name: &str, value: impl ToString) {
        let value = value.to_string();
        let name = without_prefix(full_name);
        if self.has(name, &value) {
            return;
        }
        let written = escape(&value).replace('\n', "&#10;");
        match self.attribute(name).map(|old| old.value) {
            Some(old) => self.attributes.replace_range(old, &written),
            None => self.attributes += &format!(" {full_name}=\"{written}\""),
        }
    }

    pub fn remove(&mut self, names: &[&str]) {
        for name in names {
            while let Some(whole) = self.attribute(name).map(|old| old.whole) {
                self.attributes.replace_range(whole, "");
            }
        }
    }

    pub fn push(&mut self, child: Self) {
        self.children.push(Child::Element(child));
    }

    pub fn elements(&self) -> impl Iterator<Item = &Self> {
        self.children.iter().filter_map(|child| match child {
            Child::Element(element) => Some(element),
            Child::Raw(_) => None,
        })
    }

    pub fn elements_mut(&mut self) -> impl Iterator<Item = &mut Self> {
        self.children.iter_mut().filter_map(|child| match child {
            Child::Element(element) => Some(element),
            Child::Raw(_) => None,
        })
    }

    /// The position among its children of the first element that passes a test.
    pub fn position(&self, passes: impl Fn(&Self) -> bool) -> Option<usize> {
        let mut children = self.children.iter();
        children.position(|child| matches!(child, Child::Element(element) if passes(element)))
    }

    /// Drops the child elements that fail a test.
    pub fn keep(&mut self, mut passes: impl FnMut(&Self) -> bool) {
        self.children.retain(|child| match child {
            Child::Element(element) => passes(element),
            Child::Raw(_) => true,
        });
    }

    pub fn child(&self, name: &str) -> Option<&Self> {
        self.elements().find(|element| element.name() == name)
    }

    pub fn child_mut(&mut self, name: &str) -> Option<&mut Self> {
        self.elements_mut().find(|element| element.name() == name)
    }

    /// The elements of this name at any depth, but not those inside each other.
    pub fn all(&self, name: &str) -> Vec<&Self> {
        let mut found = Vec::new();
        for element in self.elements() {
            if element.name() == name {
                found.push(element);
            } else {
                found.extend(element.all(name));
            }
        }
        found
    }

    /// The elements with any of these names at any depth, but not those inside each other.
    pub fn all_mut(&mut self, names: &[&str]) -> Vec<&mut Self> {
        let mut found = Vec::new();
        for element in self.elements_mut() {
            if names.contains(&element.name()) {
                found.push(element);
            } else {
                found.extend(element.all_mut(names));
            }
        }
        found
    }

    /// Puts what `replace` gives in the place of each element that [`Self::all_mut`] would find.
    pub fn replace_all(
        &mut self,
        names: &[&str],
        replace: &mut dyn FnMut(Self) -> Result<Vec<Self>>,
    ) -> Result<()> {
        for child in std::mem::take(&mut self.children) {
            match child {
                Child::Element(element) if names.contains(&element.name()) => {
                    self.children
                        .extend(replace(element)?.into_iter().map(Child::Element));
                }
                Child::Element(mut element) => {
                    element.replace_all(names, replace)?;
                    self.push(element);
                }
                raw => self.children.push(raw),
            }
        }
        Ok(())
    }

    /// Lets `change` alter each element at any depth, and say whether it stays. A list goes with
    /// its last element, and one that has a `count` keeps that true.
    pub fn revise(&mut self, change: &mut dyn FnMut(&mut Self) -> Result<bool>) -> Result<()> {
        for child in std::mem::take(&mut self.children) {
            let Child::Element(mut element) = child else {
                self.children.push(child);
                continue;
            };
            if !change(&mut element)? {
                continue;
            }
            let before = element.elements().count();
            element.revise(change)?;
            let after = element.elements().count();
            if after < before && element.get("count").is_some() {
                element.set("count", after);
            }
            if after > 0
                || before == 0
                || MAY_BE_EMPTY.contains(&element.name())
                || self.full_name.is_empty()
            {
                self.push(element);
            }
        }
        Ok(())
    }

    /// The text that lies directly inside it.
    pub fn text(&self) -> String {
        let mut text = String::new();
        for child in &self.children {
            if let Child::Raw(raw) = child {
                text += &text_of_raw(raw);
            }
        }
        text
    }

    pub fn set_text(&mut self, text: &str) {
        if self.text() != text {
            self.children = vec![Child::text(text)];
        }
    }
}
