//! Finds the formulas whose results an edit may have changed, directly or through other formulas.

use std::collections::{BTreeMap, BTreeSet};

use super::plan::{Growth, Plan};
use crate::formats::formula::{self, Area, Syntax, Token};
use crate::grid::Address;

/// The functions that can read cells which their arguments do not name.
const ROAMING_FUNCTIONS: [&str; 5] = [
    "INDIRECT",
    "OFFSET",
    "DUMMYFUNCTION",
    "GETPIVOTDATA",
    "EVALUATE",
];
/// The functions whose result depends on where a cell is.
const PLACED_FUNCTIONS: [&str; 3] = ["ROW", "COLUMN", "CELL"];
/// A formula with more tokens than this, once its names are spelled out, may read anything.
const MOST_TOKENS: usize = 4_096;
/// A block with up to this many cells is looked up cell by cell.
const SMALL_BLOCK: usize = 16;
/// After so many rounds over the large blocks, all that read one count as stale.
const MOST_ROUNDS: usize = 100;

/// A formula's text, with how it is written.
#[derive(Clone)]
pub(super) struct Written {
    pub text: String,
    pub syntax: Syntax,
}

/// A formula in a worksheet.
pub(super) struct FormulaCell {
    /// The position of its worksheet.
    pub worksheet: usize,
    /// The cells that it fills.
    pub results: Area,
    pub formula: Written,
}

/// One of Excel's tables.
pub(super) struct NamedTable {
    /// In lower case, as are its columns.
    pub name: String,
    pub worksheet: usize,
    pub area: Area,
    pub columns: Vec<String>,
}

/// All the formulas of a workbook, and the names that they can use.
#[derive(Default)]
pub(super) struct Formulas {
    pub worksheets: Vec<String>,
    pub cells: Vec<FormulaCell>,
    /// By their names in lower case. Each worksheet may give a name a meaning of its own.
    pub names: BTreeMap<String, Vec<Written>>,
    pub tables: Vec<NamedTable>,
}

/// A block of cells that a formula reads.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Block {
    worksheet: usize,
    area: Area,
    growth: Growth,
}

#[derive(Default)]
struct Inputs {
    blocks: Vec<Block>,
    reads_anything: bool,
    depends_on_place: bool,
}

/// A cell of the workbook. The order of the fields keeps each column together.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Position {
    worksheet: usize,
    column: u32,
    row: u32,
}

impl Position {
    fn new(worksheet: usize, address: Address) -> Self {
        let Address { row, column } = address;
        Self {
            worksheet,
            column,
            row,
        }
    }
}

impl Formulas {
    fn position_of(&self, worksheet: &str) -> Option<usize> {
        let wanted = worksheet.to_lowercase();
        self.worksheets
            .iter()
            .position(|name| name.to_lowercase() == wanted)
    }

    fn inputs(&self, cell: &FormulaCell) -> Inputs {
        let mut inputs = Inputs::default();
        let mut waiting = vec![&cell.formula];
        let mut seen_names = BTreeSet::new();
        let mut count = 0;
        while let Some(written) = waiting.pop() {
            let is_own = std::ptr::eq(written, &cell.formula);
            for token in formula::tokens(&written.text, written.syntax) {
                count += 1;
                let mut block = None;
                match token {
                    // What a loose reference inside a name means depends on where it is used.
                    Token::Reference(reference)
                        if reference.is_foreign || !is_own && !reference.is_fixed() =>
                    {
                        inputs.reads_anything |=
                            !reference.worksheet.is_some_and(|name| name.contains('['));
                    }
                    Token::Reference(reference) => {
                        let named = reference.worksheet.as_deref();
                        let worksheet =
                            named.map_or(Some(cell.worksheet), |name| self.position_of(name));
                        let area = reference.area();
                        block = worksheet.map(|worksheet| Block {
                            worksheet,
                            area,
                            growth: Growth::Stays,
                        });
                    }
                    Token::Function(name) => {
                        inputs.reads_anything |= ROAMING_FUNCTIONS.contains(&name.as_str())
                            || self.names.contains_key(&name.to_lowercase());
                        inputs.depends_on_place |= PLACED_FUNCTIONS.contains(&name.as_str());
                    }
                    Token::Name(name) => match self.names.get(&name) {
                        Some(meanings) if seen_names.insert(name.clone()) => {
                            waiting.extend(meanings)
                        }
                        Some(_) => {}
                        None => {
                            block = self.table_block(&name, "", cell);
                            inputs.reads_anything |= block.is_none();
                        }
                    },
                    Token::Table { name, brackets } => {
                        block =
                            self.table_block(&name, &written.text[brackets].to_lowercase(), cell);
                        inputs.reads_anything |= block.is_none();
                    }
                    // This makes a block that lies between two others.
                    Token::Sign(':') => inputs.reads_anything = true,
                    Token::Sign(_) | Token::Text(_) => {}
                }
                inputs.blocks.extend(block);
            }
            if count > MOST_TOKENS {
                inputs.reads_anything = true;
                break;
            }
        }
        inputs
    }

    /// The cells of a table that the brackets after its name choose.
    fn table_block(&self, name: &str, brackets: &str, cell: &FormulaCell) -> Option<Block> {
        let table = self.tables.iter().find(|table| table.name == name)?;
        let mut block = Block {
            worksheet: table.worksheet,
            area: table.area,
            growth: Growth::Grows,
        };
        if brackets.contains("[#this row]") {
            block.area.top = cell.results.top;
            block.area.bottom = cell.results.bottom;
            block.growth = Growth::Stays;
        }
        let is_named = |column: &String| brackets.contains(&format!("[{column}]"));
        // A name with a special character is written in another way, and would be missed.
        if !brackets.contains('\'')
            && let Some(first) = table.columns.iter().position(is_named)
            && let Some(last) = table.columns.iter().rposition(is_named)
        {
            block.area.left = table.area.left + first as u32;
            block.area.right = table.area.left + last as u32;
        }
        Some(block)
    }

    /// For each of the cells, whether the edit may change its result.
    pub fn stale(&self, plan: &Plan<'_>) -> Vec<bool> {
        let edited = self.position_of(plan.worksheet()).unwrap_or_default();
        let has_moved =
            |worksheet, area: Area| worksheet == edited && plan.moved(area.start()) != area.start();
        let mut spread = Spread {
            cells: &self.cells,
            stale: vec![false; self.cells.len()],
            changed: BTreeSet::new(),
            waiting: plan
                .typed_cells()
                .map(|cell| Position::new(edited, cell))
                .collect(),
            readers_of_cells: BTreeMap::new(),
            readers_of_blocks: BTreeMap::new(),
        };
        for (index, cell) in self.cells.iter().enumerate() {
            let inputs = self.inputs(cell);
            let mut is_stale = inputs.reads_anything
                || inputs.depends_on_place && has_moved(cell.worksheet, cell.results);
            for block in inputs.blocks {
                is_stale |= block.worksheet == edited && plan.disturbs(block.area, block.growth);
                is_stale |= inputs.depends_on_place && has_moved(block.worksheet, block.area);
                spread.add_reader(block, index);
            }
            if is_stale {
                spread.mark(&[index]);
            }
        }
        spread.run();
        spread.stale
    }
}

/// Follows a change from cell to cell. Formulas go by their positions among `cells`.
struct Spread<'a> {
    cells: &'a [FormulaCell],
    stale: Vec<bool>,
    changed: BTreeSet<Position>,
    /// The changed cells whose readers have not been marked yet.
    waiting: Vec<Position>,
    readers_of_cells: BTreeMap<Position, Vec<usize>>,
    readers_of_blocks: BTreeMap<Block, Vec<usize>>,
}

impl Spread<'_> {
    fn add_reader(&mut self, block: Block, reader: usize) {
        if block.area.cells().nth(SMALL_BLOCK).is_some() {
            return self
                .readers_of_blocks
                .entry(block)
                .or_default()
                .push(reader);
        }
        for cell in block.area.cells() {
            let position = Position::new(block.worksheet, cell);
            self.readers_of_cells
                .entry(position)
                .or_default()
                .push(reader);
        }
    }

    fn mark(&mut self, formulas: &[usize]) {
        for &index in formulas {
            if !std::mem::replace(&mut self.stale[index], true) {
                let cell = &self.cells[index];
                let results = cell.results.cells().take(crate::limits::MAX_ROWS);
                self.waiting
                    .extend(results.map(|result| Position::new(cell.worksheet, result)));
            }
        }
    }

    fn has_change_in(&self, block: Block) -> bool {
        let Block {
            worksheet, area, ..
        } = block;
        let mut column = area.left;
        let row = area.top;
        while let Some(next) = self
            .changed
            .range(
                Position {
                    worksheet,
                    column,
                    row,
                }..,
            )
            .next()
        {
            if next.worksheet != worksheet || next.column > area.right {
                break;
            }
            if (area.top..=area.bottom).contains(&next.row) {
                return true;
            }
            column = next.column + u32::from(next.row > area.bottom);
        }
        false
    }

    fn run(&mut self) {
        let mut round = 0;
        while !self.waiting.is_empty() {
            while let Some(position) = self.waiting.pop() {
                self.changed.insert(position);
                let readers = self.readers_of_cells.remove(&position).unwrap_or_default();
                self.mark(&readers);
            }
            round += 1;
            for (block, readers) in std::mem::take(&mut self.readers_of_blocks) {
                if round > MOST_ROUNDS || self.has_change_in(block) {
                    self.mark(&readers);
                } else {
                    self.readers_of_blocks.insert(block, readers);
                }
            }
        }
    }
}
