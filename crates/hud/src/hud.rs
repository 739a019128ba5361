//! The attached layouts of a game, and what scripts do to them: set values and show widgets.

use std::collections::{BTreeMap, BTreeSet};

use overhand_problem::{Kind, Problem, Text, closest};
use serde_json::Value;

use crate::layout::{Layout, Scope, StateKey, Widget};
use crate::messages;
use crate::pictures::Pictures;
use crate::show_options::ShowOptions;
use crate::state::{HudState, Showing, Values};
use crate::veil::has_veil;

/// The most bytes in a key's name and its value as JSON.
const LARGEST_VALUE: usize = 16 << 10;
/// The most bytes in one showing's options as JSON.
const LARGEST_OPTIONS: usize = 256 << 10;
const MOST_KEYS: usize = 1000;
const MOST_SHOWINGS: usize = 500;
const MOST_STATS: usize = 8;
const SHORTEST_SECONDS: f64 = 0.1;
const LONGEST_SECONDS: f64 = 86400.0;

/// The layouts that one variant of a game attaches. What changes during play is in a [`HudState`].
#[derive(Debug, Clone, Default)]
pub struct Hud {
    pub(crate) layouts: Vec<Layout>,
    /// The keys that the layouts declare, by name.
    pub(crate) keys: BTreeMap<String, StateKey>,
    /// The names of the keys that the layouts declare or read.
    pub(crate) known_keys: BTreeSet<String>,
    /// The pictures that the widgets may draw.
    pub pictures: Pictures,
    /// Whether a layout has been left out for its errors. A script is then not blamed for an unknown key or widget.
    pub(crate) is_partial: bool,
}

/// The warning for a key that a script uses, and that no layout declares or reads.
pub(crate) fn unknown_key(key: &str, known: &BTreeSet<String>) -> Problem {
    Problem::warning(Kind::UndeclaredKey, messages::script_uses_unknown_key(key))
        .hint(messages::declare_it_in_a_layout())
        .suggest(key, known.iter().map(String::as_str))
}

impl Hud {
    /// Of several declarations of a key the first counts, but the key is private if any of them says so.
    pub(crate) fn new(layouts: Vec<Layout>, pictures: Pictures) -> Self {
        let mut keys = BTreeMap::<String, StateKey>::new();
        for (name, key) in layouts.iter().flat_map(|layout| &layout.state) {
            let first = keys.entry(name.clone()).or_insert_with(|| key.clone());
            first.private |= key.private;
        }
        Self {
            layouts,
            keys,
            pictures,
            ..Self::default()
        }
    }

    /// The warning for a key that a script sets in vain, as no layout declares or reads it.
    pub fn check_key(&self, name: &str) -> Option<Problem> {
        if self.is_partial || self.known_keys.contains(name) {
            return None;
        }
        Some(unknown_key(name, &self.known_keys))
    }

    /// Whether a key is declared with a value for each seat.
    pub fn is_per_seat(&self, name: &str) -> bool {
        self.keys
            .get(name)
            .is_some_and(|key| key.scope == Scope::Seat)
    }

    /// Whether a seat's value of this key is sent to that seat alone. That of an undeclared key is.
    pub fn is_private(&self, name: &str) -> bool {
        self.keys.get(name).is_none_or(|key| key.private)
    }

    /// Whether a widget is shown to whoever has acted, unless it is given a seat.
    pub fn is_for_actor(&self, id: &str) -> bool {
        self.widget(id).is_some_and(Widget::is_for_actor)
    }

    /// All the widgets, including those in panels.
    fn widgets(&self) -> impl Iterator<Item = &Widget> {
        let outer = self.layouts.iter().flat_map(|layout| &layout.widgets);
        outer.flat_map(|widget| std::iter::once(widget).chain(&widget.widgets))
    }

    pub(crate) fn widget(&self, id: &str) -> Option<&Widget> {
        self.widgets().find(|widget| widget.id == id)
    }

    /// The widget that a script names, or an error for the script. There is neither if the widget may be in a layout
    /// that was left out.
    pub fn named(&self, id: &str) -> Result<Option<&Widget>, Text> {
        let found = self.widget(id);
        if found.is_some() || self.is_partial {
            return Ok(found);
        }
        match closest(id, self.widgets().map(|widget| &*widget.id)) {
            Some(suggestion) => Err(messages::no_such_widget_but_close(id, suggestion)),
            None => Err(messages::no_such_widget(id)),
        }
    }

    /// Writes the defaults of the keys that have no value yet.
    pub fn write_defaults(&self, state: &mut HudState, seats: &[String]) {
        for (name, key) in &self.keys {
            let Some(default) = &key.default else {
                continue;
            };
            let write_default = |values: &mut Values| {
                values
                    .entry(name.clone())
                    .or_insert_with(|| default.clone());
            };
            match key.scope {
                Scope::Table => write_default(&mut state.table),
                Scope::Seat => {
                    for seat in seats {
                        write_default(state.seat_values_mut(seat));
                    }
                }
            }
        }
    }

    /// The state at the start of a game. The widgets that need no script but have a time limit start their countdowns.
    pub fn start(&self, seats: &[String], now: u64) -> HudState {
        let mut state = HudState::default();
        self.write_defaults(&mut state, seats);
        for widget in self.widgets() {
            if !widget.kind.is_moment() && widget.life().is_some() {
                // This fails for a widget that is for whoever has acted, which rightly stays hidden.
                self.show(&mut state, &widget.id, ShowOptions::default(), None, now)
                    .ok();
            }
        }
        state
    }

    /// Sets a key's value. With no `seat`, a key that has a value for each seat is set for all the `seats`. A key that
    /// no layout declares is kept too.
    pub fn set(
        &self,
        state: &mut HudState,
        name: &str,
        value: &Value,
        seat: Option<&str>,
        seats: &[String],
    ) -> Result<(), Text> {
        let key = self.keys.get(name);
        let json = value.to_string();
        if let Some(key) = key
            && !value.is_null()
            && !key.kind.admits(value)
        {
            return Err(messages::key_takes_another_type(
                name,
                key.kind.described(),
                &json,
            ));
        }
        state.has_veils |= has_veil(&json);
        let has_no_room = |values: &Values| values.len() >= MOST_KEYS && !values.contains_key(name);
        if name.len() + json.len() > LARGEST_VALUE
            || has_no_room(&state.table)
            || state.seats.values().any(has_no_room)
        {
            return Err(messages::hud_values_are_full(
                MOST_KEYS,
                LARGEST_VALUE >> 10,
            ));
        }
        match (key.map(|key| key.scope), seat) {
            (Some(Scope::Table), Some(_)) => return Err(messages::set_it_with_no_seat(name)),
            (Some(Scope::Table) | None, None) => {
                state.table.insert(name.to_owned(), value.clone());
            }
            (Some(Scope::Seat), _) | (None, Some(_)) => {
                for id in seats {
                    if seat.is_none() || seat == Some(id) {
                        state
                            .seat_values_mut(id)
                            .insert(name.to_owned(), value.clone());
                    }
                }
            }
        }
        Ok(())
    }

    /// Shows a widget, in place of any earlier showing of it. `actor` is the party whose act is being answered.
    pub fn show(
        &self,
        state: &mut HudState,
        id: &str,
        mut options: ShowOptions,
        actor: Option<&str>,
        now: u64,
    ) -> Result<(), Text> {
        let widget = self.named(id)?;
        let mut party = options.seat.clone();
        if party.is_none() && widget.is_some_and(Widget::is_for_actor) {
            let actor = actor.ok_or_else(|| messages::widget_needs_an_actor(id))?;
            party = Some(actor.to_owned());
        }
        if options
            .stats
            .as_ref()
            .is_some_and(|stats| stats.len() > MOST_STATS)
        {
            return Err(messages::too_many_stats(MOST_STATS));
        }
        let json = serde_json::to_string(&options).map_err(Text::verbatim)?;
        state.has_veils |= has_veil(&json);
        if json.len() > LARGEST_OPTIONS || state.shown.len() >= MOST_SHOWINGS {
            return Err(messages::too_many_shown(
                MOST_SHOWINGS,
                LARGEST_OPTIONS >> 10,
            ));
        }

        let seconds = options.seconds.or(widget.and_then(Widget::life));
        let until = seconds.map(|seconds| {
            now + (seconds.clamp(SHORTEST_SECONDS, LONGEST_SECONDS) * 1000.0) as u64
        });
        options.make_plain();
        state.forget_widget(id, party.as_deref());
        state.showings += 1;
        state.shown.push(Showing {
            widget: id.to_owned(),
            party,
            number: state.showings,
            since: now,
            until,
            options,
        });
        Ok(())
    }
}
