//! Cards as JSON objects, whose keys become columns.

use std::collections::HashMap;
use std::sync::Arc;

use overhand_json::{Json, Member, Value};
use overhand_problem::{Kind, Place, Problem, Spot};

use super::number::general;
use crate::Cell;
use crate::grid::{Grid, GridBuilder, Usage, tidy};
use crate::limits::{Limit, MAX_CELLS};

/// A CSV file may begin with a bracket too, as in `[Name],[Cost]`.
pub(super) fn looks_like(text: &str) -> bool {
    let mut marks = text.chars().filter(|c| !c.is_whitespace());
    matches!(
        (marks.next(), marks.next()),
        (Some('['), Some('{' | ']' | '/')) | (Some('{'), Some('"' | '}' | '/'))
    )
}

pub(super) fn read(file: &Place, text: &str) -> Result<Vec<Grid>, Problem> {
    // The parser holds every value at once, and each but the first follows one of these.
    if text.bytes().filter(|byte| b",[{".contains(byte)).count() > MAX_CELLS {
        return Err(Limit::Cells.passed_at(file.clone()));
    }
    let json = overhand_json::parse(&file.file, text.as_bytes())?;
    let mut usage = Usage::default();
    if let Value::Array(cards) = &json.get("cards").unwrap_or(&json).value {
        return Ok(vec![read_deck(file.clone(), cards, &mut usage)?]);
    }
    let decks = json
        .get("cards")
        .unwrap_or(&json)
        .members()
        .iter()
        .filter_map(|member| match &member.value.value {
            Value::Array(cards) if cards.iter().any(|card| card.object().is_ok()) => {
                Some((&member.key, cards))
            }
            _ => None,
        });
    let grids =
        decks.map(|(name, cards)| read_deck(file.in_worksheet(name.clone()), cards, &mut usage));
    let grids = grids.collect::<Result<Vec<_>, _>>()?;
    if grids.is_empty() {
        return Err(
            Problem::error(Kind::BadSheet, "this JSON holds no list of cards")
                .hint("write one object for each card, as in `[{\"name\": \"Fox\", \"cost\": 2}]`")
                .at(json.place),
        );
    }
    Ok(grids)
}

fn read_deck(place: Place, cards: &[Json], usage: &mut Usage) -> Result<Grid, Problem> {
    let mut grid = GridBuilder::new(place, *usage)?;
    let mut columns: HashMap<Arc<str>, u32> = HashMap::new();
    let mut problems = Vec::new();
    for (row, card) in (1..).zip(cards) {
        if card.object().is_err() {
            problems.push(card.expected("a card in { }"));
        }
        for member in fields_of(card) {
            let next = columns.len() as u32;
            let column = *columns.entry(member.key.clone()).or_insert(next);
            if column == next {
                grid.put_cell(
                    0,
                    column,
                    Cell::plain(
                        checked(&member.key, &member.key_place)?,
                        member.key_place.spot,
                    ),
                )?;
            }
            let Json { value, place } = &member.value;
            let nested = matches!(value, Value::Array(_) | Value::Object(_))
                .then(|| Box::new(member.value.clone()));
            grid.put_cell(
                row,
                column,
                Cell {
                    text: checked(&in_words(value), place)?,
                    nested,
                    spot: place.spot,
                },
            )?;
        }
    }
    let mut grid = grid.finish(false, usage)?;
    // A key that a card lacks would be added to that card.
    for line in grid.lines.iter_mut().filter(|line| line.row > 0) {
        let absent = line
            .cells
            .iter_mut()
            .filter(|cell| matches!(cell.spot, Spot::Cell { .. }));
        absent.for_each(|cell| cell.spot = cards[line.row as usize - 1].place.spot);
    }
    Ok(Grid {
        is_records: true,
        problems: crate::limits::first_few(problems),
        ..grid
    })
}

fn checked(text: &str, place: &Place) -> Result<Arc<str>, Problem> {
    tidy(text).ok_or_else(|| Limit::CellChars.passed_at(place.clone()))
}

/// A card's members, with those of its `attributes`. Where both have a key, the card's own wins.
fn fields_of(card: &Json) -> impl Iterator<Item = &Member> {
    let is_attributes =
        |member: &Member| &*member.key == "attributes" && member.value.object().is_ok();
    let own = card
        .members()
        .iter()
        .filter(move |member| !is_attributes(member));
    let attributes = card.get("attributes").map_or(&[][..], Json::members);
    own.chain(
        attributes
            .iter()
            .filter(|member| &*member.key == "attributes" || card.get(&member.key).is_none()),
    )
}

/// `{"energy": 2, "gold": 1}` is `energy: 2, gold: 1`.
fn in_words(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::Bool(flag) => flag.to_string(),
        Value::Number(number) => general(*number),
        Value::String(text) => text.to_string(),
        Value::Array(items) => {
            let words: Vec<String> = items.iter().map(|item| in_words(&item.value)).collect();
            let are_sentences = words
                .iter()
                .any(|item| item.contains(", ") || item.ends_with(['.', '!', '。']));
            words.join(if are_sentences { "\n" } else { ", " })
        }
        Value::Object(members) => {
            let pairs = members
                .iter()
                .map(|member| format!("{}: {}", member.key, in_words(&member.value.value)));
            pairs.collect::<Vec<_>>().join(", ")
        }
    }
}
