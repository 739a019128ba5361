//! `add`: copies a theme, a font or a frame pack into a game or the user's library.

mod fonts;
mod frames;
mod themes;

use std::path::PathBuf;

pub use fonts::add_font;
pub use frames::{add_frames, checked_pack, pack_files};
pub use themes::{add_theme, theme_files, themes};

/// Where something is added.
#[derive(Debug, Clone)]
pub enum Destination {
    /// The game in this folder.
    Game(PathBuf),
    /// The user's library, which all games can copy from.
    Library,
}

impl Destination {
    fn folder(&self) -> PathBuf {
        match self {
            Self::Game(folder) => folder.strip_prefix(".").unwrap_or(folder).to_owned(),
            Self::Library => overhand_store::library(),
        }
    }
}
