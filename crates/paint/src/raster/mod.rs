//! Paints a scene into pixels.

mod blit;
mod deflate;
mod encode;
mod resample;

use std::sync::Arc;

use kurbo::{Affine, Rect};
use overhand_problem::{Kind, Problem};
use vello_cpu::peniko::{self, Fill, ImageAlphaType, ImageQuality, ImageSampler, Mix};
use vello_cpu::{
    ImageSource, Level, PaintType, Pixmap, RasterizerSettings, RenderContext, RenderSettings, Resources, TargetInit,
};

pub(crate) use deflate::Rows;
pub use encode::Format;

use crate::image::Bitmap;
use crate::{Blend, Color, GradientShape, Group, Mask, Node, Outline, Paint, PlacedImage, Scene};

pub const MAX_SIDE: u32 = 16_000;
/// A picture that covers less of the card than this is not worth a pass of its own.
const LARGE_SHARE: f64 = 0.08;

/// Shared by all threads, which then share the images that many cards use.
#[derive(Default)]
pub struct Rasterizer {
    images: resample::Cache,
}

impl Rasterizer {
    /// Paints the scene stretched to `width` × `height` pixels.
    pub fn paint(&self, scene: &Scene, width: u32, height: u32) -> Result<Bitmap, Problem> {
        let fits = |side| (1..=MAX_SIDE).contains(&side);
        if !fits(width) || !fits(height) || u64::from(width) * u64::from(height) > crate::image::MAX_PIXELS {
            return Err(Problem::error(Kind::TooLarge, "a picture of {size} pixels is past the limit")
                .with("size", format!("{width} × {height}"))
                .with("side", MAX_SIDE)
                .with("area", crate::image::MAX_PIXELS / 1_000_000)
                .hint("choose a size of at most {side} pixels a side and {area} megapixels"));
        }
        let transform =
            Affine::scale_non_uniform(f64::from(width) / scene.size.width, f64::from(height) / scene.size.height);
        let mut canvas = Canvas::new(self, width as u16, height as u16);
        // A blend mode sees only what was painted in the same pass.
        canvas.in_one_pass = false;
        scene
            .walk(&mut |node| canvas.in_one_pass |= matches!(node, Node::Group(group) if group.blend != Blend::Normal));
        canvas.nodes(&scene.nodes, transform)?;
        let mut bitmap = Bitmap { width, height, rgba: canvas.finish().take_rgba8(ImageAlphaType::AlphaPremultiplied) };
        if !bitmap.is_opaque() {
            straighten(&mut bitmap.rgba);
        }
        Ok(bitmap)
    }
}

struct Canvas<'a> {
    rasterizer: &'a Rasterizer,
    /// What is still to be painted on `pixels`.
    context: RenderContext,
    pixels: Pixmap,
    decoded: Option<resample::Decoded>,
    is_blank: bool,
    has_pending: bool,
    /// Set where a picture must wait its turn among the rest, as inside a clip.
    in_one_pass: bool,
}

impl<'a> Canvas<'a> {
    fn new(rasterizer: &'a Rasterizer, width: u16, height: u16) -> Self {
        // Wider instructions round a few pixels differently, so the result would depend on the processor.
        let settings = RenderSettings { level: Level::baseline(), num_threads: 0 };
        let (context, pixels) = (RenderContext::new_with(width, height, settings), Pixmap::new(width, height));
        Self { rasterizer, context, pixels, decoded: None, is_blank: true, has_pending: false, in_one_pass: true }
    }

    fn area(&self) -> Rect {
        Rect::new(0.0, 0.0, self.context.width().into(), self.context.height().into())
    }

    fn paint_pending(&mut self) {
        if std::mem::take(&mut self.has_pending) {
            let mut settings = RasterizerSettings::default();
            if !self.is_blank {
                settings.target_init = TargetInit::SrcOver;
            }
            self.context.flush();
            self.context.render_with(&mut self.pixels, &mut Resources::new(), settings);
            self.context.reset();
        }
        self.is_blank = false;
    }

    fn finish(mut self) -> Pixmap {
        self.paint_pending();
        self.pixels
    }

    fn nodes(&mut self, nodes: &[Node], transform: Affine) -> Result<(), Problem> {
        if !transform.is_finite() || !transform.determinant().is_normal() {
            return Ok(());
        }
        for node in nodes {
            match node {
                Node::Shape(shape) => {
                    self.aim(&shape.outline, transform);
                    if let Some(fill) = &shape.fill {
                        self.set_paint(fill);
                        self.context.fill_path(&shape.outline.path);
                    }
                    if let Some(stroke) = &shape.stroke {
                        self.set_paint(&stroke.paint);
                        self.context.set_stroke(stroke.style.clone());
                        self.context.stroke_path(&shape.outline.path);
                    }
                }
                Node::Glyphs(run) if run.color == Color::CLEAR => {}
                Node::Glyphs(run) => {
                    let outline = Outline { path: Arc::new(run.path()), even_odd: false };
                    self.aim(&outline, transform);
                    self.set_paint(&run.color.into());
                    self.context.fill_path(&outline.path);
                }
                Node::Image(placed) => self.image(placed, transform)?,
                Node::Drawing(drawing, placement) => self.nodes(&drawing.nodes, transform * *placement)?,
                Node::Group(group) => self.group(group, transform * group.transform)?,
            }
        }
        Ok(())
    }

    fn aim(&mut self, outline: &Outline, transform: Affine) {
        self.has_pending = true;
        self.context.set_transform(transform);
        self.context.set_fill_rule(if outline.even_odd { Fill::EvenOdd } else { Fill::NonZero });
    }

    fn set_paint(&mut self, paint: &Paint) {
        let convert = |Color([r, g, b, a]): Color| peniko::Color::from_rgba8(r, g, b, a);
        let gradient = match paint {
            Paint::Solid(color) => return self.context.set_paint(convert(*color)),
            Paint::Gradient(gradient) => gradient,
        };
        let mut brush = match gradient.shape {
            GradientShape::Linear { from, to } => peniko::Gradient::new_linear(from, to),
            GradientShape::Radial { from, from_radius, to, to_radius } => {
                peniko::Gradient::new_two_point_radial(from, from_radius as f32, to, to_radius as f32)
            }
        };
        // PDF blends colour and alpha apart.
        brush.interpolation_alpha_space = peniko::InterpolationAlphaSpace::Unpremultiplied;
        brush.stops.extend(gradient.stops().iter().map(|&(offset, color)| (offset as f32, convert(color)).into()));
        self.context.set_paint(brush);
        self.context.set_paint_transform(gradient.transform);
    }

    fn group(&mut self, group: &Group, transform: Affine) -> Result<(), Problem> {
        if let Some(clip) = &group.clip {
            self.aim(clip, transform);
        }
        let clip = group.clip.as_ref().map(|clip| &*clip.path);
        let outside = self.in_one_pass;
        self.in_one_pass |= clip.is_some() || group.needs_layer();
        if group.needs_layer() {
            let mask = group.mask.as_ref().map(|mask| self.mask(mask, transform)).transpose()?;
            self.context.push_layer(clip, Some(mix(group.blend).into()), Some(group.opacity as f32), mask, None);
            self.nodes(&group.nodes, transform)?;
            self.context.pop_layer();
        } else if let Some(clip) = clip {
            self.context.push_clip_path(clip);
            self.nodes(&group.nodes, transform)?;
            self.context.pop_clip();
        } else {
            self.nodes(&group.nodes, transform)?;
        }
        self.in_one_pass = outside;
        Ok(())
    }

    fn mask(&mut self, mask: &Mask, transform: Affine) -> Result<vello_cpu::Mask, Problem> {
        // The mask's own images may have to wait for this one's allowance.
        self.decoded = None;
        let mut canvas = Canvas::new(self.rasterizer, self.context.width(), self.context.height());
        canvas.nodes(&mask.nodes, transform)?;
        let read = if mask.by_luminance { vello_cpu::Mask::new_luminance } else { vello_cpu::Mask::new_alpha };
        Ok(read(&canvas.finish()))
    }

    /// Images are first resampled, with a good filter, to the size at which they are shown.
    fn image(&mut self, placed: &PlacedImage, transform: Affine) -> Result<(), Problem> {
        let [a, b, c, d, ..] = transform.as_coeffs();
        let upright = b == 0.0 && c == 0.0 && a > 0.0 && d > 0.0;
        let (transform, whole, window, size) = if upright {
            let window = transform.transform_rect_bbox(placed.window).round().intersect(self.area());
            (Affine::IDENTITY, transform.transform_rect_bbox(placed.rect), window, window.size())
        } else {
            let window = placed.window.intersect(transform.inverse().transform_rect_bbox(self.area()));
            let size = kurbo::Size::new(window.width() * libm::hypot(a, b), window.height() * libm::hypot(c, d));
            (transform, placed.rect, window, size.round().min(kurbo::Size::new(MAX_SIDE.into(), MAX_SIDE.into())))
        };
        let Some(request) = resample::Request::new(&placed.image, whole, window, size) else { return Ok(()) };
        let pixmap = self.rasterizer.images.get(&placed.image, request, &mut self.decoded)?;
        if upright && !self.in_one_pass && size.area() > self.area().area() * LARGE_SHARE {
            self.paint_pending();
            blit::over(&mut self.pixels, &pixmap, window.x0 as usize, window.y0 as usize);
            return Ok(());
        }
        self.has_pending = true;
        let quality = if upright { ImageQuality::Low } else { ImageQuality::Medium };
        let sampler = ImageSampler::default().with_quality(quality);
        self.context.set_transform(transform);
        self.context.set_paint(PaintType::Image(vello_cpu::Image { image: ImageSource::Pixmap(pixmap), sampler }));
        let (x, y) = (window.width() / size.width, window.height() / size.height);
        self.context.set_paint_transform(Affine::new([x, 0.0, 0.0, y, window.x0, window.y0]));
        self.context.fill_rect(&window);
        Ok(())
    }
}

/// Divides premultiplied pixels by their alpha.
pub(crate) fn straighten(rgba: &mut [u8]) {
    for [color @ .., alpha] in rgba.as_chunks_mut::<4>().0.iter_mut().filter(|pixel| (1..255).contains(&pixel[3])) {
        let alpha = u32::from(*alpha);
        *color = color.map(|value| ((u32::from(value) * 255 + alpha / 2) / alpha).min(255) as u8);
    }
}

fn mix(blend: Blend) -> Mix {
    match blend {
        Blend::Normal => Mix::Normal,
        Blend::Multiply => Mix::Multiply,
        Blend::Screen => Mix::Screen,
        Blend::Overlay => Mix::Overlay,
        Blend::Darken => Mix::Darken,
        Blend::Lighten => Mix::Lighten,
        Blend::ColorDodge => Mix::ColorDodge,
        Blend::ColorBurn => Mix::ColorBurn,
        Blend::HardLight => Mix::HardLight,
        Blend::SoftLight => Mix::SoftLight,
        Blend::Difference => Mix::Difference,
        Blend::Exclusion => Mix::Exclusion,
        Blend::Hue => Mix::Hue,
        Blend::Saturation => Mix::Saturation,
        Blend::Color => Mix::Color,
        Blend::Luminosity => Mix::Luminosity,
    }
}
