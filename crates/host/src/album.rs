//! The last picture of each card that has been played with, so that one which is deleted from the game keeps its face.
//!
//! A card may be deleted while no table is open, when it is too late to paint it. So pictures are put by during play.

use std::collections::BTreeMap;
use std::path::PathBuf;

use overhand_hud::view::Picture;
use overhand_paint::Digest;
use overhand_rules::{Face, Saved};
use overhand_store as store;
use parking_lot::Mutex;

/// The width that pictures are kept at, in pixels.
pub(crate) const WIDTH: u32 = 512;
/// Of the cards that nobody has moved yet, only so many get a picture, as a large deck would fill the disk.
const MOST_UNUSED: usize = 300;
const LARGEST_PICTURE: u64 = 16 << 20;

/// One side of a card, whose picture is yet to be kept.
pub(crate) struct WantedSide {
    /// Names the card and the side.
    stem: String,
    pub hash: String,
    /// Whether the card has left the zone that it started in.
    pub is_in_use: bool,
}

/// A folder of pictures, each called `STEM-HASH`.
pub(crate) struct Album {
    folder: PathBuf,
    /// The hash of the picture that each stem has.
    hashes: Mutex<BTreeMap<String, String>>,
}

/// How the name of the picture of a card's side starts.
fn stem_of(key: &str, side: usize) -> String {
    format!("{}-{side}", Digest::of(key.as_bytes()))
}

fn sides(face: &Face) -> impl Iterator<Item = &Picture> {
    [&face.front].into_iter().chain(&face.other_face)
}

impl Album {
    pub fn open(folder: PathBuf) -> Self {
        let mut hashes = BTreeMap::new();
        for name in store::names_in(&folder) {
            if !name.starts_with('.')
                && let Some((stem, hash)) = name.rsplit_once('-')
            {
                hashes.insert(stem.to_owned(), hash.to_owned());
            }
        }
        Self {
            folder,
            hashes: Mutex::new(hashes),
        }
    }

    /// The sides of a game's cards that have no picture here, or an old one. The most needed come last.
    pub fn wanted(&self, saved: &Saved) -> Vec<WantedSide> {
        if !saved.has_been_played() {
            return Vec::new();
        }
        let in_use = saved.keys_in_use();
        let hashes = self.hashes.lock();
        let mut wanted = Vec::new();
        for (position, (key, face)) in saved.faces().iter().enumerate() {
            let is_in_use = in_use.contains(key.as_str());
            if !is_in_use && position >= MOST_UNUSED {
                continue;
            }
            for (side, picture) in sides(face).enumerate() {
                let stem = stem_of(key, side);
                if !picture.hash.is_empty() && hashes.get(&stem) != Some(&picture.hash) {
                    wanted.push(WantedSide {
                        stem,
                        hash: picture.hash.clone(),
                        is_in_use,
                    });
                }
            }
        }
        wanted.sort_by_key(|side| side.is_in_use);
        wanted
    }

    /// Keeps a picture in place of that side's last. A folder that cannot be written is reported by the save itself.
    pub fn keep(&self, side: WantedSide, bytes: &[u8]) {
        let WantedSide { stem, hash, .. } = side;
        _ = store::write(&self.folder.join(format!("{stem}-{hash}")), bytes);
        if let Some(old) = self.hashes.lock().insert(stem.clone(), hash.clone())
            && old != hash
        {
            store::remove_file(&self.folder.join(format!("{stem}-{old}")));
        }
    }

    /// Points the cards of a saved game at the pictures that are here. One that has none shows its name alone.
    pub fn illustrate(&self, saved: &mut Saved) {
        let hashes = self.hashes.lock();
        for (key, face) in saved.faces_mut() {
            let sides = std::iter::once(&mut face.front).chain(&mut face.other_face);
            for (side, picture) in sides.enumerate() {
                picture.hash = hashes.get(&stem_of(key, side)).cloned().unwrap_or_default();
            }
        }
    }

    /// The picture with this hash, if it is here.
    pub fn get(&self, hash: &str) -> Option<Vec<u8>> {
        let name = self.file_with(hash)?;
        let path = store::inside(&self.folder, &name).ok()?;
        store::read(&path, &name, LARGEST_PICTURE).ok()
    }

    fn file_with(&self, hash: &str) -> Option<String> {
        let hashes = self.hashes.lock();
        let (stem, _) = hashes.iter().find(|(_, kept)| *kept == hash)?;
        Some(format!("{stem}-{hash}"))
    }
}
