//! Art that may be either pixels or vectors.

use std::sync::Arc;

use kurbo::{Affine, Rect, Size};
use overhand_problem::Problem;

use crate::scene::Image;
use crate::{Color, Digest, Drawing, Group, Node, PlacedImage};

/// Art or an icon, in pixels or in vectors.
#[derive(Debug, Clone)]
pub enum Picture {
    /// A picture made of pixels.
    Image(Arc<Image>),
    /// A picture made of vectors.
    Drawing(Arc<Drawing>),
}

impl Picture {
    /// Its size in its own units, which gives its proportions.
    pub fn size(&self) -> Size {
        match self {
            Self::Image(image) => image.size(),
            Self::Drawing(drawing) => drawing.size,
        }
    }

    /// A digest of all that decides how it looks.
    pub fn digest(&self) -> Digest {
        match self {
            Self::Image(image) => image.digest(),
            Self::Drawing(drawing) => drawing.digest(),
        }
    }

    /// A warning for each part of its file that cannot be drawn.
    pub fn warnings(&self) -> &[Problem] {
        match self {
            Self::Image(image) => &image.warnings,
            Self::Drawing(drawing) => &drawing.warnings,
        }
    }

    /// Gives its warnings to a picture that has just been made, and is not shared yet.
    pub(super) fn with_warnings(mut self, warnings: Vec<Problem>) -> Self {
        let own = match &mut self {
            Self::Image(image) => Arc::get_mut(image).map(|image| &mut image.warnings),
            Self::Drawing(drawing) => Arc::get_mut(drawing).map(|drawing| &mut drawing.warnings),
        };
        if let Some(own) = own {
            *own = warnings;
        }
        self
    }

    /// Whether it has no colours of its own.
    pub fn is_monochrome(&self) -> bool {
        matches!(self, Self::Drawing(drawing) if drawing.monochrome)
    }

    /// The picture stretched over `rect`, showing only inside `window`, and all in `tint` if given.
    pub fn place(&self, rect: Rect, window: Rect, tint: Option<Color>) -> Option<Node> {
        let window = window.intersect(rect);
        if window.is_zero_area() {
            return None;
        }
        match self {
            Self::Image(image) => {
                let node = Node::Image(PlacedImage {
                    image: image.clone(),
                    rect,
                    window,
                });
                match tint {
                    Some(tint) => Node::tinted(vec![node], tint),
                    None => Some(node),
                }
            }
            Self::Drawing(drawing) => {
                let x_scale = rect.width() / drawing.size.width;
                let y_scale = rect.height() / drawing.size.height;
                let placement = Affine::new([x_scale, 0.0, 0.0, y_scale, rect.x0, rect.y0]);
                let drawing = match tint {
                    Some(tint) => drawing.tinted(tint),
                    None => drawing.clone(),
                };
                let node = Node::Drawing(drawing, placement);
                if window == rect {
                    Some(node)
                } else {
                    Some(Group::clipped(vec![node], window).into())
                }
            }
        }
    }
}
