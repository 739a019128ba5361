//! Reads a baseline JPEG's Huffman codes. One look-up in a table gives up to two whole coefficients.

/// How many bits index the look-up tables.
const LOOKUP_BITS: u32 = 11;
const LOOKUP_SIZE: usize = 1 << LOOKUP_BITS;

/// The coefficients of 8 × 8 samples, in zigzag order.
pub(super) type Block = [i16; 64];

/// The two tables that a channel is coded with.
#[derive(Clone, Copy)]
pub(super) struct Tables<'a> {
    /// The table for a block's first coefficient.
    pub dc: &'a Table,
    /// The table for the other 63.
    pub ac: &'a Table,
}

/// One Huffman code, arranged for quick reading.
pub(super) struct Table {
    /// The code that the next bits start with. Its length is zero if it is longer than a look-up.
    short_codes: [Code; LOOKUP_SIZE],
    /// The coefficients that lie wholly in the next bits.
    pairs: [Pair; LOOKUP_SIZE],
    /// The codes of each length, by that length.
    ranges: [CodeRange; 17],
    symbols: Vec<u8>,
}

#[derive(Clone, Copy, Default)]
struct Code {
    length: u8,
    /// The high four bits count the zeros before a value, and the low four the value's bits.
    symbol: u8,
}

#[derive(Clone, Copy, Default)]
struct CodeRange {
    /// The first code that is longer, padded to 16 bits.
    end: u32,
    /// What is added to a code to get the index of its symbol.
    to_index: i32,
}

/// A coefficient whose value fits in a byte.
#[derive(Clone, Copy)]
struct SmallCoefficient {
    /// How many bits its code and its value take together.
    length: u32,
    zeros_before: u32,
    value: i8,
}

/// One or two small coefficients, packed into a word. From the lowest, it has 6 bits for their
/// length, 4 for the zeros before the first, 6 for the step to the last, and 8 for each value.
#[derive(Clone, Copy)]
struct Pair(u32);

impl Pair {
    /// Its step leaves any block, which sends the reader to the slow path.
    const NONE: Self = Self(63 << 10);

    fn new(first: SmallCoefficient, second: Option<SmallCoefficient>) -> Self {
        let mut length = first.length;
        let mut step = first.zeros_before + 1;
        let mut last_value = first.value;
        if let Some(second) = second {
            length += second.length;
            step += second.zeros_before + 1;
            last_value = second.value;
        }
        Self(
            length
                | first.zeros_before << 6
                | step << 10
                | u32::from(first.value as u8) << 16
                | u32::from(last_value as u8) << 24,
        )
    }

    #[inline(always)]
    fn length(self) -> u32 {
        self.0 & 63
    }

    #[inline(always)]
    fn zeros_before(self) -> usize {
        (self.0 >> 6 & 15) as usize
    }

    #[inline(always)]
    fn step(self) -> usize {
        (self.0 >> 10 & 63) as usize
    }

    #[inline(always)]
    fn first_value(self) -> i16 {
        ((self.0 >> 16) as i8).into()
    }

    #[inline(always)]
    fn last_value(self) -> i16 {
        ((self.0 >> 24) as i8).into()
    }
}

/// The number that `size` bits stand for. It is negative if the first of them is zero.
fn signed_value(bits: u32, size: u32) -> i32 {
    if size > 0 && bits >> (size - 1) == 0 {
        bits as i32 + 1 - (1 << size)
    } else {
        bits as i32
    }
}

impl Table {
    /// `counts` says how many codes have each length. Gives `None` if so many cannot exist.
    pub fn new(counts: &[u8; 16], symbols: &[u8]) -> Option<Box<Self>> {
        let mut table = Box::new(Self {
            short_codes: [Code::default(); LOOKUP_SIZE],
            pairs: [Pair::NONE; LOOKUP_SIZE],
            ranges: [CodeRange::default(); 17],
            symbols: symbols.to_vec(),
        });
        table.assign_codes(counts, symbols)?;
        table.fill_pairs();
        Some(table)
    }

    fn assign_codes(&mut self, counts: &[u8; 16], symbols: &[u8]) -> Option<()> {
        let mut first_code = 0_u32;
        let mut first_index = 0;
        for (length, &count) in (1..=16_u32).zip(counts) {
            let end = first_code + u32::from(count);
            if end > 1 << length {
                return None;
            }
            self.ranges[length as usize] = CodeRange {
                end: end << (16 - length),
                to_index: first_index as i32 - first_code as i32,
            };
            let symbols = symbols.get(first_index..)?;
            if length <= LOOKUP_BITS {
                let spare_bits = LOOKUP_BITS - length;
                for (code, &symbol) in (first_code..end).zip(symbols) {
                    let start = (code << spare_bits) as usize;
                    self.short_codes[start..][..1 << spare_bits].fill(Code {
                        length: length as u8,
                        symbol,
                    });
                }
            }
            first_code = end << 1;
            first_index += usize::from(count);
        }
        Some(())
    }

    fn fill_pairs(&mut self) {
        for bits in 0..1 << LOOKUP_BITS {
            if let Some(first) = self.small_coefficient(bits, LOOKUP_BITS) {
                let later_bits = bits << first.length & ((1 << LOOKUP_BITS) - 1);
                let second = self.small_coefficient(later_bits, LOOKUP_BITS - first.length);
                self.pairs[bits as usize] = Pair::new(first, second);
            }
        }
    }

    /// The coefficient that lies wholly in the first `known` bits of a look-up, if it is small.
    fn small_coefficient(&self, bits: u32, known: u32) -> Option<SmallCoefficient> {
        let code = self.short_codes[bits as usize];
        let size = u32::from(code.symbol & 15);
        let length = u32::from(code.length) + size;
        if !(1..8).contains(&size) || length > known {
            return None;
        }
        let value_bits = bits >> (LOOKUP_BITS - length) & ((1 << size) - 1);
        Some(SmallCoefficient {
            length,
            zeros_before: u32::from(code.symbol >> 4),
            value: signed_value(value_bits, size) as i8,
        })
    }

    /// Finds a code that is longer than a look-up at the start of the next 16 bits.
    #[cold]
    fn long_code(&self, bits: u32) -> Option<Code> {
        let length =
            (LOOKUP_BITS as usize + 1..=16).find(|&length| bits < self.ranges[length].end)?;
        let index = (bits >> (16 - length)) as i32 + self.ranges[length].to_index;
        Some(Code {
            length: length as u8,
            symbol: *self.symbols.get(index as usize)?,
        })
    }
}

/// A coefficient of any size, with the symbol that announced it.
struct Coefficient {
    symbol: u8,
    value: i16,
}

/// Reads the bits of a scan whose markers have been taken out. It must end in 16 spare bytes.
#[derive(Clone)]
pub(super) struct Bits<'a> {
    bytes: &'a [u8],
    /// The next byte to load.
    at: usize,
    /// The bits that are loaded, with the next one highest.
    held: u64,
    /// How many bits are loaded.
    count: u32,
}

impl<'a> Bits<'a> {
    /// Starts to read at the byte `at`.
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

    /// Loads bytes until at least 56 bits are held.
    #[inline(always)]
    fn refill(&mut self) -> Option<()> {
        let word = self.bytes.get(self.at..self.at + 8)?.try_into().ok()?;
        self.held |= u64::from_be_bytes(word) >> self.count;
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
    fn peek(&self) -> usize {
        (self.held >> (64 - LOOKUP_BITS)) as usize
    }

    #[inline(always)]
    fn read_coefficient(&mut self, table: &Table) -> Option<Coefficient> {
        self.refill()?;
        let mut code = table.short_codes[self.peek()];
        if code.length == 0 {
            code = table.long_code((self.held >> 48) as u32)?;
        }
        self.skip(code.length.into());

        // This is `signed_value` without a branch. The shift has two steps since `size` may be 0.
        let size = u32::from(code.symbol & 15);
        let bits = (self.held >> 32 >> (32 - size)) as i32;
        let negative_mask = !(self.held as i64 >> 63) as i32;
        self.skip(size);
        Some(Coefficient {
            symbol: code.symbol,
            value: (bits + (negative_mask & (1 - (1 << size)))) as i16,
        })
    }

    /// Fills a blank `block`. `mean` is the first coefficient of the channel's previous block, and
    /// becomes that of this one.
    #[inline(always)]
    pub fn read_block(
        &mut self,
        tables: Tables<'_>,
        mean: &mut i16,
        block: &mut Block,
    ) -> Option<()> {
        *mean = mean.wrapping_add(self.read_coefficient(tables.dc)?.value);
        block[0] = *mean;
        let mut last = 0;
        loop {
            // The fast path reads pairs of small coefficients, several for each refill.
            'pairs: loop {
                self.refill()?;
                for _ in 0..56 / LOOKUP_BITS {
                    let pair = tables.ac.pairs[self.peek()];
                    let next = last + pair.step();
                    if next >= 63 {
                        break 'pairs;
                    }
                    // The mask changes nothing, but spares a bounds check.
                    block[(last + 1 + pair.zeros_before()) & 63] = pair.first_value();
                    block[next] = pair.last_value();
                    self.skip(pair.length());
                    last = next;
                }
            }
            // The slow path reads a large coefficient, the last one, or the end of the block.
            let coefficient = self.read_coefficient(tables.ac)?;
            if coefficient.symbol == 0 {
                return Some(());
            }
            last += usize::from(coefficient.symbol >> 4) + 1;
            *block.get_mut(last)? = coefficient.value;
            if last == 63 {
                return Some(());
            }
        }
    }
}
