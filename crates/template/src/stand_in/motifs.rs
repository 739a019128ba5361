//! The shapes and repeats that the stand-ins are composed of.

use std::f64::consts::TAU;

use overhand_paint::kurbo::{Affine, BezPath, Circle, Point, Rect, Shape as _, Vec2};

use crate::shapes::polygon;

/// How closely a path follows a circle, in pixels.
pub(super) const TOLERANCE: f64 = 0.1;
/// No repeat is finer than this share of what it covers, so that a long, thin picture is quick to draw too.
const FINEST: f64 = 1.0 / 60.0;

/// The direction that is some share of a full turn clockwise from straight up.
pub(super) fn towards(turns: f64) -> Vec2 {
    let (sin, cos) = libm::sincos(turns * TAU);
    Vec2::new(sin, -cos)
}

pub(super) fn disc(center: Point, radius: f64) -> BezPath {
    Circle::new(center, radius).to_path(TOLERANCE)
}

/// The band between two circles.
pub(super) fn ring(center: Point, inner: f64, outer: f64) -> BezPath {
    let mut path = disc(center, outer);
    path.extend(disc(center, inner).reverse_subpaths());
    path
}

/// Bands round one centre, each as wide as `share` of the `step` between them.
pub(super) fn rings(center: Point, first: f64, step: f64, share: f64, count: usize) -> BezPath {
    let band = |index: usize| {
        let inner = first + step * index as f64;
        ring(center, inner, inner + step * share)
    };
    (0..count).flat_map(band).collect()
}

/// A star whose inner corners lie at `waist` of its radius. With a waist of 1 it is a polygon of twice as many sides.
pub(super) fn star(center: Point, radius: f64, points: usize, waist: f64) -> BezPath {
    polygon((0..points * 2).map(|index| {
        let reach = if index % 2 == 0 { 1.0 } else { waist };
        center + towards(index as f64 / (points * 2) as f64) * radius * reach
    }))
}

/// A regular polygon that points up.
pub(super) fn regular(center: Point, radius: f64, sides: usize) -> BezPath {
    polygon((0..sides).map(|index| center + towards(index as f64 / sides as f64) * radius))
}

/// A moon that is lit from the left.
pub(super) fn crescent(center: Point, radius: f64) -> BezPath {
    let mut path = BezPath::new();
    path.move_to((0.5, -0.866));
    path.curve_to((-0.17, -1.25), (-1.0, -0.77), (-1.0, 0.0));
    path.curve_to((-1.0, 0.77), (-0.17, 1.25), (0.5, 0.866));
    path.curve_to((-0.65, 0.8), (-0.65, -0.8), (0.5, -0.866));
    path.close_path();
    Affine::scale(radius).then_translate(center.to_vec2()) * path
}

/// Beams from one point, which take `share` of the way round.
pub(super) fn beams(center: Point, reach: f64, count: usize, share: f64) -> BezPath {
    let beam = |index: usize| {
        let edge = |offset: f64| center + towards((index as f64 + offset) / count as f64) * reach;
        polygon([center, edge(-share / 2.0), edge(share / 2.0)])
    };
    (0..count).flat_map(beam).collect()
}

/// Lines that point away from a centre, from one distance to another.
pub(super) fn spokes(center: Point, from: f64, to: f64, count: usize) -> BezPath {
    let mut path = BezPath::new();
    for index in 0..count {
        let direction = towards(index as f64 / count as f64);
        path.move_to(center + direction * from);
        path.line_to(center + direction * to);
    }
    path
}

/// Parallel bands that cover an area and lean by some share of a turn.
pub(super) fn stripes(area: Rect, turns: f64, step: f64, share: f64) -> BezPath {
    let reach = area.size().to_vec2().length() / 2.0;
    let step = step.max(reach * FINEST);
    let along = towards(turns) * reach;
    let across = towards(turns + 0.25);
    let count = (reach / step).ceil() as i32;
    let band = |index: i32| {
        let near = area.center() + across * step * (f64::from(index) - share / 2.0);
        let far = near + across * step * share;
        polygon([near - along, near + along, far + along, far - along])
    };
    (-count..=count).flat_map(band).collect()
}

/// Points that cover an area in rows, of which every second is shifted by half a step.
pub(super) fn lattice(area: Rect, step: Vec2) -> Vec<Point> {
    let step_across = step.x.max(area.width() * FINEST);
    let step_down = step.y.max(area.height() * FINEST);
    let columns = (area.width() / step_across / 2.0).ceil() as i32 + 1;
    let rows = (area.height() / step_down / 2.0).ceil() as i32 + 1;
    let mut points = Vec::new();
    for row in -rows..=rows {
        for column in -columns..columns {
            let across = f64::from(column) + f64::from(row.rem_euclid(2)) / 2.0;
            points
                .push(area.center() + Vec2::new(across * step_across, f64::from(row) * step_down));
        }
    }
    points
}

/// One shape at each point of a lattice.
pub(super) fn tiled(area: Rect, step: Vec2, tile: impl FnMut(Point) -> BezPath) -> BezPath {
    lattice(area, step).into_iter().flat_map(tile).collect()
}

/// Lines across an area, one under another, that rise and fall in curves or else in zigzags.
pub(super) fn waves(area: Rect, step: Vec2, swing: f64, is_smooth: bool) -> BezPath {
    let length = step.x.max(area.width() * FINEST);
    let gap = step.y.max(area.height() * FINEST);
    let mut path = BezPath::new();
    for row in 0..=(area.height() / gap) as usize + 1 {
        let y = area.y0 + gap * row as f64;
        path.move_to((area.x0 - length, y));
        for half in 0..(area.width() / length * 2.0) as usize + 5 {
            let x = area.x0 - length + length / 2.0 * half as f64;
            let rise = if half % 2 == 0 { swing } else { -swing };
            let end = Point::new(x + length / 2.0, y);
            if is_smooth {
                path.quad_to(Point::new(x + length / 4.0, y - rise * 2.0), end);
            } else {
                path.line_to((x + length / 4.0, y - rise));
                path.line_to(end);
            }
        }
    }
    path
}

/// A doorway that fills an area, with a round head or else a pointed one.
pub(super) fn arch(area: Rect, is_pointed: bool) -> BezPath {
    let Rect { x0, y0, x1, y1 } = area;
    let half = area.width() / 2.0;
    let middle = area.center().x;
    let spring = y0 + half * if is_pointed { 1.4 } else { 1.0 };
    let shoulder = if is_pointed { y0 + half * 0.28 } else { y0 };
    let mut path = BezPath::new();
    path.move_to((x0, y1.max(spring)));
    path.line_to((x0, spring));
    path.curve_to(
        (x0, spring - half * 0.55),
        (middle - half * 0.55, shoulder),
        (middle, y0),
    );
    path.curve_to(
        (middle + half * 0.55, shoulder),
        (x1, spring - half * 0.55),
        (x1, spring),
    );
    path.line_to((x1, y1.max(spring)));
    path.close_path();
    path
}
