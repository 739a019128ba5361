//! One face of a font: its names, its measures, its outlines and its shaping.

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

use crate::{Digest, Digester};

/// The bytes of a font file, which all its faces share.
pub(crate) type FontData = Arc<dyn AsRef<[u8]> + Send + Sync>;

/// One face at one weight. Cheap to clone.
#[derive(Clone)]
pub struct Font(Arc<Face>);

/// Where a face comes from.
pub(crate) struct FontSource {
    pub data: FontData,
    /// Which of the file's faces it is.
    pub index: u32,
    /// Where a variable font is set on its weight axis.
    pub weight: Option<f32>,
}

struct Face {
    font: skrifa::Font,
    source: FontSource,
    digest: Digest,
    plans: Mutex<Vec<Arc<ShapePlan>>>,
    /// A font has at most 65,536 glyphs, which bounds this cache.
    glyphs: RwLock<HashMap<u16, GlyphShape>>,
}

#[derive(Clone)]
struct GlyphShape {
    outline: Arc<BezPath>,
    ink: Option<Rect>,
}

/// Heights in ems, all positive.
#[derive(Debug, Clone, Copy)]
pub struct Metrics {
    /// How far a line reaches above the baseline.
    pub ascent: f64,
    /// How far a line reaches below the baseline.
    pub descent: f64,
    /// The height of a capital H.
    pub cap_height: f64,
}

impl Font {
    pub(super) fn new(data: FontData, index: u32, weight: Option<f32>) -> Option<Self> {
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
        Some(Self(Arc::new(Face {
            font,
            source: FontSource {
                data,
                index,
                weight,
            },
            digest,
            plans: Mutex::default(),
            glyphs: RwLock::default(),
        })))
    }

    /// The parsed font, for what this type has no method for.
    pub(crate) fn parsed(&self) -> &skrifa::Font {
        &self.0.font
    }

    /// A digest of the file, the face and the weight.
    pub fn digest(&self) -> Digest {
        self.0.digest
    }

    /// The name of its family.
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
        let names = self.0.font.names();
        Some(names.get(id)?.english_or_first()?.name().to_string())
    }

    pub(crate) fn units_per_em(&self) -> f64 {
        self.0.font.units_per_em().max(1).into()
    }

    /// Its heights, with usual values for those that it does not give.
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

    /// The glyph for a character, unless the font lacks it.
    pub(crate) fn glyph_for(&self, character: char) -> Option<u16> {
        let id = self.0.font.charmap().map_unicode(character)?;
        match id.to_u32() {
            0 => None,
            id => u16::try_from(id).ok(),
        }
    }

    /// How far a glyph moves the pen, in ems.
    pub(crate) fn advance(&self, glyph: u16) -> f64 {
        f64::from(self.0.font.glyph_metrics().h_advance(glyph.into())) / self.units_per_em()
    }

    /// Whether it has an OpenType feature that substitutes glyphs.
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

    /// Whether it has glyphs with colours of their own.
    pub(crate) fn is_color(&self) -> bool {
        !self.0.font.color_glyphs().is_empty()
    }

    /// Where it comes from.
    pub(crate) fn source(&self) -> &FontSource {
        &self.0.source
    }

    /// Replaces the buffer's characters with positioned glyphs, in the font's own units. Says whether
    /// that worked.
    pub(crate) fn shape(&self, buffer: &mut Buffer, features: &[Feature]) -> bool {
        let plan = self.plan_for(buffer, features);
        let options = ShapeOptions::new().features(features).plan(Some(&plan));
        harfrust::shape(&ShaperFont::new(&self.0.font), buffer, options).is_ok()
    }

    /// A plan is slow to make, so each is kept.
    fn plan_for(&self, buffer: &Buffer, features: &[Feature]) -> Arc<ShapePlan> {
        let font = &self.0.font;
        let direction = buffer.direction();
        let script = buffer.script();
        let language = buffer.language();
        let key = ShapePlanKey::new(font, script, direction)
            .language(language)
            .features(features);
        let mut plans = self.0.plans.lock();
        if let Some(plan) = plans.iter().find(|plan| key.matches(plan)) {
            return plan.clone();
        }
        let plan = Arc::new(ShapePlan::new(font, direction, script, language, features));
        plans.push(plan.clone());
        plan
    }

    /// A glyph's outline in the font's own units, with y up.
    pub(crate) fn outline(&self, glyph: u16) -> Arc<BezPath> {
        self.glyph_shape(glyph).outline
    }

    /// The box round a glyph's outline, unless it is blank.
    pub(crate) fn ink(&self, glyph: u16) -> Option<Rect> {
        self.glyph_shape(glyph).ink
    }

    fn glyph_shape(&self, glyph: u16) -> GlyphShape {
        if let Some(known) = self.0.glyphs.read().get(&glyph) {
            return known.clone();
        }
        let outline = self.read_outline(glyph).unwrap_or_default();
        let ink = if outline.is_empty() {
            None
        } else {
            Some(outline.bounding_box())
        };
        let shape = GlyphShape {
            outline: Arc::new(outline),
            ink,
        };
        self.0.glyphs.write().insert(glyph, shape.clone());
        shape
    }

    fn read_outline(&self, glyph: u16) -> Option<BezPath> {
        let outlines = self.0.font.outline_glyphs();
        let outline = outlines.get(GlyphId::from(glyph))?;
        let mut pen = Pen(BezPath::new());
        outline
            .draw(&DrawOptions::default(), DrawMemory::Scratch, &mut pen)
            .ok()?;
        Some(pen.0)
    }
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

/// Collects a glyph's outline.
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
