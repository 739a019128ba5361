//! The land of a landscape: ridges that darken as they near.

use std::f64::consts::TAU;

use overhand_paint::Paint;
use overhand_paint::kurbo::{BezPath, Point, Rect, Shape as _};

use super::Landscape;
use crate::shapes::polygon;
use crate::stand_in::motifs::TOLERANCE;
use crate::stand_in::{Dice, Sketch};

/// A kind of land.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Terrain {
    Peaks,
    Sea,
    Forest,
    Mesas,
    Town,
    Hills,
    Lake,
}

impl Terrain {
    pub const ALL: [Self; 7] = [
        Self::Peaks,
        Self::Sea,
        Self::Forest,
        Self::Mesas,
        Self::Town,
        Self::Hills,
        Self::Lake,
    ];

    /// What each ridge is, from the farthest to the nearest.
    fn ridges(self) -> [Crest; 4] {
        use Crest::*;
        match self {
            Self::Peaks => [Alps, Peaks, Peaks, Hills],
            Self::Sea => [Water, Waves, Waves, Waves],
            Self::Forest => [Hills, Pines, Pines, Pines],
            Self::Mesas => [Mesas, Mesas, Hills, Hills],
            Self::Town => [Roofs, Roofs, Hills, Hills],
            Self::Hills => [Hills, Hills, Hills, Hills],
            Self::Lake => [Alps, Water, Water, Pines],
        }
    }
}

/// The shape of one ridge's top.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Crest {
    /// Peaks that are twice as high.
    Alps,
    Peaks,
    Hills,
    Pines,
    Mesas,
    Roofs,
    Water,
    Waves,
}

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

pub(super) fn draw(sketch: &mut Sketch<'_>, landscape: Landscape) {
    for (index, kind) in landscape.terrain.ridges().into_iter().enumerate() {
        draw_ridge(sketch, landscape, index, kind);
        if kind == Crest::Water {
            glitter(sketch, landscape, index);
        }
    }
}

fn draw_ridge(sketch: &mut Sketch<'_>, landscape: Landscape, index: usize, kind: Crest) {
    let Landscape {
        unit,
        warmth,
        light,
        ..
    } = landscape;
    let area = sketch.area;
    let ridge = &RIDGES[index];
    let base = landscape.horizon + unit * ridge.below_horizon;
    let nearness = index as f64 / NEAREST_RIDGE as f64;

    let mut crest = crest(&mut sketch.dice, kind, unit * ridge.height);
    for point in &mut crest {
        point.x = area.x0 + point.x * area.width();
        // A valley under the sun leaves it in view.
        let away = ((point.x - light.x).abs() / (unit * 0.6)).min(1.0);
        if !matches!(kind, Crest::Roofs | Crest::Waves) {
            point.y *= 0.4 + 0.6 * away * away * (3.0 - 2.0 * away);
        }
        point.y = base - point.y;
    }
    // A far ridge goes no lower than the next one is sure to cover it.
    let floor = match RIDGES.get(index + 1) {
        Some(next) => landscape.horizon + unit * next.below_horizon + 1.0,
        None => area.y1.max(base),
    };
    let bottom_corners = [Point::new(area.x1, floor), Point::new(area.x0, floor)];
    let mut outline = polygon(crest.iter().copied().chain(bottom_corners));
    if kind == Crest::Pines {
        let pine_height = unit * (0.06 + 0.26 * nearness * nearness);
        add_pines(
            sketch,
            &crest,
            sketch.window.center().x,
            pine_height,
            &mut outline,
        );
    }

    let turn = warmth * 0.55 * (1.0 - nearness);
    let mut lightness = ridge.lightness;
    if landscape.hour.is_dark() {
        lightness = 0.2 + (lightness - 0.2) * 0.45;
    }
    if kind == Crest::Water {
        lightness += 0.1;
    }
    let top = sketch.tone(lightness, ridge.chroma, turn);
    if index == NEAREST_RIDGE {
        let ground = sketch.tone(0.24, 0.055, 0.0);
        return sketch.fill(outline, ground);
    }
    // Mist gathers at the foot of each far ridge.
    let foot = sketch.tone(lightness + 0.07, ridge.chroma, turn + warmth * 0.15);
    let shade = Paint::linear(
        Point::new(0.0, base - unit * ridge.height * 0.7),
        Point::new(0.0, base + unit * 0.1),
        [(0.0, top), (1.0, foot)],
    );
    sketch.fill(outline, shade);
}

/// The path of light on water.
fn glitter(sketch: &mut Sketch<'_>, landscape: Landscape, index: usize) {
    let unit = landscape.unit;
    let mut path = BezPath::new();
    for depth in [0.012, 0.028, 0.046, 0.064] {
        let x = landscape.light.x + unit * sketch.dice.between(-0.05, 0.05);
        let y = landscape.horizon + unit * (RIDGES[index].below_horizon + depth);
        let size = (unit * sketch.dice.between(0.1, 0.3), unit * 0.007);
        path.extend(Rect::from_center_size((x, y), size).path_elements(TOLERANCE));
    }
    let color = sketch.tone(0.96, 0.05, landscape.warmth);
    sketch.fill(path, color.faded(0.7));
}

/// The skyline of a town, in the form that [`crest`] gives.
fn roofs(dice: &mut Dice, height: f64) -> Vec<Point> {
    let mut points = Vec::new();
    let mut left = 0.0;
    while left < 1.0 {
        let width = dice.between(0.03, 0.075);
        let is_tower = width < 0.042;
        let eaves = height * dice.between(0.25, 0.7) * if is_tower { 1.9 } else { 1.0 };
        let gable = height
            * if is_tower {
                0.45
            } else {
                dice.pick(&[0.0, 0.18])
            };
        points.push(Point::new(left, eaves));
        points.push(Point::new(left + width / 2.0, eaves + gable));
        points.push(Point::new(left + width, eaves));
        left += width;
    }
    points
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
fn crest(dice: &mut Dice, kind: Crest, height: f64) -> Vec<Point> {
    const STEPS: usize = 96;
    if kind == Crest::Roofs {
        return roofs(dice, height);
    }
    let long = Wave::new(dice, 1.4);
    let medium = Wave::new(dice, 3.1);
    let short = Wave::new(dice, 7.0);
    let tiny = Wave::new(dice, 15.0);
    let mut points = Vec::with_capacity(STEPS + 1);
    for step in 0..=STEPS {
        let x = step as f64 / STEPS as f64;
        let share = match kind {
            Crest::Water | Crest::Roofs => 0.0,
            Crest::Waves => (0.1 + 0.3 * (1.0 - short.jagged(x)) * (1.0 - short.jagged(x))) * 0.7,
            Crest::Alps => 1.5 * long.jagged(x) + 0.5 * medium.jagged(x) + 0.14 * short.jagged(x),
            Crest::Peaks => {
                0.85 * long.jagged(x)
                    + 0.36 * medium.jagged(x)
                    + 0.12 * short.jagged(x)
                    + 0.04 * tiny.jagged(x)
            }
            Crest::Hills | Crest::Pines => 0.65 * long.smooth(x) + 0.16 * medium.smooth(x),
            Crest::Mesas => {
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
