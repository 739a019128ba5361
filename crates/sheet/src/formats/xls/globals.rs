//! The records at the start of a workbook, which all its worksheets share.

use std::collections::HashMap;
use std::sync::Arc;

use encoding_rs::{BIG5, EUC_KR, Encoding, GBK, MACINTOSH, SHIFT_JIS, WINDOWS_1252};
use overhand_problem::{Place, Problem};

use super::biff::{BEGIN, CutShort, END, Record, TextForm, records};
use super::fonts::Fonts;
use crate::formats::errors::has_password;
use crate::formats::number::NumberStyles;
use crate::grid::Run;
use crate::limits::{Limit, MAX_CELLS, MAX_WORKSHEETS};
use crate::tidy::tidy;

const PASSWORD: u16 = 0x002F;
const CODE_PAGE: u16 = 0x0042;
const DATE_SYSTEM: u16 = 0x0022;
const NUMBER_FORMAT: u16 = 0x041E;
const FONT: u16 = 0x0031;
const PALETTE: u16 = 0x0092;
const STYLE: u16 = 0x00E0;
const WORKSHEET: u16 = 0x0085;
const SHARED_STRINGS: u16 = 0x00FC;

pub(super) struct Worksheet {
    pub name: String,
    /// Where its records start in the workbook's stream.
    pub offset: usize,
    pub hidden: bool,
}

/// What all worksheets share.
pub(super) struct Globals {
    pub text_form: TextForm,
    pub styles: NumberStyles,
    /// `None` stands for a text that is too long, which is refused at the cell that uses it.
    pub strings: Vec<Option<Arc<str>>>,
    /// The parts of those texts that have fonts inside them, by the position of the text.
    pub runs: HashMap<usize, Vec<Run>>,
    pub fonts: Fonts,
    pub worksheets: Vec<Worksheet>,
}

impl Globals {
    pub fn read(file: &Place, stream: &[u8]) -> Result<Self, Problem> {
        let mut globals = Self {
            text_form: TextForm::Unicode,
            styles: NumberStyles::default(),
            strings: Vec::new(),
            runs: HashMap::new(),
            fonts: Fonts::default(),
            worksheets: Vec::new(),
        };
        for mut record in records(stream).take_while(|record| record.kind != END) {
            if record.kind == PASSWORD {
                return Err(has_password(file));
            }
            globals
                .follow(&mut record)
                .map_err(|fault| fault.at(file))?;
            if globals.worksheets.len() > MAX_WORKSHEETS {
                return Err(Limit::Worksheets.passed_at(file.clone()));
            }
            if globals.strings.len() > MAX_CELLS {
                return Err(Limit::Cells.passed_at(file.clone()));
            }
        }

        Ok(globals)
    }

    fn follow(&mut self, record: &mut Record<'_>) -> Result<(), CutShort> {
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
            FONT => self.fonts.add_font(record)?,
            PALETTE => self.fonts.set_palette(record)?,
            STYLE => {
                self.fonts.of_styles.push(record.u16()?);
                self.styles.add_style(record.u16()?.into());
            }
            WORKSHEET => self.add_worksheet(record)?,
            SHARED_STRINGS => self.read_strings(record)?,
            _ => {}
        }
        Ok(())
    }

    fn add_worksheet(&mut self, record: &mut Record<'_>) -> Result<(), CutShort> {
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
        Ok(())
    }

    /// Keeps the strings that are there, even if the record promises more.
    fn read_strings(&mut self, record: &mut Record<'_>) -> Result<(), CutShort> {
        record.skip(4)?;
        let count = (record.u32()? as usize).min(MAX_CELLS + 1);
        self.strings.clear();
        self.runs.clear();
        let mut changes = Vec::new();
        while self.strings.len() < count
            && let Ok(text) = record.rich_text(TextForm::Unicode, &mut changes)
        {
            if !changes.is_empty() {
                let runs = self.fonts.runs(&text, &changes);
                self.runs.insert(self.strings.len(), runs);
                changes.clear();
            }
            self.strings.push(tidy(&text));
        }
        Ok(())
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
