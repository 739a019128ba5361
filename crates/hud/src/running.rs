//! The attached layouts at a table: their values, and which widgets have been shown to whom.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};

use overhand_problem::Problem;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::layout::{
    Amount, Attachment, Chip, Choice, Layout, Scope, StateKey, Text, Until, Widget, WidgetKind,
};
use crate::pictures::Pictures;
use crate::resolve::{Surroundings, Viewer};
use crate::text::escaped;
use crate::veil::{has_veil, texts_in, unveiled};
use crate::view::{Press, WidgetView};

const LARGEST_VALUE: usize = 16 << 10;
const LARGEST_OPTIONS: usize = 256 << 10;
const MOST_KEYS: usize = 1000;
const MOST_SHOWINGS: usize = 500;
const MOST_STATS: usize = 8;
/// The action of a choice that has no buttons.
const PICK: &str = "pick";

#[derive(Debug, Clone, Default)]
pub struct Hud {
    pub(crate) layouts: Vec<Layout>,
    pub(crate) keys: BTreeMap<String, StateKey>,
    /// The keys that the layouts declare or read.
    pub(crate) known_keys: BTreeSet<String>,
    pub pictures: Pictures,
    /// Whether a layout has been left out for its errors. Its widgets are then no fault of a script's.
    is_partial: bool,
}

/// What is saved with a table.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct HudState {
    pub(crate) table: BTreeMap<String, Value>,
    pub(crate) seats: BTreeMap<String, BTreeMap<String, Value>>,
    shown: Vec<Showing>,
    /// Widgets, each with the party that it is hidden from, or none for all.
    hidden: BTreeSet<(String, Option<String>)>,
    showings: u64,
    /// Whether any text of this game has named a hidden card.
    has_veils: bool,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Showing {
    widget: String,
    pub party: Option<String>,
    pub number: u64,
    pub since: u64,
    pub until: Option<u64>,
    pub options: ShowOptions,
}

/// What a script changes in a widget for one showing.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ShowOptions {
    pub seat: Option<String>,
    pub seconds: Option<f64>,
    pub values: BTreeMap<String, Value>,
    pub title: Option<Text>,
    pub text: Option<Text>,
    pub options: Option<Vec<Choice>>,
    pub min_picks: Option<u32>,
    pub max_picks: Option<u32>,
    pub card: Option<Text>,
    pub entity: Option<Amount>,
    pub card_label: Option<Text>,
    pub stats: Option<Vec<Chip>>,
    pub attach: Option<Attachment>,
}

/// What scripts hear of a press, or of time running out.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Action {
    pub widget: String,
    pub action: String,
    pub values: Vec<String>,
    pub seat: Option<String>,
}

impl ShowOptions {
    /// A script builds its texts from names and values, so none of them is markup.
    fn made_plain(mut self) -> Self {
        let mut texts: Vec<&mut Text> = [
            &mut self.title,
            &mut self.text,
            &mut self.card,
            &mut self.card_label,
        ]
        .into_iter()
        .flatten()
        .collect();
        for option in self.options.iter_mut().flatten() {
            texts.extend(option.label.iter_mut().chain([&mut option.description]));
        }
        for Chip { label, value, .. } in self.stats.iter_mut().flatten() {
            texts.push(label);
            texts.extend(if let Some(Amount::Text(text)) = value {
                Some(text)
            } else {
                None
            });
        }
        texts.into_iter().for_each(|text| text.0 = escaped(&text.0));
        self
    }
}

impl Widget {
    /// Whether it shows without being asked to.
    fn is_standing(&self) -> bool {
        !self.kind.is_moment() && !self.audience.has("actor") && self.life().is_none()
    }
}

impl HudState {
    /// None if the viewer is not shown the widget, else the showing, if a script made one.
    pub(crate) fn showing(&self, widget: &Widget, viewer: &Viewer) -> Option<Option<&Showing>> {
        let of = |party: Option<&str>| {
            self.shown
                .iter()
                .find(|shown| shown.widget == widget.id && shown.party.as_deref() == party)
        };
        let party = viewer.party();
        let (own, is_among) = (of(Some(&party)), viewer.is_among(&widget.audience));
        if own.is_some() && (is_among || widget.audience.has("actor")) {
            return Some(own);
        }
        let is_hidden = self
            .hidden
            .iter()
            .any(|(id, from)| *id == widget.id && from.as_ref().is_none_or(|from| *from == party));
        (is_among && !is_hidden && (of(None).is_some() || widget.is_standing())).then(|| of(None))
    }

    /// The state as one viewer may know it, with the names of the cards that they cannot see masked.
    pub(crate) fn seen_by(&self, viewer: &Viewer, around: &dyn Surroundings) -> Cow<'_, Self> {
        if !self.has_veils {
            return Cow::Borrowed(self);
        }
        let mut seen = self.clone();
        let mut may_read = |uid: u32, _: &str| around.may_name(uid, viewer);
        let of_seats = seen.seats.values_mut().flat_map(BTreeMap::values_mut);
        for text in seen.table.values_mut().chain(of_seats).flat_map(texts_in) {
            *text = unveiled(text, &mut may_read);
        }
        for shown in &mut seen.shown {
            shown.options.unveil(&mut may_read);
        }
        Cow::Owned(seen)
    }

    /// Whether anything has been shown to, or hidden from, that party alone.
    pub fn singles_out(&self, party: &str) -> bool {
        let parties = self
            .shown
            .iter()
            .map(|shown| &shown.party)
            .chain(self.hidden.iter().map(|(_, from)| from));
        parties.flatten().any(|own| own == party)
    }

    pub fn hide(&mut self, id: &str, party: Option<&str>) {
        self.forget(id, party);
        self.hidden
            .insert((id.to_owned(), party.map(str::to_owned)));
    }

    fn forget(&mut self, id: &str, party: Option<&str>) {
        let is_meant = |widget: &str, own: &Option<String>| {
            widget == id && (party.is_none() || own.as_deref() == party)
        };
        self.shown
            .retain(|shown| !is_meant(&shown.widget, &shown.party));
        self.hidden.retain(|(widget, from)| !is_meant(widget, from));
    }

    pub fn forget_party(&mut self, party: &str) {
        self.shown
            .retain(|shown| shown.party.as_deref() != Some(party));
        self.hidden
            .retain(|(_, from)| from.as_deref() != Some(party));
    }

    pub fn next_deadline(&self) -> Option<u64> {
        self.shown.iter().filter_map(|shown| shown.until).min()
    }

    /// Gives each countdown the time that it had left at `then`.
    pub fn carry(&mut self, then: u64, now: u64) {
        for shown in &mut self.shown {
            shown.since = (shown.since + now).saturating_sub(then);
            shown.until = shown.until.map(|until| (until + now).saturating_sub(then));
        }
    }

    pub fn get(&self, key: &str, seat: Option<&str>) -> Value {
        let of_seat = seat.and_then(|seat| self.seats.get(seat)?.get(key));
        of_seat.or(self.table.get(key)).cloned().unwrap_or_default()
    }
}

fn find<'a>(views: &'a [WidgetView], press: &Press) -> Option<&'a WidgetView> {
    views.iter().find_map(|view| {
        let own = (view.id == press.widget && admits(view, press)).then_some(view);
        own.or_else(|| find(&view.widgets, press))
    })
}

fn admits(view: &WidgetView, Press { action, values, .. }: &Press) -> bool {
    let button = view
        .buttons
        .iter()
        .position(|button| button.id == *action && button.enabled);
    let confirms = button == Some(0) || view.buttons.is_empty() && action == PICK;
    let Some(choice) = view.choice.as_ref().filter(|_| confirms) else {
        return button.is_some() && values.is_empty();
    };
    let picked = choice
        .options
        .iter()
        .filter(|option| option.enabled && values.contains(&option.id));
    let distinct: BTreeSet<&String> = picked.map(|option| &option.id).collect();
    distinct.len() == values.len()
        && (choice.min_picks..=choice.max_picks).contains(&(values.len() as u32))
}

impl Hud {
    pub(crate) fn new(layouts: Vec<Layout>, pictures: Pictures, is_partial: bool) -> Self {
        let mut keys = BTreeMap::<String, StateKey>::new();
        for (name, key) in layouts.iter().flat_map(|layout| &layout.state) {
            keys.entry(name.clone())
                .or_insert_with(|| key.clone())
                .private |= key.private;
        }
        Self {
            layouts,
            keys,
            known_keys: BTreeSet::new(),
            pictures,
            is_partial,
        }
    }

    /// The warning for a key that a script sets in vain, as no layout declares or reads it.
    pub fn check_key(&self, name: &str) -> Option<Problem> {
        let is_known = self.is_partial || self.known_keys.contains(name);
        (!is_known).then(|| crate::calls::unknown_key(name, &self.known_keys))
    }

    /// Whether a key is declared with a value for each seat.
    pub fn is_per_seat(&self, name: &str) -> bool {
        self.keys
            .get(name)
            .is_some_and(|key| key.scope == Scope::Seat)
    }

    /// Whether a seat's value of this key is sent to that seat alone.
    pub fn is_private(&self, name: &str) -> bool {
        self.keys.get(name).is_none_or(|key| key.private)
    }

    /// Whether a widget is shown to whoever has acted, unless it is given a seat.
    pub fn is_for_actor(&self, id: &str) -> bool {
        self.widgets()
            .any(|widget| widget.id == id && widget.audience.has("actor"))
    }

    fn widgets(&self) -> impl Iterator<Item = &Widget> {
        let outer = self.layouts.iter().flat_map(|layout| &layout.widgets);
        outer.flat_map(|widget| [widget].into_iter().chain(&widget.widgets))
    }

    /// The widget that a script names. None if it may be in a layout that has an error.
    pub fn named(&self, id: &str) -> Result<Option<&Widget>, String> {
        let found = self.widgets().find(|widget| widget.id == id);
        if found.is_some() || self.is_partial {
            return Ok(found);
        }
        let close = overhand_problem::closest(id, self.widgets().map(|widget| &*widget.id));
        let hint = close
            .map(|close| format!("; did you mean `{close}`?"))
            .unwrap_or_default();
        Err(format!("no attached layout has a widget `{id}`{hint}"))
    }

    /// Writes the defaults of the keys that have no value yet.
    pub fn write_defaults(&self, state: &mut HudState, seats: &[String]) {
        for (name, key, default) in self
            .keys
            .iter()
            .filter_map(|(name, key)| Some((name, key, key.default.as_ref()?)))
        {
            let write = |values: &mut BTreeMap<String, Value>| {
                _ = values
                    .entry(name.clone())
                    .or_insert_with(|| default.clone())
            };
            match key.scope {
                Scope::Table => write(&mut state.table),
                Scope::Seat => seats
                    .iter()
                    .for_each(|seat| write(state.seats.entry(seat.clone()).or_default())),
            }
        }
    }

    pub fn start(&self, seats: &[String], now: u64) -> HudState {
        let mut state = HudState::default();
        self.write_defaults(&mut state, seats);
        for widget in self
            .widgets()
            .filter(|widget| !widget.kind.is_moment() && widget.life().is_some())
        {
            _ = self.show(&mut state, &widget.id, ShowOptions::default(), None, now);
        }
        state
    }

    /// An undeclared key is kept too, and is private if it is a seat's.
    pub fn set(
        &self,
        state: &mut HudState,
        name: &str,
        value: &Value,
        seat: Option<&str>,
        seats: &[String],
    ) -> Result<(), String> {
        let key = self.keys.get(name);
        if let Some(key) = key.filter(|key| !value.is_null() && !key.kind.admits(value)) {
            return Err(format!(
                "`{name}` takes {}, not {value}",
                key.kind.described()
            ));
        }
        let is_full = |values: &BTreeMap<String, Value>| {
            values.len() >= MOST_KEYS && !values.contains_key(name)
        };
        let written = value.to_string();
        state.has_veils |= has_veil(&written);
        if name.len() + written.len() > LARGEST_VALUE
            || state.seats.values().chain([&state.table]).any(is_full)
        {
            return Err(format!(
                "a HUD holds at most {MOST_KEYS} values of {} KB each",
                LARGEST_VALUE >> 10
            ));
        }
        match (key.map(|key| key.scope), seat) {
            (Some(Scope::Table), Some(_)) => {
                return Err(format!(
                    "`{name}` has one value for the whole table; set it with no seat"
                ));
            }
            (Some(Scope::Table) | None, None) => {
                _ = state.table.insert(name.to_owned(), value.clone())
            }
            _ => {
                for own in seats
                    .iter()
                    .filter(|own| seat.is_none_or(|seat| seat == *own))
                {
                    state
                        .seats
                        .entry(own.clone())
                        .or_default()
                        .insert(name.to_owned(), value.clone());
                }
            }
        }
        Ok(())
    }

    /// `actor` is the party whose act is being answered.
    pub fn show(
        &self,
        state: &mut HudState,
        id: &str,
        options: ShowOptions,
        actor: Option<&str>,
        now: u64,
    ) -> Result<(), String> {
        let widget = self.named(id)?;
        let is_for_actor = widget.is_some_and(|widget| widget.audience.has("actor"));
        let party = options
            .seat
            .as_deref()
            .or(actor.filter(|_| is_for_actor))
            .map(str::to_owned);
        if is_for_actor && party.is_none() {
            return Err(format!(
                "`{id}` is for whoever has acted; show it from ui.onAction, or give it a seat"
            ));
        }
        if options
            .stats
            .as_ref()
            .is_some_and(|stats| stats.len() > MOST_STATS)
        {
            return Err(format!("a spotlight has at most {MOST_STATS} stats"));
        }
        let written = serde_json::to_string(&options).map_err(|error| error.to_string())?;
        state.has_veils |= has_veil(&written);
        if written.len() > LARGEST_OPTIONS || state.shown.len() >= MOST_SHOWINGS {
            return Err(format!(
                "at most {MOST_SHOWINGS} widgets can be shown, with {} KB each",
                LARGEST_OPTIONS >> 10
            ));
        }
        state.forget(id, party.as_deref());
        state.showings += 1;
        let life = options.seconds.or(widget.and_then(Widget::life));
        let until = life.map(|seconds| now + (seconds.clamp(0.1, 86400.0) * 1000.0) as u64);
        let (widget, number, options) = (id.to_owned(), state.showings, options.made_plain());
        state.shown.push(Showing {
            widget,
            party,
            number,
            since: now,
            until,
            options,
        });
        Ok(())
    }

    /// None for a press that the viewer's own screen does not offer.
    pub fn press(
        &self,
        state: &mut HudState,
        press: &Press,
        viewer: &Viewer,
        around: &dyn Surroundings,
    ) -> Option<Action> {
        find(&self.view(state, viewer, around), press)?;
        let (widget, party) = (self.named(&press.widget).ok()??, viewer.party());
        let values = match state.showing(widget, viewer).flatten() {
            Some(showing) => press
                .values
                .iter()
                .map(|picked| showing.options.real_id(picked))
                .collect(),
            None => press.values.clone(),
        };
        if widget.until() == Until::Press {
            // A question put to several stays for those who have not answered.
            let is_own = widget.kind.is_question()
                || state
                    .showing(widget, viewer)?
                    .is_some_and(|shown| shown.party.is_some());
            state.hide(&widget.id, is_own.then_some(&party));
        }
        let Press { widget, action, .. } = press.clone();
        Some(Action {
            widget,
            action,
            values,
            seat: viewer.seat.clone(),
        })
    }

    /// Ends the widgets whose time is up. Timers and questions tell the scripts.
    pub fn expire(&self, state: &mut HudState, seats: &[String], now: u64) -> Vec<Action> {
        let ended: Vec<Showing> = state
            .shown
            .extract_if(.., |shown| shown.until.is_some_and(|until| until <= now))
            .collect();
        let each = ended
            .into_iter()
            .filter_map(|Showing { widget, party, .. }| {
                let own = self.named(&widget).ok()??;
                if own.is_standing() {
                    state.hide(&widget, party.as_deref());
                }
                let (action, values) = match own.timing.default_answer.clone() {
                    _ if !own.kind.is_question() && own.kind != WidgetKind::Timer => return None,
                    Some(answer)
                        if own.kind != WidgetKind::Choice
                            || own.buttons.iter().any(|button| button.id == answer) =>
                    {
                        (answer, Vec::new())
                    }
                    Some(answer) => (
                        own.buttons
                            .first()
                            .map_or(PICK, |button| &button.id)
                            .to_owned(),
                        vec![answer],
                    ),
                    None => ("timeout".to_owned(), Vec::new()),
                };
                Some(Action {
                    widget,
                    action,
                    values,
                    seat: party.filter(|party| seats.contains(party)),
                })
            });
        each.collect()
    }
}
