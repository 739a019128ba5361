//! Finds the face for a family, weight and slant, and a stand-in for characters that it lacks.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::Arc;

use overhand_problem::{Kind, Place, Problem};
use parking_lot::Mutex;
use skrifa::Tag;
use skrifa::font::attribute::Style;
use skrifa::font::name::NameId;
use skrifa::raw::FileRef;

use super::bundled::{Bundled, EMOJI, FONTS, GENERIC, SANS};
use super::face::{Font, FontData};
use crate::messages;

/// The bundled fonts and a game's own.
pub struct FontBook {
    faces: Vec<Entry>,
    /// How many of `faces`, at the front, are the game's own.
    own_count: usize,
}

/// One face that the book can choose.
struct Entry {
    family: String,
    /// Every name that finds this face, normalised.
    names: Vec<String>,
    /// The weights that it can have, which are more than one in a variable font.
    weights: RangeInclusive<u16>,
    italic: bool,
    /// How far it is from normal width, in per cent. A family's condensed faces are its last
    /// resort.
    width_difference: u16,
    data: FontData,
    index: u32,
    /// The face at each weight that has been asked for.
    loaded: Mutex<BTreeMap<u16, Option<Font>>>,
}

/// A face, and what must be imitated because its family has nothing closer.
#[derive(Debug, Clone, PartialEq)]
pub struct Choice {
    /// The nearest face.
    pub font: Font,
    /// Whether its letters must be thickened to look bold.
    pub embolden: bool,
    /// Whether its letters must be leant over to look italic.
    pub slant: bool,
}

impl Default for FontBook {
    fn default() -> Self {
        Self {
            faces: FONTS.iter().map(Entry::bundled).collect(),
            own_count: 0,
        }
    }
}

impl FontBook {
    /// Adds the faces of a TTF, OTF or TTC file, and gives their family. They win over bundled ones.
    pub fn add(&mut self, file: &str, bytes: Vec<u8>) -> Result<String, Problem> {
        let unreadable = || {
            Problem::error(Kind::BadFont, messages::unreadable_font())
                .hint(messages::use_a_whole_font_file())
                .at(Place::file(file))
        };
        let count = count_faces(&bytes).ok_or_else(unreadable)?;
        let data: FontData = Arc::new(bytes);
        let entries: Option<Vec<Entry>> = (0..count)
            .map(|index| Entry::read(data.clone(), index))
            .collect();
        let entries = entries.ok_or_else(unreadable)?;
        let family = entries.first().ok_or_else(unreadable)?.family.clone();
        let end = self.own_count;
        self.own_count += entries.len();
        self.faces.splice(end..end, entries);
        Ok(family)
    }

    /// Whether any face answers to the name.
    pub fn has(&self, family: &str) -> bool {
        let name = normalized(family);
        self.faces.iter().any(|entry| entry.names.contains(&name))
    }

    /// Whether one of the files that were added has the family.
    pub fn has_own(&self, family: &str) -> bool {
        self.faces[..self.own_count]
            .iter()
            .any(|entry| entry.names.contains(&normalized(family)))
    }

    /// The family of each face that was added.
    pub fn own_families(&self) -> impl Iterator<Item = &str> {
        self.faces[..self.own_count]
            .iter()
            .map(|entry| entry.family.as_str())
    }

    /// The generic names, then each family once.
    pub fn families(&self) -> Vec<&str> {
        let mut families: Vec<&str> = GENERIC.iter().map(|(name, _)| *name).collect();
        for entry in &self.faces {
            if !families.contains(&entry.family.as_str()) {
                families.push(&entry.family);
            }
        }
        families
    }

    /// The family's face that is nearest to a weight and slant, if there is such a family.
    pub fn choose(&self, family: &str, weight: u16, italic: bool) -> Option<Choice> {
        let name = normalized(family);
        let members = self
            .faces
            .iter()
            .filter(|entry| entry.names.contains(&name));
        let entry = members.min_by_key(|entry| entry.mismatch(weight, italic))?;
        let actual_weight = entry.nearest_weight(weight);
        let font = entry.at_weight(actual_weight)?;
        let is_plain = !font.is_color();
        Some(Choice {
            embolden: is_plain && weight >= 600 && actual_weight <= 500,
            slant: is_plain && italic && !entry.italic,
            font,
        })
    }

    /// The first of `families` that exists, or the bundled sans.
    pub fn choose_first(&self, families: &[String], weight: u16, italic: bool) -> Choice {
        let mut names = families.iter().map(String::as_str).chain([SANS]);
        names
            .find_map(|family| self.choose(family, weight, italic))
            .expect("the bundled sans is a valid font")
    }

    /// A face that has all of `characters`. It tries `families`, the bundled sans, the game's
    /// fonts, and then the other bundled ones.
    pub(crate) fn covering(
        &self,
        characters: &[char],
        families: &[String],
        weight: u16,
        italic: bool,
    ) -> Option<Choice> {
        let others = self.faces.iter().map(|entry| entry.family.as_str());
        let names = families
            .iter()
            .map(String::as_str)
            .chain([SANS])
            .chain(others);
        for family in names {
            if let Some(choice) = self.choose(family, weight, italic)
                && characters
                    .iter()
                    .all(|&c| choice.font.glyph_for(c).is_some())
            {
                return Some(choice);
            }
        }
        None
    }

    /// The face that draws emoji in colour.
    pub(crate) fn emoji(&self) -> Option<Choice> {
        self.choose(EMOJI, 400, false)
    }
}

/// How far a face is from the one that is wanted. The fields are compared in their order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Mismatch {
    width: u16,
    has_wrong_slant: bool,
    weight: u16,
    /// As in CSS, a bold weight would rather be heavier, and any other would rather be lighter.
    is_on_wrong_side: bool,
}

impl Entry {
    fn bundled(font: &Bundled) -> Self {
        let mut names = Vec::new();
        for (generic_name, family) in GENERIC {
            if family == font.family {
                names.push(normalized(generic_name));
            }
        }
        names.push(normalized(font.family));
        Self {
            family: font.family.to_owned(),
            names,
            weights: font.weight..=font.weight,
            italic: font.italic,
            width_difference: 0,
            data: Arc::new(font.data),
            index: 0,
            loaded: Mutex::default(),
        }
    }

    /// Reads one face of a file, unless it has no name, glyphs or Unicode characters.
    fn read(data: FontData, index: u32) -> Option<Self> {
        let font = Font::new(data.clone(), index, None)?;
        let face = font.parsed();
        let family = font.family();
        if family.is_empty() || face.num_glyphs() == 0 || !face.charmap().has_unicode() {
            return None;
        }
        let attributes = face.default_attributes();
        let weights = match face.axes().get_by_tag(Tag::new(b"wght")) {
            Some(axis) => {
                let lightest = axis.min_value() as u16;
                lightest..=lightest.max(axis.max_value() as u16)
            }
            None => {
                let weight = attributes.weight.value() as u16;
                weight..=weight
            }
        };
        let mut names = Vec::new();
        for id in [
            NameId::FAMILY_NAME,
            NameId::FULL_NAME,
            NameId::POSTSCRIPT_NAME,
        ] {
            if let Some(name) = font.name(id) {
                names.push(normalized(&name));
            }
        }
        names.push(normalized(&family));
        Some(Self {
            family,
            names,
            weights,
            italic: attributes.style != Style::Normal,
            width_difference: (attributes.width.percentage() - 100.0).abs() as u16,
            data,
            index,
            loaded: Mutex::default(),
        })
    }

    fn nearest_weight(&self, wanted: u16) -> u16 {
        wanted.clamp(*self.weights.start(), *self.weights.end())
    }

    fn mismatch(&self, weight: u16, italic: bool) -> Mismatch {
        let nearest = self.nearest_weight(weight);
        Mismatch {
            width: self.width_difference,
            has_wrong_slant: self.italic != italic,
            weight: nearest.abs_diff(weight),
            is_on_wrong_side: (nearest > weight) != (weight > 500),
        }
    }

    fn at_weight(&self, weight: u16) -> Option<Font> {
        let is_variable = self.weights.start() < self.weights.end();
        let setting = if is_variable {
            Some(f32::from(weight))
        } else {
            None
        };
        let mut loaded = self.loaded.lock();
        loaded
            .entry(weight)
            .or_insert_with(|| Font::new(self.data.clone(), self.index, setting))
            .clone()
    }
}

/// How many faces a file holds, unless it is cut short or has no outlines.
fn count_faces(bytes: &[u8]) -> Option<u32> {
    const MOST_FACES: usize = 64;
    let mut count = 0;
    for face in FileRef::new(bytes).ok()?.fonts().take(MOST_FACES) {
        let face = face.ok()?;
        let has = |tag: Tag| face.table_data(tag).is_some();
        let tables = face.table_directory().table_records();
        let is_whole = tables
            .iter()
            .all(|table| table.length() == 0 || has(table.tag()));
        let has_outlines = [b"glyf", b"CFF ", b"CFF2"]
            .into_iter()
            .any(|tag| has(Tag::new(tag)));
        if !is_whole || !has_outlines {
            return None;
        }
        count += 1;
    }
    Some(count)
}

/// A name's letters and digits in lower case, since people write `open-sans` for "Open Sans".
fn normalized(name: &str) -> String {
    name.chars()
        .filter(|c| c.is_alphanumeric())
        .flat_map(char::to_lowercase)
        .collect()
}
