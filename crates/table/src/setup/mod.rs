//! Seats, zones and tokens, as `table` in `game.json` has them or as suits the decks.

mod arrange;

pub(crate) use arrange::{PLAIN_TOKEN, TOKEN};

use std::collections::BTreeSet;

use overhand_hud::color::{PALETTE, Rgb};
use overhand_json::Json;
use overhand_problem::{Kind, Problem};

use crate::protocol::{Shape, Side, Token, TokenKind};

pub const MOST_SEATS: usize = 10;
const MOST_ZONES: usize = 64;
const USUAL_LIFE: i32 = 20;
const COMMANDER_LIFE: i32 = 40;
const FARTHEST: f64 = 5000.0;
const TAKEN_NAMES: [&str; 7] = [
    "all",
    "host",
    "players",
    "spectators",
    "spectator",
    "actor",
    "each",
];

type Result<T> = std::result::Result<T, Problem>;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Setup {
    pub seats: Vec<Seat>,
    pub zones: Vec<Zone>,
    pub tokens: Vec<Token>,
    /// How many cards each seat starts with.
    pub deal: u32,
    pub size: (f32, f32),
    /// The largest card's.
    pub card: (f32, f32),
    /// Whether any deck is a Magic deck.
    pub is_magic: bool,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Seat {
    pub id: String,
    pub color: String,
    pub x: f32,
    pub y: f32,
    pub is_far: bool,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Zone {
    pub id: String,
    pub name: String,
    pub shape: Shape,
    pub seat: Option<String>,
    /// The deck that starts in it.
    pub deck: Option<String>,
    /// The side that cards take in it; none leaves that to the move.
    pub side: Option<Side>,
    pub shuffle: bool,
    /// Whether it holds a Magic deck's tokens, of which there is always one more.
    pub is_supply: bool,
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

#[derive(Default)]
pub struct DeckFacts {
    pub id: String,
    pub name: String,
    /// A Magic deck's `main`, `side` or `tokens`.
    pub section: Option<&'static str>,
    /// Whether it is a Commander deck, whose player starts with 40 life.
    pub is_commander: bool,
    /// Of its largest card, in millimetres.
    pub size: (f32, f32),
}

/// A zone or token before it has its place.
#[derive(Clone, Default)]
struct Plan<T> {
    thing: T,
    per_seat: bool,
    x: Option<f32>,
    y: Option<f32>,
}

pub fn capitalised(id: &str) -> String {
    let mut letters = id
        .chars()
        .map(|letter| if letter == '_' { ' ' } else { letter });
    letters
        .next()
        .into_iter()
        .flat_map(char::to_uppercase)
        .chain(letters)
        .collect()
}

pub(crate) fn hand_of(seat: &str) -> String {
    format!("{seat}.hand")
}

fn list<'a>(json: &'a Json, key: &str, most: usize) -> Result<Option<&'a [Json]>> {
    let Some(list) = json.get(key) else {
        return Ok(None);
    };
    let items = list.array()?;
    if items.len() > most {
        Err(list.expected(&format!("a list of at most {most}")))
    } else {
        Ok(Some(items))
    }
}

fn number(json: &Json, key: &str, least: f64, most: f64) -> Result<Option<f32>> {
    let read = |json: &Json| match json.number()? {
        number if (least..=most).contains(&number) => Ok(number as f32),
        _ => Err(json.expected(&format!("a number from {least} to {most}"))),
    };
    json.get(key).map(read).transpose()
}

fn text(json: &Json, key: &str) -> Result<Option<String>> {
    json.get(key)
        .map(|text| text.string().map(str::to_owned))
        .transpose()
}

fn word<T: serde::de::DeserializeOwned>(
    json: &Json,
    key: &str,
    expected: &str,
) -> Result<Option<T>> {
    json.get(key)
        .map(|word| serde_json::from_value(word.to_value()).map_err(|_| word.expected(expected)))
        .transpose()
}

fn name(json: &Json, taken: &mut BTreeSet<String>) -> Result<String> {
    let name = json.string()?;
    let is_plain = (1..=40).contains(&name.len())
        && name
            .chars()
            .all(|letter| letter.is_alphanumeric() || "_-".contains(letter));
    if !is_plain {
        return Err(json.expected("a short name of letters, digits, - and _"));
    }
    let problem = Problem::error(Kind::BadValue, "the name `{name}` is taken")
        .with("name", name)
        .hint("choose another");
    if taken.insert(name.to_owned()) {
        Ok(name.to_owned())
    } else {
        Err(problem.at(json.place.clone()))
    }
}

fn plan<T>(json: &Json, thing: T) -> Result<Plan<T>> {
    let per_seat = json.get("per_seat").map_or(Ok(false), Json::boolean)?;
    Ok(Plan {
        thing,
        per_seat,
        x: number(json, "x", -FARTHEST, FARTHEST)?,
        y: number(json, "y", -FARTHEST, FARTHEST)?,
    })
}

fn read_zone(json: &Json, decks: &[DeckFacts], taken: &mut BTreeSet<String>) -> Result<Plan<Zone>> {
    let id = name(
        json.get("id")
            .ok_or_else(|| json.expected("a zone with an `id`"))?,
        taken,
    )?;
    let shape = word(json, "shape", "stack, row or area")?.unwrap_or_default();
    let deck = text(json, "deck")?;
    if shape == Shape::Hand {
        return Err(json
            .get("shape")
            .unwrap_or(json)
            .expected("stack, row or area"));
    }
    if let Some(named) = json.get("deck").filter(|_| shape == Shape::Area) {
        let problem = Problem::error(Kind::BadValue, "a deck cannot start in the area `{zone}`")
            .with("zone", &id);
        return Err(problem
            .hint("make the zone a stack or a row, or take its `deck` away")
            .at(named.place.clone()));
    }
    if let Some(deck) = deck
        .as_ref()
        .filter(|deck| decks.iter().all(|own| own.id != **deck))
    {
        let problem =
            Problem::error(Kind::BadValue, "the game has no deck `{deck}`").with("deck", deck);
        return Err(problem
            .among(deck, decks.iter().map(|deck| &*deck.id))
            .at(json.place.clone()));
    }
    let usual_side = if deck.is_some() && shape == Shape::Stack {
        Side::Down
    } else {
        Side::Up
    };
    let side = word(json, "side", "up or down")?.or((shape != Shape::Area).then_some(usual_side));
    let zone = Zone {
        name: text(json, "name")?.unwrap_or_else(|| capitalised(&id)),
        shuffle: json
            .get("shuffle")
            .map_or(Ok(side == Some(Side::Down)), Json::boolean)?,
        width: number(json, "width", 20.0, FARTHEST)?.unwrap_or(0.0),
        height: number(json, "height", 20.0, FARTHEST)?.unwrap_or(0.0),
        ..Zone {
            id,
            shape,
            deck,
            side,
            ..Zone::default()
        }
    };
    plan(json, zone)
}

fn read_token(json: &Json) -> Result<Plan<Token>> {
    json.object()?;
    let kind = word(json, "kind", "marker, counter or die")?.unwrap_or(TokenKind::Marker);
    let color = |color: &Json| {
        Rgb::parse(color.string()?).ok_or_else(|| color.expected("a palette name or #rrggbb"))
    };
    let color = json
        .get("color")
        .map(color)
        .transpose()?
        .map(|color| color.to_string());
    let value = number(json, "value", -1e6, 1e6)?.unwrap_or(0.0) as i32;
    plan(
        json,
        Token::new(
            kind,
            text(json, "label")?.unwrap_or_default(),
            color.unwrap_or_default(),
            value,
        ),
    )
}

fn usual_zones(decks: &[DeckFacts]) -> Vec<Plan<Zone>> {
    let zone = |id: &str, name: &str, deck: Option<&DeckFacts>, side, per_seat| Plan {
        thing: Zone {
            id: id.to_owned(),
            name: name.to_owned(),
            shape: if id == "battlefield" {
                Shape::Area
            } else {
                Shape::Stack
            },
            deck: deck.map(|deck| deck.id.clone()),
            shuffle: side == Some(Side::Down),
            side,
            ..Zone::default()
        },
        per_seat,
        ..Plan::default()
    };
    let (mut taken, down, up) = (BTreeSet::new(), Some(Side::Down), Some(Side::Up));
    let mut id = |usual: &str, deck: &DeckFacts| {
        if taken.insert(usual.to_owned()) {
            usual.to_owned()
        } else {
            format!("{usual}-{}", deck.id)
        }
    };
    let each = decks.iter().map(|deck| match deck.section {
        Some("main") => zone(&id("library", deck), "Library", Some(deck), down, true),
        Some("side") => zone(&id("sideboard", deck), "Sideboard", Some(deck), down, true),
        Some(_) => zone(&id("tokens", deck), "Tokens", Some(deck), up, true),
        None => zone(
            &id("deck", deck),
            if decks.len() == 1 { "Deck" } else { &deck.name },
            Some(deck),
            down,
            false,
        ),
    });
    let mut zones: Vec<Plan<Zone>> = each.collect();
    if decks.iter().any(|deck| deck.section.is_some()) {
        zones.extend(
            ["graveyard", "exile", "command"].map(|id| zone(id, &capitalised(id), None, up, true)),
        );
        zones.push(zone("battlefield", "Battlefield", None, None, true));
    }
    zones.extend(
        decks
            .iter()
            .any(|deck| deck.section.is_none())
            .then(|| zone("discard", "Discard", None, up, false)),
    );
    zones
}

impl Setup {
    /// `seats` is how many there are to be, whatever the game says.
    pub fn read(json: Option<&Json>, decks: &[DeckFacts], seats: Option<usize>) -> Result<Self> {
        json.map(Json::object).transpose()?;
        let list = |key, most| json.map_or(Ok(None), |json| list(json, key, most));
        let is_magic = decks.iter().any(|deck| deck.section.is_some());

        let mut taken = TAKEN_NAMES.map(str::to_owned).into();
        let named = list("seats", MOST_SEATS)?
            .unwrap_or_default()
            .iter()
            .map(|seat| name(seat, &mut taken));
        let mut ids = named.collect::<Result<Vec<_>>>()?;
        let count = seats.unwrap_or(if ids.is_empty() {
            if is_magic { 2 } else { 4 }
        } else {
            ids.len()
        });
        let mut spare = PALETTE
            .into_iter()
            .filter(|(name, _)| !taken.contains(*name));
        ids.extend(
            spare
                .clone()
                .take(count.saturating_sub(ids.len()))
                .map(|(name, _)| name.to_owned()),
        );
        let seats = ids.into_iter().take(count.min(MOST_SEATS)).map(|id| {
            let next = spare.next().and_then(|(name, _)| Rgb::parse(name));
            let color = Rgb::parse(&id).or(next).unwrap_or(overhand_hud::color::INK);
            Seat {
                color: color.readable_on(overhand_hud::color::PANEL).to_string(),
                id,
                ..Seat::default()
            }
        });

        let mut taken = ["hand".to_owned()].into();
        let mut zones: Vec<Plan<Zone>> = match list("zones", MOST_ZONES)? {
            Some(zones) => zones
                .iter()
                .map(|zone| read_zone(zone, decks, &mut taken))
                .collect::<Result<_>>()?,
            None => usual_zones(decks),
        };
        for Plan { thing: zone, .. } in &mut zones {
            let holds_tokens = |deck: &DeckFacts| {
                deck.section == Some("tokens") && zone.deck.as_ref() == Some(&deck.id)
            };
            zone.is_supply = decks.iter().any(holds_tokens);
        }
        let starting_life = if decks.iter().any(|deck| deck.is_commander) {
            COMMANDER_LIFE
        } else {
            USUAL_LIFE
        };
        let life = Token::new(
            TokenKind::Counter,
            "Life".to_owned(),
            String::new(),
            starting_life,
        );
        let tokens = match list("tokens", MOST_ZONES / 4)? {
            Some(tokens) => tokens.iter().map(read_token).collect::<Result<_>>()?,
            None => Vec::from_iter(is_magic.then_some(Plan {
                thing: life,
                per_seat: true,
                x: None,
                y: None,
            })),
        };
        let deal = json
            .map_or(Ok(None), |json| number(json, "deal", 0.0, 100.0))?
            .unwrap_or(0.0) as u32;
        let card = decks.iter().fold((40.0_f32, 40.0_f32), |(w, h), deck| {
            (w.max(deck.size.0), h.max(deck.size.1))
        });
        Ok(Self {
            deal,
            is_magic,
            ..arrange::arranged(seats.collect(), zones, tokens, card)
        })
    }

    pub fn seat_ids(&self) -> Vec<String> {
        self.seats.iter().map(|seat| seat.id.clone()).collect()
    }

    pub fn zone_ids(&self) -> Vec<String> {
        self.zones.iter().map(|zone| zone.id.clone()).collect()
    }

    pub(crate) fn zone(&self, id: &str) -> Option<&Zone> {
        self.zones.iter().find(|zone| zone.id == id)
    }

    /// The seat's own deck, or the first shared one.
    pub(crate) fn deck_of(&self, seat: &str) -> Option<&Zone> {
        let decks = || {
            self.zones
                .iter()
                .filter(|zone| zone.deck.is_some() && zone.shape == Shape::Stack)
        };
        decks()
            .find(|zone| zone.seat.as_deref() == Some(seat))
            .or_else(|| decks().find(|zone| zone.seat.is_none()))
    }

    /// The seat's own discard pile, or the shared one.
    pub(crate) fn discard_of(&self, seat: Option<&str>) -> Option<&Zone> {
        let piles = || self.zones.iter().filter(|zone| zone.is_discard());
        piles()
            .find(|zone| zone.seat.as_deref() == seat)
            .or_else(|| piles().find(|zone| zone.seat.is_none()))
    }

    pub(crate) fn area_at(&self, x: f32, y: f32) -> Option<&Zone> {
        let holds = |zone: &&Zone| {
            (x - zone.x).abs() <= zone.width / 2.0 && (y - zone.y).abs() <= zone.height / 2.0
        };
        self.zones
            .iter()
            .filter(|zone| zone.shape == Shape::Area)
            .rfind(holds)
    }

    pub(crate) fn on_felt(&self, x: f32, y: f32) -> (f32, f32) {
        let within = |at: f32, size: f32| {
            if at.is_nan() {
                0.0
            } else {
                at.clamp(-size / 2.0, size / 2.0)
            }
        };
        (within(x, self.size.0), within(y, self.size.1))
    }
}

impl Zone {
    /// Its id without the seat's.
    pub(crate) fn own_id(&self) -> &str {
        self.id.rsplit('.').next().unwrap_or_default()
    }

    pub(crate) fn is_discard(&self) -> bool {
        matches!(self.own_id(), "discard" | "discards" | "graveyard")
    }
}

impl Token {
    /// `value` is a die's sides.
    pub(crate) fn new(kind: TokenKind, label: String, color: String, value: i32) -> Self {
        let sides = if kind != TokenKind::Die {
            0
        } else if value < 2 {
            6
        } else {
            value.min(1000)
        };
        let value = if kind == TokenKind::Die { sides } else { value };
        Self {
            id: 0,
            kind,
            x: 0.0,
            y: 0.0,
            label,
            color,
            value,
            sides: sides as u32,
            rolls: 0,
        }
    }
}
