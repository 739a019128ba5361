//! A painted scene for a Magic proxy without art. Its colour chooses the place, and its type how its emblem is shown.

mod land;
mod places;
mod poses;
mod sky;

use overhand_json::Json;
use overhand_paint::kurbo::{BezPath, Point};
use overhand_paint::{Color, Node, Oklch, Paint};

use super::Sketch;
use crate::values::{Result, optional, word};
use places::{PLACES, Place};
use poses::{POSES, Pose};

/// What a scene shows.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Realm {
    place: Place,
    pose: Pose,
}

impl Realm {
    /// Reads the keys `place` and `pose` of a stand-in.
    pub fn read(json: &Json) -> Result<Self> {
        Ok(Self {
            place: optional(json, "place", word(PLACES))?.unwrap_or(Place::Peaks),
            pose: optional(json, "pose", word(POSES))?.unwrap_or(Pose::Standing),
        })
    }

    pub(super) fn draw(self, sketch: &mut Sketch<'_>) {
        let mut stage = Stage::new(sketch, self);
        sky::glow(&mut stage);
        self.place.draw_distance(&mut stage);
        // In a narrow window the scenery is cropped, but the emblem must fit.
        let unit = stage.unit;
        stage.unit = unit.min(stage.sketch.window.width() * 1.1);
        self.pose.draw(&mut stage);
        stage.unit = unit;
        self.place.draw_foreground(&mut stage);
    }
}

/// A colour as its lightness, chroma and hue.
type Shade = [f64; 3];

/// The colours of one place.
#[derive(Clone, Copy)]
struct Palette {
    /// The sky where it is brightest.
    light: Shade,
    /// The sky round that.
    sky: Shade,
    /// The sky at the picture's edge.
    dusk: Shade,
    /// The farthest land.
    far: Shade,
    /// The nearest land.
    near: Shade,
    /// Sparks, and the foot of the emblem.
    spark: Shade,
}

/// A scene that is being drawn.
struct Stage<'s, 'a> {
    sketch: &'s mut Sketch<'a>,
    palette: Palette,
    /// By how many degrees this card's hues differ from its place's.
    turn: f64,
    /// The length that everything is sized by, which is about the window's shorter side.
    unit: f64,
    /// The y of the horizon.
    horizon: f64,
    /// Where the light comes from.
    sun: Point,
}

impl<'s, 'a> Stage<'s, 'a> {
    fn new(sketch: &'s mut Sketch<'a>, realm: Realm) -> Self {
        let window = sketch.window;
        let breadth = (window.width() * 0.95).max(window.height() * 0.6);
        let unit = window.height().min(breadth);
        let horizon = window.y1 - window.height() * sketch.dice.between(0.24, 0.36);
        let side = sketch.dice.pick(&[-1.0, 1.0]);
        let aside = side * window.width() * sketch.dice.between(0.18, 0.4);
        let rise = unit * sketch.dice.between(0.0, 0.22);
        Self {
            palette: realm.place.palette(),
            turn: sketch.dice.between(-11.0, 11.0),
            unit,
            horizon,
            sun: Point::new(window.center().x + aside, horizon - rise),
            sketch,
        }
    }

    fn color(&self, [lightness, chroma, hue]: Shade) -> Color {
        let hue = hue + self.turn;
        Oklch {
            lightness,
            chroma,
            hue,
        }
        .to_color()
    }

    /// The colour of land at a `nearness` from 0 to 1.
    fn land(&self, nearness: f64) -> Color {
        let far = self.color(self.palette.far);
        far.mix(self.color(self.palette.near), nearness)
    }

    fn light(&self) -> Color {
        self.color(self.palette.light)
    }

    fn spark(&self) -> Color {
        self.color(self.palette.spark)
    }

    fn between(&mut self, low: f64, high: f64) -> f64 {
        self.sketch.dice.between(low, high)
    }

    /// A length between two shares of the unit.
    fn length(&mut self, low: f64, high: f64) -> f64 {
        self.unit * self.between(low, high)
    }

    /// Places across the scene and a little beyond, about `spacing` units apart.
    fn across(&mut self, spacing: f64) -> Vec<f64> {
        let area = self.sketch.area;
        // A very flat window would otherwise get thousands.
        let step = (self.unit * spacing).max(area.width() / 150.0);
        let mut x = area.x0 - step * self.between(0.1, 0.9);
        let mut places = vec![x];
        while x < area.x1 {
            x += step * self.between(0.55, 1.45);
            places.push(x);
        }
        places
    }

    fn fill(&mut self, path: BezPath, paint: impl Into<Paint>) {
        if !path.is_empty() {
            self.sketch.add(Node::fill(path, paint));
        }
    }
}

/// A gradient from the y `top` down to the y `bottom`.
fn downwards(top: f64, bottom: f64, [first, last]: [Color; 2]) -> Paint {
    let stops = [(0.0, first), (1.0, last)];
    Paint::linear(Point::new(0.0, top), Point::new(0.0, bottom), stops)
}
