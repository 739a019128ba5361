//! What a template is given to draw one face.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use overhand_paint::Color;
use overhand_paint::font::FontBook;
use overhand_paint::image::{Image, Picture};
use overhand_paint::kurbo::Vec2;
use overhand_paint::text::RichText;
use overhand_problem::{Place, Problem};

use crate::{Fields, ReadLog};

/// The game's files, as far as a template needs them. A warning says that a file is missing, and the card is drawn
/// without it. An error says that the file is broken or lies outside the game, and the card is not drawn.
pub trait Assets: Sync {
    /// The bundled fonts and the game's own.
    fn fonts(&self) -> &FontBook;
    /// The game's fonts together with these Noto families, which are fetched if need be.
    fn fonts_with(&self, families: &[&'static str]) -> Result<Arc<FontBook>, Problem>;
    /// The fault in the file that seems to be `family`'s, if there is one.
    fn broken_font(&self, family: &str) -> Option<Problem>;
    /// The picture that a template or a cell names by `path`.
    fn picture(&self, path: &str) -> Result<Picture, Problem>;
    /// The point of a picture that its subject is at, in shares of its size.
    fn subject_of(&self, image: &Image) -> Option<Vec2>;
    /// The game's own icon of that name, if it has one.
    fn icon(&self, name: &str) -> Option<Result<Picture, Problem>>;
    /// The names of the game's own icons.
    fn icon_names(&self) -> Vec<&str>;
    /// Rich text with the game's own tokens, and perhaps its keywords, spelled out as markup.
    fn expand(&self, markup: &str, with_keywords: bool) -> String;
}

/// The bold, italics and colour that a workbook has inside a card's cells.
pub trait CellStyles: Sync {
    /// Adds them to a slot's text, and describes what it has added for the card's hash.
    fn lay_over(&self, slot: &SlotText<'_>, text: &mut RichText) -> String;
}

/// What a text slot shows, and how it is set.
pub struct SlotText<'a> {
    /// Its value, before any markup is read.
    pub text: &'a str,
    /// The cell that the value came from.
    pub place: &'a Place,
    /// The colour of its letters.
    pub ink: Color,
    /// Whether its letters are italic.
    pub is_italic: bool,
}

/// All that one face is drawn from.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    /// What expressions see: `card`, `parts`, `deck`, `game` and `tables`.
    pub model: &'a Fields,
    /// The card's row, where a problem is reported if no cell caused it.
    pub place: &'a Place,
    /// The code of the language that the card is drawn in.
    pub language: &'a str,
    /// The game's fonts, pictures and icons.
    pub assets: &'a dyn Assets,
    /// The size that each fit group has settled on.
    pub group_sizes: &'a BTreeMap<String, f64>,
    /// What a stand-in picture is made from, unless its slot has a seed of its own.
    pub seed: &'a str,
    /// The keys of the columns of all the game's decks, since one template may serve decks with different columns.
    /// It is `None` for a card that has no sheet, and so no fixed set of fields.
    pub columns: Option<&'a BTreeSet<String>>,
    /// The font for Chinese characters that the rest of the sheet calls for, if it is Japanese or Korean.
    pub usual_download: Option<&'static str>,
    /// The styles inside the card's cells, if they have any.
    pub cell_styles: Option<&'a dyn CellStyles>,
    /// If it is set, the cells that the template reads are added to it.
    pub read_log: Option<&'a ReadLog>,
}
