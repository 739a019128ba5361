//! The cells of one worksheet, whatever the format, before anything is known of their meaning.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::Arc;

use overhand_problem::{Kind, Place, Problem, Spot};
use unicode_normalization::{UnicodeNormalization, is_nfc};

use crate::Cell;
use crate::limits::{
    Limit, MAX_CELL_CHARS, MAX_CELLS, MAX_COLUMNS, MAX_ROWS, MAX_UNPACKED_BYTES, MAX_WORKSHEETS,
    first_few,
};

pub(crate) struct Grid {
    pub place: Place,
    pub hidden: bool,
    /// The format itself says that the first line is the header and that every other is a card.
    pub is_records: bool,
    /// The rows that hold anything, in order, each with one cell for each column.
    pub lines: Vec<Line>,
    pub columns: Vec<ColumnFacts>,
    /// What is wrong with single cells. It matters only if the worksheet holds cards.
    pub problems: Vec<Problem>,
}

#[derive(Default)]
pub(crate) struct Line {
    /// Counted from 0.
    pub row: u32,
    pub cells: Vec<Cell>,
    /// The width of the widest merged cell that starts here.
    pub merged_across: usize,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct ColumnFacts {
    pub hidden: bool,
    pub formulas: usize,
}

impl Line {
    pub fn text(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| &cell.text)
    }

    /// The cells that hold anything, each with its column.
    pub fn filled(&self) -> impl Iterator<Item = (usize, &str)> {
        self.cells
            .iter()
            .map(|cell| &*cell.text)
            .enumerate()
            .filter(|(_, text)| !text.is_empty())
    }

    /// Adds empty cells up to `width`.
    pub fn widen(&mut self, width: usize) {
        let row = self.row;
        let missing = self.cells.len() as u32..width as u32;
        self.cells
            .extend(missing.map(|column| Cell::plain(Arc::default(), Spot::Cell { row, column })));
    }
}

/// What the worksheets of one file have used of the limits that they share.
#[derive(Clone, Copy, Default)]
pub(crate) struct Usage {
    worksheets: usize,
    cells: usize,
    text_bytes: usize,
}

pub(crate) struct GridBuilder {
    pub place: Place,
    usage: Usage,
    lines: BTreeMap<u32, Line>,
    width: usize,
    columns: Vec<ColumnFacts>,
    merges: Vec<(RangeInclusive<u32>, RangeInclusive<u32>)>,
    problems: Vec<Problem>,
}

impl GridBuilder {
    pub fn new(place: Place, mut usage: Usage) -> Result<Self, Problem> {
        usage.worksheets += 1;
        if usage.worksheets > MAX_WORKSHEETS {
            return Err(Limit::Worksheets.passed_at(place));
        }
        let columns = vec![ColumnFacts::default(); MAX_COLUMNS];
        Ok(Self {
            place,
            usage,
            lines: BTreeMap::new(),
            width: 0,
            columns,
            merges: Vec::new(),
            problems: Vec::new(),
        })
    }

    pub fn has_row(&self, row: u32) -> bool {
        self.lines
            .last_key_value()
            .is_some_and(|(&last, _)| last == row)
            || self.lines.contains_key(&row)
    }

    /// Refuses `new_rows` more rows that reach to `column`, if they would pass a limit.
    pub fn check_room(&self, new_rows: usize, column: u32, spot: Spot) -> Result<(), Problem> {
        let rows = self.lines.len().saturating_add(new_rows);
        let limit = if column as usize >= MAX_COLUMNS {
            Limit::Columns
        } else if rows > MAX_ROWS {
            Limit::Rows
        } else if self.usage.cells + rows * self.width.max(column as usize + 1) > MAX_CELLS {
            Limit::Cells
        } else {
            return Ok(());
        };
        Err(limit.passed_at(Place {
            spot,
            ..self.place.clone()
        }))
    }

    pub fn put(&mut self, row: u32, column: u32, text: &str) -> Result<(), Problem> {
        let text =
            tidy(text).ok_or_else(|| Limit::CellChars.passed_at(self.place.cell(row, column)))?;
        self.put_tidy(row, column, text)
    }

    /// Stores text that has been through [`tidy`].
    pub fn put_tidy(&mut self, row: u32, column: u32, text: Arc<str>) -> Result<(), Problem> {
        if is_formula_error(&text) {
            return self.formula_error(row, column, &text);
        }
        if text.is_empty() {
            return Ok(());
        }
        self.put_cell(row, column, Cell::plain(text, Spot::Cell { row, column }))
    }

    pub fn put_cell(&mut self, row: u32, column: u32, cell: Cell) -> Result<(), Problem> {
        self.check_room(usize::from(!self.has_row(row)), column, cell.spot)?;
        self.usage.text_bytes += cell.text.len();
        if self.usage.text_bytes > MAX_UNPACKED_BYTES {
            return Err(Limit::UnpackedBytes.passed_at(Place {
                spot: cell.spot,
                ..self.place.clone()
            }));
        }
        let column = column as usize;
        self.width = self.width.max(column + 1);
        let new_line = || Line {
            row,
            cells: Vec::with_capacity(self.width),
            merged_across: 0,
        };
        let line = self.lines.entry(row).or_insert_with(new_line);
        line.widen(column);
        match line.cells.get_mut(column) {
            Some(earlier) => *earlier = cell,
            None => line.cells.push(cell),
        }
        Ok(())
    }

    pub fn count_formula(&mut self, column: u32) {
        if let Some(facts) = self.columns.get_mut(column as usize) {
            facts.formulas += 1;
        }
    }

    pub fn hide_columns(&mut self, columns: RangeInclusive<u32>) {
        let through_last = self
            .columns
            .iter_mut()
            .take((*columns.end() as usize).saturating_add(1));
        through_last
            .skip(*columns.start() as usize)
            .for_each(|facts| facts.hidden = true);
    }

    pub fn formula_error(&mut self, row: u32, column: u32, error: &str) -> Result<(), Problem> {
        let problem = Problem::warning(
            Kind::BadCell,
            "this formula gives {error}, so the cell is read as empty",
        );
        self.report(
            row,
            column,
            problem
                .with("error", error)
                .hint("mend the formula in the spreadsheet"),
        )
    }

    pub fn formula_without_value(&mut self, row: u32, column: u32) -> Result<(), Problem> {
        let problem = Problem::warning(
            Kind::BadCell,
            "this formula has no saved result, so the cell is read as empty",
        );
        self.report(
            row,
            column,
            problem.hint("open the file in a spreadsheet program and save it again"),
        )
    }

    pub fn report(&mut self, row: u32, column: u32, problem: Problem) -> Result<(), Problem> {
        // A problem takes far more memory than a cell.
        const CELLS_PER_PROBLEM: usize = 10;
        self.usage.cells += CELLS_PER_PROBLEM;
        self.check_room(0, column, Spot::Cell { row, column })?;
        self.problems.push(problem.at(self.place.cell(row, column)));
        Ok(())
    }

    pub fn merge(
        &mut self,
        rows: RangeInclusive<u32>,
        columns: RangeInclusive<u32>,
    ) -> Result<(), Problem> {
        if rows.is_empty() || columns.is_empty() {
            return Ok(());
        }
        let length = |range: &RangeInclusive<u32>| u64::from(range.end() - range.start()) + 1;
        if length(&rows).saturating_mul(length(&columns)) > MAX_CELLS as u64
            || self.merges.len() >= MAX_CELLS
        {
            let place = self.place.cell(*rows.start(), *columns.start());
            return Err(Limit::Cells
                .passed_at(place)
                .hint("unmerge the cells that start here"));
        }
        self.merges.push((rows, columns));
        Ok(())
    }

    /// Leaves in `usage` what the file has used so far.
    pub fn finish(mut self, hidden: bool, usage: &mut Usage) -> Result<Grid, Problem> {
        self.lines
            .values_mut()
            .for_each(|line| line.widen(self.width));
        self.usage.cells += self.lines.len() * self.width;
        *usage = self.usage;
        self.spread_merged_cells()?;
        self.columns.truncate(self.width);
        Ok(Grid {
            place: self.place,
            hidden,
            is_records: false,
            lines: self.lines.into_values().collect(),
            columns: self.columns,
            problems: first_few(self.problems),
        })
    }

    /// A value merged down applies to each row. A row that holds nothing else stays blank.
    fn spread_merged_cells(&mut self) -> Result<(), Problem> {
        let mut visited = 0;
        for (rows, columns) in std::mem::take(&mut self.merges) {
            let (top, column) = (*rows.start(), *columns.start());
            let Some(first) = self.lines.get_mut(&top) else {
                continue;
            };
            let Some(value) = first
                .cells
                .get(column as usize)
                .filter(|cell| !cell.text.is_empty())
                .cloned()
            else {
                continue;
            };
            first.merged_across = first
                .merged_across
                .max((columns.end() - column) as usize + 1);
            for (_, line) in self.lines.range_mut(rows).skip(1) {
                // Only ranges that overlap can cover more cells than there are.
                visited += 1;
                if visited > MAX_CELLS {
                    return Err(Limit::Cells.passed_at(self.place.cell(top, column)));
                }
                line.cells[column as usize] = value.clone();
            }
        }
        Ok(())
    }
}

/// Trims, composes accents, and drops control characters but for `\n`. `None` if it is too long for a cell.
pub(crate) fn tidy(text: &str) -> Option<Arc<str>> {
    let is_blank =
        |c: char| c.is_whitespace() || c.is_control() || matches!(c, '\u{feff}' | '\u{200b}');
    let text = text.trim_matches(is_blank);
    if text.len() > MAX_CELL_CHARS && text.chars().nth(MAX_CELL_CHARS).is_some() {
        return None;
    }
    if text.is_empty() {
        return Some(Arc::default());
    }
    // Text pasted from a web page may have no other spaces than no-break ones, and would never wrap.
    if !text.is_ascii() && !text.contains(' ') && text.matches('\u{a0}').nth(2).is_some() {
        return tidy(&text.replace('\u{a0}', " "));
    }
    let is_plain_ascii = text.bytes().all(|byte| (b' '..=b'~').contains(&byte));
    if is_plain_ascii || (!text.contains(|c: char| c.is_control() && c != '\n') && is_nfc(text)) {
        return Some(text.into());
    }
    let text = text.replace("\r\n", "\n");
    let kept = text.chars().filter_map(|c| match c {
        '\n' | '\r' | '\u{b}' => Some('\n'),
        '\t' => Some(' '),
        _ => (!c.is_control()).then_some(c),
    });
    Some(kept.nfc().collect::<String>().into())
}

/// An error keeps its text when a worksheet is exported or pasted as values.
fn is_formula_error(text: &str) -> bool {
    const ERRORS: &str = "#REF! #N/A #VALUE! #DIV/0! #NAME? #NUM! #NULL! #SPILL! #CALC! #ERROR! \
        #BEZUG! #NV #WERT! #ZAHL! #VALEUR! #NOM? #NOMBRE! #¡REF! #¡VALOR! #¡DIV/0! #¿NOMBRE? #N/D #VALOR! #NOME? \
        #RIF! #VALORE! #VERW! #WAARDE! #NAAM? #N/B #ADR! #ARG! #NAZWA? #ССЫЛКА! #ЗНАЧ! #ДЕЛ/0! #ИМЯ? #Н/Д";
    text.starts_with('#') && ERRORS.split(' ').any(|error| error == text)
}
