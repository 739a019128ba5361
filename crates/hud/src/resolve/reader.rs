//! Reads bindings and conditions as one viewer may.

use serde_json::Value;

use super::{CardName, Surroundings, Viewer};
use crate::color::Rgb;
use crate::layout::{Amount, Condition, Image, Layout, Row, Text};
use crate::running::{Hud, HudState, ShowOptions};
use crate::text::{Piece, as_text, pieces, spans};
use crate::view::Span;

#[derive(Clone, Copy)]
pub(super) struct Reader<'a> {
    pub hud: &'a Hud,
    pub state: &'a HudState,
    pub viewer: &'a Viewer,
    pub around: &'a dyn Surroundings,
    pub layout: &'a Layout,
    /// What `seat.` means: the viewer's own, or the one that the widget is about.
    pub seat: Option<&'a str>,
    pub options: &'a ShowOptions,
    pub ground: Rgb,
}

fn is_empty(value: &Value) -> bool {
    value.is_null() || value == "" || value.as_array().is_some_and(Vec::is_empty)
}

fn is_true(value: &Value) -> bool {
    !is_empty(value) && *value != false && value.as_f64() != Some(0.0)
}

fn is_same(one: &Value, other: &Value) -> bool {
    one == other || one.is_number() && one.as_f64() == other.as_f64()
}

impl Reader<'_> {
    pub fn value(&self, key: &str) -> Value {
        let Some(key) = key.strip_prefix("seat.") else {
            return self
                .options
                .values
                .get(key)
                .or(self.state.table.get(key))
                .cloned()
                .unwrap_or_default();
        };
        let Some(seat) = self
            .around
            .seats()
            .iter()
            .find(|seat| Some(&*seat.id) == self.seat)
        else {
            return Value::Null;
        };
        let declared = self.hud.keys.get(key);
        let may_see =
            self.seat == self.viewer.seat.as_deref() || declared.is_some_and(|key| !key.private);
        match key {
            "id" if declared.is_none() => seat.id.clone().into(),
            "name" if declared.is_none() => seat.name.clone().into(),
            "hand" if declared.is_none() => seat.hand.into(),
            _ => self
                .state
                .seats
                .get(&seat.id)
                .and_then(|values| values.get(key))
                .filter(|_| may_see)
                .cloned()
                .unwrap_or_default(),
        }
    }

    pub fn rich(&self, text: &Text) -> Vec<Span> {
        spans(&text.0, self.ground, &|key| self.value(key))
    }

    pub fn plain(&self, text: &Text) -> String {
        self.rich(text).into_iter().map(|span| span.text).collect()
    }

    pub fn amount(&self, amount: &Amount) -> String {
        match amount {
            Amount::Number(number) => as_text(&(*number).into()),
            Amount::Text(text) => self.plain(text),
        }
    }

    /// Digits that a binding gives are a copy's uid; a card may still have digits for its id.
    pub fn card_name(&self, amount: &Amount) -> CardName {
        let name = self.amount(amount);
        let is_written_out = matches!(amount, Amount::Text(text) if text.0 == name);
        name.parse()
            .ok()
            .filter(|_| !is_written_out)
            .map_or(CardName::Id(name), CardName::Uid)
    }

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

    pub fn holds_if_any(&self, condition: &Option<Condition>) -> bool {
        condition
            .as_ref()
            .is_none_or(|condition| self.holds(condition))
    }

    pub fn holds(&self, condition: &Condition) -> bool {
        match condition {
            Condition::Key(key) => is_true(&self.value(&key.0)),
            Condition::All(all) => all.iter().all(|condition| self.holds(condition)),
            Condition::Row(row) => self.row_holds(row),
        }
    }

    fn row_holds(&self, row: &Row) -> bool {
        let value = row
            .key
            .as_ref()
            .map(|key| self.value(&key.0))
            .unwrap_or_default();
        let tests = [
            row.is.as_ref().map(|wanted| is_same(&value, wanted)),
            row.is_not
                .as_ref()
                .map(|unwanted| !is_same(&value, unwanted)),
            row.is_one_of
                .as_ref()
                .map(|wanted| wanted.iter().any(|one| is_same(&value, one))),
            row.is_set.map(|wanted| is_empty(&value) != wanted),
            row.is_empty.map(|wanted| is_empty(&value) == wanted),
        ];
        let is_bare = row.key.is_some() && tests.iter().all(Option::is_none);
        let groups = [
            is_bare.then(|| is_true(&value)),
            row.variant.as_ref().map(|names| {
                names
                    .iter()
                    .any(|name| Some(&*name.0) == self.around.variant())
            }),
            row.all
                .as_ref()
                .map(|all| all.iter().all(|condition| self.holds(condition))),
            row.any
                .as_ref()
                .map(|any| any.iter().any(|condition| self.holds(condition))),
            row.not.as_ref().map(|condition| !self.holds(condition)),
        ];
        tests.into_iter().chain(groups).flatten().all(|holds| holds)
    }
}
