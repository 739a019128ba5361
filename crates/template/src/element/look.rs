//! What any slot may have besides its content: a backdrop, a clip, a shadow, a turn.

use overhand_json::Json;
use overhand_paint::image::{Picture, Shadow};
use overhand_paint::kurbo::{Affine, Rect, Vec2};
use overhand_paint::{Blend, Color};

use super::Resolver;
use crate::language::BLENDS;
use crate::shapes::{Backdrop, FIGURES, Figure, Form};
use crate::values::{Fill, Result, between, flag, length, number, optional, pair, word};

pub(crate) struct Look {
    pub backdrop: Option<Backdrop>,
    pub clip: Option<Form>,
    pub mask: Option<MaskSource>,
    pub shadow: Option<Shadow>,
    pub opacity: f64,
    pub blend: Blend,
    /// A quarter turn, for which the content is laid out with its sides swapped.
    pub turn: Option<f64>,
    offset: Vec2,
    rotation: f64,
    mirror: Vec2,
}

pub(crate) enum MaskSource {
    Picture(Picture),
    Fill(Fill),
}

/// In the order of [`BLENDS`].
const BLEND_MODES: [Blend; 16] = {
    use Blend::*;
    [
        Normal, Multiply, Screen, Overlay, Darken, Lighten, ColorDodge, ColorBurn, HardLight,
        SoftLight, Difference, Exclusion, Hue, Saturation, Color, Luminosity,
    ]
};

const MIRRORS: &[(&str, Vec2)] = &[
    ("none", Vec2::new(1.0, 1.0)),
    ("horizontal", Vec2::new(-1.0, 1.0)),
    ("vertical", Vec2::new(1.0, -1.0)),
    ("both", Vec2::new(-1.0, -1.0)),
];

impl Resolver<'_> {
    /// A shape slot is its own backdrop.
    pub(super) fn look(&mut self, json: &Json, is_shape: bool) -> Result<Look> {
        let backdrop = json.get("background").or(is_shape.then_some(json));
        let backdrop = backdrop
            .map(|json| Backdrop::read(json, &self.colors))
            .transpose()?;
        let clip = optional(json, "clip", |clip| match flag(clip) {
            Ok(true) => Ok(Some(
                backdrop
                    .as_ref()
                    .map_or(Form::of(Figure::Rectangle), |backdrop| {
                        backdrop.form.clone()
                    }),
            )),
            Ok(false) => Ok(None),
            Err(_) if clip.object().is_ok() => Form::read(clip).map(Some),
            Err(_) => word(FIGURES)(clip).map(|figure| Some(Form::of(figure))),
        })?;
        let shadow = optional(json, "shadow", |json| {
            json.object()?;
            Ok(Shadow {
                offset: optional(json, "offset", |json| pair(json, length))?
                    .unwrap_or(Vec2::new(0.0, 4.0)),
                blur: optional(json, "blur", |json| {
                    length(json).map(|blur| blur.clamp(0.0, 1000.0))
                })?
                .unwrap_or(8.0),
                color: optional(json, "color", |json| self.colors.color(json))?
                    .unwrap_or(Color::BLACK.faded(0.4)),
            })
        })?;
        let mask = match json.get("mask") {
            Some(mask) if mask.object().is_ok() => Some(MaskSource::Fill(self.colors.fill(mask)?)),
            Some(mask) => self
                .file(mask.string()?, &mask.place, false)?
                .map(MaskSource::Picture),
            None => None,
        };
        let blend = optional(json, "blend", |json| {
            word(&BLENDS.iter().copied().zip(BLEND_MODES).collect::<Vec<_>>())(json)
        })?;
        Ok(Look {
            backdrop,
            clip: clip.flatten(),
            mask,
            shadow,
            opacity: optional(json, "opacity", between(0.0, 1.0))?.unwrap_or(1.0),
            blend: blend.unwrap_or(Blend::Normal),
            turn: optional(json, "turn", word(&[("left", -90.0), ("right", 90.0)]))?,
            offset: optional(json, "offset", |json| pair(json, length))?.unwrap_or_default(),
            rotation: optional(json, "rotate", number)?.unwrap_or(0.0),
            mirror: optional(json, "mirror", word(MIRRORS))?.unwrap_or(MIRRORS[0].1),
        })
    }
}

impl Look {
    /// The offset, rotation and mirroring of a slot that lies at `area`.
    pub fn transform(&self, area: Rect) -> Affine {
        let degrees = (self.rotation + self.turn.unwrap_or(0.0)).rem_euclid(360.0);
        if degrees == 0.0 && self.mirror == MIRRORS[0].1 {
            return Affine::translate(self.offset);
        }
        let (sin, cos) = libm::sincos(degrees.to_radians());
        let (sin, cos) = if degrees % 90.0 == 0.0 {
            (sin.round(), cos.round())
        } else {
            (sin, cos)
        };
        let center = Affine::translate(area.center().to_vec2());
        let flip = Affine::scale_non_uniform(self.mirror.x, self.mirror.y);
        (center * Affine::new([cos, sin, -sin, cos, 0.0, 0.0]) * flip * center.inverse())
            .then_translate(self.offset)
    }

    pub fn is_round(&self) -> bool {
        self.backdrop
            .as_ref()
            .is_some_and(|backdrop| backdrop.form.figure == Figure::Circle)
    }
}
