//! A page of an old book: the emblem in gold leaf, on a ground of glass, cloth or stone.

use overhand_paint::kurbo::{BezPath, Point, Rect, Vec2};
use overhand_paint::{Color, Node, Paint, Shape, Stroke};

use super::motifs::{
    arch, beams, crescent, disc, lattice, regular, ring, spokes, star, stripes, tiled, towards,
    waves,
};
use super::{Finish, Sketch, Style};
use crate::shapes::{Figure, Form, polygon};

const IVORY: Color = Color([255, 247, 220, 255]);
const GOLD: Color = Color([226, 184, 98, 255]);
const OLD_GOLD: Color = Color([198, 142, 56, 255]);

const GROUNDS: [Style; 11] = [
    rose_window,
    diaper,
    wildwood,
    glory,
    arms,
    astrolabe,
    cloister,
    scales,
    citadel,
    lancets,
    sea,
];

pub(super) fn draw(sketch: &mut Sketch<'_>) {
    let center = sketch.window.center();
    let stops = [
        (0.0, sketch.tone(0.56, 0.14, 8.0)),
        (0.5, sketch.tone(0.38, 0.115, 0.0)),
        (1.0, sketch.tone(0.22, 0.06, -12.0)),
    ];
    let radius = sketch.window.size().max_side() * 0.68;
    sketch.fill(sketch.area, Paint::radial(center, radius, stops));
    sketch.in_turn(&GROUNDS)(sketch);
    let finish = Finish {
        shades: [IVORY, OLD_GOLD],
        line: Some(shadow(sketch)),
    };
    sketch.figure(sketch.at(0.0, 0.02), sketch.unit() * 0.66, &finish);
}

fn shadow(sketch: &Sketch<'_>) -> Color {
    sketch.tone(0.17, 0.04, -10.0)
}

/// A shape with a line round it, as a pane has its lead.
fn edged(sketch: &mut Sketch<'_>, shape: BezPath, fill: impl Into<Paint>, line: Color, width: f64) {
    sketch.add(Node::Shape(Shape {
        outline: shape.into(),
        fill: Some(fill.into()),
        stroke: Some(Stroke::new(line, width)),
    }));
}

fn rose_window(sketch: &mut Sketch<'_>) {
    let unit = sketch.unit();
    let center = sketch.at(0.0, 0.0);
    let lead = shadow(sketch);
    // The outer rings come first, and each pane runs to the centre under the rings that follow.
    for (radius, panes, lightness) in [
        (3.0, 24, 0.32),
        (0.92, 24, 0.42),
        (0.68, 16, 0.54),
        (0.44, 8, 0.66),
    ] {
        for pane in 0..panes {
            let corner = |offset: f64| {
                center + towards((f64::from(pane) + offset) / f64::from(panes)) * unit * radius
            };
            let mut glass = BezPath::new();
            glass.move_to(center);
            glass.line_to(corner(0.0));
            glass.quad_to(center.lerp(corner(0.5), 1.16), corner(1.0));
            glass.close_path();
            let turn = sketch.dice.between(-32.0, 32.0);
            let shade = sketch.dice.between(-0.05, 0.05);
            let color = sketch.tone(lightness + shade, 0.14, turn);
            edged(sketch, glass, color, lead, unit * 0.012);
        }
    }
}

fn diaper(sketch: &mut Sketch<'_>) {
    let area = sketch.area;
    let step = sketch.unit() * 0.24;
    for lean in [-0.125, 0.125] {
        sketch.fill(
            stripes(area, lean, step * 0.5_f64.sqrt(), 0.04),
            GOLD.faded(0.5),
        );
    }
    let between = area + Vec2::new(0.0, step / 2.0);
    let flowers = tiled(between, Vec2::new(step, step / 2.0), |at| {
        star(at, step * 0.15, 4, 0.4)
    });
    sketch.fill(flowers, GOLD.faded(0.55));
    let frame = star(sketch.at(0.0, 0.0), sketch.unit() * 0.5, 8, 0.85);
    let field = sketch.tone(0.3, 0.09, 0.0);
    edged(sketch, frame, field, GOLD, step * 0.06);
}

fn wildwood(sketch: &mut Sketch<'_>) {
    let area = sketch.area;
    let unit = sketch.unit();
    let light = sketch.tone(0.92, 0.1, 30.0);
    sketch.glow(sketch.at(0.0, -0.1), unit * 0.9, light.faded(0.85));
    for (lightness, thickness, clearing) in
        [(0.5, 0.018, 0.2), (0.35, 0.035, 0.42), (0.2, 0.06, 0.68)]
    {
        let mut trees = BezPath::new();
        for side in [-1.0, 1.0] {
            for tree in 0..4 {
                let across = clearing + f64::from(tree) * 0.27 + sketch.dice.between(0.0, 0.1);
                let x = sketch.at(side * across, 0.0).x;
                let lean = sketch.dice.between(-0.07, 0.07) * unit;
                let half = thickness * unit;
                let depth = sketch.dice.between(-0.25, 0.05);
                let fork = Point::new(x + lean * 0.6, sketch.at(0.0, depth).y);
                trees.extend(limb(
                    Point::new(x, area.y1),
                    Point::new(x + lean, area.y0),
                    half,
                ));
                trees.extend(limb(
                    fork,
                    Point::new(x - side * unit * 0.34, area.y0 - unit * 0.1),
                    half * 0.4,
                ));
            }
        }
        let color = sketch.tone(lightness, 0.09, -8.0);
        sketch.fill(trees, color);
        let mound = Point::new(
            sketch.at(0.0, 0.0).x,
            sketch.window.y1 + unit * (2.72 + clearing * 0.25),
        );
        sketch.fill(disc(mound, unit * 3.0), color);
    }
}

/// A trunk or a bough, which tapers towards its tip.
fn limb(root: Point, tip: Point, half: f64) -> BezPath {
    let across = Vec2::new(half, 0.0);
    polygon([
        root - across * 1.3,
        tip - across * 0.6,
        tip + across * 0.6,
        root + across * 1.3,
    ])
}

fn glory(sketch: &mut Sketch<'_>) {
    let unit = sketch.unit();
    let center = sketch.at(0.0, 0.0);
    let stops = [(0.2, GOLD.faded(0.85)), (1.0, GOLD.faded(0.05))];
    let fading = Paint::radial(center, unit * 1.1, stops);
    sketch.fill(beams(center, sketch.reach(), 32, 0.4), fading);
    let field = sketch.tone(0.34, 0.11, 0.0);
    edged(
        sketch,
        star(center, unit * 0.49, 16, 0.86),
        field,
        GOLD,
        unit * 0.01,
    );
}

fn arms(sketch: &mut Sketch<'_>) {
    let unit = sketch.unit();
    let dark = shadow(sketch);
    sketch.fill(
        stripes(sketch.area, 0.0, unit * 0.26, 0.5),
        dark.faded(0.35),
    );
    let area = Rect::from_center_size(sketch.at(0.0, 0.02), (unit * 0.88, unit * 0.92));
    let shield = Form::of(Figure::Shield).outline(area);
    let field = sketch.tone(0.52, 0.16, 0.0);
    let other = sketch.tone(0.33, 0.11, -25.0);
    sketch.stroke(shield.clone(), dark, unit * 0.06);
    sketch.fill(shield.clone(), field);
    let division = match sketch.dice.pick(&[1, 2, 4]) {
        1 => stripes(area, 0.125, unit * 0.3, 0.5),
        2 => polygon([
            area.origin(),
            Point::new(area.x1, area.y1),
            Point::new(area.x0, area.y1),
        ]),
        sides => beams(area.center(), unit, sides, 0.5),
    };
    sketch.clipped(shield.clone(), division, other);
    sketch.stroke(shield, GOLD, unit * 0.025);
}

fn astrolabe(sketch: &mut Sketch<'_>) {
    let unit = sketch.unit();
    let center = sketch.at(0.0, 0.0);
    let dark = shadow(sketch);
    sketch.fill(sketch.area, dark.faded(0.5));
    sketch.stars(sketch.area, 70, IVORY.faded(0.8));
    sketch.fill(ring(center, unit * 0.46, unit * 0.55), GOLD.faded(0.22));
    let mut lines = spokes(center, unit * 0.46, unit * 0.55, 36);
    for radius in [0.46, 0.55, 0.74, 0.98] {
        lines.extend(disc(center, unit * radius));
    }
    lines.extend(regular(center, unit * 0.74, 3));
    sketch.stroke(lines, GOLD.faded(0.7), unit * 0.005);
    let side = sketch.dice.side();
    sketch.fill(
        crescent(center + towards(side * 0.2) * unit * 0.74, unit * 0.085),
        IVORY,
    );
    sketch.fill(
        star(
            center + towards(-side * 0.3) * unit * 0.74,
            unit * 0.09,
            12,
            0.6,
        ),
        GOLD,
    );
}

fn cloister(sketch: &mut Sketch<'_>) {
    let unit = sketch.unit();
    for (depth, half) in [1.1, 0.86, 0.66, 0.5, 0.38].into_iter().enumerate() {
        let foot = Point::new(sketch.at(half, 0.0).x, sketch.area.y1 + unit);
        let opening = Rect::from_points(sketch.at(-half, -half * 1.35), foot);
        let nearness = depth as f64;
        let color = sketch.tone(0.3 + nearness * 0.125, 0.1, nearness * 8.0);
        edged(
            sketch,
            arch(opening, true),
            color,
            GOLD.faded(0.4),
            unit * 0.006,
        );
    }
    for (top, lightness) in [(0.3, 0.46), (0.37, 0.35), (0.44, 0.25)] {
        let color = sketch.tone(lightness, 0.08, 0.0);
        sketch.fill(
            Rect {
                y0: sketch.at(0.0, top).y,
                ..sketch.area
            },
            color,
        );
    }
}

fn scales(sketch: &mut Sketch<'_>) {
    let unit = sketch.unit();
    let radius = unit * 0.13;
    let center = sketch.at(0.0, 0.0);
    let mut places = lattice(sketch.area, Vec2::new(radius * 2.0, radius));
    places.reverse();
    for place in places {
        let away = (place.distance(center) / unit).min(1.0);
        let turn = sketch.dice.between(-14.0, 14.0);
        let color = sketch.tone(0.58 - away * 0.32, 0.13, turn);
        edged(
            sketch,
            disc(place, radius),
            color,
            GOLD.faded(0.45),
            unit * 0.005,
        );
    }
}

fn citadel(sketch: &mut Sketch<'_>) {
    let unit = sketch.unit();
    let floor = sketch.area.y1;
    let dawn = sketch.tone(0.9, 0.12, 35.0);
    sketch.glow(sketch.at(0.0, 0.25), unit * 1.1, dawn.faded(0.9));
    sketch.stars(
        Rect {
            y1: sketch.at(0.0, -0.2).y,
            ..sketch.area
        },
        24,
        IVORY.faded(0.8),
    );
    for (lightness, rise) in [(0.45, 0.0), (0.23, 0.2)] {
        let mut walls = BezPath::new();
        for tower in -9..=9 {
            let across = f64::from(tower) * 0.19 + rise * 0.4;
            let top = rise + 0.24 - across.abs().min(0.8) * sketch.dice.between(0.15, 0.6);
            let eaves = sketch.at(across, top);
            let half = unit * sketch.dice.between(0.04, 0.06);
            let outline = [
                (-1.0, 0.0),
                (-1.35, 0.0),
                (0.0, -3.2),
                (1.35, 0.0),
                (1.0, 0.0),
            ];
            let roof = outline.map(|offset| eaves + Vec2::from(offset) * half);
            let foot = [
                Point::new(eaves.x + half, floor),
                Point::new(eaves.x - half, floor),
            ];
            walls.extend(polygon(roof.into_iter().chain(foot)));
        }
        let color = sketch.tone(lightness, 0.09, -8.0);
        sketch.fill(walls, color);
        sketch.fill(
            Rect {
                y0: sketch.at(0.0, rise * 0.6 + 0.28).y,
                ..sketch.area
            },
            color,
        );
    }
}

fn lancets(sketch: &mut Sketch<'_>) {
    let unit = sketch.unit();
    let dark = shadow(sketch);
    sketch.fill(sketch.area, dark.faded(0.7));
    for (across, half, top) in [
        (0.0, 0.38, -0.5),
        (-0.64, 0.19, -0.3),
        (0.64, 0.19, -0.3),
        (-1.1, 0.19, -0.2),
        (1.1, 0.19, -0.2),
    ] {
        let foot = Point::new(sketch.at(across + half, 0.0).x, sketch.area.y1 + unit * 0.1);
        let area = Rect::from_points(sketch.at(across - half, top), foot);
        let turn = across * 40.0;
        let stops = [
            (0.0, sketch.tone(0.74, 0.14, turn + 20.0)),
            (1.0, sketch.tone(0.38, 0.13, turn)),
        ];
        let glass = Paint::linear(area.origin(), Point::new(area.x0, area.y1), stops);
        edged(sketch, arch(area, true), glass, GOLD, unit * 0.012);
        let leads = [-0.09, 0.09]
            .into_iter()
            .flat_map(|lean| stripes(area, lean, unit * 0.1, 0.07));
        sketch.clipped(
            arch(area, true),
            leads.collect::<BezPath>(),
            dark.faded(0.55),
        );
    }
}

fn sea(sketch: &mut Sketch<'_>) {
    let unit = sketch.unit();
    let side = sketch.dice.side();
    let sun = sketch.at(side * 0.58, -0.16);
    sketch.fill(beams(sun, sketch.reach(), 28, 0.4), GOLD.faded(0.16));
    sketch.fill(star(sun, unit * 0.19, 16, 0.72), GOLD);
    let water = Rect {
        y0: sketch.at(0.0, 0.17).y,
        ..sketch.area
    };
    let deep = sketch.tone(0.27, 0.08, -15.0);
    sketch.fill(water, deep);
    let swell = waves(water, Vec2::new(0.26, 0.075) * unit, unit * 0.018, true);
    sketch.stroke(swell.clone(), deep, unit * 0.05);
    sketch.stroke(swell, GOLD.faded(0.6), unit * 0.008);
}
