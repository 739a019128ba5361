//! The card itself: its size, its shape, its background and its border.

use overhand_json::Json;
use overhand_paint::kurbo::{Point, Rect, Shape as _, Size};
use overhand_paint::{Color, Length, Node, Outline, Stroke};

use crate::shapes::{Figure, Form};
use crate::values::{Colors, Fill, Result, extent, length, optional, word};

const fn mm(width: f64, height: f64) -> Size {
    Size::new(Length::mm(width).to_px(), Length::mm(height).to_px())
}

const POKER: Size = Size::new(750.0, 1050.0);

/// Upright, and the most usual first.
pub const SIZES: &[(&str, Size)] = &[
    ("poker", POKER),
    ("magic", mm(63.0, 88.0)),
    ("euro_poker", mm(63.0, 88.0)),
    ("bridge", Size::new(675.0, 1050.0)),
    ("tarot", Size::new(825.0, 1425.0)),
    ("mini", Size::new(525.0, 750.0)),
    ("mini_us", mm(41.0, 63.0)),
    ("mini_euro", mm(44.0, 67.0)),
    ("japanese", mm(59.0, 86.0)),
    ("jumbo", Size::new(1050.0, 1650.0)),
    ("square", Size::new(750.0, 750.0)),
    ("square_70", mm(70.0, 70.0)),
    ("square_large", Size::new(1050.0, 1050.0)),
];

const SHAPES: &[(&str, Figure)] = &[
    ("rectangle", Figure::Rectangle),
    ("circle", Figure::Circle),
    ("round", Figure::Circle),
    ("hexagon", Figure::Hexagon),
];

/// A cut may drift this far.
const SAFE_MARGIN: Length = Length::mm(3.0);

pub(crate) struct Canvas {
    pub size: Size,
    pub form: Form,
    pub safe_margin: f64,
    background: Fill,
    border: Option<Border>,
}

struct Border {
    inset: f64,
    width: f64,
    /// Of the outer edge.
    radius: f64,
    color: Fill,
    fill: Option<Fill>,
}

impl Canvas {
    pub fn read(json: &Json, colors: &Colors) -> Result<Self> {
        let side = |json: &Json| {
            let pixels = length(json)?;
            if (10.0..=15_000.0).contains(&pixels) {
                Ok(pixels)
            } else {
                Err(json.expected("a length from 1 mm to 1.27 m"))
            }
        };
        let named = optional(json, "size", word(SIZES))?.unwrap_or(POKER);
        let (width, height) = (
            optional(json, "width", side)?,
            optional(json, "height", side)?,
        );
        let figure = optional(json, "shape", word(SHAPES))?.unwrap_or(Figure::Rectangle);
        let across = width.unwrap_or(named.width);
        let mut size = match figure {
            Figure::Circle => Size::new(across, across),
            Figure::Hexagon => Size::new(across, height.unwrap_or(across / 0.75_f64.sqrt())),
            _ => Size::new(across, height.unwrap_or(named.height)),
        };
        let landscape = optional(
            json,
            "orientation",
            word(&[("portrait", false), ("landscape", true)]),
        )?;
        if landscape.is_some_and(|landscape| landscape != (size.width > size.height)) {
            size = Size::new(size.height, size.width);
        }
        let border = |json: &Json| {
            json.object()?;
            Ok(Border {
                inset: optional(json, "inset", extent)?.unwrap_or(0.0),
                width: optional(json, "width", extent)?.unwrap_or(12.0),
                radius: optional(json, "radius", extent)?.unwrap_or(0.0),
                color: optional(json, "color", |json| colors.fill(json))?
                    .unwrap_or(Fill::Solid(Color::BLACK)),
                fill: optional(json, "fill", |json| colors.fill(json))?,
            })
        };
        Ok(Self {
            size,
            form: Form::of(figure),
            safe_margin: optional(json, "safe", extent)?.unwrap_or(SAFE_MARGIN.to_px()),
            background: optional(json, "background", |json| colors.fill(json))?
                .unwrap_or(Fill::Solid(Color::WHITE)),
            border: optional(json, "border", border)?,
        })
    }

    pub fn shape_name(&self) -> &'static str {
        SHAPES
            .iter()
            .find(|(_, figure)| *figure == self.form.figure)
            .unwrap_or(&SHAPES[0])
            .0
    }

    pub fn area(&self) -> Rect {
        self.size.to_rect()
    }

    /// The card's own shape, `distance` inside the cut.
    pub fn inset(&self, distance: f64) -> Outline {
        self.form.outline(self.inset_area(distance))
    }

    fn inset_area(&self, distance: f64) -> Rect {
        let distance = distance.min(self.size.min_side() / 2.0);
        if self.form.figure == Figure::Rectangle {
            return self.area().inset(-distance);
        }
        Rect::from_center_size(
            self.area().center(),
            self.size * (1.0 - 2.0 * distance / self.size.min_side()),
        )
    }

    /// Tells whether a point is far enough from the cut.
    pub fn safe_zone(&self) -> impl Fn(Point) -> bool {
        // Half a pixel of grace, since people round 3 mm to 35.
        let zone = self.inset(self.safe_margin - 0.5);
        let plain = self
            .form
            .is_plain_rectangle()
            .then(|| zone.path.control_box());
        move |point| plain.map_or_else(|| zone.path.contains(point), |rect| rect.contains(point))
    }

    pub fn nodes(&self) -> Vec<Node> {
        let area = self.area();
        let mut nodes = vec![Node::fill(area, self.background.over(area))];
        if let Some(border) = &self.border {
            let middle = border.inset + border.width / 2.0;
            let line = match self.form.figure {
                Figure::Rectangle => Form::rounded((border.radius - border.width / 2.0).max(0.0))
                    .outline(self.inset_area(middle)),
                _ => self.inset(middle),
            };
            nodes.extend(
                border
                    .fill
                    .as_ref()
                    .map(|fill| Node::fill(line.clone(), fill.over(area))),
            );
            if border.width > 0.0 {
                nodes.push(Node::stroke(
                    line,
                    Stroke::new(border.color.over(area), border.width),
                ));
            }
        }
        nodes
    }
}
