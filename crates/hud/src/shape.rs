//! The layout's JSON Schema, and a walk of a file against it that finds every fault with its place.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use overhand_json::messages::unknown_key;
use overhand_json::{Json, Member, Value};
use overhand_problem::{Kind, Problem, Text};
use schemars::generate::SchemaSettings;
use schemars::transform::RecursiveTransform;
use serde_json::{Value as Schema, json};

use crate::color::{PALETTE, Rgb};
use crate::layout::Layout;
use crate::messages;

/// The types in which an unknown key is an error. In most others it is only a warning.
const STYLE_TYPES: [&str; 4] = ["Style", "RegionStyle", "RegionLayout", "Sides"];

static SCHEMA: LazyLock<Schema> = LazyLock::new(|| {
    let mut schema = SchemaSettings::draft07()
        .with_transform(RecursiveTransform(close_object))
        .into_generator()
        .into_root_schema_for::<Layout>();
    schema.insert("title".to_owned(), "Overhand layout".into());
    schema.insert("allowComments".to_owned(), true.into());
    schema.insert("allowTrailingCommas".to_owned(), true.into());
    schema.to_value()
});

/// The JSON Schema of a layout file.
pub fn schema() -> &'static Schema {
    &SCHEMA
}

/// Makes an object's schema refuse other keys than its own and those that start with `$` or `_`.
fn close_object(schema: &mut schemars::Schema) {
    // Many defaults are whole empty objects, which tell a reader nothing.
    schema.remove("default");
    if schema.get("properties").is_some() && schema.get("additionalProperties").is_none() {
        schema.insert("patternProperties".to_owned(), json!({ "^[$_]": {} }));
        schema.insert("additionalProperties".to_owned(), false.into());
    }
}

/// A text in a layout that can only be checked against the game, such as a picture's file.
pub(crate) struct Mention {
    /// What the text is: `text`, `key`, `image` or `variant`.
    pub format: &'static str,
    /// The text with its place.
    pub json: Json,
    /// The id of the widget that it stands in.
    pub widget: Option<String>,
}

/// What a walk of a layout against the schema has found.
#[derive(Default)]
pub(crate) struct Walk {
    /// The faults, in the file's order.
    pub problems: Vec<Problem>,
    /// The texts that are still to be checked against the game.
    pub mentions: Vec<Mention>,
    /// The id of the widget that the walk is in.
    widget: Option<String>,
}

/// One of the named types under the schema's `definitions`.
struct Definition {
    name: &'static str,
    schema: &'static Schema,
}

fn bad_shape(json: &Json, expected: Text) -> Problem {
    let mut problem = json.expected(expected);
    problem.kind = Kind::BadShape;
    problem
}

/// The items of a list in the schema. Any other value has none.
fn items_of(list: &'static Schema) -> impl Iterator<Item = &'static Schema> {
    list.as_array().into_iter().flatten()
}

/// The definition that `schema` refers to, if it is a reference.
fn definition(schema: &'static Schema) -> Option<Definition> {
    let name = schema["$ref"].as_str()?.rsplit('/').next()?;
    Some(Definition {
        name,
        schema: &SCHEMA["definitions"][name],
    })
}

/// The schemas that `schema` is combined from.
fn branches(schema: &'static Schema) -> impl Iterator<Item = &'static Schema> {
    ["anyOf", "oneOf", "allOf"]
        .into_iter()
        .flat_map(|key| items_of(&schema[key]))
}

/// The JSON types that `schema` takes. The list is empty if it takes any.
fn json_types(schema: &'static Schema) -> Vec<&'static str> {
    let mut types: Vec<&str> = match schema["type"].as_str() {
        Some(single) => vec![single],
        None => items_of(&schema["type"])
            .filter_map(Schema::as_str)
            .collect(),
    };
    for branch in branches(schema) {
        types.extend(json_types(branch));
    }
    if let Some(definition) = definition(schema) {
        types.extend(json_types(definition.schema));
    }
    types
}

fn has_one_of_types(json: &Json, types: &[&str]) -> bool {
    types.iter().any(|json_type| has_type(json, json_type))
}

fn has_type(json: &Json, json_type: &str) -> bool {
    match json.value {
        Value::Null => json_type == "null",
        Value::Bool(_) => json_type == "boolean",
        Value::Number(number) => {
            let is_whole = number.fract() == 0.0 && number.abs() < 1e9;
            json_type == "number" || (json_type == "integer" && is_whole)
        }
        Value::String(_) => json_type == "string",
        Value::Array(_) => json_type == "array",
        Value::Object(_) => json_type == "object",
    }
}

/// Names JSON types for the user, with "or" between them. It leaves `null` out.
fn describe_types(types: &[&str]) -> Text {
    types
        .iter()
        .filter_map(|json_type| describe_type(json_type))
        .reduce(messages::one_type_or_another)
        .unwrap_or_else(|| Text::verbatim(""))
}

fn describe_type(json_type: &str) -> Option<Text> {
    match json_type {
        "boolean" => Some(messages::a_boolean_value()),
        "number" => Some(messages::a_number_value()),
        "integer" => Some(messages::a_whole_number_value()),
        "string" => Some(messages::a_text_value()),
        "array" => Some(messages::a_list_value()),
        "object" => Some(messages::an_object_value()),
        _ => None,
    }
}

/// Whether `text` is a size in pixels or a percentage, within the limits of each.
fn is_size(text: &str) -> bool {
    is_amount(text, "px", 16.0..=4000.0) || is_amount(text, "%", 1.0..=100.0)
}

/// Whether `text` is a number within `range`, followed at once by `unit`.
fn is_amount(text: &str, unit: &str, range: RangeInclusive<f64>) -> bool {
    let Some(digits) = text.strip_suffix(unit) else {
        return false;
    };
    digits.ends_with(|last: char| last.is_ascii_digit())
        && digits.parse().is_ok_and(|number| range.contains(&number))
}

/// The error for a word that the type called `type_name` does not have.
fn unknown_word(word: &str, type_name: &str) -> Problem {
    match type_name {
        "WidgetKind" => Problem::error(Kind::UnknownKind, messages::unknown_widget_kind(word)),
        "Font" => Problem::error(Kind::UnknownFont, messages::unknown_hud_font(word)),
        "Icon" => Problem::error(Kind::UnknownIcon, messages::unknown_hud_icon(word)),
        _ => Problem::error(Kind::BadShape, messages::word_cannot_stand_here(word)),
    }
}

/// The problem with a key that an object's schema does not list. There is none if the key is a
/// comment.
fn unlisted_key(key: &str, schema: &Schema, type_name: &str) -> Option<Problem> {
    let tolerates_other_keys = schema.get("patternProperties").is_some();
    if tolerates_other_keys && key.starts_with(['$', '_']) {
        return None;
    }
    let known: Vec<&str> = match schema["properties"].as_object() {
        Some(properties) => properties.keys().map(String::as_str).collect(),
        None => Vec::new(),
    };
    let problem = if STYLE_TYPES.contains(&type_name) {
        Problem::error(Kind::UnknownStyleKey, messages::not_a_style_key(key)).among(key, known)
    } else if tolerates_other_keys {
        Problem::warning(Kind::UnknownKey, unknown_key(key)).suggest(key, known)
    } else {
        Problem::error(Kind::BadShape, messages::key_cannot_stand_here(key)).among(key, known)
    };
    Some(problem)
}

impl Walk {
    /// Walks a whole layout.
    pub fn of(json: &Json) -> Self {
        let mut walk = Self::default();
        walk.check_value(json, schema(), "Layout");
        walk
    }

    fn report(&mut self, mut problem: Problem) {
        problem.slot.clone_from(&self.widget);
        self.problems.push(problem);
    }

    /// Checks any value. `type_name` is that of the definition which `schema` belongs to, or empty.
    fn check_value(&mut self, json: &Json, schema: &'static Schema, type_name: &str) {
        let types = json_types(schema);
        if !types.is_empty() && !has_one_of_types(json, &types) {
            self.report(bad_shape(json, describe_types(&types)));
            return;
        }
        if let Some(definition) = definition(schema) {
            self.check_value(json, definition.schema, definition.name);
            return;
        }
        let fitting = branches(schema).find(|branch| has_one_of_types(json, &json_types(branch)));
        if let Some(branch) = fitting {
            self.check_value(json, branch, type_name);
        }
        match &json.value {
            Value::Number(number) => self.check_number(json, *number, schema),
            Value::String(text) => {
                self.check_word(json, text, schema, type_name);
                self.check_format(json, text, schema);
            }
            Value::Array(items) => self.check_list(json, items, schema, type_name),
            Value::Object(_) if schema["type"] == "object" => {
                self.check_object(json, schema, type_name);
            }
            _ => {}
        }
    }

    fn check_number(&mut self, json: &Json, number: f64, schema: &Schema) {
        let Some(least) = schema["minimum"].as_f64() else {
            return;
        };
        match schema["maximum"].as_f64() {
            Some(most) if number < least || number > most => {
                self.report(bad_shape(json, messages::a_number_between(least, most)));
            }
            None if number < least => self.report(bad_shape(json, messages::a_number_from(least))),
            _ => {}
        }
    }

    /// Checks that a text is one of the schema's words, if the schema lists any.
    fn check_word(&mut self, json: &Json, text: &str, schema: &'static Schema, type_name: &str) {
        let words: Vec<&str> = items_of(&schema["enum"])
            .filter_map(Schema::as_str)
            .collect();
        if !words.is_empty() && !words.contains(&text) {
            let problem = unknown_word(text, type_name).among(text, words);
            self.report(problem.at(json.place.clone()));
        }
    }

    /// Checks a text against the schema's `format`, or keeps it as a mention if that needs the game.
    fn check_format(&mut self, json: &Json, text: &str, schema: &'static Schema) {
        match schema["format"].as_str() {
            Some("color") if Rgb::parse(text).is_none() => {
                let problem = bad_shape(json, messages::a_hud_color());
                self.report(problem.among(text, PALETTE.map(|(name, _)| name)));
            }
            Some("width") if !is_size(text) && text != "auto" && text != "fill" => {
                self.report(bad_shape(json, messages::a_hud_width()));
            }
            Some("height") if !is_size(text) && text != "auto" => {
                self.report(bad_shape(json, messages::a_hud_height()));
            }
            Some("size") if !is_size(text) => self.report(bad_shape(json, messages::a_hud_size())),
            Some(format @ ("text" | "key" | "image" | "variant")) => {
                self.mentions.push(Mention {
                    format,
                    json: json.clone(),
                    widget: self.widget.clone(),
                });
            }
            _ => {}
        }
    }

    fn check_list(
        &mut self,
        json: &Json,
        items: &[Json],
        schema: &'static Schema,
        type_name: &str,
    ) {
        if let Some(most) = schema["maxItems"].as_u64()
            && items.len() as u64 > most
        {
            self.report(bad_shape(json, messages::a_list_of_at_most(most)));
        }
        for item in items {
            self.check_value(item, &schema["items"], type_name);
        }
    }

    fn check_object(&mut self, json: &Json, schema: &'static Schema, type_name: &str) {
        let outer_widget = self.widget.clone();
        if type_name == "Widget" {
            let id = json.get("id").and_then(|id| id.string().ok());
            self.widget = id.map(str::to_owned);
        }
        for key in items_of(&schema["required"]).filter_map(Schema::as_str) {
            if json.get(key).is_none() {
                let problem = Problem::error(Kind::BadShape, messages::object_needs_key(key));
                self.report(problem.at(json.place.clone()));
            }
        }
        for member in json.members() {
            if member.value.value != Value::Null {
                self.check_member(member, schema, type_name);
            }
        }
        self.widget = outer_widget;
    }

    /// Checks one member of an object. `schema` and `type_name` are the object's.
    fn check_member(&mut self, member: &Member, schema: &'static Schema, type_name: &str) {
        let other_keys = &schema["additionalProperties"];
        if let Some(property) = schema["properties"].get(&*member.key) {
            self.check_value(&member.value, property, "");
        } else if *other_keys != false {
            self.check_value(&member.value, other_keys, "");
        } else if let Some(problem) = unlisted_key(&member.key, schema, type_name) {
            self.report(problem.at(member.key_place.clone()));
        }
    }
}
