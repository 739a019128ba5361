//! The changes that a sheet makes to one design.

use overhand_json::Step;
use overhand_problem::{Kind, Place, Problem};
use serde_json::Value;

use crate::{Result, messages};

/// The values to set or to remove in one design, in order.
#[derive(Default)]
pub struct DesignChanges(Vec<Change>);

struct Change {
    /// Keys and positions with slashes between them, such as `faces/0/art`.
    path: String,
    /// The new value, or none if the value is to go.
    value: Option<Value>,
}

impl DesignChanges {
    pub(super) fn push(&mut self, path: String, value: Option<Value>) {
        self.0.push(Change { path, value });
    }

    /// Gives the design's new text, with its comments kept.
    pub fn applied(&self, file: &str, bytes: &[u8]) -> Result<String> {
        let mut text = overhand_sheet::decode(bytes)
            .unwrap_or_default()
            .into_owned();
        for change in &self.0 {
            let steps: Vec<Step> = change.path.split('/').map(step_of).collect();
            let changed = overhand_json::with_value(&text, &steps, change.value.as_ref());
            text = changed.ok_or_else(|| {
                Problem::error(Kind::BadValue, messages::faces_must_be_objects())
                    .at(Place::file(file))
            })?;
        }
        Ok(text)
    }
}

fn step_of(part: &str) -> Step {
    match part.parse() {
        Ok(index) => Step::Index(index),
        Err(_) => Step::Key(part.to_owned()),
    }
}
