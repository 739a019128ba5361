//! Tables of the keys that a file may have. A template's are here, and other crates describe their
//! files with the same [`Key`] and [`Type`].
//!
//! Both the check for typos and the JSON Schemas are made from these tables. They are constants
//! because every command checks for typos, and deriving a schema from types would slow its start.

mod slot;
mod template;

use overhand_json::Json;
use overhand_problem::Problem;

pub(crate) use slot::BLENDS;
pub use slot::SLOT;
pub use template::TEMPLATE;

/// What a key's value may be.
#[derive(Clone, Copy)]
pub enum Type {
    /// Any value. Only its reader checks it.
    Any,
    /// True or false.
    Flag,
    /// A number.
    Number,
    /// A text.
    Text,
    /// A number of pixels, or a number with a unit.
    Length,
    /// One of these words.
    Words(&'static [&'static str]),
    /// An object with these keys, or a short form that stands for it, such as a colour.
    Object(&'static [Key]),
    /// A list of values of one type.
    List(&'static Type),
    /// An object whose keys are the user's own, with values of one type.
    Named(&'static Type),
    /// An object with the keys of [`SLOT`]. That table holds slots too, and cannot name itself.
    Slot,
}

/// One key that an object may have.
#[derive(Clone, Copy)]
pub struct Key {
    /// The key as it is written in the file.
    pub name: &'static str,
    /// What its value may be.
    pub value_type: Type,
    /// What editors and the manual say about it.
    pub description: &'static str,
}

impl Key {
    /// Makes one row of a table.
    pub const fn new(name: &'static str, value_type: Type, description: &'static str) -> Self {
        Self {
            name,
            value_type,
            description,
        }
    }
}

/// A warning for each key in `json`, at any depth, that its type does not have.
pub fn unknown_keys(json: &Json, value_type: Type) -> Vec<Problem> {
    match value_type {
        Type::Object(keys) => unknown_keys_in_object(json, keys),
        Type::Slot => unknown_keys_in_object(json, SLOT),
        Type::List(item_type) => json
            .array()
            .unwrap_or_default()
            .iter()
            .flat_map(|item| unknown_keys(item, *item_type))
            .collect(),
        Type::Named(member_type) => json
            .members()
            .iter()
            .flat_map(|member| unknown_keys(&member.value, *member_type))
            .collect(),
        Type::Any | Type::Flag | Type::Number | Type::Text | Type::Length | Type::Words(_) => {
            Vec::new()
        }
    }
}

fn unknown_keys_in_object(json: &Json, keys: &[Key]) -> Vec<Problem> {
    let names: Vec<&str> = keys.iter().map(|key| key.name).collect();
    // A gradient may stand for a whole backdrop.
    if json.get("stops").is_some() && !names.contains(&"stops") {
        return unknown_keys(json, slot::FILL);
    }
    let mut warnings = json.unknown_keys(&names);
    for key in keys {
        if let Some(value) = json.get(key.name) {
            warnings.extend(unknown_keys(value, key.value_type));
        }
    }
    warnings
}
