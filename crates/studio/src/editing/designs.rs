//! Edits to many designs of proxies at once.

use overhand_json::Step;
use overhand_project::files::GAME_FILE;
use overhand_proxies::{Designs, Retheming, ThemeSheet};
use overhand_sheet::MAX_FILE_BYTES;
use overhand_store::{self as store, Content};
use serde_json::Value;

use super::Draft;
use super::documents::keys;
use crate::{Result, files};

impl Draft<'_> {
    /// Does with an uploaded sheet what `overhand retheme` does.
    pub(super) fn retheme(&mut self, upload: &str, empty_cells_clear: bool) -> Result<()> {
        let loaded = self.loaded.clone()?;
        let files::WaitingUpload { path, file: name } = files::WaitingUpload::find(upload)?;
        let bytes = store::read(&path, name, MAX_FILE_BYTES as u64)?;
        let sheet = ThemeSheet {
            name,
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
        let loaded = self.loaded.clone()?;
        for kept in Designs::read(&loaded.project, &mut Vec::new()).all {
            let names_it = kept
                .design
                .json
                .get("collection")
                .is_some_and(|own| own.string() == Ok(id));
            if names_it && let Some(file) = &kept.file {
                self.json(file, &keys(&["collection"]), None, None)?;
            }
        }

        let settings =
            overhand_json::parse(GAME_FILE, &self.read(GAME_FILE)?.unwrap_or_default())?.to_value();
        self.drop_collection_from_decks(&settings, &[], id)?;
        for (name, variant) in settings["variants"].as_object().into_iter().flatten() {
            self.drop_collection_from_decks(variant, &["variants", name], id)?;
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
        for (index, deck) in settings["decks"]
            .as_array()
            .into_iter()
            .flatten()
            .enumerate()
        {
            if deck["collection"] == id {
                let mut path = keys(path);
                path.extend([
                    Step::Key("decks".to_owned()),
                    Step::Index(index),
                    Step::Key("collection".to_owned()),
                ]);
                self.json(GAME_FILE, &path, None, None)?;
            }
        }
        Ok(())
    }
}
