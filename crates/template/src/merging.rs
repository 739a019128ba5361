//! Small tools for putting a template's JSON together from several files, styles and components.

use overhand_json::{Json, Member, Value};
use overhand_problem::Place;

/// Sets of keys that say the same thing in different ways. Setting one of a set drops the others that were inherited.
const ALTERNATIVES: [&[&str]; 2] = [&["source", "text", "image"], &["rect", "inset"]];

/// Lays one slot's properties over another's.
pub(crate) fn layered(base: &Json, top: &Json) -> Json {
    let mut replaced: Vec<&str> = Vec::new();
    for keys in ALTERNATIVES {
        if keys.iter().any(|key| top.get(key).is_some()) {
            replaced.extend(keys);
        }
    }
    keeping(base, |key| !replaced.contains(&key)).overlaid(top)
}

/// An object with these members.
pub(crate) fn object(members: Vec<Member>, place: &Place) -> Json {
    Json {
        value: Value::Object(members.into()),
        place: place.clone(),
    }
}

/// A copy of an object, with only the members whose keys pass `keep`.
pub(crate) fn keeping(json: &Json, keep: impl Fn(&str) -> bool) -> Json {
    let kept = json.members().iter().filter(|member| keep(&member.key));
    object(kept.cloned().collect(), &json.place)
}

/// A copy of `json` in which the two keys that older templates spell in camel case have their usual spelling.
pub(crate) fn in_snake_case(json: &Json) -> Json {
    let value = match &json.value {
        Value::Array(items) => Value::Array(items.iter().map(in_snake_case).collect()),
        Value::Object(members) => Value::Object(members.iter().map(member_in_snake_case).collect()),
        other => other.clone(),
    };
    Json {
        value,
        place: json.place.clone(),
    }
}

fn member_in_snake_case(member: &Member) -> Member {
    let key = match &*member.key {
        "autoFit" => "auto_fit".into(),
        "maxLines" => "max_lines".into(),
        _ => member.key.clone(),
    };
    Member {
        key,
        key_place: member.key_place.clone(),
        value: in_snake_case(&member.value),
    }
}
