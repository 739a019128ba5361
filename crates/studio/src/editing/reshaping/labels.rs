//! Moves the label of a renamed column to its new key.

use overhand_project::files::GAME_FILE;

use super::{DeckInVariant, KeyChange};
use crate::Result;
use crate::editing::Draft;
use crate::editing::documents::path_under;

impl Draft<'_> {
    /// Moves each column's label to its new key. The old one stays if another deck or a template still reads it.
    pub(super) fn carry_labels(
        &mut self,
        changes: &[KeyChange],
        decks: &[DeckInVariant<'_>],
        templates: &[&str],
        language: &str,
    ) -> Result<()> {
        let sources = self.joined_text(templates.iter().copied().chain([GAME_FILE]))?;
        for layout in self.card_layouts()? {
            let Some(labels) = layout.json.get("labels") else {
                continue;
            };
            let path_of = |key: &str| path_under(&layout.path, &["labels", key]);
            // These are written last, since one column may take the key that another gives up.
            let mut moved = Vec::new();
            for KeyChange { old, new } in changes {
                let Some(label) = labels.get(&old.key) else {
                    continue;
                };
                let is_still_read = sources.contains(&format!("labels.{}", old.key))
                    || decks.iter().any(|deck| deck.has_column_elsewhere(&old.key));
                if !is_still_read {
                    self.remove_json(GAME_FILE, &path_of(&old.key))?;
                }
                let Some(new) = new else {
                    continue;
                };
                let mut label = label.to_value();
                // A label that only repeated the header follows it.
                if let Some(text) = label.get_mut(language)
                    && *text == *old.label
                {
                    *text = new.label.as_str().into();
                }
                moved.push((path_of(&new.key), label));
            }
            for (path, label) in moved {
                self.set_json(GAME_FILE, &path, label)?;
            }
        }
        Ok(())
    }
}
