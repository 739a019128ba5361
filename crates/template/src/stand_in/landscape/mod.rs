//! A travel poster: one of five skies over one of seven lands, with the emblem standing in front.

mod land;
mod sky;

use overhand_paint::Color;
use overhand_paint::kurbo::Point;

use super::{Finish, Sketch};
use land::Terrain;
use sky::Hour;

/// The choices that all parts of one landscape share.
#[derive(Clone, Copy)]
struct Landscape {
    /// The length that everything is sized by.
    unit: f64,
    /// The y of the horizon.
    horizon: f64,
    hour: Hour,
    terrain: Terrain,
    /// How many degrees the hue turns where the sky is brightest.
    warmth: f64,
    /// Where the sun or the moon is.
    light: Point,
}

pub(super) fn draw(sketch: &mut Sketch<'_>) {
    let window = sketch.window;
    let unit = sketch.unit();
    let horizon = window.y1 - (unit * 0.34).max(window.height() * 0.3);
    let across = sketch.dice.side() * sketch.dice.between(0.24, 0.33) * window.width();
    let hour = sketch.in_turn(&Hour::ALL);
    let landscape = Landscape {
        unit,
        horizon,
        hour,
        terrain: sketch.in_turn(&Terrain::ALL),
        warmth: towards_sunlight(sketch.stand_in.color) * sketch.dice.between(0.9, 1.5),
        light: Point::new(
            window.center().x + across,
            horizon - unit * hour.height_of_light(),
        ),
    };
    sky::draw(sketch, landscape);
    land::draw(sketch, landscape);
    // Scenery with nothing in it is a picture too, and a better one than scenery round an ornament.
    if sketch.has_figure() {
        draw_figure(sketch, landscape);
    }
}

fn draw_figure(sketch: &mut Sketch<'_>, landscape: Landscape) {
    let Landscape { unit, warmth, .. } = landscape;
    let middle = sketch.window.center().x;
    // It stands a little aside, to leave the sun in view.
    let room = (sketch.window.width() - unit).max(0.0) / sketch.window.width();
    let x = middle - (landscape.light.x - middle) * room.min(0.3);
    let finish = Finish {
        shades: [
            sketch.tone(0.98, 0.025, warmth),
            sketch.tone(0.76, 0.13, warmth * 0.6),
        ],
        line: Some(sketch.tone(0.2, 0.05, 0.0)),
    };
    sketch.figure(
        Point::new(x, landscape.horizon - unit * 0.17),
        unit * 0.7,
        &finish,
    );
}

/// How many degrees a colour's hue turns as the sky brightens: towards yellow, or for blues towards cyan.
fn towards_sunlight(color: Color) -> f64 {
    match color.to_oklch().hue {
        hue if hue < 85.0 => (85.0 - hue).min(38.0),
        hue if hue < 280.0 => -(hue - 85.0).min(38.0),
        _ => 48.0,
    }
}
