//! Continues whatever reaches a card's edge past it. Shapes are drawn straight out from the edge. A
//! picture shows what was cropped off, and then its own mirror image. Nothing inside the cut changes,
//! but that a picture's blank round corners are filled.

use overhand_paint::kurbo::{self, Affine, BezPath, PathEl, Point, Rect, Shape as _};
use overhand_paint::{Group, Node, Outline, PlacedImage, Shape, Stroke};

use crate::corners;
use crate::geometry::TOLERANCE;

/// The nodes of a card that fills `trim`, continued as far as `outer`.
pub(crate) fn continued(
    nodes: Vec<Node>,
    trim: Rect,
    outer: Rect,
    cut: Option<&Outline>,
    overlap: f64,
) -> Vec<Node> {
    let cut = match cut {
        Some(cut) => BezPath::clone(&cut.path),
        None => trim.to_path(0.1),
    };
    let edge = Edge {
        trim,
        outer,
        cut,
        tolerance: TOLERANCE,
        overlap,
    };
    edge.continue_nodes(nodes)
}

/// The card's edge, in the space of the nodes that are being continued.
struct Edge {
    trim: Rect,
    /// The end of the bleed.
    outer: Rect,
    cut: BezPath,
    /// How close to the cut counts as reaching it.
    tolerance: f64,
    /// How far a mirror image reaches under its picture.
    overlap: f64,
}

/// Which of the card's sides something reaches.
#[derive(Clone, Copy)]
struct Sides {
    left: bool,
    top: bool,
    right: bool,
    bottom: bool,
}

impl Sides {
    fn any(self) -> bool {
        self.left || self.top || self.right || self.bottom
    }

    fn all(self) -> bool {
        self.left && self.top && self.right && self.bottom
    }

    fn shares_one_with(self, other: Self) -> bool {
        (self.left && other.left)
            || (self.top && other.top)
            || (self.right && other.right)
            || (self.bottom && other.bottom)
    }
}

impl Edge {
    /// The edge as a group's children see it. It is `None` for a group that lies at a slant, since
    /// none of its straight edges can run along the cut.
    fn inside(&self, transform: Affine) -> Option<Self> {
        let [a, b, c, d, ..] = transform.as_coeffs();
        let keeps_axes = (b == 0.0 && c == 0.0) || (a == 0.0 && d == 0.0);
        let inverse = transform.inverse();
        if !keeps_axes || !inverse.is_finite() {
            return None;
        }
        let scale = transform.determinant().abs().sqrt();
        Some(Self {
            trim: inverse.transform_rect_bbox(self.trim),
            outer: inverse.transform_rect_bbox(self.outer),
            cut: inverse * &self.cut,
            tolerance: self.tolerance / scale,
            overlap: self.overlap / scale,
        })
    }

    fn reached_by(&self, area: Rect) -> Sides {
        let inner = self.trim.inset(-self.tolerance);
        Sides {
            left: area.x0 <= inner.x0,
            top: area.y0 <= inner.y0,
            right: area.x1 >= inner.x1,
            bottom: area.y1 >= inner.y1,
        }
    }

    fn reached_at(&self, point: Point) -> Sides {
        self.reached_by(Rect::from_points(point, point))
    }

    fn continue_nodes(&self, nodes: Vec<Node>) -> Vec<Node> {
        let mut out = Vec::with_capacity(nodes.len());
        for node in nodes {
            match node {
                Node::Shape(shape) => self.continue_shape(shape, &mut out),
                Node::Image(placed) => self.continue_image(placed, &mut out),
                Node::Group(group) => out.push(self.continue_group(*group)),
                Node::Drawing(drawing, placement) => {
                    let area = placement.transform_rect_bbox(drawing.size.to_rect());
                    if self.reached_by(area).any() && placement.determinant() > 0.0 {
                        let group = Group::moved(drawing.nodes.clone(), placement);
                        out.push(self.continue_group(group));
                    } else {
                        out.push(Node::Drawing(drawing, placement));
                    }
                }
                Node::Glyphs(_) => out.push(node),
            }
        }
        out
    }

    fn continue_group(&self, mut group: Group) -> Node {
        if let Some(edge) = self.inside(group.transform) {
            group.clip = group.clip.map(|clip| edge.drawn_out(&clip).unwrap_or(clip));
            group.nodes = edge.continue_nodes(group.nodes);
            if let Some(mask) = &mut group.mask {
                mask.nodes = edge.continue_nodes(std::mem::take(&mut mask.nodes));
            }
        }
        group.into()
    }

    fn continue_shape(&self, shape: Shape, out: &mut Vec<Node>) {
        let half_stroke = shape
            .stroke
            .as_ref()
            .map_or(0.0, |stroke| stroke.style.width / 2.0);
        let area = shape.outline.path.bounding_box();
        let reached = self.reached_by(area.inflate(half_stroke, half_stroke));
        if !reached.any() {
            out.push(Node::Shape(shape));
            return;
        }

        // A border with round corners, or a round token's, has edges that cannot be drawn straight
        // out. Such a shape follows the cut, so its paint fills all that lies outside the cut.
        let Shape {
            outline,
            fill,
            stroke,
        } = shape;
        let is_whole_card = reached.all()
            && self.outer.contains_rect(area)
            && fullness(&outline.path) > fullness(&self.cut) * 0.97;
        if let Some(paint) = fill {
            if is_whole_card && paint.is_opaque() {
                out.push(Node::fill(self.outside_cut(), paint.clone()));
            }
            let outline = self.drawn_out(&outline).unwrap_or(outline.clone());
            out.push(Node::fill(outline, paint));
        }
        if let Some(stroke) = stroke {
            let is_solid = stroke.paint.is_opaque() && stroke.style.dash_pattern.is_empty();
            if is_whole_card && is_solid {
                out.push(Node::fill(self.outside_cut(), stroke.paint.clone()));
            }
            out.push(self.continue_stroke(outline, stroke));
        }
    }

    /// A stroke that runs along the cut becomes the area that it covers, which can be drawn out.
    fn continue_stroke(&self, outline: Outline, stroke: Stroke) -> Node {
        let covered = kurbo::stroke(
            &*outline.path,
            &stroke.style,
            &Default::default(),
            self.tolerance / 10.0,
        );
        match self.drawn_out(&covered.into()) {
            Some(covered) => Node::fill(covered, stroke.paint),
            None => Node::stroke(outline, stroke),
        }
    }

    /// The area between the cut and the end of the bleed.
    fn outside_cut(&self) -> Outline {
        let path: BezPath = self
            .outer
            .path_elements(0.1)
            .chain(self.cut.iter())
            .collect();
        Outline {
            path: path.into(),
            even_odd: true,
        }
    }

    /// The outline with each straight piece that lies along the cut moved out to the end of the
    /// bleed. It is `None` if there is no such piece.
    fn drawn_out(&self, outline: &Outline) -> Option<Outline> {
        let mut path = BezPath::new();
        let mut start = Point::ZERO;
        let mut pen = Point::ZERO;
        let mut is_changed = false;
        for element in outline.path.iter() {
            let end = element.end_point().unwrap_or(start);
            match element {
                PathEl::MoveTo(_) => start = end,
                PathEl::LineTo(_) | PathEl::ClosePath
                    if self.reached_at(pen).shares_one_with(self.reached_at(end)) =>
                {
                    let detour = [self.pushed_out(pen), self.pushed_out(end), end];
                    path.extend(detour.map(PathEl::LineTo));
                    is_changed = true;
                }
                _ => {}
            }
            path.push(element);
            pen = end;
        }
        if !is_changed {
            return None;
        }
        Some(Outline {
            path: path.into(),
            even_odd: outline.even_odd,
        })
    }

    /// Moves a point to the end of the bleed, on each side that it reaches.
    fn pushed_out(&self, mut point: Point) -> Point {
        let reached = self.reached_at(point);
        if reached.left {
            point.x = point.x.min(self.outer.x0);
        } else if reached.right {
            point.x = point.x.max(self.outer.x1);
        }
        if reached.top {
            point.y = point.y.min(self.outer.y0);
        } else if reached.bottom {
            point.y = point.y.max(self.outer.y1);
        }
        point
    }

    fn continue_image(&self, placed: PlacedImage, out: &mut Vec<Node>) {
        let reached = self.reached_by(placed.window);
        let across = PictureAxis {
            window: Span::across(placed.window),
            picture: Span::across(placed.rect),
            outer: Span::across(self.outer),
            reaches_start: reached.left,
            reaches_end: reached.right,
        };
        let down = PictureAxis {
            window: Span::down(placed.window),
            picture: Span::down(placed.rect),
            outer: Span::down(self.outer),
            reaches_start: reached.top,
            reaches_end: reached.bottom,
        };
        let rows = down.bands(self.overlap);
        for x in across.bands(self.overlap) {
            for y in &rows {
                let window = Rect::new(x.span.start, y.span.start, x.span.end, y.span.end);
                let part = Node::Image(PlacedImage {
                    window,
                    ..placed.clone()
                });
                let transform =
                    Affine::new([x.scale(), 0.0, 0.0, y.scale(), x.offset(), y.offset()]);
                if transform == Affine::IDENTITY {
                    out.push(part);
                } else {
                    out.push(Group::moved(vec![part], transform).into());
                }
            }
        }
        if reached.all() {
            out.extend(corners::patches(&placed, self.trim, self.outer));
        }
    }
}

/// The share of its bounding box that a path fills.
fn fullness(path: &BezPath) -> f64 {
    path.area().abs() / path.bounding_box().area()
}

/// A stretch along one axis.
#[derive(Clone, Copy)]
struct Span {
    start: f64,
    end: f64,
}

impl Span {
    fn across(rect: Rect) -> Self {
        Self {
            start: rect.x0,
            end: rect.x1,
        }
    }

    fn down(rect: Rect) -> Self {
        Self {
            start: rect.y0,
            end: rect.y1,
        }
    }
}

/// How a placed picture lies along one axis.
struct PictureAxis {
    /// The part that shows.
    window: Span,
    /// Where the whole picture would lie.
    picture: Span,
    /// The card with its bleed.
    outer: Span,
    reaches_start: bool,
    reaches_end: bool,
}

/// A stretch of a picture that is drawn, and the line that it is mirrored in, if any.
struct Band {
    span: Span,
    mirror: Option<f64>,
}

impl Band {
    fn scale(&self) -> f64 {
        if self.mirror.is_some() { -1.0 } else { 1.0 }
    }

    fn offset(&self) -> f64 {
        self.mirror.map_or(0.0, |line| 2.0 * line)
    }
}

impl PictureAxis {
    /// Opens the window as far as the picture allows. Gives the mirrored bands that are still needed
    /// to fill the bleed, and then the window itself.
    fn bands(&self, overlap: f64) -> Vec<Band> {
        let Span { mut start, mut end } = self.window;
        if self.reaches_start {
            start = start.min(self.picture.start.max(self.outer.start));
        }
        if self.reaches_end {
            end = end.max(self.picture.end.min(self.outer.end));
        }

        let mut bands = Vec::new();
        if self.reaches_start && start > self.outer.start {
            let end = end.min(2.0 * start + overlap - self.outer.start);
            bands.push(Band {
                span: Span { start, end },
                mirror: Some(start + overlap / 2.0),
            });
        }
        if self.reaches_end && end < self.outer.end {
            let start = start.max(2.0 * end - overlap - self.outer.end);
            bands.push(Band {
                span: Span { start, end },
                mirror: Some(end - overlap / 2.0),
            });
        }
        bands.push(Band {
            span: Span { start, end },
            mirror: None,
        });
        bands.retain(|band| band.span.end > band.span.start);
        bands
    }
}
