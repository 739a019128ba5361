//! What a Magic proxy has that other cards lack.

use overhand_json::Json;
use overhand_magic::{Design, Look};
use overhand_problem::{Kind, Place};

use super::Card;
use crate::deck::Deck;

/// What a proxy has that other cards lack.
pub struct Proxied {
    /// The frame or the finished picture that it is drawn with.
    pub look: Look,
    /// The language that it is made in, as Scryfall names it.
    pub language: &'static str,
    /// Its second face.
    pub second: Option<Card>,
    /// Set if the second face is a melded card that is cut in two. It says whether this card has the top half.
    pub meld_top: Option<bool>,
    /// What it is made from. There is none for a second face, and for a card that has not been looked up.
    pub recipe: Option<Recipe>,
}

/// What a proxy is made from.
#[derive(Clone)]
pub struct Recipe {
    /// The card's facts and the user's changes to them.
    pub design: Design,
    /// The design's file in the game's folder.
    pub file: Option<String>,
    /// The file of the collection that it is in.
    pub collection: Option<Json>,
    /// Its number in its collection, and how many that has.
    pub numbering: (usize, usize),
    /// How the decklist asks for it.
    pub listing: Listing,
}

/// What a decklist says of one card, which may have several lines there.
#[derive(Clone)]
pub struct Listing {
    /// The card's lasting key.
    pub key: String,
    /// The id of the deck that its part of the list makes.
    pub deck: String,
    /// The copies of all its lines together.
    pub copies: u32,
    /// The language that it is made in, as Scryfall names it.
    pub language: &'static str,
    /// Its first line, or for a token the line of the card that makes it.
    pub place: Place,
    /// The lines that name it. A token that was added for another card has none.
    pub lines: Vec<Place>,
}

impl Recipe {
    /// Whether the line at `place` names this card.
    pub fn is_asked_for_at(&self, place: &Place) -> bool {
        self.listing.lines.contains(place)
    }
}

impl Card {
    /// The language of a proxy's rules, as line breaking and quotation marks know it.
    pub fn language_tag(&self) -> Option<&str> {
        let is_english = self
            .warnings
            .iter()
            .any(|warning| warning.kind == Kind::NoOfficialText);
        self.proxy.as_ref().map(|proxy| match proxy.language {
            "zhs" => "zh",
            "zht" => "zh-hant",
            code if is_english && !["ja", "ko"].contains(&code) => "en",
            code => code,
        })
    }

    /// The lasting key of a proxy in `deck`. There is none where the deck has had to take another id than its own,
    /// since the key might then be another deck's card's too.
    pub fn proxy_key(&self, deck: &Deck) -> Option<&str> {
        let listing = &self.recipe()?.listing;
        if deck.id == listing.deck {
            Some(&listing.key)
        } else {
            None
        }
    }

    /// What a proxy is made from.
    pub fn recipe(&self) -> Option<&Recipe> {
        self.proxy.as_ref()?.recipe.as_ref()
    }
}
