//! Merges two changes to a JSON file, value by value.

use std::collections::HashSet;

use overhand_json::Step;
use serde_json::Value;

/// One value of a JSON file, in the three versions. It is none in a version that lacks it.
struct Values<'a> {
    base: Option<&'a Value>,
    ours: Option<&'a Value>,
    theirs: Option<&'a Value>,
}

/// Their text with our changes made to it, or none if the two clash.
pub(super) fn merged_json(base: &[u8], ours: &[u8], theirs: &[u8]) -> Option<Vec<u8>> {
    let value_of = |bytes| Some(overhand_json::parse("", bytes).ok()?.to_value());
    let base = value_of(base)?;
    let ours = value_of(ours)?;
    // A change to comments or spacing alone cannot be carried over.
    if base == ours {
        return None;
    }
    let mut text = String::from_utf8(theirs.to_vec()).ok()?;
    let values = Values {
        base: Some(&base),
        ours: Some(&ours),
        theirs: Some(&value_of(theirs)?),
    };
    merge_value(&mut text, &mut Vec::new(), &values)?;
    Some(text.into_bytes())
}

/// Makes our change to the value at `path` in their `text`. Gives none for a clash.
fn merge_value(text: &mut String, path: &mut Vec<Step>, values: &Values<'_>) -> Option<()> {
    if values.base == values.ours || values.theirs == values.ours {
        return Some(());
    }
    let Some(steps) = values.member_steps().or_else(|| values.item_steps()) else {
        if values.theirs != values.base {
            return None;
        }
        *text = overhand_json::with_value(text, path, values.ours)?;
        return Some(());
    };
    for step in steps {
        let children = Values {
            base: child(values.base, &step),
            ours: child(values.ours, &step),
            theirs: child(values.theirs, &step),
        };
        path.push(step);
        merge_value(text, path, &children)?;
        path.pop();
    }
    Some(())
}

impl Values<'_> {
    /// The keys to merge one by one, if the value is an object.
    fn member_steps(&self) -> Option<Vec<Step>> {
        let is_object_or_absent = |value: Option<&Value>| value.is_none_or(Value::is_object);
        let is_object = self.theirs?.is_object()
            && is_object_or_absent(self.base)
            && is_object_or_absent(self.ours);
        // An object that we have removed, and they have not touched, goes whole.
        let goes_whole = self.ours.is_none() && self.theirs == self.base;
        if !is_object || goes_whole {
            return None;
        }
        let mut seen = HashSet::new();
        let mut steps = Vec::new();
        for version in [self.base, self.ours] {
            let Some(Value::Object(members)) = version else {
                continue;
            };
            for key in members.keys() {
                if seen.insert(key) {
                    steps.push(Step::Key(key.clone()));
                }
            }
        }
        Some(steps)
    }

    /// The positions to merge one by one, if the value is a list of the same length in every version.
    fn item_steps(&self) -> Option<Vec<Step>> {
        let length = |value: Option<&Value>| value?.as_array().map(Vec::len);
        let count = length(self.base)?;
        if length(self.ours)? != count || length(self.theirs)? != count {
            return None;
        }
        Some((0..count).map(Step::Index).collect())
    }
}

fn child<'a>(value: Option<&'a Value>, step: &Step) -> Option<&'a Value> {
    match step {
        Step::Key(key) => value?.get(key),
        Step::Index(index) => value?.get(index),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn json_values_merge_one_by_one_and_their_comments_stay() {
        let base = br#"{ "name": "A", "print": { "paper": "a3" } }"#;
        let theirs = b"{ // theirs\n \"name\": \"B\", \"print\": { \"paper\": \"a3\", \"flip\": \"long\" } }";
        let merged = merged_json(base, br#"{ "name": "A" }"#, theirs).unwrap();
        let expected = serde_json::json!({ "name": "B", "print": { "flip": "long" } });
        assert_eq!(
            overhand_json::parse("", &merged).unwrap().to_value(),
            expected
        );
        assert!(merged.starts_with(b"{ // theirs"));
        assert_eq!(
            merged_json(
                base,
                br#"{ "name": "C", "print": { "paper": "a3" } }"#,
                theirs
            ),
            None
        );
    }
}
