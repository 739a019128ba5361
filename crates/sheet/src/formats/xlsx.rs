//! Excel workbooks since 2007.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::Arc;

use overhand_problem::Problem;

use super::archive::{Archive, Node, Tag, append, whole_number};
use super::number::NumberStyles;
use super::{damaged, not_a_spreadsheet};
use crate::grid::{Grid, GridBuilder, Usage, tidy};
use crate::limits::{Limit, MAX_CELLS, MAX_WORKSHEETS};

/// `None` stands for a text that is too long, which is refused at the cell that uses it.
type SharedStrings = Vec<Option<Arc<str>>>;

struct Worksheet {
    name: String,
    link: String,
    hidden: bool,
}

/// What the workbook's own part says.
#[derive(Default)]
struct Contents {
    worksheets: Vec<Worksheet>,
    /// Whether the writer left its formulas for a spreadsheet program to work out. Scripts store 0 for each meanwhile.
    asks_for_calculation: bool,
}

/// One part of the package, as another refers to it.
struct Link {
    kind: String,
    path: String,
}

pub(super) fn read(archive: &mut Archive<'_>) -> Result<Vec<Grid>, Problem> {
    let file = archive.file.clone();
    let path_of = |links: &BTreeMap<String, Link>, kind: &str| {
        links
            .values()
            .find(|link| link.kind == kind)
            .map(|link| link.path.clone())
    };
    let workbook = path_of(&links_of(archive, "")?, "officeDocument")
        .unwrap_or_else(|| "xl/workbook.xml".to_owned());
    if !workbook.ends_with(".xml") || !archive.has(&workbook) {
        return Err(not_a_spreadsheet(&file));
    }
    let mut styles = NumberStyles::default();
    let Contents {
        worksheets,
        asks_for_calculation,
    } = read_workbook(archive, &workbook, &mut styles)?;
    if worksheets.is_empty() {
        return Err(not_a_spreadsheet(&file));
    }
    let links = links_of(archive, &workbook)?;
    if let Some(path) = path_of(&links, "styles").filter(|path| archive.has(path)) {
        read_styles(archive, &path, &mut styles)?;
    }
    let strings = match path_of(&links, "sharedStrings").filter(|path| archive.has(path)) {
        Some(path) => read_strings(archive, &path)?,
        None => Vec::new(),
    };
    let mut usage = Usage::default();
    let mut grids = Vec::new();
    for worksheet in worksheets {
        let Some(link) = links
            .get(&worksheet.link)
            .filter(|link| link.kind == "worksheet")
        else {
            continue;
        };
        let mut grid = GridBuilder::new(file.in_worksheet(worksheet.name), usage)?;
        read_cells(
            archive,
            &link.path,
            &strings,
            &mut styles,
            asks_for_calculation,
            &mut grid,
        )?;
        grids.push(grid.finish(worksheet.hidden, &mut usage)?);
    }
    Ok(grids)
}

fn links_of(archive: &mut Archive<'_>, part: &str) -> Result<BTreeMap<String, Link>, Problem> {
    let (folder, name) = part.split_at(part.rfind('/').map_or(0, |slash| slash + 1));
    let path = format!("{folder}_rels/{name}.rels");
    let mut links = BTreeMap::new();
    if archive.has(&path) {
        archive.walk(&path, |node| {
            if let Node::Open("Relationship", tag) = node
                && let (Some(id), Some(kind), Some(target)) =
                    (tag.text("Id"), tag.text("Type"), tag.text("Target"))
                && links.len() < 16 * MAX_WORKSHEETS
            {
                let path = target
                    .strip_prefix('/')
                    .map_or_else(|| format!("{folder}{target}"), str::to_owned);
                links.insert(
                    id,
                    Link {
                        kind: kind.rsplit('/').next().unwrap_or_default().to_owned(),
                        path,
                    },
                );
            }
            Ok(())
        })?;
    }
    Ok(links)
}

fn read_workbook(
    archive: &mut Archive<'_>,
    path: &str,
    styles: &mut NumberStyles,
) -> Result<Contents, Problem> {
    let file = archive.file.clone();
    let mut contents = Contents::default();
    archive.walk(path, |node| {
        match node {
            Node::Open("workbookPr", tag) if tag.is_set("date1904") => {
                styles.count_days_from_1904()
            }
            Node::Open("calcPr", tag) => {
                contents.asks_for_calculation = tag.is_set("fullCalcOnLoad")
            }
            Node::Open("sheet", _) if contents.worksheets.len() == MAX_WORKSHEETS => {
                return Err(Limit::Worksheets.passed_at(file.clone()));
            }
            Node::Open("sheet", tag) => contents.worksheets.push(Worksheet {
                name: tag.text("name").unwrap_or_default(),
                link: tag.text("id").unwrap_or_default(),
                hidden: tag.text("state").is_some_and(|state| state != "visible"),
            }),
            _ => {}
        }
        Ok(())
    })?;
    Ok(contents)
}

fn read_styles(
    archive: &mut Archive<'_>,
    path: &str,
    styles: &mut NumberStyles,
) -> Result<(), Problem> {
    // Named styles and conditional formats use the same elements in lists of their own.
    let mut in_wanted_list = false;
    archive.walk(path, |node| {
        match node {
            Node::Open("numFmts" | "cellXfs", _) => in_wanted_list = true,
            Node::Close("numFmts" | "cellXfs") => in_wanted_list = false,
            Node::Open("numFmt", tag) if in_wanted_list => {
                if let (Some(id), Some(code)) = (tag.number("numFmtId"), tag.text("formatCode")) {
                    styles.define_format(id, code);
                }
            }
            Node::Open("xf", tag) if in_wanted_list => {
                styles.add_style(tag.number("numFmtId").unwrap_or(0))
            }
            _ => {}
        }
        Ok(())
    })
}

/// Gathers the text of a string or a value, without the reading aids of Japanese text.
#[derive(Default)]
struct Content {
    text: String,
    in_text: bool,
    in_reading_aid: bool,
}

impl Content {
    fn follow(&mut self, node: &Node<'_>) {
        match node {
            Node::Open("t" | "v", _) => self.in_text = true,
            Node::Close("t" | "v") => self.in_text = false,
            Node::Open("rPh", _) => self.in_reading_aid = true,
            Node::Close("rPh") => self.in_reading_aid = false,
            Node::Text(text) if self.in_text && !self.in_reading_aid => {
                append(&mut self.text, text)
            }
            _ => {}
        }
    }
}

fn read_strings(archive: &mut Archive<'_>, path: &str) -> Result<SharedStrings, Problem> {
    let file = archive.file.clone();
    let mut strings = Vec::new();
    let mut content = Content::default();
    archive.walk(path, |node| {
        match node {
            Node::Close("si") if strings.len() == MAX_CELLS => {
                return Err(Limit::Cells.passed_at(file.clone()));
            }
            Node::Close("si") => {
                strings.push(tidy(&unescape_controls(&content.text)));
                content.text.clear();
            }
            other => content.follow(&other),
        }
        Ok(())
    })?;
    Ok(strings)
}

#[derive(Default, Clone, Copy, PartialEq)]
enum ValueKind {
    #[default]
    Number,
    Shared,
    Text,
    Boolean,
    Error,
    Date,
}

#[derive(Default, Clone, Copy)]
struct OpenCell {
    row: u32,
    column: u32,
    style: usize,
    kind: ValueKind,
    has_formula: bool,
    has_value: bool,
}

impl OpenCell {
    /// A cell without an address follows the one before it.
    fn new(tag: &Tag<'_>, row: u32, column: u32) -> Self {
        let mut cell = Self {
            row,
            column,
            ..Self::default()
        };
        for (name, value) in tag.attributes() {
            match (name, &*value) {
                ("r", address) => {
                    (cell.row, cell.column) = parse_address(address).unwrap_or((row, column))
                }
                ("s", style) => cell.style = style.parse().unwrap_or(0),
                ("t", "s") => cell.kind = ValueKind::Shared,
                ("t", "str" | "inlineStr") => cell.kind = ValueKind::Text,
                ("t", "b") => cell.kind = ValueKind::Boolean,
                ("t", "e") => cell.kind = ValueKind::Error,
                ("t", "d") => cell.kind = ValueKind::Date,
                _ => {}
            }
        }
        cell
    }

    fn store(
        &self,
        value: &str,
        strings: &SharedStrings,
        styles: &mut NumberStyles,
        grid: &mut GridBuilder,
    ) -> Result<(), Problem> {
        let Self { row, column, .. } = *self;
        if self.has_formula {
            grid.count_formula(column);
        }
        if value.is_empty() {
            let gave_empty_text = self.kind == ValueKind::Text && self.has_value;
            return if self.has_formula && !gave_empty_text {
                grid.formula_without_value(row, column)
            } else {
                Ok(())
            };
        }
        match self.kind {
            ValueKind::Shared => match value
                .trim()
                .parse()
                .ok()
                .and_then(|index: usize| strings.get(index))
            {
                Some(Some(text)) => grid.put_tidy(row, column, text.clone()),
                Some(None) => Err(Limit::CellChars.passed_at(grid.place.cell(row, column))),
                None => Err(damaged(
                    &grid.place.cell(row, column),
                    "this cell's text is missing",
                )),
            },
            ValueKind::Text => grid.put(row, column, &unescape_controls(value)),
            ValueKind::Boolean => grid.put(
                row,
                column,
                if matches!(value, "0" | "false") {
                    "FALSE"
                } else {
                    "TRUE"
                },
            ),
            ValueKind::Error => grid.formula_error(row, column, value),
            ValueKind::Date => grid.put(
                row,
                column,
                value.split_once("T00:00:00").map_or(value, |(day, _)| day),
            ),
            ValueKind::Number => match value.trim().parse() {
                Ok(number) => grid.put(row, column, &styles.show(number, self.style)),
                Err(_) => grid.put(row, column, value),
            },
        }
    }
}

fn read_cells(
    archive: &mut Archive<'_>,
    path: &str,
    strings: &SharedStrings,
    styles: &mut NumberStyles,
    asks_for_calculation: bool,
    grid: &mut GridBuilder,
) -> Result<(), Problem> {
    // The formulas that give 0 are only believed if some other formula gives anything else.
    let mut zeros = Vec::new();
    let mut has_results = false;
    let (mut row, mut next_column) = (0_u32, 0_u32);
    let mut cell = OpenCell::default();
    let mut content = Content::default();
    archive.walk(path, |node| {
        content.follow(&node);
        match node {
            Node::Open("row", tag) => {
                row = tag
                    .number("r")
                    .map_or(row, |number| number.saturating_sub(1))
            }
            Node::Close("row") => (row, next_column) = (row.saturating_add(1), 0),
            Node::Open("c", tag) => {
                cell = OpenCell::new(&tag, row, next_column);
                next_column = cell.column.saturating_add(1);
                content.text.clear();
            }
            Node::Open("f", _) => cell.has_formula = true,
            Node::Open("v" | "is", _) => cell.has_value = true,
            Node::Close("c") if asks_for_calculation && cell.has_formula && content.text == "0" => {
                if zeros.len() == MAX_CELLS {
                    return Err(Limit::Cells.passed_at(grid.place.cell(cell.row, cell.column)));
                }
                zeros.push(cell);
            }
            Node::Close("c") => {
                has_results |= cell.has_formula && !content.text.is_empty();
                cell.store(&content.text, strings, styles, grid)?;
            }
            Node::Open("col", tag) if tag.is_set("hidden") => {
                if let (Some(first @ 1..), Some(last @ 1..)) =
                    (tag.number("min"), tag.number("max"))
                {
                    grid.hide_columns(first - 1..=last - 1);
                }
            }
            Node::Open("mergeCell", tag) => {
                let range = tag.text("ref").unwrap_or_default();
                if let Some((from, to)) = range.split_once(':')
                    && let (Some((top, left)), Some((bottom, right))) =
                        (parse_address(from), parse_address(to))
                {
                    grid.merge(top..=bottom, left..=right)?;
                }
            }
            _ => {}
        }
        Ok(())
    })?;
    for zero in zeros {
        if has_results {
            zero.store("0", strings, styles, grid)?;
        } else {
            OpenCell {
                has_value: false,
                ..zero
            }
            .store("", strings, styles, grid)?;
        }
    }
    Ok(())
}

/// `C2` is row 1 and column 2.
fn parse_address(address: &str) -> Option<(u32, u32)> {
    let (letters, digits) =
        address.split_at(address.bytes().take_while(u8::is_ascii_alphabetic).count());
    let column = letters.bytes().fold(0_u32, |column, letter| {
        column
            .saturating_mul(26)
            .saturating_add(u32::from(letter.to_ascii_uppercase() - b'A') + 1)
    });
    Some((
        whole_number(digits)?.checked_sub(1)?,
        column.checked_sub(1)?,
    ))
}

/// Excel writes a character that XML cannot hold as `_x000D_`.
fn unescape_controls(text: &str) -> Cow<'_, str> {
    if !text.contains("_x") {
        return text.into();
    }
    let mut plain = String::new();
    let mut rest = text;
    while let Some((before, after)) = rest.split_once("_x") {
        plain.push_str(before);
        let code = after
            .get(..5)
            .and_then(|code| u32::from_str_radix(code.strip_suffix('_')?, 16).ok());
        match code.and_then(char::from_u32) {
            Some(character) => {
                plain.push(character);
                rest = &after[5..];
            }
            None => {
                plain.push_str("_x");
                rest = after;
            }
        }
    }
    (plain + rest).into()
}
