//! Decks made of combinations: a card for each way to pick one value from each list.

use std::sync::Arc;

use overhand_json::{Json, Member, Value};
use overhand_problem::{Kind, Problem};
use overhand_project::names;
use overhand_sheet::{
    Cell, Column, MAX_CELLS, MAX_COPIES, MAX_ROWS, Part, PartChoice, Row, Table, key_of,
};
use overhand_template::Datum;

use crate::{Result, messages};

/// A column with longer values than this holds lines of text, not badges.
const LONGEST_STAT: usize = 6;

/// One way to pick from a list: a value for each of some columns.
type Pick = Vec<Member>;

/// Whether the lists in `axes` add a column of this name.
pub(super) fn adds_column(axes: &Json, name: &str) -> bool {
    let key = key_of(name);
    for axis in axes.members() {
        let mut inner = axis
            .value
            .array()
            .unwrap_or_default()
            .iter()
            .flat_map(Json::members);
        if key_of(&axis.key) == key || inner.any(|member| key_of(&member.key) == key) {
            return true;
        }
    }
    false
}

/// A table that has each row of `base`, if there is one, with each combination of the lists in `axes`.
pub(super) fn table(base: Option<&Table>, axes: &Json, choices: &[PartChoice]) -> Result<Table> {
    let lists: Vec<Vec<Pick>> = axes.object()?.iter().map(picks).collect::<Result<_>>()?;
    let blank_row = [Row {
        cells: Vec::new(),
        copies: 1,
    }];
    let base_rows = base.map_or(&blank_row[..], |base| &base.rows);
    let mut table = match base {
        Some(base) => Table {
            reading: base.reading.clone(),
            ..Table::new(base.place.clone(), base.columns.clone(), Vec::new())
        },
        None => Table::new(axes.place.clone(), Vec::new(), Vec::new()),
    };
    add_columns(&mut table.columns, &lists, choices);
    let is_unnamed = table.columns.iter().all(|column| column.part != Part::Name);
    if is_unnamed {
        table.columns.push(column("name", Part::Name, axes));
    }

    let mut count = base_rows.len();
    for list in &lists {
        count = count.saturating_mul(list.len());
    }
    if count > MAX_ROWS || count.saturating_mul(table.columns.len()) > MAX_CELLS {
        return Err(too_many(axes));
    }
    let combinations = count / base_rows.len().max(1);
    for base_row in base_rows {
        for number in 0..combinations {
            let picked = combination(&lists, number);
            let mut row = combined_row(base_row, &picked, &table.columns, axes)?;
            if is_unnamed && let Some(last) = row.cells.last_mut() {
                last.text = name_of(&lists, &picked).into();
            }
            table.rows.push(row);
        }
    }
    Ok(table)
}

/// Adds a column for each key in the lists that has none.
fn add_columns(columns: &mut Vec<Column>, lists: &[Vec<Pick>], choices: &[PartChoice]) {
    let members: Vec<&Member> = lists.iter().flatten().flatten().collect();
    for member in &members {
        let key = key_of(&member.key);
        if columns.iter().any(|column| column.key == key) {
            continue;
        }
        let mut values = members.iter().filter(|other| other.key == member.key);
        let is_short = values.all(|other| text_of(&other.value).chars().count() <= LONGEST_STAT);
        let fallback = if is_short { Part::Stat } else { Part::Line };
        let part = part_of(&key, choices, columns).unwrap_or(fallback);
        columns.push(column(&member.key, part, &member.value));
    }
}

/// The pick from each list that has this number, where the last list changes fastest.
fn combination(lists: &[Vec<Pick>], mut number: usize) -> Vec<&Pick> {
    let mut picked = Vec::new();
    for list in lists.iter().rev() {
        picked.push(&list[number % list.len()]);
        number /= list.len();
    }
    picked.reverse();
    picked
}

fn combined_row(base: &Row, picked: &[&Pick], columns: &[Column], axes: &Json) -> Result<Row> {
    // A table has one file, so a value from `game.json` is placed at its row if the row is in a sheet.
    let row_spot = base.cells.first().map(|cell| cell.spot);
    let cell = |text: Arc<str>, json: &Json| Cell {
        detail: None,
        text,
        nested: None,
        spot: row_spot.unwrap_or(json.place.spot),
    };
    let mut row = base.clone();
    row.cells.resize(columns.len(), cell("".into(), axes));
    for member in picked.iter().copied().flatten() {
        let key = key_of(&member.key);
        let Some(at) = columns.iter().position(|column| column.key == key) else {
            continue;
        };
        row.cells[at] = cell(text_of(&member.value).into(), &member.value);
        if columns[at].part == Part::Copies {
            row.copies = match row.cells[at].text.parse() {
                Ok(copies) if copies <= MAX_COPIES => copies,
                _ => return Err(member.value.expected(messages::a_number_of_copies())),
            };
        }
    }
    Ok(row)
}

/// A name such as `red 7`, from the lists that have more than one value.
fn name_of(lists: &[Vec<Pick>], picked: &[&Pick]) -> String {
    let mut words = Vec::new();
    for (list, pick) in lists.iter().zip(picked) {
        if list.len() > 1
            && let Some(first) = pick.first()
        {
            words.push(text_of(&first.value));
        }
    }
    words.join(" ")
}

/// The ways to pick from one list, which is written as a range, an array or a single value.
fn picks(axis: &Member) -> Result<Vec<Pick>> {
    let pick = |json: &Json| match json.object() {
        Ok(members) => members.to_vec(),
        Err(_) => vec![Member {
            value: json.clone(),
            ..axis.clone()
        }],
    };
    if let Some([first, last]) = range_in(&axis.value) {
        if first > last {
            return Err(axis.value.expected(messages::a_rising_range()));
        }
        if first.abs_diff(last) >= MAX_ROWS as u32 {
            return Err(too_many(&axis.value));
        }
        let mut picks = Vec::new();
        for number in first..=last {
            picks.push(pick(&Json {
                value: Value::Number(number.into()),
                place: axis.value.place.clone(),
            }));
        }
        return Ok(picks);
    }
    match axis.value.array() {
        Ok([]) => Err(axis.value.expected(messages::a_list_with_a_value())),
        Ok(items) => Ok(items.iter().map(pick).collect()),
        Err(_) => Ok(vec![pick(&axis.value)]),
    }
}

/// The two ends of a text such as `1..9`.
fn range_in(json: &Json) -> Option<[i32; 2]> {
    let (first, last) = json.string().ok()?.split_once("..")?;
    Some([first.trim().parse().ok()?, last.trim().parse().ok()?])
}

fn too_many(json: &Json) -> Problem {
    Problem::error(
        Kind::TooLarge,
        messages::too_many_combinations(MAX_ROWS, MAX_CELLS),
    )
    .hint(messages::shorten_a_list())
    .at(json.place.clone())
}

fn text_of(json: &Json) -> String {
    match json.boolean() {
        Ok(flag) => flag.to_string(),
        Err(_) => Datum::from(json).text().to_owned(),
    }
}

/// The part that the user has chosen for a list's column or that its key names, unless another column has it.
fn part_of(key: &str, choices: &[PartChoice], known: &[Column]) -> Option<Part> {
    let part = match choices.iter().find(|choice| key_of(&choice.column) == key) {
        Some(choice) => choice.part,
        None if key == "suit" || key == "faction" => Part::Color,
        None => Part::from_name(key)?,
    };
    if part.is_single() && known.iter().any(|column| column.part == part) {
        return None;
    }
    Some(part)
}

fn column(header: &str, part: Part, json: &Json) -> Column {
    Column {
        header: header.to_owned(),
        key: key_of(header),
        label: names::title(header),
        part,
        translates: None,
        place: json.place.clone(),
    }
}
