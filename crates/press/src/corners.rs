//! Fills the blank round corners of a picture of a whole card, which its mirror images would make into white stars.

use overhand_paint::kurbo::{Affine, BezPath, Point, Rect, Vec2};
use overhand_paint::{Group, Node, PlacedImage};

/// How far a patch reaches into the card, as a share of the picture's width. It hides the corner's soft edge.
const OVERLAP: f64 = 0.004;
/// By what share of the card's width a picture may overhang it, and still have its corners at the card's.
const LARGEST_OVERHANG: f64 = 0.01;
/// How far along its tangents a quarter circle has its control points.
const KAPPA: f64 = 0.5523;

/// A patch for each round corner of a picture that fills `trim`. None reaches outside `outer`.
pub(crate) fn patches(placed: &PlacedImage, trim: Rect, outer: Rect) -> Option<Node> {
    let rect = placed.rect;
    if !trim
        .inset(trim.width() * LARGEST_OVERHANG)
        .contains_rect(rect)
    {
        return None;
    }
    let mut nodes = Vec::new();
    for corner in placed.image.round_corners() {
        let offset = Vec2::new(
            corner.place.x * rect.width(),
            corner.place.y * rect.height(),
        );
        let to_corner =
            Affine::scale(rect.width()).then_translate(rect.origin().to_vec2() + offset);
        nodes.push(Node::fill(to_corner * star(corner.radius), corner.color));
    }
    if nodes.is_empty() {
        return None;
    }
    Some(Group::clipped(nodes, outer).into())
}

/// What four round corners leave between them where they meet at the origin, and a little more.
fn star(radius: f64) -> BezPath {
    let tip = radius + OVERLAP;
    let handle = tip - radius * KAPPA;
    let mut path = BezPath::new();
    path.move_to((tip, OVERLAP));
    let mut turn = Affine::IDENTITY;
    for _ in 0..4 {
        let at = |x: f64, y: f64| turn * Point::new(x, y);
        path.line_to(at(tip, OVERLAP));
        path.curve_to(at(handle, OVERLAP), at(OVERLAP, handle), at(OVERLAP, tip));
        turn *= Affine::new([0.0, 1.0, -1.0, 0.0, 0.0, 0.0]);
    }
    path.close_path();
    path
}
