//! What an icon with a colour of its own stands on, in a line of text and wherever else it is not tinted.

use overhand_paint::kurbo::{Affine, BezPath, Circle, Point, Rect};
use overhand_paint::{Color, Node, Paint};

use super::SIDE;
use crate::palette::tone;
use crate::shapes::{Figure, Form};

const CENTER: Point = Point::new(SIDE / 2.0, SIDE / 2.0);
const DARK_INK: Color = Color([29, 21, 48, 255]);

/// The looks that a template can choose from.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Default)]
pub(crate) enum Badge {
    /// White on a flat disc.
    #[default]
    Disc,
    /// Ivory on enamel, in a gold rim.
    Medal,
    /// Glowing, in a dark hexagon.
    Hexagon,
    /// The shape alone, in its colour.
    Bare,
    /// Dark on a bright disc with a thick outline.
    Sticker,
    /// The shape alone, in black.
    Ink,
}

pub(crate) const BADGES: &[(&str, Badge)] = &[
    ("disc", Badge::Disc),
    ("medal", Badge::Medal),
    ("hexagon", Badge::Hexagon),
    ("bare", Badge::Bare),
    ("sticker", Badge::Sticker),
    ("ink", Badge::Ink),
];

impl Badge {
    /// Draws an icon's shape on this badge.
    pub(super) fn nodes(self, shape: &BezPath, color: Color) -> Vec<Node> {
        let glyph = |share: f64, color: Color| {
            Node::fill(Affine::scale_about(share, CENTER) * shape, color)
        };
        let disc = |share: f64| Circle::new(CENTER, SIDE / 2.0 * share);
        let downwards = |top: Color, bottom: Color| {
            let stops = [(0.0, top), (1.0, bottom)];
            Paint::linear(Point::ZERO, Point::new(SIDE * 0.3, SIDE), stops)
        };
        match self {
            Self::Disc => vec![Node::fill(disc(1.0), color), glyph(0.68, Color::WHITE)],
            Self::Medal => {
                let gold = downwards(Color([246, 226, 164, 255]), Color([160, 116, 42, 255]));
                let enamel = downwards(tone(color, 0.54, 0.16, 0.0), tone(color, 0.32, 0.1, 0.0));
                vec![
                    Node::fill(disc(1.0), Color([74, 50, 20, 255])),
                    Node::fill(disc(0.96), gold),
                    Node::fill(disc(0.83), enamel),
                    glyph(0.6, Color([255, 246, 220, 255])),
                ]
            }
            Self::Hexagon => {
                let hexagon = |share: f64| {
                    let size = (SIDE * 0.9 * share, SIDE * share);
                    Form::of(Figure::Hexagon).outline(Rect::from_center_size(CENTER, size))
                };
                vec![
                    Node::fill(hexagon(1.0), tone(color, 0.74, 0.18, 0.0)),
                    Node::fill(hexagon(0.89), tone(color, 0.26, 0.08, 0.0)),
                    glyph(0.57, tone(color, 0.9, 0.1, 0.0)),
                ]
            }
            Self::Bare => vec![glyph(0.94, tone(color, 0.55, 0.17, 0.0))],
            Self::Sticker => vec![
                Node::fill(disc(1.0), DARK_INK),
                Node::fill(disc(0.87), tone(color, 0.82, 0.16, 0.0)),
                glyph(0.6, DARK_INK),
            ],
            Self::Ink => vec![glyph(0.92, Color::BLACK)],
        }
    }
}
