//! Remembers the size and digest of each picture between runs, so that a card can be laid out without reading its art.

use std::collections::BTreeMap;

use overhand_paint::Digest;
use overhand_paint::image::Header;
use overhand_project::Project;
use overhand_store::{Cache, Stamp};
use parking_lot::Mutex;
use serde::{Deserialize, Serialize};

/// What one picture's file held when it had this stamp.
#[derive(Clone, Serialize, Deserialize)]
struct Entry {
    stamp: Stamp,
    digest: String,
    width: u32,
    height: u32,
}

/// The headers of one game's pictures, by their files' names.
pub(super) struct Headers {
    cache: Cache,
    cache_name: String,
    from_earlier_runs: BTreeMap<String, Entry>,
    from_this_run: Mutex<BTreeMap<String, Entry>>,
}

impl Headers {
    pub fn load(project: &Project) -> Self {
        let cache_name = format!("pictures-{}.json", project.key);
        Self {
            from_earlier_runs: project.cache.load(&cache_name),
            from_this_run: Mutex::default(),
            cache: project.cache.clone(),
            cache_name,
        }
    }

    /// The header that an earlier run read, if the file has not changed since.
    pub fn get(&self, name: &str, stamp: Stamp) -> Option<Header> {
        let entry = self.from_earlier_runs.get(name)?;
        if entry.stamp != stamp {
            return None;
        }
        Some(Header {
            digest: Digest::from_hex(&entry.digest)?,
            width: entry.width,
            height: entry.height,
        })
    }

    /// Notes a header, unless the file is so new that it could change again without a new stamp.
    pub fn note(&self, name: &str, stamp: Stamp, header: &Header) {
        if !stamp.is_settled() {
            return;
        }
        let entry = Entry {
            stamp,
            digest: header.digest.to_string(),
            width: header.width,
            height: header.height,
        };
        self.from_this_run.lock().insert(name.to_owned(), entry);
    }

    /// Writes what has been noted to the cache.
    pub fn save(&self) {
        let noted = std::mem::take(&mut *self.from_this_run.lock());
        if !noted.is_empty() {
            let mut all = self.from_earlier_runs.clone();
            all.extend(noted);
            self.cache.save(&self.cache_name, &all);
        }
    }
}
