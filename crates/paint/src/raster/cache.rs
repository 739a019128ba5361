//! Keeps the pixels that many cards want: frames, icons, and the ground under the art.

use std::collections::{HashSet, VecDeque};
use std::sync::Arc;

use overhand_problem::Problem;
use parking_lot::Mutex;
use vello_cpu::Pixmap;

use crate::Digest;

const KEPT_BYTES: usize = 64 << 20;
const REMEMBERED_REQUESTS: usize = 1 << 16;

/// Most art is on one card only, so a result is kept only when it is asked for a second time.
#[derive(Default)]
pub(super) struct Cache(Mutex<Contents>);

#[derive(Default)]
struct Contents {
    requested: HashSet<Digest>,
    /// The most recently used is last.
    pixmaps: VecDeque<Entry>,
    bytes: usize,
}

struct Entry {
    digest: Digest,
    pixmap: Arc<Pixmap>,
}

impl Cache {
    /// The pixels that are kept under `digest`, or else those that `make` gives.
    pub fn get(
        &self,
        digest: Digest,
        make: impl FnOnce() -> Result<Pixmap, Problem>,
    ) -> Result<Arc<Pixmap>, Problem> {
        let mut contents = self.0.lock();
        if let Some(pixmap) = contents.take(digest) {
            // Putting it back makes it the most recently used.
            contents.keep(digest, pixmap.clone());
            return Ok(pixmap);
        }
        if contents.requested.len() >= REMEMBERED_REQUESTS {
            contents.requested.clear();
        }
        let is_first_request = contents.requested.insert(digest);
        drop(contents);

        let pixmap = Arc::new(make()?);
        if !is_first_request {
            self.0.lock().keep(digest, pixmap.clone());
        }
        Ok(pixmap)
    }
}

impl Contents {
    fn take(&mut self, digest: Digest) -> Option<Arc<Pixmap>> {
        let index = self
            .pixmaps
            .iter()
            .rposition(|entry| entry.digest == digest)?;
        let pixmap = self.pixmaps.remove(index)?.pixmap;
        self.bytes -= pixmap.data_as_u8_slice().len();
        Some(pixmap)
    }

    fn keep(&mut self, digest: Digest, pixmap: Arc<Pixmap>) {
        self.take(digest);
        self.bytes += pixmap.data_as_u8_slice().len();
        self.pixmaps.push_back(Entry { digest, pixmap });
        while self.bytes > KEPT_BYTES
            && let Some(oldest) = self.pixmaps.pop_front()
        {
            self.bytes -= oldest.pixmap.data_as_u8_slice().len();
        }
    }
}
