//! What a layout must keep to that its schema cannot say.

use std::collections::BTreeSet;

use overhand_json::Json;
use overhand_problem::{Kind, Problem};

use crate::check::Context;
use crate::layout::ValueType;
use crate::shape::{Mention, bad_shape};
use crate::text::{Piece, is_name, pieces};

const AUDIENCES: [&str; 5] = ["all", "host", "players", "spectators", "actor"];

pub(crate) fn items<'a>(json: &'a Json, key: &str) -> &'a [Json] {
    json.get(key)
        .and_then(|list| list.array().ok())
        .unwrap_or_default()
}

pub(crate) fn word<'a>(json: &'a Json, key: &str) -> Option<&'a str> {
    json.get(key)?.string().ok()
}

/// With those in panels.
pub(crate) fn widgets(json: &Json) -> Vec<&Json> {
    items(json, "widgets")
        .iter()
        .flat_map(|widget| [vec![widget], widgets(widget)].concat())
        .collect()
}

pub(crate) fn about(widget: &Json, mut problem: Problem) -> Problem {
    problem.slot = word(widget, "id").map(str::to_owned);
    problem
}

impl Mention {
    pub(crate) fn text(&self) -> &str {
        self.json.string().unwrap_or_default()
    }

    pub(crate) fn keys(&self) -> Vec<&str> {
        let bound = |piece| {
            if let Piece::Binding { key, .. } = piece {
                Some(key)
            } else {
                None
            }
        };
        match self.format {
            "key" => vec![self.text()],
            _ => pieces(self.text()).into_iter().filter_map(bound).collect(),
        }
    }

    pub(crate) fn blamed(&self, mut problem: Problem) -> Problem {
        problem.slot.clone_from(&self.widget);
        problem.at(self.json.place.clone())
    }
}

pub(crate) fn check_mention(mention: &Mention, context: Context<'_>) -> Option<Problem> {
    let text = mention.text();
    match (mention.format, &pieces(text)[..]) {
        ("image", [Piece::Binding { fallback: "", .. }]) => None,
        ("image", [Piece::Binding { fallback, .. }]) => context.pictures.refusal(fallback),
        ("image", _) => context.pictures.refusal(text),
        ("variant", _) if !context.variants.iter().any(|variant| variant == text) => {
            let problem =
                Problem::warning(Kind::UnknownVariant, "the game has no variant `{variant}`");
            Some(
                problem
                    .with("variant", text)
                    .among(text, context.variants.iter().map(String::as_str)),
            )
        }
        _ => None,
    }
}

pub(crate) fn check_key(key: &overhand_json::Member) -> Option<Problem> {
    if !is_name(&key.key) || key.key.starts_with("seat.") {
        let problem = Problem::error(Kind::BadShape, "a state key cannot be called `{key}`")
            .with("key", &key.key);
        return Some(
            problem
                .hint("use letters, digits and _")
                .at(key.key_place.clone()),
        );
    }
    let private = key
        .value
        .get("private")
        .filter(|private| private.boolean() == Ok(true));
    if let Some(private) = private.filter(|_| word(&key.value, "scope") != Some("seat")) {
        let problem = Problem::error(Kind::BadShape, "only a key of each seat can be private");
        return Some(
            problem
                .hint("give it \"scope\": \"seat\"")
                .at(private.place.clone()),
        );
    }
    let kind: ValueType = serde_json::from_value(key.value.get("type")?.to_value()).ok()?;
    let default = key.value.get("default")?;
    (!kind.admits(&default.to_value())).then(|| bad_shape(default, kind.described()))
}

pub(crate) fn duplicates<'a>(widgets: Vec<&'a Json>, seen: &mut BTreeSet<&'a str>) -> Vec<Problem> {
    let each = widgets.into_iter().filter_map(|widget| {
        let id = word(widget, "id").filter(|id| !seen.insert(id))?;
        let problem = Problem::error(Kind::DuplicateWidget, "another widget has the id `{id}`")
            .with("id", id);
        Some(about(
            widget,
            problem
                .hint("rename one; ids are shared by all the attached layouts")
                .at(widget.place.clone()),
        ))
    });
    each.collect()
}

pub(crate) fn check_widget(widget: &Json, context: Context<'_>) -> Vec<Problem> {
    let kind_of = |widget: &Json| {
        serde_json::from_value::<crate::layout::WidgetKind>(widget.get("kind")?.to_value()).ok()
    };
    let mut problems = Vec::new();
    let mut refuse = |json: &Json, wording| {
        problems.push(Problem::error(Kind::BadShape, wording).at(json.place.clone()))
    };
    let (kind, is_question) = (
        word(widget, "kind"),
        kind_of(widget).is_some_and(|kind| kind.is_question()),
    );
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
    if picks("min_picks")
        .zip(picks("max_picks"))
        .is_some_and(|(least, most)| least > most)
    {
        refuse(widget, "`min_picks` cannot be more than `max_picks`");
    }
    for inner in items(widget, "widgets") {
        if kind != Some("panel") || kind_of(inner).is_some_and(|kind| !kind.fits_in_a_panel()) {
            refuse(
                inner,
                "only a panel holds widgets: status, actions, counter, meter, log and hint",
            );
        }
    }
    for list in ["buttons", "options"] {
        let mut seen = BTreeSet::new();
        let twins = items(widget, list)
            .iter()
            .filter(|item| word(item, "id").is_some_and(|id| !seen.insert(id)));
        twins.for_each(|twin| refuse(twin, "another of this widget's has the same `id`"));
    }
    let screens = widget
        .get("devices")
        .into_iter()
        .flat_map(Json::members)
        .map(|screen| &screen.value);
    for place in screens.chain([widget]) {
        if is_question
            && place
                .get("hidden")
                .is_some_and(|hidden| hidden.boolean() == Ok(true))
        {
            refuse(place, "a prompt or choice cannot be hidden");
        }
    }
    if let Some(attach) = widget.get("attach")
        && ["seat", "card", "zone"]
            .iter()
            .filter_map(|key| attach.get(key))
            .count()
            != 1
    {
        refuse(attach, "attach a widget to one `seat`, `card` or `zone`");
    }

    let audience = widget
        .get("audience")
        .into_iter()
        .flat_map(|names| names.array().unwrap_or(std::slice::from_ref(names)));
    let attached = |key| widget.get("attach").and_then(|attach| attach.get(key));
    let named = (audience.map(|name| (name, &AUDIENCES[..], context.seats)))
        .chain(attached("seat").map(|name| (name, &["each"][..], context.seats)))
        .chain(attached("zone").map(|name| (name, &[][..], context.zones)));
    for (json, words, names) in named {
        let known = || {
            words
                .iter()
                .copied()
                .chain(names.iter().map(String::as_str))
        };
        if let Some(name) = json
            .string()
            .ok()
            .filter(|name| !known().any(|known| known == *name))
        {
            let problem =
                Problem::warning(Kind::BadValue, "the table has no `{name}`").with("name", name);
            problems.push(problem.among(name, known()).at(json.place.clone()));
        }
    }
    problems
}

pub(crate) fn unhandled(widget: &Json, scripts: &str) -> Vec<Problem> {
    let is_quoted = |id: &str| {
        ['"', '\'', '`']
            .iter()
            .any(|quote| scripts.contains(&format!("{quote}{id}{quote}")))
    };
    // As the key of a table of handlers.
    let is_key = |id: &str| {
        scripts.match_indices(id).any(|(at, _)| {
            scripts[..at]
                .trim_end_matches("async ")
                .trim_end_matches([' ', '\t'])
                .ends_with(['{', ',', '\n'])
                && scripts[at + id.len()..].starts_with([':', '(', ','])
        })
    };
    let is_asked = matches!(word(widget, "kind"), Some("prompt" | "choice"))
        && word(widget, "id").is_some_and(is_quoted);
    let each = items(widget, "buttons").iter().filter_map(|button| {
        let id = word(button, "id").filter(|id| !is_asked && !is_quoted(id) && !is_key(id))?;
        let problem = Problem::warning(
            Kind::UnhandledButton,
            "no script seems to handle the button `{button}`",
        );
        Some(about(
            widget,
            problem
                .with("button", id)
                .hint("answer it in ui.onAction")
                .at(button.place.clone()),
        ))
    });
    each.collect()
}
