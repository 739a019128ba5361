//! A poster's landscape: a graded sky, a low sun, and ridges that darken as they near.

use std::f64::consts::TAU;

use overhand_paint::kurbo::{BezPath, Circle, Point, Shape as _};
use overhand_paint::{Color, Node, Paint};

use super::{Dice, Sketch};
use crate::shapes::polygon;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Terrain {
    Peaks,
    Hills,
    Forest,
    Mesas,
}

/// The terrains to pick from. Peaks are listed twice, to make them twice as likely.
const TERRAINS: [Terrain; 5] = [
    Terrain::Peaks,
    Terrain::Peaks,
    Terrain::Hills,
    Terrain::Forest,
    Terrain::Mesas,
];

/// One line of hills. Its lengths are shares of [`Landscape::unit`].
struct Ridge {
    below_horizon: f64,
    height: f64,
    lightness: f64,
    chroma: f64,
}

/// The ridges, from the farthest to the nearest.
const RIDGES: [Ridge; 4] = [
    Ridge {
        below_horizon: 0.0,
        height: 0.2,
        lightness: 0.69,
        chroma: 0.11,
    },
    Ridge {
        below_horizon: 0.075,
        height: 0.15,
        lightness: 0.57,
        chroma: 0.115,
    },
    Ridge {
        below_horizon: 0.15,
        height: 0.1,
        lightness: 0.43,
        chroma: 0.1,
    },
    Ridge {
        below_horizon: 0.225,
        height: 0.045,
        lightness: 0.27,
        chroma: 0.06,
    },
];
const NEAREST_RIDGE: usize = RIDGES.len() - 1;

/// The right half of a pine's outline, from its tip to its root, in shares of its height.
const HALF_PINE: [Point; 8] = [
    Point::new(0.0, 1.0),
    Point::new(0.11, 0.68),
    Point::new(0.055, 0.69),
    Point::new(0.17, 0.38),
    Point::new(0.09, 0.39),
    Point::new(0.23, 0.05),
    Point::new(0.03, 0.07),
    Point::new(0.03, -0.2),
];

/// The choices that all parts of one landscape share.
struct Landscape {
    /// The length that everything is sized by, which is about the window's shorter side.
    unit: f64,
    /// The y of the horizon.
    horizon: f64,
    terrain: Terrain,
    /// How many degrees the hue turns where the sky is brightest.
    warmth: f64,
    sun: Circle,
}

pub(super) fn draw(sketch: &mut Sketch<'_>) {
    let landscape = Landscape::new(sketch);
    let Landscape {
        unit, warmth, sun, ..
    } = landscape;
    landscape.draw_sky(sketch);
    // An ornament sits in the sun, behind the ridges, but a figure stands in front of them.
    if !sketch.has_figure() {
        let center = Point::new(sun.center.x, sun.center.y - sun.radius * 0.08);
        let color = sketch.tone(0.7, 0.12, warmth * 0.7);
        sketch.emblem(center, sun.radius * 1.08, color);
    }
    for index in 0..RIDGES.len() {
        landscape.draw_ridge(sketch, index);
    }
    if sketch.has_figure() {
        let center = Point::new(sun.center.x, sun.center.y + unit * 0.1);
        let color = sketch.tone(0.2, 0.045, 0.0);
        sketch.emblem(center, unit * 0.6, color);
    }
}

impl Landscape {
    fn new(sketch: &mut Sketch<'_>) -> Self {
        let window = sketch.window;
        let unit = window.height().min(window.width() * 0.9);
        let horizon = window.y1 - (unit * 0.34).max(window.height() * 0.3);
        let terrain = sketch.dice.pick(&TERRAINS);
        let warmth = towards_sunlight(sketch.stand_in.color) * sketch.dice.between(0.55, 1.15);
        let off_center = sketch.dice.between(-0.17, 0.17);
        let mut sun_center = Point::new(window.center().x, horizon - unit * 0.24);
        if !sketch.has_figure() {
            sun_center.x += off_center * window.width();
        }
        Self {
            unit,
            horizon,
            terrain,
            warmth,
            sun: Circle::new(sun_center, unit * 0.325),
        }
    }

    /// Draws the sky, the stars and the sun with its halo.
    fn draw_sky(&self, sketch: &mut Sketch<'_>) {
        let Self {
            horizon,
            warmth,
            sun,
            ..
        } = *self;
        let area = sketch.area;
        let window_top = sketch.window.y0;
        let share_at = |y: f64| (y - area.y0) / (horizon - area.y0).max(1.0);
        let middle = window_top + (horizon - window_top) * 0.55;
        let stops = [
            (0.0, sketch.tone(0.25, 0.06, -warmth * 0.3)),
            (
                share_at(window_top).max(0.05),
                sketch.tone(0.36, 0.1, -warmth * 0.2),
            ),
            (share_at(middle), sketch.tone(0.62, 0.14, warmth * 0.35)),
            (1.0, sketch.tone(0.85, 0.11, warmth)),
        ];
        let sky = Paint::linear(area.origin(), Point::new(area.x0, horizon), stops);
        sketch.add(Node::fill(area, sky));

        let light = sketch.tone(0.965, 0.04, warmth * 1.3);
        stars(sketch, sun, light);
        for (reach, opacity) in [(1.95, 0.05), (1.58, 0.07), (1.26, 0.12), (1.0, 1.0)] {
            let halo = Circle::new(sun.center, sun.radius * reach);
            sketch.add(Node::fill(halo, light.faded(opacity)));
        }
    }

    fn draw_ridge(&self, sketch: &mut Sketch<'_>, index: usize) {
        let Self {
            unit, warmth, sun, ..
        } = *self;
        let area = sketch.area;
        let ridge = &RIDGES[index];
        let base = self.horizon + unit * ridge.below_horizon;
        let nearness = index as f64 / NEAREST_RIDGE as f64;
        let terrain = if index == NEAREST_RIDGE {
            Terrain::Hills
        } else {
            self.terrain
        };

        let mut crest = crest(&mut sketch.dice, terrain, unit * ridge.height);
        for point in &mut crest {
            point.x = area.x0 + point.x * area.width();
            // A valley under the sun leaves it and the figure in view.
            let away = ((point.x - sun.center.x).abs() / (unit * 0.6)).min(1.0);
            point.y = base - point.y * (0.3 + 0.7 * away * away * (3.0 - 2.0 * away));
        }
        let bottom_corners = [Point::new(area.x1, area.y1), Point::new(area.x0, area.y1)];
        let mut outline = polygon(crest.iter().copied().chain(bottom_corners));
        if self.terrain == Terrain::Forest && index > 0 {
            let pine_height = unit * (0.05 + 0.17 * nearness * nearness);
            add_pines(sketch, &crest, sun.center.x, pine_height, &mut outline);
        }

        let turn = warmth * 0.55 * (1.0 - nearness);
        let top = sketch.tone(ridge.lightness, ridge.chroma, turn);
        // Mist gathers at the foot of each far ridge.
        let foot = if index == NEAREST_RIDGE {
            sketch.tone(0.24, 0.055, 0.0)
        } else {
            sketch.tone(ridge.lightness + 0.07, ridge.chroma, turn + warmth * 0.15)
        };
        let shade = Paint::linear(
            Point::new(0.0, base - unit * ridge.height * 0.7),
            Point::new(0.0, base + unit * 0.1),
            [(0.0, top), (1.0, foot)],
        );
        sketch.add(Node::fill(outline, shade));
    }
}

/// How many degrees a colour's hue turns as the sky brightens: towards yellow, or for blues towards cyan.
fn towards_sunlight(color: Color) -> f64 {
    match color.to_oklch().hue {
        hue if hue < 85.0 => (85.0 - hue).min(38.0),
        hue if hue < 280.0 => -(hue - 85.0).min(38.0),
        _ => 48.0,
    }
}

/// Scatters stars over the top of the window, away from the sun.
fn stars(sketch: &mut Sketch<'_>, sun: Circle, light: Color) {
    let window = sketch.window;
    let mut path = BezPath::new();
    for _ in 0..26 {
        let depth = sketch.dice.between(0.0, 1.0);
        let x = sketch.dice.between(window.x0, window.x1);
        let center = Point::new(x, window.y0 + depth * depth * window.height() * 0.4);
        let radius = sketch.dice.between(0.9, 2.4);
        if center.distance(sun.center) > sun.radius * 1.35 {
            path.extend(Circle::new(center, radius).path_elements(0.1));
        }
    }
    sketch.add(Node::fill(path, light.faded(0.6)));
}

/// One of the waves that add up to a crest. Both of its forms run between 0 and 1.
struct Wave {
    cycles: f64,
    phase: f64,
}

impl Wave {
    fn new(dice: &mut Dice, usual_cycles: f64) -> Self {
        Self {
            cycles: usual_cycles * dice.between(0.8, 1.25),
            phase: dice.between(0.0, 1.0),
        }
    }

    fn smooth(&self, x: f64) -> f64 {
        0.5 + 0.5 * libm::sin((x * self.cycles + self.phase) * TAU)
    }

    fn jagged(&self, x: f64) -> f64 {
        ((x * self.cycles * 1.6 + self.phase).fract() - 0.5).abs() * 2.0
    }
}

/// The top of a ridge, as points from x = 0 to 1 whose y is a height of up to about `height`.
fn crest(dice: &mut Dice, terrain: Terrain, height: f64) -> Vec<Point> {
    const STEPS: usize = 96;
    let long = Wave::new(dice, 1.4);
    let medium = Wave::new(dice, 3.1);
    let short = Wave::new(dice, 7.0);
    let tiny = Wave::new(dice, 15.0);
    let mut points = Vec::with_capacity(STEPS + 1);
    for step in 0..=STEPS {
        let x = step as f64 / STEPS as f64;
        let share = match terrain {
            Terrain::Peaks => {
                0.85 * long.jagged(x)
                    + 0.36 * medium.jagged(x)
                    + 0.12 * short.jagged(x)
                    + 0.04 * tiny.jagged(x)
            }
            Terrain::Hills | Terrain::Forest => 0.65 * long.smooth(x) + 0.16 * medium.smooth(x),
            Terrain::Mesas => {
                let rise = 0.7 * long.smooth(x) + 0.3 * medium.smooth(x);
                let cliff = ((rise - 0.5) * 14.0).clamp(0.0, 1.0);
                0.35 * rise.min(0.55) + 0.65 * cliff + 0.025 * short.jagged(x)
            }
        };
        points.push(Point::new(x, share * height));
    }
    points
}

/// Adds pines along a crest to `path`, but none near the x of the `clearing`.
fn add_pines(
    sketch: &mut Sketch<'_>,
    crest: &[Point],
    clearing: f64,
    usual_height: f64,
    path: &mut BezPath,
) {
    let clearing_reach = sketch.window.width() * 0.12 + usual_height * 1.1;
    let mut previous_x = f64::MIN;
    for foot in crest {
        let height = usual_height * sketch.dice.between(0.65, 1.25);
        let is_skipped = sketch.dice.between(0.0, 1.0) < 0.35;
        let is_crowded = foot.x - previous_x < usual_height * 0.25;
        let is_in_clearing = (foot.x - clearing).abs() < clearing_reach;
        if !is_skipped && !is_crowded && !is_in_clearing {
            previous_x = foot.x;
            path.extend(pine(*foot, height));
        }
    }
}

fn pine(foot: Point, height: f64) -> BezPath {
    let left_half = HALF_PINE
        .into_iter()
        .rev()
        .map(|point| Point::new(-point.x, point.y));
    let outline = HALF_PINE.into_iter().chain(left_half);
    polygon(
        outline
            .map(|point| Point::new(foot.x + point.x * height, foot.y - (point.y - 0.1) * height)),
    )
}
