//! The records that an XLS workbook is made of.

use encoding_rs::Encoding;
use overhand_problem::{Place, Problem};

use crate::formats::errors::damaged;
use crate::messages;

pub(super) const BEGIN: u16 = 0x0809;
pub(super) const END: u16 = 0x000A;
const CONTINUE: u16 = 0x003C;

/// The error of reading past the end of a record.
pub(super) struct CutShort;

impl CutShort {
    pub fn at(self, place: &Place) -> Problem {
        damaged(place, messages::record_ends_early())
    }
}

/// A record's data with that of the records that continue it.
pub(super) struct Record<'a> {
    pub kind: u16,
    data: &'a [u8],
    following: &'a [u8],
}

/// How a workbook stores text.
#[derive(Clone, Copy)]
pub(super) enum TextForm {
    /// Excel 97 and later.
    Unicode,
    /// Excel 5 and 95.
    CodePage(&'static Encoding),
}

/// Where another font starts inside a text.
pub(super) struct FontChange {
    /// Counted in UTF-16 units.
    pub at: usize,
    pub font: u16,
}

pub(super) fn records(mut stream: &[u8]) -> impl Iterator<Item = Record<'_>> {
    std::iter::from_fn(move || {
        let record = first_record(stream)?;
        stream = record.following;
        Some(record)
    })
}

fn first_record(stream: &[u8]) -> Option<Record<'_>> {
    let (&[kind_low, kind_high, size_low, size_high], rest) = stream.split_first_chunk()?;
    let (data, following) =
        rest.split_at_checked(u16::from_le_bytes([size_low, size_high]).into())?;
    Some(Record {
        kind: u16::from_le_bytes([kind_low, kind_high]),
        data,
        following,
    })
}

impl Record<'_> {
    /// The bytes left before any continuation.
    pub fn remaining(&self) -> usize {
        self.data.len()
    }

    fn continue_in_next(&mut self) -> Result<(), CutShort> {
        let next = first_record(self.following).ok_or(CutShort)?;
        if next.kind != CONTINUE {
            return Err(CutShort);
        }
        self.data = next.data;
        self.following = next.following;
        Ok(())
    }

    pub fn bytes<const N: usize>(&mut self) -> Result<[u8; N], CutShort> {
        if self.data.is_empty() {
            self.continue_in_next()?;
        }
        let (bytes, rest) = self.data.split_first_chunk().ok_or(CutShort)?;
        self.data = rest;
        Ok(*bytes)
    }

    pub fn u8(&mut self) -> Result<u8, CutShort> {
        self.bytes().map(u8::from_le_bytes)
    }

    pub fn u16(&mut self) -> Result<u16, CutShort> {
        self.bytes().map(u16::from_le_bytes)
    }

    pub fn u32(&mut self) -> Result<u32, CutShort> {
        self.bytes().map(u32::from_le_bytes)
    }

    pub fn skip(&mut self, mut count: usize) -> Result<(), CutShort> {
        while count > self.data.len() {
            count -= self.data.len();
            self.continue_in_next()?;
        }
        self.data = &self.data[count..];
        Ok(())
    }

    /// A number in its four-byte form: a whole number or the top of a float, perhaps in hundredths.
    pub fn packed_number(&mut self) -> Result<f64, CutShort> {
        const IN_HUNDREDTHS: u32 = 1;
        const IS_WHOLE: u32 = 2;
        let bits = self.u32()?;
        let number = if bits & IS_WHOLE == 0 {
            f64::from_bits(u64::from(bits & !(IN_HUNDREDTHS | IS_WHOLE)) << 32)
        } else {
            f64::from(bits.cast_signed() >> 2)
        };
        Ok(if bits & IN_HUNDREDTHS == 0 {
            number
        } else {
            number / 100.0
        })
    }

    /// Text that follows its length in one byte.
    pub fn short_text(&mut self, form: TextForm) -> Result<String, CutShort> {
        let length = self.u8()?;
        self.characters(length.into(), form, &mut Vec::new())
    }

    /// Text that follows its length in two bytes.
    pub fn text(&mut self, form: TextForm) -> Result<String, CutShort> {
        self.rich_text(form, &mut Vec::new())
    }

    /// The same, with its changes of font added to `changes`.
    pub fn rich_text(
        &mut self,
        form: TextForm,
        changes: &mut Vec<FontChange>,
    ) -> Result<String, CutShort> {
        let length = self.u16()?;
        self.characters(length.into(), form, changes)
    }

    fn characters(
        &mut self,
        length: usize,
        form: TextForm,
        changes: &mut Vec<FontChange>,
    ) -> Result<String, CutShort> {
        const WIDE: u8 = 1;
        const HAS_READING_AIDS: u8 = 4;
        const HAS_FORMAT_RUNS: u8 = 8;
        if let TextForm::CodePage(encoding) = form {
            let bytes = (0..length)
                .map(|_| self.u8())
                .collect::<Result<Vec<_>, _>>()?;
            return Ok(encoding.decode_without_bom_handling(&bytes).0.into_owned());
        }
        if length == 0 && self.data.is_empty() {
            return Ok(String::new());
        }
        let mut flags = self.u8()?;
        let runs = if flags & HAS_FORMAT_RUNS == 0 {
            0
        } else {
            self.u16()?
        };
        let aids = if flags & HAS_READING_AIDS == 0 {
            0
        } else {
            self.u32()?
        };
        let mut units = Vec::with_capacity(length);
        while units.len() < length {
            // Each continuation says anew how wide its characters are.
            if self.data.is_empty() {
                flags = self.u8()?;
            }
            units.push(if flags & WIDE == 0 {
                self.u8()?.into()
            } else {
                self.u16()?
            });
        }
        for _ in 0..runs {
            let at = self.u16()?.into();
            let font = self.u16()?;
            changes.push(FontChange { at, font });
        }
        self.skip(aids as usize)?;
        Ok(String::from_utf16_lossy(&units))
    }
}
