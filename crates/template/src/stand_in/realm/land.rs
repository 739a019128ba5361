//! The solid parts of a scene. Each is drawn at a `nearness` from 0 to 1, which makes it larger and darker.

use overhand_paint::Color;
use overhand_paint::kurbo::{Affine, BezPath, Circle, Point, Rect, Shape as _, Vec2};

use super::{Stage, downwards};
use crate::shapes::polygon;
use crate::stand_in::motifs::towards;

/// The y at which something of this nearness stands.
pub(super) fn level(stage: &Stage<'_, '_>, nearness: f64) -> f64 {
    stage.horizon + (stage.sketch.window.y1 - stage.horizon) * nearness * 0.88
}

/// Closes a line across the scene along the window's foot, and fills it. Far ground has mist in its lower part.
fn ground(stage: &mut Stage<'_, '_>, mut path: BezPath, nearness: f64) {
    let bounds = path.bounding_box();
    let foot = stage.sketch.window.y1.max(bounds.y1) + 1.0;
    path.line_to((bounds.x1, foot));
    path.line_to((bounds.x0, foot));
    path.close_path();
    let color = stage.land(nearness);
    if nearness > 0.5 {
        stage.fill(path, color);
        return;
    }
    let mist = color.mix(stage.color(stage.palette.sky), 0.5 * (1.0 - nearness));
    let bottom = bounds.y1 + stage.unit * 0.1;
    stage.fill(path, downwards(bounds.y0, bottom, [color, mist]));
}

/// Jagged peaks up to `height` units tall, whose sides that face the sun are `lit`.
pub(super) fn peaks(stage: &mut Stage<'_, '_>, nearness: f64, height: f64, lit: Color) {
    let base = level(stage, nearness);
    let mut outline = Vec::new();
    let mut faces = BezPath::new();
    for pair in stage.across(0.2 + height * 0.5).windows(2) {
        let width = pair[1] - pair[0];
        let rise = stage.length(0.35, 1.0) * height;
        let top = Point::new(pair[0] + width * stage.between(0.35, 0.65), base - rise);
        let feet = [pair[0], pair[1]].map(|x| Point::new(x, base));
        let shoulders = feet.map(|foot| {
            let slip = Vec2::new(0.0, rise * stage.between(-0.16, 0.16));
            top.lerp(foot, stage.between(0.35, 0.6)) + slip
        });
        outline.extend([feet[0], shoulders[0], top, shoulders[1], feet[1]]);
        let sunny = usize::from(top.x < stage.sun.x);
        let spine = [(0.07, 0.75), (-0.05, 0.5), (0.04, 0.28)]
            .map(|(aside, down)| top + Vec2::new(width * aside, rise * down));
        faces.extend(polygon([
            top,
            shoulders[sunny],
            feet[sunny],
            spine[0],
            spine[1],
            spine[2],
        ]));
    }
    let mut path = polygon(outline);
    path.pop();
    ground(stage, path, nearness);
    stage.fill(faces, lit);
}

/// Rolling ground, with a line of light along its crests.
pub(super) fn dunes(stage: &mut Stage<'_, '_>, nearness: f64) {
    let base = level(stage, nearness);
    let places = stage.across(0.6);
    let mut from = Point::new(places[0], base);
    let mut path = BezPath::new();
    path.move_to(from);
    for &x in &places[1..] {
        let to = Point::new(x, base + stage.length(-0.07, 0.04));
        let pull = Vec2::new((to.x - from.x) * 0.45, 0.0);
        path.curve_to(from + pull, to - pull, to);
        from = to;
    }
    crest(stage, &path, 0.006, 0.3);
    ground(stage, path, nearness);
}

/// Fills a copy of a line a little above it, which shows as a rim of light once the ground is drawn.
fn crest(stage: &mut Stage<'_, '_>, line: &BezPath, lift: f64, opacity: f64) {
    let mut rim = Affine::translate((0.0, -stage.unit * lift)) * line;
    let bounds = line.bounding_box();
    rim.line_to((bounds.x1, bounds.y1));
    rim.line_to((bounds.x0, bounds.y1));
    stage.fill(rim, stage.light().faded(opacity));
}

/// A row of waves with foam on them.
pub(super) fn waves(stage: &mut Stage<'_, '_>, nearness: f64) {
    let base = level(stage, nearness);
    let size = 0.14 + nearness * 0.36;
    let places = stage.across(size);
    let mut from = Point::new(places[0], base);
    let mut path = BezPath::new();
    path.move_to(from);
    for &x in &places[1..] {
        let width = x - from.x;
        let to = Point::new(x, base - width * stage.between(0.0, 0.22));
        let trough = base + width * 0.2;
        path.curve_to(
            (from.x - width * 0.08, trough),
            (from.x + width * 0.5, trough),
            (to.x, to.y),
        );
        from = to;
    }
    crest(stage, &path, 0.004 + nearness * 0.008, 0.55);
    ground(stage, path, nearness);
}

/// Adds a bough that tapers from `root` in the direction `turns`, and the `forks` smaller ones that grow from it.
fn bough(
    stage: &mut Stage<'_, '_>,
    path: &mut BezPath,
    root: Point,
    turns: f64,
    length: f64,
    forks: u8,
) {
    let tip = root + towards(turns) * length;
    let across = towards(turns + 0.25) * length * (0.02 + 0.018 * f64::from(forks));
    let end = across * if forks == 0 { 0.0 } else { 0.6 };
    let knee = root.midpoint(tip) + towards(turns + 0.25) * length * stage.between(-0.16, 0.16);
    path.move_to(root - across);
    path.quad_to(knee - across * 0.7, tip - end);
    path.line_to(tip + end);
    path.quad_to(knee + across * 0.7, root + across);
    path.close_path();
    if forks == 0 {
        return;
    }
    for side in [-1.0, 1.0] {
        let bend = side * stage.between(0.03, 0.13);
        let shorter = length * stage.between(0.55, 0.8);
        bough(
            stage,
            path,
            tip.lerp(root, 0.05),
            turns + bend,
            shorter,
            forks - 1,
        );
    }
}

/// Bare trees. Near ones keep to the sides, where they frame the emblem.
pub(super) fn dead_trees(stage: &mut Stage<'_, '_>, nearness: f64) {
    let base = level(stage, nearness) + stage.unit * 0.05;
    let window = stage.sketch.window;
    let mut path = BezPath::new();
    let is_near = nearness > 0.5;
    let places = if is_near {
        vec![
            window.x0 + stage.length(-0.04, 0.12),
            window.x1 - stage.length(-0.04, 0.12),
        ]
    } else {
        stage.across(0.27)
    };
    for x in places {
        let length = stage.length(0.7, 1.1) * (0.13 + nearness * 0.26);
        let lean = stage.between(-0.025, 0.025);
        bough(
            stage,
            &mut path,
            Point::new(x, base),
            lean,
            length,
            if is_near { 4 } else { 3 },
        );
    }
    stage.fill(path, stage.land(nearness));
}

/// The trunks of trees whose crowns are above the picture. Near ones leave the middle free.
pub(super) fn trunks(stage: &mut Stage<'_, '_>, nearness: f64) {
    let base = level(stage, nearness) + stage.unit * 0.05;
    let top = stage.sketch.area.y0;
    let window = stage.sketch.window;
    let mut path = BezPath::new();
    for x in stage.across(0.13 + nearness * 0.25) {
        if (x - window.center().x).abs() < window.width() * 0.42 * nearness {
            continue;
        }
        let half = stage.length(0.6, 1.2) * (0.013 + nearness * 0.05);
        let head = x + stage.length(-0.07, 0.07);
        let knee = base - half * 2.5;
        path.move_to((x - half * 3.0, base));
        path.curve_to(
            (x - half * 0.6, knee),
            (x - half, knee),
            (head - half * 0.7, top),
        );
        path.line_to((head + half * 0.7, top));
        path.curve_to(
            (x + half, knee),
            (x + half * 0.6, knee),
            (x + half * 3.0, base),
        );
        path.close_path();
    }
    stage.fill(path, stage.land(nearness));
}

/// Sprays of leaves along the y `edge`, which point in the direction `turns`.
pub(super) fn leaves(stage: &mut Stage<'_, '_>, nearness: f64, edge: f64, turns: f64) {
    let mut path = BezPath::new();
    for x in stage.across(0.1) {
        let stem = Point::new(x, edge) + towards(turns) * stage.length(-0.04, 0.05);
        for spread in [-0.2, -0.07, 0.07, 0.2] {
            let along =
                towards(turns + spread + stage.between(-0.05, 0.05)) * stage.length(0.07, 0.15);
            let bulge = along.turn_90() * 0.3;
            path.move_to(stem);
            path.quad_to(stem + along * 0.5 - bulge, stem + along);
            path.quad_to(stem + along * 0.5 + bulge, stem);
        }
    }
    stage.fill(path, stage.land(nearness));
}

/// Slender towers with pointed roofs, in clusters.
pub(super) fn towers(stage: &mut Stage<'_, '_>, nearness: f64) {
    let base = level(stage, nearness) + stage.unit * 0.15;
    let mut path = BezPath::new();
    let mut lit = BezPath::new();
    for center in stage.across(0.62) {
        let tallest = stage.length(0.36, 0.62);
        for step in [-2.0, 2.0, -1.0, 1.0, 0.0_f64] {
            let half = stage.length(0.014, 0.024);
            let x = center + step * stage.unit * 0.04;
            let eaves = base - tallest * (1.0 - step.abs() * stage.between(0.13, 0.26));
            let side = |sign: f64| {
                let wall = x + sign * half;
                let corners = [
                    (x, base),
                    (wall, base),
                    (wall, eaves),
                    (wall + sign * half * 0.4, eaves),
                    (x, eaves - half * 5.0),
                ];
                polygon(corners.map(Point::from))
            };
            path.extend(side(1.0));
            path.extend(side(-1.0).reverse_subpaths());
            lit.extend(side((stage.sun.x - x).signum()));
        }
    }
    stage.fill(path, stage.land(nearness + 0.25));
    stage.fill(lit, stage.light().faded(0.35));
}

/// Great spoked gears, which stand half in the floor or hang from above.
pub(super) fn gears(stage: &mut Stage<'_, '_>, nearness: f64) {
    const TEETH: usize = 14;
    let window = stage.sketch.window;
    let mut path = BezPath::new();
    for x in stage.across(0.42 + nearness * 0.3) {
        let radius = stage.length(0.13, 0.24) * (1.0 + nearness * 0.5);
        let is_in_middle = (x - window.center().x).abs() < window.width() * 0.3;
        if is_in_middle && nearness > 0.4 {
            continue;
        }
        let center = Point::new(x, stage.between(window.y0, stage.horizon));
        let start = stage.between(0.0, 1.0);
        let mut rim = Vec::new();
        for tooth in 0..TEETH {
            for (share, reach) in [(0.0, 0.85), (0.12, 1.0), (0.45, 1.0), (0.57, 0.85)] {
                rim.push(
                    center
                        + towards(start + (tooth as f64 + share) / TEETH as f64) * radius * reach,
                );
            }
        }
        path.extend(polygon(rim));
        path.extend(
            Circle::new(center, radius * 0.66)
                .to_path(0.3)
                .reverse_subpaths(),
        );
        for spoke in [0.0, 1.0, 2.0] {
            let along = towards(start + spoke / 6.0) * radius * 0.7;
            let across = along.turn_90() * 0.1;
            path.extend(polygon([
                center - along - across,
                center + along - across,
                center + along + across,
                center - along + across,
            ]));
        }
        path.extend(Circle::new(center, radius * 0.2).path_elements(0.3));
    }
    stage.fill(path, stage.land(nearness));
}

/// A paved floor, whose joints run towards the horizon.
pub(super) fn floor(stage: &mut Stage<'_, '_>) {
    let area = stage.sketch.area;
    let top = level(stage, 0.2);
    let colors = [stage.land(0.45), stage.land(1.0)];
    let paint = downwards(top, stage.sketch.window.y1, colors);
    stage.fill(
        Rect::new(area.x0, top, area.x1, area.y1).to_path(0.1),
        paint,
    );
    let mut joints = BezPath::new();
    let spread = 1.0 + (area.y1 - top) / (stage.unit * 0.12);
    for step in -9..=9 {
        let aside = f64::from(step) * stage.unit * 0.11;
        let foot = stage.sun.x + aside * spread;
        let corners = [
            (stage.sun.x + aside, top),
            (foot + spread, area.y1),
            (foot - spread, area.y1),
        ];
        joints.extend(polygon(corners.map(Point::from)));
    }
    for depth in [0.0, 0.025, 0.07, 0.15, 0.3] {
        let y = top + stage.unit * depth;
        joints.extend(Rect::new(area.x0, y, area.x1, y + 1.0 + depth * 6.0).path_elements(0.1));
    }
    stage.fill(joints, stage.light().faded(0.2));
}

/// Shards of stone that hang in the air.
pub(super) fn shards(stage: &mut Stage<'_, '_>, nearness: f64) {
    let top = stage.sketch.window.y0;
    let mut whole = BezPath::new();
    let mut lit = BezPath::new();
    for x in stage.across(0.26 + nearness * 0.5) {
        let center = Point::new(x, stage.between(top, stage.horizon - stage.unit * 0.1));
        let along =
            towards(stage.between(-0.06, 0.06)) * stage.length(0.6, 1.3) * (0.06 + nearness * 0.2);
        let across = along.turn_90() * 0.36;
        let waist = center + along * 0.25;
        let sunny = (stage.sun.x - x).signum();
        whole.extend(polygon([
            center + along,
            waist + across,
            center - along,
            waist - across,
        ]));
        lit.extend(polygon([
            center + along,
            waist + across * sunny,
            center - along,
            waist - along * 0.12 + across * sunny * 0.2,
        ]));
    }
    stage.fill(whole, stage.land(nearness + 0.25));
    stage.fill(lit, stage.light().faded(0.35));
}
