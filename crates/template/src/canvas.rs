//! The card itself: its size, its shape, its background and its border.

use overhand_json::Json;
use overhand_paint::kurbo::{Point, Rect, Shape as _, Size};
use overhand_paint::{Color, Length, Node, Outline, Stroke};

use crate::fill::{Colors, Fill};
use crate::icons::{BADGES, Badge};
use crate::messages;
use crate::shapes::{Figure, Form};
use crate::values::{Result, between, extent, length, optional, word};

const fn mm(width: f64, height: f64) -> Size {
    Size::new(Length::mm(width).to_px(), Length::mm(height).to_px())
}

const POKER: Size = Size::new(750.0, 1050.0);

/// The standard card sizes by name, upright and in pixels. The most usual come first.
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

#[derive(Clone, Copy)]
enum Orientation {
    Portrait,
    Landscape,
}

const ORIENTATIONS: &[(&str, Orientation)] = &[
    ("portrait", Orientation::Portrait),
    ("landscape", Orientation::Landscape),
];

/// How far text keeps from the cut unless the template says, since a cut may drift this far.
const SAFE_MARGIN: Length = Length::mm(3.0);

/// A template's `canvas`, as it came out for one card.
pub(crate) struct Canvas {
    pub size: Size,
    pub form: Form,
    pub safe_margin: f64,
    /// What the size of every text is multiplied by.
    pub text_scale: f64,
    /// What the library's icons stand on.
    pub badge: Badge,
    background: Fill,
    border: Option<Border>,
}

struct Border {
    inset: f64,
    width: f64,
    /// The radius of the outer edge's corners.
    radius: f64,
    color: Fill,
    fill: Option<Fill>,
}

impl Border {
    fn read(json: &Json, colors: &Colors) -> Result<Self> {
        json.object()?;
        Ok(Self {
            inset: optional(json, "inset", extent)?.unwrap_or(0.0),
            width: optional(json, "width", extent)?.unwrap_or(12.0),
            radius: optional(json, "radius", extent)?.unwrap_or(0.0),
            color: colors.fill_at(json, "color")?.unwrap_or(Fill::BLACK),
            fill: colors.fill_at(json, "fill")?,
        })
    }
}

/// Reads a card's width or height.
fn card_side(json: &Json) -> Result<f64> {
    let pixels = length(json)?;
    if (10.0..=15_000.0).contains(&pixels) {
        Ok(pixels)
    } else {
        Err(json.expected(messages::a_card_side()))
    }
}

/// Reads a number, or `"auto"` for the scale that suits a card of this size when a poker card's is 1.
fn read_text_scale(json: &Json, size: Size) -> Result<f64> {
    if !json.string().is_ok_and(|text| text == "auto") {
        return between(0.1, 10.0)(json);
    }
    let by_width = size.min_side() / POKER.width;
    let by_area = (size.area() / POKER.area()).sqrt();
    if by_width <= 1.0 {
        Ok(by_width.min(by_area))
    } else {
        Ok(by_area.max(1.0))
    }
}

impl Canvas {
    pub fn read(json: &Json, colors: &Colors) -> Result<Self> {
        let standard = optional(json, "size", word(SIZES))?.unwrap_or(POKER);
        let width = optional(json, "width", card_side)?.unwrap_or(standard.width);
        let height = optional(json, "height", card_side)?;
        let figure = optional(json, "shape", word(SHAPES))?.unwrap_or(Figure::Rectangle);
        let height = match figure {
            Figure::Circle => width,
            Figure::Hexagon => height.unwrap_or(width / 0.75_f64.sqrt()),
            _ => height.unwrap_or(standard.height),
        };
        let size = match optional(json, "orientation", word(ORIENTATIONS))? {
            Some(Orientation::Portrait) => Size::new(width.min(height), width.max(height)),
            Some(Orientation::Landscape) => Size::new(width.max(height), width.min(height)),
            None => Size::new(width, height),
        };
        Ok(Self {
            size,
            form: Form::of(figure),
            safe_margin: optional(json, "safe", extent)?.unwrap_or(SAFE_MARGIN.to_px()),
            text_scale: optional(json, "text_scale", |json| read_text_scale(json, size))?
                .unwrap_or(1.0),
            badge: optional(json, "icons", word(BADGES))?.unwrap_or_default(),
            background: colors
                .fill_at(json, "background")?
                .unwrap_or(Fill::Solid(Color::WHITE)),
            border: optional(json, "border", |json| Border::read(json, colors))?,
        })
    }

    pub fn shape_name(&self) -> &'static str {
        match self.form.figure {
            Figure::Circle => "circle",
            Figure::Hexagon => "hexagon",
            _ => "rectangle",
        }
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

    /// Makes a test of whether a point is far enough from the cut.
    pub fn safe_zone(&self) -> impl Fn(Point) -> bool {
        // Half a pixel is allowed, since people round 3 mm down to 35 pixels.
        let zone = self.inset(self.safe_margin - 0.5).path;
        let bounds = zone.control_box();
        let is_rectangle = self.form.is_plain_rectangle();
        move |point| {
            if is_rectangle {
                bounds.contains(point)
            } else {
                zone.contains(point)
            }
        }
    }

    /// Draws the background and the border.
    pub fn nodes(&self) -> Vec<Node> {
        let area = self.area();
        let mut nodes = vec![Node::fill(area, self.background.over(area))];
        let Some(border) = &self.border else {
            return nodes;
        };
        let middle = border.inset + border.width / 2.0;
        let line = if self.form.figure == Figure::Rectangle {
            let radius = (border.radius - border.width / 2.0).max(0.0);
            Form::rounded(radius).outline(self.inset_area(middle))
        } else {
            self.inset(middle)
        };
        if let Some(fill) = &border.fill {
            nodes.push(Node::fill(line.clone(), fill.over(area)));
        }
        if border.width > 0.0 {
            let stroke = Stroke::new(border.color.over(area), border.width);
            nodes.push(Node::stroke(line, stroke));
        }
        nodes
    }
}
