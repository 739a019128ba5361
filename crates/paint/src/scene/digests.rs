//! A digest of everything in a scene that reaches a pixel.

use kurbo::{PathEl, Rect, Size};

use super::{Gradient, GradientShape, Group, Node, Outline, Paint, Scene, Shape};
use crate::{Digest, Digester};

impl Scene {
    /// A digest of everything in the scene that reaches a pixel.
    pub fn digest(&self) -> Digest {
        of_nodes(self.size, &self.nodes)
    }
}

impl Node {
    pub(crate) fn digest(nodes: &[Node]) -> Digest {
        of_nodes(Size::ZERO, nodes)
    }
}

impl Gradient {
    pub(crate) fn digest(&self) -> Digest {
        let mut out = Digester::default();
        match self.shape {
            GradientShape::Linear { from, to } => {
                out.text("linear").numbers(&[from.x, from.y, to.x, to.y])
            }
            GradientShape::Radial {
                from,
                from_radius,
                to,
                to_radius,
            } => out
                .text("radial")
                .numbers(&[from.x, from.y, from_radius, to.x, to.y, to_radius]),
        };
        for stop in self.stops() {
            out.numbers(&[stop.offset]).bytes(&stop.color.0);
        }
        out.numbers(&self.transform.as_coeffs()).finish()
    }
}

pub(super) fn of_nodes(size: Size, nodes: &[Node]) -> Digest {
    let mut out = Digester::default();
    out.numbers(&[size.width, size.height]);
    add_nodes(&mut out, nodes);
    out.finish()
}

fn add_nodes(out: &mut Digester, nodes: &[Node]) {
    let corners = |rect: Rect| [rect.x0, rect.y0, rect.x1, rect.y1];
    for node in nodes {
        match node {
            Node::Shape(shape) => add_shape(out, shape),
            Node::Image(placed) => {
                out.text("image").digest(placed.image.digest());
                out.numbers(&corners(placed.rect))
                    .numbers(&corners(placed.window));
            }
            Node::Glyphs(run) => {
                out.text("glyphs")
                    .digest(run.font.digest())
                    .bytes(&run.color.0);
                out.numbers(&[run.size, run.x_scale, run.slant]);
                for glyph in &run.glyphs {
                    out.numbers(&[glyph.id.into(), glyph.at.x, glyph.at.y]);
                }
            }
            Node::Drawing(drawing, transform) => {
                out.text("drawing")
                    .digest(drawing.digest())
                    .numbers(&transform.as_coeffs());
            }
            Node::Group(group) => add_group(out, group),
        }
    }
    out.text("end");
}

fn add_shape(out: &mut Digester, shape: &Shape) {
    out.text("shape");
    add_outline(out, &shape.outline);
    if let Some(fill) = &shape.fill {
        out.text("fill");
        add_paint(out, fill);
    }
    if let Some(stroke) = &shape.stroke {
        let style = &stroke.style;
        out.text("stroke")
            .bytes(&[style.join as u8, style.start_cap as u8])
            .numbers(&[style.width, style.miter_limit, style.dash_offset])
            .numbers(&style.dash_pattern);
        add_paint(out, &stroke.paint);
    }
}

fn add_group(out: &mut Digester, group: &Group) {
    out.text("group").numbers(&group.transform.as_coeffs());
    out.numbers(&[group.opacity]).bytes(&[group.blend as u8]);
    if let Some(clip) = &group.clip {
        out.text("clip");
        add_outline(out, clip);
    }
    if let Some(mask) = &group.mask {
        out.text(if mask.by_luminance {
            "luminance"
        } else {
            "alpha"
        });
        add_nodes(out, &mask.nodes);
    }
    add_nodes(out, &group.nodes);
}

fn add_outline(out: &mut Digester, outline: &Outline) {
    out.bytes(&[outline.even_odd.into()]);
    for element in outline.path.iter() {
        match element {
            PathEl::MoveTo(a) => out.numbers(&[0.0, a.x, a.y]),
            PathEl::LineTo(a) => out.numbers(&[1.0, a.x, a.y]),
            PathEl::QuadTo(a, b) => out.numbers(&[2.0, a.x, a.y, b.x, b.y]),
            PathEl::CurveTo(a, b, c) => out.numbers(&[3.0, a.x, a.y, b.x, b.y, c.x, c.y]),
            PathEl::ClosePath => out.numbers(&[4.0]),
        };
    }
}

fn add_paint(out: &mut Digester, paint: &Paint) {
    match paint {
        Paint::Solid(color) => out.bytes(&color.0),
        Paint::Gradient(gradient) => out.digest(gradient.digest()),
    };
}
