//! What shapes are filled and stroked with.

use std::sync::Arc;

use kurbo::{Affine, Point};

use crate::Color;

#[derive(Debug, Clone)]
pub enum Paint {
    Solid(Color),
    Gradient(Arc<Gradient>),
}

/// Its end colours continue for ever.
#[derive(Debug, Clone)]
pub struct Gradient {
    pub shape: GradientShape,
    pub transform: Affine,
    /// Offsets rise from exactly 0 to exactly 1.
    stops: Vec<(f64, Color)>,
}

#[derive(Debug, Clone, Copy)]
pub enum GradientShape {
    Linear {
        from: Point,
        to: Point,
    },
    Radial {
        from: Point,
        from_radius: f64,
        to: Point,
        to_radius: f64,
    },
}

#[derive(Debug, Clone)]
pub struct Stroke {
    pub paint: Paint,
    pub style: kurbo::Stroke,
}

/// The blend modes that CSS and PDF share.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Blend {
    Normal,
    Multiply,
    Screen,
    Overlay,
    Darken,
    Lighten,
    ColorDodge,
    ColorBurn,
    HardLight,
    SoftLight,
    Difference,
    Exclusion,
    Hue,
    Saturation,
    Color,
    Luminosity,
}

impl Paint {
    pub fn gradient(
        shape: GradientShape,
        transform: Affine,
        stops: impl IntoIterator<Item = (f64, Color)>,
    ) -> Self {
        let mut reached = 0.0;
        let rising = stops.into_iter().map(|(offset, color)| {
            reached = offset.max(reached).min(1.0);
            (reached, color)
        });
        let mut stops: Vec<_> = rising.collect();
        let (Some(&first), Some(&last)) = (stops.first(), stops.last()) else {
            return Self::Solid(Color::CLEAR);
        };
        let has_extent = match shape {
            GradientShape::Linear { from, to } => from != to,
            GradientShape::Radial {
                from,
                from_radius,
                to,
                to_radius,
            } => from != to || from_radius != to_radius,
        };
        if stops.len() == 1 || !has_extent || !transform.determinant().is_normal() {
            return Self::Solid(last.1);
        }
        if first.0 > 0.0 {
            stops.insert(0, (0.0, first.1));
        }
        if last.0 < 1.0 {
            stops.push((1.0, last.1));
        }
        Self::Gradient(Arc::new(Gradient {
            shape,
            transform,
            stops,
        }))
    }

    pub fn linear(from: Point, to: Point, stops: impl IntoIterator<Item = (f64, Color)>) -> Self {
        Self::gradient(GradientShape::Linear { from, to }, Affine::IDENTITY, stops)
    }

    pub fn radial(
        center: Point,
        radius: f64,
        stops: impl IntoIterator<Item = (f64, Color)>,
    ) -> Self {
        let shape = GradientShape::Radial {
            from: center,
            from_radius: 0.0,
            to: center,
            to_radius: radius,
        };
        Self::gradient(shape, Affine::IDENTITY, stops)
    }

    pub fn is_opaque(&self) -> bool {
        match self {
            Self::Solid(color) => color.is_opaque(),
            Self::Gradient(gradient) => gradient.stops.iter().all(|(_, color)| color.is_opaque()),
        }
    }

    pub(super) fn tinted(&self, tint: Color) -> Self {
        match self {
            Self::Solid(color) => Self::Solid(tint.faded(color.alpha())),
            Self::Gradient(gradient) => {
                let stops = gradient
                    .stops
                    .iter()
                    .map(|&(offset, color)| (offset, tint.faded(color.alpha())));
                Self::gradient(gradient.shape, gradient.transform, stops)
            }
        }
    }
}

impl From<Color> for Paint {
    fn from(color: Color) -> Self {
        Self::Solid(color)
    }
}

impl Gradient {
    pub fn stops(&self) -> &[(f64, Color)] {
        &self.stops
    }
}

impl Stroke {
    /// With sharp corners, as a frame has.
    pub fn new(paint: impl Into<Paint>, width: f64) -> Self {
        let style = kurbo::Stroke::new(width)
            .with_join(kurbo::Join::Miter)
            .with_caps(kurbo::Cap::Butt);
        Self {
            paint: paint.into(),
            style,
        }
    }

    /// With round corners and ends, as a pen leaves.
    pub fn round(paint: impl Into<Paint>, width: f64) -> Self {
        Self {
            paint: paint.into(),
            style: kurbo::Stroke::new(width),
        }
    }
}
