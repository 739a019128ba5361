//! Makes a snapshot of one of Scryfall's card objects.

use serde_json::Value;

use crate::printed;
use crate::snapshot::{FaceData, Printed, Related, Snapshot};

const MAX_FACES: usize = 5;
/// Scryfall's names for the sizes of its scans, from the best for print.
const LARGE_SCANS: &[&str] = &["png", "large", "display", "normal"];
/// Scryfall's names for the sizes of its scans, from the best for a screen.
const SMALL_SCANS: &[&str] = &["normal", "grid", "large", "display", "png"];

impl Snapshot {
    /// Reads a card object of Scryfall's, in any language.
    pub fn new(card: &Value) -> Self {
        read_card(card, LARGE_SCANS)
    }

    /// Like [`Self::new`], with scans that are quick to fetch and too coarse to print.
    pub fn with_small_scans(card: &Value) -> Self {
        read_card(card, SMALL_SCANS)
    }
}

fn read_card(card: &Value, scan_sizes: &[&str]) -> Snapshot {
    let face_count = faces_of(card).len().min(MAX_FACES);
    let mut snapshot = Snapshot {
        id: text(card, "id"),
        oracle_id: oracle_id(card),
        name: text(card, "name"),
        layout: text(card, "layout"),
        set: text(card, "set"),
        collector_number: text(card, "collector_number"),
        rarity: text(card, "rarity"),
        released_at: text(card, "released_at"),
        faces: (0..face_count)
            .map(|index| read_face(card, index, scan_sizes))
            .collect(),
        related: read_related(card),
        ..Snapshot::default()
    };
    if !is_english(card) {
        let faces: Vec<Printed> = faces_of(card).iter().map(read_printed).collect();
        let faces = printed::mended(&snapshot.layout, &snapshot.faces, &faces);
        snapshot.printings.insert(text(card, "lang"), faces);
    }
    snapshot
}

fn read_face(card: &Value, index: usize, scan_sizes: &[&str]) -> FaceData {
    let face = &faces_of(card)[index];
    // What a card has only once lies beside its faces, and belongs to the first.
    let holder_of = |key: &str| {
        if face[key].is_null() && index == 0 {
            card
        } else {
            face
        }
    };
    let colors = if face["colors"].is_null() {
        &card["colors"]
    } else {
        &face["colors"]
    };
    let artist = face["artist"].as_str().or(card["artist"].as_str());
    let mut data = FaceData {
        name: text(face, "name"),
        mana_cost: text(face, "mana_cost"),
        type_line: text(face, "type_line"),
        oracle_text: text(face, "oracle_text"),
        colors: color_letters(colors),
        color_indicator: color_letters(&face["color_indicator"]),
        power: text(face, "power"),
        toughness: text(face, "toughness"),
        loyalty: text(face, "loyalty"),
        defense: text(face, "defense"),
        hand_modifier: text(face, "hand_modifier"),
        life_modifier: text(face, "life_modifier"),
        artist: artist.unwrap_or_default().to_owned(),
        ..FaceData::default()
    };
    if is_english(card) {
        data.flavor_text = text(holder_of("flavor_text"), "flavor_text");
    }
    if has_pictures(card) {
        let urls = &holder_of("image_uris")["image_uris"];
        data.art_url = first_url(urls, &["art_crop", "art"]);
        data.scan_url = first_url(urls, scan_sizes);
    }
    data
}

fn read_printed(face: &Value) -> Printed {
    Printed {
        name: text(face, "printed_name"),
        type_line: text(face, "printed_type_line"),
        text: text(face, "printed_text"),
        flavor_text: text(face, "flavor_text"),
    }
}

/// The tokens that a card makes, among which its emblems and dungeons are counted, and the card that it melds into.
fn read_related(card: &Value) -> Vec<Related> {
    let mut related = Vec::new();
    for part in items(&card["all_parts"]) {
        let type_line = text(part, "type_line");
        let kind = if type_line.starts_with("Emblem") || type_line.starts_with("Dungeon") {
            "token".to_owned()
        } else {
            text(part, "component")
        };
        if ["token", "meld_result"].contains(&kind.as_str()) && part["name"] != card["name"] {
            related.push(Related {
                id: text(part, "id"),
                name: text(part, "name"),
                kind,
            });
        }
    }
    related
}

fn text(json: &Value, key: &str) -> String {
    json[key].as_str().unwrap_or_default().to_owned()
}

fn items(list: &Value) -> &[Value] {
    list.as_array().map(Vec::as_slice).unwrap_or_default()
}

/// A card's faces. A card with only one is its own face.
fn faces_of(card: &Value) -> &[Value] {
    match items(&card["card_faces"]) {
        [] => std::slice::from_ref(card),
        faces => faces,
    }
}

fn color_letters(colors: &Value) -> String {
    items(colors).iter().filter_map(Value::as_str).collect()
}

/// The address of the first of these sizes that there is, or else empty text.
fn first_url(urls: &Value, sizes: &[&str]) -> String {
    let url = sizes.iter().find_map(|size| urls[size].as_str());
    url.unwrap_or_default().to_owned()
}

/// Where Scryfall has no scan of a printing, its pictures are stamped "Localized Image Not Available".
fn has_pictures(card: &Value) -> bool {
    card["image_status"] != "placeholder" && card["image_status"] != "missing"
}

fn is_english(card: &Value) -> bool {
    card["lang"]
        .as_str()
        .is_none_or(|language| language == "en")
}

/// The id that all printings of a card share. A card that lacks one goes by its name.
pub(crate) fn oracle_id(card: &Value) -> String {
    card["oracle_id"]
        .as_str()
        .or(card["card_faces"][0]["oracle_id"].as_str())
        .or(card["name"].as_str())
        .unwrap_or_default()
        .to_owned()
}
