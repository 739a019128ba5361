//! JSON Schemas for the files that people edit, made from the same tables that find their typos.

use overhand_template::language::{Key, SLOT, TEMPLATE, Type};
use serde_json::{Map, Value, json};

use crate::settings::keys::GAME;

/// A kind of file that has a schema.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Schema {
    /// `game.json`.
    Game,
    /// A card's template.
    Template,
    /// The design of one Magic proxy.
    Design,
    /// A collection of proxies.
    Collection,
    /// A frame pack's `pack.json`.
    Frames,
    /// A HUD's layout.
    Layout,
}

impl Schema {
    /// Every kind.
    pub const ALL: [Self; 6] = [
        Self::Game,
        Self::Template,
        Self::Design,
        Self::Collection,
        Self::Frames,
        Self::Layout,
    ];

    /// What `overhand schema` calls it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Game => "game",
            Self::Template => "template",
            Self::Design => "design",
            Self::Collection => "collection",
            Self::Frames => "frames",
            Self::Layout => "layout",
        }
    }

    fn keys(self) -> &'static [Key] {
        match self {
            Self::Game => GAME,
            Self::Template => TEMPLATE,
            Self::Design => overhand_magic::DESIGN,
            Self::Collection => overhand_magic::COLLECTION,
            Self::Frames => overhand_magic::pack::KEYS,
            Self::Layout => &[],
        }
    }

    /// Where a game keeps it.
    pub fn file(self) -> String {
        format!("schemas/{}.schema.json", self.name())
    }
}

/// The text of a schema's file.
pub fn schema(kind: Schema) -> String {
    if kind == Schema::Layout {
        return format!("{:#}\n", overhand_hud::schema());
    }
    let mut schema = json!({
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": format!("Overhand {}", kind.name()),
        "allowComments": true,
        "allowTrailingCommas": true,
        "type": "object",
    });
    merge(&mut schema, members(kind.keys(), false));
    if kind == Schema::Game {
        schema["properties"]["variants"]["additionalProperties"] = json!({ "$ref": "#" });
    }
    let mut slot = json!({ "type": ["object", "null"] });
    merge(&mut slot, members(SLOT, true));
    schema["definitions"] =
        json!({ "slot": slot, "expression": { "type": "string", "pattern": "\\{[{%]" } });
    format!("{schema:#}\n")
}

fn merge(into: &mut Value, from: Value) {
    if let (Value::Object(into), Value::Object(from)) = (into, from) {
        into.extend(from);
    }
}

/// Where `computed`, an expression may stand for any value.
fn members(keys: &[Key], computed: bool) -> Value {
    let mut properties = Map::new();
    for Key(name, kind, description) in keys {
        let mut property = json!({ "description": description });
        merge(&mut property, of_type(*kind, computed || *name == "canvas"));
        properties.insert((*name).to_owned(), property);
    }
    let mut schema = json!({ "properties": properties });
    // A gradient may stand for a whole backdrop.
    merge(
        &mut schema,
        json!({ "if": { "required": ["stops"] }, "else": { "propertyNames": names(keys) } }),
    );
    schema
}

fn names(keys: &[Key]) -> Value {
    let known: Vec<&str> = keys.iter().map(|key| key.0).collect();
    json!({ "anyOf": [{ "enum": known }, { "pattern": "^([$_]|autoFit$|maxLines$)" }] })
}

fn of_type(kind: Type, computed: bool) -> Value {
    let or_computed = |plain: Value| match computed {
        true => {
            json!({ "anyOf": [plain, { "$ref": "#/definitions/expression" }, { "type": "null" }] })
        }
        false => plain,
    };
    match kind {
        Type::Any => json!({}),
        Type::Flag => or_computed(json!({ "type": "boolean" })),
        Type::Number => or_computed(json!({ "type": "number" })),
        Type::Text => or_computed(json!({ "type": "string" })),
        Type::Length => or_computed(
            json!({ "type": ["number", "string"], "pattern": "^[-+.0-9 ]+(mm|cm|in|pt|px)?$" }),
        ),
        Type::Words(words) => or_computed(json!({ "enum": words })),
        Type::Object(keys) => members(keys, computed),
        Type::List(kind) => json!({ "type": "array", "items": of_type(*kind, computed) }),
        Type::Named(kind) => json!({ "additionalProperties": of_type(*kind, computed) }),
        Type::Slot => json!({ "$ref": "#/definitions/slot" }),
    }
}
