//! Finds what one shop would object to, beyond what any print would.

use overhand_paint::{Length, Node};
use overhand_press::in_millimetres;
use overhand_problem::{Kind, Problem, Text};
use overhand_template::Face;

use super::groups::{Group, Item};
use super::preset::Preset;
use crate::messages;

/// A picture may fall this far short of the shop's resolution, which allows for rounding.
const TOLERATED_SHARE_OF_DPI: f64 = 0.98;

/// A warning if the shop lists its sizes, and the group's is not one of them.
pub(super) fn check_size(group: &Group<'_>, preset: &Preset) -> Option<Problem> {
    if preset.sizes.is_empty() || preset.size_for(group.size, group.shape).is_some() {
        return None;
    }
    let shape = match group.shape {
        "rectangle" => messages::rectangle(),
        "circle" => messages::circle(),
        "hexagon" => messages::hexagon(),
        other => Text::verbatim(other),
    };
    let of_its_shape = preset.sizes.iter().filter(|size| size.shape == group.shape);
    let sizes: Vec<String> = of_its_shape.map(|size| in_millimetres(size.trim)).collect();
    let hint = if sizes.is_empty() {
        messages::check_with_shop()
    } else {
        messages::check_with_shop_or_use(&sizes.join(", "))
    };
    let wording = messages::shop_lacks_size(&preset.name, shape, &in_millimetres(group.size));
    let place = group.pile.deck.table.place.clone();
    Some(
        Problem::warning(Kind::WrongSize, wording)
            .hint(hint)
            .at(place),
    )
}

/// Adds the shop's warnings to a card. Each replaces any general warning of the same kind and place.
pub(super) fn check_card(item: &mut Item<'_>, preset: &Preset) {
    let mut warnings = Vec::new();
    for face in item.drawn.faces() {
        warnings.extend(texts_near_the_cut(face, preset));
        warnings.extend(coarse_pictures(face, preset));
    }
    let is_replaced = |old: &Problem| {
        warnings
            .iter()
            .any(|new| new.kind == old.kind && new.place == old.place)
    };
    item.drawn.problems.retain(|old| !is_replaced(old));
    item.drawn.problems.extend(warnings);
}

fn texts_near_the_cut(face: &Face, preset: &Preset) -> Vec<Problem> {
    // Half a pixel is allowed for rounding.
    let safe_zone = face.scene.size.to_rect().inset(0.5 - preset.safe);
    let mut warnings = Vec::new();
    for text in &face.texts {
        if text.ink.is_some_and(|ink| !safe_zone.contains_rect(ink)) {
            let margin = format!("{:.1}", Length::px(preset.safe).to_mm());
            let wording = messages::text_near_shops_cut(&text.slot, &margin);
            let mut warning = Problem::warning(Kind::OutsideSafeZone, wording)
                .hint(messages::move_slot_inwards_for_shop(&preset.name))
                .at(text.place.clone());
            warning.slot = Some(text.slot.clone());
            warnings.push(warning);
        }
    }
    warnings
}

fn coarse_pictures(face: &Face, preset: &Preset) -> Vec<Problem> {
    let leaves = face.scene.leaves();
    let mut warnings = Vec::new();
    for (image, place) in face.images.iter().filter(|(image, _)| image.is_file()) {
        let mut resolutions = Vec::new();
        for leaf in &leaves {
            if let Node::Image(placed) = leaf.node
                && placed.image.digest() == image.digest()
            {
                resolutions.push(placed.dpi(leaf.transform));
            }
        }
        // Only its finest use counts, since the middle of a nine-slice frame is meant to be stretched.
        if let Some(dpi) = resolutions.into_iter().reduce(f64::max)
            && dpi < preset.dpi * TOLERATED_SHARE_OF_DPI
        {
            let wording = messages::too_coarse_for_shop(image.name(), dpi.round());
            let warning = Problem::warning(Kind::LowResolution, wording)
                .hint(messages::shop_asks_for_dpi(&preset.name, preset.dpi))
                .at(place.clone());
            warnings.push(warning);
        }
    }
    warnings
}
