//! Excel workbooks from 1993 to 2003.

use std::io::{Cursor, Read};
use std::panic::catch_unwind;
use std::sync::Arc;

use encoding_rs::{BIG5, EUC_KR, Encoding, GBK, MACINTOSH, SHIFT_JIS, WINDOWS_1252};
use overhand_problem::{Place, Problem};

use super::biff::{Record, TextForm, records};
use super::number::NumberStyles;
use super::{damaged, has_password, not_a_spreadsheet};
use crate::grid::{Grid, GridBuilder, Usage, tidy};
use crate::limits::{Limit, MAX_CELLS, MAX_WORKSHEETS};

const BEGIN: u16 = 0x0809;
const END: u16 = 0x000A;
const PASSWORD: u16 = 0x002F;
const CODE_PAGE: u16 = 0x0042;
const DATE_SYSTEM: u16 = 0x0022;
const NUMBER_FORMAT: u16 = 0x041E;
const STYLE: u16 = 0x00E0;
const WORKSHEET: u16 = 0x0085;
const SHARED_STRINGS: u16 = 0x00FC;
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

struct Worksheet {
    name: String,
    offset: usize,
    hidden: bool,
}

/// What all worksheets share.
struct Globals {
    text_form: TextForm,
    styles: NumberStyles,
    /// `None` stands for a text that is too long, which is refused at the cell that uses it.
    strings: Vec<Option<Arc<str>>>,
    worksheets: Vec<Worksheet>,
}

pub(super) fn read(file: &Place, bytes: &[u8]) -> Result<Vec<Grid>, Problem> {
    let stream = catch_unwind(|| workbook_stream(file, bytes))
        .map_err(|_| damaged(file, "its index is broken"))??;
    let mut globals = Globals {
        text_form: TextForm::Unicode,
        styles: NumberStyles::default(),
        strings: Vec::new(),
        worksheets: Vec::new(),
    };
    for mut record in records(&stream).take_while(|record| record.kind != END) {
        if record.kind == PASSWORD {
            return Err(has_password(file));
        }
        globals.follow(&mut record).ok_or_else(|| cut_short(file))?;
        if globals.worksheets.len() > MAX_WORKSHEETS {
            return Err(Limit::Worksheets.passed_at(file.clone()));
        }
        if globals.strings.len() > MAX_CELLS {
            return Err(Limit::Cells.passed_at(file.clone()));
        }
    }
    let mut usage = Usage::default();
    let mut grids = Vec::new();
    for worksheet in std::mem::take(&mut globals.worksheets) {
        let mut grid = GridBuilder::new(file.in_worksheet(worksheet.name), usage)?;
        read_cells(
            stream.get(worksheet.offset..).unwrap_or_default(),
            &mut globals,
            &mut grid,
        )?;
        grids.push(grid.finish(worksheet.hidden, &mut usage)?);
    }
    Ok(grids)
}

fn cut_short(place: &Place) -> Problem {
    damaged(place, "a record ends early")
}

fn workbook_stream(file: &Place, bytes: &[u8]) -> Result<Vec<u8>, Problem> {
    let mut container =
        cfb::CompoundFile::open(Cursor::new(bytes)).map_err(|error| damaged(file, error))?;
    // An XLSX file with a password comes in the same container.
    if container.is_stream("/EncryptedPackage") {
        return Err(has_password(file));
    }
    let name = ["/Workbook", "/Book"]
        .into_iter()
        .find(|name| container.is_stream(name));
    let stream = container.open_stream(name.ok_or_else(|| not_a_spreadsheet(file))?);
    let mut data = Vec::new();
    // Sectors that run in a circle would never end.
    let read = stream.and_then(|stream| stream.take(bytes.len() as u64).read_to_end(&mut data));
    read.map_err(|error| damaged(file, error))?;
    Ok(data)
}

impl Globals {
    fn follow(&mut self, record: &mut Record<'_>) -> Option<()> {
        const EXCEL_97: u16 = 0x0600;
        let is_old = matches!(self.text_form, TextForm::CodePage(_));
        let kind = record.kind;
        match kind {
            BEGIN if record.u16()? < EXCEL_97 => self.text_form = TextForm::CodePage(WINDOWS_1252),
            CODE_PAGE if is_old => self.text_form = TextForm::CodePage(code_page(record.u16()?)),
            DATE_SYSTEM if record.u16()? == 1 => self.styles.count_days_from_1904(),
            NUMBER_FORMAT => {
                let id = record.u16()?;
                let code = if is_old {
                    record.short_text(self.text_form)
                } else {
                    record.text(self.text_form)
                };
                self.styles.define_format(id.into(), code?);
            }
            STYLE => {
                record.skip(2)?;
                self.styles.add_style(record.u16()?.into());
            }
            WORKSHEET => {
                let offset = record.u32()? as usize;
                let [visibility, kind] = record.bytes()?;
                let name = record.short_text(self.text_form)?;
                // The other kinds are charts and macros.
                if kind == 0 {
                    self.worksheets.push(Worksheet {
                        name,
                        offset,
                        hidden: visibility & 3 != 0,
                    });
                }
            }
            SHARED_STRINGS => {
                record.skip(4)?;
                let count = (record.u32()? as usize).min(MAX_CELLS + 1);
                self.strings = (0..count)
                    .map_while(|_| record.text(TextForm::Unicode))
                    .map(|text| tidy(&text))
                    .collect();
            }
            _ => {}
        }
        Some(())
    }
}

fn code_page(number: u16) -> &'static Encoding {
    match number {
        932 => SHIFT_JIS,
        936 => GBK,
        949 => EUC_KR,
        950 => BIG5,
        10_000 | 32_768 => MACINTOSH,
        _ => Encoding::for_label(format!("windows-{number}").as_bytes()).unwrap_or(WINDOWS_1252),
    }
}

fn read_cells(stream: &[u8], globals: &mut Globals, grid: &mut GridBuilder) -> Result<(), Problem> {
    // A chart on the worksheet has its own beginning and end, and cells of its own.
    let mut depth = 0;
    let mut last_formula = (0, 0);
    for mut record in records(stream) {
        match record.kind {
            BEGIN => depth += 1,
            END if depth <= 1 => return Ok(()),
            END => depth -= 1,
            _ if depth == 1 => {
                let stored = store(&mut record, globals, grid, &mut last_formula);
                stored.ok_or_else(|| cut_short(&grid.place))??;
            }
            _ => {}
        }
    }
    Err(cut_short(&grid.place))
}

/// `None` if the record is too short for its kind.
fn store(
    record: &mut Record<'_>,
    globals: &mut Globals,
    grid: &mut GridBuilder,
    last_formula: &mut (u32, u32),
) -> Option<Result<(), Problem>> {
    match record.kind {
        NUMBER | PACKED_NUMBER | PACKED_NUMBERS | TEXT | RICH_TEXT | SHARED_TEXT
        | BOOLEAN_OR_ERROR | FORMULA => {
            let (row, column) = (record.u16()?.into(), record.u16()?.into());
            if record.kind == FORMULA {
                *last_formula = (row, column);
                grid.count_formula(column);
            }
            return store_value(record, row, column, globals, grid);
        }
        FORMULA_TEXT => {
            return Some(grid.put(
                last_formula.0,
                last_formula.1,
                &record.text(globals.text_form)?,
            ));
        }
        COLUMNS => {
            let columns = record.u16()?.into()..=record.u16()?.into();
            record.skip(4)?;
            if record.u8()? & 1 != 0 {
                grid.hide_columns(columns);
            }
        }
        MERGED_CELLS => {
            for _ in 0..record.u16()? {
                let rows = record.u16()?.into()..=record.u16()?.into();
                if let Err(problem) = grid.merge(rows, record.u16()?.into()..=record.u16()?.into())
                {
                    return Some(Err(problem));
                }
            }
        }
        _ => {}
    }
    Some(Ok(()))
}

fn store_value(
    record: &mut Record<'_>,
    row: u32,
    mut column: u32,
    globals: &mut Globals,
    grid: &mut GridBuilder,
) -> Option<Result<(), Problem>> {
    let mut style = record.u16()?.into();
    let text = match record.kind {
        TEXT | RICH_TEXT => record.text(globals.text_form)?,
        SHARED_TEXT => {
            return Some(match globals.strings.get(record.u32()? as usize)? {
                Some(text) => grid.put_tidy(row, column, text.clone()),
                None => Err(Limit::CellChars.passed_at(grid.place.cell(row, column))),
            });
        }
        BOOLEAN_OR_ERROR => {
            let [value, is_error] = record.bytes()?;
            boolean_or_error(value, is_error != 0).to_owned()
        }
        NUMBER | FORMULA => match record.bytes::<8>()? {
            // A formula's text comes in a record of its own.
            [0, .., 0xFF, 0xFF] => return Some(Ok(())),
            [kind @ (1 | 2), _, value, .., 0xFF, 0xFF] => {
                boolean_or_error(value, kind == 2).to_owned()
            }
            [.., 0xFF, 0xFF] => return Some(Ok(())),
            bytes => globals.styles.show(f64::from_le_bytes(bytes), style),
        },
        _ => loop {
            let text = globals.styles.show(record.packed_number()?, style);
            // Each further number of a run takes six bytes with its style.
            if record.kind == PACKED_NUMBER || record.remaining() < 6 {
                break text;
            }
            if let Err(problem) = grid.put(row, column, &text) {
                return Some(Err(problem));
            }
            (column, style) = (column + 1, record.u16()?.into());
        },
    };
    Some(grid.put(row, column, &text))
}

fn boolean_or_error(value: u8, is_error: bool) -> &'static str {
    match (is_error, value) {
        (false, 0) => "FALSE",
        (false, _) => "TRUE",
        (true, 0x00) => "#NULL!",
        (true, 0x07) => "#DIV/0!",
        (true, 0x0F) => "#VALUE!",
        (true, 0x17) => "#REF!",
        (true, 0x1D) => "#NAME?",
        (true, 0x24) => "#NUM!",
        (true, _) => "#N/A",
    }
}
