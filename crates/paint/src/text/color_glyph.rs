//! Turns a COLR glyph into a drawing, so that emoji are vectors for both painters.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock};

use kurbo::{Affine, Point, Rect, Size};
use parking_lot::RwLock;
use skrifa::GlyphId;
use skrifa::font::glyph::color::{self, Brush, ColorStop, CompositeMode, PaintSink};
use skrifa::raw::types::{BoundingBox, Matrix};

use crate::font::Font;
use crate::{Blend, Color, Digest, Drawing, GradientShape, Group, Mask, Node, Outline, Paint};

/// The cache starts again when it holds this many glyphs, which is more than there are emoji.
const MOST_CACHED: usize = 8192;

static CACHE: LazyLock<RwLock<HashMap<Key, Option<Arc<Drawing>>>>> = LazyLock::new(RwLock::default);

#[derive(PartialEq, Eq, Hash)]
struct Key {
    font: Digest,
    glyph: u16,
}

/// The drawing of a glyph that has colours of its own, in the font's own units, with y up.
pub(super) fn drawing(font: &Font, glyph: u16) -> Option<Arc<Drawing>> {
    let key = Key {
        font: font.digest(),
        glyph,
    };
    if let Some(known) = CACHE.read().get(&key) {
        return known.clone();
    }
    let drawing = draw(font, glyph);
    let mut cache = CACHE.write();
    if cache.len() >= MOST_CACHED {
        cache.clear();
    }
    cache.insert(key, drawing.clone());
    drawing
}

fn draw(font: &Font, glyph: u16) -> Option<Arc<Drawing>> {
    let face = font.parsed();
    let palette = face
        .palettes()
        .get(0)
        .map_or(&[][..], |palette| palette.colors());
    let mut sink = Sink {
        font,
        palette,
        root: Vec::new(),
        open: Vec::new(),
    };
    face.color_glyphs()
        .get(glyph.into())?
        .paint(&mut sink)
        .ok()?;
    let size = Size::new(font.units_per_em(), font.units_per_em());
    Some(Drawing::new(size, sink.root, false))
}

/// Builds scene nodes from a glyph's painting commands.
struct Sink<'a> {
    font: &'a Font,
    palette: &'a [color::Color],
    root: Vec<Node>,
    /// The groups that have been started and not yet closed, with the innermost last.
    open: Vec<Group>,
}

impl Sink<'_> {
    /// The list that the next node goes into.
    fn nodes(&mut self) -> &mut Vec<Node> {
        match self.open.last_mut() {
            Some(group) => &mut group.nodes,
            None => &mut self.root,
        }
    }

    fn close(&mut self) {
        if let Some(group) = self.open.pop() {
            self.nodes().push(group.into());
        }
    }

    fn outline(&self, glyph: GlyphId) -> Outline {
        Outline {
            path: self.font.outline(glyph.to_u32() as u16),
            even_odd: false,
        }
    }

    fn color(&self, index: u16, alpha: f32) -> Color {
        let entry = self.palette.get(usize::from(index));
        entry
            .map_or(Color::BLACK, |c| Color([c.red, c.green, c.blue, c.alpha]))
            .faded(alpha.into())
    }

    fn gradient(&self, shape: GradientShape, transform: Affine, stops: &[ColorStop]) -> Paint {
        let stops = stops.iter().map(|stop| {
            (
                stop.offset.into(),
                self.color(stop.palette_index, stop.alpha),
            )
        });
        Paint::gradient(shape, transform, stops)
    }

    fn paint(&self, brush: Brush<'_>, transform: Affine) -> Paint {
        match brush {
            Brush::Solid {
                palette_index,
                alpha,
            } => self.color(palette_index, alpha).into(),
            Brush::LinearGradient {
                p0,
                p1,
                color_stops,
                ..
            } => {
                let shape = GradientShape::Linear {
                    from: point(p0),
                    to: point(p1),
                };
                self.gradient(shape, transform, color_stops)
            }
            Brush::RadialGradient {
                c0,
                r0,
                c1,
                r1,
                color_stops,
                ..
            } => {
                let shape = GradientShape::Radial {
                    from: point(c0),
                    from_radius: r0.max(0.0).into(),
                    to: point(c1),
                    to_radius: r1.max(0.0).into(),
                };
                self.gradient(shape, transform, color_stops)
            }
            // PDF has no sweep gradient, so the middle colour stands in for it.
            Brush::SweepGradient { color_stops, .. } => {
                match color_stops.get(color_stops.len() / 2) {
                    Some(middle) => self.color(middle.palette_index, middle.alpha).into(),
                    None => Color::CLEAR.into(),
                }
            }
        }
    }
}

fn point(point: skrifa::raw::types::Point<f32>) -> Point {
    Point::new(point.x.into(), point.y.into())
}

fn affine(m: Matrix<f32>) -> Affine {
    Affine::new([m.xx, m.yx, m.xy, m.yy, m.dx, m.dy].map(f64::from))
}

impl PaintSink for Sink<'_> {
    fn push_transform(&mut self, transform: Matrix<f32>) {
        self.open.push(Group::moved(Vec::new(), affine(transform)));
    }

    fn pop_transform(&mut self) {
        self.close();
    }

    fn push_clip_glyph(&mut self, glyph: GlyphId) {
        self.open
            .push(Group::clipped(Vec::new(), self.outline(glyph)));
    }

    fn push_clip_box(&mut self, b: BoundingBox<f32>) {
        let clip = Rect::new(
            b.x_min.into(),
            b.y_min.into(),
            b.x_max.into(),
            b.y_max.into(),
        );
        self.open.push(Group::clipped(Vec::new(), clip));
    }

    fn pop_clip(&mut self) {
        self.close();
    }

    fn fill(&mut self, brush: Brush<'_>) {
        let reach = self.font.units_per_em() * 4.0;
        let everything = Node::fill(
            Rect::new(-reach, -reach, reach, reach),
            self.paint(brush, Affine::IDENTITY),
        );
        self.nodes().push(everything);
    }

    fn fill_glyph(&mut self, glyph: GlyphId, transform: Option<Matrix<f32>>, brush: Brush<'_>) {
        let shape = Node::fill(
            self.outline(glyph),
            self.paint(brush, transform.map_or(Affine::IDENTITY, affine)),
        );
        self.nodes().push(shape);
    }

    fn push_layer(&mut self, _: CompositeMode) {
        self.open.push(Group::of(Vec::new()));
    }

    fn pop_layer_with_mode(&mut self, mode: CompositeMode) {
        let Some(mut layer) = self.open.pop() else {
            return;
        };
        match mode {
            CompositeMode::SrcIn => {
                layer.mask = Some(Mask {
                    nodes: std::mem::take(self.nodes()),
                    by_luminance: false,
                })
            }
            CompositeMode::SoftLight => layer.blend = Blend::SoftLight,
            CompositeMode::Multiply => layer.blend = Blend::Multiply,
            CompositeMode::Screen => layer.blend = Blend::Screen,
            CompositeMode::Overlay => layer.blend = Blend::Overlay,
            _ => {}
        }
        self.nodes().push(layer.into());
    }
}
