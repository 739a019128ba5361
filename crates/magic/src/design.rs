//! Designs, and how a field is looked up in a face, then in its card, then in its collection.

use overhand_json::{Json, Value};
use overhand_problem::{Kind, Place, Problem};
use overhand_template::language::Type::{Any, List, Named, Number, Object, Text, Words};
use overhand_template::language::{Key, Type, unknown_keys};

use crate::{Result, Snapshot, messages, tuning};

const FORMAT: Key = Key("format", Number, "The version of the file format: 1.");
pub const STYLE: Key = Key(
    "style",
    Text,
    "classic, extended, borderless, full_art, ink_saver, original, or a pack's own.",
);
const EMBLEM: Key = Key(
    "emblem",
    Text,
    "The mark on the type line: an icon's name or a picture's file.",
);
const ORIGINAL_NAME: Key = Key(
    "original_name",
    Words(PLACEMENTS),
    "Where a renamed card shows its own name.",
);
const TUNING: Key = Key("tuning", Object(tuning::KEYS), "Small moves and sizes.");
pub const FRAME: Key = Key(
    "frame",
    Object(&[
        Key("pack", Text, "The frame pack. The default is builtin."),
        Key("variant", Text, "One of the pack's variants."),
        Key(
            "color",
            Any,
            "auto; W, U, B, R, G, gold, artifact, land or colorless; any colour; or two for a gradient.",
        ),
        Key("crown", Any, "auto, true or false."),
        Key("rules_box", Words(RULES_BOXES), "The ground of the rules."),
    ]),
    "How the frame looks.",
);
const RARITY: Key = Key("rarity", Text, "The rarity's letter.");
const SET_CODE: Key = Key("set_code", Text, "Your set's code.");
const YEAR: Key = Key("year", Any, "The year in the footer.");
const ARTIST: Key = Key("artist", Text, "Who made the art.");
const CREDIT: Key = Key("credit", Text, "Who made the proxy.");
const UNIVERSE: Key = Key("universe", Text, "What it is themed on.");

pub(crate) const PLACEMENTS: &[&str] = &["auto", "footer", "subtitle", "hidden"];
pub(crate) const RULES_BOXES: &[&str] = &["auto", "dark", "light", "tinted"];

const FACE: &[Key] = &[
    Key(
        "art",
        Object(&[
            Key("image", Text, "The picture's file."),
            Key(
                "source",
                Words(&["scan"]),
                "Takes the art from the scan of the whole card.",
            ),
            Key(
                "crop",
                Any,
                "The part to use: [x, y, width, height], from 0 to 1.",
            ),
            Key("focus", Any, "The [x, y] that stays in view, from 0 to 1."),
            Key("zoom", Number, "Enlarges it about the focus."),
        ]),
        "Its art.",
    ),
    Key(
        "artist",
        Text,
        "Who made this face's art. It stands over the footer's artist.",
    ),
    Key(
        "image",
        Text,
        "A finished picture, in place of the whole side.",
    ),
    Key(
        "texts",
        Named(&Object(&[
            Key("name", Text, "Its new name."),
            Key("flavor", Text, "Its flavour text; empty for none."),
            Key("rules_override", Text, "Rules in place of the card's own."),
        ])),
        "Its words, by language.",
    ),
    STYLE,
    FRAME,
    EMBLEM,
    ORIGINAL_NAME,
    TUNING,
];

pub const DESIGN: &[Key] = &[
    FORMAT,
    Key(
        "data",
        Any,
        "What the card does. Overhand keeps this; do not edit it.",
    ),
    Key(
        "collection",
        Text,
        "The id of the collection that it belongs to.",
    ),
    Key("status", Words(&["draft", "done"]), "How far along it is."),
    Key(
        "before",
        Any,
        "The styles that it had before its original was restored.",
    ),
    Key("faces", List(&Object(FACE)), "What you give each face."),
    Key("back", Text, "A picture or template for its back."),
    Key(
        "footer",
        Object(&[
            Key("number", Any, "Its number in your set."),
            RARITY,
            SET_CODE,
            YEAR,
            ARTIST,
            CREDIT,
            UNIVERSE,
        ]),
        "Its small print.",
    ),
    STYLE,
    FRAME,
    EMBLEM,
    ORIGINAL_NAME,
    TUNING,
];

pub const COLLECTION: &[Key] = &[
    FORMAT,
    Key("name", Text, "A name for people."),
    Key(
        "footer",
        Any,
        "The footer's first line, with {number} and the like; or one for each language.",
    ),
    Key(
        "fonts",
        Object(&[
            Key("title", Text, "For names and types."),
            Key("rules", Text, "For rules."),
        ]),
        "Font families.",
    ),
    Key(
        "weights",
        Object(&[
            Key("title", Number, "From 100 to 900."),
            Key("rules", Number, "From 100 to 900."),
        ]),
        "Font weights.",
    ),
    Key(
        "squeeze_min",
        Number,
        "How narrow a long title may get, from 0.55 to 0.75.",
    ),
    Key(
        "squeeze_base",
        Number,
        "How narrow every title is, from squeeze_min to 1.",
    ),
    STYLE,
    FRAME,
    EMBLEM,
    ORIGINAL_NAME,
    TUNING,
    RARITY,
    SET_CODE,
    YEAR,
    ARTIST,
    CREDIT,
    UNIVERSE,
];

/// One card with the look that the user has chosen for it.
#[derive(Debug, Clone)]
pub struct Design {
    /// What the card does.
    pub data: Snapshot,
    /// The whole file, which holds the choices.
    pub json: Json,
}

impl Design {
    /// A design in which nothing is chosen.
    pub fn plain(data: Snapshot, place: Place) -> Self {
        Self {
            data,
            json: Json {
                value: Value::Object([].into()),
                place,
            },
        }
    }

    /// Reads a design's file, and adds a warning for each unknown key.
    pub fn read(json: Json, warnings: &mut Vec<Problem>) -> Result<Self> {
        let Some(data) = read_snapshot(&json) else {
            let place = json.get("data").unwrap_or(&json).place.clone();
            return Err(
                Problem::error(Kind::BadValue, messages::design_data_damaged())
                    .hint(messages::restore_or_delete_design())
                    .at(place),
            );
        };
        if let Some(faces) = json.get("faces") {
            faces.array()?;
        }
        warnings.extend(unknown_keys(&json, Type::Object(DESIGN)));
        Ok(Self { data, json })
    }

    /// The text of a new design's file.
    pub fn file(data: &Snapshot, schema: &str) -> String {
        let faces: Vec<_> = data
            .with_meld()
            .flat_map(|card| &card.faces)
            .map(|_| serde_json::json!({}))
            .collect();
        format!(
            "{:#}\n",
            serde_json::json!({ "$schema": schema, "format": 1, "faces": faces, "data": data })
        )
    }

    pub(crate) fn face(&self, index: usize) -> Option<&Json> {
        self.json.get("faces")?.array().ok()?.get(index)
    }

    /// Tells whether the user has given a face a picture, as its art or as its whole side.
    pub fn has_own_art(&self, face: usize) -> bool {
        self.face(face)
            .is_some_and(|face| face.get("art").unwrap_or(face).get("image").is_some())
    }

    /// The languages that it has words of the user's in.
    pub fn languages(&self) -> impl Iterator<Item = &str> {
        (0..self.data.faces.len())
            .filter_map(|at| self.face(at)?.get("texts"))
            .flat_map(Json::members)
            .map(|member| &*member.key)
    }
}

/// The card in a design's `data`, unless it is missing or damaged.
fn read_snapshot(design: &Json) -> Option<Snapshot> {
    let snapshot: Snapshot = serde_json::from_value(design.get("data")?.to_value()).ok()?;
    if snapshot.with_meld().any(|card| card.faces.is_empty()) {
        return None;
    }
    Some(snapshot)
}

/// The objects that may set a field of a face, from the most particular to the most general.
#[derive(Clone)]
pub(crate) struct Layers<'a>(pub Vec<&'a Json>);

impl<'a> Layers<'a> {
    fn all(&self, path: &[&str]) -> impl Iterator<Item = &'a Json> {
        self.0
            .iter()
            .filter_map(move |layer| path.iter().try_fold(*layer, |json, key| json.get(key)))
    }

    pub fn get(&self, path: &[&str]) -> Option<&'a Json> {
        self.all(path).next()
    }

    pub fn text(&self, path: &[&str]) -> Result<Option<String>> {
        self.get(path)
            .map(|json| {
                json.number()
                    .map(|number| number.to_string())
                    .or_else(|_| json.string().map(str::to_owned))
            })
            .transpose()
    }

    pub fn number(&self, path: &[&str], least: f64, most: f64) -> Result<Option<f64>> {
        self.get(path)
            .map(|json| Ok(json.number()?.clamp(least, most)))
            .transpose()
    }

    /// One of `words`. Where `auto_defers`, a layer that says "auto" leaves it to the next.
    pub fn word(
        &self,
        path: &[&str],
        words: &[&'static str],
        auto_defers: bool,
    ) -> Result<Option<&'static str>> {
        let Some(json) = self
            .all(path)
            .find(|json| !auto_defers || json.string() != Ok("auto"))
        else {
            return Ok(None);
        };
        let typed = json.string()?;
        let known = words.iter().copied().find(|word| *word == typed);
        known.map(Some).ok_or_else(|| {
            json.expected(messages::one_of_the_keys_words())
                .among(typed, words.iter().copied())
        })
    }
}
