//! Reads the headers of a plain baseline JPEG. Every function gives `None` for any other kind.

use super::SIGNATURE;
use super::entropy::{Table, Tables};
use crate::codec::PixelSize;

const BASELINE_FRAME: u8 = 0xc0;
const EXTENDED_FRAME: u8 = 0xc1;
const HUFFMAN_TABLES: u8 = 0xc4;
pub(super) const START_OF_SCAN: u8 = 0xda;
const QUANTISATION_TABLES: u8 = 0xdb;
const RESTART_INTERVAL: u8 = 0xdd;
pub(super) const ADOBE: u8 = 0xee;
const COMMENT: u8 = 0xfe;

/// The segments of a file up to the start of its first scan.
#[derive(Default)]
pub(super) struct Headers<'a> {
    /// The quantiser's steps by table number, in zigzag order.
    steps: [Option<[f32; 64]>; 4],
    /// The Huffman tables by number, for a block's first coefficient and for the others.
    dc_tables: [Option<Box<Table>>; 4],
    ac_tables: [Option<Box<Table>>; 4],
    frame: &'a [u8],
    scan: &'a [u8],
    /// How many units come between two restarts, or zero if there are no restarts.
    pub restart_interval: usize,
    /// The rest of the file.
    pub coded: &'a [u8],
}

/// How one of the three channels is coded.
pub(super) struct Channel<'a> {
    /// How many of its blocks a unit has from side to side.
    pub across: usize,
    /// How many of its blocks a unit has from top to bottom.
    pub down: usize,
    pub steps: &'a [f32; 64],
    pub tables: Tables<'a>,
}

/// A 16-bit number from its two bytes.
pub(super) fn number(high: u8, low: u8) -> usize {
    u16::from_be_bytes([high, low]).into()
}

impl<'a> Headers<'a> {
    pub fn read(file: &'a [u8]) -> Option<Self> {
        let mut headers = Self {
            coded: file.get(SIGNATURE.len()..)?,
            ..Self::default()
        };
        while headers.scan.is_empty() {
            let &[0xff, marker, high, low, ref rest @ ..] = headers.coded else {
                return None;
            };
            let (body, later) = rest.split_at_checked(number(high, low).checked_sub(2)?)?;
            headers.coded = later;
            match (marker, body) {
                (BASELINE_FRAME | EXTENDED_FRAME, _) if headers.frame.is_empty() => {
                    headers.frame = body
                }
                (START_OF_SCAN, _) => headers.scan = body,
                (RESTART_INTERVAL, &[high, low]) => headers.restart_interval = number(high, low),
                (QUANTISATION_TABLES, _) => headers.read_steps(body)?,
                (HUFFMAN_TABLES, _) => headers.read_tables(body)?,
                // Adobe's marker can say that the channels are red, green and blue.
                (ADOBE, _) if body.starts_with(b"Adobe") && body.last() != Some(&1) => return None,
                // Other programs' notes do not change the pixels.
                (0xe0..=0xef | COMMENT, _) => {}
                _ => return None,
            }
        }
        Some(headers)
    }

    fn read_steps(&mut self, mut body: &[u8]) -> Option<()> {
        while let [id, rest @ ..] = body {
            let (steps, later) = rest.split_first_chunk::<64>()?;
            *self.steps.get_mut(usize::from(*id))? = Some(steps.map(f32::from));
            body = later;
        }
        Some(())
    }

    fn read_tables(&mut self, mut body: &[u8]) -> Option<()> {
        while let [id, rest @ ..] = body {
            let (counts, rest) = rest.split_first_chunk::<16>()?;
            let symbol_count = counts.iter().copied().map(usize::from).sum();
            let (symbols, later) = rest.split_at_checked(symbol_count)?;
            let tables = match id >> 4 {
                0 => &mut self.dc_tables,
                1 => &mut self.ac_tables,
                _ => return None,
            };
            *tables.get_mut(usize::from(id & 15))? = Some(Table::new(counts, symbols)?);
            body = later;
        }
        Some(())
    }

    /// The picture's size, if it has three channels of eight bits.
    pub fn size(&self) -> Option<PixelSize> {
        let &[8, height_high, height_low, width_high, width_low, 3, ..] = self.frame else {
            return None;
        };
        Some(PixelSize {
            width: number(width_high, width_low),
            height: number(height_high, height_low),
        })
    }

    /// The brightness and the two colour channels, if one scan holds all of their coefficients.
    pub fn channels(&self) -> Option<[Channel<'_>; 3]> {
        if !matches!(self.scan, [3, .., 0, 63, 0]) {
            return None;
        }
        Some([self.channel(0)?, self.channel(1)?, self.channel(2)?])
    }

    fn channel(&self, index: usize) -> Option<Channel<'_>> {
        let &[id, sampling, steps_id] = self.frame.get(6 + index * 3..)?.first_chunk()?;
        let &[scanned_id, table_ids] = self.scan.get(1 + index * 2..)?.first_chunk()?;
        // Only brightness may have more than one block in a unit, and at most two each way.
        let is_usual_sampling = matches!((index, sampling), (_, 0x11) | (0, 0x12 | 0x21 | 0x22));
        if !is_usual_sampling || id != scanned_id || id > 3 {
            return None;
        }
        Some(Channel {
            across: (sampling >> 4).into(),
            down: (sampling & 15).into(),
            steps: self.steps.get(usize::from(steps_id))?.as_ref()?,
            tables: Tables {
                dc: self
                    .dc_tables
                    .get(usize::from(table_ids >> 4))?
                    .as_deref()?,
                ac: self
                    .ac_tables
                    .get(usize::from(table_ids & 15))?
                    .as_deref()?,
            },
        })
    }
}
