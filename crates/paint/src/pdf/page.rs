//! What a document's pages are made of.

use kurbo::{Affine, Rect, Size, Vec2};
use pdf_writer::Ref;

use crate::{Digest, Node};

/// A scene that is in the document, and can be put on any number of pages.
#[derive(Debug, Clone, Copy)]
pub struct Face {
    pub(super) form: Ref,
    pub(super) digest: Digest,
    /// The size of the scene.
    pub size: Size,
}

/// One page. Its places are in scene units, from the top left of the paper.
#[derive(Debug, Clone)]
pub struct Page {
    /// The size of the paper.
    pub size: Size,
    /// Each face, with the transform that takes it to its place.
    pub faces: Vec<(Face, Affine)>,
    /// The part of the paper outside which the faces do not show, if there is one.
    pub window: Option<Rect>,
    /// Shapes and text drawn over the faces, such as crop marks.
    pub marks: Vec<Node>,
    /// How far the cut lies inside the page, if the page is one card.
    pub bleed: Option<Vec2>,
}

impl Page {
    /// A page with nothing on it.
    pub fn blank(size: Size) -> Self {
        Self {
            size,
            faces: Vec::new(),
            window: None,
            marks: Vec::new(),
            bleed: None,
        }
    }

    /// A page that is one face, `bleed` included.
    pub fn of(face: Face, bleed: Vec2) -> Self {
        Self {
            faces: vec![(face, Affine::IDENTITY)],
            bleed: Some(bleed),
            ..Self::blank(face.size)
        }
    }
}
