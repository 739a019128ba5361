//! The records of one worksheet.

use std::ops::RangeInclusive;

use overhand_problem::Problem;

use super::biff::{BEGIN, CutShort, END, Record, records};
use super::globals::Globals;
use crate::detail::Formula;
use crate::grid::{Address, GridBuilder, Look};

const COLUMNS: u16 = 0x007D;
const MERGED_CELLS: u16 = 0x00E5;
const NUMBER: u16 = 0x0203;
const PACKED_NUMBER: u16 = 0x027E;
const PACKED_NUMBERS: u16 = 0x00BD;
const TEXT: u16 = 0x0204;
const RICH_TEXT: u16 = 0x00D6;
const SHARED_TEXT: u16 = 0x00FD;
const BOOLEAN_OR_ERROR: u16 = 0x0205;
const FORMULA: u16 = 0x0006;
const FORMULA_TEXT: u16 = 0x0207;

/// Why a record could not be stored.
enum Fault {
    /// The record is too short for its kind.
    CutShort,
    /// The grid refused a cell, since it would pass a limit.
    Refused(Problem),
}

impl From<CutShort> for Fault {
    fn from(_: CutShort) -> Self {
        Self::CutShort
    }
}

impl From<Problem> for Fault {
    fn from(problem: Problem) -> Self {
        Self::Refused(problem)
    }
}

/// Reads the worksheet at the start of `stream` into `grid`.
pub(super) fn read(
    stream: &[u8],
    globals: &mut Globals,
    grid: &mut GridBuilder,
) -> Result<(), Problem> {
    let mut reader = CellReader {
        globals,
        grid,
        last_formula: Address::default(),
        look_of_formula: Look::default(),
    };
    // A chart on the worksheet has its own beginning and end, and cells of its own.
    let mut depth = 0;
    for mut record in records(stream) {
        match record.kind {
            BEGIN => depth += 1,
            END if depth <= 1 => return Ok(()),
            END => depth -= 1,
            _ if depth == 1 => match reader.follow(&mut record) {
                Ok(()) => {}
                Err(Fault::Refused(problem)) => return Err(problem),
                Err(Fault::CutShort) => break,
            },
            _ => {}
        }
    }
    Err(CutShort.at(&grid.place))
}

struct CellReader<'a> {
    globals: &'a mut Globals,
    grid: &'a mut GridBuilder,
    /// A formula that gives text is followed by a record with that text, which has no address.
    last_formula: Address,
    look_of_formula: Look,
}

impl CellReader<'_> {
    fn follow(&mut self, record: &mut Record<'_>) -> Result<(), Fault> {
        match record.kind {
            NUMBER | PACKED_NUMBER | PACKED_NUMBERS | TEXT | RICH_TEXT | SHARED_TEXT
            | BOOLEAN_OR_ERROR | FORMULA => self.store_cell(record)?,
            FORMULA_TEXT => {
                let Address { row, column } = self.last_formula;
                self.grid
                    .put(row, column, &record.text(self.globals.text_form)?)?;
                self.grid.style_cell(row, column, self.look_of_formula);
            }
            COLUMNS => {
                const HIDDEN: u8 = 1;
                let columns = read_range(record)?;
                record.skip(4)?;
                if record.u8()? & HIDDEN != 0 {
                    self.grid.hide_columns(columns);
                }
            }
            MERGED_CELLS => {
                for _ in 0..record.u16()? {
                    let rows = read_range(record)?;
                    let columns = read_range(record)?;
                    self.grid.merge(rows, columns)?;
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn store_cell(&mut self, record: &mut Record<'_>) -> Result<(), Fault> {
        let row = record.u16()?.into();
        let mut column = record.u16()?.into();
        let mut style = record.u16()?.into();
        let Self {
            globals,
            grid,
            last_formula,
            look_of_formula,
        } = self;
        if record.kind == FORMULA {
            *last_formula = Address { row, column };
            *look_of_formula = globals.fonts.look(style);
            let detail = grid.formula_detail(Formula::default());
            grid.mark_formula(*last_formula, detail)?;
        }
        match record.kind {
            TEXT | RICH_TEXT => grid.put(row, column, &record.text(globals.text_form)?)?,
            SHARED_TEXT => {
                let index = record.u32()? as usize;
                if let Some(runs) = globals.runs.get(&index) {
                    return Ok(grid.put_runs(row, column, runs, globals.fonts.look(style))?);
                }
                let text = globals.strings.get(index).ok_or(CutShort)?;
                grid.put_tidied(row, column, text.clone())?;
            }
            BOOLEAN_OR_ERROR => {
                let [value, is_error] = record.bytes()?;
                let text = if is_error == 0 {
                    boolean_text(value)
                } else {
                    error_text(value)
                };
                grid.put(row, column, text)?;
            }
            // A result that is not a number ends in two bytes of 0xFF, and starts with its kind.
            NUMBER | FORMULA => match record.bytes::<8>()? {
                [1, _, value, .., 0xFF, 0xFF] => grid.put(row, column, boolean_text(value))?,
                [2, _, code, .., 0xFF, 0xFF] => grid.put(row, column, error_text(code))?,
                // The result is empty, or is a text that comes in the next record.
                [.., 0xFF, 0xFF] => {}
                bytes => {
                    let text = globals.styles.show(f64::from_le_bytes(bytes), style);
                    grid.put(row, column, &text)?;
                }
            },
            // What is left is one packed number, or a run of them along the row.
            _ => loop {
                let text = globals.styles.show(record.packed_number()?, style);
                grid.put(row, column, &text)?;
                // Each further number of a run takes six bytes with its style.
                if record.kind == PACKED_NUMBER || record.remaining() < 6 {
                    break;
                }
                grid.style_cell(row, column, globals.fonts.look(style));
                column += 1;
                style = record.u16()?.into();
            },
        }
        grid.style_cell(row, column, globals.fonts.look(style));
        Ok(())
    }
}

fn read_range(record: &mut Record<'_>) -> Result<RangeInclusive<u32>, CutShort> {
    let first = record.u16()?.into();
    let last = record.u16()?.into();
    Ok(first..=last)
}

fn boolean_text(value: u8) -> &'static str {
    if value == 0 { "FALSE" } else { "TRUE" }
}

fn error_text(code: u8) -> &'static str {
    match code {
        0x00 => "#NULL!",
        0x07 => "#DIV/0!",
        0x0F => "#VALUE!",
        0x17 => "#REF!",
        0x1D => "#NAME?",
        0x24 => "#NUM!",
        _ => "#N/A",
    }
}
