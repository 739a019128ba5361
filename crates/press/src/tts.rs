//! Tabletop Simulator's Saved Object.

use overhand_paint::kurbo::Size;
use serde_json::{Map, Value, json};

use crate::atlas::Atlas;
use crate::geometry::mm;

/// The size of a card at scale 1.
const UNSCALED: Size = Size::new(mm(56.0), mm(80.0));

/// One picture of many fronts, with the backs that go with them.
pub struct Sheet {
    /// The grid of its cells.
    pub atlas: Atlas,
    /// Where the game loads the fronts from.
    pub face_url: String,
    /// Where the game loads the backs from.
    pub back_url: String,
    /// Whether the backs are a sheet like the fronts', rather than one picture.
    pub has_unique_backs: bool,
}

/// One card of a deck.
pub struct Card {
    /// The name that its tooltip shows.
    pub name: String,
    /// The text that its tooltip shows.
    pub description: String,
    /// How many times it is in the deck.
    pub copies: u32,
    /// The index of its sheet among all the sheets.
    pub sheet: usize,
    /// The index of its cell on that sheet.
    pub cell: usize,
    /// Whether it was turned to stand in its cell.
    pub is_sideways: bool,
}

/// One pile on the table.
pub struct Deck {
    /// The name that its tooltip shows.
    pub name: String,
    /// The size of a card that stands upright.
    pub size: Size,
    /// The shape of its cards: `rectangle`, `circle` or `hexagon`.
    pub shape: &'static str,
    /// Its cards, from the top.
    pub cards: Vec<Card>,
}

/// The JSON of a Saved Object that has the decks in a row, face down.
pub fn saved_object(name: &str, decks: &[Deck], sheets: &[Sheet]) -> String {
    let mut objects = Vec::new();
    let mut right = 0.0;
    for deck in decks {
        // The game takes a card's proportions from its picture, so one scale serves both ways.
        let scale = deck.size.height / UNSCALED.height;
        let width = deck.size.width / UNSCALED.width * 2.3 + 0.5;
        right += width;
        let transform = json!({
            "posX": right - width / 2.0, "posY": 1.0, "posZ": 0.0,
            "rotX": 0.0, "rotY": 180.0, "rotZ": 180.0,
            "scaleX": scale, "scaleY": 1.0, "scaleZ": scale,
        });
        objects.push(
            PlacedDeck {
                deck,
                sheets,
                transform,
            }
            .object(),
        );
    }
    let save = json!({
        "SaveName": name,
        "GameMode": "",
        "Date": "",
        "Gravity": 0.5,
        "PlayArea": 0.5,
        "Table": "",
        "Sky": "",
        "Note": "",
        "Rules": "",
        "LuaScript": "",
        "LuaScriptState": "",
        "XmlUI": "",
        "ObjectStates": objects,
    });
    format!("{save:#}\n")
}

impl Card {
    /// The game counts sheets from 1.
    fn sheet_number(&self) -> usize {
        self.sheet + 1
    }

    /// The number by which the game finds its sheet and its cell.
    fn id(&self) -> usize {
        self.sheet_number() * 100 + self.cell
    }
}

/// A deck at its place on the table.
struct PlacedDeck<'a> {
    deck: &'a Deck,
    sheets: &'a [Sheet],
    transform: Value,
}

impl PlacedDeck<'_> {
    /// The deck as an object of the game, which has no decks of one card.
    fn object(&self) -> Value {
        let mut pile = Vec::new();
        for card in &self.deck.cards {
            pile.extend(std::iter::repeat_n(card, card.copies as usize));
        }
        if let [only] = pile[..] {
            return self.card_object("CardCustom", only);
        }
        let mut object = self.common_fields("Deck", &self.deck.name, "");
        object["SidewaysCard"] = pile.iter().all(|card| card.is_sideways).into();
        object["DeckIDs"] = pile.iter().map(|card| card.id()).collect();
        object["CustomDeck"] = self.sheets_of(&self.deck.cards);
        object["ContainedObjects"] = pile
            .iter()
            .map(|card| self.card_object("Card", card))
            .collect();
        object
    }

    fn card_object(&self, kind: &str, card: &Card) -> Value {
        let mut object = self.common_fields(kind, &card.name, &card.description);
        object["SidewaysCard"] = card.is_sideways.into();
        object["CardID"] = card.id().into();
        object["CustomDeck"] = self.sheets_of(std::slice::from_ref(card));
        object
    }

    fn common_fields(&self, kind: &str, name: &str, description: &str) -> Value {
        json!({
            "Name": kind,
            "Transform": self.transform,
            "Nickname": as_plain_text(name),
            "Description": as_plain_text(description),
            "ColorDiffuse": { "r": 0.713, "g": 0.713, "b": 0.713 },
            "Locked": false,
            "Grid": true,
            "Snap": true,
            "Autoraise": true,
            "Sticky": true,
            "Tooltip": true,
            "HideWhenFaceDown": true,
            "Hands": kind != "Deck",
        })
    }

    /// The sheets that some cards are on, by their numbers.
    fn sheets_of(&self, cards: &[Card]) -> Value {
        let shape_code = match self.deck.shape {
            "hexagon" => 3,
            "circle" => 4,
            _ => 0,
        };
        let mut sheets = Map::new();
        for card in cards {
            let sheet = &self.sheets[card.sheet];
            let entry = json!({
                "FaceURL": sheet.face_url,
                "BackURL": sheet.back_url,
                "NumWidth": sheet.atlas.columns,
                "NumHeight": sheet.atlas.rows,
                // Others then see the backs of a hand, and the sheet's last cell is free for a card.
                "BackIsHidden": true,
                "UniqueBack": sheet.has_unique_backs,
                "Type": shape_code,
            });
            sheets.insert(card.sheet_number().to_string(), entry);
        }
        sheets.into()
    }
}

/// Replaces square brackets, since the game reads `[b]` and `[ff0000]` as formatting.
fn as_plain_text(text: &str) -> String {
    text.replace('[', "(").replace(']', ")")
}
