//! A scene's paints and blend modes in Vello's terms.

use vello_cpu::RenderContext;
use vello_cpu::peniko::{self, Mix};

use crate::{Blend, Color, GradientShape, Paint};

/// Makes `paint` the one that the context draws with.
pub(super) fn set_paint(context: &mut RenderContext, paint: &Paint) {
    let gradient = match paint {
        Paint::Solid(solid) => {
            context.set_paint(color(*solid));
            return;
        }
        Paint::Gradient(gradient) => gradient,
    };
    let mut brush = match gradient.shape {
        GradientShape::Linear { from, to } => peniko::Gradient::new_linear(from, to),
        GradientShape::Radial {
            from,
            from_radius,
            to,
            to_radius,
        } => peniko::Gradient::new_two_point_radial(from, from_radius as f32, to, to_radius as f32),
    };
    // A PDF interpolates colour and alpha separately, and the two painters must agree.
    brush.interpolation_alpha_space = peniko::InterpolationAlphaSpace::Unpremultiplied;
    for stop in gradient.stops() {
        brush
            .stops
            .push((stop.offset as f32, color(stop.color)).into());
    }
    context.set_paint(brush);
    context.set_paint_transform(gradient.transform);
}

fn color(Color([r, g, b, alpha]): Color) -> peniko::Color {
    peniko::Color::from_rgba8(r, g, b, alpha)
}

pub(super) fn mix(blend: Blend) -> Mix {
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
