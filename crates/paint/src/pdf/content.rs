//! Scene nodes as PDF drawing operators.

use std::sync::Arc;

use kurbo::{Affine, BezPath, Cap, Join, PathEl, Point, QuadBez, Rect, Shape as _};
use pdf_writer::types::{LineCapStyle, LineJoinStyle, TextRenderingMode};
use pdf_writer::{Content, Name, Str};

use super::Inks;
use super::fonts::Fonts;
use super::resources::{self, Channel, Form, Resource, SoftMask, State};
use crate::{
    Blend, Color, Digester, Glyph, GlyphRun, Gradient, Group, Node, Outline, Paint, PlacedImage,
    Stroke,
};

/// The widest black stroke that is printed with black ink alone. A wider one would look grey.
const WIDEST_LINE: f64 = 8.0;

/// What a stream needs to know of its document and its scene.
#[derive(Clone, Copy)]
pub(super) struct Context<'a> {
    pub fonts: &'a Fonts,
    /// The press's inks, if colours are CMYK.
    pub inks: Option<&'a Inks>,
    /// Whether black text prints over its ground.
    pub overprints: bool,
}

/// Drawing operators that are being written, and the resources that they name.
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

    /// A stream that draws `nodes`.
    pub fn of(nodes: &[Node], context: Context<'a>) -> Self {
        let mut stream = Self::new(context);
        stream.nodes(nodes);
        stream
    }

    /// Ends the stream. Nothing shows outside `bounds`.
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

    /// The name by which this stream knows a resource.
    fn name(&mut self, resource: Resource) -> String {
        let digest = resource.digest();
        if let Some(index) = self.uses.iter().rposition(|known| known.digest() == digest) {
            return resources::name(index);
        }
        self.uses.push(resource);
        resources::name(self.uses.len() - 1)
    }

    /// Runs `draw`, then undoes its changes to the graphics state.
    fn with_saved_state(&mut self, draw: impl FnOnce(&mut Self)) {
        self.content.save_state();
        draw(self);
        self.content.restore_state();
    }

    /// Runs `draw`, which shows only inside the window if there is one.
    pub fn inside(&mut self, window: Option<Rect>, draw: impl FnOnce(&mut Self)) {
        match window {
            Some(window) => self.with_saved_state(|stream| {
                stream.clip(&window.into());
                draw(stream);
            }),
            None => draw(self),
        }
    }

    /// Transforms all that is drawn afterwards.
    pub fn transform(&mut self, transform: Affine) {
        if transform != Affine::IDENTITY {
            self.content
                .transform(transform.as_coeffs().map(|value| value as f32));
        }
    }

    /// Draws an image or a form.
    pub fn place(&mut self, object: Resource, transform: Affine) {
        let name = self.name(object);
        self.with_saved_state(|stream| {
            stream.transform(transform);
            stream.content.x_object(Name(name.as_bytes()));
        });
    }

    /// Draws scene nodes.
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
                Node::Glyphs(run) => self.with_saved_state(|stream| stream.glyphs(run)),
                Node::Image(placed) => self.with_saved_state(|stream| stream.image(placed)),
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
            self.nodes(&group.nodes);
            return;
        }
        self.with_saved_state(|stream| {
            stream.transform(group.transform);
            if let Some(clip) = &group.clip {
                stream.clip(clip);
            }
            if group.needs_layer() {
                stream.layer(group);
            } else {
                stream.nodes(&group.nodes);
            }
        });
    }

    /// Draws a group's nodes as a transparency group, which is faded, masked and blended as one.
    fn layer(&mut self, group: &Group) {
        let Some(bounds) = Node::bounds(&group.nodes) else {
            return;
        };
        let isolated_form = |nodes: &[Node]| {
            let form = Stream::of(nodes, self.context).into_form(bounds.inflate(1.0, 1.0));
            Arc::new(form.isolate(Channel::Color))
        };
        let mask = group.mask.as_ref().map(|mask| SoftMask {
            form: isolated_form(&mask.nodes),
            by_luminance: mask.by_luminance,
        });
        let form = isolated_form(&group.nodes);
        self.set_state(State {
            opacity: group.opacity,
            blend: group.blend,
            mask,
        });
        self.place(Resource::Form(form), Affine::IDENTITY);
    }

    fn set_state(&mut self, state: State) {
        let name = self.name(Resource::State(state));
        self.content.set_parameters(Name(name.as_bytes()));
    }

    fn set_opacity(&mut self, color: Color) {
        if !color.is_opaque() {
            self.set_state(State {
                opacity: color.alpha(),
                blend: Blend::Normal,
                mask: None,
            });
        }
    }

    fn set_fill_color(&mut self, color: Color) {
        self.set_opacity(color);
        let [r, g, b] = resources::components(color);
        match self.context.inks.map(|inks| inks.of(color)) {
            Some([c, m, y, k]) => self.content.set_fill_cmyk(c, m, y, k),
            None => self.content.set_fill_rgb(r, g, b),
        };
    }

    fn fill(&mut self, outline: &Outline, paint: &Paint) {
        match paint {
            Paint::Solid(Color([.., 0])) => {}
            Paint::Solid(color) => {
                self.with_saved_state(|stream| stream.fill_solid(outline, *color))
            }
            Paint::Gradient(gradient) => {
                self.with_saved_state(|stream| stream.fill_gradient(outline, gradient))
            }
        }
    }

    fn fill_solid(&mut self, outline: &Outline, color: Color) {
        self.set_fill_color(color);
        self.path(&outline.path);
        if outline.even_odd {
            self.content.fill_even_odd();
        } else {
            self.content.fill_nonzero();
        }
    }

    fn fill_gradient(&mut self, outline: &Outline, gradient: &Arc<Gradient>) {
        self.clip(outline);
        // A shading has no alpha, so that comes from a second shading, in a mask.
        if gradient.stops().iter().any(|stop| !stop.color.is_opaque()) {
            let mut alphas = Stream::new(self.context);
            alphas.shade(gradient, Channel::Alpha);
            let bounds = outline.path.bounding_box().inflate(1.0, 1.0);
            let form = Arc::new(alphas.into_form(bounds).isolate(Channel::Alpha));
            let mask = Some(SoftMask {
                form,
                by_luminance: true,
            });
            self.set_state(State {
                opacity: 1.0,
                blend: Blend::Normal,
                mask,
            });
        }
        self.shade(gradient, Channel::Color);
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
        match stroke.paint {
            Paint::Solid(color) => self.with_saved_state(|stream| {
                stream.set_stroke_color(color, style.width);
                stream.set_stroke_style(style);
                stream.path(path);
                stream.content.stroke();
            }),
            // A shading can only fill, so the stroke becomes the area that it covers.
            Paint::Gradient(_) => {
                let area = kurbo::stroke(path, style, &Default::default(), style.width / 200.0);
                self.fill(&area.into(), &stroke.paint);
            }
        }
    }

    fn set_stroke_color(&mut self, color: Color, width: f64) {
        self.set_opacity(color);
        let Some(inks) = self.context.inks else {
            let [r, g, b] = resources::components(color);
            self.content.set_stroke_rgb(r, g, b);
            return;
        };
        if color.is_plain_black() && width <= WIDEST_LINE {
            self.content.set_stroke_cmyk(0.0, 0.0, 0.0, 1.0);
        } else {
            let [c, m, y, k] = inks.of(color);
            self.content.set_stroke_cmyk(c, m, y, k);
        }
    }

    fn set_stroke_style(&mut self, style: &kurbo::Stroke) {
        let cap = match style.start_cap {
            Cap::Butt => LineCapStyle::ButtCap,
            Cap::Round => LineCapStyle::RoundCap,
            Cap::Square => LineCapStyle::ProjectingSquareCap,
        };
        let join = match style.join {
            Join::Miter => LineJoinStyle::MiterJoin,
            Join::Round => LineJoinStyle::RoundJoin,
            Join::Bevel => LineJoinStyle::BevelJoin,
        };
        self.content
            .set_line_width(style.width as f32)
            .set_miter_limit(style.miter_limit as f32)
            .set_line_cap(cap)
            .set_line_join(join);
        if !style.dash_pattern.is_empty() {
            let dashes = style.dash_pattern.iter().map(|&dash| dash as f32);
            self.content
                .set_dash_pattern(dashes, style.dash_offset as f32);
        }
    }

    fn clip(&mut self, outline: &Outline) {
        if outline.path.elements().len() < 2 {
            // A clip needs some path, and this one lets nothing show.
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
        let rounded =
            |point: Point| [point.x, point.y].map(|value| ((value * steps).round() / steps) as f32);
        let mut start = Point::ZERO;
        let mut pen = Point::ZERO;
        for element in path.iter() {
            // PDF has no quadratic curves.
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
                    let [x, y] = rounded(to);
                    self.content.move_to(x, y)
                }
                PathEl::LineTo(to) => {
                    let [x, y] = rounded(to);
                    self.content.line_to(x, y)
                }
                PathEl::CurveTo(a, b, c) => {
                    let [x1, y1] = rounded(a);
                    let [x2, y2] = rounded(b);
                    let [x3, y3] = rounded(c);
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
        let font = self.name(Resource::Font(run.font.digest()));
        self.set_text_color(run.color);
        self.content
            .begin_text()
            .set_font(Name(font.as_bytes()), run.size as f32);
        for line in run.glyphs.chunk_by(|a, b| a.at.y == b.at.y) {
            self.glyphs_on_one_baseline(run, line);
        }
        self.content.end_text();
    }

    fn set_text_color(&mut self, color: Color) {
        if color == Color::CLEAR {
            self.content
                .set_text_rendering_mode(TextRenderingMode::Invisible);
        } else if self.context.inks.is_some() && color.is_plain_black() {
            self.content.set_fill_cmyk(0.0, 0.0, 0.0, 1.0);
            if self.context.overprints {
                let name = self.name(Resource::Overprint);
                self.content.set_parameters(Name(name.as_bytes()));
            }
        } else {
            self.set_fill_color(color);
        }
    }

    fn glyphs_on_one_baseline(&mut self, run: &GlyphRun, glyphs: &[Glyph]) {
        let em = run.size * run.x_scale;
        let origin = glyphs[0].at;
        let matrix = [run.x_scale, 0.0, run.slant, -1.0, origin.x, origin.y];
        self.content
            .set_text_matrix(matrix.map(|value| value as f32));
        let mut shown = self.content.show_positioned();
        let mut items = shown.items();
        let mut pen = origin.x;
        let mut codes = Vec::new();
        for glyph in glyphs {
            // A PDF moves the pen to the left, in thousandths of an em.
            let adjustment = ((pen - glyph.at.x) / em * 1000.0).round();
            if adjustment != 0.0 {
                items.show(Str(&codes)).adjust(adjustment as f32);
                codes.clear();
            }
            codes.extend(self.context.fonts.code(&run.font, glyph.id).to_be_bytes());
            pen += (super::fonts::width(&run.font, glyph.id) - adjustment) / 1000.0 * em;
        }
        items.show(Str(&codes));
    }
}
