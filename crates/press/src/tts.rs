//! Tabletop Simulator's Saved Object.

use overhand_paint::kurbo::Size;
use serde_json::{Map, Value, json};

use crate::atlas::Atlas;
use crate::mm;

/// The size of a card at scale 1.
const UNSCALED: Size = Size::new(mm(56.0), mm(80.0));

pub struct Sheet {
    pub atlas: Atlas,
    pub face_url: String,
    pub back_url: String,
    /// Whether the backs are a sheet like the fronts', rather than one picture.
    pub has_unique_backs: bool,
}

pub struct Card {
    pub name: String,
    pub description: String,
    pub copies: u32,
    /// A position among all the sheets.
    pub sheet: usize,
    pub cell: usize,
    /// Whether it was turned to stand in its cell.
    pub is_sideways: bool,
}

pub struct Deck {
    pub name: String,
    /// Upright.
    pub size: Size,
    /// `rectangle`, `circle` or `hexagon`.
    pub shape: &'static str,
    pub cards: Vec<Card>,
}

pub fn saved_object(name: &str, decks: &[Deck], sheets: &[Sheet]) -> String {
    let mut left = 0.0;
    let objects = decks.iter().map(|deck| {
        // The game takes a card's proportions from its picture, so one scale serves both ways.
        let scale = deck.size.height / UNSCALED.height;
        let width = deck.size.width / UNSCALED.width * 2.3 + 0.5;
        left += width;
        object(
            deck,
            sheets,
            json!({
                "posX": left - width / 2.0, "posY": 1.0, "posZ": 0.0, "rotX": 0.0, "rotY": 180.0, "rotZ": 180.0,
                "scaleX": scale, "scaleY": 1.0, "scaleZ": scale,
            }),
        )
    });
    let objects: Vec<Value> = objects.collect();
    let save = json!({
        "SaveName": name, "GameMode": "", "Date": "", "Gravity": 0.5, "PlayArea": 0.5, "Table": "", "Sky": "", "Note": "",
        "Rules": "", "LuaScript": "", "LuaScriptState": "", "XmlUI": "", "ObjectStates": objects,
    });
    format!("{save:#}\n")
}

fn object(deck: &Deck, sheets: &[Sheet], transform: Value) -> Value {
    let id = |card: &Card| (card.sheet + 1) * 100 + card.cell;
    let entry = |card: &Card| {
        let Sheet {
            atlas,
            face_url,
            back_url,
            has_unique_backs,
        } = &sheets[card.sheet];
        let kind = match deck.shape {
            "hexagon" => 3,
            "circle" => 4,
            _ => 0,
        };
        // A hand shows others the back, as a real one does, which leaves the last cell free for a card.
        let sheet = json!({
            "FaceURL": face_url, "BackURL": back_url, "NumWidth": atlas.columns, "NumHeight": atlas.rows,
            "BackIsHidden": true, "UniqueBack": has_unique_backs, "Type": kind,
        });
        ((card.sheet + 1).to_string(), sheet)
    };
    let base = |kind: &str, name: &str, description: &str, is_sideways: bool| {
        json!({
            "Name": kind, "Transform": transform, "Nickname": as_plain_text(name), "Description": as_plain_text(description),
            "ColorDiffuse": { "r": 0.713, "g": 0.713, "b": 0.713 }, "Locked": false, "Grid": true, "Snap": true,
            "Autoraise": true, "Sticky": true, "Tooltip": true, "HideWhenFaceDown": true, "Hands": kind != "Deck",
            "SidewaysCard": is_sideways,
        })
    };
    let single = |kind: &str, card: &Card| {
        let mut object = base(kind, &card.name, &card.description, card.is_sideways);
        (object["CardID"], object["CustomDeck"]) =
            (id(card).into(), Map::from_iter([entry(card)]).into());
        object
    };
    let pile: Vec<&Card> = deck
        .cards
        .iter()
        .flat_map(|card| std::iter::repeat_n(card, card.copies as usize))
        .collect();
    if let [only] = pile[..] {
        return single("CardCustom", only);
    }
    let mut object = base(
        "Deck",
        &deck.name,
        "",
        pile.iter().all(|card| card.is_sideways),
    );
    object["DeckIDs"] = pile.iter().map(|card| id(card)).collect();
    object["CustomDeck"] = deck.cards.iter().map(entry).collect::<Map<_, _>>().into();
    object["ContainedObjects"] = pile.iter().map(|card| single("Card", card)).collect();
    object
}

/// The game reads `[b]` and `[ff0000]` as formatting.
fn as_plain_text(text: &str) -> String {
    text.replace('[', "(").replace(']', ")")
}
