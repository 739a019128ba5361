//! Reads bindings and conditions as one viewer may.

use serde_json::Value;

use crate::color::Rgb;
use crate::hud::Hud;
use crate::layout::{Amount, Condition, Image, Layout, Row, Text};
use crate::show_options::ShowOptions;
use crate::state::HudState;
use crate::surroundings::{CardName, Surroundings};
use crate::text::{Piece, as_text, pieces, spans};
use crate::view::Span;
use crate::viewer::Viewer;

/// All that is needed to work out one widget for one viewer. The widgets in a panel start from the panel's reader.
#[derive(Clone, Copy)]
pub(super) struct Reader<'a> {
    pub hud: &'a Hud,
    pub state: &'a HudState,
    pub viewer: &'a Viewer,
    pub surroundings: &'a dyn Surroundings,
    /// The layout that the widget is in.
    pub layout: &'a Layout,
    /// The seat that `seat.` means in a binding: the viewer's own, or the one that the widget is about.
    pub seat: Option<&'a str>,
    /// What a script has changed for this showing.
    pub options: &'a ShowOptions,
    /// The colour that the widget's text lies on.
    pub ground: Rgb,
    /// Whether the viewer may press the widget's buttons.
    pub may_press: bool,
}

fn is_empty(value: &Value) -> bool {
    value.is_null() || value == "" || value.as_array().is_some_and(Vec::is_empty)
}

fn is_true(value: &Value) -> bool {
    !is_empty(value) && *value != false && value.as_f64() != Some(0.0)
}

/// Whether two values are equal, where `2` and `2.0` are.
fn is_same(one: &Value, other: &Value) -> bool {
    one == other || (one.is_number() && one.as_f64() == other.as_f64())
}

/// Whether a value passes every test that a row makes of its key. A key with no test must be true.
fn passes_tests(row: &Row, value: &Value) -> bool {
    let equals = |other: &Value| is_same(value, other);
    let results = [
        row.is.as_ref().map(equals),
        row.is_not.as_ref().map(|unwanted| !equals(unwanted)),
        row.is_one_of
            .as_ref()
            .map(|wanted| wanted.iter().any(equals)),
        row.is_set.map(|wanted| is_empty(value) != wanted),
        row.is_empty.map(|wanted| is_empty(value) == wanted),
    ];
    if row.key.is_some() && results.iter().all(Option::is_none) {
        return is_true(value);
    }
    !results.contains(&Some(false))
}

impl Reader<'_> {
    /// The value of a key as a binding writes it, or null if it has none that the viewer may see.
    pub fn value(&self, key: &str) -> Value {
        if let Some(key) = key.strip_prefix("seat.") {
            return self.seat_value(key).unwrap_or_default();
        }
        let value = self.options.values.get(key).or(self.state.table.get(key));
        value.cloned().unwrap_or_default()
    }

    fn seat_value(&self, key: &str) -> Option<Value> {
        let id = self.seat?;
        let seat = self
            .surroundings
            .seats()
            .iter()
            .find(|seat| seat.id == id)?;
        if !self.hud.keys.contains_key(key) {
            match key {
                "id" => return Some(seat.id.clone().into()),
                "name" => return Some(seat.name.clone().into()),
                "hand" => return Some(seat.hand.into()),
                _ => {}
            }
        }
        let is_viewers_seat = self.viewer.seat.as_deref() == Some(id);
        if !is_viewers_seat && self.hud.is_private(key) {
            return None;
        }
        self.state.seat_value(id, key).cloned()
    }

    /// A text with its bindings filled in and its styles settled.
    pub fn rich(&self, text: &Text) -> Vec<Span> {
        spans(&text.0, self.ground, &|key| self.value(key))
    }

    /// A text with its bindings filled in, and without its styles.
    pub fn plain(&self, text: &Text) -> String {
        self.rich(text).into_iter().map(|span| span.text).collect()
    }

    pub fn amount(&self, amount: &Amount) -> String {
        match amount {
            Amount::Number(number) => as_text(&(*number).into()),
            Amount::Text(text) => self.plain(text),
        }
    }

    /// A number, or digits that a binding gives, are a copy's uid. Digits that are written out as text are a card's id.
    pub fn card_name(&self, amount: &Amount) -> CardName {
        let name = self.amount(amount);
        let is_written_out = matches!(amount, Amount::Text(text) if text.0 == name);
        match name.parse() {
            Ok(uid) if !is_written_out => CardName::Uid(uid),
            _ => CardName::Id(name),
        }
    }

    /// The path of a picture that the HUD may draw. A binding whose value is no such picture gives its fallback.
    pub fn image(&self, image: &Option<Image>) -> Option<String> {
        let written = &image.as_ref()?.0;
        let paths = match pieces(written)[..] {
            [Piece::Binding { key, fallback }] => {
                vec![as_text(&self.value(key)), fallback.to_owned()]
            }
            _ => vec![written.clone()],
        };
        paths.into_iter().find(|path| self.hud.pictures.has(path))
    }

    /// Whether a condition holds, or there is none.
    pub fn holds_if_any(&self, condition: &Option<Condition>) -> bool {
        condition
            .as_ref()
            .is_none_or(|condition| self.holds(condition))
    }

    /// Whether there is a condition, and it holds.
    pub fn exists_and_holds(&self, condition: &Option<Condition>) -> bool {
        condition
            .as_ref()
            .is_some_and(|condition| self.holds(condition))
    }

    fn holds(&self, condition: &Condition) -> bool {
        match condition {
            Condition::Key(key) => is_true(&self.value(&key.0)),
            Condition::All(all) => all.iter().all(|condition| self.holds(condition)),
            Condition::Row(row) => self.row_holds(row),
        }
    }

    fn row_holds(&self, row: &Row) -> bool {
        let value = match &row.key {
            Some(key) => self.value(&key.0),
            None => Value::Null,
        };
        if !passes_tests(row, &value) {
            return false;
        }
        let played = self.surroundings.variant();
        if let Some(variants) = &row.variant
            && !variants.iter().any(|name| Some(&*name.0) == played)
        {
            return false;
        }
        if let Some(all) = &row.all
            && !all.iter().all(|condition| self.holds(condition))
        {
            return false;
        }
        if let Some(any) = &row.any
            && !any.iter().any(|condition| self.holds(condition))
        {
            return false;
        }
        !self.exists_and_holds(&row.not)
    }
}
