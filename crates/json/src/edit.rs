//! Changes values in a file, and keeps its comments, the order of its keys, and all else.

use jsonc_parser::ParseOptions;
use jsonc_parser::cst::{CstInputValue, CstObject, CstRootNode};
use serde_json::Value;

/// Each change is a path such as `faces/0/name`, and its new value. None if the file is no JSON, or has something
/// other than an object in a list on the way.
pub fn edited(text: &str, changes: &[(String, Value)]) -> Option<String> {
    let root = CstRootNode::parse(text.trim_start_matches('\u{feff}'), &ParseOptions::default()).ok()?;
    for (path, value) in changes {
        set(root.object_value_or_set(), &path.split('/').collect::<Vec<_>>(), value)?;
    }
    Some(root.to_string())
}

fn set(object: CstObject, path: &[&str], value: &Value) -> Option<()> {
    match path {
        [key] => {
            match object.get(key) {
                Some(member) => member.set_value(input(value)),
                None => _ = object.append(key, input(value)),
            }
            Some(())
        }
        [key, index, rest @ ..] if let Ok(index) = index.parse::<usize>() => {
            let list = object.array_value_or_set(key);
            (list.elements().len()..=index).for_each(|_| _ = list.append(CstInputValue::Object(Vec::new())));
            set(list.elements()[index].as_object()?, rest, value)
        }
        [key, rest @ ..] => set(object.object_value_or_set(key), rest, value),
        [] => None,
    }
}

fn input(value: &Value) -> CstInputValue {
    match value {
        Value::Null => CstInputValue::Null,
        Value::Bool(flag) => CstInputValue::Bool(*flag),
        Value::Number(number) => CstInputValue::Number(number.to_string()),
        Value::String(text) => CstInputValue::String(text.clone()),
        Value::Array(items) => CstInputValue::Array(items.iter().map(input).collect()),
        Value::Object(members) => {
            CstInputValue::Object(members.iter().map(|(key, value)| (key.clone(), input(value))).collect())
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_and_other_keys_survive() {
        let text = "{\n  // mine\n  \"z\": 1,\n  \"faces\": [{ \"name\": \"old\" }]\n}";
        let changes = [("faces/0/name".to_owned(), "a \"b\"\nc\\".into()), ("faces/1/art/zoom".to_owned(), 2.into())];
        let new = edited(text, &changes).unwrap();
        assert!(new.starts_with("{\n  // mine\n  \"z\": 1,"), "{new}");
        let faces = serde_json::json!([{ "name": "a \"b\"\nc\\" }, { "art": { "zoom": 2.0 } }]);
        assert_eq!(crate::parse("a", new.as_bytes()).unwrap().to_value()["faces"], faces);
    }
}
