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
            Self::Frames => overhand_magic::FRAME_PACK,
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
    merge(
        &mut schema,
        object_schema(kind.keys(), Expressions::Refused),
    );
    if kind == Schema::Game {
        schema["properties"]["variants"]["additionalProperties"] = json!({ "$ref": "#" });
    }
    let mut slot = json!({ "type": ["object", "null"] });
    merge(&mut slot, object_schema(SLOT, Expressions::Allowed));
    schema["definitions"] =
        json!({ "slot": slot, "expression": { "type": "string", "pattern": "\\{[{%]" } });
    format!("{schema:#}\n")
}

fn merge(into: &mut Value, from: Value) {
    if let (Value::Object(into), Value::Object(from)) = (into, from) {
        into.extend(from);
    }
}

/// Whether an expression may stand for a value, as it may in a slot and in the canvas.
#[derive(Clone, Copy)]
enum Expressions {
    Allowed,
    Refused,
}

/// The schema of an object with these keys. It names no type, since a short form may stand for it.
fn object_schema(keys: &[Key], expressions: Expressions) -> Value {
    let mut properties = Map::new();
    for key in keys {
        let expressions = match key.name {
            "canvas" => Expressions::Allowed,
            _ => expressions,
        };
        let mut property = json!({ "description": key.description });
        merge(&mut property, value_schema(key.value_type, expressions));
        properties.insert(key.name.to_owned(), property);
    }
    let names: Vec<&str> = keys.iter().map(|key| key.name).collect();
    let allowed_names =
        json!({ "anyOf": [{ "enum": names }, { "pattern": "^([$_]|autoFit$|maxLines$)" }] });
    // A gradient may stand for a whole backdrop, so an object with `stops` may have other keys.
    json!({
        "properties": properties,
        "if": { "required": ["stops"] },
        "else": { "propertyNames": allowed_names },
    })
}

fn value_schema(value_type: Type, expressions: Expressions) -> Value {
    match value_type {
        Type::Any => json!({}),
        Type::Flag => or_expression(json!({ "type": "boolean" }), expressions),
        Type::Number => or_expression(json!({ "type": "number" }), expressions),
        Type::Text => or_expression(json!({ "type": "string" }), expressions),
        Type::Length => or_expression(
            json!({ "type": ["number", "string"], "pattern": "^[-+.0-9 ]+(mm|cm|in|pt|px)?$" }),
            expressions,
        ),
        Type::Words(words) => or_expression(json!({ "enum": words }), expressions),
        Type::Object(keys) => object_schema(keys, expressions),
        Type::List(item) => json!({ "type": "array", "items": value_schema(*item, expressions) }),
        Type::Named(member) => {
            json!({ "additionalProperties": value_schema(*member, expressions) })
        }
        Type::Slot => json!({ "$ref": "#/definitions/slot" }),
    }
}

fn or_expression(plain: Value, expressions: Expressions) -> Value {
    match expressions {
        Expressions::Allowed => {
            json!({ "anyOf": [plain, { "$ref": "#/definitions/expression" }, { "type": "null" }] })
        }
        Expressions::Refused => plain,
    }
}
