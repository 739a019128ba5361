//! Faces drawn for the page. Lengths are pixels at 300 dpi, from the top left of the trimmed card.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use super::{EditionName, ProblemView};

#[derive(Debug, Default, Deserialize, TS)]
#[ts(optional_fields)]
pub struct DrawRequest {
    pub card: String,
    pub edition: Option<EditionName>,
    /// In place of the card's own. One for backs is drawn as its back.
    pub template: Option<String>,
    /// Cells by column, as they are being typed. Nothing is saved.
    pub cells: Option<BTreeMap<String, String>>,
    /// Likewise a proxy's whole design, but for its `data`, and its collection.
    pub design: Option<Value>,
    pub collection: Option<Value>,
    pub with_back: Option<bool>,
    pub with_slots: Option<bool>,
    pub with_art: Option<bool>,
    /// How far the picture continues past the cut.
    pub bleed: Option<f64>,
}

#[derive(Default, Serialize, TS)]
pub struct Drawing {
    /// None if it could not be drawn.
    pub front: Option<FaceView>,
    pub back: Option<FaceView>,
    pub problems: Vec<ProblemView>,
}

#[derive(Clone, Serialize, TS)]
pub struct FaceView {
    /// Its picture is `api/picture/HASH/WIDTH`.
    pub hash: String,
    pub width: f64,
    pub height: f64,
    /// An SVG path along the cut.
    pub cut: String,
    /// How far text should keep from the cut.
    pub safe: f64,
    pub template: String,
    /// In the order of painting. A repeated slot is there several times, and one that shows nothing not at all.
    pub slots: Vec<SlotBox>,
    /// One for each picture of the card's own that it shows.
    pub art: Vec<ArtLayers>,
}

#[derive(Clone, Serialize, TS)]
pub struct SlotBox {
    /// The ids of the slots that it is in, then its own.
    pub path: Vec<String>,
    /// x, y, width and height, before `matrix`.
    pub rect: [f64; 4],
    /// Takes `rect` to the card, as CSS's `matrix()` does.
    pub matrix: [f64; 6],
    /// For a text: the size that it came out at, and whether it fits.
    pub size: Option<f64>,
    pub fits: bool,
}

/// A face taken apart, so that the page can move its art with no help: `under`, then `picture` as far as the opacity of
/// `mask` lets it show, then `over`. Each is a picture's hash.
#[derive(Clone, Serialize, TS)]
pub struct ArtLayers {
    /// Which of a proxy's faces it belongs to.
    pub face: usize,
    pub under: String,
    pub mask: String,
    pub over: String,
    pub picture: String,
    /// The picture's own width and height.
    pub pixels: [f64; 2],
    /// The window, and where the whole picture now lies, before `matrix`.
    pub window: [f64; 4],
    pub placed: [f64; 4],
    pub matrix: [f64; 6],
    /// The part of the picture that is used, from 0 to 1. At a zoom of 1 it just covers the window, and the focus is
    /// the point of it that lies nearest the window's middle.
    pub crop: [f64; 4],
}
