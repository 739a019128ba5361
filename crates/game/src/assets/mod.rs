//! The game's fonts, icons and pictures, each read when a card first asks for it.

mod embedded;
mod files;
mod fonts;
mod headers;
mod made_once;
mod subjects;

use std::path::Path;
use std::sync::Arc;

use overhand_paint::Digest;
use overhand_paint::font::FontBook;
use overhand_paint::image::{Image, Picture};
use overhand_paint::kurbo::Vec2;
use overhand_problem::Problem;
use overhand_project::files::{PICTURE_EXTENSIONS, has_extension};
use overhand_project::names;
use overhand_store::Lookup;
use overhand_template::Assets;

use crate::Result;
use crate::frames::{Packs, Symbols};
use crate::vocabulary::Vocabulary;

pub(crate) use embedded::EmbeddedPictures;
pub use files::Files;

/// What a pack calls a picture, whose name may be a private link or a path on the designer's computer.
pub fn picture_key(typed: &str) -> String {
    Digest::of(typed.as_bytes()).to_string()
}

/// Whether a cell's text names a picture, by its extension or by being a link.
pub fn is_picture_name(text: &str) -> bool {
    has_extension(text, PICTURE_EXTENSIONS) || overhand_fetch::is_url(text)
}

/// The slug of a file's name, without its folder and its extension.
fn slug_of_file(file: &str) -> String {
    let stem = Path::new(file).file_stem().unwrap_or_default();
    names::slug(&stem.to_string_lossy())
}

/// All that a template can draw with, in one language.
pub struct GameAssets {
    /// The game's fonts, icons and pictures.
    pub files: Files,
    /// Its tokens and keywords.
    pub vocabulary: Vocabulary,
    /// Its Magic frame packs.
    pub packs: Packs,
    /// The mana symbols that have been fetched.
    pub symbols: Symbols,
}

impl Assets for GameAssets {
    fn fonts(&self) -> &FontBook {
        &self.files.fonts.book
    }

    fn fonts_with(&self, families: &[&'static str]) -> Result<Arc<FontBook>> {
        self.files.fonts_with(families)
    }

    fn broken_font(&self, family: &str) -> Option<Problem> {
        self.files.fonts.fault_of(family)
    }

    fn picture(&self, path: &str) -> Result<Picture> {
        self.files.picture(path)
    }

    fn subject_of(&self, image: &Image) -> Option<Vec2> {
        self.files.subjects.of(image)
    }

    fn icon(&self, name: &str) -> Option<Result<Picture>> {
        let is_file = has_extension(name, PICTURE_EXTENSIONS)
            && matches!(self.files.locate(name), Lookup::Found(_));
        let file = if is_file {
            name
        } else {
            self.files.own_icon(name)?
        };
        Some(self.files.picture(file))
    }

    fn icon_names(&self) -> Vec<&str> {
        self.files.icons.keys().map(String::as_str).collect()
    }

    fn expand(&self, markup: &str, with_keywords: bool) -> String {
        self.vocabulary.expand(markup, with_keywords)
    }
}
