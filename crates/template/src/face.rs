//! What a template gives back for one face.

use std::sync::Arc;

use overhand_paint::image::Image;
use overhand_paint::kurbo::Rect;
use overhand_paint::{Color, Digest, Outline, Scene};
use overhand_problem::{Place, Problem};

/// A face that could be drawn.
#[derive(Debug, Clone)]
pub struct Face {
    /// The settled drawing.
    pub scene: Scene,
    /// Where the card is cut.
    pub cut: Outline,
    /// The name of the cut's shape: `rectangle`, `circle` or `hexagon`.
    pub shape: &'static str,
    /// How far text should keep from the cut, in pixels.
    pub safe_margin: f64,
    /// The content hash. It covers the values read, the template as applied, and its fonts and pictures.
    pub hash: Digest,
    /// What may not have come out as the user meant.
    pub warnings: Vec<Problem>,
    /// Each text, in the order of painting.
    pub texts: Vec<SetText>,
    /// Each image file that it shows, and the cell or template that names it.
    pub images: Vec<(Arc<Image>, Place)>,
    /// The icons from the bundled library that it shows.
    pub library_icons: Vec<&'static str>,
    /// Whether the slots that may continue need more room than it has.
    pub is_too_full: bool,
    /// The faces on which those slots go on.
    pub rest: Vec<Face>,
}

/// How one text slot came out.
#[derive(Debug, Clone)]
pub struct SetText {
    /// The slot's id.
    pub slot: String,
    /// The cell that the text came from, or else the card's row.
    pub place: Place,
    /// The size that it was set at, in pixels.
    pub size: f64,
    /// Whether it fits its box at that size.
    pub fits: bool,
    /// The words of each line.
    pub lines: Vec<String>,
    /// The box round its letters, on the card.
    pub ink: Option<Rect>,
    /// Its colour, if no outline, shadow or gradient helps to set it off from what lies beneath.
    pub plain_color: Option<Color>,
    /// The group whose size it shares.
    pub fit_group: Option<FitGroup>,
}

/// Texts that share one size throughout a deck.
#[derive(Debug, Clone, PartialEq)]
pub struct FitGroup {
    /// The name that the template gives the group.
    pub name: String,
    /// The share of the group's texts that must fit at its size. The rest shrink on their own.
    pub share: f64,
}
