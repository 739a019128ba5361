//! Changes values in a file, and keeps its comments, the order of its keys, and all else.

use jsonc_parser::ParseOptions;
use jsonc_parser::cst::{CstArray, CstInputValue, CstObject, CstRootNode};
use serde_json::Value;

/// One step of the path to a value.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Step {
    /// The member of an object that has this key.
    Key(String),
    /// The item of a list at this position, counted from 0.
    Index(usize),
}

impl Step {
    fn parse(name: &str) -> Self {
        match name.parse() {
            Ok(index) => Self::Index(index),
            Err(_) => Self::Key(name.to_owned()),
        }
    }
}

/// Makes several changes, each a path such as `faces/0/name` with its new value.
///
/// Gives `None` if [`with_value`] does so for any of them.
pub fn edited(text: &str, changes: &[(String, Value)]) -> Option<String> {
    let mut text = text.to_owned();
    for (path, value) in changes {
        let steps: Vec<Step> = path.split('/').map(Step::parse).collect();
        text = with_value(&text, &steps, Some(value))?;
    }
    Some(text)
}

/// Sets the value at `path`, making the objects on the way, or removes it if `value` is `None`.
///
/// Gives `None` if the text is not JSON, or if the path does not fit its structure.
pub fn with_value(text: &str, path: &[Step], value: Option<&Value>) -> Option<String> {
    let body = text.trim_start_matches('\u{feff}');
    let byte_order_mark = &text[..text.len() - body.len()];
    let root = CstRootNode::parse(body, &ParseOptions::default()).ok()?;
    match (path, value) {
        ([], Some(value)) => root.set_value(input(value)),
        _ => change_in_object(&root.object_value_or_set(), path, value)?,
    }
    Some(format!("{byte_order_mark}{root}"))
}

fn change_in_object(object: &CstObject, path: &[Step], value: Option<&Value>) -> Option<()> {
    let [Step::Key(key), rest @ ..] = path else {
        return None;
    };
    match (rest, object.get(key), value) {
        // What is to be removed is not there.
        (_, None, None) => {}
        ([], Some(member), None) => member.remove(),
        ([], Some(member), Some(value)) => member.set_value(input(value)),
        ([], None, Some(value)) => {
            object.append(key, input(value));
        }
        ([Step::Index(_), ..], ..) => change_in_list(&object.array_value_or_set(key), rest, value)?,
        (_, Some(member), None) => {
            if let Some(inner) = member.object_value() {
                change_in_object(&inner, rest, None)?;
            }
        }
        _ => change_in_object(&object.object_value_or_set(key), rest, value)?,
    }
    Some(())
}

fn change_in_list(list: &CstArray, path: &[Step], value: Option<&Value>) -> Option<()> {
    /// The most empty objects that are added to reach a position past the end of a list.
    const LONGEST_GAP: usize = 16;
    let [Step::Index(index), rest @ ..] = path else {
        return None;
    };
    let length = list.elements().len();
    if *index >= length {
        if value.is_none() {
            return Some(());
        }
        if index - length > LONGEST_GAP {
            return None;
        }
        for _ in length..=*index {
            list.append(CstInputValue::Object(Vec::new()));
        }
    }
    let item = list.elements().swap_remove(*index);
    match rest {
        [] => {
            if let Some(value) = value {
                list.insert(index + 1, input(value));
            }
            item.remove();
            Some(())
        }
        [Step::Index(_), ..] => change_in_list(&item.as_array()?, rest, value),
        [Step::Key(_), ..] => change_in_object(&item.as_object()?, rest, value),
    }
}

fn input(value: &Value) -> CstInputValue {
    match value {
        Value::Null => CstInputValue::Null,
        Value::Bool(flag) => CstInputValue::Bool(*flag),
        Value::Number(number) => CstInputValue::Number(number.to_string()),
        Value::String(text) => CstInputValue::String(text.clone()),
        Value::Array(items) => CstInputValue::Array(items.iter().map(input).collect()),
        Value::Object(members) => CstInputValue::Object(
            members
                .iter()
                .map(|(key, value)| (key.clone(), input(value)))
                .collect(),
        ),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_and_other_keys_survive() {
        let text = "{\n  // mine\n  \"z\": 1,\n  \"faces\": [{ \"name\": \"old\" }]\n}";
        let changes = [
            ("faces/0/name".to_owned(), "a \"b\"\nc\\".into()),
            ("faces/1/art/zoom".to_owned(), 2.into()),
        ];
        let new = edited(text, &changes).unwrap();
        assert!(new.starts_with("{\n  // mine\n  \"z\": 1,"), "{new}");
        let faces = serde_json::json!([{ "name": "a \"b\"\nc\\" }, { "art": { "zoom": 2 } }]);
        assert_eq!(
            crate::parse("a", new.as_bytes()).unwrap().to_value()["faces"],
            faces
        );
    }
}
