//! A layout as its file has it. The JSON Schema is made from these types, and files are checked against that.
//!
//! The doc comments on these types are the schema's descriptions, which designers read in their editors.

#![allow(
    missing_docs,
    reason = "a doc comment here changes the schema, and one on a variant changes an enum's form"
)]

mod style;
mod theme;
mod widget;

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use crate::messages;

pub use style::*;
pub use theme::*;
pub use widget::*;

/// A game's HUD: the state that it reads, and the widgets that show it.
#[derive(Debug, Clone, Default, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Layout {
    /// The version of the file format: 1.
    pub format: Option<u32>,
    /// The file's name without `.layout.json`.
    pub id: String,
    /// A name for people.
    pub name: String,
    /// The font of the widgets that name none.
    pub font: Font,
    /// The keys that bindings and scripts read.
    pub state: BTreeMap<String, StateKey>,
    pub widgets: Vec<Widget>,
    /// How each region lays out its widgets.
    pub regions: BTreeMap<Region, RegionLayout>,
    /// Named states for the editor. They are never sent to a table.
    pub previews: Vec<Preview>,
}

#[derive(Debug, Clone, Deserialize, JsonSchema)]
pub struct StateKey {
    #[serde(rename = "type")]
    pub kind: ValueType,
    #[serde(default)]
    pub scope: Scope,
    /// Written when a game starts.
    pub default: Option<Value>,
    /// Whether a seat's value travels only to that seat.
    #[serde(default)]
    pub private: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum ValueType {
    String,
    Number,
    Boolean,
    List,
}

/// One value, read as {key}, or one for each seat, read as {seat.key}.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Scope {
    #[default]
    Table,
    Seat,
}

#[derive(Debug, Clone, Default, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Preview {
    pub name: String,
    /// Values of the table's keys.
    pub state: BTreeMap<String, Value>,
    /// Values of each seat's keys.
    pub seats: BTreeMap<String, BTreeMap<String, Value>>,
    /// Whose screen: host, spectator or a seat.
    pub viewer: Option<String>,
    /// The editor's frame to show it in.
    pub device: Option<String>,
}

/// A place on the screen. `sheet` holds questions, and `attached` the widgets drawn at a seat, card or zone.
#[derive(
    Debug,
    Clone,
    Copy,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    JsonSchema,
    TS,
)]
#[serde(rename_all = "snake_case")]
pub enum Region {
    #[default]
    TopLeft,
    TopCenter,
    TopRight,
    MiddleLeft,
    MiddleCenter,
    MiddleRight,
    BottomLeft,
    BottomCenter,
    BottomRight,
    Sheet,
    Attached,
}

/// Something for each kind of screen.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(default, bound(deserialize = "T: Default + Deserialize<'de>"))]
#[schemars(bound = "T: JsonSchema + Default", rename = "{T}ByScreen")]
pub struct Screens<T> {
    pub desktop: T,
    pub tablet: T,
    pub phone: T,
}

impl ValueType {
    /// Whether a value is of this type.
    pub fn admits(self, value: &Value) -> bool {
        match self {
            Self::String => value.is_string(),
            Self::Number => value.is_number(),
            Self::Boolean => value.is_boolean(),
            Self::List => value.is_array(),
        }
    }

    /// What a value of this type is, for a sentence such as "expected a number".
    pub fn described(self) -> overhand_problem::Text {
        match self {
            Self::String => messages::a_text_value(),
            Self::Number => messages::a_number_value(),
            Self::Boolean => messages::a_boolean_value(),
            Self::List => messages::a_list_value(),
        }
    }
}
