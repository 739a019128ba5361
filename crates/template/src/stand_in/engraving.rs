//! A bookplate: the emblem in outline, in an ornament of thin lines that takes next to no ink.

use overhand_paint::kurbo::{BezPath, Point, Rect, Shape as _, Vec2};
use overhand_paint::{Color, Group, Node, Stroke};

use super::motifs::{TOLERANCE, arch, disc, regular, spokes, star, towards, waves};
use super::{Finish, Sketch};
use crate::shapes::{Figure, Form};

const LINE: f64 = 2.2;

/// Gives the lines of an ornament round a centre, within a radius.
type Ornament = fn(Point, f64) -> BezPath;

const ORNAMENTS: [Ornament; 9] = [
    sunburst, lozenge, wreath, niche, rosette, shield, beads, compass, cartouche,
];

pub(super) fn draw(sketch: &mut Sketch<'_>) {
    let window = sketch.window;
    let center = window.center();
    let radius = window.size().min_side() * 0.48;
    let color = sketch.tone(0.5, 0.13, 0.0);
    let ornament = sketch.in_turn(&ORNAMENTS)(center, radius);
    sketch.add(Node::stroke(ornament, Stroke::round(color, LINE)));

    // A few lines on each side tie the ornament to the width of the card.
    let is_smooth = sketch.dice.pick(&[true, false]);
    let swing = sketch.dice.pick(&[0.0, 3.0, 5.0]);
    let gap = radius * 1.14;
    for (left, right) in [(window.x0, center.x - gap), (center.x + gap, window.x1)] {
        if right - left > radius * 0.3 {
            let rows = Rect::new(left, center.y - 14.0, right, center.y + 1.0);
            let lines = waves(rows, Vec2::new(30.0, 14.0), swing, is_smooth);
            let lines = Node::stroke(lines, Stroke::new(color.faded(0.6), LINE * 0.8));
            sketch.add(Group::clipped(vec![lines], rows.inflate(0.0, 24.0)).into());
        }
    }
    let finish = Finish {
        shades: [Color::WHITE, sketch.tone(0.9, 0.05, 0.0)],
        line: Some(color),
    };
    sketch.figure(center, radius * 1.08, &finish);
}

fn together<const N: usize>(paths: [BezPath; N]) -> BezPath {
    paths.into_iter().flatten().collect()
}

fn sunburst(center: Point, radius: f64) -> BezPath {
    together([
        spokes(center, radius * 0.78, radius * 0.9, 48),
        spokes(center, radius * 0.9, radius, 16),
    ])
}

fn lozenge(center: Point, radius: f64) -> BezPath {
    together([
        star(center, radius, 4, 0.8),
        star(center, radius * 0.93, 4, 0.8),
    ])
}

fn wreath(center: Point, radius: f64) -> BezPath {
    let mut path = BezPath::new();
    for side in [-1.0, 1.0] {
        for leaf in 0..11 {
            let turns = side * (0.48 - f64::from(leaf) * 0.037);
            let root = center + towards(turns) * radius * 0.84;
            for lean in [-0.085, 0.085] {
                let direction = turns - side * 0.27 + lean;
                let tip = root + towards(direction) * radius * 0.22;
                let bulge = towards(direction + 0.25) * radius * 0.07;
                path.move_to(root);
                path.quad_to(root.midpoint(tip) + bulge, tip);
                path.quad_to(root.midpoint(tip) - bulge, root);
            }
        }
    }
    path
}

fn niche(center: Point, radius: f64) -> BezPath {
    let outer = Rect::from_center_size(center, (radius * 1.6, radius * 1.96));
    together([arch(outer, false), arch(outer.inset(-radius * 0.07), false)])
}

fn rosette(center: Point, radius: f64) -> BezPath {
    const PETALS: u32 = 18;
    let at = |petal: f64, reach: f64| center + towards(petal / f64::from(PETALS)) * radius * reach;
    let mut path = disc(center, radius * 0.8);
    path.move_to(at(0.0, 0.87));
    for petal in (0..PETALS).map(f64::from) {
        path.curve_to(
            at(petal + 0.1, 1.03),
            at(petal + 0.9, 1.03),
            at(petal + 1.0, 0.87),
        );
    }
    path
}

fn shield(center: Point, radius: f64) -> BezPath {
    let outer = Rect::from_center_size(
        center + Vec2::new(0.0, radius * 0.02),
        (radius * 1.76, radius * 2.0),
    );
    let outline = |area| BezPath::clone(&Form::of(Figure::Shield).outline(area).path);
    together([outline(outer), outline(outer.inset(-radius * 0.08))])
}

fn beads(center: Point, radius: f64) -> BezPath {
    let bead = |index: u32| {
        disc(
            center + towards(f64::from(index) / 32.0) * radius * 0.93,
            radius * 0.04,
        )
    };
    together([
        disc(center, radius * 0.82),
        (0..32).flat_map(bead).collect(),
    ])
}

fn compass(center: Point, radius: f64) -> BezPath {
    together([
        star(center, radius, 8, 0.8),
        regular(center, radius * 0.76, 16),
    ])
}

fn cartouche(center: Point, radius: f64) -> BezPath {
    let wide = Rect::from_center_size(center, (radius * 1.9, radius * 1.5));
    let tall = Rect::from_center_size(center, (radius * 1.5, radius * 1.9));
    together([wide, tall].map(|area| area.to_rounded_rect(radius * 0.2).to_path(TOLERANCE)))
}
