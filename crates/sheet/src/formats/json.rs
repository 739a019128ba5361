//! Cards as JSON objects, whose keys become columns.

use std::collections::HashMap;
use std::sync::Arc;

use overhand_json::{Json, Member, Value};
use overhand_problem::{Kind, Place, Problem, Spot};

use super::number::general;
use crate::grid::{Grid, GridBuilder, Usage};
use crate::limits::{Limit, MAX_CELLS, first_few};
use crate::messages;
use crate::table::Cell;
use crate::tidy::tidy;

/// Whether a text starts as JSON does. One bracket is not enough, since a CSV file may begin with
/// `[Name],[Cost]`.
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
    let content = json.get("cards").unwrap_or(&json);
    if let Value::Array(cards) = &content.value {
        return Ok(vec![read_deck(file.clone(), cards, &mut usage)?]);
    }
    let mut grids = Vec::new();
    for member in content.members() {
        if let Value::Array(cards) = &member.value.value
            && cards.iter().any(is_object)
        {
            let place = file.in_worksheet(member.key.clone());
            grids.push(read_deck(place, cards, &mut usage)?);
        }
    }
    if grids.is_empty() {
        return Err(Problem::error(Kind::BadSheet, messages::no_list_of_cards())
            .hint(messages::write_one_object_per_card())
            .at(json.place));
    }
    Ok(grids)
}

fn read_deck(place: Place, cards: &[Json], usage: &mut Usage) -> Result<Grid, Problem> {
    let mut grid = GridBuilder::new(place, *usage)?;
    let mut columns: HashMap<Arc<str>, u32> = HashMap::new();
    let mut problems = Vec::new();
    for (row, card) in (1..).zip(cards) {
        if !is_object(card) {
            problems.push(card.expected(messages::card_in_braces()));
        }
        for member in fields_of(card) {
            let new_column = columns.len() as u32;
            let column = *columns.entry(member.key.clone()).or_insert(new_column);
            if column == new_column {
                let header = tidy_or_refuse(&member.key, &member.key_place)?;
                grid.put_cell(0, column, Cell::plain(header, member.key_place.spot))?;
            }
            grid.put_cell(row, column, cell_of(&member.value)?)?;
        }
    }
    let mut grid = grid.finish(usage)?;
    // The cell for a key that a card lacks points at that card, where the key would be added.
    for line in grid.lines.iter_mut().filter(|line| line.row > 0) {
        for cell in &mut line.cells {
            if matches!(cell.spot, Spot::Cell { .. }) {
                cell.spot = cards[line.row as usize - 1].place.spot;
            }
        }
    }
    grid.is_records = true;
    grid.problems = first_few(problems);
    Ok(grid)
}

fn is_object(json: &Json) -> bool {
    matches!(json.value, Value::Object(_))
}

fn cell_of(json: &Json) -> Result<Cell, Problem> {
    let nested = match json.value {
        Value::Array(_) | Value::Object(_) => Some(Box::new(json.clone())),
        _ => None,
    };
    Ok(Cell {
        detail: None,
        text: tidy_or_refuse(&in_words(&json.value), &json.place)?,
        nested,
        spot: json.place.spot,
    })
}

fn tidy_or_refuse(text: &str, place: &Place) -> Result<Arc<str>, Problem> {
    tidy(text).ok_or_else(|| Limit::CellChars.passed_at(place.clone()))
}

/// A card's members, with those of its `attributes`. Where both have a key, the card's own wins.
fn fields_of(card: &Json) -> impl Iterator<Item = &Member> {
    const ATTRIBUTES: &str = "attributes";
    let direct = card
        .members()
        .iter()
        .filter(|member| &*member.key != ATTRIBUTES || !is_object(&member.value));
    let attributes = card.get(ATTRIBUTES).map(Json::members).unwrap_or_default();
    let nested = attributes
        .iter()
        .filter(|member| &*member.key == ATTRIBUTES || card.get(&member.key).is_none());
    direct.chain(nested)
}

/// Puts a value in plain words: `{"energy": 2, "gold": 1}` becomes `energy: 2, gold: 1`.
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
