//! The sky of a landscape, and what is in it.

use overhand_paint::kurbo::{BezPath, Point, Rect, Shape as _, Vec2};
use overhand_paint::{Node, Paint, Stroke};

use super::Landscape;
use crate::stand_in::Sketch;
use crate::stand_in::motifs::{TOLERANCE, beams, crescent, disc};

/// The time of day.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Hour {
    Sunset,
    Night,
    Day,
    Aurora,
    Dawn,
}

impl Hour {
    pub const ALL: [Self; 5] = [
        Self::Sunset,
        Self::Night,
        Self::Day,
        Self::Aurora,
        Self::Dawn,
    ];

    pub fn is_dark(self) -> bool {
        matches!(self, Self::Night | Self::Aurora)
    }

    /// How far above the horizon the sun or the moon is, in units.
    pub fn height_of_light(self) -> f64 {
        match self {
            Self::Dawn => 0.1,
            Self::Sunset => 0.2,
            Self::Night | Self::Day | Self::Aurora => 0.42,
        }
    }

    /// The sky's lightness at the top of the window, halfway down and at the horizon.
    fn lightnesses(self) -> [f64; 3] {
        match self {
            Self::Sunset => [0.42, 0.64, 0.86],
            Self::Night => [0.26, 0.36, 0.56],
            Self::Day => [0.58, 0.76, 0.93],
            Self::Aurora => [0.22, 0.3, 0.46],
            Self::Dawn => [0.5, 0.68, 0.88],
        }
    }
}

pub(super) fn draw(sketch: &mut Sketch<'_>, landscape: Landscape) {
    let Landscape {
        unit,
        horizon,
        hour,
        warmth,
        light,
        ..
    } = landscape;
    let area = sketch.area;
    let [top, middle, low] = hour.lightnesses();
    // Any sky above the window is dark, as a card has its name there in light letters.
    let window_top = (sketch.window.y0 - area.y0) / (horizon - area.y0).max(1.0);
    let mut stops = Vec::new();
    let mut start = 0.0;
    if window_top > 0.0 {
        start = window_top + (1.0 - window_top) * 0.2;
        stops.push((0.0, sketch.tone(0.24, 0.055, 0.0)));
        stops.push((
            window_top * 0.8,
            sketch.tone(top.min(0.36), 0.09, -warmth * 0.2),
        ));
    }
    stops.push((start, sketch.tone(top, 0.11, -warmth * 0.3)));
    stops.push(((start + 1.0) / 2.0, sketch.tone(middle, 0.13, warmth * 0.3)));
    stops.push((1.0, sketch.tone(low, 0.11, warmth)));
    let sky = Paint::linear(area.origin(), Point::new(area.x0, horizon), stops);
    sketch.fill(
        Rect {
            y1: horizon + unit * 0.1,
            ..area
        },
        sky,
    );

    let white = sketch.tone(0.97, 0.04, warmth * 1.3);
    if hour.is_dark() {
        let heavens = Rect {
            y0: sketch.window.y0,
            y1: horizon,
            ..area
        };
        sketch.stars(heavens, 60, white.faded(0.85));
    }
    match hour {
        Hour::Sunset => {
            for (reach, opacity) in [(2.4, 0.06), (1.85, 0.09), (1.38, 0.14), (1.0, 1.0)] {
                sketch.fill(disc(light, unit * 0.17 * reach), white.faded(opacity));
            }
            streaks(sketch, landscape);
        }
        Hour::Night => {
            sketch.glow(light, unit * 0.36, white.faded(0.3));
            sketch.fill(crescent(light, unit * 0.11), white);
        }
        Hour::Day => {
            sketch.fill(disc(light, unit * 0.075), white);
            clouds(sketch, landscape);
        }
        Hour::Aurora => aurora(sketch, landscape),
        Hour::Dawn => {
            let fading = Paint::radial(
                light,
                unit * 0.85,
                [(0.0, white.faded(0.45)), (1.0, white.faded(0.0))],
            );
            sketch.fill(beams(light, unit * 0.85, 20, 0.45), fading);
            sketch.fill(disc(light, unit * 0.13), white);
        }
    }
    if !hour.is_dark() {
        birds(sketch, landscape);
    }
}

/// Long, thin clouds that catch the last light.
fn streaks(sketch: &mut Sketch<'_>, landscape: Landscape) {
    let unit = landscape.unit;
    let mut path = BezPath::new();
    for height in [0.16, 0.27, 0.33, 0.45, 0.52] {
        let x = sketch.dice.between(sketch.window.x0, sketch.window.x1);
        let size = (unit * sketch.dice.between(0.35, 0.7), unit * 0.026);
        let streak = Rect::from_center_size((x, landscape.horizon - unit * height), size);
        path.extend(
            streak
                .to_rounded_rect(unit * 0.013)
                .path_elements(TOLERANCE),
        );
    }
    let color = sketch.tone(0.88, 0.1, landscape.warmth);
    sketch.fill(path, color.faded(0.55));
}

/// Heaps of cloud with flat feet.
fn clouds(sketch: &mut Sketch<'_>, landscape: Landscape) {
    let window = sketch.window;
    let mut path = BezPath::new();
    for (across, height) in [(0.1, 0.3), (0.52, 0.44), (0.9, 0.22)] {
        let scale = landscape.unit * sketch.dice.between(0.07, 0.11);
        let x = window.x0 + window.width() * (across + sketch.dice.between(-0.06, 0.06));
        let foot = Point::new(x, landscape.horizon - landscape.unit * height);
        let at = |across: f64, up: f64| foot + Vec2::new(across, -up) * scale;
        path.move_to(at(-2.3, 0.0));
        path.curve_to(at(-2.2, 0.6), at(-1.6, 0.8), at(-1.2, 0.6));
        path.curve_to(at(-1.1, 1.7), at(0.4, 1.8), at(0.6, 0.9));
        path.curve_to(at(1.1, 1.2), at(1.7, 0.9), at(1.7, 0.45));
        path.curve_to(at(2.1, 0.5), at(2.4, 0.3), at(2.5, 0.0));
        path.close_path();
    }
    let color = sketch.tone(0.98, 0.02, landscape.warmth);
    sketch.fill(path, color.faded(0.8));
}

/// Curtains of light that are brightest at their hems.
fn aurora(sketch: &mut Sketch<'_>, landscape: Landscape) {
    let Landscape {
        unit,
        horizon,
        warmth,
        ..
    } = landscape;
    let area = sketch.area;
    for (height, turn) in [(0.42, -warmth), (0.3, warmth * 0.6), (0.18, warmth * 1.6)] {
        let hem = horizon - unit * height;
        let swing = unit * sketch.dice.between(0.16, 0.34) * sketch.dice.side();
        let top = hem - unit * 0.34;
        let third = area.width() / 3.0;
        let mut curtain = BezPath::new();
        curtain.move_to((area.x0, hem + swing * 0.2));
        curtain.curve_to(
            (area.x0 + third, hem - swing),
            (area.x1 - third, hem + swing),
            (area.x1, hem - swing * 0.3),
        );
        curtain.line_to((area.x1, top));
        curtain.line_to((area.x0, top));
        curtain.close_path();
        let color = sketch.tone(0.84, 0.17, turn);
        let stops = [(0.0, color.faded(0.0)), (1.0, color.faded(0.5))];
        sketch.fill(
            curtain,
            Paint::linear(
                Point::new(0.0, top),
                Point::new(0.0, hem + unit * 0.08),
                stops,
            ),
        );
    }
}

fn birds(sketch: &mut Sketch<'_>, landscape: Landscape) {
    let unit = landscape.unit;
    // They fly on the side that the sun is not on.
    let x = sketch.window.center().x * 2.0 - landscape.light.x;
    let middle = Point::new(x, landscape.horizon - unit * 0.44);
    let flock = Rect::from_center_size(middle, (unit * 0.36, unit * 0.16));
    let mut path = BezPath::new();
    for _ in 0..4 {
        let body = sketch.dice.point_in(flock);
        let span = unit * sketch.dice.between(0.016, 0.03);
        for wing in [-span, span] {
            path.move_to(body);
            path.quad_to(
                body + Vec2::new(wing * 0.4, -span * 0.7),
                body + Vec2::new(wing, -span * 0.4),
            );
        }
    }
    let color = sketch.tone(0.32, 0.08, 0.0);
    sketch.add(Node::stroke(path, Stroke::round(color, unit * 0.005)));
}
