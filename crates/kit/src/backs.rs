//! Gives every card of a deck a back that other cards have too. A unique back would identify a card that lies face
//! down.

use std::collections::BTreeMap;

use overhand_hud::view::Picture;
use overhand_rules::Face;

/// A card of one deck.
pub(crate) struct DeckCard {
    /// Its lasting key.
    pub key: String,
    pub face: Face,
    /// The template that draws its back.
    pub back_template: Option<String>,
}

/// One picture, as one template draws it.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct BackId {
    template: Option<String>,
    hash: String,
}

struct CountedBack {
    picture: Picture,
    /// How many different cards have it.
    count: usize,
}

/// Gives each card the commonest back of its template, or else of the deck. A different back of its own becomes its
/// other face.
pub(crate) fn share_backs(cards: &mut [DeckCard]) {
    let shared = shared_backs(cards);
    let deck_back = commonest(shared.values()).unwrap_or_else(|| plain_back(cards));
    let mut by_template = BTreeMap::new();
    for card in cards {
        let template = &card.back_template;
        if !by_template.contains_key(template) {
            let of_template = shared
                .iter()
                .filter(|(id, _)| id.template == *template)
                .map(|(_, back)| back);
            let back = commonest(of_template).unwrap_or_else(|| deck_back.clone());
            by_template.insert(template.clone(), back);
        }
        replace_back(&mut card.face, by_template[template].clone());
    }
}

/// The backs that several cards have. The only card of a deck has nothing to hide, so its back counts too.
fn shared_backs(cards: &[DeckCard]) -> BTreeMap<BackId, CountedBack> {
    let mut backs = BTreeMap::new();
    for card in cards {
        let picture = &card.face.back;
        if picture.hash.is_empty() {
            continue;
        }
        let id = BackId {
            template: card.back_template.clone(),
            hash: picture.hash.clone(),
        };
        let back = backs.entry(id).or_insert_with(|| CountedBack {
            picture: picture.clone(),
            count: 0,
        });
        back.count += 1;
    }
    if cards.len() > 1 {
        backs.retain(|_, back| back.count > 1);
    }
    backs
}

fn commonest<'a>(backs: impl Iterator<Item = &'a CountedBack>) -> Option<Picture> {
    let back = backs.max_by_key(|back| back.count)?;
    Some(back.picture.clone())
}

/// A back with no picture, in the shape of the tallest front.
fn plain_back(cards: &[DeckCard]) -> Picture {
    let tallest = cards
        .iter()
        .map(|card| &card.face.front)
        .max_by(|one, other| one.height.total_cmp(&other.height));
    Picture {
        hash: String::new(),
        ..tallest.cloned().unwrap_or_default()
    }
}

fn replace_back(face: &mut Face, shared: Picture) {
    let original = std::mem::replace(&mut face.back, shared);
    let shared = &face.back;
    // A back of another size is the shared one, turned for a landscape card, and so is no second face.
    let is_resized = !shared.hash.is_empty()
        && (original.width != shared.width || original.height != shared.height);
    let is_a_face = !original.hash.is_empty() && original != *shared && !is_resized;
    if is_a_face && face.other_face.is_none() {
        face.other_face = Some(original);
    }
}
