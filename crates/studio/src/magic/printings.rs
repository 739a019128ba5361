//! Searches Scryfall for cards and printings to choose from.

use std::collections::HashMap;

use overhand_fetch::scryfall::Scryfall;
use overhand_magic::{ImageKind, Snapshot};
use overhand_project::files::LARGEST_FILE;
use overhand_store as store;
use serde_json::Value;

use crate::pictures::missing_picture;
use crate::protocol::{Printing, routes};
use crate::{Result, Studio};

const MOST_OFFERED: usize = 20_000;

impl Studio {
    /// One printing of each card that matches the words.
    pub fn search(&self, words: &str) -> Result<Vec<Printing>> {
        if words.trim().is_empty() {
            return Ok(Vec::new());
        }
        Ok(self.offer(&Scryfall::default().browse(words)?))
    }

    /// Every printing of a card.
    pub fn printings(&self, oracle_id: &str) -> Result<Vec<Printing>> {
        Ok(self.offer(&Scryfall::default().printings(oracle_id)?))
    }

    /// A picture of a printing. Only those that have been offered are fetched, so the page cannot choose an address.
    pub fn offered_image(&self, key: &str) -> Result<Vec<u8>> {
        let Some(url) = self.offered_images.lock().get(key).cloned() else {
            return Err(missing_picture(key));
        };
        store::read(&overhand_fetch::file(&url, false)?, &url, LARGEST_FILE)
    }

    /// Describes Scryfall's cards for the page, and lets it ask for their pictures.
    fn offer(&self, cards: &[Value]) -> Vec<Printing> {
        let mut offered = self.offered_images.lock();
        if offered.len() > MOST_OFFERED {
            offered.clear();
        }
        cards
            .iter()
            .map(|json| printing(json, &mut offered))
            .collect()
    }
}

fn printing(json: &Value, offered: &mut HashMap<String, String>) -> Printing {
    let card = Snapshot::with_small_scans(json);
    let type_lines: Vec<&str> = card.faces.iter().map(|face| &*face.type_line).collect();
    Printing {
        scans: offer_images(&card, ImageKind::Scan, offered),
        arts: offer_images(&card, ImageKind::Art, offered),
        set_name: json["set_name"].as_str().unwrap_or_default().to_owned(),
        type_line: type_lines.join(" // "),
        artist: card.faces[0].artist.clone(),
        oracle_id: card.oracle_id,
        name: card.name,
        set: card.set,
        number: card.collector_number,
    }
}

/// Notes a card's pictures of one kind as offered, and gives their addresses on this server.
fn offer_images(
    card: &Snapshot,
    wanted: ImageKind,
    offered: &mut HashMap<String, String>,
) -> Vec<String> {
    let mut addresses = Vec::new();
    for (_, kind, url) in card.images() {
        if kind == wanted {
            let key = Scryfall::key(url);
            addresses.push(routes::PRINTING_IMAGE.path.replace("{key}", &key));
            offered.insert(key, url.to_owned());
        }
    }
    addresses
}
