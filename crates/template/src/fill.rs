//! Colours and gradients, as a template writes them.

use std::collections::BTreeMap;

use overhand_json::Json;
use overhand_paint::kurbo::{Affine, Rect, Vec2};
use overhand_paint::{Color, GradientShape, Paint};

use crate::messages;
use crate::values::{self, Result, between, number, optional, pair, word};

/// A template's named colours, as they came out for one card.
#[derive(Debug, Default)]
pub(crate) struct Colors(pub BTreeMap<String, Color>);

/// A colour or a gradient, before the box that it fills is known.
#[derive(Debug, Clone)]
pub(crate) enum Fill {
    Solid(Color),
    Linear {
        /// The direction in degrees, as in CSS: 180 runs downwards.
        angle: f64,
        stops: Vec<Stop>,
    },
    /// The centre and the radius are shares of the box.
    Radial {
        center: Vec2,
        radius: f64,
        stops: Vec<Stop>,
    },
}

/// A position from 0 to 1 and the colour there, in the form that [`Paint`] takes.
type Stop = (f64, Color);

#[derive(Clone, Copy)]
enum Gradient {
    Linear,
    Radial,
}

const GRADIENTS: &[(&str, Gradient)] =
    &[("linear", Gradient::Linear), ("radial", Gradient::Radial)];

impl Colors {
    /// Reads a named colour, or one that is written out.
    pub fn color(&self, json: &Json) -> Result<Color> {
        let text = values::text(json).unwrap_or_default();
        if let Some(named) = self.0.get(&text) {
            return Ok(*named);
        }
        let written = if text == "none" { "transparent" } else { &text };
        Color::parse(written).ok_or_else(|| {
            let names = self.0.keys().map(String::as_str);
            json.expected(messages::a_color()).suggest(&text, names)
        })
    }

    /// Reads the colour under `key`, if there is one.
    pub fn color_at(&self, json: &Json, key: &str) -> Result<Option<Color>> {
        optional(json, key, |json| self.color(json))
    }

    /// Reads a colour or a gradient.
    pub fn fill(&self, json: &Json) -> Result<Fill> {
        let Some(stops) = json.get("stops") else {
            if json.object().is_ok() {
                return Err(json.expected(messages::a_color_or_gradient()));
            }
            return self.color(json).map(Fill::Solid);
        };
        let stops = self.stops(stops.array()?)?;
        match optional(json, "gradient", word(GRADIENTS))? {
            Some(Gradient::Radial) => {
                let center = optional(json, "center", |json| pair(json, number))?;
                Ok(Fill::Radial {
                    center: center.unwrap_or(Vec2::new(0.5, 0.5)),
                    radius: optional(json, "radius", between(0.001, 100.0))?.unwrap_or(0.5),
                    stops,
                })
            }
            Some(Gradient::Linear) | None => Ok(Fill::Linear {
                angle: optional(json, "angle", number)?.unwrap_or(180.0),
                stops,
            }),
        }
    }

    /// Reads the colour or gradient under `key`, if there is one.
    pub fn fill_at(&self, json: &Json, key: &str) -> Result<Option<Fill>> {
        optional(json, key, |json| self.fill(json))
    }

    /// Reads what fills a shape or a text, which may be called `color` or `fill`.
    pub fn color_or_fill(&self, json: &Json) -> Result<Option<Fill>> {
        let written = json.get("color").or(json.get("fill"));
        written.map(|json| self.fill(json)).transpose()
    }

    /// Reads a gradient's stops. Those that give no position are evenly spaced.
    fn stops(&self, written: &[Json]) -> Result<Vec<Stop>> {
        let mut stops = Vec::with_capacity(written.len());
        for (index, stop) in written.iter().enumerate() {
            if let Ok([position, color]) = stop.array() {
                stops.push((number(position)?, self.color(color)?));
            } else {
                let position = index as f64 / (written.len() - 1).max(1) as f64;
                stops.push((position, self.color(stop)?));
            }
        }
        Ok(stops)
    }
}

impl Fill {
    pub const BLACK: Self = Self::Solid(Color::BLACK);

    /// The paint that fills `area`.
    pub fn over(&self, area: Rect) -> Paint {
        match self {
            Self::Solid(color) => Paint::Solid(*color),
            Self::Linear { angle, stops } => {
                let (sin, cos) = libm::sincos(angle.to_radians());
                let length = (area.width() * sin).abs() + (area.height() * cos).abs();
                let half = Vec2::new(sin, -cos) * length / 2.0;
                let center = area.center();
                Paint::linear(center - half, center + half, stops.iter().copied())
            }
            Self::Radial {
                center,
                radius,
                stops,
            } => {
                let shape = GradientShape::Radial {
                    from: center.to_point(),
                    from_radius: 0.0,
                    to: center.to_point(),
                    to_radius: *radius,
                };
                Paint::gradient(shape, from_unit_square(area), stops.iter().copied())
            }
        }
    }
}

/// The transform that stretches the unit square to `area`.
pub(crate) fn from_unit_square(area: Rect) -> Affine {
    Affine::new([area.width(), 0.0, 0.0, area.height(), area.x0, area.y0])
}
