//! Vector pictures that are drawn in many places.

use std::sync::Arc;

use kurbo::Size;
use overhand_problem::Problem;

use super::{Group, Node, digests};
use crate::{Color, Digest};

/// A vector picture that many cards share, such as an icon.
#[derive(Debug)]
pub struct Drawing {
    /// Its size in the space of its own nodes.
    pub size: Size,
    /// What it draws, from the lowest.
    pub nodes: Vec<Node>,
    /// Whether it takes the colour of the text that it stands in.
    pub monochrome: bool,
    /// What was lost of the SVG that it is made from.
    pub(crate) warnings: Vec<Problem>,
    digest: Digest,
}

impl Drawing {
    /// Makes a drawing, and works out its digest once for all its uses.
    pub fn new(size: Size, nodes: Vec<Node>, monochrome: bool) -> Arc<Self> {
        Arc::new(Self {
            digest: digests::of_nodes(size, &nodes),
            size,
            nodes,
            monochrome,
            warnings: Vec::new(),
        })
    }

    /// A digest of everything in it that reaches a pixel.
    pub fn digest(&self) -> Digest {
        self.digest
    }

    /// A copy that is all in one colour, and still made of vectors.
    pub fn tinted(&self, color: Color) -> Arc<Self> {
        Self::new(self.size, tinted_nodes(&self.nodes, color), false)
    }
}

fn tinted_nodes(nodes: &[Node], color: Color) -> Vec<Node> {
    nodes
        .iter()
        .filter_map(|node| tinted_node(node, color))
        .collect()
}

fn tinted_node(node: &Node, color: Color) -> Option<Node> {
    match node {
        Node::Shape(shape) => {
            let mut shape = shape.clone();
            if let Some(fill) = &mut shape.fill {
                *fill = fill.tinted(color);
            }
            if let Some(stroke) = &mut shape.stroke {
                stroke.paint = stroke.paint.tinted(color);
            }
            Some(Node::Shape(shape))
        }
        Node::Group(group) => {
            let group = Group {
                nodes: tinted_nodes(&group.nodes, color),
                ..Group::clone(group)
            };
            Some(group.into())
        }
        Node::Drawing(drawing, transform) => Some(Node::Drawing(drawing.tinted(color), *transform)),
        Node::Image(_) | Node::Glyphs(_) => Node::tinted(vec![node.clone()], color),
    }
}
