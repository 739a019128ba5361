//! Keeps a hidden card's name from the viewers who cannot see that card.
//!
//! The game wraps such a name in a veil, which holds the card's uid, before it stores a script's text. Each viewer's
//! widgets are then worked out from a copy of the state in which every veil is either lifted or masked.

use serde_json::Value;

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

/// A text with every veil lifted.
pub(crate) fn true_text(text: &str) -> String {
    unveiled(text, &mut |_, _| true)
}
