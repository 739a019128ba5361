//! The scenes that have been drawn lately, by hash, painted at any width on request.

use std::collections::HashMap;
use std::sync::Arc;

use overhand_game::preview::painted;
use overhand_paint::raster::{Format, Rasterizer};
use overhand_paint::{Digest, Digester, Scene};
use overhand_problem::{Kind, Problem};
use parking_lot::Mutex;

use crate::{Result, messages};

/// How many scenes each half of the store holds, which is several screens of cards.
const SCENES_IN_A_HALF: usize = 600;

#[derive(Default)]
pub(crate) struct Pictures {
    scenes: Mutex<Scenes>,
    rasterizer: Rasterizer,
}

/// When the newer half is full, it becomes the older, and the older is dropped.
#[derive(Default)]
struct Scenes {
    newer: HashMap<Digest, Arc<Scene>>,
    older: HashMap<Digest, Arc<Scene>>,
}

impl Scenes {
    fn insert(&mut self, hash: Digest, scene: Arc<Scene>) {
        if self.newer.len() >= SCENES_IN_A_HALF {
            self.older = std::mem::take(&mut self.newer);
        }
        self.newer.insert(hash, scene);
    }
}

impl Pictures {
    /// Keeps a scene, and gives the hash by which the page can ask for its picture.
    pub fn keep(&self, scene: Scene) -> String {
        let hash = Digester::default()
            .text(env!("CARGO_PKG_VERSION"))
            .digest(scene.digest())
            .finish();
        self.scenes.lock().insert(hash, Arc::new(scene));
        hash.to_string()
    }

    /// The scene with this hash, which then counts as new again.
    pub fn get(&self, hash: &str) -> Option<Arc<Scene>> {
        let hash = Digest::from_hex(hash)?;
        let mut scenes = self.scenes.lock();
        let scene = scenes.newer.get(&hash).or(scenes.older.get(&hash))?.clone();
        scenes.insert(hash, scene.clone());
        Some(scene)
    }

    pub fn png(&self, scene: &Scene, width: u32) -> Result<Vec<u8>> {
        painted(&self.rasterizer, scene, width, Format::Png)
    }
}

/// The problem for a picture that the page asks for and the studio does not have.
pub(crate) fn missing_picture(name: &str) -> Problem {
    Problem::error(Kind::MissingFile, messages::no_picture(name))
}
