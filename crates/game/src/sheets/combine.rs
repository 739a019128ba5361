//! Decks made of combinations: a card for each way to pick one value from each list.

use std::sync::Arc;

use overhand_json::{Json, Member, Value};
use overhand_problem::{Kind, Problem};
use overhand_project::names;
use overhand_sheet::{
    Cell, Column, MAX_CELLS, MAX_COPIES, MAX_ROWS, Part, PartChoice, Row, Table, key_of,
};
use overhand_template::Datum;

use crate::Result;

/// Longer values than this are lines of text, not badges.
const LONGEST_STAT: usize = 6;

/// One way to pick from a list: a value for each of some columns.
type Pick = Vec<Member>;

/// The names of the columns that `axes` adds.
pub(super) fn columns(axes: &Json) -> impl Iterator<Item = &str> {
    axes.members().iter().flat_map(|axis| {
        let inner = axis
            .value
            .array()
            .unwrap_or_default()
            .iter()
            .flat_map(Json::members);
        inner.chain([axis]).map(|member| &*member.key)
    })
}

/// Each row of `base`, if there is one, with each combination.
pub(super) fn table(base: Option<&Table>, axes: &Json, choices: &[PartChoice]) -> Result<Table> {
    let lists: Vec<Vec<Pick>> = axes.object()?.iter().map(picks).collect::<Result<_>>()?;
    let mut table = Table::new(axes.place.clone(), Vec::new(), Vec::new());
    let blank = [Row {
        cells: Vec::new(),
        copies: 1,
    }];
    let rows = base.map_or(&blank[..], |base| &base.rows);
    if let Some(base) = base {
        (table.place, table.columns) = (base.place.clone(), base.columns.clone());
    }
    let members = || lists.iter().flatten().flatten();
    for member in members() {
        let key = key_of(&member.key);
        if table.columns.iter().all(|column| column.key != key) {
            let is_short = members()
                .filter(|other| other.key == member.key)
                .all(|other| is_stat(&other.value));
            let part = part_of(&key, is_short, choices, &table.columns);
            table.columns.push(column(&member.key, part, &member.value));
        }
    }
    let is_unnamed = table.columns.iter().all(|column| column.part != Part::Name);
    if is_unnamed {
        table.columns.push(column("name", Part::Name, axes));
    }
    let count = lists
        .iter()
        .fold(rows.len(), |count, list| count.saturating_mul(list.len()));
    if count > MAX_ROWS || count.saturating_mul(table.columns.len()) > MAX_CELLS {
        return Err(too_many(axes));
    }

    let per_row = count / rows.len().max(1);
    for index in 0..count {
        let mut row = rows[index / per_row].clone();
        // A value that no sheet holds is placed at its row, since a table has one file.
        let spot = row.cells.first().map(|cell| cell.spot);
        let cell = |text: Arc<str>, json: &Json| Cell {
            text,
            nested: None,
            spot: spot.unwrap_or(json.place.spot),
        };
        row.cells.resize(table.columns.len(), cell("".into(), axes));
        let (mut span, mut name) = (per_row, Vec::new());
        for list in &lists {
            span /= list.len();
            let pick = &list[index / span % list.len()];
            name.extend(
                pick.first()
                    .filter(|_| list.len() > 1)
                    .map(|member| text_of(&member.value)),
            );
            for member in pick {
                let key = key_of(&member.key);
                let Some(at) = table.columns.iter().position(|column| column.key == key) else {
                    continue;
                };
                row.cells[at] = cell(text_of(&member.value).into(), &member.value);
                if table.columns[at].part == Part::Copies {
                    let copies = row.cells[at]
                        .text
                        .parse()
                        .ok()
                        .filter(|copies| *copies <= MAX_COPIES);
                    row.copies =
                        copies.ok_or_else(|| member.value.expected("a number of copies"))?;
                }
            }
        }
        if is_unnamed && let Some(last) = row.cells.last_mut() {
            last.text = name.join(" ").into();
        }
        table.rows.push(row);
    }
    Ok(table)
}

fn picks(axis: &Member) -> Result<Vec<Pick>> {
    let pick = |json: &Json| match json.object() {
        Ok(members) => members.to_vec(),
        Err(_) => vec![Member {
            value: json.clone(),
            ..axis.clone()
        }],
    };
    let range = axis.value.string().ok().and_then(|text| {
        let (first, last) = text.split_once("..")?;
        Some((
            first.trim().parse::<i32>().ok()?,
            last.trim().parse::<i32>().ok()?,
        ))
    });
    match (range, axis.value.array()) {
        (Some((first, last)), _) if first > last => {
            Err(axis.value.expected("a rising range, such as \"1..9\""))
        }
        (Some((first, last)), _) if first.abs_diff(last) >= MAX_ROWS as u32 => {
            Err(too_many(&axis.value))
        }
        (Some((first, last)), _) => {
            let number = |number: i32| Json {
                value: Value::Number(number.into()),
                place: axis.value.place.clone(),
            };
            Ok((first..=last).map(|value| pick(&number(value))).collect())
        }
        (None, Ok([])) => Err(axis.value.expected("a list with at least one value")),
        (None, Ok(items)) => Ok(items.iter().map(pick).collect()),
        (None, Err(_)) => Ok(vec![pick(&axis.value)]),
    }
}

fn too_many(json: &Json) -> Problem {
    let problem = Problem::error(
        Kind::TooLarge,
        "these combinations make over {rows} cards or {cells} cells",
    );
    problem
        .with("rows", MAX_ROWS)
        .with("cells", MAX_CELLS)
        .hint("shorten a list")
        .at(json.place.clone())
}

fn text_of(json: &Json) -> String {
    json.boolean().map_or_else(
        |_| Datum::from(json).text().to_owned(),
        |flag| flag.to_string(),
    )
}

fn is_stat(json: &Json) -> bool {
    text_of(json).chars().count() <= LONGEST_STAT
}

fn part_of(key: &str, is_short: bool, choices: &[PartChoice], known: &[Column]) -> Part {
    let chosen = choices
        .iter()
        .find(|choice| key_of(&choice.column) == key)
        .map(|choice| choice.part);
    let named = if key == "suit" || key == "faction" {
        Some(Part::Color)
    } else {
        Part::from_name(key)
    };
    let is_free =
        |part: &Part| !part.is_single() || known.iter().all(|column| column.part != *part);
    chosen
        .or(named)
        .filter(is_free)
        .unwrap_or(if is_short { Part::Stat } else { Part::Line })
}

fn column(header: &str, part: Part, json: &Json) -> Column {
    let (key, label) = (key_of(header), names::title(header));
    Column {
        header: header.to_owned(),
        key,
        label,
        part,
        translates: None,
        place: json.place.clone(),
    }
}
