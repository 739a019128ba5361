//! Gathers all the values of one side.

use std::collections::HashSet;
use std::ops::Range;

use overhand_template::{Datum, Fields};

use super::footer::Footer;
use super::frame::{base_style, emblem};
use super::words::Words;
use super::{Builder, Look, Side, Values, body};
use crate::design::{Auto, Layers};
use crate::keys::PLACEMENTS;
use crate::layout::{self, Arrangement};
use crate::markup::Writer;
use crate::pack::{ORIGINAL, Pack, STYLES};
use crate::{Result, colors, flag, language, list, map, text, tuning};

/// The values that only some layouts have. They are empty in the others, so that any template may read them.
const OPTIONAL_VALUES: [&str; 7] = [
    "intro", "sections", "rows", "halves", "side", "is_modal", "other",
];
/// The types that a two-sided card names its other side by, from the most telling.
const MAIN_TYPES: [&str; 7] = [
    "Land",
    "Creature",
    "Planeswalker",
    "Artifact",
    "Enchantment",
    "Instant",
    "Sorcery",
];

impl Builder<'_> {
    /// Works out the side whose first face is the one at `index`.
    pub(super) fn side(
        &mut self,
        index: usize,
        arrangement: Arrangement,
        words: &mut [Words],
    ) -> Result<Side> {
        let face = &self.card.faces[index];
        let layers = self.layers(index);
        let pack = self.pack(&layers)?;
        let style = layers
            .text(&["style"])?
            .unwrap_or_else(|| STYLES[0].to_owned());
        let writer = Writer { pack: &pack.id };
        let faces = match arrangement {
            Arrangement::Sides => index..index + 1,
            Arrangement::Halves(_) => 0..words.len(),
        };
        let mut layout = match arrangement {
            Arrangement::Sides => layout::of_side(self.card, face),
            Arrangement::Halves(layout) => layout,
        };

        let mut values = self.summary(faces.clone(), words);
        if let Some(look) = self.finished_picture(index, &style, layout) {
            return Ok(Side {
                look,
                fields: first_of_each(values),
            });
        }
        let base = base_style(&style, pack, &layers)?;

        if let Arrangement::Halves(_) = arrangement {
            values.extend(self.halves(layout, words, pack)?);
        } else {
            match body::values(layout, face, &words[index], pack) {
                Some(body) => values.extend(body),
                None => layout = "normal",
            }
            values.extend(self.other_side(index, words, writer));
        }
        values.extend(self.face(index, layout, &words[index], pack)?);

        let has_art_on_each_half = matches!(layout, "split" | "room" | "aftermath");
        let faces_with_art = if has_art_on_each_half {
            faces.clone()
        } else {
            index..index + 1
        };
        let footer = Footer {
            card: self.card,
            layers: &layers,
            context: self.context,
            original_name: original_name_in_footer(&words[faces], &layers)?,
            artist: self.artists(faces_with_art)?,
        };
        let variant = self.variant(&layers, pack)?;
        let own_style = if style == base || style == ORIGINAL {
            ""
        } else {
            &style
        };
        let rules = values.iter().find(|(key, _)| *key == "rules_text");
        let tuning = tuning::tuning(&layers, rules.map_or("", |(_, rules)| rules.text()))?;
        values.extend([
            ("layout", text(layout)),
            ("style", text(base)),
            ("own_style", text(own_style)),
            ("variant", text(variant.unwrap_or_default())),
            ("hand", text(&face.hand_modifier)),
            ("life", text(&face.life_modifier)),
            ("watermark", text(writer.plain(&colors::watermark(face)))),
            ("rarity", text(footer.rarity()?)),
            ("emblem", emblem(&layers)?),
            ("footer", footer.datum(writer)?),
            ("fonts", tuning::fonts(&layers)?),
            ("tuning", tuning),
        ]);
        values.extend(OPTIONAL_VALUES.map(|key| (key, Datum::default())));
        let look = Look::Frame {
            pack: pack.id.clone(),
            layout,
            styles: [style, base.to_owned()],
        };
        Ok(Side {
            look,
            fields: first_of_each(values),
        })
    }

    /// What every card has, in plain words, for reports and filters. `faces` are those on the side.
    fn summary(&self, faces: Range<usize>, words: &[Words]) -> Values {
        let words = &words[faces.clone()];
        let faces = &self.card.faces[faces];
        let type_line = faces[0].type_line.as_str();
        let (types, subtypes) = type_line.split_once(" — ").unwrap_or((type_line, ""));
        vec![
            (
                "name",
                joined(words.iter().map(|words| &words.name), " // "),
            ),
            ("original_name", text(&self.card.name)),
            ("type", text(types)),
            ("subtype", text(subtypes)),
            (
                "cost",
                joined(faces.iter().map(|face| &face.mana_cost), " // "),
            ),
            (
                "rules_text",
                joined(words.iter().map(|words| &words.rules), "\n"),
            ),
            ("set", text(&self.card.set)),
            ("number", text(&self.card.collector_number)),
        ]
    }

    /// The values of a side that several faces share.
    fn halves(&mut self, layout: &str, words: &mut [Words], pack: &Pack) -> Result<Values> {
        let mut values = Vec::new();
        if matches!(layout, "split" | "room") {
            let shared = body::take_shared(words);
            let writer = Writer { pack: &pack.id };
            values.push(("rules", text(writer.rules(&shared, &[]))));
        }
        let mut halves = Vec::new();
        for (index, words) in words.iter().enumerate() {
            halves.push(Fields::from_iter(self.face(index, layout, words, pack)?));
        }
        values.push(("halves", list(halves)));
        Ok(values)
    }

    /// What a card that turns over says about its other side. Other cards have no such values.
    fn other_side(&self, index: usize, words: &[Words], writer: Writer<'_>) -> Values {
        if words.len() != 2 || !["transform", "modal_dfc", "battle"].contains(&&*self.card.layout) {
            return Vec::new();
        }
        let other_index = 1 - index;
        let face = &self.card.faces[other_index];
        let main_type = match MAIN_TYPES.into_iter().find(|kind| face.has_type(kind)) {
            Some(english) => language::word(english, self.context.language),
            None => "",
        };
        let other = map([
            ("title", text(writer.plain(&words[other_index].name))),
            ("mana", text(writer.plain(&face.mana_cost))),
            ("kind", text(writer.plain(main_type))),
            ("stats", text(writer.plain(&face.stats()))),
        ]);
        vec![
            ("side", text(if index == 0 { "front" } else { "back" })),
            ("is_modal", flag(self.card.layout == "modal_dfc")),
            ("other", other),
        ]
    }
}

/// The real names of the faces that the user has renamed, unless those are shown elsewhere or hidden.
fn original_name_in_footer(words: &[Words], layers: &Layers<'_>) -> Result<String> {
    let placement = layers.word(&["original_name"], PLACEMENTS, Auto::Defers)?;
    if placement.is_some_and(|placement| placement != "footer") {
        return Ok(String::new());
    }
    let names: Vec<&str> = words
        .iter()
        .filter_map(|words| words.original_name.as_deref())
        .collect();
    Ok(names.join(" // "))
}

/// Joins those of some texts that are not empty.
fn joined<'a>(texts: impl Iterator<Item = &'a String>, separator: &str) -> Datum {
    let texts: Vec<&str> = texts
        .map(String::as_str)
        .filter(|text| !text.is_empty())
        .collect();
    text(texts.join(separator))
}

/// Makes fields of `values`. Of two values with one name, the first is kept.
fn first_of_each(mut values: Values) -> Fields {
    let mut seen = HashSet::new();
    values.retain(|(key, _)| seen.insert(*key));
    Fields::from_iter(values)
}
