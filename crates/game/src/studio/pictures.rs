//! The scenes that have been drawn lately, by hash, painted at any width on request.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use overhand_paint::raster::{Format, Rasterizer};
use overhand_paint::{DPI, Digest, Digester, Scene};
use overhand_problem::{Kind, Problem};

use super::lock;
use crate::Result;
use crate::faces::guarded;

/// Several screens of cards.
const GENERATION: usize = 600;
const LONGEST_SIDE: f64 = 4096.0;

#[derive(Default)]
pub(super) struct Pictures {
    /// The newer and the older half. When the newer is full, the older is dropped.
    scenes: Mutex<[HashMap<Digest, Arc<Scene>>; 2]>,
    rasterizer: Rasterizer,
}

impl Pictures {
    pub fn keep(&self, scene: Scene) -> String {
        let hash = Digester::default().text(env!("CARGO_PKG_VERSION")).digest(scene.digest()).finish();
        self.insert(hash, Arc::new(scene));
        hash.to_string()
    }

    fn insert(&self, hash: Digest, scene: Arc<Scene>) {
        let [newer, older] = &mut *lock(&self.scenes);
        if newer.len() >= GENERATION {
            *older = std::mem::take(newer);
        }
        newer.insert(hash, scene);
    }

    pub fn get(&self, hash: &str) -> Option<Arc<Scene>> {
        let hash = Digest::from_hex(hash)?;
        let scene = lock(&self.scenes).iter().find_map(|scenes| scenes.get(&hash).cloned())?;
        self.insert(hash, scene.clone());
        Some(scene)
    }

    pub fn png(&self, scene: &Scene, width: u32) -> Result<Vec<u8>> {
        painted(&self.rasterizer, scene, width, Format::Png)
    }
}

pub(crate) fn painted(rasterizer: &Rasterizer, scene: &Scene, width: u32, format: Format) -> Result<Vec<u8>> {
    let scale = (f64::from(width) / scene.size.width).min(LONGEST_SIDE / scene.size.max_side());
    let size = (scene.size * scale).round().max((1.0, 1.0).into());
    let bitmap = guarded(|| rasterizer.paint(scene, size.width as u32, size.height as u32))?;
    format
        .encode(&bitmap, scale * DPI)
        .map_err(|error| Problem::error(Kind::Internal, "{reason}").with("reason", error))
}
