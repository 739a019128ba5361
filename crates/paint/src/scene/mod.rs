//! The settled drawing of one face: shapes, images and placed glyphs.

mod corners;
mod digests;
mod drawing;
mod glyphs;
mod image;
mod node;
mod paint;

use kurbo::{Affine, Rect, Size};

pub use corners::RoundCorner;
pub use drawing::Drawing;
pub use glyphs::{Glyph, GlyphRun};
pub use image::{Header, Image, Loader, PlacedImage};
pub(crate) use image::{ImageSource, ImageStrips, Silhouette};
pub use node::{Group, Mask, Node, Outline, Shape, SlotTag};
pub use paint::{Blend, Gradient, GradientShape, Paint, Stroke};

/// Everything that is drawn on one face of a card.
#[derive(Debug, Clone)]
pub struct Scene {
    /// The size of the trimmed card.
    pub size: Size,
    /// What is drawn, from the lowest.
    pub nodes: Vec<Node>,
}

/// A node that is not a group, with what the groups round it do to it.
pub struct Leaf<'a> {
    /// The node itself.
    pub node: &'a Node,
    /// The transform from its space to the scene's.
    pub transform: Affine,
    /// Whether it is faded, masked or blended together with others.
    pub is_layered: bool,
}

impl Leaf<'_> {
    /// A box in the scene round all that it paints, if it paints anything.
    pub fn bounds(&self) -> Option<Rect> {
        Some(
            self.transform
                .transform_rect_bbox(self.node.bounding_box()?),
        )
    }
}

impl Scene {
    /// The scene that shows `area` of some nodes.
    pub(crate) fn of_area(nodes: Vec<Node>, area: Rect) -> Self {
        let to_origin = Affine::translate(-area.origin().to_vec2());
        Self {
            size: area.size(),
            nodes: vec![Group::moved(nodes, to_origin).into()],
        }
    }

    /// Every node that is not a group, in the order of painting.
    pub fn leaves(&self) -> Vec<Leaf<'_>> {
        let mut leaves = Vec::new();
        for node in &self.nodes {
            gather_leaves(
                Leaf {
                    node,
                    transform: Affine::IDENTITY,
                    is_layered: false,
                },
                &mut leaves,
            );
        }
        leaves
    }

    /// Whether it starts with a shape that covers all of it in solid paint, so that no pixel can be transparent.
    pub fn has_solid_ground(&self) -> bool {
        let Some(Node::Shape(ground)) = self.nodes.first() else {
            return false;
        };
        let covered = kurbo::Shape::area(&*ground.outline.path).abs();
        ground.fill.as_ref().is_some_and(Paint::is_opaque)
            && covered >= self.size.area() * 0.999_999
    }

    /// Replaces art that is far finer than `dpi` with art that is scaled down to that.
    pub fn limit_resolution(&mut self, dpi: f64) {
        limit_resolution(&mut self.nodes, Affine::IDENTITY, dpi);
    }

    /// Calls `visit` on every node, those in drawings and masks too.
    pub fn walk<'a>(&'a self, visit: &mut impl FnMut(&'a Node)) {
        for node in &self.nodes {
            node.walk(visit);
        }
    }

    /// The part of the scene that `keep` accepts. A group that it rejects is left out whole.
    pub fn part(&self, keep: &impl Fn(&Node) -> bool) -> Scene {
        Scene {
            size: self.size,
            nodes: kept_nodes(&self.nodes, keep),
        }
    }
}

/// Adds `candidate` if it is a leaf, and the leaves inside it if it is a group.
fn gather_leaves<'a>(candidate: Leaf<'a>, leaves: &mut Vec<Leaf<'a>>) {
    let Node::Group(group) = candidate.node else {
        leaves.push(candidate);
        return;
    };
    let transform = candidate.transform * group.transform;
    let is_layered = candidate.is_layered || group.needs_layer();
    for node in &group.nodes {
        gather_leaves(
            Leaf {
                node,
                transform,
                is_layered,
            },
            leaves,
        );
    }
}

fn limit_resolution(nodes: &mut [Node], transform: Affine, dpi: f64) {
    // A JPEG that is scaled must be compressed again, which a smaller saving is not worth.
    const TOLERATED_EXCESS: f64 = 1.25;
    for node in nodes {
        match node {
            Node::Group(group) => {
                limit_resolution(&mut group.nodes, transform * group.transform, dpi)
            }
            Node::Image(placed) if placed.image.is_file() => {
                let actual_dpi = placed.dpi(transform);
                if actual_dpi > dpi * TOLERATED_EXCESS {
                    placed.image = placed.image.scaled(dpi / actual_dpi);
                }
            }
            _ => {}
        }
    }
}

fn kept_nodes(nodes: &[Node], keep: &impl Fn(&Node) -> bool) -> Vec<Node> {
    let mut kept = Vec::new();
    for node in nodes {
        if !keep(node) {
            continue;
        }
        if let Node::Group(group) = node {
            let group = Group {
                nodes: kept_nodes(&group.nodes, keep),
                ..Group::clone(group)
            };
            kept.push(group.into());
        } else {
            kept.push(node.clone());
        }
    }
    kept
}
