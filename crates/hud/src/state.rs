//! What changes in a HUD during a game: its values, and which widgets have been shown to whom.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::layout::Widget;
use crate::show_options::ShowOptions;
use crate::surroundings::Surroundings;
use crate::veil::{texts_in, unveiled};
use crate::viewer::Viewer;

/// The values of state keys, by the keys' names.
pub(crate) type Values = BTreeMap<String, Value>;

/// The part of a HUD that is saved with a game.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct HudState {
    /// The values that the whole table shares.
    pub(crate) table: Values,
    /// Each seat's own values, by the seat's id.
    pub(crate) seats: BTreeMap<String, Values>,
    pub(crate) shown: Vec<Showing>,
    hidden: BTreeSet<Hiding>,
    /// How many showings there have been, which gives each its number.
    pub(crate) showings: u64,
    /// Whether any text of this game has named a hidden card.
    pub(crate) has_veils: bool,
}

/// One showing of a widget, which lasts until it is hidden or its time is up.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Showing {
    /// The widget's id.
    pub widget: String,
    /// The one party that it is shown to, or none for the widget's whole audience.
    pub party: Option<String>,
    pub number: u64,
    /// When it was shown, by the game's clock.
    pub since: u64,
    /// When it ends, by the game's clock.
    pub until: Option<u64>,
    pub options: ShowOptions,
}

/// A widget that has been taken away.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "StoredHiding", into = "StoredHiding")]
struct Hiding {
    /// The widget's id.
    widget: String,
    /// The one party that it is hidden from, or none for everyone.
    party: Option<String>,
}

/// A saved game has a [`Hiding`] as a list of its two fields.
type StoredHiding = (String, Option<String>);

impl From<StoredHiding> for Hiding {
    fn from((widget, party): StoredHiding) -> Self {
        Self { widget, party }
    }
}

impl From<Hiding> for StoredHiding {
    fn from(hiding: Hiding) -> Self {
        (hiding.widget, hiding.party)
    }
}

/// Whether a viewer sees a widget, and why.
#[derive(Clone, Copy)]
pub(crate) enum Visibility<'a> {
    Hidden,
    /// It is a widget that needs no showing.
    Standing,
    Shown(&'a Showing),
}

impl<'a> Visibility<'a> {
    pub fn showing(self) -> Option<&'a Showing> {
        match self {
            Self::Shown(showing) => Some(showing),
            Self::Hidden | Self::Standing => None,
        }
    }

    /// Whether the widget has been shown to this viewer alone.
    pub fn is_personal(self) -> bool {
        self.showing()
            .is_some_and(|showing| showing.party.is_some())
    }
}

impl HudState {
    fn showing_to(&self, id: &str, party: Option<&str>) -> Option<&Showing> {
        self.shown
            .iter()
            .find(|shown| shown.widget == id && shown.party.as_deref() == party)
    }

    fn is_hidden_from(&self, id: &str, party: &str) -> bool {
        let mut hidings = self.hidden.iter().filter(|hiding| hiding.widget == id);
        hidings.any(|hiding| hiding.party.is_none() || hiding.party.as_deref() == Some(party))
    }

    /// Whether the viewer sees a widget. A showing to them alone comes before one to everyone, and before any hiding.
    pub(crate) fn visibility(&self, widget: &Widget, viewer: &Viewer) -> Visibility<'_> {
        let party = viewer.party();
        let is_in_audience = viewer.is_in(&widget.audience);
        if (is_in_audience || widget.is_for_actor())
            && let Some(personal) = self.showing_to(&widget.id, Some(&party))
        {
            return Visibility::Shown(personal);
        }
        if !is_in_audience || self.is_hidden_from(&widget.id, &party) {
            return Visibility::Hidden;
        }
        match self.showing_to(&widget.id, None) {
            Some(showing) => Visibility::Shown(showing),
            None if widget.is_standing() => Visibility::Standing,
            None => Visibility::Hidden,
        }
    }

    /// The state as one viewer may know it, with the names of the cards that they cannot see masked.
    pub(crate) fn seen_by(
        &self,
        viewer: &Viewer,
        surroundings: &dyn Surroundings,
    ) -> Cow<'_, Self> {
        if !self.has_veils {
            return Cow::Borrowed(self);
        }
        let mut seen = self.clone();
        let mut may_read = |uid: u32, _: &str| surroundings.may_name(uid, viewer);
        let seat_values = seen.seats.values_mut().flat_map(Values::values_mut);
        for text in seen
            .table
            .values_mut()
            .chain(seat_values)
            .flat_map(texts_in)
        {
            *text = unveiled(text, &mut may_read);
        }
        for shown in &mut seen.shown {
            shown.options.unveil(&mut may_read);
        }
        Cow::Owned(seen)
    }

    /// Whether anything has been shown to, or hidden from, that party alone.
    pub fn singles_out(&self, party: &str) -> bool {
        self.shown
            .iter()
            .any(|shown| shown.party.as_deref() == Some(party))
            || self
                .hidden
                .iter()
                .any(|hiding| hiding.party.as_deref() == Some(party))
    }

    /// Takes a widget away from one party, or with none from everyone.
    pub fn hide(&mut self, id: &str, party: Option<&str>) {
        self.forget_widget(id, party);
        self.hidden.insert(Hiding {
            widget: id.to_owned(),
            party: party.map(str::to_owned),
        });
    }

    /// Removes the showings and hidings of a widget that are for one party, or with none all of them.
    pub(crate) fn forget_widget(&mut self, id: &str, only_party: Option<&str>) {
        let is_forgotten = |widget: &str, party: Option<&str>| {
            widget == id && (only_party.is_none() || party == only_party)
        };
        self.shown
            .retain(|shown| !is_forgotten(&shown.widget, shown.party.as_deref()));
        self.hidden
            .retain(|hiding| !is_forgotten(&hiding.widget, hiding.party.as_deref()));
    }

    /// Removes the showings and hidings that are for this party alone.
    pub fn forget_party(&mut self, party: &str) {
        self.shown
            .retain(|shown| shown.party.as_deref() != Some(party));
        self.hidden
            .retain(|hiding| hiding.party.as_deref() != Some(party));
    }

    /// When a widget's time is next up, by the game's clock.
    pub fn next_deadline(&self) -> Option<u64> {
        self.shown.iter().filter_map(|shown| shown.until).min()
    }

    /// Gives each countdown, as of `now`, the time that it had left at `then`.
    pub fn resume_countdowns(&mut self, then: u64, now: u64) {
        for shown in &mut self.shown {
            shown.since = (shown.since + now).saturating_sub(then);
            shown.until = shown.until.map(|until| (until + now).saturating_sub(then));
        }
    }

    /// The seat's value of a key, or else the table's, or else null.
    pub fn get(&self, key: &str, seat: Option<&str>) -> Value {
        let seat_value = seat.and_then(|seat| self.seat_value(seat, key));
        seat_value
            .or(self.table.get(key))
            .cloned()
            .unwrap_or_default()
    }

    pub(crate) fn seat_value(&self, seat: &str, key: &str) -> Option<&Value> {
        self.seats.get(seat)?.get(key)
    }

    pub(crate) fn seat_values_mut(&mut self, seat: &str) -> &mut Values {
        self.seats.entry(seat.to_owned()).or_default()
    }
}
