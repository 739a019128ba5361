//! Checks what a widget must keep to that its schema cannot say.

use std::collections::BTreeSet;

use overhand_json::Json;
use overhand_problem::{Kind, Problem, Text};

use super::{Context, lenient};
use crate::layout::WidgetKind;
use crate::messages;

/// The groups that an `audience` can name, besides seats.
const AUDIENCE_GROUPS: [&str; 5] = ["all", "host", "players", "spectators", "actor"];

/// Gathers the problems of one widget.
struct WidgetCheck<'a> {
    widget: &'a Json,
    /// There is none if the widget's `kind` is missing or unknown, which the schema reports.
    kind: Option<WidgetKind>,
    problems: Vec<Problem>,
}

impl<'a> WidgetCheck<'a> {
    fn new(widget: &'a Json) -> Self {
        Self {
            widget,
            kind: lenient::word(widget, "kind"),
            problems: Vec::new(),
        }
    }

    fn is_question(&self) -> bool {
        self.kind.is_some_and(WidgetKind::is_question)
    }

    /// Keeps a problem that is about some part of the widget.
    fn report(&mut self, part: &Json, mut problem: Problem) {
        problem.slot = lenient::string(self.widget, "id").map(str::to_owned);
        self.problems.push(problem.at(part.place.clone()));
    }

    fn report_shape(&mut self, part: &Json, wording: Text) {
        self.report(part, Problem::error(Kind::BadShape, wording));
    }

    fn check_own_keys(&mut self) {
        let widget = self.widget;
        if lenient::string(widget, "id").is_some_and(|id| id.trim().is_empty()) {
            self.report_shape(widget, messages::empty_widget_id());
        }
        if self.kind == Some(WidgetKind::CardSpotlight)
            && lenient::string(widget, "card_label").is_none_or(str::is_empty)
        {
            self.report_shape(widget, messages::spotlight_needs_label());
        }
        if self.kind == Some(WidgetKind::Prompt) && lenient::list(widget, "buttons").is_empty() {
            self.report_shape(widget, messages::prompt_needs_buttons());
        }
        if let Some(least) = lenient::number(widget, "min_picks")
            && let Some(most) = lenient::number(widget, "max_picks")
            && least > most
        {
            self.report_shape(widget, messages::min_picks_over_max());
        }
    }

    fn check_inner_widgets(&mut self) {
        for inner in lenient::list(self.widget, "widgets") {
            let fits = lenient::word(inner, "kind").is_none_or(WidgetKind::fits_in_a_panel);
            if self.kind != Some(WidgetKind::Panel) || !fits {
                self.report_shape(inner, messages::only_panels_hold_widgets());
            }
        }
    }

    /// Checks that no two items of the list under `key` have the same id.
    fn check_distinct_ids(&mut self, key: &str) {
        let mut ids = BTreeSet::new();
        for item in lenient::list(self.widget, key) {
            if let Some(id) = lenient::string(item, "id")
                && !ids.insert(id)
            {
                self.report_shape(item, messages::duplicate_id_in_widget());
            }
        }
    }

    fn check_question_is_visible(&mut self) {
        if !self.is_question() {
            return;
        }
        let screens = lenient::members(self.widget, "devices")
            .iter()
            .map(|screen| &screen.value);
        for settings in screens.chain([self.widget]) {
            if let Some(hidden) = settings.get("hidden")
                && hidden.boolean() == Ok(true)
            {
                self.report_shape(settings, messages::question_cannot_be_hidden());
            }
        }
    }

    fn check_one_attachment(&mut self) {
        let Some(attach) = self.widget.get("attach") else {
            return;
        };
        let targets = ["seat", "card", "zone"]
            .iter()
            .filter_map(|key| attach.get(key));
        if targets.count() != 1 {
            self.report_shape(attach, messages::attach_to_one_thing());
        }
    }

    fn check_seats_and_zones(&mut self, context: Context<'_>) {
        if let Some(audience) = self.widget.get("audience") {
            for name in audience.array().unwrap_or(std::slice::from_ref(audience)) {
                self.check_name(name, &AUDIENCE_GROUPS, context.seats);
            }
        }
        if let Some(attach) = self.widget.get("attach") {
            if let Some(seat) = attach.get("seat") {
                self.check_name(seat, &["each"], context.seats);
            }
            if let Some(zone) = attach.get("zone") {
                self.check_name(zone, &[], context.zones);
            }
        }
    }

    /// Warns of a name that is neither one of the `keywords` nor one of the game's `ids`.
    fn check_name(&mut self, json: &Json, keywords: &[&str], ids: &[String]) {
        let mut known = keywords.to_vec();
        known.extend(ids.iter().map(String::as_str));
        if let Ok(name) = json.string()
            && !known.contains(&name)
        {
            self.report(
                json,
                Problem::warning(Kind::BadValue, messages::table_has_no(name)).among(name, known),
            );
        }
    }
}

/// The faults of one widget, not counting those that the widgets inside it have in themselves.
pub(super) fn check_widget(widget: &Json, context: Context<'_>) -> Vec<Problem> {
    let mut check = WidgetCheck::new(widget);
    check.check_own_keys();
    check.check_inner_widgets();
    check.check_distinct_ids("buttons");
    check.check_distinct_ids("options");
    check.check_question_is_visible();
    check.check_one_attachment();
    check.check_seats_and_zones(context);
    check.problems
}

/// Adds the widgets' ids to those that are `taken`, and gives an error for each that was there already.
pub(super) fn duplicate_widgets<'a>(
    widgets: &[&'a Json],
    taken: &mut BTreeSet<&'a str>,
) -> Vec<Problem> {
    let mut problems = Vec::new();
    for widget in widgets {
        if let Some(id) = lenient::string(widget, "id")
            && !taken.insert(id)
        {
            let mut problem = Problem::error(Kind::DuplicateWidget, messages::duplicate_widget(id))
                .hint(messages::rename_one_widget())
                .at(widget.place.clone());
            problem.slot = Some(id.to_owned());
            problems.push(problem);
        }
    }
    problems
}

/// Warns of each of a widget's buttons whose id is nowhere in the text of the `scripts`.
pub(super) fn unhandled_buttons(widget: &Json, scripts: &str) -> Vec<Problem> {
    let mut check = WidgetCheck::new(widget);
    // A script that puts a question awaits its answer, and need not name every button.
    if check.is_question()
        && lenient::string(widget, "id").is_some_and(|id| is_quoted_in(scripts, id))
    {
        return Vec::new();
    }
    for button in lenient::list(widget, "buttons") {
        if let Some(id) = lenient::string(button, "id")
            && !is_quoted_in(scripts, id)
            && !is_object_key_in(scripts, id)
        {
            let problem = Problem::warning(Kind::UnhandledButton, messages::unhandled_button(id));
            check.report(button, problem.hint(messages::answer_it_in_on_action()));
        }
    }
    check.problems
}

fn is_quoted_in(scripts: &str, id: &str) -> bool {
    ['"', '\'', '`']
        .iter()
        .any(|quote| scripts.contains(&format!("{quote}{id}{quote}")))
}

/// Whether an id stands as a key or a method of an object, as in a table of handlers.
fn is_object_key_in(scripts: &str, id: &str) -> bool {
    scripts.match_indices(id).any(|(start, _)| {
        let before = scripts[..start]
            .trim_end_matches("async ")
            .trim_end_matches([' ', '\t']);
        let after = &scripts[start + id.len()..];
        before.ends_with(['{', ',', '\n']) && after.starts_with([':', '(', ','])
    })
}
