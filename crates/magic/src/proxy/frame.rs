//! The frame that a side is drawn in: its pack, variant, style, colours and emblem.

use overhand_json::Json;
use overhand_problem::{Kind, Problem};
use overhand_template::Datum;

use super::Builder;
use crate::design::{Auto, Layers};
use crate::keys::RULES_BOXES;
use crate::pack::{ORIGINAL, Pack, STYLES, USUAL};
use crate::snapshot::FaceData;
use crate::{Result, colors, flag, list, map, messages, text};

const USUAL_EMBLEM: &str = "round-star";

impl<'a> Builder<'a> {
    /// The pack that is chosen. If that is not installed, it gives a warning and the built-in one.
    pub(super) fn pack(&mut self, layers: &Layers<'_>) -> Result<&'a Pack> {
        let packs = self.context.packs;
        let id = layers
            .text(&["frame", "pack"])?
            .unwrap_or_else(|| USUAL.to_owned());
        if let Some(pack) = packs.iter().find(|pack| pack.id == id) {
            return Ok(pack);
        }
        let problem = Problem::warning(Kind::PackLacksLayout, messages::no_frame_pack(&id))
            .hint(messages::install_frame_pack())
            .suggest(&id, packs.iter().map(|pack| &*pack.id));
        let problem = at_choice(problem, layers.get(&["frame", "pack"]));
        let Some(built_in) = packs.iter().find(|pack| pack.id == USUAL) else {
            return Err(problem.into_error());
        };
        self.warnings.push(problem);
        Ok(built_in)
    }

    /// The variant that is chosen, if the pack has it, or else the pack's first.
    pub(super) fn variant(&mut self, layers: &Layers<'_>, pack: &Pack) -> Result<Option<String>> {
        if let Some(wanted) = layers.text(&["frame", "variant"])? {
            if pack.variants.contains(&wanted) {
                return Ok(Some(wanted));
            }
            // A collection may choose a variant of its pack while a card chooses another pack, and that is no fault.
            let is_in_any_pack = self
                .context
                .packs
                .iter()
                .any(|other| other.variants.contains(&wanted));
            if !is_in_any_pack {
                let problem = Problem::warning(
                    Kind::BadValue,
                    messages::no_frame_variant(&pack.id, &wanted),
                )
                .among(&wanted, pack.variants.iter().map(String::as_str));
                self.warnings
                    .push(at_choice(problem, layers.get(&["frame", "variant"])));
            }
        }
        Ok(pack.variants.first().cloned())
    }
}

/// Places a problem where the choice that caused it is written, if it is written anywhere.
fn at_choice(problem: Problem, choice: Option<&Json>) -> Problem {
    match choice {
        Some(json) => problem.at(json.place.clone()),
        None => problem,
    }
}

/// The built-in style that `style` is, or is like. An original whose scan is missing is drawn in the first style.
pub(super) fn base_style(style: &str, pack: &Pack, layers: &Layers<'_>) -> Result<&'static str> {
    let drawn = if style == ORIGINAL { STYLES[0] } else { style };
    if let Some(base) = pack.base_of(drawn) {
        return Ok(base);
    }
    let of_pack = pack.styles.iter().map(|(name, _)| name.as_str());
    let known = STYLES.into_iter().chain([ORIGINAL]).chain(of_pack);
    let problem =
        Problem::error(Kind::BadValue, messages::no_frame_style(style)).among(style, known);
    Err(at_choice(problem, layers.get(&["style"])))
}

/// The value that a template reads as `card.frame`.
pub(super) fn frame(face: &FaceData, layers: &Layers<'_>, pack: &Pack) -> Result<Datum> {
    let choice = layers.get(&["frame", "color"]);
    let scheme = colors::scheme(face, choice, pack)?;
    let has_crown = match layers.get(&["frame", "crown"]) {
        Some(json) if json.string() != Ok("auto") => json.boolean()?,
        _ => face.has_type("Legendary") && !face.has_type("Planeswalker"),
    };
    let rules_box = layers.word(&["frame", "rules_box"], RULES_BOXES, Auto::Decides)?;
    Ok(map([
        ("kind", text(scheme.kind)),
        ("body", list(scheme.body.map(text))),
        ("material", list(colors::materials(face, choice).map(text))),
        ("lines", list(scheme.lines.map(text))),
        ("bars", text(scheme.bars)),
        ("box", list(scheme.tints.map(text))),
        ("crown", flag(has_crown)),
        ("rules_box", text(rules_box.unwrap_or("auto"))),
    ]))
}

/// The mark on the type line, as either an `image` or an `icon`.
pub(super) fn emblem(layers: &Layers<'_>) -> Result<Datum> {
    let emblem = match layers.get(&["emblem"]) {
        Some(json) => text(json.string()?).at(json.place.clone()),
        None => text(USUAL_EMBLEM),
    };
    let is_file = emblem.text().contains(['.', '/', '\\']);
    if is_file {
        Ok(map([("image", emblem), ("icon", Datum::default())]))
    } else {
        Ok(map([("icon", emblem), ("image", Datum::default())]))
    }
}
