//! The scenes that have been drawn lately, by hash, painted at any width on request.

use std::collections::HashMap;
use std::sync::Arc;

use overhand_game::preview::painted;
use overhand_paint::raster::{Format, Rasterizer};
use overhand_paint::{Digest, Digester, Scene};
use parking_lot::Mutex;

use crate::Result;

/// Several screens of cards.
const GENERATION: usize = 600;

#[derive(Default)]
pub(super) struct Pictures {
    /// The newer and the older half. When the newer is full, the older is dropped.
    scenes: Mutex<[HashMap<Digest, Arc<Scene>>; 2]>,
    rasterizer: Rasterizer,
}

impl Pictures {
    pub fn keep(&self, scene: Scene) -> String {
        let hash = Digester::default()
            .text(env!("CARGO_PKG_VERSION"))
            .digest(scene.digest())
            .finish();
        self.insert(hash, Arc::new(scene));
        hash.to_string()
    }

    fn insert(&self, hash: Digest, scene: Arc<Scene>) {
        let [newer, older] = &mut *self.scenes.lock();
        if newer.len() >= GENERATION {
            *older = std::mem::take(newer);
        }
        newer.insert(hash, scene);
    }

    pub fn get(&self, hash: &str) -> Option<Arc<Scene>> {
        let hash = Digest::from_hex(hash)?;
        let scene = self
            .scenes
            .lock()
            .iter()
            .find_map(|scenes| scenes.get(&hash).cloned())?;
        self.insert(hash, scene.clone());
        Some(scene)
    }

    pub fn png(&self, scene: &Scene, width: u32) -> Result<Vec<u8>> {
        painted(&self.rasterizer, scene, width, Format::Png)
    }
}
