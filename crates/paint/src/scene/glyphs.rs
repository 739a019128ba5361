//! Text that has been shaped and placed.

use std::ops::Range;

use kurbo::{Affine, BezPath, Point, Rect};

use crate::Color;
use crate::font::Font;

/// Glyphs that share a font, a size and a colour.
#[derive(Debug, Clone)]
pub struct GlyphRun {
    /// The font that the glyphs' ids belong to.
    pub font: Font,
    /// The height of an em, in scene units.
    pub size: f64,
    /// How wide the glyphs are drawn. It is below 1 where the text is squeezed.
    pub x_scale: f64,
    /// The lean of a synthetic italic, as run over rise.
    pub slant: f64,
    /// The fill. It is clear where other nodes draw the glyphs, and the run is only there so that
    /// its text can be searched and copied.
    pub color: Color,
    /// The characters that the glyphs stand for.
    pub text: String,
    /// The glyphs, from left to right.
    pub glyphs: Vec<Glyph>,
}

/// One glyph of a run.
#[derive(Debug, Clone)]
pub struct Glyph {
    /// Its number in the font.
    pub id: u16,
    /// Its origin, which lies on the baseline.
    pub at: Point,
    /// The part of the run's text that this glyph stands for.
    pub text: Range<usize>,
}

impl GlyphRun {
    /// The transform from the font's own units to the scene, for one glyph.
    pub fn placement(&self, glyph: &Glyph) -> Affine {
        let scale = self.size / self.font.units_per_em();
        Affine::new([
            scale * self.x_scale,
            0.0,
            scale * self.slant,
            -scale,
            glyph.at.x,
            glyph.at.y,
        ])
    }

    /// All the glyphs as one path.
    pub fn path(&self) -> BezPath {
        let mut path = BezPath::new();
        for glyph in &self.glyphs {
            let placement = self.placement(glyph);
            let outline = self.font.outline(glyph.id);
            path.extend(outline.iter().map(|element| placement * element));
        }
        path
    }

    /// The box round each glyph that leaves a mark.
    pub fn glyph_boxes(&self) -> impl Iterator<Item = Rect> {
        self.glyphs.iter().filter_map(|glyph| {
            let ink = self.font.ink(glyph.id)?;
            Some(self.placement(glyph).transform_rect_bbox(ink))
        })
    }

    /// The box round all the glyphs, if any leaves a mark.
    pub fn ink(&self) -> Option<Rect> {
        self.glyph_boxes().reduce(|all, one| all.union(one))
    }
}
