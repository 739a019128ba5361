//! Paints nodes in their order, each by the quickest way that suits it.

use std::sync::Arc;

use kurbo::{Affine, Rect};
use overhand_problem::Problem;
use vello_cpu::peniko::{self, Fill, ImageQuality, ImageSampler, Mix};
use vello_cpu::{
    ImageSource, Level, PaintType, Pixmap, RasterizerSettings, RenderContext, RenderSettings,
    Resources, TargetInit,
};

use super::blit::{self, Area};
use super::stack::{Layer, Stack};
use super::stamps::Lettering;
use super::{MAX_SIDE, Rasterizer, resample};
use crate::wide::widest;
use crate::{Blend, Color, GradientShape, Group, Mask, Node, Outline, Paint, PlacedImage};

/// A picture that covers less of the card than this is not worth a pass of its own.
const LARGE_SHARE: f64 = 0.08;
const MOST_WAITING: usize = 4;

pub(super) struct Canvas<'a> {
    rasterizer: &'a Rasterizer,
    /// What is still to be painted on `pixels`.
    context: RenderContext,
    pixels: Pixmap,
    /// What `pixels` will start as, until anything is painted on them.
    stack: Option<Stack>,
    /// What is to be stamped over that. Nothing that came later lies on it.
    letterings: Vec<Lettering>,
    decoded: Option<resample::Decoded>,
    is_blank: bool,
    has_pending: bool,
    /// Set where a picture must wait its turn among the rest, as inside a clip.
    pub in_one_pass: bool,
}

impl<'a> Canvas<'a> {
    pub fn new(
        rasterizer: &'a Rasterizer,
        (width, height): (u16, u16),
        ground: Option<Layer>,
    ) -> Self {
        // Wider instructions round a few pixels differently, so the result would depend on the processor.
        let settings = RenderSettings {
            level: Level::baseline(),
            num_threads: 0,
        };
        let (context, is_blank) = (
            RenderContext::new_with(width, height, settings),
            ground.is_none(),
        );
        let pixels = if is_blank {
            Pixmap::new(width, height)
        } else {
            Pixmap::new(0, 0)
        };
        let stack = ground.map(|ground| Stack {
            ground,
            pictures: Vec::new(),
        });
        Self {
            rasterizer,
            context,
            pixels,
            stack,
            letterings: Vec::new(),
            decoded: None,
            is_blank,
            has_pending: false,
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

    fn paint_pending(&mut self) -> Result<(), Problem> {
        if let Some(stack) = self.stack.take() {
            self.pixels = stack.flattened(&self.rasterizer.images)?;
        }
        if std::mem::take(&mut self.has_pending) {
            let mut settings = RasterizerSettings::default();
            if !self.is_blank {
                settings.target_init = TargetInit::SrcOver;
            }
            self.context.flush();
            self.context
                .render_with(&mut self.pixels, &mut Resources::new(), settings);
            self.context.reset();
        }
        for lettering in self.letterings.drain(..) {
            widest!(_ => lettering.stamp(&mut self.pixels));
        }
        self.is_blank = false;
        Ok(())
    }

    pub fn finish(mut self) -> Result<Pixmap, Problem> {
        self.paint_pending()?;
        Ok(self.pixels)
    }

    pub fn nodes(&mut self, nodes: &[Node], transform: Affine) -> Result<(), Problem> {
        if !transform.is_finite() || !transform.determinant().is_normal() {
            return Ok(());
        }
        for node in nodes {
            if let (Node::Glyphs(run), false) = (node, self.in_one_pass)
                && run.color != Color::CLEAR
                && let Some(lettering) = self.rasterizer.stamps.lettering(run, transform)
            {
                self.letterings.push(lettering);
                continue;
            }
            if self.lies_on_lettering(node, transform) {
                self.paint_pending()?;
            }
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
                    let outline = Outline {
                        path: Arc::new(run.path()),
                        even_odd: false,
                    };
                    self.aim(&outline, transform);
                    self.set_paint(&run.color.into());
                    self.context.fill_path(&outline.path);
                }
                Node::Image(placed) => self.image(placed, transform)?,
                Node::Drawing(drawing, placement) => {
                    self.nodes(&drawing.nodes, transform * *placement)?
                }
                Node::Group(group) => self.group(group, transform * group.transform)?,
            }
        }
        Ok(())
    }

    /// A plain group's nodes are asked in their turn.
    fn lies_on_lettering(&self, node: &Node, transform: Affine) -> bool {
        let is_plain =
            matches!(node, Node::Group(group) if group.clip.is_none() && !group.needs_layer());
        if self.in_one_pass
            || self.letterings.is_empty()
            || is_plain
            || matches!(node, Node::Drawing(..))
        {
            return false;
        }
        let bounds = Node::bounds(std::slice::from_ref(node))
            .map(|bounds| transform.transform_rect_bbox(bounds));
        bounds.is_some_and(|bounds| {
            self.letterings
                .iter()
                .any(|lettering| lettering.bounds.overlaps(bounds))
        })
    }

    fn aim(&mut self, outline: &Outline, transform: Affine) {
        self.has_pending = true;
        self.context.set_transform(transform);
        self.context.set_fill_rule(if outline.even_odd {
            Fill::EvenOdd
        } else {
            Fill::NonZero
        });
    }

    fn set_paint(&mut self, paint: &Paint) {
        let convert = |Color([r, g, b, a]): Color| peniko::Color::from_rgba8(r, g, b, a);
        let gradient = match paint {
            Paint::Solid(color) => return self.context.set_paint(convert(*color)),
            Paint::Gradient(gradient) => gradient,
        };
        let mut brush = match gradient.shape {
            GradientShape::Linear { from, to } => peniko::Gradient::new_linear(from, to),
            GradientShape::Radial {
                from,
                from_radius,
                to,
                to_radius,
            } => peniko::Gradient::new_two_point_radial(
                from,
                from_radius as f32,
                to,
                to_radius as f32,
            ),
        };
        // PDF blends colour and alpha apart.
        brush.interpolation_alpha_space = peniko::InterpolationAlphaSpace::Unpremultiplied;
        brush.stops.extend(
            gradient
                .stops()
                .iter()
                .map(|&(offset, color)| (offset as f32, convert(color)).into()),
        );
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
            let mask = group
                .mask
                .as_ref()
                .map(|mask| self.mask(mask, transform))
                .transpose()?;
            self.context.push_layer(
                clip,
                Some(mix(group.blend).into()),
                Some(group.opacity as f32),
                mask,
                None,
            );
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
        let mut canvas = Canvas::new(
            self.rasterizer,
            (self.context.width(), self.context.height()),
            None,
        );
        canvas.nodes(&mask.nodes, transform)?;
        let read = if mask.by_luminance {
            vello_cpu::Mask::new_luminance
        } else {
            vello_cpu::Mask::new_alpha
        };
        Ok(read(&canvas.finish()?))
    }

    /// Images are first resampled, with a good filter, to the size at which they are shown.
    fn image(&mut self, placed: &PlacedImage, transform: Affine) -> Result<(), Problem> {
        let [a, b, c, d, ..] = transform.as_coeffs();
        let upright = b == 0.0 && c == 0.0 && a > 0.0 && d > 0.0;
        let (transform, whole, window, size) = if upright {
            let window = transform
                .transform_rect_bbox(placed.window)
                .round()
                .intersect(self.area());
            (
                Affine::IDENTITY,
                transform.transform_rect_bbox(placed.rect),
                window,
                window.size(),
            )
        } else {
            let window = placed
                .window
                .intersect(transform.inverse().transform_rect_bbox(self.area()));
            let size = kurbo::Size::new(
                window.width() * libm::hypot(a, b),
                window.height() * libm::hypot(c, d),
            );
            (
                transform,
                placed.rect,
                window,
                size.round()
                    .min(kurbo::Size::new(MAX_SIDE.into(), MAX_SIDE.into())),
            )
        };
        let Some(request) = resample::Request::new(&placed.image, whole, window, size) else {
            return Ok(());
        };
        let pixmap = self.rasterizer.images.get(request.digest, || {
            request.pixmap(&placed.image, &mut self.decoded)
        })?;
        if upright && !self.in_one_pass && size.area() > self.area().area() * LARGE_SHARE {
            let area = Area {
                x: window.x0 as usize..window.x1 as usize,
                y: window.y0 as usize..window.y1 as usize,
            };
            match self
                .stack
                .as_mut()
                .filter(|stack| !self.has_pending && stack.pictures.len() < MOST_WAITING)
            {
                Some(stack) => stack.pictures.push(Layer {
                    digest: request.digest,
                    pixels: pixmap,
                    area,
                }),
                None => {
                    self.paint_pending()?;
                    blit::over(&mut self.pixels, &pixmap, &area, &area);
                }
            }
            return Ok(());
        }
        self.has_pending = true;
        let quality = if upright {
            ImageQuality::Low
        } else {
            ImageQuality::Medium
        };
        let sampler = ImageSampler::default().with_quality(quality);
        self.context.set_transform(transform);
        self.context.set_paint(PaintType::Image(vello_cpu::Image {
            image: ImageSource::Pixmap(pixmap),
            sampler,
        }));
        let (x, y) = (window.width() / size.width, window.height() / size.height);
        self.context
            .set_paint_transform(Affine::new([x, 0.0, 0.0, y, window.x0, window.y0]));
        self.context.fill_rect(&window);
        Ok(())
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
