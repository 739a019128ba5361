//! Fonts come from the binary and from the game's folder, never from the system.

mod book;
mod bundled;
mod color_glyph;

use std::collections::HashMap;
use std::fmt;
use std::sync::Arc;

use harfrust::{Buffer, Feature, ShapeOptions, ShapePlan, ShapePlanKey, ShaperFont};
use kurbo::{BezPath, Rect, Shape as _};
use parking_lot::{Mutex, RwLock};
use skrifa::font::glyph::outline::{DrawMemory, DrawOptions, PathSink};
use skrifa::font::name::NameId;
use skrifa::raw::TableProvider as _;
use skrifa::{GlyphId, Tag};

pub use book::{Choice, FontBook};

use crate::{Digest, Digester, Drawing};

pub(crate) type FontData = Arc<dyn AsRef<[u8]> + Send + Sync>;

/// One face at one weight. Cheap to clone.
#[derive(Clone)]
pub struct Font(Arc<Face>);

struct Face {
    font: skrifa::Font,
    data: FontData,
    index: u32,
    /// Where a variable font is set on its weight axis.
    weight: Option<f32>,
    digest: Digest,
    plans: Mutex<Vec<Arc<ShapePlan>>>,
    glyphs: RwLock<HashMap<u16, GlyphShape>>,
    color_glyphs: RwLock<HashMap<u16, Option<Arc<Drawing>>>>,
}

#[derive(Clone)]
struct GlyphShape {
    outline: Arc<BezPath>,
    ink: Option<Rect>,
}

/// Heights in ems, all positive.
#[derive(Debug, Clone, Copy)]
pub struct Metrics {
    pub ascent: f64,
    pub descent: f64,
    pub cap_height: f64,
}

impl Font {
    fn new(data: FontData, index: u32, weight: Option<f32>) -> Option<Self> {
        let mut font = skrifa::Font::new(data.clone(), index)?;
        if let Some(weight) = weight {
            font = font
                .instance_builder()
                .variations([("wght", weight)])
                .build();
        }
        let settings = [index.into(), weight.unwrap_or(0.0).into()];
        let digest = Digester::default()
            .digest(Digest::of((*data).as_ref()))
            .numbers(&settings)
            .finish();
        let (plans, glyphs, color_glyphs) = Default::default();
        Some(Self(Arc::new(Face {
            font,
            data,
            index,
            weight,
            digest,
            plans,
            glyphs,
            color_glyphs,
        })))
    }

    pub fn digest(&self) -> Digest {
        self.0.digest
    }

    pub fn family(&self) -> String {
        self.name(NameId::TYPOGRAPHIC_FAMILY_NAME)
            .or_else(|| self.name(NameId::FAMILY_NAME))
            .unwrap_or_default()
    }

    /// Its copyright and licence, in its maker's words.
    pub fn notices(&self) -> Vec<String> {
        let ids = [
            NameId::COPYRIGHT_NOTICE,
            NameId::LICENSE_DESCRIPTION,
            NameId::LICENSE_URL,
        ];
        ids.into_iter().filter_map(|id| self.name(id)).collect()
    }

    pub(crate) fn name(&self, id: NameId) -> Option<String> {
        Some(
            self.0
                .font
                .names()
                .get(id)?
                .english_or_first()?
                .name()
                .to_string(),
        )
    }

    pub(crate) fn units_per_em(&self) -> f64 {
        self.0.font.units_per_em().max(1).into()
    }

    pub fn metrics(&self) -> Metrics {
        let em = self.units_per_em();
        let line = self.0.font.metrics().h_line();
        Metrics {
            ascent: line.map_or(0.8, |line| line.ascender.to_f64() / em),
            descent: line.map_or(0.2, |line| line.descender.to_f64().abs() / em),
            cap_height: self
                .glyph_for('H')
                .and_then(|id| self.ink(id))
                .map_or(0.7, |ink| ink.y1 / em),
        }
    }

    pub(crate) fn glyph_for(&self, character: char) -> Option<u16> {
        let id = self.0.font.charmap().map_unicode(character)?;
        u16::try_from(id.to_u32()).ok().filter(|&id| id != 0)
    }

    /// In ems.
    pub(crate) fn advance(&self, glyph: u16) -> f64 {
        f64::from(self.0.font.glyph_metrics().h_advance(glyph.into())) / self.units_per_em()
    }

    pub(crate) fn has_feature(&self, tag: &[u8; 4]) -> bool {
        let features = self
            .0
            .font
            .tables()
            .gsub()
            .and_then(|gsub| gsub.feature_list());
        features.is_ok_and(|list| {
            list.feature_records()
                .iter()
                .any(|record| record.feature_tag() == Tag::new(tag))
        })
    }

    pub(crate) fn is_color(&self) -> bool {
        !self.0.font.color_glyphs().is_empty()
    }

    /// The file, the face's index in it, and the weight that a variable font is set to.
    pub(crate) fn source(&self) -> (&FontData, u32, Option<f32>) {
        (&self.0.data, self.0.index, self.0.weight)
    }

    /// Replaces the buffer's characters with positioned glyphs, in the font's own units.
    pub(crate) fn shape(&self, buffer: &mut Buffer, features: &[Feature]) -> bool {
        let font = &self.0.font;
        let plan = {
            let mut plans = self.0.plans.lock();
            let (direction, script, language) =
                (buffer.direction(), buffer.script(), buffer.language());
            let key = ShapePlanKey::new(font, script, direction)
                .language(language)
                .features(features);
            plans
                .iter()
                .find(|plan| key.matches(plan))
                .cloned()
                .unwrap_or_else(|| {
                    let plan =
                        Arc::new(ShapePlan::new(font, direction, script, language, features));
                    plans.push(plan.clone());
                    plan
                })
        };
        harfrust::shape(
            &ShaperFont::new(font),
            buffer,
            ShapeOptions::new().features(features).plan(Some(&plan)),
        )
        .is_ok()
    }

    /// In the font's own units, with y up.
    pub(crate) fn outline(&self, glyph: u16) -> Arc<BezPath> {
        self.glyph_shape(glyph).outline
    }

    pub(crate) fn ink(&self, glyph: u16) -> Option<Rect> {
        self.glyph_shape(glyph).ink
    }

    fn glyph_shape(&self, glyph: u16) -> GlyphShape {
        remember(&self.0.glyphs, glyph, || {
            let mut pen = Pen(BezPath::new());
            if let Some(outline) = self.0.font.outline_glyphs().get(GlyphId::from(glyph))
                && outline
                    .draw(&DrawOptions::default(), DrawMemory::Scratch, &mut pen)
                    .is_err()
            {
                pen.0 = BezPath::new();
            }
            GlyphShape {
                ink: (!pen.0.is_empty()).then(|| pen.0.bounding_box()),
                outline: Arc::new(pen.0),
            }
        })
    }

    /// An emoji or another glyph with colours of its own, in the font's own units, with y up.
    pub(crate) fn color_glyph(&self, glyph: u16) -> Option<Arc<Drawing>> {
        remember(&self.0.color_glyphs, glyph, || {
            color_glyph::draw(self, glyph)
        })
    }
}

/// A font has at most 65,536 glyphs, which bounds these caches.
fn remember<T: Clone>(cache: &RwLock<HashMap<u16, T>>, glyph: u16, make: impl FnOnce() -> T) -> T {
    if let Some(known) = cache.read().get(&glyph) {
        return known.clone();
    }
    let made = make();
    cache.write().insert(glyph, made.clone());
    made
}

impl PartialEq for Font {
    fn eq(&self, other: &Self) -> bool {
        self.digest() == other.digest()
    }
}

impl fmt::Debug for Font {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name(NameId::POSTSCRIPT_NAME).unwrap_or_default())
    }
}

struct Pen(BezPath);

impl PathSink for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to((x, y));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to((x, y));
    }

    fn quad_to(&mut self, cx: f32, cy: f32, x: f32, y: f32) {
        self.0.quad_to((cx, cy), (x, y));
    }

    fn curve_to(&mut self, cx0: f32, cy0: f32, cx1: f32, cy1: f32, x: f32, y: f32) {
        self.0.curve_to((cx0, cy0), (cx1, cy1), (x, y));
    }

    fn close(&mut self) {
        self.0.close_path();
    }
}
