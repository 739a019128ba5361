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

use super::bundled::{EMOJI, FONTS, GENERIC, SANS};
use super::{Font, FontData};

/// The bundled fonts and a game's own.
pub struct FontBook {
    faces: Vec<Entry>,
    /// How many of `faces`, at the front, are the game's own.
    own: usize,
}

struct Entry {
    family: String,
    /// Every name that finds this face, folded.
    names: Vec<String>,
    /// More than one weight in a variable font.
    weights: RangeInclusive<u16>,
    italic: bool,
    /// How far from normal width: a family's condensed faces are its last resort.
    distortion: u16,
    data: FontData,
    index: u32,
    loaded: Mutex<BTreeMap<u16, Option<Font>>>,
}

/// A face, and what must be made up because its family has nothing closer.
#[derive(Debug, Clone, PartialEq)]
pub struct Choice {
    pub font: Font,
    pub embolden: bool,
    pub slant: bool,
}

impl Default for FontBook {
    fn default() -> Self {
        let faces = FONTS.iter().map(|font| {
            let generic = GENERIC
                .iter()
                .filter(|(_, family)| *family == font.family)
                .map(|(name, _)| *name);
            Entry {
                family: font.family.to_owned(),
                names: generic.chain([font.family]).map(fold).collect(),
                weights: font.weight..=font.weight,
                italic: font.italic,
                distortion: 0,
                data: Arc::new(font.data),
                index: 0,
                loaded: Mutex::default(),
            }
        });
        Self {
            faces: faces.collect(),
            own: 0,
        }
    }
}

impl FontBook {
    /// Adds the faces of a TTF, OTF or TTC file, and gives their family. They win over bundled ones.
    pub fn add(&mut self, file: &str, bytes: Vec<u8>) -> Result<String, Problem> {
        let broken = || {
            Problem::error(Kind::BadFont, "this font cannot be read")
                .hint("use a whole TTF or OTF file; WOFF web fonts must be converted first")
                .at(Place::file(file))
        };
        let count = whole_faces(&bytes).ok_or_else(broken)?;
        let data: FontData = Arc::new(bytes);
        let entries: Option<Vec<Entry>> = (0..count)
            .map(|index| Entry::read(data.clone(), index))
            .collect();
        let entries = entries.ok_or_else(broken)?;
        let family = entries.first().ok_or_else(broken)?.family.clone();
        let end = self.own;
        self.own += entries.len();
        self.faces.splice(end..end, entries);
        Ok(family)
    }

    pub fn has(&self, family: &str) -> bool {
        let name = fold(family);
        self.faces.iter().any(|entry| entry.names.contains(&name))
    }

    /// Whether one of the files that were added has the family.
    pub fn has_own(&self, family: &str) -> bool {
        self.faces[..self.own]
            .iter()
            .any(|entry| entry.names.contains(&fold(family)))
    }

    pub fn own_families(&self) -> impl Iterator<Item = &str> {
        self.faces[..self.own]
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

    pub fn choose(&self, family: &str, weight: u16, italic: bool) -> Option<Choice> {
        let name = fold(family);
        let held = |entry: &Entry| weight.clamp(*entry.weights.start(), *entry.weights.end());
        let entry = self
            .faces
            .iter()
            .filter(|entry| entry.names.contains(&name))
            .min_by_key(|entry| {
                let wrong_side = (held(entry) > weight) != (weight > 500);
                (
                    entry.distortion,
                    entry.italic != italic,
                    held(entry).abs_diff(weight),
                    wrong_side,
                )
            })?;
        let font = entry.at_weight(held(entry))?;
        let plain = !font.is_color();
        Some(Choice {
            embolden: plain && weight >= 600 && held(entry) <= 500,
            slant: plain && italic && !entry.italic,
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

    /// A face that has all of `characters`: from `families`, the bundled sans, the game's fonts, then the rest.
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
        let mut choices = names.filter_map(|family| self.choose(family, weight, italic));
        choices.find(|choice| {
            characters
                .iter()
                .all(|&c| choice.font.glyph_for(c).is_some())
        })
    }

    pub(crate) fn emoji(&self) -> Option<Choice> {
        self.choose(EMOJI, 400, false)
    }
}

impl Entry {
    fn read(data: FontData, index: u32) -> Option<Self> {
        let font = Font::new(data.clone(), index, None)?;
        let face = &font.0.font;
        let family = font.family();
        if family.is_empty() || face.num_glyphs() == 0 || !face.charmap().has_unicode() {
            return None;
        }
        let attributes = face.default_attributes();
        let weight = attributes.weight.value() as u16;
        let axis = face.axes().get_by_tag(Tag::new(b"wght"));
        let other_names = [
            NameId::FAMILY_NAME,
            NameId::FULL_NAME,
            NameId::POSTSCRIPT_NAME,
        ]
        .map(|id| font.name(id));
        Some(Self {
            names: other_names
                .iter()
                .flatten()
                .chain([&family])
                .map(|name| fold(name))
                .collect(),
            family,
            weights: axis.map_or(weight..=weight, |axis| {
                let lightest = axis.min_value() as u16;
                lightest..=lightest.max(axis.max_value() as u16)
            }),
            italic: attributes.style != Style::Normal,
            distortion: (attributes.width.percentage() - 100.0).abs() as u16,
            data,
            index,
            loaded: Mutex::default(),
        })
    }

    fn at_weight(&self, weight: u16) -> Option<Font> {
        let setting = (self.weights.start() < self.weights.end()).then_some(f32::from(weight));
        let mut loaded = self.loaded.lock();
        loaded
            .entry(weight)
            .or_insert_with(|| Font::new(self.data.clone(), self.index, setting))
            .clone()
    }
}

/// How many faces a file holds, unless it is cut short or has no outlines.
fn whole_faces(bytes: &[u8]) -> Option<u32> {
    const MOST_FACES: usize = 64;
    let mut count = 0;
    for face in FileRef::new(bytes).ok()?.fonts().take(MOST_FACES) {
        let face = face.ok()?;
        let has = |tag: Tag| face.table_data(tag).is_some();
        let whole = face
            .table_directory()
            .table_records()
            .iter()
            .all(|table| table.length() == 0 || has(table.tag()));
        if !whole
            || ![b"glyf", b"CFF ", b"CFF2"]
                .into_iter()
                .any(|tag| has(Tag::new(tag)))
        {
            return None;
        }
        count += 1;
    }
    Some(count)
}

/// People write `open-sans` for "Open Sans".
fn fold(name: &str) -> String {
    name.chars()
        .filter(|c| c.is_alphanumeric())
        .flat_map(char::to_lowercase)
        .collect()
}
