//! Which of a pack's templates draws a card.

use crate::Snapshot;
use crate::snapshot::FaceData;

/// Scryfall's layouts in which each face is a side of the card.
const TWO_SIDED: [&str; 6] = [
    "transform",
    "modal_dfc",
    "double_faced_token",
    "reversible_card",
    "art_series",
    "battle",
];
/// Scryfall's layouts that have one face.
const ONE_FACED: [&str; 16] = [
    "normal",
    "token",
    "emblem",
    "saga",
    "class",
    "case",
    "leveler",
    "prototype",
    "mutate",
    "meld",
    "planar",
    "scheme",
    "vanguard",
    "host",
    "augment",
    "front_card",
];

/// The types that have a layout of their own, each with that layout.
const BY_TYPE: [(&str, &str); 8] = [
    ("Battle", "battle"),
    ("Dungeon", "dungeon"),
    ("Plane", "plane"),
    ("Phenomenon", "plane"),
    ("Scheme", "scheme"),
    ("Vanguard", "vanguard"),
    ("Emblem", "emblem"),
    ("Planeswalker", "planeswalker"),
];
/// The subtypes that have a layout of their own, each with that layout.
const BY_SUBTYPE: [(&str, &str); 3] = [("Saga", "saga"), ("Class", "class"), ("Case", "case")];
/// The first words of the rules that have a layout of their own, each with that layout.
const BY_RULE: [(&str, &str); 4] = [
    ("Level up", "leveler"),
    ("Station", "station"),
    ("Prototype ", "prototype"),
    ("Mutate ", "mutate"),
];

/// How a card's faces are shared among its sides.
#[derive(Clone, Copy)]
pub(crate) enum Arrangement {
    /// Each face is a side of the card.
    Sides,
    /// The faces share one side, in this layout.
    Halves(&'static str),
}

/// A card's arrangement, unless Scryfall gives it a layout that is not known here.
pub(crate) fn known_arrangement(card: &Snapshot) -> Option<Arrangement> {
    let layout = card.layout.as_str();
    if TWO_SIDED.contains(&layout) || (card.faces.len() < 2 && ONE_FACED.contains(&layout)) {
        return Some(Arrangement::Sides);
    }
    let [first, second, ..] = &card.faces[..] else {
        return None;
    };
    let halves = match layout {
        "split" if first.has_subtype("Room") => "room",
        "split" if second.oracle_text.starts_with("Aftermath") => "aftermath",
        "split" => "split",
        "flip" => "flip",
        "adventure" | "omen" | "prepare" => "adventure",
        _ => return None,
    };
    Some(Arrangement::Halves(halves))
}

/// The likeliest arrangement for a card of an unknown layout. A second face with a picture of its own is a side.
pub(crate) fn guessed_arrangement(card: &Snapshot) -> Arrangement {
    match &card.faces[..] {
        [] | [_] => Arrangement::Sides,
        [_, second, ..] if !second.art_url.is_empty() => Arrangement::Sides,
        [_, _] => Arrangement::Halves("adventure"),
        _ => Arrangement::Halves("split"),
    }
}

/// The layout for a face that is a whole side of its card.
pub(crate) fn of_side(card: &Snapshot, face: &FaceData) -> &'static str {
    match card.layout.as_str() {
        "art_series" | "front_card" => "art",
        "token" | "double_faced_token" => special_layout(face).unwrap_or("token"),
        _ => special_layout(face).unwrap_or("normal"),
    }
}

fn special_layout(face: &FaceData) -> Option<&'static str> {
    let by_type = BY_TYPE.iter().find(|(kind, _)| face.has_type(kind));
    let by_subtype = BY_SUBTYPE
        .iter()
        .find(|(subtype, _)| face.has_subtype(subtype));
    let by_rule = BY_RULE.iter().find(|(start, _)| face.has_rule(start));
    let (_, layout) = by_type.or(by_subtype).or(by_rule)?;
    Some(layout)
}

/// Whether cards of a layout are printed larger than others.
pub(crate) fn is_oversized(layout: &str) -> bool {
    ["plane", "scheme", "vanguard"].contains(&layout)
}
