//! Reads `table` in `game.json`.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use overhand_hud::color::{INK, PALETTE, PANEL, Rgb};
use overhand_json::Json;
use overhand_problem::{Kind, Problem, Text};
use serde::de::DeserializeOwned;

use super::arrange::{Placing, Unplaced, arrange};
use super::usual::{usual_tokens, usual_zones};
use super::{DeckFacts, MOST_SEATS, Seat, Setup, Shape, Side, Zone, capitalised};
use crate::geometry::Extent;
use crate::messages;
use crate::token::{Token, TokenKind};

const MOST_ZONES: usize = 64;
const MOST_TOKENS: usize = 16;
const LONGEST_ID: usize = 40;
const USUAL_SEATS: usize = 4;
const USUAL_MAGIC_SEATS: usize = 2;
const COORDINATES: RangeInclusive<f64> = -5000.0..=5000.0;
const ZONE_LENGTHS: RangeInclusive<f64> = 20.0..=5000.0;
/// The table leaves at least this much room for a card.
const SMALLEST_CARD: Extent = Extent::new(40.0, 40.0);
/// A seat cannot have one of these ids, since they mean something else in a layout.
const RESERVED_SEAT_IDS: [&str; 7] = [
    "all",
    "host",
    "players",
    "spectators",
    "spectator",
    "actor",
    "each",
];

type Result<T> = std::result::Result<T, Problem>;

impl Setup {
    /// Sets a game out as its `table` says, or as suits its decks. `seat_count` overrides the number of seats.
    pub fn read(
        table: Option<&Json>,
        decks: &[DeckFacts],
        seat_count: Option<usize>,
    ) -> Result<Self> {
        if let Some(table) = table {
            table.object()?;
        }
        let is_magic = decks.iter().any(|deck| deck.section.is_some());
        let seats = read_seats(
            table,
            seat_count,
            if is_magic {
                USUAL_MAGIC_SEATS
            } else {
                USUAL_SEATS
            },
        )?;
        let zones = read_zones(table, decks)?;
        let tokens = match list(table, "tokens", MOST_TOKENS)? {
            Some(tokens) => tokens.iter().map(read_token).collect::<Result<_>>()?,
            None => usual_tokens(decks),
        };
        let deal = match table {
            Some(table) => number(table, "deal", 0.0..=100.0)?.unwrap_or(0.0) as u32,
            None => 0,
        };
        Ok(Self {
            deal,
            is_magic,
            ..arrange(seats, zones, tokens, largest_card(decks))
        })
    }
}

/// How many seats a game of its own cards has, by its `table`.
pub fn seat_count(table: &Json) -> Result<usize> {
    Ok(read_seats(Some(table), None, USUAL_SEATS)?.len())
}

fn largest_card(decks: &[DeckFacts]) -> Extent {
    let mut largest = SMALLEST_CARD;
    for deck in decks {
        let (width, height) = deck.size;
        largest.width = largest.width.max(width);
        largest.height = largest.height.max(height);
    }
    largest
}

/// The seats that the game names come first, and any others are named after the colours that those leave.
fn read_seats(
    table: Option<&Json>,
    wanted_count: Option<usize>,
    usual_count: usize,
) -> Result<Vec<Seat>> {
    let mut taken = BTreeSet::from(RESERVED_SEAT_IDS.map(str::to_owned));
    let mut ids = Vec::new();
    for seat in list(table, "seats", MOST_SEATS)?.unwrap_or_default() {
        ids.push(new_id(seat, &mut taken)?);
    }
    let count = match wanted_count {
        Some(count) => count,
        None if ids.is_empty() => usual_count,
        None => ids.len(),
    };
    let spare_colors: Vec<&str> = PALETTE
        .iter()
        .map(|(name, _)| *name)
        .filter(|name| !taken.contains(*name))
        .collect();
    ids.extend(spare_colors.iter().map(|name| (*name).to_owned()));
    ids.truncate(count.min(MOST_SEATS));

    let mut seats = Vec::new();
    for (index, id) in ids.into_iter().enumerate() {
        let spare_color = spare_colors.get(index).and_then(|name| Rgb::parse(name));
        let color = Rgb::parse(&id).or(spare_color).unwrap_or(INK);
        seats.push(Seat {
            id,
            color: color.readable_on(PANEL).to_string(),
            ..Seat::default()
        });
    }
    Ok(seats)
}

fn read_zones(table: Option<&Json>, decks: &[DeckFacts]) -> Result<Vec<Unplaced<Zone>>> {
    let mut taken = BTreeSet::from(["hand".to_owned()]);
    let mut zones = match list(table, "zones", MOST_ZONES)? {
        Some(zones) => zones
            .iter()
            .map(|zone| read_zone(zone, decks, &mut taken))
            .collect::<Result<_>>()?,
        None => usual_zones(decks),
    };
    for Unplaced { item: zone, .. } in &mut zones {
        zone.is_supply = decks
            .iter()
            .any(|deck| deck.section == Some("tokens") && zone.starts_with(&deck.id));
    }
    Ok(zones)
}

fn read_zone(
    json: &Json,
    decks: &[DeckFacts],
    taken: &mut BTreeSet<String>,
) -> Result<Unplaced<Zone>> {
    let Some(id) = json.get("id") else {
        return Err(json.expected(messages::a_zone_with_an_id()));
    };
    let id = new_id(id, taken)?;
    let shape = word(json, "shape", messages::a_zone_shape())?.unwrap_or_default();
    let deck = text(json, "deck")?;
    if shape == Shape::Hand {
        return Err(json
            .get("shape")
            .unwrap_or(json)
            .expected(messages::a_zone_shape()));
    }
    if shape == Shape::Area
        && let Some(deck) = json.get("deck")
    {
        return Err(Problem::error(Kind::BadValue, messages::deck_in_area(&id))
            .hint(messages::make_it_a_stack_or_row())
            .at(deck.place.clone()));
    }
    if let Some(wanted) = &deck
        && !decks.iter().any(|deck| deck.id == *wanted)
    {
        return Err(
            Problem::error(Kind::BadValue, messages::zone_names_no_deck(wanted))
                .among(wanted, decks.iter().map(|deck| &*deck.id))
                .at(json.place.clone()),
        );
    }
    let usual_side = match shape {
        Shape::Area => None,
        Shape::Stack if deck.is_some() => Some(Side::Down),
        _ => Some(Side::Up),
    };
    let side = word(json, "side", messages::a_side())?.or(usual_side);
    let zone = Zone {
        name: text(json, "name")?.unwrap_or_else(|| capitalised(&id)),
        shuffle: boolean(json, "shuffle")?.unwrap_or(side == Some(Side::Down)),
        width: number(json, "width", ZONE_LENGTHS)?.unwrap_or(0.0),
        height: number(json, "height", ZONE_LENGTHS)?.unwrap_or(0.0),
        id,
        shape,
        deck,
        side,
        ..Zone::default()
    };
    Ok(Unplaced {
        item: zone,
        placing: read_placing(json)?,
    })
}

fn read_token(json: &Json) -> Result<Unplaced<Token>> {
    json.object()?;
    let kind = word(json, "kind", messages::a_token_kind())?.unwrap_or(TokenKind::Marker);
    let color = match json.get("color") {
        Some(color) => read_color(color)?.to_string(),
        None => String::new(),
    };
    let value = number(json, "value", -1e6..=1e6)?.unwrap_or(0.0) as i32;
    let label = text(json, "label")?.unwrap_or_default();
    Ok(Unplaced {
        item: Token::new(kind, label, color, value),
        placing: read_placing(json)?,
    })
}

fn read_color(json: &Json) -> Result<Rgb> {
    Rgb::parse(json.string()?).ok_or_else(|| json.expected(messages::a_token_color()))
}

fn read_placing(json: &Json) -> Result<Placing> {
    Ok(Placing {
        per_seat: boolean(json, "per_seat")?.unwrap_or(false),
        x: number(json, "x", COORDINATES)?,
        y: number(json, "y", COORDINATES)?,
    })
}

/// Reads the id of a seat or a zone, and adds it to those that are `taken`.
fn new_id(json: &Json, taken: &mut BTreeSet<String>) -> Result<String> {
    let id = json.string()?;
    let is_plain = id
        .chars()
        .all(|letter| letter.is_alphanumeric() || "_-".contains(letter));
    if id.is_empty() || id.len() > LONGEST_ID || !is_plain {
        return Err(json.expected(messages::a_short_name()));
    }
    if !taken.insert(id.to_owned()) {
        return Err(Problem::error(Kind::BadValue, messages::name_is_taken(id))
            .hint(messages::choose_another_name())
            .at(json.place.clone()));
    }
    Ok(id.to_owned())
}

fn list<'a>(table: Option<&'a Json>, key: &str, most: usize) -> Result<Option<&'a [Json]>> {
    let Some(list) = table.and_then(|table| table.get(key)) else {
        return Ok(None);
    };
    let items = list.array()?;
    if items.len() > most {
        return Err(list.expected(messages::a_list_of_at_most(most)));
    }
    Ok(Some(items))
}

fn number(json: &Json, key: &str, range: RangeInclusive<f64>) -> Result<Option<f32>> {
    let Some(value) = json.get(key) else {
        return Ok(None);
    };
    let number = value.number()?;
    if !range.contains(&number) {
        return Err(value.expected(messages::a_number_between(*range.start(), *range.end())));
    }
    Ok(Some(number as f32))
}

fn boolean(json: &Json, key: &str) -> Result<Option<bool>> {
    json.get(key).map(Json::boolean).transpose()
}

fn text(json: &Json, key: &str) -> Result<Option<String>> {
    match json.get(key) {
        Some(value) => Ok(Some(value.string()?.to_owned())),
        None => Ok(None),
    }
}

/// Reads one of the words that the enum `T` is written as.
fn word<T: DeserializeOwned>(json: &Json, key: &str, expected: Text) -> Result<Option<T>> {
    let Some(value) = json.get(key) else {
        return Ok(None);
    };
    match serde_json::from_value(value.to_value()) {
        Ok(word) => Ok(Some(word)),
        Err(_) => Err(value.expected(expected)),
    }
}
