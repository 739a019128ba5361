//! Reads a property's JSON, its expressions already worked out, as the type that it should be.

use std::collections::BTreeMap;

use overhand_json::{Json, Value};
use overhand_paint::kurbo::{Affine, Insets, Point, Rect, Vec2};
use overhand_paint::{Color, GradientShape, Length, Paint};
use overhand_problem::Problem;

pub(crate) type Result<T> = std::result::Result<T, Problem>;

/// Nothing on a card lies further out than this: a little over three metres.
const LONGEST: f64 = 40_000.0;

/// `read` applied to a property, if it is there.
pub(crate) fn optional<'a, T>(
    json: &'a Json,
    key: &str,
    read: impl FnOnce(&'a Json) -> Result<T>,
) -> Result<Option<T>> {
    json.get(key).map(read).transpose()
}

pub(crate) fn number(json: &Json) -> Result<f64> {
    let number = match &json.value {
        Value::Number(number) => Some(*number),
        Value::String(text) => match text.trim().strip_suffix('%') {
            Some(percent) => percent
                .trim()
                .parse::<f64>()
                .ok()
                .map(|percent| percent / 100.0),
            None => text.trim().parse().ok(),
        },
        _ => None,
    };
    number
        .filter(|number| number.abs() <= 1e9)
        .ok_or_else(|| json.expected("a number"))
}

pub(crate) fn between(low: f64, high: f64) -> impl Fn(&Json) -> Result<f64> {
    move |json| {
        let number = number(json)
            .ok()
            .filter(|number| (low..=high).contains(number));
        number.ok_or_else(|| json.expected(&format!("a number from {low} to {high}")))
    }
}

pub(crate) fn flag(json: &Json) -> Result<bool> {
    match &json.value {
        Value::Number(number) => Ok(*number != 0.0),
        Value::String(text) if text.eq_ignore_ascii_case("true") => Ok(true),
        Value::String(text) if text.eq_ignore_ascii_case("false") => Ok(false),
        _ => json.boolean(),
    }
}

pub(crate) fn text(json: &Json) -> Result<String> {
    match &json.value {
        Value::Number(number) => Ok(number.to_string()),
        _ => json.string().map(str::to_owned),
    }
}

/// A list's items, or a single value as a list of one.
pub(crate) fn one_or_more(json: &Json) -> impl Iterator<Item = &Json> {
    json.array()
        .unwrap_or(std::slice::from_ref(json))
        .iter()
        .filter(|item| item.value != Value::Null)
}

pub(crate) fn length(json: &Json) -> Result<f64> {
    let pixels = match &json.value {
        Value::Number(number) => Some(*number),
        Value::String(text) => Length::parse(text).map(Length::to_px),
        _ => None,
    };
    pixels
        .filter(|pixels| pixels.abs() <= LONGEST)
        .ok_or_else(|| json.expected("a length such as 40, \"3mm\" or \"9pt\""))
}

pub(crate) fn extent(json: &Json) -> Result<f64> {
    length(json).and_then(|pixels| {
        if pixels < 0.0 {
            Err(json.expected("a length of 0 or more"))
        } else {
            Ok(pixels)
        }
    })
}

pub(crate) fn pair(json: &Json, read: impl Fn(&Json) -> Result<f64>) -> Result<Vec2> {
    match json.array() {
        Ok([x, y]) => Ok(Vec2::new(read(x)?, read(y)?)),
        _ => Err(json.expected("[x, y]")),
    }
}

/// One value for all sides, `[vertical, horizontal]`, or `[top, right, bottom, left]`.
pub(crate) fn sides<T: Clone>(json: &Json, read: impl Fn(&Json) -> Result<T>) -> Result<[T; 4]> {
    let order: [&Json; 4] = match json.array() {
        Err(_) => [json; 4],
        Ok([vertical, horizontal]) => [vertical, horizontal, vertical, horizontal],
        Ok([top, right, bottom, left]) => [top, right, bottom, left],
        Ok(_) => {
            return Err(
                json.expected("one value, [vertical, horizontal] or [top, right, bottom, left]")
            );
        }
    };
    Ok([
        read(order[0])?,
        read(order[1])?,
        read(order[2])?,
        read(order[3])?,
    ])
}

pub(crate) fn insets(json: &Json) -> Result<Insets> {
    sides(json, length).map(|[top, right, bottom, left]| Insets::new(left, top, right, bottom))
}

/// Reads one of a few words. Hyphens count as underscores.
pub(crate) fn word<'a, T: Copy>(choices: &'a [(&'a str, T)]) -> impl Fn(&Json) -> Result<T> + 'a {
    move |json| {
        let typed = json
            .string()
            .unwrap_or_default()
            .trim()
            .to_lowercase()
            .replace('-', "_");
        let found = choices
            .iter()
            .find(|(name, _)| *name == typed)
            .map(|(_, value)| *value);
        found.ok_or_else(|| {
            json.expected("one of this key's own words")
                .among(&typed, choices.iter().map(|(name, _)| *name))
        })
    }
}

/// A template's named colours, as they came out for one card.
#[derive(Debug, Default)]
pub(crate) struct Colors(pub BTreeMap<String, Color>);

/// A colour or a gradient, before the box that it fills is known.
#[derive(Debug, Clone)]
pub(crate) enum Fill {
    Solid(Color),
    /// In CSS degrees: 180 runs downwards.
    Linear {
        angle: f64,
        stops: Vec<(f64, Color)>,
    },
    /// In shares of the box.
    Radial {
        center: Vec2,
        radius: f64,
        stops: Vec<(f64, Color)>,
    },
}

impl Colors {
    pub fn color(&self, json: &Json) -> Result<Color> {
        let text = text(json).unwrap_or_default();
        let parsed = self
            .0
            .get(&text)
            .copied()
            .or_else(|| Color::parse(if text == "none" { "transparent" } else { &text }));
        parsed.ok_or_else(|| {
            json.expected("a colour such as \"#c03020\"")
                .suggest(&text, self.0.keys().map(String::as_str))
        })
    }

    pub fn fill(&self, json: &Json) -> Result<Fill> {
        let Some(listed) = json.get("stops") else {
            json.object().map_or(Ok(()), |_| {
                Err(json.expected("a colour, or a gradient with `stops`"))
            })?;
            return self.color(json).map(Fill::Solid);
        };
        let listed = listed.array()?;
        let stop = |(index, stop): (usize, &Json)| match stop.array() {
            Ok([offset, color]) => Ok((number(offset)?, self.color(color)?)),
            _ => Ok((
                index as f64 / (listed.len() - 1).max(1) as f64,
                self.color(stop)?,
            )),
        };
        let stops = listed.iter().enumerate().map(stop).collect::<Result<_>>()?;
        Ok(
            match optional(
                json,
                "gradient",
                word(&[("linear", false), ("radial", true)]),
            )? {
                Some(true) => Fill::Radial {
                    center: optional(json, "center", |json| pair(json, number))?
                        .unwrap_or(Vec2::new(0.5, 0.5)),
                    radius: optional(json, "radius", between(0.001, 100.0))?.unwrap_or(0.5),
                    stops,
                },
                _ => Fill::Linear {
                    angle: optional(json, "angle", number)?.unwrap_or(180.0),
                    stops,
                },
            },
        )
    }
}

impl Fill {
    pub fn over(&self, area: Rect) -> Paint {
        match self {
            Self::Solid(color) => Paint::Solid(*color),
            Self::Linear { angle, stops } => {
                let (sin, cos) = libm::sincos(angle.to_radians());
                let reach = Vec2::new(sin, -cos)
                    * ((area.width() * sin).abs() + (area.height() * cos).abs())
                    / 2.0;
                Paint::linear(
                    area.center() - reach,
                    area.center() + reach,
                    stops.iter().copied(),
                )
            }
            Self::Radial {
                center,
                radius,
                stops,
            } => {
                let center = Point::new(center.x, center.y);
                let shape = GradientShape::Radial {
                    from: center,
                    from_radius: 0.0,
                    to: center,
                    to_radius: *radius,
                };
                Paint::gradient(shape, from_unit_square(area), stops.iter().copied())
            }
        }
    }
}

pub(crate) fn from_unit_square(area: Rect) -> Affine {
    Affine::new([area.width(), 0.0, 0.0, area.height(), area.x0, area.y0])
}
