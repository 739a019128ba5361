//! Reads parts of a layout that may have errors. Whatever has the wrong type counts as missing.

use overhand_json::{Json, Member};

/// The list under a key.
pub(crate) fn list<'a>(json: &'a Json, key: &str) -> &'a [Json] {
    json.get(key)
        .and_then(|list| list.array().ok())
        .unwrap_or_default()
}

/// The members of the object under a key.
pub(crate) fn members<'a>(json: &'a Json, key: &str) -> &'a [Member] {
    json.get(key).map(Json::members).unwrap_or_default()
}

/// The text under a key.
pub(crate) fn string<'a>(json: &'a Json, key: &str) -> Option<&'a str> {
    json.get(key)?.string().ok()
}

/// The number under a key.
pub(crate) fn number(json: &Json, key: &str) -> Option<f64> {
    json.get(key)?.number().ok()
}

/// The variant of an enum that the word under a key stands for.
pub(crate) fn word<T: serde::de::DeserializeOwned>(json: &Json, key: &str) -> Option<T> {
    serde_json::from_value(json.get(key)?.to_value()).ok()
}

/// The widgets of a layout, each followed by those inside it.
pub(crate) fn all_widgets(json: &Json) -> Vec<&Json> {
    let mut widgets = Vec::new();
    for widget in list(json, "widgets") {
        widgets.push(widget);
        widgets.extend(all_widgets(widget));
    }
    widgets
}
