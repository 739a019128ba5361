//! Reads the JSON of messages and saved games.

use std::collections::BTreeSet;

use serde_json::Value;

/// The items of a list. Anything else has none.
pub fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

pub fn text(value: &Value) -> String {
    value.as_str().unwrap().to_owned()
}

/// Every `<…>` that is anywhere in a message.
pub fn secrets_in(message: &Value) -> BTreeSet<String> {
    let mut secrets = BTreeSet::new();
    for rest in message.to_string().split('<').skip(1) {
        let inside = rest.split('>').next().unwrap();
        secrets.insert(format!("<{inside}>"));
    }
    secrets
}
