//! A poster's landscape: a graded sky, a low sun, and ridges that darken as they near.

use std::f64::consts::TAU;

use overhand_paint::kurbo::{BezPath, Circle, Point, Shape as _};
use overhand_paint::{Node, Paint};

use super::{Dice, Sketch};
use crate::shapes::polygon;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Terrain {
    Peaks,
    Hills,
    Forest,
    Mesas,
}

/// From the farthest ridge to the nearest: how far below the horizon, how tall, and its lightness and chroma.
const RIDGES: [(f64, f64, f64, f64); 4] = [
    (0.0, 0.2, 0.69, 0.11),
    (0.075, 0.15, 0.57, 0.115),
    (0.15, 0.1, 0.43, 0.1),
    (0.225, 0.045, 0.27, 0.06),
];

pub(super) fn draw(sketch: &mut Sketch<'_>) {
    let (window, area) = (sketch.window, sketch.area);
    let unit = window.height().min(window.width() * 0.9);
    let horizon = window.y1 - (unit * 0.34).max(window.height() * 0.3);
    let terrain = sketch.dice.pick(&[
        Terrain::Peaks,
        Terrain::Peaks,
        Terrain::Hills,
        Terrain::Forest,
        Terrain::Mesas,
    ]);
    let warmth = towards_sunlight(sketch) * sketch.dice.between(0.55, 1.15);
    let aside = sketch.dice.between(-0.17, 0.17)
        * if sketch.has_figure() {
            0.0
        } else {
            window.width()
        };
    let sun = Circle::new(
        (window.center().x + aside, horizon - unit * 0.24),
        unit * 0.325,
    );

    let along = |y: f64| (y - area.y0) / (horizon - area.y0).max(1.0);
    let sky = [
        (0.0, sketch.tone(0.25, 0.06, -warmth * 0.3)),
        (
            along(window.y0).max(0.05),
            sketch.tone(0.36, 0.1, -warmth * 0.2),
        ),
        (
            along(window.y0 + (horizon - window.y0) * 0.55),
            sketch.tone(0.62, 0.14, warmth * 0.35),
        ),
        (1.0, sketch.tone(0.85, 0.11, warmth)),
    ];
    sketch.nodes.push(Node::fill(
        area,
        Paint::linear(area.origin(), Point::new(area.x0, horizon), sky),
    ));
    let light = sketch.tone(0.965, 0.04, warmth * 1.3);
    stars(sketch, sun, light);
    for (reach, strength) in [(1.95, 0.05), (1.58, 0.07), (1.26, 0.12), (1.0, 1.0)] {
        sketch.nodes.push(Node::fill(
            Circle::new(sun.center, sun.radius * reach),
            light.faded(strength),
        ));
    }
    if !sketch.has_figure() {
        let color = sketch.tone(0.7, 0.12, warmth * 0.7);
        sketch.emblem(
            Point::new(sun.center.x, sun.center.y - sun.radius * 0.08),
            sun.radius * 1.08,
            color,
        );
    }

    for (index, (below, tall, lightness, chroma)) in RIDGES.into_iter().enumerate() {
        let (base, nearness) = (horizon + unit * below, index as f64 / 3.0);
        let kind = if index == 3 { Terrain::Hills } else { terrain };
        let mut crest = crest(&mut sketch.dice, kind, unit * tall);
        for point in &mut crest {
            point.x = area.x0 + point.x * area.width();
            // A valley under the sun leaves it and the figure in view.
            let away = ((point.x - sun.center.x).abs() / (unit * 0.6)).min(1.0);
            point.y = base - point.y * (0.3 + 0.7 * away * away * (3.0 - 2.0 * away));
        }
        let mut ridge = polygon(
            crest
                .iter()
                .copied()
                .chain([Point::new(area.x1, area.y1), Point::new(area.x0, area.y1)]),
        );
        if terrain == Terrain::Forest && index > 0 {
            pines(
                sketch,
                &crest,
                sun.center.x,
                unit * (0.05 + 0.17 * nearness * nearness),
                &mut ridge,
            );
        }
        let turn = warmth * 0.55 * (1.0 - nearness);
        let top = sketch.tone(lightness, chroma, turn);
        // Mist gathers at the foot of each far ridge.
        let foot = if index == 3 {
            sketch.tone(0.24, 0.055, 0.0)
        } else {
            sketch.tone(lightness + 0.07, chroma, turn + warmth * 0.15)
        };
        let shade = Paint::linear(
            Point::new(0.0, base - unit * tall * 0.7),
            Point::new(0.0, base + unit * 0.1),
            [(0.0, top), (1.0, foot)],
        );
        sketch.nodes.push(Node::fill(ridge, shade));
    }
    if sketch.has_figure() {
        let color = sketch.tone(0.2, 0.045, 0.0);
        sketch.emblem(
            Point::new(sun.center.x, sun.center.y + unit * 0.1),
            unit * 0.6,
            color,
        );
    }
}

/// How many degrees the hue turns as the sky brightens: towards yellow, or for blues towards cyan.
fn towards_sunlight(sketch: &Sketch<'_>) -> f64 {
    match sketch.stand_in.color.to_oklch().hue {
        hue if hue < 85.0 => (85.0 - hue).min(38.0),
        hue if hue < 280.0 => -(hue - 85.0).min(38.0),
        _ => 48.0,
    }
}

fn stars(sketch: &mut Sketch<'_>, sun: Circle, light: overhand_paint::Color) {
    let (window, mut path) = (sketch.window, BezPath::new());
    for _ in 0..26 {
        let height = sketch.dice.between(0.0, 1.0);
        let at = Point::new(
            sketch.dice.between(window.x0, window.x1),
            window.y0 + height * height * window.height() * 0.4,
        );
        let radius = sketch.dice.between(0.9, 2.4);
        if at.distance(sun.center) > sun.radius * 1.35 {
            path.extend(Circle::new(at, radius).path_elements(0.1));
        }
    }
    sketch.nodes.push(Node::fill(path, light.faded(0.6)));
}

/// Points from x = 0 to 1, with heights up to about `tall`.
fn crest(dice: &mut Dice, terrain: Terrain, tall: f64) -> Vec<Point> {
    const STEPS: usize = 96;
    let waves: [(f64, f64); 4] = [1.4, 3.1, 7.0, 15.0]
        .map(|cycles| (cycles * dice.between(0.8, 1.25), dice.between(0.0, 1.0)));
    let height = |x: f64| {
        let smooth = |i: usize| 0.5 + 0.5 * libm::sin((x * waves[i].0 + waves[i].1) * TAU);
        let sharp = |i: usize| ((x * waves[i].0 * 1.6 + waves[i].1).fract() - 0.5).abs() * 2.0;
        match terrain {
            Terrain::Peaks => 0.85 * sharp(0) + 0.36 * sharp(1) + 0.12 * sharp(2) + 0.04 * sharp(3),
            Terrain::Hills | Terrain::Forest => 0.65 * smooth(0) + 0.16 * smooth(1),
            Terrain::Mesas => {
                let rise = 0.7 * smooth(0) + 0.3 * smooth(1);
                0.35 * rise.min(0.55)
                    + 0.65 * ((rise - 0.5) * 14.0).clamp(0.0, 1.0)
                    + 0.025 * sharp(2)
            }
        }
    };
    (0..=STEPS)
        .map(|step| step as f64 / STEPS as f64)
        .map(|x| Point::new(x, height(x) * tall))
        .collect()
}

fn pines(sketch: &mut Sketch<'_>, crest: &[Point], clearing: f64, tall: f64, path: &mut BezPath) {
    let mut last = f64::MIN;
    for foot in crest {
        let (height, chance) = (
            tall * sketch.dice.between(0.65, 1.25),
            sketch.dice.between(0.0, 1.0),
        );
        if chance < 0.35
            || foot.x - last < tall * 0.25
            || (foot.x - clearing).abs() < sketch.window.width() * 0.12 + tall * 1.1
        {
            continue;
        }
        last = foot.x;
        let half = [
            (0.0, 1.0),
            (0.11, 0.68),
            (0.055, 0.69),
            (0.17, 0.38),
            (0.09, 0.39),
            (0.23, 0.05),
            (0.03, 0.07),
            (0.03, -0.2),
        ];
        let outline = half
            .into_iter()
            .chain(half.into_iter().rev().map(|(x, y)| (-x, y)));
        path.extend(polygon(outline.map(|(x, y)| {
            Point::new(foot.x + x * height, foot.y - (y - 0.1) * height)
        })));
    }
}
