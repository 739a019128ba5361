//! The ways in which a scene shows its emblem, which tell a creature from a spell at a glance.

use overhand_paint::kurbo::{Affine, BezPath, Circle, Ellipse, Point, Rect, Shape as _, Vec2};
use overhand_paint::{Color, Node, Paint, Stroke};

use super::{Stage, downwards};
use crate::shapes::polygon;
use crate::stand_in::SMALLEST_EMBLEM;
use crate::stand_in::motifs::towards;
use crate::stand_in::sketch::shape_in;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Pose {
    /// Large, and standing in the scenery.
    Standing,
    /// In a burst of streaks.
    Burst,
    /// In a whirl.
    Whirl,
    /// In a magician's circle.
    Circle,
    /// Above a plinth.
    Plinth,
    /// Not at all, which leaves the scenery.
    Absent,
}

pub(super) const POSES: &[(&str, Pose)] = &[
    ("standing", Pose::Standing),
    ("burst", Pose::Burst),
    ("whirl", Pose::Whirl),
    ("circle", Pose::Circle),
    ("plinth", Pose::Plinth),
    ("absent", Pose::Absent),
];

impl Pose {
    pub fn draw(self, stage: &mut Stage<'_, '_>) {
        if self == Self::Absent || stage.unit < SMALLEST_EMBLEM {
            return;
        }
        let window = stage.sketch.window;
        // It keeps away from the sun, against which it would be pale.
        let mut center = window.center() - Vec2::new(0.0, stage.unit * 0.04);
        center.x -=
            (stage.sun.x - center.x).signum() * (window.width() - stage.unit).max(0.0) * 0.22;
        let side = match self {
            Self::Standing if stage.sketch.has_figure() => {
                center.y += stage.unit * 0.05;
                0.74
            }
            Self::Burst => burst(stage, center),
            Self::Whirl => whirl(stage, center),
            Self::Circle => circle(stage, center),
            Self::Plinth => plinth(stage, center),
            Self::Standing | Self::Absent => 0.56,
        };
        emblem(
            stage,
            Rect::from_center_size(center, (stage.unit * side, stage.unit * side)),
        );
    }
}

/// Draws the emblem as a relief in bright metal. One that has colours of its own keeps them.
fn emblem(stage: &mut Stage<'_, '_>, square: Rect) {
    let picture = stage.sketch.stand_in.emblem.picture();
    let Some(outline) = shape_in(picture, square) else {
        stage
            .sketch
            .emblem(square.center(), square.width(), Color::WHITE);
        return;
    };
    let depth = square.width() * 0.014;
    let dark = stage.land(1.0).mix(Color::BLACK, 0.35);
    let cast = Affine::translate((depth * 0.9, depth * 1.5)) * &outline;
    stage.fill(cast, dark.faded(0.85));
    let spark = stage.spark();
    let colors = [spark.mix(Color::WHITE, 0.85), spark];
    stage.fill(
        outline,
        downwards(square.y0 + square.height() * 0.15, square.y1, colors),
    );
}

/// Fills strokes of magic, which are brightest near their `center`.
fn radiate(stage: &mut Stage<'_, '_>, path: BezPath, center: Point) {
    let spark = stage.spark();
    let stops = [
        (0.3, spark.mix(Color::WHITE, 0.7)),
        (1.0, spark.mix(stage.color(stage.palette.sky), 0.7)),
    ];
    stage.fill(path, Paint::radial(center, stage.unit * 0.8, stops));
}

// Each of these draws what goes round the emblem, and gives the emblem's side in units.

fn burst(stage: &mut Stage<'_, '_>, center: Point) -> f64 {
    const STREAKS: usize = 44;
    let mut path = BezPath::new();
    for index in 0..STREAKS {
        let along = towards((index as f64 + stage.between(-0.4, 0.4)) / STREAKS as f64);
        let start = stage.length(0.3, 0.42);
        let end = start + stage.length(0.08, 0.6);
        let widest = center + along * (start + (end - start) * 0.25);
        let across = along.turn_90() * stage.length(0.002, 0.009);
        path.extend(polygon([
            center + along * start,
            widest + across,
            center + along * end,
            widest - across,
        ]));
    }
    radiate(stage, path, center);
    0.52
}

fn whirl(stage: &mut Stage<'_, '_>, center: Point) -> f64 {
    const ARMS: usize = 15;
    const STEPS: usize = 16;
    let way = stage.sketch.dice.pick(&[-1.0, 1.0]);
    let mut path = BezPath::new();
    for arm in 0..ARMS {
        let start = (arm as f64 + stage.between(-0.4, 0.4)) / ARMS as f64;
        let sweep = way * stage.between(0.16, 0.34);
        let radius = stage.length(0.3, 0.46);
        let width = stage.length(0.004, 0.016);
        let edge = |step: usize, side: f64| {
            let share = step as f64 / STEPS as f64;
            let swell = side * width * 4.0 * share * (1.0 - share);
            center
                + towards(start + sweep * share) * (radius * (1.0 + share * share * 0.55) + swell)
        };
        let outer = (0..STEPS).map(|step| edge(step, way));
        let inner = (1..=STEPS).rev().map(|step| edge(step, -way));
        path.extend(polygon(outer.chain(inner)));
    }
    radiate(stage, path, center);
    0.48
}

fn circle(stage: &mut Stage<'_, '_>, center: Point) -> f64 {
    const RUNES: usize = 36;
    let radius = stage.unit * 0.42;
    let inner = radius * 0.86;
    let mut path = Circle::new(center, radius).to_path(0.2);
    path.extend(Circle::new(center, inner).path_elements(0.2));
    for index in 0..RUNES {
        for corner in 0..4 {
            let turns = (index as f64 + stage.sketch.dice.pick(&[0.0, 0.25, 0.5])) / RUNES as f64;
            let point = center + towards(turns) * radius * [0.89, 0.97, 0.93, 0.89][corner];
            if corner == 0 {
                path.move_to(point);
            } else {
                path.line_to(point);
            }
        }
    }
    let points = stage.sketch.dice.pick(&[7_u32, 9, 11]);
    let star =
        (0..points).map(|point| center + towards(f64::from(point * 2) / f64::from(points)) * inner);
    path.extend(polygon(star));
    stage.fill(
        Circle::new(center, radius).to_path(0.2),
        stage.land(1.0).faded(0.35),
    );
    let line = Stroke::new(stage.spark().mix(Color::WHITE, 0.4), stage.unit * 0.0045);
    stage.sketch.add(Node::stroke(path, line));
    0.44
}

fn plinth(stage: &mut Stage<'_, '_>, center: Point) -> f64 {
    let unit = stage.unit;
    for (drop, half_width) in [(0.42, 0.36), (0.36, 0.27)] {
        let top = center + Vec2::new(0.0, unit * drop);
        let radii = Vec2::new(half_width, half_width * 0.16) * unit;
        let foot = top + Vec2::new(0.0, unit * 0.05);
        let mut drum = Ellipse::new(foot, radii, 0.0).to_path(0.2);
        drum.extend(Rect::new(top.x - radii.x, top.y, top.x + radii.x, foot.y).path_elements(0.2));
        stage.fill(drum, stage.land(0.9));
        let face = [(0.0, stage.spark()), (1.0, stage.land(0.3))];
        stage.fill(
            Ellipse::new(top, radii, 0.0).to_path(0.2),
            Paint::radial(top, radii.x, face),
        );
    }
    0.58
}
