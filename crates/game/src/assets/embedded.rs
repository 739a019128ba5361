//! The pictures inside workbooks, which are unpacked into the cache and then read as any file is.

use std::collections::BTreeSet;
use std::path::PathBuf;

use overhand_project::Project;
use overhand_sheet::{Workbook, embedded_pictures, is_embedded_picture};
use overhand_store::{self as store, Cache};

/// It has room for the pictures of two workbooks of the largest size.
const CACHE_BYTES: u64 = 1 << 30;

/// Where one game's embedded pictures are kept.
pub(crate) struct EmbeddedPictures {
    cache: Cache,
    /// Starts each file's name, since sheets without a game share one cache.
    prefix: String,
}

impl EmbeddedPictures {
    pub fn of(project: &Project) -> Self {
        Self {
            cache: Cache::new(project.cache.path("embedded"), CACHE_BYTES),
            prefix: format!("{}-", project.key),
        }
    }

    /// The file of the picture that a cell has this name for, if it has been unpacked.
    pub fn find(&self, name: &str) -> Option<PathBuf> {
        if !is_embedded_picture(name) {
            return None;
        }
        let path = self.cache.path(&format!("{}{name}", self.prefix));
        if store::exists(&path) {
            Some(path)
        } else {
            None
        }
    }

    /// Unpacks, one at a time, the pictures in the workbook's cells that the cache lacks.
    pub fn unpack(&self, workbook: &Workbook, bytes: &[u8]) {
        let mut wanted = BTreeSet::new();
        for table in workbook.decks.iter().chain(&workbook.others) {
            let left_out = table.left_out.iter().map(|left_out| &left_out.row);
            for cell in table.rows.iter().chain(left_out).flat_map(|row| &row.cells) {
                if is_embedded_picture(&cell.text) && self.find(&cell.text).is_none() {
                    wanted.insert(cell.text.to_string());
                }
            }
        }
        if !wanted.is_empty() {
            let pictures = embedded_pictures(bytes, wanted);
            self.cache
                .put_all(pictures.map(|(name, bytes)| (format!("{}{name}", self.prefix), bytes)));
        }
    }
}
