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
pub(super) struct Cache(Mutex<Kept>);

#[derive(Default)]
struct Kept {
    asked_for: HashSet<Digest>,
    /// The most recently used is last.
    pixmaps: VecDeque<(Digest, Arc<Pixmap>)>,
    bytes: usize,
}

impl Cache {
    pub fn get(
        &self,
        digest: Digest,
        make: impl FnOnce() -> Result<Pixmap, Problem>,
    ) -> Result<Arc<Pixmap>, Problem> {
        let lock = || self.0.lock();
        let repeated = {
            let mut kept = lock();
            if let Some(pixmap) = kept.take(digest) {
                kept.keep(digest, pixmap.clone());
                return Ok(pixmap);
            }
            if kept.asked_for.len() >= REMEMBERED_REQUESTS {
                kept.asked_for.clear();
            }
            !kept.asked_for.insert(digest)
        };
        let pixmap = Arc::new(make()?);
        if repeated {
            lock().keep(digest, pixmap.clone());
        }
        Ok(pixmap)
    }
}

impl Kept {
    fn take(&mut self, digest: Digest) -> Option<Arc<Pixmap>> {
        let index = self
            .pixmaps
            .iter()
            .rposition(|(known, _)| *known == digest)?;
        let (_, pixmap) = self.pixmaps.remove(index)?;
        self.bytes -= pixmap.data_as_u8_slice().len();
        Some(pixmap)
    }

    fn keep(&mut self, digest: Digest, pixmap: Arc<Pixmap>) {
        self.take(digest);
        self.bytes += pixmap.data_as_u8_slice().len();
        self.pixmaps.push_back((digest, pixmap));
        while self.bytes > KEPT_BYTES
            && let Some((_, oldest)) = self.pixmaps.pop_front()
        {
            self.bytes -= oldest.data_as_u8_slice().len();
        }
    }
}
