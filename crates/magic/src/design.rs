//! Designs, and how a field is looked up in a face, then in its card, then in its collection.

use overhand_json::{Json, Value};
use overhand_problem::{Kind, Place, Problem};
use overhand_template::language::{Type, unknown_keys};

use crate::keys::DESIGN;
use crate::{Result, Snapshot, messages};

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

fn value_at<'a>(json: &'a Json, path: &[&str]) -> Option<&'a Json> {
    path.iter().try_fold(json, |json, key| json.get(key))
}

/// What it means when a layer says "auto".
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Auto {
    /// The choice is left to the next layer.
    Defers,
    /// It is a choice like any other.
    Decides,
}

/// The objects that may set a field of a face, from the most particular to the most general.
#[derive(Clone)]
pub(crate) struct Layers<'a>(pub Vec<&'a Json>);

impl<'a> Layers<'a> {
    /// The value at `path` in each layer that has one.
    fn all(&self, path: &[&str]) -> impl Iterator<Item = &'a Json> {
        self.0.iter().filter_map(move |layer| value_at(layer, path))
    }

    /// The value at `path` in the most particular layer that has one.
    pub fn get(&self, path: &[&str]) -> Option<&'a Json> {
        self.all(path).next()
    }

    /// The text at `path`. A number counts as a text.
    pub fn text(&self, path: &[&str]) -> Result<Option<String>> {
        let Some(json) = self.get(path) else {
            return Ok(None);
        };
        match json.number() {
            Ok(number) => Ok(Some(number.to_string())),
            Err(_) => Ok(Some(json.string()?.to_owned())),
        }
    }

    /// The number at `path`, kept between `least` and `most`.
    pub fn number(&self, path: &[&str], least: f64, most: f64) -> Result<Option<f64>> {
        let Some(json) = self.get(path) else {
            return Ok(None);
        };
        Ok(Some(json.number()?.clamp(least, most)))
    }

    /// The word at `path`, which must be one of `words`.
    pub fn word(
        &self,
        path: &[&str],
        words: &[&'static str],
        auto: Auto,
    ) -> Result<Option<&'static str>> {
        let Some(json) = self
            .all(path)
            .find(|json| auto == Auto::Decides || json.string() != Ok("auto"))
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
