//! Changes values in a file, and keeps its comments, the order of its keys, and all else.

use jsonc_parser::ParseOptions;
use jsonc_parser::cst::{CstArray, CstInputValue, CstObject, CstRootNode};
use serde_json::Value;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Step {
    Key(String),
    Index(usize),
}

/// Each change is a path such as `faces/0/name`, and its new value. None as for [`with_value`].
pub fn edited(text: &str, changes: &[(String, Value)]) -> Option<String> {
    let step = |name: &str| {
        name.parse()
            .map_or_else(|_| Step::Key(name.to_owned()), Step::Index)
    };
    changes
        .iter()
        .try_fold(text.to_owned(), |text, (path, value)| {
            with_value(
                &text,
                &path.split('/').map(step).collect::<Vec<_>>(),
                Some(value),
            )
        })
}

/// Sets a value, making the objects on the way, or removes it. None if the file is no JSON, or the path is none in it.
pub fn with_value(text: &str, path: &[Step], value: Option<&Value>) -> Option<String> {
    let body = text.trim_start_matches('\u{feff}');
    let root = CstRootNode::parse(body, &ParseOptions::default()).ok()?;
    match (path, value) {
        ([], Some(value)) => root.set_value(input(value)),
        _ => in_object(&root.object_value_or_set(), path, value)?,
    }
    Some(format!("{}{root}", &text[..text.len() - body.len()]))
}

fn in_object(object: &CstObject, path: &[Step], value: Option<&Value>) -> Option<()> {
    let [Step::Key(key), rest @ ..] = path else {
        return None;
    };
    match (rest, object.get(key), value) {
        (_, None, None) => {}
        ([], Some(member), None) => member.remove(),
        ([], Some(member), Some(value)) => member.set_value(input(value)),
        ([], None, Some(value)) => _ = object.append(key, input(value)),
        ([Step::Index(_), ..], ..) => in_list(&object.array_value_or_set(key), rest, value)?,
        (_, Some(member), None) => member
            .object_value()
            .map_or(Some(()), |inner| in_object(&inner, rest, None))?,
        _ => in_object(&object.object_value_or_set(key), rest, value)?,
    }
    Some(())
}

fn in_list(list: &CstArray, path: &[Step], value: Option<&Value>) -> Option<()> {
    const LONGEST_GAP: usize = 16;
    let [Step::Index(index), rest @ ..] = path else {
        return None;
    };
    let length = list.elements().len();
    if *index >= length && (value.is_none() || index - length > LONGEST_GAP) {
        return value.is_none().then_some(());
    }
    (length..=*index).for_each(|_| _ = list.append(CstInputValue::Object(Vec::new())));
    let item = list.elements().swap_remove(*index);
    match rest {
        [] => {
            value
                .into_iter()
                .for_each(|value| _ = list.insert(index + 1, input(value)));
            item.remove();
            Some(())
        }
        [Step::Index(_), ..] => in_list(&item.as_array()?, rest, value),
        [Step::Key(_), ..] => in_object(&item.as_object()?, rest, value),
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
