//! The slices that a book's column is made of. A page may end between two strips, and never inside one.

use std::rc::Rc;

use overhand_paint::Node;

use crate::look::PanelKind;

/// A line of text, a row of pictures, a row of a table, or empty room.
#[derive(Clone, Default)]
pub(crate) struct Strip {
    pub height: f64,
    /// The room above it, which the top of a page does without.
    pub space_before: f64,
    /// What it draws, measured from its own top and from the page's left edge.
    pub nodes: Vec<Node>,
    /// Pictures that may shrink a little, together with the strip, to fit at the foot of a page.
    pub pictures: Vec<Shrinkable>,
    /// What it says, for a reader who cannot see it.
    pub text: String,
    /// The byte of the source that it comes from, if it comes from any.
    pub offset: Option<usize>,
    pub keeps_with_next: bool,
    pub starts_page: bool,
    /// Whether it is only the room between a panel's edge and what is in the panel.
    pub is_padding: bool,
    /// The panels that it lies on.
    pub panels: Vec<Panel>,
    /// What goes above it if it starts a page, which is the header of its table.
    pub header: Option<Rc<[Strip]>>,
    /// The heading that it is the first line of.
    pub heading: Option<Heading>,
}

impl Strip {
    pub fn of(height: f64, nodes: Vec<Node>) -> Self {
        Self {
            height,
            nodes,
            ..Self::default()
        }
    }

    /// The height of some strips that stand at the top of a page.
    pub fn total_height(strips: &[Self]) -> f64 {
        let spaces: f64 = strips.iter().skip(1).map(|strip| strip.space_before).sum();
        spaces + strips.iter().map(|strip| strip.height).sum::<f64>()
    }
}

/// A picture that shrinks towards the point of the strip's top that is above its middle.
#[derive(Clone)]
pub(crate) struct Shrinkable {
    pub node: Node,
    pub middle: f64,
}

/// A box behind some strips, which goes on wherever they do.
#[derive(Clone, Copy)]
pub(crate) struct Panel {
    /// A panel that lies on another has a higher number.
    pub number: usize,
    pub kind: PanelKind,
    pub left: f64,
    pub right: f64,
    pub padding: f64,
}

#[derive(Clone)]
pub(crate) struct Heading {
    pub level: usize,
    /// Its words without their emphasis.
    pub words: String,
}

/// A heading, and where it has come to stand.
#[derive(Clone)]
pub struct Section {
    /// Its words.
    pub title: String,
    /// Its level, where 1 is the highest.
    pub level: usize,
    /// The number of its page, counted from 1.
    pub page: usize,
}
