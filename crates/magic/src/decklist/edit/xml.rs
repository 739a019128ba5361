//! Edits to MTGO's `.dek` and Cockatrice's `.cod`.

use std::ops::Range;

use quick_xml::escape::escape;

use super::{Edit, Splice, Wanted, line_end, spliced, whole_line};
use crate::decklist::xml::COMMANDER;
use crate::decklist::{Entry, Section, count};

pub(super) fn offers(edit: &Edit<'_>) -> Vec<String> {
    let text = edit.text;
    let old = edit.old.map(|at| &edit.entries[at]);
    let removal = old.map(|old| Splice::remove(text, old));
    let Some(new) = edit.new else {
        return vec![spliced(text, removal)];
    };

    let is_cockatrice = text.contains("<cockatrice_deck");
    let blank = if is_cockatrice {
        "<card/>"
    } else {
        "<Cards />"
    };
    let mut tag = Tag(old.map_or(blank, |old| &text[old.span.clone()]).to_owned());
    tag.fill(old, new, is_cockatrice);
    // Cockatrice has an element for each part of the deck, where MTGO has an attribute.
    if let Some(old) = old.filter(|old| !is_cockatrice || old.section == new.section) {
        return vec![spliced(
            text,
            [Splice {
                span: old.span.clone(),
                text: tag.0,
            }],
        )];
    }

    let end = line_end(text);
    let addition = match edit
        .entries
        .iter()
        .rfind(|entry| !is_cockatrice || entry.section == new.section)
    {
        Some(last) => {
            let indent = &text[whole_line(text, &last.span).start..last.span.start];
            Splice::insert(last.span.end, format!("{end}{indent}{}", tag.0))
        }
        None => {
            let Some(root_end) = text.rfind("</") else {
                return Vec::new();
            };
            let lines = if is_cockatrice {
                format!(
                    "    <zone name=\"{}\">{end}        {}{end}    </zone>{end}",
                    new.section.name(),
                    tag.0
                )
            } else {
                format!("  {}{end}", tag.0)
            };
            Splice::insert(root_end, lines)
        }
    };
    vec![spliced(text, removal.into_iter().chain([addition]))]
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

    /// An empty value removes the attribute.
    fn set(&mut self, name: &str, value: &str) {
        let written = if value.is_empty() {
            String::new()
        } else {
            format!(" {name}=\"{}\"", escape(value))
        };
        let opening = &self.0[..self.0.find("><").unwrap_or(self.0.len())];
        let last = opening.trim_end_matches(['/', '>', ' ']).len();
        self.0
            .replace_range(self.find(name).unwrap_or(last..last), &written);
    }

    fn fill(&mut self, old: Option<&Entry>, new: &Wanted, is_cockatrice: bool) {
        if old.is_none_or(|old| old.copies != new.copies) {
            self.set(
                if is_cockatrice { "number" } else { "Quantity" },
                &new.copies.to_string(),
            );
        }
        let is_moved = old.is_none_or(|old| !new.is_same_part(old));
        if is_moved && !is_cockatrice {
            self.set(
                "Sideboard",
                if new.section == Section::Side || new.is_commander {
                    "true"
                } else {
                    "false"
                },
            );
            self.set(
                "Token",
                if new.section == Section::Tokens {
                    "true"
                } else {
                    ""
                },
            );
        }
        if is_moved {
            self.set_commander(new.is_commander);
        }
        if old.is_none_or(|old| !new.is_same_card(old)) {
            self.set(if is_cockatrice { "name" } else { "Name" }, &new.query.name);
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
        let bits = count(written.trim_matches(|c: char| !c.is_ascii_digit())).unwrap_or(0);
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
