//! The places that a scene can be set in, with their colours and their scenery.

use overhand_paint::Color;
use overhand_paint::kurbo::Point;

use super::{Palette, Stage, land, sky};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Place {
    /// Towers above the clouds at dawn.
    Citadel,
    /// A moonlit sea among rocks.
    Sea,
    /// Dead trees in a poisoned mist.
    Swamp,
    /// Black crags under a burning sky.
    Volcano,
    /// Light that falls between great trees.
    Forest,
    /// Snowy peaks under an aurora.
    Peaks,
    /// A hall of great gears.
    Forge,
    /// Dunes under floating stones.
    Waste,
}

pub(super) const PLACES: &[(&str, Place)] = &[
    ("citadel", Place::Citadel),
    ("sea", Place::Sea),
    ("swamp", Place::Swamp),
    ("volcano", Place::Volcano),
    ("forest", Place::Forest),
    ("peaks", Place::Peaks),
    ("forge", Place::Forge),
    ("waste", Place::Waste),
];

impl Place {
    pub fn palette(self) -> Palette {
        match self {
            Self::Citadel => Palette {
                light: [0.96, 0.09, 88.0],
                sky: [0.68, 0.07, 248.0],
                dusk: [0.42, 0.09, 262.0],
                far: [0.8, 0.08, 68.0],
                near: [0.46, 0.06, 40.0],
                spark: [0.88, 0.13, 88.0],
            },
            Self::Sea => Palette {
                light: [0.92, 0.07, 200.0],
                sky: [0.58, 0.13, 238.0],
                dusk: [0.24, 0.09, 266.0],
                far: [0.56, 0.11, 236.0],
                near: [0.2, 0.07, 258.0],
                spark: [0.82, 0.12, 210.0],
            },
            Self::Swamp => Palette {
                light: [0.8, 0.1, 140.0],
                sky: [0.41, 0.06, 300.0],
                dusk: [0.16, 0.04, 305.0],
                far: [0.39, 0.05, 295.0],
                near: [0.11, 0.02, 305.0],
                spark: [0.76, 0.13, 312.0],
            },
            Self::Volcano => Palette {
                light: [0.92, 0.15, 88.0],
                sky: [0.6, 0.21, 35.0],
                dusk: [0.24, 0.09, 18.0],
                far: [0.48, 0.16, 30.0],
                near: [0.15, 0.04, 22.0],
                spark: [0.83, 0.17, 72.0],
            },
            Self::Forest => Palette {
                light: [0.95, 0.13, 112.0],
                sky: [0.62, 0.14, 142.0],
                dusk: [0.28, 0.07, 168.0],
                far: [0.6, 0.11, 148.0],
                near: [0.17, 0.04, 165.0],
                spark: [0.88, 0.17, 116.0],
            },
            Self::Peaks => Palette {
                light: [0.92, 0.11, 85.0],
                sky: [0.54, 0.13, 350.0],
                dusk: [0.22, 0.09, 282.0],
                far: [0.5, 0.09, 320.0],
                near: [0.17, 0.05, 285.0],
                spark: [0.85, 0.14, 85.0],
            },
            Self::Forge => Palette {
                light: [0.89, 0.1, 75.0],
                sky: [0.52, 0.04, 235.0],
                dusk: [0.22, 0.035, 250.0],
                far: [0.47, 0.035, 240.0],
                near: [0.16, 0.02, 252.0],
                spark: [0.8, 0.1, 72.0],
            },
            Self::Waste => Palette {
                light: [0.96, 0.04, 85.0],
                sky: [0.68, 0.07, 48.0],
                dusk: [0.35, 0.05, 290.0],
                far: [0.66, 0.07, 52.0],
                near: [0.27, 0.04, 35.0],
                spark: [0.83, 0.06, 310.0],
            },
        }
    }

    /// Draws all that is behind the emblem.
    pub fn draw_distance(self, stage: &mut Stage<'_, '_>) {
        match self {
            Self::Citadel => citadel(stage),
            Self::Sea => sea(stage),
            Self::Swamp => swamp(stage),
            Self::Volcano => volcano(stage),
            Self::Forest => forest(stage),
            Self::Peaks => peaks(stage),
            Self::Forge => forge(stage),
            Self::Waste => waste(stage),
        }
    }

    /// Draws all that is in front of the emblem.
    pub fn draw_foreground(self, stage: &mut Stage<'_, '_>) {
        let foot = stage.sketch.window.y1;
        match self {
            Self::Citadel => sky::clouds(stage, foot - stage.unit * 0.02, 0.14, 0.85),
            Self::Sea => land::waves(stage, 1.0),
            Self::Swamp => {
                land::dunes(stage, 1.0);
                sky::sparks(stage, foot, 9, 0.007, stage.light());
            }
            Self::Volcano => {
                land::peaks(stage, 1.0, 0.12, stage.spark().faded(0.14));
                sky::sparks(stage, foot, 36, 0.006, stage.spark());
            }
            Self::Forest => {
                land::dunes(stage, 1.0);
                land::leaves(stage, 1.0, foot, 0.0);
                sky::sparks(stage, foot, 18, 0.005, stage.spark());
            }
            Self::Peaks => land::peaks(stage, 1.0, 0.1, stage.light().faded(0.1)),
            Self::Forge => sky::sparks(stage, foot, 14, 0.004, stage.spark()),
            Self::Waste => land::dunes(stage, 1.0),
        }
    }
}

/// The point high above the picture from which light falls into it.
fn overhead(stage: &Stage<'_, '_>) -> Point {
    Point::new(stage.sun.x, stage.sketch.area.y0 - stage.unit * 0.35)
}

fn citadel(stage: &mut Stage<'_, '_>) {
    sky::shafts(stage, stage.sun, [-0.3, 0.3]);
    sky::clouds(stage, stage.horizon, 0.06, 0.0);
    land::towers(stage, 0.15);
    sky::clouds(stage, land::level(stage, 0.35), 0.08, 0.25);
    sky::clouds(stage, land::level(stage, 0.72), 0.11, 0.55);
}

fn sea(stage: &mut Stage<'_, '_>) {
    sky::sparks(stage, stage.horizon, 34, 0.004, Color::WHITE);
    sky::clouds(stage, stage.horizon - stage.unit * 0.05, 0.08, 0.05);
    let height = stage.between(0.08, 0.3);
    land::peaks(stage, 0.12, height, stage.light().faded(0.18));
    for nearness in [0.2, 0.42, 0.68] {
        land::waves(stage, nearness);
    }
}

fn swamp(stage: &mut Stage<'_, '_>) {
    for nearness in [0.05, 0.35, 0.8] {
        land::dead_trees(stage, nearness);
        land::dunes(stage, nearness);
    }
}

fn volcano(stage: &mut Stage<'_, '_>) {
    let lit = stage.spark();
    let height = stage.between(0.25, 0.5);
    land::peaks(stage, 0.05, height, lit.faded(0.25));
    land::peaks(stage, 0.38, 0.26, lit.faded(0.22));
    land::peaks(stage, 0.7, 0.2, lit.faded(0.18));
}

fn forest(stage: &mut Stage<'_, '_>) {
    for nearness in [0.0, 0.35, 0.75] {
        land::trunks(stage, nearness);
        land::dunes(stage, nearness);
    }
    sky::shafts(stage, overhead(stage), [0.4, 0.6]);
    let top = stage.sketch.area.y0;
    land::leaves(stage, 0.62, top + stage.unit * 0.03, 0.5);
    land::leaves(stage, 0.95, top - stage.unit * 0.02, 0.5);
}

fn peaks(stage: &mut Stage<'_, '_>) {
    sky::sparks(stage, stage.horizon, 40, 0.004, Color::WHITE);
    sky::aurora(stage, stage.spark());
    let snow = stage.light();
    land::peaks(stage, 0.1, 0.34, snow.faded(0.55));
    land::peaks(stage, 0.55, 0.22, snow.faded(0.25));
}

fn forge(stage: &mut Stage<'_, '_>) {
    land::gears(stage, 0.05);
    land::gears(stage, 0.3);
    land::floor(stage);
    sky::shafts(stage, overhead(stage), [0.42, 0.58]);
    land::gears(stage, 0.8);
}

fn waste(stage: &mut Stage<'_, '_>) {
    land::shards(stage, 0.0);
    land::peaks(stage, 0.05, 0.12, stage.light().faded(0.25));
    land::shards(stage, 0.35);
    land::dunes(stage, 0.35);
    land::dunes(stage, 0.68);
}
