//! Paints nodes in their order, each by the quickest way that suits it.
//!
//! Work is put off in three layers, from the lowest: a stack of large pictures on the card's ground,
//! the shapes that Vello has recorded, and the small letters that are to be stamped. All three are
//! painted when something must go over them that belongs to a lower layer.

use std::sync::Arc;

use kurbo::{Affine, Rect, Size};
use overhand_problem::Problem;
use vello_cpu::peniko::{Fill, ImageQuality, ImageSampler};
use vello_cpu::{
    ImageSource, Level, PaintType, Pixmap, RasterizerSettings, RenderContext, RenderSettings,
    Resources, TargetInit,
};

use super::blit::{self, Area};
use super::glyph_stamps::Lettering;
use super::stack::{Layer, Stack};
use super::{MAX_SIDE, Rasterizer, resample, vello};
use crate::codec::PixelSize;
use crate::simd::widest;
use crate::{Color, GlyphRun, Group, Mask, Node, Outline, PlacedImage, Shape};

/// A picture that covers less of the card than this is not worth a pass of its own.
const LARGE_SHARE: f64 = 0.08;
/// The most pictures that wait in the stack, where each takes memory.
const MOST_STACKED: usize = 4;

/// One picture that is being painted.
pub(super) struct Canvas<'a> {
    rasterizer: &'a Rasterizer,
    pixels: Pixmap,
    /// What `pixels` will start as. It is `None` once anything has been painted on them.
    stack: Option<Stack>,
    /// The shapes that are still to be painted on `pixels`.
    context: RenderContext,
    has_pending_shapes: bool,
    /// The letters that are to be stamped over those shapes. No later node lies on any of them.
    letterings: Vec<Lettering>,
    /// The image that was decoded last, in case it shows again.
    pub last_image: Option<resample::Decoded>,
    is_blank: bool,
    /// Whether everything must go through Vello in its order, as it must inside a clip.
    pub in_one_pass: bool,
}

impl<'a> Canvas<'a> {
    /// A canvas that starts as `ground`, or transparent without one.
    pub fn new(rasterizer: &'a Rasterizer, size: PixelSize<u16>, ground: Option<Layer>) -> Self {
        // Wider instructions round a few pixels differently, so the result would depend on the processor.
        let settings = RenderSettings {
            level: Level::baseline(),
            num_threads: 0,
        };
        let is_blank = ground.is_none();
        let pixels = if is_blank {
            Pixmap::new(size.width, size.height)
        } else {
            Pixmap::new(0, 0)
        };
        Self {
            rasterizer,
            pixels,
            stack: ground.map(|ground| Stack {
                ground,
                pictures: Vec::new(),
            }),
            context: RenderContext::new_with(size.width, size.height, settings),
            has_pending_shapes: false,
            letterings: Vec::new(),
            last_image: None,
            is_blank,
            in_one_pass: true,
        }
    }

    fn area(&self) -> Rect {
        Rect::new(
            0.0,
            0.0,
            self.context.width().into(),
            self.context.height().into(),
        )
    }

    /// Paints all that has been put off.
    fn paint_pending(&mut self) -> Result<(), Problem> {
        if let Some(stack) = self.stack.take() {
            self.pixels = stack.flattened(&self.rasterizer.images)?;
        }
        if self.has_pending_shapes {
            let mut settings = RasterizerSettings::default();
            if !self.is_blank {
                settings.target_init = TargetInit::SrcOver;
            }
            self.context.flush();
            self.context
                .render_with(&mut self.pixels, &mut Resources::new(), settings);
            self.context.reset();
            self.has_pending_shapes = false;
        }
        for lettering in self.letterings.drain(..) {
            widest!(_ => lettering.stamp(&mut self.pixels));
        }
        self.is_blank = false;
        Ok(())
    }

    /// The finished pixels, premultiplied.
    pub fn finish(mut self) -> Result<Pixmap, Problem> {
        self.paint_pending()?;
        Ok(self.pixels)
    }

    /// Paints nodes whose space `transform` takes to the canvas's pixels.
    pub fn paint_nodes(&mut self, nodes: &[Node], transform: Affine) -> Result<(), Problem> {
        if !transform.is_finite() || !transform.determinant().is_normal() {
            return Ok(());
        }
        for node in nodes {
            if let Some(lettering) = self.as_lettering(node, transform) {
                self.letterings.push(lettering);
                continue;
            }
            if self.lies_on_lettering(node, transform) {
                self.paint_pending()?;
            }
            match node {
                Node::Shape(shape) => self.paint_shape(shape, transform),
                Node::Glyphs(run) => self.paint_glyph_outlines(run, transform),
                Node::Image(placed) => self.paint_image(placed, transform)?,
                Node::Drawing(drawing, placement) => {
                    self.paint_nodes(&drawing.nodes, transform * *placement)?
                }
                Node::Group(group) => self.paint_group(group, transform * group.transform)?,
            }
        }
        Ok(())
    }

    /// The stamps for a node, if it is text that may be stamped.
    fn as_lettering(&self, node: &Node, transform: Affine) -> Option<Lettering> {
        match node {
            Node::Glyphs(run) if !self.in_one_pass && run.color != Color::CLEAR => {
                self.rasterizer.stamps.lettering(run, transform)
            }
            _ => None,
        }
    }

    /// Whether a node overlaps letters that wait to be stamped.
    fn lies_on_lettering(&self, node: &Node, transform: Affine) -> bool {
        // The children of a drawing or a plain group are each tested when their turn comes.
        let is_only_a_container = match node {
            Node::Drawing(..) => true,
            Node::Group(group) => group.clip.is_none() && !group.needs_layer(),
            _ => false,
        };
        if self.in_one_pass || self.letterings.is_empty() || is_only_a_container {
            return false;
        }
        let Some(bounds) = node.bounding_box() else {
            return false;
        };
        let bounds = transform.transform_rect_bbox(bounds);
        self.letterings
            .iter()
            .any(|lettering| lettering.bounds.overlaps(bounds))
    }

    /// Sets the transform and the fill rule for an outline that Vello is about to record.
    fn prepare_for(&mut self, outline: &Outline, transform: Affine) {
        self.has_pending_shapes = true;
        self.context.set_transform(transform);
        let rule = if outline.even_odd {
            Fill::EvenOdd
        } else {
            Fill::NonZero
        };
        self.context.set_fill_rule(rule);
    }

    fn paint_shape(&mut self, shape: &Shape, transform: Affine) {
        self.prepare_for(&shape.outline, transform);
        if let Some(fill) = &shape.fill {
            vello::set_paint(&mut self.context, fill);
            self.context.fill_path(&shape.outline.path);
        }
        if let Some(stroke) = &shape.stroke {
            vello::set_paint(&mut self.context, &stroke.paint);
            self.context.set_stroke(stroke.style.clone());
            self.context.stroke_path(&shape.outline.path);
        }
    }

    fn paint_glyph_outlines(&mut self, run: &GlyphRun, transform: Affine) {
        if run.color == Color::CLEAR {
            return;
        }
        let outline = Outline {
            path: Arc::new(run.path()),
            even_odd: false,
        };
        self.prepare_for(&outline, transform);
        vello::set_paint(&mut self.context, &run.color.into());
        self.context.fill_path(&outline.path);
    }

    fn paint_group(&mut self, group: &Group, transform: Affine) -> Result<(), Problem> {
        if let Some(clip) = &group.clip {
            self.prepare_for(clip, transform);
        }
        let clip = group.clip.as_ref().map(|clip| &*clip.path);
        let was_in_one_pass = self.in_one_pass;
        if clip.is_some() || group.needs_layer() {
            self.in_one_pass = true;
        }
        if group.needs_layer() {
            let mask = match &group.mask {
                Some(mask) => Some(self.paint_mask(mask, transform)?),
                None => None,
            };
            let blend = vello::mix(group.blend).into();
            self.context
                .push_layer(clip, Some(blend), Some(group.opacity as f32), mask, None);
            self.paint_nodes(&group.nodes, transform)?;
            self.context.pop_layer();
        } else if let Some(clip) = clip {
            self.context.push_clip_path(clip);
            self.paint_nodes(&group.nodes, transform)?;
            self.context.pop_clip();
        } else {
            self.paint_nodes(&group.nodes, transform)?;
        }
        self.in_one_pass = was_in_one_pass;
        Ok(())
    }

    fn paint_mask(&mut self, mask: &Mask, transform: Affine) -> Result<vello_cpu::Mask, Problem> {
        // This gives back the last image's share of memory, which the mask's images may wait for.
        self.last_image = None;
        let size = PixelSize {
            width: self.context.width(),
            height: self.context.height(),
        };
        let mut canvas = Canvas::new(self.rasterizer, size, None);
        canvas.paint_nodes(&mask.nodes, transform)?;
        let pixels = canvas.finish()?;
        if mask.by_luminance {
            Ok(vello_cpu::Mask::new_luminance(&pixels))
        } else {
            Ok(vello_cpu::Mask::new_alpha(&pixels))
        }
    }

    /// Resamples an image, with a good filter, to the size at which it is shown, and then paints it.
    fn paint_image(&mut self, placed: &PlacedImage, transform: Affine) -> Result<(), Problem> {
        let view = ImageView::new(placed, transform, self.area());
        let Some(request) =
            resample::Request::new(&placed.image, view.whole, view.window, view.size)
        else {
            return Ok(());
        };
        let pixels = self.rasterizer.images.get(request.digest, || {
            request.pixmap(&placed.image, &mut self.last_image)
        })?;
        let is_large = view.size.area() > self.area().area() * LARGE_SHARE;
        if view.is_upright && is_large && !self.in_one_pass {
            let area = Area {
                x: view.window.x0 as usize..view.window.x1 as usize,
                y: view.window.y0 as usize..view.window.y1 as usize,
            };
            self.lay_picture(Layer {
                digest: request.digest,
                pixels,
                area,
            })
        } else {
            self.fill_with_picture(pixels, &view);
            Ok(())
        }
    }

    /// Lays a large upright picture on the card pixel for pixel, or stacks it to be laid later.
    fn lay_picture(&mut self, picture: Layer) -> Result<(), Problem> {
        if let Some(stack) = &mut self.stack
            && !self.has_pending_shapes
            && stack.pictures.len() < MOST_STACKED
        {
            stack.pictures.push(picture);
            return Ok(());
        }
        self.paint_pending()?;
        blit::over(
            &mut self.pixels,
            &picture.pixels,
            &picture.area,
            &picture.area,
        );
        Ok(())
    }

    /// Has Vello fill the view's window with a picture.
    fn fill_with_picture(&mut self, pixels: Arc<Pixmap>, view: &ImageView) {
        self.has_pending_shapes = true;
        let quality = if view.is_upright {
            ImageQuality::Low
        } else {
            ImageQuality::Medium
        };
        self.context.set_transform(view.transform);
        self.context.set_paint(PaintType::Image(vello_cpu::Image {
            image: ImageSource::Pixmap(pixels),
            sampler: ImageSampler::default().with_quality(quality),
        }));
        let window = view.window;
        let x_scale = window.width() / view.size.width;
        let y_scale = window.height() / view.size.height;
        self.context.set_paint_transform(Affine::new([
            x_scale, 0.0, 0.0, y_scale, window.x0, window.y0,
        ]));
        self.context.fill_rect(&window);
    }
}

/// Makes an edge that lies halfway between two pixels round outwards, whatever error its arithmetic has.
const ROUNDING_SLACK: f64 = 1e-6;

/// The part of a placed image that falls on the canvas.
struct ImageView {
    /// Whether it is neither turned nor mirrored. Its window then lies on whole pixels.
    is_upright: bool,
    /// The transform from the space of `whole` and `window` to the canvas's pixels.
    transform: Affine,
    /// Where the whole image would lie.
    whole: Rect,
    /// The part of `whole` that shows.
    window: Rect,
    /// How many pixels the window takes.
    size: Size,
}

impl ImageView {
    fn new(placed: &PlacedImage, transform: Affine, canvas: Rect) -> Self {
        let [a, b, c, d, ..] = transform.as_coeffs();
        let is_upright = b == 0.0 && c == 0.0 && a > 0.0 && d > 0.0;
        if is_upright {
            let window = transform
                .transform_rect_bbox(placed.window)
                .round()
                .intersect(canvas);
            return Self {
                is_upright,
                transform: Affine::IDENTITY,
                whole: transform.transform_rect_bbox(placed.rect),
                window,
                size: window.size(),
            };
        }
        let mut window = placed.window;
        let keeps_axes = (b == 0.0 && c == 0.0) || (a == 0.0 && d == 0.0);
        if keeps_axes {
            // It ends on whole pixels as an upright picture does, so that two that meet leave no line between them.
            let on_canvas = transform.transform_rect_bbox(window).inset(ROUNDING_SLACK);
            window = transform.inverse().transform_rect_bbox(on_canvas.round());
        }
        let window = window.intersect(transform.inverse().transform_rect_bbox(canvas));
        let size = Size::new(
            window.width() * libm::hypot(a, b),
            window.height() * libm::hypot(c, d),
        );
        let largest = Size::new(MAX_SIDE.into(), MAX_SIDE.into());
        Self {
            is_upright,
            transform,
            whole: placed.rect,
            window,
            size: size.round().min(largest),
        }
    }
}
