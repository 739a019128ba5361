//! A baseline JPEG's Huffman codes. One look at a table gives up to two whole coefficients.

/// How many bits a look takes in.
const LOOK: u32 = 11;
/// A step that leaves any block, and so sends the reader the long way.
const LONG_WAY: u32 = 63 << 10;

/// In zigzag order.
pub(super) type Block = [i16; 64];

pub(super) struct Table {
    /// The length and symbol of each code that fits in a look; else zero.
    short: [(u8, u8); 1 << LOOK],
    /// From the lowest bits: 6 of length, 4 for the zeros before the first value, 6 for the step to the last value, and
    /// 8 for each value.
    pairs: [u32; 1 << LOOK],
    /// For each length: the first code that is longer, aligned to 16 bits, and what takes a code to its symbol's index.
    ends: [(u32, i32); 17],
    symbols: Vec<u8>,
}

fn extended(bits: u32, size: u32) -> i32 {
    if size > 0 && bits >> (size - 1) == 0 {
        bits as i32 + 1 - (1 << size)
    } else {
        bits as i32
    }
}

impl Table {
    /// `counts` are how many codes have each length.
    pub fn new(counts: &[u8; 16], symbols: &[u8]) -> Option<Box<Self>> {
        let (short, pairs, ends) = ([(0, 0); 1 << LOOK], [LONG_WAY; 1 << LOOK], [(0, 0); 17]);
        let mut table = Box::new(Self {
            short,
            pairs,
            ends,
            symbols: symbols.to_vec(),
        });
        let (mut code, mut index) = (0_u32, 0);
        for (length, &count) in (1..=16_u32).zip(counts) {
            let end = Some(code + u32::from(count)).filter(|end| *end <= 1 << length)?;
            table.ends[length as usize] = (end << (16 - length), index as i32 - code as i32);
            for (code, &symbol) in (code..end)
                .zip(symbols.get(index..)?)
                .filter(|_| length <= LOOK)
            {
                table.short[(code << (LOOK - length)) as usize..][..1 << (LOOK - length)]
                    .fill((length as u8, symbol));
            }
            (code, index) = (end << 1, index + usize::from(count));
        }
        for look in 0..1 << LOOK {
            let Some((length, zeros, value)) = table.whole(look, LOOK) else {
                continue;
            };
            let second = table.whole(look << length & ((1 << LOOK) - 1), LOOK - length);
            let (more, step, last) = second.map_or((0, 0, value), |(length, zeros, value)| {
                (length, zeros + 1, value)
            });
            table.pairs[look as usize] = (length + more)
                | zeros << 6
                | (zeros + 1 + step) << 10
                | u32::from(value) << 16
                | u32::from(last) << 24;
        }
        Some(table)
    }

    /// The length, zeros and value of a small coefficient that lies wholly in the first `known` bits of a look.
    fn whole(&self, look: u32, known: u32) -> Option<(u32, u32, u8)> {
        let (length, symbol) = self.short[look as usize];
        let size = u32::from(symbol & 15);
        let length = Some(u32::from(length) + size)
            .filter(|length| (1..8).contains(&size) && *length <= known)?;
        Some((
            length,
            u32::from(symbol >> 4),
            extended(look >> (LOOK - length) & ((1 << size) - 1), size) as u8,
        ))
    }

    #[cold]
    fn long(&self, sixteen: u32) -> Option<(u8, u8)> {
        let length = (LOOK as usize + 1..=16).find(|&length| sixteen < self.ends[length].0)?;
        let index = (sixteen >> (16 - length)) as i32 + self.ends[length].1;
        Some((length as u8, *self.symbols.get(index as usize)?))
    }
}

/// Reads bytes that have had their stuffing taken out, and end in at least 16 spare ones.
#[derive(Clone)]
pub(super) struct Bits<'a> {
    bytes: &'a [u8],
    at: usize,
    /// The next bit is the highest.
    held: u64,
    count: u32,
}

impl<'a> Bits<'a> {
    pub fn new(bytes: &'a [u8], at: usize) -> Self {
        Self {
            bytes,
            at,
            held: 0,
            count: 0,
        }
    }

    /// The first byte that is wholly unread.
    pub fn position(&self) -> usize {
        self.at - self.count as usize / 8
    }

    #[inline(always)]
    fn refill(&mut self) -> Option<()> {
        self.held |= u64::from_be_bytes(self.bytes.get(self.at..self.at + 8)?.try_into().ok()?)
            >> self.count;
        self.at += (63 - self.count as usize) / 8;
        self.count |= 56;
        Some(())
    }

    #[inline(always)]
    fn skip(&mut self, count: u32) {
        self.held <<= count;
        self.count -= count;
    }

    #[inline(always)]
    fn look(&self) -> usize {
        (self.held >> (64 - LOOK)) as usize
    }

    /// A symbol, and the value whose size is in its low four bits.
    #[inline(always)]
    fn coefficient(&mut self, table: &Table) -> Option<(u8, i16)> {
        self.refill()?;
        let (length, symbol) = match table.short[self.look()] {
            (0, _) => table.long((self.held >> 48) as u32)?,
            short => short,
        };
        self.skip(length.into());
        let size = u32::from(symbol & 15);
        let (bits, is_negative) = (
            (self.held >> 32 >> (32 - size)) as i32,
            !(self.held as i64 >> 63) as i32,
        );
        self.skip(size);
        Some((symbol, (bits + (is_negative & (1 - (1 << size)))) as i16))
    }

    /// `block` starts blank, and `mean` is the first coefficient of the block before.
    #[inline(always)]
    pub fn block(
        &mut self,
        [first, rest]: [&Table; 2],
        mean: &mut i16,
        block: &mut Block,
    ) -> Option<()> {
        *mean = mean.wrapping_add(self.coefficient(first)?.1);
        block[0] = *mean;
        let mut last = 0;
        loop {
            'quickly: loop {
                self.refill()?;
                for _ in 0..56 / LOOK {
                    let pair = rest.pairs[self.look()];
                    let next = last + (pair >> 10 & 63) as usize;
                    if next >= 63 {
                        break 'quickly;
                    }
                    block[(last + 1 + (pair >> 6 & 15) as usize) & 63] =
                        ((pair >> 16) as i8).into();
                    block[next] = ((pair >> 24) as i8).into();
                    self.skip(pair & 63);
                    last = next;
                }
            }
            match self.coefficient(rest)? {
                (0, _) => return Some(()),
                (symbol, value) => {
                    last += usize::from(symbol >> 4) + 1;
                    *block.get_mut(last)? = value;
                }
            }
            if last == 63 {
                return Some(());
            }
        }
    }
}
