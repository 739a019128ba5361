//! Keeps a hidden card's name from the viewers who cannot see that card.
//!
//! The table wraps such a name in a veil, which holds the card's uid, before it stores a script's text. Each viewer's
//! widgets are then worked out from a copy of the state in which every veil is either lifted or masked.

use serde_json::Value;

use crate::layout::Amount;
use crate::running::ShowOptions;

/// What stands in a text for a name that the viewer may not read. It needs no translation.
pub const MASK: &str = "???";

// Unicode sets these three aside for a program's own use, so no real text has them.
const START: char = '\u{fdd0}';
const MIDDLE: char = '\u{fdd1}';
const END: char = '\u{fdd2}';

/// Marks `words` as naming the card with this uid.
pub fn veiled(uid: u32, words: &str) -> String {
    format!("{START}{uid}{MIDDLE}{words}{END}")
}

/// Removes the characters that veils are made of, so that a text cannot forge one.
pub fn without_marks(text: &str) -> String {
    text.replace([START, MIDDLE, END], "")
}

pub(crate) fn has_veil(text: &str) -> bool {
    text.contains(START)
}

/// Takes the veils out of a text. `may_read` is given each one's uid and words, and where it says no they are masked.
pub fn unveiled(text: &str, may_read: &mut dyn FnMut(u32, &str) -> bool) -> String {
    let mut parts = text.split(START);
    let mut result = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let (veil, after) = part.split_once(END).unwrap_or((part, ""));
        let (uid, words) = veil.split_once(MIDDLE).unwrap_or_default();
        let is_readable = uid.parse().is_ok_and(|uid| may_read(uid, words));
        result.push_str(if is_readable { words } else { MASK });
        result.push_str(after);
    }
    result
}

/// Every string in a value, however deep it lies.
pub fn texts_in(value: &mut Value) -> Vec<&mut String> {
    match value {
        Value::String(text) => vec![text],
        Value::Array(items) => items.iter_mut().flat_map(texts_in).collect(),
        Value::Object(members) => members.values_mut().flat_map(texts_in).collect(),
        _ => Vec::new(),
    }
}

impl ShowOptions {
    /// Every text that reaches a viewer, in lists whose members belong together, such as the labels of the options.
    pub fn text_lists(&mut self) -> Vec<Vec<&mut String>> {
        let mut lists = Vec::new();
        for text in [&mut self.title, &mut self.text, &mut self.card_label]
            .into_iter()
            .flatten()
        {
            lists.push(vec![&mut text.0]);
        }
        lists.push(self.values.values_mut().flat_map(texts_in).collect());

        let mut ids = Vec::new();
        let mut labels = Vec::new();
        let mut descriptions = Vec::new();
        for option in self.options.iter_mut().flatten() {
            ids.push(&mut option.id);
            labels.extend(option.label.as_mut().map(|label| &mut label.0));
            descriptions.push(&mut option.description.0);
        }
        let mut stats = Vec::new();
        for chip in self.stats.iter_mut().flatten() {
            stats.push(&mut chip.label.0);
            if let Some(Amount::Text(value)) = &mut chip.value {
                stats.push(&mut value.0);
            }
        }
        lists.extend([ids, labels, descriptions, stats]);
        lists
    }

    /// Lifts or masks every veil. An option whose id is masked goes by its position, so that it can still be picked.
    pub(crate) fn unveil(&mut self, may_read: &mut dyn FnMut(u32, &str) -> bool) {
        for (position, option) in self.options.iter_mut().flatten().enumerate() {
            let shown = unveiled(&option.id, may_read);
            if shown != unveiled(&option.id, &mut |_, _| true) {
                option.id = stand_in_id(position);
                option
                    .label
                    .get_or_insert(crate::layout::Text(crate::text::escaped(&shown)));
            }
        }
        for text in self.text_lists().into_iter().flatten() {
            *text = unveiled(text, may_read);
        }
    }

    /// The id that the script gave to the option that a viewer has picked.
    pub(crate) fn real_id(&self, picked: &str) -> String {
        for (position, option) in self.options.iter().flatten().enumerate() {
            if has_veil(&option.id) && stand_in_id(position) == picked {
                return unveiled(&option.id, &mut |_, _| true);
            }
        }
        picked.to_owned()
    }
}

fn stand_in_id(position: usize) -> String {
    format!("{MASK}{position}")
}
