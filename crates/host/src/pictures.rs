//! The sides of the cards on a table, painted at the width that a screen asks for.

use std::collections::{BTreeMap, HashMap};
use std::sync::{Arc, OnceLock};

use overhand_game::preview::painted;
use overhand_kit::Drawing;
use overhand_paint::raster::{Format, Rasterizer};
use overhand_rules::Kit;
use parking_lot::Mutex;

use crate::album::{self, Album, WantedSide};

/// A request gets the next of these, so that viewers share what has been painted.
const WIDTHS: [u32; 9] = [96, 128, 192, 256, 384, 512, 768, 1024, 1536];
const CACHE_BYTES: usize = 32 << 20;

/// A picture that the first viewer to ask for it paints, while the others wait. It holds none if that fails.
type Painting = Arc<OnceLock<Option<Arc<[u8]>>>>;

/// What has been painted. It is emptied when it has grown too large.
#[derive(Default)]
struct Painted {
    bytes: usize,
    by_hash_and_width: HashMap<(String, u32), Painting>,
}

/// The means to draw card sides, by their hashes.
type Drawings = BTreeMap<String, Drawing>;

/// The pictures of one table.
pub(crate) struct Pictures {
    /// Has the cards that were deleted before this run.
    pub album: Album,
    drawings: Mutex<Drawings>,
    /// Each card's faces, which outlast it, as a deleted card stays in play.
    by_card: Mutex<BTreeMap<String, Drawings>>,
    painted: Mutex<Painted>,
    rasterizer: Rasterizer,
}

impl Pictures {
    pub fn new(album: Album) -> Self {
        Self {
            album,
            drawings: Mutex::default(),
            by_card: Mutex::default(),
            painted: Mutex::default(),
            rasterizer: Rasterizer::default(),
        }
    }

    fn paint(&self, drawing: &Drawing, width: u32) -> Option<Vec<u8>> {
        let face = drawing.draw()?;
        let format = if face.shape == "rectangle" {
            Format::Jpeg
        } else {
            Format::Png
        };
        painted(&self.rasterizer, &face.scene, width, format).ok()
    }

    /// Paints a side, and keeps it on disk.
    pub fn put_in_album(&self, side: WantedSide) {
        let drawing = self.drawings.lock().get(&side.hash).cloned();
        if let Some(bytes) = drawing.and_then(|drawing| self.paint(&drawing, album::WIDTH)) {
            self.album.keep(side, &bytes);
        }
    }

    /// Takes the drawings of a kit that has just been loaded.
    pub fn restock(&self, kit: &Kit, mut drawings: Drawings) {
        let mut by_card = self.by_card.lock();
        let old_sides: Vec<Drawings> = by_card.values().cloned().collect();
        for (key, face) in &kit.faces {
            let mut sides = Drawings::new();
            for side in [&face.front, &face.back]
                .into_iter()
                .chain(&face.other_face)
            {
                if let Some(drawing) = drawings.get(&side.hash) {
                    sides.insert(side.hash.clone(), drawing.clone());
                }
            }
            by_card.insert(key.clone(), sides);
        }
        // Screens ask for the old faces until they have heard of the new.
        for (hash, drawing) in old_sides.into_iter().flatten() {
            drawings.entry(hash).or_insert(drawing);
        }
        *self.drawings.lock() = drawings;
    }

    /// A side's picture. One that can no longer be drawn comes from the album, at the width that it has there.
    pub fn get(&self, hash: &str, width: u32) -> Option<Arc<[u8]>> {
        let Some(drawing) = self.drawings.lock().get(hash).cloned() else {
            return self.album.get(hash).map(Arc::from);
        };
        let widest = WIDTHS[WIDTHS.len() - 1];
        let width = WIDTHS
            .into_iter()
            .find(|step| *step >= width)
            .unwrap_or(widest);
        let painting = self.painting_of(hash, width);
        painting
            .get_or_init(|| self.paint_for_cache(&drawing, width))
            .clone()
    }

    fn painting_of(&self, hash: &str, width: u32) -> Painting {
        let paintings = &mut self.painted.lock().by_hash_and_width;
        paintings
            .entry((hash.to_owned(), width))
            .or_default()
            .clone()
    }

    /// Paints a side, and counts its bytes against the cache's limit.
    fn paint_for_cache(&self, drawing: &Drawing, width: u32) -> Option<Arc<[u8]>> {
        let bytes = self.paint(drawing, width)?;
        let mut cache = self.painted.lock();
        cache.bytes += bytes.len();
        if cache.bytes > CACHE_BYTES {
            *cache = Painted::default();
        }
        Some(bytes.into())
    }
}
