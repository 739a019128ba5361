//! Generated pictures for cards without art. Each comes from a seed, a hue and one icon, and is all vector.

mod landscape;
mod patterns;
mod realm;

use overhand_paint::image::Picture;
use overhand_paint::kurbo::{Point, Rect};
use overhand_paint::{Color, Digest, Group, Node};

use crate::palette;
pub(crate) use realm::Realm;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Style {
    Landscape,
    Space,
    Rays,
    Disc,
    Line,
    Emblem,
    Realm,
}

pub(crate) const STYLES: &[(&str, Style)] = &[
    ("landscape", Style::Landscape),
    ("space", Style::Space),
    ("rays", Style::Rays),
    ("disc", Style::Disc),
    ("line", Style::Line),
    ("emblem", Style::Emblem),
    ("realm", Style::Realm),
];

/// Smaller than this, an emblem is a speck, and is left out.
const SMALLEST_EMBLEM: f64 = 56.0;

/// All that a generated picture is made from.
pub(crate) struct StandIn {
    pub style: Style,
    pub color: Color,
    pub seed: String,
    pub emblem: Emblem,
    /// Whether the scenery covers the whole card, and not only its slot.
    pub extend: bool,
    /// What the style `realm` shows.
    pub realm: Realm,
}

/// The icon in the middle of a stand-in.
pub(crate) enum Emblem {
    /// What the card is about.
    Figure(Picture),
    /// An ornament, for a card whose subject is not known.
    Sigil(Picture),
}

impl StandIn {
    /// The subject goes in `window`, and the scenery covers `area`.
    pub fn draw(&self, window: Rect, area: Rect) -> Vec<Node> {
        let mut sketch = Sketch {
            stand_in: self,
            window,
            area,
            dice: Dice::new(&self.seed),
            nodes: Vec::new(),
        };
        match self.style {
            Style::Landscape => landscape::draw(&mut sketch),
            Style::Space => patterns::space(&mut sketch),
            Style::Rays => patterns::rays(&mut sketch),
            Style::Disc => patterns::disc(&mut sketch),
            Style::Realm => self.realm.draw(&mut sketch),
            Style::Line => patterns::line(&mut sketch),
            Style::Emblem => sketch.emblem(window.center(), window.size().min_side(), self.color),
        }
        vec![Group::clipped(sketch.nodes, area).into()]
    }
}

/// A stand-in that is being drawn.
struct Sketch<'a> {
    stand_in: &'a StandIn,
    /// Where the subject goes.
    window: Rect,
    /// What the scenery covers.
    area: Rect,
    dice: Dice,
    nodes: Vec<Node>,
}

impl Sketch<'_> {
    /// Paints `node` over all that is drawn so far.
    fn add(&mut self, node: Node) {
        self.nodes.push(node);
    }

    /// A tone of the stand-in's colour, as [`palette::tone`] makes it.
    fn tone(&self, lightness: f64, chroma: f64, turn: f64) -> Color {
        palette::tone(self.stand_in.color, lightness, chroma, turn)
    }

    fn has_figure(&self) -> bool {
        matches!(self.stand_in.emblem, Emblem::Figure(_))
    }

    /// Draws the emblem in a square. One with colours of its own keeps them.
    fn emblem(&mut self, center: Point, side: f64, color: Color) {
        if side < SMALLEST_EMBLEM {
            return;
        }
        let (Emblem::Figure(picture) | Emblem::Sigil(picture)) = &self.stand_in.emblem;
        let size = picture.size() * (side / picture.size().max_side());
        let rect = Rect::from_center_size(center, size);
        let tint = if picture.is_monochrome() {
            Some(color)
        } else {
            None
        };
        if let Some(node) = picture.place(rect, rect, tint) {
            self.add(node);
        }
    }
}

/// Numbers that look random, but that a seed always gives in the same order. Changing how many are drawn, or in what
/// order, changes the pictures on cards that people have already printed.
struct Dice(Digest);

impl Dice {
    fn new(seed: &str) -> Self {
        Self(Digest::of(seed.as_bytes()))
    }

    fn between(&mut self, low: f64, high: f64) -> f64 {
        self.0 = Digest::of(&self.0.0.to_le_bytes());
        low + (high - low) * f64::from(self.0.0 as u32) / (f64::from(u32::MAX) + 1.0)
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.between(0.0, choices.len() as f64) as usize]
    }
}
