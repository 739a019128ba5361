//! One layout file, read and checked by itself.

use std::collections::{BTreeMap, BTreeSet};

use overhand_json::{Json, Member};
use overhand_problem::{Kind, Place, Problem};
use serde_json::Value;

use super::bindings::{check_binding, check_declaration, check_mention, scope_of};
use super::widget::{check_widget, duplicate_widgets, unhandled_buttons};
use super::{Context, LARGEST_LAYOUT, lenient};
use crate::layout::{Layout, Scope};
use crate::messages;
use crate::shape::{Mention, Walk};

/// A layout's file. One that has errors cannot be attached, but still tells which keys and widgets it has.
pub struct LayoutFile {
    /// The file's name without `.layout.json`.
    pub id: String,
    /// The layout, unless the file has an error.
    pub(crate) layout: Option<Layout>,
    /// The file's content, unless it could not be read.
    json: Option<Json>,
    mentions: Vec<Mention>,
}

/// Removes the members that are null, since in a layout that is the same as leaving them out.
fn remove_nulls(value: &mut Value) {
    match value {
        Value::Object(members) => {
            members.retain(|_, member| !member.is_null());
            for member in members.values_mut() {
                remove_nulls(member);
            }
        }
        Value::Array(items) => {
            for item in items {
                remove_nulls(item);
            }
        }
        _ => {}
    }
}

fn deserialize(json: &Json) -> Result<Layout, Problem> {
    let mut value = json.to_value();
    remove_nulls(&mut value);
    serde_json::from_value(value).map_err(|error| {
        Problem::error(
            Kind::BadShape,
            messages::layout_is_misshapen(&error.to_string()),
        )
        .at(json.place.clone())
    })
}

impl LayoutFile {
    /// Stands for a file that could not be read.
    pub fn broken(id: &str) -> Self {
        Self {
            id: id.to_owned(),
            layout: None,
            json: None,
            mentions: Vec::new(),
        }
    }

    /// The error for a file of more than [`LARGEST_LAYOUT`] bytes.
    pub fn too_large(file: &str) -> Problem {
        Problem::error(
            Kind::LayoutTooLarge,
            messages::layout_is_too_large(LARGEST_LAYOUT >> 10),
        )
        .hint(messages::split_the_layout())
        .at(Place::file(file))
    }

    /// Reads a layout, and adds to `problems` all that is wrong with it by itself.
    pub fn read(id: &str, json: &Json, context: Context<'_>, problems: &mut Vec<Problem>) -> Self {
        let Walk {
            problems: mut found,
            mentions,
            ..
        } = Walk::of(json);
        for mention in &mentions {
            if let Some(problem) = check_mention(mention, context) {
                found.push(mention.locate(problem));
            }
        }
        found.extend(
            lenient::members(json, "state")
                .iter()
                .filter_map(check_declaration),
        );
        let widgets = lenient::all_widgets(json);
        found.extend(duplicate_widgets(&widgets, &mut BTreeSet::new()));
        for widget in widgets {
            found.extend(check_widget(widget, context));
        }

        let mut layout = None;
        if !found.iter().any(Problem::is_error) {
            match deserialize(json) {
                Ok(sound) => layout = Some(sound),
                Err(problem) => found.push(problem),
            }
        }
        problems.extend(found);
        Self {
            id: id.to_owned(),
            layout,
            json: Some(json.clone()),
            mentions,
        }
    }

    /// The layout's name for people, or its id if it has none.
    pub fn name(&self) -> &str {
        match self
            .json
            .as_ref()
            .and_then(|json| lenient::string(json, "name"))
        {
            None | Some("") => &self.id,
            Some(name) => name,
        }
    }

    /// Its state keys, as bindings write them.
    pub fn keys(&self) -> Vec<String> {
        let as_binding = |declaration: &Member| match scope_of(declaration) {
            Scope::Seat => format!("seat.{}", declaration.key),
            Scope::Table => declaration.key.to_string(),
        };
        self.declarations().iter().map(as_binding).collect()
    }

    /// The ids of its widgets, including those in panels.
    pub fn widget_ids(&self) -> impl Iterator<Item = &str> {
        self.widgets()
            .into_iter()
            .filter_map(|widget| lenient::string(widget, "id"))
    }

    /// The ids of all its widgets' buttons.
    pub fn button_ids(&self) -> impl Iterator<Item = &str> {
        let buttons = self
            .widgets()
            .into_iter()
            .flat_map(|widget| lenient::list(widget, "buttons"));
        buttons.filter_map(|button| lenient::string(button, "id"))
    }

    /// Warns of each key that it reads, and that neither it nor the layouts attached `beside` it declare that way.
    pub fn unbound(&self, beside: &[&Self]) -> Vec<Problem> {
        let mut declared = BTreeMap::new();
        for file in beside.iter().copied().chain([self]) {
            for declaration in file.declarations() {
                declared.insert(&*declaration.key, scope_of(declaration));
            }
        }
        let mut problems = Vec::new();
        for mention in &self.mentions {
            for key in mention.keys() {
                if let Some(problem) = check_binding(key, &declared) {
                    problems.push(mention.locate(problem));
                }
            }
        }
        problems
    }

    pub(crate) fn is_unreadable(&self) -> bool {
        self.json.is_none()
    }

    /// The keys that it declares or reads, as scripts name them.
    pub(crate) fn known_keys(&self) -> BTreeSet<String> {
        let mut keys = BTreeSet::new();
        for declaration in self.declarations() {
            keys.insert(declaration.key.to_string());
        }
        for key in self.mentions.iter().flat_map(Mention::keys) {
            keys.insert(key.strip_prefix("seat.").unwrap_or(key).to_owned());
        }
        keys
    }

    /// Adds its widgets' ids to those that are `taken`, and gives an error for each that was there already.
    pub(crate) fn duplicate_widgets<'a>(&'a self, taken: &mut BTreeSet<&'a str>) -> Vec<Problem> {
        duplicate_widgets(&self.widgets(), taken)
    }

    /// Warns of each button that the text of the `scripts` does not seem to handle.
    pub(crate) fn unhandled_buttons(&self, scripts: &str) -> Vec<Problem> {
        self.widgets()
            .into_iter()
            .flat_map(|widget| unhandled_buttons(widget, scripts))
            .collect()
    }

    fn widgets(&self) -> Vec<&Json> {
        self.json
            .as_ref()
            .map(lenient::all_widgets)
            .unwrap_or_default()
    }

    /// The members of its `state`.
    fn declarations(&self) -> &[Member] {
        match &self.json {
            Some(json) => lenient::members(json, "state"),
            None => &[],
        }
    }
}
