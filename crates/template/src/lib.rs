//! The template language. A [`Template`] says where and how, a card's model says what, and
//! [`Template::draw`] makes the two a scene.

mod canvas;
pub mod columns;
mod compose;
mod element;
mod expr;
mod flow;
pub mod icons;
pub mod language;
mod load;
mod model;
pub mod palette;
mod references;
mod shapes;
mod stand_in;
pub mod themes;
mod values;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use overhand_paint::font::FontBook;
use overhand_paint::image::{Image, Picture};
use overhand_paint::kurbo::Rect;
use overhand_paint::{Color, Digest, Outline, Scene};
use overhand_problem::{Place, Problem};

pub use canvas::SIZES;
pub use element::{font_for, font_of_script};
pub use expr::{Condition, ReadLog, UNTRANSLATED};
pub use load::{Overrides, Slot, Template};
pub use model::{Data, Datum, Fields};

/// The game's files, as far as a template needs them. A warning says that a file is missing, and the card
/// is drawn without it; an error says that it is broken or out of bounds, and costs the card.
pub trait Assets: Sync {
    fn fonts(&self) -> &FontBook;
    /// The game's fonts together with these Noto families, which are fetched if need be.
    fn fonts_with(&self, families: &[&'static str]) -> Result<Arc<FontBook>, Problem>;
    /// The fault in the file that seems to be `family`'s, if there is one.
    fn broken_font(&self, family: &str) -> Option<Problem>;
    fn picture(&self, path: &str) -> Result<Picture, Problem>;
    /// One of the game's own icons.
    fn icon(&self, name: &str) -> Option<Result<Picture, Problem>>;
    fn icon_names(&self) -> Vec<&str>;
    /// Rich text with the game's own tokens, and perhaps its keywords, spelled out as markup.
    fn expand(&self, markup: &str, with_keywords: bool) -> String;
}

/// All that one face is drawn from.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    /// What expressions see: `card`, `parts`, `deck`, `game` and `tables`.
    pub model: &'a Fields,
    /// The card's row.
    pub place: &'a Place,
    pub language: &'a str,
    pub assets: &'a dyn Assets,
    /// The size that each fit group has settled on.
    pub group_sizes: &'a BTreeMap<String, f64>,
    /// What a stand-in picture is made from, unless its slot has a seed of its own.
    pub seed: &'a str,
    /// The keys of the columns of all the game's decks, since one template may serve decks with different columns.
    /// None for a card that has no sheet, whose fields come and go.
    pub columns: Option<&'a BTreeSet<String>>,
    /// The font for Chinese characters that the rest of the sheet calls for, if it is Japanese or Korean.
    pub usual_download: Option<&'static str>,
    /// Set to learn which cells the template reads.
    pub read_log: Option<&'a ReadLog>,
}

/// A face that could be drawn.
#[derive(Debug, Clone)]
pub struct Face {
    pub scene: Scene,
    /// Where the card is cut.
    pub cut: Outline,
    /// `rectangle`, `circle` or `hexagon`.
    pub shape: &'static str,
    /// How far text should keep from the cut.
    pub safe_margin: f64,
    /// Covers what the face says and how: the values read, the template as applied, its fonts and pictures.
    pub hash: Digest,
    pub warnings: Vec<Problem>,
    pub texts: Vec<SetText>,
    /// Each image file that it shows, and the cell or template that names it.
    pub images: Vec<(Arc<Image>, Place)>,
    /// The icons from the bundled library that it shows.
    pub library_icons: Vec<&'static str>,
}

/// How one text slot came out.
#[derive(Debug, Clone)]
pub struct SetText {
    pub slot: String,
    pub place: Place,
    pub size: f64,
    pub fits: bool,
    pub lines: Vec<String>,
    /// Round its letters, on the card.
    pub ink: Option<Rect>,
    /// Its colour, if that alone must set it off from what lies beneath.
    pub plain_color: Option<Color>,
    pub fit_group: Option<FitGroup>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct FitGroup {
    pub name: String,
    /// The share of the group's texts that must fit at its size. The rest shrink on their own.
    pub share: f64,
}
