//! The sides of the cards on a table, painted at the width that a screen asks for.

use std::collections::{BTreeMap, HashMap};
use std::sync::{Arc, OnceLock};

use overhand_paint::raster::{Format, Rasterizer};
use overhand_rules::Kit;
use parking_lot::Mutex;

use super::album::{self, Album, Wanted};
use overhand_game::preview::painted;
use overhand_kit::Drawing;

/// A request gets the next of these, so that viewers share what has been painted.
const WIDTHS: [u32; 9] = [96, 128, 192, 256, 384, 512, 768, 1024, 1536];
const CACHE_BYTES: usize = 32 << 20;

type Painting = Arc<OnceLock<Option<Arc<[u8]>>>>;

#[derive(Default)]
struct Painted {
    bytes: usize,
    /// By hash and width.
    all: HashMap<(String, u32), Painting>,
}

pub(super) struct Pictures {
    /// Has the cards that were deleted before this run.
    pub album: Album,
    /// By hash.
    drawings: Mutex<BTreeMap<String, Drawing>>,
    /// Each card's faces, which outlast it, as a deleted card stays in play.
    by_card: Mutex<BTreeMap<String, Vec<(String, Drawing)>>>,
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

    pub fn put_in_album(&self, side: Wanted) {
        let drawing = self.drawings.lock().get(&side.hash).cloned();
        if let Some(bytes) = drawing.and_then(|drawing| self.paint(&drawing, album::WIDTH)) {
            self.album.keep(side, &bytes);
        }
    }

    pub fn restock(&self, kit: &Kit, mut drawings: BTreeMap<String, Drawing>) {
        let mut by_card = self.by_card.lock();
        // Screens ask for the old faces until they have heard of the new.
        let old: Vec<(String, Drawing)> = by_card.values().flatten().cloned().collect();
        for (key, face) in &kit.faces {
            let sides = [&face.front, &face.back]
                .into_iter()
                .chain(&face.other_face);
            let sides = sides
                .filter_map(|side| Some((side.hash.clone(), drawings.get(&side.hash)?.clone())));
            by_card.insert(key.clone(), sides.collect());
        }
        old.into_iter()
            .for_each(|(hash, drawing)| _ = drawings.entry(hash).or_insert(drawing));
        *self.drawings.lock() = drawings;
    }

    pub fn get(&self, hash: &str, width: u32) -> Option<Arc<[u8]>> {
        let drawing = self.drawings.lock().get(hash).cloned();
        let Some(drawing) = drawing else {
            return self.album.get(hash).map(Arc::from);
        };
        let width = WIDTHS
            .into_iter()
            .find(|step| *step >= width)
            .or(WIDTHS.last().copied())?;
        let painting = self
            .painted
            .lock()
            .all
            .entry((hash.to_owned(), width))
            .or_default()
            .clone();
        let paint = || {
            let bytes = self.paint(&drawing, width)?;
            let mut cache = self.painted.lock();
            cache.bytes += bytes.len();
            if cache.bytes > CACHE_BYTES {
                *cache = Painted::default();
            }
            Some(bytes.into())
        };
        painting.get_or_init(paint).clone()
    }
}
