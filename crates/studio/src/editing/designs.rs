//! Edits to many designs of proxies at once.

use overhand_json::Step;
use overhand_project::files::GAME_FILE;
use overhand_proxies::{Designs, Retheming, ThemeSheet};
use overhand_sheet::MAX_FILE_BYTES;
use overhand_store::{self as store, Content};
use serde_json::Value;

use super::Draft;
use super::documents::{keys, path_under};
use crate::Result;
use crate::files::WaitingUpload;

impl Draft<'_> {
    /// Does with an uploaded sheet what `overhand retheme` does.
    pub(super) fn retheme(&mut self, upload: &str, empty_cells_clear: bool) -> Result<()> {
        let loaded = self.game()?;
        let upload = WaitingUpload::find(upload)?;
        let bytes = store::read(&upload.path, upload.file, MAX_FILE_BYTES as u64)?;
        let sheet = ThemeSheet {
            name: upload.file,
            bytes: &bytes,
            folder: None,
            empty_cells_clear,
        };
        let plan = Retheming::plan(&loaded.project, &loaded.game, &sheet)?;
        for (file, changes) in &plan.designs {
            let text = changes.applied(file, &self.read(file)?.unwrap_or_default())?;
            self.write_bytes(file, text)?;
        }
        self.remarks.extend(plan.problems);
        Ok(())
    }

    /// Deletes a collection, and its name from every design and deck, whether or not that is in use.
    pub(super) fn delete_collection(&mut self, id: &str) -> Result<()> {
        let loaded = self.game()?;
        for kept in Designs::read(&loaded.project, &mut Vec::new()).all {
            if let Some(collection) = kept.design.json.get("collection")
                && collection.string() == Ok(id)
                && let Some(file) = &kept.file
            {
                self.remove_json(file, &keys(&["collection"]))?;
            }
        }

        let settings =
            overhand_json::parse(GAME_FILE, &self.read(GAME_FILE)?.unwrap_or_default())?.to_value();
        self.drop_collection_from_decks(&settings, &[], id)?;
        if let Some(variants) = settings["variants"].as_object() {
            for (name, variant) in variants {
                self.drop_collection_from_decks(variant, &["variants", name], id)?;
            }
        }
        self.write(&format!("collections/{id}.json"), Content::Absent)
    }

    /// `settings` are those of the game or of a variant, which lie at `path` in `game.json`.
    fn drop_collection_from_decks(
        &mut self,
        settings: &Value,
        path: &[&str],
        id: &str,
    ) -> Result<()> {
        let Some(decks) = settings["decks"].as_array() else {
            return Ok(());
        };
        for (index, deck) in decks.iter().enumerate() {
            if deck["collection"] == id {
                let mut entry = path_under(&keys(path), &["decks"]);
                entry.push(Step::Index(index));
                self.remove_json(GAME_FILE, &path_under(&entry, &["collection"]))?;
            }
        }
        Ok(())
    }
}
