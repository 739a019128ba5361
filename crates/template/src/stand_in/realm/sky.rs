//! What is in the air of a scene: its glow, shafts of light, sparks, clouds and auroras.

use std::f64::consts::TAU;

use overhand_paint::kurbo::{BezPath, Circle, Point, Shape as _, Vec2};
use overhand_paint::{Color, Node, Paint};

use super::{Stage, downwards};
use crate::shapes::polygon;
use crate::stand_in::motifs::towards;

/// The sky, which brightens towards the horizon and round the sun. A glow over all of it would be slow to paint.
pub(super) fn glow(stage: &mut Stage<'_, '_>) {
    let window = stage.sketch.window;
    let light = stage.light();
    let sky = stage.color(stage.palette.sky);
    let stops = [
        (0.0, stage.color(stage.palette.dusk)),
        (0.68, sky),
        (1.0, sky.mix(light, 0.55)),
    ];
    let top = Point::new(0.0, window.y0 - stage.unit * 0.1);
    let paint = Paint::linear(top, Point::new(0.0, stage.horizon), stops);
    let area = stage.sketch.area;
    let above_ground = area.with_size((area.width(), window.y1.min(area.y1) - area.y0));
    stage.sketch.add(Node::fill(area, stage.land(1.0)));
    stage.sketch.add(Node::fill(above_ground, paint));

    let halo = Circle::new(stage.sun, stage.unit * 0.36);
    let fading = [(0.0, 1.0), (0.2, 0.7), (0.55, 0.22), (1.0, 0.0)];
    let stops = fading.map(|(reach, opacity)| (reach, light.faded(opacity)));
    let paint = Paint::radial(halo.center, halo.radius, stops);
    stage.sketch.add(Node::fill(halo, paint));
}

/// Shafts of light that fan out from `source`, between two directions.
pub(super) fn shafts(stage: &mut Stage<'_, '_>, source: Point, [first, last]: [f64; 2]) {
    let reach = stage.sketch.area.size().max_side() * 2.0;
    let mut path = BezPath::new();
    let mut turns = first;
    while turns < last {
        let width = stage.between(0.03, 0.09) * (last - first);
        let edges = [turns, turns + width].map(|edge| source + towards(edge) * reach);
        path.extend(polygon([source, edges[0], edges[1]]));
        turns += width + stage.between(0.03, 0.11) * (last - first);
    }
    stage.fill(path, stage.light().faded(0.1));
}

/// Scatters stars, embers or bubbles above the y `floor`. `largest` is their greatest radius, in units.
pub(super) fn sparks(
    stage: &mut Stage<'_, '_>,
    floor: f64,
    count: usize,
    largest: f64,
    color: Color,
) {
    let area = stage.sketch.area;
    let mut cores = BezPath::new();
    let mut halos = BezPath::new();
    for index in 0..count {
        let center = Point::new(
            stage.between(area.x0, area.x1),
            stage.between(area.y0, floor),
        );
        let radius = stage.length(largest * 0.25, largest);
        cores.extend(Circle::new(center, radius).path_elements(0.3));
        if index % 3 == 0 {
            halos.extend(Circle::new(center, radius * 2.8).path_elements(0.3));
        }
    }
    stage.fill(halos, color.faded(0.16));
    stage.fill(cores, color.faded(0.85));
}

/// A bank of billowing cloud whose tops are near the y `level`, lit from above.
pub(super) fn clouds(stage: &mut Stage<'_, '_>, level: f64, size: f64, nearness: f64) {
    let area = stage.sketch.area;
    let phase = stage.between(0.0, TAU);
    let mut path = BezPath::new();
    let mut previous: Option<Point> = None;
    for x in stage.across(size) {
        let swell = libm::sin(phase + 5.0 * x / stage.unit) * stage.unit * size * 0.55;
        let next = Point::new(x, level + swell + stage.length(-0.2, 0.2) * size);
        match previous {
            None => path.move_to(next),
            Some(from) => {
                let chord = next - from;
                let bulge = Vec2::new(chord.y, -chord.x) * 0.48;
                path.curve_to(
                    from + bulge + chord * 0.08,
                    next + bulge - chord * 0.08,
                    next,
                );
            }
        }
        previous = Some(next);
    }
    path.line_to((area.x1 + stage.unit, area.y1));
    path.line_to((area.x0 - stage.unit, area.y1));
    path.close_path();
    let shade = stage.land(nearness);
    let lit = stage.light().mix(shade, nearness * 0.45);
    let height = stage.unit * size;
    stage.fill(
        path,
        downwards(level - height, level + height * 1.3, [lit, shade]),
    );
}

/// A curtain of upright streaks of light, which winds across the sky.
pub(super) fn aurora(stage: &mut Stage<'_, '_>, color: Color) {
    let phase = stage.between(0.0, TAU);
    let level = stage.horizon - stage.length(0.25, 0.5);
    let slope = stage.between(-0.2, 0.2);
    let middle = stage.sketch.window.center().x;
    let mut layers = [BezPath::new(), BezPath::new(), BezPath::new()];
    let width = stage.unit * 0.019;
    for x in stage.across(0.024) {
        let y = level
            + slope * (x - middle)
            + libm::sin(phase + 5.5 * x / stage.unit) * stage.unit * 0.07;
        let height = stage.length(0.2, 0.42);
        for (layer, share) in layers.iter_mut().zip([1.0, 0.55, 0.22]) {
            let corners = [
                (x - width, y),
                (x + width, y - height * share),
                (x + width, y),
            ];
            layer.extend(polygon(corners.map(Point::from)));
        }
    }
    for layer in layers {
        stage.fill(layer, color.faded(0.17));
    }
}
