//! The parts that a scene is made of.

use std::sync::Arc;

use kurbo::{Affine, BezPath, Rect, Shape as _};

use super::{Blend, Drawing, GlyphRun, Paint, PlacedImage, Stroke};
use crate::Color;

/// How far a curve may stray from a true circle, in scene units.
const CURVE_TOLERANCE: f64 = 0.01;

/// One thing that is drawn.
#[derive(Debug, Clone)]
pub enum Node {
    /// A filled or stroked path.
    Shape(Shape),
    /// A picture made of pixels.
    Image(PlacedImage),
    /// A run of text.
    Glyphs(GlyphRun),
    /// A shared vector picture, with the transform from its space to this one.
    Drawing(Arc<Drawing>, Affine),
    /// Nodes that are moved, clipped or faded together.
    Group(Box<Group>),
}

/// A path, with the rule for what counts as its inside.
#[derive(Debug, Clone)]
pub struct Outline {
    /// The path, which clones share.
    pub path: Arc<BezPath>,
    /// Whether it is filled by the even-odd rule, rather than by the non-zero rule.
    pub even_odd: bool,
}

/// An outline and how it is painted.
#[derive(Debug, Clone)]
pub struct Shape {
    /// Where the shape is.
    pub outline: Outline,
    /// What its inside is painted with.
    pub fill: Option<Paint>,
    /// The line along its edge, which is painted over the fill.
    pub stroke: Option<Stroke>,
}

/// Nodes that are moved, clipped or faded together.
#[derive(Debug, Clone)]
pub struct Group {
    /// The template's slot that the group was drawn for, if any.
    pub slot: Option<SlotTag>,
    /// The transform from the children's space to the parent's.
    pub transform: Affine,
    /// The area outside which nothing shows, in the children's space.
    pub clip: Option<Outline>,
    /// What decides how much of each point shows, in the children's space.
    pub mask: Option<Mask>,
    /// How opaque the group is as a whole, from 0 to 1.
    pub opacity: f64,
    /// How it is combined with what lies under it.
    pub blend: Blend,
    /// The children, from the lowest.
    pub nodes: Vec<Node>,
}

/// A drawing that lets a group show only where it is itself painted.
#[derive(Debug, Clone)]
pub struct Mask {
    /// What the mask draws.
    pub nodes: Vec<Node>,
    /// Whether brightness lets the group through, rather than alpha alone.
    pub by_luminance: bool,
}

/// The template's slot that a group was drawn for.
#[derive(Debug, Clone)]
pub struct SlotTag {
    /// The slot's id in its template.
    pub id: Arc<str>,
    /// The slot's box, in the space of its own nodes.
    pub area: Rect,
    /// The upright box round `area` on the card.
    pub frame: Rect,
    /// Whether it reaches the card's edge, and so should continue past the cut.
    pub bleeds: bool,
}

impl Node {
    /// A shape that is only filled.
    pub fn fill(shape: impl Into<Outline>, paint: impl Into<Paint>) -> Self {
        Self::Shape(Shape {
            outline: shape.into(),
            fill: Some(paint.into()),
            stroke: None,
        })
    }

    /// A shape that is only stroked.
    pub fn stroke(shape: impl Into<Outline>, stroke: Stroke) -> Self {
        Self::Shape(Shape {
            outline: shape.into(),
            fill: None,
            stroke: Some(stroke),
        })
    }

    /// Calls `visit` on this node and on all inside it, those in drawings and masks too.
    pub fn walk<'a>(&'a self, visit: &mut impl FnMut(&'a Node)) {
        visit(self);
        match self {
            Self::Drawing(drawing, _) => {
                for node in &drawing.nodes {
                    node.walk(visit);
                }
            }
            Self::Group(group) => {
                for node in &group.nodes {
                    node.walk(visit);
                }
                if let Some(mask) = &group.mask {
                    for node in &mask.nodes {
                        node.walk(visit);
                    }
                }
            }
            Self::Shape(_) | Self::Image(_) | Self::Glyphs(_) => {}
        }
    }

    /// Whether this node, or any inside it, passes the test.
    pub(crate) fn contains(&self, test: impl Fn(&Node) -> bool) -> bool {
        let mut is_found = false;
        self.walk(&mut |node| is_found |= test(node));
        is_found
    }

    /// A box round all that `nodes` paint, if they paint anything.
    pub fn bounds(nodes: &[Node]) -> Option<Rect> {
        nodes
            .iter()
            .filter_map(Self::bounding_box)
            .reduce(|all, one| all.union(one))
    }

    /// A box round all that this node paints, if it paints anything.
    pub(crate) fn bounding_box(&self) -> Option<Rect> {
        match self {
            Self::Shape(shape) => {
                let margin = shape
                    .stroke
                    .as_ref()
                    .map_or(0.0, |stroke| stroke.style.width);
                Some(shape.outline.path.bounding_box().inflate(margin, margin))
            }
            Self::Image(placed) => Some(placed.window),
            Self::Glyphs(run) => run.ink(),
            Self::Drawing(drawing, transform) => {
                Some(transform.transform_rect_bbox(Self::bounds(&drawing.nodes)?))
            }
            Self::Group(group) => {
                let mut bounds = Self::bounds(&group.nodes)?;
                if let Some(clip) = &group.clip {
                    bounds = bounds.intersect(clip.path.bounding_box());
                }
                Some(group.transform.transform_rect_bbox(bounds))
            }
        }
    }

    /// `nodes` painted in one colour, keeping their shapes and transparency.
    pub fn tinted(nodes: Vec<Node>, color: Color) -> Option<Node> {
        let cover = Node::fill(Self::bounds(&nodes)?, color);
        let mut group = Group::of(vec![cover]);
        group.mask = Some(Mask {
            nodes,
            by_luminance: false,
        });
        Some(group.into())
    }
}

impl<S: kurbo::Shape> From<S> for Outline {
    fn from(shape: S) -> Self {
        Self {
            path: Arc::new(shape.into_path(CURVE_TOLERANCE)),
            even_odd: false,
        }
    }
}

impl Group {
    /// A group that changes nothing about its nodes.
    pub fn of(nodes: Vec<Node>) -> Self {
        Self {
            slot: None,
            transform: Affine::IDENTITY,
            clip: None,
            mask: None,
            opacity: 1.0,
            blend: Blend::Normal,
            nodes,
        }
    }

    /// A group that only transforms its nodes.
    pub fn moved(nodes: Vec<Node>, transform: Affine) -> Self {
        Self {
            transform,
            ..Self::of(nodes)
        }
    }

    /// A group that only clips its nodes.
    pub fn clipped(nodes: Vec<Node>, clip: impl Into<Outline>) -> Self {
        Self {
            clip: Some(clip.into()),
            ..Self::of(nodes)
        }
    }

    /// Whether the children must be painted apart, and then laid on the card as one.
    pub(crate) fn needs_layer(&self) -> bool {
        self.opacity < 1.0 || self.blend != Blend::Normal || self.mask.is_some()
    }
}

impl From<Group> for Node {
    fn from(group: Group) -> Self {
        Self::Group(Box::new(group))
    }
}
