//! Reads layouts and attaches them, with every error and warning on the way.

use std::collections::{BTreeMap, BTreeSet};

use overhand_json::Json;
use overhand_problem::{Kind, Place, Problem};
use serde_json::Value;

use crate::layout::{Layout, Scope, ValueType};
use crate::pictures::Pictures;
use crate::running::Hud;
use crate::shape::{Mention, Walk, bad_shape};
use crate::text::{Piece, is_name, pieces};

pub const MOST_LAYOUTS: usize = 32;
pub const MOST_ATTACHED: usize = 8;
pub const LARGEST_LAYOUT: usize = 256 << 10;
/// What `{seat.…}` gives without being declared.
const SEAT_FACTS: [&str; 3] = ["id", "name", "hand"];
const AUDIENCES: [&str; 5] = ["all", "host", "players", "spectators", "actor"];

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

pub(crate) fn items<'a>(json: &'a Json, key: &str) -> &'a [Json] {
    json.get(key).and_then(|list| list.array().ok()).unwrap_or_default()
}

pub(crate) fn word<'a>(json: &'a Json, key: &str) -> Option<&'a str> {
    json.get(key)?.string().ok()
}

/// With those in panels.
fn widgets(json: &Json) -> Vec<&Json> {
    items(json, "widgets").iter().flat_map(|widget| [vec![widget], widgets(widget)].concat()).collect()
}

fn about(widget: &Json, mut problem: Problem) -> Problem {
    problem.slot = word(widget, "id").map(str::to_owned);
    problem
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
        Self { id: id.to_owned(), layout: None, json: None, mentions: Vec::new() }
    }

    pub fn too_large(file: &str) -> Problem {
        let problem = Problem::error(Kind::LayoutTooLarge, "this layout is over the limit of {limit} KB");
        problem.with("limit", LARGEST_LAYOUT >> 10).hint("split it, or remove some previews").at(Place::file(file))
    }

    pub fn read(id: &str, json: &Json, context: Context<'_>, problems: &mut Vec<Problem>) -> Self {
        let Walk { problems: mut found, mentions, .. } = Walk::of(json);
        found.extend(
            mentions
                .iter()
                .flat_map(|mention| check_mention(mention, context).into_iter().map(|problem| mention.blamed(problem))),
        );
        found.extend(json.get("state").into_iter().flat_map(Json::members).filter_map(check_key));
        found.extend(duplicates(widgets(json), &mut BTreeSet::new()));
        for widget in widgets(json) {
            found.extend(check_widget(widget, context).into_iter().map(|problem| about(widget, problem)));
        }
        let mut layout = None;
        if !found.iter().any(Problem::is_error) {
            let mut value = json.to_value();
            without_nulls(&mut value);
            let misshapen =
                |error| Problem::error(Kind::BadShape, "{reason}").with("reason", error).at(json.place.clone());
            layout = serde_json::from_value(value).map_err(|error| found.push(misshapen(error))).ok();
        }
        problems.extend(found);
        Self { id: id.to_owned(), layout, json: Some(json.clone()), mentions }
    }

    pub fn name(&self) -> &str {
        self.json.as_ref().and_then(|json| word(json, "name")).filter(|name| !name.is_empty()).unwrap_or(&self.id)
    }

    /// Its state keys, as bindings read them.
    pub fn keys(&self) -> Vec<String> {
        self.scopes()
            .map(|(key, scope)| if scope == Scope::Seat { format!("seat.{key}") } else { key.to_owned() })
            .collect()
    }

    fn widgets(&self) -> Vec<&Json> {
        self.json.as_ref().map(widgets).unwrap_or_default()
    }

    pub fn widget_ids(&self) -> impl Iterator<Item = &str> {
        self.widgets().into_iter().filter_map(|widget| word(widget, "id"))
    }

    pub fn button_ids(&self) -> impl Iterator<Item = &str> {
        self.widgets().into_iter().flat_map(|widget| items(widget, "buttons")).filter_map(|button| word(button, "id"))
    }

    /// Adds its widgets' ids to those that are `taken`.
    pub(crate) fn collisions<'a>(&'a self, taken: &mut BTreeSet<&'a str>) -> Vec<Problem> {
        duplicates(self.widgets(), taken)
    }

    pub(crate) fn unhandled(&self, scripts: &str) -> Vec<Problem> {
        self.widgets().into_iter().flat_map(|widget| unhandled(widget, scripts)).collect()
    }

    fn scopes(&self) -> impl Iterator<Item = (&str, Scope)> {
        let keys = self.json.iter().filter_map(|json| json.get("state")).flat_map(Json::members);
        keys.map(|key| (&*key.key, if word(&key.value, "scope") == Some("seat") { Scope::Seat } else { Scope::Table }))
    }

    /// Warnings of the keys that it reads and neither it nor the layouts attached with it declare.
    pub fn unbound(&self, beside: &[&Self]) -> Vec<Problem> {
        let scopes: BTreeMap<&str, Scope> = beside.iter().flat_map(|file| file.scopes()).chain(self.scopes()).collect();
        let check = |written: &str| {
            let (name, read_as) =
                written.strip_prefix("seat.").map_or((written, Scope::Table), |name| (name, Scope::Seat));
            let problem = match scopes.get(name) {
                Some(scope) if *scope == read_as => return None,
                None if read_as == Scope::Seat && SEAT_FACTS.contains(&name) => return None,
                Some(Scope::Seat) => Problem::warning(Kind::WrongScope, "`{key}` has a value for each seat")
                    .hint("read it as seat.{key}"),
                Some(Scope::Table) => Problem::warning(Kind::WrongScope, "`{key}` has one value for the whole table")
                    .hint("read it without `seat.`"),
                None => Problem::warning(Kind::UndeclaredKey, "no state key is called `{key}`")
                    .hint("declare it under `state`")
                    .suggest(name, scopes.keys().copied()),
            };
            Some(problem.with("key", name))
        };
        let each = self
            .mentions
            .iter()
            .flat_map(|mention| mention.keys().into_iter().filter_map(check).map(|problem| mention.blamed(problem)));
        each.collect()
    }
}

impl Mention {
    fn text(&self) -> &str {
        self.json.string().unwrap_or_default()
    }

    fn keys(&self) -> Vec<&str> {
        let bound = |piece| if let Piece::Binding { key, .. } = piece { Some(key) } else { None };
        match self.format {
            "key" => vec![self.text()],
            _ => pieces(self.text()).into_iter().filter_map(bound).collect(),
        }
    }

    fn blamed(&self, mut problem: Problem) -> Problem {
        problem.slot.clone_from(&self.widget);
        problem.at(self.json.place.clone())
    }
}

fn check_mention(mention: &Mention, context: Context<'_>) -> Option<Problem> {
    let text = mention.text();
    match (mention.format, &pieces(text)[..]) {
        ("image", [Piece::Binding { fallback: "", .. }]) => None,
        ("image", [Piece::Binding { fallback, .. }]) => context.pictures.refusal(fallback),
        ("image", _) => context.pictures.refusal(text),
        ("variant", _) if !context.variants.iter().any(|variant| variant == text) => {
            let problem = Problem::warning(Kind::UnknownVariant, "the game has no variant `{variant}`");
            Some(problem.with("variant", text).among(text, context.variants.iter().map(String::as_str)))
        }
        _ => None,
    }
}

fn check_key(key: &overhand_json::Member) -> Option<Problem> {
    if !is_name(&key.key) || key.key.starts_with("seat.") {
        let problem = Problem::error(Kind::BadShape, "a state key cannot be called `{key}`").with("key", &key.key);
        return Some(problem.hint("use letters, digits and _").at(key.key_place.clone()));
    }
    let private = key.value.get("private").filter(|private| private.boolean() == Ok(true));
    if let Some(private) = private.filter(|_| word(&key.value, "scope") != Some("seat")) {
        let problem = Problem::error(Kind::BadShape, "only a key of each seat can be private");
        return Some(problem.hint("give it \"scope\": \"seat\"").at(private.place.clone()));
    }
    let kind: ValueType = serde_json::from_value(key.value.get("type")?.to_value()).ok()?;
    let default = key.value.get("default")?;
    (!kind.admits(&default.to_value())).then(|| bad_shape(default, kind.described()))
}

fn duplicates<'a>(widgets: Vec<&'a Json>, seen: &mut BTreeSet<&'a str>) -> Vec<Problem> {
    let each = widgets.into_iter().filter_map(|widget| {
        let id = word(widget, "id").filter(|id| !seen.insert(id))?;
        let problem = Problem::error(Kind::DuplicateWidget, "another widget has the id `{id}`").with("id", id);
        Some(about(
            widget,
            problem.hint("rename one; ids are shared by all the attached layouts").at(widget.place.clone()),
        ))
    });
    each.collect()
}

/// What the schema cannot say.
fn check_widget(widget: &Json, context: Context<'_>) -> Vec<Problem> {
    let kind_of =
        |widget: &Json| serde_json::from_value::<crate::layout::WidgetKind>(widget.get("kind")?.to_value()).ok();
    let mut problems = Vec::new();
    let mut refuse =
        |json: &Json, wording| problems.push(Problem::error(Kind::BadShape, wording).at(json.place.clone()));
    let (kind, is_question) = (word(widget, "kind"), kind_of(widget).is_some_and(|kind| kind.is_question()));
    if word(widget, "id").is_some_and(|id| id.trim().is_empty()) {
        refuse(widget, "a widget's `id` cannot be empty");
    }
    if kind == Some("card_spotlight") && word(widget, "card_label").is_none_or(str::is_empty) {
        refuse(widget, "a card spotlight needs a `card_label`");
    }
    if kind == Some("prompt") && items(widget, "buttons").is_empty() {
        refuse(widget, "a prompt needs `buttons` to answer it with");
    }
    let picks = |key| widget.get(key).and_then(|count| count.number().ok());
    if picks("min_picks").zip(picks("max_picks")).is_some_and(|(least, most)| least > most) {
        refuse(widget, "`min_picks` cannot be more than `max_picks`");
    }
    for inner in items(widget, "widgets") {
        if kind != Some("panel") || kind_of(inner).is_some_and(|kind| !kind.fits_in_a_panel()) {
            refuse(inner, "only a panel holds widgets: status, actions, counter, meter, log and hint");
        }
    }
    for list in ["buttons", "options"] {
        let mut seen = BTreeSet::new();
        let twins = items(widget, list).iter().filter(|item| word(item, "id").is_some_and(|id| !seen.insert(id)));
        twins.for_each(|twin| refuse(twin, "another of this widget's has the same `id`"));
    }
    let screens = widget.get("devices").into_iter().flat_map(Json::members).map(|screen| &screen.value);
    for place in screens.chain([widget]) {
        if is_question && place.get("hidden").is_some_and(|hidden| hidden.boolean() == Ok(true)) {
            refuse(place, "a prompt or choice cannot be hidden");
        }
    }
    if let Some(attach) = widget.get("attach")
        && ["seat", "card", "zone"].iter().filter_map(|key| attach.get(key)).count() != 1
    {
        refuse(attach, "attach a widget to one `seat`, `card` or `zone`");
    }

    let audience =
        widget.get("audience").into_iter().flat_map(|names| names.array().unwrap_or(std::slice::from_ref(names)));
    let attached = |key| widget.get("attach").and_then(|attach| attach.get(key));
    let named = (audience.map(|name| (name, &AUDIENCES[..], context.seats)))
        .chain(attached("seat").map(|name| (name, &["each"][..], context.seats)))
        .chain(attached("zone").map(|name| (name, &[][..], context.zones)));
    for (json, words, names) in named {
        let known = || words.iter().copied().chain(names.iter().map(String::as_str));
        if let Some(name) = json.string().ok().filter(|name| !known().any(|known| known == *name)) {
            let problem = Problem::warning(Kind::BadValue, "the table has no `{name}`").with("name", name);
            problems.push(problem.among(name, known()).at(json.place.clone()));
        }
    }
    problems
}

fn unhandled(widget: &Json, scripts: &str) -> Vec<Problem> {
    let is_quoted = |id: &str| ['"', '\'', '`'].iter().any(|quote| scripts.contains(&format!("{quote}{id}{quote}")));
    // As the key of a table of handlers.
    let is_key = |id: &str| {
        scripts.match_indices(id).any(|(at, _)| {
            scripts[..at].trim_end_matches("async ").trim_end_matches([' ', '\t']).ends_with(['{', ',', '\n'])
                && scripts[at + id.len()..].starts_with([':', '(', ','])
        })
    };
    let is_asked =
        matches!(word(widget, "kind"), Some("prompt" | "choice")) && word(widget, "id").is_some_and(is_quoted);
    let each = items(widget, "buttons").iter().filter_map(|button| {
        let id = word(button, "id").filter(|id| !is_asked && !is_quoted(id) && !is_key(id))?;
        let problem = Problem::warning(Kind::UnhandledButton, "no script seems to handle the button `{button}`");
        Some(about(widget, problem.with("button", id).hint("answer it in ui.onAction").at(button.place.clone())))
    });
    each.collect()
}

/// Whether a file is meant as a layout, whatever its faults.
pub fn is_layout(json: &Json) -> bool {
    let is_ours = |key: &str| crate::schema()["properties"].get(key).is_some() || key.starts_with(['$', '_']);
    match json.get("widgets") {
        Some(widgets) => widgets.array().is_ok(),
        None => json.get("state").is_some() && json.members().iter().all(|member| is_ours(&member.key)),
    }
}

pub fn too_many_layouts(count: usize) -> Problem {
    let problem =
        Problem::error(Kind::TooManyLayouts, "{count} layouts are too many for a game, whose limit is {limit}");
    let problem = problem.with("count", count).with("limit", MOST_LAYOUTS);
    problem.hint("delete those that no variant attaches").at(Place::file("ui"))
}

pub fn too_many_attached(count: usize) -> Option<Problem> {
    (count > MOST_ATTACHED).then(|| {
        let problem = Problem::error(Kind::TooManyAttached, "{count} layouts are attached, and the limit is {limit}");
        problem.with("count", count).with("limit", MOST_ATTACHED).hint("merge some, or take some out of `ui`")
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
        problems.extend(file.unhandled(scripts).into_iter().chain(file.unbound(files)));
        let collisions = file.collisions(&mut seen);
        layouts.extend(file.layout.clone().filter(|_| collisions.is_empty()));
        problems.extend(collisions);
    }
    let is_partial = layouts.len() < files.len();
    Hud::new(layouts, pictures.clone(), is_partial)
}
