//! Converts between a template's JSON and the values of expressions.

use minijinja::value::ValueKind;
use minijinja::{Error, Value};
use overhand_json::{Json, Member, Value as JsonValue};
use overhand_problem::Place;

use super::text::{from_cell, list, text};

pub(super) fn to_value(json: &Json) -> Value {
    match &json.value {
        JsonValue::Null => Value::UNDEFINED,
        JsonValue::Bool(flag) => (*flag).into(),
        JsonValue::Number(number) if number.fract() != 0.0 => (*number).into(),
        JsonValue::Number(number) => from_cell(&number.to_string()),
        JsonValue::String(text) => Value::from(&**text),
        JsonValue::Array(items) => items.iter().map(to_value).collect(),
        JsonValue::Object(members) => {
            let pairs = members
                .iter()
                .map(|member| (&*member.key, to_value(&member.value)));
            Value::from_pairs(pairs)
        }
    }
}

/// Makes JSON of a value, with every part of it at `place`. Empty text becomes `null`, and so counts as absent.
pub(super) fn to_json(value: &Value, place: &Place) -> Result<Json, Error> {
    let converted = match value.kind() {
        ValueKind::Undefined | ValueKind::None => JsonValue::Null,
        ValueKind::Bool => JsonValue::Bool(value.is_true()),
        ValueKind::Number => JsonValue::Number(f64::try_from(value.clone())?),
        ValueKind::Seq | ValueKind::Iterable => {
            let mut items = Vec::new();
            for item in list(value)? {
                items.push(to_json(&item, place)?);
            }
            JsonValue::Array(items.into())
        }
        ValueKind::Map => {
            let mut members = Vec::new();
            for key in list(value)? {
                members.push(Member {
                    value: to_json(&value.get_item(&key)?, place)?,
                    key: text(&key)?.into(),
                    key_place: place.clone(),
                });
            }
            JsonValue::Object(members.into())
        }
        _ => match text(value)? {
            text if text.is_empty() => JsonValue::Null,
            text => JsonValue::String(text.into()),
        },
    };
    Ok(Json {
        value: converted,
        place: place.clone(),
    })
}
