//! Reads layouts and attaches them, with every error and warning on the way.

use std::collections::{BTreeMap, BTreeSet};

use overhand_json::Json;
use overhand_problem::{Kind, Place, Problem};
use serde_json::Value;

use crate::layout::{Layout, Scope};
use crate::pictures::Pictures;
use crate::rules::{
    about, check_key, check_mention, check_widget, duplicates, items, unhandled, widgets, word,
};
use crate::running::Hud;
use crate::shape::{Mention, Walk};

pub const MOST_LAYOUTS: usize = 32;
pub const MOST_ATTACHED: usize = 8;
pub const LARGEST_LAYOUT: usize = 256 << 10;
/// What `{seat.…}` gives without being declared.
const SEAT_FACTS: [&str; 3] = ["id", "name", "hand"];

/// What a layout may name.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub pictures: &'a Pictures,
    pub variants: &'a [String],
    pub seats: &'a [String],
    pub zones: &'a [String],
}

pub struct LayoutFile {
    pub id: String,
    /// None if it has an error.
    pub(crate) layout: Option<Layout>,
    json: Option<Json>,
    mentions: Vec<Mention>,
}

fn without_nulls(value: &mut Value) {
    match value {
        Value::Object(members) => {
            members.retain(|_, value| !value.is_null());
            members.values_mut().for_each(without_nulls);
        }
        Value::Array(items) => items.iter_mut().for_each(without_nulls),
        _ => {}
    }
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

    pub fn too_large(file: &str) -> Problem {
        let problem = Problem::error(
            Kind::LayoutTooLarge,
            "this layout is over the limit of {limit} KB",
        );
        problem
            .with("limit", LARGEST_LAYOUT >> 10)
            .hint("split it, or remove some previews")
            .at(Place::file(file))
    }

    pub fn read(id: &str, json: &Json, context: Context<'_>, problems: &mut Vec<Problem>) -> Self {
        let Walk {
            problems: mut found,
            mentions,
            ..
        } = Walk::of(json);
        found.extend(mentions.iter().flat_map(|mention| {
            check_mention(mention, context)
                .into_iter()
                .map(|problem| mention.blamed(problem))
        }));
        found.extend(
            json.get("state")
                .into_iter()
                .flat_map(Json::members)
                .filter_map(check_key),
        );
        found.extend(duplicates(widgets(json), &mut BTreeSet::new()));
        for widget in widgets(json) {
            found.extend(
                check_widget(widget, context)
                    .into_iter()
                    .map(|problem| about(widget, problem)),
            );
        }
        let mut layout = None;
        if !found.iter().any(Problem::is_error) {
            let mut value = json.to_value();
            without_nulls(&mut value);
            let misshapen = |error| {
                Problem::error(Kind::BadShape, "{reason}")
                    .with("reason", error)
                    .at(json.place.clone())
            };
            layout = serde_json::from_value(value)
                .map_err(|error| found.push(misshapen(error)))
                .ok();
        }
        problems.extend(found);
        Self {
            id: id.to_owned(),
            layout,
            json: Some(json.clone()),
            mentions,
        }
    }

    pub fn name(&self) -> &str {
        self.json
            .as_ref()
            .and_then(|json| word(json, "name"))
            .filter(|name| !name.is_empty())
            .unwrap_or(&self.id)
    }

    /// Its state keys, as bindings read them.
    pub fn keys(&self) -> Vec<String> {
        self.scopes()
            .map(|(key, scope)| {
                if scope == Scope::Seat {
                    format!("seat.{key}")
                } else {
                    key.to_owned()
                }
            })
            .collect()
    }

    pub(crate) fn is_unreadable(&self) -> bool {
        self.json.is_none()
    }

    /// The keys that it declares or reads, as scripts name them.
    pub(crate) fn known_keys(&self) -> impl Iterator<Item = String> {
        let read = self
            .mentions
            .iter()
            .flat_map(Mention::keys)
            .map(|key| key.strip_prefix("seat.").unwrap_or(key));
        self.scopes()
            .map(|(key, _)| key)
            .chain(read)
            .map(str::to_owned)
    }

    fn widgets(&self) -> Vec<&Json> {
        self.json.as_ref().map(widgets).unwrap_or_default()
    }

    pub fn widget_ids(&self) -> impl Iterator<Item = &str> {
        self.widgets()
            .into_iter()
            .filter_map(|widget| word(widget, "id"))
    }

    pub fn button_ids(&self) -> impl Iterator<Item = &str> {
        self.widgets()
            .into_iter()
            .flat_map(|widget| items(widget, "buttons"))
            .filter_map(|button| word(button, "id"))
    }

    /// Adds its widgets' ids to those that are `taken`.
    pub(crate) fn collisions<'a>(&'a self, taken: &mut BTreeSet<&'a str>) -> Vec<Problem> {
        duplicates(self.widgets(), taken)
    }

    pub(crate) fn unhandled(&self, scripts: &str) -> Vec<Problem> {
        self.widgets()
            .into_iter()
            .flat_map(|widget| unhandled(widget, scripts))
            .collect()
    }

    fn scopes(&self) -> impl Iterator<Item = (&str, Scope)> {
        let keys = self
            .json
            .iter()
            .filter_map(|json| json.get("state"))
            .flat_map(Json::members);
        keys.map(|key| {
            (
                &*key.key,
                if word(&key.value, "scope") == Some("seat") {
                    Scope::Seat
                } else {
                    Scope::Table
                },
            )
        })
    }

    /// Warnings of the keys that it reads and neither it nor the layouts attached with it declare.
    pub fn unbound(&self, beside: &[&Self]) -> Vec<Problem> {
        let scopes: BTreeMap<&str, Scope> = beside
            .iter()
            .flat_map(|file| file.scopes())
            .chain(self.scopes())
            .collect();
        let check = |written: &str| {
            let (name, read_as) = written
                .strip_prefix("seat.")
                .map_or((written, Scope::Table), |name| (name, Scope::Seat));
            let problem = match scopes.get(name) {
                Some(scope) if *scope == read_as => return None,
                None if read_as == Scope::Seat && SEAT_FACTS.contains(&name) => return None,
                Some(Scope::Seat) => {
                    Problem::warning(Kind::WrongScope, "`{key}` has a value for each seat")
                        .hint("read it as seat.{key}")
                }
                Some(Scope::Table) => Problem::warning(
                    Kind::WrongScope,
                    "`{key}` has one value for the whole table",
                )
                .hint("read it without `seat.`"),
                None => Problem::warning(Kind::UndeclaredKey, "no state key is called `{key}`")
                    .hint("declare it under `state`")
                    .suggest(name, scopes.keys().copied()),
            };
            Some(problem.with("key", name))
        };
        let each = self.mentions.iter().flat_map(|mention| {
            mention
                .keys()
                .into_iter()
                .filter_map(check)
                .map(|problem| mention.blamed(problem))
        });
        each.collect()
    }
}

/// Whether a file is meant as a layout, whatever its faults.
pub fn is_layout(json: &Json) -> bool {
    let is_ours =
        |key: &str| crate::schema()["properties"].get(key).is_some() || key.starts_with(['$', '_']);
    match json.get("widgets") {
        Some(widgets) => widgets.array().is_ok(),
        None => {
            json.get("state").is_some() && json.members().iter().all(|member| is_ours(&member.key))
        }
    }
}

pub fn too_many_layouts(count: usize) -> Problem {
    let problem = Problem::error(
        Kind::TooManyLayouts,
        "{count} layouts are too many for a game, whose limit is {limit}",
    );
    let problem = problem.with("count", count).with("limit", MOST_LAYOUTS);
    problem
        .hint("delete those that no variant attaches")
        .at(Place::file("ui"))
}

pub fn too_many_attached(count: usize) -> Option<Problem> {
    (count > MOST_ATTACHED).then(|| {
        let problem = Problem::error(
            Kind::TooManyAttached,
            "{count} layouts are attached, and the limit is {limit}",
        );
        problem
            .with("count", count)
            .with("limit", MOST_ATTACHED)
            .hint("merge some, or take some out of `ui`")
    })
}

/// The HUD that one variant shows. `named` is where it lists its layouts, and `scripts` the text of all its scripts.
pub fn attach(
    files: &[&LayoutFile],
    named: &Place,
    scripts: &str,
    pictures: &Pictures,
    problems: &mut Vec<Problem>,
) -> Hud {
    problems.extend(too_many_attached(files.len()).map(|problem| problem.at(named.clone())));
    let (mut seen, mut layouts) = (BTreeSet::new(), Vec::new());
    for file in files.iter().take(MOST_ATTACHED) {
        problems.extend(
            file.unhandled(scripts)
                .into_iter()
                .chain(file.unbound(files)),
        );
        let collisions = file.collisions(&mut seen);
        layouts.extend(file.layout.clone().filter(|_| collisions.is_empty()));
        problems.extend(collisions);
    }
    let is_partial = layouts.len() < files.len();
    let mut hud = Hud::new(layouts, pictures.clone(), is_partial);
    hud.known_keys = files.iter().flat_map(|file| file.known_keys()).collect();
    hud
}
