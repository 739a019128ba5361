//! A modernist poster: a few flat shapes in three tones, and the emblem in black.

use overhand_paint::Color;
use overhand_paint::kurbo::{Point, Rect, Vec2};

use super::Sketch;
use super::motifs::{arch, beams, disc, regular, ring, rings, stripes, tiled};
use crate::shapes::polygon;

const INK: Color = Color([28, 27, 26, 255]);

/// The tones that lie on the field.
struct Inks {
    deep: Color,
    /// A neighbouring hue.
    other: Color,
    pale: Color,
}

/// Draws the shapes, on one `side` or the other, and gives the place that it leaves for the emblem.
type Composition = fn(&mut Sketch<'_>, &Inks, f64) -> Point;

const COMPOSITIONS: [Composition; 10] = [
    sunrise, diagonal, doorways, ripples, dots, peaks, eclipse, bars, fan, steps,
];

pub(super) fn draw(sketch: &mut Sketch<'_>) {
    let inks = Inks {
        deep: sketch.tone(0.66, 0.16, -8.0),
        other: sketch.tone(0.87, 0.11, 42.0),
        pale: sketch.tone(0.96, 0.025, 20.0),
    };
    let field = sketch.tone(0.79, 0.135, 0.0);
    sketch.fill(sketch.area, field);
    let side = sketch.dice.side();
    let place = sketch.in_turn(&COMPOSITIONS)(sketch, &inks, side);
    // In a narrow window there is no room to stand aside.
    let side = sketch.unit() * 0.64;
    let slack = ((sketch.window.width() - side) / 2.0 - side * 0.15).max(0.0);
    let middle = sketch.window.center().x;
    let x = place.x.clamp(middle - slack, middle + slack);
    sketch.emblem(Point::new(x, place.y), side, INK);
}

/// The part of the scenery that lies below a point.
fn below(sketch: &Sketch<'_>, top: Point) -> Rect {
    Rect {
        y0: top.y,
        ..sketch.area
    }
}

fn sunrise(sketch: &mut Sketch<'_>, inks: &Inks, side: f64) -> Point {
    let unit = sketch.unit();
    let foot = Point::new(sketch.window.center().x, sketch.window.y1);
    let height = sketch.window.height().min(unit * 1.3);
    sketch.fill(disc(foot, height * 0.96), inks.other);
    sketch.fill(disc(foot, height * 0.72), inks.pale);
    sketch.fill(disc(sketch.at(side * 0.62, -0.3), unit * 0.11), inks.deep);
    sketch.at(0.0, 0.1)
}

fn diagonal(sketch: &mut Sketch<'_>, inks: &Inks, side: f64) -> Point {
    let area = sketch.area;
    let (near, far) = if side < 0.0 {
        (area.x0, area.x1)
    } else {
        (area.x1, area.x0)
    };
    let corners = [(near, area.y0), (near, area.y1), (far, area.y1)].map(Point::from);
    sketch.fill(polygon(corners), inks.pale);
    sketch.fill(
        disc(sketch.at(-side * 0.42, -0.12), sketch.unit() * 0.3),
        inks.deep,
    );
    sketch.at(side * 0.14, 0.04)
}

fn doorways(sketch: &mut Sketch<'_>, inks: &Inks, side: f64) -> Point {
    for (across, half, top, color) in [
        (-side * 0.72, 0.24, 0.02, inks.deep),
        (side * 0.72, 0.24, -0.2, inks.other),
        (0.0, 0.44, -0.46, inks.pale),
    ] {
        let right = Point::new(sketch.at(across + half, 0.0).x, sketch.area.y1);
        sketch.fill(
            arch(
                Rect::from_points(sketch.at(across - half, top), right),
                false,
            ),
            color,
        );
    }
    sketch.at(0.0, 0.08)
}

fn ripples(sketch: &mut Sketch<'_>, inks: &Inks, side: f64) -> Point {
    let unit = sketch.unit();
    let corner = Point::new(
        sketch.window.center().x + side * sketch.window.width() / 2.0,
        sketch.window.y1,
    );
    for (radius, color) in [(0.98, inks.pale), (0.56, inks.other), (0.28, inks.deep)] {
        sketch.fill(disc(corner, unit * radius), color);
    }
    sketch.at(-side * 0.16, 0.0)
}

fn dots(sketch: &mut Sketch<'_>, inks: &Inks, side: f64) -> Point {
    let unit = sketch.unit();
    let whole_dots = sketch.area.inflate(unit, -unit * 0.06);
    let dot = |at: Point| {
        disc(
            at,
            if whole_dots.contains(at) {
                unit * 0.034
            } else {
                0.0
            },
        )
    };
    sketch.fill(
        tiled(sketch.area, Vec2::new(0.17, 0.147) * unit, dot),
        inks.deep,
    );
    let center = sketch.at(side * 0.18, 0.0);
    sketch.fill(
        Rect::from_center_size(center, (unit * 0.82, unit * 0.82)),
        inks.pale,
    );
    center
}

fn peaks(sketch: &mut Sketch<'_>, inks: &Inks, side: f64) -> Point {
    let floor = sketch.area.y1;
    sketch.fill(
        disc(sketch.at(-side * 0.55, -0.24), sketch.unit() * 0.17),
        inks.other,
    );
    for (tip, color) in [
        (sketch.at(-side * 0.55, 0.0), inks.deep),
        (sketch.at(side * 0.16, -0.48), inks.pale),
    ] {
        let half = (floor - tip.y) * 0.85;
        let corners = [
            tip,
            Point::new(tip.x + half, floor),
            Point::new(tip.x - half, floor),
        ];
        sketch.fill(polygon(corners), color);
    }
    sketch.at(side * 0.16, 0.12)
}

fn eclipse(sketch: &mut Sketch<'_>, inks: &Inks, side: f64) -> Point {
    let unit = sketch.unit();
    sketch.fill(
        ring(sketch.at(-side * 0.4, 0.0), unit * 0.22, unit * 0.44),
        inks.deep,
    );
    let center = sketch.at(side * 0.22, 0.0);
    sketch.fill(disc(center, unit * 0.44), inks.pale);
    center
}

fn bars(sketch: &mut Sketch<'_>, inks: &Inks, _side: f64) -> Point {
    let unit = sketch.unit();
    let lower = below(sketch, sketch.at(0.0, 0.0));
    sketch.fill(lower, inks.other);
    let bars = stripes(lower, 0.25, unit * 0.11, 0.42);
    sketch.clipped(lower, bars, inks.deep);
    sketch.fill(regular(sketch.at(0.0, 0.0), unit * 0.49, 6), inks.pale);
    sketch.at(0.0, 0.0)
}

fn fan(sketch: &mut Sketch<'_>, inks: &Inks, side: f64) -> Point {
    let foot = Point::new(sketch.at(side * 0.1, 0.0).x, sketch.window.y1);
    let radius = sketch.window.height().min(sketch.unit() * 1.3) * 0.97;
    sketch.fill(disc(foot, radius), inks.other);
    sketch.clipped(
        disc(foot, radius),
        beams(foot, radius * 1.1, 14, 0.5),
        inks.pale,
    );
    sketch.fill(rings(foot, radius * 0.94, radius * 0.06, 1.0, 1), inks.deep);
    sketch.at(side * 0.1, 0.1)
}

fn steps(sketch: &mut Sketch<'_>, inks: &Inks, side: f64) -> Point {
    let edge = sketch.window.center().x + side * sketch.reach();
    for (across, top, color) in [
        (-0.5, -0.42, inks.pale),
        (0.3, -0.14, inks.other),
        (0.56, 0.16, inks.deep),
    ] {
        let corner = sketch.at(side * across, top);
        sketch.fill(Rect::from_points(corner, (edge, sketch.area.y1)), color);
    }
    sketch.at(-side * 0.1, 0.04)
}
