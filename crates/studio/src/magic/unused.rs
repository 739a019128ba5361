//! Finds and deletes the pictures that nothing in the game or its history needs.

use std::collections::HashSet;
use std::path::Path;

use overhand_game::identity::Note;
use overhand_game::loaded::Loaded;
use overhand_problem::Problem;
use overhand_project::files::has_extension;
use overhand_proxies::{Designs, original_files};
use overhand_store::{self as store, Journal};

use crate::files::is_imported;
use crate::protocol::Unused;
use crate::{Result, Studio};

impl Studio {
    /// The pictures that may be deleted. Of the art, these are only uploads: a template may work out any other's name.
    pub fn unused(&self) -> Result<Unused> {
        let journal = self.journal.lock();
        let loaded = self.loaded(&self.last_edition())?;
        let files = store::tree(&self.root);
        let texts = self.texts_that_may_name_pictures(&files, &loaded, &journal)?;

        let mut design_faults = Vec::new();
        let designs = Designs::read(&loaded.project, &mut design_faults);
        let mut needed: HashSet<String> = self.editions.lock().originals.clone();
        for kept in &designs.all {
            needed.extend(original_files(&kept.design.data));
        }
        needed.extend(journal.contents().map(|(file, _)| file.to_owned()));

        let mut unused = Vec::new();
        for file in files {
            let may_go = match file.rsplit_once('/') {
                // A design that cannot be read may need any of them.
                Some(("originals", _)) => !design_faults.iter().any(Problem::is_error),
                Some(("art", _)) => self.is_uploaded_art(&file),
                _ => false,
            };
            if may_go && !needed.contains(&file) && !is_named_in(&texts, &file) {
                let size = store::size(&self.root.join(&file));
                unused.push((file, size));
            }
        }
        Ok(Unused { files: unused })
    }

    /// Deletes those of the chosen pictures that are still unused, and lists them.
    pub fn remove_unused(&self, chosen: &Unused) -> Result<Unused> {
        let chosen: HashSet<&String> = chosen.files.iter().map(|(file, _)| file).collect();
        let mut unused = self.unused()?;
        unused.files.retain(|(file, _)| chosen.contains(file));
        for (file, _) in &unused.files {
            store::remove(&store::inside(&self.root, file)?);
        }
        Ok(unused)
    }

    fn is_uploaded_art(&self, file: &str) -> bool {
        self.file(file).is_ok_and(|bytes| is_imported(file, &bytes))
    }

    /// In lower case: the game's text files, their versions in the history, and every cell.
    fn texts_that_may_name_pictures(
        &self,
        files: &[String],
        loaded: &Loaded,
        journal: &Journal<Note>,
    ) -> Result<Vec<String>> {
        let mut texts = Vec::new();
        let mut add_file = |bytes: &[u8]| {
            if let Some(text) = overhand_sheet::decode(bytes) {
                texts.push(text.to_lowercase());
            }
        };
        for file in files {
            if is_source_text(file) {
                add_file(&self.file(file)?);
            }
        }
        for (file, bytes) in journal.contents() {
            if is_source_text(file) {
                add_file(bytes);
            }
        }
        for pile in &loaded.game.piles {
            for row in &pile.deck.table.rows {
                texts.extend(row.cells.iter().map(|cell| cell.text.to_lowercase()));
            }
        }
        Ok(texts)
    }
}

fn is_source_text(file: &str) -> bool {
    has_extension(file, &["json", "csv", "tsv", "js", "md", "markdown", "txt"])
        && !file.starts_with("out/")
}

/// Whether any of the texts, which are in lower case, has the file's name, with or without its extension.
fn is_named_in(texts: &[String], file: &str) -> bool {
    let stem = Path::new(file).file_stem().unwrap_or_default();
    let stem = stem.to_string_lossy().to_lowercase();
    texts.iter().any(|text| text.contains(&stem))
}
