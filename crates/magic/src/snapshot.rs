//! What a card does, as Scryfall had it. A design keeps this, and the user never edits it.
//!
//! The studio's page reads it through types that are generated from these. A field is optional there only if the field
//! itself has `default` beside `skip_serializing_if`, so the fields repeat their struct's `default`.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::language;

/// One printing of a card, with all that is needed to draw it without a network.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct Snapshot {
    /// Scryfall's id for this printing.
    pub id: String,
    /// Scryfall's id for the card, which all its printings share.
    pub oracle_id: String,
    /// Its English name, with `//` between the names of its faces.
    pub name: String,
    /// Scryfall's name for its layout, such as `normal` or `transform`.
    pub layout: String,
    /// The code of its set, in lower case.
    pub set: String,
    /// Its number in that set.
    pub collector_number: String,
    /// Scryfall's name for its rarity, such as `uncommon`.
    pub rarity: String,
    /// The day of its release, as year, month and day with hyphens.
    pub released_at: String,
    /// Its faces, in English.
    pub faces: Vec<FaceData>,
    /// The words of each face, by language. A language has no faces if the card is known not to be printed in it.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub printings: BTreeMap<String, Vec<Printed>>,
    /// The tokens that it makes, and the card that it melds into.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub related: Vec<Related>,
    /// The card that it melds into, once that has been looked up.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub meld: Option<Box<Meld>>,
    /// Decklist queries that resolved to this card without an exact match, so that they need not be looked up again.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub answers: Vec<String>,
}

/// Declares a struct whose fields are all strings, and are left out of its JSON when they are empty.
macro_rules! struct_of_strings {
    ($(#[$about:meta])* $name:ident { $($(#[$about_field:meta])* $field:ident,)+ }) => {
        $(#[$about])*
        #[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
        #[serde(default)]
        pub struct $name {
            $(
                $(#[$about_field])*
                #[serde(default, skip_serializing_if = "String::is_empty")]
                pub $field: String,
            )+
        }
    };
}

struct_of_strings! {
    /// One face of a card, in English. What it does not have is empty.
    FaceData {
        /// The name of this face alone.
        name,
        /// Its cost in symbols, such as `{1}{U}`.
        mana_cost,
        /// Its types, and its subtypes after a dash.
        type_line,
        /// Its rules in their current wording, with a paragraph on each line.
        oracle_text,
        /// The flavour text of this printing.
        flavor_text,
        /// The letters of its colours, such as `UW`.
        colors,
        /// The letters of the colours in the dot before its type line.
        color_indicator,
        /// A creature's or a vehicle's power.
        power,
        /// A creature's or a vehicle's toughness.
        toughness,
        /// A planeswalker's starting loyalty.
        loyalty,
        /// A battle's defence.
        defense,
        /// What a vanguard adds to the size of the hand.
        hand_modifier,
        /// What a vanguard adds to the starting life.
        life_modifier,
        /// Who made the art of this printing.
        artist,
        /// The address of the art alone.
        art_url,
        /// The address of the scan of the whole side.
        scan_url,
    }
}

struct_of_strings! {
    /// The words of one face, as they are printed in another language.
    Printed {
        /// Its name.
        name,
        /// Its types and subtypes.
        type_line,
        /// Its rules.
        text,
        /// Its flavour text.
        flavor_text,
    }
}

struct_of_strings! {
    /// Another card that a card brings with it.
    Related {
        /// Scryfall's id for one printing of it.
        id,
        /// Its English name.
        name,
        /// Either `token` or `meld_result`.
        kind,
    }
}

/// The card that two meld into, half of which is on the back of each.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Meld {
    /// The melded card.
    pub result: Snapshot,
    /// Whether this card's back is the top half.
    pub is_top: bool,
}

/// The pictures that Scryfall has of a face.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ImageKind {
    /// The art alone.
    Art,
    /// A scan of the whole side.
    Scan,
}

impl Snapshot {
    /// Takes the art and scans of another printing of the same card.
    pub fn borrow_pictures(&mut self, other: &Self) {
        for (face, theirs) in self.faces.iter_mut().zip(&other.faces) {
            face.art_url.clone_from(&theirs.art_url);
            face.scan_url.clone_from(&theirs.scan_url);
        }
    }

    /// Sets the card that it melds into. The card whose rules do the melding has the top of the result on its back.
    pub fn melds_into(&mut self, result: Self) {
        let is_top = self
            .faces
            .iter()
            .any(|face| face.oracle_text.contains("meld them"));
        self.meld = Some(Box::new(Meld { result, is_top }));
    }

    /// Whether its words in a language are yet to be looked up.
    pub fn lacks(&self, code: &str) -> bool {
        language::has_printings(code) && !self.printings.contains_key(code)
    }

    /// Records that a language has been searched in full, so that it is not looked up again if nothing was found.
    pub fn knowing(mut self, code: &str) -> Self {
        if self.lacks(code) {
            self.printings.insert(code.to_owned(), Vec::new());
        }
        self
    }

    /// Takes the translations, the melded card and the answered queries that it lacks from another snapshot of the same
    /// card.
    pub fn learn_from(&mut self, other: &Self) {
        for (code, faces) in &other.printings {
            let known = self.printings.entry(code.clone()).or_default();
            if known.is_empty() {
                known.clone_from(faces);
            }
        }
        if self.id == other.id {
            let mut new_answers = other.answers.clone();
            new_answers.retain(|key| !self.answers.contains(key));
            self.answers.extend(new_answers);
        }
        if let Some(theirs) = &other.meld {
            match &mut self.meld {
                Some(meld) => meld.result.learn_from(&theirs.result),
                None => self.meld = Some(theirs.clone()),
            }
        }
    }

    /// Whether it is a token, an emblem or anything else that does not go in a deck.
    pub fn is_token(&self) -> bool {
        is_extra(&self.layout)
    }

    /// Each image that there is, with its face and address.
    pub fn images(&self) -> impl Iterator<Item = (usize, ImageKind, &str)> {
        let all = self.faces.iter().enumerate().flat_map(|(at, face)| {
            [
                (at, ImageKind::Art, &*face.art_url),
                (at, ImageKind::Scan, &*face.scan_url),
            ]
        });
        all.filter(|(.., url)| !url.is_empty())
    }

    /// The faces that give it its cost and colours: both halves of a split card, and the first face of any other.
    pub fn costed_faces(&self) -> &[FaceData] {
        if self.layout == "split" {
            &self.faces
        } else {
            &self.faces[..1]
        }
    }

    /// The mana that its cost comes to.
    pub fn mana_value(&self) -> f64 {
        self.costed_faces().iter().map(FaceData::mana_value).sum()
    }

    /// The letters of its colours, in the order WUBRG.
    pub fn colors(&self) -> String {
        let faces = self.costed_faces();
        let has_color = |color: &char| faces.iter().any(|face| face.colors.contains(*color));
        "WUBRG".chars().filter(has_color).collect()
    }

    /// This card, and then the one that it melds into, if there is one.
    pub fn with_meld(&self) -> impl Iterator<Item = &Self> {
        std::iter::once(self).chain(self.meld.as_ref().map(|meld| &meld.result))
    }

    /// All the text in which symbols can stand.
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        let english = self
            .faces
            .iter()
            .flat_map(|face| [&*face.mana_cost, &face.oracle_text]);
        let translated = self.printings.values().flatten().map(|face| &*face.text);
        english.chain(translated)
    }
}

impl FaceData {
    /// Its power and toughness, such as `2/3`, or else empty text.
    pub(crate) fn stats(&self) -> String {
        if self.power.is_empty() {
            String::new()
        } else {
            format!("{}/{}", self.power, self.toughness)
        }
    }

    /// The mana that its cost comes to.
    pub fn mana_value(&self) -> f64 {
        let mut total = 0.0;
        for symbol in self.mana_cost.split('{').skip(1) {
            total += match symbol.split(['/', '}']).next().unwrap_or_default() {
                "X" | "Y" | "Z" => 0.0,
                "½" | "HW" | "HR" => 0.5,
                amount => amount.parse::<u32>().map_or(1.0, f64::from),
            };
        }
        total
    }

    /// Whether it has that type or supertype.
    pub(crate) fn has_type(&self, kind: &str) -> bool {
        self.type_line
            .split(' ')
            .take_while(|word| *word != "—")
            .any(|word| word == kind)
    }

    pub(crate) fn has_subtype(&self, subtype: &str) -> bool {
        self.type_line
            .split(' ')
            .skip_while(|word| *word != "—")
            .any(|word| word == subtype)
    }

    /// Whether a paragraph of its rules starts with these words.
    pub(crate) fn has_rule(&self, start: &str) -> bool {
        self.oracle_text.lines().any(|line| line.starts_with(start))
    }
}

/// Whether cards of a layout are something other than those that go in a deck.
pub(crate) fn is_extra(layout: &str) -> bool {
    [
        "token",
        "double_faced_token",
        "emblem",
        "art_series",
        "front_card",
    ]
    .contains(&layout)
}
