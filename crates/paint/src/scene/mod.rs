//! The settled drawing of one face: shapes, images and placed glyphs.

mod fingerprint;
mod paint;

use std::ops::Range;
use std::sync::Arc;

use kurbo::{Affine, BezPath, Point, Rect, Shape as _, Size};

pub use paint::{Blend, Gradient, GradientShape, Paint, Stroke};

use crate::font::Font;
use crate::image::Image;
use crate::{Color, Digest};

/// How far a curve may stray from a true circle, in scene units.
const CURVE_TOLERANCE: f64 = 0.01;

#[derive(Debug, Clone)]
pub struct Scene {
    /// The trimmed card.
    pub size: Size,
    pub nodes: Vec<Node>,
}

#[derive(Debug, Clone)]
pub enum Node {
    Shape(Shape),
    Image(PlacedImage),
    Glyphs(GlyphRun),
    Drawing(Arc<Drawing>, Affine),
    Group(Box<Group>),
}

#[derive(Debug, Clone)]
pub struct Outline {
    pub path: Arc<BezPath>,
    pub even_odd: bool,
}

#[derive(Debug, Clone)]
pub struct Shape {
    pub outline: Outline,
    pub fill: Option<Paint>,
    pub stroke: Option<Stroke>,
}

#[derive(Debug, Clone)]
pub struct PlacedImage {
    pub image: Arc<Image>,
    /// Where the whole image would lie.
    pub rect: Rect,
    /// The part of `rect` that shows.
    pub window: Rect,
}

#[derive(Debug, Clone)]
pub struct GlyphRun {
    pub font: Font,
    pub size: f64,
    /// Below 1 where the text is squeezed.
    pub x_scale: f64,
    /// The lean of a made-up italic, as run over rise.
    pub slant: f64,
    /// Clear where other nodes draw the glyphs, and the run is only there to be searched and copied.
    pub color: Color,
    pub text: String,
    pub glyphs: Vec<Glyph>,
}

#[derive(Debug, Clone)]
pub struct Glyph {
    pub id: u16,
    /// On the baseline.
    pub at: Point,
    /// The part of the run's text that this glyph stands for.
    pub text: Range<usize>,
}

/// A vector picture that many cards share, such as an icon.
#[derive(Debug)]
pub struct Drawing {
    pub size: Size,
    pub nodes: Vec<Node>,
    /// Whether it takes the colour of the text that it stands in.
    pub monochrome: bool,
    digest: Digest,
}

#[derive(Debug, Clone)]
pub struct Group {
    pub slot: Option<SlotTag>,
    pub transform: Affine,
    /// The clip and the mask lie in the space of the children.
    pub clip: Option<Outline>,
    pub mask: Option<Mask>,
    pub opacity: f64,
    pub blend: Blend,
    pub nodes: Vec<Node>,
}

#[derive(Debug, Clone)]
pub struct Mask {
    pub nodes: Vec<Node>,
    /// Whether brightness lets the group through, rather than alpha alone.
    pub by_luminance: bool,
}

/// The template's slot that a group was drawn for.
#[derive(Debug, Clone)]
pub struct SlotTag {
    pub id: Arc<str>,
    /// Its box in the space of its own nodes, and round that on the card.
    pub area: Rect,
    pub frame: Rect,
    /// Whether it reaches the card's edge, and so should continue past the cut.
    pub bleeds: bool,
}

/// A node that is no group, with the way from its space to the scene's.
pub struct Leaf<'a> {
    pub node: &'a Node,
    pub transform: Affine,
    /// Whether it is faded, masked or blended together with others.
    pub is_layered: bool,
}

impl Leaf<'_> {
    pub fn bounds(&self) -> Option<Rect> {
        Some(
            self.transform
                .transform_rect_bbox(Node::bounds(std::slice::from_ref(self.node))?),
        )
    }
}

impl PlacedImage {
    /// Its pixels to the inch, the way that has fewer.
    pub fn dpi(&self, transform: Affine) -> f64 {
        let ([a, b, c, d, ..], own) = (transform.as_coeffs(), self.image.size());
        let shown = Size::new(
            self.rect.width() * libm::hypot(a, b),
            self.rect.height() * libm::hypot(c, d),
        );
        crate::DPI * (own.width / shown.width).min(own.height / shown.height)
    }
}

impl Scene {
    /// In the order of painting.
    pub fn leaves(&self) -> Vec<Leaf<'_>> {
        fn gather<'a>(
            nodes: &'a [Node],
            transform: Affine,
            is_layered: bool,
            all: &mut Vec<Leaf<'a>>,
        ) {
            for node in nodes {
                match node {
                    Node::Group(group) => {
                        gather(
                            &group.nodes,
                            transform * group.transform,
                            is_layered || group.needs_layer(),
                            all,
                        );
                    }
                    _ => all.push(Leaf {
                        node,
                        transform,
                        is_layered,
                    }),
                }
            }
        }
        let mut all = Vec::new();
        gather(&self.nodes, Affine::IDENTITY, false, &mut all);
        all
    }

    /// Has art that is far finer than `dpi` scaled down to that.
    pub fn limit_resolution(&mut self, dpi: f64) {
        // A smaller saving is not worth losing a JPEG's own bytes for.
        const TOLERATED: f64 = 1.25;
        fn limit(nodes: &mut [Node], transform: Affine, dpi: f64) {
            for node in nodes {
                match node {
                    Node::Group(group) => limit(&mut group.nodes, transform * group.transform, dpi),
                    Node::Image(placed)
                        if placed.image.is_file() && placed.dpi(transform) > dpi * TOLERATED =>
                    {
                        placed.image = placed.image.scaled(dpi / placed.dpi(transform));
                    }
                    _ => {}
                }
            }
        }
        limit(&mut self.nodes, Affine::IDENTITY, dpi);
    }

    /// Calls `visit` on every node, those in drawings and masks too.
    pub fn walk<'a>(&'a self, visit: &mut impl FnMut(&'a Node)) {
        self.nodes.iter().for_each(|node| node.walk(visit));
    }

    /// The part of the scene that `keep` accepts. A group that it rejects, such as a slot's, goes whole.
    pub fn part(&self, keep: &impl Fn(&Node) -> bool) -> Scene {
        fn filter(nodes: &[Node], keep: &impl Fn(&Node) -> bool) -> Vec<Node> {
            let kept = nodes
                .iter()
                .filter(|node| keep(node))
                .map(|node| match node {
                    Node::Group(group) => Group {
                        nodes: filter(&group.nodes, keep),
                        ..(**group).clone()
                    }
                    .into(),
                    other => other.clone(),
                });
            kept.collect()
        }
        Scene {
            size: self.size,
            nodes: filter(&self.nodes, keep),
        }
    }
}

impl Node {
    pub fn fill(shape: impl Into<Outline>, paint: impl Into<Paint>) -> Self {
        Self::Shape(Shape {
            outline: shape.into(),
            fill: Some(paint.into()),
            stroke: None,
        })
    }

    pub fn stroke(shape: impl Into<Outline>, stroke: Stroke) -> Self {
        Self::Shape(Shape {
            outline: shape.into(),
            fill: None,
            stroke: Some(stroke),
        })
    }

    pub fn walk<'a>(&'a self, visit: &mut impl FnMut(&'a Node)) {
        visit(self);
        match self {
            Self::Drawing(drawing, _) => drawing.nodes.iter().for_each(|node| node.walk(visit)),
            Self::Group(group) => {
                let masking = group.mask.iter().flat_map(|mask| &mask.nodes);
                group
                    .nodes
                    .iter()
                    .chain(masking)
                    .for_each(|node| node.walk(visit));
            }
            _ => {}
        }
    }

    /// A box round all that `nodes` paint, if they paint anything.
    pub fn bounds(nodes: &[Node]) -> Option<Rect> {
        let each = nodes.iter().filter_map(|node| match node {
            Self::Shape(shape) => {
                let reach = shape
                    .stroke
                    .as_ref()
                    .map_or(0.0, |stroke| stroke.style.width);
                Some(shape.outline.path.bounding_box().inflate(reach, reach))
            }
            Self::Image(placed) => Some(placed.window),
            Self::Glyphs(run) => run.ink(),
            Self::Drawing(drawing, transform) => {
                Some(transform.transform_rect_bbox(Self::bounds(&drawing.nodes)?))
            }
            Self::Group(group) => {
                let inside = Self::bounds(&group.nodes)?;
                let clipped = group
                    .clip
                    .as_ref()
                    .map_or(inside, |clip| inside.intersect(clip.path.bounding_box()));
                Some(group.transform.transform_rect_bbox(clipped))
            }
        });
        each.reduce(|all, one| all.union(one))
    }

    /// `nodes` painted in one colour, keeping their shapes and transparency.
    pub fn tinted(nodes: Vec<Node>, color: Color) -> Option<Node> {
        let cover = Node::fill(Self::bounds(&nodes)?, color);
        Some(
            Group {
                mask: Some(Mask {
                    nodes,
                    by_luminance: false,
                }),
                ..Group::of(vec![cover])
            }
            .into(),
        )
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

impl GlyphRun {
    /// From the font's own units to the scene, for one glyph.
    pub fn placement(&self, glyph: &Glyph) -> Affine {
        let scale = self.size / self.font.units_per_em();
        Affine::new([
            scale * self.x_scale,
            0.0,
            scale * self.slant,
            -scale,
            glyph.at.x,
            glyph.at.y,
        ])
    }

    /// All the glyphs as one path.
    pub fn path(&self) -> BezPath {
        let mut path = BezPath::new();
        for glyph in &self.glyphs {
            let placement = self.placement(glyph);
            path.extend(
                self.font
                    .outline(glyph.id)
                    .iter()
                    .map(|element| placement * element),
            );
        }
        path
    }

    /// The box round each glyph that leaves a mark.
    pub fn glyph_boxes(&self) -> impl Iterator<Item = Rect> {
        self.glyphs.iter().filter_map(|glyph| {
            Some(
                self.placement(glyph)
                    .transform_rect_bbox(self.font.ink(glyph.id)?),
            )
        })
    }

    pub fn ink(&self) -> Option<Rect> {
        self.glyph_boxes().reduce(|all, one| all.union(one))
    }
}

impl Drawing {
    pub fn new(size: Size, nodes: Vec<Node>, monochrome: bool) -> Arc<Self> {
        Arc::new(Self {
            digest: fingerprint::of(size, &nodes),
            size,
            nodes,
            monochrome,
        })
    }

    pub fn digest(&self) -> Digest {
        self.digest
    }

    /// A copy in one colour, still vector.
    pub fn tinted(&self, color: Color) -> Arc<Self> {
        fn tint(node: &Node, color: Color) -> Option<Node> {
            Some(match node {
                Node::Shape(shape) => {
                    let mut shape = shape.clone();
                    let strokes = shape.stroke.iter_mut().map(|stroke| &mut stroke.paint);
                    shape
                        .fill
                        .iter_mut()
                        .chain(strokes)
                        .for_each(|paint| *paint = paint.tinted(color));
                    Node::Shape(shape)
                }
                Node::Group(group) => {
                    let nodes = group
                        .nodes
                        .iter()
                        .filter_map(|node| tint(node, color))
                        .collect();
                    Group {
                        nodes,
                        ..(**group).clone()
                    }
                    .into()
                }
                Node::Drawing(drawing, transform) => {
                    Node::Drawing(drawing.tinted(color), *transform)
                }
                Node::Image(_) | Node::Glyphs(_) => Node::tinted(vec![node.clone()], color)?,
            })
        }
        Self::new(
            self.size,
            self.nodes
                .iter()
                .filter_map(|node| tint(node, color))
                .collect(),
            false,
        )
    }
}

impl Group {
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

    pub fn moved(nodes: Vec<Node>, transform: Affine) -> Self {
        Self {
            transform,
            ..Self::of(nodes)
        }
    }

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
