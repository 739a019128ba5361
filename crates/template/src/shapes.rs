//! The shapes of badges, panels and cards.

use std::f64::consts::TAU;

use overhand_json::Json;
use overhand_paint::kurbo::{BezPath, Circle, Ellipse, Line, Point, Rect, RoundedRect, Shape as _};
use overhand_paint::{Node, Outline, Shape, Stroke};

use crate::fill::{Colors, Fill, from_unit_square};
use crate::messages;
use crate::values::{Result, between, extent, number, optional, pair, sides, word};

/// The kinds of shape that a template can name.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Figure {
    Rectangle,
    Rounded,
    Pill,
    Circle,
    Ellipse,
    Chamfer,
    Diamond,
    Hexagon,
    Polygon,
    Star,
    Shield,
    Line,
    Path,
}

pub(crate) const FIGURES: &[(&str, Figure)] = &[
    ("rectangle", Figure::Rectangle),
    ("rect", Figure::Rectangle),
    ("rounded", Figure::Rounded),
    ("rounded_rect", Figure::Rounded),
    ("rounded_rectangle", Figure::Rounded),
    ("pill", Figure::Pill),
    ("circle", Figure::Circle),
    ("ellipse", Figure::Ellipse),
    ("chamfer", Figure::Chamfer),
    ("diamond", Figure::Diamond),
    ("hexagon", Figure::Hexagon),
    ("polygon", Figure::Polygon),
    ("star", Figure::Star),
    ("shield", Figure::Shield),
    ("line", Figure::Line),
    ("path", Figure::Path),
];

/// A shape that takes the size of the box it is put in.
#[derive(Debug, Clone)]
pub(crate) struct Form {
    pub figure: Figure,
    /// The radii of its corners, clockwise from the top left.
    radii: Option<[f64; 4]>,
    /// How many corners a polygon has, or how many points a star.
    corners: Option<usize>,
    /// An outline of the template's own, scaled to the unit square.
    path: Option<BezPath>,
}

impl Form {
    pub fn read(json: &Json) -> Result<Self> {
        let view_box = json.get("view_box");
        let from_svg = optional(json, "path", |path| read_svg_path(path, view_box))?;
        let from_points = optional(json, "points", read_polygon)?;
        let path = from_svg.or(from_points);
        let implied = if path.is_some() {
            Figure::Path
        } else {
            Figure::Rectangle
        };
        Ok(Self {
            figure: optional(json, "shape", word(FIGURES))?.unwrap_or(implied),
            radii: optional(json, "radius", |json| sides(json, extent))?,
            corners: optional(json, "sides", between(3.0, 100.0))?.map(|count| count as usize),
            path,
        })
    }

    pub fn of(figure: Figure) -> Self {
        Self {
            figure,
            radii: None,
            corners: None,
            path: None,
        }
    }

    pub fn rounded(radius: f64) -> Self {
        Self {
            radii: Some([radius; 4]),
            ..Self::of(Figure::Rectangle)
        }
    }

    pub fn is_plain_rectangle(&self) -> bool {
        self.figure == Figure::Rectangle && self.radii.is_none_or(|radii| radii == [0.0; 4])
    }

    /// The shape at the size and place of `area`.
    pub fn outline(&self, area: Rect) -> Outline {
        let short = area.size().min_side();
        let radii = |default: f64| {
            self.radii
                .unwrap_or([default; 4])
                .map(|radius| radius.min(short / 2.0))
        };
        let rounded = |[a, b, c, d]: [f64; 4]| RoundedRect::from_rect(area, (a, b, c, d)).into();
        let fitted = |path: BezPath| (from_unit_square(area) * path).into();
        match self.figure {
            Figure::Polygon | Figure::Path if let Some(path) = &self.path => fitted(path.clone()),
            Figure::Rectangle | Figure::Path if self.radii.is_none() => area.into(),
            Figure::Rectangle | Figure::Path => rounded(radii(0.0)),
            Figure::Rounded => rounded(radii(short / 5.0)),
            Figure::Pill => rounded([short / 2.0; 4]),
            Figure::Circle => Circle::new(area.center(), short / 2.0).into(),
            Figure::Ellipse => Ellipse::from_rect(area).into(),
            Figure::Chamfer => chamfered(area, radii(short / 5.0)).into(),
            Figure::Diamond => fitted(regular(4, 1.0)),
            Figure::Hexagon if area.width() > area.height() => wide_hexagon(area).into(),
            Figure::Hexagon => fitted(regular(6, 1.0)),
            Figure::Polygon => fitted(regular(self.corners.unwrap_or(6), 1.0)),
            Figure::Star => {
                let points = self.corners.unwrap_or(5);
                fitted(regular(points * 2, if points > 8 { 0.82 } else { 0.5 }))
            }
            Figure::Shield => fitted(shield()),
            Figure::Line => middle_line(area).into(),
        }
    }
}

/// Reads SVG path data, and scales it so that `view_box`, or else its own extent, is the unit square.
fn read_svg_path(json: &Json, view_box: Option<&Json>) -> Result<BezPath> {
    let Ok(mut path) = BezPath::from_svg(json.string()?) else {
        return Err(json.expected(messages::svg_path_data()));
    };
    let view = match view_box {
        Some(size) => pair(size, between(1e-3, 1e6))?.to_size().to_rect(),
        None => path.bounding_box(),
    };
    path.apply_affine(from_unit_square(view.inflate(1e-9, 1e-9)).inverse());
    if !path.is_finite() {
        return Err(json.expected(messages::svg_path_data()));
    }
    Ok(path)
}

fn read_polygon(json: &Json) -> Result<BezPath> {
    let mut points = Vec::new();
    for point in json.array()? {
        points.push(pair(point, number)?.to_point());
    }
    Ok(polygon(points))
}

/// A rectangle whose corners are cut off by these lengths, clockwise from the top left.
fn chamfered(area: Rect, cuts: [f64; 4]) -> BezPath {
    let Rect { x0, y0, x1, y1 } = area;
    let [top_left, top_right, bottom_right, bottom_left] = cuts;
    polygon([
        Point::new(x0, y0 + top_left),
        Point::new(x0 + top_left, y0),
        Point::new(x1 - top_right, y0),
        Point::new(x1, y0 + top_right),
        Point::new(x1, y1 - bottom_right),
        Point::new(x1 - bottom_right, y1),
        Point::new(x0 + bottom_left, y1),
        Point::new(x0, y1 - bottom_left),
    ])
}

/// A hexagon that points left and right, and keeps a regular one's angles however wide it is.
fn wide_hexagon(area: Rect) -> BezPath {
    let Rect { x0, y0, x1, y1 } = area;
    let tip = area.height() * 0.2887;
    let middle = area.center().y;
    polygon([
        Point::new(x0, middle),
        Point::new(x0 + tip, y0),
        Point::new(x1 - tip, y0),
        Point::new(x1, middle),
        Point::new(x1 - tip, y1),
        Point::new(x0 + tip, y1),
    ])
}

/// A shield that fills the unit square.
fn shield() -> BezPath {
    let mut path = BezPath::new();
    path.move_to((0.5, 0.0));
    path.quad_to((0.72, 0.1), (1.0, 0.1));
    path.curve_to((1.0, 0.6), (0.9, 0.82), (0.5, 1.0));
    path.curve_to((0.1, 0.82), (0.0, 0.6), (0.0, 0.1));
    path.quad_to((0.28, 0.1), (0.5, 0.0));
    path.close_path();
    path
}

/// The line through the middle of `area`, along its longer side.
fn middle_line(area: Rect) -> Line {
    let Point { x, y } = area.center();
    if area.width() >= area.height() {
        Line::new((area.x0, y), (area.x1, y))
    } else {
        Line::new((x, area.y0), (x, area.y1))
    }
}

/// The closed path through these points.
pub(crate) fn polygon(points: impl IntoIterator<Item = Point>) -> BezPath {
    let mut path = BezPath::new();
    for point in points {
        if path.elements().is_empty() {
            path.move_to(point);
        } else {
            path.line_to(point);
        }
    }
    if !path.elements().is_empty() {
        path.close_path();
    }
    path
}

/// A regular polygon that points up and fills the unit square. Every second corner is drawn in to `inner` of the
/// radius, which makes a star.
fn regular(corners: usize, inner: f64) -> BezPath {
    let corner = |index: usize| {
        let (sin, cos) = libm::sincos(TAU * index as f64 / corners as f64);
        let radius = if index % 2 == 1 { inner } else { 1.0 };
        Point::new(sin * radius, -cos * radius)
    };
    let path = polygon((0..corners).map(corner));
    from_unit_square(path.bounding_box()).inverse() * path
}

/// A filled and stroked shape behind a slot.
#[derive(Debug, Clone)]
pub(crate) struct Backdrop {
    pub form: Form,
    fill: Option<Fill>,
    stroke: Option<Edge>,
}

/// The line round a backdrop.
#[derive(Debug, Clone)]
struct Edge {
    fill: Fill,
    dashes: Vec<f64>,
    width: f64,
}

impl Edge {
    fn read(json: &Json, colors: &Colors) -> Result<Self> {
        json.object()?;
        let fill = colors.fill_at(json, "color")?.unwrap_or(Fill::BLACK);
        let dashes = optional(json, "dash", Json::array)?.unwrap_or_default();
        Ok(Self {
            fill,
            dashes: dashes
                .iter()
                .map(between(0.5, 10_000.0))
                .collect::<Result<_>>()?,
            width: optional(json, "width", extent)?.unwrap_or(2.0),
        })
    }

    fn over(&self, area: Rect) -> Stroke {
        let mut stroke = Stroke::new(self.fill.over(area), self.width);
        stroke.style = stroke.style.with_dashes(0.0, self.dashes.iter().copied());
        stroke
    }
}

impl Backdrop {
    /// Reads a colour, a gradient, or an object with a shape.
    pub fn read(json: &Json, colors: &Colors) -> Result<Self> {
        if json.object().is_err() || json.get("stops").is_some() {
            return Ok(Self {
                form: Form::of(Figure::Rectangle),
                fill: Some(colors.fill(json)?),
                stroke: None,
            });
        }
        let fill = colors.color_or_fill(json)?;
        Ok(Self {
            form: Form::read(json)?,
            fill,
            stroke: optional(json, "stroke", |json| Edge::read(json, colors))?,
        })
    }

    pub fn stroke_width(&self) -> f64 {
        self.stroke.as_ref().map_or(0.0, |edge| edge.width)
    }

    /// Draws the backdrop in a slot's box.
    pub fn node(&self, area: Rect) -> Node {
        let stroke = match &self.stroke {
            Some(edge) if edge.width > 0.0 => Some(edge.over(area)),
            _ => None,
        };
        Node::Shape(Shape {
            outline: self.form.outline(area),
            fill: self.fill.as_ref().map(|fill| fill.over(area)),
            stroke,
        })
    }
}
