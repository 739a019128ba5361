//! The shapes of badges, panels and cards.

use std::f64::consts::TAU;

use overhand_json::Json;
use overhand_paint::kurbo::{BezPath, Circle, Ellipse, Point, Rect, RoundedRect, Shape as _};
use overhand_paint::{Color, Node, Outline, Shape, Stroke};

use crate::values::{
    Colors, Fill, Result, between, extent, from_unit_square, number, optional, pair, sides, word,
};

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
    /// Clockwise from the top left.
    radii: Option<[f64; 4]>,
    corners: Option<usize>,
    /// In the unit square.
    path: Option<BezPath>,
}

impl Form {
    pub fn read(json: &Json) -> Result<Self> {
        let points = |json: &Json| {
            json.array()?
                .iter()
                .map(|point| Ok(pair(point, number)?.to_point()))
                .collect::<Result<Vec<_>>>()
        };
        let drawn = |path: &Json| {
            let mut parsed =
                BezPath::from_svg(path.string()?).map_err(|_| path.expected("SVG path data"))?;
            let view = optional(json, "view_box", |json| pair(json, between(1e-3, 1e6)))?;
            let view = view.map_or_else(|| parsed.bounding_box(), |size| size.to_size().to_rect());
            parsed.apply_affine(from_unit_square(view.inflate(1e-9, 1e-9)).inverse());
            Some(parsed)
                .filter(BezPath::is_finite)
                .ok_or_else(|| path.expected("SVG path data"))
        };
        let path =
            optional(json, "path", drawn)?.or(optional(json, "points", points)?.map(polygon));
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

    pub fn outline(&self, area: Rect) -> Outline {
        let short = area.size().min_side();
        let radii = |default: f64| {
            self.radii
                .unwrap_or([default; 4])
                .map(|radius| radius.min(short / 2.0))
        };
        let rounded = |[a, b, c, d]: [f64; 4]| RoundedRect::from_rect(area, (a, b, c, d)).into();
        let fitted = |path: BezPath| (from_unit_square(area) * path).into();
        let Rect { x0, y0, x1, y1 } = area;
        match self.figure {
            Figure::Polygon | Figure::Path if let Some(path) = &self.path => fitted(path.clone()),
            Figure::Rectangle | Figure::Path if self.radii.is_none() => area.into(),
            Figure::Rectangle | Figure::Path => rounded(radii(0.0)),
            Figure::Rounded => rounded(radii(short / 5.0)),
            Figure::Pill => rounded([short / 2.0; 4]),
            Figure::Circle => Circle::new(area.center(), short / 2.0).into(),
            Figure::Ellipse => Ellipse::from_rect(area).into(),
            Figure::Chamfer => {
                let [a, b, c, d] = radii(short / 5.0);
                let top = [(x0, y0 + a), (x0 + a, y0), (x1 - b, y0), (x1, y0 + b)];
                let bottom = [(x1, y1 - c), (x1 - c, y1), (x0 + d, y1), (x0, y1 - d)];
                polygon(top.into_iter().chain(bottom).map(Point::from)).into()
            }
            Figure::Diamond => fitted(regular(4, 1.0)),
            Figure::Hexagon if area.width() > area.height() => {
                let (tip, y) = (area.height() * 0.2887, area.center().y);
                polygon(
                    [
                        (x0, y),
                        (x0 + tip, y0),
                        (x1 - tip, y0),
                        (x1, y),
                        (x1 - tip, y1),
                        (x0 + tip, y1),
                    ]
                    .map(Point::from),
                )
                .into()
            }
            Figure::Hexagon => fitted(regular(6, 1.0)),
            Figure::Polygon => fitted(regular(self.corners.unwrap_or(6), 1.0)),
            Figure::Star => {
                let points = self.corners.unwrap_or(5);
                fitted(regular(points * 2, if points > 8 { 0.82 } else { 0.5 }))
            }
            Figure::Shield => {
                let mut path = BezPath::new();
                path.move_to((0.5, 0.0));
                path.quad_to((0.72, 0.1), (1.0, 0.1));
                path.curve_to((1.0, 0.6), (0.9, 0.82), (0.5, 1.0));
                path.curve_to((0.1, 0.82), (0.0, 0.6), (0.0, 0.1));
                path.quad_to((0.28, 0.1), (0.5, 0.0));
                path.close_path();
                fitted(path)
            }
            Figure::Line => {
                let Point { x, y } = area.center();
                let ends = if area.width() >= area.height() {
                    [(x0, y), (x1, y)]
                } else {
                    [(x, y0), (x, y1)]
                };
                overhand_paint::kurbo::Line::new(ends[0], ends[1]).into()
            }
        }
    }
}

pub(crate) fn polygon(points: impl IntoIterator<Item = Point>) -> BezPath {
    let mut path = BezPath::new();
    for point in points {
        if path.elements().is_empty() {
            path.move_to(point)
        } else {
            path.line_to(point)
        }
    }
    if !path.elements().is_empty() {
        path.close_path();
    }
    path
}

/// Point up and filling the unit square, with every second corner drawn in to `inner` of the radius.
pub(crate) fn regular(corners: usize, inner: f64) -> BezPath {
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
    stroke: Option<(Fill, f64, Vec<f64>)>,
}

impl Backdrop {
    /// From a colour, a gradient, or an object with a shape.
    pub fn read(json: &Json, colors: &Colors) -> Result<Self> {
        if json.object().is_err() || json.get("stops").is_some() {
            return Ok(Self {
                form: Form::of(Figure::Rectangle),
                fill: Some(colors.fill(json)?),
                stroke: None,
            });
        }
        let stroke = |json: &Json| {
            json.object()?;
            let fill = optional(json, "color", |json| colors.fill(json))?
                .unwrap_or(Fill::Solid(Color::BLACK));
            let dashes = optional(json, "dash", |json| {
                json.array()?.iter().map(between(0.5, 10_000.0)).collect()
            })?;
            Ok((
                fill,
                optional(json, "width", extent)?.unwrap_or(2.0),
                dashes.unwrap_or_default(),
            ))
        };
        let fill = json
            .get("color")
            .or(json.get("fill"))
            .map(|json| colors.fill(json))
            .transpose()?;
        Ok(Self {
            form: Form::read(json)?,
            fill,
            stroke: optional(json, "stroke", stroke)?,
        })
    }

    pub fn stroke_width(&self) -> f64 {
        self.stroke.as_ref().map_or(0.0, |(_, width, _)| *width)
    }

    /// `area` is the slot's box, and `reach` that box with any bleed.
    pub fn node(&self, area: Rect, reach: Rect) -> Node {
        let stroke = self
            .stroke
            .as_ref()
            .filter(|(_, width, _)| *width > 0.0)
            .map(|(fill, width, dashes)| {
                let Stroke { paint, style } = Stroke::new(fill.over(area), *width);
                Stroke {
                    paint,
                    style: style.with_dashes(0.0, dashes.iter().copied()),
                }
            });
        Node::Shape(Shape {
            outline: self.form.outline(reach),
            fill: self.fill.as_ref().map(|fill| fill.over(area)),
            stroke,
        })
    }
}
