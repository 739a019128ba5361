//! Names what differs between two states of a game.

use std::collections::BTreeSet;

use overhand_problem::Text;

use super::snapshot::{CardSnapshot, CellSnapshot, Snapshot};
use crate::messages::lab as words;

/// One thing that was changed.
pub struct GameChange {
    /// The lasting key of the card that it is about, if any.
    pub card: Option<String>,
    /// What happened, with the card's name.
    pub text: Text,
}

/// What was changed to get from one state to the other. There is nothing if they play alike.
pub fn changes_between(before: &Snapshot, after: &Snapshot) -> Vec<GameChange> {
    let mut changes = Vec::new();
    let keys: BTreeSet<&String> = before.cards.keys().chain(after.cards.keys()).collect();
    for key in keys {
        let texts = match (before.cards.get(key), after.cards.get(key)) {
            (Some(old), Some(new)) => changes_of_card(old, new),
            (Some(old), None) => vec![words::card_removed(&old.name)],
            (None, Some(new)) => vec![words::card_added(&new.name)],
            (None, None) => Vec::new(),
        };
        for text in texts {
            let card = Some(key.clone());
            changes.push(GameChange { card, text });
        }
    }

    let mut others = Vec::new();
    let files: BTreeSet<&String> = before.scripts.keys().chain(after.scripts.keys()).collect();
    for file in files {
        if before.scripts.get(file) != after.scripts.get(file) {
            others.push(words::script_changed(file));
        }
    }
    if before.setup != after.setup {
        others.push(words::setup_changed());
    }
    if before.definitions != after.definitions {
        others.push(words::definitions_changed());
    }
    changes.extend(
        others
            .into_iter()
            .map(|text| GameChange { card: None, text }),
    );
    changes
}

fn changes_of_card(old: &CardSnapshot, new: &CardSnapshot) -> Vec<Text> {
    let name = &new.name;
    let mut texts = Vec::new();
    if old.name != new.name {
        texts.push(words::card_renamed(&old.name, name));
    }
    if old.copies != new.copies {
        texts.push(words::copies_changed(name, old.copies, new.copies));
    }
    let empty = CellSnapshot {
        text: "–".to_owned(),
        ..CellSnapshot::default()
    };
    let columns: BTreeSet<&String> = old.cells.keys().chain(new.cells.keys()).collect();
    for column in columns {
        let before = old.cells.get(column).unwrap_or(&empty);
        let after = new.cells.get(column).unwrap_or(&empty);
        let header = &new.cells.get(column).unwrap_or(before).header;
        if before.text == after.text {
            continue;
        }
        texts.push(if before.is_digest || after.is_digest {
            words::cell_rewritten(name, header)
        } else {
            words::cell_changed(name, header, &before.text, &after.text)
        });
    }
    texts
}
