//! Turns a COLR glyph into a drawing, so that emoji are vectors for both painters.

use std::sync::Arc;

use kurbo::{Affine, Point, Rect, Size};
use skrifa::GlyphId;
use skrifa::font::glyph::color::{self, Brush, ColorStop, CompositeMode, PaintSink};
use skrifa::raw::types::{BoundingBox, Matrix};

use super::Font;
use crate::{Blend, Color, Drawing, GradientShape, Group, Mask, Node, Outline, Paint};

pub(super) fn draw(font: &Font, glyph: u16) -> Option<Arc<Drawing>> {
    let face = &font.0.font;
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
    Some(Drawing::new(
        Size::new(font.units_per_em(), font.units_per_em()),
        sink.root,
        false,
    ))
}

struct Sink<'a> {
    font: &'a Font,
    palette: &'a [color::Color],
    root: Vec<Node>,
    open: Vec<Group>,
}

impl Sink<'_> {
    fn nodes(&mut self) -> &mut Vec<Node> {
        self.open
            .last_mut()
            .map_or(&mut self.root, |group| &mut group.nodes)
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

    fn paint(&self, brush: Brush<'_>, transform: Affine) -> Paint {
        let point = |p: skrifa::raw::types::Point<f32>| Point::new(p.x.into(), p.y.into());
        let gradient = |shape, stops: &[ColorStop]| {
            let stops = stops.iter().map(|stop| {
                (
                    stop.offset.into(),
                    self.color(stop.palette_index, stop.alpha),
                )
            });
            Paint::gradient(shape, transform, stops)
        };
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
            } => gradient(
                GradientShape::Linear {
                    from: point(p0),
                    to: point(p1),
                },
                color_stops,
            ),
            Brush::RadialGradient {
                c0,
                r0,
                c1,
                r1,
                color_stops,
                ..
            } => {
                let (from_radius, to_radius) = (r0.max(0.0).into(), r1.max(0.0).into());
                gradient(
                    GradientShape::Radial {
                        from: point(c0),
                        from_radius,
                        to: point(c1),
                        to_radius,
                    },
                    color_stops,
                )
            }
            // PDF has no sweep; its middle colour stands in.
            Brush::SweepGradient { color_stops, .. } => {
                let middle = color_stops.get(color_stops.len() / 2);
                middle
                    .map_or(Color::CLEAR, |stop| {
                        self.color(stop.palette_index, stop.alpha)
                    })
                    .into()
            }
        }
    }
}

fn affine(m: Matrix<f32>) -> Affine {
    Affine::new([m.xx, m.yx, m.xy, m.yy, m.dx, m.dy].map(f64::from))
}

impl PaintSink for Sink<'_> {
    fn push_transform(&mut self, transform: Matrix<f32>) {
        self.open.push(Group {
            transform: affine(transform),
            ..Group::of(Vec::new())
        });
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
