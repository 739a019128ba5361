//! Which of a pack's templates draws a card.

use crate::Snapshot;
use crate::snapshot::FaceData;

const TWO_SIDED: [&str; 6] = [
    "transform",
    "modal_dfc",
    "double_faced_token",
    "reversible_card",
    "art_series",
    "battle",
];
const ONE_FACED: &str = "normal token emblem saga class case leveler prototype mutate meld planar scheme vanguard host augment front_card";

pub(crate) enum Arrangement {
    /// Each face is a side of the card.
    Sides,
    /// The faces share one side, in this layout.
    Halves(&'static str),
}

/// With whether the layout is a known one. A new one is taken for the most like it.
pub(crate) fn arrangement(card: &Snapshot) -> (Arrangement, bool) {
    let has_two_pictures = card
        .faces
        .get(1)
        .is_some_and(|face| !face.art_url.is_empty());
    let halves = match &*card.layout {
        layout if card.faces.len() < 2 || TWO_SIDED.contains(&layout) => {
            return (
                Arrangement::Sides,
                TWO_SIDED.contains(&layout) || ONE_FACED.split(' ').any(|known| known == layout),
            );
        }
        "split" if card.faces[0].has_subtype("Room") => "room",
        "split" if card.faces[1].oracle_text.starts_with("Aftermath") => "aftermath",
        "split" => "split",
        "flip" => "flip",
        "adventure" | "omen" | "prepare" => "adventure",
        _ if has_two_pictures => return (Arrangement::Sides, false),
        _ => {
            return (
                Arrangement::Halves(if card.faces.len() == 2 {
                    "adventure"
                } else {
                    "split"
                }),
                false,
            );
        }
    };
    (Arrangement::Halves(halves), true)
}

pub(crate) fn of_side(card: &Snapshot, face: &FaceData) -> &'static str {
    let has_line = |start: &str| face.oracle_text.lines().any(|line| line.starts_with(start));
    let by_type = [
        ("Battle", "battle"),
        ("Dungeon", "dungeon"),
        ("Plane", "plane"),
        ("Phenomenon", "plane"),
        ("Scheme", "scheme"),
    ];
    let by_type = by_type.into_iter().chain([
        ("Vanguard", "vanguard"),
        ("Emblem", "emblem"),
        ("Planeswalker", "planeswalker"),
    ]);
    let by_subtype = [("Saga", "saga"), ("Class", "class"), ("Case", "case")];
    let by_rules = [
        ("Level up", "leveler"),
        ("Station", "station"),
        ("Prototype ", "prototype"),
        ("Mutate ", "mutate"),
    ];
    let found = (by_type.filter(|(kind, _)| face.is(kind)))
        .chain(
            by_subtype
                .into_iter()
                .filter(|(subtype, _)| face.has_subtype(subtype)),
        )
        .chain(by_rules.into_iter().filter(|(start, _)| has_line(start)))
        .map(|(_, layout)| layout)
        .next();
    match &*card.layout {
        "art_series" | "front_card" => "art",
        "token" | "double_faced_token" => found.unwrap_or("token"),
        _ => found.unwrap_or("normal"),
    }
}

pub(crate) fn is_oversized(layout: &str) -> bool {
    ["plane", "scheme", "vanguard"].contains(&layout)
}
