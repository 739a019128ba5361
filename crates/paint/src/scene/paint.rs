//! What shapes are filled and stroked with.

use std::sync::Arc;

use kurbo::{Affine, Point};

use crate::Color;

/// What an area is filled with.
#[derive(Debug, Clone)]
pub enum Paint {
    /// One colour.
    Solid(Color),
    /// Colours that change from place to place.
    Gradient(Arc<Gradient>),
}

/// A blend of colours. The first and the last continue beyond its ends.
#[derive(Debug, Clone)]
pub struct Gradient {
    /// Where it starts and ends.
    pub shape: GradientShape,
    /// The transform from the space of its shape to that of the node which it paints.
    pub transform: Affine,
    /// The offsets rise from exactly 0 to exactly 1.
    stops: Vec<Stop>,
}

/// The colour that a gradient has at one offset along it.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Stop {
    pub offset: f64,
    pub color: Color,
}

/// Where a gradient starts and ends.
#[derive(Debug, Clone, Copy)]
pub enum GradientShape {
    /// Along a straight line.
    Linear {
        /// The point at offset 0.
        from: Point,
        /// The point at offset 1.
        to: Point,
    },
    /// From one circle to another.
    Radial {
        /// The centre of the circle at offset 0.
        from: Point,
        /// The radius of the circle at offset 0.
        from_radius: f64,
        /// The centre of the circle at offset 1.
        to: Point,
        /// The radius of the circle at offset 1.
        to_radius: f64,
    },
}

/// A line along a path.
#[derive(Debug, Clone)]
pub struct Stroke {
    /// What the line is painted with.
    pub paint: Paint,
    /// Its width, corners, ends and dashes.
    pub style: kurbo::Stroke,
}

/// The blend modes that CSS and PDF share.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Blend {
    /// The upper colour covers the lower.
    Normal,
    /// Darkens, as two inks do.
    Multiply,
    /// Lightens, as two lamps do.
    Screen,
    /// Multiplies where the lower colour is dark, and screens where it is light.
    Overlay,
    /// Takes the darker of the two in each channel.
    Darken,
    /// Takes the lighter of the two in each channel.
    Lighten,
    /// Brightens the lower colour by the upper.
    ColorDodge,
    /// Darkens the lower colour by the upper.
    ColorBurn,
    /// Multiplies where the upper colour is dark, and screens where it is light.
    HardLight,
    /// A gentler form of hard light.
    SoftLight,
    /// Subtracts the darker from the lighter in each channel.
    Difference,
    /// Like the difference, with less contrast.
    Exclusion,
    /// Takes the upper colour's hue.
    Hue,
    /// Takes the upper colour's saturation.
    Saturation,
    /// Takes the upper colour's hue and saturation.
    Color,
    /// Takes the upper colour's brightness.
    Luminosity,
}

impl Paint {
    /// A gradient through `stops`, each an offset from 0 to 1 and a colour. An offset that is out
    /// of order is raised to the one before it. A gradient with one stop, or no extent, becomes its
    /// last colour.
    pub fn gradient(
        shape: GradientShape,
        transform: Affine,
        stops: impl IntoIterator<Item = (f64, Color)>,
    ) -> Self {
        let mut rising = Vec::new();
        let mut reached = 0.0;
        for (offset, color) in stops {
            reached = offset.max(reached).min(1.0);
            rising.push(Stop {
                offset: reached,
                color,
            });
        }
        let mut stops = rising;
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
            return Self::Solid(last.color);
        }
        if first.offset > 0.0 {
            stops.insert(
                0,
                Stop {
                    offset: 0.0,
                    ..first
                },
            );
        }
        if last.offset < 1.0 {
            stops.push(Stop {
                offset: 1.0,
                ..last
            });
        }
        Self::Gradient(Arc::new(Gradient {
            shape,
            transform,
            stops,
        }))
    }

    /// A gradient along a straight line.
    pub fn linear(from: Point, to: Point, stops: impl IntoIterator<Item = (f64, Color)>) -> Self {
        Self::gradient(GradientShape::Linear { from, to }, Affine::IDENTITY, stops)
    }

    /// A gradient from a point out to a circle round it.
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

    /// Whether it hides all that lies under it.
    pub fn is_opaque(&self) -> bool {
        match self {
            Self::Solid(color) => color.is_opaque(),
            Self::Gradient(gradient) => gradient.stops.iter().all(|stop| stop.color.is_opaque()),
        }
    }

    /// The same paint in one colour, keeping its transparency.
    pub(super) fn tinted(&self, tint: Color) -> Self {
        match self {
            Self::Solid(color) => Self::Solid(tint.faded(color.alpha())),
            Self::Gradient(gradient) => {
                let stops = gradient
                    .stops
                    .iter()
                    .map(|stop| (stop.offset, tint.faded(stop.color.alpha())));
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
    pub(crate) fn stops(&self) -> &[Stop] {
        &self.stops
    }
}

impl Stroke {
    /// A line with sharp corners, as a frame has.
    pub fn new(paint: impl Into<Paint>, width: f64) -> Self {
        let style = kurbo::Stroke::new(width)
            .with_join(kurbo::Join::Miter)
            .with_caps(kurbo::Cap::Butt);
        Self {
            paint: paint.into(),
            style,
        }
    }

    /// A line with round corners and ends, as a pen leaves.
    pub fn round(paint: impl Into<Paint>, width: f64) -> Self {
        Self {
            paint: paint.into(),
            style: kurbo::Stroke::new(width),
        }
    }
}
