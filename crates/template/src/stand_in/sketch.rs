//! A stand-in that is being drawn, and the strokes that all styles have in common.

use overhand_paint::image::Picture;
use overhand_paint::kurbo::{Affine, BezPath, Point, Rect, Vec2};
use overhand_paint::{Color, Digest, Group, Node, Outline, Paint, Stroke};

use super::motifs::{disc, star};
use super::{Emblem, StandIn};
use crate::palette;

/// Smaller than this, an emblem is a speck, and is left out.
pub(super) const SMALLEST_EMBLEM: f64 = 56.0;

/// A stand-in that is being drawn.
pub(crate) struct Sketch<'a> {
    pub stand_in: &'a StandIn,
    /// Where the subject goes.
    pub window: Rect,
    /// What the scenery covers.
    pub area: Rect,
    pub(super) dice: Dice,
    pub nodes: Vec<Node>,
}

/// How an emblem is painted so that it looks like an illustration.
pub(super) struct Finish {
    /// Its colour, which runs from the first at its top to the second at its foot.
    pub shades: [Color; 2],
    /// The colour of the line round it, which also fills the gaps that are its details.
    pub line: Option<Color>,
}

impl Sketch<'_> {
    /// Paints `node` over all that is drawn so far.
    pub fn add(&mut self, node: Node) {
        self.nodes.push(node);
    }

    pub fn fill(&mut self, shape: impl Into<Outline>, paint: impl Into<Paint>) {
        self.add(Node::fill(shape, paint));
    }

    /// Fills the part of a shape that lies inside another.
    pub fn clipped(&mut self, inside: impl Into<Outline>, shape: impl Into<Outline>, color: Color) {
        self.add(Group::clipped(vec![Node::fill(shape, color)], inside).into());
    }

    pub fn stroke(&mut self, shape: impl Into<Outline>, color: Color, width: f64) {
        self.add(Node::stroke(shape, Stroke::new(color, width)));
    }

    /// A tone of the stand-in's colour, as [`palette::tone`] makes it.
    pub fn tone(&self, lightness: f64, chroma: f64, turn: f64) -> Color {
        palette::tone(self.stand_in.color, lightness, chroma, turn)
    }

    /// The length that things are sized by, which is about the window's shorter side.
    pub fn unit(&self) -> f64 {
        self.window.height().min(self.window.width() * 0.9)
    }

    /// A point that is so many units to the right of the window's centre, and so many below it.
    pub fn at(&self, across: f64, down: f64) -> Point {
        self.window.center() + Vec2::new(across, down) * self.unit()
    }

    /// A distance that reaches across all of the scenery from any point in it.
    pub fn reach(&self) -> f64 {
        self.area.width() + self.area.height()
    }

    /// The choice whose turn it is. Cards that were added one after another get different ones.
    pub fn in_turn<T: Copy>(&self, choices: &[T]) -> T {
        choices[self.stand_in.variation % choices.len()]
    }

    pub fn has_figure(&self) -> bool {
        matches!(self.stand_in.emblem, Emblem::Figure(_))
    }

    /// A round light that fades to nothing.
    pub fn glow(&mut self, center: Point, radius: f64, color: Color) {
        let stops = [
            (0.0, color),
            (0.45, color.faded(0.4)),
            (1.0, color.faded(0.0)),
        ];
        self.fill(disc(center, radius), Paint::radial(center, radius, stops));
    }

    /// Scatters stars over an area, of which one in ten twinkles.
    pub fn stars(&mut self, area: Rect, count: usize, color: Color) {
        let mut path = BezPath::new();
        for index in 0..count {
            let center = self.dice.point_in(area);
            let radius = self.dice.between(1.0, 2.6);
            if index % 10 == 0 {
                path.extend(star(center, radius * 5.0, 4, 0.22));
            } else {
                path.extend(star(center, radius, 3, 1.0));
            }
        }
        self.fill(path, color);
    }

    /// Draws the emblem in a square, in one flat colour. One with colours of its own keeps them.
    pub fn emblem(&mut self, center: Point, side: f64, color: Color) {
        if side < SMALLEST_EMBLEM {
            return;
        }
        let picture = self.stand_in.emblem.picture();
        let rect = square_for(picture, center, side);
        let tint = picture.is_monochrome().then_some(color);
        if let Some(node) = picture.place(rect, rect, tint) {
            self.add(node);
        }
    }

    /// Draws the emblem in a square, shaded and outlined. Only one that is a single plain shape can be.
    pub(super) fn figure(&mut self, center: Point, side: f64, finish: &Finish) {
        let [top, foot] = finish.shades;
        let picture = self.stand_in.emblem.picture();
        let rect = square_for(picture, center, side);
        let Some(shape) = shape_in(picture, rect).filter(|_| side >= SMALLEST_EMBLEM) else {
            return self.emblem(center, side, top);
        };
        let shape = Outline::from(shape);
        if let Some(line) = finish.line {
            self.add(Node::stroke(
                shape.clone(),
                Stroke::round(line, side * 0.04),
            ));
        }
        let stops = [(0.15, top), (1.0, foot)];
        self.fill(
            shape,
            Paint::linear(rect.origin(), Point::new(rect.x0, rect.y1), stops),
        );
    }
}

fn square_for(picture: &Picture, center: Point, side: f64) -> Rect {
    Rect::from_center_size(center, picture.size() * (side / picture.size().max_side()))
}

/// The outline of a picture that is one filled shape with no colour of its own, fitted to `rect`.
pub(super) fn shape_in(picture: &Picture, rect: Rect) -> Option<BezPath> {
    let Picture::Drawing(drawing) = picture else {
        return None;
    };
    let [Node::Shape(shape)] = &drawing.nodes[..] else {
        return None;
    };
    if !drawing.monochrome || shape.stroke.is_some() || shape.outline.even_odd {
        return None;
    }
    let scale = Affine::scale(rect.width() / drawing.size.width);
    Some(scale.then_translate(rect.origin().to_vec2()) * &*shape.outline.path)
}

/// Numbers that look random, but that a seed always gives in the same order. Changing how many are drawn, or in what
/// order, changes the pictures on cards that people have already printed.
pub(super) struct Dice(Digest);

impl Dice {
    pub fn new(seed: &str) -> Self {
        Self(Digest::of(seed.as_bytes()))
    }

    pub fn between(&mut self, low: f64, high: f64) -> f64 {
        self.0 = Digest::of(&self.0.0.to_le_bytes());
        low + (high - low) * f64::from(self.0.0 as u32) / (f64::from(u32::MAX) + 1.0)
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.between(0.0, choices.len() as f64) as usize]
    }

    pub fn point_in(&mut self, area: Rect) -> Point {
        let x = self.between(area.x0, area.x1);
        Point::new(x, self.between(area.y0, area.y1))
    }

    /// Left or right, as -1 or 1.
    pub fn side(&mut self) -> f64 {
        self.pick(&[-1.0, 1.0])
    }
}
