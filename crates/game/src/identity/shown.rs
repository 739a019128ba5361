//! Keeps each id in a rulebook with the row that it first stood for, so that a rename changes no picture there.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use overhand_project::names;

use super::Identities;
use crate::deck::Deck;

impl Identities {
    /// The lasting key of the row that each of the `ids` in a rulebook stands for. The record keeps them under the
    /// rulebook's `file`, unless the decks are only a variant's.
    pub fn follow_rulebook(
        &mut self,
        file: &str,
        ids: BTreeSet<String>,
        decks: &[Deck],
        are_own_decks: bool,
    ) -> BTreeMap<String, String> {
        let mut keys = HashSet::new();
        let mut keys_by_id = HashMap::new();
        let mut keys_by_deck_and_id = HashMap::new();
        let mut keys_by_first_id = HashMap::new();
        for deck in decks {
            for identity in &deck.identities {
                let key = format!("{}/{}", deck.lasting.key, identity.key);
                keys_by_id
                    .entry(names::slug(&identity.id))
                    .or_insert(key.clone());
                keys_by_first_id
                    .entry(names::slug(&identity.key))
                    .or_insert(key.clone());
                let with_deck = names::slug(&format!("{}/{}", deck.id, identity.id));
                keys_by_deck_and_id.entry(with_deck).or_insert(key.clone());
                keys.insert(key);
            }
        }

        let before = self.record.shown.get(file).cloned().unwrap_or_default();
        let mut shown = BTreeMap::new();
        for id in ids {
            let kept = before.get(&id);
            // A row that is gone keeps its id until another takes that, as an undo may bring it back.
            let key = kept
                .filter(|key| keys.contains(*key))
                .or(keys_by_id.get(&id))
                .or(keys_by_deck_and_id.get(&id))
                .or(keys_by_first_id.get(&id))
                .or(kept);
            if let Some(key) = key {
                shown.insert(id, key.clone());
            }
        }
        if are_own_decks && shown != before {
            self.is_changed = true;
            self.record.shown.insert(file.to_owned(), shown.clone());
        }
        shown
    }
}
