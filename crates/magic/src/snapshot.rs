//! What a card does, as Scryfall had it. A design keeps this, and the user never edits it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::search::fold;
use crate::{Query, language, printed};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Snapshot {
    pub id: String,
    pub oracle_id: String,
    pub name: String,
    pub layout: String,
    pub set: String,
    pub collector_number: String,
    pub rarity: String,
    pub released_at: String,
    pub faces: Vec<FaceData>,
    /// By language, one for each face; none where it is known that there is no printing.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub printings: BTreeMap<String, Vec<Printed>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub related: Vec<Related>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub meld: Option<Box<Meld>>,
    /// The keys of the lines that it is the nearest thing to, so that they need not be looked up again.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub answers: Vec<String>,
}

/// A struct of texts, of which the empty ones are not written.
macro_rules! texts {
    ($name:ident: $($field:ident),+) => {
        #[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
        #[serde(default)]
        pub struct $name {
            $(#[serde(skip_serializing_if = "String::is_empty")] pub $field: String,)+
        }
    };
}

texts!(FaceData: name, mana_cost, type_line, oracle_text, flavor_text, colors, color_indicator, power, toughness, loyalty,
    defense, hand_modifier, life_modifier, artist, art_url, scan_url);
texts!(Printed: name, type_line, text, flavor_text);
texts!(Related: id, name, kind);

/// The card that two meld into, half of which is on the back of each.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Meld {
    pub result: Snapshot,
    pub is_top: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ImageKind {
    Art,
    /// Of the whole card.
    Scan,
}

fn text(json: &Value, key: &str) -> String {
    json[key].as_str().unwrap_or_default().to_owned()
}

fn faces_of(card: &Value) -> &[Value] {
    card["card_faces"]
        .as_array()
        .filter(|faces| !faces.is_empty())
        .map_or(std::slice::from_ref(card), |faces| faces)
}

impl Snapshot {
    /// From a card object of Scryfall's, in any language.
    pub fn new(card: &Value) -> Self {
        Self::with_scans(card, &["png", "large", "display", "normal"])
    }

    /// Like [`Self::new`], with scans that are quick to fetch and too coarse to print.
    pub fn with_small_scans(card: &Value) -> Self {
        Self::with_scans(card, &["normal", "grid", "large", "display", "png"])
    }

    /// `scan_kinds` are Scryfall's names for the sizes, from the most wanted.
    fn with_scans(card: &Value, scan_kinds: &[&str]) -> Self {
        let face = |(index, face): (usize, &Value)| {
            // What a card has only once lies beside its faces.
            let shared = |key: &str| {
                if face[key].is_null() && index == 0 {
                    &card[key]
                } else {
                    &face[key]
                }
            };
            let letters = |colors: &Value| {
                colors
                    .as_array()
                    .into_iter()
                    .flatten()
                    .filter_map(Value::as_str)
                    .collect()
            };
            let url = |kinds: &[&str]| {
                if !has_pictures(card) {
                    return String::new();
                }
                kinds
                    .iter()
                    .find_map(|kind| shared("image_uris")[kind].as_str())
                    .unwrap_or_default()
                    .to_owned()
            };
            FaceData {
                name: text(face, "name"),
                mana_cost: text(face, "mana_cost"),
                type_line: text(face, "type_line"),
                oracle_text: text(face, "oracle_text"),
                flavor_text: shared("flavor_text")
                    .as_str()
                    .filter(|_| is_english(card))
                    .unwrap_or_default()
                    .to_owned(),
                colors: letters(if face["colors"].is_null() {
                    &card["colors"]
                } else {
                    &face["colors"]
                }),
                color_indicator: letters(&face["color_indicator"]),
                power: text(face, "power"),
                toughness: text(face, "toughness"),
                loyalty: text(face, "loyalty"),
                defense: text(face, "defense"),
                hand_modifier: text(face, "hand_modifier"),
                life_modifier: text(face, "life_modifier"),
                artist: face["artist"]
                    .as_str()
                    .or(card["artist"].as_str())
                    .unwrap_or_default()
                    .to_owned(),
                art_url: url(&["art_crop", "art"]),
                scan_url: url(scan_kinds),
            }
        };
        let related = card["all_parts"]
            .as_array()
            .into_iter()
            .flatten()
            .filter_map(|part| {
                let is_emblem = text(part, "type_line").starts_with("Emblem")
                    || text(part, "type_line").starts_with("Dungeon");
                let kind = if is_emblem {
                    "token".to_owned()
                } else {
                    text(part, "component")
                };
                let is_wanted =
                    ["token", "meld_result"].contains(&&*kind) && part["name"] != card["name"];
                is_wanted.then(|| Related {
                    id: text(part, "id"),
                    name: text(part, "name"),
                    kind,
                })
            });
        let mut snapshot = Self {
            id: text(card, "id"),
            oracle_id: oracle_id(card),
            name: text(card, "name"),
            layout: text(card, "layout"),
            set: text(card, "set"),
            collector_number: text(card, "collector_number"),
            rarity: text(card, "rarity"),
            released_at: text(card, "released_at"),
            faces: faces_of(card)
                .iter()
                .take(5)
                .enumerate()
                .map(face)
                .collect(),
            related: related.collect(),
            ..Self::default()
        };
        if !is_english(card) {
            let faces = printed::mended(&snapshot.layout, &snapshot.faces, &Printed::all(card));
            snapshot.printings.insert(text(card, "lang"), faces);
        }
        snapshot
    }

    /// The words of its faces in a language. They are mended here too, since a design may hold them as they came.
    pub(crate) fn printed(&self, code: &str) -> Vec<Printed> {
        printed::mended(
            &self.layout,
            &self.faces,
            self.printings.get(code).map_or(&[], |faces| faces),
        )
    }

    /// Takes the art and scans of another printing of the same card.
    pub fn borrow_pictures(&mut self, other: &Self) {
        for (face, theirs) in self.faces.iter_mut().zip(&other.faces) {
            face.art_url.clone_from(&theirs.art_url);
            face.scan_url.clone_from(&theirs.scan_url);
        }
    }

    /// The one that finds this very printing.
    pub fn query(&self) -> Query {
        Query::new(&self.name, &self.set, &self.collector_number, &self.id)
    }

    /// The tokens, emblems and dungeons that it makes. A token makes none: its record names the other tokens of the
    /// cards that make it.
    pub fn tokens(&self) -> impl Iterator<Item = Query> {
        self.related_as("token")
            .filter(|_| !self.is_token())
            .map(|query| Query {
                is_token: true,
                ..query
            })
    }

    pub fn meld_result(&self) -> Option<Query> {
        self.related_as("meld_result")
            .next()
            .filter(|_| self.layout == "meld")
    }

    /// The half that does the melding has the top of the result on its back.
    pub fn melds_into(&mut self, result: Self) {
        let is_top = self
            .faces
            .iter()
            .any(|face| face.oracle_text.contains("meld them"));
        self.meld = Some(Box::new(Meld { result, is_top }));
    }

    fn related_as(&self, kind: &'static str) -> impl Iterator<Item = Query> {
        self.related
            .iter()
            .filter(move |part| part.kind == kind)
            .map(|part| Query::new(&part.name, "", "", &part.id))
    }

    /// Each name that a list may call it by, as [`Query::name_key`] has it.
    pub fn keys(&self) -> std::collections::BTreeSet<String> {
        let printed = self.printings.values().flatten().map(|face| &*face.name);
        let answered = self.answers.iter().filter_map(|key| key.split('|').next());
        let own = [&*self.name]
            .into_iter()
            .chain(self.faces.iter().map(|face| &*face.name));
        own.chain(printed).chain(answered).map(fold).collect()
    }

    /// As the answer to `query`, remembering that if it would not be plain to see.
    pub fn answering(&self, query: &Query) -> Self {
        let mut card = self.clone();
        if !query.is_plainly(self) || !self.keys().contains(&query.name_key()) {
            card.answers.push(query.key());
        }
        card
    }

    /// Whether its words in a language are yet to be looked up.
    pub fn lacks(&self, code: &str) -> bool {
        language::has_printings(code) && !self.printings.contains_key(code)
    }

    /// Once all that there is of a language has been seen.
    pub fn knowing(mut self, code: &str) -> Self {
        self.printings
            .extend(self.lacks(code).then(|| (code.to_owned(), Vec::new())));
        self
    }

    pub fn has_rules_in(&self, code: &str) -> bool {
        let printed = self.printed(code);
        !printed.is_empty()
            && self
                .faces
                .iter()
                .zip(printed)
                .all(|(face, own)| face.oracle_text.is_empty() || !own.text.is_empty())
    }

    /// Takes the languages, the other half and the answered lines that it lacks from another look at the same card.
    pub fn learn_from(&mut self, other: &Self) {
        for (code, faces) in &other.printings {
            let own = self.printings.entry(code.clone()).or_default();
            if own.is_empty() {
                own.clone_from(faces);
            }
        }
        if self.id == other.id {
            self.answers.extend(
                other
                    .answers
                    .iter()
                    .filter(|key| !self.answers.contains(key))
                    .cloned()
                    .collect::<Vec<_>>(),
            );
        }
        match (&mut self.meld, &other.meld) {
            (Some(own), Some(other)) => own.result.learn_from(&other.result),
            (own @ None, other) => own.clone_from(other),
            _ => {}
        }
    }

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

    /// Itself, and what it melds into.
    pub fn with_meld(&self) -> impl Iterator<Item = &Self> {
        [self]
            .into_iter()
            .chain(self.meld.as_ref().map(|meld| &meld.result))
    }

    /// All the text in which symbols can stand.
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        let printed = self.printings.values().flatten().map(|face| &*face.text);
        self.faces
            .iter()
            .flat_map(|face| [&*face.mana_cost, &face.oracle_text])
            .chain(printed)
    }
}

impl Printed {
    fn all(card: &Value) -> Vec<Self> {
        let face = |face: &Value| Self {
            name: text(face, "printed_name"),
            type_line: text(face, "printed_type_line"),
            text: text(face, "printed_text"),
            flavor_text: text(face, "flavor_text"),
        };
        faces_of(card).iter().map(face).collect()
    }
}

impl FaceData {
    pub(crate) fn stats(&self) -> String {
        if self.power.is_empty() {
            String::new()
        } else {
            format!("{}/{}", self.power, self.toughness)
        }
    }

    /// The mana that its cost comes to.
    pub fn mana_value(&self) -> f64 {
        let value = |symbol: &str| match symbol.split(['/', '}']).next().unwrap_or_default() {
            "X" | "Y" | "Z" => 0.0,
            "½" | "HW" | "HR" => 0.5,
            amount => amount.parse::<u32>().map_or(1.0, f64::from),
        };
        self.mana_cost.split('{').skip(1).map(value).sum::<f64>() + 0.0
    }

    /// The one symbol of a basic land.
    pub(crate) fn watermark(&self) -> String {
        let own = crate::colors::among(|_, land| self.has_subtype(land));
        if self.is("Basic") {
            format!("{{{}}}", own.first().unwrap_or(&"C"))
        } else {
            String::new()
        }
    }

    /// Whether it has that type or supertype.
    pub(crate) fn is(&self, kind: &str) -> bool {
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
}

/// Where Scryfall has no scan of a printing, its pictures are stamped "Localized Image Not Available".
fn has_pictures(card: &Value) -> bool {
    card["image_status"] != "placeholder" && card["image_status"] != "missing"
}

fn is_english(card: &Value) -> bool {
    card["lang"]
        .as_str()
        .is_none_or(|language| language == "en")
}

pub(crate) fn oracle_id(card: &Value) -> String {
    card["oracle_id"]
        .as_str()
        .or(card["card_faces"][0]["oracle_id"].as_str())
        .or(card["name"].as_str())
        .unwrap_or_default()
        .to_owned()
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
