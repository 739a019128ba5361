//! What any slot may have besides its content: a backdrop, a clip, a shadow, a turn.

use overhand_json::Json;
use overhand_paint::image::{Picture, Shadow};
use overhand_paint::kurbo::{Affine, Rect, Vec2};
use overhand_paint::{Blend, Color};

use super::picture::IfMissing;
use super::{Resolver, SlotType};
use crate::fill::{Colors, Fill};
use crate::language::BLENDS;
use crate::shapes::{Backdrop, FIGURES, Figure, Form};
use crate::values::{Result, between, flag, length, number, optional, pair, word};

/// The properties that any type of slot may have.
pub(crate) struct Look {
    pub backdrop: Option<Backdrop>,
    pub clip: Option<Form>,
    pub mask: Option<MaskSource>,
    pub shadow: Option<Shadow>,
    pub opacity: f64,
    pub blend: Blend,
    /// The degrees of a quarter turn, for which the content is laid out with its sides swapped.
    pub turn: Option<f64>,
    offset: Vec2,
    rotation: f64,
    /// The scale along each axis, which is -1 where the slot is flipped.
    mirror: Vec2,
}

/// What a slot's `mask` takes its opacity from.
pub(crate) enum MaskSource {
    Picture(Picture),
    Fill(Fill),
}

/// The mode for each word of [`BLENDS`], in the same order.
const BLEND_MODES: [Blend; 16] = {
    use Blend::*;
    [
        Normal, Multiply, Screen, Overlay, Darken, Lighten, ColorDodge, ColorBurn, HardLight,
        SoftLight, Difference, Exclusion, Hue, Saturation, Color, Luminosity,
    ]
};

const TURNS: &[(&str, f64)] = &[("left", -90.0), ("right", 90.0)];

const UNMIRRORED: Vec2 = Vec2::new(1.0, 1.0);
const MIRRORS: &[(&str, Vec2)] = &[
    ("none", UNMIRRORED),
    ("horizontal", Vec2::new(-1.0, 1.0)),
    ("vertical", Vec2::new(1.0, -1.0)),
    ("both", Vec2::new(-1.0, -1.0)),
];

impl Resolver<'_> {
    pub(super) fn look(&mut self, json: &Json, slot_type: SlotType) -> Result<Look> {
        let backdrop = if let Some(background) = json.get("background") {
            Some(Backdrop::read(background, &self.colors)?)
        } else if slot_type == SlotType::Shape {
            // A shape slot is its own backdrop.
            Some(Backdrop::read(json, &self.colors)?)
        } else {
            None
        };
        let clip = match json.get("clip") {
            Some(clip) => read_clip(clip, backdrop.as_ref())?,
            None => None,
        };
        let shadow = optional(json, "shadow", |json| read_shadow(json, &self.colors))?;
        let mask = match json.get("mask") {
            Some(mask) => self.mask(mask)?,
            None => None,
        };
        Ok(Look {
            backdrop,
            clip,
            mask,
            shadow,
            blend: optional(json, "blend", read_blend)?.unwrap_or(Blend::Normal),
            opacity: optional(json, "opacity", between(0.0, 1.0))?.unwrap_or(1.0),
            turn: optional(json, "turn", word(TURNS))?,
            offset: optional(json, "offset", read_offset)?.unwrap_or_default(),
            rotation: optional(json, "rotate", number)?.unwrap_or(0.0),
            mirror: optional(json, "mirror", word(MIRRORS))?.unwrap_or(UNMIRRORED),
        })
    }

    /// Reads a gradient or a picture's file. A file that is missing gives a warning, and no mask.
    fn mask(&mut self, json: &Json) -> Result<Option<MaskSource>> {
        if json.object().is_ok() {
            return Ok(Some(MaskSource::Fill(self.colors.fill(json)?)));
        }
        let picture = self.file(json.string()?, &json.place, IfMissing::Warn)?;
        Ok(picture.map(MaskSource::Picture))
    }
}

/// Reads a shape, a shape's name, or a flag that asks for the backdrop's shape.
fn read_clip(json: &Json, backdrop: Option<&Backdrop>) -> Result<Option<Form>> {
    let form = match flag(json) {
        Ok(false) => return Ok(None),
        Ok(true) => match backdrop {
            Some(backdrop) => backdrop.form.clone(),
            None => Form::of(Figure::Rectangle),
        },
        Err(_) if json.object().is_ok() => Form::read(json)?,
        Err(_) => Form::of(word(FIGURES)(json)?),
    };
    Ok(Some(form))
}

fn read_shadow(json: &Json, colors: &Colors) -> Result<Shadow> {
    json.object()?;
    Ok(Shadow {
        offset: optional(json, "offset", read_offset)?.unwrap_or(Vec2::new(0.0, 4.0)),
        blur: optional(json, "blur", length)?
            .unwrap_or(8.0)
            .clamp(0.0, 1000.0),
        color: colors
            .color_at(json, "color")?
            .unwrap_or(Color::BLACK.faded(0.4)),
    })
}

fn read_offset(json: &Json) -> Result<Vec2> {
    pair(json, length)
}

fn read_blend(json: &Json) -> Result<Blend> {
    let choices: Vec<_> = BLENDS.iter().copied().zip(BLEND_MODES).collect();
    word(&choices)(json)
}

impl Look {
    /// The offset, rotation and mirroring of a slot that lies at `area`.
    pub fn transform(&self, area: Rect) -> Affine {
        let degrees = (self.rotation + self.turn.unwrap_or(0.0)).rem_euclid(360.0);
        if degrees == 0.0 && self.mirror == UNMIRRORED {
            return Affine::translate(self.offset);
        }
        let (mut sin, mut cos) = libm::sincos(degrees.to_radians());
        // Quarter turns are made exact, so that straight edges stay on their pixels.
        if degrees % 90.0 == 0.0 {
            sin = sin.round();
            cos = cos.round();
        }
        let rotation = Affine::new([cos, sin, -sin, cos, 0.0, 0.0]);
        let center = Affine::translate(area.center().to_vec2());
        let flip = Affine::scale_non_uniform(self.mirror.x, self.mirror.y);
        (center * rotation * flip * center.inverse()).then_translate(self.offset)
    }

    /// Whether the slot's backdrop is a disc.
    pub fn is_round(&self) -> bool {
        self.backdrop
            .as_ref()
            .is_some_and(|backdrop| backdrop.form.figure == Figure::Circle)
    }
}
