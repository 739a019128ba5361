//! Wrapping paper for a party: one loud colour, and a pattern in a lighter tone of it. It has no emblem.

use overhand_paint::kurbo::{BezPath, Point, Vec2};
use overhand_paint::{Node, Stroke};

use super::Sketch;
use super::motifs::{beams, disc, lattice, regular, rings, star, stripes, tiled, towards, waves};

#[derive(Clone, Copy)]
enum Pattern {
    Dots,
    Beams,
    Zigzags,
    Sprinkles,
    Stripes,
    Stars,
    Ripples,
    Diamonds,
    Waves,
    Halftone,
    Bunting,
}

const PATTERNS: [Pattern; 11] = {
    use Pattern::*;
    [
        Dots, Beams, Zigzags, Sprinkles, Stripes, Stars, Ripples, Diamonds, Waves, Halftone,
        Bunting,
    ]
};

pub(super) fn draw(sketch: &mut Sketch<'_>) {
    let area = sketch.area;
    let step = area.size().min_side() / 8.0;
    let corner = (area.x0 + step * 1.4, area.y1 - step * 1.4).into();
    let light = sketch.tone(0.77, 0.18, 16.0);
    let ground = sketch.tone(0.69, 0.2, 0.0);
    sketch.fill(area, ground);
    let line = |path: BezPath| Node::stroke(path, Stroke::round(light, step * 0.24));
    let grid = Vec2::new(step, step * 0.87);
    let pattern = match sketch.in_turn(&PATTERNS) {
        Pattern::Dots => Node::fill(tiled(area, grid, |at| disc(at, step * 0.25)), light),
        Pattern::Beams => Node::fill(beams(corner, sketch.reach(), 22, 0.5), light),
        Pattern::Zigzags => line(waves(
            area,
            Vec2::new(step * 1.2, step * 0.7),
            step * 0.2,
            false,
        )),
        Pattern::Sprinkles => {
            let mut path = BezPath::new();
            for at in lattice(area, grid * 0.85) {
                let half = towards(sketch.dice.between(0.0, 1.0)) * step * 0.2;
                path.move_to(at - half);
                path.line_to(at + half);
            }
            line(path)
        }
        Pattern::Stripes => Node::fill(stripes(area, 0.125, step * 0.9, 0.5), light),
        Pattern::Stars => Node::fill(tiled(area, grid, |at| star(at, step * 0.36, 5, 0.5)), light),
        Pattern::Ripples => Node::fill(rings(corner, step * 0.3, step * 0.9, 0.5, 18), light),
        Pattern::Diamonds => {
            let tile = |at| regular(at, step / 2.0, 4);
            Node::fill(tiled(area, Vec2::new(step, step), tile), light)
        }
        Pattern::Waves => line(waves(
            area,
            Vec2::new(step * 1.8, step * 0.62),
            step * 0.16,
            true,
        )),
        Pattern::Halftone => {
            let dot = |at: Point| {
                disc(
                    at,
                    step * (0.06 + 0.26 * (at.y - area.y0) / area.height()).max(0.0),
                )
            };
            Node::fill(tiled(area, grid * 0.66, dot), light)
        }
        Pattern::Bunting => Node::fill(tiled(area, grid, |at| regular(at, step * 0.4, 3)), light),
    };
    sketch.add(pattern);
}
