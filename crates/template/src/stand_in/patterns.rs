//! The stand-ins that set an emblem in a ring.

use std::f64::consts::TAU;

use overhand_paint::kurbo::{Arc, BezPath, Circle, Shape as _, Vec2};
use overhand_paint::{Color, Node, Paint, Stroke};

use super::Sketch;
use super::motifs::{beams, towards};

/// The emblem alone, as large as its window.
pub(super) fn emblem(sketch: &mut Sketch<'_>) {
    let window = sketch.window;
    sketch.emblem(
        window.center(),
        window.size().min_side(),
        sketch.stand_in.color,
    );
}

/// A circle in the middle of the window, whose radius is a share of the window's shorter side.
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
        let length = if index % major == 0 {
            length * 2.0
        } else {
            length
        };
        path.move_to(circle.center + direction * circle.radius);
        path.line_to(circle.center + direction * (circle.radius + length));
    }
    path
}

/// The emblem in a telescope's sight, among stars and beside a planet.
pub(super) fn space(sketch: &mut Sketch<'_>) {
    let area = sketch.area;
    let sight = ring(sketch, 0.4);
    let glow = [
        (0.0, sketch.tone(0.5, 0.15, 0.0)),
        (0.45, sketch.tone(0.27, 0.09, 12.0)),
        (1.0, sketch.tone(0.14, 0.03, 25.0)),
    ];
    let glow_radius = (sight.radius * 2.6).max(area.width() * 0.6);
    sketch.add(Node::fill(
        area,
        Paint::radial(sight.center, glow_radius, glow),
    ));
    stars(sketch, 0.35);
    stars(sketch, 0.85);
    planet(sketch, sight);
    sight_marks(sketch, sight);
    let color = sketch.tone(0.97, 0.02, 0.0);
    sketch.emblem(sight.center, sight.radius * 1.3, color);
}

/// Scatters stars of one brightness. Brighter ones may be larger.
fn stars(sketch: &mut Sketch<'_>, brightness: f64) {
    let area = sketch.area;
    let mut stars = BezPath::new();
    for _ in 0..45 {
        let x = sketch.dice.between(area.x0, area.x1);
        let y = sketch.dice.between(area.y0, area.y1);
        let radius = sketch.dice.between(0.8, 1.2 + brightness * 1.4);
        stars.extend(Circle::new((x, y), radius).path_elements(0.1));
    }
    sketch.add(Node::fill(stars, Color::WHITE.faded(brightness)));
}

/// Draws a planet below the sight and to one side, lit from the sight's direction.
fn planet(sketch: &mut Sketch<'_>, sight: Circle) {
    let width = sketch.area.width();
    let side = sketch.dice.pick(&[-1.0, 1.0]);
    let center = sight.center + Vec2::new(side * width * 0.47, sight.radius * 1.25);
    let planet = Circle::new(center, width * 0.3);
    let lit = center + Vec2::new(-side, -1.0) * planet.radius * 0.72;
    let surface = [
        (0.0, sketch.tone(0.72, 0.13, -20.0)),
        (0.3, sketch.tone(0.36, 0.11, 0.0)),
        (1.0, sketch.tone(0.12, 0.03, 25.0)),
    ];
    sketch.add(Node::fill(
        planet,
        Paint::radial(lit, planet.radius * 1.2, surface),
    ));
}

/// Draws the scale inside the sight, and two arcs outside it.
fn sight_marks(sketch: &mut Sketch<'_>, sight: Circle) {
    let bright = sketch.tone(0.85, 0.14, 0.0);
    sketch.add(Node::stroke(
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
        sketch.add(Node::stroke(arc, Stroke::round(bright, 4.0)));
    }
}

/// The emblem on a gold-rimmed medal, with rays behind it.
pub(super) fn rays(sketch: &mut Sketch<'_>) {
    const RAYS: usize = 36;
    let area = sketch.area;
    let medal = ring(sketch, 0.38);
    let reach = area.width() + area.height();
    let glow = [
        (0.0, sketch.tone(0.42, 0.11, 0.0)),
        (1.0, sketch.tone(0.21, 0.055, 0.0)),
    ];
    sketch.add(Node::fill(
        area,
        Paint::radial(medal.center, reach * 0.36, glow),
    ));
    let rays = beams(medal.center, reach, RAYS, 0.5);
    let gold = Color([226, 192, 122, 255]);
    sketch.add(Node::fill(rays, Color::WHITE.faded(0.045)));
    sketch.add(Node::fill(medal, sketch.tone(0.22, 0.055, 0.0)));
    sketch.add(Node::stroke(medal, Stroke::new(gold, 6.0)));
    sketch.add(Node::stroke(
        Circle::new(medal.center, medal.radius + 14.0),
        Stroke::new(gold, 2.0),
    ));
    sketch.emblem(medal.center, medal.radius * 1.28, gold);
}

/// A dark emblem on a plain, light disc.
pub(super) fn disc(sketch: &mut Sketch<'_>) {
    let disc = ring(sketch, 0.5);
    sketch.add(Node::fill(disc, sketch.tone(0.84, 0.14, 0.0)));
    sketch.emblem(disc.center, disc.radius * 1.24, Color([33, 30, 28, 255]));
}

/// The emblem in a thin ring, on bare paper.
pub(super) fn line(sketch: &mut Sketch<'_>) {
    let circle = ring(sketch, 0.42);
    let color = sketch.tone(0.5, 0.13, 0.0);
    let outside = Circle::new(circle.center, circle.radius * 1.07);
    sketch.add(Node::stroke(circle, Stroke::new(color, 2.5)));
    sketch.add(Node::stroke(
        ticks(outside, 48, 4, circle.radius * 0.05),
        Stroke::round(color, 2.0),
    ));
    let color = sketch.tone(0.68, 0.1, 0.0);
    sketch.emblem(circle.center, circle.radius * 1.2, color);
}
