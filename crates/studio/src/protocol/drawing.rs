//! Faces drawn for the page. Lengths are pixels at 300 dpi, from the top left of the trimmed card.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use super::{EditionName, ProblemView};

/// A card to draw, perhaps with changes that have not been saved.
#[derive(Debug, Default, Deserialize, TS)]
#[ts(optional_fields)]
pub struct DrawRequest {
    /// The card's key.
    pub card: String,
    /// The language and variant.
    pub edition: Option<EditionName>,
    /// A template to use in place of the card's own. One for backs is drawn as its back.
    pub template: Option<String>,
    /// Cells by column, as they are being typed. Nothing is saved.
    pub cells: Option<BTreeMap<String, String>>,
    /// A proxy's whole design, but for its `data`, as it is being edited.
    pub design: Option<Value>,
    /// A proxy's collection, as it is being edited.
    pub collection: Option<Value>,
    /// Whether to draw its back too.
    pub with_back: Option<bool>,
    /// Whether to say where each slot lies.
    pub with_slots: Option<bool>,
    /// Whether to take each face apart round its art.
    pub with_art: Option<bool>,
    /// How far the picture continues past the cut.
    pub bleed: Option<f64>,
}

/// A card that has been drawn.
#[derive(Default, Serialize, TS)]
pub struct Drawing {
    /// The front, or none if it could not be drawn.
    pub front: Option<FaceView>,
    /// The back, if it was asked for and the card has one.
    pub back: Option<FaceView>,
    /// The faces of the further cards on which its text goes on, if the back was asked for.
    pub further: Vec<FaceView>,
    /// What went wrong in drawing it.
    pub problems: Vec<ProblemView>,
}

/// One side of a drawn card.
#[derive(Clone, Serialize, TS)]
pub struct FaceView {
    /// Whether it is shown with round corners, as a finished card has them.
    pub is_card: bool,
    /// Names its picture for the picture route.
    pub hash: String,
    /// The width of the trimmed card.
    pub width: f64,
    /// The height of the trimmed card.
    pub height: f64,
    /// An SVG path along the cut.
    pub cut: String,
    /// How far text should keep from the cut.
    pub safe: f64,
    /// The id of the template that drew it.
    pub template: String,
    /// In the order of painting. A repeated slot is there several times, and one that shows nothing not at all.
    pub slots: Vec<SlotBox>,
    /// One for each picture of the card's own that it shows.
    pub art: Vec<ArtLayers>,
}

/// Where a slot has come to lie.
#[derive(Clone, Serialize, TS)]
pub struct SlotBox {
    /// The ids of the slots that it is in, then its own.
    pub path: Vec<String>,
    /// x, y, width and height, before `matrix`.
    pub rect: [f64; 4],
    /// Takes `rect` to the card, as CSS's `matrix()` does.
    pub matrix: [f64; 6],
    /// For a text, the size that it came out at.
    pub size: Option<f64>,
    /// False for a text that overflows.
    pub fits: bool,
}

/// A face taken apart, so that the page can move its art with no help: `under`, then `picture` as far as the opacity of
/// `mask` lets it show, then `over`. Each is a picture's hash.
#[derive(Clone, Serialize, TS)]
pub struct ArtLayers {
    /// Which of a proxy's faces it belongs to.
    pub face: usize,
    /// All that is painted before the art.
    pub under: String,
    /// The shape of the art's window.
    pub mask: String,
    /// All that is painted after the art.
    pub over: String,
    /// The whole of the art.
    pub picture: String,
    /// The picture's own width and height.
    pub pixels: [f64; 2],
    /// Where the art can be seen, before `matrix`.
    pub window: [f64; 4],
    /// Where the whole picture lies, before `matrix`.
    pub placed: [f64; 4],
    /// Takes `window` and `placed` to the card.
    pub matrix: [f64; 6],
    /// The part of the picture that is used, from 0 to 1. At a zoom of 1 it just covers the window, and the focus is
    /// the point of it that lies nearest the window's middle.
    pub crop: [f64; 4],
}
