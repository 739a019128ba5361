//! Scene nodes as PDF drawing operators.

use std::sync::Arc;

use kurbo::{Affine, BezPath, Cap, Join, PathEl, Point, QuadBez, Rect, Shape as _};
use pdf_writer::types::{LineCapStyle, LineJoinStyle, TextRenderingMode};
use pdf_writer::{Content, Name, Str};

use super::Inks;
use super::fonts::Fonts;
use super::resources::{self, Channel, Form, Resource, State};
use crate::{
    Blend, Color, Digester, GlyphRun, Gradient, Group, Node, Outline, Paint, PlacedImage, Stroke,
};

/// Anything wider is an area, which black ink alone would leave grey.
const WIDEST_LINE: f64 = 8.0;

#[derive(Clone, Copy)]
pub(super) struct Context<'a> {
    pub fonts: &'a Fonts,
    /// Set where colours are CMYK.
    pub inks: Option<&'a Inks>,
    pub overprints: bool,
}

pub(super) struct Stream<'a> {
    content: Content,
    uses: Vec<Resource>,
    context: Context<'a>,
}

impl<'a> Stream<'a> {
    pub fn new(context: Context<'a>) -> Self {
        Self {
            content: Content::new(),
            uses: Vec::new(),
            context,
        }
    }

    pub fn of(nodes: &[Node], context: Context<'a>) -> Self {
        let mut stream = Self::new(context);
        stream.nodes(nodes);
        stream
    }

    pub fn into_form(self, bounds: Rect) -> Form {
        let content = self.content.finish();
        let mut digester = Digester::default();
        digester
            .bytes(&content)
            .numbers(&[bounds.x0, bounds.y0, bounds.x1, bounds.y1]);
        for resource in &self.uses {
            digester.digest(resource.digest());
        }
        Form {
            digest: digester.finish(),
            content: super::deflate(&content),
            bounds,
            isolated: None,
            uses: self.uses,
        }
    }

    fn name(&mut self, resource: Resource) -> String {
        let digest = resource.digest();
        let known = self.uses.iter().rposition(|known| known.digest() == digest);
        resources::name(known.unwrap_or_else(|| {
            self.uses.push(resource);
            self.uses.len() - 1
        }))
    }

    /// Runs `draw`, then undoes its changes to the graphics state.
    fn apart(&mut self, draw: impl FnOnce(&mut Self)) {
        self.content.save_state();
        draw(self);
        self.content.restore_state();
    }

    pub fn transform(&mut self, transform: Affine) {
        if transform != Affine::IDENTITY {
            self.content
                .transform(transform.as_coeffs().map(|value| value as f32));
        }
    }

    pub fn place(&mut self, object: Resource, transform: Affine) {
        let name = self.name(object);
        self.apart(|stream| {
            stream.transform(transform);
            stream.content.x_object(Name(name.as_bytes()));
        });
    }

    pub fn nodes(&mut self, nodes: &[Node]) {
        let visible =
            |transform: Affine| transform.is_finite() && transform.determinant().is_normal();
        for node in nodes {
            match node {
                Node::Shape(shape) if shape.outline.path.elements().len() < 2 => {}
                Node::Shape(shape) => {
                    if let Some(paint) = &shape.fill {
                        self.fill(&shape.outline, paint);
                    }
                    if let Some(stroke) = &shape.stroke {
                        self.stroke(&shape.outline.path, stroke);
                    }
                }
                Node::Glyphs(run) => self.apart(|stream| stream.glyphs(run)),
                Node::Image(placed) => self.apart(|stream| stream.image(placed)),
                Node::Drawing(drawing, at) if visible(*at) => {
                    self.place(Resource::Drawing(drawing.clone()), *at)
                }
                Node::Group(group) if visible(group.transform) => self.group(group),
                Node::Drawing(..) | Node::Group(_) => {}
            }
        }
    }

    fn group(&mut self, group: &Group) {
        // Viewers allow only so many saved states, so a group that changes nothing saves none.
        if group.transform == Affine::IDENTITY && group.clip.is_none() && !group.needs_layer() {
            return self.nodes(&group.nodes);
        }
        self.apart(|stream| {
            stream.transform(group.transform);
            if let Some(clip) = &group.clip {
                stream.clip(clip);
            }
            if !group.needs_layer() {
                return stream.nodes(&group.nodes);
            }
            let Some(bounds) = Node::bounds(&group.nodes) else {
                return;
            };
            let layer = |nodes: &[Node]| {
                Arc::new(
                    Stream::of(nodes, stream.context)
                        .into_form(bounds.inflate(1.0, 1.0))
                        .isolate(Channel::Color),
                )
            };
            let mask = group
                .mask
                .as_ref()
                .map(|mask| (layer(&mask.nodes), mask.by_luminance));
            let form = layer(&group.nodes);
            stream.state(State {
                opacity: group.opacity,
                blend: group.blend,
                mask,
            });
            stream.place(Resource::Form(form), Affine::IDENTITY);
        });
    }

    fn state(&mut self, state: State) {
        let name = self.name(Resource::State(state));
        self.content.set_parameters(Name(name.as_bytes()));
    }

    fn opacity_of(&mut self, color: Color) {
        if !color.is_opaque() {
            self.state(State {
                opacity: color.alpha(),
                blend: Blend::Normal,
                mask: None,
            });
        }
    }

    fn fill_color(&mut self, color: Color) {
        self.opacity_of(color);
        let [r, g, b] = resources::components(color);
        match self.context.inks.map(|inks| inks.of(color)) {
            Some([c, m, y, k]) => self.content.set_fill_cmyk(c, m, y, k),
            None => self.content.set_fill_rgb(r, g, b),
        };
    }

    fn fill(&mut self, outline: &Outline, paint: &Paint) {
        match paint {
            Paint::Solid(Color([.., 0])) => {}
            Paint::Solid(color) => self.apart(|stream| {
                stream.fill_color(*color);
                stream.path(&outline.path);
                if outline.even_odd {
                    stream.content.fill_even_odd()
                } else {
                    stream.content.fill_nonzero()
                };
            }),
            Paint::Gradient(gradient) => self.apart(|stream| {
                stream.clip(outline);
                // A shading has no alpha, so that comes from a second one, in a mask.
                if gradient.stops().iter().any(|(_, color)| !color.is_opaque()) {
                    let mut mask = Stream::new(stream.context);
                    mask.shade(gradient, Channel::Alpha);
                    let mask = Arc::new(
                        mask.into_form(outline.path.bounding_box().inflate(1.0, 1.0))
                            .isolate(Channel::Alpha),
                    );
                    stream.state(State {
                        opacity: 1.0,
                        blend: Blend::Normal,
                        mask: Some((mask, true)),
                    });
                }
                stream.shade(gradient, Channel::Color);
            }),
        }
    }

    fn shade(&mut self, gradient: &Arc<Gradient>, channel: Channel) {
        self.transform(gradient.transform);
        let name = self.name(Resource::Shading(gradient.clone(), channel));
        self.content.shading(Name(name.as_bytes()));
    }

    fn stroke(&mut self, path: &BezPath, stroke: &Stroke) {
        let style = &stroke.style;
        if style.width <= 0.0 {
            return;
        }
        let Paint::Solid(color) = stroke.paint else {
            return self.fill(
                &kurbo::stroke(path, style, &Default::default(), style.width / 200.0).into(),
                &stroke.paint,
            );
        };
        self.apart(|stream| {
            stream.opacity_of(color);
            let [r, g, b] = resources::components(color);
            let content = &mut stream.content;
            match stream.context.inks.map(|inks| inks.of(color)) {
                Some(_) if color.is_plain_black() && style.width <= WIDEST_LINE => {
                    content.set_stroke_cmyk(0.0, 0.0, 0.0, 1.0)
                }
                Some([c, m, y, k]) => content.set_stroke_cmyk(c, m, y, k),
                None => content.set_stroke_rgb(r, g, b),
            };
            content
                .set_line_width(style.width as f32)
                .set_miter_limit(style.miter_limit as f32);
            content.set_line_cap(match style.start_cap {
                Cap::Butt => LineCapStyle::ButtCap,
                Cap::Round => LineCapStyle::RoundCap,
                Cap::Square => LineCapStyle::ProjectingSquareCap,
            });
            content.set_line_join(match style.join {
                Join::Miter => LineJoinStyle::MiterJoin,
                Join::Round => LineJoinStyle::RoundJoin,
                Join::Bevel => LineJoinStyle::BevelJoin,
            });
            if !style.dash_pattern.is_empty() {
                content.set_dash_pattern(
                    style.dash_pattern.iter().map(|&dash| dash as f32),
                    style.dash_offset as f32,
                );
            }
            stream.path(path);
            stream.content.stroke();
        });
    }

    fn clip(&mut self, outline: &Outline) {
        if outline.path.elements().len() < 2 {
            self.content.rect(0.0, 0.0, 0.0, 0.0);
        }
        self.path(&outline.path);
        if outline.even_odd {
            self.content.clip_even_odd()
        } else {
            self.content.clip_nonzero()
        };
        self.content.end_path();
    }

    fn path(&mut self, path: &BezPath) {
        // Five digits of the path's own size are finer than any press, and halve the bytes.
        let extent = path.control_box().size().max_side().max(1e-6);
        let steps = libm::pow(10.0, (4.0 - libm::log10(extent).floor()).clamp(2.0, 9.0));
        let short =
            |point: Point| [point.x, point.y].map(|value| ((value * steps).round() / steps) as f32);
        let (mut start, mut pen) = (Point::ZERO, Point::ZERO);
        for element in path.iter() {
            let element = match element {
                PathEl::QuadTo(control, end) => {
                    let cubic = QuadBez::new(pen, control, end).raise();
                    PathEl::CurveTo(cubic.p1, cubic.p2, end)
                }
                other => other,
            };
            match element {
                PathEl::MoveTo(to) => {
                    start = to;
                    let [x, y] = short(to);
                    self.content.move_to(x, y)
                }
                PathEl::LineTo(to) => {
                    let [x, y] = short(to);
                    self.content.line_to(x, y)
                }
                PathEl::CurveTo(a, b, c) => {
                    let [[x1, y1], [x2, y2], [x3, y3]] = [a, b, c].map(short);
                    self.content.cubic_to(x1, y1, x2, y2, x3, y3)
                }
                PathEl::ClosePath | PathEl::QuadTo(..) => self.content.close_path(),
            };
            pen = element.end_point().unwrap_or(start);
        }
    }

    fn image(&mut self, placed: &PlacedImage) {
        let rect = placed.rect;
        if placed.window != rect {
            self.clip(&placed.window.into());
        }
        let from_unit_square =
            Affine::new([rect.width(), 0.0, 0.0, -rect.height(), rect.x0, rect.y1]);
        self.place(Resource::Image(placed.image.digest()), from_unit_square);
    }

    fn glyphs(&mut self, run: &GlyphRun) {
        let name = self.name(Resource::Font(run.font.digest()));
        if run.color == Color::CLEAR {
            self.content
                .set_text_rendering_mode(TextRenderingMode::Invisible);
        } else if self.context.inks.is_some() && run.color.is_plain_black() {
            self.content.set_fill_cmyk(0.0, 0.0, 0.0, 1.0);
            if self.context.overprints {
                let name = self.name(Resource::Overprint);
                self.content.set_parameters(Name(name.as_bytes()));
            }
        } else {
            self.fill_color(run.color);
        }
        self.content
            .begin_text()
            .set_font(Name(name.as_bytes()), run.size as f32);
        let em = run.size * run.x_scale;
        for line in run.glyphs.chunk_by(|a, b| a.at.y == b.at.y) {
            let origin = line[0].at;
            self.content.set_text_matrix(
                [run.x_scale, 0.0, run.slant, -1.0, origin.x, origin.y].map(|value| value as f32),
            );
            let mut shown = self.content.show_positioned();
            let mut items = shown.items();
            let (mut pen, mut codes) = (origin.x, Vec::new());
            for glyph in line {
                // In thousandths of an em, and to the left.
                let nudge = ((pen - glyph.at.x) / em * 1000.0).round();
                if nudge != 0.0 {
                    items
                        .show(Str(&std::mem::take(&mut codes)))
                        .adjust(nudge as f32);
                }
                codes.extend(self.context.fonts.code(&run.font, glyph.id).to_be_bytes());
                pen += (super::fonts::width(&run.font, glyph.id) - nudge) / 1000.0 * em;
            }
            items.show(Str(&codes));
        }
        self.content.end_text();
    }
}
