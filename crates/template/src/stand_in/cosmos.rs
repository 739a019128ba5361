//! The view from a ship's bridge: the emblem as a hologram, among planets and instruments.

use overhand_paint::kurbo::{Affine, BezPath, Circle, Point, Rect, Vec2};
use overhand_paint::{Color, Group, Node, Paint, Stroke};

use super::motifs::{disc, lattice, regular, ring, spokes, towards};
use super::{Finish, Sketch, Style};
use crate::shapes::polygon;

const VOID: Color = Color([7, 11, 24, 255]);

const VIEWS: [Style; 10] = [
    limb_of_planet,
    warp,
    ringed_planet,
    grid,
    nebula,
    orbits,
    shield,
    eclipse,
    asteroids,
    radar,
];

pub(super) fn draw(sketch: &mut Sketch<'_>) {
    let stops = [
        (0.0, sketch.tone(0.36, 0.11, 0.0)),
        (0.5, sketch.tone(0.22, 0.07, -15.0).mix(VOID, 0.25)),
        (1.0, VOID),
    ];
    let radius = sketch.window.size().max_side() * 0.8;
    sketch.fill(
        sketch.area,
        Paint::radial(sketch.window.center(), radius, stops),
    );
    sketch.stars(sketch.area, 90, Color::WHITE.faded(0.7));
    sketch.in_turn(&VIEWS)(sketch);
    if !sketch.has_figure() {
        return;
    }
    let finish = Finish {
        shades: [Color::WHITE, neon(sketch)],
        line: Some(VOID),
    };
    sketch.figure(sketch.at(0.0, -0.02), sketch.unit() * 0.64, &finish);
}

fn neon(sketch: &Sketch<'_>) -> Color {
    sketch.tone(0.78, 0.17, 0.0)
}

/// A globe that is lit from one direction, and whose hue is turned from the card's.
fn globe(sketch: &mut Sketch<'_>, body: Circle, light_from: Vec2, turn: f64) {
    let stops = [
        (0.0, sketch.tone(0.82, 0.12, turn + 20.0)),
        (0.35, sketch.tone(0.5, 0.14, turn)),
        (1.0, VOID),
    ];
    let lit = body.center + light_from * body.radius * 0.8;
    sketch.fill(body, Paint::radial(lit, body.radius * 1.5, stops));
}

/// A circle that is seen at a slant.
fn orbit(center: Point, radius: f64, tilt: f64) -> BezPath {
    let along = towards(0.25 + tilt);
    let slant = Affine::new([
        along.x,
        along.y,
        -along.y * 0.3,
        along.x * 0.3,
        center.x,
        center.y,
    ]);
    slant * disc(Point::ZERO, radius)
}

fn limb_of_planet(sketch: &mut Sketch<'_>) {
    let unit = sketch.unit();
    let side = sketch.dice.side();
    let center = sketch.at(side * 0.45, 1.75);
    let radius = unit * 1.62;
    let air = neon(sketch);
    let stops = [
        (0.7, VOID),
        (0.87, sketch.tone(0.42, 0.13, 0.0)),
        (0.9, sketch.tone(0.94, 0.06, 20.0)),
        (0.915, air.faded(0.55)),
        (1.0, air.faded(0.0)),
    ];
    sketch.fill(
        disc(center, radius / 0.9),
        Paint::radial(center, radius / 0.9, stops),
    );
    let sunrise = center + towards(-side * 0.105) * radius;
    sketch.glow(sunrise, unit * 0.3, Color::WHITE);
    let moon = Circle::new(sketch.at(side * 0.56, -0.28), unit * 0.08);
    globe(sketch, moon, Vec2::new(-side, 0.4), 50.0);
}

fn warp(sketch: &mut Sketch<'_>) {
    let unit = sketch.unit();
    let center = sketch.at(0.0, 0.0);
    let light = neon(sketch);
    sketch.glow(center, unit * 0.7, light.faded(0.7));
    for color in [
        light.faded(0.6),
        sketch.tone(0.7, 0.17, 50.0).faded(0.6),
        Color::WHITE.faded(0.8),
    ] {
        let mut streaks = BezPath::new();
        for _ in 0..26 {
            let turns = sketch.dice.between(0.0, 1.0);
            let from = unit * sketch.dice.between(0.3, 0.8);
            let to = from * sketch.dice.between(1.5, 2.6);
            let point = |turns: f64, distance: f64| center + towards(turns) * distance;
            streaks.extend(polygon([
                point(turns, from),
                point(turns - 0.0014, to),
                point(turns + 0.0014, to),
            ]));
        }
        sketch.fill(streaks, color);
    }
}

fn ringed_planet(sketch: &mut Sketch<'_>) {
    let unit = sketch.unit();
    let side = sketch.dice.side();
    let body = Circle::new(sketch.at(side * 0.46, -0.1), unit * 0.36);
    let dust = sketch.tone(0.82, 0.09, 35.0);
    let mut bands = Vec::new();
    for (radius, width, opacity) in [(0.56, 0.03, 0.6), (0.68, 0.016, 0.45), (0.82, 0.006, 0.6)] {
        let band = orbit(body.center, unit * radius, side * -0.045);
        bands.push(Node::stroke(
            band,
            Stroke::new(dust.faded(opacity), unit * width),
        ));
    }
    sketch.nodes.extend(bands.clone());
    globe(sketch, body, Vec2::new(-side * 0.6, -0.8), 25.0);
    // The near side of the rings passes in front of the planet.
    let near = Rect {
        y0: body.center.y - unit * 0.04,
        ..sketch.area
    };
    let in_front = Group::clipped(vec![Group::clipped(bands, near).into()], body);
    sketch.add(in_front.into());
}

fn grid(sketch: &mut Sketch<'_>) {
    let unit = sketch.unit();
    let area = sketch.area;
    let horizon = sketch.at(0.0, 0.16);
    let light = neon(sketch);
    let dusk = sketch.tone(0.7, 0.2, 45.0);
    sketch.glow(horizon, unit * 0.95, dusk.faded(0.9));
    sketch.fill(
        Rect {
            y0: horizon.y,
            ..area
        },
        VOID,
    );
    let mut lines = BezPath::new();
    for line in -14..=14 {
        let across = f64::from(line) * unit;
        lines.move_to(horizon + Vec2::new(across * 0.09, 0.0));
        lines.line_to(horizon + Vec2::new(across * 0.62, unit * 0.7));
    }
    for depth in [0.0, 0.025, 0.06, 0.11, 0.18, 0.28, 0.42] {
        lines.move_to((area.x0, horizon.y + depth * unit));
        lines.line_to((area.x1, horizon.y + depth * unit));
    }
    let fading = Paint::linear(
        horizon,
        horizon + Vec2::new(0.0, unit * 0.6),
        [(0.0, light), (1.0, light.faded(0.0))],
    );
    sketch.add(Node::stroke(lines, Stroke::new(fading, 2.0)));
}

fn nebula(sketch: &mut Sketch<'_>) {
    let unit = sketch.unit();
    let side = sketch.dice.side();
    for (along, turn, lightness) in [
        (-0.62, -45.0, 0.58),
        (0.6, 50.0, 0.62),
        (-0.24, -10.0, 0.7),
        (0.26, 25.0, 0.78),
    ] {
        let drift = sketch.dice.between(-0.12, 0.12);
        let radius = unit * sketch.dice.between(0.42, 0.6);
        let color = sketch.tone(lightness, 0.2, turn).faded(0.75);
        sketch.glow(sketch.at(along, side * along * 0.4 + drift), radius, color);
    }
    sketch.stars(sketch.window, 50, Color::WHITE);
}

fn orbits(sketch: &mut Sketch<'_>) {
    let unit = sketch.unit();
    let center = sketch.at(0.0, 0.0);
    let light = neon(sketch);
    sketch.glow(center, unit * 0.5, light.faded(0.6));
    for (index, radius) in [0.44, 0.58, 0.74, 0.92].into_iter().enumerate() {
        sketch.stroke(disc(center, unit * radius), light.faded(0.5), 2.0);
        let side = if index % 2 == 0 { 1.0 } else { -1.0 };
        let outwards = towards(side * sketch.dice.between(0.18, 0.31));
        let size = unit * sketch.dice.between(0.035, 0.085);
        let turn = sketch.dice.between(-70.0, 70.0);
        globe(
            sketch,
            Circle::new(center + outwards * unit * radius, size),
            -outwards,
            turn,
        );
    }
}

fn shield(sketch: &mut Sketch<'_>) {
    let unit = sketch.unit();
    let center = sketch.at(0.0, 0.0);
    let light = neon(sketch);
    let radius = unit * 0.1;
    for place in lattice(sketch.window, Vec2::new(3.0_f64.sqrt(), 1.5) * radius) {
        let nearness = 1.0 - (place.distance(center) / unit - 0.5).abs() * 2.0;
        let opacity = nearness * sketch.dice.between(0.12, 0.7);
        if opacity > 0.03 {
            sketch.fill(regular(place, radius * 0.92, 6), light.faded(opacity));
        }
    }
}

fn eclipse(sketch: &mut Sketch<'_>) {
    let unit = sketch.unit();
    let center = sketch.at(0.0, -0.02);
    let light = neon(sketch);
    let stops = [
        (0.5, Color::WHITE),
        (0.56, light.faded(0.8)),
        (0.72, light.faded(0.25)),
        (1.0, light.faded(0.0)),
    ];
    sketch.fill(
        disc(center, unit * 0.84),
        Paint::radial(center, unit * 0.84, stops),
    );
    sketch.fill(disc(center, unit * 0.42), VOID);
    let bead = center + towards(sketch.dice.side() * 0.15) * unit * 0.42;
    sketch.glow(bead, unit * 0.2, Color::WHITE);
    let flare = [(-0.7, 0.0), (0.0, -0.007), (0.7, 0.0), (0.0, 0.007)];
    sketch.fill(
        polygon(flare.map(|offset| bead + Vec2::from(offset) * unit)),
        Color::WHITE.faded(0.8),
    );
}

fn asteroids(sketch: &mut Sketch<'_>) {
    let unit = sketch.unit();
    let side = sketch.dice.side();
    let sun = sketch.tone(0.88, 0.13, 30.0);
    sketch.glow(sketch.at(-side * 0.55, -0.3), unit * 0.75, sun);
    let lit = sketch.tone(0.66, 0.09, 15.0);
    for index in 0..30 {
        let along = sketch.dice.between(-1.1, 1.1);
        let drift = sketch.dice.between(-0.2, 0.2);
        let center = sketch.at(along, 0.12 - side * along * 0.3 + drift);
        let nearness = f64::from(index) / 30.0;
        let radius = unit * (0.012 + 0.11 * nearness * nearness * nearness);
        let corner = |corner: u32| {
            center + towards(f64::from(corner) / 8.0) * radius * sketch.dice.between(0.7, 1.1)
        };
        let rock = polygon((0..8).map(corner));
        let from_sun = Vec2::new(side, 0.8) * radius * 0.7;
        sketch.fill(
            rock,
            Paint::linear(
                center - from_sun,
                center + from_sun,
                [(0.0, lit), (0.8, VOID)],
            ),
        );
    }
}

fn radar(sketch: &mut Sketch<'_>) {
    let unit = sketch.unit();
    let center = sketch.at(0.0, -0.02);
    let light = neon(sketch);
    let start = sketch.dice.between(0.05, 0.2) + sketch.dice.pick(&[0.0, 0.5]);
    for slice in (0..12).map(f64::from) {
        let edge = |slice: f64| center + towards(start + slice * 0.014) * unit * 0.9;
        sketch.fill(
            polygon([center, edge(slice), edge(12.0)]),
            light.faded(0.05),
        );
    }
    let mut lines = spokes(center, unit * 0.44, unit * 0.47, 72);
    lines.extend(spokes(center, unit * 0.47, unit * 0.9, 12));
    for radius in [0.47, 0.68, 0.9] {
        lines.extend(disc(center, unit * radius));
    }
    sketch.stroke(lines, light.faded(0.5), 2.0);
    for _ in 0..4 {
        let turns = sketch.dice.side() * sketch.dice.between(0.16, 0.32);
        let blip = center + towards(turns) * unit * sketch.dice.between(0.52, 0.8);
        sketch.fill(disc(blip, unit * 0.012), Color::WHITE);
        sketch.fill(ring(blip, unit * 0.028, unit * 0.034), light);
    }
}
