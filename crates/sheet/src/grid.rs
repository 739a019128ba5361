//! The cells of one worksheet, whatever the format, before anything is known of their meaning.

mod emphasis;
mod formulas;
mod pictures;

use std::collections::{BTreeMap, HashMap};
use std::ops::RangeInclusive;
use std::sync::Arc;

use overhand_problem::{Kind, Place, Problem, Spot};

use crate::detail::{Detail, Formula};
use crate::limits::{
    Limit, MAX_CELLS, MAX_COLUMNS, MAX_ROWS, MAX_UNPACKED_BYTES, MAX_WORKSHEETS, first_few,
};
use crate::messages;
use crate::table::Cell;
use crate::tidy::tidy;
pub(crate) use emphasis::{Look, Run};
pub(crate) use formulas::LinkPiece;
pub(crate) use pictures::Floating;

/// One worksheet.
#[derive(Clone)]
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

/// One row that holds something.
#[derive(Clone, Default)]
pub(crate) struct Line {
    /// Counted from 0.
    pub row: u32,
    pub cells: Vec<Cell>,
    /// The width of the widest merged cell that starts here.
    pub merged_across: usize,
    /// Whether all its text is bold, as a header's often is.
    pub is_bold: bool,
}

/// What the file says about a column, apart from its cells.
#[derive(Clone, Copy, Default)]
pub(crate) struct ColumnFacts {
    pub hidden: bool,
    /// How many of its cells hold a formula.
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

    pub fn is_blank(&self) -> bool {
        self.filled().next().is_none()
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

/// The position of a cell, counted from 0.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Address {
    pub row: u32,
    pub column: u32,
}

/// A block of cells that the spreadsheet shows as one.
struct Merge {
    rows: RangeInclusive<u32>,
    columns: RangeInclusive<u32>,
}

/// Gathers the cells of a worksheet in any order, and refuses those that would pass a limit.
pub(crate) struct GridBuilder {
    pub place: Place,
    pub hidden: bool,
    usage: Usage,
    lines: BTreeMap<u32, Line>,
    width: usize,
    columns: Vec<ColumnFacts>,
    merges: Vec<Merge>,
    styled: BTreeMap<Address, emphasis::StyledCell>,
    formulas: Vec<(Address, Arc<Detail>)>,
    formula_details: HashMap<Formula, Arc<Detail>>,
    stale: Vec<Address>,
    linked: Vec<formulas::LinkedPicture>,
    floating: Vec<Floating>,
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
            hidden: false,
            usage,
            lines: BTreeMap::new(),
            width: 0,
            columns,
            merges: Vec::new(),
            styled: BTreeMap::new(),
            formulas: Vec::new(),
            formula_details: HashMap::new(),
            stale: Vec::new(),
            linked: Vec::new(),
            floating: Vec::new(),
            problems: Vec::new(),
        })
    }

    pub fn has_row(&self, row: u32) -> bool {
        // Cells nearly always come in order, so the last row is tried before a search.
        let is_last = self
            .lines
            .last_key_value()
            .is_some_and(|(&last, _)| last == row);
        is_last || self.lines.contains_key(&row)
    }

    fn text_at(&self, row: u32, column: u32) -> &str {
        let line = self.lines.get(&row);
        line.map_or("", |line| line.text(column as usize))
    }

    fn has_text(&self, row: u32, column: u32) -> bool {
        !self.text_at(row, column).is_empty()
    }

    fn cell_mut(&mut self, address: Address) -> Option<&mut Cell> {
        let line = self.lines.get_mut(&address.row)?;
        line.cells.get_mut(address.column as usize)
    }

    fn widen_lines(&mut self) {
        for line in self.lines.values_mut() {
            line.widen(self.width);
        }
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
        Err(limit.passed_at(self.place.with_spot(spot)))
    }

    /// Tidies a cell's text and stores it.
    pub fn put(&mut self, row: u32, column: u32, text: &str) -> Result<(), Problem> {
        self.put_tidied(row, column, tidy(text))
    }

    /// Stores what [`tidy`] gave, so that a text which many cells share is tidied only once.
    pub fn put_tidied(
        &mut self,
        row: u32,
        column: u32,
        text: Option<Arc<str>>,
    ) -> Result<(), Problem> {
        let Some(text) = text else {
            return Err(Limit::CellChars.passed_at(self.place.cell(row, column)));
        };
        if is_formula_error(&text) {
            return self.formula_error(row, column, &text);
        }
        if text.is_empty() {
            return Ok(());
        }
        self.put_cell(row, column, Cell::plain(text, Spot::Cell { row, column }))
    }

    pub fn put_cell(&mut self, row: u32, column: u32, cell: Cell) -> Result<(), Problem> {
        let new_rows = if self.has_row(row) { 0 } else { 1 };
        self.check_room(new_rows, column, cell.spot)?;
        self.usage.text_bytes += cell.text.len();
        if self.usage.text_bytes > MAX_UNPACKED_BYTES {
            return Err(Limit::UnpackedBytes.passed_at(self.place.with_spot(cell.spot)));
        }
        let column = column as usize;
        self.width = self.width.max(column + 1);
        let new_line = || Line {
            row,
            cells: Vec::with_capacity(self.width),
            merged_across: 0,
            is_bold: false,
        };
        let line = self.lines.entry(row).or_insert_with(new_line);
        line.widen(column);
        match line.cells.get_mut(column) {
            Some(earlier) => *earlier = cell,
            None => line.cells.push(cell),
        }
        Ok(())
    }

    pub fn hide_columns(&mut self, columns: RangeInclusive<u32>) {
        let start = *columns.start() as usize;
        let end = (*columns.end() as usize).saturating_add(1);
        for facts in self.columns.iter_mut().take(end).skip(start) {
            facts.hidden = true;
        }
    }

    pub fn formula_error(&mut self, row: u32, column: u32, error: &str) -> Result<(), Problem> {
        let problem = Problem::warning(Kind::BadCell, messages::formula_error(error))
            .hint(messages::mend_formula());
        self.report(row, column, problem)
    }

    pub fn formula_without_value(&mut self, row: u32, column: u32) -> Result<(), Problem> {
        let problem = Problem::warning(Kind::BadCell, messages::formula_without_result())
            .hint(messages::open_and_save_again());
        self.report(row, column, problem)
    }

    /// Notes a problem with one cell, which counts towards the limit on cells.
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
                .hint(messages::unmerge_cells()));
        }
        self.merges.push(Merge { rows, columns });
        Ok(())
    }

    /// Gives the grid, and leaves in `usage` what the file has used so far.
    pub fn finish(mut self, usage: &mut Usage) -> Result<Grid, Problem> {
        self.settle_links()?;
        self.widen_lines();
        self.settle_formulas();
        let cut_rows = self.settle_styles();
        self.spread_merged_cells()?;
        for row in cut_rows {
            self.lines.remove(&row);
        }
        self.settle_pictures()?;
        self.widen_lines();
        self.usage.cells += self.lines.len() * self.width;
        *usage = self.usage;
        self.columns.truncate(self.width);
        Ok(Grid {
            place: self.place,
            hidden: self.hidden,
            is_records: false,
            lines: self.lines.into_values().collect(),
            columns: self.columns,
            problems: first_few(self.problems),
        })
    }

    /// A value merged down applies to each row. A row that holds nothing else stays blank.
    fn spread_merged_cells(&mut self) -> Result<(), Problem> {
        let mut visited = 0;
        for Merge { rows, columns } in std::mem::take(&mut self.merges) {
            let top = *rows.start();
            let column = *columns.start();
            let Some(first) = self.lines.get_mut(&top) else {
                continue;
            };
            if first.text(column as usize).is_empty() {
                continue;
            }
            let value = first.cells[column as usize].clone();
            let width = (columns.end() - column) as usize + 1;
            first.merged_across = first.merged_across.max(width);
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

/// Whether a text is a formula's error in any language. An error keeps its text when a worksheet is
/// exported or pasted as values.
fn is_formula_error(text: &str) -> bool {
    const ERRORS: &str = "#REF! #N/A #VALUE! #DIV/0! #NAME? #NUM! #NULL! #SPILL! #CALC! #ERROR! \
        #BEZUG! #NV #WERT! #ZAHL! #VALEUR! #NOM? #NOMBRE! #¡REF! #¡VALOR! #¡DIV/0! #¿NOMBRE? #N/D #VALOR! #NOME? \
        #RIF! #VALORE! #VERW! #WAARDE! #NAAM? #N/B #ADR! #ARG! #NAZWA? #ССЫЛКА! #ЗНАЧ! #ДЕЛ/0! #ИМЯ? #Н/Д";
    text.starts_with('#') && ERRORS.split(' ').any(|error| error == text)
}
