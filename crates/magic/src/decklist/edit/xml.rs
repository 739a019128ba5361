//! Edits to MTGO's `.dek` and Cockatrice's `.cod`.

use std::ops::Range;

use quick_xml::escape::escape;

use super::{Edit, Splice, Wanted, line_end, spliced, whole_line};
use crate::decklist::xml::COMMANDER;
use crate::decklist::{Entry, Section, parse_count};

/// The program that a list is for. Cockatrice has an element for each part of the deck, where MTGO has an attribute.
#[derive(Clone, Copy, PartialEq)]
enum Dialect {
    Mtgo,
    Cockatrice,
}

impl Dialect {
    fn of(text: &str) -> Self {
        if text.contains("<cockatrice_deck") {
            Self::Cockatrice
        } else {
            Self::Mtgo
        }
    }

    fn empty_tag(self) -> &'static str {
        match self {
            Self::Mtgo => "<Cards />",
            Self::Cockatrice => "<card/>",
        }
    }

    fn count_attribute(self) -> &'static str {
        match self {
            Self::Mtgo => "Quantity",
            Self::Cockatrice => "number",
        }
    }

    fn name_attribute(self) -> &'static str {
        match self {
            Self::Mtgo => "Name",
            Self::Cockatrice => "name",
        }
    }

    /// Whether a card of `section` may be written where `entry` is.
    fn may_stand_at(self, entry: &Entry, section: Section) -> bool {
        self == Self::Mtgo || entry.section == section
    }
}

pub(super) fn offers(edit: &Edit<'_>) -> Vec<String> {
    let text = edit.text;
    let removal = edit.old.map(|old| Splice::remove(text, old));
    let Some(new) = edit.new else {
        return vec![spliced(text, removal)];
    };

    let dialect = Dialect::of(text);
    let mut tag = match edit.old {
        Some(old) => Tag(text[old.span.clone()].to_owned()),
        None => Tag(dialect.empty_tag().to_owned()),
    };
    tag.fill(edit.old, new, dialect);
    if let Some(old) = edit.old
        && dialect.may_stand_at(old, new.section)
    {
        return vec![spliced(text, [Splice::replace(old, tag.0)])];
    }
    match addition(edit, &tag.0, new.section, dialect) {
        Some(addition) => vec![spliced(text, removal.into_iter().chain([addition]))],
        None => Vec::new(),
    }
}

/// Inserts `tag` after the last card that it may stand beside, or else at the end of the root element.
fn addition(edit: &Edit<'_>, tag: &str, section: Section, dialect: Dialect) -> Option<Splice> {
    let text = edit.text;
    let end = line_end(text);
    if let Some(last) = edit
        .entries
        .iter()
        .rfind(|entry| dialect.may_stand_at(entry, section))
    {
        let indent = &text[whole_line(text, &last.span).start..last.span.start];
        return Some(Splice::insert(last.span.end, format!("{end}{indent}{tag}")));
    }
    let zone = section.name();
    let lines = match dialect {
        Dialect::Mtgo => format!("  {tag}{end}"),
        Dialect::Cockatrice => {
            format!("    <zone name=\"{zone}\">{end}        {tag}{end}    </zone>{end}")
        }
    };
    Some(Splice::insert(text.rfind("</")?, lines))
}

/// A card's element, as it is written.
struct Tag(String);

impl Tag {
    /// Where an attribute lies, from the space before its name to its closing quote.
    fn find(&self, name: &str) -> Option<Range<usize>> {
        let start = self
            .0
            .to_ascii_lowercase()
            .find(&format!(" {}=", name.to_ascii_lowercase()))?;
        let opening = start + self.0[start..].find(['"', '\''])?;
        let length = self.0[opening + 1..].find(&self.0[opening..=opening])?;
        Some(start..opening + length + 2)
    }

    /// Sets an attribute, or removes it if `value` is empty.
    fn set(&mut self, name: &str, value: &str) {
        let written = if value.is_empty() {
            String::new()
        } else {
            format!(" {name}=\"{}\"", escape(value))
        };
        let opening = &self.0[..self.0.find("><").unwrap_or(self.0.len())];
        let last = opening.trim_end_matches(['/', '>', ' ']).len();
        let span = self.find(name).unwrap_or(last..last);
        self.0.replace_range(span, &written);
    }

    /// Sets the attributes in which `new` differs from `old`.
    fn fill(&mut self, old: Option<&Entry>, new: &Wanted, dialect: Dialect) {
        if old.is_none_or(|old| old.copies != new.copies) {
            self.set(dialect.count_attribute(), &new.copies.to_string());
        }
        let is_moved = old.is_none_or(|old| !new.is_same_part(old));
        if is_moved && dialect == Dialect::Mtgo {
            let is_in_sideboard = new.section == Section::Side || new.is_commander;
            let is_token = new.section == Section::Tokens;
            self.set("Sideboard", &is_in_sideboard.to_string());
            self.set("Token", if is_token { "true" } else { "" });
        }
        if is_moved {
            self.set_commander(new.is_commander);
        }
        if old.is_none_or(|old| !new.is_same_card(old)) {
            self.set(dialect.name_attribute(), &new.query.name);
            self.set("setShortName", &new.query.set.to_uppercase());
            self.set("collectorNumber", &new.query.number);
            // These are the programs' own numbers for the printing that the line had.
            self.set("CatID", "");
            self.set("uuid", "");
        }
    }

    /// Cockatrice has no mark for a commander, so its lists get MTGO's.
    fn set_commander(&mut self, is_commander: bool) {
        let written = self.find("Annotation").map_or("", |span| &self.0[span]);
        let bits = parse_count(written.trim_matches(|c: char| !c.is_ascii_digit())).unwrap_or(0);
        let wanted = if is_commander {
            bits | COMMANDER
        } else {
            bits & !COMMANDER
        };
        if wanted != bits {
            self.set("Annotation", &wanted.to_string());
        }
    }
}
