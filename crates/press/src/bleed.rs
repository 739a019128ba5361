//! Continues whatever reaches a card's edge past it. Shapes are drawn straight out from the edge; a picture shows
//! what was cropped off, and then its own mirror image. Nothing inside the cut changes.

use overhand_paint::kurbo::{self, Affine, BezPath, PathEl, Point, Rect, Shape as _};
use overhand_paint::{Group, Node, Outline, PlacedImage, Shape};

use crate::ROUNDING;

pub(crate) fn continued(
    nodes: Vec<Node>,
    trim: Rect,
    outer: Rect,
    cut: Option<&Outline>,
    overlap: f64,
) -> Vec<Node> {
    let cut = cut.map_or_else(|| trim.to_path(0.1), |cut| (*cut.path).clone());
    Edge {
        trim,
        outer,
        cut,
        near: ROUNDING,
        overlap,
    }
    .nodes(nodes)
}

/// In the space of the nodes being worked on.
struct Edge {
    trim: Rect,
    outer: Rect,
    cut: BezPath,
    /// How close to the cut counts as reaching it.
    near: f64,
    /// How far a mirror image reaches under its picture.
    overlap: f64,
}

impl Edge {
    /// None at a slant, where no straight edge can lie along the cut.
    fn inside(&self, transform: Affine) -> Option<Self> {
        let ([a, b, c, d, ..], inverse) = (transform.as_coeffs(), transform.inverse());
        (inverse.is_finite() && (b == 0.0 && c == 0.0 || a == 0.0 && d == 0.0)).then(|| Self {
            trim: inverse.transform_rect_bbox(self.trim),
            outer: inverse.transform_rect_bbox(self.outer),
            cut: inverse * &self.cut,
            near: self.near / transform.determinant().abs().sqrt(),
            overlap: self.overlap / transform.determinant().abs().sqrt(),
        })
    }

    /// Whether `area` reaches the left, top, right and bottom.
    fn reached_by(&self, area: Rect) -> [bool; 4] {
        let safe = self.trim.inset(-self.near);
        [
            area.x0 <= safe.x0,
            area.y0 <= safe.y0,
            area.x1 >= safe.x1,
            area.y1 >= safe.y1,
        ]
    }

    fn nodes(&self, nodes: Vec<Node>) -> Vec<Node> {
        let mut all = Vec::with_capacity(nodes.len());
        for node in nodes {
            match node {
                Node::Shape(shape) => self.shape(shape, &mut all),
                Node::Image(placed) => self.image(placed, &mut all),
                Node::Group(group) => all.push(self.group(*group)),
                Node::Drawing(ref drawing, at)
                    if self
                        .reached_by(at.transform_rect_bbox(drawing.size.to_rect()))
                        .contains(&true)
                        && at.determinant() > 0.0 =>
                {
                    all.push(self.group(Group::moved(drawing.nodes.clone(), at)));
                }
                Node::Drawing(..) | Node::Glyphs(_) => all.push(node),
            }
        }
        all
    }

    fn group(&self, mut group: Group) -> Node {
        if let Some(edge) = self.inside(group.transform) {
            group.clip = group.clip.map(|clip| edge.drawn_out(&clip).unwrap_or(clip));
            group.nodes = edge.nodes(group.nodes);
            if let Some(mask) = &mut group.mask {
                mask.nodes = edge.nodes(std::mem::take(&mut mask.nodes));
            }
        }
        group.into()
    }

    fn shape(
        &self,
        Shape {
            outline,
            fill,
            stroke,
        }: Shape,
        all: &mut Vec<Node>,
    ) {
        let rim = stroke
            .as_ref()
            .map_or(0.0, |stroke| stroke.style.width / 2.0);
        let area = outline.path.bounding_box();
        if !self.reached_by(area.inflate(rim, rim)).contains(&true) {
            return all.push(Node::Shape(Shape {
                outline,
                fill,
                stroke,
            }));
        }
        // A border with round corners, or a round token's, has edges that cannot be drawn straight out.
        let fullness = |path: &BezPath| path.area().abs() / path.bounding_box().area();
        let is_whole_card = self.reached_by(area.inflate(rim, rim)) == [true; 4]
            && self.outer.contains_rect(area)
            && fullness(&outline.path) > fullness(&self.cut) * 0.97;
        let surround = || {
            let path = BezPath::from_iter(self.outer.path_elements(0.1).chain(self.cut.iter()));
            Outline {
                path: path.into(),
                even_odd: true,
            }
        };
        if let Some(paint) = fill {
            all.extend(
                (is_whole_card && paint.is_opaque()).then(|| Node::fill(surround(), paint.clone())),
            );
            all.push(Node::fill(
                self.drawn_out(&outline).unwrap_or(outline.clone()),
                paint,
            ));
        }
        if let Some(stroke) = stroke {
            let is_solid = stroke.paint.is_opaque() && stroke.style.dash_pattern.is_empty();
            all.extend(
                (is_whole_card && is_solid).then(|| Node::fill(surround(), stroke.paint.clone())),
            );
            let band = kurbo::stroke(
                &*outline.path,
                &stroke.style,
                &Default::default(),
                self.near / 10.0,
            );
            all.push(match self.drawn_out(&band.into()) {
                Some(band) => Node::fill(band, stroke.paint),
                None => Node::stroke(outline, stroke),
            });
        }
    }

    /// With each straight piece that lies along the cut moved out to the end of the bleed, if it has any.
    fn drawn_out(&self, outline: &Outline) -> Option<Outline> {
        let sides = |point: Point| self.reached_by(Rect::from_points(point, point));
        let pushed = |point: Point| {
            let [left, top, right, bottom] = sides(point);
            let out = |value: f64, low, high, start: f64, end: f64| match (low, high) {
                (true, _) => value.min(start),
                (_, true) => value.max(end),
                _ => value,
            };
            Point::new(
                out(point.x, left, right, self.outer.x0, self.outer.x1),
                out(point.y, top, bottom, self.outer.y0, self.outer.y1),
            )
        };
        let (mut path, mut start, mut pen) = (BezPath::new(), Point::ZERO, Point::ZERO);
        for element in outline.path.iter() {
            let end = element.end_point().unwrap_or(start);
            match element {
                PathEl::MoveTo(_) => start = end,
                PathEl::LineTo(_) | PathEl::ClosePath
                    if sides(pen).into_iter().zip(sides(end)).any(|(a, b)| a && b) =>
                {
                    path.extend([pushed(pen), pushed(end), end].map(PathEl::LineTo));
                }
                _ => {}
            }
            path.push(element);
            pen = end;
        }
        (path.elements().len() > outline.path.elements().len()).then(|| Outline {
            path: path.into(),
            ..*outline
        })
    }

    fn image(&self, mut placed: PlacedImage, all: &mut Vec<Node>) {
        let ([left, top, right, bottom], rect, outer) =
            (self.reached_by(placed.window), placed.rect, self.outer);
        let window = &mut placed.window;
        let across = bands(
            (&mut window.x0, &mut window.x1),
            (rect.x0, rect.x1),
            (outer.x0, outer.x1),
            (left, right),
            self.overlap,
        );
        let down = bands(
            (&mut window.y0, &mut window.y1),
            (rect.y0, rect.y1),
            (outer.y0, outer.y1),
            (top, bottom),
            self.overlap,
        );
        for (x, y) in across.iter().flat_map(|x| down.iter().map(move |y| (x, y))) {
            let part = Node::Image(PlacedImage {
                window: Rect::new(x.from, y.from, x.to, y.to),
                ..placed.clone()
            });
            let [(a, e), (d, f)] =
                [x.mirror, y.mirror].map(|line| line.map_or((1.0, 0.0), |line| (-1.0, 2.0 * line)));
            let transform = Affine::new([a, 0.0, 0.0, d, e, f]);
            all.push(if transform == Affine::IDENTITY {
                part
            } else {
                Group::moved(vec![part], transform).into()
            });
        }
    }
}

/// A stretch of a picture along one axis, and the line that it is mirrored in.
struct Band {
    from: f64,
    to: f64,
    mirror: Option<f64>,
}

/// Opens the window as far as the picture allows. Gives the mirrored bands that are still needed, then the window.
fn bands(
    window: (&mut f64, &mut f64),
    picture: (f64, f64),
    outer: (f64, f64),
    reaches: (bool, bool),
    overlap: f64,
) -> Vec<Band> {
    let (start, end) = window;
    if reaches.0 {
        *start = start.min(picture.0.max(outer.0));
    }
    if reaches.1 {
        *end = end.max(picture.1.min(outer.1));
    }
    let (start, end) = (*start, *end);
    let before = Band {
        from: start,
        to: end.min(2.0 * start + overlap - outer.0),
        mirror: Some(start + overlap / 2.0),
    };
    let after = Band {
        from: start.max(2.0 * end - overlap - outer.1),
        to: end,
        mirror: Some(end - overlap / 2.0),
    };
    let own = Band {
        from: start,
        to: end,
        mirror: None,
    };
    let all = [
        (reaches.0 && start > outer.0, before),
        (reaches.1 && end < outer.1, after),
        (true, own),
    ];
    all.into_iter()
        .filter(|(wanted, band)| *wanted && band.to > band.from)
        .map(|(_, band)| band)
        .collect()
}
