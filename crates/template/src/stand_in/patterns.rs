//! The stand-ins that set an emblem in a ring.

use std::f64::consts::TAU;

use overhand_paint::kurbo::{Arc, BezPath, Circle, Point, Shape as _, Vec2};
use overhand_paint::{Color, Node, Paint, Stroke};

use super::Sketch;
use crate::shapes::polygon;

fn towards(turns: f64) -> Vec2 {
    let (sin, cos) = libm::sincos(turns * TAU);
    Vec2::new(sin, -cos)
}

fn ring(sketch: &Sketch<'_>, share: f64) -> Circle {
    Circle::new(
        sketch.window.center(),
        sketch.window.size().min_side() * share,
    )
}

/// Short strokes pointing out from a circle; every `major`th is longer.
fn ticks(circle: Circle, count: usize, major: usize, length: f64) -> BezPath {
    let mut path = BezPath::new();
    for index in 0..count {
        let direction = towards(index as f64 / count as f64);
        path.move_to(circle.center + direction * circle.radius);
        path.line_to(
            circle.center
                + direction * (circle.radius + length * if index % major == 0 { 2.0 } else { 1.0 }),
        );
    }
    path
}

pub(super) fn space(sketch: &mut Sketch<'_>) {
    let (area, sight) = (sketch.area, ring(sketch, 0.4));
    let glow = [
        (0.0, sketch.tone(0.5, 0.15, 0.0)),
        (0.45, sketch.tone(0.27, 0.09, 12.0)),
        (1.0, sketch.tone(0.14, 0.03, 25.0)),
    ];
    sketch.nodes.push(Node::fill(
        area,
        Paint::radial(
            sight.center,
            (sight.radius * 2.6).max(area.width() * 0.6),
            glow,
        ),
    ));
    for strength in [0.35, 0.85] {
        let mut stars = BezPath::new();
        for _ in 0..45 {
            let at = Point::new(
                sketch.dice.between(area.x0, area.x1),
                sketch.dice.between(area.y0, area.y1),
            );
            stars.extend(
                Circle::new(at, sketch.dice.between(0.8, 1.2 + strength * 1.4)).path_elements(0.1),
            );
        }
        sketch
            .nodes
            .push(Node::fill(stars, Color::WHITE.faded(strength)));
    }

    let side = sketch.dice.pick(&[-1.0, 1.0]);
    let planet = Circle::new(
        sight.center + Vec2::new(side * area.width() * 0.47, sight.radius * 1.25),
        area.width() * 0.3,
    );
    let lit = planet.center + Vec2::new(-side, -1.0) * planet.radius * 0.72;
    let surface = [
        (0.0, sketch.tone(0.72, 0.13, -20.0)),
        (0.3, sketch.tone(0.36, 0.11, 0.0)),
        (1.0, sketch.tone(0.12, 0.03, 25.0)),
    ];
    sketch.nodes.push(Node::fill(
        planet,
        Paint::radial(lit, planet.radius * 1.2, surface),
    ));

    let bright = sketch.tone(0.85, 0.14, 0.0);
    sketch.nodes.push(Node::stroke(
        ticks(sight, 72, 6, -sight.radius * 0.035),
        Stroke::new(bright.faded(0.55), 2.0),
    ));
    let start = sketch.dice.between(0.0, TAU);
    for from in [start, start + TAU / 2.0] {
        let arc = Arc::new(
            sight.center,
            Vec2::splat(sight.radius * 1.08),
            from,
            TAU * 0.16,
            0.0,
        );
        sketch
            .nodes
            .push(Node::stroke(arc, Stroke::round(bright, 4.0)));
    }
    let color = sketch.tone(0.97, 0.02, 0.0);
    sketch.emblem(sight.center, sight.radius * 1.3, color);
}

pub(super) fn rays(sketch: &mut Sketch<'_>) {
    const RAYS: usize = 36;
    let (area, medal) = (sketch.area, ring(sketch, 0.38));
    let reach = area.width() + area.height();
    let glow = [
        (0.0, sketch.tone(0.42, 0.11, 0.0)),
        (1.0, sketch.tone(0.21, 0.055, 0.0)),
    ];
    sketch.nodes.push(Node::fill(
        area,
        Paint::radial(medal.center, reach * 0.36, glow),
    ));
    let mut rays = BezPath::new();
    for index in 0..RAYS {
        let edge =
            |offset: f64| medal.center + towards((index as f64 + offset) / RAYS as f64) * reach;
        rays.extend(polygon([medal.center, edge(-0.25), edge(0.25)]));
    }
    let gold = Color([226, 192, 122, 255]);
    sketch
        .nodes
        .push(Node::fill(rays, Color::WHITE.faded(0.045)));
    sketch
        .nodes
        .push(Node::fill(medal, sketch.tone(0.22, 0.055, 0.0)));
    sketch
        .nodes
        .push(Node::stroke(medal, Stroke::new(gold, 6.0)));
    sketch.nodes.push(Node::stroke(
        Circle::new(medal.center, medal.radius + 14.0),
        Stroke::new(gold, 2.0),
    ));
    sketch.emblem(medal.center, medal.radius * 1.28, gold);
}

pub(super) fn disc(sketch: &mut Sketch<'_>) {
    let disc = ring(sketch, 0.5);
    sketch
        .nodes
        .push(Node::fill(disc, sketch.tone(0.84, 0.14, 0.0)));
    sketch.emblem(disc.center, disc.radius * 1.24, Color([33, 30, 28, 255]));
}

/// Thin lines on bare paper.
pub(super) fn line(sketch: &mut Sketch<'_>) {
    let (circle, color) = (ring(sketch, 0.42), sketch.tone(0.5, 0.13, 0.0));
    let outside = Circle::new(circle.center, circle.radius * 1.07);
    sketch
        .nodes
        .push(Node::stroke(circle, Stroke::new(color, 2.5)));
    sketch.nodes.push(Node::stroke(
        ticks(outside, 48, 4, circle.radius * 0.05),
        Stroke::round(color, 2.0),
    ));
    let color = sketch.tone(0.68, 0.1, 0.0);
    sketch.emblem(circle.center, circle.radius * 1.2, color);
}
