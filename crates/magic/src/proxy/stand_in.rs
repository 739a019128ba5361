//! Chooses the scene that a face shows while it has no art.

use crate::colors;
use crate::snapshot::FaceData;

/// How the emblem is shown for each type. The first that a face has decides.
const POSES: [(&str, &str); 8] = [
    ("Creature", "standing"),
    ("Planeswalker", "standing"),
    ("Vehicle", "standing"),
    ("Land", "absent"),
    ("Plane", "absent"),
    ("Instant", "burst"),
    ("Sorcery", "whirl"),
    ("Artifact", "plinth"),
];

/// The scenery that suits a face's colours.
pub(super) fn place(face: &FaceData) -> &'static str {
    let scheme = colors::automatic(face);
    let key = match scheme.kind {
        "gold" => "gold",
        // Two-colour cards of one pair do not all get the same place.
        _ => scheme.lines[face.name.len() % 2],
    };
    match key {
        "W" => "citadel",
        "U" => "sea",
        "B" => "swamp",
        "R" => "volcano",
        "G" => "forest",
        "gold" => "peaks",
        "artifact" => "forge",
        _ => "waste",
    }
}

/// The way of showing the emblem that suits a face's type.
pub(super) fn pose(face: &FaceData) -> &'static str {
    let fits = |kind: &str| face.has_type(kind) || face.has_subtype(kind);
    match POSES.iter().find(|(kind, _)| fits(kind)) {
        Some((_, pose)) => pose,
        None => "circle",
    }
}
